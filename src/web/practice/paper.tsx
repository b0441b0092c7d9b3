/** What is printed: a student's sheet, and the keys. The preview shows the same elements. */
import type { JSX } from "preact";
import { ARGUMENTS } from "../../teach/practice/answers.js";
import { BLANK_SIGNS } from "../../teach/practice/blanks.js";
import { hasPicture, printedPicture } from "../../teach/practice/printed-picture.js";
import type { Kind, Question } from "../../teach/practice/questions.js";
import { matchingCode, questionsOn } from "../../teach/practice/worksheet.js";
import type { Worksheet } from "../../teach/practice/worksheet.js";
import type { Language } from "../../words/language.js";
import { PRACTICE_WORDS } from "../../words/teach/practice-words.js";
import { keyText, listingOf, questionText, rulesFor } from "../../words/teach/question-sentences.js";
import { WORKSHEET_WORDS, nameOn } from "../../words/teach/worksheet-words.js";
import { withCode } from "../shell/controls.js";

export interface PaperProps {
  readonly language: Language;
  /** The class's seed. */
  readonly seed: number;
  readonly kinds: readonly Kind[];
  readonly length: number;
  readonly sheets: readonly Worksheet[];
}

function Blanks({ kind }: { readonly kind: Kind }): JSX.Element {
  if (kind === "tile")
    return (
      <>
        {[0, 1, 2].map((cell) => (
          <span key={cell}>
            (<u />,<u />)
          </span>
        ))}
      </>
    );
  if (kind === "blank")
    return (
      <>
        {BLANK_SIGNS.map((sign) => (
          <span key={sign}>
            {sign}
            <u />
          </span>
        ))}
      </>
    );
  if (kind !== "call") return <u class="long" />;
  return (
    <>
      {ARGUMENTS.map((name) => (
        <span key={name}>
          <code>{name}</code> =<u />
        </span>
      ))}
    </>
  );
}

interface ItemProps {
  readonly language: Language;
  readonly question: Question;
  readonly number: number;
}

function Item({ language, question, number }: ItemProps): JSX.Element {
  const listing = listingOf(question);
  return (
    <li data-kind={question.kind}>
      <p>
        <b>{number}.</b> {withCode(questionText(language, question))}
      </p>
      {/* The picture is made of the question's numbers alone. */}
      {hasPicture(question) && (
        <div class="figure" aria-hidden="true" dangerouslySetInnerHTML={{ __html: printedPicture(question) }} />
      )}
      {listing.length > 0 && <pre>{listing.join("\n")}</pre>}
      <p class="write">
        {WORKSHEET_WORDS[language].blanks[question.kind]}
        <Blanks kind={question.kind} />
      </p>
    </li>
  );
}

/** A sheet names no seed, as that would open its answers. */
export function Sheets({ language, kinds, length, sheets }: PaperProps): JSX.Element {
  const words = WORKSHEET_WORDS[language];
  const practice = PRACTICE_WORDS[language];
  const hasBoards = kinds.some((kind) => kind === "tile" || kind === "call" || kind === "number");
  return (
    <>
      {sheets.map((sheet, place) => (
        <div key={place} class="paper worksheet">
          <div class="sheet-page">
            <div class="running-head">
              <h3>
                {words.title}
                <span class="matching">{words.code(matchingCode(sheet, kinds, length))}</span>
              </h3>
              <p class="owner">
                {words.class}
                <u />
                {words.name}
                <u class="name">{nameOn(language, sheet)}</u>
                {words.id}
                <u>{sheet.id}</u>
              </p>
            </div>
            <div class="conventions">
              <b>{practice.rulesTitle}</b>
              <ul>
                {[...rulesFor(language, kinds), ...(hasBoards ? [words.emptyBoards] : [])].map((rule) => (
                  <li key={rule}>{withCode(rule)}</li>
                ))}
              </ul>
            </div>
            <ol>
              {questionsOn(sheet, kinds, length).map((question, at) => (
                <Item key={at} language={language} question={question} number={at + 1} />
              ))}
            </ol>
          </div>
        </div>
      ))}
    </>
  );
}

export function Keys({ language, seed, kinds, length, sheets }: PaperProps): JSX.Element {
  const words = WORKSHEET_WORDS[language];
  return (
    <div class="paper answer-keys">
      <h3>{words.keysTitle(seed)}</h3>
      <p class="small">
        {words.matching}
        {words.reopen(kinds.map((kind) => PRACTICE_WORDS[language].kinds[kind]).join(words.separator))}
      </p>
      {sheets.map((sheet, place) => (
        <div key={place} class="answer-key">
          <p>
            <b>
              <bdi>{nameOn(language, sheet)}</bdi> {sheet.id}
            </b>
            <b class="matching">{words.code(matchingCode(sheet, kinds, length))}</b>
            <span>{`${words.seed} ${sheet.seed}`}</span>
          </p>
          <ol>
            {questionsOn(sheet, kinds, length).map((question, at) => (
              <li key={at}>
                <b>{words.keyNumber(at + 1)}</b>
                {withCode(keyText(language, question))}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
