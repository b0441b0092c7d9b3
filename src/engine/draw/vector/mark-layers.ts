/** The layers that are drawn over a board's cells: the splits, the current sub-board's frame and the hole's ring. */
import { INK } from "../ink.js";
import { RING } from "../layout.js";
import type { PixelLayout } from "../layout.js";
import type { Rect, Scene } from "../scene.js";
import { rectangle } from "./figure.js";
import type { Layer, Path } from "./figure.js";

export function boxPath({ left, top, cell }: PixelLayout, box: Rect): Path {
  return rectangle(
    left + box.left * cell,
    top + box.top * cell,
    (box.right - box.left) * cell,
    (box.bottom - box.top) * cell,
  );
}

export function linePath(layout: PixelLayout, box: Rect): Path {
  return boxPath(layout, box).filter((_, corner) => corner % 2 === 0);
}

/** Layers cut off `reach` pixels outside the scene's cells. */
export function clippedTo(
  { rows, cols }: Scene,
  { left, top, cell }: PixelLayout,
  reach: number,
  layers: Layer[],
): Layer {
  return {
    kind: "clipped",
    area: { x: left - reach, y: top - reach, width: cols * cell + 2 * reach, height: rows * cell + 2 * reach },
    layers,
  };
}

export function splitLayer({ colours, marks }: Scene, layout: PixelLayout): Layer {
  const stroke = { colour: colours[INK.accent], width: Math.max(1, layout.line), dashed: true };
  return { kind: "lines", stroke, paths: marks.splits.map((split) => linePath(layout, split)) };
}

export function frameLayers(scene: Scene, layout: PixelLayout): Layer[] {
  const { frame } = scene.marks;
  if (frame === null) return [];
  const stroke = { colour: scene.colours[INK.accent], width: layout.frameLine };
  return [clippedTo(scene, layout, stroke.width / 2, [{ kind: "polygons", stroke, paths: [boxPath(layout, frame)] }])];
}

export function ringLayers({ colours }: Scene, { ring }: PixelLayout): Layer[] {
  if (ring === null) return [];
  const reach = RING.reach - RING.width / 2;
  const paths = [rectangle(ring[0] - reach, ring[1] - reach, 2 * reach, 2 * reach)];
  return [INK.outline, INK.hole].map((ink, inner) => ({
    kind: "polygons",
    stroke: { colour: colours[ink], width: RING.width - 2 * inner },
    paths,
  }));
}

/** All of them, for a painter that draws the cells in its own way. */
export function markLayers(scene: Scene, layout: PixelLayout): Layer[] {
  const whole = boxPath(layout, { top: 0, left: 0, bottom: scene.rows, right: scene.cols });
  return [
    { kind: "polygons", stroke: { colour: scene.colours[INK.index], width: 1 }, paths: [whole] },
    splitLayer(scene, layout),
    ...frameLayers(scene, layout),
    ...ringLayers(scene, layout),
  ];
}
