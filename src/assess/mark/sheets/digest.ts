/** Short fingerprints, which tell whether something has changed. They are no guard against forgery. */
import type { Submission } from "../class/submission.js";

const PRIME = 0x01_00_01_93;
const OTHER_PRIME = 0x5b_d1_e9_95;

/** FNV-1a, and a second lane that is stirred otherwise, for 53 bits in all. */
export function digest(parts: readonly (string | Uint8Array)[]): string {
  const encoder = new TextEncoder();
  let low = 0x81_1c_9d_c5;
  let high = 1;
  const add = (value: number): void => {
    low = Math.imul(low ^ value, PRIME);
    high = Math.imul(high ^ value, OTHER_PRIME);
    high ^= high >>> 15;
  };
  for (const part of parts) {
    const bytes = typeof part === "string" ? encoder.encode(part) : part;
    add(bytes.length);
    for (const byte of bytes) add(byte);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}

/** The fingerprint of a student's work. A file that is not read counts by its name alone. */
export function workOf({ files, others, unopened }: Submission): string {
  const unread = [...others, ...unopened.map(({ path }) => path)];
  return digest([...files.flatMap(({ path, bytes }) => [path, bytes]), ...unread.toSorted()]);
}
