/** Runs the function on one board, in place of `main`. */
import type { Puzzle } from "../../engine/board/grid.js";
import type { Span, Type, Variable } from "../../lang/program.js";
import { Interpreter } from "../../lang/run/interpreter.js";
import { Machine } from "../../lang/run/machine.js";
import type { Observer } from "../../lang/run/machine.js";
import { Closure, Fields, Float, Halt, List, Unknown } from "../../lang/run/values.js";
import type { Value } from "../../lang/run/values.js";
import { nameOf, nodesIn } from "../../lang/walk.js";
import { WatchedBoard } from "./board.js";
import type { BoardKind, OnWrite } from "./board.js";
import { cellsOfSquare, hasTileNumbers, isTiling, judgeList, numbersUnder } from "./result.js";
import type { Outside } from "./setup/outside.js";
import { boardNames, showsOnlyCover } from "./setup/recursive-function.js";
import type { RecursiveFunction } from "./setup/recursive-function.js";
import { meaningsOf } from "./setup/roles.js";
import type { Setup } from "./setup/setup.js";
import { parseArgument } from "./setup/template.js";
import type { Argument, Givens } from "./setup/template.js";

export interface Run {
  readonly isRight: boolean;
  /** Why it ended early, if it did. */
  readonly halt: Halt | undefined;
  /** Row-major: what it wrote on each cell, or `undefined`. */
  readonly cells: readonly Value[];
  /** The loop turns and calls that it took. */
  readonly steps: number;
  /** The outer variables that it read and whose values were guessed, each with all its guesses. The first was used. */
  readonly guessed: ReadonlyMap<string, readonly string[]>;
}

export interface Watchers {
  readonly observer?: Observer;
  readonly onWrite?: OnWrite;
}

/** The value that an outer constant has in the source, as a guess. */
export const AS_WRITTEN = "";
const BLANK_BOARD: BoardKind = { cell: undefined, fill: 0, hasRoom: true, sharedRows: undefined };

/** A search for the hole in every call takes some k turns a cell. A scan of the whole board in every call takes more, up to 16×16. */
const stepsFor = (k: number): number => 20_000 + 600 * 4 ** k;

export class Harness {
  readonly recursive: RecursiveFunction;
  readonly outside: Outside;
  readonly kind: BoardKind;
  readonly #machine: Machine;
  readonly #interpreter: Interpreter;
  readonly #onWrite: OnWrite | undefined;
  readonly #arguments = new Map<string, Argument>();
  readonly #variables = new Map<string, Variable | undefined>();
  /** Names whose fields lead to the board, or whose methods are called. */
  readonly #objects: ReadonlySet<string | undefined>;

  /** A harness for an edited function may take `kind` from the first one. */
  constructor(recursive: RecursiveFunction, outside: Outside, { observer, onWrite }: Watchers = {}, kind?: BoardKind) {
    this.recursive = recursive;
    this.outside = outside;
    this.#machine = new Machine(recursive.program, observer);
    this.#interpreter = new Interpreter(this.#machine);
    this.#onWrite = onWrite;
    const { program, reached, boards } = recursive;
    const methods = new Set(
      reached
        .filter(
          ({ owner, body }) =>
            owner !== undefined && nodesIn(body).some((node) => "name" in node && boards.has(node.name)),
        )
        .map(({ name }) => name),
    );
    const fields = nodesIn(reached.map(({ body }) => body)).filter((node) => node.kind === "field");
    this.#objects = new Set([
      ...[...program.records, ...program.functions]
        .map(({ name }) => name)
        .filter((name) => fields.some(({ target }) => nameOf(target) === name)),
      ...fields.filter(({ name }) => boards.has(name) || methods.has(name)).map(({ target }) => nameOf(target)),
    ]);
    this.kind =
      kind ??
      (observer
        ? new Harness(recursive, outside).kind
        : { ...this.#boardKind(), showsOnlyCover: showsOnlyCover(recursive), isFlat: recursive.isFlat });
  }

  #argument(text: string): Argument {
    return this.#arguments.get(text) ?? this.#arguments.set(text, parseArgument(text)).get(text) ?? parseArgument(text);
  }

  /** The value that the source gives a variable, if it can be worked out. */
  #initial(variable: Variable): Value {
    const { depth } = this.#machine;
    try {
      return this.#interpreter.initial(variable);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      this.#machine.depth = depth;
      return new Unknown(variable.at);
    }
  }

  /** Makes a small board as the source makes its own, with 4 for every number that it lacks. */
  #boardKind(): BoardKind {
    const variables = [...boardNames(this.recursive)]
      .flatMap((name) => [
        this.outside.variable(name),
        this.outside.variable(name, true),
        this.recursive.definition.parameters.find((each) => each.name === name),
      ])
      .filter((each) => each !== undefined);
    const cellOf = (type: Type, depth: number): Type | undefined =>
      depth === 0
        ? type
        : type.kind === "list"
          ? cellOf(type.of, depth - 1)
          : type.kind === "pointer"
            ? cellOf(type.to, depth - 1)
            : undefined;
    const cell = variables.map(({ type }) => cellOf(type, 2)).find((type) => type !== undefined);
    for (const variable of variables.filter(({ value }) => value !== undefined)) {
      let hasRoom = true;
      this.#machine.reset(new Fields(undefined, () => ((hasRoom = false), new List([4]))), stepsFor(6));
      const board = this.#initial(variable);
      const [first, second] = board instanceof List ? board.items : [];
      const fill = first instanceof List ? first.items[0] : undefined;
      if (fill !== undefined && !(fill instanceof Unknown))
        return {
          cell,
          fill,
          hasRoom: hasRoom || this.recursive.program.rules.isLenient,
          sharedRows: first === second ? variable.value?.at : undefined,
        };
    }
    return { ...BLANK_BOARD, cell, isAssumed: cell === undefined };
  }

  #outer(name: string, at: Span, setup: Setup, givens: Givens, guessed: Map<string, string[]>): List {
    const { outside } = this;
    if (this.#objects.has(name)) return new List([givens.self]);
    if (!this.#variables.has(name)) this.#variables.set(name, outside.variable(name));
    const variable = this.#variables.get(name);
    const definition = variable ? undefined : this.recursive.program.functions.find((each) => each.name === name);
    if (definition)
      return new List([new Closure((args, from) => this.#interpreter.compile(definition)(args, from, givens.self))]);
    const stated = setup.given.get(name) ?? AS_WRITTEN;
    if (stated !== AS_WRITTEN) return new List([this.#argument(stated)(givens)], variable?.type);
    if (variable?.type.kind === "list" && variable.type.length && variable.value === undefined)
      return new List([this.#roomyList(variable.type, variable)]);

    // Until it is known, a variable that is defined by itself is unknown.
    this.#machine.world.boxes.set(name, new List([new Unknown(at)]));
    const value = variable && this.#initial(variable);
    const isMissing =
      value === undefined ||
      (value instanceof Unknown && value.draw === undefined) ||
      (variable?.value === undefined && (value === null || value === 0));
    if (outside.changed.has(name))
      return new List([isMissing ? Number(variable === undefined) : value], variable?.type);
    // A constant may be the size or the hole of a fixed board. A name that a whole program never defines is no guess.
    const isOpen = isMissing && (variable !== undefined || this.recursive.firstCall === undefined);
    const guesses = isOpen
      ? [...(value === 0 ? [AS_WRITTEN] : []), ...meaningsOf(name)]
      : typeof value === "number" && value >= 0
        ? [AS_WRITTEN, ...meaningsOf(name)]
        : [];
    if (guesses.length > 0 && !setup.given.has(name)) guessed.set(name, guesses);
    const guess = setup.given.has(name) ? AS_WRITTEN : (guesses.at(0) ?? AS_WRITTEN);
    return new List(
      [guess === AS_WRITTEN ? (value === undefined ? new Unknown(at) : value) : this.#argument(guess)(givens)],
      variable?.type,
    );
  }

  /** An array beside the board, which must also grow with it. */
  #roomyList({ of }: Type & { kind: "list" }, variable: Variable): List {
    const list = new List([], of);
    list.filler = () => (of.kind === "list" ? this.#roomyList(of, variable) : this.#initial({ ...variable, type: of }));
    return list;
  }

  run(setup: Setup, puzzle: Puzzle, steps = stepsFor(puzzle.k)): Run {
    const { definition, boards: names } = this.recursive;
    const machine = this.#machine;
    const guessed = new Map<string, string[]>();
    const boards = new Map<string, WatchedBoard>();
    const kind = setup.fill === undefined ? this.kind : { ...this.kind, fill: setup.fill };
    const boardNamed = (name: string): List => {
      const board =
        boards.get(name) ??
        new WatchedBoard(
          puzzle,
          kind,
          setup.firstIndex,
          setup.mark,
          () => machine.depth,
          boards.size === 0 ? this.#onWrite : undefined,
        );
      return boards.set(name, board) && board.list;
    };
    const world: Fields = new Fields(undefined, (name, at) =>
      names.has(name) ? new List([boardNamed(name)]) : this.#outer(name, at, setup, givensFor(""), guessed),
    );
    const givensFor = (name: string): Givens => ({
      k: puzzle.k,
      hole: puzzle.hole,
      board: () => boardNamed(name),
      self: world,
      unknown: new Unknown(definition.at),
    });
    machine.printed = setup.perTile === undefined ? undefined : [];
    machine.reset(world, steps);
    const args = setup.args.map((text, at) => this.#argument(text)(givensFor(definition.parameters[at]?.name ?? "")));
    let result: Value = null;
    let halt: Halt | undefined;
    try {
      result = this.#interpreter.compile(definition)([...args], definition.at, world);
    } catch (error) {
      // A stack that overflows before our limit on depth is reached is the same fault.
      halt = error instanceof RangeError ? new Halt("depth", definition.at) : error instanceof Halt ? error : undefined;
      if (halt === undefined) throw error;
    }
    const ending = { halt, guessed, steps: steps - machine.steps };
    if (setup.perTile !== undefined) {
      const lists = [result, ...args, ...Array.from(world.boxes.values(), ({ items }) => items[0])].filter(
        (each) => each instanceof List,
      );
      const numbers = [machine.printed ?? [], ...lists.map((each) => numbersUnder(each))].reduce((most, each) =>
        each.length > most.length ? each : most,
      );
      const { cells, isRight } = judgeList(numbers, setup.perTile, puzzle, setup.firstIndex === 1);
      return { ...ending, cells, isRight: isRight && halt === undefined };
    }
    const made = [...boards.values()].toSorted((a, b) => b.writes - a.writes).map(({ written }) => written);
    const returned =
      result instanceof List && result.watcher
        ? undefined
        : cellsOfSquare(result, 2 ** puzzle.k, kind.fill instanceof Float ? undefined : kind.fill);
    const all = returned === undefined ? made : [returned, ...made];
    const right = halt === undefined ? all.find((cells) => isTiling(cells, puzzle, setup.mark)) : undefined;
    // Of two arrays of tile numbers, nothing says which is the board.
    const rival =
      right && all.find((cells) => cells !== right && hasTileNumbers(cells) && !isTiling(cells, puzzle, setup.mark));
    if (rival !== undefined)
      return { ...ending, halt: new Halt("unmodelled", definition.at), cells: rival, isRight: false };
    return {
      ...ending,
      cells: right ?? all.at(0) ?? Array.from({ length: 4 ** puzzle.k }),
      isRight: right !== undefined,
    };
  }
}
