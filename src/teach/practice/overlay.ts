/** Outlines and texts over a question's board, and the layers that draw them. */
import { isSame } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import type { PixelLayout } from "../../engine/draw/layout.js";
import { OUTLINES } from "../../engine/draw/scene-tiles.js";
import { rectangle } from "../../engine/draw/vector/figure.js";
import type { Layer, Path } from "../../engine/draw/vector/figure.js";

/** A line around something: what the student has chosen so far, the right answer, or a wrong one. */
export interface TonedLine {
  readonly tone: "chosen" | "right" | "wrong";
  /** Its corners as `[x, y]`, in cells. */
  readonly path: Path;
}

/** What is drawn over a board. */
export interface Overlay {
  readonly outlines: readonly TonedLine[];
  /** Texts on cells that have no tile. The hole's is written on a large white dot. */
  readonly labels: readonly (readonly [Place, string])[];
  readonly hole: Place;
}

export function squareOutline(tone: TonedLine["tone"], [row, col]: Place, size = 1): TonedLine {
  return { tone, path: rectangle(col, row, size, size) };
}

export function tileOutline(tone: TonedLine["tone"], { top, left, gap }: Placement): TonedLine {
  return { tone, path: OUTLINES[gap].map(([x, y]) => [left + x, top + y]) };
}

/** Inside a cell, so that it hides no line around a tile or a sub-board. */
export function cellRing(tone: TonedLine["tone"], [row, col]: Place): TonedLine {
  const inset = 0.14;
  return squareOutline(tone, [row + inset, col + inset], 1 - 2 * inset);
}

/** A call's sub-board and its hole, as far as they are given and on the board. */
export function callOutlines(
  tone: TonedLine["tone"],
  given: readonly (number | undefined)[],
  side: number,
): TonedLine[] {
  const [tr = side, tc = side, dr = side, dc = side, size = 1] = given;
  return [
    ...(size > 0 && Math.max(tr, tc) + size <= side ? [squareOutline(tone, [tr, tc], size)] : []),
    ...(Math.max(dr, dc) < side ? [cellRing(tone, [dr, dc])] : []),
  ];
}

/** `colours` has one for each tone, and one for the labels. A wrong answer is dashed, so that colour is not its only sign. */
export function overlayLayers(
  { outlines, labels, hole }: Overlay,
  { left, top, cell }: Pick<PixelLayout, "left" | "top" | "cell">,
  colours: Readonly<Record<TonedLine["tone"] | "label", string>>,
): Layer[] {
  const width = Math.min(4, cell / 9);
  const lines = outlines.flatMap(({ tone, path }): Layer[] => {
    const paths = [path.map(([x, y]) => [left + x * cell, top + y * cell] as const)];
    return [
      { kind: "polygons", stroke: { colour: "#ffffff", width: 1.75 * width }, paths },
      { kind: "polygons", stroke: { colour: colours[tone], width, dashed: tone === "wrong" }, paths },
    ];
  });
  const captions = labels.map(([[row, col], text]) => ({
    text,
    x: left + (col + 0.5) * cell,
    y: top + (row + 0.5) * cell,
    size: Math.round(Math.max(0.4 * cell, Math.min(16, 0.8 * cell))),
  }));
  const onHole = captions.filter((_, at) => isSame(labels[at][0], hole));
  return [
    ...lines,
    { kind: "texts", fill: colours.label, captions },
    { kind: "dots", fill: "#ffffff", radius: cell / 3, centres: onHole.map(({ x, y }) => [x, y]) },
    { kind: "texts", fill: "#000000", captions: onHole },
  ];
}
