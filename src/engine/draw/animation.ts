/** The frames of a tiling being laid in a terminal. */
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

export function animationOf(tiling: Tiling, view: SceneOptions, screen: Screen): Animation {
  const finished = sceneOf(tiling, view);
  const tiles = tilesInTurn(finished, wholeBand(finished, true));
  const frame = (count: number): string[] => {
    const laid = count === 0 ? 0n : tiles[count - 1].number;
    // The tile that has just landed needs no mark: its sub-board's tint is enough.
    const marks =
      count > 0 && tiling instanceof DivideTiling
        ? marksOfCall(momentLaying(tiling.recursion, laid).frame.call, view.window)
        : NO_MARKS;
    return paintTerminal(
      count === tiles.length ? finished : sceneOf(tiling, { ...view, partial: { ...view.partial, laid, marks } }),
      screen,
    );
  };
  return { length: tiles.length, frame };
}
