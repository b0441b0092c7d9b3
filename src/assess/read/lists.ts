/** Reads lists of tiles: a line of three cells for each, or of its elbow and a code as on Luogu, or a line for each cell. */
import { CORNERS } from "../../engine/board/cell.js";
import type { Corner } from "../../engine/board/cell.js";
import { shapesOf } from "../../engine/board/find-tiles.js";
import { placed, placesOf, tileThrough } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { LIMITS } from "../../engine/board/limits.js";
import { NO_TILE } from "../../engine/board/shape.js";
import type { Answer, Flaw, ReadingHints } from "./answer.js";
import type { Costed } from "./boards.js";
import { COST } from "./costs.js";
import { elbowPlaces, layTile } from "./lay-list.js";
import type { CellTable } from "./table.js";
import { GivenUp, MOST_PIECES } from "./unreadable.js";
import { isWord } from "./vocabulary.js";

const NAMED_NUMBER = /^(?:\p{L}{1,16} ?= ?)?(\d{1,9})[:：]?$/u;
const MOST_FLAWS = 1000;
/** So many lines are a list even if it is wrong. */
const LONG_LIST = 5;
/** In labels, with any prompt. */
const LONGEST_LINE = 256;

/** Rows `first` to `last` of a table, each with `count` numbers. */
interface RowRange {
  readonly table: CellTable;
  readonly first: number;
  readonly last: number;
  readonly count: number;
}

/** A list laid on a board. `cost` counts the cells of its flawed tiles, and those left bare. */
interface Laid {
  readonly list: RowRange;
  readonly answer: Answer;
  readonly oneBased: boolean;
  readonly covered: number;
  readonly cost: number;
}

function numbersOf(table: CellTable, row: number): number[] {
  const numbers: number[] = [];
  for (const label of table.all(row)) {
    // A number may end in a colon, as in "Tile 3:", or follow its name, as in "x=3".
    const isText = table.vocabulary.sortOf(label) === "text";
    const digits = isText ? NAMED_NUMBER.exec(table.vocabulary.textOf(label))?.[1] : isWord(label) ? undefined : label;
    if (digits !== undefined) numbers.push(Number(digits));
  }
  return numbers;
}

const placesIn = (numbers: readonly number[]): Place[] =>
  [-6, -4, -2].map((at) => [numbers[numbers.length + at], numbers[numbers.length + at + 1]]);

/** A line's three cells, or why it has none. */
function cellsOn({ table, first, count }: RowRange, row: number): Place[] | "ragged-row" | "bad-code" {
  const numbers = numbersOf(table, row);
  const afterPrompt = row === first && !table.isPlain(row) && numbers.length > count;
  if (numbers.length !== count && !afterPrompt) return "ragged-row";
  if (count > 3) return placesIn(numbers);
  const [r, c, code] = numbers.slice(-3);
  return elbowPlaces([r, c], code) ?? "bad-code";
}

function lay(list: RowRange, base: number, rows: number, cols: number, shift: number): Laid {
  const { table, first, last, count } = list;
  const labels = new Int32Array(rows * cols);
  const flaws: Flaw[] = [];
  let covered = 0;
  let faults = 0;
  for (let row = first; row <= last; row++) {
    const note = (kind: Flaw["kind"], cells: number[]): void => {
      if (faults++ < MOST_FLAWS) flaws.push({ kind, line: table.get(row, "line"), cells });
    };
    const cells = cellsOn(list, row);
    if (typeof cells === "string") {
      note(cells, []);
      continue;
    }
    const label = count === 7 ? (numbersOf(table, row).at(-7) ?? 0) + shift : row - first + 1;
    const places = cells.map(([r, c]): Place => [r - base, c - base]);
    const { cells: onBoard, taken: twice } = layTile({ rows, cols, labels }, places, label);
    if (onBoard.length < 3) note("off-board", onBoard);
    if (twice.length > 0) note("covered-twice", twice);
    if (tileThrough(cells) === undefined) note("not-an-l", onBoard);
    else covered += onBoard.length - twice.length;
  }
  const lines = [table.get(first, "line"), table.get(last, "line")] as const;
  const answer: Answer = { rows, cols, labels, words: [], layout: count === 3 ? "elbows" : "tiles", lines, flaws };
  return { list, answer, oneBased: base === 1, covered, cost: 3 * faults + Math.max(0, rows * cols - covered - 1) };
}

/** Lines of a cell and its label. A label that more than three cells have names a kind of tile, and then each three lines are one tile. */
function layCells(list: RowRange, base: number, side: number): Laid {
  const { table, first, last } = list;
  const lines = Array.from({ length: last - first + 1 }, (_, at) => numbersOf(table, first + at).slice(-3));
  const names = new Map([...new Set(lines.map((line) => line[2]))].map((name, at) => [name, at + 1]));
  const grid = { rows: side, cols: side, labels: new Int32Array(side * side) };
  const flaws: Flaw[] = [];
  for (const [at, [row, col, name]] of lines.entries()) {
    const label = 3 * names.size < lines.length ? Math.floor(at / 3) + 1 : (names.get(name) ?? 0);
    const { cells, taken } = layTile(grid, [[row - base, col - base]], label);
    const line = table.get(first + at, "line");
    if (cells.length === 0 || taken.length > 0)
      flaws.push({ kind: taken.length > 0 ? "covered-twice" : "off-board", line, cells });
  }
  const strays = shapesOf(grid, []).filter((shape, cell) => shape === NO_TILE && grid.labels[cell] !== 0).length;
  const span = [table.get(first, "line"), table.get(last, "line")] as const;
  const answer: Answer = { ...grid, words: [], layout: "tiles", lines: span, flaws: flaws.slice(0, MOST_FLAWS) };
  return { list, answer, oneBased: base === 1, covered: lines.length - flaws.length, cost: 2 * flaws.length + strays };
}

/** A list states neither its board nor where it counts from, so each likely choice is tried. Best first. */
function layings(list: RowRange, { size, oneBased, layout }: ReadingHints): Laid[] {
  const tiles = list.last - list.first + 1;
  const bases = oneBased === undefined ? [1, 0] : [Number(oneBased)];
  // No 2^k board has as many tiles as another has cells to cover.
  const isOfCells = list.count === 3 && layout !== "elbows" && Number.isInteger(Math.log2(tiles + 1) / 2);
  const laid = isOfCells ? bases.map((base) => layCells(list, base, Math.sqrt(tiles + 1))) : [];
  if (list.count === 3 && layout === "tiles") return laid.toSorted((a, b) => a.cost - b.cost);
  let bottom = 0;
  let right = 0;
  let shift = 0;
  for (let row = list.first; row <= list.last; row++) {
    const cells = cellsOn(list, row);
    if (typeof cells === "string") continue;
    bottom = Math.max(bottom, ...cells.map((cell) => cell[0]));
    right = Math.max(right, ...cells.map((cell) => cell[1]));
    // 0 is kept for bare cells.
    if (list.count === 7 && numbersOf(list.table, row).at(-7) === 0) shift = 1;
  }
  const side = 2 ** Math.round(Math.log2(3 * tiles + 1) / 2);
  for (const base of bases) {
    const sizes = [...(size ? [[size.rows, size.cols]] : []), [side, side], [bottom + 1 - base, right + 1 - base]];
    for (const [rows, cols] of new Map(sizes.map((each) => [String(each), each])).values()) {
      if (rows > 1 && cols > 1 && rows * cols <= Math.min(12 * tiles + 64, LIMITS.answerCells))
        laid.push(lay(list, base, rows, cols, shift));
      if (tiles > 1 && laid.at(-1)?.cost === 0) return laid.slice(-1);
    }
  }
  return laid.toSorted((a, b) => a.cost - b.cost);
}

/** Whether the lines tile a 2^k board when their cell is the elbow or the box, and their codes are in any order. */
function fitsOtherCodes({ table, first, last }: RowRange): boolean {
  const side = Math.sqrt(3 * (last - first + 1) + 1);
  if (!Number.isInteger(Math.log2(side))) return false;
  const lines = Array.from({ length: last - first + 1 }, (_, at) => numbersOf(table, first + at).slice(-3));
  const codes = [...new Set(lines.map((line) => line[2]))];
  const grid = { rows: side, cols: side, labels: new Int32Array(side * side) };
  const fits = (gaps: readonly Corner[], base: number, isElbow: boolean): boolean => {
    grid.labels.fill(0);
    return lines.every(([row, col, code]) => {
      const gap = gaps[codes.indexOf(code)];
      const { cells, taken } = layTile(
        grid,
        placesOf(placed([row - base, col - base], gap, isElbow ? undefined : 0)),
        1,
      );
      return cells.length === 3 && taken.length === 0;
    });
  };
  const fitsFrom = (gaps: readonly Corner[]): boolean =>
    gaps.length === codes.length
      ? [0, 1].some((base) => fits(gaps, base, true) || fits(gaps, base, false))
      : CORNERS.some((gap) => !gaps.includes(gap) && fitsFrom([...gaps, gap]));
  return codes.every((code) => code >= 0 && code <= 4) && fitsFrom([]);
}

/** Whether a few lines only happen to have as many numbers as a list's, and name no tile. It saves laying them. */
function isChance(list: RowRange): boolean {
  if (list.last - list.first >= LONG_LIST - 1) return false;
  for (let row = list.first; row <= list.last; row++) {
    const numbers = numbersOf(list.table, row);
    if (numbers.length < list.count) continue;
    if (list.count === 3) {
      if (numbers[numbers.length - 1] <= CORNERS.length) return false;
    } else if (tileThrough(placesIn(numbers)) !== undefined) return false;
  }
  return true;
}

/** For each list in a table, the best way to lay it, and another if that is as good but counts from elsewhere. */
function listsOf(table: CellTable, hints: ReadingHints): Laid[][] {
  const numbers = Int32Array.from({ length: table.length }, (_, row) =>
    table.width(row) > LONGEST_LINE ? 0 : numbersOf(table, row).length,
  );
  const words = (row: number): number => table.width(row) - numbers[row];
  const counts = hints.layout === "elbows" ? [3] : [3, 6, 7];
  const lists: Laid[][] = [];
  for (let first = 0, free = 0; first < table.length; first++) {
    const count = numbers[first];
    if (!counts.includes(count)) continue;
    const isAlike = (row: number): boolean => row < table.length && words(row) === words(first);
    const isItem = (row: number): boolean => isAlike(row) && numbers[row] === count;
    const isSpoilt = (row: number): boolean =>
      isAlike(row) && (Math.abs(numbers[row] - count) === 1 || (numbers[row] > 0 && isItem(row + 1)));
    // A line with words of its own is a prompt: the list that follows will try it as its head.
    if (!isItem(first + 1) && numbers[first + 1] === count && words(first) > words(first + 1)) continue;
    let last = first;
    while (isItem(last + 1) || (isSpoilt(last + 1) && table.get(last + 1, "gap") === 0)) last++;
    if (hints.layout === undefined && isChance({ table, first: Math.max(free, first - 1), last, count })) {
      [first, free] = [last, last + 1];
      continue;
    }
    let laid = layings({ table, first, last, count }, hints);
    if (first > free && numbers[first - 1] >= Math.max(3, count - 1)) {
      const headed = layings({ table, first: first - 1, last, count }, hints);
      if (isAlike(first - 1) || headed[0]?.cost < laid[0]?.cost) laid = headed;
    }
    [first, free] = [last, last + 1];
    if (laid.length === 0) continue;
    const rival = laid.find(({ cost, oneBased }) => cost === laid[0].cost && oneBased !== laid[0].oneBased);
    lists.push(rival === undefined ? [laid[0]] : [laid[0], rival]);
    if (lists.length > MOST_PIECES) throw new GivenUp({ code: "flood", line: table.get(last, "line") });
  }
  const isSure = ([{ answer, covered, list }]: Laid[]): boolean =>
    2 * covered > answer.labels.length || (list.count === 3 && list.last > list.first && fitsOtherCodes(list));
  const isLong = ([{ answer }]: Laid[]): boolean => answer.lines[1] - answer.lines[0] >= LONG_LIST - 1;
  if (hints.layout === undefined && !lists.some(isSure)) return [];
  if (lists.some(isLong)) return lists.filter((list) => isLong(list) || (isSure(list) && list[0].cost === 0));
  return lists.some(isSure) ? lists.filter(isSure) : lists;
}

/** The lists of the first table that has any: one reading, or two where they may count from 0 or from 1. */
export function listReadings([table, ...others]: readonly CellTable[], hints: ReadingHints): Costed[] {
  const lists = listsOf(table, hints);
  if (lists.length === 0) return others.length > 0 ? listReadings(others, hints) : [];
  // Three numbers with more lines after them are as likely the echo of the input as the one tile of a 2×2 board.
  const isEcho = lists.every(([{ answer, list }]) => answer.labels.length === 4 && list.last < table.length - 1);
  if (isEcho && hints.layout === undefined && hints.size === undefined) return [];
  return (lists.some((list) => list.length > 1) ? [0, -1] : [0]).map((choice) => {
    const laid = lists.map((list) => list.at(choice) ?? list[0]);
    const hasOtherCodes = laid.some(({ cost, list }) => cost > 0 && list.count === 3 && fitsOtherCodes(list));
    return {
      answers: laid.map(({ answer }) => answer),
      chosenBy: { layout: laid[0].answer.layout, oneBased: laid[0].oneBased },
      cost: laid.reduce(
        (sum, { answer, covered }) =>
          sum + answer.labels.length * COST.cell + ((hasOtherCodes ? answer.labels.length : covered) / 3) * COST.tile,
        0,
      ),
      noise: 0,
      hasOtherCodes,
    };
  });
}
