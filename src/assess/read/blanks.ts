/** Finds the cells that a short row left blank, by holding its text against that of a full row. */
import { lineEnd } from "./lines.js";
import { isSeparator } from "./separated.js";
import type { CellTable } from "./table.js";

const LONGEST_ROW = 2 ** 17;

function textOf(text: string, offset: number): string {
  const start = text.slice(offset, offset + LONGEST_ROW);
  return start.slice(0, start[0] === "[" && start.includes("]") ? start.indexOf("]") : lineEnd(start, 0));
}

function spansOf(line: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  for (let at = 0; at < line.length; at++) {
    const start = at;
    while (at < line.length && !isSeparator(line.charCodeAt(at))) at++;
    if (at > start) spans.push([start, at]);
  }
  return spans;
}

/** For each cell of the full row, whether the short one has something there; once for each way to line them up. */
function* fillings(short: string, full: string): Generator<boolean[]> {
  const isFilled = (field: string): boolean => spansOf(field).length > 0;
  for (const delimiter of ",;\t|│ ") {
    const fields = short.split(delimiter);
    const model = full.split(delimiter);
    if (fields.length === model.length) yield fields.filter((_, at) => isFilled(model[at])).map(isFilled);
  }
  const spans = spansOf(short);
  const model = spansOf(full);
  for (const side of [0, 1]) {
    const edges = new Set(spans.map((span) => span[side]));
    const filled = model.map((span) => edges.has(span[side]));
    if (model.every(([, end], at) => filled[at] || end <= short.length)) yield filled;
  }
}

/** A line's cells with an empty label in each blank, if that gives it `width` of them. */
export function withBlanks(table: CellTable, line: number, width: number): Int32Array | undefined {
  const cells = table.body(line);
  const { text } = table;
  const model = [line + 1, line - 1, line + 2, line - 2].find(
    (each) => table.width(each) === width && table.isPlain(each),
  );
  if (text === undefined || model === undefined || cells.length >= width) return undefined;
  for (const filled of fillings(textOf(text, table.get(line, "offset")), textOf(text, table.get(model, "offset")))) {
    if (filled.length !== width || filled.filter(Boolean).length !== cells.length) continue;
    let next = 0;
    return Int32Array.from(filled, (isFilled) => (isFilled ? cells[next++] : table.vocabulary.labelOf("")));
  }
  return undefined;
}
