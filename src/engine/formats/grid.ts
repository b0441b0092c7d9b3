/** The `grid` format: a line of tile numbers per row, as a textbook program prints it. */
import { numberRows } from "./number-rows.js";
import type { Chunks, WriteRequest } from "./writer.js";

export function* writeGrid(request: WriteRequest, separator = " "): Chunks {
  const style = {
    separator,
    betweenRows: "\n",
    holeMark: request.holeMark ?? "0",
    width: request.width,
    spell: String,
  };
  yield* numberRows(request, request.tiling.labelBands(request.window), style);
  yield "\n";
}
