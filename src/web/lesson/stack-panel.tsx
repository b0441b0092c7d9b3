/** The calls that are open at the present step, first to newest, with their variables and where each will resume. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TracedCall } from "../../engine/draw/trace.js";
import { resumeText } from "../../words/teach/lesson-sentences.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { brief, tail, typeset } from "../../words/values.js";
import { withCode } from "../shell/controls.js";
import type { LessonState, PointedValue } from "./state.js";
import type { TimelineProps } from "./timeline.js";
import { VALUE_NAMES } from "./value-marks.js";

export const SHOWN_CALLS = 7;

function valueText(value: bigint | string | undefined, isSide = false): string {
  if (typeof value !== "bigint") return value ?? "–";
  return isSide ? typeset(brief(value)) : tail(value);
}

interface ValueProps extends PointedValue {
  readonly lesson: LessonState;
  readonly text: string;
}

/** A finger points by giving it the focus, which lasts until the next tap elsewhere. */
function MarkingValue({ lesson, level, name, text }: ValueProps): JSX.Element {
  const isPointed = (): boolean =>
    lesson.pointedValue.value?.level === level && lesson.pointedValue.value.name === name;
  const point = (): void => lesson.pointAt({ level, name });
  const leave = (): void => (isPointed() ? lesson.pointAt(null) : undefined);
  useEffect(() => leave, []);
  return (
    <td
      tabIndex={0}
      class={isPointed() ? "pointed" : undefined}
      onFocus={point}
      onBlur={leave}
      onPointerEnter={({ pointerType }) => pointerType !== "touch" && point()}
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && leave()}
    >
      {text}
    </td>
  );
}

/** Only with a `lesson` do the variables have known meanings, which pointing at them marks on the board. */
export function StackPanel({ timeline, lesson }: TimelineProps & { readonly lesson?: LessonState }): JSX.Element {
  const words = timeline.shell.wordsOf(LESSON_WORDS);
  const table = useRef<HTMLTableElement>(null);
  // In a card too low for the whole stack, the top of the stack is the part to see.
  useLayoutEffect(() => {
    const card = table.current?.parentElement;
    if (card && table.current)
      card.scrollTop += table.current.getBoundingClientRect().bottom - card.getBoundingClientRect().bottom;
  }, [timeline.now.value]);
  if (timeline.now.value === null)
    return <p class="hint">{timeline.levelsLaid.value === null ? words.idle : words.byLevel}</p>;
  const { stack, event } = timeline.now.value;
  const { variables, firstCall } = timeline.trace.value;
  const hidden = Math.max(0, stack.length - SHOWN_CALLS);
  const hasResumes = firstCall.returnsTo !== undefined;
  const resume = ({ level }: TracedCall): string => {
    const place = stack.at(level)?.returnsTo?.();
    if (place !== undefined) return resumeText(timeline.shell.language.value, place);
    return event === "return" ? words.resume.returning : words.resume.running;
  };
  const row = (call: TracedCall): JSX.Element => (
    <tr key={call.level} aria-current={call === stack.at(-1) ? "step" : undefined}>
      <th scope="row">
        <button type="button" onClick={() => timeline.goToStep(call.entered)}>
          #{tail(call.number)}
        </button>
      </th>
      {call.valuesAt(timeline.position.value).map((value, at) => {
        const text = valueText(value, variables[at].isSide);
        const name = VALUE_NAMES.find((each) => each === variables[at].name);
        return lesson && name && value !== undefined ? (
          <MarkingValue key={at} lesson={lesson} level={call.level} name={name} text={text} />
        ) : (
          <td key={at}>{text}</td>
        );
      })}
      {hasResumes && <td class="resume">{resume(call)}</td>}
    </tr>
  );
  const note = (text: string): JSX.Element => (
    <tr>
      <td colSpan={variables.length + (hasResumes ? 2 : 1)} class="more">
        {text}
      </td>
    </tr>
  );
  return (
    <>
      <table class="stack" ref={table}>
        <thead>
          <tr>
            <th scope="col" class="call-number">
              {words.callNumber}
            </th>
            {variables.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            {hasResumes && (
              <th scope="col" class="resume">
                {words.resume.name}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {hidden > 0 && note(words.moreCalls(hidden))}
          {stack.slice(hidden).map(row)}
        </tbody>
        <tfoot>{note(words.stackTop)}</tfoot>
      </table>
      {lesson && <Meaning lesson={lesson} />}
    </>
  );
}

function Meaning({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const words = lesson.shell.wordsOf(LESSON_WORDS);
  const name = lesson.pointedValue.value?.name;
  return (
    <p class="hint meaning" aria-live="polite">
      {name === undefined ? words.pointAtValue : withCode(words.meanings[name])}
    </p>
  );
}
