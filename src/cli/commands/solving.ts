/** Solves a board for a command, and tells of a board that has no tiling. */
import type { Format } from "../../api/output-options.js";
import { imageOf } from "../../api/pictures.js";
import { problemOf, solving } from "../../api/tile.js";
import type { Solution, TileOptions, Untiled } from "../../api/tile.js";
import type { Board } from "../../engine/board/board.js";
import type { Reason } from "../../engine/board/reason.js";
import { areaOf, windowAround } from "../../engine/board/window.js";
import { isVisible, reasonScene } from "../../engine/draw/reason-scene.js";
import { paintTerminal, visiblePart } from "../../engine/draw/terminal/terminal.js";
import { jsonLine, printedCell } from "../../engine/formats/json.js";
import { finishInSlices } from "../../engine/solve/work.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { describeProblem } from "../../words/engine/problem-words.js";
import { REASON_WORDS } from "../../words/engine/reason-words.js";
import type { Voice } from "../../words/language.js";
import { briefCell, briefSize } from "../../words/values.js";
import { EXIT } from "../exit.js";
import { deliver } from "../files/deliver.js";
import { print } from "../files/write.js";
import { withProgress } from "../terminal/progress.js";
import { say, scrollingScreen } from "../terminal/terminal.js";

const PICTURED = { rows: 128n, cols: 128n };

export function solveWithProgress(board: Board, options: TileOptions, voice: Voice): Promise<Solution> {
  return withProgress(REASON_WORDS[voice.language].searching, voice, (onProgress) =>
    finishInSlices(solving(board, options), { onProgress }),
  );
}

function sayPicture(board: Board, reason: Reason, voice: Voice): void {
  const screen = { ...scrollingScreen(), ...(process.stderr.isTTY ? {} : { colour: "none" as const }) };
  // Few enough cells for each to keep its mark.
  const scene = reasonScene(board, reason, voice.oneBased, (whole, around) =>
    visiblePart(whole, around, { columns: 37, lines: 17, colour: "none" }),
  );
  const { window } = scene;
  say(paintTerminal(scene, screen).join("\n"));
  say(REASON_WORDS[voice.language].key[reason.code === "bad-hole" ? "suggested" : "fault"]);
  if (areaOf(window) < areaOf(board))
    say(COMMAND_WORDS[voice.language].part(briefSize(window), briefCell([window.row, window.col], voice.oneBased)));
}

/** Gives the reason, with its picture where one was asked for, and returns the exit code. */
export async function reportNoTiling(
  board: Board,
  solution: Untiled,
  format: Format,
  file: string | undefined,
  voice: Voice,
): Promise<number> {
  const { rows, cols } = board;
  const reason = solution.verdict === "impossible" ? solution.reason : undefined;
  const message = describeProblem(problemOf(solution), voice);
  say(message);
  if (format === "json" && file === undefined) {
    const cells = reason?.cells.map((cell) => printedCell(cell, voice.oneBased));
    await print(
      [
        jsonLine(
          {
            verdict: solution.verdict,
            rows,
            cols,
            reason: reason === undefined ? null : { code: reason.code, area: reason.area, cells },
            message,
          },
          voice.oneBased,
        ),
      ],
      voice,
    );
  } else if (reason !== undefined && (format === "svg" || format === "tikz" || format === "png")) {
    const scene = reasonScene(board, reason, voice.oneBased, (whole, around) => windowAround(whole, around, PICTURED));
    await deliver(file, voice, () => imageOf(scene, format));
  } else if (reason !== undefined && isVisible(reason)) sayPicture(board, reason, voice);
  return reason === undefined ? EXIT.undecided : EXIT.no;
}
