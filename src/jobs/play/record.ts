/** A game as text, for a link, and several as a save. Each reader is beside its writer. */
import { givenInRange } from "../../board/given.js";
import { TrominoError, refuse } from "../../board/problem.js";
import type { Region } from "../../board/region.js";
import { parseWhole } from "../../formats/spelling.js";
import { replay } from "./game.js";
import type { Game } from "./game.js";

/** The longest side of a board to play on. */
export const LONGEST_SIDE = 64;
const SAVE_VERSION = 1;
const GAMES_KEPT = 24;

/** `at` comes last and goes with `moves`, so that a link that was cut short is noticed. */
export type GameRecord = Readonly<{ board: string; moves?: string; at?: string }>;

export interface Save {
  /** One for each board, the latest first. */
  readonly games: readonly GameRecord[];
  /** The boards that the player has covered. */
  readonly won: readonly string[];
}

export const EMPTY_SAVE: Save = { games: [], won: [] };

/** The size, then the lengths of the runs of cells and of missing cells in turn: `4x4-6.1.9`. */
export function boardText({ rows, cols, present }: Region): string {
  const runs = [0];
  for (const cell of present) {
    if (cell === runs.length % 2) runs[runs.length - 1]++;
    else runs.push(1);
  }
  return `${rows}x${cols}-${runs.join(".")}`;
}

function parseBoard(given: string): Region {
  const [, height, width, list] = /^(\d{1,2})x(\d{1,2})-([\d.]+)$/u.exec(given) ?? refuse({ code: "bad-board", given });
  const [rows, cols] = [height, width].map((side) => givenInRange("board", Number(side), 1, LONGEST_SIDE));
  const present = new Uint8Array(rows * cols);
  let at = 0;
  for (const [index, run] of list.split(".").entries()) present.fill(1 - (index % 2), at, (at += Number(run)));
  const board = { rows, cols, present };
  return present.includes(1) && boardText(board) === given ? board : refuse({ code: "bad-board", given });
}

export function recordOf({ board, moves, at }: Game): GameRecord {
  return { board: boardText(board), ...(moves.length > 0 && { moves: moves.join("."), at: String(at) }) };
}

export function gameOf(record: GameRecord): Game {
  const whole = replay(parseBoard(record.board), record.moves?.split("."));
  const at = parseWhole("at", record.at ?? (record.moves === undefined ? "0" : ""));
  return replay(whole.board, whole.moves, givenInRange("at", at, 0, whole.moves.length));
}

export function withGame({ games, won }: Save, game: Game): Save {
  const record = recordOf(game);
  return { games: [record, ...games.filter(({ board }) => board !== record.board)].slice(0, GAMES_KEPT), won };
}

export function saveText(save: Save): string {
  return JSON.stringify({ version: SAVE_VERSION, ...save });
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string";
const isRecord = (value: unknown): value is GameRecord =>
  isObject(value) && "board" in value && Object.values(value).every(isText);

export function parseSave(text: string): Save | "damaged" | "newer" {
  try {
    const value: unknown = JSON.parse(text);
    const { version, games, won } = isObject(value) ? value : {};
    if (version !== SAVE_VERSION) return Number(version) > SAVE_VERSION ? "newer" : "damaged";
    if (!Array.isArray(games) || !games.every(isRecord) || !Array.isArray(won) || !won.every(isText)) return "damaged";
    return { games: games.map((record) => recordOf(gameOf(record))), won };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TrominoError) return "damaged";
    throw error;
  }
}
