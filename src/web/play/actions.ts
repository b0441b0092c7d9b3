/** What the player can do. Each action ends in a move, or in a remark on why there is none. */
import { batch } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { cellOf, placeOf, tileThrough } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import type { Advice } from "../../teach/play/advice.js";
import { isWon, moveOf, played, replay } from "../../teach/play/game.js";
import { tapOn, turnOn } from "../../teach/play/hand.js";
import type { Tap } from "../../teach/play/hand.js";
import { fits, freeCount, turned } from "../../teach/play/position.js";
import { withTileLaid } from "../../teach/play/save.js";
import { cellsText } from "../../words/web/play-view-words.js";
import type { Drag } from "../widget/gestures.js";
import type { PlayState, Remark } from "./state.js";

function move(
  play: PlayState,
  lifted: readonly Placement[],
  laid: readonly Placement[],
  said: Remark,
  by: "hand" | "finish" = "hand",
): void {
  const next = played(play.game.value, moveOf(lifted, laid));
  const notes = play.notes.value;
  const earlier = notes.finishes.filter((finish) => finish < next.at);
  play.notes.value = { ...notes, finishes: by === "finish" ? [...earlier, next.at] : earlier };
  play.keep(next, said);
}

function say(play: PlayState, said: Remark): void {
  play.advice.value = null;
  play.remark.value = said;
}

export function lay(play: PlayState, tile: Placement): void {
  const left = freeCount(play.game.value.position) - 3;
  move(play, [], [tile], (words) => (left === 0 ? words.endings.solved : words.laid(cellsText(tile), left)));
  play.store.changeSave((kept) => withTileLaid(kept, play.game.value));
}

export function lift(play: PlayState, tiles: readonly Placement[]): void {
  move(play, tiles, [], (words) =>
    tiles.length === 1 ? words.lifted(cellsText(tiles[0])) : words.liftedAll(tiles.length),
  );
}

export function tapAt(play: PlayState, place: Place): Tap {
  return tapOn(play.game.value.position, place, play.held.value, play.advice.value);
}

export function actOn(play: PlayState, place: Place): void {
  const tap = tapAt(play, place);
  if (tap.kind === "lift") {
    lift(play, [tap.tile]);
    play.held.value = tap.tile.gap;
  } else if (tap.kind === "lay") lay(play, tap.tile);
  else say(play, (words) => (tap.kind === "hole" ? words.onHole : words.noRoom));
}

/** A drag over three cells lays the tile that they form. */
export function drawFrom(play: PlayState, start: Place): Drag {
  return {
    move: (cell) => {
      const places = play.trail.value.length === 0 ? [start] : play.trail.value;
      const place = placeOf(cell);
      play.trail.value =
        places.length === 3 || places.map(String).includes(String(place)) ? places : [...places, place];
    },
    end: () => {
      const tile = tileThrough(play.trail.value);
      play.trail.value = [];
      if (tile !== undefined && fits(play.game.value.position, tile)) lay(play, tile);
      else say(play, (words) => words.notAnL);
    },
    cancel: () => (play.trail.value = []),
  };
}

/** Turns the tile that lies on `cell`, if there is one and it has room; else the tile in hand. */
export function turn(play: PlayState, cell: Cell | null = null): void {
  const { position } = play.game.value;
  const laid = cell === null ? undefined : turnOn(position, placeOf(cell));
  if (laid === undefined) play.held.value = turned(play.held.value);
  else move(play, [laid.from], [laid.to], (words) => words.laid(cellsText(laid.to), freeCount(position)));
}

/** Undoes with −1 and redoes with 1. Looking through a linked game does not make it the player's own. */
export function travel(play: PlayState, by: -1 | 1): void {
  const { board, moves, at } = play.game.value;
  if (at + by < 0 || at + by > moves.length) return;
  const said: Remark = (words) => (by < 0 ? words.undone(at) : words.redone(at + 1));
  if (play.visiting) play.show(replay(board, moves, at + by), said);
  else play.keep(replay(board, moves, at + by), said);
}

export function clear(play: PlayState): void {
  if (play.game.value.laid.length > 0) lift(play, play.game.value.laid);
}

/** Gives nothing if the game has moved on in the meantime, as that cancels the work. */
async function consult(play: PlayState): Promise<Advice | undefined> {
  return isWon(play.game.value) ? undefined : play.lane.run("advise", play.game.value);
}

export async function hint(play: PlayState): Promise<void> {
  const found = await consult(play);
  if (found === undefined) return;
  const tile = found.verdict === "solvable" ? found.rest[0] : found.verdict === "spoilt" ? found.lift[0] : undefined;
  batch(() => {
    play.advice.value = found;
    if (found.verdict === "solvable") play.held.value = found.rest[0].gap;
    if (tile !== undefined && play.viewport.camera.value !== null) play.viewport.goTo(cellOf([tile.top, tile.left]));
  });
}

export async function finishBoard(play: PlayState): Promise<void> {
  const found = await consult(play);
  if (found?.verdict === "solvable") move(play, [], found.rest, (words) => words.finished(0), "finish");
  else if (found?.verdict === "spoilt")
    move(play, found.lift, found.rest, (words) => words.finished(found.lift.length), "finish");
  else if (found !== undefined) play.advice.value = found;
}
