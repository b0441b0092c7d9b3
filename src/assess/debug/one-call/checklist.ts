/** From the calls that were examined to the checklist, and to the picture of a few of them. */
import { CORNERS, CORNER_NAMES } from "../../../engine/board/cell.js";
import type { Corner } from "../../../engine/board/cell.js";
import { nameOf, nodesIn } from "../../../lang/walk.js";
import { holedOf } from "../../check/calls.js";
import type { SmallCall } from "../../check/calls.js";
import type { Harness } from "../harness.js";
import type { Role } from "../setup/roles.js";
import { isPlaced } from "./calling.js";
import { callsByQuadrant } from "./departures.js";
import type { Departure, Tried } from "./departures.js";
import type { Examination } from "./examine.js";
import type { ChecklistItem, DebugChecklist, ShownCall, SubBoard } from "./report.js";
import { PLACING, numbersOf } from "./run.js";
import type { Calling } from "./run.js";

type State = ChecklistItem["state"];

export const subBoardOf = ({ tr, tc, dr, dc, size }: SmallCall): SubBoard => ({
  row: tr,
  col: tc,
  size,
  hole: [dr, dc],
});

/** The item that a parameter belongs to. Far bounds say the size, where nothing else does. */
function itemOf(role: Role, roles: readonly Role[]): ChecklistItem["id"] {
  if (role === "row" || role === "col") return "hole";
  const isBound = (role === "last" || role === "end") && roles.includes("corner");
  return PLACING.has(role) && !isBound ? "corner" : "size";
}

/** The square that a call's numbers name. Each number is a known step from that of a square at the origin. */
function squareOf(calling: Calling, numbers: readonly number[]): SubBoard | null {
  const { roles } = calling.setup;
  const of = (call: Partial<SmallCall>): (number | undefined)[] =>
    numbersOf(calling, { tr: 0, tc: 0, dr: 0, dc: 0, size: 2, ...call });
  const read = (key: "tr" | "tc" | "dr" | "dc", size: number): number | undefined => {
    const base = of({ size });
    const slot = of({ size, [key]: 1 }).findIndex((number, at) => number !== base[at]);
    return slot < 0 ? undefined : numbers[slot] - (base[slot] ?? 0);
  };
  const place = (size: number): SmallCall => ({
    tr: read("tr", size) ?? 0,
    tc: read("tc", size) ?? 0,
    dr: read("dr", size) ?? 0,
    dc: read("dc", size) ?? 0,
    size,
  });
  const sized = roles.findIndex((role) => itemOf(role, roles) === "size" && role !== "other");
  const size = Array.from({ length: 16 }, (_, at) => at + 1).find(
    (each) => Math.abs((of(place(each))[sized] ?? Number.NaN) - numbers[sized]) < 1e-9,
  );
  const call = size === undefined ? undefined : place(size);
  if (call === undefined || !Object.values(call).every(Number.isInteger)) return null;
  return { ...subBoardOf(call), hole: roles.includes("row") ? [call.dr, call.dc] : null };
}

function shownOf(calling: Calling, { call: one, departures }: Tried): ShownCall {
  const pairs = one.given.size > 2 ? [...callsByQuadrant(calling, one)] : [];
  const wrongCells = new Set(
    departures.flatMap((each) => (each.kind === "wrong-cell" || each.kind === "extra-cell" ? [each.had.join()] : [])),
  );
  return {
    given: subBoardOf(one.given),
    writes: one.writes.map(({ cell, label }) => ({
      cell,
      label: String(label),
      isRight: !wrongCells.has(cell.join()),
    })),
    calls: one.calls.map((call) => {
      const [quadrant, pair] = pairs.find(([, each]) => each.call === call) ?? [];
      return {
        quadrant: quadrant === undefined ? null : CORNER_NAMES[quadrant],
        handed: squareOf(calling, call.numbers),
        isRight: pair?.wrong.length === 0,
      };
    }),
  };
}

/** Whether the function asks anything of its size, as a base case must. */
function testsSize(
  { recursive: { definition }, surroundings: { signature } }: Harness,
  { setup: { roles } }: Calling,
): boolean {
  const sizes = signature.slots.filter((_, at) => itemOf(roles[at], roles) === "size" && roles[at] !== "other");
  const names = new Set(sizes.map(({ parameter }) => definition.parameters[parameter].name));
  const tests = nodesIn(definition.body).flatMap((node) => (node.kind === "if" ? [node.test] : []));
  return tests.some(
    (test) =>
      nodesIn(test).some((node) => node.kind === "constant") &&
      nodesIn(test).some((node) => node.kind === "name" && names.has(nameOf(node) ?? "")),
  );
}

/** The base case is right if it leaves a single cell alone, or if it lays the one tile of a 2×2 board and makes no call. */
export function baseCaseState(harness: Harness, calling: Calling, { base, atOrigin }: Examination): State {
  const single = base.find(({ call }) => call.given.size === 1);
  const isIdle = [...base, ...atOrigin].every(({ call }) => call.calls.length === 0);
  if (!testsSize(harness, calling) && (isIdle || (single?.departures.length ?? 0) > 0)) return "unwritten";
  // With no call yet, nothing shows at which size the recursion would end.
  if (isIdle) return "passed";
  return (single === undefined ? base : [single]).every(({ departures }) => departures.length === 0)
    ? "passed"
    : "failed";
}

export function checklistOf(
  harness: Harness,
  calling: Calling,
  examination: Examination,
  isLabelWrong: boolean,
): DebugChecklist {
  const all = [...examination.away, ...examination.atOrigin];
  const { roles } = calling.setup;
  // What a crash keeps from running is not seen.
  const departures = all.flatMap((each) => each.departures);
  const has = (test: (departure: Departure) => boolean): boolean => departures.some(test);
  const halts = has(({ kind }) => kind === "halt");
  const isMisled = (test: (departure: Departure) => boolean): boolean =>
    all.some((each) => each.departures.some(test) && !each.rest.some(test));
  const stateOf = (isWrong: boolean, isMissing: (departure: Departure) => boolean): State =>
    isWrong || isMisled(isMissing) ? "failed" : has(isMissing) ? "unwritten" : "passed";

  const writes = all.some(({ call }) => call.writes.length > 0);
  const label = isLabelWrong || has(({ kind }) => kind === "label") ? "failed" : writes ? "passed" : "unwritten";
  const centre = stateOf(
    has(({ kind }) => kind === "wrong-cell" || kind === "extra-cell"),
    ({ kind }) => kind === "missing-cell",
  );
  const ofQuadrant = (quadrant: Corner): ChecklistItem[] => {
    const isMissing = (each: Departure): boolean => each.kind === "missing-call" && each.quadrant === quadrant;
    const isNeverMade = all.every((each) => each.departures.some(isMissing));
    const isWrong = (id: ChecklistItem["id"]): boolean =>
      (id === "corner" && !isPlaced(calling)) ||
      has(
        (each) =>
          "quadrant" in each &&
          each.quadrant === quadrant &&
          (each.kind === "argument"
            ? itemOf(roles[each.slot], roles) === id
            : each.kind === "late-cell" && id === "hole"),
      );
    return (["call", "corner", "size", "hole"] as const).map((id) => ({
      id,
      quadrant: CORNER_NAMES[quadrant],
      state: id === "call" ? stateOf(false, isMissing) : isNeverMade ? "unwritten" : isWrong(id) ? "failed" : "passed",
    }));
  };
  const own: [ChecklistItem["id"], State][] = [
    ["base-case", baseCaseState(harness, calling, examination)],
    ["label", label],
    ["centre", halts && centre === "passed" ? "unwritten" : centre],
  ];
  const isOfSide4 = ({ call }: Tried): boolean => call.given.size === 4;
  const worst =
    all.filter((each) => each.departures.some(({ kind }) => !kind.startsWith("missing"))).at(0) ??
    all.find((each) => each.departures.length > 0);
  const byQuadrant = CORNERS.flatMap(
    (quadrant) => all.find((each) => isOfSide4(each) && holedOf(each.call.given) === quadrant) ?? [],
  );
  return {
    items: [...own.map(([id, state]) => ({ id, quadrant: null, state })), ...CORNERS.flatMap(ofQuadrant)],
    shown: [...new Set([...(worst ? [worst] : []), ...byQuadrant])].map((each) => shownOf(calling, each)),
  };
}
