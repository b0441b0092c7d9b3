/** From the options that name a board to the board itself. */
import { exponentOf } from "../board/board.js";
import { cellText } from "../board/cell.js";
import type { Cell, CellLike, Whole } from "../board/cell.js";
import { givenCell, givenInRange, givenWhole } from "../board/given.js";
import { LIMITS } from "../board/limits.js";
import { refuse, refusePast } from "../board/problem.js";
import type { Size } from "../board/window.js";
import { sideOf } from "../divide/call.js";

/** Names a board by `k`, by `size`, or by `rows` and `cols`. */
export interface BoardOptions {
  /** The board is 2^k × 2^k. */
  readonly k?: Whole;
  /** The side of a square board. */
  readonly size?: Whole;
  /** The height of the board; give `cols` with it. */
  readonly rows?: Whole;
  /** The width of the board; give `rows` with it. */
  readonly cols?: Whole;
  /** The missing cell. */
  readonly hole?: CellLike;
  /** The missing cells, in place of `hole`. */
  readonly holes?: readonly CellLike[];
}

export const BOARD_OPTIONS = ["k", "size", "rows", "cols", "hole", "holes"] as const;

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
  refusePast("k", exponentOf(size.rows) ?? 0);
  return size;
}

/** The holes that were named, each once; `undefined` if the choice is left open. */
export function holesOf({ hole, holes }: BoardOptions, size: Size): Cell[] | undefined {
  if (hole === undefined && holes === undefined) return undefined;
  if (hole !== undefined && holes !== undefined) refuse({ code: "conflict", option: "hole", other: "holes" });
  const listed: readonly unknown[] = Array.isArray(holes) ? holes : [holes ?? hole];
  const cells = listed.map((each) => givenCell("hole", each, size));
  return [...new Map(cells.map((cell) => [cellText(cell), cell])).values()];
}
