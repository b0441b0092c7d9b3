/** Counts and numbers the tilings of a part that is wide, but thin, from the ways that a sweep along it has recorded. */
import type { Work } from "../../board/region.js";
import { PaddedRegion } from "../region/padded-region.js";
import { planSweep } from "../thin/plan.js";
import { findWays, NOTHING } from "../thin/ways.js";
import type { Ways } from "../thin/ways.js";
import type { Numbered } from "./nth-in-part.js";
import { holdsHole, layInPart } from "./parts.js";
import type { Part } from "./parts.js";

/** For all parts together, in ways. */
const BUDGET = 2 ** 23;
const EFFORT_PER_STEP = 16;
/** The time of recording one way. */
const OPERATIONS_PER_EFFORT = 25;

const BITS_PER_TILE = 0.75;
const OPERATIONS_PER_WAY = 10;
const BITS_PER_OPERATION = 256;
const BYTES_PER_WAY = 48;
const OPERATIONS_PER_PAUSE = 2 ** 20;
const CELLS_PER_PAUSE = 2 ** 18;

/** Sweeps parts along their corridors, within one budget. */
export class ThinSweeps {
  #effort = 0;

  /** The operations so far, those of failed sweeps included. */
  get work(): number {
    return OPERATIONS_PER_EFFORT * this.#effort;
  }

  /** Gives `undefined` if the part is not thin, or would take more than `mostWork` operations. */
  *sweep(part: Part, mostWork: number): Work<ThinPart | "no tiling" | undefined> {
    const { width, length, area } = part;
    const setup = width * length + EFFORT_PER_STEP * area;
    const left = Math.min(BUDGET - this.#effort, mostWork / OPERATIONS_PER_EFFORT) - setup;
    if (left < 0) return undefined;
    const present = new Uint8Array(width * length);
    for (let cell = 0; cell < present.length; cell++) {
      present[cell] = Number(part.has(cell));
      if (cell % CELLS_PER_PAUSE === 0) yield 0;
    }
    const padded = new PaddedRegion({ rows: length, cols: width, present }, area);
    const steps = yield* planSweep(padded, width - 1);
    this.#effort += setup;
    if (steps.length < area) return undefined;
    const swept = yield* findWays(padded, steps, holdsHole(part), left);
    this.#effort += swept.effort;
    return "dead" in swept ? "no tiling" : swept.ways && new ThinPart(part, swept.ways);
  }
}

export class ThinPart {
  /** The estimated operations of a count, and the bytes that a numbering keeps. */
  readonly work: number;
  readonly bytes: number;
  readonly #part: Part;
  readonly #list: Int32Array;
  readonly #whole: number;
  /** For each state, where it is last used in the list; −1 if it is in no tiling. */
  readonly #lastUses: Int32Array;

  constructor(part: Part, { list, whole }: Ways) {
    const lastUses = new Int32Array(whole + 1).fill(-1);
    lastUses[whole] = list.length;
    for (let at = list.length - 1; at >= 0; at--) {
      if (lastUses[list[at - (at % 3)]] >= 0 && list[at] > NOTHING && lastUses[list[at]] < 0) lastUses[list[at]] = at;
    }
    const tiles = new Int32Array(whole + 1);
    const tilesIn = (state: number): number => (state < 0 ? 1 : tiles[state]);
    let ways = 0;
    let bits = 0;
    for (let at = 0; at < list.length; at += 3) {
      if (lastUses[list[at]] < 0) continue;
      tiles[list[at]] = tilesIn(list[at + 1]) + tilesIn(list[at + 2]);
      bits += BITS_PER_TILE * tiles[list[at]];
      ways++;
    }
    this.work = OPERATIONS_PER_WAY * ways + bits / BITS_PER_OPERATION;
    this.bytes = 2 * list.byteLength + BYTES_PER_WAY * ways + bits / 8;
    [this.#part, this.#list, this.#whole, this.#lastUses] = [part, list, whole, lastUses];
  }

  /** The number of ways to reach each state that is in some tiling. Yields the work done so far. */
  *#counts(keepsAll: boolean): Work<Map<number, bigint>> {
    const list = this.#list;
    const lastUses = this.#lastUses;
    const counts = new Map<number, bigint>();
    const use = (at: number): bigint => {
      const count = counts.get(list[at]) ?? 1n;
      if (!keepsAll && list[at] > NOTHING && lastUses[list[at]] === at) counts.delete(list[at]);
      return count;
    };
    const stretch = 3 * Math.ceil((OPERATIONS_PER_PAUSE * list.length) / 3 / this.work);
    for (let at = 0; at < list.length; at += 3) {
      if (at % stretch === 0) yield (this.work * at) / list.length;
      if (lastUses[list[at]] >= 0) counts.set(list[at], (counts.get(list[at]) ?? 0n) + use(at + 1) * use(at + 2));
    }
    return counts;
  }

  *count(): Work<bigint> {
    return (yield* this.#counts(false)).get(this.#whole) ?? 0n;
  }

  /** A state's tilings go by its ways as listed, then by a way's first state, then its second. Frozen: see order.ts. */
  *number(): Work<Numbered> {
    const part = this.#part;
    const list = this.#list;
    const whole = this.#whole;
    const counts = yield* this.#counts(true);
    const countOf = (state: number): bigint => counts.get(state) ?? 1n;
    const firstWays = new Int32Array(whole + 1);
    const nextWays = new Int32Array(list.length / 3);
    for (let way = nextWays.length - 1; way >= 0; way--) {
      nextWays[way] = firstWays[list[3 * way]];
      firstWays[list[3 * way]] = way;
    }
    function* lay(index: bigint, shapes: Uint8Array): Work<void> {
      const pending: [number, bigint][] = [[whole, index]];
      for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        const [state] = next;
        if (state < 0) layTile(part, ~state, shapes);
        if (state <= NOTHING) continue;
        for (let way = firstWays[state], rest = next[1]; rest >= 0n; way = nextWays[way]) {
          const one = list[3 * way + 1];
          const other = list[3 * way + 2];
          const ways = countOf(one) * countOf(other);
          if (rest < ways) pending.push([one, rest / countOf(other)], [other, rest % countOf(other)]);
          rest -= ways;
        }
        yield 1;
      }
    }
    return { count: counts.get(whole) ?? 0n, lay };
  }
}

/** The tile is one of the part's padded box, whose rows are the part's lines. */
function layTile(part: Part, tile: number, shapes: Uint8Array): void {
  const line = Math.floor((tile >> 2) / (part.width + 2)) - 1;
  const place = ((tile >> 2) % (part.width + 2)) - 1;
  layInPart(part, line * part.width + place, tile & 3, shapes);
}
