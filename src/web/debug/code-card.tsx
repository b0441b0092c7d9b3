/** The editor, with the lines that the run and the verdict point at. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { DEBUG_VIEW_WORDS, LANGUAGE_TITLES } from "../../words/web/debug-view-words.js";
import { IconButton, Select } from "../shell/controls.js";
import type { GivenFile } from "../shell/dropped.js";
import { FileButton } from "../shell/files.js";
import type { Desk, Tools } from "./desk.js";
import { SOURCE_LANGUAGES } from "./draft.js";
import type { LineMark } from "./editor.js";
import { EarlierDraft, ExampleMenu } from "./offers.js";
import type { DebugState } from "./state.js";

export interface DeskProps {
  readonly desk: Desk;
  readonly onFiles: (files: GivenFile[]) => void;
}

function lastLanguage({ lastOutcome: { value: last } }: DebugState): keyof typeof LANGUAGE_TITLES | undefined {
  return last !== null && "report" in last ? last.report.language : undefined;
}

function Code({ desk, tools: { debug, editor } }: { readonly desk: Desk; readonly tools: Tools }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const words = desk.shell.wordsOf(DEBUG_VIEW_WORDS);
  const source = desk.store.draft.value?.source ?? "";
  const isPython = lastLanguage(debug) === "python";
  const run = debug.run.value;
  const blamed = debug.blamedLine.value;
  const now = run && debug.timeline.now.value;

  useLayoutEffect(() => editor.setText(source), [editor, source]);
  useLayoutEffect(() => editor.setLabel(`${words.code}. ${words.tabKey}`), [editor, words]);
  useLayoutEffect(() => editor.setPython(isPython), [editor, isPython]);
  useLayoutEffect(() => {
    holder.current?.append(editor.element);
    if (desk.caret !== undefined) editor.focus(desk.caret);
    desk.caret = undefined;
  }, [desk, editor]);

  const before = useRef({ run, blamed });
  useLayoutEffect(() => {
    const marks: LineMark[] = blamed === null ? [] : [[blamed, "blamed"]];
    if (now) marks.push([now.line + 1, "current"], [(now.callerLine ?? -1) + 1, "caller"]);
    editor.mark(marks);
    const isSameRun = run !== null && run === before.current.run;
    const line = (blamed === before.current.blamed ? null : blamed) ?? (now ? now.line + 1 : run?.recording.headLine);
    before.current = { run, blamed };
    // The result of an edit must not scroll the text from under the caret.
    if (line !== undefined && (isSameRun || !editor.hasFocus)) editor.reveal(line);
  }, [editor, run, now, blamed]);
  return (
    <>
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
