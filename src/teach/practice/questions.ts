/**
 * The questions of a seed. Links and printed sheets name them, so no list here may change its length or its order,
 * and no draw may be added or moved. Each question draws from sources of its own, so none depends on another.
 * How hard a question is depends on its round and not on the seed, so that the sheets of a class are alike.
 */
import { CORNERS } from "../../engine/board/cell.js";
import { givenChoice, givenInRange } from "../../engine/board/given.js";
import { isSame, placeAt } from "../../engine/board/grid.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";
import { randomSource, scramble } from "../../engine/board/random.js";
import { parseWhole } from "../../engine/formats/spelling.js";
import { HEAD_JOBS, QUADRANT_JOBS } from "./blanks.js";
import type { Blank } from "./blanks.js";
import { SLIP_K, WRONG_PROGRAMS, failingHoles } from "./program.js";
import type { QuizProgram } from "./program.js";

/** What is asked when no kinds are named. */
export const USUAL_KINDS = ["tile", "call", "number", "count", "line"] as const;
/** A new kind goes at the end, and is asked only when it is chosen. */
export const KINDS = [...USUAL_KINDS, "blank"] as const;
export type Kind = (typeof KINDS)[number];

export const LARGEST_SEED = 999_999_999;

export function parseSeed(text: string): number {
  return givenInRange("seed", parseWhole("seed", text), 0, LARGEST_SEED);
}

export function parseKinds(text: string | undefined): readonly Kind[] {
  const chosen: readonly Kind[] = text?.split(",").map((kind) => givenChoice("kinds", kind, KINDS)) ?? USUAL_KINDS;
  return KINDS.filter((kind) => chosen.includes(kind));
}

const COUNTS = ["tiles", "calls", "levels", "callsOfSize", "tilesDownTo"] as const;
const COUNTED_KS = [2, 3, 4, 5, 6];
/** On an 8×8 board, the tiles at the centres of the quadrants, and the smaller boards' but the last, which is forced. */
const CENTRE_TILES = [2, 7, 12, 17];
const SMALL_TILES = [3, 4, 5, 6, 8, 9, 10, 11, 13, 14, 15, 16, 18, 19, 20];

interface Details {
  /** Where does the tile with this number go? */
  readonly tile: { readonly tile: number };
  /** Which call is next? It is the one that lays this tile, so no 1×1 call is ever next or in between. */
  readonly call: { readonly tile: number };
  readonly number: { readonly cell: Place };
  /** The last two counts ask about sub-boards of side 2^height; for the others `height` is 0. No count depends on the hole. */
  readonly count: { readonly count: (typeof COUNTS)[number]; readonly height: number };
  readonly line: { readonly program: QuizProgram };
  /** One blank at the head of the function, and one of another sort in each quadrant. They depend on no board. */
  readonly blank: { readonly blanks: readonly Blank[] };
}

export type Question<Of extends Kind = Kind> = { [Each in Of]: { readonly kind: Each } & Puzzle & Details[Each] }[Of];

/** A question's place among those of a seed: the kinds take turns, and `round` counts from 0. */
export interface Turn {
  readonly kind: Kind;
  readonly round: number;
}

/** For a question's number, from 1. */
export function turnOf(kinds: readonly Kind[], number: number): Turn {
  return { kind: kinds[(number - 1) % kinds.length], round: Math.floor((number - 1) / kinds.length) };
}

/** One seed from several numbers. */
export function mixed(numbers: readonly number[]): number {
  return numbers.reduce((bits, number) => scramble((bits + 0x9e3779b9) ^ number), 0);
}

function sourceOf(...numbers: number[]): (bound: number) => number {
  const below = randomSource(mixed(numbers));
  return (bound) => Number(below(BigInt(bound)));
}

/** Deals from a shuffled pack, so that nothing comes twice until all has come once. */
function dealt<Card>(pack: readonly Card[], turn: number, ...numbers: number[]): Card {
  const left = [...pack];
  const below = sourceOf(...numbers, Math.floor(turn / pack.length));
  for (let gone = 0; gone < turn % pack.length; gone++) left.splice(below(left.length), 1);
  return left[below(left.length)];
}

const placesOn = (k: number): Place[] => Array.from({ length: 4 ** k }, (_, index) => placeAt(index, 2 ** k));

function ordersOf<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [first].concat(rest)));
}

export function questionOf(seed: number, { kind, round }: Turn): Question {
  const salt = KINDS.indexOf(kind);
  const below = sourceOf(seed, salt, 0, round);
  const pick = <Card>(pack: readonly Card[]): Card => pack[below(pack.length)];
  const deal = <Card>(pack: readonly Card[]): Card => dealt(pack, round, seed, salt, 1);
  switch (kind) {
    case "tile":
      return { kind, k: 3, hole: deal(placesOn(3)), tile: pick(round % 2 === 0 ? CENTRE_TILES : SMALL_TILES) };
    case "call":
      return { kind, k: 3, hole: deal(placesOn(3)), tile: pick(round % 2 === 0 ? SMALL_TILES : CENTRE_TILES) };
    case "number": {
      const k = round % 3 === 2 ? 4 : 3;
      const hole = deal(placesOn(k));
      return { kind, k, hole, cell: pick(placesOn(k).filter((place) => !isSame(place, hole))) };
    }
    case "count": {
      const count = COUNTS[round % COUNTS.length];
      const k = dealt(COUNTED_KS, Math.floor(round / COUNTS.length), seed, salt, 2, COUNTS.indexOf(count));
      const hasSize = count === "callsOfSize" || count === "tilesDownTo";
      return { kind, k, hole: [1, 2], count, height: hasSize ? 1 + below(k - 1) : 0 };
    }
    case "line": {
      const program = deal(WRONG_PROGRAMS);
      return { kind, k: SLIP_K, hole: pick(failingHoles(program)), program };
    }
    case "blank": {
      const jobs = deal(ordersOf(QUADRANT_JOBS));
      const axis = below(2);
      const blanks = CORNERS.map((quadrant) => ({ job: jobs[quadrant], quadrant, axis }));
      return { kind, k: SLIP_K, hole: [1, 2], blanks: [{ job: HEAD_JOBS[round % HEAD_JOBS.length] }, ...blanks] };
    }
  }
}
