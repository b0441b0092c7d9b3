import { computed, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { Cell } from "../../board/cell.js";
import { givenInRange } from "../../board/given.js";
import { refuse } from "../../board/problem.js";
import { wholeOf } from "../../board/window.js";
import type { Size } from "../../board/window.js";
import { parseWhole } from "../../formats/spelling.js";
import { Lens, centredOn, fitting } from "./camera.js";
import type { Camera, Extent } from "./camera.js";

/** A cell of 32 pixels: its neighbours and their numbers can be seen. */
const CLOSE_ZOOM = 5;

/** The state of one board widget: where it looks, and which cell is pointed at. */
export class Viewport {
  /** `null` fits the whole board, whatever the size of the screen. */
  readonly camera = signal<Camera | null>(null);
  readonly extent = signal<Extent>({ width: 600, height: 600 });
  /** The cell under the pointer or the keyboard's cursor. */
  readonly pointed = signal<Cell | null>(null);
  readonly lens: ReadonlySignal<Lens>;

  constructor(board: ReadonlySignal<Size>) {
    this.lens = computed(() => {
      const { rows, cols } = board.value;
      return new Lens(this.camera.value ?? fitting(wholeOf(board.value), this.extent.value), this.extent.value, {
        rows,
        cols,
      });
    });
  }

  fit(): void {
    this.camera.value = null;
  }

  pan(dx: number, dy: number): void {
    this.camera.value = this.lens.value.panned(dx, dy);
  }

  zoom(doublings: number, about?: Parameters<Lens["zoomed"]>[1]): void {
    const { width, height } = this.extent.value;
    this.camera.value = this.lens.value.zoomed(doublings, about ?? { x: width / 2, y: height / 2 });
  }

  goTo(cell: Cell): void {
    this.camera.value = centredOn(
      { row: cell[0], col: cell[1], rows: 1n, cols: 1n },
      Math.max(CLOSE_ZOOM, this.lens.value.camera.zoom),
    );
    this.pointed.value = cell;
  }

  /** The camera as a field of a link, with the zoom in thousandths. */
  field(): string | undefined {
    const camera = this.camera.value;
    return camera === null ? undefined : `${camera.x},${camera.y},${Math.round(camera.zoom * 1000)}`;
  }

  /** Takes the camera from a link. The board must be set first. */
  open(field: string | undefined): void {
    this.pointed.value = null;
    this.fit();
    if (field === undefined) return;
    const parts = field.split(",").map((part) => parseWhole("camera", part));
    if (parts.length !== 3) refuse({ code: "bad-window", given: field });
    const zoom = givenInRange("camera", parts[2], -1_100_000, 8000) / 1000;
    const { extent, board } = this.lens.value;
    // Panning and zooming by nothing bring a camera that is out of bounds back to the board.
    this.camera.value = new Lens({ x: parts[0], y: parts[1], zoom }, extent, board).panned(0, 0);
    this.zoom(0);
  }
}
