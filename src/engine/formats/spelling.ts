/** Numbers, boards, cells and windows as people type them, on any keyboard. */
import type { Cell } from "../board/cell.js";
import { refuse } from "../board/problem.js";
import type { Size, Window } from "../board/window.js";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** A whole number, or a power with an optional term after it, as in `2^999-1`. */
const WHOLE = /^(?:([+-]?\d+)|(\d{1,4})\^(\d{1,5})([+-]\d+)?)$/u;
const FRACTION = /^[+-]?\d*[./⁄]\d+$/u;
const COMMA = /\s*[,;、]\s*|\s+/u;

/** Folds full-width forms to ASCII, and the spellings of "times" and "power" to `x` and `^`. */
function fold(text: string): string {
  return text
    .replaceAll(
      /[⁰¹²³⁴-⁹]+/gu,
      (digits) => `^${digits.replaceAll(/./gu, (digit) => String(SUPERSCRIPTS.indexOf(digit)))}`,
    )
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replaceAll(/\s*(?:\*\*|\^|……|\.{6})\s*/gu, "^")
    .replaceAll(/\s*[xX×✕*]\s*/gu, "x")
    .replaceAll(/[()[\]【】]/gu, " ")
    .trim();
}

function wholeIn(text: string): bigint | undefined {
  const [match, plain, base, exponent, term] = WHOLE.exec(text) ?? [];
  if (match === undefined) return undefined;
  return plain === undefined ? BigInt(base) ** BigInt(exponent) + BigInt(term ?? 0) : BigInt(plain);
}

/** The parts as whole numbers, if all are. A fraction among them is refused by name. */
function wholesIn(option: string, parts: readonly string[]): bigint[] | undefined {
  const fraction = parts.find((part) => FRACTION.test(part));
  if (fraction !== undefined) refuse({ code: "not-whole", option, given: fraction });
  const wholes = parts.map(wholeIn).filter((whole) => whole !== undefined);
  return wholes.length === parts.length ? wholes : undefined;
}

export function parseWhole(option: string, given: string): bigint {
  return wholeIn(fold(given)) ?? refuse({ code: "not-whole", option, given });
}

/** Whether the text is half of a cell that the shell has split at a space, such as `2` or `(2,`. */
export function isLoneNumber(text: string): boolean {
  return WHOLE.test(
    fold(text)
      .replaceAll(/^\s*,|,\s*$/gu, "")
      .trim(),
  );
}

export function isSize(given: string): boolean {
  return fold(given)
    .split("x")
    .every((part) => WHOLE.test(part));
}

/** Reads `8`, `8x8`, `5×9` or `2^10`. */
export function parseSize(given: string): Size {
  const sides = wholesIn("board", fold(given).split("x"));
  if (sides === undefined || sides.length > 2) refuse({ code: "bad-board", given });
  return { rows: sides[0], cols: sides.at(1) ?? sides[0] };
}

/** Reads `2,5`, `(2, 5)` or `2 5`. The cell that it returns counts from 0. */
export function parseCell(option: string, given: string, oneBased: boolean): Cell {
  const parts = fold(given).split(COMMA);
  const wholes = parts.length === 2 ? wholesIn(option, parts) : undefined;
  if (wholes === undefined) refuse({ code: "bad-cell", option, given });
  const origin = oneBased ? 1n : 0n;
  return [wholes[0] - origin, wholes[1] - origin];
}

/** Reads `ROW,COL,ROWSxCOLS`; a single number for the size means a square. */
export function parseWindow(given: string, oneBased: boolean): Window {
  const [row, col, ...size] = fold(given).split(COMMA);
  const wholes =
    size.length > 0 ? wholesIn("window", [row, col, ...size.flatMap((part) => part.split("x"))]) : undefined;
  if (wholes === undefined || wholes.length > 4 || wholes.slice(2).some((side) => side < 1n))
    refuse({ code: "bad-window", given });
  const origin = oneBased ? 1n : 0n;
  return { row: wholes[0] - origin, col: wholes[1] - origin, rows: wholes[2], cols: wholes.at(3) ?? wholes[2] };
}

/** Reads `3-10`, or one line. */
export function parseLines(given: string): [bigint, bigint] {
  const [, first = given, last = first] = /^(\d+)\s*[-–,:]\s*(\d+)$/u.exec(given.normalize("NFKC")) ?? [];
  return [parseWhole("lines", first), parseWhole("lines", last)];
}

/** Any number of cells, each as its row and column. */
export function parseCells(given: string): Cell[] {
  const parts = given.normalize("NFKC").match(/[^\s,;、()[\]【】]+/gu) ?? [given];
  return parts.flatMap((_, at) => (at % 2 === 0 ? [parseCell("hole", parts.slice(at, at + 2).join(), false)] : []));
}
