/** The checklist of one call, and the picture of it, as plain data. Cells count from 0. */
import type { CornerName } from "../../../engine/board/cell.js";
import type { Place } from "../../../engine/board/grid.js";

/** One thing that a call must get right. The last four are asked of each quadrant. */
export interface ChecklistItem {
  readonly id: "base-case" | "label" | "centre" | "call" | "corner" | "size" | "hole";
  readonly quadrant: CornerName | null;
  /** `unwritten` is an item for which there is no code yet, or code for only some of the cases. */
  readonly state: "passed" | "failed" | "unwritten";
}

/** A square of cells. One that a wrong call names may lie anywhere. */
export interface SubBoard {
  readonly row: number;
  readonly col: number;
  readonly size: number;
  readonly hole: Place | null;
}

/** What one call did on one sub-board of a 16×16 board. */
export interface ShownCall {
  readonly given: SubBoard;
  readonly writes: readonly { readonly cell: Place; readonly label: string; readonly isRight: boolean }[];
  /** Each call that it made, with the quadrant that it comes nearest to. `handed` is `null` if its numbers name no square. */
  readonly calls: readonly {
    readonly quadrant: CornerName | null;
    readonly handed: SubBoard | null;
    readonly isRight: boolean;
  }[];
}

/** The function's one call, held against the right one. */
export interface DebugChecklist {
  /** In the order in which to write them. */
  readonly items: readonly ChecklistItem[];
  /** The first sub-board on which it departs from the right call, if there is one. Then one with its hole in each quadrant. */
  readonly shown: readonly ShownCall[];
}
