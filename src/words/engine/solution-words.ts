/** What is said of a board that was tiled. Why one was not is in reasons.ts. */
import type { Tiling } from "../../engine/board/tiling.js";
import type { Language } from "../language.js";
import { brief, briefSize } from "../values.js";

export function describeTiling(tiling: Tiling, language: Language): string {
  const size = briefSize(tiling);
  const tiles = brief(tiling.tileCount);
  return {
    en: `The ${size} board can be tiled, with ${tiles} ${tiles === "1" ? "tile" : "tiles"}.`,
    zh: `${size} 棋盘可以覆盖，共用 ${tiles} 块骨牌。`,
  }[language];
}
