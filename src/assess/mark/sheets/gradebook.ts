/** A teacher's own sheet of grades: who is on it, which column is this assignment's, and that column filled in. */
import type { Listed } from "../class/class-list.js";
import { BadSheet, cellsOf, csvOf, folded, isRounded, numberIn, plain } from "./cells.js";
import type { Cells } from "./cells.js";
import { canvasLayout, isListHeading, moodleLayout, plainLayout } from "./layouts.js";
import type { Layout, WantedColumn } from "./layouts.js";
import { scoreIn } from "./table.js";
import type { Row, Table } from "./table.js";

export interface Gradebook extends Cells {
  readonly system: Layout["system"];
  readonly headingAt: number;
  /** The place of the column to fill in, which may be a new one. */
  readonly column: number;
  readonly heading: string;
  /** Full marks in that column, if the sheet says. */
  readonly maximum: number | null;
  /** The class list, with each student's place in `rows`. */
  readonly list: readonly (Listed & { readonly at: number })[];
}

/** Moodle's worksheet has at least so many columns, whatever their language. */
const WORKSHEET_COLUMNS = 5;

/** It throws `BadSheet`. */
export function gradebookIn(bytes: Uint8Array | string, wanted: WantedColumn): Gradebook {
  const bare = cellsOf(bytes, (row) => row.filter(Boolean).length >= WORKSHEET_COLUMNS);
  const ofMoodle = bare && moodleLayout(bare.rows, bare.headingAt);
  const cells = ofMoodle ? bare : cellsOf(bytes, isListHeading);
  if (cells === undefined) throw new BadSheet({ code: "no-list" });
  const { rows, headingAt } = cells;
  const layout = ofMoodle ?? canvasLayout(rows, headingAt, wanted) ?? plainLayout(rows, headingAt, wanted);
  const list = rows.flatMap((row, at) => {
    const person = at > headingAt ? layout.personIn(row.map((cell) => plain(cell))) : undefined;
    const [id = null, ...otherIds] = person?.ids.filter((each) => each !== "" && !isRounded(each)) ?? [];
    const name = person?.name.trim() ?? "";
    return name === "" && id === null ? [] : [{ name: name === "" ? null : name, id, otherIds, at }];
  });
  if (list.length === 0) throw new BadSheet({ code: "no-list" });
  const { system, column, heading, maximum } = layout;
  return { ...cells, system, column, heading, maximum, list };
}

export interface FilledGradebook {
  /** The whole sheet, to be saved as UTF-8. */
  readonly csv: string;
  readonly filled: number;
  /** Those who had another grade in the sheet, which was left as it is. */
  readonly kept: readonly { readonly row: Row; readonly theirs: string; readonly ours: string }[];
  /** Those on the sheet whose cell stays empty, as they have no score. */
  readonly empty: readonly Row[];
}

/** `table` must have been made with the gradebook's list. Only empty cells are written. */
export function filledGradebook(book: Gradebook, table: Table): FilledGradebook {
  const { column, headingAt, maximum, system } = book;
  const rows = book.rows.map((row) => [...row]);
  const put = (row: string[], text: string): void => {
    while (row.length < column) row.push("");
    row[column] = text;
  };
  if (folded(rows[headingAt][column] ?? "") === "") put(rows[headingAt], book.heading);
  const decimals = rows.flat().filter((cell) => /^\d+[.,]\d\d?$/u.test(cell));
  const hasCommas = decimals.length > 0 ? decimals.every((cell) => cell.includes(",")) : book.separator === ";";
  const kept: FilledGradebook["kept"][number][] = [];
  const empty: Row[] = [];
  let filled = 0;
  for (const row of table.rows) {
    if (row.listedAt === null) continue;
    const cells = rows[book.list[row.listedAt].at];
    const theirs = plain(cells[column]);
    const score = scoreIn(row);
    if (score === null) {
      if (theirs === "") empty.push(row);
      continue;
    }
    const grade = Math.min(Number(((score * (maximum ?? table.outOf)) / table.outOf).toFixed(2)), maximum ?? Infinity);
    // Moodle takes a point in every language, and a comma only in some.
    const ours = hasCommas && system !== "moodle" ? String(grade).replace(".", ",") : String(grade);
    if (theirs === "") {
      put(cells, ours);
      filled++;
    } else if (numberIn(theirs) !== grade) kept.push({ row, theirs, ours });
  }
  // Moodle and Canvas want the headings first, and commas suit both, whatever a spreadsheet has made of their file.
  const isExport = system !== "sheet";
  const written = isExport ? rows.slice(headingAt).filter((row) => row.some(Boolean)) : rows;
  const csv = csvOf({ rows: written, separator: isExport ? "," : book.separator, isBare: book.isBare });
  return { csv, filled, kept, empty };
}

/** Whether a new sheet has all that an earlier file holds, cell for cell. */
export function isWithin(earlier: Uint8Array, csv: string): boolean {
  const cellsIn = (bytes: Uint8Array | string): Cells["rows"] | undefined =>
    cellsOf(bytes, (row) => row.length > 1)?.rows;
  try {
    const now = cellsIn(csv);
    const isKept = (cell: string, row: number, column: number): boolean => cell === "" || cell === now?.[row]?.[column];
    return cellsIn(earlier)?.every((cells, row) => cells.every((cell, column) => isKept(cell, row, column))) ?? false;
  } catch (error) {
    if (error instanceof BadSheet) return false;
    throw error;
  }
}
