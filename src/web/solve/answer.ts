/** Keeps the answer in step with the board. After an edit the last one stays on show for a moment, and no longer. */
import type { Signal } from "@preact/signals";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Region } from "../../engine/board/region.js";
import type { Sketch } from "../../engine/draw/sketch.js";
import { redrawn, sketchOf } from "../../engine/draw/sketch.js";
import type { ColouredTiles, RegionFacts } from "../../engine/solve/region-facts.js";
import { Lane } from "../worker/lane.js";
import type { ChosenTiling } from "./chosen-tiling.js";

/** A search shorter than this is not announced, and is left to finish: stopping it costs a new worker. */
const MOMENT_MS = 300;
const COUNT_AFTER_MS = 120;

interface PaintedBoard {
  readonly region: Signal<Region>;
  readonly sketch: Signal<Sketch>;
  readonly stroking: Signal<boolean>;
  readonly chosen: ChosenTiling;
}

export class LiveAnswer {
  readonly #searcher = new Lane<typeof import("./tasks.js")>();
  readonly #counter = new Lane<typeof import("./tasks.js")>();

  readonly #latest = signal<{ readonly region: Region; readonly facts: RegionFacts } | null>(null);
  readonly #cancelled = signal<Region | null>(null);
  readonly #opened = signal<{ readonly region: Region; readonly tiles: ColouredTiles } | null>(null);
  readonly #isSlow = signal(false);
  readonly #counted = signal<{ readonly region: Region; readonly count: bigint | null } | null>(null);

  readonly isCurrent = computed(() => this.#latest.value?.region === this.#board.region.value);

  readonly status = computed(() => {
    if (this.isCurrent.value) return "answered";
    if (this.#cancelled.value === this.#board.region.value) return "cancelled";
    return this.#isSlow.value ? "searching" : "waiting";
  });

  /** The facts to show: of this board or, for a moment, of the same one before an edit. */
  readonly shown = computed(() => this.#latest.value?.facts ?? null);

  /** This board's tiling: the one that was chosen by its number, or came in its file, or else the one that the search found. */
  readonly tiles = computed(() => {
    const facts = this.shown.value;
    if (!this.isCurrent.value || facts === null || "reason" in facts) return null;
    const opened = this.#opened.value;
    return (
      this.#board.chosen.shown.value?.tiles ??
      (opened?.region === this.#board.region.value ? opened.tiles : facts.tiles)
    );
  });

  /** This board's number of tilings, once it is known; `null` if counting was given up. */
  readonly count = computed(() => {
    const last = this.#counted.value;
    return (
      this.#board.chosen.shown.value?.count ?? (last?.region === this.#board.region.value ? last.count : undefined)
    );
  });

  #asked: Region | undefined;
  readonly #board: PaintedBoard;

  constructor(board: PaintedBoard) {
    this.#board = board;
  }

  async search(): Promise<void> {
    const board = (this.#asked = this.#board.region.value);
    this.#cancelled.value = null;
    const facts = await this.#searcher.run("regionFacts", board);
    if (facts === undefined) return;
    const now = this.#board.region.value;
    if (board === now || !this.#isSlow.value) {
      this.#latest.value = { region: board, facts };
      if (board === now) return;
      if ("tiles" in facts) this.#board.sketch.value = redrawn(sketchOf(board, facts.tiles), now);
    }
    await this.search();
  }

  /** Shows these tiles for the present board, in place of those that the search finds. */
  know(tiles: ColouredTiles): void {
    this.#opened.value = { region: this.#board.region.value, tiles };
  }

  /** For another board: nothing that is known or sought of the last one holds. */
  forget(): void {
    this.#searcher.cancel();
    this.#latest.value = null;
    this.#isSlow.value = false;
  }

  cancelSearch(): void {
    batch(() => {
      this.forget();
      this.#cancelled.value = this.#board.region.value;
    });
  }

  #searchOnChange(): (() => void) | undefined {
    const board = this.#board.region.value;
    if (this.isCurrent.value || this.#cancelled.value === board) return undefined;
    if (!this.#searcher.busy.peek()) untracked(() => void this.search());
    const timer = setTimeout(() => {
      batch(() => {
        this.#isSlow.value = true;
        this.#latest.value = null;
        this.#board.sketch.value = sketchOf(board);
      });
      if (this.#asked !== board) void this.search();
    }, MOMENT_MS);
    return () => clearTimeout(timer);
  }

  #drawAnswer(): void {
    if (!this.isCurrent.value) return;
    this.#isSlow.value = false;
    if (this.tiles.value !== null) this.#board.sketch.value = sketchOf(this.#board.region.value, this.tiles.value);
    // In a stroke the area is mostly no multiple of 3. The old tiles stay until it ends, so that they do not flicker.
    else if (!this.#board.stroking.value) this.#board.sketch.value = sketchOf(this.#board.region.value);
  }

  #countOnceTiled(): (() => void) | undefined {
    const board = this.#board.region.value;
    const facts = this.shown.value;
    if (!this.isCurrent.value || facts === null || "reason" in facts || this.#counted.peek()?.region === board)
      return undefined;
    const timer = setTimeout(async () => {
      const count = await this.#counter.run("quickCount", board);
      if (count !== undefined) this.#counted.value = { region: board, count };
    }, COUNT_AFTER_MS);
    return () => {
      clearTimeout(timer);
      this.#counter.cancel();
    };
  }

  /** Starts following the board, and returns the way to stop. */
  followBoard(): () => void {
    const jobs = [() => this.#searchOnChange(), () => this.#drawAnswer(), () => this.#countOnceTiled()];
    const stops = jobs.map((job) => effect(job));
    return () => {
      for (const stop of stops) stop();
      if (!this.isCurrent.value) this.forget();
    };
  }
}
