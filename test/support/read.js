import { labelText } from "../../src/assess/read/answer.ts";
import { readAnswers } from "../../src/assess/read/read.ts";
import { toRows } from "./boards.js";

export const cellsOf = (answer) =>
  toRows(
    Array.from(answer.labels, (label) => labelText(answer, label)),
    answer.cols,
  );

/** The boards of a text that has one reading and no flaw; else whatever came instead, for the failure to show. */
export function boards(input, hints) {
  const { readings, unreadable } = readAnswers(input, hints);
  if (unreadable !== undefined) return unreadable;
  if (readings[0].strayLine !== undefined) return { strayLine: readings[0].strayLine };
  if (readings.length > 1) return readings.map(({ chosenBy }) => chosenBy);
  return readings[0].answers.map((answer) => (answer.flaws.length > 0 ? answer.flaws : cellsOf(answer)));
}
