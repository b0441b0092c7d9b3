/** One of the four tiles, in blocks. */
import { opposite } from "../../board/cell.js";
import type { Corner } from "../../board/cell.js";
import { TerminalPen } from "./screen.js";
import type { Screen } from "./screen.js";

const CELL = "████";

/** Each cell is two lines high. */
export function shapeLines(elbow: Corner, colour: string, screen: Screen): string[] {
  const pen = new TerminalPen([colour], screen);
  return [0, 0, 2, 2].map((left) => {
    for (const corner of [left, left + 1]) {
      if (corner === opposite(elbow)) pen.write(" ".repeat(CELL.length));
      else pen.write(CELL, screen.colour === "none" ? null : 0);
    }
    return pen.endLine();
  });
}
