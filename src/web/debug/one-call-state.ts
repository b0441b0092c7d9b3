/** The checklist on show: that of the verdict, or until that comes the quick one, or else the last that there was. */
import { computed, effect, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { DebugChecklist, SubBoard } from "../../assess/debug/one-call/report.js";
import type { DebugReport } from "../../assess/debug/report.js";
import { isSameBoard } from "../../words/assess/markup/same-board.js";
import { Lane } from "../worker/lane.js";
import { filesOf, hasCode } from "./draft.js";
import type { Draft } from "./draft.js";
import type * as Tasks from "./tasks.js";

export const SIGHTS = ["call", "run"] as const;

export const isComplete = ({ items }: DebugChecklist): boolean => items.every(({ state }) => state === "passed");

export class OneCallState {
  readonly checklist = signal<DebugChecklist | null>(null);
  /** Whether it is of an earlier draft, as the present one cannot be read. */
  readonly isStale = signal(false);
  /** The sub-board that was chosen for the picture. */
  readonly chosenBoard = signal<SubBoard | null>(null);
  readonly shown = computed(() => {
    const all = this.checklist.value?.shown;
    return all?.find(({ given }) => isSameBoard(given, this.chosenBoard.value)) ?? all?.at(0);
  });
  /** It is chosen for the student when an item is first open, and then stays, so that the last tick is seen too. */
  readonly chosenSight = signal<(typeof SIGHTS)[number] | null>(null);
  readonly sight = computed(() => (this.checklist.value === null ? "run" : (this.chosenSight.value ?? "run")));

  readonly #draft: ReadonlySignal<Draft | null>;
  readonly #quick = signal<{ readonly draft: Draft; readonly checklist: DebugChecklist | null } | null>(null);
  /** A worker of its own, so that it never waits behind a verdict. */
  readonly #lane = new Lane<typeof Tasks>("debug-worker");

  constructor(draft: ReadonlySignal<Draft | null>, report: ReadonlySignal<DebugReport | null>) {
    this.#draft = draft;
    effect(() => {
      if (hasCode(draft.value)) queueMicrotask(() => void this.#catchUp());
    });
    effect(() => {
      const quick = this.#quick.value?.draft === draft.value ? this.#quick.value.checklist : undefined;
      const now = report.value;
      // Once whole runs have judged the function, they also know whether one call fits it.
      const isJudged = now?.checks.some(({ id, state }) => id === "function" && state !== "skipped") === true;
      const checklist = now?.checklist ?? (isJudged ? null : quick);
      const isUnread = now === null || now.fault === "build" || now.reason?.code === "syntax";
      if (checklist === undefined) return;
      this.isStale.value = checklist === null;
      if (checklist !== null || !isUnread) this.checklist.value = checklist;
      if (checklist !== null && !isComplete(checklist) && this.chosenSight.peek() === null)
        this.chosenSight.value = "call";
    });
  }

  /** Cancelling would end the worker and its parser, so a run is left to finish, and the newest draft comes next. */
  async #catchUp(): Promise<void> {
    const draft = this.#draft.value;
    if (draft === null || this.#lane.busy.value || draft === this.#quick.value?.draft) return;
    const job = { files: filesOf(draft), language: draft.language };
    // Only the verdict heeds a call that the student states. It also tells of any failure.
    const checklist = draft.call === undefined ? await this.#lane.run("checklistOf", job).catch(() => null) : null;
    this.#quick.value = { draft, checklist: checklist ?? null };
    await this.#catchUp();
  }

  startAfresh(): void {
    this.checklist.value = this.chosenBoard.value = this.chosenSight.value = null;
  }
}
