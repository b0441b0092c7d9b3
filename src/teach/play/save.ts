/** The player's games, and their text. No game that has a move is dropped unless the player deletes it. */
import { TrominoError } from "../../engine/board/problem.js";
import { isWon } from "./game.js";
import type { Game } from "./game.js";
import { boardText, gameOf, recordOf } from "./record.js";
import type { GameRecord } from "./record.js";

const SAVE_VERSION = 2;

/** What the save knows about a game, and its link does not. */
export interface GameNotes {
  readonly id: string;
  readonly fromLink: boolean;
  /** The moves that "Finish it" made, from 1. */
  readonly finishes: readonly number[];
}

export type SavedGame = GameRecord & GameNotes;

export interface Save {
  /** The latest first. A board may have several. */
  readonly games: readonly SavedGame[];
  /** The boards that the player has covered. */
  readonly won: readonly string[];
}

export const EMPTY_SAVE: Save = { games: [], won: [] };

export function savedGame(record: GameRecord, { id, fromLink, finishes }: GameNotes): SavedGame {
  return { id, fromLink, finishes, ...record };
}

export function hasMoves({ moves }: GameRecord): boolean {
  return moves !== undefined;
}

/** A board that was only looked at is kept until the next one. */
export function withGame({ games, won }: Save, game: SavedGame): Save {
  return { games: [game, ...games.filter((other) => other.id !== game.id && hasMoves(other))], won };
}

export function withoutGame({ games, won }: Save, id: string): Save {
  return { games: games.filter((game) => game.id !== id), won };
}

/** The save after the player has laid a tile. A board counts as covered if that tile was the last. */
export function withTileLaid(save: Save, game: Game): Save {
  return isWon(game) ? { ...save, won: [...new Set([...save.won, boardText(game.board)])] } : save;
}

/** The latest game that the player began on a board, or else the latest that came from a link. */
export function gameOn({ games }: Save, map: string): SavedGame | undefined {
  const played = games.filter((game) => game.map === map && hasMoves(game));
  return played.find(({ fromLink }) => !fromLink) ?? played.at(0);
}

/** Who covered the board: the player, "Finish it", or somebody unknown. Nothing while cells are free. */
export function endingOf(game: Game, notes: GameNotes, save: Save): "solved" | "finished" | "covered" | undefined {
  if (!isWon(game)) return undefined;
  // A hand fills the last cells with one tile, and lifts none in that move.
  if (notes.finishes.includes(game.at) || game.moves[game.at - 1].includes("_")) return "finished";
  return save.games.some(({ id }) => id === notes.id) && save.won.includes(boardText(game.board))
    ? "solved"
    : "covered";
}

export function saveText(save: Save): string {
  return JSON.stringify({ version: SAVE_VERSION, ...save });
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string";
const isSavedGame = (value: unknown): value is SavedGame =>
  isObject(value) &&
  [value["id"], value["map"]].every(isText) &&
  [value["moves"], value["at"]].every((field) => field === undefined || isText(field)) &&
  typeof value["fromLink"] === "boolean" &&
  Array.isArray(value["finishes"]) &&
  value["finishes"].every((move) => Number.isInteger(move));

/** Version 1 had one game for each board, and no notes. */
function fromVersion1(game: unknown): unknown {
  return isObject(game) ? { ...game, id: game["map"], fromLink: false, finishes: [] } : game;
}

export function parseSave(text: string): Save | "damaged" | "newer" {
  try {
    const value: unknown = JSON.parse(text);
    const { version, games, won } = isObject(value) ? value : {};
    if (version !== 1 && version !== SAVE_VERSION) return Number(version) > SAVE_VERSION ? "newer" : "damaged";
    if (!Array.isArray(games) || !Array.isArray(won) || !won.every(isText)) return "damaged";
    const current: readonly unknown[] = version === 1 ? games.map(fromVersion1) : games;
    if (!current.every(isSavedGame)) return "damaged";
    return { games: current.map((game) => savedGame(recordOf(gameOf(game)), game)), won };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TrominoError) return "damaged";
    throw error;
  }
}
