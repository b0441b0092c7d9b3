/** The board as it is painted, with its history. */
import type { Signal } from "@preact/signals";
import { batch, computed, signal } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { exactSize, indexAt, placeOf } from "../../engine/board/grid.js";
import type { Region } from "../../engine/board/region.js";
import { redrawn, sketchOf } from "../../engine/draw/sketch.js";
import { mapCode } from "../../engine/formats/map-code.js";
import { flipped } from "../../engine/solve/flip.js";
import type { Shell } from "../shell/shell.js";
import type { Drag } from "../widget/gestures.js";
import { Viewport } from "../widget/viewport.js";
import { Lane } from "../worker/lane.js";
import { LiveAnswer } from "./answer.js";
import { ChosenTiling } from "./chosen-tiling.js";
import { EXAMPLES } from "./examples.js";
import { LargeBoard } from "./large-board.js";
import { Shading } from "./shading.js";

/** The oldest boards are forgotten once the history holds this many cells. */
const REMEMBERED_CELLS = 2 ** 26;
/** Mail and chat programs cut longer links. */
const LONGEST_CODE = 8000;

export const TOOLS = ["paint", "erase", "pan"] as const;

export class SolveState {
  readonly tool = signal<(typeof TOOLS)[number]>("paint");

  /** Never changed in place, so an answer can tell by identity which board it is about. */
  readonly region = signal(EXAMPLES.heart);
  readonly sketch = signal(sketchOf(this.region.value));
  readonly stroking = signal(false);
  readonly past = signal<readonly Region[]>([]);
  readonly future = signal<readonly Region[]>([]);

  readonly size = computed(() => exactSize(this.region.value));
  readonly viewport = new Viewport(this.size);
  readonly answer = new LiveAnswer(this);
  readonly chosen: ChosenTiling;
  readonly shading = new Shading(this.region, this.stroking);
  readonly mapReader = new Lane<typeof import("./tasks.js")>();
  readonly mapWriter = new Lane<typeof import("./tasks.js")>();
  /** The board as a link spells it, unless it is too large for one. */
  readonly code = computed(() => mapCode(this.region.value, LONGEST_CODE));
  readonly largeBoard = new LargeBoard(this);

  #hasOpened = false;

  readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
    this.chosen = new ChosenTiling(this.region, shell);
  }

  indexOf(cell: Cell): number {
    return indexAt(placeOf(cell), this.region.value.cols);
  }

  #show(next: Region): void {
    batch(() => {
      if (next.rows !== this.region.value.rows || next.cols !== this.region.value.cols) {
        this.viewport.open(undefined);
        // On a phone the board is above the controls that chose it.
        this.shell.scrollToTop();
      }
      this.region.value = next;
      this.sketch.value = redrawn(this.sketch.value, next);
    });
  }

  #remember(): void {
    const boards = [...this.past.value, this.region.value];
    let cells = 0;
    this.past.value = boards.slice(
      boards.findLastIndex(({ present }) => (cells += present.length) > REMEMBERED_CELLS) + 1,
    );
    this.future.value = [];
  }

  /** Shows a board that is no edit of this one, so that neither its answer nor a file on its way still counts. */
  #replace(next: Region): void {
    this.mapReader.cancel();
    if (next === this.region.value) return;
    batch(() => {
      this.answer.forget();
      this.#show(next);
    });
  }

  setRegion(next: Region): void {
    this.#remember();
    this.#replace(next);
  }

  /** A link's board is one more change to undo, unless it is the view's first board. */
  openRegion(next: Region): void {
    if (this.#hasOpened) this.#remember();
    this.#hasOpened = true;
    this.#replace(next);
  }

  flip(cell: Cell): void {
    this.#remember();
    this.#show(flipped(this.region.value, cell));
  }

  fill(value: 0 | 1): void {
    this.setRegion({ ...this.region.value, present: new Uint8Array(this.region.value.present.length).fill(value) });
  }

  #travel(from: Signal<readonly Region[]>, to: Signal<readonly Region[]>): void {
    const next = from.value.at(-1);
    if (next === undefined) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.region.value];
    this.#replace(next);
  }

  readonly undo = (): void => this.#travel(this.past, this.future);
  readonly redo = (): void => this.#travel(this.future, this.past);

  /** One stroke is one step of the history. The cells of one movement are set together, as each edit copies the board. */
  stroke(start: Cell, value: 0 | 1): Drag {
    const region = this.region.value;
    const past = this.past.value;
    const future = this.future.value;
    let waiting: number[] = [];
    let hasMoved = false;
    const apply = (): void => {
      const cells = waiting.filter((at) => this.region.value.present[at] !== value);
      waiting = [];
      if (cells.length === 0) return;
      if (!this.stroking.value) this.#remember();
      this.stroking.value = true;
      const present = this.region.value.present.slice();
      for (const at of cells) present[at] = value;
      this.#show({ ...this.region.value, present });
    };
    return {
      move: (cell) => {
        if (waiting.length === 0) queueMicrotask(apply);
        if (!hasMoved) waiting.push(this.indexOf(start));
        hasMoved = true;
        waiting.push(this.indexOf(cell));
      },
      end: () => {
        apply();
        this.stroking.value = false;
      },
      cancel: () => {
        waiting = [];
        if (!this.stroking.value) return;
        this.stroking.value = false;
        [this.past.value, this.future.value] = [past, future];
        this.#replace(region);
      },
    };
  }
}
