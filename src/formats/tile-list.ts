import { cellText } from "../board/cell.js";
import type { Chunks, Sheet } from "./sheet.js";

const CHUNK_CHARACTERS = 2 ** 16;

/** A line per tile: its number, its three cells with the elbow first, and its orientation. */
export function* writeTileList({ tiling, window, oneBased, advance }: Sheet): Chunks {
  let text = "";
  let cells = 0;
  for (const {
    number,
    cells: [elbow, across, along],
    orientation,
  } of tiling.listTiles(window)) {
    text += `${number} ${cellText(elbow, oneBased)} ${cellText(across, oneBased)} ${cellText(along, oneBased)} ${orientation}\n`;
    cells += 3;
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    advance(cells);
    text = "";
    cells = 0;
  }
  yield text;
}
