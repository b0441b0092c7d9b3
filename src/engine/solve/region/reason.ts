/** Shrinks a proof that there is no tiling until a person can see it. Every step keeps it a proof. */
import type { Work } from "../../board/region.js";
import type { Components } from "./components.js";
import { cover } from "./cover.js";
import { cutsWithin } from "./cut.js";
import { isNarrow } from "./narrow.js";
import type { PaddedRegion } from "./padded-region.js";
import { EXHAUSTED } from "./search-result.js";
import type { Impossibility, OnProof } from "./search-result.js";

/** A patch of more cells is shown as a door, if it has one. */
const SMALL_PATCH = 24;
/** More cells than this explain nothing. */
const MOST_SHOWN = 100;
const CONFLICTS_PER_TRIAL = 1000;
const CELLS_PER_SHRINKING = 60_000;

type Test = (cells: readonly number[]) => Work<boolean>;

export function obstacleAt(padded: PaddedRegion, code: Impossibility["code"], cells: Iterable<number>): Impossibility {
  return { code, cells: Array.from(Int32Array.from(cells).toSorted(), (cell) => padded.indexOf(cell)) };
}

/** For a region known to have no tiling: looks among `cells` for a reason that holds without any pruning. */
export function* obstacleAmong(
  padded: PaddedRegion,
  components: Components,
  cells: readonly number[],
  onProof: OnProof,
): Work<Impossibility> {
  padded.options = undefined;
  onProof(EXHAUSTED);
  let fewest = MOST_SHOWN + 1;
  const proves = function* (
    code: "patch" | "door",
    subset: readonly number[],
    search: ReturnType<typeof cover>,
  ): Work<boolean> {
    const holds = (yield* search) === "impossible";
    if (holds && subset.length < fewest) {
      fewest = subset.length;
      onProof(obstacleAt(padded, code, subset));
    }
    return holds;
  };
  const isPatch: Test = (subset) => proves("patch", subset, cover(padded, subset, padded.present, CONFLICTS_PER_TRIAL));
  const patch = (yield* isPatch(cells)) ? yield* shrink(cells, isPatch) : undefined;
  if (patch && patch.length <= SMALL_PATCH) return obstacleAt(padded, "patch", patch);

  const suspects = patch ? padded.around(padded.present, patch, 1) : cells;
  const cutBy = yield* cutsWithin(padded, components, suspects);
  const isDoor: Test = (subset) =>
    proves("door", subset, cover(padded, subset, padded.present, CONFLICTS_PER_TRIAL, [cutBy(subset)]));
  const narrow = suspects.filter((cell) => isNarrow(padded, cell));
  const passages = (yield* isDoor(narrow)) ? narrow : suspects;
  if (passages === suspects && !patch && !(yield* isDoor(suspects))) return EXHAUSTED;
  const door = yield* narrowest(padded, yield* shrink(passages, isDoor, MOST_SHOWN), isDoor);
  if (door.length <= MOST_SHOWN && (yield* isPatch(door))) return obstacleAt(padded, "patch", door);
  if (patch && patch.length <= Math.min(MOST_SHOWN, 2 * door.length)) return obstacleAt(padded, "patch", patch);
  return door.length <= MOST_SHOWN ? obstacleAt(padded, "door", door) : EXHAUSTED;
}

/** Gives up the cells with the most room around them first, which leaves those at the narrowest point. */
function* narrowest(padded: PaddedRegion, cells: readonly number[], holds: Test): Work<readonly number[]> {
  const { present, width } = padded;
  const room = (cell: number): number =>
    present[cell - width] + present[cell - 1] + present[cell + 1] + present[cell + width];
  const sorted = cells.toSorted((a, b) => room(a) - room(b));
  for (const cell of sorted.slice(0, 8)) if (yield* holds([cell])) return [cell];
  return yield* shrink(sorted, holds);
}

/** Drops ever shorter runs of cells, from the end, until no more than `enough` are left or none can go. */
function* shrink(cells: readonly number[], holds: Test, enough = 1): Work<readonly number[]> {
  let kept = cells;
  let effort = 0;
  for (let run = kept.length; run > 1;) {
    run = Math.ceil(Math.min(run, kept.length) / 2);
    for (let end = kept.length; end > 0; end -= run) {
      if (kept.length <= enough || (kept.length > MOST_SHOWN && effort > CELLS_PER_SHRINKING + 8 * cells.length)) {
        return kept;
      }
      const rest = kept.toSpliced(Math.max(0, end - run), Math.min(run, end));
      effort += rest.length;
      if (yield* holds(rest)) kept = rest;
    }
  }
  return kept;
}
