/**
 * Runs the recursive function on one board, and judges what it leaves there. Where the program has a `main`, that runs
 * first: with the puzzle as its input, or with its own input, and then its board and its call are changed for the puzzle.
 */
import type { Puzzle } from "../../engine/board/grid.js";
import type { Halt } from "../../lang/run/halt.js";
import { Interpreter } from "../../lang/run/interpreter.js";
import type { Conditions, InterceptedCall, Observer } from "../../lang/run/machine.js";
import { stored } from "../../lang/run/storage.js";
import { List } from "../../lang/run/values.js";
import type { Value } from "../../lang/run/values.js";
import { StandIn } from "../../lang/run/window.js";
import { bareName } from "../../lang/walk.js";
import { fill, fillInput } from "../judges/template.js";
import { coveredIn } from "./board/cells.js";
import type { Covered } from "./board/cells.js";
import { isDrawnRightly } from "./board/drawing.js";
import type { DrawnStroke } from "./board/drawing.js";
import { boardAt } from "./board/home.js";
import type { Reach } from "./board/home.js";
import { listedWrites } from "./board/listed.js";
import { another, remake } from "./board/remake.js";
import type { NewBoard } from "./board/remake.js";
import { judgeList, numbersListed, tiledBy } from "./board/tiles.js";
import type { Repeats } from "./board/tiles.js";
import { BoardView, watchWrites } from "./board/view.js";
import type { Write } from "./board/view.js";
import { standInFor } from "./one-call/noting.js";
import { Outside } from "./setup/outside.js";
import { repeatsLabels } from "./setup/recursive-function.js";
import type { RecursiveFunction } from "./setup/recursive-function.js";
import type { Setup } from "./setup/setup.js";
import { withNumbers } from "./setup/slots.js";
import type { Signature } from "./setup/slots.js";
import { AS_WRITTEN, StandAlone, ofType } from "./setup/stand-alone.js";
import type { BoardModel } from "./setup/stand-alone.js";
import { atFirstCall, outerPlace } from "./setup/start.js";
import type { Start } from "./setup/start.js";
import { parseArgument } from "./setup/template.js";
import type { Argument, Givens } from "./setup/template.js";

export interface Run extends Covered {
  readonly isRight: boolean;
  /** Why it ended early, if it did. */
  readonly halt: Halt | undefined;
  readonly sharesRows: boolean;
  /** The work that it took, with that of `main`. */
  readonly steps: number;
  /** The outer variables that it read and whose values were guessed, each with all its guesses. The first was used. */
  readonly guessed: ReadonlyMap<string, readonly string[]>;
}

/** An observer of the function alone, and the step that it has come to. */
export type Watcher = Observer & { readonly stepNow?: () => number };

/** What stays the same when the function is edited. Without a `start`, the function stands alone. */
export interface Surroundings {
  readonly signature: Signature;
  readonly start: Start | undefined;
}

/** A search for the hole in every call takes some k turns a cell. A scan of the whole board in every call takes more, up to 16×16. */
const stepsFor = (k: number): number => 40_000 + 800 * 4 ** k;
/** The right recursion goes 7 deep on 64×64, with a few helpers between. */
const DEEPEST = 120;

/** Hears of a recursive call, which is then not run. `order` counts the writes so far, to the board or not. */
export type Noting = (call: InterceptedCall, order: number) => void;

/** What one run has made so far. */
interface Traces {
  writes: readonly Write[];
  boards: Value[];
  /** Anything else in which a list of tiles may be. */
  values: Value[];
  readonly strokes: DrawnStroke[];
  readonly noting: Noting | undefined;
  printedBefore: number;
  stepsBefore: number;
  readonly guessed: Map<string, readonly string[]>;
}

export class Harness {
  readonly recursive: RecursiveFunction;
  readonly surroundings: Surroundings;
  readonly outside: Outside;
  readonly #interpreter: Interpreter;
  readonly #alone: StandAlone;
  readonly #watcher: Watcher | undefined;
  readonly #arguments = new Map<string, Argument>();
  readonly repeats: Repeats;
  #model: BoardModel | undefined;
  #standIn: ReturnType<typeof standInFor> | undefined;
  #isInside = false;

  constructor(
    recursive: RecursiveFunction,
    surroundings: Surroundings,
    watcher?: Watcher,
    outside = new Outside(recursive),
    repeats = repeatsLabels(recursive),
  ) {
    this.recursive = recursive;
    this.surroundings = surroundings;
    this.outside = outside;
    this.#watcher = watcher;
    this.repeats = repeats;
    const observer: Observer | undefined = watcher && {
      enter: (...facts) => (this.#isInside ? watcher.enter(...facts) : undefined),
      leave: (result) => (this.#isInside ? watcher.leave(result) : undefined),
      step: (at) => (this.#isInside ? watcher.step(at) : undefined),
      branch: (test, taken) => (this.#isInside ? watcher.branch(test, taken) : taken),
    };
    this.#interpreter = new Interpreter(recursive.program, recursive.rules, observer);
    this.#alone = new StandAlone(this.#interpreter, recursive, outside);
  }

  watchedBy(watcher: Watcher): Harness {
    return new Harness(this.recursive, this.surroundings, watcher, this.outside, this.repeats);
  }

  /** What the board is made with. */
  get model(): Pick<BoardModel, "fill" | "isAssumed" | "hasRoom"> {
    const { start } = this.surroundings;
    return start === undefined ? (this.#model ??= this.#alone.model()) : { ...start, isAssumed: false };
  }

  #valueOf(text: string, givens: Givens): Value {
    const argument = this.#arguments.get(text) ?? parseArgument(text);
    this.#arguments.set(text, argument);
    return argument(givens);
  }

  #newBoard({ firstIndex, fill: stated, mark }: Setup, { k, hole }: Puzzle): NewBoard {
    const { fill: own, hasRoom } = this.model;
    const marked =
      mark === undefined ? undefined : { place: [hole[0] + firstIndex, hole[1] + firstIndex] as const, mark };
    return { count: 2 ** k + firstIndex, hasRoom, fill: stated === undefined ? own : stated, marked };
  }

  /** Makes the call, with the watching switched on. */
  #watch(traces: Traces, steps: number, call: () => Value): Value {
    const { machine } = this.#interpreter;
    traces.printedBefore = machine.output.length;
    traces.stepsBefore -= machine.steps;
    traces.writes = watchWrites(machine, this.#watcher?.stepNow);
    machine.onDraw = (stroke) => void traces.strokes.push({ stroke, depth: machine.depth });
    machine.steps = steps;
    machine.deepest = machine.depth + DEEPEST;
    machine.garbageRead = undefined;
    const { definition } = this.recursive;
    const { noting } = traces;
    // Standing alone, the first call comes this way too.
    let isFirst = this.surroundings.start === undefined;
    machine.interceptor = noting && {
      definition,
      call: (inner) => {
        if (isFirst) {
          isFirst = false;
          return inner.proceed(inner.args);
        }
        noting(inner, traces.writes.length);
        return (this.#standIn ??= standInFor(this.recursive, this.outside.changed))(machine, inner);
      },
    };
    this.#isInside = true;
    try {
      return call();
    } finally {
      this.#isInside = false;
      machine.onWrite = undefined;
      machine.onDraw = undefined;
    }
  }

  #afterMain(start: Start, setup: Setup, puzzle: Puzzle, steps: number, traces: Traces): Halt | undefined {
    const { machine } = this.#interpreter;
    const { habit, given } = setup;
    const { home } = start;
    const givens: Givens = { ...puzzle, board: () => undefined, self: undefined, unknown: undefined };
    const conditions: Conditions =
      habit === undefined
        ? start.conditions
        : {
            ...start.conditions,
            input: fillInput(habit.input, puzzle),
            args: habit.args.map((arg) => fill(arg, puzzle)),
          };
    const change = (call: InterceptedCall, reach: Reach): readonly Value[] => {
      if (home !== undefined) remake(boardAt(reach, home), home.shape, this.#newBoard(setup, puzzle));
      for (const [name, guesses] of setup.guesses) {
        const text = given.get(name) ?? guesses[0];
        const place = outerPlace(reach, name);
        if (!given.has(name)) traces.guessed.set(name, guesses);
        if (text !== AS_WRITTEN && place)
          place.list.items[place.index] = stored(machine, place.list.element, this.#valueOf(text, givens), call.from);
      }
      const numbers = setup.texts.map((text, at) =>
        setup.roles[at] === "other" ? undefined : Number(this.#valueOf(text, givens)),
      );
      return withNumbers(machine, this.recursive.definition, this.surroundings.signature, call.args, numbers);
    };
    traces.stepsBefore = conditions.steps;
    machine.supply = (name) =>
      given.has(name) && !setup.guesses.has(name)
        ? new List([this.#valueOf(given.get(name) ?? "", givens)])
        : undefined;
    return atFirstCall(this.#interpreter, this.recursive, conditions, (call) => {
      const reach: Reach = { ...call, globals: machine.globals, result: undefined };
      const args = habit === undefined ? change(call, reach) : call.args;
      let result: Value;
      try {
        result = this.#watch(traces, steps, () => call.proceed(args));
      } finally {
        traces.boards = home === undefined ? [] : [boardAt({ ...reach, result }, home)];
        traces.values = [result, ...args];
      }
    });
  }

  #standingAlone(setup: Setup, puzzle: Puzzle, steps: number, traces: Traces): Halt | undefined {
    const { machine } = this.#interpreter;
    const { program, definition, boards: names, isFlat } = this.recursive;
    const { board: model } = (this.#model ??= this.#alone.model());
    const boards = new Map<string, Value>();
    const boardNamed = (name: string): Value => {
      if (!boards.has(name)) {
        const board = another(model);
        remake(board, isFlat ? "flat" : "rows", this.#newBoard(setup, puzzle));
        boards.set(name, board);
        traces.boards.push(board);
      }
      return boards.get(name);
    };
    const givensFor = (name: string): Givens => ({
      ...puzzle,
      board: () => boardNamed(name),
      self: machine.globals,
      unknown: new StandIn(name),
    });
    const guesses = {
      stated: setup.given,
      valueOf: (text: string) => this.#valueOf(text, givensFor("")),
      made: traces.guessed,
    };
    machine.reset({ steps });
    machine.supply = (name, at) =>
      names.has(bareName(name)) ? new List([boardNamed(bareName(name))]) : this.#alone.supply(name, at, guesses);
    traces.stepsBefore = steps;
    return this.#interpreter.attempt(() => {
      const args = setup.args.map((text, at) => {
        const parameter = definition.parameters.at(at);
        const value = this.#valueOf(text, givensFor(parameter?.name ?? ""));
        return value === machine.globals ? value : ofType(value, parameter?.type, program.records);
      });
      const callable = this.#interpreter.functionOf(definition);
      const result = this.#watch(traces, steps, () => callable([...args], definition.at, machine.globals));
      traces.values = [result, ...args];
      if (result instanceof List && !traces.boards.includes(result)) traces.boards.unshift(result);
    });
  }

  run(setup: Setup, puzzle: Puzzle, steps = stepsFor(puzzle.k), noting?: Noting): Run {
    const { machine } = this.#interpreter;
    const { start } = this.surroundings;
    const traces: Traces = {
      noting,
      writes: [],
      boards: [],
      values: [],
      strokes: [],
      printedBefore: 0,
      stepsBefore: 0,
      guessed: new Map(),
    };
    const ended = start
      ? this.#afterMain(start, setup, puzzle, steps, traces)
      : this.#standingAlone(setup, puzzle, steps, traces);
    const side = 2 ** puzzle.k;
    const halt = ended ?? (start?.readsGarbage === true ? undefined : machine.garbageRead);
    const spent =
      traces.stepsBefore +
      (traces.writes.length > 0 || traces.values.length > 0 || start === undefined ? steps : 0) -
      Math.max(0, machine.steps);
    const ending = { halt, guessed: traces.guessed, steps: spent + (side * side) / 4 };
    const blank = {
      cells: Array<undefined>(side * side).fill(undefined),
      writes: [],
      sharesRows: false,
      isRight: false,
    };
    if (setup.draws === true)
      return { ...blank, ...ending, isRight: halt === undefined && isDrawnRightly(traces.strokes, puzzle) };
    if (setup.perTile !== undefined && noting !== undefined)
      return { ...blank, ...ending, writes: listedWrites(machine.output, traces.printedBefore, setup.firstIndex) };
    if (setup.perTile !== undefined) {
      const { cells, isRight } = judgeList(
        numbersListed(machine, traces.values, traces.printedBefore),
        setup.perTile,
        puzzle,
        setup.firstIndex === 1,
      );
      return { ...blank, ...ending, cells, isRight: isRight && halt === undefined };
    }
    // To look at the board may make its reserved rows, even after a run that has used up its steps or its memory.
    machine.reset({ steps: Infinity });
    const shape = start?.home?.shape ?? (this.recursive.isFlat ? "flat" : "rows");
    const frame = { side, firstIndex: setup.firstIndex, blanks: [this.#newBoard(setup, puzzle).fill, setup.mark] };
    const runs = traces.boards.map((board): Run => {
      const view = new BoardView(board, shape, 2 * side + 2, side + setup.firstIndex);
      const covered = coveredIn(view, traces.writes, frame);
      const tiled = halt === undefined && noting === undefined ? tiledBy(covered, puzzle, this.repeats) : undefined;
      return { ...(tiled ?? covered), ...ending, sharesRows: view.sharesRows, isRight: tiled !== undefined };
    });
    // Of several arrays, the one with the most labels is the board. The others may only say which cells are taken.
    const variety = ({ cells }: Run): number => new Set(cells).size;
    const best = runs.toSorted((a, b) => variety(b) - variety(a) || Number(a.isRight) - Number(b.isRight)).at(0);
    return best ?? { ...blank, ...ending };
  }
}
