/** The four ways to turn a tile, side by side. */
import { CORNERS, opposite } from "../../board/cell.js";
import type { Corner } from "../../board/cell.js";
import { INK } from "../ink.js";
import { OUTLINES } from "../scene-tiles.js";
import { rectangle } from "./figure.js";
import type { Figure, Layer, Point } from "./figure.js";

const MARGIN = 20;
const CELL = 56;
const PITCH = 180;
const TEXT = 17;
const LINE = 24;

/** A tile's ink and the lines under it, by the corner of its elbow. */
export type ShapeLook = (elbow: Corner) => { readonly ink: number; readonly lines: readonly string[] };

export function shapesFigure(lookOf: ShapeLook, colours: readonly string[]): Figure {
  const colour = colours[INK.outline];
  const below = MARGIN + 2 * CELL;
  const layers = CORNERS.flatMap((elbow): Layer[] => {
    const { ink, lines } = lookOf(elbow);
    const middle = MARGIN + (elbow + 0.5) * PITCH;
    const point = ([x, y]: Point): Point => [middle + (x - 1) * CELL, MARGIN + y * CELL];
    return [
      {
        kind: "polygons",
        fill: colours[ink],
        stroke: { colour, width: 2.5 },
        paths: [OUTLINES[opposite(elbow)].map(point)],
      },
      // The elbow's square parts the three cells.
      { kind: "polygons", stroke: { colour, width: 1 }, paths: [rectangle(elbow & 1, elbow >> 1, 1, 1).map(point)] },
      {
        kind: "texts",
        fill: colour,
        captions: lines.map((text, at) => ({ text, x: middle, y: below + (at + 1) * LINE, size: TEXT })),
      },
    ];
  });
  const height = below + (lookOf(0).lines.length + 0.5) * LINE + MARGIN;
  return { width: 2 * MARGIN + 4 * PITCH, height, paper: colours[INK.paper], layers };
}
