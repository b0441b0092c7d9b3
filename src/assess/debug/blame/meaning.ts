/** Reads a call's sub-board and hole off its arguments, by the roles that the setup gives them. */
import type { Place } from "../../../engine/board/grid.js";
import type { Value } from "../../../lang/run/values.js";
import type { Role } from "../setup/roles.js";
import type { Setup } from "../setup/setup.js";
import { numberAt } from "../setup/slots.js";
import type { Signature } from "../setup/slots.js";
import { numberFor } from "../setup/template.js";
import type { Area } from "./recording.js";

/** Of two arguments with one role, the first is the row unless `isColumnFirst`. */
export function meaningOf(
  { slots }: Signature,
  { roles, texts, origin }: Setup,
  isColumnFirst: boolean,
  variables: readonly Value[],
): { area: Area | null; hole: Place | null } {
  const all = (role: Role): number[] =>
    slots.filter((_, at) => roles[at] === role).map((slot) => numberAt(slot, variables));
  const pair = (role: Role): number[] => (isColumnFirst ? all(role).toReversed() : all(role));
  const [side = 2 ** all("k")[0]] = all("side");
  const fromCentre = (centre: number): number =>
    centre - numberFor(texts[roles.indexOf("centre")], { k: Math.log2(side), hole: [0, 0] });
  const [row, col] = roles.includes("centre")
    ? pair("centre").map(fromCentre)
    : pair("corner").map((each) => each - origin);
  const [bottom, right] = [...pair("last").map((each) => each + 1), ...pair("end")].map((each) => each - origin);
  const [rows = bottom - row, cols = Number.isNaN(right - col) ? rows : right - col] =
    [pair("side"), all("k").map((k) => 2 ** k), pair("half").map((half) => Math.max(1, 2 * half))].find(
      (sides) => sides.length > 0,
    ) ?? [];
  const hole = [all("row")[0] - origin, all("col")[0] - origin] as const;
  return {
    area: [row, col, rows, cols].every(Number.isInteger) ? { row, col, rows, cols } : null,
    hole: hole.every(Number.isInteger) ? hole : null,
  };
}
