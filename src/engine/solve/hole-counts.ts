/** For each cell of a region, the number of tilings that leave just that cell as the hole. */
import { LIMITS } from "../board/limits.js";
import type { Region } from "../board/region.js";
import { countWithin, factorsOf } from "./count/count.js";
import { ThinSweeps } from "./count/thin-part.js";
import { finish } from "./work.js";

/** The operations for each cell that it takes to find a region's parts again. */
const SETUP_PER_CELL = 10;

type Move = (at: number) => number;

/** The turns and reflections that leave a region as it is. */
function symmetriesOf({ rows, cols, present }: Region): Move[] {
  const moves = Array.from({ length: rows === cols ? 8 : 4 }, (_, bits): Move => (at) => {
    const row = Math.floor(at / cols);
    const col = at % cols;
    const down = bits & 1 ? rows - 1 - row : row;
    const across = bits & 2 ? cols - 1 - col : col;
    return bits & 4 ? across * cols + down : down * cols + across;
  });
  return moves.filter((move) => present.every((cell, at) => present[move(at)] === cell));
}

/** Row-major, with 0 on a missing cell; `null` if that would take too long. Cells that are alike are counted once. */
export function holeCounts(region: Region): bigint[] | null {
  const { present } = region;
  const moves = symmetriesOf(region);
  const times = present.reduce((area, cell) => area + cell, 0) / moves.length;
  // Together they keep to the limit of a single count.
  const workEach = LIMITS.countWork / times;
  const counts: bigint[] = [];
  for (let at = 0; at < present.length; at++) {
    const first = Math.min(...moves.map((move) => move(at)));
    if (present[at] === 0 || first < at) {
      counts.push(first < at ? counts[first] : 0n);
      continue;
    }
    const sweeps = new ThinSweeps();
    const factors = finish(factorsOf({ ...region, present: present.with(at, 0) }, false, sweeps));
    const count = countWithin(factors, workEach - SETUP_PER_CELL * present.length - sweeps.work);
    if (count === null) return null;
    counts.push(count);
  }
  return counts;
}
