/** The table of a class for a terminal: a line for each student, the tally, and what to go over. */
import stringWidth from "string-width";
import { lessonsOf } from "../../../assess/mark/sheets/lessons.js";
import { NO_WORK, whoIs } from "../../../assess/mark/sheets/table.js";
import type { Row, Table } from "../../../assess/mark/sheets/table.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import { inColumns } from "../../columns.js";
import type { Voice } from "../../language.js";
import { inert } from "../../values.js";
import { FEEDBACK_WORDS } from "./feedback-words.js";
import { rowCells, tallySentences } from "./report-table.js";
import { SHEET_WORDS } from "./sheet-words.js";
import { MARK_WORDS } from "./verdict-words.js";

/** Sentences are broken to fit `columns`, which may be infinite. */
type TableScreen = Pick<Screen, "columns" | "colour">;

const COLUMNS = ["student", "id", "verdict", "score", "basis", "boards", "compiler", "failure", "line"] as const;
const NUMBERS: ReadonlySet<string> = new Set(["score", "boards", "line"]);
const INDENT = "    ";
const MOST_NAMES = 6;
/** A word with the space after it, or one Chinese character with its punctuation. */
const PIECE = /\p{Script=Han}[，。：；、）]*\s*|[^\s\p{Script=Han}]+\s*/gu;

/** `text` after `head`, and broken into lines that all begin in that column. */
function hanging(head: string, text: string, width: number): string[] {
  const margin = stringWidth(head);
  const lines = [""];
  for (const piece of text.match(PIECE) ?? []) {
    const line = lines[lines.length - 1];
    if (line !== "" && Number.isFinite(width) && margin + stringWidth(line + piece.trimEnd()) > width)
      lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line, at) => ((at === 0 ? head : " ".repeat(margin)) + line).trimEnd());
}

/** Namesakes with no ID go by their files. */
function namer(rows: readonly Row[]): (row: Row) => string {
  const counts = new Map<string, number>();
  for (const row of rows) counts.set(whoIs(row), (counts.get(whoIs(row)) ?? 0) + 1);
  return (row) =>
    inert(counts.get(whoIs(row)) === 1 || row.id !== null || row.student === "" ? whoIs(row) : row.student);
}

/** What is too long for a column has the lines under its student. A column that is empty is left out. */
function studentLines(table: Table, voice: Voice, { columns, colour }: TableScreen): string[] {
  const words = SHEET_WORDS[voice.language];
  const nameOf = namer(table.rows);
  const hasTyped = table.rows.some(({ typed }) => typed.score !== null);
  const rows = table.rows.map((row) => {
    const all = rowCells(row, table, voice);
    const star = row.typed.score === null ? " " : "*";
    const isKept = row.former !== null;
    const cells: typeof all = {
      ...(isKept ? { id: all.id, verdict: row.work === NO_WORK ? words.absent : words.gone } : all),
      student: nameOf(row),
      score: (all.score ?? "") + (hasTyped ? star : ""),
      ...(row.mark?.basis === null ? { boards: "", compiler: "" } : {}),
    };
    const method = row.mark?.verdict === "passed" && row.mark.divideAndConquer === false;
    const details = [
      isKept ? "" : (all.cause ?? ""),
      method ? FEEDBACK_WORDS[voice.language].otherMethod : "",
      all.notes ?? "",
      row.typed.comment === "" ? "" : words.comment((all.comment ?? "").replaceAll("\n", " ")),
    ];
    return { cells, details: details.filter(Boolean) };
  });
  const headings = { ...MARK_WORDS[voice.language].columns, ...words.brief };
  const shown = COLUMNS.filter((key) => rows.some(({ cells }) => (cells[key] ?? "") !== ""));
  const [heading, ...lines] = inColumns(
    [headings, ...rows.map(({ cells }) => cells)].map((cells) => shown.map((key) => cells[key] ?? "")),
    (column) => NUMBERS.has(shown[column]),
  );
  const dimmed = (line: string): string => (colour === "none" ? line : `\u001B[2m${line}\u001B[22m`);
  return [
    heading,
    ...rows.flatMap(({ details }, at) => [
      lines[at],
      ...details.flatMap((text) => hanging(INDENT, text, columns)).map(dimmed),
    ]),
  ];
}

function lessonLines({ rows: all }: Table, voice: Voice, width: number): string[] {
  const words = SHEET_WORDS[voice.language];
  const nameOf = namer(all);
  const groups = lessonsOf(all).flatMap(({ check, rows, topics }) => [
    { title: words.failed[check], rows, isNamed: topics.length === 0 },
    ...topics.map((each) => ({ title: `  ${words.topics[each.topic]}`, rows: each.rows, isNamed: true })),
  ]);
  if (groups.length === 0) return [];
  const heads = inColumns(
    groups.map(({ title, rows }) => [`  ${title}`, String(rows.length)]),
    (column) => column === 1,
  );
  const lines = groups.flatMap(({ rows, isNamed }, at) => {
    const names = [...rows.slice(0, MOST_NAMES).map(nameOf), ...(rows.length > MOST_NAMES ? ["…"] : [])];
    return hanging(`${heads[at]}  `, isNamed ? names.join(words.comma) : "", width);
  });
  return ["", words.lessons, ...lines];
}

export function tableLines(table: Table, voice: Voice, screen: TableScreen): string[] {
  const width = screen.columns;
  const words = MARK_WORDS[voice.language];
  const isPartial = table.rows.some(({ mark }) => mark?.verdict === "passed" && mark.basis === "function");
  const footing = [...tallySentences(table, voice), words.rule, ...(isPartial ? [words.onlyFunctions] : [])];
  return [
    ...studentLines(table, voice, screen),
    "",
    ...footing.flatMap((sentence) => hanging("", sentence, width)),
    ...lessonLines(table, voice, width),
  ];
}
