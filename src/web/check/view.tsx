/** The Check view: a program's source, its output, or a class's files, and what is wrong with it. */
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { diagnosisSentences, faultSentence, readingSentence } from "../../words/assess/check/sentences.js";
import { voice } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { StudentCode } from "../debug/code-card.js";
import { EarlierDraft, ExampleMenu } from "../debug/offers.js";
import { mayHaveFix } from "../debug/state.js";
import { isInField } from "../debug/stray-input.js";
import { Debug, DebugStage } from "../debug/view.js";
import { IconButton } from "../shell/controls.js";
import { FileButton } from "../shell/files.js";
import { useEvents } from "../shell/keys.js";
import type { Shell } from "../shell/shell.js";
import type { View } from "../shell/view.js";
import { Form } from "./form.js";
import { checkFields, openCheck } from "./link.js";
import { Result } from "./result.js";
import { CheckState } from "./state.js";

function Source({ check }: { readonly check: CheckState }): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  const takeFocus = (box: HTMLTextAreaElement | null): void => {
    if (box === null || !check.wantsFocus) return;
    check.wantsFocus = false;
    box.focus();
  };
  return (
    <section class="card source" aria-label={words.output}>
      <div class="card-head">
        <h2>{words.output}</h2>
        <ExampleMenu desk={check.desk} />
        <FileButton label={words.openFiles} folderLabel={words.openFolder} onFiles={check.openFiles} />
        <IconButton
          icon="close"
          label={words.clear}
          disabled={check.output.value === ""}
          onClick={() => check.showOutput("")}
        />
      </div>
      <EarlierDraft desk={check.desk} />
      <textarea
        ref={takeFocus}
        aria-label={words.output}
        placeholder={check.longFile.value === null ? words.placeholder : words.longFile(check.longFile.value.name)}
        value={check.text.value}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={({ currentTarget: box }) => void check.setText(box.value, box)}
      />
      <Form check={check} />
    </section>
  );
}

function Findings({ check }: { readonly check: CheckState }): JSX.Element | null {
  const report = check.drawn.value?.report;
  if (report === undefined || report.verdict === "unreadable" || check.isUnmarked.value) return null;
  return (
    <section
      class="card findings"
      aria-label={check.shell.wordsOf(CHECK_VIEW_WORDS).findings}
      aria-busy={check.checking.value}
    >
      <div class="card-body" tabIndex={0} data-scrolls>
        <p class="hint">{readingSentence(report, voice(check.shell.language.value))}</p>
        {report.problems.length > 0 && (
          <ul>
            {report.problems.map((fault) => (
              <li key={fault.kind}>{faultSentence(fault, voice(check.shell.language.value))}</li>
            ))}
          </ul>
        )}
        {diagnosisSentences(report, voice(check.shell.language.value)).map((sentence) => (
          <p key={sentence} class="diagnosis">
            {sentence}
          </p>
        ))}
      </div>
    </section>
  );
}

/** A paste outside any field needs no click on the text box first. */
function takePaste(check: CheckState, event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text") ?? "";
  const hasBox =
    !check.course.isMarking.value && !check.course.isStating.value && check.desk.store.draft.value === null;
  if (hasBox && pasted !== "" && !event.defaultPrevented && !isInField(event)) void check.setText(pasted);
}

/** The table keeps its place while the work beside it changes. */
function Class({ check }: { readonly check: CheckState }): JSX.Element {
  const { studentDesk: desk, course } = check;
  const hasSource = desk.store.draft.value !== null;
  return (
    <>
      {course.tools.value?.classCard(check.openFiles, <Form check={check} />)}
      {course.title.value !== undefined && (
        <div class="work">
          {hasSource ? <DebugStage desk={desk} /> : <Result check={check} />}
          {hasSource ? <StudentCode desk={desk} title={course.title.value} /> : <Findings check={check} />}
        </div>
      )}
    </>
  );
}

/** Points wait for the search for a fix, which may change the verdict. */
function Brief({ check: { course, desk, output } }: { readonly check: CheckState }): JSX.Element | undefined {
  if (desk.store.draft.value === null) return course.tools.value?.brief({ output: output.value });
  const now = desk.tools.value?.debug.verdict.value;
  return course.tools.value?.brief({
    points: now && (now.wasFixSought || !mayHaveFix(now.report)) ? now.points : undefined,
  });
}

function Check({ check }: { readonly check: CheckState }): JSX.Element | undefined {
  const { course, desk } = check;
  useEvents(["paste"], (event) => takePaste(check, event));
  if (course.isStating.value) return course.tools.value?.form();
  if (course.isMarking.value) return <Class check={check} />;
  if (desk.store.draft.value !== null)
    return (
      <Debug desk={desk} onFiles={check.openFiles}>
        <Brief check={check} />
      </Debug>
    );
  return (
    <>
      <Result check={check} />
      <div class="side-panel">
        <Brief check={check} />
        <Source check={check} />
        <Findings check={check} />
      </div>
    </>
  );
}

function Banner({ check }: { readonly check: CheckState }): JSX.Element | undefined {
  return check.course.tools.value?.banner();
}

export function checkView(shell: Shell, visit: (hash: string) => void): View {
  const check = new CheckState(shell, visit);
  // Classes, since `:has()` would be spelt out for old browsers in each of some two hundred rules.
  const layout = computed(() => {
    if (check.course.isStating.value) return "stating";
    const isMarking = check.course.isMarking.value;
    const isCoding = (isMarking ? check.studentDesk : check.desk).store.draft.value !== null;
    return ["check", isCoding && "coding", isMarking && "marking"].filter(Boolean).join(" ");
  });
  return {
    name: "check",
    get layout() {
      return layout.value;
    },
    content: <Check check={check} />,
    fields: () => checkFields(check),
    banner: <Banner check={check} />,
    copiedFields: () => ({
      assignment: check.course.field.value,
      code: check.course.isMarking.value ? undefined : check.desk.linkField(),
    }),
    memo: () => check.memo.value,
    open: (fields, memo) => openCheck(check, fields, memo),
  };
}
