/** The board that a player typed, checked. */
import { regionOf } from "../engine/board/board.js";
import { refuse, refusePast } from "../engine/board/problem.js";
import type { Region } from "../engine/board/region.js";
import { most } from "../engine/board/window.js";
import type { Size } from "../engine/board/window.js";
import { parseCells, parseSize } from "../engine/formats/spelling.js";
import { boardToTile } from "./tile.js";

/** What a player typed. With no hole, one is picked at random where the area calls for one. */
export type TypedBoard = { readonly size: string; readonly hole: string } | { readonly map: string };

function playable<Sized extends Size>(size: Sized): Sized {
  refusePast("playSide", most(size.rows, size.cols));
  return size;
}

export function ownBoard(typed: TypedBoard): Region {
  const options =
    "map" in typed
      ? typed
      : {
          ...playable(parseSize(typed.size)),
          holes: typed.hole.trim() === "" ? undefined : parseCells(typed.hole),
        };
  const board = regionOf(playable(boardToTile(options)));
  return board.present.includes(1) ? board : refuse({ code: "empty-board", rows: 0n, cols: 0n });
}
