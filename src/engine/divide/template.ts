/** A template is a small board that is tiled once, then copied to every sub-board with its hole in the same place. */
import { layShape } from "../board/shape.js";

/** The colour of every tile that is not laid in a 2×2 sub-board. No two of those share an edge. */
export const THIRD_COLOUR = 3;

/** The colour, from 1, of the recursion's tile whose box has this top left. */
export function colourOfBox(row: number, col: number): number {
  return row % 2 === 1 ? THIRD_COLOUR : 1 + (((row + col) >> 1) & 1);
}

export class Template {
  readonly labels: Uint32Array;
  private readonly side: number;
  private looks?: { shapes: Uint8Array; colours: Uint8Array };

  constructor(side: number, labels: Uint32Array) {
    this.side = side;
    this.labels = labels;
  }

  get shapes(): Uint8Array {
    return (this.looks ??= this.trace()).shapes;
  }

  get colours(): Uint8Array {
    return (this.looks ??= this.trace()).colours;
  }

  /** Finds each tile as a 2×2 box with three equal labels. */
  private trace(): { shapes: Uint8Array; colours: Uint8Array } {
    const { labels, side } = this;
    const shapes = new Uint8Array(labels.length);
    const colours = new Uint8Array(labels.length);
    for (let row = 0; row < side - 1; row++) {
      // A box lies on even rows and columns if a 2×2 call laid its tile, else on odd ones.
      for (let col = row % 2; col < side - 1; col += 2) {
        const box = row * side + col;
        const gap = gapAmong(labels[box], labels[box + 1], labels[box + side], labels[box + side + 1]);
        if (gap < 0) continue;
        layShape(shapes, side, box, gap);
        const colour = colourOfBox(row, col);
        for (let corner = 0; corner < 4; corner++) {
          if (corner !== gap) colours[box + (corner >> 1) * side + (corner & 1)] = colour;
        }
      }
    }
    return { shapes, colours };
  }
}

/** The odd one out of a box's four labels, or −1 unless the other three are equal. */
function gapAmong(tl: number, tr: number, bl: number, br: number): number {
  if (tl === tr) return tl === bl ? 3 : tl === br ? 2 : -1;
  if (bl === br) return bl === tl ? 1 : bl === tr ? 0 : -1;
  return -1;
}
