/** The Solve view's part of a link. */
import { givenTilingNumber } from "../../api/tilings.js";
import { givenChoice } from "../../engine/board/given.js";
import { parseMapCode } from "../../engine/formats/map-code.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { SOLVE_WORDS } from "../../words/web/solve-view-words.js";
import { newId } from "../shell/places.js";
import type { LinkFields } from "../shell/view.js";
import { EXAMPLES } from "./examples.js";
import type { SolveState } from "./state.js";

/** Stands for the board, so that whoever opens the link is told that it is not there. */
const TOO_LARGE = "too-large";

export function solveFields(solve: SolveState): LinkFields {
  const shown = { nth: solve.chosen.nth.value?.toString(), shade: solve.shading.isOn.value ? "1" : undefined };
  return solve.code.value === undefined
    ? { map: TOO_LARGE, ...shown }
    : { map: solve.code.value, ...shown, camera: solve.viewport.field() };
}

export function openSolve(solve: SolveState, { map, nth, shade = "0", camera }: LinkFields, boardId = newId()): void {
  const code = map === TOO_LARGE ? solve.largeBoard.kept(boardId) : map;
  solve.openRegion(code === undefined ? EXAMPLES.heart : parseMapCode(code));
  const isLost = map === TOO_LARGE && code === undefined;
  solve.chosen.choose(nth === undefined || isLost ? undefined : givenTilingNumber("nth", parseWhole("nth", nth)));
  solve.shading.isOn.value = givenChoice("shade", shade, ["0", "1"]) === "1";
  solve.largeBoard.id.value = boardId;
  solve.viewport.open(camera);
  if (isLost) solve.shell.notice.value = () => solve.shell.wordsOf(SOLVE_WORDS).linkWithoutBoard;
}
