/** A class, with a row for each student. The chosen row unfolds. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { inert } from "../../words/values.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { Button, IconButton, withCode } from "../shell/controls.js";
import { FileButton } from "../shell/files.js";
import { useKeys } from "../shell/keys.js";
import { Form } from "./form.js";
import type { Row } from "./roster.js";
import type { CheckState } from "./state.js";

const COLUMNS = ["student", "verdict", "score", "cause"] as const;
const FACTS = ["failure", "line", "divideAndConquer", "basis", "file"] as const;

interface Props {
  readonly check: CheckState;
}

/** The CSV waits for the last student, so that nobody is missing from it unnoticed. */
function Progress({ check: { shell, roster, question } }: Props): JSX.Element {
  const words = shell.wordsOf(CHECK_VIEW_WORDS);
  const marks = roster.marks.value;
  const isDone = roster.isDone.value;
  const count = (verdict: string): number => marks.filter((mark) => mark.verdict === verdict).length;
  const progress =
    roster.unopened.value.length > 0 ? words.opening : words.progress(marks.length, roster.rows.value.length);
  return (
    <div class="tally">
      <p role="status">
        {isDone ? shell.wordsOf(MARK_WORDS).tally(count("passed"), count("failed"), count("undecided")) : progress}
      </p>
      {isDone && <IconButton icon="download" label={words.csv} worded onClick={roster.saveCsv} />}
      {!isDone && "options" in question.value && (
        <Button
          label={roster.marking.value ? shell.wordsOf(PAGE_WORDS).cancel : words.resume}
          onClick={roster.marking.value ? roster.stop : roster.carryOn}
        />
      )}
    </div>
  );
}

function Details({ check: { shell }, row: { marked, origin } }: Props & { readonly row: Row }): JSX.Element | null {
  const { columns } = shell.wordsOf(MARK_WORDS);
  const texts = marked.value?.row[shell.language.value];
  if (texts === undefined) return null;
  const facts = [
    ...FACTS.map((fact) => [columns[fact], texts[fact]]),
    [shell.wordsOf(CHECK_VIEW_WORDS).origin, origin ?? ""],
  ].filter(([, text]) => text !== "" && text !== texts.student);
  return (
    <tr class="details">
      <td colSpan={COLUMNS.length}>
        {texts.cause !== "" && <p>{withCode(inert(texts.cause))}</p>}
        <dl>
          {facts.map(([name, text]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{inert(text)}</dd>
            </div>
          ))}
        </dl>
      </td>
    </tr>
  );
}

/** Only the chosen row is a stop for Tab, so that a long class is no long way round. The arrows reach the others. */
function Student({ check, row, at }: Props & { readonly row: Row; readonly at: number }): JSX.Element {
  const { roster, shell } = check;
  const marked = row.marked.value;
  const isChosen = useComputed(() => roster.chosenAt.value === at).value;
  const { verdict = "…", score, cause = "" } = marked?.row[shell.language.value] ?? {};
  return (
    <tbody aria-current={isChosen || undefined}>
      <tr onClick={() => (roster.chosenAt.value = at)}>
        <td>
          <button type="button" tabIndex={isChosen ? 0 : -1} aria-expanded={isChosen}>
            {row.title}
          </button>
        </td>
        <td class={marked?.mark.verdict}>{verdict}</td>
        <td>{score}</td>
        <td>{!isChosen && inert(cause).replaceAll("`", "")}</td>
      </tr>
      {isChosen && <Details check={check} row={row} />}
    </tbody>
  );
}

function Table({ check }: Props): JSX.Element {
  const { roster, shell } = check;
  const scroller = useRef<HTMLDivElement>(null);
  const move = (by: number): void => {
    roster.chosenAt.value = Math.max(0, Math.min(roster.rows.value.length - 1, roster.chosenAt.value + by));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    move(event.key === "ArrowDown" ? 1 : -1);
  };
  useKeys({ j: () => move(1), k: () => move(-1) });
  useEffect(() => {
    const current = scroller.current?.querySelector("[aria-current]");
    if (scroller.current?.contains(document.activeElement) === true) current?.querySelector("button")?.focus();
    current?.scrollIntoView({ block: "nearest" });
  }, [roster.chosen.value, roster.shown.value === null]);
  return (
    <div class="class" ref={scroller} onKeyDown={onKeyDown}>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{shell.wordsOf(MARK_WORDS).columns[column]}</th>
            ))}
          </tr>
        </thead>
        {roster.rows.value.map((row, at) => (
          <Student key={at} check={check} row={row} at={at} />
        ))}
      </table>
      {roster.isDone.value && <p class="hint">{shell.wordsOf(MARK_WORDS).rule}</p>}
    </div>
  );
}

export function ClassTable({ check }: Props): JSX.Element {
  const words = check.shell.wordsOf(CHECK_VIEW_WORDS);
  return (
    <section class="card roster" aria-label={words.table}>
      <div class="card-head">
        <h2>{words.table}</h2>
        <FileButton label={words.addFiles} folderLabel={words.addFolder} onFiles={check.openFiles} />
        <IconButton icon="close" label={words.closeTable} onClick={check.roster.close} />
      </div>
      <Progress check={check} />
      <Table check={check} />
      <Form check={check} />
    </section>
  );
}
