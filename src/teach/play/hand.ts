/** What a tap or a turn does, given the tile in hand. */
import type { Corner } from "../../engine/board/cell.js";
import { covers } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import type { Advice } from "./advice.js";
import { aimed, isPresent, tileOn, turnedInPlace } from "./position.js";
import type { Position } from "./position.js";

export type Tap = { readonly kind: "lift" | "lay"; readonly tile: Placement } | { readonly kind: "blocked" | "hole" };

/** A tap lifts the tile that is there. On a free cell it lays the hint's tile if that is in hand and lies there. */
export function tapOn(position: Position, place: Place, held: Corner, advice: Advice | null): Tap {
  const under = tileOn(position, place);
  if (under !== undefined) return { kind: "lift", tile: under };
  const hinted = advice?.verdict === "solvable" ? advice.rest.at(0) : undefined;
  const tile = hinted?.gap === held && covers(hinted, place) ? hinted : aimed(position, place, held);
  return tile === undefined ? { kind: isPresent(position, place) ? "blocked" : "hole" } : { kind: "lay", tile };
}

/** The tile on a cell turns within its 2×2 box if there is room. Otherwise the turn is for the tile in hand. */
export function turnOn(position: Position, place: Place): { from: Placement; to: Placement } | undefined {
  const from = tileOn(position, place);
  const to = from && turnedInPlace(position, from);
  return from && to && { from, to };
}
