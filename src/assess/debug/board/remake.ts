/** Makes a program's board again at another size, in place, so that all that refers to it sees the new one. */
import type { Place } from "../../../engine/board/grid.js";
import { List, Pointer } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { sequenceOf } from "./view.js";
import type { BoardShape } from "./view.js";
import { WidgetCell } from "./widget-cell.js";

export interface NewBoard {
  /** Its rows and its columns, from index 0. */
  readonly count: number;
  /** Whether the source gives it more room than its puzzle needs, so that there are unused cells beside a small board. */
  readonly hasRoom: boolean;
  readonly fill: Value;
  /** The hole, by the program's indices, if it is marked. */
  readonly marked: { readonly place: Place; readonly mark: Value } | undefined;
}

function refilled(list: List, count: number, hasRoom: boolean, make: () => Value): List {
  list.reserved = hasRoom ? Math.max(list.size, count) : 0;
  list.blank = hasRoom ? make : undefined;
  list.items = [];
  while (list.items.length < count) list.items.push(make());
  return list;
}

/** A list of the same class, such as a row of numpy's. It has the same items until it is made again. */
export function another(given: Value): List {
  const model = sequenceOf(given)?.list ?? new List([]);
  const list = Object.assign(new List([]), model);
  Reflect.setPrototypeOf(list, Reflect.getPrototypeOf(model));
  return list;
}

/** Rows that were one list stay one. */
export function remake(board: Value, shape: BoardShape, { count, hasRoom, fill, marked }: NewBoard): void {
  const all = sequenceOf(board)?.list;
  if (all === undefined) return;
  const newCell = (): Value => {
    // A text in C is written in place, so each cell needs its own.
    if (fill instanceof List) return Object.assign(another(fill), { items: [...fill.items] });
    return fill instanceof WidgetCell ? new WidgetCell() : fill;
  };
  if (shape === "flat") {
    refilled(all, count * count, hasRoom, newCell);
    if (marked) all.items[marked.place[0] * count + marked.place[1]] = marked.mark;
    return;
  }
  const [first, second] = [0, 1].map((at) => all.items[at] ?? all.blank?.());
  const model = sequenceOf(first)?.list ?? sequenceOf(second)?.list ?? new List([]);
  const isShared = model === sequenceOf(second)?.list && sequenceOf(first)?.index === sequenceOf(second)?.index;
  const newRow = (): List => refilled(another(model), count, hasRoom, newCell);
  const shared = isShared ? newRow() : undefined;
  refilled(all, count, hasRoom, () =>
    first instanceof Pointer ? new Pointer(shared ?? newRow(), 0) : (shared ?? newRow()),
  );
  const row = marked && sequenceOf(all.items[marked.place[0]]);
  if (marked && row) row.list.items[marked.place[1]] = marked.mark;
}
