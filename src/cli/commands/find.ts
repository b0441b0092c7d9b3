/** `tromino find` */
import { leavesHoleOpen } from "../../api/board-options.js";
import { boardToTile } from "../../api/tile.js";
import { cellText } from "../../engine/board/cell.js";
import { refuse } from "../../engine/board/problem.js";
import type { Tile } from "../../engine/board/tile.js";
import { jsonLine, printedHole, printedTile } from "../../engine/formats/json.js";
import { parseCell, parseWhole } from "../../engine/formats/spelling.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { tileText } from "../../words/engine/recursion-terminal.js";
import { TILE_WORDS } from "../../words/engine/tile-words.js";
import type { Voice } from "../../words/language.js";
import { EXIT, UsageError } from "../exit.js";
import { print } from "../files/write.js";
import { boardOptionsOf } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { reportNoTiling, solveWithProgress } from "./solving.js";

interface FindFlags extends BoardFlags {
  readonly cell?: string;
  readonly tile?: string;
  readonly json?: boolean;
}

export async function run(flags: FindFlags, voice: Voice): Promise<number> {
  const request = boardOptionsOf(flags, voice);
  const board = boardToTile(request);
  if (leavesHoleOpen(request) && board.holeCount > 0) refuse({ code: "no-hole" });
  if ((flags.cell === undefined) === (flags.tile === undefined))
    throw new UsageError(COMMAND_WORDS[voice.language].needOneOf("--cell ROW,COL / --tile N"));

  const solution = await solveWithProgress(board, request, voice);
  if (solution.verdict !== "tiled")
    return reportNoTiling(board, solution, flags.json === true ? "json" : "grid", undefined, voice);
  const { tiling } = solution;

  const report = (found: Tile): string =>
    flags.json === true ? jsonLine(printedTile(found, voice.oneBased), voice.oneBased) : tileText(found, voice);
  const reportCell = (given: string): string => {
    const cell = parseCell("cell", given, voice.oneBased);
    const found = tiling.tileAt(cell);
    if (found !== null) return report(found);
    if (flags.json === true) return jsonLine(printedHole(cell, voice.oneBased), voice.oneBased);
    return `${TILE_WORDS[voice.language].isHole(cellText(cell, voice.oneBased))}\n`;
  };
  await print(
    [
      flags.cell === undefined
        ? report(tiling.tileNumbered(parseWhole("tile", flags.tile ?? "")))
        : reportCell(flags.cell),
    ],
    voice,
  );
  return EXIT.yes;
}
