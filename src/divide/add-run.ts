/**
 * The hot loop of `labels()`. It adds the offset to two labels at once as one 64-bit word; no label
 * passes 2^32, so nothing carries between the halves, and V8 compiles it without making a BigInt.
 * Four words a turn, with indices held to 32 bits, spare most of the loop's own checks.
 */
import type { Run } from "./stamp.js";
import type { Template } from "./template.js";

function addPairs(
  out: BigUint64Array,
  to: number,
  source: BigUint64Array,
  from: number,
  count: number,
  offsets: BigUint64Array,
): void {
  const offset = offsets[0];
  for (let i = 0; i < count; i += 4) {
    const at = (to + i) | 0;
    const of = (from + i) | 0;
    out[at] = source[of] + offset;
    out[(at + 1) | 0] = source[(of + 1) | 0] + offset;
    out[(at + 2) | 0] = source[(of + 2) | 0] + offset;
    out[(at + 3) | 0] = source[(of + 3) | 0] + offset;
  }
}

function addSingles(
  out: Uint32Array,
  to: number,
  source: Uint32Array,
  from: number,
  count: number,
  offset: number,
): void {
  for (let i = 0; i < count; i++) out[to + i] = source[from + i] + offset;
}

/** Returns a maker of runs that write a template's labels, plus an offset, into `out`. */
export function addingRuns(out: Uint32Array): (template: Template, offset: bigint) => Run {
  const outPairs = out.byteOffset % 8 === 0 ? new BigUint64Array(out.buffer, out.byteOffset, out.length >>> 1) : null;
  return ({ labels, pairs }, offset) => {
    const single = Number(offset);
    const double = BigUint64Array.of((offset << 32n) | offset);
    return (to, from, length) => {
      if (outPairs !== null && ((to | from) & 1) === 0 && length % 8 === 0)
        addPairs(outPairs, to >> 1, pairs, from >> 1, length >> 1, double);
      else addSingles(out, to, labels, from, length, single);
    };
  };
}
