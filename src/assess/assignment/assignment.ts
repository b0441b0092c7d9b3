/** What a teacher has asked for. docs/assignments.md describes the file that states it. */
import type { Place } from "../../engine/board/grid.js";
import { QUICK_K } from "../judges/puzzle.js";

export const CHOICES = {
  handIn: ["program", "function", "output", "any"],
  origin: ["top-left", "bottom-left"],
  countFrom: [0, 1],
  labels: ["any", "numbers", "orientation", "exact"],
} as const;

type Choice<Key extends keyof typeof CHOICES> = (typeof CHOICES)[Key][number];

/** The last two count only where the assignment asks for them. */
export const WEIGHTS = { builds: 5, input: 10, "first-call": 5, function: 60, printing: 20, labels: 10, signature: 10 };

/** The one output that is right for a board. */
export interface ExactOutput {
  readonly k: number;
  /** The two numbers that stand for `{row}` and `{col}`, if the program is given a hole. */
  readonly hole: Place | null;
  readonly output: string;
}

/** An assignment, as plain data. Each field is a key of the file, which spells `maxK` as `max_k`. */
export interface Assignment {
  readonly title: string | null;
  /** With `any`, each piece of work is judged as what it is. */
  readonly handIn: Choice<"handIn">;
  /** Templates as in `test`. With neither, a program may take its board in any way. */
  readonly input: string | null;
  readonly args: readonly string[];
  /** The input that follows the last of several boards. */
  readonly repeatUntil: string | null;
  readonly minK: number;
  /** With `null`, a program may turn down the boards past 8×8. */
  readonly maxK: number | null;
  readonly origin: Choice<"origin">;
  readonly countFrom: Choice<"countFrom">;
  readonly labels: Choice<"labels">;
  /** The labels of the tiles whose elbow is at the top left, the top right, the bottom left and the bottom right. */
  readonly orientations: readonly string[];
  readonly holeLabel: string | null;
  readonly exact: readonly ExactOutput[];
  readonly window: boolean;
  readonly signature: string | null;
  readonly divideAndConquer: boolean;
  /** Seconds for one run of what a real compiler built. */
  readonly timeLimit: number | null;
  readonly points: number;
  readonly weights: Readonly<typeof WEIGHTS>;
  readonly showFixes: boolean;
}

/** The rules where a teacher has stated none. */
export const NO_ASSIGNMENT: Assignment = {
  title: null,
  handIn: "any",
  input: null,
  args: [],
  repeatUntil: null,
  minK: 1,
  maxK: null,
  origin: "top-left",
  countFrom: 0,
  labels: "any",
  orientations: ["UL", "UR", "LL", "LR"],
  holeLabel: null,
  exact: [],
  window: false,
  signature: null,
  divideAndConquer: false,
  timeLimit: null,
  points: 100,
  weights: WEIGHTS,
  showFixes: true,
};

/** What a file means by the keys that it leaves out. */
export const PLAIN_ASSIGNMENT: Assignment = { ...NO_ASSIGNMENT, handIn: "program" };

export const keyOf = (field: string): string => field.replaceAll(/[A-Z]/gu, (capital) => `_${capital.toLowerCase()}`);

/** The templates of one board, with the origin spelt out in each placeholder. `undefined` if none are stated. */
export function templatesOf({
  input,
  args,
  origin,
  countFrom,
}: Assignment): { input: string; args: string[] } | undefined {
  const spelt = (template: string): string =>
    template
      .replaceAll("\n", String.raw`\n`)
      .replaceAll(/(?<![${])\{(row|col|up)([01]?)\}/gu, (_, stem: string, digit: string) => {
        const name = stem === "row" && origin === "bottom-left" ? "up" : stem;
        return `{${name}${digit || countFrom}}`;
      });
  return input === null && args.length === 0 ? undefined : { input: spelt(input ?? ""), args: args.map(spelt) };
}

/** The name in a signature of any of the five languages, and those of its parameters. */
export function signatureIn(text: string): { name: string; parameters: string[] } | undefined {
  const [, name, list] = /([\p{L}\w$]+)\s*\((.*)\)/su.exec(text) ?? [];
  if (name === undefined) return undefined;
  const parameters = list
    .replaceAll(/<[^()]*?>+|\[[^\]]*\]/gu, " ")
    .split(",")
    .flatMap(
      (each) =>
        each
          .split(/=|(?<!:):(?!:)/u)[0]
          .match(/[\p{L}\w$]+/gu)
          ?.at(-1) ?? [],
    );
  return { name, parameters: parameters.filter((each) => each !== "self" && each !== "void") };
}

/** An assignment's sizes take the place of the usual ones. */
export function reachOf({ minK, maxK }: Assignment): { minK: number; maxK: number; mustReachMaxK: boolean } {
  return { minK, maxK: maxK ?? Math.max(minK, QUICK_K), mustReachMaxK: maxK !== null };
}
