/** What the player can do. Each action ends in a move, or in a remark on why there is none. */
import { batch } from "@preact/signals";
import type { Advice } from "../../jobs/play/advice.js";
import { isWon, moveOf, played, replay } from "../../jobs/play/game.js";
import {
  aimed,
  covers,
  fits,
  freeCount,
  isPresent,
  spotOf,
  spotsOf,
  tileOn,
  tileThrough,
  turned,
  turnedInPlace,
} from "../../jobs/play/position.js";
import type { Placement, Spot } from "../../jobs/play/position.js";
import { withTileLaid } from "../../jobs/play/record.js";
import type { Drag } from "../widget/gestures.js";
import { advice, game, held, keep, lane, remark, show, trail, viewport, visiting } from "./state.js";
import type { Remark } from "./state.js";
import { changeSave } from "./storage.js";

export function cellsText(tile: Placement): string {
  return spotsOf(tile)
    .map((spot) => `(${spot.join(",")})`)
    .join(" ");
}

function move(lifted: readonly Placement[], laid: readonly Placement[], said: Remark): void {
  keep(played(game.value, moveOf(lifted, laid)), said);
}

function say(said: Remark): void {
  advice.value = null;
  remark.value = said;
}

export function lay(tile: Placement): void {
  const left = freeCount(game.value.position) - 3;
  move([], [tile], (words) => (left === 0 ? words.won : words.laid(cellsText(tile), left)));
  changeSave((kept) => withTileLaid(kept, game.value));
}

export function lift(tiles: readonly Placement[]): void {
  move(tiles, [], (words) => (tiles.length === 1 ? words.lifted(cellsText(tiles[0])) : words.liftedAll(tiles.length)));
}

/** The tile that a tap on a free cell would lay: the hint's if it lies there, else the one in hand. */
export function tileFor(spot: Spot): Placement | undefined {
  const hinted = advice.value?.verdict === "solvable" ? advice.value.rest.at(0) : undefined;
  return hinted?.gap === held.value && covers(hinted, spot) ? hinted : aimed(game.value.position, spot, held.value);
}

export function actOn(spot: Spot): void {
  const [under, tile] = [tileOn(game.value.position, spot), tileFor(spot)];
  if (under !== undefined) {
    lift([under]);
    held.value = under.gap;
  } else if (tile === undefined) say((words) => (isPresent(game.value.board, spot) ? words.noRoom : words.onHole));
  else lay(tile);
}

/** A drag over three cells lays the tile that they form. One that stays in its cell was an unsteady tap. */
export function drawFrom(start: Spot): Drag {
  return {
    move: (cell) => {
      const [spots, spot] = [trail.value.length === 0 ? [start] : trail.value, spotOf(cell)];
      trail.value = spots.length === 3 || spots.map(String).includes(String(spot)) ? spots : [...spots, spot];
    },
    end: () => {
      const spots = trail.value;
      trail.value = [];
      const tile = tileThrough(spots);
      if (spots.length === 1) actOn(start);
      else if (tile !== undefined && fits(game.value.position, tile)) lay(tile);
      else if (spots.length > 0) say((words) => words.notAnL);
    },
  };
}

/** Turns the tile under the pointer within its 2×2 box if there is room, or else the one in hand. */
export function turn(): void {
  const { position } = game.value;
  const under = viewport.pointed.value === null ? undefined : tileOn(position, spotOf(viewport.pointed.value));
  const next = under && turnedInPlace(position, under);
  if (under === undefined || next === undefined) held.value = turned(held.value);
  else move([under], [next], (words) => words.laid(cellsText(next), freeCount(position)));
}

/** Undoes with −1 and redoes with 1. Looking through a linked game does not make it the player's own. */
export function travel(by: -1 | 1): void {
  const { board, moves, at } = game.value;
  if (at + by < 0 || at + by > moves.length) return;
  (visiting.value ? show : keep)(replay(board, moves, at + by), (words) =>
    by < 0 ? words.undone(at) : words.redone(at + 1),
  );
}

export function clear(): void {
  if (game.value.laid.length > 0) lift(game.value.laid);
}

/** Gives nothing if the game has moved on in the meantime, as that cancels the work. */
async function consult(): Promise<Advice | undefined> {
  return isWon(game.value) ? undefined : lane.run("advise", game.value);
}

export async function hint(): Promise<void> {
  const found = await consult();
  if (found === undefined) return;
  const tile = found.verdict === "solvable" ? found.rest[0] : found.verdict === "spoilt" ? found.lift[0] : undefined;
  batch(() => {
    advice.value = found;
    if (found.verdict === "solvable") held.value = found.rest[0].gap;
    if (tile !== undefined && viewport.camera.value !== null) viewport.goTo([BigInt(tile.top), BigInt(tile.left)]);
  });
}

export async function finishBoard(): Promise<void> {
  const found = await consult();
  if (found?.verdict === "solvable") move([], found.rest, (words) => words.finished(0));
  else if (found?.verdict === "spoilt") move(found.lift, found.rest, (words) => words.finished(found.lift.length));
  else if (found !== undefined) advice.value = found;
}

/** Says at once if a board has no tiling, so that nobody labours at it unawares. */
export async function warnIfImpossible(): Promise<void> {
  const found = await consult();
  if (found?.verdict === "impossible") advice.value = found;
}
