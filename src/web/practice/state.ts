/** Where a student is among the questions of a seed, what has been answered, and the answer in hand. */
import { batch, computed, effect, signal } from "@preact/signals";
import { covers, exactSize, isSame, placeOf, placesOf } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { layingOf } from "../../engine/board/laying.js";
import { freshSeed } from "../../engine/board/random.js";
import { ARGUMENTS, isRight, laidBefore, tileAnswer, typedAnswer } from "../../teach/practice/answers.js";
import type { AnswerNumbers, Unmarked } from "../../teach/practice/answers.js";
import { USUAL_KINDS, questionOf, turnOf } from "../../teach/practice/questions.js";
import type { Kind, Question, Turn } from "../../teach/practice/questions.js";
import { keepInTab, keptInTab } from "../shell/places.js";
import type { Shell } from "../shell/shell.js";
import type { Drag } from "../widget/gestures.js";
import { Viewport } from "../widget/viewport.js";
import { Lane } from "../worker/lane.js";
import { unpack } from "../worker/packed.js";
import type * as Reasons from "./reasons-part.js";
import type * as Tasks from "./tasks.js";

export const LAST_QUESTION = 999_999_999;

const ATTEMPTS_KEY = "practice.attempts";

interface AnswerSoFar extends Turn {
  readonly seed: number;
  readonly given: AnswerNumbers;
  /** What was typed in the blanks, and what running it showed. */
  readonly texts?: readonly string[];
  readonly reasons?: Tasks.FillingsRun["reasons"];
}

const importReasons: (address: string) => Promise<typeof Reasons> = (address) => import(/* @vite-ignore */ address);

export class PracticeState {
  readonly shell: Shell;
  readonly seed = signal(freshSeed());
  readonly kinds = signal<readonly Kind[]>(USUAL_KINDS);
  readonly number = signal(1);
  /** A question is answered once. The tab keeps these, whichever link is opened. */
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the constructor's effect writes it
  readonly attempts = signal(JSON.parse(keptInTab(ATTEMPTS_KEY) ?? "[]") as readonly AnswerSoFar[]);

  /** The answer in hand: the cells tapped, or the text of each field. */
  readonly #taps = signal<readonly Place[]>([]);
  readonly texts = signal<readonly string[]>([]);
  readonly unmarked = signal<Unmarked | undefined>(undefined);
  /** Why the fillings in hand could not be run. */
  readonly unrun = signal<Tasks.FillingsRun["reasons"] | undefined>(undefined);
  readonly lane = new Lane<typeof Tasks>("debug-worker");
  /** Explains answers, once it is unpacked. */
  readonly explainer = signal<typeof Reasons | undefined>(undefined);
  /** Taps on the board give a call's top left cell and its hole by turns. */
  #tapsHole = false;

  readonly question = computed(() => questionOf(this.seed.value, turnOf(this.kinds.value, this.number.value)));
  /** The tiles on the board of a question about the next one. */
  readonly fixed = computed(() => (this.question.value.kind === "tile" ? laidBefore(this.question.value) : []));
  readonly laying = computed(() =>
    layingOf(this.#taps.value, { hole: this.question.value.hole, fixed: this.fixed.value }),
  );
  readonly attempt = computed(() => this.#attemptAt(this.number.value));
  readonly given = computed(() => this.attempt.value?.given);
  readonly tally = computed(() => {
    const made = this.attempts.value.filter(({ seed }) => seed === this.seed.value);
    const right = made.filter((attempt) => isRight(questionOf(attempt.seed, attempt), attempt.given));
    return { right: right.length, answered: made.length };
  });
  readonly viewport = new Viewport(
    computed(() => exactSize({ rows: 2 ** this.question.value.k, cols: 2 ** this.question.value.k })),
  );

  constructor(shell: Shell) {
    this.shell = shell;
    effect(() => void keepInTab(ATTEMPTS_KEY, JSON.stringify(this.attempts.value)));
  }

  async unpackExplainer(): Promise<void> {
    this.explainer.value ??= await importReasons(await unpack("reasons"));
  }

  #attemptAt(number: number): AnswerSoFar | undefined {
    const { kind, round } = turnOf(this.kinds.value, number);
    return this.attempts.value.find(
      (each) => each.seed === this.seed.value && each.kind === kind && each.round === round,
    );
  }

  goTo(number: number): void {
    batch(() => {
      this.number.value = Math.max(1, Math.min(number, LAST_QUESTION));
      this.#taps.value = [];
      this.texts.value = [];
      this.unmarked.value = undefined;
      this.unrun.value = undefined;
      this.lane.cancel();
      this.#tapsHole = false;
      this.viewport.open(undefined);
    });
  }

  /** Goes to the first of these questions that has no answer yet. */
  choose(seed: number, kinds: readonly Kind[]): void {
    batch(() => {
      this.seed.value = seed;
      this.kinds.value = kinds;
      let number = 1;
      while (this.#attemptAt(number) !== undefined) number++;
      this.goTo(number);
    });
  }

  /** Types in the fields from `first` on. */
  type(first: number, ...texts: string[]): void {
    this.lane.cancel();
    this.unrun.value = undefined;
    this.unmarked.value = undefined;
    this.texts.value = ARGUMENTS.map(
      (_, at) => (at < first ? undefined : texts.at(at - first)) ?? this.texts.value.at(at) ?? "",
    );
  }

  tap(place: Place): void {
    const { kind } = this.question.value;
    if (this.given.value !== undefined) return;
    if (kind === "call") {
      this.type(this.#tapsHole ? 2 : 0, ...place.map(String));
      this.#tapsHole = !this.#tapsHole;
    } else if (kind === "tile") {
      // The answer is one tile, so a tap away from it begins another in its place.
      const isAway = this.laying.value.laid.some((tile) => !covers(tile, place));
      this.unmarked.value = undefined;
      this.#taps.value = [...(isAway ? [] : this.#taps.value), place];
    }
  }

  /** A drag from a free cell picks the first three cells that it crosses, in place of the answer in hand. */
  drawFrom(start: Place): Drag | undefined {
    const { kind, hole } = this.question.value;
    const isFree = !isSame(start, hole) && !this.fixed.value.some((tile) => covers(tile, start));
    if (kind !== "tile" || this.given.value !== undefined || !isFree) return undefined;
    const before = this.#taps.value;
    const trail = [start];
    return {
      move: (cell) => {
        const isOver = trail.length === 3 || (trail.length > 1 && this.laying.value.slip !== undefined);
        if (isOver || trail.some((place) => isSame(place, placeOf(cell)))) return;
        trail.push(placeOf(cell));
        this.unmarked.value = undefined;
        this.#taps.value = [...trail];
      },
      cancel: () => (this.#taps.value = before),
    };
  }

  #inHand(): AnswerNumbers | Unmarked {
    const { kind, k } = this.question.value;
    const tile = this.laying.value.laid.at(0);
    if (kind !== "tile") return typedAnswer(kind, this.texts.value);
    return tile === undefined ? { why: "empty" } : tileAnswer(placesOf(tile), k);
  }

  #note(answer: Omit<AnswerSoFar, keyof Turn | "seed">): void {
    const attempt = { seed: this.seed.value, ...turnOf(this.kinds.value, this.number.value), ...answer };
    this.attempts.value = [...this.attempts.value, attempt];
  }

  /** Typing, or leaving the question, cancels the run. */
  async #runFillings({ blanks }: Question<"blank">): Promise<void> {
    const texts = this.texts.value;
    const run = await this.lane.run("runFillings", { blanks, texts });
    if (run?.given === undefined) this.unrun.value = run?.reasons;
    else this.#note({ given: run.given, texts, reasons: run.reasons });
  }

  /** Marks the answer in hand, or goes on if that has been done. */
  submit(): void {
    if (this.given.value !== undefined) return this.goTo(this.number.value + 1);
    const question = this.question.value;
    if (question.kind === "blank") return void (this.lane.busy.value || this.#runFillings(question));
    const given = this.#inHand();
    this.unmarked.value = "why" in given ? given : undefined;
    if (!("why" in given)) this.#note({ given });
  }
}
