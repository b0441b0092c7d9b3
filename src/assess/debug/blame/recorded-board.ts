/** The board of a recorded run at any step, and the right board in the same colours. */
import { colourShapes } from "../../../engine/board/colouring.js";
import { shapesOf } from "../../../engine/board/find-tiles.js";
import { cellOf, indexAt, isOn, neighboursOf, placeAt, placed, placesOf } from "../../../engine/board/grid.js";
import type { GridSize, Place, Placement } from "../../../engine/board/grid.js";
import { NO_TILE, cornerOf, gapOf } from "../../../engine/board/shape.js";
import { tileInBox } from "../../../engine/board/tile.js";
import type { Tile } from "../../../engine/board/tile.js";
import { TEXTBOOK } from "../../../engine/divide/order.js";
import { cover } from "../../../engine/divide/recursion.js";
import type { HeldBoard } from "../../../engine/draw/held-scene.js";
import { INK } from "../../../engine/draw/ink.js";
import { coloursOf } from "../../../engine/draw/scene.js";
import type { Area, RecordedWrite, Recording } from "./recording.js";

/** None of these is near red. */
const COLOURS = coloursOf({
  tiles: ["#8ec5f0", "#5b82b8", "#a9d6c5", "#b9b3e0", "#3f9c94", "#c9d8a0", "#7c8798", "#dfe6ec"],
  legend: [],
});
const LONGEST_LABEL = 8;

export class RecordedBoard {
  readonly recording: Recording;
  readonly size: GridSize;
  /** The writes on each cell, in turn. */
  readonly writesOn: readonly (readonly RecordedWrite[])[];
  /** It has no numbers, as any numbering is right. */
  readonly right: HeldBoard;
  /** The true tiles of the result. */
  readonly #shapes: Uint8Array;
  readonly #rightShapes: Uint8Array;
  readonly #isRight: boolean;
  readonly #hole: number;
  readonly #isHoleCovered: boolean;

  constructor(recording: Recording, isRight: boolean) {
    const { k, hole, writes } = recording;
    const size = { rows: 2 ** k, cols: 2 ** k };
    const writesOn = Array.from({ length: 4 ** k }, (): RecordedWrite[] => []);
    for (const write of writes) if (isOn(size, write.cell)) writesOn[indexAt(write.cell, size.cols)]?.push(write);
    const at = indexAt(hole, size.cols);
    const rightShapes = shapesOf({ ...size, labels: Int32Array.from(cover(k, ...hole, TEXTBOOK)) }, [at]);
    const inks = colourShapes(rightShapes, size.cols).with(at, INK.hole);

    // The same text gets the same number, and a cell that was never written gets 0.
    const numbers = new Map(writes.map(({ label }, index) => [label, index + 1]));
    const labels = Int32Array.from(writesOn, (all) =>
      all.length === 0 ? 0 : (numbers.get(all[all.length - 1].label) ?? 0),
    );
    const found = shapesOf({ ...size, labels }, [at]).map((shape, index) => (labels[index] === 0 ? NO_TILE : shape));
    // A right run may write orientation codes, in which tiles that touch run together.
    const isCoded = isRight && found.some((shape, index) => shape === NO_TILE && index !== at);

    this.recording = recording;
    this.size = size;
    this.writesOn = writesOn;
    this.right = { ...size, inks, shapes: rightShapes, colours: COLOURS };
    this.#shapes = isCoded ? rightShapes : found;
    this.#rightShapes = rightShapes;
    this.#isRight = isRight;
    this.#hole = at;
    this.#isHoleCovered =
      !isRight && labels[at] !== 0 && neighboursOf(size, at).some((next) => labels[next] === labels[at]);
  }

  #placement(shapes: Uint8Array, index: number): Placement | undefined {
    const shape = shapes[index];
    return shape === NO_TILE ? undefined : placed(placeAt(index, this.size.cols), gapOf(shape), cornerOf(shape));
  }

  /** The tile that a cell is part of in the result, if it is a true one and has a number. */
  tileAt(cell: Place): Tile | undefined {
    const index = indexAt(cell, this.size.cols);
    const [tile, write] = [this.#placement(this.#shapes, index), this.writesOn[index].at(-1)];
    if (tile === undefined || write === undefined || !/^-?\d+$/u.test(write.label)) return undefined;
    const { calls, steps } = this.recording;
    let level = 0;
    for (let call = steps[write.step].call; call >= 0; call = calls[call].parent) level++;
    return tileInBox(cellOf([tile.top, tile.left]), tile.gap, BigInt(write.label), level);
  }

  /** The cells, by index, of a cell's tile among some shapes. */
  #tileCells(shapes: Uint8Array, index: number): number[] {
    const tile = this.#placement(shapes, index);
    return tile === undefined ? [] : placesOf(tile).map((cell) => indexAt(cell, this.size.cols));
  }

  /** Whether a cell's label is, so far, that of its right tile and of nothing beside it. */
  #isSound(shown: readonly (RecordedWrite | undefined)[], index: number): boolean {
    const [own, label] = [this.#tileCells(this.#rightShapes, index), shown[index]?.label];
    const beside = own.flatMap((cell) => neighboursOf(this.size, cell)).filter((cell) => !own.includes(cell));
    return (
      own.every((cell) => (shown[cell]?.label ?? label) === label) &&
      beside.every((cell) => shown[cell]?.label !== label)
    );
  }

  /** The board after `count` steps. A cell that ends in no true tile turns red only when it goes wrong. */
  after(count: number, focus?: Area | null): HeldBoard {
    const shown = this.writesOn.map((all) => all.findLast(({ step }) => step < count));
    const isOver = count >= this.recording.steps.length;
    const isFinal = (index: number): boolean =>
      shown[index] !== undefined && shown[index] === this.writesOn[index].at(-1);
    const [inks, shapes] = [new Uint8Array(shown.length), new Uint8Array(shown.length)];
    for (const [index, write] of shown.entries()) {
      const [row, col] = placeAt(index, this.size.cols);
      inks[index] = focus && isOn(focus, [row - focus.row, col - focus.col]) ? INK.focus : INK.empty;
      if (index === this.#hole) inks[index] = this.#isHoleCovered && write ? INK.fault : INK.hole;
      if (index === this.#hole || write === undefined) continue;
      const own = this.#tileCells(this.#shapes, index);
      if (own.length > 0 && own.every(isFinal))
        [inks[index], shapes[index]] = [this.right.inks[own[0]], this.#shapes[index]];
      else if (own.length > 0 && isFinal(index)) continue;
      else if (isOver || !this.#isSound(shown, index)) inks[index] = this.#isRight ? inks[index] : INK.fault;
      else if (this.#tileCells(this.#rightShapes, index).every((cell) => shown[cell]))
        [inks[index], shapes[index]] = [this.right.inks[index], this.#rightShapes[index]];
    }
    return {
      ...this.size,
      inks,
      shapes,
      // Until the rest of its tile is written, a cell is a stand-in hole and no more.
      isSuggested: (index) => shown[index] !== undefined && (inks[index] === INK.empty || inks[index] === INK.focus),
      colours: COLOURS,
      // A label is the student's text, and the pictures' font has only visible ASCII.
      labelAt: (index) =>
        inks[index] === INK.hole ? "" : (shown[index]?.label ?? "").replaceAll(/[^!-~]/gu, "?").slice(-LONGEST_LABEL),
    };
  }
}
