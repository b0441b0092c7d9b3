/**
 * Runs one call of the function on a sub-board, with its recursive calls noted and not run. Divide and conquer is right by
 * induction, so that is all there is to get right, and no fault hides behind another.
 */
import type { Span } from "../../../lang/program.js";
import { halt as stop } from "../../../lang/run/halt.js";
import type { Halt } from "../../../lang/run/halt.js";
import type { SmallCall } from "../../check/calls.js";
import type { CellWrite } from "../board/cells.js";
import type { Harness } from "../harness.js";
import type { Role } from "../setup/roles.js";
import type { Setup } from "../setup/setup.js";
import { numberAt } from "../setup/slots.js";
import { numberFor } from "../setup/template.js";

/** Every sub-board lies in a board of side 2^this. */
const BOARD_K = 4;
/** Enough for a search of the whole board for the hole. */
const STEPS = 6000;
/** A call that makes more than these is taken never to end. */
const MOST_CALLS = 20;

/** A recursive call that was made. `writesBefore` counts the writes to the board that came before it. */
export interface NotedCall {
  /** By slot. */
  readonly numbers: readonly number[];
  readonly at: Span;
  readonly writesBefore: number;
}

export interface OneCall {
  readonly given: SmallCall;
  readonly writes: readonly CellWrite[];
  readonly calls: readonly NotedCall[];
  readonly halt: Halt | undefined;
  readonly steps: number;
}

/** How to call the function: a setup whose roles are known, and whether the first of two like parameters is the column. */
export interface Calling {
  readonly setup: Setup;
  readonly isColumnFirst: boolean;
}

/** These say where the sub-board lies, and come in pairs. */
export const PLACING: ReadonlySet<Role> = new Set(["corner", "centre", "last", "end"] as const);

/** The number that each slot has in a call for this sub-board, or `undefined` where it has no role. */
export function numbersOf(
  { setup: { texts, roles }, isColumnFirst }: Calling,
  { tr, tc, dr, dc, size }: SmallCall,
): (number | undefined)[] {
  return roles.map((role, slot) => {
    if (role === "other") return undefined;
    const isRow = (roles.indexOf(role) === slot) !== isColumnFirst;
    const offset = PLACING.has(role) ? (isRow ? tr : tc) : 0;
    return offset + numberFor(texts[slot], { k: Math.log2(size), hole: [dr, dc] });
  });
}

export function runOneCall(harness: Harness, calling: Calling, given: SmallCall): OneCall {
  const { signature } = harness.surroundings;
  const texts = numbersOf(calling, given).map((number, slot) =>
    number === undefined ? calling.setup.texts[slot] : String(number),
  );
  const setup = { ...calling.setup, habit: undefined, texts, args: signature.spell(texts) };
  const noted: (Omit<NotedCall, "writesBefore"> & { readonly order: number })[] = [];
  const { writes, halt, steps } = harness.run(
    setup,
    { k: BOARD_K, hole: [given.dr, given.dc] },
    STEPS,
    ({ args, from }, order) => {
      if (noted.length >= MOST_CALLS) stop("steps", from);
      noted.push({ numbers: signature.slots.map((slot) => numberAt(slot, args)), at: from, order });
    },
  );
  const calls = noted.map(({ order, ...call }) => ({
    ...call,
    writesBefore: writes.filter((write) => write.order < order).length,
  }));
  return { given, writes, calls, halt, steps };
}
