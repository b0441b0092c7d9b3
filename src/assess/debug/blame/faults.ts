/** Holds a recorded run against the one right recursion, and lists where it departs from it, in order. */
import { CORNERS } from "../../../engine/board/cell.js";
import type { Corner } from "../../../engine/board/cell.js";
import { indexAt, neighboursOf, placeAt } from "../../../engine/board/grid.js";
import type { Place } from "../../../engine/board/grid.js";
import { centreCells, firstCallWhere, smallChild } from "../../check/calls.js";
import type { SmallCall } from "../../check/calls.js";
import type { DebugFinding } from "../report.js";
import type { Area, RecordedWrite, Recording } from "./recording.js";

export interface RunFault {
  readonly kind: DebugFinding["kind"];
  /** Indices into the recording: where it shows, and the call that is to blame. */
  readonly step: number;
  readonly call: number;
  readonly line: number;
  readonly cell?: Place;
  readonly quadrant?: Corner;
  readonly texts?: readonly string[];
}

const isAreaOf = ({ row, col, rows, cols }: Area, { tr, tc, size }: SmallCall): boolean =>
  row === tr && col === tc && rows === size && cols === size;

/** For each call, the right call that it stands for, if its sub-board and those of its callers are right. */
export function rightCalls({ k, hole, calls }: Recording): (SmallCall | undefined)[] {
  const right: (SmallCall | undefined)[] = [];
  for (const { parent, area } of calls) {
    const above = right[parent];
    const choices =
      parent < 0
        ? [{ tr: 0, tc: 0, dr: hole[0], dc: hole[1], size: 2 ** k }]
        : above && above.size > 1
          ? CORNERS.map((quadrant) => smallChild(above, quadrant))
          : [];
    right.push(choices.find((each) => area !== null && isAreaOf(area, each)));
  }
  return right;
}

export function faultsIn(recording: Recording): RunFault[] {
  const { k, hole, calls, steps, writes } = recording;
  const [side, right] = [2 ** k, rightCalls(recording)];
  const faults: RunFault[] = [];
  const labels = new Map<number, string>();
  /** For each cell, the three of its tile in the right tiling. */
  const tiles = new Map<number, number[]>();
  firstCallWhere({ tr: 0, tc: 0, dr: hole[0], dc: hole[1], size: side }, (call) => {
    const cells = centreCells(call, side);
    for (const cell of cells) tiles.set(cell, cells);
    return false;
  });
  /** Any other label on the hole only marks it. */
  const onTiles = new Set(writes.filter(({ cell }) => tiles.has(indexAt(cell, side))).map(({ label }) => label));
  /** For each call, a write that changed nothing. It is to blame only if the call then lacks a cell. */
  const repeats = new Map<number, RunFault>();
  const entered = calls.map(() => new Set<Corner>());

  function enter(step: number, index: number): void {
    const { parent: call, area, hole: given, from } = calls[index];
    const [own, above] = [right[index], right[call]];
    // What a single cell is told does no harm.
    if (above === undefined || area === null || (above.size <= 2 && area.rows <= 1)) return;
    const where = { step, call, line: from ?? steps[step].line };
    const quadrant = CORNERS.find((each) => isAreaOf(area, smallChild(above, each)));
    if (own === undefined || quadrant === undefined || entered[call].has(quadrant)) {
      faults.push({
        ...where,
        kind: "wrong-area",
        cell: [area.row, area.col],
        quadrant,
        texts: [`${area.rows}×${area.cols}`],
      });
      return;
    }
    entered[call].add(quadrant);
    if (given === null || (given[0] === own.dr && given[1] === own.dc)) return;
    const isInside = [given[0] - own.tr, given[1] - own.tc].every((offset) => offset >= 0 && offset < own.size);
    faults.push({ ...where, kind: isInside ? "wrong-hole" : "hole-outside", cell: given, quadrant });
  }

  function leave(step: number, call: number): void {
    const own = right[call];
    if (own === undefined || own.size < 2) return;
    const where = { step, call, line: steps[step].line };
    const missed = centreCells(own, side).find((cell) => !labels.has(cell));
    if (missed !== undefined && writes.length + Number(calls.length < 2) > 0)
      faults.push(repeats.get(call) ?? { ...where, kind: "cell-missed", cell: placeAt(missed, side) });
    const quadrant = CORNERS.find((each) => !entered[call].has(each));
    if (own.size > 2 && quadrant !== undefined) faults.push({ ...where, kind: "quadrant-missed", quadrant });
  }

  /** A call may write for its caller, so the tiles of all open calls count as its own. */
  function isDue(index: number, call: number): boolean {
    if (right[0] === undefined) return true;
    for (let each = call; each >= 0; each = calls[each].parent) {
      const own = right[each];
      if (own !== undefined && own.size > 1 && centreCells(own, side).includes(index)) return true;
    }
    return false;
  }

  function faultOf({ step, cell, label }: RecordedWrite): Pick<RunFault, "kind" | "texts"> | undefined {
    if (cell.some((each) => !(each >= 0 && each < side))) return { kind: "off-board" };
    const index = indexAt(cell, side);
    const [old, tile] = [labels.get(index), tiles.get(index)];
    labels.set(index, label);
    if (tile === undefined)
      return onTiles.has(label) || [-1, 1].every((by) => onTiles.has(String(Number(label) + by)))
        ? { kind: "hole-covered", texts: [label] }
        : undefined;
    if (old !== undefined) return { kind: "written-twice", texts: [label, old] };
    if (!isDue(index, steps[step].call)) return { kind: "wrong-cell", texts: [label] };
    const other = tile.map((each) => labels.get(each) ?? label).find((each) => each !== label);
    if (other !== undefined) return { kind: "two-numbers", texts: [label, other] };
    const beside = neighboursOf({ rows: side, cols: side }, index);
    return beside.some((each) => tiles.has(each) && !tile.includes(each) && labels.get(each) === label)
      ? { kind: "same-number", texts: [label] }
      : undefined;
  }

  let next = 0;
  for (const [step, { event, call, line }] of steps.entries()) {
    if (event === "enter") enter(step, call);
    if (event === "return") leave(step, call);
    for (; writes[next]?.step <= step; next++) {
      const fault = faultOf(writes[next]);
      if (fault === undefined) continue;
      const whole = { ...fault, step, call, line, cell: writes[next].cell };
      if (fault.kind === "written-twice" && new Set(fault.texts).size === 1) repeats.set(call, whole);
      else faults.push(whole);
    }
  }
  return faults;
}
