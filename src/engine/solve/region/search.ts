/** Tiles any region, or shows why it has no tiling. docs/boards.md gives the method and its reasons. */
import type { Region, Work } from "../../board/region.js";
import { planSweep } from "../thin/plan.js";
import { findWays, layAny } from "../thin/ways.js";
import { crowdedColour } from "./colouring.js";
import { Components } from "./components.js";
import { cover } from "./cover.js";
import { cutsWithin } from "./cut.js";
import { isNarrow } from "./narrow.js";
import { PaddedRegion } from "./padded-region.js";
import { prune } from "./prune.js";
import { obstacleAmong, obstacleAt } from "./reason.js";
import { EXHAUSTED } from "./search-result.js";
import type { OnProof, SearchResult } from "./search-result.js";
import { sweep, TROUBLE_RADIUS } from "./sweep.js";

/** How far around the hard cells a cover must go on, so that its edge can be continued. */
const MARGIN = 3;
const PATCH_RADIUS = 10;
/** Most boards need no more rounds than this, and would only lose time on the sweep for thin shapes. */
const ROUNDS_BEFORE_THIN = 2;
/** The rounds go on this long after that sweep has proved a "no", since they find the clearer reasons. */
const ROUNDS_FOR_REASON = 10;
/** Until that sweep has failed, an exact search that takes longer than this gives way to it. */
const CONFLICTS_PER_ROUND = 2000;
const THIN_FRONTIER = 20;
const WAYS_PER_CELL = 40;
const MOST_WAYS = 1 << 22;
const CELLS_PER_SCAN = 1 << 20;

/** Deterministic and complete. Its progress never falls, and is an estimate: only the first sweep has a known length. */
export function* searchRegion(region: Region, onProof: OnProof = (): void => {}): Work<SearchResult> {
  const work = decide(region, onProof);
  for (let progress = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    progress = Math.max(progress, 0.9 * step.value);
    yield progress;
  }
}

function* decide(region: Region, onProof: OnProof): Work<SearchResult> {
  let area = 0;
  for (let from = 0; from < region.present.length; from += CELLS_PER_SCAN) {
    area += countCells(region.present.subarray(from, from + CELLS_PER_SCAN));
    yield 0;
  }
  if (area % 3 !== 0) return { obstacle: { code: "area", cells: [] } };

  const padded = new PaddedRegion(region, area);
  const components = new Components(padded);
  yield* components.find(padded.present);
  const [part] = components.uneven();
  if (part !== undefined) return { obstacle: obstacleAt(padded, "part", components.cellsOf(part)) };
  for (let from = 0; from < padded.present.length; from += CELLS_PER_SCAN) {
    const cell = findUnreachable(padded, from, Math.min(from + CELLS_PER_SCAN, padded.present.length));
    if (cell >= 0) return { obstacle: obstacleAt(padded, "unreachable", [cell]) };
    yield 0;
  }
  padded.open.set(padded.present);
  const swept = yield* sweep(padded, components);
  if ("patch" in swept) return { obstacle: yield* obstacleAmong(padded, components, swept.patch, onProof) };
  if (swept.stuck.length === 0) return { shapes: padded.tiling() };
  const coloured = yield* crowdedColour(region, area);
  if (coloured !== undefined) return { obstacle: { code: "colouring", cells: coloured } };
  return yield* tilePruned(padded, components, onProof);
}

/** A number is the cell at which a thin branch proved that there is no tiling. */
type Thin = "tiled" | "wide" | number;

function* sweepThin(padded: PaddedRegion): Work<Thin> {
  const steps = yield* planSweep(padded, THIN_FRONTIER);
  const swept = yield* findWays(padded, steps, false, Math.min(WAYS_PER_CELL * padded.area, MOST_WAYS));
  if ("dead" in swept) return swept.dead;
  if (swept.ways === undefined || steps.length < padded.area) return "wide";
  layAny(padded, swept.ways);
  return "tiled";
}

function* tilePruned(padded: PaddedRegion, components: Components, onProof: OnProof): Work<SearchResult> {
  const { present } = padded;
  const bare = yield* prune(padded);
  if (bare >= 0)
    return {
      obstacle: yield* obstacleAmong(padded, components, padded.around(present, [bare], PATCH_RADIUS), onProof),
    };
  yield* components.find(present);
  const [component] = components.uneven();
  if (component === undefined) return yield* tileInRounds(padded, components, onProof);
  padded.options = undefined;
  onProof(EXHAUSTED);
  const seam = yield* components.seamOf(component);
  return { obstacle: yield* obstacleAmong(padded, components, padded.around(present, seam, MARGIN), onProof) };
}

/**
 * The cells around a dead end that the sweep cannot mend are called hard. The next round covers all hard
 * cells first, in one exact search, and sweeps the rest. Every round adds some, so at worst all cells end up hard.
 */
function* tileInRounds(padded: PaddedRegion, components: Components, onProof: OnProof): Work<SearchResult> {
  const { present, open } = padded;
  const hard = new Set<number>();
  let thin: Thin | undefined;
  for (let round = 1; ; round++) {
    // Tiles that overhang the hard cells may have cut a component off. The largest comes right when the rest do.
    const uneven = new Set(components.uneven().slice(0, -1));
    if (uneven.size > 0) {
      const borders = (cell: number): boolean =>
        padded.around(present, [cell], 1).some((near) => open[near] === 1 && uneven.has(components.componentOf(near)));
      const overhang = padded.around(present, [...hard], 1).filter((cell) => open[cell] === 0 && !hard.has(cell));
      for (const cell of overhang.some(borders) ? overhang.filter(borders) : overhang) hard.add(cell);
    } else {
      const swept = yield* sweep(padded, components);
      if ("patch" in swept) return { obstacle: yield* obstacleAmong(padded, components, swept.patch, onProof) };
      if (swept.stuck.length === 0) return { shapes: padded.tiling() };
      for (const cell of swept.stuck.flatMap((end) => suspectsAt(padded, end, hard))) hard.add(cell);
    }

    // Clause learning cannot count across a wide area of hard cells, so the narrow ones make a cut of their own.
    const narrow = [...hard].filter((cell) => isNarrow(padded, cell));
    const ordered = [...new Set([...narrow, ...hard])];
    const cutBy = yield* cutsWithin(padded, components, ordered);
    const cuts = narrow.length < hard.size ? [cutBy(narrow), cutBy(ordered)] : [cutBy(narrow)];
    const near = padded.around(present, ordered, MARGIN);
    let tiles = yield* cover(padded, near, present, thin === "wide" ? Infinity : CONFLICTS_PER_ROUND, cuts);
    if (thin === undefined && tiles !== "impossible" && (tiles === "unknown" || round === ROUNDS_BEFORE_THIN)) {
      thin = yield* sweepThin(padded);
      if (thin === "tiled") return { shapes: padded.tiling() };
      if (thin !== "wide") onProof(EXHAUSTED);
      else if (tiles === "unknown") tiles = yield* cover(padded, near, present, Infinity, cuts);
    }
    if (typeof thin === "number" && tiles !== "impossible" && (tiles === "unknown" || round === ROUNDS_FOR_REASON)) {
      return {
        obstacle: yield* obstacleAmong(padded, components, padded.around(present, [thin], PATCH_RADIUS), onProof),
      };
    }
    if (typeof tiles === "string") {
      padded.options = undefined;
      return { obstacle: yield* obstacleAmong(padded, components, padded.around(present, ordered, MARGIN), onProof) };
    }
    for (const tile of tiles) {
      padded.lay(tile);
      if ([0, 1, 2].some((index) => hard.has(padded.cellOf(tile, index)))) padded.mark(open, tile, 0);
    }
    yield* components.find(open);
  }
}

/** The new hard cells for a dead end, never none: the nearest narrow ones, or else its neighbourhood. */
function suspectsAt(padded: PaddedRegion, end: number, hard: ReadonlySet<number>): number[] {
  for (const radius of [TROUBLE_RADIUS, 2 * TROUBLE_RADIUS]) {
    const narrow = padded
      .around(padded.present, [end], radius)
      .filter((cell) => !hard.has(cell) && isNarrow(padded, cell));
    if (narrow.length > 0) return narrow;
  }
  return padded.around(padded.present, [end], 1);
}

function countCells(present: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < present.length; cell++) count += present[cell];
  return count;
}

function findUnreachable(padded: PaddedRegion, from: number, to: number): number {
  for (let cell = from; cell < to; cell++) {
    if (padded.present[cell] === 1 && !padded.reaches(padded.present, cell)) return cell;
  }
  return -1;
}
