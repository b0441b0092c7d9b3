/** Draws a figure on a PowerPoint slide as its own shapes and text boxes, which stay sharp and can be edited. */
import { isEmpty, textWidth } from "../../engine/draw/vector/figure.js";
import type { Bounds, Figure, Layer } from "../../engine/draw/vector/figure.js";
import { FREE_FORM } from "./pptx-library.js";
import type { Sheet } from "./pptx-library.js";

/** The name of every shape of a figure begins so, and goes on with that of its place on the slide. */
export const FIGURE_PART = "Figure";

export const hex = (colour: string): string => colour.slice(1).toUpperCase();

/** The library takes inches. */
export function inInches({ x, y, width, height }: Bounds): { x: number; y: number; w: number; h: number } {
  return { x: x / 72, y: y / 72, w: width / 72, h: height / 72 };
}

const ALIGN = { start: ["left", 0], middle: ["center", 0.5], end: ["right", 1] } as const;

/** The figure is as large as fits in `room`, which is in points, and stands in its middle. */
export function drawFigure(slide: Sheet, figure: Figure, room: Bounds, place: string, lang: string): void {
  const scale = Math.min(room.width / figure.width, room.height / figure.height);
  const left = room.x + (room.width - scale * figure.width) / 2;
  const top = room.y + (room.height - scale * figure.height) / 2;
  const placed = (
    x: number,
    y: number,
    width: number,
    height: number,
  ): ReturnType<typeof inInches> & { objectName: string } => ({
    ...inInches({ x: left + scale * x, y: top + scale * y, width: scale * width, height: scale * height }),
    objectName: `${FIGURE_PART} ${place}`,
  });

  const outline = (layer: Extract<Layer, { kind: "polygons" | "lines" }>): void => {
    const xs = layer.paths.flat().map(([x]) => x);
    const ys = layer.paths.flat().map(([, y]) => y);
    const x0 = Math.min(...xs);
    const y0 = Math.min(...ys);
    const { stroke } = layer;
    const fill = layer.kind === "polygons" ? layer.fill : undefined;
    slide.addShape(FREE_FORM, {
      ...placed(x0, y0, Math.max(1, Math.max(...xs) - x0), Math.max(1, Math.max(...ys) - y0)),
      points: layer.paths.flatMap((path) => [
        ...path.map(([x, y], at) => ({ x: (scale * (x - x0)) / 72, y: (scale * (y - y0)) / 72, moveTo: at === 0 })),
        ...(layer.kind === "polygons" ? [{ close: true as const }] : []),
      ]),
      ...(fill !== undefined && { fill: { color: hex(fill) } }),
      ...(stroke !== undefined && {
        line: {
          color: hex(stroke.colour),
          width: scale * stroke.width,
          dashType: stroke.dashed === true ? "dash" : "solid",
        },
      }),
    });
  };

  const draw = (layer: Layer): void => {
    if (isEmpty(layer)) return;
    // Slides show whole boards, from which nothing sticks out.
    if (layer.kind === "clipped") layer.layers.forEach(draw);
    else if (layer.kind === "dots")
      for (const [x, y] of layer.centres) {
        const { radius, fill } = layer;
        slide.addShape("ellipse", {
          ...placed(x - radius, y - radius, 2 * radius, 2 * radius),
          fill: { color: hex(fill) },
        });
      }
    else if (layer.kind === "texts")
      for (const { text, x, y, size } of layer.captions) {
        const [align, share] = ALIGN[layer.anchor ?? "middle"];
        // A caption must not wrap, in whichever font stands in for ours.
        const width = 1.25 * textWidth(text, size) + size / 2;
        const box = placed(x - share * width, y - 0.7 * size, width, 1.4 * size);
        slide.addText(text, {
          ...box,
          align,
          valign: "middle",
          margin: 0,
          fontSize: scale * size,
          color: hex(layer.fill),
          lang,
        });
      }
    else outline(layer);
  };
  figure.layers.forEach(draw);
}
