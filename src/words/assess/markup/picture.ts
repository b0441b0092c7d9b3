/** The picture of one call, as SVG. What it did is drawn whole, and what it should have done is dashed. */
import type { ShownCall, SubBoard } from "../../../assess/debug/one-call/report.js";
import { CORNERS } from "../../../engine/board/cell.js";
import { isSame } from "../../../engine/board/grid.js";
import type { Place } from "../../../engine/board/grid.js";
import type { Voice } from "../../language.js";
import { SIGNS, signMarkup } from "./checklist.js";
import { callSentences, cellText, compared, givenSentence, stateOfShown } from "./compared.js";
import type { ComparedQuadrant } from "./compared.js";
import { PICTURE_WORDS } from "./picture-words.js";
import { escaped, paragraph } from "./text.js";

/** The longer side of the picture, and the margin that holds the numbers of the rows and the columns. */
const EXTENT = 300;
const MARGIN = 22;
const BOARD_SIDE = 16;
/** What lies further off the board than this is drawn at the picture's edge. */
const OVERHANG = 2;
const LONGEST_LABEL = 3;

type Point = readonly [x: number, y: number];
type Square = Omit<SubBoard, "hole">;
type Tone = "right" | "wrong" | "wanted";

const squareAt = ([row, col]: Place): Square => ({ row, col, size: 1 });
const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const rounded = (length: number): number => Math.round(length * 10) / 10;

function tag(name: string, kind: string, lengths: Readonly<Record<string, number>>, text = ""): string {
  const attributes = Object.entries(lengths).map(([key, length]) => `${key}="${rounded(length)}"`);
  return `<${name} class="${kind}" ${attributes.join(" ")}>${escaped(text)}</${name}>`;
}

/** The part of the board that is in the picture: the sub-board, a cell around it, and all that the call touched. */
class Frame {
  readonly row: number;
  readonly col: number;
  readonly rows: number;
  readonly cols: number;
  readonly cell: number;

  constructor({ given, writes, calls }: ShownCall) {
    const handed = calls.flatMap((call) => call.handed ?? []);
    const cells = [...writes.map(({ cell }) => cell), ...handed.flatMap(({ hole }) => (hole ? [hole] : []))];
    const around = { row: given.row - 1, col: given.col - 1, size: given.size + 2 };
    const squares = [around, ...handed, ...cells.map(squareAt)];
    const [rows, cols] = (["row", "col"] as const).map((axis) => ({
      from: Math.max(-OVERHANG, Math.min(...squares.map((each) => each[axis]))),
      to: Math.min(BOARD_SIDE + OVERHANG, Math.max(...squares.map((each) => each[axis] + each.size))),
    }));
    this.rows = rows.to - rows.from;
    this.cols = cols.to - cols.from;
    this.row = rows.from;
    this.col = cols.from;
    this.cell = (EXTENT - MARGIN - 1) / Math.max(this.rows, this.cols);
  }

  /** `inset` is a share of a cell. */
  box({ row, col, size }: Square, inset = 0): { x: number; y: number; width: number; height: number } {
    const along = (start: number, count: number): readonly [from: number, length: number] => {
      const from = within(start, 0, count - 1);
      const to = within(start + size, from + 1, count);
      return [MARGIN + (from + inset) * this.cell, (to - from - 2 * inset) * this.cell];
    };
    const [x, width] = along(col - this.col, this.cols);
    const [y, height] = along(row - this.row, this.rows);
    return { x, y, width, height };
  }

  middle(square: Square): Point {
    const { x, y, width, height } = this.box(square);
    return [x + width / 2, y + height / 2];
  }
}

function surroundings(frame: Frame, given: SubBoard, { oneBased }: Voice): string[] {
  const rows = Array.from({ length: frame.rows }, (_, step) => frame.row + step);
  const cols = Array.from({ length: frame.cols }, (_, step) => frame.col + step);
  const cells = rows
    .flatMap((row) => cols.map((col): Place => [row, col]))
    .filter((cell) => cell.every((index) => index >= 0 && index < BOARD_SIDE));
  const isGiven = (index: number, start: number): boolean => index >= start && index < start + given.size;
  const number = (index: number, start: number, x: number, y: number): string =>
    tag("text", isGiven(index, start) ? "number own" : "number", { x, y }, String(index + Number(oneBased)));
  const middle = (step: number): number => MARGIN + (step + 0.5) * frame.cell;
  const numbers = [
    ...rows.map((row, step) => number(row, given.row, MARGIN / 2 - 1, middle(step))),
    ...cols.map((col, step) => number(col, given.col, middle(step), MARGIN / 2)),
  ];
  const kindOf = ([row, col]: Place): string =>
    isGiven(row, given.row) && isGiven(col, given.col) ? "cell own" : "cell";
  return [
    ...cells.map((cell) => tag("rect", kindOf(cell), frame.box(squareAt(cell)))),
    ...numbers,
    given.hole === null ? "" : tag("rect", "given-hole", frame.box(squareAt(given.hole))),
  ];
}

/** It bends a little, so that it follows no line of the grid, and keeps `clear` of both its ends. */
function arrow([x1, y1]: Point, [x2, y2]: Point, clear: number): string {
  const bend: Point = [(x1 + x2) / 2 + (y2 - y1) / 6, (y1 + y2) / 2 - (x2 - x1) / 6];
  const step = ([x, y]: Point, length: number, turn = 0): Point => {
    const angle = Math.atan2(bend[1] - y, bend[0] - x) + turn;
    return [rounded(x + length * Math.cos(angle)), rounded(y + length * Math.sin(angle))];
  };
  const tip = step([x2, y2], clear);
  const head = [step(tip, 7, 0.5), tip, step(tip, 7, -0.5)];
  const path = `M${step([x1, y1], clear).join()}Q${bend.map(rounded).join()} ${tip.join()}M${head.join(" ")}`;
  return `<path class="halo" d="${path}"/><path class="arrow" d="${path}"/>`;
}

function cross(x: number, y: number, side: number): string {
  return `<g class="sign is-failed" transform="translate(${rounded(x)} ${rounded(y)}) scale(${rounded(side / 16)}) translate(-8 -8)">${SIGNS.failed}</g>`;
}

/** What is drawn, from the bottom up. */
class Layers {
  readonly cells: string[] = [];
  readonly squares: string[] = [];
  readonly holes: string[] = [];
  readonly pointers: string[] = [];
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  #cross(x: number, y: number): void {
    this.pointers.push(cross(x, y, within(0.4 * this.#frame.cell, 10, 18)));
  }

  cell(cell: Place, tone: Tone, label = "", isCrossed = tone === "wrong"): void {
    const frame = this.#frame;
    const box = frame.box(squareAt(cell), tone === "wanted" ? 0.17 : 0);
    const [x, y] = frame.middle(squareAt(cell));
    const text = label.length > LONGEST_LABEL ? "…" : label;
    this.cells.push(
      tag("rect", `written is-${tone}`, box),
      tag("text", "tile-label", { x, y, "font-size": frame.cell * (text.length > 2 ? 0.26 : 0.36) }, text),
    );
    if (isCrossed) this.#cross(box.x + box.width - 3, box.y + 3);
  }

  /** A wrong square is set further in, so that it shows even on top of a right one. */
  square(square: Square, tone: Tone, isCrossed = tone === "wrong"): void {
    const box = this.#frame.box(square, tone === "wrong" ? 0.16 : 0.07);
    this.squares.push(tag("rect", `handed is-${tone}`, { ...box, rx: this.#frame.cell / 7 }));
    if (isCrossed) this.#cross(box.x + 2, box.y + 2);
  }

  hole(cell: Place, tone: Tone): void {
    const [cx, cy] = this.#frame.middle(squareAt(cell));
    const r = this.#frame.cell * (tone === "wrong" ? 0.38 : 0.27);
    this.holes.push(tag("circle", `handed-hole is-${tone}`, { cx, cy, r }));
    if (tone === "wrong") this.#cross(cx - r, cy - r);
  }

  move(from: Square, to: Square): void {
    const [start, end] = [from, to].map((each) => this.#frame.middle(each));
    const length = Math.hypot(start[0] - end[0], start[1] - end[1]);
    if (length > 0) this.pointers.unshift(arrow(start, end, Math.min(0.3 * this.#frame.cell, length / 4)));
  }
}

function drawQuadrant(layers: Layers, { wanted, made }: ComparedQuadrant): void {
  const handed = made?.handed ?? null;
  if (handed === null) {
    layers.square(wanted, made === undefined ? "wanted" : "wrong");
    return layers.hole(wanted.hole, "wanted");
  }
  const isPlaced = handed.row === wanted.row && handed.col === wanted.col;
  const isSquareRight = isPlaced && handed.size === wanted.size;
  const isHoleRight = handed.hole === null || isSame(handed.hole, wanted.hole);
  // A call can be wrong in a number that the picture has no place for.
  const isWrongOtherwise = isSquareRight && isHoleRight && made?.isRight === false;
  if (!isSquareRight) layers.square(wanted, "wanted");
  layers.square(handed, isSquareRight && !isWrongOtherwise ? "right" : "wrong");
  if (!isPlaced) layers.move(handed, wanted);
  if (handed.hole === null) return;
  // A hole that has only moved with its square is no second fault.
  const down = handed.row - wanted.row;
  const right = handed.col - wanted.col;
  const isCarried = isSame(handed.hole, [wanted.hole[0] + down, wanted.hole[1] + right]);
  if (isCarried && !isPlaced) return layers.hole(wanted.hole, "wanted");
  layers.hole(handed.hole, isHoleRight ? "right" : "wrong");
  if (isHoleRight) return;
  layers.hole(wanted.hole, "wanted");
  if (isPlaced) layers.move(squareAt(handed.hole), squareAt(wanted.hole));
}

/** The square that the four sub-boards make up, if they fit together rightly but lie elsewhere than the given one. */
function misplacedWhole({ given, calls }: ShownCall): Square | undefined {
  const handed = calls.flatMap((call) => call.handed ?? []);
  const [row, col] = (["row", "col"] as const).map((axis) => Math.min(...handed.map((each) => each[axis])));
  const half = given.size / 2;
  const fills = (down: number, right: number): boolean =>
    handed.some((each) => each.size === half && each.row === row + down && each.col === col + right);
  const isWhole = calls.length === CORNERS.length && [0, half].every((down) => fills(down, 0) && fills(down, half));
  return isWhole && (row !== given.row || col !== given.col) ? { row, col, size: given.size } : undefined;
}

/** One wrong idea gets one cross and one arrow. */
function drawMisplaced(layers: Layers, shown: ShownCall, whole: Square): void {
  const { quadrants, unwritten } = compared(shown);
  for (const cell of unwritten) layers.cell(cell, "wanted");
  for (const { cell, label, isRight } of shown.writes) layers.cell(cell, isRight ? "right" : "wrong", label, false);
  for (const { wanted, made } of quadrants) {
    layers.square(wanted, "wanted");
    if (made?.handed)
      layers.square(made.handed, "wrong", made.handed.row === whole.row && made.handed.col === whole.col);
  }
  layers.move(whole, shown.given);
}

function drawParts(layers: Layers, shown: ShownCall): void {
  const { quadrants, unwritten, extra } = compared(shown);
  for (const cell of unwritten) layers.cell(cell, "wanted");
  for (const { cell, label, isRight } of shown.writes) layers.cell(cell, isRight ? "right" : "wrong", label);
  const strays = shown.writes.filter(({ isRight }) => !isRight);
  if (strays.length === 1 && unwritten.length === 1) layers.move(squareAt(strays[0].cell), squareAt(unwritten[0]));
  for (const quadrant of quadrants) drawQuadrant(layers, quadrant);
  for (const handed of extra) if (handed !== null) layers.square(handed, "wrong");
}

const KEY: Readonly<Record<keyof typeof PICTURE_WORDS.en.key, string>> = {
  hole: '<rect class="given-hole" x="1" y="1" width="14" height="14"/>',
  written: '<rect class="written is-right" x="1" y="1" width="14" height="14"/>',
  wrong: `<g class="sign is-failed">${SIGNS.failed}</g>`,
  handed:
    '<rect class="handed is-right" x="1" y="1" width="14" height="14" rx="3"/><circle class="handed-hole is-right" cx="8" cy="8" r="3"/>',
  wanted: '<rect class="handed is-wanted" x="1" y="1" width="14" height="14" rx="3"/>',
};

/** What chooses this picture among others: its hole, and how the call fares. */
export function choiceMarkup(shown: ShownCall, voice: Voice): string {
  const { row, col, hole } = shown.given;
  return signMarkup(stateOfShown(shown), voice) + cellText(hole ?? [row, col], voice);
}

/** The picture, under the sentence that says which call it is. */
export function pictureMarkup(shown: ShownCall, voice: Voice): string {
  const words = PICTURE_WORDS[voice.language];
  const frame = new Frame(shown);
  const layers = new Layers(frame);
  const whole = misplacedWhole(shown);
  if (whole === undefined) drawParts(layers, shown);
  else drawMisplaced(layers, shown, whole);
  const shapes = [
    ...surroundings(frame, shown.given, voice),
    ...layers.cells,
    tag("rect", "given", frame.box(shown.given)),
    ...layers.squares,
    ...layers.holes,
    ...layers.pointers,
  ];
  const spoken = escaped(callSentences(shown, voice).join(words.gap));
  const extent = [frame.cols, frame.rows].map((count) => rounded(MARGIN + count * frame.cell + 1)).join(" ");
  return `${paragraph(givenSentence(shown, voice))}<svg viewBox="0 0 ${extent}" role="img" aria-label="${spoken}">${shapes.join("")}</svg>`;
}

/** The items of the list that says what each shape means. */
export function keyMarkup({ language }: Voice): string {
  const names: Readonly<Record<string, string>> = PICTURE_WORDS[language].key;
  return Object.entries(KEY)
    .map(([name, shape]) => `<li><svg viewBox="0 0 16 16">${shape}</svg>${names[name]}</li>`)
    .join("");
}
