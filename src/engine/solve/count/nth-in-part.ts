/**
 * Finds a part's tiling by its index. A sweep from the far end leaves a table every few cells, with the number of
 * ways to finish from each profile. A walk from the near end then skips every choice that has too few ways.
 */
import type { Work } from "../../board/region.js";
import { layInPart, turnedGap } from "./parts.js";
import type { Part } from "./parts.js";
import { BASE } from "./plane.js";
import { digitsGained, sweep } from "./sweep.js";

/** Some cells' tilings, in the order of docs/counting.md. Links hold an index, so that order never changes. */
export interface Numbered {
  readonly count: bigint;
  /** Writes the tiling with this index, from 0, into the region's `shapes`. */
  lay(index: bigint, shapes: Uint8Array): Work<void>;
}

/** Cells between tables, a multiple of the sweep's steps between carries. The walk counts the ways in between itself. */
const STRIDE = 30;
/** What a part or a table takes besides its entries. */
const OVERHEAD_BYTES = 500;
const NONE = 4;
/** What a box may hold, in order, each as its gap. A tile with no top left begins at the next cell, and comes last there. */
const CHOICES = [NONE, 3, 2, 1, 0];

/** The memory of a part's tables. */
export function tableBytes(part: Part): number {
  const table = 2 ** (part.width + 1) * Uint32Array.BYTES_PER_ELEMENT * (1 + digitsGained(part) / 2);
  return OVERHEAD_BYTES + Math.ceil((part.width * part.length) / STRIDE) * (table + OVERHEAD_BYTES);
}

/** The digits one after another, from the lowest. Only the top one can be past `BASE`, and then it makes two. */
function tableOf(digits: readonly Float64Array[]): Uint32Array {
  const top = digits[digits.length - 1];
  const planes = top.some((entry) => entry >= BASE) ? [...digits, top.map((entry) => entry / BASE)] : digits;
  const table = new Uint32Array(planes.length * top.length);
  planes.forEach((plane, place) => table.set(plane, place * top.length));
  return table;
}

/** Joins digits that lie `step` apart. By halves, since one long chain of shifts would take quadratic time. */
function numberAt(table: Uint32Array, at: number, step: number, digits: number): bigint {
  if (digits === 1) return BigInt(table[at]);
  const low = digits >> 1;
  return (numberAt(table, at + low * step, step, digits - low) << BigInt(32 * low)) | numberAt(table, at, step, low);
}

/** Where the walk stood at a box: the cells ahead that its tiles covered, and the indices that lead through there. */
interface Stop {
  readonly box: number;
  readonly covered: number;
  readonly first: bigint;
  readonly ways: bigint;
}

/** A box is named by its top left cell. Cells have the bits that the sweep from the far end gave them. */
class NumberedPart implements Numbered {
  readonly count: bigint;
  readonly #part: Part;
  readonly #tables: ReadonlyMap<number, Uint32Array>;
  readonly #boxes: number;
  /** For each box, a bit for each corner that no tile may take. */
  readonly #closed: Uint8Array;
  /** The last walk: its gap in each box, and its stop at each table. The next one starts where the two part. */
  readonly #gaps: Uint8Array;
  readonly #stops: Stop[];

  constructor(part: Part, tables: ReadonlyMap<number, Uint32Array>, count: bigint) {
    const { width, length } = part;
    [this.#part, this.#tables, this.count] = [part, tables, count];
    this.#boxes = width * length - width - 1;
    this.#gaps = new Uint8Array(this.#boxes);
    this.#stops = [{ box: 0, covered: 0, first: 0n, ways: count }];
    this.#closed = this.#gaps.map((_, box) =>
      [box, box + 1, box + width, box + width + 1].reduce(
        (closed, cell, corner) => (part.has(cell) ? closed : closed | (1 << corner)),
        (box + 1) % width === 0 ? 0b1110 : 0,
      ),
    );
  }

  /** What is covered at the next box, or -1 if this one cannot take the choice. */
  #after(box: number, covered: number, gap: number): number {
    const bits = this.#part.width + 1;
    const bit = (this.#boxes - box + bits - 1) % bits;
    const own = 1 << bit;
    const right = 1 << ((bit + bits - 1) % bits);
    const below = 1 << ((bit + 1) % bits);
    const taken = this.#closed[box] | (covered & own ? 1 : 0) | (covered & right ? 2 : 0) | (covered & below ? 4 : 0);
    const tile = gap === NONE ? 0 : 0b1111 ^ (1 << gap);
    if ((tile & taken) !== 0 || ((tile | taken) & 1) === 0) return -1;
    return (covered & ~own) | (tile & 2 ? right : 0) | (tile & 4 ? below : 0) | (tile & 8 ? own : 0);
  }

  #ways(box: number, covered: number, known: Map<number, bigint>): bigint {
    if (covered < 0) return 0n;
    const profiles = 2 << this.#part.width;
    const key = (box % STRIDE) * profiles + covered;
    let ways = known.get(key);
    if (ways !== undefined) return ways;
    ways = 0n;
    const table = this.#tables.get(box);
    if (table === undefined) {
      for (const gap of CHOICES) ways += this.#ways(box + 1, this.#after(box, covered, gap), known);
    } else {
      // The tiles from the far end must cover just what those from the near end have not.
      ways = numberAt(table, profiles - 1 - covered, profiles, table.length / profiles);
    }
    known.set(key, ways);
    return ways;
  }

  /** Walks as far as the next table. */
  #nextStop({ box, covered, first, ways }: Stop, index: bigint): Stop {
    const known = new Map<number, bigint>();
    const choices = CHOICES.map((gap) => (gap === NONE ? gap : turnedGap(this.#part, gap)));
    do {
      for (const gap of choices) {
        const next = this.#after(box, covered, gap);
        ways = this.#ways(box + 1, next, known);
        if (index < first + ways) {
          [this.#gaps[box], covered] = [gap, next];
          break;
        }
        first += ways;
      }
    } while (!this.#tables.has(++box));
    return { box, covered, first, ways };
  }

  *lay(index: bigint, shapes: Uint8Array): Work<void> {
    const part = this.#part;
    const stops = this.#stops;
    stops.length = 1 + stops.findLastIndex(({ first, ways }) => first <= index && index < first + ways);
    for (let stop = stops[stops.length - 1]; stop.box < this.#boxes; stops.push(stop)) {
      stop = this.#nextStop(stop, index);
      yield 1;
    }
    this.#gaps.forEach((gap, box) => {
      if (gap !== NONE) layInPart(part, box, gap, shapes);
    });
  }
}

/** Yields the work done so far, as `sweep` does. */
export function* numberPart(part: Part): Work<Numbered> {
  const last = part.width * part.length - 1;
  const tables = new Map<number, Uint32Array>();
  const reversed = { ...part, has: (cell: number): boolean => cell <= last && part.has(last - cell) };
  const count = yield* sweep(reversed, false, (done, digits) => {
    const box = last - part.width - done;
    if (done % STRIDE === 0 && box > 0) tables.set(box, tableOf(digits));
  });
  return new NumberedPart(part, tables, count);
}
