/** Reads a board off what a program drew: coloured squares, L shapes, numbers in the cells, or an image. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Point, Stroke } from "../../../lang/run/window.js";

export interface DrawnStroke {
  readonly stroke: Stroke;
  /** The depth of calls at which it was drawn. */
  readonly depth: number;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A filled shape. `centres` are those of its cells: one for a square, three for an L, none for anything else. */
interface Shape extends Box {
  readonly centres: readonly Point[];
  readonly cellWidth: number;
  readonly colour: string;
  readonly depth: number;
}

interface Grid {
  readonly side: number;
  readonly pitch: number;
  readonly cellOf: (point: Point) => number;
}

/** What each cell shows, row by row. */
type Marks = readonly (string | undefined)[];

const LARGEST_SIDE = 1024;
/** In cells. With a third, the middle columns of a board would pass for those of one of half its size. */
const LEEWAY = 0.25;
const WHOLE_NUMBER = /^-?\d{1,7}(?:\.0*)?$/u;

function boxOf(points: readonly Point[]): Box {
  const least = (of: (point: Point) => number): number =>
    points.reduce((low, point) => Math.min(low, of(point)), Infinity);
  const left = least(([x]) => x);
  const top = least(([, y]) => y);
  return { left, top, width: -least(([x]) => -x) - left, height: -least(([, y]) => -y) - top };
}

function isInside([x, y]: Point, polygon: readonly Point[]): boolean {
  const crossings = polygon.filter(([ax, ay], at) => {
    const [bx, by] = polygon[(at + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

function shapeOf(points: readonly Point[], colour: string, depth: number): Shape {
  const box = boxOf(points);
  const { left, top, width, height } = box;
  const at = (across: number, down: number): Point => [left + across * width, top + down * height];
  const quarters = [at(0.25, 0.25), at(0.75, 0.25), at(0.25, 0.75), at(0.75, 0.75)];
  const covered = width < 2 * height && height < 2 * width ? quarters.filter((each) => isInside(each, points)) : [];
  if (covered.length === 3) return { ...box, centres: covered, cellWidth: width / 2, colour, depth };
  return { ...box, centres: covered.length === 4 ? [at(0.5, 0.5)] : [], cellWidth: width, colour, depth };
}

/** The smallest board on whose cells all the points lie, if they are on at least half of them. */
function gridOf(points: readonly Point[]): Grid | undefined {
  const { left, top, width, height } = boxOf(points);
  if (!(width > 0 && height > 0)) return undefined;
  for (let side = 2; side <= LARGEST_SIDE && side * side <= 2 * points.length; side *= 2) {
    const column = (x: number): number => ((x - left) / width) * (side - 1);
    const row = (y: number): number => ((y - top) / height) * (side - 1);
    const isNear = (place: number): boolean => Math.abs(place - Math.round(place)) < LEEWAY;
    if (points.every(([x, y]) => isNear(column(x)) && isNear(row(y))))
      return { side, pitch: width / (side - 1), cellOf: ([x, y]) => Math.round(row(y)) * side + Math.round(column(x)) };
  }
  return undefined;
}

/** The shapes of the cells' size that are still to be seen. A larger one is a background, and hides what is under it. */
function cellShapes(shapes: readonly Shape[]): Shape[] {
  const counts = new Map<string, number>();
  let usual = 0;
  let most = 0;
  for (const { cellWidth, centres } of shapes) {
    const key = cellWidth.toPrecision(2);
    const count = (counts.get(key) ?? 0) + centres.length;
    counts.set(key, count);
    if (count > most) usual = cellWidth;
    most = Math.max(most, count);
  }
  let seen: Shape[] = [];
  for (const shape of shapes) {
    const { left, top, width, height, cellWidth, centres } = shape;
    const hides = ({ centres: [[x, y]] }: Shape): boolean =>
      x > left && x < left + width && y > top && y < top + height;
    if (centres.length > 0 && cellWidth > usual / 1.5 && cellWidth < usual * 1.5) seen.push(shape);
    else if (Math.min(width, height) > usual && seen.length > 0 && hides(seen[0]) && hides(seen[seen.length - 1]))
      seen = [];
  }
  return seen;
}

/** A colour that has been on every cell is that of the empty board. */
function byColour(shapes: readonly Shape[], { side, cellOf }: Grid): Marks {
  const marks = Array.from<string | undefined>({ length: side * side });
  const painted = new Map<string, Set<number>>();
  for (const { centres, colour } of shapes)
    for (const cell of centres.map(cellOf)) {
      marks[cell] = colour;
      painted.set(colour, (painted.get(colour) ?? new Set<number>()).add(cell));
    }
  return marks.map((colour) => (painted.get(colour ?? "")?.size === marks.length ? undefined : colour));
}

/** The recursion draws a tile's three squares at one depth, with those of deeper calls between them. */
function byTurn(shapes: readonly Shape[], { side, cellOf }: Grid): Marks {
  const marks = Array.from<string | undefined>({ length: side * side });
  const open = new Map<number, { mark: string; colour: string; cells: Set<number> }>();
  for (const [at, { centres, colour, depth }] of shapes.entries()) {
    const cells = centres.map(cellOf);
    let tile = open.get(depth);
    if (tile?.colour !== colour || new Set([...tile.cells, ...cells]).size > 3)
      open.set(depth, (tile = { mark: String(at), colour, cells: new Set() }));
    for (const cell of cells) {
      tile.cells.add(cell);
      marks[cell] = tile.mark;
    }
  }
  return marks;
}

function numbered(marks: Marks): number[] {
  const numbers = new Map<string | undefined, number>([[undefined, 0]]);
  return marks.map((mark) => numbers.get(mark) ?? numbers.set(mark, numbers.size).size - 1);
}

/** Numbers stay as they were written, unless a negative one marks the hole and so leaves 0 for a tile. */
function asWritten(marks: Marks): number[] {
  if (!marks.every((mark) => mark === undefined || WHOLE_NUMBER.test(mark))) return numbered(marks);
  const numbers = marks.map(Number);
  const shift = Number(numbers.some((each) => each < 0) && numbers.filter((each) => each === 0).length === 3);
  return numbers.map((each) => (each >= 0 ? each + shift : 0));
}

function isTiling(labels: readonly number[]): boolean {
  const side = Math.sqrt(labels.length);
  const tiles = new Map<number, Point[]>();
  for (const [cell, label] of labels.entries()) {
    const cells = tiles.get(label) ?? [];
    if (cells.push([cell % side, Math.floor(cell / side)]) > 3) return false;
    tiles.set(label, cells);
  }
  const others = [...tiles].filter(([label, cells]) => {
    const { width, height } = boxOf(cells);
    return label === 0 || cells.length !== 3 || width !== 1 || height !== 1;
  });
  return others.length === 1 && others[0][1].length === 1;
}

function filledBoards(shapes: readonly Shape[]): number[][] {
  const grid = gridOf(shapes.flatMap(({ centres }) => centres));
  if (grid === undefined || shapes[0].cellWidth > 1.5 * grid.pitch || 3 * shapes[0].cellWidth < grid.pitch) return [];
  const colours = numbered(byColour(shapes, grid));
  const turns = numbered(byTurn(shapes, grid));
  // Each L is a tile whatever its colour, so its number tells more about a wrong board too.
  return shapes.some(({ centres }) => centres.length === 3) && !isTiling(colours) ? [turns] : [colours, turns];
}

/** Numbers beside the coloured cells are those of the rows and columns. */
function writtenBoards(strokes: readonly Stroke[], shapes: readonly Shape[]): number[][] {
  const { left, top, width, height } = boxOf(
    shapes.flatMap((each): Point[] => [
      [each.left, each.top],
      [each.left + each.width, each.top + each.height],
    ]),
  );
  const isOnBoard = ([x, y]: Point): boolean =>
    shapes.length < 3 || (x >= left && x <= left + width && y >= top && y <= top + height);
  const texts = strokes
    .filter((each) => each.kind === "text")
    .filter(({ text, point }) => WHOLE_NUMBER.test(text.trim()) && isOnBoard(point));
  const grid = gridOf(texts.map(({ point }) => point));
  if (grid === undefined) return [];
  const marks = Array.from<string | undefined>({ length: grid.side ** 2 });
  for (const { point, text } of texts) marks[grid.cellOf(point)] = text.trim();
  return [asWritten(marks)];
}

function picturedBoards(strokes: readonly Stroke[]): number[][] {
  const rows = strokes.findLast((each) => each.kind === "image")?.rows ?? [];
  const side = rows.length;
  const isBoard = side >= 2 && Number.isInteger(Math.log2(side)) && rows.every(({ length }) => length === side);
  return isBoard ? [asWritten(rows.flat())] : [];
}

/** The rows that are to be seen at the end, with "0" for a bare cell. Of several readings, one that is a tiling wins. */
export function drawnBoard(strokes: readonly DrawnStroke[]): string[][] | undefined {
  const shown = strokes.slice(strokes.findLastIndex(({ stroke }) => stroke.kind === "clear") + 1);
  const plain = shown.map(({ stroke }) => stroke);
  const shapes = cellShapes(
    shown.flatMap(({ stroke, depth }) =>
      stroke.kind === "fill" ? [shapeOf(stroke.points, stroke.colour, depth)] : [],
    ),
  );
  const readings = [...writtenBoards(plain, shapes), ...picturedBoards(plain), ...filledBoards(shapes)];
  const labels = readings.find(isTiling) ?? readings.at(0);
  if (labels === undefined) return undefined;
  const side = Math.sqrt(labels.length);
  return Array.from({ length: side }, (_, row) => labels.slice(row * side, (row + 1) * side).map(String));
}

/** The one cell that is bare, or else the one that has a label to itself. It is −1 if there is none. */
export function holeOfDrawn(labels: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const lone = [...counts].filter(([, count]) => count === 1).map(([label]) => label);
  return lone.includes("0")
    ? labels.indexOf("0")
    : lone.length === 1 && !counts.has("0")
      ? labels.indexOf(lone[0])
      : -1;
}

/** Whether the strokes are a tiling around the hole. Either number may be the row, and rows may count from the bottom. */
export function isDrawnRightly(strokes: readonly DrawnStroke[], { k, hole: [a, b] }: Puzzle): boolean {
  const side = 2 ** k;
  const labels = drawnBoard(strokes)?.flat();
  // One tile alone may not look like a board.
  if (labels?.length !== side * side) return k === 1 && strokes.some(({ stroke }) => stroke.kind === "fill");
  const holes = [a * side + b, b * side + a, (side - 1 - a) * side + b, (side - 1 - b) * side + a];
  return holes.includes(holeOfDrawn(labels)) && isTiling(labels.map(Number));
}
