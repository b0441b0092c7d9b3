/** Sees a program's own board as rows and columns, however it keeps it, and tells which cell each write went to. */
import type { Place } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import type { Machine } from "../../../lang/run/machine.js";
import { Fields, List, Pointer, Table, numberIn, referent, textOf } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { StandIn } from "../../../lang/run/window.js";

/** An array of arrays, one long array indexed as `row * side + col`, or a map whose keys are pairs. */
export type BoardShape = "rows" | "flat" | "table";

/** Something that a run stored, anywhere. */
export interface Write {
  readonly list: List;
  readonly index: number;
  readonly value: Value;
  /** Whether its type could not hold the number that it was given. */
  readonly isWrapped: boolean;
  readonly at: Span;
  /** How deep the calls were, and the step of a recording. */
  readonly depth: number;
  readonly step: number;
}

/** Notes every write from now on. */
export function watchWrites(machine: Machine, stepNow?: () => number): Write[] {
  const writes: Write[] = [];
  machine.onWrite = (list, index, given, at) => {
    const value = list.items[index];
    const isWrapped =
      value !== given && list.element?.kind === "int" && Math.abs((numberIn(given) ?? 0) - (numberIn(value) ?? 0)) >= 1;
    machine.spend(8, at);
    writes.push({ list, index, value, isWrapped, at, depth: machine.depth, step: stepNow?.() ?? 0 });
  };
  return writes;
}

/** An array, or what a pointer into one points at. */
export function sequenceOf(given: Value): Pointer | undefined {
  const value = referent(given);
  return value instanceof List ? new Pointer(value, 0) : value instanceof Pointer ? value : undefined;
}

/** A row that is only reserved is made, since the run may come to write to it. */
function rowIn(rows: List, index: number): Value {
  while (rows.items.length <= index && index < rows.size) rows.items.push(rows.blank?.());
  return rows.items[index];
}

function placeOfKey(key: Value): Place | undefined {
  const parts =
    key instanceof List
      ? key.items
      : key instanceof Fields
        ? Array.from(key.boxes.values(), ({ items }) => items[0])
        : [];
  const numbers = typeof key === "string" ? (key.match(/\d+/gu) ?? []).map(Number) : parts.map(numberIn);
  const [row, col] = numbers;
  return numbers.length === 2 && row !== undefined && col !== undefined ? [row, col] : undefined;
}

/** The lists that hold the parts of a cell which is a struct, a widget, a list or a text in C. */
function partsOf(cell: Value): List[] {
  if (cell instanceof List) return [cell];
  if (!(cell instanceof Fields || cell instanceof StandIn)) return [];
  return Array.from(cell.boxes.values()).flatMap((box) => (box.items[0] instanceof List ? [box, box.items[0]] : [box]));
}

/** Equal for labels that the program would take for equal. */
export function labelOf(value: Value): number | string {
  if (typeof value === "number" || typeof value === "string") return value;
  if (!(value instanceof Pointer)) return textOf(value, 3);
  const rest = value.list.items.slice(value.index, value.index + 16);
  const end = rest.findIndex((item) => numberIn(item) === 0);
  return rest
    .slice(0, end < 0 ? 1 : end)
    .map((item) => textOf(item))
    .join("");
}

/** Places are the program's own indices. Only the first `extent` rows and columns are looked into. */
export class BoardView {
  /** Whether several rows are one and the same list, as `[[0] * n] * n` makes them. */
  sharesRows = false;
  readonly #rows: (Pointer | undefined)[] = [];
  /** For each list, the rows that lie in it. */
  readonly #rowsIn = new Map<List, number[]>();
  readonly #boxes = new Map<string, List>();
  /** The lists that belong to a single cell. */
  readonly #cells = new Map<List, Place>();

  /** `stride` is the length of a flat board's rows. */
  constructor(board: Value, shape: BoardShape, extent: number, stride: number) {
    const all = sequenceOf(board);
    if (board instanceof Table) this.#noteEntries(board);
    else if (all !== undefined)
      for (let row = 0; row < extent; row++)
        this.#noteRow(
          row,
          shape === "flat"
            ? new Pointer(all.list, all.index + row * stride)
            : sequenceOf(rowIn(all.list, all.index + row)),
          shape === "flat" ? stride : extent,
        );
  }

  #noteEntries({ entries }: Table): void {
    for (const { key, box } of entries.values()) {
      const place = placeOfKey(key);
      if (place === undefined) continue;
      this.#boxes.set(place.join(), box);
      for (const part of [box, ...partsOf(box.items[0])]) this.#cells.set(part, place);
    }
  }

  #noteRow(row: number, start: Pointer | undefined, width: number): void {
    this.#rows[row] = start;
    if (start === undefined) return;
    const { list, index } = start;
    const others = this.#rowsIn.get(list) ?? [];
    if (this.#rows[others[0]]?.index === index) this.sharesRows = true;
    this.#rowsIn.set(list, [...others, row]);
    for (let col = 0; col < width && index + col < list.items.length; col++) {
      const cell = list.items[index + col];
      if (typeof cell === "object") for (const part of partsOf(cell)) this.#cells.set(part, [row, col]);
    }
  }

  valueAt(row: number, col: number): Value {
    const start = this.#rows[row];
    if (start === undefined) return this.#boxes.get(`${row},${col}`)?.items[0];
    const { list } = start;
    const index = start.index + col;
    return index < list.items.length || index >= list.size ? list.items[index] : list.blank?.();
  }

  /** The cell that a write went to, if it went to the board. */
  placeOf({ list, index }: Write): Place | undefined {
    const rows = this.#rowsIn.get(list);
    if (rows === undefined) return this.#cells.get(list);
    const row = rows.findLast((each) => (this.#rows[each]?.index ?? 0) <= index) ?? rows[0];
    return [row, index - (this.#rows[row]?.index ?? 0)];
  }

  /** Whether a write changed only a part of its cell. */
  isOfPart({ list }: Write): boolean {
    return !this.#rowsIn.has(list);
  }
}
