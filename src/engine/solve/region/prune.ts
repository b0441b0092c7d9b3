/**
 * Strikes out tiles that are in no tiling. Among dense holes that shows which neighbours are never
 * joined, so that the sweep no longer counts on passages that nothing can pass.
 */
import type { Work } from "../../board/region.js";
import { ALL_TILES } from "./padded-region.js";
import type { PaddedRegion } from "./padded-region.js";

/** A cell with more tiles than this has room to spare, so trying its tiles seldom rules one out. */
const FEW_TILES = 6;
const STEPS_PER_PAUSE = 200_000;
const MOST_PASSES = 3;

/** Sets `padded.options`, and returns −1, or else a cell that was left with no tile. */
export function* prune(padded: PaddedRegion): Work<number> {
  const pruner = new Pruner(padded);
  const size = padded.present.length;
  for (let cell = 0; cell < size; yield 0) cell = pruner.list(cell);
  for (let pass = 0, before = -1; pass < MOST_PASSES && pruner.struck > before; pass++) {
    before = pruner.struck;
    pruner.tried.fill(0);
    for (let cell = 0; cell < size; yield 0) {
      cell = pruner.probe(cell);
      if (pruner.bare >= 0) return pruner.bare;
    }
  }
  padded.options = pruner.options;
  return -1;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

class Pruner {
  readonly options: Uint16Array;
  bare = -1;
  struck = 0;
  /** Pairs of a cell and the bit that it lost: the way back from a trial. */
  private readonly trail: number[] = [];
  private length = 0;
  /** The cells to look at again: all their remaining tiles take one same neighbour, or they have none. */
  private readonly queue: number[] = [];
  private queued = 0;
  /** For each set of tiles, the ways to the neighbours that all of them take. */
  private readonly bonds = new Uint16Array(ALL_TILES + 1);
  /** The tiles of each cell that have had their trial in this pass. */
  readonly tried: Uint16Array;
  private steps = 0;
  /** For each placing, the bits of the same tile on its second and third cells. */
  private readonly twins = new Int32Array(24);
  private readonly neighbours: Int32Array;

  constructor(private readonly padded: PaddedRegion) {
    const { placings, width } = padded;
    this.options = new Uint16Array(padded.present.length);
    this.tried = new Uint16Array(padded.present.length);
    for (let way = 0; way < 9; way++) {
      const tiles = padded.towards[way];
      for (let subset = tiles; subset !== 0; subset = (subset - 1) & tiles) this.bonds[subset] |= 1 << way;
    }
    this.neighbours = Int32Array.from({ length: 9 }, (_, way) => (Math.floor(way / 3) - 1) * width + (way % 3) - 1);
    for (let twin = 0; twin < 24; twin++) {
      const at = 3 * (twin >> 1);
      for (let other = 0; other < 12; other++) {
        if (4 * placings[at + (twin & 1)] + placings[3 * other + 2] === placings[at + 2]) this.twins[twin] = 1 << other;
      }
    }
  }

  /** Lists the tiles that fit, from a cell on. Like `probe`, it returns the cell at which it paused. */
  list(from: number): number {
    const { present, placings } = this.padded;
    const to = Math.min(present.length, from + STEPS_PER_PAUSE);
    for (let cell = from; cell < to; cell++) {
      if (present[cell] === 0) continue;
      let bits = 0;
      for (let index = 0; index < 12; index++) {
        bits |= (present[cell + placings[3 * index]] & present[cell + placings[3 * index + 1]]) << index;
      }
      this.options[cell] = bits;
    }
    return to;
  }

  /** Tries each tile of each cramped cell, and strikes it out if its consequences leave a cell bare. */
  probe(from: number): number {
    const { options } = this;
    let cell = from;
    for (this.steps = 0; cell < options.length && this.steps < STEPS_PER_PAUSE; cell++, this.steps++) {
      if (options[cell] === 0 || options[cell] === ALL_TILES || countBits(options[cell]) > FEW_TILES) continue;
      for (let index = 0; index < 12; index++) this.attempt(cell, index);
      if (this.bare >= 0) break;
    }
    return cell;
  }

  private attempt(cell: number, index: number): void {
    const { options, trail, tried } = this;
    const bit = 1 << index;
    if ((options[cell] & ~tried[cell] & bit) === 0 || this.bare >= 0) return;
    tried[cell + this.padded.placings[3 * index]] |= this.twins[2 * index];
    tried[cell + this.padded.placings[3 * index + 1]] |= this.twins[2 * index + 1];
    const failed = this.restrict(cell, bit) >= 0;
    for (let at = 0; at < this.length; at += 2) options[trail[at]] |= trail[at + 1];
    if (!failed) return;
    this.struck++;
    this.bare = this.restrict(cell, ~bit);
  }

  /** Leaves a cell only the `kept` tiles, and draws the consequences. Returns a cell left bare, or −1. */
  private restrict(start: number, kept: number): number {
    const { options, queue, neighbours, bonds } = this;
    const { towards } = this.padded;
    this.length = 0;
    this.queued = 1;
    queue[0] = start;
    this.strike(start, ~kept);
    for (let head = 0; head < this.queued; head++) {
      const cell = queue[head];
      if (options[cell] === 0) return cell;
      // If all tiles of a cell take a neighbour, that neighbour can have no other.
      for (let ways = bonds[options[cell]]; ways !== 0; ways &= ways - 1) {
        const way = 31 - Math.clz32(ways & -ways);
        this.strike(cell + neighbours[way], ~towards[8 - way]);
      }
    }
    return -1;
  }

  private strike(cell: number, bits: number): void {
    const { placings } = this.padded;
    for (let rest = this.options[cell] & bits; rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      this.lose(cell, 1 << index);
      this.lose(cell + placings[3 * index], this.twins[2 * index]);
      this.lose(cell + placings[3 * index + 1], this.twins[2 * index + 1]);
    }
  }

  private lose(cell: number, bit: number): void {
    const before = this.options[cell];
    this.options[cell] = before ^ bit;
    this.steps++;
    if (this.bonds[before ^ bit] !== this.bonds[before]) this.queue[this.queued++] = cell;
    this.trail[this.length++] = cell;
    this.trail[this.length++] = bit;
  }
}
