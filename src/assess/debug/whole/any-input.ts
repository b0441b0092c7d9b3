/**
 * For a program whose questions follow no usual form, as with a menu or a delay: answers each as it is asked, until the
 * program has tiled some board. Such a run can show that a program is right, but never that it is wrong.
 */
import type { Budget } from "../budget.js";
import { hasEnded } from "./runs.js";
import type { WholeRun } from "./runs.js";

/** A size comes first as a rule, and 2 is a k, a side, a place and a choice of a menu. */
const FIRST_ANSWERS = ["4", "2", "1", "4 1 1", "2 1 1", ""];
const LATER_ANSWERS = ["1", "2", "4", "1 1", "1,1", "", "y"];
const MOST_LINES = 8;
const MOST_RUNS = 300;

/** `run` is given a template of the input, and `isShown` says whether a run showed a board that will do. */
export function anyInput<Probe extends { readonly run: WholeRun }>(
  run: (input: string) => Probe,
  isShown: (probe: Probe) => boolean,
  words: readonly string[],
  budget: Budget,
): { readonly input: string; readonly probe: Probe } | undefined {
  const waiting = FIRST_ANSWERS.map((answer) => [answer]);
  for (let runs = 0; runs < MOST_RUNS && budget.left > 0; runs++) {
    const lines = waiting.shift();
    if (lines === undefined) break;
    const input = lines.map((line) => String.raw`${line}\n`).join("");
    const probe = run(input);
    const { firstCall, halt, ranShortAt } = probe.run;
    if (firstCall?.hasReturned === true && hasEnded(probe.run) && isShown(probe)) return { input, probe };
    const asksOn = halt?.kind === "waiting" && ranShortAt !== undefined && lines.length < MOST_LINES;
    if (asksOn)
      waiting.unshift(
        ...LATER_ANSWERS.map((answer) => [...lines, answer]).filter((_, at) => at < 2 || lines.length < 4),
        ...words.map((word) => [...lines, word]),
      );
  }
  return undefined;
}
