/**
 * Tiles a rectangle of any size. A strip six cells thick can be filled with 2×3 bricks at any length from 2, and
 * peeling one off keeps the area modulo 3. So strips come off all four sides until a small core is left.
 */
import type { Board } from "../../board/board.js";
import { cellOf, exactSize, gridSizeOf, indexAt } from "../../board/grid.js";
import type { Place } from "../../board/grid.js";
import { tileCore } from "./core.js";
import { rectangleObstacle } from "./theorem.js";

/** A rectangle filled by repeating a pattern of shapes from its top left. */
export interface PatternFill {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
  readonly pattern: Uint8Array;
  readonly patternCols: number;
}

const STRIP = 6;

/** The places that the core may take along one axis, as `[start, length]`, the shortest first. */
function spans(side: number, hole: number): [number, number][] {
  const shortest = Math.min(side, STRIP + (side % STRIP));
  const last = hole - (hole % STRIP);
  return [shortest, shortest + STRIP].flatMap((length) =>
    [0, 1, 2]
      .map((back): [number, number] => [last - back * STRIP, length])
      .filter(([start]) => start >= 0 && hole < start + length && start + length <= side),
  );
}

/** Bricks of two tiles for a rectangle with a side that 6 divides. */
function bricks(top: number, left: number, rows: number, cols: number): PatternFill[] {
  if (rows === 0 || cols === 0) return [];
  if (rows % 2 === 0 && cols % 3 === 0) return [{ top, left, rows, cols, pattern: tileCore(2, 3, -1), patternCols: 3 }];
  if (rows % 3 === 0 && cols % 2 === 0) return [{ top, left, rows, cols, pattern: tileCore(3, 2, -1), patternCols: 2 }];
  // The other side is odd: three of it take one kind of brick, and the even rest the other.
  if (rows % STRIP === 0) return [...bricks(top, left, rows, 3), ...bricks(top, left + 3, rows, cols - 3)];
  return [...bricks(top, left, 3, cols), ...bricks(top + 3, left, rows - 3, cols)];
}

/** The core and the four sides around it. The rectangle must have a tiling. */
export function patternFillsOf(board: Board): PatternFill[] {
  const { rows, cols } = gridSizeOf(board);
  const [row, col] = board.holes.at(0)?.map(Number) ?? [0, 0];
  for (const [top, height] of spans(rows, row)) {
    for (const [left, width] of spans(cols, col)) {
      const hole: Place = [row - top, col - left];
      const holes = board.holes.map(() => cellOf(hole));
      if (rectangleObstacle({ ...exactSize({ rows: height, cols: width }), holes }) !== undefined) continue;
      const pattern = tileCore(height, width, holes.length === 0 ? -1 : indexAt(hole, width));
      return [
        ...bricks(0, 0, top, cols),
        ...bricks(top, 0, height, left),
        { top, left, rows: height, cols: width, pattern, patternCols: width },
        ...bricks(top, left + width, height, cols - left - width),
        ...bricks(top + height, 0, rows - top - height, cols),
      ];
    }
  }
  // Not reached: only a core five wide has holes that fail, and in another span the hole lies elsewhere in the core.
  throw new RangeError("no core suits this hole");
}
