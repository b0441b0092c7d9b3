/** Finds the whole tiles among a scene's cells, with their outlines and the cells that carry their numbers. */
import { placeAt, placed } from "../board/grid.js";
import type { Placement } from "../board/grid.js";
import { NO_TILE, cornerOf, gapOf } from "../board/shape.js";
import { INK } from "./ink.js";
import type { Scene, SceneBand } from "./scene.js";

/** A tile in a scene. Its box may stick out of the scene by a cell. */
export interface SceneTile extends Placement {
  readonly ink: number;
  /** The index of the cell that carries its label. */
  readonly index: number;
}

/** The corners of a tile's outline as `[x, y]` in its 2×2 box, by its gap. */
export const OUTLINES: readonly (readonly (readonly [number, number])[])[] = [
  [
    [1, 0],
    [2, 0],
    [2, 2],
    [0, 2],
    [0, 1],
    [1, 1],
  ],
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [2, 1],
    [2, 2],
    [0, 2],
  ],
  [
    [0, 0],
    [2, 0],
    [2, 2],
    [1, 2],
    [1, 1],
    [0, 1],
  ],
  [
    [0, 0],
    [2, 0],
    [2, 1],
    [1, 1],
    [1, 2],
    [0, 2],
  ],
];

/** Whether a cell carries its tile's number: the elbow does, or the first cell in view if the elbow is out of view. */
function leadsTile(scene: Scene, shape: number, row: number, col: number): boolean {
  if (shape === NO_TILE) return false;
  const corner = cornerOf(shape);
  const elbow = 3 - gapOf(shape);
  const inView = (other: number): boolean => {
    const r = row - (corner >> 1) + (other >> 1);
    const c = col - (corner & 1) + (other & 1);
    return r >= 0 && r < scene.rows && c >= 0 && c < scene.cols;
  };
  return corner === elbow || corner === [elbow, elbow ^ 1, elbow ^ 2].find(inView);
}

/** Whether a cell's label is written in a picture. */
export function showsLabel(scene: Scene, band: SceneBand, index: number): boolean {
  const [row, col] = placeAt(index, scene.cols);
  return band.inks[index] === INK.fault || leadsTile(scene, band.shapes[index], band.top + row, col);
}

/** Each tile of a band that holds the whole scene, once. */
export function tilesOf(scene: Scene, { shapes, inks }: SceneBand): SceneTile[] {
  const tiles: SceneTile[] = [];
  for (const [index, shape] of shapes.entries()) {
    const [row, col] = placeAt(index, scene.cols);
    if (!leadsTile(scene, shape, row, col)) continue;
    const { top, left, gap } = placed([row, col], gapOf(shape), cornerOf(shape));
    tiles.push({ top, left, gap, ink: inks[index], index });
  }
  return tiles;
}

/** The tiles of a scene in the order of their numbers. */
export function tilesInTurn(scene: Scene, band: SceneBand): (SceneTile & { readonly number: bigint })[] {
  const numbered = tilesOf(scene, band).map((tile) => ({ ...tile, number: BigInt(band.labelAt(tile.index)) }));
  return numbered.toSorted((a, b) => (a.number < b.number ? -1 : 1));
}
