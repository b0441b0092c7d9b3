/**
 * The hot loops of counting. A plane holds one digit of the count of every profile, indexed by the profile itself.
 * A step changes three bits, so it mixes groups of eight entries in place, with no hashing and no carry.
 *
 * Tiles cover three cells each, so all profiles that occur at one time have the same number of set bits modulo 3. Two
 * that differ in one bit therefore never both occur, and can share an entry for as long as no step changes that bit.
 * A plane is "folded" on such a bit, which halves the work: the loops visit only the entries in which it is clear.
 */

/** Digits have 32 bits, which leaves a double 21 bits in which to grow between carries. */
export const BASE = 2 ** 32;

/**
 * The 2×2 box whose top left cell leaves the profile. Its bottom right cell enters, and takes over that
 * cell's bit. A set bit is a cell that is covered or missing.
 */
export interface BoxBits {
  readonly own: number;
  readonly right: number;
  readonly below: number;
  /** At the end of a line there is no box to hold a tile, and the entering cell begins a later line. */
  readonly atEdge: boolean;
  readonly entersMissing: boolean;
}

/** The next index in which all the bits of `fixed` are clear. `| 0` lets V8 check the type of those only once. */
function next(at: number, fixed: number): number {
  return ((at | fixed) + 1) & ~fixed;
}

/** A box holds one of four tiles or none, and its top left cell must end up covered. */
function layInBox(plane: Float64Array, { own, right, below }: BoxBits, folded: number): void {
  const both = right | below;
  const all = own | both;
  for (let at = 0, fixed = all | folded; at < plane.length; at = next(at, fixed)) {
    const empty = plane[at];
    const ownOnly = plane[at | own];
    const filled = ownOnly + plane[at | right] + plane[at | below];
    plane[at] = ownOnly;
    plane[at | right] = plane[at | own | right];
    plane[at | below] = plane[at | own | below];
    plane[at | both] = plane[at | all] + empty;
    plane[at | own] = 0;
    plane[at | own | right] = empty;
    plane[at | own | below] = empty;
    plane[at | all] = filled;
  }
}

/** The one tile that avoids the bottom right cell. */
function layAround(plane: Float64Array, { own, right, below }: BoxBits, folded: number): void {
  const all = own | right | below;
  for (let at = 0, fixed = all | folded; at < plane.length; at = next(at, fixed)) plane[at | all] += plane[at];
}

/** Drops the profiles that leave a cell bare. */
function pass(plane: Float64Array, { own, entersMissing }: BoxBits, folded: number): void {
  for (let at = 0, fixed = own | folded; at < plane.length; at = next(at, fixed)) {
    if (entersMissing) plane[at] = 0;
    else {
      plane[at] = plane[at | own];
      plane[at | own] = 0;
    }
  }
}

/**
 * A new entry is the sum of at most three old ones, and after two steps of at most four.
 * `folded` is the bit that the plane is folded on, or 0.
 */
export function step(plane: Float64Array, box: BoxBits, folded: number): void {
  if (!box.atEdge && box.entersMissing) layAround(plane, box, folded);
  if (box.atEdge || box.entersMissing) pass(plane, box, folded);
  else layInBox(plane, box, folded);
}

/** Wherever the leaving cell is still bare, it may be the hole. */
export function punch(whole: Float64Array, holed: Float64Array, { own }: BoxBits, folded: number): void {
  for (let at = 0, fixed = own | folded; at < whole.length; at = next(at, fixed)) holed[at | own] += whole[at];
}

export function overflows(plane: Float64Array, folded: number): boolean {
  for (let at = 0, fixed = folded | 0; at < plane.length; at = next(at, fixed)) if (plane[at] >= BASE) return true;
  return false;
}

export function carry(plane: Float64Array, higher: Float64Array, folded: number): void {
  // Multiplying is faster than dividing, and exact as the base is a power of two.
  const base = BASE;
  const inverse = 1 / base;
  for (let at = 0, fixed = folded | 0; at < plane.length; at = next(at, fixed)) {
    const digit = plane[at];
    const excess = (digit * inverse) | 0;
    higher[at] += excess;
    plane[at] = digit - excess * base;
  }
}

/** The other half of the plane is stale until `unfold`. */
export function fold(plane: Float64Array, bit: number): void {
  for (let at = 0, fixed = bit | 0; at < plane.length; at = next(at, fixed)) plane[at] += plane[at | fixed];
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55_55_55_55);
  const nibbles = (pairs & 0x33_33_33_33) + ((pairs >> 2) & 0x33_33_33_33);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f_0f_0f_0f, 0x01_01_01_01) >> 24;
}

/** `residue` is the number of set bits, modulo 3, in the profiles that occur. */
export function unfold(plane: Float64Array, bit: number, residue: number): void {
  // Bit n of this says that an entry with n set bits stays. A shift is faster than a remainder.
  const staying = 0o11_111_111_111 << residue;
  for (let at = 0, fixed = bit | 0; at < plane.length; at = next(at, fixed)) {
    if ((staying >> bitCount(at)) & 1) plane[at | fixed] = 0;
    else {
      plane[at | fixed] = plane[at];
      plane[at] = 0;
    }
  }
}
