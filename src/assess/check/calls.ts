/** The recursion in plain numbers, for holding an answer against the one right picture. */
import { CORNERS, quadrantAround } from "../../engine/board/cell.js";
import type { Corner } from "../../engine/board/cell.js";
import { placeAt } from "../../engine/board/grid.js";
import type { Answer } from "../read/answer.js";

export interface SmallCall {
  readonly tr: number;
  readonly tc: number;
  readonly dr: number;
  readonly dc: number;
  readonly size: number;
}

export function rootCall({ cols }: Answer, hole: number): SmallCall {
  const [dr, dc] = placeAt(hole, cols);
  return { tr: 0, tc: 0, dr, dc, size: cols };
}

export function holedOf({ tr, tc, dr, dc, size }: SmallCall): Corner {
  return quadrantAround([tr + size / 2, tc + size / 2], [dr, dc]);
}

export function smallChild(call: SmallCall, quadrant: number): SmallCall {
  const size = call.size / 2;
  const down = quadrant >> 1;
  const right = quadrant & 1;
  const [dr, dc] =
    quadrant === holedOf(call) ? [call.dr, call.dc] : [call.tr + size - 1 + down, call.tc + size - 1 + right];
  return { tr: call.tr + down * size, tc: call.tc + right * size, dr, dc, size };
}

/** The three cells at a call's centre that leave out `gap`: by default, its tile. */
export function centreCells(call: SmallCall, cols: number, gap: number = holedOf(call)): number[] {
  const box = (call.tr + call.size / 2 - 1) * cols + call.tc + call.size / 2 - 1;
  return CORNERS.filter((corner) => corner !== gap).map((corner) => box + (corner >> 1) * cols + (corner & 1));
}

/** The label that some cells share, if they do. */
export function sharedLabel({ labels }: Answer, cells: readonly number[]): number | undefined {
  return cells.every((cell) => labels[cell] === labels[cells[0]]) ? labels[cells[0]] : undefined;
}

/** The first call, in textbook order, that lays a tile and passes a test. */
export function firstCallWhere(call: SmallCall, test: (call: SmallCall) => boolean): SmallCall | undefined {
  if (call.size === 1) return undefined;
  if (test(call)) return call;
  for (const quadrant of CORNERS) {
    const found = firstCallWhere(smallChild(call, quadrant), test);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Of some cells, the one that most centre tiles agree is the hole. */
export function likeliestHole(answer: Answer, candidates: readonly number[]): number {
  const agreement = (hole: number): number => {
    let votes = 0;
    for (let call = rootCall(answer, hole); call.size > 1; call = smallChild(call, holedOf(call))) {
      const label = sharedLabel(answer, centreCells(call, answer.cols));
      // The large tiles weigh most: an error further down cannot have moved them.
      if (label !== undefined && label !== answer.labels[hole]) votes += call.size;
    }
    return votes;
  };
  const votes = candidates.map(agreement);
  return candidates[votes.indexOf(Math.max(...votes))];
}
