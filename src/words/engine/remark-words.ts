/** What a person should know about an output that cannot show everything. */
import type { Tiling } from "../../engine/board/tiling.js";
import type { Scene } from "../../engine/draw/scene.js";
import type { Screen } from "../../engine/draw/terminal/screen.js";
import { fittingForm } from "../../engine/draw/terminal/terminal.js";
import { COMMAND_WORDS } from "../cli/command-words.js";
import type { Voice } from "../language.js";
import { briefCell, briefSize } from "../values.js";

export function widthRemark(tiling: Tiling, width: number, voice: Voice): string | undefined {
  const digits = String(tiling.tileCount).length;
  return width !== 0 && Math.abs(width) <= digits ? COMMAND_WORDS[voice.language].numbersTouch(digits + 1) : undefined;
}

export function terminalRemark(
  scene: Scene,
  screen: Screen,
  asked: { isCut: boolean; hasPalette: boolean },
  voice: Voice,
): string | undefined {
  const words = COMMAND_WORDS[voice.language];
  const { window } = scene;
  if (asked.isCut) return words.partShown(briefSize(window), briefCell([window.row, window.col], voice.oneBased));
  if (asked.hasPalette && screen.colour === "none") return words.paletteUnseen;
  return scene.digits > 0 && fittingForm(scene, screen).numbered !== true ? words.numbersLeftOut : undefined;
}
