/** Paints a scene into pixels of inks, a row of cells at a time. A grid line lies on its cell's first pixels. */
import { EDGE, edgesAbove, edgesBeside } from "../edges.js";
import type { CellRow } from "../edges.js";
import { INK } from "../ink.js";
import { RING, STAND_IN_SIZE } from "../layout.js";
import type { PixelLayout } from "../layout.js";
import { showsLabel } from "../scene-tiles.js";
import type { Scene, SceneBand } from "../scene.js";
import { Strip } from "./strip.js";

const FEW_SPLITS = 1024;
const EDGE_INKS = [0, INK.grid, INK.accent, INK.outline];

/** One row of cells with the edges on its top and beside it. The row below the scene has only the former. */
interface EdgedRow {
  readonly cells: CellRow;
  readonly above: Uint8Array;
  readonly beside: Uint8Array;
  readonly besideAbove: Uint8Array;
}

function paintRow(
  strip: Strip,
  { left, cell, line }: PixelLayout,
  { cells, above, beside, besideAbove }: EdgedRow,
  height: number,
): void {
  const { pixels, width } = strip;
  const cols = above.length;
  // A split is dashed: it shows in the middle of each cell's edge.
  const dashStart = line + Math.floor(cell / 6);
  const dashEnd = cell - Math.floor(cell / 6);
  const inkOf = (edge: number, along: number): number =>
    EDGE_INKS[edge === EDGE.split && (along < dashStart || along >= dashEnd) ? EDGE.grid : edge];
  // Few rows of pixels differ from the one above; the rest are copies.
  const paintRow = (y: number): void => {
    const start = y * width;
    const onLine = y < line;
    for (let col = 0, at = start + left; col <= cols; col++) {
      const ink = cells.inks[Math.min(col, cols - 1)];
      const edge = onLine ? Math.max(beside[col], besideAbove[col], above[col] ?? 0, above[col - 1] ?? 0) : beside[col];
      const edgeInk = edge === EDGE.none ? ink : inkOf(edge, y);
      const top = onLine ? above[col] : EDGE.none;
      for (let x = 0; x < (col < cols ? cell : line); x++)
        pixels[at++] = x < line ? edgeInk : top === EDGE.none ? ink : inkOf(top, x);
    }
  };
  for (let y = 0; y < height; y++) {
    if (y === 0 || y === line || y === dashStart || y === dashEnd) paintRow(y);
    else pixels.copyWithin(y * width, (y - 1) * width, y * width);
  }
}

function paintBox(strip: Strip, x: number, y: number, side: number, ink: number): void {
  strip.fill(x, y, side + 1, side + 1, INK.outline);
  strip.fill(x + 1, y + 1, side - 1, side - 1, ink);
}

function paintStandIns(strip: Strip, scene: Scene, { left, top, cell, line }: PixelLayout): void {
  const inset = Math.floor((cell * (1 - STAND_IN_SIZE)) / 2);
  for (const [row, col] of scene.marks.standIns) {
    const x = left + col * cell;
    const y = top + row * cell;
    if (line === 0) strip.fill(x, y, cell, cell, INK.accent);
    else paintBox(strip, x + line + inset, y + line + inset, cell - line - 2 * inset - 1, INK.standIn);
  }
}

function paintRing(strip: Strip, [x, y]: readonly [number, number]): void {
  for (const [inset, ink] of [INK.outline, INK.hole].entries()) {
    const reach = RING.reach - inset;
    const width = RING.width - 2 * inset;
    const left = Math.round(x) - reach;
    const top = Math.round(y) - reach;
    for (const far of [0, 2 * reach - width]) {
      strip.fill(left, top + far, 2 * reach, width, ink);
      strip.fill(left + far, top, width, 2 * reach, ink);
    }
  }
}

/** Whatever may lie across several strips: marks, indices and the legend. */
function paintSurround(strip: Strip, scene: Scene, layout: PixelLayout): void {
  const { frame } = scene.marks;
  const { cell, line, frameLine } = layout;
  // Cells too small for grid lines get their splits drawn over them, if those are few.
  for (const { top, left, bottom, right } of line === 0 && scene.marks.splits.length <= FEW_SPLITS
    ? scene.marks.splits
    : []) {
    strip.fill(
      layout.left + left * cell,
      layout.top + top * cell,
      (right - left) * cell || 1,
      (bottom - top) * cell || 1,
      INK.accent,
    );
  }
  if (layout.ring !== null) paintRing(strip, layout.ring);
  if (frame !== null) {
    const at = (origin: number, offset: number, count: number): number =>
      origin + Math.max(0, Math.min(count, offset)) * cell + Math.round((line - frameLine) / 2);
    const [left, right] = [frame.left, frame.right].map((col) => at(layout.left, col, scene.cols));
    const [top, bottom] = [frame.top, frame.bottom].map((row) => at(layout.top, row, scene.rows));
    if (frame.top >= 0) strip.fill(left, top, right - left + frameLine, frameLine, INK.accent);
    if (frame.bottom <= scene.rows) strip.fill(left, bottom, right - left + frameLine, frameLine, INK.accent);
    if (frame.left >= 0) strip.fill(left, top, frameLine, bottom - top + frameLine, INK.accent);
    if (frame.right <= scene.cols) strip.fill(right, top, frameLine, bottom - top + frameLine, INK.accent);
  }
  for (const caption of layout.captions) strip.write(caption);
  for (const { x, y, side, gap, ink } of layout.swatches) {
    const half = side / 2;
    const bars =
      gap === undefined
        ? [[x, y, side, side]]
        : [
            [x, gap < 2 ? y + half : y, side, half],
            [gap % 2 === 0 ? x + half : x, y, half, side],
          ];
    for (const [barX, barY, width, height] of bars) strip.fill(barX, barY, width + 1, height + 1, INK.outline);
    for (const [barX, barY, width, height] of bars) strip.fill(barX + 1, barY + 1, width - 1, height - 1, ink);
  }
}

function paintLabels(strip: Strip, scene: Scene, layout: PixelLayout, band: SceneBand, row: number): void {
  const { cell, line, numberSize: size } = layout;
  const y = layout.top + row * cell + (cell + line) / 2;
  for (let col = 0, index = (row - band.top) * scene.cols; col < scene.cols; col++, index++) {
    const x = layout.left + col * cell + (cell + line) / 2;
    if (band.inks[index] === INK.hole) strip.dot(x, y, cell / 7);
    else if (size > 0 && showsLabel(scene, band, index)) strip.write({ text: band.labelAt(index), x, y, size });
  }
}

/** The picture's pixels from the top, in strips of whole rows. A strip is good until the next. */
export function paintRaster(scene: Scene, layout: PixelLayout): Iterable<Uint8Array> {
  return layout.cell === 1 ? scene.inkBands() : paintStrips(scene, layout);
}

function* paintStrips(scene: Scene, layout: PixelLayout): Generator<Uint8Array> {
  const { cols, rows } = scene;
  const strip = new Strip(layout.width, scene.colours);
  const finish = (): Uint8Array => {
    paintSurround(strip, scene, layout);
    return strip.pixels;
  };
  strip.advance(layout.top, INK.paper);
  yield finish();

  const noEdges = new Uint8Array(cols + 1);
  let previous: EdgedRow | null = null;
  for (const band of scene.bands(layout.numberSize > 0)) {
    for (let row = band.top, start = 0; row < band.top + band.rows; row++, start += cols) {
      const cells = { inks: band.inks.slice(start, start + cols), shapes: band.shapes.slice(start, start + cols) };
      const above = edgesAbove(scene, row, previous?.cells ?? null, cells);
      const edged: EdgedRow = {
        cells,
        above,
        beside: edgesBeside(scene, row, cells),
        besideAbove: previous?.beside ?? noEdges,
      };
      strip.advance(layout.cell, INK.paper);
      paintRow(strip, layout, edged, layout.cell);
      paintStandIns(strip, scene, layout);
      if (layout.line > 0) paintLabels(strip, scene, layout, band, row);
      yield finish();
      previous = edged;
    }
  }

  strip.advance(layout.height - layout.top - rows * layout.cell, INK.paper);
  if (previous !== null) {
    const { cells, beside } = previous;
    paintRow(
      strip,
      layout,
      { cells, above: edgesAbove(scene, rows, cells, null), beside: noEdges, besideAbove: beside },
      layout.line,
    );
  }
  yield finish();
}
