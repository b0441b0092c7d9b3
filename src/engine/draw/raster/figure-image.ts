/** Paints a figure into pixels. Strokes, dots and captions all become polygons to fill. */
import { rgbOf } from "../ink.js";
import { BASELINE, DASH } from "../vector/figure.js";
import type { Bounds, Figure, Layer, Path, Point, Stroke } from "../vector/figure.js";
import { outlinesOf } from "./outline-font.js";
import { RgbImage } from "./rgb-image.js";

const DOT_SIDES = 32;
/** The share of a caption's width that lies left of its point. */
const ANCHORS = { start: 0, middle: 0.5, end: 1 };

/** Polygons that are filled together. */
type Shape = readonly Path[];

/** A rectangle for each piece of a line. It goes on past a bend, to fill the corner. */
function strokeShapes(path: Path, { width, dashed }: Stroke, isClosed: boolean): Shape[] {
  const half = width / 2;
  const ends = isClosed ? [...path.slice(1), path[0]] : path.slice(1);
  return ends.flatMap(([toX, toY], at) => {
    const [x, y] = path[at];
    const length = Math.hypot(toX - x, toY - y);
    if (length === 0) return [];
    const dx = (toX - x) / length;
    const dy = (toY - y) / length;
    const point = (along: number, aside: number): Point => [x + along * dx - aside * dy, y + along * dy + aside * dx];
    const piece = (from: number, to: number): Shape => [
      [point(from, -half), point(to, -half), point(to, half), point(from, half)],
    ];
    if (dashed !== true) return [piece(0, isClosed || at < ends.length - 1 ? length + half : length)];
    const pitch = (DASH.on + DASH.off) * width;
    return Array.from({ length: Math.ceil(length / pitch) }, (_, dash) =>
      piece(dash * pitch, Math.min(length, dash * pitch + DASH.on * width)),
    );
  });
}

function dotShape([x, y]: Point, radius: number): Shape {
  const angles = Array.from({ length: DOT_SIDES }, (_, side) => (2 * Math.PI * side) / DOT_SIDES);
  return [angles.map((angle): Point => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)])];
}

function* shapesOf(layer: Exclude<Layer, { kind: "clipped" }>): Generator<[colour: string, shapes: Shape[]]> {
  if (layer.kind === "dots") {
    yield [layer.fill, layer.centres.map((centre) => dotShape(centre, layer.radius))];
  } else if (layer.kind === "texts") {
    for (const { text, x, y, size } of layer.captions) {
      const { characters, width } = outlinesOf(text, size);
      const left = x - ANCHORS[layer.anchor ?? "middle"] * width;
      const baseline = y + BASELINE * size;
      const moved = (path: Path): Path => path.map(([dx, dy]) => [left + dx, baseline + dy]);
      yield [layer.fill, characters.map((paths) => paths.map(moved))];
    }
  } else {
    for (const path of layer.paths) {
      if (layer.kind === "polygons" && layer.fill !== undefined) yield [layer.fill, [[path]]];
      if (layer.stroke !== undefined)
        yield [layer.stroke.colour, strokeShapes(path, layer.stroke, layer.kind === "polygons")];
    }
  }
}

/** `scale` is the image's pixels for each of the figure's. */
export function imageOfFigure({ width, height, paper, layers }: Figure, scale: number): RgbImage {
  const image = new RgbImage(width * scale, height * scale, rgbOf(paper));
  const scaled = (path: Path): Path => path.map(([x, y]) => [x * scale, y * scale]);
  const paint = (layer: Layer, clip: Bounds): void => {
    if (layer.kind === "clipped") {
      const { area } = layer;
      const x = Math.max(clip.x, area.x * scale);
      const y = Math.max(clip.y, area.y * scale);
      const right = Math.min(clip.x + clip.width, (area.x + area.width) * scale);
      const bottom = Math.min(clip.y + clip.height, (area.y + area.height) * scale);
      for (const inner of layer.layers) paint(inner, { x, y, width: right - x, height: bottom - y });
      return;
    }
    for (const [colour, shapes] of shapesOf(layer))
      for (const shape of shapes) image.fill(shape.map(scaled), rgbOf(colour), clip);
  };
  for (const layer of layers) paint(layer, { x: 0, y: 0, width: image.width, height: image.height });
  return image;
}
