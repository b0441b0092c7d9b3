/** Seeded randomness that is the same on every platform and in every release. */
import type { Whole } from "./cell.js";

/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

function halvesOf(seed: Whole): [low: number, high: number] {
  const bits = BigInt(seed);
  return [Number(BigInt.asUintN(32, bits)), Number(bits >> 32n)];
}

/** 32 scrambled bits that depend on every bit of a seed. */
export function scrambleSeed(seed: Whole): number {
  const [low, high] = halvesOf(seed);
  return scramble(low ^ scramble(high));
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

/**
 * Returns a source of whole numbers from 0 up to, but not including, its argument. A seed has 64 bits: the low half
 * starts a counter, and the high half, if there is one, scrambles the output again. Each `salt` gives another source.
 */
export function randomSource(seed: Whole, salt = 0): (bound: bigint) => bigint {
  const [low, high] = halvesOf(seed);
  const key = scramble(high);
  let state = scramble(low ^ salt);
  return (bound) => {
    // 32 spare bits make the bias of the remainder too small to matter.
    let bits = 0n;
    for (let span = 1n; span < bound << 32n; span <<= 32n) {
      state = (state + 0x9e3779b9) | 0;
      const word = scramble(state);
      bits = (bits << 32n) | BigInt(high === 0 ? word : scramble(word ^ key));
    }
    return bits % bound;
  };
}

/** Keeps a draw apart from the hole and the colours that the same seed picks. */
const DRAW_SALT = 0x7a3c9e15;

/**
 * A whole number below `bound`, each exactly as likely: bits that come to too much are drawn again.
 * Without a seed they are the system's, since seeds are too few to reach every number.
 */
export function drawBelow(bound: bigint, seed?: Whole): bigint {
  const seeded = seed === undefined ? undefined : randomSource(seed, DRAW_SALT);
  const word = (): string =>
    (seeded?.(1n << 32n) ?? crypto.getRandomValues(new Uint32Array(1))[0]).toString(16).padStart(8, "0");
  const bits = (bound - 1n).toString(2).length;
  for (;;) {
    const drawn = BigInt.asUintN(bits, BigInt(`0x${Array.from({ length: Math.ceil(bits / 32) }, word).join("")}`));
    if (drawn < bound) return drawn;
  }
}
