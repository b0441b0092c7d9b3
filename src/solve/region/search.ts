/** Tiles any region, or shows why it has no tiling. docs/search.md gives the method and its reasons. */
import type { Region, Work } from "../../board/region.js";
import { cover } from "./cover.js";
import { cutsWithin } from "./cut.js";
import { Floor } from "./floor.js";
import { isNarrow } from "./narrow.js";
import type { Outcome } from "./outcome.js";
import { Pieces } from "./pieces.js";
import { prune } from "./prune.js";
import { explain, obstacleAt } from "./reason.js";
import { sweep, TROUBLE_RADIUS } from "./sweep.js";

/** How far around the hard cells a cover must go on, so that its edge can be continued. */
const MARGIN = 3;
const PATCH_RADIUS = 10;
const CELLS_PER_GLANCE = 1 << 20;

/** Deterministic and complete. Its progress never falls, and is an estimate: only the first sweep has a known length. */
export function* searchRegion(region: Region): Work<Outcome> {
  const work = decide(region);
  for (let progress = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    progress = Math.max(progress, 0.9 * step.value);
    yield progress;
  }
}

function* decide(region: Region): Work<Outcome> {
  let area = 0;
  for (let from = 0; from < region.present.length; from += CELLS_PER_GLANCE) {
    area += countCells(region.present.subarray(from, from + CELLS_PER_GLANCE));
    yield 0;
  }
  if (area % 3 !== 0) return { obstacle: { code: "area", cells: [] } };

  const floor = new Floor(region, area);
  const pieces = new Pieces(floor);
  yield* pieces.find(floor.present);
  const [part] = pieces.uneven();
  if (part !== undefined) return { obstacle: obstacleAt(floor, "part", pieces.cellsOf(part)) };
  for (let from = 0; from < floor.present.length; from += CELLS_PER_GLANCE) {
    const cell = findUnreachable(floor, from, Math.min(from + CELLS_PER_GLANCE, floor.present.length));
    if (cell >= 0) return { obstacle: obstacleAt(floor, "unreachable", [cell]) };
    yield 0;
  }
  floor.open.set(floor.present);
  const swept = yield* sweep(floor, pieces);
  if ("patch" in swept) return { obstacle: yield* explain(floor, pieces, swept.patch) };
  if (swept.stuck.length === 0) return { shapes: floor.tiling() };
  return yield* tilePruned(floor, pieces);
}

function* tilePruned(floor: Floor, pieces: Pieces): Work<Outcome> {
  const { present } = floor;
  const bare = yield* prune(floor);
  if (bare >= 0) return { obstacle: yield* explain(floor, pieces, floor.around(present, [bare], PATCH_RADIUS)) };
  yield* pieces.find(present);
  const [piece] = pieces.uneven();
  if (piece === undefined) return yield* tileInRounds(floor, pieces);
  floor.options = undefined;
  const seam = yield* pieces.seamOf(piece);
  return { obstacle: yield* explain(floor, pieces, floor.around(present, seam, MARGIN)) };
}

/**
 * Where a sweep sticks, the cells are hard. The next round covers all hard cells first, in one exact search,
 * and sweeps the rest. Every round adds hard cells, so at worst the last one searches the whole region.
 */
function* tileInRounds(floor: Floor, pieces: Pieces): Work<Outcome> {
  const { present, open } = floor;
  const hard = new Set<number>();
  for (;;) {
    // Tiles that overhang the hard cells may have cut a piece off. The largest has the remainder of the others.
    const uneven = new Set(pieces.uneven().slice(0, -1));
    if (uneven.size > 0) {
      const borders = (cell: number): boolean =>
        floor.around(present, [cell], 1).some((near) => open[near] === 1 && uneven.has(pieces.pieceOf(near)));
      const overhang = floor.around(present, [...hard], 1).filter((cell) => open[cell] === 0 && !hard.has(cell));
      for (const cell of overhang.some(borders) ? overhang.filter(borders) : overhang) hard.add(cell);
    } else {
      const swept = yield* sweep(floor, pieces);
      if ("patch" in swept) return { obstacle: yield* explain(floor, pieces, swept.patch) };
      if (swept.stuck.length === 0) return { shapes: floor.tiling() };
      for (const cell of swept.stuck.flatMap((end) => suspectsAt(floor, end, hard))) hard.add(cell);
    }

    // Clause learning cannot count across a wide blot of hard cells, so the narrow ones make a cut of their own.
    const narrow = [...hard].filter((cell) => isNarrow(floor, cell));
    const ordered = [...new Set([...narrow, ...hard])];
    const cutBy = yield* cutsWithin(floor, pieces, ordered);
    const cuts = narrow.length < hard.size ? [cutBy(narrow), cutBy(ordered)] : [cutBy(narrow)];
    const tiles = yield* cover(floor, floor.around(present, ordered, MARGIN), present, Infinity, cuts);
    if (typeof tiles === "string") {
      floor.options = undefined;
      return { obstacle: yield* explain(floor, pieces, floor.around(present, ordered, MARGIN)) };
    }
    for (const tile of tiles) {
      floor.lay(tile);
      if ([0, 1, 2].some((index) => hard.has(floor.cellOf(tile, index)))) floor.mark(open, tile, 0);
    }
    yield* pieces.find(open);
  }
}

/** The new hard cells for a dead end, never none: the nearest narrow ones, or else its neighbourhood. */
function suspectsAt(floor: Floor, end: number, hard: ReadonlySet<number>): number[] {
  for (const radius of [TROUBLE_RADIUS, 2 * TROUBLE_RADIUS]) {
    const narrow = floor
      .around(floor.present, [end], radius)
      .filter((cell) => !hard.has(cell) && isNarrow(floor, cell));
    if (narrow.length > 0) return narrow;
  }
  return floor.around(floor.present, [end], 1);
}

function countCells(present: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < present.length; cell++) count += present[cell];
  return count;
}

function findUnreachable(floor: Floor, from: number, to: number): number {
  for (let cell = from; cell < to; cell++) {
    if (floor.present[cell] === 1 && !floor.reaches(floor.present, cell)) return cell;
  }
  return -1;
}
