/** Decides which cells of an answer are holes and which are tiles. */
import type { Answer } from "../board/answer.js";
import { NO_TILE } from "../board/shape.js";
import { fewLabels, shapesFromCodes } from "./codes.js";
import { isOwnNumber, markTest, markedCells, marksAreUnwritten } from "./marks.js";
import { looseCells, shapesOf } from "./pieces.js";

export interface Covering {
  /** Indices into the labels. */
  readonly holes: readonly number[];
  readonly shapes: Uint8Array;
  /** Holes on which the answer shows a tile. */
  readonly coveredHoles: readonly number[];
  /** Whether the tiles cover all cells but the holes, and no hole. */
  readonly whole: boolean;
}

/** A hole that touches a tile with its own label spoils that tile, and perhaps a few more. */
const MOST_SPOILT_CELLS = 13;

function showsTile(answer: Answer, shapes: Uint8Array, hole: number): boolean {
  const { labels, cols } = answer;
  const beside = [
    hole - cols,
    hole + cols,
    ...(hole % cols > 0 ? [hole - 1] : []),
    ...(hole % cols < cols - 1 ? [hole + 1] : []),
  ];
  // Some programs print 1 on the hole and count tiles from 1 too.
  return (
    beside.some((cell) => labels[cell] === labels[hole] && shapes[cell] !== NO_TILE) ||
    (labels[hole] > 1 && isOwnNumber(answer, shapes, labels[hole]))
  );
}

/** The answer as a covering of the board with these holes. `found` are its shapes, if they are known. */
export function coveringWith(
  answer: Answer,
  holes: readonly number[],
  holeMark: string | undefined,
  found?: Uint8Array,
): Covering {
  const isMark = markTest(answer, holeMark);
  const isWhole = (shapes: Uint8Array): boolean => looseCells(shapes, holes.length + 1).length === holes.length;
  let shapes = found ?? shapesOf(answer, holes);
  if (!isWhole(shapes)) shapes = shapesFromCodes(answer, holes) ?? shapes;
  if (marksAreUnwritten(answer, shapes, isMark))
    shapes = shapes.map((shape, at) => (isMark(answer.labels[at]) ? NO_TILE : shape));
  const oneMark = holes.length > 1 && holes.every((hole) => answer.labels[hole] === answer.labels[holes[0]]);
  const suspects = holes.filter((hole) => !isMark(answer.labels[hole]));
  // Several holes must share their mark, or two halves of a torn tile would pass for holes.
  const coveredHoles =
    holes.length > 1 && !oneMark
      ? suspects
      : suspects.filter((hole, at) => at < MOST_SPOILT_CELLS && showsTile(answer, shapes, hole));
  return { holes, shapes, coveredHoles, whole: coveredHoles.length === 0 && isWhole(shapes) };
}

/** The answer as a whole covering with the fewest holes that its area allows, if it is one. */
export function wholeCovering(answer: Answer, holeMark: string | undefined): Covering | undefined {
  const { labels } = answer;
  const count = labels.length % 3;
  if (labels.length > 1 && fewLabels(answer, 1) !== undefined) return undefined;
  const shapes = shapesOf(answer, []);
  const loose = looseCells(shapes, MOST_SPOILT_CELLS + 1);
  const isMark = markTest(answer, holeMark);
  function* attempts(): Generator<Covering> {
    const marked = holeMark === undefined ? undefined : markedCells(answer, holeMark, labels.length);
    if (loose.length === count && loose.every((cell) => marked?.includes(cell) ?? true))
      yield coveringWith(answer, loose, holeMark, shapes);
    if (count === 0) yield coveringWith(answer, [], holeMark, shapes);
    if (count !== 1) return;
    const rare = [...(fewLabels(answer, 5) ?? [])]
      .filter(([, times]) => times === 1)
      .map(([label]) => labels.indexOf(label));
    for (const hole of [
      ...(loose.length <= MOST_SPOILT_CELLS ? loose.filter((cell) => isMark(labels[cell])) : []),
      ...rare,
    ]) {
      if (marked?.includes(hole) ?? true) yield coveringWith(answer, [hole], holeMark);
    }
  }
  for (const covering of attempts()) if (covering.whole) return covering;
  return undefined;
}
