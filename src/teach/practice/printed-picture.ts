/** A question's picture on paper. */
import { INK } from "../../engine/draw/ink.js";
import { layoutOf } from "../../engine/draw/layout.js";
import { boardFigure } from "../../engine/draw/vector/board-figure.js";
import type { Figure, Layer } from "../../engine/draw/vector/figure.js";
import { paintSvg } from "../../engine/draw/vector/svg.js";
import { overlayLayers } from "./overlay.js";
import { emptyPictureOf } from "./picture.js";
import type { Question } from "./questions.js";

const PRINTED_WIDTH = 240;
/** Without colour, only its weight tells a frame from the grid. */
const PRINTED_FRAME = 5;

/** Nothing sticks out of a whole board, and a clip's name would be shared by hundreds of pictures on one page. */
function unclipped(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) => (layer.kind === "clipped" ? unclipped(layer.layers) : [layer]));
}

/** The others do not depend on a board. */
export function hasPicture({ kind }: Question): boolean {
  return kind !== "count" && kind !== "blank";
}

/** The question's picture, in black on white. It has no tiles, which would answer other questions of the sheet. */
export function printedFigure(question: Question): Figure {
  const { scene, ...overlay } = emptyPictureOf(question);
  const layout = { ...layoutOf(scene, PRINTED_WIDTH / scene.cols), frameLine: PRINTED_FRAME };
  const colours = scene.colours.with(INK.grid, "#808080").with(INK.index, "#000000");
  const figure = boardFigure({ ...scene, colours }, layout);
  const black = { chosen: "#000000", right: "#000000", wrong: "#000000", label: "#000000" };
  return { ...figure, layers: [...unclipped(figure.layers), ...overlayLayers(overlay, layout, black)] };
}

export function printedPicture(question: Question): string {
  return paintSvg(printedFigure(question));
}
