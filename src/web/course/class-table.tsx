/** A class, with a row for each student. The chosen row unfolds, and takes the teacher's score and comment. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { scoreIn, typedScore } from "../../assess/mark/sheets/table.js";
import type { Row } from "../../assess/mark/sheets/table.js";
import { headingsOf } from "../../words/assess/mark/report-file.js";
import { rowCells, rowNotes } from "../../words/assess/mark/report-table.js";
import { SHEET_WORDS } from "../../words/assess/mark/sheet-words.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { inert } from "../../words/values.js";
import { voice } from "../../words/web/check-view-voice.js";
import { CLASS_VIEW_WORDS } from "../../words/web/class-view-words.js";
import { withCode } from "../shell/controls.js";
import { useKeys } from "../shell/keys.js";
import { PointsList } from "./points-list.js";
import type { ClassSheet } from "./sheet.js";

const FACTS = ["boards", "compiler", "failure", "line", "divideAndConquer", "basis", "file", "student"] as const;

interface Props {
  readonly sheet: ClassSheet;
}

interface RowProps extends Props {
  readonly row: Row;
  readonly hasIds: boolean;
}

/** The row itself shows that the teacher's score counts. */
function notesOf({ roster, table }: ClassSheet, row: Row): string[] {
  const language = roster.host.shell.language.value;
  const overruled = SHEET_WORDS[language].notes.overruled(row.mark?.score ?? 0);
  return rowNotes(row, table.value, voice(language)).filter((note) => note !== overruled);
}

/** Each keystroke is kept. What is no score brings back the one before, so that the 10 on the way to 105 does not count. */
function Entries({ sheet, row }: Omit<RowProps, "hasIds">): JSX.Element {
  const words = sheet.roster.host.shell.wordsOf(CLASS_VIEW_WORDS);
  const { outOf } = sheet.table.value;
  const entry = sheet.roster.kept.value.typed[row.key];
  const edit = useSignal<{ readonly text: string; readonly before: number | null } | null>(null);
  const isBad = edit.value !== null && typedScore(edit.value.text, outOf) === undefined;
  const onText = (text: string): void => {
    const { before } = edit.value ?? { before: row.typed.score };
    const score = typedScore(text, outOf);
    edit.value = { text, before };
    sheet.type(row, { score: score === undefined ? before : score });
  };
  return (
    <div class="entries">
      <label>
        <span>{words.yourScore}</span>
        <input
          type="text"
          inputMode="decimal"
          value={edit.value?.text ?? String(row.typed.score ?? "")}
          placeholder={`0–${outOf}`}
          aria-invalid={isBad}
          onInput={(event) => onText(event.currentTarget.value)}
          onBlur={() => isBad || (edit.value = null)}
        />
      </label>
      <label>
        <span>{words.comment}</span>
        <textarea
          rows={Math.min(5, row.typed.comment.split("\n").length)}
          value={row.typed.comment}
          onInput={(event) => sheet.type(row, { comment: event.currentTarget.value })}
        />
      </label>
      {isBad && (
        <p class="fault" role="alert">
          {words.badScore(outOf)}
        </p>
      )}
      {entry && entry.score !== null && entry.outOf !== outOf && (
        <p class="remark">{words.scaled(entry.score, entry.outOf)}</p>
      )}
    </div>
  );
}

function Details({ sheet, row, hasIds }: RowProps): JSX.Element {
  const language = sheet.roster.host.shell.language.value;
  const marked = sheet.markedOf(row);
  const cells = rowCells(row, sheet.table.value, voice(language));
  const headings = headingsOf(language);
  const facts = FACTS.filter((fact) => marked && (cells[fact] ?? "") !== "" && cells[fact] !== sheet.titleOf(row));
  return (
    <tr class="details">
      <td colSpan={hasIds ? 5 : 4}>
        {marked && marked.cause[language] !== "" && <p>{withCode(inert(marked.cause[language]))}</p>}
        {notesOf(sheet, row).map((note) => (
          <p key={note} class="remark">
            {inert(note)}
          </p>
        ))}
        {marked && marked.points.checks.length > 0 && <PointsList points={marked.points} language={language} />}
        <dl>
          {typeof marked?.mark.score === "number" && (
            <div>
              <dt>{CLASS_VIEW_WORDS[language].sum}</dt>
              <dd>{marked.mark.score}</dd>
            </div>
          )}
          {facts.map((fact) => (
            <div key={fact}>
              <dt>{headings[fact]}</dt>
              <dd>{cells[fact]}</dd>
            </div>
          ))}
        </dl>
        <Entries sheet={sheet} row={row} />
      </td>
    </tr>
  );
}

/** Only the chosen row is a stop for Tab, so that a long class is no long way round. The arrows reach the others. */
function Student({ sheet, row, hasIds }: RowProps): JSX.Element {
  const language = sheet.roster.host.shell.language.value;
  const words = CLASS_VIEW_WORDS[language];
  const marked = sheet.markedOf(row);
  const isChosen = sheet.chosen.value?.key === row.key;
  const lacking = SHEET_WORDS[language][row.former === null ? "absent" : "gone"];
  const verdict = marked ? MARK_WORDS[language].verdicts[marked.mark.verdict] : row.mark === null ? lacking : "…";
  const notes = notesOf(sheet, row);
  const isOpen = isChosen && sheet.isUnfolded.value;
  const isOwn = row.typed.score !== null;
  return (
    <tbody aria-current={isChosen || undefined}>
      <tr onClick={() => sheet.choose(row, !isOpen)}>
        <td class={notes.length > 0 ? "who noted" : "who"}>
          <button type="button" tabIndex={isChosen ? 0 : -1} aria-expanded={isOpen}>
            {sheet.titleOf(row)}
          </button>
        </td>
        {hasIds && <td class="id">{inert(row.id ?? "")}</td>}
        <td class={`state ${marked?.mark.verdict ?? ""}`}>{verdict}</td>
        <td class={isOwn ? "score own" : "score"} title={isOwn ? words.yourScore : undefined}>
          {scoreIn(row)}
        </td>
        <td class="cause">
          {row.typed.comment !== "" && <span class="tag">{words.commented}</span>}
          {notes.length > 0 && <span class="tag doubt">{words.noted}</span>}
          {!isOpen && inert([marked?.cause[language], ...notes].find(Boolean) ?? "").replaceAll("`", "")}
        </td>
      </tr>
      {isOpen && <Details sheet={sheet} row={row} hasIds={hasIds} />}
    </tbody>
  );
}

export function ClassTable({ sheet }: Props): JSX.Element {
  const { shell, shown } = sheet.roster.host;
  const headings = headingsOf(shell.language.value);
  const scroller = useRef<HTMLDivElement>(null);
  const hasIds = sheet.table.value.rows.some(({ id }) => id !== null);
  const move = (by: number): void => {
    const rows = sheet.rows.value;
    const at = rows.findIndex(({ key }) => key === sheet.chosen.value?.key);
    sheet.choose(rows.at(Math.max(0, Math.min(rows.length - 1, at + by))), true);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.target instanceof HTMLButtonElement) || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    move(event.key === "ArrowDown" ? 1 : -1);
  };
  useKeys({ j: () => move(1), k: () => move(-1) });
  useEffect(() => {
    const current = scroller.current?.querySelector("[aria-current]");
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && scroller.current?.contains(focused) === true)
      current?.querySelector("button")?.focus();
    if (sheet.chosenKey.value !== null) current?.scrollIntoView({ block: "nearest" });
  }, [sheet.chosen.value?.key, sheet.isUnfolded.value, shown.value === null]);
  return (
    <div class="class" ref={scroller} onKeyDown={onKeyDown}>
      <table>
        <thead>
          <tr>
            <th class="who">{headings.student}</th>
            {hasIds && <th class="id">{headings.id}</th>}
            <th class="state">{headings.verdict}</th>
            <th class="score">{headings.score}</th>
            <th class="cause">{headings.cause}</th>
          </tr>
        </thead>
        {sheet.rows.value.map((row) => (
          <Student key={row.key} sheet={sheet} row={row} hasIds={hasIds} />
        ))}
      </table>
      {sheet.roster.marking.isDone.value && <p class="hint">{shell.wordsOf(MARK_WORDS).rule}</p>}
    </div>
  );
}
