/** Reads a report of an earlier marking, and tells what the teacher typed into it from what we wrote. */
import type { Mark } from "../report.js";
import { BadSheet, cellsOf, folded, numberIn, plain } from "./cells.js";
import { recordIn, sealOf } from "./record.js";
import type { RowRecord } from "./record.js";
import { typedScore } from "./table.js";
import type { SavedCells, Typed } from "./table.js";

type Key = keyof SavedCells | "earlierScore";

/** The report's own words in one language. */
export interface ReportWords {
  /** The column of each heading, once that is `folded`. */
  readonly keys: ReadonlyMap<string, Key>;
  readonly verdicts: Readonly<Record<Mark["verdict"], string>>;
}

export interface SavedRow {
  /** From 1, as a spreadsheet shows it. */
  readonly row: number;
  readonly who: string;
  readonly cells: SavedCells;
  readonly record: RowRecord | undefined;
  readonly typed: Typed;
  readonly earlierScore: string;
  /** Whether `earlierScore` comes from the score column, and not from a column of its own. */
  readonly isInDoubt: boolean;
  readonly added: readonly string[];
}

export interface SavedReport {
  readonly rows: readonly SavedRow[];
  /** The headings of the teacher's own columns. */
  readonly added: readonly string[];
  /** Whether it may hold something of the teacher's that a new report has no place for, such as a changed cause. */
  readonly hasOtherChanges: boolean;
}

/** The first version had only these, so there a column such as "name" is the teacher's own. */
const FIRST_COLUMNS: readonly Key[] = [
  ...(["student", "verdict", "score", "failure", "divideAndConquer"] as const),
  ...(["line", "cause", "basis", "file"] as const),
];
const FIRST_TOTAL = 100;
/** Only a later version has these. */
const LATER_COLUMNS: readonly Key[] = ["record", "teacherScore", "comment"];

/** Where each of our columns is. It is `undefined` unless the row is a report's heading. */
function placesIn(row: readonly string[], languages: readonly ReportWords[]): Map<Key, number[]> | undefined {
  const found = row.map(folded);
  for (const { keys } of languages) {
    const places = new Map<Key, number[]>();
    for (const [at, heading] of found.entries()) {
      const key = keys.get(heading);
      if (key !== undefined && places.get(key)?.push(at) === undefined) places.set(key, [at]);
    }
    const isLater = LATER_COLUMNS.some((key) => places.has(key));
    if (places.has("record") || (isLater && places.has("student") && places.has("verdict"))) return places;
    if (FIRST_COLUMNS.every((key) => places.has(key)))
      return new Map([...places].filter(([key]) => FIRST_COLUMNS.includes(key)));
  }
  return undefined;
}

export function isReportHeading(row: readonly string[], languages: readonly ReportWords[]): boolean {
  return placesIn(row, languages) !== undefined;
}

type Place = Pick<SavedRow, "row" | "who">;

function scoreAt(given: string, outOf: number, place: Place): number | null {
  const score = typedScore(given, outOf);
  if (score === undefined) throw new BadSheet({ code: "bad-score", ...place, given, outOf });
  return score;
}

/** Whichever of the two score cells differs from the record is the teacher's latest word. */
function scoreAgainst(record: RowRecord, cells: SavedCells, outOf: number, place: Place): number | null {
  const changes = [
    { given: cells.teacherScore, was: record.teacherScore },
    { given: cells.score, was: record.teacherScore ?? record.score },
  ].flatMap(({ given, was }) => (given === undefined || (numberIn(given) ?? given) === (was ?? "") ? [] : [given]));
  const typed = changes.filter((given) => given !== "");
  const scores = new Set(typed.map((given) => scoreAt(given, record.outOf, place)));
  if (scores.size > 1) throw new BadSheet({ code: "two-scores", ...place });
  const [score = null] = changes.length > 0 ? scores : [record.teacherScore];
  if (score !== null && record.outOf !== outOf)
    throw new BadSheet({ code: "other-total", ...place, given: String(score), outOf: record.outOf });
  return score;
}

/** With no record, a score is known to be typed only where we could not have written it. */
function scoreWithoutRecord(
  cells: SavedCells,
  verdict: string | undefined,
  isFirstVersion: boolean,
): { given: string; doubtful: string } {
  const { score = "", teacherScore = "" } = cells;
  if (teacherScore !== "") return { given: teacherScore, doubtful: score === teacherScore ? "" : score };
  const isFull = numberIn(score) === FIRST_TOTAL;
  const isOurs = isFirstVersion && verdict === "passed" && isFull;
  const mayBeOurs = isFirstVersion ? verdict === "failed" && !isFull : verdict === "failed" || verdict === "passed";
  return { given: isOurs || mayBeOurs ? "" : score, doubtful: mayBeOurs ? score : "" };
}

/** It throws `BadSheet`. Typed scores must lie between 0 and `outOf`. */
export function savedReportIn(
  bytes: Uint8Array | string,
  outOf: number,
  languages: readonly ReportWords[],
): SavedReport {
  const sheet = cellsOf(bytes, (row) => isReportHeading(row, languages));
  const places = sheet && placesIn(sheet.rows[sheet.headingAt], languages);
  if (sheet === undefined || places === undefined) throw new BadSheet({ code: "not-a-report" });
  const headings = sheet.rows[sheet.headingAt];
  for (const key of ["score", ...LATER_COLUMNS] as const) {
    const second = places.get(key)?.at(1);
    if (second !== undefined) throw new BadSheet({ code: "column-twice", heading: headings[second] });
  }
  const isFirstVersion = !LATER_COLUMNS.some((key) => places.has(key));
  const isFilled = (row: readonly string[]): boolean => row.some((cell) => plain(cell) !== "");
  const body = [...sheet.rows.entries()].filter(([at, row]) => at > sheet.headingAt && isFilled(row));
  const ours = new Set(Array.from(places.values(), ([at]) => at));
  const used = [headings, ...body.map(([, row]) => row)].flatMap((row) =>
    row.flatMap((cell, at) => (ours.has(at) || plain(cell) === "" ? [] : [at])),
  );
  const theirs = [...new Set(used)].toSorted((a, b) => a - b);

  const rows = body.map(([at, row]): SavedRow => {
    const read: Partial<Record<Key, string>> = {};
    for (const [key, [column]] of places) read[key] = plain(row[column]);
    const { earlierScore = "", ...cells } = read;
    const place = { row: at + 1, who: [cells.name, cells.student, cells.id].find(Boolean) ?? "" };
    const record = recordIn(cells.record ?? "");
    if (record === undefined && row.some((cell) => recordIn(plain(cell)) !== undefined))
      throw new BadSheet({ code: "cells-moved", row: place.row });
    const verdicts = languages.flatMap((words) => Object.entries(words.verdicts));
    const verdict = verdicts.find(([, word]) => folded(word) === folded(cells.verdict ?? ""))?.[0];
    const { given, doubtful } = scoreWithoutRecord(cells, verdict, isFirstVersion);
    const score = record ? scoreAgainst(record, cells, outOf, place) : scoreAt(given, outOf, place);
    const isStanding = record !== undefined && record.typedFor !== "" && score === record.teacherScore;
    const typed = { score, comment: cells.comment ?? "", work: isStanding ? record.typedFor : (record?.work ?? "") };
    const isInDoubt = record === undefined && doubtful !== "";
    const added = theirs.map((column) => plain(row[column]));
    return { ...place, cells, record, typed, earlierScore: isInDoubt ? doubtful : earlierScore, isInDoubt, added };
  });
  const isEdited = ({ record, cells }: SavedRow): boolean =>
    record === undefined ? (cells.verdict ?? "") !== "" : record.seal !== sealOf(cells);
  return {
    rows,
    added: theirs.map((column) => plain(headings[column])),
    hasOtherChanges: sheet.rows.slice(0, sheet.headingAt).some(isFilled) || rows.some(isEdited),
  };
}
