/** The frames of a tiling being laid, a tile at a time. */
import type { Tiling } from "../board/tiling.js";
import { DivideTiling } from "../divide/divide-tiling.js";
import { momentLaying } from "../divide/steps.js";
import { marksOfCall } from "./partial-board.js";
import { tilesInTurn } from "./scene-tiles.js";
import { NO_MARKS, wholeBand } from "./scene.js";
import type { Screen } from "./terminal/screen.js";
import { paintTerminal } from "./terminal/terminal.js";
import { sceneOf } from "./tiling-scene.js";
import type { SceneOptions } from "./tiling-scene.js";

export interface Animation {
  /** The tiles that come into view. */
  readonly length: number;
  /** The terminal's lines once that many of them are laid. */
  frame(laid: number): string[];
}

/** The tiles that come into view, each with its number and the board once it has landed. */
export function viewsInTurn(tiling: Tiling, view: SceneOptions): { number: bigint; view: () => SceneOptions }[] {
  const finished = sceneOf(tiling, view);
  const tiles = tilesInTurn(finished, wholeBand(finished, true));
  const after = (laid: bigint): SceneOptions => {
    // The tile that has just landed needs no mark: its sub-board's tint is enough.
    const marks =
      tiling instanceof DivideTiling
        ? marksOfCall(momentLaying(tiling.recursion, laid).frame.call, view.window)
        : NO_MARKS;
    return { ...view, partial: { ...view.partial, laid, marks } };
  };
  return tiles.map(({ number }, at) => ({ number, view: () => (at === tiles.length - 1 ? view : after(number)) }));
}

export function animationOf(tiling: Tiling, view: SceneOptions, screen: Screen): Animation {
  const turns = viewsInTurn(tiling, view);
  const empty = turns.length === 0 ? view : { ...view, partial: { ...view.partial, laid: 0n, marks: NO_MARKS } };
  const frame = (count: number): string[] =>
    paintTerminal(sceneOf(tiling, count === 0 ? empty : turns[count - 1].view()), screen);
  return { length: turns.length, frame };
}
