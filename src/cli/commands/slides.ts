/** `tromino slides` */
import { boardOf } from "../../api/board-options.js";
import { recursionOf } from "../../api/recursion.js";
import { SLIDE_FORMATS, slidesFile } from "../../api/slides.js";
import { kOf } from "../../engine/board/board.js";
import { cellText } from "../../engine/board/cell.js";
import { cellOf } from "../../engine/board/grid.js";
import { EIGHT } from "../../teach/guide/boards.js";
import { FIGURE_HELP } from "../../words/cli/figure-help-words.js";
import type { Voice } from "../../words/language.js";
import { EXAM_WORDS } from "../../words/teach/exam-words.js";
import { EXIT, UsageError } from "../exit.js";
import { deliver, formatOfFile, outputFile } from "../files/deliver.js";
import { boardOptionsOf } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { aboutRecursion } from "../flags/lesson-board.js";
import { say } from "../terminal/terminal.js";

interface SlidesFlags extends BoardFlags {
  readonly output?: string;
}

/** With no board named it is the guide's, and so is the hole unless that is named. */
function withBoard(flags: SlidesFlags, voice: Voice): BoardFlags {
  if (flags.board !== undefined || flags.k !== undefined) return flags;
  return { ...flags, k: String(EIGHT.k), hole: flags.hole ?? [cellText(cellOf(EIGHT.hole), voice.oneBased)] };
}

export async function run(flags: SlidesFlags, voice: Voice): Promise<number> {
  const file = outputFile(flags);
  if (file === undefined) throw new UsageError(FIGURE_HELP[voice.language].slides.needsFile);
  const format = formatOfFile(file, SLIDE_FORMATS, (name) => [`.${name}`], voice);
  const asked = withBoard(flags, voice);
  const board = boardOptionsOf(asked, voice);
  const k = kOf(boardOf({ ...board, holes: [] })) ?? 0;
  if (k === 0 || (asked.hole?.length ?? 0) > 1) throw new UsageError(FIGURE_HELP[voice.language].slides.needsSquare);
  const deck = aboutRecursion(asked, voice, (tiling) => slidesFile(recursionOf(tiling), format, voice.language));
  await deliver(file, voice, () => deck);
  if (voice.oneBased) say(EXAM_WORDS[voice.language].fromZero);
  return EXIT.yes;
}
