/**
 * The hot loop of every text format. Numbers go straight into a byte buffer, four digits at a time
 * from a table, so no string is made. Each write may spill three bytes past what it keeps.
 */

/** 0 to 9999 as four ASCII digits in one little-endian word, with leading zeros. */
const QUADS = new Int32Array(10_000);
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

/** Writes labels from `base` to `base + 9999` as the head that stands at `last`, then four digits. Returns how many. */
function putAlike(
  out: DataView,
  last: number,
  length: number,
  labels: Uint32Array,
  from: number,
  to: number,
  base: number,
): number {
  const quads = QUADS;
  const head = out.getInt32(last, true);
  const moreHead = out.getInt32(last + 4, true);
  let at = last | 0;
  let index = from | 0;
  for (; index < to; index = (index + 1) | 0) {
    const rest = (labels[index] - base) >>> 0;
    if (rest >= 10_000) break;
    at = (at + length) | 0;
    out.setInt32(at, head, true);
    if (length > 8) out.setInt32((at + 4) | 0, moreHead, true);
    out.setInt32((at + length - 4) | 0, quads[rest], true);
  }
  return index - from;
}

/**
 * Writes each label after a separator, up to the first hole or `to`; returns the index of the first
 * label not written, and moves the cursor. Neighbours nearly always share all but their last four
 * digits, so the separator and the leading digits are kept from one label to the next.
 */
export function putRun(
  out: DataView,
  cursor: { at: number },
  labels: Uint32Array,
  from: number,
  to: number,
  separator: number,
): number {
  let { at } = cursor;
  let index = from;
  while (index < to && labels[index] !== 0) {
    const label = labels[index++];
    const start = at;
    out.setUint8(at, separator);
    at = putNumber(out, at + 1, label);
    // Near 2^32 a hole would wrap around into the range of the run.
    if (label < 10_000 || label > 2 ** 32 - 20_000) continue;
    const count = putAlike(out, start, at - start, labels, index, to, (label - (label % 10_000)) | 0);
    index += count;
    at += count * (at - start);
  }
  cursor.at = at;
  return index;
}
