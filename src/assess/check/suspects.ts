/** Every ordinary slip that prints a given wrong board. */
import { placeAt } from "../../engine/board/grid.js";
import type { Answer } from "../read/answer.js";
import { cellsByMark } from "./marks.js";
import { Printout } from "./printout.js";
import type { Cause } from "./report.js";
import { simulator } from "./simulation.js";
import { FORMS, slipsOf } from "./slips.js";
import type { Slip, Suspect } from "./slips.js";

/** A 2×2 board is printed by too many slips to tell anything. */
const SMALLEST_SIMULATED = 4;
const LARGEST_SIMULATED = 1024;
/** Trying every width of an array takes side³ steps on a blank board. */
const LARGEST_SHIFTED = 256;
/** The calls that all runs together may make: so many, and so many more for each cell. */
const CALLS = 4e6;
const CALLS_A_CELL = 8;

let slips: readonly (readonly Slip[])[] | undefined;
let holesFor: ReturnType<typeof simulator> | undefined;

export interface Match extends Suspect {
  /** Whether the slip prints the board with this hole. */
  readonly fitsHole?: (hole: number) => boolean;
}

export const agreeOn = (matches: readonly Suspect[], fact: keyof Suspect): boolean =>
  new Set(matches.map((match) => String(match[fact]))).size === 1;

const only = (cause: Cause): Match[] => [{ cause, quadrants: [] }];

/** A right tiling around another hole, however it is numbered and whatever its size. */
export function misreadHole({ cols }: Answer, asked: number, shown: number): Match[] {
  // On 2×2, any other cell is the mirror image or the neighbour of the right one.
  if (cols <= 2) return [];
  const [[row, col], [shownRow, shownCol]] = [asked, shown].map((cell) => placeAt(cell, cols));
  const shifted = Math.abs(row - shownRow) === 1 && row - shownRow === col - shownCol;
  const fromBottom = shownRow === cols - 1 - row && shownCol === col;
  return [
    ...(row === shownCol && col === shownRow ? only("row-column-mixed") : []),
    ...(shifted || fromBottom ? only("counts-from-other-origin") : []),
  ];
}

/** Rows that share their memory repeat each other: wholly if they are one list, shifted if the array is too narrow. */
export function overlappingRows({ rows, cols, labels }: Answer): Match[] {
  for (let width = 0; width < (cols <= LARGEST_SHIFTED ? cols : 1); width++) {
    const repeated = new Set<number>();
    const repeats = labels.subarray(0, (rows - 1) * cols).every((label, at) => {
      if (at % cols < width) return true;
      if (label > 0) repeated.add(label);
      return label === labels[at + cols - width];
    });
    if (repeats && repeated.size > (width === 0 ? 1 : 2)) return only(width === 0 ? "shared-rows" : "array-too-small");
  }
  return [];
}

/** The slips that print the answer for the stated hole or, without one, for any. `undefined` if time ran out first. */
export function simulatedSlips(answer: Answer, stated: number | undefined): Match[] | undefined {
  const { cols: side, labels } = answer;
  if (side < SMALLEST_SIMULATED || side > LARGEST_SIMULATED) return [];
  const marked = cellsByMark(answer, undefined, 2);
  const own = marked.find((cells) => cells.length === 1 && (labels[cells[0]] !== 0 || marked.length > 1))?.[0];
  const blank = labels[marked.find(([cell]) => cell !== own)?.[0] ?? -1] ?? 0;
  // Some programs print 1 on the hole.
  const shown = own ?? (stated !== undefined && labels[stated] === 1 ? stated : -1);
  const known = stated ?? own;
  const [row, col] = placeAt(known ?? 0, side);
  const span = known === undefined ? side : 1;
  const board = new Printout(answer, blank, shown);
  const search = { board, holes: [row, col, row + span, col + span], workLeft: CALLS + CALLS_A_CELL * labels.length };
  holesFor ??= simulator();
  slips ??= FORMS.map((form) => [...slipsOf(form)]);
  const matches: Match[] = [];
  const seen = new Set<string>();
  for (const [at, form] of FORMS.entries()) {
    for (const slip of slips[at]) {
      const { cause, quadrants } = slip;
      const name = cause + quadrants.join();
      // Where no hole is known, one that was misread is just another hole.
      if (seen.has(name) || (known === undefined && slip.kind?.startsWith("start") === true)) continue;
      const bounds = holesFor(search, form, slip);
      if (search.workLeft <= 0) return undefined;
      if (bounds === undefined) continue;
      const fitsHole = (hole: number): boolean =>
        placeAt(hole, side).every((value, axis) => value >= bounds[axis] && value < bounds[axis + 2]);
      matches.push({ cause, quadrants, fitsHole });
      seen.add(name);
      // Slips with nothing in common leave nothing to say, whatever else fits.
      if (known !== undefined && !agreeOn(matches, "cause") && !agreeOn(matches, "quadrants")) return matches;
    }
  }
  return matches;
}
