/** Tells a class's students apart and marks them, in a few workers. A result holds for as long as its terms do. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { Identity } from "../../assess/mark/class/identity.js";
import { failureSentence } from "../../words/web/check-view-voice.js";
import type { GivenFile } from "../shell/dropped.js";
import { Lane } from "../worker/lane.js";
import type * as Tasks from "./class-tasks.js";
import type { Host } from "./host.js";
import type { Drop, KeptClass, KeptMark } from "./kept.js";

/** Each holds the parsers and a copy of the class. */
const MOST_WORKERS = 3;

export interface Student {
  /** Under their name in the table. */
  readonly identity: Identity;
  readonly drop: Drop;
  readonly at: number;
  /** `undefined` until they are marked. */
  readonly result: Tasks.Result | undefined;
}

interface Hooks {
  /** Gives names in the table to those of these students who have none. */
  readonly name: (drop: Drop, students: readonly string[]) => void;
  readonly onMark: (student: string, mark: KeptMark) => void;
}

const openingOf = ({ id, level }: Drop): string => `${id} ${level}`;

/** Work that is added later under the same ID and name takes over that student's row, with what the teacher typed into it. */
function lastAttempts(handed: readonly Omit<Student, "result">[]): Omit<Student, "result">[] {
  const rows: Omit<Student, "result">[] = [];
  const places = new Map<string, number>();
  for (const each of handed) {
    const { student, id, name, remarks } = each.identity;
    const person = JSON.stringify([id, name]);
    const place = id === null ? undefined : places.get(person);
    if (place === undefined || rows[place].drop === each.drop) places.set(person, rows.push(each) - 1);
    else {
      const earlier = rows[place].identity.student;
      const attempts = { code: "attempts", counted: student, setAside: [earlier] } as const;
      rows[place] = { ...each, identity: { ...each.identity, student: earlier, remarks: [...remarks, attempts] } };
    }
  }
  return rows;
}

export class Marking {
  files = new Map<string, readonly GivenFile[]>();
  readonly marks = signal<ReadonlyMap<string, KeptMark>>(new Map());
  readonly #openings = signal<ReadonlyMap<string, Tasks.Opening>>(new Map());

  readonly students = computed(() => {
    const handed = this.#kept.value.drops.flatMap((drop) => {
      const names = new Map(drop.names);
      const own = this.openingOf(drop)?.students ?? [];
      return own.map((each, at) => ({
        identity: { ...each, student: names.get(each.student) ?? each.student },
        drop,
        at,
      }));
    });
    return lastAttempts(handed).map((each): Student => {
      const mark = this.marks.value.get(each.identity.student);
      // The question says nothing about a source.
      const isAsked = mark?.question === this.#question.value || typeof mark?.alone.mark.source === "string";
      return { ...each, result: mark?.terms === this.#termsOf(each.drop) && isAsked ? mark : undefined };
    });
  });
  readonly isOpening = computed(() => this.#kept.value.drops.some((drop) => this.openingOf(drop) === undefined));
  /** Until it holds, nobody can be said to have handed in nothing. */
  readonly knowsEverybody = computed(() =>
    this.#kept.value.drops.every((drop) => this.openingOf(drop)?.unclear === null),
  );
  readonly isDone = computed(() => !this.isOpening.value && this.students.value.every(({ result }) => result));

  readonly #question = computed(() =>
    JSON.stringify(this.#host.question.options.value ?? null, (_, value: unknown) =>
      typeof value === "bigint" ? String(value) : value,
    ),
  );
  readonly #host: Host;
  readonly #kept: ReadonlySignal<KeptClass>;
  readonly #hooks: Hooks;
  readonly #lanes = Array.from(
    { length: Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1)) },
    () => new Lane<typeof Tasks>("debug-worker"),
  );
  /** A packed script ends in its checksum, so the marks of another copy of the page are made again. */
  readonly #marker = document.querySelector("#packed-debug-worker")?.textContent.slice(-16) ?? "";

  constructor(host: Host, kept: ReadonlySignal<KeptClass>, hooks: Hooks) {
    this.#host = host;
    this.#kept = kept;
    this.#hooks = hooks;
    const task = computed(() =>
      host.isMarking.value ? [this.#question.value, ...kept.value.drops.map((drop) => this.#termsOf(drop))].join() : "",
    );
    effect(() => {
      const hasTask = task.value !== "";
      untracked(hasTask ? this.carryOn : this.stop);
    });
  }

  #termsOf(drop: Drop): string {
    return `${this.#marker} ${openingOf(drop)} ${this.#kept.value.assignment}`;
  }

  openingOf(drop: Drop): Tasks.Opening | undefined {
    return this.#openings.value.get(openingOf(drop));
  }

  /** It stands for the present run. One that has been replaced does no more. */
  #run?: object;

  readonly stop = (): void => {
    this.#run = undefined;
    for (const lane of this.#lanes) lane.cancel();
    this.#host.isBusy.value = false;
  };

  readonly carryOn = (): void => {
    const { shell, isBusy, question } = this.#host;
    this.stop();
    if (question.options.value === undefined || this.isDone.value) return;
    const run = (this.#run = {});
    isBusy.value = true;
    void this.#work(run)
      .catch((error: unknown) => (shell.notice.value = () => failureSentence(shell.language.value, { error })))
      .then(() => run === this.#run && this.stop());
  };

  async #work(run: object): Promise<void> {
    for (const drop of this.#kept.value.drops.filter((each) => this.openingOf(each) === undefined)) {
      const opening = await this.#lanes[0].run("openClass", this.#givenOf(drop));
      if (opening === undefined || run !== this.#run) return;
      const students = opening.students.map(({ student }) => student);
      this.#hooks.name(drop, students);
      this.#openings.value = new Map(this.#openings.value).set(openingOf(drop), opening);
    }
    const waiting = this.students.value.filter(({ result }) => result === undefined);
    await Promise.all(this.#lanes.map((lane) => this.#mark(lane, waiting, run)));
  }

  #givenOf({ id, level }: Drop): Tasks.Given {
    return { files: this.files.get(id) ?? [], level };
  }

  async #mark(lane: Lane<typeof Tasks>, waiting: Student[], run: object): Promise<void> {
    const options = this.#host.question.options.value ?? {};
    const { assignment } = this.#kept.value;
    let opened: Drop | undefined;
    for (let next = waiting.shift(); next !== undefined && run === this.#run; next = waiting.shift()) {
      const { drop, at, identity } = next;
      if (drop !== opened) await lane.run("openClass", this.#givenOf((opened = drop)));
      if (run !== this.#run) return;
      const result = await lane.run("markStudent", { at, identity, options, assignment });
      if (result === undefined || run !== this.#run) return;
      const mark = { ...result, terms: this.#termsOf(drop), question: this.#question.value };
      this.marks.value = new Map(this.marks.value).set(identity.student, mark);
      this.#hooks.onMark(identity.student, mark);
    }
  }
}
