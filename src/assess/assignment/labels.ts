/** Holds a printed board to the labels that an assignment asks for. */
import { CORNERS, opposite } from "../../engine/board/cell.js";
import type { Assignment } from "./assignment.js";

/** Spaces and line ends are not compared, since editors and terminals change them unseen. */
export const isSameOutput = (one: string, other: string): boolean =>
  wordsIn(one).join(" ") === wordsIn(other).join(" ");

const wordsIn = (text: string): string[] => text.split(/\s+/u).filter((word) => word !== "");

/** The cells of the last lines that have a word for each column, row by row. There may be too few. */
export function lastCells(text: string, side: number): string[] {
  return text
    .split("\n")
    .map(wordsIn)
    .filter(({ length }) => length === side)
    .slice(-side)
    .flat();
}

/** The cells that are left when each label lays its tile. The first free cell and its label say where that tile lies. */
function leftByOrientation(cells: readonly string[], names: readonly string[]): number[] {
  const side = Math.sqrt(cells.length);
  const free = new Set(cells.keys());
  for (const at of cells.keys()) {
    const elbow = CORNERS.find((corner) => names[corner] === cells[at]);
    if (!free.has(at) || elbow === undefined) continue;
    const corners = CORNERS.filter((corner) => corner !== opposite(elbow));
    const box = at - corners[0];
    const tile = corners.map((corner) => box + (corner >> 1) * side + (corner & 1));
    const isOnBoard = box >= 0 && box % side < side - 1;
    if (isOnBoard && tile.every((cell) => free.has(cell) && cells[cell] === cells[at]))
      for (const cell of tile) free.delete(cell);
  }
  return [...free];
}

/** The cells that are left when each number that three cells have lays its tile. */
function leftByNumber(cells: readonly string[], hole: number | undefined): number[] {
  const counts = new Map<string, number>();
  for (const [at, cell] of cells.entries()) if (at !== hole) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return [...cells.keys()].filter((at) => at === hole || !/^-?\d+$/u.test(cells[at]) || counts.get(cells[at]) !== 3);
}

/** What is not as asked in the print of a right tiling. `hole` is the index of its hole, if that is known. */
export function wrongLabels(
  cells: readonly string[],
  hole: number | undefined,
  { labels, orientations, holeLabel }: Assignment,
): "numbers" | "orientation" | "hole" | undefined {
  let marked = hole;
  if (labels === "numbers" || labels === "orientation") {
    const left = labels === "numbers" ? leftByNumber(cells, hole) : leftByOrientation(cells, orientations);
    if (left.length !== 1) return labels;
    [marked] = left;
  }
  if (holeLabel === null) return undefined;
  return (marked === undefined ? cells.includes(holeLabel) : cells[marked] === holeLabel) ? undefined : "hole";
}

export const asksLabels = ({ labels, holeLabel }: Assignment): boolean => labels !== "any" || holeLabel !== null;
