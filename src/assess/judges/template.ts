/** A template spells a puzzle as a program takes it, as in `{k} {row} {col}`. Judges and tests share it. */
import type { Puzzle } from "../../engine/board/grid.js";
import { refuse } from "../../engine/board/problem.js";

const NAME = "k|side|(?:row|col|up)[01]?";
/** `{{k}}` stands for `{k}`, and `${k}` belongs to a script that is given as an argument. */
const PLACEHOLDER = new RegExp(String.raw`\{(\{(?:${NAME})\})\}|(?<!\$)\{(${NAME})\}`, "gu");

/** The number from which a coordinate counts: the digit that ends its name, if there is one. */
export function originOf(name: string, oneBased: boolean): number {
  return Number(/\d$/u.exec(name)?.[0] ?? oneBased);
}

export function valueOf(name: string, { k, hole: [row, col] }: Puzzle, oneBased: boolean): number {
  if (name === "k") return k;
  if (name === "side") return 2 ** k;
  const fromZero = name.startsWith("col") ? col : name.startsWith("row") ? row : 2 ** k - 1 - row;
  return fromZero + originOf(name, oneBased);
}

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), (match) => match.at(2)).filter((name) => name !== undefined);
}

export function fill(template: string, puzzle: Puzzle, oneBased = false): string {
  return template.replaceAll(
    PLACEHOLDER,
    (_, literal: string | undefined, name: string) => literal ?? String(valueOf(name, puzzle, oneBased)),
  );
}

/** Standard input for a puzzle. A typed `\n` is a line end, and the last line gets one. */
export function fillInput(template: string, puzzle: Puzzle, oneBased = false): string {
  const text = fill(template, puzzle, oneBased).replaceAll(String.raw`\n`, "\n");
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** The puzzle for which the placeholders `names` have these values, unless its hole is off the board. */
export function puzzleFrom(names: readonly string[], values: readonly number[]): Puzzle | undefined {
  const fromZero = (stem: string): number | undefined => {
    const at = names.findIndex((name) => name.startsWith(stem));
    return at < 0 ? undefined : values[at] - originOf(names[at], false);
  };
  const k = fromZero("k") ?? Math.log2(fromZero("side") ?? 0);
  const hole = [fromZero("row") ?? 2 ** k - 1 - (fromZero("up") ?? -1), fromZero("col") ?? -1] as const;
  return Number.isInteger(k) && k >= 0 && hole.every((at) => at >= 0 && at < 2 ** k) ? { k, hole } : undefined;
}

/** What a program is told of its puzzle. */
export type Reads = "nothing" | "hole" | "size" | "both";

const hasStem = (names: readonly string[], stems: readonly string[]): boolean =>
  names.some((name) => stems.some((stem) => name.startsWith(stem)));

export function readsOf(names: readonly string[]): Reads {
  const size = hasStem(names, ["k", "side"]);
  const hole = hasStem(names, ["col"]);
  if (size) return hole ? "both" : "size";
  return hole ? "hole" : "nothing";
}

/** Refuses a misspelt placeholder, and templates that between them give only half of a hole. */
export function requireSoundTemplates(input: string, args: readonly string[]): void {
  const unknown = /\{[^{}"]*\}/u.exec(input.replaceAll(PLACEHOLDER, "0"))?.[0];
  if (unknown !== undefined) refuse({ code: "unknown-placeholder", given: unknown });
  const names = [input, ...args].flatMap(placeholdersIn);
  const missing = [["row", "up"], ["col"]].filter((stems) => !hasStem(names, stems));
  if (missing.length === 1) refuse({ code: "missing-placeholder", choices: missing[0].map((stem) => `{${stem}}`) });
}
