/** Gathers the facts for a remark on an output that cannot show everything. */
import type { OutputOptions } from "../../api/output-options.js";
import { screenOf, terminalScene, terminalWindow } from "../../api/pictures.js";
import { givenWindow } from "../../engine/board/given.js";
import type { Tiling } from "../../engine/board/tiling.js";
import { areaOf } from "../../engine/board/window.js";
import { terminalRemark, widthRemark } from "../../words/engine/remark-words.js";
import type { Voice } from "../../words/language.js";

export function isCut(tiling: Tiling, options: OutputOptions): boolean {
  return (
    options.format === "terminal" &&
    areaOf(terminalWindow(tiling, options)) < areaOf(givenWindow(options.window, tiling))
  );
}

export function remarkOn(tiling: Tiling, options: OutputOptions, voice: Voice): string | undefined {
  if (options.format !== "terminal") return widthRemark(tiling, Number(options.width ?? 0), voice);
  const asked = { isCut: isCut(tiling, options), hasPalette: options.palette !== undefined };
  return terminalRemark(terminalScene(tiling, options), screenOf(options), asked, voice);
}
