/** Answers that are a grid, in which each tile has a number of its own. */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { indexAt, placeAt } from "../../engine/board/grid.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { NO_TILE } from "../../engine/board/shape.js";
import type { AnswerForm } from "./hole-judge.js";
import type { GridRules } from "./judge.js";
import { tilingOf } from "./puzzle.js";
import type { Rejection } from "./rejection.js";
import { integersOf } from "./tokens.js";

function differenceFrom(expected: Uint32Array, values: readonly number[], k: number): Rejection | undefined {
  const at = expected.findIndex((label, cell) => label !== 0 && label !== values[cell]);
  return at < 0
    ? undefined
    : { code: "other-number", cell: placeAt(at, 2 ** k), given: values[at], expected: expected[at] };
}

/** A number is a tile's if it has three cells in all, and they form an L. */
function strayNumber(values: readonly number[], hole: number, k: number, highest: number): Rejection | undefined {
  const shapes = shapesOf({ rows: 2 ** k, cols: 2 ** k, labels: Int32Array.from(values) }, [hole]);
  const counts = new Uint32Array(highest + 1);
  for (const [at, value] of values.entries()) if (at !== hole) counts[value]++;
  const at = values.findIndex((value, cell) => cell !== hole && (counts[value] !== 3 || shapes[cell] === NO_TILE));
  return at < 0 ? undefined : { code: "not-a-tile", cell: placeAt(at, 2 ** k), given: values[at] };
}

export function numberGrid({ holeMark, highest, onlyOrder }: GridRules): AnswerForm {
  const write = (puzzle: Puzzle): string =>
    tilingOf(puzzle, onlyOrder)
      .toArray()
      .map((row) => `${row.map((label) => (label === 0 ? holeMark : label)).join(" ")}\n`)
      .join("");

  const check = ({ k, hole }: Puzzle, output: string): Rejection | undefined => {
    const cells = 4 ** k;
    const numbers = integersOf(output, cells);
    if ("code" in numbers) return numbers;
    const { values, lines } = numbers;
    if (values.length < cells) return { code: "ends-early", found: values.length, expected: cells };
    const holeAt = indexAt(hole, 2 ** k);
    if (values[holeAt] !== holeMark)
      return { code: "hole-unmarked", cell: hole, given: values[holeAt], mark: holeMark };
    const most = highest ?? (cells - 1) / 3;
    const outside = values.findIndex((value, at) => at !== holeAt && (value < 1 || value > most));
    if (outside >= 0) return { code: "bad-number", line: lines[outside], given: values[outside], most };
    return onlyOrder === undefined
      ? strayNumber(values, holeAt, k, most)
      : differenceFrom(tilingOf({ k, hole }, onlyOrder).labels(), values, k);
  };
  return { rules: { form: "grid", holeMark, highest, onlyOrder }, write, check };
}
