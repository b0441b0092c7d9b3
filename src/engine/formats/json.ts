/** The `json` format of a tiling, and the lines that commands print with `--json`. */
import type { Cell } from "../board/cell.js";
import { exact } from "../board/serialisable.js";
import type { Tile } from "../board/tile.js";
import { JSON_HEAD } from "../board/tiling.js";
import { areaOf } from "../board/window.js";
import { numberRows } from "./number-rows.js";
import type { Chunks, WriteRequest } from "./writer.js";

/** `JSON.stringify` for values that hold BigInts. */
function jsonText(value: object): string {
  return JSON.stringify(value, (_key, each: unknown) => (typeof each === "bigint" ? exact(each) : each));
}

/** One line of `--json` output. */
export function jsonLine(record: object, oneBased: boolean): string {
  return `${jsonText({ version: JSON_HEAD.version, ...(oneBased ? { oneBased } : {}), ...record })}\n`;
}

export function printedCell(cell: Cell, oneBased: boolean): Cell {
  return oneBased ? [cell[0] + 1n, cell[1] + 1n] : cell;
}

export function printedTile(tile: Tile, oneBased: boolean): object {
  return { ...tile, cells: tile.cells.map((cell) => printedCell(cell, oneBased)) };
}

/** A hole in the form of a tile, numbered 0 as in a grid. */
export function printedHole(hole: Cell, oneBased: boolean): object {
  return { number: 0, cells: [printedCell(hole, oneBased)], orientation: null, level: null };
}

export function* writeJson(request: WriteRequest): Chunks {
  const { tiling, window, oneBased } = request;
  const bands = tiling.labelBands(window);
  const [row, col] = printedCell([window.row, window.col], oneBased);
  const head = jsonText({
    ...JSON_HEAD,
    rows: tiling.rows,
    cols: tiling.cols,
    oneBased,
    holes: tiling.holes.map((hole) => printedCell(hole, oneBased)),
    order: tiling.order,
    tileCount: tiling.tileCount,
    window: areaOf(window) === areaOf(tiling) ? undefined : { ...window, row, col },
  });
  yield `${head.slice(0, -1)},"grid":[[`;
  const spell = (label: bigint): string => JSON.stringify(exact(label));
  yield* numberRows(request, bands, { separator: ",", betweenRows: "],[", holeMark: "0", width: 0, spell });
  yield "]]}\n";
}
