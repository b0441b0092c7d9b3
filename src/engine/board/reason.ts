/** Why a board has no tiling, as data. */
import type { Cell } from "./cell.js";
import type { Size } from "./window.js";

/** Why a board of `rows` × `cols` has no tiling. */
export interface Reason extends Size {
  /**
   * - `area`: the cells to cover are no multiple of three.
   * - `thin`: the board is one cell wide.
   * - `odd-strip`: it is three cells wide and of odd length.
   * - `bad-hole`: it is two or five cells wide, with the hole in a place that fails.
   * - `part`: `cells` are cut off from the rest, and no multiple of three.
   * - `unreachable`: no tile fits on the cell in `cells`.
   * - `patch`: `cells` cannot all be covered, whatever lies around them.
   * - `door`: no way to cover the passage `cells` leaves a multiple of three on each side.
   * - `colouring`: no tile covers two of `cells`, and there are more of them than tiles.
   * - `exhausted`: a complete search found nothing.
   */
  readonly code:
    | "area"
    | "thin"
    | "odd-strip"
    | "bad-hole"
    | "part"
    | "unreachable"
    | "patch"
    | "door"
    | "colouring"
    | "exhausted";
  /** How many cells the reason is about: those in `cells`, or else all that were to be covered. */
  readonly area: bigint;
  /** The cells that show it; at most the first 65,536. */
  readonly cells: readonly Cell[];
}
