/** The connected components of a set of cells, each listed outwards from its last cell. */
import type { Work } from "../../board/region.js";
import { CELLS_PER_PAUSE } from "./padded-region.js";
import type { PaddedRegion } from "./padded-region.js";

export class Components {
  /** Component after component. Every cell but a component's first touches an earlier one. */
  readonly order: Int32Array;
  /** One more than each cell's place in `order`; 0 for a cell that is not listed. */
  readonly rank: Int32Array;
  /** Where each component starts in `order`, and then where the last one ends. */
  starts: number[] = [];
  private listed = 0;

  constructor(private readonly padded: PaddedRegion) {
    this.order = new Int32Array(padded.area);
    this.rank = new Int32Array(padded.present.length);
  }

  *find(cells: Uint8Array): Work<void> {
    if (this.listed > 0) this.rank.fill(0);
    this.starts = [];
    this.listed = 0;
    let pauseAt = CELLS_PER_PAUSE;
    for (let root = this.unlisted(cells, cells.length - 1); root >= 0; root = this.unlisted(cells, root)) {
      let head = this.listed;
      this.starts.push(head);
      this.list(root);
      while ((head = this.spread(cells, head, pauseAt)) === pauseAt) {
        pauseAt += CELLS_PER_PAUSE;
        yield 0;
      }
    }
    this.starts.push(this.listed);
  }

  sizeOf(component: number): number {
    return this.starts[component + 1] - this.starts[component];
  }

  cellsOf(component: number): Int32Array {
    return this.order.subarray(this.starts[component], this.starts[component + 1]);
  }

  /** The component of a listed cell. */
  componentOf(cell: number): number {
    let low = 0;
    for (let high = this.starts.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] < this.rank[cell]) low = middle;
      else high = middle;
    }
    return low;
  }

  /** The components that are no multiple of three, smallest first. */
  uneven(): number[] {
    const found: number[] = [];
    for (let component = 0; component < this.starts.length - 1; component++)
      if (this.sizeOf(component) % 3 !== 0) found.push(component);
    return found.toSorted((a, b) => this.sizeOf(a) - this.sizeOf(b));
  }

  /** The cells of a component that touch another component. */
  *seamOf(component: number): Work<number[]> {
    const { order, rank, starts } = this;
    const { width } = this.padded;
    const isForeign = (cell: number): boolean =>
      rank[cell] > 0 && (rank[cell] <= starts[component] || rank[cell] > starts[component + 1]);
    const seam: number[] = [];
    for (let place = starts[component]; place < starts[component + 1]; place++) {
      const cell = order[place];
      if (isForeign(cell - 1) || isForeign(cell + 1) || isForeign(cell - width) || isForeign(cell + width))
        seam.push(cell);
      if (place % CELLS_PER_PAUSE === 0) yield 0;
    }
    return seam;
  }

  private unlisted(cells: Uint8Array, from: number): number {
    let cell = from;
    while (cell >= 0 && (cells[cell] === 0 || this.rank[cell] !== 0)) cell--;
    return cell;
  }

  /** Breadth-first search. With diagonal steps, cells at one distance form straight lines, which are easiest to tile. */
  private spread(cells: Uint8Array, from: number, until: number): number {
    const { order, rank, padded } = this;
    const { width, towards } = padded;
    let head = from;
    for (; head < this.listed && head < until; head++) {
      const cell = order[head];
      const tiles = padded.tilesOf(cell);
      for (let down = 1; down >= -1; down--) {
        for (let right = -1; right <= 1; right++) {
          const next = cell + down * width + right;
          if (rank[next] !== 0 || cells[next] === 0 || (tiles & towards[4 + 3 * down + right]) === 0) continue;
          if ((cells[next - right] | cells[cell + right]) !== 0) this.list(next);
        }
      }
    }
    return head;
  }

  private list(cell: number): void {
    this.order[this.listed++] = cell;
    this.rank[cell] = this.listed;
  }
}
