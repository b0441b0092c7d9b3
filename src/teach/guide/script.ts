/** The sentences that the guide's pages need. `words/teach/` has them in each language. */

/** What every page says: a title, its paragraphs, and what to do. */
interface Opening {
  readonly title: string;
  readonly text: readonly string[];
  readonly task: string;
}

/** A page's opening, with its replies and the parts of its opening that depend on what has been clicked. */
type Lines<Own> = Omit<Opening, keyof Own> & Readonly<Own>;
type Counting = (count: number) => string;
type Task<Own = unknown> = Lines<Own & { done: string }>;

export interface GuideScript {
  readonly tiles: Task<{ some: Counting }>;
  readonly count: Task<{ wrong: string; again: Counting }>;
  readonly two: Task;
  readonly four: Task;
  readonly split: Task;
  readonly centre: Task;
  readonly again: Task<{ needless: string; some: Counting }>;
  readonly small: Task<{ some: Counting }>;
  readonly base: Task;
  readonly claim: Task<{ another: Counting; some: string }>;
  readonly induction: Task<{ quadrant: Counting; some: Counting }>;
  readonly stronger: Task<{ corner: string; some: string }>;
  readonly names: Task<{ another: Counting; ownHole: string; standIn: string }>;
  readonly opening: Lines<{
    text: (call: string) => string[];
    task: Counting;
    goesOn: string;
    numbered: Counting;
    halved: string;
  }>;
  readonly blocks: Task<{
    text: (call: string) => string[];
    task: Counting;
    right: (call: string) => string;
    holdsHole: string;
    lacksHole: (row: string, col: string) => string;
  }>;
  readonly unroll: Lines<{
    head: string[];
    task: Counting;
    level: (level: number, calls: number, side: number) => string;
    done: (sum: string) => string;
  }>;
  readonly growth: Task<{ head: string[]; task: Counting }>;
  readonly measures: Lines<{
    table: string[][];
    figures: (k: number, side: number, cells: number) => string;
    done: (figures: string) => string;
  }>;
  readonly memory: Lines<{ done: (depth: number, calls: number) => string }>;
  readonly end: Opening;

  // These serve several pages.
  readonly cellsLeft: Counting;
  readonly stranded: string;
  readonly holes: Counting;
  readonly misplaced: { readonly reaches: readonly string[]; readonly offCentre: string; readonly across: string };
  readonly laying: Readonly<Record<"notAnL" | "onHole" | "onTile", string> & { more: readonly string[] }>;
}
