/** Runs a whole program as it was written, and notes what it read, how it started the recursion, and what it showed. */
import type { Translated } from "../../../lang/parse.js";
import type { Span } from "../../../lang/program.js";
import type { Halt } from "../../../lang/run/halt.js";
import { Interpreter } from "../../../lang/run/interpreter.js";
import type { Conditions } from "../../../lang/run/machine.js";
import { numberIn } from "../../../lang/run/values.js";
import { inspect } from "../../check/inspect.js";
import type { Crash, RunResult } from "../../tester/program.js";
import { drawnBoard, holeOfDrawn } from "../board/drawing.js";
import type { DrawnStroke } from "../board/drawing.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { numberAt, withNumbers } from "../setup/slots.js";
import type { Signature } from "../setup/slots.js";

export interface FirstCall {
  /** By slot. */
  readonly numbers: readonly number[];
  /** The numbers in the program's global variables. */
  readonly held: readonly (number | undefined)[];
  readonly from: Span;
  /** The work that `main` had done by then. */
  readonly steps: number;
  readonly hasReturned: boolean;
  /** How much had been printed when it began, and when it returned. */
  readonly printed: readonly [before: number, after: number];
  /** How many strokes it drew, and whether it did anything to a window. */
  readonly strokes: number;
  readonly usesWindow: boolean;
}

export interface WholeRun {
  readonly conditions: Conditions;
  readonly halt: Halt | undefined;
  readonly printed: string;
  /** The code that printed each part. */
  readonly printers: readonly Span[];
  /** The board that it drew or wrote to a file, as text, if it printed none. */
  readonly drawn: string | undefined;
  readonly strokes: readonly DrawnStroke[];
  readonly errors: string;
  readonly steps: number;
  readonly firstCall: FirstCall | undefined;
  /** Whether, by the first call or else by its end, it had taken all its input, and whether it had asked for more. */
  readonly tookAll: boolean;
  readonly wantedMore: boolean;
  /** Where it asked for more input than there was, at any time. */
  readonly ranShortAt: Span | undefined;
  readonly lastReadAt: Span | undefined;
  readonly readsArguments: boolean;
  readonly flags: readonly string[];
  readonly hasWindow: boolean;
  readonly hasChance: boolean;
  readonly garbageRead: Halt | undefined;
}

const CAUSES: Readonly<Partial<Record<Halt["kind"], Crash["cause"]>>> = {
  "off-array": "index",
  depth: "recursion",
  "division-by-zero": "division",
  null: "null",
  "float-index": "fraction",
  "end-of-input": "end-of-input",
  "missing-address": "memory",
};
/** Reading what was printed is work too. */
const STEPS_TO_READ_A_CHARACTER = 2;
const STEPS_TO_READ_A_STROKE = 24;
/** Beside a drawing, the print is searched for a board of any size, and most often holds none. */
const STEPS_TO_SEARCH_A_CHARACTER = 12;

/** A hole that is painted in a colour of its own is printed as 0, since its number would look like a tile's. */
function printedRows(rows: readonly (readonly string[])[]): string {
  const hole = holeOfDrawn(rows.flat());
  return rows
    .map((row, at) => `${row.map((label, col) => (at * rows.length + col === hole ? "0" : label)).join(" ")}\n`)
    .join("");
}

/** A tile's number, its shape and its place make four. */
const LEAST_COLUMNS = 5;

/** Beside a drawing, a few columns with a line for each tile are a list in a notation of the program's own. */
function holdsBoard(text: string, drawnSide = 0): boolean {
  const answer = inspect(text, { asked: { skipDiagnosis: true }, hints: {} }).judged?.answer;
  if (answer === undefined) return false;
  const isNarrow = answer.layout === "grid" && answer.cols < Math.min(drawnSide, LEAST_COLUMNS);
  return !(isNarrow && 3 * text.trim().split("\n").length >= drawnSide ** 2 - 1);
}

export class WholeProgram {
  readonly #interpreter: Interpreter;
  readonly #recursive: RecursiveFunction | undefined;
  readonly #signature: Signature | undefined;

  constructor(
    { program, rules }: Translated,
    recursive: RecursiveFunction | undefined,
    signature: Signature | undefined,
  ) {
    this.#interpreter = new Interpreter(program, rules);
    this.#recursive = recursive;
    this.#signature = signature;
  }

  /** `instead` has other numbers for the slots of the first call. */
  run(conditions: Conditions, instead?: readonly (number | undefined)[]): WholeRun {
    const { machine } = this.#interpreter;
    const strokes: DrawnStroke[] = [];
    let firstCall: FirstCall | undefined;
    let hadWindow = false;
    let intake: Pick<WholeRun, "tookAll" | "wantedMore"> | undefined;
    const intakeSoFar = (): Pick<WholeRun, "tookAll" | "wantedMore"> => ({
      tookAll: !/\S/u.test(machine.input.text.slice(machine.input.position)),
      wantedMore: machine.input.ranShortAt !== undefined,
    });
    const definition = this.#recursive?.definition;
    const signature = this.#signature;
    machine.onDraw = (stroke) => void strokes.push({ stroke, depth: machine.depth });
    machine.interceptor = definition &&
      signature && {
        definition,
        call: ({ args, from, proceed }) => {
          machine.interceptor = undefined;
          intake = intakeSoFar();
          const before = machine.output.length;
          const numbers = signature.slots.map((slot) => numberAt(slot, args));
          firstCall = {
            numbers,
            held: Array.from(machine.globals.boxes.values(), ({ items }) => numberIn(items[0])),
            from,
            steps: conditions.steps - machine.steps,
            hasReturned: false,
            printed: [before, before],
            strokes: 0,
            usesWindow: false,
          };
          const drawnBefore = strokes.length;
          hadWindow = machine.hasWindow;
          machine.hasWindow = false;
          const result = proceed(instead ? withNumbers(machine, definition, signature, args, instead) : args);
          firstCall = {
            ...firstCall,
            hasReturned: true,
            printed: [before, machine.output.length],
            strokes: strokes.length - drawnBefore,
            usesWindow: machine.hasWindow,
          };
          machine.hasWindow ||= hadWindow;
          return result;
        },
      };
    const halt = this.#interpreter.run(conditions);
    const { printed } = this.#interpreter;
    if (firstCall !== undefined) {
      const [before, after] = firstCall.printed.map((length) => this.#interpreter.printedUpTo(length).length);
      firstCall = { ...firstCall, printed: [before, after] };
    }
    const rows = strokes.length > 0 ? drawnBoard(strokes) : undefined;
    const saved = machine.files.text;
    const isSaved = saved.length > printed.length && holdsBoard(saved);
    const elsewhere = rows === undefined ? (isSaved ? saved : undefined) : printedRows(rows);
    const perCharacter = elsewhere === undefined ? STEPS_TO_READ_A_CHARACTER : STEPS_TO_SEARCH_A_CHARACTER;
    const reading = printed.length * perCharacter + strokes.length * STEPS_TO_READ_A_STROKE;
    return {
      conditions,
      halt,
      printed,
      printers: machine.output.sources,
      drawn: elsewhere === undefined || holdsBoard(printed, rows?.length) ? undefined : elsewhere,
      strokes,
      errors: machine.errors.text,
      steps: conditions.steps - machine.steps + reading,
      firstCall,
      ...(intake ?? intakeSoFar()),
      ranShortAt: machine.input.ranShortAt,
      lastReadAt: machine.input.reads.at(-1)?.at,
      readsArguments: machine.hasReadArguments,
      flags: machine.flags,
      hasWindow: machine.hasWindow || hadWindow,
      hasChance: machine.hasChance,
      garbageRead: machine.garbageRead,
    };
  }
}

/** Whether the run has done its part: it ended, or only waits for its user, or goes round a window's loop. */
export function hasEnded({ halt, hasWindow, firstCall }: WholeRun): boolean {
  if (halt === undefined || halt.kind === "exit") return true;
  if (firstCall?.hasReturned === false) return false;
  return (
    halt.kind === "waiting" ||
    (hasWindow && firstCall !== undefined && ["steps", "memory", "unmodelled"].includes(halt.kind))
  );
}

/** The run as a real one would look from outside. */
export function resultOf(run: WholeRun): RunResult {
  const { halt, errors } = run;
  const output = run.drawn ?? run.printed;
  const status = halt?.kind === "exit" ? Number(halt.texts[0] ?? 0) : 0;
  if (halt === undefined || hasEnded(run))
    return status === 0 ? { output, errors } : { output, errors, failure: "crash", status };
  if (halt.kind === "steps") return { output, errors, failure: "time-limit" };
  if (halt.kind === "output") return { output, errors, failure: "output-limit" };
  const name = halt.exception?.name ?? "";
  return {
    output,
    errors,
    failure: "crash",
    crash: { by: name === "" ? "unknown" : "exception", name, cause: CAUSES[halt.kind] ?? null },
  };
}
