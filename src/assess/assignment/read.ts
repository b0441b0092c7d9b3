/** Reads an assignment's TOML. Whatever is wrong with it is refused with its line. */
import { TomlError, parse } from "smol-toml";
import type { Place } from "../../engine/board/grid.js";
import { TrominoError, refuse, refusePast } from "../../engine/board/problem.js";
import type { ProblemFacts } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import { placeholdersIn, readsOf, requireSoundTemplates } from "../judges/template.js";
import { CHOICES, PLAIN_ASSIGNMENT, WEIGHTS, keyOf, signatureIn } from "./assignment.js";
import type { Assignment, ExactOutput } from "./assignment.js";

export const VERSION = 1;
/** The largest that the interpreter runs, so that the page and the command agree. */
export const LARGEST_K = 8;
const MOST_POINTS = 10_000;
const LONGEST_SECONDS = 60;

type Fault = ProblemFacts["bad-assignment"];
type Table = Readonly<Record<string, unknown>>;

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** One table of the file, whose lines start at `from`. */
class Keys {
  readonly #table: Table;
  readonly #lines: readonly string[];
  readonly #from: number;

  constructor(table: Table, lines: readonly string[], from: number) {
    this.#table = table;
    this.#lines = lines;
    this.#from = from;
  }

  /** The line of a key, or of the `nth` table of that name. One that is missing gets the line of its own table. */
  #lineOf(key: string, nth = 0): number {
    const own = this.#lines.flatMap((line, at) => {
      const [, name] = /^[\s["']*([^\]="'.]*)/u.exec(line) ?? [];
      return at >= this.#from && name.trim() === key ? [at] : [];
    });
    return (own.at(nth) ?? own.at(0) ?? this.#from) + 1;
  }

  refuse(key: string, cause: Fault["cause"], wanted: readonly string[] = []): never {
    return refuse({ code: "bad-assignment", line: this.#lineOf(key), key, cause, wanted });
  }

  only(known: readonly string[]): this {
    const stranger = Object.keys(this.#table).find((key) => !known.includes(key));
    return stranger === undefined ? this : this.refuse(stranger, "unknown-key", known);
  }

  has(key: string): boolean {
    return this.#table[key] !== undefined;
  }

  text(key: string): string | undefined {
    const value = this.#table[key];
    return value === undefined || typeof value === "string" ? value : this.refuse(key, "text");
  }

  number(key: string, least: number, most: number, cause: "whole" | "number" = "whole"): number | undefined {
    const value = this.#table[key];
    if (value === undefined) return undefined;
    const fits = typeof value === "number" && value >= least && value <= most;
    return fits && (cause === "number" || Number.isInteger(value))
      ? value
      : this.refuse(key, cause, [least, most].map(String));
  }

  choice<Choice>(key: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.#table[key];
    if (value === undefined) return undefined;
    const spelt = choices.map((each) => JSON.stringify(each));
    return choices.find((each) => each === value) ?? this.refuse(key, "choice", spelt);
  }

  /** `example` has the form that is wanted and, if it `isCounted`, the length. */
  list<Item>(key: string, example: readonly Item[], isCounted = false): Item[] | undefined {
    const value = this.#table[key];
    if (value === undefined) return undefined;
    const isItem = (each: unknown): each is Item => typeof each === typeof example[0];
    const fits = Array.isArray(value) && value.every(isItem) && (!isCounted || value.length === example.length);
    return fits ? value : this.refuse(key, "form", [`${key} = ${JSON.stringify(example)}`]);
  }

  /** The tables under a heading, as it is written. */
  tables(key: string, heading: string): Keys[] {
    const all = [this.#table[key] ?? []].flat();
    return all.map((each, at) =>
      isTable(each) ? new Keys(each, this.#lines, this.#lineOf(key, at) - 1) : this.refuse(key, "form", [heading]),
    );
  }
}

function tableOf(text: string): Table {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const [typed] = /[“”‘’＝，［］]/u.exec(line) ?? [];
    const cause = typed === undefined ? (error.message.includes("already defined") ? "twice" : "syntax") : "character";
    return refuse({ code: "bad-assignment", line: error.line, key: typed ?? line.trim(), cause, wanted: [] });
  }
}

function exactOf(keys: Keys, takesHole: boolean, countFrom: number): ExactOutput {
  keys.only(["k", "hole", "output"]);
  const k = keys.number("k", 1, LARGEST_K) ?? keys.refuse("k", "missing");
  const [row, col] = keys.list("hole", [0, 1], true) ?? (takesHole ? keys.refuse("hole", "missing") : []);
  const hole: Place | null = row === undefined ? null : [row, col];
  if (hole?.every((at) => Number.isInteger(at) && at >= countFrom && at < 2 ** k + countFrom) === false)
    keys.refuse("hole", "whole", [countFrom, 2 ** k - 1 + countFrom].map(String));
  return { k, hole, output: keys.text("output") ?? keys.refuse("output", "missing") };
}

function weightsOf(file: Keys): Assignment["weights"] {
  const keys = file.tables("weights", "[weights]").at(0)?.only(Object.keys(WEIGHTS));
  const stated = Object.entries(WEIGHTS).map(
    ([id, usual]) => [id, keys?.number(id, 0, MOST_POINTS, "number") ?? usual] as const,
  );
  return { ...WEIGHTS, ...Object.fromEntries(stated) };
}

/** Keys that are each sound, and do not go together. */
function refuseClashes(file: Keys, assignment: Assignment): void {
  const { input, args, labels, exact, signature, handIn, repeatUntil, orientations, weights } = assignment;
  try {
    requireSoundTemplates([input ?? "", ...args].join(" "), []);
  } catch (error) {
    if (error instanceof TrominoError) file.refuse(input === null ? "args" : "input", "template");
    throw error;
  }
  if (labels === "exact" && exact.length === 0) file.refuse("labels", "needs", ["[[exact]]"]);
  if (labels !== "exact" && exact.length > 0) file.refuse("exact", "needs", ['labels = "exact"']);
  if (labels !== "orientation" && file.has("orientations"))
    file.refuse("orientations", "needs", ['labels = "orientation"']);
  if (labels === "exact" && handIn !== "output" && input === null && args.length === 0)
    file.refuse("labels", "needs", ['input = "{k}"']);
  if (repeatUntil !== null && input === null) file.refuse("repeat_until", "needs", ['input = "{k} {row} {col}"']);
  if (new Set(orientations).size < orientations.length)
    file.refuse("orientations", "form", [`orientations = ${JSON.stringify(PLAIN_ASSIGNMENT.orientations)}`]);
  if (signature !== null && signatureIn(signature) === undefined)
    file.refuse("signature", "form", ['signature = "chessBoard(tr, tc, dr, dc, size)"']);
  if (weights.function === 0) file.refuse("weights", "needs", ["function = 1"]);
}

export function readAssignment(given: string | Uint8Array): Assignment {
  refusePast("assignmentBytes", given.length);
  const text = decodeText(given)
    .replace(/^\uFEFF/u, "")
    .replaceAll(/\r\n?/gu, "\n");
  const file = new Keys(tableOf(text), text.split("\n"), 0);
  if (file.choice("version", [VERSION]) === undefined) file.refuse("version", "missing");
  const usual = PLAIN_ASSIGNMENT;
  file.only(["version", ...Object.keys(usual).map(keyOf)]);
  const input = file.text("input") ?? null;
  const args = file.list("args", ["{k}"]) ?? [];
  const minK = file.number("min_k", 1, LARGEST_K) ?? usual.minK;
  const countFrom = file.choice("count_from", CHOICES.countFrom) ?? usual.countFrom;
  const takesHole = ["hole", "both"].includes(readsOf([input ?? "", ...args].flatMap(placeholdersIn)));
  const assignment: Assignment = {
    title: file.text("title") ?? null,
    handIn: file.choice("hand_in", CHOICES.handIn) ?? usual.handIn,
    input,
    args,
    repeatUntil: file.text("repeat_until") ?? null,
    minK,
    maxK: file.number("max_k", minK, LARGEST_K) ?? null,
    origin: file.choice("origin", CHOICES.origin) ?? usual.origin,
    countFrom,
    labels: file.choice("labels", CHOICES.labels) ?? usual.labels,
    orientations: file.list("orientations", usual.orientations, true) ?? usual.orientations,
    holeLabel: file.text("hole_label") ?? null,
    exact: file.tables("exact", "[[exact]]").map((keys) => exactOf(keys, takesHole, countFrom)),
    window: file.choice("window", [true, false]) ?? usual.window,
    signature: file.text("signature") ?? null,
    divideAndConquer: file.choice("divide_and_conquer", [true, false]) ?? usual.divideAndConquer,
    timeLimit: file.number("time_limit", 0.1, LONGEST_SECONDS, "number") ?? null,
    points: file.number("points", 1, MOST_POINTS, "number") ?? usual.points,
    weights: weightsOf(file),
    showFixes: file.choice("show_fixes", [true, false]) ?? usual.showFixes,
  };
  refuseClashes(file, assignment);
  return assignment;
}
