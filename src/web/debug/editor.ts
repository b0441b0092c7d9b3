/** CodeMirror behind a small door. The build packs it apart from the page, so it imports nothing of the page's. */
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import type { Extension, Range, Text, TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { DecorationSet, ViewUpdate } from "@codemirror/view";
import { colouring } from "./colouring.js";

export interface LineMark {
  /** From 1. */
  readonly line: number;
  /** The class that it gets. */
  readonly kind: "current" | "caller" | "blamed" | "lacking";
  /** A character to box wherever it is in the line, as it may not be visible by itself. */
  readonly stray?: string;
}

/** What the user made of a file, and whether they pasted over all of it. */
export interface Edit {
  readonly file: number;
  readonly text: string;
  readonly isWhole: boolean;
}

const STRAY = Decoration.mark({ class: "stray" });

const setMarks = StateEffect.define<readonly LineMark[]>();

function rangesOf({ line, kind, stray }: LineMark, text: Text): Range<Decoration>[] {
  const { from, text: content } = text.line(line);
  const ranges = [Decoration.line({ class: kind }).range(from)];
  if (!stray) return ranges;
  for (let at = content.indexOf(stray); at >= 0; at = content.indexOf(stray, at + stray.length))
    ranges.push(STRAY.range(from + at, from + at + stray.length));
  return ranges;
}

function decorations(marks: readonly LineMark[], text: Text): DecorationSet {
  const ranges = marks.filter(({ line }) => line >= 1 && line <= text.lines).flatMap((mark) => rangesOf(mark, text));
  return Decoration.set(ranges, true);
}

/** An edit drops the marks, as they were about the text before it. */
const MARKS = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged, newDoc }) => {
    const effect = effects.find((each) => each.is(setMarks));
    return effect ? decorations(effect.value, newDoc) : docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const isPaste = (transaction: Transaction): boolean => transaction.isUserEvent("input.paste");

/** What an edit leaves of the text before it. */
function keptBy({ changes, startState }: Transaction): string {
  let kept = "";
  changes.iterGaps((from, _, length) => (kept += startState.sliceDoc(from, from + length)));
  return kept;
}

function isPastedWhole({ transactions }: ViewUpdate): boolean {
  return transactions.some((each) => isPaste(each) && keptBy(each).trim() === "");
}

type Supersedes = (pasted: string, rest: string) => boolean;

/** Widens a paste to the whole text, as one step for Undo, if it supersedes what it would leave. */
function widened(transaction: Transaction, supersedes: Supersedes): Transaction | TransactionSpec {
  if (!isPaste(transaction)) return transaction;
  let insert = "";
  transaction.changes.iterChanges((...change) => (insert += change[4].toString()));
  if (!supersedes(insert, keptBy(transaction))) return transaction;
  return {
    changes: { from: 0, to: transaction.startState.doc.length, insert },
    selection: { anchor: insert.length },
    userEvent: "input.paste",
    annotations: isolateHistory.of("full"),
  };
}

export class Editor {
  readonly #view: EditorView;
  readonly #history = new Compartment();
  readonly #label = new Compartment();
  readonly #colouring = new Compartment();
  readonly #extensions: Extension;
  /** The file on show, and the others as they were left, each with its own caret and Undo. */
  #file = 0;
  readonly #left = new Map<number, { readonly state: EditorState; readonly scroll: StateEffect<unknown> }>();

  constructor(onEdit: (edit: Edit) => void, supersedes: Supersedes) {
    this.#extensions = [
      lineNumbers(),
      this.#history.of(history()),
      bracketMatching(),
      indentUnit.of("    "),
      EditorState.tabSize.of(4),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      MARKS,
      EditorState.transactionFilter.of((transaction) => widened(transaction, supersedes)),
      this.#label.of([]),
      this.#colouring.of([]),
      // A dropped file is the page's to open: it knows the encodings.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0 }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged)
          onEdit({ file: this.#file, text: update.state.doc.toString(), isWhole: isPastedWhole(update) });
      }),
    ];
    this.#view = new EditorView({ extensions: this.#extensions });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  /** Without `at`, the caret stays where it was. */
  focus(at?: number): void {
    const selection = at === undefined ? undefined : { anchor: Math.min(at, this.#view.state.doc.length) };
    this.#view.dispatch({ selection, scrollIntoView: true });
    this.#view.focus();
  }

  /** Does what a paste in the editor itself would. */
  paste(text: string): void {
    this.focus();
    this.#view.dispatch(this.#view.state.replaceSelection(text), { userEvent: "input.paste", scrollIntoView: true });
  }

  /** So that Undo cannot bring back another student's text. */
  forgetHistory(): void {
    this.#left.clear();
    for (const content of [[], history()]) this.#view.dispatch({ effects: this.#history.reconfigure(content) });
  }

  #turnTo(file: number): void {
    const view = this.#view;
    const { state } = view;
    const left = this.#left.get(file);
    this.#left.set(this.#file, { state, scroll: view.scrollSnapshot() });
    this.#file = file;
    view.setState(left?.state ?? EditorState.create({ extensions: this.#extensions }));
    const settings = [this.#label, this.#colouring].map((part) => part.reconfigure(part.get(state) ?? []));
    view.dispatch({ effects: [...settings, left?.scroll ?? EditorView.scrollIntoView(0)] });
  }

  /** Changes only the stretch that differs, as one step for Undo. The first text is no step. */
  show(file: number, text: string): void {
    if (file !== this.#file) this.#turnTo(file);
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let head = 0;
    let tail = 0;
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: old === "" ? Transaction.addToHistory.of(false) : isolateHistory.of("full"),
    });
  }

  setLabel(label: string): void {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  setPython(isPython: boolean): void {
    this.#view.dispatch({ effects: this.#colouring.reconfigure(colouring(isPython)) });
  }

  mark(marks: readonly LineMark[]): void {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Scrolls the editor alone: on a phone the page must stay at the board. */
  reveal(line: number): void {
    const view = this.#view;
    view.requestMeasure({
      read: () => {
        const { top, bottom } = view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from);
        const { scrollTop, clientHeight } = view.scrollDOM;
        const isInView = top >= scrollTop && bottom + view.defaultLineHeight <= scrollTop + clientHeight;
        return isInView ? scrollTop : top - clientHeight / 3;
      },
      write: (top) => (view.scrollDOM.scrollTop = top),
    });
  }
}
