/** What the guide shows and says while a tile is laid by hand. */
import type { Laying } from "../../engine/board/laying.js";
import { cellArea } from "./boards.js";
import type { GuideScript } from "./script.js";
import type { Highlight } from "./slide.js";

export function marksOf({ picked, slip }: Laying): Highlight[] {
  return [
    ...picked.map((cell) => cellArea(cell, "picked")),
    ...(slip?.cells ?? []).map((cell) => cellArea(cell, "fault")),
  ];
}

/** What to say while a tile is half picked, or after a slip. */
export function remarkOn({ picked, slip }: Laying, script: GuideScript): string | undefined {
  const words = script.laying;
  if (slip !== undefined) return words[slip.why];
  return picked.length === 0 ? undefined : words.more[picked.length - 1];
}
