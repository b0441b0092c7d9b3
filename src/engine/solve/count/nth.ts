/** Every tiling of a region by its index, which has a digit for each part. */
import type { Work } from "../../board/region.js";
import { overParts } from "./count.js";
import type { Factor } from "./count.js";
import { numberPart, tableBytes } from "./nth-in-part.js";
import type { Numbered } from "./nth-in-part.js";
import { boxWeight } from "./order.js";

/** The earlier parts have the higher digits. By halves, since one long chain of divisions would take quadratic time. */
function joined(parts: readonly Numbered[]): Numbered {
  if (parts.length <= 1) return parts.at(0) ?? { count: 1n, *lay() {} };
  const half = parts.length >> 1;
  const high = joined(parts.slice(0, half));
  const low = joined(parts.slice(half));
  return {
    count: high.count * low.count,
    *lay(index, shapes) {
      yield* high.lay(index / low.count, shapes);
      yield* low.lay(index % low.count, shapes);
    },
  };
}

/** The estimated memory of the tables that `numberFactors` keeps. */
export function numberingBytes(factors: readonly Factor[]): number {
  return Math.ceil(factors.reduce((sum, part) => sum + (part.thin?.bytes ?? tableBytes(part)), 0));
}

/** The heaviest box among the factors that have no thin record. Past its limit, lines would give the wrong order. */
export function heaviestBox(factors: readonly Factor[]): number {
  return factors.reduce((most, part) => (part.thin ? most : Math.max(most, boxWeight(part))), 0);
}

/**
 * Takes `orderedFactorsOf` a region, and gives `undefined` if there is no tiling. The caller keeps `countDemand`,
 * `numberingBytes` and `heaviestBox` within their limits.
 */
export function* numberFactors(factors: readonly Factor[]): Work<Numbered | undefined> {
  const parts = yield* overParts(
    factors,
    (part) => part.thin?.number() ?? numberPart(part),
    ({ count }) => count,
  );
  return parts && joined(parts);
}
