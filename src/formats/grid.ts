import { numberRows } from "./number-rows.js";
import type { Chunks, Sheet } from "./sheet.js";

/** A line per row, as a textbook program prints it. */
export function* writeGrid(sheet: Sheet, separator = " "): Chunks {
  const style = { separator, betweenRows: "\n", holeMark: sheet.holeMark ?? "0", width: sheet.width, spell: String };
  yield* numberRows(sheet, sheet.tiling.labelBands(sheet.window), style);
  yield "\n";
}
