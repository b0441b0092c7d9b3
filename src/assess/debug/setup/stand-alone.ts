/** For a function that no `main` starts: makes its board, and supplies each outer variable as the source's text suggests. */
import { ANY } from "../../../lang/program.js";
import type { RecordType, Span, Type, Variable } from "../../../lang/program.js";
import { Halt } from "../../../lang/run/halt.js";
import type { Interpreter } from "../../../lang/run/interpreter.js";
import { stored } from "../../../lang/run/storage.js";
import { Closure, Fields, List, Native, Pointer, numberIn } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { StandIn } from "../../../lang/run/window.js";
import { bareName, nameOf, nodesIn } from "../../../lang/walk.js";
import { sequenceOf } from "../board/view.js";
import { WidgetCell } from "../board/widget-cell.js";
import type { Outside } from "./outside.js";
import { boardNames, isPainted } from "./recursive-function.js";
import type { RecursiveFunction } from "./recursive-function.js";
import { meaningsOf } from "./roles.js";

/** The value that an outer constant has in the source, as a guess. */
export const AS_WRITTEN = "";
const STEPS_TO_MAKE_A_BOARD = 2_000_000;

/** What the source tells of its board. */
export interface BoardModel {
  /** A small board as the source makes its own. */
  readonly board: Value;
  readonly fill: Value;
  /** Whether the source does not show how the board is made, so that `fill` is only the usual one. */
  readonly isAssumed: boolean;
  readonly hasRoom: boolean;
}

/** What one run gives the variables that it has to guess. */
export interface Guesses {
  /** The text that a variable is given, if that is settled. */
  readonly stated: ReadonlyMap<string, string>;
  readonly valueOf: (text: string) => Value;
  /** Gets every guess for each variable that was not settled. The first is used. */
  readonly made: Map<string, readonly string[]>;
}

function cellTypeOf(type: Type, depth: number): Type | undefined {
  if (depth === 0) return type;
  if (type.kind === "list") return cellTypeOf(type.of, depth - 1);
  return type.kind === "pointer" ? cellTypeOf(type.to, depth - 1) : undefined;
}

/** A record that a call spells out, by its fields' names or in their order, is of the type that its parameter declares. */
export function ofType(value: Value, declared: Type | undefined, records: readonly RecordType[]): Value {
  const type = declared?.kind === "pointer" ? declared.to : declared;
  if (type?.kind !== "record") return value;
  const record = new Fields(type.name);
  const fields = records.find(({ name }) => name === type.name)?.fields ?? [];
  if (value instanceof Fields) for (const [name, box] of value.boxes) record.boxes.set(name, box);
  if (value instanceof List && value.items.length === fields.length)
    for (const [at, { name }] of fields.entries()) record.boxes.set(name, new List([value.items[at]]));
  if (record.boxes.size === 0) return value;
  return declared?.kind === "pointer" ? new Pointer(new List([record]), 0) : record;
}

export class StandAlone {
  readonly #interpreter: Interpreter;
  readonly #recursive: RecursiveFunction;
  readonly #outside: Outside;
  readonly #variables = new Map<string, Variable | undefined>();
  /** Names whose fields lead to the board, or whose methods are called. */
  readonly #objects: ReadonlySet<string | undefined>;

  constructor(interpreter: Interpreter, recursive: RecursiveFunction, outside: Outside) {
    this.#interpreter = interpreter;
    this.#recursive = recursive;
    this.#outside = outside;
    const { program, reached, boards } = recursive;
    const usesBoard = (body: unknown): boolean =>
      nodesIn(body).some((node) => "name" in node && boards.has(bareName(node.name ?? "")));
    const methods = new Set(
      reached.filter(({ owner, body }) => owner !== undefined && usesBoard(body)).map(({ name }) => name),
    );
    const fields = nodesIn(reached.map(({ body }) => body)).filter((node) => node.kind === "field");
    this.#objects = new Set([
      ...program.functions
        .map(({ name }) => name)
        .filter((name) => fields.some(({ target }) => nameOf(target) === name)),
      ...fields.filter(({ name }) => boards.has(name) || methods.has(name)).map(({ target }) => nameOf(target)),
    ]);
  }

  /** The value that the source gives a variable, if it can be worked out. */
  #initial({ type, value, at }: Variable): Value {
    const { machine } = this.#interpreter;
    const { depth } = machine;
    try {
      if (value !== undefined) return stored(machine, type, this.#interpreter.evaluate(value, machine.globals), at);
      const lengths = [];
      for (let each = type; each.kind === "list" && each.length; each = each.of)
        lengths.push(this.#interpreter.evaluate(each.length));
      return machine.rules.blank?.(machine, type, lengths, false, at);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      machine.depth = depth;
      return undefined;
    }
  }

  /** Whether the language's library has the name, so that it is no variable which the source forgot. */
  #isOfLibrary(name: string, at: Span): boolean {
    const { machine } = this.#interpreter;
    const ending = this.#interpreter.attempt(() => machine.rules.global(machine, name, at));
    return ending?.kind !== "undeclared";
  }

  /** What stands in for `null` on a board of objects. Only a value of the library is the same in every run. */
  #namedFill(): Value {
    const value = this.#outside.namedFill(boardNames(this.#recursive));
    const fill = value && this.#initial({ name: "", type: ANY, value, at: value.at });
    return fill instanceof Native ? fill : null;
  }

  /** Makes a board as the source makes its own, with 4 for every number that it lacks. */
  model(): BoardModel {
    const { machine } = this.#interpreter;
    const { definition, isFlat } = this.#recursive;
    if (isPainted(this.#recursive))
      return {
        board: new List(isFlat ? [] : [new List([])]),
        fill: new WidgetCell(),
        isAssumed: false,
        hasRoom: false,
      };
    const variables = [...boardNames(this.#recursive)]
      .flatMap((name) => [
        this.#outside.variable(name),
        this.#outside.variable(name, true),
        definition.parameters.find((each) => each.name === name),
      ])
      .filter((each) => each !== undefined);
    for (const variable of variables.filter(({ value, type }) => value !== undefined || type.kind === "list")) {
      let hasRoom = true;
      machine.reset({ steps: STEPS_TO_MAKE_A_BOARD });
      machine.supply = (name, at) => {
        const known = this.#outside.variable(name);
        if (known === undefined && this.#isOfLibrary(name, at)) return undefined;
        machine.globals.boxes.set(name, new List([4]));
        const value = known && this.#initial(known);
        if (typeof value === "object" && value !== null && numberIn(value) === undefined) return new List([value]);
        hasRoom = false;
        return new List([4]);
      };
      const board = this.#initial(variable);
      const all = sequenceOf(board)?.list;
      const row = isFlat ? all : sequenceOf(all?.items[0] ?? all?.blank?.())?.list;
      const fill = row && (row.items.length > 0 ? row.items[0] : row.blank?.());
      if (fill !== undefined) return { board, fill: fill ?? this.#namedFill(), isAssumed: false, hasRoom };
    }
    const cell = variables.map(({ type }) => cellTypeOf(type, isFlat ? 1 : 2)).find((type) => type !== undefined);
    const outer = variables.map(({ type }) => type).find((type) => type.kind === "list");
    const inner = outer?.of.kind === "list" ? outer.of : undefined;
    const row = new List([], cell, (isFlat ? outer : inner)?.name);
    const board = isFlat ? row : new List([row], inner, outer?.name);
    const fill = cell && machine.rules.blank?.(machine, cell, [], false, definition.at);
    return {
      board,
      fill: fill === undefined ? 0 : (fill ?? this.#namedFill()),
      isAssumed: cell === undefined,
      hasRoom: cell !== undefined,
    };
  }

  /** The box of a variable outside the function, other than its board. */
  supply(name: string, at: Span, { stated, valueOf, made }: Guesses): List | undefined {
    const { machine } = this.#interpreter;
    const { program, firstCall, painted } = this.#recursive;
    // Widgets beside the board only show it.
    if (painted.has(bareName(name))) return new List([new StandIn(name)]);
    if (this.#objects.has(bareName(name))) return new List([machine.globals]);
    if (!this.#variables.has(name)) this.#variables.set(name, this.#outside.variable(name));
    const variable = this.#variables.get(name);
    const definition = program.functions.findLast((each) => each.name === bareName(name));
    const isImported = variable?.value?.kind === "library" && variable.value.name === "import from";
    if (definition !== undefined && (variable === undefined || variable.value?.kind === "function" || isImported)) {
      const callable = this.#interpreter.functionOf(definition);
      return new List([
        new Closure((args, from, _, named) => callable(args, from, machine.globals, named), definition),
      ]);
    }
    const text = stated.get(name) ?? AS_WRITTEN;
    if (text !== AS_WRITTEN) return new List([stored(machine, variable?.type, valueOf(text), at)], variable?.type);
    if (variable === undefined && this.#isOfLibrary(name, at)) return undefined;

    // Until it is known, a variable that is defined by itself decides nothing.
    machine.globals.boxes.set(name, new List([new StandIn(name)]));
    const value = variable && this.#initial(variable);
    const number = numberIn(value);
    const isMissing = value === undefined || (variable?.value === undefined && (value === null || number === 0));
    if (this.#outside.changed.has(bareName(name)))
      return new List(
        [isMissing ? stored(machine, variable?.type, Number(variable === undefined), at) : value],
        variable?.type,
      );
    if (value === undefined && variable?.type.kind === "record") return new List([new StandIn(name)]);
    if (value === null && variable?.value === undefined) return new List([new StandIn(name)]);
    // A constant may be the size or the hole of a fixed board. A name that a whole program never defines is no guess.
    const isOpen = isMissing && (variable !== undefined || firstCall === undefined);
    const meanings = meaningsOf(bareName(name));
    const guesses = isOpen
      ? [...(number === 0 ? [AS_WRITTEN] : []), ...meanings]
      : number !== undefined && number >= 0
        ? [AS_WRITTEN, ...meanings]
        : [];
    if (guesses.length > 0 && !stated.has(name)) made.set(name, guesses);
    const guess = stated.has(name) ? AS_WRITTEN : (guesses.at(0) ?? AS_WRITTEN);
    if (guess !== AS_WRITTEN) return new List([stored(machine, variable?.type, valueOf(guess), at)], variable?.type);
    if (variable !== undefined) return new List([value === undefined ? new StandIn(name) : value], variable.type);
    machine.globals.boxes.delete(name);
    return undefined;
  }
}
