/** The exact number of tilings of a region. */
import { LIMITS } from "../../board/limits.js";
import type { Region, Work } from "../../board/region.js";
import { finish } from "../work.js";
import { hasThinOrder } from "./order.js";
import { holdsHole, partsOf } from "./parts.js";
import type { Part } from "./parts.js";
import { sweep, sweepWork } from "./sweep.js";
import { ThinSweeps } from "./thin-part.js";
import type { ThinPart } from "./thin-part.js";

/** Operations between pauses, where the parts are too small to pause by themselves. */
const STRETCH = 2 ** 20;
/** The operations that it takes to set up a sweep. */
const SETUP = 500;

/** A part, with its record if it is thin. Any other is swept line by line. */
export type Factor = Part & { readonly thin?: ThinPart };

function workOf(part: Factor): number {
  return SETUP + (part.thin?.work ?? sweepWork(part, holdsHole(part)));
}

/** The parts whose counts multiply to the answer, unless it is 0. With `everyHole`, one of them takes one more hole. */
function partsToCount(region: Region, everyHole: boolean): Part[] | undefined {
  const parts: Part[] = [];
  let holesLeft = everyHole ? 1 : 0;
  for (const part of partsOf(region)) {
    if (part.area % 3 === 2 || (holdsHole(part) && --holesLeft < 0)) return undefined;
    if (part.width > 1) parts.push(part);
    else if (part.area > 1) return undefined;
  }
  return holesLeft === 0 ? parts : undefined;
}

/** `worth` gives the operations that it is worth to have a part as a thin one. */
function* withThin(
  parts: Factor[] | undefined,
  worth: (part: Part) => number,
  sweeps: ThinSweeps,
): Work<Factor[] | undefined> {
  if (parts === undefined) return undefined;
  const worths = parts.map(worth);
  // The budget goes first to the parts that need it most.
  for (const at of Array.from(parts.keys()).toSorted((a, b) => worths[b] - worths[a] || 0)) {
    const thin = yield* sweeps.sweep(parts[at], worths[at]);
    if (thin === "no tiling") return undefined;
    if (thin !== undefined && thin.work < worths[at]) parts[at] = { ...parts[at], thin };
  }
  return parts;
}

/** The factors of a count, each by its faster method. A thin sweep that fails adds at most half to the time. */
export function* factorsOf(region: Region, everyHole: boolean, sweeps = new ThinSweeps()): Work<Factor[] | undefined> {
  const worth = (part: Part): number => (part.width > LIMITS.countWidth ? Infinity : workOf(part) / 2);
  return yield* withThin(partsToCount(region, everyHole), worth, sweeps);
}

/** The factors of a numbering. One that has the thin order but no record cannot be numbered. */
export function* orderedFactorsOf(region: Region): Work<Factor[] | undefined> {
  return yield* withThin(partsToCount(region, false), (part) => (hasThinOrder(part) ? Infinity : 0), new ThinSweeps());
}

/** By halves, since one long chain of products would take quadratic time. */
function productOf(counts: readonly bigint[]): bigint {
  if (counts.length <= 1) return counts.at(0) ?? 1n;
  const half = counts.length >> 1;
  return productOf(counts.slice(0, half)) * productOf(counts.slice(half));
}

/** What a count would take: its widest profile, and its operations, of which about 10^8 are done in a second. */
export function countDemand(parts: readonly Factor[]): { readonly width: number; readonly work: number } {
  return {
    width: parts.reduce((widest, { width, thin }) => (thin ? widest : Math.max(widest, width)), 0),
    work: Math.ceil(parts.reduce((sum, part) => sum + workOf(part), 0)),
  };
}

/** Sweeps each part, and gives the results in the parts' order, or `undefined` as soon as one has no tiling. */
export function* overParts<Result>(
  parts: readonly Factor[],
  sweepOf: (part: Factor) => Work<Result>,
  countOf: (result: Result) => bigint,
): Work<Result[] | undefined> {
  const works = parts.map(workOf);
  const total = works.reduce((sum, work) => sum + work, 0);
  const results = Array.from<Result>({ length: parts.length });
  let done = 0;
  let paused = 0;
  // The cheapest come first, since any of them may settle the answer as 0.
  for (const at of Array.from(parts.keys()).toSorted((a, b) => works[a] - works[b])) {
    const sweeping = sweepOf(parts[at]);
    let next = sweeping.next();
    for (; next.done !== true; next = sweeping.next()) yield (done + next.value) / total;
    if (countOf(next.value) === 0n) return undefined;
    results[at] = next.value;
    done += works[at];
    if (done - paused < STRETCH) continue;
    paused = done;
    yield Math.min(1, done / total);
  }
  return results;
}

/** The caller keeps `countDemand` within its limits. */
export function* countFactors(parts: readonly Factor[]): Work<bigint> {
  const counts = yield* overParts(parts, (part) => part.thin?.count() ?? sweep(part, holdsHole(part)), BigInt);
  return counts === undefined ? 0n : productOf(counts);
}

/** Counts at once, from `factorsOf` a region; `null` if that is too wide, or would take more than `mostWork` operations. */
export function countWithin(factors: readonly Factor[] | undefined, mostWork: number): bigint | null {
  const { width, work } = countDemand(factors ?? []);
  if (width > LIMITS.countWidth || work > mostWork) return null;
  return factors === undefined ? 0n : finish(countFactors(factors));
}
