/** Opens and saves the board as a map file. It also opens a tiling that was downloaded as numbers. */
import { batch } from "@preact/signals";
import { TrominoError, refusePast } from "../../engine/board/problem.js";
import { SOLVE_WORDS, fileFaultSentence } from "../../words/web/solve-view-words.js";
import { saveFile } from "../shell/download.js";
import type { SolveState } from "./state.js";

export async function openMap(solve: SolveState, [file, ...others]: readonly File[]): Promise<void> {
  solve.shell.notice.value = others.length > 0 ? (): string => solve.shell.wordsOf(SOLVE_WORDS).oneFile : null;
  if (others.length > 0) return;
  try {
    refusePast("mapBytes", file.size);
    const board = await solve.mapReader.run("readBoardFile", file);
    if (board === null)
      solve.shell.notice.value = () =>
        fileFaultSentence(solve.shell.language.value, file.name, solve.shell.wordsOf(SOLVE_WORDS).noTiling);
    else if (board !== undefined)
      batch(() => {
        solve.setRegion(board.region);
        if (board.tiles !== undefined) solve.answer.know(board.tiles);
      });
  } catch (error) {
    solve.shell.notice.value = () =>
      fileFaultSentence(
        solve.shell.language.value,
        file.name,
        error instanceof TrominoError ? solve.shell.sentenceFor(error) : undefined,
      );
  }
}

export async function saveMap(solve: SolveState): Promise<void> {
  const text = await solve.mapWriter.run("mapText", solve.region.value);
  if (text !== undefined) saveFile("tromino-map.txt", [text]);
}
