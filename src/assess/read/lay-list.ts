/** Puts a list of tiles on a board, one tile at a time. */
import { CORNERS } from "../../engine/board/cell.js";
import { indexAt, isOn, placed, placesOf } from "../../engine/board/grid.js";
import type { Grid, Place } from "../../engine/board/grid.js";

/** The cells of a tile that is given as on Luogu P1228: by its elbow, and from 1 to 4 the corner that it leaves out. */
export function elbowPlaces(elbow: Place, code: number): Place[] | undefined {
  return code >= 1 && code <= CORNERS.length ? placesOf(placed(elbow, CORNERS[code - 1])) : undefined;
}

/** Writes a label on those of a tile's cells that are free. Returns its cells on the board, and those that were taken. */
export function layTile(grid: Grid, places: readonly Place[], label: number): { cells: number[]; taken: number[] } {
  const cells = places.filter((place) => isOn(grid, place)).map((place) => indexAt(place, grid.cols));
  const taken = cells.filter((cell) => grid.labels[cell] !== 0);
  for (const cell of cells) grid.labels[cell] ||= label;
  return { cells, taken };
}
