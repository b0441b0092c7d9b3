/** What the Check view was given, and the work that follows from it. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { optionsOfForm } from "../../api/check-form.js";
import type { CheckForm } from "../../api/check-form.js";
import type { CheckOptions } from "../../api/check.js";
import type { Mark } from "../../assess/mark/report.js";
import { exactSize } from "../../engine/board/grid.js";
import { LIMITS } from "../../engine/board/limits.js";
import type * as ClassTasks from "../course/class-tasks.js";
import { Course } from "../course/course.js";
import { isAssignmentFile } from "../course/host.js";
import { Desk } from "../debug/desk.js";
import { draftOfFiles } from "../debug/draft.js";
import type { Draft } from "../debug/draft.js";
import { isCode } from "../debug/is-code.js";
import { DraftStore } from "../debug/storage.js";
import type { GivenFile } from "../shell/dropped.js";
import type { Shell } from "../shell/shell.js";
import { Viewport } from "../widget/viewport.js";
import { Lane } from "../worker/lane.js";
import { EXAMPLE } from "./example.js";
import type * as Tasks from "./tasks.js";

/** Keystrokes closer than this are checked together. */
const TYPING_MS = 60;

export interface Failure {
  readonly error: unknown;
}

const failure = (error: unknown): Failure => ({ error });

export class CheckState {
  readonly text = signal("");
  /** What the visit keeps through a reload: the start of a program, or a board typed by hand. The example can be had again. */
  readonly memo = computed(() => {
    const text = this.text.value;
    return text === EXAMPLE || text.length > LIMITS.sourceBytes ? "" : text;
  });
  /** An output that is too long for the box. The box is then empty. */
  readonly longFile = signal<File | null>(null);
  readonly form = signal<CheckForm>({});
  readonly formIsOpen = signal(false);

  /** The form's options once the worker has accepted them, or why it has not. */
  readonly question = signal<{ readonly options: CheckOptions } | Failure>({ options: {} });
  readonly outcome = signal<Tasks.Drawn | Failure | "stopped" | null>(null);

  /** While there is a class, the chosen student's output stands in for the text. */
  readonly output = computed(() =>
    this.course.isMarking.value ? (this.course.shown.value?.output ?? "") : (this.longFile.value ?? this.text.value),
  );
  readonly drawn = computed(() => {
    const now = this.outcome.value;
    return now === null || now === "stopped" || "error" in now ? null : now;
  });
  /** Whether the chosen student's file holds a board of another kind than the class is marked on. It then gets no verdict. */
  readonly isUnmarked = computed(() => this.course.shown.value?.mark.check === null && !!this.drawn.value?.picture);
  readonly viewport = new Viewport(
    computed(() => exactSize({ rows: this.drawn.value?.report.rows ?? 1, cols: this.drawn.value?.report.cols ?? 1 })),
  );

  readonly #formLane = new Lane<typeof Tasks>();
  readonly #answerLane = new Lane<typeof Tasks>();
  readonly #fileLane = new Lane<typeof Tasks>();
  readonly #programLane = new Lane<typeof ClassTasks>("debug-worker");
  readonly checking = this.#answerLane.busy;

  /** Whether the outcome is about the present output and question, and not one that stays during an edit. */
  #isCurrent = false;

  readonly shell: Shell;
  /** It takes the box over while that holds source. */
  readonly desk: Desk;
  readonly course: Course;
  /** A copy of the chosen student's source lies here, well away from the user's own draft. */
  readonly studentDesk: Desk;
  /** Whether the plain box is to take the focus from the editor. */
  wantsFocus = false;
  /** Opens a link to another view. */
  readonly visit: (hash: string) => void;

  constructor(shell: Shell, visit: (hash: string) => void) {
    this.shell = shell;
    this.visit = visit;
    const options = computed(() => ("options" in this.question.value ? this.question.value.options : undefined));
    this.course = new Course(shell, { form: this.form, options, set: (form) => this.setForm(form) });
    this.desk = new Desk(shell, new DraftStore(true), this.course.assignment, (output) => {
      this.wantsFocus = true;
      this.showOutput(output);
    });
    this.studentDesk = new Desk(shell, new DraftStore(false), this.course.forTeacher, (source) =>
      this.studentDesk.store.edit({ source }),
    );
    effect(() => {
      // The question is read too, so that a new one runs this again.
      const [given] = [this.output.value, this.question.value];
      untracked(() => this.#answerLane.cancel());
      this.#isCurrent = false;
      // One student's verdict must never stand under another's name.
      if (typeof given !== "string" || given === "") this.outcome.value = null;
      const timer = setTimeout(() => void this.checkAnswer(), typeof given === "string" ? TYPING_MS : 0);
      return () => clearTimeout(timer);
    });

    effect(() => {
      const mark = this.course.shown.value?.mark;
      untracked(() => void this.#showSource(mark));
    });
  }

  /** A teacher needs no help in stages, so all that is known is shown at once. */
  async #showSource(mark: Mark | undefined): Promise<void> {
    const desk = this.studentDesk;
    if (mark === undefined || mark.files.length === 0) return desk.open(null, false);
    desk.open(draftOfFiles(mark.files), false);
    await desk.unpack();
    const tools = desk.tools.value;
    const draft = desk.store.draft.value;
    if (tools === null || draft === null || mark !== this.course.shown.value?.mark) return;
    tools.editor.show(0, draft.source);
    tools.editor.forgetHistory();
    tools.debug.help.value =
      mark.debug?.fix || this.course.forTeacher.value !== this.course.assignment.value ? "fix" : "line";
  }

  showOutput(output: string | File): void {
    batch(() => {
      if (this.desk.store.draft.value !== null) this.desk.open(null);
      this.text.value = typeof output === "string" ? output : "";
      this.longFile.value = typeof output === "string" ? null : output;
    });
  }

  /** Takes what was typed or pasted. `box` is the plain box, if it was typed there. */
  async setText(text: string, box?: HTMLTextAreaElement): Promise<void> {
    this.showOutput(text);
    if (!isCode(text)) return;
    // The plain box stays until the editor is ready, so that no keystroke is lost.
    await this.desk.unpack();
    if (this.text.value !== text) return;
    this.desk.caret = box?.selectionEnd;
    this.#openSource({ source: text });
  }

  /** Opens the editor on whatever the box holds, which may be nothing. */
  readonly openEditor = (): void => {
    this.desk.caret = this.text.value.length;
    this.#openSource({ source: this.text.value });
  };

  #openSource(draft: Draft): void {
    batch(() => {
      this.desk.openVersion(draft);
      this.text.value = "";
      this.longFile.value = null;
    });
  }

  readonly openFiles = (files: readonly GivenFile[]): void => void this.#open(files);

  /** A student's own files are one program. Files that cannot be read get their rows in the table, which say why. */
  async #openSeveral(files: readonly GivenFile[]): Promise<void> {
    const program = await this.#programLane.run("ownProgram", files).catch(() => null);
    if (program === null) await (await this.course.unpack()).addToClass(files);
    else if (program !== undefined) this.#openSource(draftOfFiles(program));
  }

  /** One text file is taken as if it were pasted, unless there is a class to add it to. */
  async #open(given: readonly GivenFile[]): Promise<void> {
    const { course } = this;
    const files = given.some(isAssignmentFile) ? await (await course.unpack()).takeAssignment(given) : given;
    if (files.length === 0) return;
    const [{ path, file }] = files;
    if (course.isMarking.value) return (await course.unpack()).addToClass(files);
    if (files.length > 1 || path !== file?.name || /\.zip$/iu.test(path)) return this.#openSeveral(files);
    // A file that cannot be read gets its row in the table, which says why.
    const text = await this.#fileLane.run("textIn", file).catch(() => null);
    if (text === undefined) return;
    if (text === null) await (await course.unpack()).addToClass(files);
    else if (typeof text === "string" && isCode(text)) this.#openSource({ source: text, fileName: path });
    else this.showOutput(text);
  }

  async setForm(next: CheckForm): Promise<void> {
    this.form.value = next;
    this.#formLane.cancel();
    try {
      const options = optionsOfForm(next);
      if (Object.keys(options).length === 0 || (await this.#formLane.run("vetCheckOptions", options)))
        this.question.value = { options };
    } catch (error) {
      this.question.value = failure(error);
      this.formIsOpen.value = true;
    }
  }

  async checkAnswer(): Promise<void> {
    const asked = this.question.value;
    const given = this.output.value;
    const isBlank = typeof given === "string" && (!/\S/u.test(given) || isCode(given));
    if ("error" in asked || isBlank) return this.#show(null, true);
    // The verdict comes first, as the search for a cause may take seconds.
    for (const diagnose of [false, true]) {
      const job = {
        output: given,
        options: { ...asked.options, diagnose },
        oneHole: !!this.course.shown.value?.mark.check,
      };
      const next = await this.#answerLane.run("drawOutput", job).catch(failure);
      if (next === undefined) return;
      this.#show(next, !diagnose && typeof given !== "string");
      if (this.drawn.value?.report.verdict !== "invalid") return;
    }
  }

  #show(next: Tasks.Drawn | Failure | null, isNewFile: boolean): void {
    const before = this.drawn.value?.report;
    this.#isCurrent = true;
    batch(() => {
      this.outcome.value = next;
      const after = this.drawn.value?.report;
      if (isNewFile || before?.rows !== after?.rows || before?.cols !== after?.cols) this.viewport.open(undefined);
    });
  }

  readonly stopAnswer = (): void => {
    this.#answerLane.cancel();
    // A verdict stands when only the search for its cause is stopped.
    if (!this.#isCurrent) this.outcome.value = "stopped";
  };
}
