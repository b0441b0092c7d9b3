/** Carries what a teacher typed into an earlier report over to the new table. No row with anything in it is dropped. */
import { BadSheet, isRounded, numberIn } from "./cells.js";
import { digest } from "./digest.js";
import type { SavedReport, SavedRow } from "./saved-report.js";
import { BLANK_ROW, NO_WORK, isTyped } from "./table.js";
import type { Row, Table } from "./table.js";

/** A spreadsheet drops the zeros that a number begins with. */
const comparable = (text: string | null = ""): string =>
  (text ?? "")
    .normalize("NFKC")
    .trim()
    .replace(/^0+(?=\d+$)/u, "");

/** Gives the rows that have a text in one of their fields. */
function finder(rows: readonly Row[], field: "key" | "student" | "name" | "id"): (text?: string) => Row[] {
  const index = new Map<string, Row[]>();
  for (const row of rows) {
    const text = comparable(row[field]);
    if (text !== "" && index.get(text)?.push(row) === undefined) index.set(text, [row]);
  }
  return (text) => index.get(comparable(text)) ?? [];
}

/** The saved row of each row. Its record says whose it is; failing that its folder, its ID or its name, if only one fits. */
function pairsOf(rows: readonly Row[], saved: readonly SavedRow[]): Map<Row, SavedRow> {
  const withKey = finder(rows, "key");
  const withStudent = finder(rows, "student");
  const withName = finder(rows, "name");
  const withId = finder(rows, "id");
  const pairs = new Map<Row, SavedRow>();
  const rest = saved.filter((each) => {
    const { row, who, record, cells } = each;
    const { student = "", name } = cells;
    const shown = student === "" || isRounded(student) ? withName(name) : withStudent(student);
    const exact = shown.filter((other) => student !== "" && (shown.length === 1 || other.student === student));
    const owner = (record ? withKey(record.key) : exact).at(0);
    if (owner === undefined) return true;
    if (shown.length > 0 && !shown.includes(owner)) throw new BadSheet({ code: "moved-record", row, who });
    const other = pairs.get(owner);
    if (other !== undefined) throw new BadSheet({ code: "row-twice", row, who, other: other.row });
    pairs.set(owner, each);
    return false;
  });
  const claims = new Map<Row, SavedRow[]>();
  for (const each of rest) {
    const { student = "", name = "", id = "" } = each.cells;
    const hasId = id !== "" && !isRounded(id);
    const byName = withName(name === "" ? student : name).filter((row) => !hasId || row.id === null);
    const fitting = hasId && withId(id).length > 0 ? withId(id) : byName;
    if (fitting.length === 1 && !pairs.has(fitting[0]))
      claims.set(fitting[0], [...(claims.get(fitting[0]) ?? []), each]);
  }
  for (const [row, [first, ...others]] of claims) if (others.length === 0) pairs.set(row, first);
  return pairs;
}

const heldWork = ({ record, cells }: SavedRow): boolean =>
  record === undefined ? (cells.student ?? "") !== "" && (cells.verdict ?? "") !== "" : record.work !== NO_WORK;

function formerRow({ row, record, cells, typed, added, earlierScore }: SavedRow): Row {
  const { student = "", name = "", id = "" } = cells;
  const work = record?.work ?? ((cells.verdict ?? "") === "" ? NO_WORK : "");
  const untyped = typed.score === null ? numberIn(cells.score ?? "") : undefined;
  return {
    ...BLANK_ROW,
    key: record?.key ?? digest(student === "" ? [name, id, String(row)] : [student.normalize("NFC")]),
    student,
    name: name === "" ? null : name,
    id: id === "" ? null : id,
    work,
    typed: { ...typed, work: typed.work === "" ? work : typed.work },
    added,
    earlierScore,
    former: { cells, score: record ? record.score : (untyped ?? null) },
  };
}

function carried(row: Row, saved: SavedRow): Row {
  if (row.mark === null && heldWork(saved))
    return { ...formerRow(saved), name: row.name, id: row.id, listedAt: row.listedAt };
  const { typed, added, isInDoubt } = saved;
  const isSame = isInDoubt && numberIn(saved.earlierScore) === (typed.score ?? row.mark?.score);
  // A row that was added by hand was typed with no work at hand.
  const unknown = saved.record !== undefined || heldWork(saved) ? row.work : NO_WORK;
  const work = typed.work === "" ? unknown : typed.work;
  return { ...row, typed: { ...typed, work }, added, earlierScore: isSame ? "" : saved.earlierScore };
}

/** It throws `BadSheet` if the report's rows cannot be told apart. */
export function withSaved(table: Table, saved: SavedReport): Table {
  const pairs = pairsOf(table.rows, saved.rows);
  const paired = new Set(pairs.values());
  const isWorthKeeping = (each: SavedRow): boolean =>
    each.record?.work !== NO_WORK ||
    (each.cells.student ?? "") !== "" ||
    isTyped(each.typed) ||
    each.added.some(Boolean);
  const gone = saved.rows.filter((each) => !paired.has(each) && isWorthKeeping(each));
  const rows = table.rows.map((row) => {
    const own = pairs.get(row);
    return own === undefined ? row : carried(row, own);
  });
  return { ...table, rows: [...rows, ...gone.map(formerRow)], added: saved.added };
}
