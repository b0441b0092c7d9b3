/** What Check and its packed part, which holds the assignment and the class, know of each other. */
import { signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { CheckForm } from "../../api/check-form.js";
import type { CheckOptions } from "../../api/check.js";
import type { GivenFile } from "../shell/dropped.js";
import type { Shell } from "../shell/shell.js";
import type { Marked } from "./class-tasks.js";

/** It is in `localStorage` while a class is kept, so that the page need not unpack anything to know. */
export const KEPT_KEY = "tromino.class";

/** One inside a folder, or Python's own, is a student's. */
export const isAssignmentFile = ({ path }: GivenFile): boolean => /^(?!pyproject\.)[^/]+\.toml(?:\.txt)?$/iu.test(path);

/** The form that says which board an output must hold. */
export interface Question {
  readonly form: ReadonlySignal<CheckForm>;
  /** `undefined` while the form is wrong. */
  readonly options: ReadonlySignal<CheckOptions | undefined>;
  readonly set: (form: CheckForm) => Promise<void>;
}

export class Host {
  /** The assignment's TOML. It is `null` while a link is being read, and nothing is judged until then. */
  readonly assignment = signal<string | null | undefined>(undefined);
  /** The same, as a link's field. */
  readonly field = signal<string | undefined>(undefined);
  /** Whether the assignment's form is on show. */
  readonly isStating = signal(false);
  /** Whether the class is on show. One that is not may still be kept. */
  readonly isMarking = signal(false);
  /** The student whose work is on show. */
  readonly title = signal<string | undefined>(undefined);
  readonly shown = signal<Marked | null>(null);
  /** The class's assignment, but with fixes, which a teacher always sees. */
  readonly forTeacher = signal<string | undefined>(undefined);
  readonly isBusy = signal(false);

  readonly shell: Shell;
  readonly question: Question;

  constructor(shell: Shell, question: Question) {
    this.shell = shell;
    this.question = question;
  }
}
