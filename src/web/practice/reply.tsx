/** The form for an answer, and once it is marked, the verdict and its reasons. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { textbookRun } from "../../engine/divide/call.js";
import { costOf } from "../../engine/divide/cost.js";
import { ARGUMENTS, isRight } from "../../teach/practice/answers.js";
import type { AnswerNumbers } from "../../teach/practice/answers.js";
import { BLANK_SIGNS } from "../../teach/practice/blanks.js";
import { pictureOf } from "../../teach/practice/picture.js";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import { PRACTICE_WORDS } from "../../words/teach/practice-words.js";
import { answerText, rulesFor, unmarkedText } from "../../words/teach/question-sentences.js";
import { Button, withCode } from "../shell/controls.js";
import { TONES } from "./exhibit.js";
import { stepLink } from "./link.js";
import type * as Reasons from "./reasons-part.js";
import type { PracticeState } from "./state.js";

interface ReplyProps {
  readonly practice: PracticeState;
  readonly visit: (hash: string) => void;
}

function AnswerForm({ practice }: Pick<ReplyProps, "practice">): JSX.Element {
  const words = practice.shell.wordsOf(PRACTICE_WORDS);
  const { kind } = practice.question.value;
  const given = practice.given.value;
  const { number, count, line } = words.fields;
  const fields = { tile: [], call: ARGUMENTS, number: [number], count: [count], line: [line], blank: BLANK_SIGNS }[
    kind
  ];
  const shown = practice.attempt.value?.texts ?? given ?? practice.texts.value;
  const unmarked = practice.unmarked.value;
  const { slip } = practice.laying.value;
  const fault = unmarked
    ? unmarkedText(practice.shell.language.value, kind, unmarked)
    : (practice.unrun.value?.[practice.shell.language.value][0] ??
      (slip && practice.shell.wordsOf(GUIDE_WORDS).laying[slip.why]));
  const submit = (event: Event): void => {
    event.preventDefault();
    practice.submit();
  };
  return (
    <form onSubmit={submit} aria-busy={practice.lane.busy.value}>
      {given === undefined && unmarked?.why !== "empty" && <p class="hint">{words.how[kind]}</p>}
      <div class="blanks">
        {fields.map((name, at) => (
          <label key={name} class={kind}>
            {name}
            <input
              type="text"
              inputMode={kind === "blank" ? "text" : "numeric"}
              autocapitalize="off"
              spellcheck={false}
              aria-invalid={kind === "blank" && given?.[at] === 0}
              autocomplete="off"
              readOnly={given !== undefined}
              value={shown.at(at) ?? ""}
              onInput={(event) => practice.type(at, event.currentTarget.value)}
            />
          </label>
        ))}
        <Button
          icon={given === undefined ? "tick" : "forward"}
          label={given === undefined ? words.check : words.next}
        />
      </div>
      {fault !== undefined && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

/** Each level has the colour of its tiles on the board. */
function Levels({ practice }: Pick<ReplyProps, "practice">): JSX.Element {
  const words = practice.shell.wordsOf(PRACTICE_WORDS).table;
  const question = practice.question.value;
  const cost = costOf(textbookRun(question));
  const { scene } = pictureOf(question);
  return (
    <table>
      <thead>
        <tr>
          {[words.level, words.size, words.calls, words.tiles].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cost.levels.map(({ level, size, calls, tiles }) => (
          <tr key={level}>
            <td>
              <i style={{ background: tiles > 0n ? scene.colours[scene.legend[level - 1].ink] : "none" }} />
              {level}
            </td>
            <td>{`${size}×${size}`}</td>
            <td>{String(calls)}</td>
            <td>{String(tiles)}</td>
          </tr>
        ))}
        <tr>
          <th colSpan={2}>{words.all}</th>
          <td>{String(cost.calls)}</td>
          <td>{String(cost.tiles)}</td>
        </tr>
      </tbody>
    </table>
  );
}

interface VerdictProps extends ReplyProps {
  readonly given: AnswerNumbers;
  readonly explainer: typeof Reasons;
}

function Verdict({ practice, visit, given, explainer }: VerdictProps): JSX.Element {
  const language = practice.shell.language.value;
  const question = practice.question.value;
  const words = PRACTICE_WORDS[language];
  const { whyNot, why } = explainer.explanationOf(language, question, given);
  const faults = practice.attempt.value?.reasons?.[language] ?? (whyNot === undefined ? [] : [whyNot]);
  const link = stepLink(question);
  const tone = isRight(question, given) ? "right" : "wrong";
  const { outlines } = pictureOf(question, given);
  const drawn = (["right", "wrong"] as const).filter((each) => outlines.some((outline) => outline.tone === each));
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The verdict on the blanks is read beside what was typed in them.
    const preventScroll = question.kind === "blank";
    if (practice.shell.root.querySelector(".toolbar :focus") === null) verdict.current?.focus({ preventScroll });
  }, [given]);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(link);
    practice.shell.scrollToTop();
  };
  return (
    <div class="marked" data-tone={tone} ref={verdict} tabIndex={-1}>
      <p>
        <strong>{words[tone]}</strong>{" "}
        {question.kind !== "blank" && withCode(words.answerIs(answerText(language, question)))}
      </p>
      {[...faults, ...why].map((sentence) => (
        <p key={sentence}>{withCode(sentence)}</p>
      ))}
      {question.kind === "count" && <Levels practice={practice} />}
      <p class="tones">
        {drawn.map((each) => (
          <span key={each}>
            <i style={{ border: `2px ${each === "wrong" ? "dashed" : "solid"} ${TONES[each]}` }} />
            {words.keys[question.kind === "line" ? "wrongCells" : each]}
          </span>
        ))}
      </p>
      <a href={`#${link}`} onClick={follow}>
        {question.kind === "line" || question.kind === "blank" ? words.openRightStep : words.openStep}
      </a>
    </div>
  );
}

export function Reply({ practice, visit }: ReplyProps): JSX.Element {
  const language = practice.shell.language.value;
  const given = practice.given.value;
  const explainer = practice.explainer.value;
  useEffect(() => void practice.unpackExplainer(), [practice]);
  return (
    <div class="reply">
      <AnswerForm practice={practice} />
      {given && explainer && <Verdict practice={practice} visit={visit} given={given} explainer={explainer} />}
      <div class="rules">
        <h3>{PRACTICE_WORDS[language].rulesTitle}</h3>
        <ul>
          {rulesFor(language, [practice.question.value.kind]).map((rule) => (
            <li key={rule}>{withCode(rule)}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
