/** A place in a `Trace`, and the ways to move it. The panels read this, and so show any run that has a trace. */
import { batch, computed, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import { least, most } from "../../engine/board/window.js";
import type { Window } from "../../engine/board/window.js";
import type { Stops, Trace, TracedBoard } from "../../engine/draw/trace.js";
import type { Shell } from "../shell/shell.js";
import { fitting } from "../widget/camera.js";
import type { Camera } from "../widget/camera.js";
import { Viewport } from "../widget/viewport.js";

export const PACES = ["step", "level"] as const;
/** Multiples of the normal speed. */
export const SPEEDS = ["0.5", "1", "2", "4", "16", "64", "1024"] as const;

/** At normal speed, long enough to read the sentence. */
const MS_A_STEP = 1400;
/** A 1×1 call says the same every time, so it passes sooner. */
const BASE_CASE_SHARE = 0.2;
const SMALLEST_FOLLOWED_CELL = 12;
/** The view that follows a call shows a sub-board at least this wide, and at least four times as wide as the call's. */
const FOLLOWED_SIDE = 16n;

export interface TimelineProps {
  readonly timeline: Timeline;
}

export class Timeline {
  readonly pace = signal<(typeof PACES)[number]>("step");
  /** The step or the level, by the pace; `null` is the finished board before the lesson begins. */
  readonly chosenPosition = signal<bigint | null>(null);
  readonly speed = signal<(typeof SPEEDS)[number]>("1");
  readonly showsBaseCases = signal(false);
  /** Whether the view keeps up with the run. Moving it by hand stops that until the next step or Play. */
  readonly #following = signal(true);
  readonly viewport = new Viewport(
    computed(() => this.trace.value.size),
    () => (this.#following.value = false),
  );
  readonly lastPosition = computed(() =>
    this.pace.value === "step" ? this.trace.value.length : BigInt(this.trace.value.levels?.count ?? 0),
  );
  readonly position = computed(() => this.chosenPosition.value ?? this.lastPosition.value);
  /** The positions at which stepping, running and scrubbing halt. A jump can reach any other. */
  readonly stops = computed((): Stops => {
    const fewer = this.pace.value === "step" && !this.showsBaseCases.value && this.trace.value.withoutBaseCases;
    return (
      fewer || { count: this.lastPosition.value, at: (step) => step, stepOf: (stop) => stop, skippedBefore: () => 0n }
    );
  });
  /** The present step; `null` on the empty board, on the finished one, and when going by level. */
  readonly now = computed(() =>
    this.pace.value === "step" && this.chosenPosition.value ? this.trace.value.at(this.chosenPosition.value) : null,
  );
  /** How many steps lie between the present one and the stop before it. */
  readonly stepsPassed = computed(() =>
    this.now.value === null ? 0n : this.stops.value.skippedBefore(this.position.value),
  );
  /** How many levels are laid; `null` unless going by level, short of the finished board. */
  readonly levelsLaid = computed(() =>
    this.pace.value === "level" && this.chosenPosition.value !== null ? Number(this.chosenPosition.value) : null,
  );
  /** Whether the whole board is on show, though following the run would look closer. */
  readonly isHeldWhole = computed(
    () => this.viewport.camera.value === null && this.chosenPosition.value !== null && this.#followingCamera() !== null,
  );
  readonly playing = signal(false);
  #frameRequest = 0;
  /** Where the other pace was left, until the next move: changing pace twice changes nothing. */
  #otherPosition: bigint | null = null;
  /** The camera before a glance, and the one during it. */
  #glance: readonly [before: Camera | null, during: Camera | null] | null = null;

  readonly shell: Shell;
  readonly trace: ReadonlySignal<Trace>;

  constructor(shell: Shell, trace: ReadonlySignal<Trace>) {
    this.shell = shell;
    this.trace = trace;
    // A link opens before the screen is measured, and what can be seen depends on the screen.
    this.viewport.isMeasured.subscribe((isMeasured) => {
      if (!isMeasured || !this.#following.value) return;
      this.viewport.camera.value = null;
      this.refollow();
    });
  }

  boardAt(scale: number): TracedBoard {
    const trace = this.trace.value;
    const level = this.levelsLaid.value;
    if (level !== null && trace.levels) return trace.levels.boardAt(level, scale);
    return trace.boardAt(this.chosenPosition.value, scale);
  }

  /** In pixels; 0 unless all of the area is in view. */
  #widthInView(area: Window): number {
    const lens = this.viewport.lens.value;
    const [left, top] = lens.pixelOf([area.row, area.col]);
    const [right, bottom] = lens.pixelOf([area.row + area.rows, area.col + area.cols]);
    return left >= 0 && top >= 0 && right <= lens.extent.width && bottom <= lens.extent.height ? right - left : 0;
  }

  /** Shows an area that cannot be seen. With `null` the view goes back, unless it has moved since. */
  glanceAt(area: Window | null): void {
    const { camera, extent } = this.viewport;
    if (this.#glance !== null && this.#glance[1] === camera.value) camera.value = this.#glance[0];
    if (this.#glance !== null && this.now.value !== null) this.#follow();
    this.#glance = null;
    if (area === null || this.#widthInView(area) >= SMALLEST_FOLLOWED_CELL) return;
    this.#glance = [camera.value, area.rows === this.trace.value.size.rows ? null : fitting(area, extent.value)];
    camera.value = this.#glance[1];
  }

  /** Brings into view what the sentence is about: the current call, a level's tiles, or else the whole board. */
  #followingCamera(): Camera | null {
    const lens = this.viewport.lens.value;
    if (this.now.value === null) {
      const area = this.trace.value.levels?.areaAt(this.levelsLaid.value ?? 0);
      return area ? fitting(area, lens.extent) : null;
    }
    const { stack } = this.now.value;
    const area = stack.at(-1)?.area;
    if (!area) return this.viewport.camera.value;
    if (this.#widthInView(area) >= SMALLEST_FOLLOWED_CELL) return this.viewport.camera.value;
    const side = most(FOLLOWED_SIDE, 4n * area.rows);
    const around = stack.slice(1).findLast((call) => call.area !== null && call.area.rows >= side)?.area;
    return around ? fitting(around, lens.extent) : null;
  }

  #follow(): void {
    if (this.#following.value) this.viewport.camera.value = this.#followingCamera();
  }

  readonly pause = (): void => {
    cancelAnimationFrame(this.#frameRequest);
    this.playing.value = false;
  };

  #moveTo(target: bigint): void {
    this.#otherPosition = null;
    this.chosenPosition.value = most(0n, least(target, this.lastPosition.value));
  }

  /** Jumps, and brings the call into view. */
  goTo(target: bigint): void {
    batch(() => {
      this.pause();
      this.#moveTo(target);
      this.#following.value = true;
      this.#follow();
    });
  }

  /** Takes the view from a link, in place of following the run. */
  openCamera(field: string): void {
    this.viewport.open(field);
    this.#following.value = false;
  }

  goToStep(step: bigint): void {
    batch(() => {
      this.pace.value = "step";
      this.goTo(step);
    });
  }

  /** After the run itself has changed, the same step may be somewhere else on the board. */
  refollow(): void {
    this.#otherPosition = null;
    this.#following.value = true;
    if (this.chosenPosition.value !== null) this.#follow();
  }

  /** The position some stops after another. */
  #after(position: bigint, count = 1n): bigint {
    const stops = this.stops.value;
    return stops.stepOf(least(stops.count, stops.at(position) + count));
  }

  /** From the finished board that a run opens on, forward is the first step. */
  readonly stepForward = (): void => this.goTo(this.#after(this.chosenPosition.value ?? 0n));

  readonly stepBack = (): void => this.goTo(this.#after(most(0n, this.position.value - 1n), 0n));

  /** From a call's first step to its last; from any other step, one on. */
  readonly stepOver = (): void => {
    const call = this.now.value?.event === "enter" ? this.now.value.stack.at(-1) : undefined;
    if (call === undefined) this.stepForward();
    else this.goTo(this.#after(call.ended - 1n));
  };

  /** To the end of the current call or, from there, to the end of its caller. */
  readonly stepOut = (): void => {
    const now = this.now.value;
    if (now === null) return;
    const end = now.stack.at(now.event === "return" ? -2 : -1)?.ended ?? this.lastPosition.value;
    this.goTo(this.#after(end - 1n));
  };

  #play(): void {
    this.goTo(this.position.value === this.lastPosition.value ? 0n : this.position.value);
    this.playing.value = true;
    let then = performance.now();
    let owed = 0.4;
    const tick = (time: number): void => {
      const share = this.now.value?.stack.at(-1)?.area?.rows === 1n ? BASE_CASE_SHARE : 1;
      // A tab that was hidden carries on from where it was.
      owed += (Math.min(100, Math.max(0, time - then)) * Number(this.speed.value)) / (MS_A_STEP * share);
      then = time;
      if (owed >= 1) {
        batch(() => {
          this.#moveTo(this.#after(this.position.value, BigInt(Math.floor(owed))));
          this.#follow();
        });
        owed %= 1;
      }
      if (this.position.value === this.lastPosition.value) this.pause();
      else this.#frameRequest = requestAnimationFrame(tick);
    };
    this.#frameRequest = requestAnimationFrame(tick);
  }

  readonly togglePlay = (): void => {
    if (this.playing.value) this.pause();
    else this.#play();
  };

  changeSpeed(by: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + by] ?? this.speed.value;
  }

  /** The present place in the other pace: the running call's level, or the step that lays a level's first tile. */
  #counterpart(levels: NonNullable<Trace["levels"]>): bigint {
    const at = this.position.value;
    if (at === 0n) return 0n;
    if (this.pace.value === "level") return levels.firstStepOf(Number(at));
    return BigInt(at === this.lastPosition.value ? levels.count : (this.now.value?.stack.length ?? 0));
  }

  readonly setPace = (next: (typeof PACES)[number]): void => {
    const { levels } = this.trace.value;
    if (next === this.pace.value || !levels) return;
    const left = this.chosenPosition.value;
    const target = left === null ? null : (this.#otherPosition ?? this.#counterpart(levels));
    batch(() => {
      this.pace.value = next;
      if (target !== null) this.goTo(target);
      this.#otherPosition = left;
    });
  };
}
