/** What the Solve view runs in the worker. */
import { nthShapes, numbering } from "../../api/tilings.js";
import { boardOfRegion } from "../../engine/board/board.js";
import { colourShapes } from "../../engine/board/colouring.js";
import type { Region } from "../../engine/board/region.js";
import { decodeText } from "../../engine/formats/decode.js";
import { mapCode } from "../../engine/formats/map-code.js";
import { isTileNumbers, parseTiledMap } from "../../engine/formats/map-numbers.js";
import { parseMap } from "../../engine/formats/map.js";
import type { ColouredTiles } from "../../engine/solve/region-facts.js";
import { finish } from "../../engine/solve/work.js";

export { mapText } from "../../engine/formats/map.js";
export { holeCounts } from "../../engine/solve/hole-counts.js";
export { quickCount, regionFacts } from "../../engine/solve/region-facts.js";

/** `null` if the board has no tiling. */
export function nthTiles({
  region,
  nth,
}: {
  region: Region;
  nth: bigint;
}): { count: bigint; tiles: ColouredTiles } | null {
  const board = boardOfRegion(region);
  const numbered = finish(numbering(board));
  if (numbered === undefined) return null;
  const shapes = finish(nthShapes(board, numbered, nth));
  return { count: numbered.count, tiles: { shapes, inks: colourShapes(shapes, region.cols) } };
}

export function wholeCode(region: Region): string | undefined {
  return mapCode(region, Infinity);
}

/** A map, or a board with the tiling that it was saved with; `null` for numbers that are no tiling. */
export async function readBoardFile(file: File): Promise<{ region: Region; tiles?: ColouredTiles } | null> {
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (!isTileNumbers(text)) return { region: parseMap(text) };
  const tiled = parseTiledMap(text);
  if (tiled === undefined) return null;
  const { region, shapes } = tiled;
  return { region, tiles: { shapes, inks: colourShapes(shapes, region.cols) } };
}
