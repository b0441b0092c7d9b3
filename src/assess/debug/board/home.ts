/** Finds where a program keeps its board, by watching what its recursive function writes. */
import type { Pointer, Value } from "../../../lang/run/values.js";
import { Fields, Table, referent } from "../../../lang/run/values.js";
import { bareName } from "../../../lang/walk.js";
import { BoardView, labelOf, sequenceOf } from "./view.js";
import type { BoardShape, Write } from "./view.js";

/** All that a call can reach. */
export interface Reach {
  readonly args: readonly Value[];
  readonly self: Value;
  readonly captured: ReadonlyMap<string, Pointer>;
  readonly globals: Fields;
  readonly result: Value;
}

/** The way from a call to its board, which is the same in every run. */
export interface BoardHome {
  readonly root: keyof Reach;
  /** The parameter's number or the variable's name, and then fields. `*` goes through a pointer. */
  readonly path: readonly string[];
  readonly shape: BoardShape;
}

/** The program's own board is looked at as far as this. */
export const WIDEST = 258;
const LONGEST_PATH = 4;
const MOST_PLACES = 400;

function insideOf(value: Value): [name: string, inner: Value][] {
  if (value instanceof Fields) return Array.from(value.boxes, ([name, { items }]) => [name, items[0]]);
  const start = sequenceOf(value);
  return start === undefined ? [] : [["*", start.list.items[start.index]]];
}

function rootsOf(reach: Reach, root: keyof Reach): [name: string, value: Value][] {
  if (root === "args") return reach.args.map((value, at) => [String(at), value]);
  if (root === "captured") return Array.from(reach.captured, ([name, { list, index }]) => [name, list.items[index]]);
  return root === "globals" ? insideOf(reach.globals) : [["", reach[root]]];
}

export function boardAt(reach: Reach, { root, path: [first, ...fields] }: BoardHome): Value {
  const find = (among: [string, Value][], name: string): Value => referent(among.find(([each]) => each === name)?.[1]);
  return fields.reduce((value, name) => find(insideOf(value), name), find(rootsOf(reach, root), first));
}

function shapeOf(value: Value): BoardShape | undefined {
  if (value instanceof Table) return "table";
  const start = sequenceOf(value);
  if (start === undefined) return undefined;
  return sequenceOf(start.list.items[start.index] ?? start.list.items[start.index + 1] ?? start.list.blank?.())
    ? "rows"
    : "flat";
}

/** Every place, the nearest first, that holds something which could be a board. */
function placesIn(reach: Reach): { home: BoardHome; value: Value }[] {
  const roots = ["args", "self", "captured", "globals", "result"] as const;
  const waiting = roots.flatMap((root) =>
    rootsOf(reach, root).map(([name, value]) => ({ root, path: [name], value: referent(value) })),
  );
  const seen = new Set<Value>();
  const found = [];
  for (const { root, path, value } of waiting) {
    if (typeof value !== "object" || value === null || seen.has(value) || seen.size >= MOST_PLACES) continue;
    seen.add(value);
    const shape = shapeOf(value);
    if (shape !== undefined) found.push({ home: { root, path, shape }, value });
    if (path.length < LONGEST_PATH)
      for (const [name, inner] of insideOf(value)) waiting.push({ root, path: [...path, name], value: inner });
  }
  return found;
}

/**
 * The board is what has the most cells written, and of two such what has the most labels. One that is returned counts as
 * written all over. Where nothing was written, it is an array of arrays that the function's text names.
 */
export function findHome(
  reach: Reach,
  writes: readonly Write[],
  side: number,
  isNamed: (home: BoardHome) => boolean,
): BoardHome | undefined {
  const scored = placesIn(reach).map(({ home, value }) => {
    const view = new BoardView(value, home.shape, Math.min(2 * side + 2, WIDEST), side);
    const isSquare = view.valueAt(side - 1, side - 1) !== undefined;
    const cells = new Set(writes.flatMap((write) => view.placeOf(write)?.join() ?? []));
    const labels = new Set(
      Array.from({ length: side * side }, (_, at) => labelOf(view.valueAt(Math.floor(at / side), at % side))),
    );
    const written = home.root === "result" && isSquare && labels.size > 1 ? side * side - 1 : cells.size;
    // A map with no more entries than there are tiles may have one for each tile, and none for its other cells.
    const hasManyCells = 3 * written > side * side;
    const isPlausible =
      home.shape === "flat"
        ? isSquare && written > 0 && isNamed(home)
        : written > 0
          ? isSquare || isNamed(home) || (home.shape === "table" && hasManyCells)
          : isSquare && isNamed(home);
    // Where all rows are one list, that list looks like a flat board.
    return {
      home,
      isPlausible,
      isFlat: home.shape === "flat" && home.path.at(-1) === "*",
      written: Math.min(written, side * side - 1),
      labels: labels.size,
    };
  });
  return scored
    .filter(({ isPlausible }) => isPlausible)
    .toSorted((a, b) => b.written - a.written || Number(a.isFlat) - Number(b.isFlat) || b.labels - a.labels)
    .at(0)?.home;
}

/** The name by which the source knows the board, if that is no parameter's. */
export function nameOfHome({ root, path }: BoardHome): string | undefined {
  const name = (root === "args" ? path.slice(1) : path).findLast((each) => each !== "*" && each !== "");
  return name === undefined ? undefined : bareName(name);
}
