import { writeGrid } from "./grid.js";
import type { Chunks, Sheet } from "./sheet.js";

/** One CSV field that a spreadsheet shows as text or a number, and never runs as a formula. */
export function csvField(text: string): string {
  const inert = /^\s*[=+\-@\t\r＝＋－＠]/u.test(text) && !/^[+-]?\d+$/u.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/u.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function writeCsv(sheet: Sheet): Chunks {
  return writeGrid({ ...sheet, holeMark: csvField(sheet.holeMark ?? "0") }, ",");
}
