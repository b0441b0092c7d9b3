/** Checks the values that callers give, who may be writing plain JavaScript. */
import type { Cell, Whole } from "./cell.js";
import { refuse } from "./problem.js";
import type { Problem } from "./problem.js";
import { holds, wholeOf } from "./window.js";
import type { Size, Window, WindowLike } from "./window.js";

const LARGEST_SEED = 2n ** 64n - 1n;

/** Any value as a message shows it. Only two levels of arrays are opened, since an array may hold itself. */
function shown(value: unknown, depth = 0): string {
  if (Array.isArray(value)) return `[${depth < 2 ? value.map((each) => shown(each, depth + 1)).join(", ") : "…"}]`;
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return typeof value === "string" ? `'${value}'` : String(value);
  // The keys of a built-in object, such as a Buffer or an Error, say nothing about it.
  const isBuiltIn = Object.prototype.toString.call(value) !== "[object Object]" && "constructor" in value;
  return isBuiltIn
    ? `[object ${value.constructor.name}]`
    : `{ ${Object.keys(value).join(", ")} }`.replace("{  }", "{ }");
}

export function givenText(value: unknown): string {
  return typeof value === "string" ? value : shown(value);
}

export function refuseType(
  option: string,
  value: unknown,
  expected: Problem<"wrong-type">["expected"],
  options?: { readonly cause: unknown },
): never {
  refuse({ code: "wrong-type", option, given: shown(value), expected }, options);
}

export function givenWhole(option: string, value: unknown): bigint {
  if (typeof value === "bigint") return value;
  if (typeof value !== "number" || !Number.isInteger(value)) refuse({ code: "not-whole", option, given: shown(value) });
  if (!Number.isSafeInteger(value)) refuse({ code: "unsafe-number", option, given: shown(value) });
  return BigInt(value);
}

export function givenInRange(option: string, value: unknown, least: number, most: number): number {
  const given = givenWhole(option, value);
  if (given < least || given > most) refuse({ code: "out-of-range", option, given, least, most });
  return Number(given);
}

/** A seed stays a `number` wherever that is exact, since reports hand it back. */
export function givenSeed(value: unknown): Whole {
  const given = givenWhole("seed", value);
  if (given < 0n || given > LARGEST_SEED)
    refuse({ code: "out-of-range", option: "seed", given, least: 0, most: LARGEST_SEED });
  return given <= Number.MAX_SAFE_INTEGER ? Number(given) : given;
}

export function givenChoice<Choice extends string>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  const given = givenText(value);
  return (
    choices.find((choice) => choice === given.toLowerCase()) ?? refuse({ code: "bad-choice", option, given, choices })
  );
}

export function givenCell(option: string, value: unknown, { rows, cols }: Size): Cell {
  if (!Array.isArray(value) || value.length !== 2) refuse({ code: "bad-cell", option, given: shown(value) });
  const cell: Cell = [givenWhole(option, value[0]), givenWhole(option, value[1])];
  if (!holds(wholeOf({ rows, cols }), cell)) refuse({ code: "off-board", option, cell, rows, cols });
  return cell;
}

/** The window that was asked for, or the whole board. */
export function givenWindow(value: WindowLike | undefined, { rows, cols }: Size): Window {
  const board = wholeOf({ rows, cols });
  if (value === undefined) return board;
  if (typeof value !== "object" || value === null || !("rows" in value))
    refuse({ code: "bad-window", given: shown(value) });
  const part = (name: keyof Window): bigint => givenWhole(`window.${name}`, value[name]);
  const window = { row: part("row"), col: part("col"), rows: part("rows"), cols: part("cols") };
  if (window.rows < 1n || window.cols < 1n) refuse({ code: "bad-window", given: `${window.rows}x${window.cols}` });
  const last: Cell = [window.row + window.rows - 1n, window.col + window.cols - 1n];
  if (!holds(board, [window.row, window.col]) || !holds(board, last))
    refuse({ code: "window-off-board", window, rows, cols });
  return window;
}

/** Refuses a misspelt option, which would otherwise change the answer in silence, and checks the two that watch work. */
export function givenOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if ((options ?? null) === null) refuseType("options", options, "object");
  const isRecord = typeof options === "object" && !Array.isArray(options) && !ArrayBuffer.isView(options);
  const given = isRecord ? Object.keys(options).find((key) => !known.some((name) => name === key)) : shown(options);
  if (given !== undefined) refuse({ code: "unknown-option", given, known });
  const { onProgress, signal }: { onProgress?: unknown; signal?: { throwIfAborted?: unknown } } = options;
  if ((onProgress ?? null) !== null && typeof onProgress !== "function")
    refuseType("onProgress", onProgress, "function");
  if ((signal ?? null) !== null && typeof signal?.throwIfAborted !== "function") refuseType("signal", signal, "signal");
}

export function givenFlag(option: string, value: unknown): boolean {
  return typeof value === "boolean" || value === 0 || value === 1
    ? Boolean(value)
    : refuse({ code: "bad-choice", option, given: shown(value), choices: ["true", "false"] });
}

export function givenSeconds(value: unknown, most: number): number {
  return typeof value === "number" && value > 0 && value <= most
    ? value
    : refuse({ code: "bad-time-limit", given: givenText(value), most });
}
