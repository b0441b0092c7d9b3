/** Where a board widget looks, and how that is written in a link. */
import { batch, computed, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { refuse } from "../../engine/board/problem.js";
import { bitLength, most, wholeOf } from "../../engine/board/window.js";
import type { Size } from "../../engine/board/window.js";
import { Lens, centredOn, fitting, parsePosition, positionText } from "./camera.js";
import type { Camera, Extent } from "./camera.js";

/** A cell of 32 pixels: its neighbours and their numbers can be seen. */
const CLOSE_ZOOM = 5;

/** Zooming out to within this many doublings of the whole board fits it. */
const SNAP = 0.2;

const CAMERA_FIELD = /^(\d{1,310}(?:\.\d{1,3})?),(\d{1,310}(?:\.\d{1,3})?),(\d{1,4}(?:\.\d+)?)$/u;

function spanOf({ width, height }: Extent): number {
  return Math.log2(Math.max(1, Math.min(width, height)));
}

/** The state of one board widget: where it looks, and which cell is pointed at. */
export class Viewport {
  /** `null` fits the whole board, whatever the size of the screen. */
  readonly camera = signal<Camera | null>(null);
  readonly extent = signal<Extent>({ width: 600, height: 600 });
  /** Until the board is first on the screen, its extent is a guess. */
  readonly isMeasured = signal(false);
  /** The cell under the pointer or the keyboard's cursor. */
  readonly pointed = signal<Cell | null>(null);
  readonly lens: ReadonlySignal<Lens>;

  readonly #onMove: () => void;

  /** `onMove` hears of each move of the view that is made through these methods. */
  constructor(board: ReadonlySignal<Size>, onMove: () => void = (): void => {}) {
    this.#onMove = onMove;
    this.lens = computed(() => {
      const { rows, cols } = board.value;
      const camera = this.camera.value ?? fitting(wholeOf(board.value), this.extent.value);
      return new Lens(camera, this.extent.value, { rows, cols });
    });
  }

  /** Keeps as many cells across the shorter side as before. */
  resize(extent: Extent): void {
    const camera = this.camera.value;
    const zoom = (camera?.zoom ?? 0) + spanOf(extent) - spanOf(this.extent.value);
    batch(() => {
      this.extent.value = extent;
      this.camera.value = this.#unlessFitted(camera && { ...camera, zoom });
      this.isMeasured.value = true;
    });
  }

  fit(): void {
    this.camera.value = null;
    this.#onMove();
  }

  pan(dx: number, dy: number): void {
    if (this.camera.value !== null) this.moveTo(this.lens.value.panned(dx, dy));
  }

  zoom(doublings: number, about?: Parameters<Lens["zoomed"]>[1]): void {
    const { width, height } = this.extent.value;
    this.moveTo(this.lens.value.zoomed(doublings, about ?? { x: width / 2, y: height / 2 }), doublings < 0 ? SNAP : 0);
  }

  goTo(cell: Cell): void {
    this.moveTo(
      centredOn({ row: cell[0], col: cell[1], rows: 1n, cols: 1n }, Math.max(CLOSE_ZOOM, this.lens.value.camera.zoom)),
    );
    this.pointed.value = cell;
  }

  /** The camera as a field of a link: the row and column at the centre, and log₂ of the cells across the shorter side. */
  field(): string | undefined {
    const camera = this.camera.value;
    if (camera === null) return undefined;
    const span = Math.max(0, spanOf(this.extent.value) - camera.zoom);
    return [positionText(camera.y), positionText(camera.x), span.toFixed(3)].join(",");
  }

  /** A camera field that fits the board on any screen, as it has twice the board across. */
  wholeField(): string {
    const { board, camera } = this.lens.value;
    const { x, y } = centredOn(wholeOf(board), camera.zoom);
    return [positionText(y), positionText(x), bitLength(most(board.rows, board.cols) - 1n) + 1].join(",");
  }

  /** Takes the camera from a link. The board must be set first. */
  open(field: string | undefined): void {
    this.pointed.value = null;
    this.camera.value = null;
    if (field === undefined) return;
    const [, row, col, span] = CAMERA_FIELD.exec(field) ?? refuse({ code: "bad-window", given: field });
    const { extent, board } = this.lens.value;
    const camera = { x: parsePosition(col), y: parsePosition(row), zoom: spanOf(extent) - Number(span) };
    // Panning by nothing brings a centre that is out of bounds back to the board.
    this.camera.value = this.#unlessFitted(new Lens(camera, extent, board).panned(0, 0));
  }

  /** A board that fits stands still in the middle. */
  #unlessFitted(camera: Camera | null, slack = 0): Camera | null {
    const { board, extent } = this.lens.value;
    return camera !== null && camera.zoom > fitting(wholeOf(board), extent).zoom + slack ? camera : null;
  }

  moveTo(camera: Camera | null, slack = 0): void {
    const next = this.#unlessFitted(camera, slack);
    if (next === this.camera.value) return;
    this.camera.value = next;
    this.#onMove();
  }
}
