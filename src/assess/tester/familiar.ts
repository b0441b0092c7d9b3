/**
 * Most of a test's time would go into reading the same layout hundreds of times. So once an output has been read as right,
 * another of its size is right at a glance if it has the same text around the very tiles of divide and conquer.
 */
import { indexAt } from "../../engine/board/grid.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { centreCells, firstCallWhere } from "../check/calls.js";

const TOKEN = /[^\s,|[\]]+/gu;
/** With more words than this around the board, there may be a second one. */
const MOST_AROUND = 60;

interface Layout {
  /** The index of the board's first cell among the tokens. */
  readonly start: number;
  readonly holeMark: string;
  /** The other tokens without their digits, and how many tokens each line has. */
  readonly frame: string;
}

/** Whether the tokens from `start` on give each tile of the recursion a label of its own, and the hole another. */
function isRecursion(tokens: readonly string[], start: number, { k, hole }: Puzzle): boolean {
  const size = 2 ** k;
  const seen = new Set([tokens[start + indexAt(hole, size)]]);
  const wrong = firstCallWhere({ tr: 0, tc: 0, dr: hole[0], dc: hole[1], size }, (call) => {
    const [a, b, c] = centreCells(call, size);
    const label = tokens[start + a];
    return label !== tokens[start + b] || label !== tokens[start + c] || seen.size === seen.add(label).size;
  });
  return wrong === undefined;
}

/** Numbers that fill their columns run together, so a line that is too short of tokens is cut into equal widths. */
function tokensIn(line: string, side: number): string[] {
  const tokens = line.match(TOKEN) ?? [];
  const width = line.trimEnd().length / side;
  if (tokens.length >= side || width < 2 || !Number.isInteger(width) || /[^-\d\s]/u.test(line)) return tokens;
  return Array.from({ length: side }, (_, at) => line.slice(at * width, (at + 1) * width).trim());
}

function layoutOf(output: string, puzzle: Puzzle, known?: Layout): Layout | undefined {
  const lines = output.split("\n").map((line) => tokensIn(line, 2 ** puzzle.k));
  const tokens: string[] = [];
  for (const line of lines) for (const token of line) tokens.push(token);
  const cells = 4 ** puzzle.k;
  const around = tokens.length - cells;
  if (around < 0 || around > MOST_AROUND) return undefined;
  const starts = known === undefined ? Array.from({ length: around + 1 }, (_, at) => at) : [known.start];
  const start = starts.find((each) => isRecursion(tokens, each, puzzle));
  if (start === undefined) return undefined;
  const words = [...tokens.slice(0, start), ...tokens.slice(start + cells)].join(" ").replaceAll(/\d+/gu, "0");
  const holeMark = tokens[start + indexAt(puzzle.hole, 2 ** puzzle.k)];
  return { start, holeMark, frame: `${words} ${lines.map(({ length }) => length).join()}` };
}

export class Familiar {
  readonly #byK = new Map<number, Layout | undefined>();

  /** `output` has been read in full, and is right. */
  learn(output: string, puzzle: Puzzle): void {
    if (!this.#byK.has(puzzle.k)) this.#byK.set(puzzle.k, layoutOf(output, puzzle));
  }

  isRight(output: string, puzzle: Puzzle): boolean {
    const known = this.#byK.get(puzzle.k);
    const own = known && layoutOf(output, puzzle, known);
    return own !== undefined && own.frame === known?.frame && own.holeMark === known.holeMark;
  }
}
