/** The board that the function is given. It is as large as the puzzle, however it was declared, and notes every write. */
import type { Place, Puzzle } from "../../engine/board/grid.js";
import type { Span, Type } from "../../lang/program.js";
import { List, Unknown, halt, unusable } from "../../lang/run/values.js";
import type { Value } from "../../lang/run/values.js";

/** What the source tells of its board. */
export interface BoardKind {
  readonly cell: Type | undefined;
  readonly fill: Value;
  /** Whether the source does not show how the board is made, so that `fill` is only the usual one. */
  readonly isAssumed?: boolean;
  /** Whether it has a fixed size, which leaves unused cells to read beside a small board. */
  readonly hasRoom: boolean;
  /** Where it is made, if all its rows are one list, as `[[0] * n] * n` makes them. */
  readonly sharedRows: Span | undefined;
  /** Whether the function writes one and the same constant for every tile. Each three cells covered at one depth of calls are then a tile. */
  readonly showsOnlyCover?: boolean;
  readonly isFlat?: boolean;
}

/** Hears of a write just before it is made. The cell counts from 0, and may be off the board. */
export type OnWrite = (cell: Place, value: Value, at: Span) => void;

export class WatchedBoard {
  readonly list: List;
  /** Row-major: the value last written on each cell, or `undefined`. */
  readonly written: Value[];
  writes = 0;
  readonly #writesAt: number[] = [];
  readonly #tiles: number[] = [];

  constructor(
    { k, hole }: Puzzle,
    kind: BoardKind,
    first: number,
    mark: Value,
    depth: () => number,
    onWrite?: OnWrite,
  ) {
    const side = 2 ** k;
    this.written = Array.from<Value>({ length: side * side });
    const shared = kind.sharedRows && Array<Value>(side + first).fill(kind.fill);
    const rowAt = (row: number): List => {
      const list = new List(shared ?? Array<Value>(side + first).fill(kind.fill), kind.cell);
      list.watcher = {
        write: (index, value, at) => {
          const col = index - first;
          if (value === undefined || (value instanceof Unknown && value.draw === undefined)) unusable(value, at);
          if (kind.showsOnlyCover && list.items[index] === value) return;
          const label = kind.showsOnlyCover ? this.#tileAt(depth()) : value;
          onWrite?.([row, col], label, at);
          if (!Number.isInteger(row + col)) halt("float-index", at);
          if (row < 0 || row >= side || col < 0 || col >= side) halt("off-board", at, [row, col]);
          this.writes++;
          this.written[row * side + col] = label;
          if (shared) for (let each = 0; each < side; each++) this.written[each * side + col] = label;
        },
        beyond: (index, at) => (kind.hasRoom && index >= 0 ? kind.fill : halt("off-board", at, [row, index - first])),
      };
      return list;
    };
    const rows = Array.from({ length: side + first }, (_, index) => rowAt(index - first));
    if (mark !== undefined) rows[hole[0] + first].items[hole[1] + first] = mark;
    const rowOf = (index: number): List => rows[index] ?? Object.assign(rowAt(index - first), { items: [] });
    if (kind.isFlat === true) {
      const width = side + first;
      this.list = new List(
        rows.flatMap(({ items }) => items),
        kind.cell,
      );
      this.list.watcher = {
        write: (index, value, at) => rowOf(Math.floor(index / width)).watcher?.write(index % width, value, at),
        beyond: (index, at) => halt("off-board", at, [Math.floor(index / width), index % width]),
      };
      return;
    }
    this.list = new List(rows);
    // A row off the board is given out too, so that the fault is found at the cell.
    this.list.watcher = { write: (_index, _value, at) => halt("unmodelled", at), beyond: rowOf };
  }

  #tileAt(depth: number): number {
    this.#writesAt[depth] = (this.#writesAt[depth] ?? 0) + 1;
    if (this.#writesAt[depth] % 3 === 1) this.#tiles[depth] = this.writes + 1;
    return this.#tiles[depth];
  }
}
