/** No tile spans two connected parts of a region, so each is counted alone, within its own box. */
import type { Region } from "../../board/region.js";
import { layShape } from "../../board/shape.js";

/** A part as the sweep sees it: `length` lines of `width` cells, turned so that the lines are the short way. */
export interface Part {
  readonly width: number;
  readonly length: number;
  readonly area: number;
  /** Whether the part has the cell with this number in the sweep's order. */
  has(cell: number): boolean;
  /** Whether its lines are the region's columns. */
  readonly isTurned: boolean;
  /** That cell's index in the region. */
  indexOf(cell: number): number;
}

/** The area of a part says whether the extra hole lies in it. */
export function holdsHole({ area }: Part): boolean {
  return area % 3 === 1;
}

/** A box's corner as the sweep sees it, from how the region does, or the other way round. */
export function turnedGap({ isTurned }: Part, gap: number): number {
  return isTurned ? (gap >> 1) | ((gap & 1) << 1) : gap;
}

/** Writes a tile into the region's `shapes`, from its box and its gap as the sweep sees them. */
export function layInPart(part: Part, box: number, gap: number, shapes: Uint8Array): void {
  const cols = part.indexOf(part.isTurned ? 1 : part.width) - part.indexOf(0);
  layShape(shapes, cols, part.indexOf(box), turnedGap(part, gap));
}

export function* partsOf({ rows, cols, present }: Region): Generator<Part, void> {
  const owners = new Int32Array(present.length);
  const pending = new Int32Array(present.length);
  let waiting = 0;
  const reach = (at: number, owner: number): void => {
    if (present[at] === 0 || owners[at] !== 0) return;
    owners[at] = owner;
    pending[waiting++] = at;
  };

  const flood = (first: number): Part => {
    const owner = first + 1;
    const top = Math.floor(first / cols);
    let bottom = top;
    let left = cols;
    let right = 0;
    let area = 0;
    for (reach(first, owner); waiting > 0; area++) {
      const at = pending[--waiting];
      const row = Math.floor(at / cols);
      const col = at - row * cols;
      bottom = Math.max(bottom, row);
      left = Math.min(left, col);
      right = Math.max(right, col);
      if (row > 0) reach(at - cols, owner);
      if (row < rows - 1) reach(at + cols, owner);
      if (col > 0) reach(at - 1, owner);
      if (col < cols - 1) reach(at + 1, owner);
    }
    const high = bottom - top + 1;
    const wide = right - left + 1;
    const [width, length, across, along] = wide <= high ? [wide, high, 1, cols] : [high, wide, cols, 1];
    const corner = top * cols + left;
    const indexOf = (cell: number): number => corner + Math.floor(cell / width) * along + (cell % width) * across;
    const has = (cell: number): boolean => cell < width * length && owners[indexOf(cell)] === owner;
    return { width, length, area, has, isTurned: wide > high, indexOf };
  };

  for (let at = 0; at < present.length; at++) if (present[at] !== 0 && owners[at] === 0) yield flood(at);
}
