/**
 * The digits of every text format. Numbers go straight into a byte buffer, four digits at a time
 * from a table, so no string is made. Each write may spill three bytes past what it keeps.
 */

/** 0 to 9999 as four ASCII digits in one little-endian word, with leading zeros. */
export const QUADS = new Int32Array(10_000);
for (
  let high = 0, pairs = Array.from({ length: 100 }, (_, n) => 0x3030 + Math.floor(n / 10) + ((n % 10) << 8));
  high < 100;
  high++
) {
  for (let low = 0; low < 100; low++) QUADS[high * 100 + low] = pairs[high] + (pairs[low] << 16);
}

export const SPILL = 3;

/** Writes a number below 10,000 without its leading zeros. */
function putLead(out: DataView, at: number, value: number): number {
  const length = value < 100 ? (value < 10 ? 1 : 2) : value < 1000 ? 3 : 4;
  out.setUint32(at, QUADS[value] >>> (32 - 8 * length), true);
  return at + length;
}

/** Writes a number below 10^8. */
function putShort(out: DataView, at: number, value: number): number {
  if (value < 10_000) return putLead(out, at, value);
  const high = (value / 10_000) | 0;
  const end = putLead(out, at, high);
  out.setUint32(end, QUADS[value - high * 10_000], true);
  return end + 4;
}

/** Writes a whole number below 2^53 in decimal, and returns the index after it. */
export function putNumber(out: DataView, at: number, value: number): number {
  if (value < 1e8) return putShort(out, at, value | 0);
  const high = Math.floor(value / 1e8);
  const low = (value - high * 1e8) | 0;
  const end = putShort(out, at, high | 0);
  const middle = (low / 10_000) | 0;
  out.setUint32(end, QUADS[middle], true);
  out.setUint32(end + 4, QUADS[low - middle * 10_000], true);
  return end + 8;
}
