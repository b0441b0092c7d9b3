/** A class's life in the page: it is begun, added to, set aside, brought back and discarded. Each change is kept. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { readAssignment } from "../../assess/assignment/read.js";
import { bareText } from "../../words/assess/assignment/file.js";
import type { GivenFile } from "../shell/dropped.js";
import type { Host } from "./host.js";
import { ClassStore, NO_CLASS, newId } from "./kept.js";
import type { Drop, KeptClass } from "./kept.js";
import { Marking } from "./marking.js";
import type { Stated } from "./stated.js";

export class Roster {
  readonly kept = signal(NO_CLASS);
  /** Why the class that is kept cannot be shown. */
  readonly fault = signal<"newer" | "unreadable" | null>(null);
  /** Files that came while a class was set aside. The teacher says what becomes of that one. */
  readonly waiting = signal<readonly GivenFile[] | null>(null);
  readonly host: Host;
  readonly store: ClassStore;
  readonly marking: Marking;
  readonly #stated: Stated;
  /** It counts the times that the class was asked for or put away, so that a late answer is known. */
  #turn = 0;

  constructor(host: Host, stated: Stated) {
    this.host = host;
    this.#stated = stated;
    this.store = new ClassStore(host.shell, () => this.store.isUnsaved.value || this.#empty());
    this.marking = new Marking(host, this.kept, {
      name: (drop, students) => this.#name(drop, students),
      onMark: (student, mark) => this.store.saveMark(student, mark),
    });
    effect(() => {
      const assignment = host.assignment.value;
      const question = host.question.form.value;
      if (!host.isMarking.value || assignment === null) return;
      untracked(() => {
        const kept = this.kept.value;
        if (assignment !== kept.assignment || question !== kept.question) this.change({ assignment, question });
        const own = stated.assignment.value;
        host.forTeacher.value = own && bareText({ ...own, showFixes: true });
      });
    });
    addEventListener("beforeunload", (event) => this.store.isUnsaved.value && event.preventDefault());
  }

  get exists(): boolean {
    return this.store.hasClass.value || this.kept.value !== NO_CLASS;
  }

  change(changes: Partial<KeptClass>, files?: Parameters<ClassStore["save"]>[1]): void {
    this.kept.value = { ...this.kept.value, ...changes };
    this.store.save(this.kept.value, files);
  }

  changeDrop({ id }: Drop, changes: Partial<Drop>): void {
    this.change({ drops: this.kept.value.drops.map((each) => (each.id === id ? { ...each, ...changes } : each)) });
  }

  removeDrop(drop: Drop): void {
    this.change({ drops: this.kept.value.drops.filter(({ id }) => id !== drop.id) });
    this.store.forget(drop);
  }

  #name(drop: Drop, students: readonly string[]): void {
    const taken = new Set(this.kept.value.drops.flatMap(({ names }) => names.map(([, name]) => name)));
    const named = new Map(drop.names);
    for (const student of students.filter((each) => !named.has(each))) {
      let name = student;
      for (let turn = 2; taken.has(name); turn++) name = `${student} (${turn})`;
      taken.add(name);
      named.set(student, name);
    }
    if (named.size > drop.names.length) this.changeDrop(drop, { names: [...named] });
  }

  add(files: readonly GivenFile[]): void {
    const { isMarking, assignment, question } = this.host;
    if (!isMarking.value && this.exists) return void (this.waiting.value = files);
    const id = newId();
    const drops = [...this.kept.value.drops, { id, names: [] }];
    this.marking.files.set(id, files);
    batch(() => {
      this.change({ drops, assignment: assignment.value ?? undefined, question: question.form.value }, [id, files]);
      this.waiting.value = null;
      isMarking.value = true;
    });
  }

  /** Brings back the class that is kept, with its own assignment. */
  async show(): Promise<void> {
    const turn = ++this.#turn;
    if (this.host.isMarking.value || !this.exists) return;
    if (this.kept.value === NO_CLASS) {
      const found = await this.store.read();
      if (turn !== this.#turn) return;
      if (found === null) return this.store.discard();
      if (typeof found === "string") return void (this.fault.value = found);
      this.marking.files = found.files;
      this.marking.marks.value = found.marks;
      this.kept.value = found.kept;
    }
    const { assignment, question } = this.kept.value;
    await this.host.question.set(question);
    if (turn !== this.#turn) return;
    batch(() => {
      this.#stated.set(assignment === undefined ? undefined : readAssignment(assignment));
      this.host.isMarking.value = true;
    });
  }

  readonly setAside = (): void => {
    this.#turn++;
    this.host.isMarking.value = false;
  };

  #empty(): void {
    batch(() => {
      this.setAside();
      this.kept.value = NO_CLASS;
      this.fault.value = null;
      this.marking.files = new Map();
      this.marking.marks.value = new Map();
    });
  }

  async discard(): Promise<void> {
    this.#empty();
    await this.store.discard();
  }
}
