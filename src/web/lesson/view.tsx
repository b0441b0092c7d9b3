/** Learn's stepper: the recursion, step by step. */
import type { JSX } from "preact";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import type { MakePart } from "../learn/part.js";
import { Segments, Select } from "../shell/controls.js";
import { useKeys } from "../shell/keys.js";
import type { Shell } from "../shell/shell.js";
import { Board } from "./board.js";
import { CodePanel } from "./code-panel.js";
import { CostPanel } from "./cost-panel.js";
import { lessonFields, openLesson } from "./link.js";
import { SHOWN_CALLS, StackPanel } from "./stack-panel.js";
import { LessonState, PANELS, SHOWS } from "./state.js";
import { Toolbar } from "./toolbar.js";
import { Transport } from "./transport.js";
import { TreePanel } from "./tree-panel.js";

function Panels({
  lesson,
  panel,
}: {
  readonly lesson: LessonState;
  readonly panel: (typeof PANELS)[number];
}): JSX.Element {
  const words = lesson.shell.wordsOf(LESSON_WORDS).panels;
  return (
    <section
      class={panel === "stack" ? "card panels with-stack" : "card panels"}
      style={{ "--calls": Math.min(SHOWN_CALLS + 1, lesson.recursion.value.k + 1) }}
      aria-label={words.name}
    >
      <div class="card-head">
        <Segments
          label={words.name}
          value={panel}
          options={PANELS}
          nameOf={(name) => words[name]}
          onChange={(name) => (lesson.panel.value = name)}
        />
      </div>
      <div class="card-body" tabIndex={0} data-scrolls>
        {panel === "stack" && <StackPanel timeline={lesson.timeline} lesson={lesson} />}
        {panel === "tree" && <TreePanel run={lesson} />}
        {panel === "cost" && <CostPanel lesson={lesson} />}
      </div>
    </section>
  );
}

function ShowPicker({ lesson: { shell, show } }: { readonly lesson: LessonState }): JSX.Element {
  const words = shell.wordsOf(LESSON_WORDS);
  useKeys({ c: () => (show.value = SHOWS[(SHOWS.indexOf(show.value) + 1) % SHOWS.length]) });
  return (
    <Select
      label={words.show}
      value={show.value}
      options={SHOWS}
      nameOf={(name) => words.shows[name]}
      onChange={(name) => (show.value = name)}
    />
  );
}

function Lesson({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const isPresenting = lesson.shell.presenting.value;
  const shown = isPresenting ? lesson.show.value.split(",") : ["code", lesson.panel.value];
  const panel = PANELS.find((name) => shown.includes(name));
  const isBoardOnly = shown.includes("board");
  return (
    <>
      <div class={isBoardOnly ? "stage" : "stage with-cards"}>
        <Toolbar lesson={lesson} />
        <Board run={lesson} setHole={lesson.setHole} />
        <Transport timeline={lesson.timeline} sentence={lesson.sentence}>
          {isPresenting && <ShowPicker lesson={lesson} />}
        </Transport>
      </div>
      {!isBoardOnly && (
        <div class="side-panel">
          {shown.includes("code") && <CodePanel lesson={lesson} />}
          {panel && <Panels lesson={lesson} panel={panel} />}
        </div>
      )}
    </>
  );
}

export function stepperPart(shell: Shell, visit: (hash: string) => void): ReturnType<MakePart> {
  const lesson = new LessonState(shell, visit);
  return {
    content: <Lesson lesson={lesson} />,
    fields: () => lessonFields(lesson),
    open: (fields) => openLesson(lesson, fields),
  };
}
