/** From the command's spelling of a board to the library's options. */
import type { TileOptions } from "../../api/tile.js";
import { refuse } from "../../engine/board/problem.js";
import { parseCell, parseSize, parseWhole } from "../../engine/formats/spelling.js";
import type { Voice } from "../../words/language.js";

export interface BoardFlags {
  readonly board?: string;
  /** The text of the map, where `board` names a file. */
  readonly map?: string;
  readonly k?: string;
  readonly hole?: readonly string[];
  readonly order?: string;
}

export function wholeFlag(option: string, given: string | undefined): bigint | undefined {
  return given === undefined ? undefined : parseWhole(option, given);
}

export function boardOptionsOf({ board, map, k, hole, order }: BoardFlags, voice: Voice): TileOptions {
  if (board !== undefined && k !== undefined) refuse({ code: "conflict", option: "board", other: "k" });
  return {
    ...(board === undefined
      ? { k: wholeFlag("k", k?.replace(/^=/u, "")) }
      : map === undefined
        ? parseSize(board)
        : { map }),
    holes: hole?.map((cell) => parseCell("hole", cell, voice.oneBased)),
    order,
  };
}

export function secondsFlag(given: string | undefined, most: number): number | undefined {
  if (given === undefined) return undefined;
  const digits = /^(\d*\.?\d+)s?$/u.exec(given.normalize("NFKC").trim())?.[1];
  return Number(digits ?? refuse({ code: "bad-time-limit", given, most }));
}
