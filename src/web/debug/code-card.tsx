/** The editor, with the lines that the run and the verdict point at. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { DEBUG_VIEW_WORDS, LANGUAGE_TITLES } from "../../words/web/debug-view-words.js";
import { IconButton, Select } from "../shell/controls.js";
import type { GivenFile } from "../shell/dropped.js";
import { FileButton } from "../shell/files.js";
import type { Desk, Tools } from "./desk.js";
import { SOURCE_LANGUAGES, hasCode } from "./draft.js";
import { EarlierDraft, ExampleMenu, Skeletons } from "./offers.js";
import type { FileMark } from "./places.js";
import type { DebugProps, DebugState } from "./state.js";

export interface DeskProps {
  readonly desk: Desk;
  readonly onFiles: (files: GivenFile[]) => void;
}

function lastLanguage({ lastOutcome: { value: last } }: DebugState): keyof typeof LANGUAGE_TITLES | undefined {
  return last !== null && "report" in last ? last.report.language : undefined;
}

function FileTabs({ debug }: DebugProps): JSX.Element | null {
  const files = debug.files.value;
  if (files.length < 2) return null;
  const blamed = new Set(debug.blamed.value.map(({ file }) => file));
  return (
    <div class="files" role="group" aria-label={debug.shell.wordsOf(DEBUG_VIEW_WORDS).files}>
      {files.map(({ name }, file) => (
        <button
          key={file}
          type="button"
          class={blamed.has(file) ? "has-blame" : undefined}
          aria-pressed={file === debug.inView.value.file}
          onClick={() => (debug.inView.value = { file })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** The lines of the present step: its own, and that of the call which it is in. */
function stepMarks({ run: { value: run }, timeline, oneCall }: DebugState): FileMark[] {
  const now = run && timeline.now.value;
  if (!run || !now || oneCall.sight.value !== "run") return [];
  const current = { ...run.placeOf(now.line + 1), kind: "current" } as const;
  return now.callerLine === null ? [current] : [current, { ...run.placeOf(now.callerLine + 1), kind: "caller" }];
}

/** Brings the line into view that is newly blamed, or else the one that runs. */
function useFollowing({ debug, editor }: Tools): void {
  const run = debug.run.value;
  const now = run && debug.oneCall.sight.value === "run" ? debug.timeline.now.value : null;
  const blamed = debug.blamed.value.at(0);
  const blame = blamed && `${blamed.file}:${blamed.line}`;
  const before = useRef<{ readonly run: typeof run; readonly blame?: string }>({ run: null });
  useLayoutEffect(() => {
    const isSameRun = run !== null && run === before.current.run;
    const isNewBlame = blame !== before.current.blame;
    before.current = { run, blame };
    const place =
      (isNewBlame || !now ? blamed : undefined) ?? run?.placeOf(now ? now.line + 1 : run.recording.headLine);
    // The result of an edit must not take the text from under the caret.
    if (place !== undefined && (isSameRun || !editor.hasFocus)) debug.inView.value = { ...place };
  }, [debug, editor, run, now, blame]);
}

function Code({ desk, tools }: { readonly desk: Desk; readonly tools: Tools }): JSX.Element {
  const { debug, editor } = tools;
  const holder = useRef<HTMLDivElement>(null);
  const words = desk.shell.wordsOf(DEBUG_VIEW_WORDS);
  const inView = debug.inView.value;
  const { file } = inView;
  const text = debug.files.value.at(file)?.text ?? "";
  const isPython = lastLanguage(debug) === "python";
  const marks = useComputed(() => [...debug.blamed.value, ...stepMarks(debug)]).value;

  useLayoutEffect(() => editor.show(file, text), [editor, file, text]);
  useLayoutEffect(() => editor.setLabel(`${words.code}. ${words.tabKey}`), [editor, words]);
  useLayoutEffect(() => editor.setPython(isPython), [editor, isPython]);
  useLayoutEffect(() => {
    holder.current?.append(editor.element);
    if (desk.caret !== undefined) editor.focus(desk.caret);
    desk.caret = undefined;
  }, [desk, editor]);
  useLayoutEffect(() => editor.mark(marks.filter((mark) => mark.file === file)), [editor, marks, file]);
  useLayoutEffect(() => (inView.line === undefined ? undefined : editor.reveal(inView.line)), [editor, inView]);
  useFollowing(tools);
  return (
    <>
      <FileTabs debug={debug} />
      <div class="text" ref={holder} />
      <p class="hint tab-key" aria-hidden="true">
        {words.tabKey}
      </p>
    </>
  );
}

export function CodeCard({ desk, onFiles }: DeskProps): JSX.Element {
  const words = desk.shell.wordsOf(DEBUG_VIEW_WORDS);
  const shared = desk.shell.wordsOf(CHECK_VIEW_WORDS);
  const tools = desk.tools.value;
  const stated = desk.store.draft.value?.language;
  const found = tools !== null && stated === undefined ? lastLanguage(tools.debug) : undefined;
  return (
    <section class="card editor" aria-label={words.code}>
      <div class="card-head">
        <h2>{words.code}</h2>
        <Select
          label={words.language}
          value={stated ?? "automatic"}
          options={["automatic", ...SOURCE_LANGUAGES]}
          nameOf={(name) =>
            name === "automatic" ? words.detected(found && LANGUAGE_TITLES[found]) : LANGUAGE_TITLES[name]
          }
          onChange={(name) => desk.store.edit({ language: name === "automatic" ? undefined : name })}
        />
        <ExampleMenu desk={desk} />
        <FileButton label={shared.openFiles} folderLabel={shared.openFolder} onFiles={onFiles} />
        <IconButton icon="close" label={shared.clear} onClick={() => desk.open(null)} />
      </div>
      <EarlierDraft desk={desk} />
      {tools !== null && <Code desk={desk} tools={tools} />}
      {!hasCode(desk.store.draft.value) && <Skeletons desk={desk} />}
    </section>
  );
}

/** The source of a student in the class table. */
export function StudentCode({ desk, title }: { readonly desk: Desk; readonly title: string }): JSX.Element {
  const tools = desk.tools.value;
  return (
    <section class="card editor" aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        <p class="hint">{desk.shell.wordsOf(CHECK_VIEW_WORDS).copy}</p>
      </div>
      {tools !== null && <Code desk={desk} tools={tools} />}
    </section>
  );
}
