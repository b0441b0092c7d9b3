/** The rows of the class table, and their marking, one student after another. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { CheckOptions } from "../../api/check.js";
import { studentTitle } from "../../words/assess/mark/student-title.js";
import { failureSentence } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { saveFile } from "../shell/download.js";
import type { GivenFile } from "../shell/dropped.js";
import type { Shell } from "../shell/shell.js";
import { Lane } from "../worker/lane.js";
import type * as Tasks from "./class-tasks.js";

/** The files that came in together. */
type Drop = readonly GivenFile[];

export interface Row {
  /** No other row has it. */
  readonly student: string;
  /** The same, as it is shown. */
  readonly title: string;
  /** The name of the zip or folder that held the student, if one did. */
  readonly origin: string | null;
  readonly drop: Drop;
  readonly at: number;
  readonly marked: Signal<Tasks.Marked | null>;
}

function originOf(drop: Drop): string | null {
  const [first, ...rest] = new Set(drop.map(({ path }) => path.split("/")[0]));
  return rest.length === 0 ? first : null;
}

export class Roster {
  readonly rows = signal<readonly Row[]>([]);
  /** Those whose students are not yet known. */
  readonly unopened = signal<readonly Drop[]>([]);
  readonly chosenAt = signal(0);
  readonly marking = signal(false);

  readonly isOpen = computed(() => this.rows.value.length + this.unopened.value.length > 0);
  readonly chosen = computed(() => this.rows.value.at(this.chosenAt.value));
  readonly shown = computed(() => this.chosen.value?.marked.value ?? null);
  readonly marks = computed(() => this.rows.value.flatMap(({ marked }) => marked.value?.mark ?? []));
  readonly isDone = computed(
    () => this.unopened.value.length === 0 && this.marks.value.length === this.rows.value.length,
  );

  readonly #lane = new Lane<typeof Tasks>("debug-worker");
  readonly #csvLane = new Lane<typeof Tasks>("debug-worker");
  readonly #shell: Shell;
  readonly #options: ReadonlySignal<CheckOptions | undefined>;

  /** `options` is what the form asks, or `undefined` while it is wrong. */
  constructor(shell: Shell, options: ReadonlySignal<CheckOptions | undefined>) {
    this.#shell = shell;
    this.#options = options;
    effect(() => {
      const asked = options.value;
      untracked(() => {
        this.stop();
        // The form says nothing about a source.
        for (const { marked } of this.rows.value) if (marked.value?.mark.source === null) marked.value = null;
        if (asked !== undefined) this.carryOn();
      });
    });
  }

  add(drop: Drop): void {
    this.unopened.value = [...this.unopened.value, drop];
    this.carryOn();
  }

  readonly carryOn = (): void => {
    const options = this.#options.value;
    if (options === undefined || this.marking.value || this.isDone.value) return;
    this.marking.value = true;
    this.#mark(options).catch((error: unknown) => {
      this.stop();
      this.#tell(error);
    });
  };

  readonly stop = (): void => {
    this.#lane.cancel();
    this.marking.value = false;
  };

  readonly close = (): void =>
    batch(() => {
      this.stop();
      this.rows.value = this.unopened.value = [];
    });

  readonly saveCsv = (): void => {
    this.#csvLane
      .run("csvOfClass", { marks: this.marks.value, language: this.#shell.language.value })
      .then((csv) => csv !== undefined && saveFile("tromino-class.csv", [csv]))
      .catch((error: unknown) => this.#tell(error));
  };

  #tell(error: unknown): void {
    this.#shell.notice.value = (): string => failureSentence(this.#shell.language.value, { error });
  }

  async #mark(options: CheckOptions): Promise<void> {
    let opened: Drop | undefined;
    for (;;) {
      const fresh = this.unopened.value.at(0);
      const row = [this.chosen.value, ...this.rows.value].find((each) => each?.marked.value === null);
      const drop = fresh ?? row?.drop;
      if (drop === undefined) return this.stop();
      if (drop === opened && row !== undefined) {
        const marked = await this.#lane.run("markStudent", { at: row.at, student: row.student, options });
        if (marked === undefined) return;
        row.marked.value = marked;
      } else {
        const names = await this.#lane.run("openClass", drop);
        if (names === undefined) return;
        opened = drop;
        if (drop === fresh) this.#list(drop, names);
      }
    }
  }

  #list(drop: Drop, names: readonly string[]): void {
    const before = this.rows.value;
    const origin = originOf(drop);
    const taken = new Set(before.map(({ student }) => student));
    const rows = names.map((name, at): Row => {
      let student = name;
      for (let turn = 2; taken.has(student); turn++) student = `${name} (${turn})`;
      taken.add(student);
      const title = studentTitle(student);
      return { student, title, origin: origin === name ? null : origin, drop, at, marked: signal(null) };
    });
    batch(() => {
      this.unopened.value = this.unopened.value.slice(1);
      this.rows.value = [...before, ...rows];
      if (rows.length > 0) this.chosenAt.value = before.length;
      else this.#shell.notice.value = (): string => this.#shell.wordsOf(CHECK_VIEW_WORDS).noStudents;
    });
  }
}
