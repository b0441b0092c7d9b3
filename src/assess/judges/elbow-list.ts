/** Answers that give `row col code` for each tile: its elbow from 1, and the corner of its 2×2 box that it leaves out. */
import { CORNER_NAMES } from "../../engine/board/cell.js";
import { indexAt, placeAt } from "../../engine/board/grid.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { wholeOf } from "../../engine/board/window.js";
import { elbowPlaces, layTile } from "../read/lay-list.js";
import type { AnswerForm } from "./hole-judge.js";
import { tilingOf } from "./puzzle.js";
import type { Rejection } from "./rejection.js";
import { integersOf } from "./tokens.js";

export function elbowList(): AnswerForm {
  const write = (puzzle: Puzzle): string => {
    const tiling = tilingOf(puzzle);
    return Array.from(
      tiling.listTiles(wholeOf(tiling)),
      ({ cells: [[row, col]], orientation }) => `${row + 1n} ${col + 1n} ${4 - CORNER_NAMES.indexOf(orientation)}\n`,
    ).join("");
  };

  const check = ({ k, hole }: Puzzle, output: string): Rejection | undefined => {
    const side = 2 ** k;
    const expected = side * side - 1;
    // One tile too many is read, since it shows which cell is covered twice.
    const numbers = integersOf(output, expected + 3);
    if ("code" in numbers) return numbers;
    const { values, lines } = numbers;
    if (values.length % 3 !== 0 || (values.length === 0 && expected > 0))
      return values.length < expected
        ? { code: "ends-early", found: values.length, expected }
        : { code: "extra-output", line: lines[expected], given: String(values[expected]) };

    const grid = { rows: side, cols: side, labels: new Int32Array(side * side) };
    grid.labels[indexAt(hole, side)] = -1;
    for (let at = 0; at < values.length; at += 3) {
      const line = lines[at];
      const code = values[at + 2];
      const places = elbowPlaces([values[at] - 1, values[at + 1] - 1], code);
      if (places === undefined) return { code: "bad-code", line, given: code };
      const {
        cells,
        taken: [taken],
      } = layTile(grid, places, 1);
      if (cells.length < 3) return { code: "off-board", line };
      if (taken !== undefined)
        return { code: grid.labels[taken] < 0 ? "hole-covered" : "covered-twice", line, cell: placeAt(taken, side) };
    }
    const bare = grid.labels.indexOf(0);
    return bare < 0 ? undefined : { code: "uncovered", cell: placeAt(bare, side) };
  };
  return { rules: { form: "elbows" }, write, check };
}
