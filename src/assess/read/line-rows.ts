/** The rows that one line offers: whole, or less a prompt, a prefix, an index or a farewell. */
import type { ReadingHints } from "./answer.js";
import { withBlanks } from "./blanks.js";
import { COST } from "./costs.js";
import type { CellTable } from "./table.js";
import { isWord } from "./vocabulary.js";

/** How the rows of one board are written. */
export interface RowStyle {
  readonly cols: number;
  /** At how many of its ends each row has an index or a border: none, the left, or both. */
  readonly margins: 0 | 1 | 2;
}

export interface LineRow {
  /** The line of the table. */
  readonly line: number;
  /** A multiple of the board's width, unless the row is ragged. */
  readonly cells: Int32Array;
  /** How many of the line's labels stand before the cells. */
  readonly lead: number;
  readonly ragged: boolean;
  /** Whether the first cell is the end of the last label before the others, as in `k=2`. */
  readonly glued?: boolean;
  readonly cost: number;
}

const BORDER = /^(?:[#*$%+~-]|\/\/|##)$/u;
/** A longer line is tried only as a square. */
const LONGEST_FOLDED = 2 ** 14;

/** Whether the labels in the margin of two rows go together: they count, or are the same border. */
function marginGoesOn({ vocabulary }: CellTable, above: number, below: number): boolean {
  if (above === below) return BORDER.test(vocabulary.textOf(below));
  return isWord(above) === isWord(below) && Math.abs(vocabulary.indexOf(below) - vocabulary.indexOf(above)) === 1;
}

/** Whether cells are numbers, but for a hole's mark. */
const isInNumbers = (cells: Int32Array): boolean => cells.findIndex(isWord) === cells.findLastIndex(isWord);

/** The labels after a line's last prompt, with any words among them. */
function afterText(table: CellTable, line: number): Int32Array {
  const all = table.all(line);
  return all.subarray(all.findLastIndex((label) => table.vocabulary.sortOf(label) === "text") + 1);
}

/** The ways in which a board that starts on a line may be written. The next line speaks for a first row that is odd. */
export function stylesAt(table: CellTable, line: number, { size }: ReadingHints): RowStyle[] {
  const styles = new Map<number, RowStyle>();
  const offer = (cols: number, margins: RowStyle["margins"] = 0): void => {
    if (cols >= 2 && Number.isInteger(cols)) styles.set(3 * cols + margins, { cols, margins });
  };
  for (let each = line; each <= line + 1 && each < table.length; each++) {
    for (const cells of table.isPlain(each) ? [table.all(each)] : [table.body(each), afterText(table, each)]) {
      offer(cells.length);
      offer(cells.length - 1, 1);
      if (cells[0] === cells[1] || isWord(cells[1])) offer(cells.length - 2, 1);
      if (cells[0] === cells.at(-1)) offer(cells.length - 2, 2);
    }
  }
  const count = table.cells(line);
  offer(size?.cols ?? 0);
  offer(2 ** Math.round(Math.log2(count)));
  offer(Math.sqrt(count));
  if (table.lead(line) > 0) offer(Math.sqrt(count + 1));
  const standsOut = count > 2 * Math.max(table.width(line - 1), table.width(line + 1));
  const widest = standsOut && count <= LONGEST_FOLDED ? count / 2 : 0;
  for (let cols = 2; cols <= widest; cols++) if (count % cols === 0) offer(cols);
  return [...styles.values()];
}

/** What it costs to take some labels as cells. Prose has few twins, and a row of colours' names many. */
function wordsCost(table: CellTable, line: number, cells: Int32Array, above: Int32Array | undefined): number {
  if (table.isPlain(line)) return 0;
  const below = line + 1 < table.length ? table.all(line + 1).subarray(-cells.length) : undefined;
  const inNumbers = 2 * cells.filter(isWord).length < cells.length;
  let lone = 0;
  for (const [at, label] of cells.entries()) {
    const sort = table.vocabulary.sortOf(label);
    if (sort === "text") return Infinity;
    const hasTwin = !inNumbers && [cells[at - 1], cells[at + 1], above?.[at], below?.[at]].includes(label);
    if (!hasTwin && (sort === "word" || (inNumbers && /^[a-z]{2}$/u.test(table.vocabulary.textOf(label))))) lone++;
  }
  return lone > Math.max(1, cells.length / 4) ? Infinity : lone * COST.loneWord;
}

const withoutDigits = (table: CellTable, { line, lead }: Pick<LineRow, "line" | "lead">): string =>
  Array.from(table.all(line).subarray(0, lead), (label) => table.vocabulary.textOf(label).replaceAll(/\d+/gu, "")).join(
    " ",
  );

const hasWordsBefore = (table: CellTable, { line, lead }: Pick<LineRow, "line" | "lead">): boolean =>
  lead > 1 &&
  table
    .all(line)
    .subarray(0, lead - 1)
    .some(isWord);

/** Whether a row leaves out a word's last digits, as it must those of an index or an echo such as `k=2`. */
const dropsDigits = (table: CellTable, { line, lead, glued }: Pick<LineRow, "line" | "lead" | "glued">): boolean =>
  glued !== true && lead > 0 && table.vocabulary.cellsEnding(table.all(line)[lead - 1]).length > 0;

/** What it costs to leave out a line's first labels, for a row that starts a board or follows `above`. */
function leadCost(table: CellTable, line: number, lead: number, { cols, margins }: RowStyle, above?: LineRow): number {
  const all = table.all(line);
  const { vocabulary } = table;
  const beside = cols * COST.cellBesideText;
  if (margins > 0) {
    const label = all[lead - 1];
    const fits = above
      ? marginGoesOn(table, table.all(above.line)[above.lead - 1], label)
      : vocabulary.indexOf(label) >= 0 || marginGoesOn(table, label, label);
    // Before the index there may be words, or the same index again, as in a table that was saved twice.
    const isTwice = isWord(label) || all.subarray(0, lead).every((each) => each === label);
    const isAligned = above === undefined || above.lead === lead || hasWordsBefore(table, above);
    const isBare = hasWordsBefore(table, { line, lead }) || (isTwice && isAligned);
    if (margins > 1 && all.at(-1) !== label) return Infinity;
    return lead > 0 && fits && isBare ? COST.indexedRow + (lead > 1 ? beside : 0) : Infinity;
  }
  // Letters that count down the side of a board of numbers are never its cells.
  const isLettered = above !== undefined && cols > 2 && isWord(all[0]) && !isWord(all[1]) && all[0] !== above.cells[0];
  if (lead === 0) return isLettered && marginGoesOn(table, above.cells[0], all[0]) ? Infinity : 0;
  // Any two prompts that end in two numbers would make a 2×2 board.
  if (above && cols < 4 && above.lead > 0 && withoutDigits(table, above) !== withoutDigits(table, { line, lead }))
    return Infinity;
  const last = all[lead - 1];
  if (vocabulary.isProse(last)) return beside;
  const hasProse = all.subarray(0, lead).some((label) => vocabulary.isProse(label));
  // Digits may end a prompt, but one more of the same label is a cell too many.
  const startsBoard = above === undefined && last !== all[lead];
  // A prompt may also be as short as `$` or `x y`, which is no cell of a row of numbers.
  const isShortPrompt =
    startsBoard &&
    all.subarray(0, lead).every(isWord) &&
    !dropsDigits(table, { line, lead }) &&
    isInNumbers(all.subarray(lead));
  return isShortPrompt || (hasProse && (isWord(last) || startsBoard)) ? beside : Infinity;
}

/** The rows whose first cell is the end of a prompt, the label at `first`. Below the first row, each needs one above. */
export function gluedRows(table: CellTable, line: number, first: number, length: number, above?: LineRow): LineRow[] {
  const all = table.all(line);
  if (first < 0 || !isWord(all[first]) || (above && (above.lead === 0 || dropsDigits(table, above)))) return [];
  const rest = all.subarray(first + 1, first + length);
  if (!isInNumbers(rest) || rest.some((label) => table.vocabulary.sortOf(label) === "text")) return [];
  return table.vocabulary.cellsEnding(all[first]).map((cell) => {
    const cells = all.slice(first, first + length).fill(cell, 0, 1);
    return { line, cells, lead: first + 1, ragged: false, glued: true, cost: COST.gluedCell };
  });
}

/** Every way to take a line as the next row of a board. */
export function rowsOf(table: CellTable, line: number, style: RowStyle, above?: LineRow): LineRow[] {
  const { cols, margins } = style;
  const all: Int32Array = table.all(line);
  const found: LineRow[] = [];
  const offer = (lead: number, cells: Int32Array, extra: number, ragged = false): void => {
    let cost = extra + leadCost(table, line, lead, style, above);
    if (cost < Infinity) cost += wordsCost(table, line, cells, above?.cells);
    const isTooLong = above?.glued === true && dropsDigits(table, { line, lead });
    if (cost < Infinity)
      found.push({
        line,
        cells,
        lead,
        ragged: ragged || isTooLong,
        cost: cost + (isTooLong ? cols * COST.raggedCell : 0),
      });
  };
  const left = Number(margins > 0);
  const right = Number(margins > 1);
  const end = all.length - right;
  if (end >= cols) offer(end - cols, all.subarray(end - cols, end), 0);

  const lead = table.lead(line) + left;
  const body = table.body(line).subarray(left, right === 0 ? undefined : -1);
  const hasFarewell = lead + body.length < end;
  const extra = hasFarewell ? cols * COST.cellBesideText : 0;
  if (margins === 0) {
    found.push(...gluedRows(table, line, end - cols, cols, above));
    const isFolded = above === undefined && body.length + 1 === cols * cols;
    if (isFolded) found.push(...gluedRows(table, line, lead - 1, cols * cols));
  }
  if (body.length === cols) {
    if (hasFarewell) offer(lead, body, extra);
  } else if (
    body.length > cols &&
    body.length % cols === 0 &&
    margins === 0 &&
    (above === undefined || above.cells.length > cols || (table.isPlain(above.line) && !above.ragged))
  )
    offer(lead, body, extra + body.length * COST.foldedCell);
  else if (2 * body.length >= cols && body.length <= 2 * cols && (body.length > 1 || table.isPlain(line))) {
    const filled = withBlanks(table, line, cols + margins)?.subarray(left, left + cols);
    if (filled !== undefined) offer(lead, filled, extra + COST.blankCell);
    else if (2 * body.length > cols || cols === 2) offer(lead, body, extra + cols * COST.raggedCell, true);
  }
  return found;
}
