/** Answers in which each cell names its tile's orientation, so that neighbouring tiles may share a label. */
import { CORNERS } from "../../engine/board/cell.js";
import { NO_TILE, layShape } from "../../engine/board/shape.js";
import type { Answer } from "../read/answer.js";

/** How often each label occurs, if there are at most `most` labels. */
export function fewLabels({ labels }: Answer, most: number): Map<number, number> | undefined {
  const counts = new Map<number, number>();
  for (const label of labels) if (counts.set(label, (counts.get(label) ?? 0) + 1).size > most) return undefined;
  return counts;
}

/** Lays tiles with one gap on all cells of a label, if they fit exactly. Their first cells leave no choice. */
function layAll(
  { rows, cols, labels }: Answer,
  label: number,
  gap: number,
  isHole: ReadonlySet<number>,
  shapes: Uint8Array,
): boolean {
  for (let at = labels.indexOf(label); at >= 0; at = labels.indexOf(label, at + 1)) {
    if (shapes[at] !== NO_TILE || isHole.has(at)) continue;
    const left = (at % cols) - (gap === 0 ? 1 : 0);
    if (left < 0 || left + 1 >= cols || at >= (rows - 1) * cols) return false;
    const box = at - (gap === 0 ? 1 : 0);
    const cells = CORNERS.filter((corner) => corner !== gap).map((corner) => box + (corner >> 1) * cols + (corner & 1));
    if (cells.some((cell) => labels[cell] !== label || shapes[cell] !== NO_TILE || isHole.has(cell))) return false;
    layShape(shapes, cols, box, gap);
  }
  return true;
}

/** The shapes of a whole tiling in which each label is one orientation, whatever the convention. */
export function shapesFromCodes(answer: Answer, holes: readonly number[]): Uint8Array | undefined {
  const counts = fewLabels(answer, CORNERS.length + 1);
  if (counts === undefined) return undefined;
  for (const hole of holes) counts.set(answer.labels[hole], (counts.get(answer.labels[hole]) ?? 0) - 1);
  const codes = [...counts].filter(([, count]) => count > 0).map(([label]) => label);
  // One label all over is an empty board, even where tiles of one orientation would fit.
  if (codes.length < 2) return undefined;
  const isHole = new Set(holes);
  const shapes = new Uint8Array(answer.labels.length);
  const unused = new Set(CORNERS);
  for (const label of codes) {
    const gap = [...unused].find((each) => layAll(answer, label, each, isHole, shapes.slice()));
    if (gap === undefined) return undefined;
    layAll(answer, label, gap, isHole, shapes);
    unused.delete(gap);
  }
  return shapes;
}
