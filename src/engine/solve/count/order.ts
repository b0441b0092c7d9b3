/**
 * Which order a part's tilings have. Links hold a tiling's number, so nothing that is named here may ever change.
 *
 * The order by lines is fixed by `CHOICES` in nth-in-part.ts. The thin order is fixed by:
 * - the way a part is turned (parts.ts), and the order of a cell's placings (region/padded-region.ts);
 * - the order of the steps: `CORNER`, and how `Planner` breaks ties and lists pieces and frontiers (thin/plan.ts);
 * - the order of the record: which tables are joined first, `choicesAt`, and the loops of `WayRecord` (thin/ways.ts);
 * - the reading of an index in `ThinPart.number` (thin-part.ts).
 * Budgets, and bounds on frontiers and tables, are not among them: a sweep that meets one gives no order at all.
 */
import { LIMITS } from "../../board/limits.js";
import type { Part } from "./parts.js";

const ALWAYS_BY_LINES = 8;

/** Grows as the tables of a sweep by lines do. It depends on the part's box alone. */
export function boxWeight({ width, length }: Part): number {
  return width <= ALWAYS_BY_LINES ? 0 : (width * length) ** 2 * 2 ** width;
}

export function hasThinOrder(part: Part): boolean {
  return boxWeight(part) > LIMITS.boxWeight;
}
