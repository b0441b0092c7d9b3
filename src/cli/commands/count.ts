/** `tromino count` */
import { boardOf, leavesHoleOpen } from "../../api/board-options.js";
import { counting } from "../../api/count.js";
import { areaOf } from "../../engine/board/window.js";
import { jsonLine, printedCell } from "../../engine/formats/json.js";
import { finishInSlices } from "../../engine/solve/work.js";
import { REASON_WORDS } from "../../words/engine/reason-words.js";
import type { Voice } from "../../words/language.js";
import { EXIT } from "../exit.js";
import { print } from "../files/write.js";
import { boardOptionsOf } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { withProgress } from "../terminal/progress.js";
import { say } from "../terminal/terminal.js";

export async function run(
  flags: BoardFlags & { readonly everyHole?: boolean; readonly json?: boolean },
  voice: Voice,
): Promise<number> {
  const words = REASON_WORDS[voice.language];
  const options = boardOptionsOf(flags, voice);
  const board = boardOf(options);
  const everyHole = flags.everyHole === true;
  const count = await withProgress(words.counting, voice, (onProgress) =>
    finishInSlices(counting(board, everyHole), { onProgress }),
  );
  await print(
    [
      flags.json === true
        ? jsonLine(
            {
              rows: board.rows,
              cols: board.cols,
              holes: board.holes.map((hole) => printedCell(hole, voice.oneBased)),
              everyHole,
              count,
            },
            voice.oneBased,
          )
        : `${count}\n`,
    ],
    voice,
  );
  if (!everyHole && leavesHoleOpen(options) && areaOf(board) % 3n === 1n)
    say(words.needsHole(voice.option("hole", "R,C")));
  return EXIT.yes;
}
