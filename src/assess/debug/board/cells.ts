/** What a call left on its board: a label for each cell that it covered, and its writes in their order. */
import type { Place } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import type { Value } from "../../../lang/run/values.js";
import { labelOf } from "./view.js";
import type { BoardView, Write } from "./view.js";

/** `undefined` is a cell that was not covered. */
export type Label = number | string | undefined;

/** A write to the board. The cell counts from 0, and may be off the board. */
export interface CellWrite {
  readonly cell: Place;
  readonly label: Label;
  readonly at: Span;
  readonly depth: number;
  readonly step: number;
  /** Its place among all the writes of the run. */
  readonly order: number;
}

export interface Covered {
  /** Row-major. */
  readonly cells: readonly Label[];
  readonly writes: readonly CellWrite[];
}

/** Where the puzzle lies in the program's array, and what its cells held before the call. */
export interface Frame {
  readonly side: number;
  readonly firstIndex: number;
  readonly blanks: readonly Value[];
}

export function coveredIn(view: BoardView, all: readonly Write[], { side, firstIndex, blanks }: Frame): Covered {
  const writes: CellWrite[] = [];
  let wasPart = false;
  for (const [order, write] of all.entries()) {
    const place = view.placeOf(write);
    if (place === undefined) continue;
    const { at, depth, step } = write;
    const cell: Place = [place[0] - firstIndex, place[1] - firstIndex];
    const last = writes.at(-1);
    const isPart = view.isOfPart(write);
    // The fields of a struct, or the characters of a text, are written one by one and make one label.
    const goesOn = isPart && wasPart && last?.cell[0] === cell[0] && last.cell[1] === cell[1];
    if (goesOn) writes[writes.length - 1] = { ...last, label: `${last.label} ${labelOf(write.value)}` };
    else writes.push({ cell, label: labelOf(write.value), at, depth, step, order });
    wasPart = isPart;
  }

  const cells = Array<Label>(side * side).fill(undefined);
  for (const { cell, label } of writes) if (isOnBoard(cell, side)) cells[cell[0] * side + cell[1]] = label;
  // A cell may also have changed with its whole row, or in a copy that is returned.
  const blankLabels = new Set(blanks.map(labelOf));
  for (let at = 0; at < cells.length; at++) {
    const value =
      cells[at] === undefined || view.sharesRows
        ? view.valueAt(Math.floor(at / side) + firstIndex, (at % side) + firstIndex)
        : undefined;
    if (value !== undefined && value !== null) cells[at] = blankLabels.has(labelOf(value)) ? undefined : labelOf(value);
  }
  return { cells, writes };
}

export function isOnBoard([row, col]: Place, side: number): boolean {
  return row >= 0 && row < side && col >= 0 && col < side;
}

/** The same with a number for each tile, where each three cells that are covered in turn at one depth of calls are one. */
export function numberedByTurn({ writes }: Covered, side: number): Covered {
  const cells = Array<Label>(side * side).fill(undefined);
  const open: { count: number; number: number; label: Label }[] = [];
  const numbered: CellWrite[] = [];
  let tiles = 0;
  for (const write of writes) {
    const at = write.cell[0] * side + write.cell[1];
    if (isOnBoard(write.cell, side) && cells[at] !== undefined) continue;
    let tile = open.at(write.depth);
    if (tile === undefined || tile.count === 3 || tile.label !== write.label)
      tile = open[write.depth] = { count: 0, number: ++tiles, label: write.label };
    tile.count++;
    if (isOnBoard(write.cell, side)) cells[at] = tile.number;
    numbered.push({ ...write, label: tile.number });
  }
  return { cells, writes: numbered };
}
