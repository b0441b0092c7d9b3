/** Answers that are rows of letters, in which a tile is a group of like letters joined by edges. */
import { shapesOf } from "../../engine/board/find-tiles.js";
import { placeAt } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { NO_TILE } from "../../engine/board/shape.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { wholeOf } from "../../engine/board/window.js";
import { writeLetters } from "../../engine/formats/letters.js";

export function writeLetterGrid(tiling: Tiling): string {
  const request = { tiling, window: wholeOf(tiling), oneBased: false, width: 0, holeMark: undefined, advance() {} };
  const decoder = new TextDecoder();
  return Array.from(writeLetters(request), (chunk) => decoder.decode(chunk)).join("");
}

/** The first cell whose group is not an L. The rows must be equally long. */
export function strayLetter(rows: readonly string[]): Place | undefined {
  const cols = rows[0].length;
  const letters = rows.join("");
  const labels = new Int32Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const stray = shapesOf({ rows: rows.length, cols, labels }, []).indexOf(NO_TILE);
  return stray < 0 ? undefined : placeAt(stray, cols);
}
