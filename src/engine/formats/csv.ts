/** The `csv` format: the grid with commas, safe to open in a spreadsheet. */
import { writeGrid } from "./grid.js";
import type { Chunks, WriteRequest } from "./writer.js";

/** One CSV field that a spreadsheet shows as text or a number, and never runs as a formula. */
function csvField(text: string): string {
  const inert = /^\s*[=+\-@\t\r＝＋－＠]/u.test(text) && !/^[+-]?\d+(?:[.,]\d+)?$/u.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/u.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A table for a spreadsheet. Without the byte order mark, Excel would not read it as UTF-8. */
export function spreadsheetCsv(rows: readonly (readonly string[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(csvField).join(",")}\r\n`).join("")}`;
}

export function writeCsv(request: WriteRequest): Chunks {
  return writeGrid({ ...request, holeMark: csvField(request.holeMark ?? "0") }, ",");
}
