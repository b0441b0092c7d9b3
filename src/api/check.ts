/** The front door of checking. */
import { inspect, inspectRows } from "../assess/check/inspect.js";
import type { Inquiry } from "../assess/check/inspect.js";
import type { CheckReport } from "../assess/check/report.js";
import { LAYOUTS, listsTiles } from "../assess/read/answer.js";
import type { Layout } from "../assess/read/answer.js";
import type { Whole } from "../engine/board/cell.js";
import { givenChoice, givenFlag, givenInRange, givenOptions, givenText } from "../engine/board/given.js";
import { gridSizeOf, placeOf } from "../engine/board/grid.js";
import { LIMITS } from "../engine/board/limits.js";
import { needingMemory, refuse, refusePast } from "../engine/board/problem.js";
import { Tiling } from "../engine/board/tiling.js";
import { areaOf } from "../engine/board/window.js";
import { BOARD_OPTIONS, boardOf, holesOf, leavesHoleOpen } from "./board-options.js";
import type { BoardOptions } from "./board-options.js";

/** What was asked of the program, and how its output is written. All of it may be left out. */
export interface CheckOptions extends BoardOptions {
  /** What the output prints on a hole. */
  readonly holeMark?: string | number;
  /** How the board is written. */
  readonly layout?: Layout;
  /** Cells are this many characters wide, with no separator. */
  readonly width?: Whole;
  /** Read only these lines, from 1. */
  readonly lines?: readonly [first: Whole, last: Whole];
  /** Whether a list of tiles in the output counts from 1. */
  readonly oneBased?: boolean;
  /** `false` gives the verdict alone. The search for a wrong board's cause takes far longer. */
  readonly diagnose?: boolean;
}

/** Checks the options. It is separate so that a bad one is refused before any file is read. */
export function questionOf(options: CheckOptions): Inquiry {
  givenOptions(options, [...BOARD_OPTIONS, "holeMark", "layout", "width", "lines", "oneBased", "diagnose"]);
  const named = BOARD_OPTIONS.some((name) => name !== "hole" && name !== "holes" && options[name] !== undefined);
  const board = named ? boardOf(options) : undefined;
  if (board !== undefined) refusePast("answerCells", areaOf(board));
  const size = board === undefined ? undefined : gridSizeOf(board);
  const anyBoard = { rows: BigInt(LIMITS.answerCells), cols: BigInt(LIMITS.answerCells) };
  const holes = (leavesHoleOpen(options) ? undefined : (board?.holes ?? holesOf(options, anyBoard)))?.map(placeOf);
  const { holeMark, layout, width, lines, oneBased, diagnose = true } = options;
  const first = lines === undefined ? 0 : givenInRange("lines", lines?.[0], 1, LIMITS.answerBytes);
  return {
    asked: {
      size,
      holes,
      holeMark: holeMark === undefined ? undefined : givenText(holeMark),
      skipDiagnosis: !givenFlag("diagnose", diagnose),
    },
    hints: {
      size,
      layout: layout === undefined ? undefined : givenChoice("layout", layout, LAYOUTS),
      width: width === undefined ? undefined : Math.abs(givenInRange("width", width, -16, 16)) || undefined,
      lines: lines === undefined ? undefined : [first, givenInRange("lines", lines[1], first, LIMITS.answerBytes)],
      oneBased: oneBased === undefined ? undefined : givenFlag("oneBased", oneBased),
    },
  };
}

/** A board as rows of cells. */
export type BoardRows = readonly ArrayLike<number | bigint | string | null | undefined>[];

const isCell = (cell: unknown): boolean => cell === null || !["object", "function", "symbol"].includes(typeof cell);
const isRow = (row: unknown): boolean =>
  Array.isArray(row) ? row.every(isCell) : ArrayBuffer.isView(row) && "length" in row;
const isRows = (rows: unknown): rows is BoardRows => Array.isArray(rows) && Array.from(rows).every(isRow);

/** Any other array is read as it would be printed: lines of text, a list of tiles, or several boards. */
function printed(output: unknown): string {
  const spell = (value: unknown, depth: number): string =>
    Array.isArray(value) && depth < 3
      ? `[${value.map((each) => spell(each, depth + 1)).join(", ")}]\n`
      : givenText(value);
  const choices = ["string", "Uint8Array", "Tiling", "Array"];
  if (!Array.isArray(output)) refuse({ code: "bad-choice", option: "output", given: givenText(output), choices });
  return output.map((each) => spell(each, 1)).join(output.every((each) => typeof each === "string") ? "\n" : " ");
}

/**
 * Checks what a program printed, in whatever way it prints it. Rows and tilings are judged as they stand.
 *
 * @example
 * check("0 1\n1 1\n", { k: 1, hole: [0, 0] }).verdict;
 */
export function check(output: string | Uint8Array | BoardRows | Tiling, options: CheckOptions = {}): CheckReport {
  const question = questionOf(options);
  return needingMemory(() => reportOn(output, question));
}

function reportOn(output: string | Uint8Array | BoardRows | Tiling, question: Inquiry): CheckReport {
  if (typeof output === "string" || output instanceof Uint8Array) return inspect(output, question).report;
  if (output instanceof Tiling) return inspectRows(output.toArray(), question.asked, output.holes.map(placeOf));
  if (isRows(output) && !listsTiles(question.hints.layout)) return inspectRows(output, question.asked);
  return inspect(printed(output), question).report;
}
