/**
 * Describes the lines of a map, one at a time. It makes no copy of the text and keeps nothing for each line,
 * so millions of lines, or one huge line, cost no memory.
 */

export interface MapLine {
  /** From 1. */
  number: number;
  /** Where it starts and ends in the text. */
  start: number;
  end: number;
  /** How many cells it has, missing ones included. */
  width: number;
  /** Where its first character stands that is neither a cell nor a separator, or -1. */
  foreignAt: number;
  indent: number;
  /** Whether two cells touch, and whether two are separated. */
  joined: boolean;
  parted: boolean;
  /** A semicolon counts as a comma. */
  hasComma: boolean;
  /** Whether it starts with a comma, and whether an empty field comes before a cell. */
  opensWithComma: boolean;
  emptyField: boolean;
  /** The length of its first run of spaces between two cells, or 0. */
  pitch: number;
  /** The length that all its inner runs of spaces share: 0 if there are none, NaN if they differ. */
  spacing: number;
}

/** Full-width and Chinese marks become plain ones, and invisible characters go. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll(/[。·]/gu, ".")
    .replaceAll(/[\uFEFF\u200B]|\p{Cc}(?<![\t\r\n\v\f\u0085])/gu, "");
}

// A kind of character is the place, from 1, of its pattern. Dots come first, so their kind is their number of cells.
const DOT = 1;
const THREE_DOTS = 3;
const MISSING = 4;
const FOREIGN = 6;
const SPACE = 7;
const TAB = 8;
const COMMA = 9;
const BREAK = 11;
const INVISIBLE = 12;
const PATTERNS = [
  /^\.$/u,
  /^\.{2}$/u,
  /^\.{3}$/u,
  /^#$/u,
  /^["']$/u,
  /[^.#\s,;|"'\u0085]/u,
  /^[ \u1680]$/u,
  /^\t$/u,
  /^[,;]$/u,
  /^\|$/u,
  /^[\r\n\v\f\u0085\u2028\u2029]$/u,
  /^$/u,
];
/** By character code, filled in as characters are met. */
const KINDS = new Uint8Array(2 ** 16);

function learnKind(code: number): number {
  const plain = plainText(String.fromCharCode(code));
  return (KINDS[code] = PATTERNS.findIndex((pattern) => pattern.test(plain)) + 1 || FOREIGN);
}

/** Reads up to the end of the line, and tells `onCell` the column of each cell that is there. */
function readLine(text: string, number: number, start: number, onCell?: (col: number) => void): MapLine {
  let at = start;
  let width = 0;
  let foreignAt = -1;
  let indent = 0;
  let pitch = 0;
  let spacing = 0;
  let joined = false;
  let parted = false;
  let hasComma = false;
  let opensWithComma = false;
  let emptyField = false;
  // Separators at the end of a line mean nothing, so these two count only once a cell or a quote follows.
  let spacingSoFar = 0;
  let emptySoFar = false;
  // The kinds of the last character, of the last that is no space, no blank, and no separator.
  let last = 0;
  let beforeSpaces = 0;
  let lastInk = 0;
  let lastMark = 0;
  let spaces = 0;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = KINDS[code] || learnKind(code);
    if (kind === BREAK) break;
    if (kind === INVISIBLE) continue;
    if (kind === FOREIGN && foreignAt < 0) foreignAt = at;
    if (kind === SPACE || kind === TAB) {
      if (lastInk === 0) indent++;
    } else if (lastInk === 0) opensWithComma = kind === COMMA;
    if (kind === SPACE) {
      spaces++;
      last = kind;
      continue;
    }
    if (spaces > 0 && lastInk !== 0) spacingSoFar = spacingSoFar === 0 || spacingSoFar === spaces ? spaces : NaN;
    if (kind === COMMA) hasComma = true;
    if ((kind === COMMA && lastInk === COMMA) || (kind === TAB && last === TAB)) emptySoFar = true;
    if (kind <= MISSING) {
      if (lastMark !== 0 && lastMark <= MISSING) {
        if (last <= MISSING) joined = true;
        else parted = true;
        if (pitch === 0 && beforeSpaces <= MISSING) pitch = spaces;
      }
      if (kind > DOT && kind <= THREE_DOTS) joined = true;
      if (kind === MISSING) width++;
      else for (let dots = kind; dots > 0; dots--, width++) onCell?.(width);
    }
    if (kind <= FOREIGN) {
      lastMark = kind;
      spacing = spacingSoFar;
      emptyField = emptySoFar;
    }
    if (kind !== TAB) lastInk = kind;
    last = beforeSpaces = kind;
    spaces = 0;
  }
  return {
    number,
    start,
    end: at,
    width,
    foreignAt,
    indent,
    joined,
    parted,
    hasComma,
    opensWithComma,
    emptyField,
    pitch,
    spacing,
  };
}

/** Visits the lines that are not empty, from the start of one of them, until `visit` returns false. */
export function visitLines(
  text: string,
  from: Pick<MapLine, "number" | "start">,
  visit: (line: MapLine) => boolean,
  onCell?: (col: number) => void,
): void {
  for (let { number, start } = from; start < text.length; number++) {
    let end = start;
    if (KINDS[text.charCodeAt(start)] !== BREAK) {
      const line = readLine(text, number, start, onCell);
      if (!visit(line)) return;
      end = line.end;
    }
    start = end + (text[end] === "\r" && text[end + 1] === "\n" ? 2 : 1);
  }
}
