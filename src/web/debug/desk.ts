/** The ways by which source comes into Check's box and leaves it. What works on it is made when the first arrives. */
import { batch, effect, signal } from "@preact/signals";
import type { SourceLanguage } from "../../lang/file-names.js";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import type { Shell } from "../shell/shell.js";
import { unpack } from "../worker/packed.js";
import { draftOfLink, filesOf, hasCode, linkOfDraft, withText } from "./draft.js";
import type { Draft } from "./draft.js";
import type * as Part from "./editor-part.js";
import { isCode } from "./is-code.js";
import { asNewVersion, supersedes } from "./new-version.js";
import { DebugState } from "./state.js";
import type { HeldTo } from "./state.js";
import type { DraftStore } from "./storage.js";

/** Two lines of nothing but numbers are the start of a board. */
const NUMBERS = /^[\s,-]*\d[\d ,\t-]*\n[\d\s,-]*$/u;

const importEditor: (address: string) => Promise<typeof Part> = (address) => import(/* @vite-ignore */ address);

export interface Tools {
  readonly debug: DebugState;
  readonly editor: Part.Editor;
}

export class Desk {
  readonly tools = signal<Tools | null>(null);
  /** The draft as a link's field. Packing takes a moment, and a click that copies cannot wait. */
  readonly #packed = signal<{ readonly draft: Draft; readonly field: string } | null>(null);
  /** The link that was opened. It stays in the address until the first edit, after which a reload must not open it again. */
  readonly #opened = signal<{ readonly draft: Draft | null; readonly field: string } | null>(null);
  /** Where the caret was in the plain box, if the editor is to take over from there. */
  caret: number | undefined;
  /** The last draft that held any code. The editor may have been emptied or closed since, to make room for the next. */
  #lastWritten: Draft | undefined;
  #unpacking?: Promise<typeof Part>;

  readonly shell: Shell;
  readonly store: DraftStore;
  readonly #assignment: HeldTo;
  readonly #onOutput: (text: string) => void;

  /** `onOutput` takes over when the editor is given a program's output. */
  constructor(shell: Shell, store: DraftStore, assignment: HeldTo, onOutput: (text: string) => void) {
    this.#assignment = assignment;
    this.shell = shell;
    this.store = store;
    this.#onOutput = onOutput;
    effect(() => {
      const draft = this.store.draft.value;
      if (draft !== null && hasCode(draft)) this.#lastWritten = draft;
      if (draft === null || this.tools.value === null) return;
      void linkOfDraft(draft).then(
        (field) => draft === this.store.draft.value && (this.#packed.value = { draft, field }),
      );
    });
  }

  unpack(): Promise<typeof Part> {
    return (this.#unpacking ??= unpack("editor")
      .then(importEditor)
      .then((part) => {
        const editor = new part.Editor((edit) => this.#onEdit(edit), supersedes);
        this.tools.value = { debug: new DebugState(this.shell, this.store, part.wording, this.#assignment), editor };
        return part;
      }));
  }

  #onEdit({ file, text: source, isWhole }: Part.Edit): void {
    const draft = this.store.draft.value;
    if (draft !== null && source === filesOf(draft).at(file)?.text) return;
    if (draft?.others !== undefined) this.store.edit(withText(draft, file, source));
    else if (NUMBERS.test(source) || (isWhole && !isCode(source))) {
      this.open(null);
      this.#onOutput(source);
    } else if (isWhole) this.openVersion({ source });
    else this.store.edit({ source });
  }

  #afresh(change: () => void): void {
    batch(() => {
      this.tools.value?.debug.startAfresh();
      change();
    });
  }

  open(draft: Draft | null, isOwn = true): void {
    this.#afresh(() => this.store.replace(draft, isOwn));
  }

  /** Opens the student's own source, which may be the next version of the last. */
  openVersion(draft: Draft): void {
    this.open(asNewVersion(draft, this.#lastWritten));
  }

  async openExample(...which: Parameters<typeof Part.exampleSource>): Promise<void> {
    this.open({ source: (await this.unpack()).exampleSource(...which) }, false);
  }

  async openSkeleton(language: SourceLanguage): Promise<void> {
    this.open({ source: (await this.unpack()).skeletonSource(language, this.shell.language.value) }, false);
  }

  readonly bringBack = (): void => this.#afresh(() => this.store.bringBack());

  async openLink(field: string): Promise<void> {
    if (field === this.addressField()) return;
    this.#opened.value = { draft: this.store.draft.value, field };
    const draft = await draftOfLink(field);
    if (this.#opened.value.field !== field) return;
    if (typeof draft === "string") this.shell.notice.value = () => this.shell.wordsOf(DEBUG_VIEW_WORDS)[draft];
    else
      batch(() => {
        this.open(draft, false);
        this.#opened.value = { draft: this.store.draft.value, field };
      });
  }

  addressField(): string | undefined {
    return this.#opened.value?.draft === this.store.draft.value ? this.#opened.value.field : undefined;
  }

  linkField(): string | undefined {
    return this.#packed.value?.draft === this.store.draft.value ? this.#packed.value.field : undefined;
  }
}
