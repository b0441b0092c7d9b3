/** The `tiles` format: a line per tile, with its number, its three cells (elbow first) and its orientation. */
import { cellText } from "../board/cell.js";
import { batched } from "./writer.js";
import type { Chunks, WriteRequest } from "./writer.js";

export function* writeTileList({ tiling, window, oneBased, advance }: WriteRequest): Chunks {
  let cells = 0;
  const chunks = batched(tiling.listTiles(window), ({ number, cells: [elbow, across, along], orientation }) => {
    cells += 3;
    return `${number} ${cellText(elbow, oneBased)} ${cellText(across, oneBased)} ${cellText(along, oneBased)} ${orientation}\n`;
  });
  for (const chunk of chunks) {
    yield chunk;
    advance(cells);
    cells = 0;
  }
}
