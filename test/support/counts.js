// A region's count and numbering, with no limits.
import { countDemand, countFactors, factorsOf, orderedFactorsOf } from "../../src/engine/solve/count/count.ts";
import { numberFactors } from "../../src/engine/solve/count/nth.ts";
import { finish } from "../../src/engine/solve/work.ts";

export const demandOf = (region, everyHole) => countDemand(finish(factorsOf(region, everyHole)) ?? []);

export function* countRegion(region, everyHole) {
  const factors = yield* factorsOf(region, everyHole);
  return factors ? yield* countFactors(factors) : 0n;
}

export function* numberRegion(region) {
  const factors = yield* orderedFactorsOf(region);
  return factors && (yield* numberFactors(factors));
}
