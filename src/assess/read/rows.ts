/** A board that comes as an array of rows, so that there is nothing to guess. Each row counts as a line. */
import { refusePast } from "../../engine/board/problem.js";
import type { Answer, Flaw } from "./answer.js";
import { Vocabulary } from "./vocabulary.js";

/** The board is as wide as most of its rows. It is `undefined` if there is no cell. */
export function answerOfRows(
  rows: readonly ArrayLike<number | bigint | string | null | undefined>[],
): Answer | undefined {
  const cols =
    rows
      .map((row) => row.length)
      .toSorted((a, b) => a - b)
      .at(rows.length >> 1) ?? 0;
  if (cols === 0) return undefined;
  refusePast("answerCells", rows.length * cols);
  const vocabulary = new Vocabulary();
  const labels = new Int32Array(rows.length * cols);
  const flaws: Flaw[] = [];
  for (const [at, row] of rows.entries()) {
    if (row.length !== cols) flaws.push({ kind: "ragged-row", line: at + 1, cells: [] });
    for (let col = 0; col < cols; col++) {
      const cell = row[col];
      const isSmall = typeof cell === "number" && (cell & 0x3fffffff) === cell;
      labels[at * cols + col] = isSmall ? cell : vocabulary.labelOf(cell === undefined ? "" : String(cell));
    }
  }
  return { rows: rows.length, cols, labels, words: vocabulary.words, layout: "grid", lines: [1, rows.length], flaws };
}
