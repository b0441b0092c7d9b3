/** The scene of a tiling, finished or part-way through the recursion. */
import { gridSizeOf } from "../board/grid.js";
import { NO_TILE } from "../board/shape.js";
import type { Tiling } from "../board/tiling.js";
import { areaOf, bandsOf, holds } from "../board/window.js";
import type { Window } from "../board/window.js";
import { levelOfBoxRow } from "../divide/address.js";
import { INK } from "./ink.js";
import { inkMissing } from "./outside.js";
import type { Palette } from "./palette.js";
import type { PartialBoard } from "./partial-board.js";
import { coloursOf } from "./scene.js";
import type { Marks, Scene, SceneBand } from "./scene.js";

export interface SceneOptions {
  readonly window: Window;
  readonly palette: Palette;
  readonly partial: PartialBoard;
  readonly numbers: boolean;
  readonly oneBased: boolean;
}

/** Reads a sequence that is known to be as long as the one beside it. */
function reader<Band>(bands: Iterable<Band>): () => Band {
  const iterator = bands[Symbol.iterator]();
  return () => {
    const next = iterator.next();
    if (next.done === true) throw new RangeError("bands of one window differ in number");
    return next.value;
  };
}

/** The level of a tile whose box starts in each row of a band, from the row above the band. */
function levelsOfRows(k: number, band: Window): number[] {
  return Array.from({ length: Number(band.rows) + 1 }, (_, row) => levelOfBoxRow(k, band.row + BigInt(row - 1)));
}

function emptyInk({ frame, splits }: Marks, row: number, col: number): number {
  if (frame === null || row < frame.top || row >= frame.bottom || col < frame.left || col >= frame.right)
    return INK.empty;
  const crossed = splits.filter((split) => (split.top === split.bottom ? row >= split.top : col >= split.left));
  return crossed.length === 1 ? INK.focusAlternate : INK.focus;
}

/** Turns a band's colours into inks, and clears the shapes of tiles that are not yet laid. */
function paint(
  tiling: Tiling,
  options: SceneOptions,
  band: Window,
  inks: Uint8Array,
  shapes: Uint8Array,
  laid: Uint8Array | null,
): void {
  const { inkOf } = options.palette;
  const { levels, marks } = options.partial;
  // Without a recursion nothing may ask for a level, so any k will do.
  const k = tiling.k ?? 0;
  const levelAt = levelsOfRows(k, band);
  const rows = Number(band.rows);
  const cols = Number(band.cols);
  const top = Number(band.row - options.window.row);
  const lowRow = Number(BigInt.asIntN(32, band.row));
  const lowCol = Number(BigInt.asIntN(32, band.col));
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      const shape = shapes[index];
      if (shape === NO_TILE) continue;
      const boxRow = row - ((shape >> 1) & 1);
      const level = levelAt[boxRow + 1];
      if ((levels !== null && level > levels) || (laid !== null && laid[index] === 0)) {
        shapes[index] = NO_TILE;
        inks[index] = emptyInk(marks, top + row, col);
      } else if (inkOf !== undefined) {
        inks[index] = inkOf(
          inks[index],
          shape >> 2,
          k - level + 1,
          (lowRow + boxRow) | 0,
          (lowCol + col - (shape & 1)) | 0,
        );
      }
    }
  }
}

/** Windows up to this size are searched for their longest number, which may be far shorter than the board's. */
const SEARCHED_CELLS = 64 * 64;

function digitsIn(tiling: Tiling, window: Window): number {
  if (areaOf(window) > SEARCHED_CELLS || tiling.order === "rows") return String(tiling.tileCount).length;
  let largest: number | bigint = 0;
  for (const labels of tiling.labelBands(window)) for (const label of labels) if (label > largest) largest = label;
  return String(largest).length;
}

/** The scene of a tiling. Its window must be narrow enough for a band to hold a whole row. */
export function sceneOf(tiling: Tiling, options: SceneOptions): Scene {
  const { window, palette, partial } = options;
  const finished = partial.laid === null && partial.levels === null;
  const hole = tiling.loneHole;
  const plain = finished && palette.inkOf === undefined;
  // One missing cell is always a hole.
  const shaped = tiling.board.holeCount > 1 ? tiling.board.region : undefined;

  function* bands(withLabels: boolean): Generator<SceneBand> {
    const nextInks = reader(tiling.colourBands(window));
    const nextShapes = reader(tiling.shapeBands(window));
    const nextLabels = withLabels ? reader(tiling.labelBands(window)) : null;
    const nextLaid = partial.laid === null ? null : reader(tiling.laidBands(window, partial.laid));
    for (const band of bandsOf(window)) {
      const inks = nextInks();
      const shapes = nextShapes();
      const labels = nextLabels?.() ?? null;
      if (!plain) paint(tiling, options, band, inks, shapes, nextLaid?.() ?? null);
      if (shaped !== undefined) inkMissing(shaped, band, inks);
      const labelAt = (index: number): string =>
        labels === null || shapes[index] === NO_TILE ? "" : String(labels[index]);
      yield { top: Number(band.row - window.row), rows: Number(band.rows), inks, shapes, labelAt };
    }
  }

  function* paintedInks(): Generator<Uint8Array> {
    for (const band of bands(false)) yield band.inks;
  }

  return {
    window,
    ...gridSizeOf(window),
    oneBased: options.oneBased,
    colours: coloursOf(palette),
    highestInk: finished && shaped === undefined ? palette.tiles.length : INK.focusAlternate,
    digits: options.numbers ? digitsIn(tiling, window) : 0,
    marks: partial.marks,
    landmark:
      hole !== undefined && holds(window, hole) ? [Number(hole[0] - window.row), Number(hole[1] - window.col)] : null,
    legend: palette.legend,
    inkBands: () => (plain && shaped === undefined ? tiling.colourBands(window) : paintedInks()),
    bands,
  };
}
