/** From the options that name a board to the board itself. */
import { boardOfRegion, boardWith } from "../engine/board/board.js";
import type { Board } from "../engine/board/board.js";
import { cellText } from "../engine/board/cell.js";
import type { Cell, CellLike, Whole } from "../engine/board/cell.js";
import { givenCell, givenInRange, givenText, givenWhole, refuseType } from "../engine/board/given.js";
import { LIMITS } from "../engine/board/limits.js";
import { refuse, refusePast } from "../engine/board/problem.js";
import { bitLength, most } from "../engine/board/window.js";
import type { Size } from "../engine/board/window.js";
import { sideOf } from "../engine/divide/call.js";
import { parseMap } from "../engine/formats/map.js";

/** Names a board by `k`, by `size`, by `rows` and `cols`, or by a `map`. */
export interface BoardOptions {
  /** The board is 2^k × 2^k. */
  readonly k?: Whole;
  /** The side of a square board. */
  readonly size?: Whole;
  /** The height of the board; give `cols` with it. */
  readonly rows?: Whole;
  /** The width of the board; give `rows` with it. */
  readonly cols?: Whole;
  /** The text of a map: a line for each row, with `.` for a cell and `#` for a missing one. */
  readonly map?: string;
  /** The missing cell. */
  readonly hole?: CellLike;
  /** The missing cells, in place of `hole`. */
  readonly holes?: readonly CellLike[];
}

export const BOARD_OPTIONS = ["k", "size", "rows", "cols", "map", "hole", "holes"] as const;

export function sizeOf(options: BoardOptions): Size {
  const [option, other] = (["k", "size", "rows", "cols"] as const).filter((name) => options[name] !== undefined);
  if (option === undefined) refuse({ code: "no-board" });
  if (other !== undefined && option !== "rows") refuse({ code: "conflict", option, other });
  if (option === "k") {
    refusePast("k", givenWhole("k", options.k));
    const side = sideOf(givenInRange("k", options.k, 0, LIMITS.k));
    return { rows: side, cols: side };
  }
  const side = (name: "rows" | "cols"): bigint =>
    option === "size" ? givenWhole("size", options.size) : givenWhole(name, options[name]);
  const size = { rows: side("rows"), cols: side("cols") };
  if (size.rows < 1n || size.cols < 1n) refuse({ code: "empty-board", ...size });
  refusePast("k", bitLength(most(size.rows, size.cols)) - 1);
  return size;
}

/** The holes that were named, each once; `undefined` if the choice is left open. */
export function holesOf({ hole, holes }: BoardOptions, size: Size): Cell[] | undefined {
  if (hole === undefined && holes === undefined) return undefined;
  if (hole !== undefined && holes !== undefined) refuse({ code: "conflict", option: "hole", other: "holes" });
  const listed: readonly unknown[] = Array.isArray(holes) ? Array.from(holes) : [holes ?? hole];
  const cells = listed.map((each) => givenCell("hole", each, size));
  return [...new Map(cells.map((cell) => [cellText(cell), cell])).values()];
}

/** Whether the options say nothing about holes. A map shows its own. */
export function leavesHoleOpen({ hole, holes, map }: BoardOptions): boolean {
  return hole === undefined && holes === undefined && map === undefined;
}

/** The board with the holes that were named. */
export function boardOf(options: BoardOptions): Board {
  if (options.map === undefined) {
    const size = sizeOf(options);
    return boardWith(size, holesOf(options, size) ?? []);
  }
  const other = (["k", "size", "rows", "cols"] as const).find((name) => options[name] !== undefined);
  if (other !== undefined) refuse({ code: "conflict", option: "map", other });
  if (typeof options.map === "object" && !Array.isArray(options.map)) refuseType("map", options.map, "string");
  const region = parseMap(Array.isArray(options.map) ? options.map.map(givenText).join("\n") : givenText(options.map));
  const size = { rows: BigInt(region.rows), cols: BigInt(region.cols) };
  for (const [row, col] of holesOf(options, size) ?? []) region.present[Number(row) * region.cols + Number(col)] = 0;
  return boardOfRegion(region);
}
