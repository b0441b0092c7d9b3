import { kOf } from "../board/board.js";
import { givenWindow } from "../board/given.js";
import type { Tiling } from "../board/tiling.js";
import type { Window } from "../board/window.js";
import { PALETTES } from "../draw/palettes/index.js";
import type { Screen } from "../draw/terminal/screen.js";
import { paintTerminal, visiblePart } from "../draw/terminal/terminal.js";
import { FINISHED, sceneOf } from "../draw/tiling-scene.js";
import type { OutputOptions } from "./output-options.js";

function screenOf({ screen }: OutputOptions): Screen {
  return { columns: screen?.columns ?? 80, lines: screen?.lines ?? 40, colour: screen?.colour ?? "none" };
}

/** The part of the board that the `terminal` format shows. */
export function terminalWindow(tiling: Tiling, options: OutputOptions): Window {
  return visiblePart(givenWindow(options.window, tiling), tiling.holes[0], screenOf(options));
}

export function terminalLines(tiling: Tiling, options: OutputOptions): string[] {
  const palette = PALETTES.three({ colourCount: tiling.colourCount, k: kOf(tiling), seed: 0 });
  const view = {
    window: terminalWindow(tiling, options),
    palette,
    stage: FINISHED,
    numbers: true,
    oneBased: options.oneBased ?? false,
  };
  return paintTerminal(sceneOf(tiling, view), screenOf(options));
}
