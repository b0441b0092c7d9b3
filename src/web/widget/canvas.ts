/** The canvas painter: the layers of a vector figure, or a scene's inks as a bitmap. */
import { rgbOf } from "../../engine/draw/ink.js";
import type { Scene } from "../../engine/draw/scene.js";
import type { Bounds, Layer, Path, Stroke } from "../../engine/draw/vector/figure.js";

const FONT = "Inter, system-ui, sans-serif";

function trace(context: CanvasRenderingContext2D, path: Path, closed: boolean): void {
  context.moveTo(path[0][0], path[0][1]);
  for (let at = 1; at < path.length; at++) context.lineTo(path[at][0], path[at][1]);
  if (closed) context.closePath();
}

function setStroke(context: CanvasRenderingContext2D, { colour, width, dashed }: Stroke): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashed === true ? [4 * width, 3 * width] : []);
}

function paintLayer(context: CanvasRenderingContext2D, layer: Layer): void {
  if (layer.kind === "clipped") {
    context.save();
    context.beginPath();
    context.rect(layer.area.x, layer.area.y, layer.area.width, layer.area.height);
    context.clip();
    paintLayers(context, layer.layers);
    context.restore();
  } else if (layer.kind === "texts") {
    Object.assign(context, {
      fillStyle: layer.fill,
      textAlign: "center",
      font: `500 ${layer.captions.at(0)?.size ?? 1}px ${FONT}`,
    });
    for (const { text, x, y, size } of layer.captions) context.fillText(text, x, y + 0.36 * size);
  } else if (layer.kind === "dots") {
    context.fillStyle = layer.fill;
    for (const [x, y] of layer.centres) {
      context.beginPath();
      context.arc(x, y, layer.radius, 0, 2 * Math.PI);
      context.fill();
    }
  } else {
    const fill = layer.kind === "polygons" ? layer.fill : undefined;
    if (fill !== undefined) context.fillStyle = fill;
    if (layer.stroke !== undefined) setStroke(context, layer.stroke);
    // A path each: one path of thousands of outlines is far slower to fill.
    for (const path of layer.paths) {
      context.beginPath();
      trace(context, path, layer.kind === "polygons");
      if (fill !== undefined) context.fill();
      if (layer.stroke !== undefined) context.stroke();
    }
  }
}

export function paintLayers(context: CanvasRenderingContext2D, layers: readonly Layer[]): void {
  for (const layer of layers) paintLayer(context, layer);
}

/** Paints a pixel for each cell, stretched over an area. */
export function paintInks(context: CanvasRenderingContext2D, scene: Scene, { x, y, width, height }: Bounds): void {
  const colours = new Uint32Array(Uint8Array.from(scene.colours.flatMap((colour) => [...rgbOf(colour), 255])).buffer);
  const image = new ImageData(scene.cols, scene.rows);
  const pixels = new Uint32Array(image.data.buffer);
  let at = 0;
  for (const inks of scene.inkBands())
    for (let index = 0; index < inks.length; index++) pixels[at++] = colours[inks[index]];
  const bitmap = Object.assign(document.createElement("canvas"), { width: scene.cols, height: scene.rows });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, x, y, width, height);
}
