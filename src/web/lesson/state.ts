/** What the lesson shows. The puzzle and the settings are here, and the place in the run is in its timeline. */
import { batch, computed, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { freshSeed, randomSource } from "../../engine/board/random.js";
import { centreTile, sideOf, subBoardOf } from "../../engine/divide/call.js";
import type { Recursion } from "../../engine/divide/call.js";
import { DivideTiling } from "../../engine/divide/divide-tiling.js";
import { TEXTBOOK } from "../../engine/divide/order.js";
import { stackOf } from "../../engine/divide/steps.js";
import type { PaletteName } from "../../engine/draw/palettes/index.js";
import { recursionTrace } from "../../engine/draw/recursion-trace.js";
import type { RecursionTrace } from "../../engine/draw/recursion-trace.js";
import type { DialectName } from "../../engine/formats/listing/dialects.js";
import { DIALECTS } from "../../engine/formats/listing/dialects.js";
import { listingOf } from "../../engine/formats/listing/listing.js";
import { lessonSentence } from "../../words/teach/lesson-sentences.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import type { Shell } from "../shell/shell.js";
import { Timeline } from "./timeline.js";
import type { ValueName } from "./value-marks.js";

export const PANELS = ["stack", "tree", "cost"] as const;

/** What presentation mode shows beside the board, as a link spells it. */
export const SHOWS = ["board", "code", "stack", "code,stack", "tree", "cost"] as const;

export const FIRST_PUZZLE: Recursion = { k: 3, hole: [2n, 5n], order: TEXTBOOK };

/** A variable of the open call at a level. */
export interface PointedValue {
  readonly level: number;
  readonly name: ValueName;
}

export class LessonState {
  readonly recursion = signal(FIRST_PUZZLE);
  readonly palette = signal<PaletteName>("three");
  readonly numbers = signal(true);
  readonly dialect = signal<DialectName>("c");
  readonly panel = signal<(typeof PANELS)[number]>("tree");
  readonly show = signal<(typeof SHOWS)[number]>("board");
  readonly pointedValue = signal<PointedValue | null>(null);

  readonly tiling = computed(() => new DivideTiling(this.recursion.value));
  readonly shell: Shell;
  /** Opens a link within the page. */
  readonly visit: (hash: string) => void;
  readonly #trace: ReadonlySignal<RecursionTrace>;
  readonly timeline: Timeline;
  /** The present step in the right recursion's own terms, for the sentence and the costs. */
  readonly moment = computed(() => {
    const step = this.timeline.chosenPosition.value;
    return this.timeline.pace.value === "step" && step ? this.#trace.value.momentOf(step) : null;
  });

  readonly sentence = computed(() => {
    const position = this.timeline.chosenPosition.value;
    const place = this.moment.value ?? (position === null ? null : Number(position));
    return lessonSentence(this.shell.language.value, this.recursion.value.k, place, this.timeline.stepsPassed.value);
  });

  readonly marks = computed(() => {
    const pointed = this.pointedValue.value;
    const call = pointed && this.moment.value && stackOf(this.moment.value.frame).at(pointed.level - 1)?.call;
    if (!pointed || !call) return null;
    const t = call.height === 0 ? 0n : centreTile(call).number;
    return { call: { area: subBoardOf(call), hole: call.hole, t }, name: pointed.name };
  });

  constructor(shell: Shell, visit: (hash: string) => void) {
    this.shell = shell;
    this.visit = visit;
    const listing = computed(() =>
      listingOf(DIALECTS[this.dialect.value], this.recursion.value.order, shell.wordsOf(LESSON_WORDS).code.comments),
    );
    this.#trace = computed(() => recursionTrace(this.recursion.value, listing.value));
    this.timeline = new Timeline(shell, this.#trace);
  }

  pointAt(value: PointedValue | null): void {
    batch(() => {
      this.pointedValue.value = value;
      this.timeline.glanceAt(this.marks.value?.call.area ?? null);
    });
  }

  /** Leaves the view where it is, under the hand that drags the hole. */
  readonly setHole = (hole: Cell): void => {
    this.recursion.value = { ...this.recursion.value, hole };
  };

  /** Another run on the same board, at the same step. */
  change(changed: Partial<Pick<Recursion, "hole" | "order">>): void {
    batch(() => {
      this.recursion.value = { ...this.recursion.value, ...changed };
      this.timeline.refollow();
    });
  }

  readonly setRandomHole = (): void => {
    const below = randomSource(freshSeed());
    const side = sideOf(this.recursion.value.k);
    this.change({ hole: [below(side), below(side)] });
  };

  /** Changes the size, and keeps the hole at the same place in the picture. */
  setK(k: number): void {
    const { k: old, hole } = this.recursion.value;
    const scaled = (at: bigint): bigint => ((2n * at + 1n) << BigInt(k)) >> BigInt(old + 1);
    batch(() => {
      this.recursion.value = { ...this.recursion.value, k, hole: [scaled(hole[0]), scaled(hole[1])] };
      this.timeline.pause();
      this.timeline.chosenPosition.value = null;
      this.timeline.viewport.open(undefined);
    });
  }
}
