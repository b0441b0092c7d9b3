/** A student's source, the verdict on it, and the run on show. Each result names the draft that it is about. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import { RecordedBoard } from "../../assess/debug/blame/recorded-board.js";
import { recordedTrace } from "../../assess/debug/blame/recorded-trace.js";
import type { DebugFinding, DebugReport } from "../../assess/debug/report.js";
import type { Cell } from "../../engine/board/cell.js";
import { placeOf } from "../../engine/board/grid.js";
import type { Puzzle } from "../../engine/board/grid.js";
import type { PaletteName } from "../../engine/draw/palettes/index.js";
import { recursionTrace } from "../../engine/draw/recursion-trace.js";
import { listingOf } from "../../lang/listing.js";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import { FIRST_PUZZLE } from "../lesson/state.js";
import { Timeline } from "../lesson/timeline.js";
import type { Shell } from "../shell/shell.js";
import { Lane } from "../worker/lane.js";
import { codeOf, filesOf, hasCode, withText } from "./draft.js";
import type { Draft } from "./draft.js";
import { OneCallState, isComplete } from "./one-call-state.js";
import { fileNamed } from "./places.js";
import type { Blame, FileMark } from "./places.js";
import { inFiles } from "./shown-run.js";
import type { Shown } from "./shown-run.js";
import type { DraftStore } from "./storage.js";
import type * as Tasks from "./tasks.js";
import type * as Wording from "./wording.js";

/** Keystrokes closer than this are judged together. */
const TYPING_MS = 300;
const USUAL_PUZZLE: Puzzle = { k: FIRST_PUZZLE.k, hole: placeOf(FIRST_PUZZLE.hole) };
export const PANELS = ["stack", "tree"] as const;

export interface DebugProps {
  readonly debug: DebugState;
}

/** The TOML that a source is held to. While it is `null`, that is not known yet. */
export type HeldTo = ReadonlySignal<string | null | undefined>;

type DraftReport = { readonly draft: Draft; readonly wasFixSought: boolean } & (
  | Tasks.Verdict
  | { readonly error: unknown }
);

const isSame = (a: Puzzle, b: Puzzle): boolean => a.k === b.k && a.hole.join() === b.hole.join();

/** A fix can also settle what the parameters mean. */
export const mayHaveFix = (report: DebugReport | null): boolean =>
  report?.verdict === "failed" || report?.reason?.code === "parameters";

export class DebugState {
  /** How much the student has asked to be told. */
  readonly help = signal<"board" | "line" | "fix">("board");
  readonly panel = signal<(typeof PANELS)[number]>("stack");
  readonly palette = signal<PaletteName>("three");
  readonly numbers = signal(true);
  /** `null` leaves the board to the verdict. */
  readonly chosenPuzzle = signal<Puzzle | null>(null);
  /** These two may be about an earlier draft. They keep the controls and a faded board in place during an edit. */
  readonly lastOutcome = signal<DraftReport | null>(null);
  readonly lastRun = signal<Shown | null>(null);
  readonly statedArguments = signal<{ readonly call: string; readonly args: readonly string[] } | null>(null);
  /** The file that the editor shows, and the line that it was last sent to. */
  readonly inView = signal<{ readonly file: number; readonly line?: number }>({ file: 0 });
  readonly #applied = signal<{ readonly before: Draft; readonly after: string } | null>(null);

  readonly files = computed(() => (this.store.draft.value === null ? [] : filesOf(this.store.draft.value)));
  readonly outcome = computed(() =>
    this.lastOutcome.value?.draft === this.store.draft.value ? this.lastOutcome.value : null,
  );
  readonly verdict = computed(() => (this.outcome.value && "report" in this.outcome.value ? this.outcome.value : null));
  readonly report = computed(() => this.verdict.value?.report ?? null);
  readonly failsAsWritten = computed(() => this.verdict.value?.failsAsWritten === true);
  readonly run = computed(() => {
    const run = this.lastRun.value;
    return run?.draft === this.store.draft.value && run.call === this.report.value?.call ? run : null;
  });
  readonly puzzle = computed((): Puzzle => {
    const { k, hole } = this.chosenPuzzle.value ?? this.report.value?.failure ?? USUAL_PUZZLE;
    return { k, hole };
  });
  readonly isAtFailure = computed(() => {
    const failure = this.report.value?.failure;
    const run = this.run.value;
    return !!failure && run !== null && isSame(failure, run.recording);
  });
  /** Whether the function is at fault. To find such a fault is the exercise, so help with it comes in stages. */
  readonly isStaged = computed(() => this.report.value?.fault === "function" && this.report.value.failure !== null);
  /** The findings that are told at once: those of the build, and of the rest of the program. */
  readonly slips = computed(() => {
    const report = this.report.value;
    return report?.findings.filter((finding) => !this.wording.isOfFunction(finding, report)) ?? [];
  });
  /** Whether one call shows what is wrong with the function. The first wrong step of a run is then only where the damage shows. */
  readonly isExplained = computed(() => {
    const checklist = this.report.value?.checklist;
    return this.isStaged.value && !!checklist && !isComplete(checklist);
  });
  /** The findings of that call, which wait until the student asks. */
  readonly faults = computed(() => {
    const findings = this.isExplained.value ? (this.report.value?.findings ?? []) : [];
    return findings.filter((finding) => !this.slips.value.includes(finding));
  });
  /** Whether all that is written is right, and the rest is still to come. */
  readonly isUnfinished = computed(() => {
    const items = this.oneCall.isStale.value ? [] : (this.oneCall.checklist.value?.items ?? []);
    const states = new Set(items.map(({ state }) => state));
    const isOpen = states.has("unwritten") && !states.has("failed");
    return isOpen && this.report.value?.verdict === "failed" && this.slips.value.length === 0;
  });
  /** What first went wrong in the run on show, once the student has asked. */
  readonly finding = computed((): DebugFinding | null => {
    if (this.help.value === "board" || !this.isStaged.value) return null;
    return (this.#isAtOtherBoard.value ? this.run.value : this.report.value?.failure)?.finding ?? null;
  });
  readonly #isAtOtherBoard = computed(() => this.run.value !== null && !this.isAtFailure.value);
  readonly shownFix = computed(() =>
    this.isStaged.value && this.help.value !== "fix" ? null : (this.report.value?.fix ?? null),
  );
  /** The lines to look at, the one that was last asked for first. */
  readonly blamed = computed((): FileMark[] => {
    const report = this.report.value;
    if (report === null) return [];
    const { file, line, fix } = report;
    const own = line === null ? [] : [{ file, line }];
    const asked = (): readonly Blame[] => {
      if (this.isUnfinished.value && this.shownFix.value === null) return [];
      if (!this.isStaged.value) return this.slips.value.length > 0 ? [] : own;
      if (this.help.value === "fix" && fix !== null)
        return fix.changes.map((change) => ({ file: fix.file, line: change.line }));
      if (this.isExplained.value) return this.help.value === "board" ? [] : this.faults.value;
      if (this.finding.value !== null) return [this.finding.value];
      return this.help.value === "board" || this.#isAtOtherBoard.value ? [] : own;
    };
    return [...asked(), ...this.slips.value].flatMap((each) => {
      const lines = new Set([each.line, ...(("lines" in each && each.lines) || [])]);
      return Array.from(lines, (one) => this.markOf({ ...each, line: one }));
    });
  });
  readonly isRecording = computed(
    () => this.run.value !== null && !isSame(this.run.value.recording, this.puzzle.value),
  );
  /** Whether the search for a fix has ended without one, or the assignment shows none. */
  readonly hasNoFix = computed(
    () =>
      this.verdict.value?.hidesFix === true || (this.outcome.value?.wasFixSought === true && !this.report.value?.fix),
  );
  readonly canUndoFix = computed(() => this.#applied.value?.after === codeOf(this.store.draft.value));

  readonly shell: Shell;
  readonly store: DraftStore;
  readonly wording: typeof Wording;
  readonly timeline: Timeline;
  readonly oneCall: OneCallState;
  readonly #assignment: HeldTo;
  readonly #lane = new Lane<typeof Tasks>("debug-worker");
  /** The search has a worker of its own, so that the run can be explored meanwhile. */
  readonly #fixLane = new Lane<typeof Tasks>("debug-worker");

  constructor(shell: Shell, store: DraftStore, wording: typeof Wording, assignment: HeldTo) {
    this.#assignment = assignment;
    this.shell = shell;
    this.store = store;
    this.wording = wording;
    const trace = computed(() => {
      const run = this.lastRun.value;
      return run === null ? recursionTrace(FIRST_PUZZLE, []) : recordedTrace(run.board, listingOf(run.files));
    });
    this.timeline = new Timeline(shell, trace);
    this.oneCall = new OneCallState(store.draft, this.report);

    assignment.subscribe(() => (this.lastOutcome.value = this.lastRun.value = null));
    effect(() => {
      const draft = store.draft.value;
      const isKnown = assignment.value !== null;
      const pause = untracked(() => {
        this.#lane.cancel();
        this.#fixLane.cancel();
        this.timeline.pause();
        if (this.help.value === "fix") this.help.value = "line";
        return this.lastOutcome.value === null ? 0 : TYPING_MS;
      });
      if (draft === null || !hasCode(draft) || !isKnown) return untracked(() => this.startAfresh());
      const timer = setTimeout(() => void this.#judge(draft), pause);
      return () => clearTimeout(timer);
    });
  }

  markOf(blame: Blame): FileMark {
    const stray = "kind" in blame ? this.wording.strayOf(blame) : undefined;
    const kind = "kind" in blame && this.wording.isAbsence(blame) ? "lacking" : "blamed";
    return { file: fileNamed(this.files.value, blame.file), line: blame.line, kind, stray };
  }

  /** For another program: nothing that was asked or shown about the last one holds. */
  startAfresh(): void {
    batch(() => {
      this.help.value = "board";
      this.inView.value = { file: 0 };
      this.oneCall.startAfresh();
      this.chosenPuzzle.value = this.lastOutcome.value = this.lastRun.value = null;
    });
  }

  #jobOf(draft: Draft, fix: boolean): Tasks.Job {
    const { language, call } = draft;
    return { files: filesOf(draft), language, call, fix, assignment: this.#assignment.value ?? undefined };
  }

  async #judge(draft: Draft): Promise<void> {
    for (const [lane, fix] of [[this.#lane, false] as const, [this.#fixLane, true] as const]) {
      const found = await lane.run("judgeSource", this.#jobOf(draft, fix)).catch((error: unknown) => ({ error }));
      if (found === undefined || draft !== this.store.draft.value) return;
      this.lastOutcome.value = { draft, wasFixSought: fix, ...found };
      const report = this.report.value;
      if (report?.verdict === "passed") this.help.value = "board";
      void this.#record();
      if (!mayHaveFix(report)) return;
    }
  }

  /** Cancelling would end the worker and what it has parsed, so a run is left to finish and the latest wish comes next. */
  async #record(): Promise<void> {
    const draft = this.store.draft.value;
    const report = this.report.value;
    const puzzle = this.puzzle.value;
    const shown = this.run.value;
    if (draft === null || !report?.call || report.verdict === "undecided" || this.#lane.busy.value) return;
    if (shown !== null && isSame(shown.recording, puzzle)) return;
    const { call } = report;
    const job = this.#jobOf(draft, this.outcome.value?.wasFixSought === true);
    const run = await this.#lane.run("recordRun", { job, call, puzzle });
    if (run === undefined || draft !== this.store.draft.value) return;
    if (run === null) {
      // A slip outside the function may well keep it from running, and has been told already.
      if (shown !== null || this.isStaged.value || report.verdict === "passed")
        this.shell.notice.value = () => this.shell.wordsOf(DEBUG_VIEW_WORDS).noRun;
      this.chosenPuzzle.value = shown && { k: shown.recording.k, hole: shown.recording.hole };
      return;
    }
    const board = new RecordedBoard(run.recording, run.isRight);
    batch(() => {
      if (this.lastRun.value?.recording.k !== puzzle.k) this.timeline.viewport.open(undefined);
      this.timeline.pause();
      this.timeline.chosenPosition.value = null;
      this.lastRun.value = { ...run, ...inFiles(run, draft), draft, call, board, isCompared: this.isStaged.value };
      this.goToFinding();
    });
    await this.#record();
  }

  readonly goToFinding = (): void => {
    if (this.finding.value !== null && this.run.value !== null) this.timeline.goToStep(BigInt(this.finding.value.step));
  };

  choose(puzzle: Puzzle | null): void {
    this.chosenPuzzle.value = puzzle;
    void this.#record();
  }

  readonly setHole = (hole: Cell): void => {
    const k = this.run.value?.recording.k;
    if (k === this.puzzle.value.k) this.choose({ k, hole: placeOf(hole) });
  };

  /** Changes the size, and keeps the hole at the same place in the picture. */
  setK(k: number): void {
    const { k: old, hole } = this.puzzle.value;
    const scaled = (at: number): number => Math.floor((at + 0.5) * 2 ** (k - old));
    this.choose({ k, hole: [scaled(hole[0]), scaled(hole[1])] });
  }

  stateCall(name: string, args: readonly string[]): void {
    const call = `${name}(${args.join(", ")})`;
    this.statedArguments.value = { call, args };
    this.store.edit({ call });
  }

  readonly showLine = (): void => {
    this.help.value = "line";
    if (this.finding.value === null) this.choose(null);
    this.goToFinding();
  };

  readonly applyFix = (): void => {
    const before = this.store.draft.value;
    const fix = this.report.value?.fix;
    if (before === null || !fix) return;
    const after = withText(before, fileNamed(this.files.value, fix.file), fix.source);
    this.#applied.value = { before, after: codeOf(after) };
    this.store.edit(after);
  };

  readonly undoFix = (): void => {
    const before = this.#applied.value?.before;
    if (before !== undefined) this.store.edit({ source: before.source, others: before.others });
  };

  readonly forgetCall = (): void => this.store.edit({ call: undefined });
}
