/** The lesson's board: the trace's scene, and over it the tile or the value pointed at and the tile just laid. */
import { computed } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import { cornerAt } from "../../engine/board/cell.js";
import type { Tile } from "../../engine/board/tile.js";
import { bitLength, most } from "../../engine/board/window.js";
import type { Size, Window } from "../../engine/board/window.js";
import { THIRD_COLOUR } from "../../engine/divide/template.js";
import { INK } from "../../engine/draw/ink.js";
import type { Palette } from "../../engine/draw/palette.js";
import { PALETTES } from "../../engine/draw/palettes/index.js";
import type { PaletteName } from "../../engine/draw/palettes/index.js";
import { coloursOf } from "../../engine/draw/scene.js";
import type { Layer, Path } from "../../engine/draw/vector/figure.js";
import type { Painter } from "../widget/board-widget.js";
import type { Lens } from "../widget/camera.js";
import { paintLayers } from "../widget/canvas.js";
import { paintHighlight } from "../widget/paint-held.js";
import { cellPixels, paintScene, themed, tileOutline } from "../widget/paint-scene.js";
import type { Timeline } from "./timeline.js";
import { paintValueMark } from "./value-marks.js";
import type { MarkedCall, ValueName } from "./value-marks.js";

/** A run, and how its board is to look. */
export interface RunOnShow {
  readonly timeline: Timeline;
  readonly palette: ReadonlySignal<PaletteName>;
  readonly numbers: ReadonlySignal<boolean>;
  /** The variable to mark on the board. */
  readonly marks?: ReadonlySignal<{ readonly call: MarkedCall; readonly name: ValueName } | null>;
}

/** Real cells are drawn down to 2^2 pixels. Past that, blocks are drawn at 2^4.2 pixels or more. */
const SMALLEST_CELL = 2;
const SMALLEST_BLOCK = 4.2;
const LANDING_MS = 280;

/** The least k for which a board fits in a square of side 2^k. */
function exponentAround({ rows, cols }: Size): number {
  return bitLength(most(rows, cols) - 1n);
}

export function paletteOf({ timeline, palette }: RunOnShow, scale: number): Palette {
  const k = exponentAround(timeline.trace.value.size) - scale;
  return PALETTES[palette.value]({ colourCount: THIRD_COLOUR, k, seed: 0 });
}

function outlineOf(lens: Lens, { cells: [[row, col], [, besideCol], [otherRow]] }: Tile, cell: number): Path[] {
  const gap = cornerAt(otherRow > row, besideCol > col);
  const outline = tileOutline(lens, [most(row, otherRow), most(col, besideCol)], gap, cell);
  return outline.every(([x, y]) => Math.abs(x) + Math.abs(y) < 1e6) ? [outline] : [];
}

/** White lines that split each sub-board of 16 or 32 blocks into quadrants, so that the recursion shows from far away. */
function subBoardLines(lens: Lens, { row, col, rows, cols }: Window, blocks: number, k: number): Layer[] {
  const cell = cellPixels(lens, blocks);
  const [x, y] = lens.pixelOf([row << BigInt(blocks), col << BigInt(blocks)]);
  return [16, 32]
    .filter((side) => side <= 2 ** k)
    .map((side) => {
      const centres = (start: bigint, length: bigint, origin: number): number[] =>
        Array.from(
          { length: Math.ceil(Number(length) / side) + 1 },
          (_, at) => at * side - Number(start % BigInt(side)),
        )
          .filter((edge) => edge < length)
          .map((edge) => origin + (edge + side / 2) * cell);
      const arms = (cx: number, cy: number): Path[] =>
        [
          [0, 1],
          [0, -1],
          [1, 0],
          [-1, 0],
        ].map(([dx, dy]) => [cell, (side / 2) * cell].map((reach) => [cx + dx * reach, cy + dy * reach]));
      return {
        kind: "lines",
        stroke: { colour: "#ffffff", width: side / 6 },
        paths: centres(row, rows, y).flatMap((cy) => centres(col, cols, x).flatMap((cx) => arms(cx, cy))),
      };
    });
}

export class LessonPicture {
  readonly #k = computed(() => exponentAround(this.#run.timeline.trace.value.size));
  /** Each square on the screen is a block of 2^scale × 2^scale cells. */
  readonly scale = computed(() => {
    const { zoom } = this.#run.timeline.viewport.lens.value.camera;
    return zoom >= SMALLEST_CELL ? 0 : Math.min(this.#k.value, Math.ceil(SMALLEST_BLOCK - zoom));
  });
  readonly shownPalette = computed(() => paletteOf(this.#run, this.scale.value));
  /** The tile pointed at: from far away, the one that a large L stands for. */
  readonly pointed = computed(() => {
    const { viewport, trace } = this.#run.timeline;
    return viewport.pointed.value === null ? undefined : trace.value.tileAt(viewport.pointed.value, this.scale.value);
  });
  readonly #board = computed(() => this.#run.timeline.boardAt(this.scale.value));
  /** The tile that has just been laid, which flashes. */
  readonly #landing = computed(() => {
    const { now, shell } = this.#run.timeline;
    if (now.value?.tile === undefined || shell.reducedMotion.value) return null;
    return { tile: now.value.tile, side: now.value.stack.at(-1)?.area?.rows ?? 2n, since: performance.now() };
  });

  readonly painter = computed((): Painter => {
    const sceneIn = this.#board.value;
    const blocks = this.scale.value;
    const k = this.#k.value;
    const isDark = this.#run.timeline.shell.dark.value;
    const view = { palette: this.shownPalette.value, numbers: this.#run.numbers.value && blocks === 0 };
    const pointed = this.pointed.value;
    const landed = this.#landing.value;
    const marks = this.#run.marks?.value;
    const accent = themed(coloursOf(view.palette), isDark)[INK.accent];
    return (context, lens) => {
      const window = lens.visible(blocks);
      if (window === null) return false;
      paintScene(context, lens, sceneIn({ ...view, window }), blocks, isDark);
      if (blocks > 0) paintLayers(context, subBoardLines(lens, window, blocks, k - blocks));
      const cell = cellPixels(lens, blocks);
      if (typeof pointed === "object") paintHighlight(context, outlineOf(lens, pointed, cell), isDark);
      if (marks) paintValueMark(context, lens, marks.call, marks.name);
      const left =
        landed === null || landed.side <= 1n << BigInt(blocks)
          ? 0
          : 1 - (performance.now() - landed.since) / LANDING_MS;
      if (landed === null || left <= 0) return false;
      context.globalAlpha = left;
      paintLayers(context, [
        { kind: "polygons", fill: accent, paths: outlineOf(lens, landed.tile, cell * (1 + 0.5 * left ** 2)) },
      ]);
      context.globalAlpha = 1;
      return true;
    };
  });
  readonly #run: RunOnShow;

  constructor(run: RunOnShow) {
    this.#run = run;
  }
}
