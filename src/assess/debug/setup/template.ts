/**
 * The small language in which a call is stated, as in `cover(board, [0, 0], {x: row + 1, y: col + 1}, side, &1)`.
 * `row` and `col` are the hole, from 0. `this` is an object whose fields are the program's, and `?` an unknown value.
 */
import type { Puzzle } from "../../../engine/board/grid.js";
import { refuse } from "../../../engine/board/problem.js";
import { Fields, List, Pointer } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";

/** What an argument can name. */
export interface Givens extends Puzzle {
  readonly board: () => Value;
  readonly self: Value;
  readonly unknown: Value;
}

export type Argument = (givens: Givens) => Value;

const TOKEN = /\d{1,9}|[\p{L}_$][\p{L}\p{N}_$]*|"[^"]*"|\S/gu;
/** A search for a fix asks for the same few texts a million times. */
const parsed = new Map<string, Argument>();
const LONGEST = 400;
const WORDS = new Map(
  Object.entries<Argument>({
    row: ({ hole }) => hole[0],
    col: ({ hole }) => hole[1],
    side: ({ k }) => 2 ** k,
    k: ({ k }) => k,
    board: ({ board }) => board(),
    this: ({ self }) => self,
    null: () => null,
    "?": ({ unknown }) => unknown,
  }),
);
const OPERATORS: readonly Readonly<Record<string, (a: number, b: number) => number>>[] = [
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.floor(a / b) },
];

export function parseArgument(text: string): Argument {
  const tokens: string[] = text.length > LONGEST ? [] : (text.match(TOKEN) ?? []);
  const fail = (): never => refuse({ code: "bad-call", given: text });
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  function until<Item>(close: string, item: () => Item): Item[] {
    const items = [];
    while (!takes(close)) items.push(items.length === 0 || takes(",") ? item() : fail());
    return items;
  }
  function operand(): Argument {
    const token = tokens.shift() ?? fail();
    if (/^\d/u.test(token)) return () => Number(token);
    if (/^".*"$/u.test(token)) return () => token.slice(1, -1);
    if (token === "(") return until(")", sum)[0] ?? fail();
    if (token === "-" || token === "&") {
      const value = operand();
      return (givens) => (token === "&" ? new Pointer(new List([value(givens)]), 0) : 0 - Number(value(givens)));
    }
    if (token === "[") {
      const items = until("]", sum);
      return (givens) => new List(items.map((item) => item(givens)));
    }
    if (token !== "{") return WORDS.get(token) ?? fail();
    const fields = until("}", (): [string, Argument] => [tokens.shift() ?? fail(), takes(":") ? sum() : fail()]);
    return (givens) => {
      const record = new Fields();
      for (const [name, value] of fields) record.boxes.set(name, new List([value(givens)]));
      return record;
    };
  }
  function sum(level = 0): Argument {
    if (level === OPERATORS.length) return operand();
    let result = sum(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[0])) {
      const left = result;
      const apply = OPERATORS[level][tokens.shift() ?? ""];
      const right = sum(level + 1);
      result = (givens) => apply(Number(left(givens)), Number(right(givens)));
    }
    return result;
  }
  const argument = sum();
  return tokens.length === 0 ? argument : fail();
}

/** A stated call as its function's name and the text of each argument. */
export function parseCall(given: string): { name: string; args: string[] } {
  const [, name, inside] =
    /^\s*(?:[^\s(]*[.:])?([^\s(.:]+)\s*\((.*)\)\s*;?\s*$/su.exec(given.slice(0, 4 * LONGEST).normalize("NFKC")) ??
    refuse({ code: "bad-call", given });
  const args = [""];
  let depth = 0;
  for (const character of inside) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (character === "," && depth === 0) args.push("");
    else args[args.length - 1] += character;
  }
  const trimmed = inside.trim() === "" ? [] : args.map((arg) => arg.trim());
  trimmed.forEach(parseArgument);
  return { name, args: trimmed };
}

/** What an argument that is a number comes to on a board. */
export function numberFor(text: string, { k, hole }: Puzzle): number {
  const argument = parsed.get(text) ?? parseArgument(text);
  parsed.set(text, argument);
  return Number(argument({ k, hole, board: () => undefined, self: undefined, unknown: undefined }));
}
