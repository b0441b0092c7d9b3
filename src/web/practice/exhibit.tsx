/** What a question is about, and is answered on: its board, and perhaps a program. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { covers, isSame, placeOf, placesOf } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { answerTo, typedNumber } from "../../teach/practice/answers.js";
import { blankedLines } from "../../teach/practice/blanks.js";
import { callOutlines, overlayLayers, squareOutline, tileOutline } from "../../teach/practice/overlay.js";
import type { TonedLine } from "../../teach/practice/overlay.js";
import { pictureOf } from "../../teach/practice/picture.js";
import { linesOf } from "../../teach/practice/program.js";
import type { Question } from "../../teach/practice/questions.js";
import { PRACTICE_WORDS } from "../../words/teach/practice-words.js";
import { boardText, placeText } from "../../words/teach/question-sentences.js";
import { colouredLines } from "../lesson/coloured-lines.js";
import { BoardWidget, Readout } from "../widget/board-widget.js";
import type { Painter } from "../widget/board-widget.js";
import { paintLayers } from "../widget/canvas.js";
import { cellPixels, paintScene } from "../widget/paint-scene.js";
import type { PracticeState } from "./state.js";

/** Outlines are edged with white, so they are the same in either theme. */
export const TONES = { chosen: "#1257d8", right: "#0a7a3b", wrong: "#c8102e" };

function chosenOutlines({ question, given, laying, texts }: PracticeState): TonedLine[] {
  const side = 2 ** question.value.k;
  if (given.value !== undefined) return [];
  if (question.value.kind === "call") return callOutlines("chosen", texts.value.map(typedNumber), side);
  const { laid, picked, slip } = laying.value;
  return [
    ...laid.map((tile) => tileOutline("chosen", tile)),
    ...picked.map((place) => squareOutline("chosen", place)),
    ...(slip?.cells ?? []).map((place) => squareOutline("wrong", place)),
  ];
}

function pointedText(practice: PracticeState, place: Place): string {
  const { states } = practice.shell.wordsOf(PRACTICE_WORDS);
  const { laid, picked } = practice.laying.value;
  const isChosen = [...picked, ...laid.flatMap(placesOf)].some((cell) => isSame(cell, place));
  const isCovered = practice.fixed.value.some((tile) => covers(tile, place));
  const state = isSame(place, practice.question.value.hole) ? "hole" : isCovered ? "covered" : isChosen && "chosen";
  return state === false ? placeText(place) : `${placeText(place)} · ${states[state]}`;
}

function Board({ practice }: { readonly practice: PracticeState }): JSX.Element {
  const { shell, viewport } = practice;
  const question = practice.question.value;
  const picture = useComputed(() => pictureOf(practice.question.value, practice.given.value));
  const painter = useComputed((): Painter => {
    const { scene, labels, outlines, hole } = picture.value;
    const isDark = shell.dark.value;
    const overlay = { labels, hole, outlines: [...outlines, ...chosenOutlines(practice)] };
    return (context, lens) => {
      const [left, top] = lens.pixelOf([0n, 0n]);
      paintScene(context, lens, scene, 0, isDark);
      const colours = { ...TONES, label: isDark ? "#e7ebf0" : "#16202e" };
      paintLayers(context, overlayLayers(overlay, { left, top, cell: cellPixels(lens, 0) }, colours));
      return false;
    };
  });
  const pointed = viewport.pointed.value;
  return (
    <BoardWidget
      viewport={viewport}
      painter={painter}
      actions={{
        tap: (cell) => practice.tap(placeOf(cell)),
        // Once the view is zoomed, a drag must pan it.
        grab: (cell) => (viewport.camera.value === null ? practice.drawFrom(placeOf(cell)) : undefined),
      }}
      label={boardText(shell.language.value, question)}
    >
      <Readout text={pointed === null ? "" : pointedText(practice, placeOf(pointed))} />
    </BoardWidget>
  );
}

/** The lines are radio buttons, so that the arrow keys choose among them. */
function ProgramLines({
  practice,
  question,
}: {
  readonly practice: PracticeState;
  readonly question: Question<"line">;
}): JSX.Element {
  const words = practice.shell.wordsOf(PRACTICE_WORDS);
  const lines = linesOf(question.program);
  const given = practice.given.value;
  const chosen = given?.[0] ?? typedNumber(practice.texts.value.at(0) ?? "");
  const faulty = given && answerTo(question)[0];
  const toneOf = (line: number): TonedLine["tone"] | undefined =>
    line === faulty ? "wrong" : line === chosen ? "chosen" : undefined;
  const marksOn = (line: number): string[] => [
    ...(line === faulty ? [words.lineMarks.faulty] : []),
    ...(given !== undefined && line === chosen ? [words.lineMarks.chosen] : []),
  ];
  const codes = colouredLines(
    lines.map(({ text }) => text),
    false,
  );
  return (
    <div class="card program" role="radiogroup" aria-label={words.program} tabIndex={given && 0}>
      {lines.map(({ job }, at) => (
        <label key={at} data-tone={toneOf(at + 1)}>
          {job !== undefined && (
            <input
              type="radio"
              name="line"
              checked={chosen === at + 1}
              disabled={given !== undefined}
              onChange={() => practice.type(0, String(at + 1))}
              onKeyDown={({ key }) => key === "Enter" && practice.submit()}
            />
          )}
          <span class="at">{at + 1}</span>
          <code>{codes[at]}</code>
          {marksOn(at + 1).length > 0 && <b>{marksOn(at + 1).join(" · ")}</b>}
        </label>
      ))}
    </div>
  );
}

function BlankedLines({ label, lines }: { readonly label: string; readonly lines: readonly string[] }): JSX.Element {
  return (
    <div class="card program" role="group" aria-label={label} tabIndex={0}>
      {colouredLines(lines, false).map((code, at) => (
        <p key={at} data-tone={lines[at].includes("___") ? "blank" : undefined}>
          <span class="at">{at + 1}</span>
          <code>{code}</code>
        </p>
      ))}
    </div>
  );
}

export function Exhibit({ practice }: { readonly practice: PracticeState }): JSX.Element {
  const question = practice.question.value;
  const label = practice.shell.wordsOf(PRACTICE_WORDS).program;
  return (
    <div class="exhibit">
      {question.kind === "blank" ? (
        <BlankedLines label={label} lines={blankedLines(question.blanks)} />
      ) : (
        <Board practice={practice} />
      )}
      {question.kind === "line" && <ProgramLines practice={practice} question={question} />}
    </div>
  );
}
