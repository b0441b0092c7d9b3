/** The state in which `main` starts the recursion, as seen in a run: where the board is, what it holds, and what else is set. */
import { placeAt } from "../../../engine/board/grid.js";
import type { Place } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import { Halt } from "../../../lang/run/halt.js";
import { Interpreter } from "../../../lang/run/interpreter.js";
import type { Conditions, InterceptedCall } from "../../../lang/run/machine.js";
import { Fields, List, Pointer, Table, numberIn } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { StandIn } from "../../../lang/run/window.js";
import { nameOf, nodesIn, targetsOf } from "../../../lang/walk.js";
import { coveredIn } from "../board/cells.js";
import type { Covered, Label } from "../board/cells.js";
import { WIDEST, boardAt, findHome, nameOfHome } from "../board/home.js";
import type { BoardHome, Reach } from "../board/home.js";
import { tiledBy } from "../board/tiles.js";
import { BoardView, labelOf, sequenceOf, watchWrites } from "../board/view.js";
import { laysNothing, repeatsLabels } from "./recursive-function.js";
import type { RecursiveFunction } from "./recursive-function.js";

export interface Start {
  /** Under these, `main` gets to the first call. */
  readonly conditions: Conditions;
  readonly side: number;
  /** `undefined` if the function has no board, as when it only prints or draws. */
  readonly home: BoardHome | undefined;
  readonly fill: Value;
  /** What the hole holds, if that differs. */
  readonly mark: Value;
  /** Whether the board is plain enough to be made again for another puzzle, and whether it is larger than its own. */
  readonly canRemake: boolean;
  readonly hasRoom: boolean;
  /** The numbers outside the function that it reads and never changes, by name. */
  readonly settings: ReadonlyMap<string, number>;
  readonly readsGarbage: boolean;
  readonly neverReturns: boolean;
  /** Whether `main` does too much before its call to be run again for each of thousands of tries. */
  readonly isDear: boolean;
  /** Where it wrote a tile's number that had come round again, because its type is too narrow. */
  readonly wrappedAt?: Span;
  /** What that first call left, if it is a tiling. */
  readonly tiling: (Covered & { readonly hole: Place; readonly labels: readonly Label[] }) | undefined;
}

/** Thrown past `main`, which cannot catch it, once the first call is over. */
const DONE = new Halt("exit", { start: 0, end: 0, line: 1 });

/** Runs `main` until it first calls the function, and then `work` in place of the rest. It gives the halt of either. */
export function atFirstCall(
  interpreter: Interpreter,
  { definition }: RecursiveFunction,
  conditions: Conditions,
  work: (call: InterceptedCall) => void,
): Halt | undefined {
  const { machine } = interpreter;
  let ofWork: Halt | undefined;
  machine.onWrite = undefined;
  machine.interceptor = {
    definition,
    call: (call) => {
      machine.interceptor = undefined;
      machine.handlers = 0;
      ofWork = interpreter.attempt(() => work(call));
      throw DONE;
    },
  };
  const ofMain = interpreter.run(conditions);
  return ofMain === DONE ? ofWork : (ofMain ?? new Halt("exit", definition.at));
}

/** The box or slot of a variable outside the function. */
export function outerPlace(
  { self, captured, globals }: Omit<Reach, "args" | "result">,
  name: string,
): Pointer | undefined {
  const box = (self instanceof Fields ? self.boxes.get(name) : undefined) ?? globals.boxes.get(name);
  return captured.get(name) ?? (box && new Pointer(box, 0));
}

function settingsOf({ reached }: RecursiveFunction, reach: Reach): Map<string, number> {
  const nodes = nodesIn(
    reached.map(({ body }) => body),
    ({ kind }) => kind !== "output",
  );
  const locals = [
    ...reached.flatMap(({ parameters }) => parameters),
    ...nodes.filter((node) => node.kind === "declare"),
  ];
  const changed = new Set(nodes.flatMap(targetsOf).map(nameOf));
  const settings = new Map<string, number>();
  for (const node of nodes) {
    if ((node.kind !== "name" && node.kind !== "field") || changed.has(nameOf(node))) continue;
    const isLocal = node.kind === "name" && locals.some(({ name }) => name === node.name);
    const place = isLocal ? undefined : outerPlace(reach, node.name);
    const value = place && numberIn(place.list.items[place.index]);
    if (value !== undefined) settings.set(node.name, value);
  }
  return settings;
}

/** What the cells hold in the rows of a large array that have not been made yet. */
function blankOf(board: Value): Value {
  const row = sequenceOf(sequenceOf(board)?.list.blank?.())?.list;
  return row?.items[0] ?? row?.blank?.();
}

/** What most cells hold, and what one alone does. */
function contentsOf(view: BoardView, side: number, blank: Value): { fill: Value; mark: Value } {
  const groups = new Map<number | string, Value[]>();
  for (let at = 0; at < (side + 1) ** 2; at++) {
    const value = view.valueAt(...placeAt(at, side + 1));
    if (value !== undefined) groups.set(labelOf(value), [...(groups.get(labelOf(value))?.slice(0, 1) ?? []), value]);
  }
  const inner = [0, 1, 2].map((at) => view.valueAt(side >> 1, Math.max(0, side - 1 - at)));
  const lone = [...groups.values()].filter(({ length }) => length === 1);
  const mark = lone.length === 1 ? lone[0][0] : undefined;
  const fill = inner.find((value) => mark === undefined || labelOf(value) !== labelOf(mark));
  return { fill: fill === undefined ? blank : fill, mark };
}

const VALUES_OF_A_BYTE = 256;
const isPlain = (value: Value): boolean => ![List, Fields, Table, StandIn].some((kind) => value instanceof kind);

/** Enough to see where a call that never returns writes. */
const STEPS_OF_A_GLANCE = 50_000;
/** About ten times the work of one call. */
const STEPS_OF_A_DEAR_START = 5000;

/** `side` is that of the program's board in this run. `neverReturns` says that the first call is known not to end in it. */
export function watchStart(
  recursive: RecursiveFunction,
  conditions: Conditions,
  side: number,
  neverReturns = false,
): Start {
  const { program, rules, definition, boards } = recursive;
  const interpreter = new Interpreter(program, rules);
  const { machine } = interpreter;
  const reachOf = ({ args, self, captured }: InterceptedCall, result?: Value): Reach => ({
    args,
    self,
    captured,
    globals: machine.globals,
    result,
  });
  // A function that has only just been begun names no board yet.
  const isBegun = boards.size === 0 && laysNothing(recursive);
  const isNamed = (home: BoardHome): boolean =>
    (isBegun && home.shape === "rows") ||
    boards.has(nameOfHome(home) ?? definition.parameters[Number(home.path[0])]?.name);
  let start: Start = {
    conditions,
    side,
    home: undefined,
    fill: 0,
    mark: undefined,
    canRemake: false,
    hasRoom: false,
    settings: new Map(),
    readsGarbage: false,
    neverReturns,
    isDear: false,
    tiling: undefined,
  };

  atFirstCall(interpreter, recursive, conditions, (call) => {
    const writes = watchWrites(machine);
    const settings = settingsOf(recursive, reachOf(call));
    let result: Value;
    start = { ...start, isDear: conditions.steps - machine.steps > STEPS_OF_A_DEAR_START };
    if (neverReturns) machine.steps = STEPS_OF_A_GLANCE;
    interpreter.attempt(() => (result = call.proceed(call.args)));
    start = { ...start, settings, home: findHome(reachOf(call, result), writes, side, isNamed) };
  });
  const { home } = start;
  if (home === undefined) return start;

  // Only now is it known what to look at before the call.
  atFirstCall(interpreter, recursive, conditions, (call) => {
    const viewOf = (result?: Value): BoardView =>
      new BoardView(boardAt(reachOf(call, result), home), home.shape, Math.min(side + 2, WIDEST), side);
    const { fill, mark } =
      home.root === "result"
        ? { fill: 0, mark: undefined }
        : contentsOf(viewOf(), side, blankOf(boardAt(reachOf(call), home)));
    const length = sequenceOf(boardAt(reachOf(call), home))?.list.size ?? 0;
    const hasRoom = length > (home.shape === "flat" ? side * side : side + 1);
    const canRemake = home.root !== "result" && home.shape !== "table" && isPlain(fill) && isPlain(mark);
    start = { ...start, fill, mark, canRemake, hasRoom };
    if (neverReturns) return;
    machine.garbageRead = undefined;
    const writes = watchWrites(machine);
    const view = viewOf(call.proceed(call.args));
    const [tiling] = [0, 1].flatMap((firstIndex) => {
      const covered = coveredIn(view, writes, { side, firstIndex, blanks: [fill, mark] });
      const bare = covered.cells.indexOf(undefined);
      const hole = placeAt(
        bare < 0 ? covered.cells.findIndex((label, _, all) => all.indexOf(label) === all.lastIndexOf(label)) : bare,
        side,
      );
      const isTiled =
        hole[1] >= 0 && tiledBy(covered, { k: Math.log2(side), hole }, repeatsLabels(recursive)) !== undefined;
      return isTiled ? [{ ...covered, hole, labels: covered.cells.with(hole[0] * side + hole[1], undefined) }] : [];
    });
    const onBoard = writes.filter((write) => view.placeOf(write) !== undefined);
    const kinds = new Set(onBoard.map(({ value }) => labelOf(value))).size;
    const isRound = repeatsLabels(recursive) === "never" && kinds === VALUES_OF_A_BYTE;
    const wrappedAt = (onBoard.find(({ isWrapped }) => isWrapped) ?? (isRound ? onBoard[0] : undefined))?.at;
    start = { ...start, tiling, wrappedAt, readsGarbage: tiling !== undefined && machine.garbageRead !== undefined };
  });
  return start;
}
