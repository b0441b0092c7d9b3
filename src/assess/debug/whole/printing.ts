/** Judges what a program printed when its array is known to hold a right tiling, and `check` did not pass the print. */
import type { Grid } from "../../../engine/board/grid.js";
import type { Program, Span } from "../../../lang/program.js";
import { contains, nodesIn } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { lastCells } from "../../assignment/labels.js";
import { inspect } from "../../check/inspect.js";
import { labelText } from "../../read/answer.js";
import type { Answer } from "../../read/answer.js";
import type { Label } from "../board/cells.js";
import { findingAt } from "../findings.js";
import type { DebugFinding } from "../report.js";
import type { WholeRun } from "./runs.js";
import { TELLING_K } from "./sample.js";

/** `ambiguous` shows the right tiles, with labels that repeat or run together. `window` prints no board, and has a window. */
export type PrintVerdict =
  | "ambiguous"
  | "window"
  | "unreadable"
  | { readonly finding: DebugFinding; readonly board?: (string | null)[][] };

/** The array as it is, by columns, and from its last row up. */
const VIEWS: readonly ((row: number, col: number, side: number) => number)[] = [
  (row, col, side) => row * side + col,
  (row, col, side) => col * side + row,
  (row, col, side) => (side - 1 - row) * side + col,
  (row, col, side) => col * side + side - 1 - row,
];

/** Whether equal labels in the array always print alike, and different ones do not all print the same. */
function isFaithful({ labels, rows, cols }: Grid, cells: readonly Label[], side: number): boolean {
  if (rows !== side || cols !== side) return false;
  // A small board has too few tiles to show that labels differ.
  const kinds = side < 2 ** TELLING_K ? 1 : Math.min(3, new Set(cells).size);
  return VIEWS.some((view) => {
    const printedAs = new Map<Label, number>();
    const agrees = labels.every((label, at) => {
      const cell = cells[view(Math.floor(at / side), at % side, side)];
      return (printedAs.get(cell) ?? printedAs.set(cell, label).get(cell)) === label;
    });
    return agrees && new Set(printedAs.values()).size >= kinds;
  });
}

/** Whether the labels stand in the text in their order, with nothing between them but the hole's own mark. */
export function runsTogether(printed: string, cells: readonly Label[]): boolean {
  const squeezed = (text: string): string => text.replaceAll(/[^\p{L}\p{N}]/gu, "");
  const hole = cells.indexOf(undefined);
  const [before, after] = [cells.slice(0, hole), cells.slice(hole + 1)].map((part) => squeezed(part.join("")));
  const text = squeezed(printed);
  const end = text.lastIndexOf(after);
  return hole >= 0 && end >= 0 && text.slice(Math.max(0, end - before.length - 4), end).includes(before);
}

/** Whether the rows are a large part of the array, as a loop that starts late or ends early prints it. */
function isPartOf(rows: readonly (readonly string[])[], cells: readonly Label[], side: number): boolean {
  const [height, width] = [rows.length, rows[0].length];
  if (height > side || width > side || 4 * height * width < cells.length) return false;
  const isAt = (view: (typeof VIEWS)[number], top: number, left: number): boolean =>
    rows.every((texts, row) =>
      texts.every((text, col) => String(cells[view(top + row, left + col, side)] ?? text) === text),
    );
  return VIEWS.some((view) =>
    [0, side - height].some((top) => [0, side - width].some((left) => isAt(view, top, left))),
  );
}

function answerIn(text: string, side: number): Answer | undefined {
  const read = (size?: { rows: number; cols: number }): Answer | undefined =>
    inspect(text, { asked: { size, skipDiagnosis: true }, hints: { size } }).judged?.answer;
  return read({ rows: side, cols: side }) ?? read();
}

/** The last lines that have a word for each column, taken as they stand. */
function lastRows(text: string, side: number): Grid {
  const words = lastCells(text, side);
  const numbers = new Map(words.map((word, at) => [word, at]));
  return { rows: words.length / side, cols: side, labels: Int32Array.from(words, (word) => numbers.get(word) ?? 0) };
}

/** The code that printed most often. */
function busiest(printers: readonly Span[]): Span | undefined {
  const counts = new Map<Span, number>();
  for (const printer of printers) counts.set(printer, (counts.get(printer) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]).at(0)?.[0];
}

function wrongSize(
  program: Program,
  { rows, cols }: Pick<Answer, "rows" | "cols">,
  side: number,
  printer: Span,
): DebugFinding {
  const loops = nodesIn([program.body, program.functions]).filter(
    (node) => isLoop(node) && contains(node, { at: printer }),
  );
  const [outer, inner] = [...new Set(loops)].toSorted((a, b) => a.at.start - b.at.start).slice(-2);
  const loop = rows === side ? inner : outer;
  return findingAt("printed-size", (loop?.at ?? printer).line, [`${rows}×${cols}`, `${side}×${side}`]);
}

const isLoop = ({ kind }: SyntaxNode): boolean => kind === "loop" || kind === "each";

/** The outermost loop that would print cells, and printed nothing. One that only asks again prints no cell. */
function idleLoop(program: Program, { printers }: WholeRun): SyntaxNode | undefined {
  const places = [...new Set(printers)];
  const printsCells = (loop: SyntaxNode): boolean => {
    const inner = nodesIn(loop);
    const outputs = inner.filter(({ kind }) => kind === "output");
    const isOverCells = inner.filter(isLoop).length > 1 || loop.kind === "each";
    return outputs.length > 0 && (isOverCells || nodesIn(outputs).some(({ kind }) => kind === "index"));
  };
  return nodesIn([program.body, program.functions]).find(
    (node) => isLoop(node) && printsCells(node) && !places.some((at) => contains(node, { at })),
  );
}

function nothingPrinted(program: Program, run: WholeRun): DebugFinding {
  const loop = idleLoop(program, run);
  return loop === undefined
    ? findingAt("prints-nothing", run.firstCall?.from.line ?? 1)
    : findingAt("prints-nothing", loop.at.line, ["loop"]);
}

/** `cells` are those of its array, with `undefined` on the hole. */
export function judgePrint(program: Program, run: WholeRun, cells: readonly Label[]): PrintVerdict {
  const side = Math.sqrt(cells.length);
  const { printed, firstCall, hasWindow } = run;
  const printer = busiest(run.printers);
  const [began, returned] = firstCall?.printed ?? [0, 0];
  const since = printed.slice(began);
  // What the function prints on its way shows unfinished boards, so only what follows can be held against the program.
  const answer = answerIn(printed.slice(returned), side);
  const isWhole = answer?.rows === side && answer.cols === side;
  const plain = [printed.slice(began, returned), printed.slice(returned)].map((text) => lastRows(text, side));
  if ([answer, ...plain].some((each) => each !== undefined && isFaithful(each, cells, side))) return "ambiguous";
  const texts = answer && Array.from(answer.labels, (label) => labelText(answer, label));
  const board =
    answer &&
    texts &&
    Array.from({ length: answer.rows }, (_, row) => texts.slice(row * answer.cols, (row + 1) * answer.cols));
  if (hasWindow && !isWhole && !(board && isPartOf(board, cells, side))) return "window";
  if (printer === undefined || !/\S/u.test(since)) return { finding: nothingPrinted(program, run) };
  const own = new Set(cells.map(String));
  // What is not made of the array's own labels may be a picture that we cannot read.
  const strangers = new Set(texts?.filter((text) => !own.has(text)));
  if (answer === undefined || strangers.size > 2) return runsTogether(since, cells) ? "ambiguous" : "unreadable";
  return {
    board,
    finding: isWhole ? findingAt("wrong-print", printer.line) : wrongSize(program, answer, side, printer),
  };
}
