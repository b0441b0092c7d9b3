/** A game as text, for a link or the save. Each reader is beside its writer. */
import { givenInRange } from "../../engine/board/given.js";
import { LIMITS } from "../../engine/board/limits.js";
import { refuse } from "../../engine/board/problem.js";
import type { Region } from "../../engine/board/region.js";
import { mapCode, parseMapCode } from "../../engine/formats/map-code.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { replay } from "./game.js";
import type { Game } from "./game.js";

/** `at` comes last and goes with `moves`, so that a link that was cut short is noticed. */
export type GameRecord = Readonly<{ map: string; moves?: string; at?: string }>;

export function boardText(board: Region): string {
  return mapCode(board, Infinity) ?? "";
}

function parseBoard(given: string): Region {
  const board = parseMapCode(given);
  givenInRange("map", Math.max(board.rows, board.cols), 1, LIMITS.playSide);
  return board.present.includes(1) ? board : refuse({ code: "bad-board", given });
}

export function recordOf({ board, moves, at }: Game): GameRecord {
  return { map: boardText(board), ...(moves.length > 0 && { moves: moves.join("."), at: String(at) }) };
}

export function gameOf(record: GameRecord): Game {
  const whole = replay(parseBoard(record.map), record.moves?.split("."));
  const at = parseWhole("at", record.at ?? (record.moves === undefined ? "0" : ""));
  return replay(whole.board, whole.moves, givenInRange("at", at, 0, whole.moves.length));
}

export function isSameRecord(one: GameRecord, other: GameRecord): boolean {
  return one.map === other.map && one.moves === other.moves && one.at === other.at;
}
