/** What the table holds for each command, and the flags that several have. */
import type { HelpWords } from "../../words/cli/help-words.js";
import type { Voice } from "../../words/language.js";

/** A flag or an argument as commander spells it, and its line of help. */
export type Described = readonly [spelling: string, help: string];

export interface CommandEntry {
  readonly name: string;
  readonly about: string;
  /** They reach `run` among the flags, under their own names. */
  readonly operands: readonly Described[];
  readonly flags: readonly Described[];
  /** The first also appears in the main help. */
  readonly examples: readonly Described[];
  readonly load: () => Promise<{ run(flags: object, voice: Voice): Promise<number> }>;
}

export function sharedFlags(
  words: HelpWords,
): Record<"board" | "boardFlags", Described[]> & Record<"order" | "json" | "output" | "assignment", Described> {
  return {
    board: [["[board]", words.board]],
    boardFlags: [
      ["-k <K>", words.k],
      ["--hole <R,C>", words.hole],
    ],
    order: ["--order <ORDER>", words.order],
    assignment: ["--assignment <FILE>", words.assignment.flag],
    json: ["--json", words.json],
    output: ["-o, --output <FILE>", words.output],
  };
}
