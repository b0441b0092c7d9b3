/** The Solve view's part of a link. */
import { computed } from "@preact/signals";
import { mapCode, parseMapCode } from "../../formats/map-code.js";
import { SOLVE_WORDS } from "../../words/solve-view.js";
import { notice, wordsOf } from "../shell/settings.js";
import type { Fields } from "../shell/view.js";
import { EXAMPLES } from "./examples.js";
import { future, past, region, setRegion, viewport } from "./state.js";

/** Mail and chat programs cut longer links. */
const LONGEST_CODE = 8000;
/** Stands for the board, so that whoever opens the link is told that it is not there. */
const TOO_LARGE = "too-large";

export const code = computed(() => mapCode(region.value, LONGEST_CODE));

export function solveFields(): Fields {
  return code.value === undefined ? { map: TOO_LARGE } : { map: code.value, camera: viewport.field() };
}

export function openSolve({ map, camera }: Fields): void {
  setRegion(map === undefined || map === TOO_LARGE ? EXAMPLES.heart : parseMapCode(map));
  past.value = future.value = [];
  viewport.open(camera);
  if (map === TOO_LARGE) notice.value = () => wordsOf(SOLVE_WORDS).linkWithoutBoard;
}
