/** Finds the recursive function in a program, what it calls, and what it uses as its board. */
import type { Translated } from "../../../lang/parse.js";
import type { Definition, Expression, Program } from "../../../lang/program.js";
import { bareName, callsIn, contains, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { Repeats } from "../board/tiles.js";

export interface RecursiveFunction extends Translated {
  readonly definition: Definition;
  /** The function and all that it calls. */
  readonly reached: readonly Definition[];
  /** The names under which these write two-dimensional arrays, or take one as a parameter. */
  readonly boards: ReadonlySet<string>;
  /** Whether the board is one long array, indexed as `board[row * side + col]`. */
  readonly isFlat: boolean;
  /** The names of grids whose cells are objects, such as widgets. They are the boards only if there is no other. */
  readonly painted: ReadonlySet<string>;
  /** The call that starts the recursion, if the source has one, and the function that makes it. */
  readonly firstCall: Expression<"call"> | undefined;
  readonly caller: Definition | undefined;
}

/** Of functions with the name, that of the class and with that many parameters. Python and JavaScript keep the last. */
export function calleeOf({ functions }: Program, call: Expression<"call">, from?: Definition): Definition | undefined {
  const count = call.args.length + (call.named?.length ?? 0);
  const fit = ({ parameters, owner }: Definition): number =>
    2 * Number(parameters.length === count) + Number(parameters.length > count) + 3 * Number(owner === from?.owner);
  const namesakes = functions.filter(({ name }) => name === nameOf(call.callee));
  return namesakes.toSorted((a, b) => fit(a) - fit(b)).at(-1);
}

export function ownCalls({ program, definition }: RecursiveFunction): Expression[] {
  return callsIn(definition.body).filter((call) => calleeOf(program, call, definition) === definition);
}

/** Whether it has only been begun: it stores, prints and returns nothing, and calls only itself. */
export function laysNothing(recursive: RecursiveFunction): boolean {
  const own = new Set<SyntaxNode>(ownCalls(recursive));
  // One that does recurse may be complete, and draw its tiles through a library.
  const acts = ["call", "new", "output", ...(own.size > 0 ? ["library"] : [])];
  return nodesIn(recursive.definition.body).every((node) =>
    node.kind === "return"
      ? node.value === undefined || node.value.kind === "constant" || own.size === 0
      : own.has(node) || (!acts.includes(node.kind) && targetsOf(node).every(({ kind }) => kind === "name")),
  );
}

function reachedFrom(definition: Definition, callees: ReadonlyMap<Definition, readonly Definition[]>): Definition[] {
  const reached = new Set([definition]);
  for (const each of reached) for (const callee of callees.get(each) ?? []) reached.add(callee);
  return [...reached];
}

/** Each place where a value gets another name: an argument and its parameter, or a variable and its value. */
export function bindingsIn(program: Program, definitions: readonly Definition[]): [name: string, value: Expression][] {
  return definitions.flatMap((from) =>
    nodesIn(from.body).flatMap((node): [string, Expression][] => {
      if (node.kind === "declare" && node.value) return [[node.name, node.value]];
      if (node.kind === "assign" && node.target.kind === "name") return [[node.target.name, node.value]];
      const parameters = node.kind === "call" ? (calleeOf(program, node, from)?.parameters ?? []) : [];
      return node.kind === "call"
        ? node.args.slice(0, parameters.length).map((arg, at) => [parameters[at].name, arg])
        : [];
    }),
  );
}

/** The names that are indexed twice by the given nodes, directly or under another name. */
function indexedTwice(uses: readonly Expression[], bindings: readonly [string, Expression][]): Set<string> {
  const depths = new Map<string, number>();
  const note = (node: Expression, more: number): void => {
    const { root, depth: brackets } = rootOf(node);
    // numpy and a dictionary take both indices in one pair of brackets.
    const indices = node.kind !== "index" ? [] : node.index.kind === "list" ? node.index.items : [node.index];
    // A slice leaves as many dimensions as there were.
    const slices = indices.filter((index) => index.kind === "library" && index.name === "slice").length;
    const depth = brackets + Number(indices.length > 1) - (more > 0 ? slices : 0);
    const name = nameOf(root);
    if (name !== undefined && depth + more > (depths.get(name) ?? 0)) depths.set(name, Math.min(3, depth + more));
  };
  for (const use of uses) note(use, 0);
  for (let round = 0; round < 3; round++)
    for (const [name, value] of bindings) if (depths.has(name)) note(value, depths.get(name) ?? 0);
  return new Set([...depths].filter(([, depth]) => depth === 2).map(([name]) => name));
}

function boardsOf(program: Program, reached: readonly Definition[]): Set<string> {
  const nodes = nodesIn(reached.map(({ body }) => body));
  const bindings = bindingsIn(program, reached);
  // In C, a label that is a text is copied into its cell.
  const copies = nodes.flatMap((node) =>
    node.kind === "library" && /^(?:strn?cpy|sn?printf)/u.test(node.name) ? node.args.slice(0, 1) : [],
  );
  const written = indexedTwice([...nodes.flatMap(targetsOf), ...copies], bindings);
  if (written.size > 0 && reached[0].parameters.some(({ name }) => written.has(name))) return written;
  // A function that copies its sub-boards may only read the board that it is given.
  const read = indexedTwice(
    nodes.filter((node) => node.kind === "index"),
    bindings,
  );
  return new Set([
    ...written,
    ...reached[0].parameters
      .map(({ name }) => name)
      .filter((name) => read.has(name) && /board|grid|chess|matrix|map|arr|table|^[abm]$|棋盘/iu.test(name)),
  ]);
}

function flatBoardsOf(targets: readonly Expression[]): Set<string> {
  const multiplies = (index: Expression): boolean =>
    nodesIn(index).some((node) => node.kind === "binary" && node.operator === "*");
  return new Set(
    targets.flatMap((node) => (node.kind === "index" && multiplies(node.index) ? (nameOf(node.target) ?? []) : [])),
  );
}

/** The item of a list that an expression is a part of, under any name, as `cells[i][j]` in `cells[i][j].style.color` or `cells[i][j]["bg"]`. */
function itemAround(node: Expression, bindings: readonly [string, Expression][]): Expression | undefined {
  const isPart = (each: Expression): each is Expression<"field" | "index"> =>
    each.kind === "field" ||
    (each.kind === "index" && each.index.kind === "constant" && typeof each.index.value === "string");
  if (!isPart(node)) return undefined;
  if (isPart(node.target)) return itemAround(node.target, bindings);
  const { target } = node;
  const meant =
    target.kind === "name" ? bindings.filter(([name]) => name === target.name).map(([, value]) => value) : [target];
  return meant.find(({ kind }) => kind === "index");
}

/** The statements that give something to an object in a list, as `cells[i][j].setBackground(colour)` does. */
function paintingsIn(
  program: Program,
  reached: readonly Definition[],
): { cell: Expression; values: readonly Expression[] }[] {
  const bindings = bindingsIn(program, reached);
  return nodesIn(reached.map(({ body }) => body)).flatMap((node) => {
    if (node.kind === "assign") {
      const cell = itemAround(node.target, bindings);
      return cell ? [{ cell, values: [node.value] }] : [];
    }
    if (node.kind !== "expression" || node.value.kind !== "call") return [];
    const { callee, args, named = [] } = node.value;
    const values = [...args, ...named.map(([, value]) => value)];
    // tkinter's canvas is told which of its items to colour.
    const cell = nameOf(callee)?.startsWith("itemconfig") ? values.shift() : itemAround(callee, bindings);
    return cell && values.length > 0 ? [{ cell, values }] : [];
  });
}

function gridsOf(
  program: Program,
  reached: readonly Definition[],
): Pick<RecursiveFunction, "boards" | "isFlat" | "painted"> {
  const cells = paintingsIn(program, reached).map(({ cell }) => cell);
  const square = indexedTwice(cells, bindingsIn(program, reached));
  const painted = square.size > 0 ? square : flatBoardsOf(cells);
  const plain = new Set([...boardsOf(program, reached)].filter((name) => !painted.has(name)));
  if (plain.size > 0) return { boards: plain, isFlat: false, painted };
  const flat = flatBoardsOf(nodesIn(reached.map(({ body }) => body)).flatMap(targetsOf));
  return flat.size > 0
    ? { boards: flat, isFlat: true, painted }
    : { boards: painted, isFlat: painted.size > square.size, painted };
}

/** Whether its only board is a grid of objects. */
export const isPainted = ({ boards, painted }: RecursiveFunction): boolean =>
  [...boards].some((name) => painted.has(name));

const hasLoop = ({ body }: Definition): boolean => nodesIn(body).some(({ kind }) => kind === "loop" || kind === "each");

const isOnlyOutput = ({ definition, boards }: RecursiveFunction): boolean =>
  hasLoop(definition) && (boards.size === 0 || nodesIn(definition.body).some(({ kind }) => kind === "output"));

/** The function that calls itself most, directly or through helpers. `name` states it outright. */
export function recursiveFunctionOf(
  { program, rules, operators }: Translated,
  name?: string,
): RecursiveFunction | undefined {
  const callees = new Map(
    program.functions.map((from) => [from, callsIn(from.body).flatMap((call) => calleeOf(program, call, from) ?? [])]),
  );
  const ranked = program.functions
    .filter((definition) => name === undefined || definition.name === name)
    .map((definition) => {
      const reached = reachedFrom(definition, callees);
      const selfCalls = reached
        .flatMap((from) => callees.get(from) ?? [])
        .filter((callee) => callee === definition).length;
      const startedIn = program.functions.find(
        (from) => !reached.includes(from) && !contains(definition, from) && callees.get(from)?.includes(definition),
      );
      const firstCall = callsIn(startedIn?.body ?? program.body).find(
        (call) => !contains(definition, call) && calleeOf(program, call, startedIn) === definition,
      );
      const grids = gridsOf(program, reached);
      const score =
        (selfCalls > 0 ? 8 : 0) +
        Math.min(4, selfCalls) +
        (grids.boards.size > 0 ? 3 : 0) +
        (firstCall ? 4 : 0) +
        Math.min(4, definition.parameters.length) / 2;
      return {
        selfCalls,
        score,
        recursive: { program, rules, operators, definition, reached, ...grids, firstCall, caller: startedIn },
      };
    })
    // One call and no board is a power or a factorial, unless it stands in a loop over the quadrants.
    .filter(
      ({ selfCalls, recursive }) =>
        name !== undefined ||
        selfCalls > 1 ||
        // One that has only just been begun takes at least a hole, a size and one more thing.
        (recursive.definition.parameters.length >= 4 &&
          (recursive.firstCall !== undefined || program.functions.length === 1) &&
          !isOnlyOutput(recursive)) ||
        (selfCalls === 1 &&
          (recursive.boards.size > 0 || recursive.definition.parameters.length > 2 || hasLoop(recursive.definition))),
    );
  return ranked.toSorted((a, b) => b.score - a.score).at(0)?.recursive;
}

/** Whether one of these variables may get into a cell, directly or under another name. A count of the calls does not. */
function reachesCells({ program, reached }: RecursiveFunction, sources: ReadonlySet<string>): boolean {
  const names = new Set(sources);
  const uses = (root: unknown): boolean =>
    nodesIn(root).some((node) => (node.kind === "name" || node.kind === "field") && names.has(bareName(node.name)));
  const bindings = bindingsIn(program, reached);
  for (let round = 0; round < 4; round++)
    for (const [name, value] of bindings) if (uses(value)) names.add(bareName(name));
  return nodesIn(reached.map(({ body }) => body)).some((node) =>
    node.kind === "assign"
      ? node.target.kind !== "name" && uses(node.value)
      : node.kind === "call"
        ? calleeOf(program, node) === undefined && uses(node.args)
        : (node.kind === "return" || node.kind === "library") && uses(node),
  );
}

/** A function that labels with a counter, and takes no remainder of it, means to give each tile a number of its own. */
export function repeatsLabels(recursive: RecursiveFunction): Repeats {
  const { reached } = recursive;
  const nodes = nodesIn(reached.map(({ body }) => body));
  const steps = new Set<unknown>(nodes.flatMap((node) => (node.kind === "loop" ? nodesIn(node.step) : [])));
  const changedBy = (operator: "+" | "-"): string[] =>
    nodes.flatMap((node) => {
      if (node.kind !== "assign" || steps.has(node)) return [];
      const { target, value } = node;
      const isSpeltOut =
        value.kind === "binary" && value.operator === operator && nameOf(value.left) === nameOf(target);
      return node.operator === operator || isSpeltOut ? (nameOf(target) ?? []) : [];
    });
  const raised = changedBy("+");
  const lowered = changedBy("-");
  // What goes up and down again is the depth.
  const counters = new Set([...raised, ...lowered].filter((name) => raised.includes(name) !== lowered.includes(name)));
  const wraps = nodes.some(
    (node) =>
      node.kind === "binary" &&
      (node.operator === "remainder" || node.operator === "modulo") &&
      !(node.right.kind === "constant" && node.right.value === 2),
  );
  // As in `if (tile > 9) tile = 1`.
  const startsOver = nodes.some(
    (node) =>
      node.kind === "if" &&
      nodesIn(node).some(
        (inner) =>
          inner.kind === "assign" &&
          inner.operator === undefined &&
          inner.value.kind === "constant" &&
          counters.has(nameOf(inner.target) ?? "") &&
          nodesIn(node.test).some((each) => each.kind === "name" && each.name === nameOf(inner.target)),
      ),
  );
  if (!wraps && !startsOver && reachesCells(recursive, counters)) return "never";
  const written = isPainted(recursive)
    ? paintingsIn(recursive.program, reached).flatMap(({ values }) => values)
    : nodes.flatMap((node) => (node.kind === "assign" && node.target.kind === "index" ? [node.value] : []));
  return written.every(({ kind }) => kind === "constant") ? "one label" : "some labels";
}

/** The board's names: in the function, and in the call that starts it. */
export function boardNames({ boards, definition, firstCall }: RecursiveFunction): Set<string> {
  const passed = (firstCall?.args ?? []).filter((_, at) => boards.has(definition.parameters[at]?.name));
  return new Set([...boards, ...passed.flatMap((arg) => nameOf(arg.kind === "address" ? arg.of : arg) ?? [])]);
}
