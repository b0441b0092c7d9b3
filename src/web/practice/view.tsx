/** Learn's Practice: one question at a time, or the worksheets. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PRACTICE_WORDS } from "../../words/teach/practice-words.js";
import { questionText } from "../../words/teach/question-sentences.js";
import { WORKSHEET_WORDS } from "../../words/teach/worksheet-words.js";
import type { Part } from "../learn/part.js";
import { Button, IconButton, Menu, withCode } from "../shell/controls.js";
import { useKeys } from "../shell/keys.js";
import type { Shell } from "../shell/shell.js";
import { ClassState } from "./class-state.js";
import { Exhibit } from "./exhibit.js";
import { openPractice, practiceFields } from "./link.js";
import { Reply } from "./reply.js";
import { Settings } from "./settings.js";
import { PracticeState } from "./state.js";
import { Worksheets } from "./worksheets.js";

interface PracticeProps {
  readonly practice: PracticeState;
  readonly visit: (hash: string) => void;
  readonly toWorksheets: () => void;
}

function Questions({ practice, visit, toWorksheets }: PracticeProps): JSX.Element {
  const { shell } = practice;
  const words = shell.wordsOf(PRACTICE_WORDS);
  const number = practice.number.value;
  const question = practice.question.value;
  const { right, answered } = practice.tally.value;
  useKeys({ n: () => practice.goTo(number + 1), Enter: ({ repeat }) => repeat || practice.submit() });
  // The next question is read from its top, unless the student is leafing through them with the toolbar.
  const asked = useRef<HTMLDivElement>(null);
  const shown = useRef(number);
  useEffect(() => {
    if (shown.current !== number && shell.root.querySelector(".toolbar :focus, .toolbar [open]") === null) {
      asked.current?.focus();
      shell.scrollToTop();
    }
    shown.current = number;
  }, [number]);
  return (
    <div class="exercise" data-kind={question.kind}>
      <div class="toolbar">
        <IconButton
          icon="back"
          label={words.previous}
          disabled={number === 1}
          onClick={() => practice.goTo(number - 1)}
        />
        <IconButton icon="forward" label={words.following} onClick={() => practice.goTo(number + 1)} />
        <p class="tally" role="status">
          {answered > 0 && words.tally(right, answered)}
        </p>
        <Menu icon="sliders" label={words.options}>
          <Settings practice={practice} />
        </Menu>
        <Button label={shell.wordsOf(WORKSHEET_WORDS).open} onClick={toWorksheets} />
      </div>
      <div class="asked" ref={asked} tabIndex={-1}>
        <h2>
          {words.question(number)} · {words.kinds[question.kind]}
        </h2>
        <p>{withCode(questionText(shell.language.value, question))}</p>
      </div>
      <Exhibit practice={practice} />
      <Reply practice={practice} visit={visit} />
    </div>
  );
}

/** They are two views, so each has its own place and its own entry in the history. */
export function practiceParts(
  shell: Shell,
  visit: (hash: string) => void,
  show: (part: "practice" | "worksheets") => void,
): Record<"questions" | "worksheets", Part> {
  const practice = new PracticeState(shell);
  const group = new ClassState(practice);
  return {
    questions: {
      content: <Questions practice={practice} visit={visit} toWorksheets={() => show("worksheets")} />,
      fields: () => practiceFields(practice),
      open: (fields) => openPractice(practice, fields),
    },
    worksheets: {
      content: <Worksheets group={group} visit={visit} toQuestions={() => show("practice")} />,
      fields: () => group.fields(),
      memo: () => group.names.value,
      open: (fields, names) => group.open(fields, names),
    },
  };
}
