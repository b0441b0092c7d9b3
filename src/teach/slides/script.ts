/** All that the slides say, and their captioned figures. `words/teach/slide-script.ts` gathers it in each language. */
import type { Frame, Moment } from "../../engine/divide/steps.js";
import type { Figure } from "../../engine/draw/vector/figure.js";
import type { Comments } from "../../engine/formats/listing/listing.js";
import type { GuideScript } from "../guide/script.js";
import type { Question } from "../practice/questions.js";

type Noted = "cover" | "tiles" | "count" | "two" | "split" | "centre" | "again" | "claim" | "induction" | "stronger";
type NotedLater = "names" | "listing" | "tree" | "unroll" | "growth" | "measures" | "memory" | "end" | "answer";

/** What only the slides say: the guide's sentences ask for clicks, and some hold only for its own board. */
export interface SlideWords {
  readonly title: string;
  readonly subtitle: string;
  readonly board: (side: number, hole: string) => string;
  readonly size: (k: number, side: number, cells: number) => string;
  readonly sum: (sum: string, tiles: number) => string;
  readonly threeLack: string;
  readonly listing: string;
  readonly step: (step: bigint, steps: bigint, call: string) => string;
  readonly calledBy: (line: number) => string;
  readonly stack: (calls: string) => string;
  readonly depth: string;
  readonly questions: string;
  readonly question: (number: number) => string;
  readonly answer: (number: number) => string;
  readonly notes: Readonly<Record<Noted | NotedLater, string>>;
}

export interface SlideScript {
  readonly isChinese: boolean;
  readonly own: SlideWords;
  readonly guide: GuideScript;
  readonly chapters: readonly string[];
  readonly comments: Comments;
  readonly wholeTile: string;
  /** The stepper's sentence for a step, or for a level. */
  readonly sentence: (k: number, place: Moment | number) => string;
  readonly fourTiles: Figure;
  readonly treeTitle: string;
  readonly tree: (root: Frame, levels: number) => Figure;
  readonly chart: (k: number) => Figure;
  readonly quiz: (question: Question) => {
    readonly asked: string;
    /** How to count rows and columns, and the other rules that the answer depends on. */
    readonly rules: readonly string[];
    readonly answer: string;
    readonly why: readonly string[];
  };
}
