/** Tiles the core of a rectangle, which has at most 11×17 cells however large the rectangle is. */
import { placeAt } from "../../board/grid.js";
import { layShape } from "../../board/shape.js";

/** The shapes of a small rectangle that the theorem says can be tiled. `hole` is an index, or −1. */
export function tileCore(rows: number, cols: number, hole: number): Uint8Array {
  const shapes = new Uint8Array(rows * cols);
  // The scan runs across the short side, so a dead end shows early and few states differ.
  const [width, length] = rows < cols ? [rows, cols] : [cols, rows];
  const indexOf = (along: number, across: number): number =>
    rows < cols ? across * cols + along : along * cols + across;
  const failed = new Set<number>();

  /** `ahead` has a bit for each covered cell from `at` on. */
  const fill = (at: number, ahead: number): boolean => {
    if (at === shapes.length) return true;
    const [along, across] = placeAt(at, width);
    if ((ahead & 1) === 1 || indexOf(along, across) === hole) return fill(at + 1, ahead >> 1);
    if (along + 1 === length || failed.has(ahead * shapes.length + at)) return false;
    for (const gap of [3, 2, 1, 0]) {
      const side = gap === 0 ? across - 1 : across;
      const corners = [0, 1, 2, 3].filter((corner) => corner !== gap);
      const bits = corners.reduce(
        (sum, corner) => sum | (1 << ((corner >> 1) * width + side - across + (corner & 1))),
        0,
      );
      if (side < 0 || side + 1 === width || (ahead & bits) !== 0) continue;
      if (
        corners.some((corner) => indexOf(along + (corner >> 1), side + (corner & 1)) === hole) ||
        !fill(at + 1, (ahead | bits) >> 1)
      )
        continue;
      layShape(shapes, cols, indexOf(along, side), rows < cols ? [0, 2, 1, 3][gap] : gap);
      return true;
    }
    failed.add(ahead * shapes.length + at);
    return false;
  };

  if (!fill(0, 0)) throw new RangeError("the theorem promised a tiling of this core");
  return shapes;
}
