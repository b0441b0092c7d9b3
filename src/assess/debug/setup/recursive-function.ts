/** Finds the recursive function in a program, what it calls, and what it uses as its board. */
import type { Definition, Expression, Program } from "../../../lang/program.js";
import { overloadOf } from "../../../lang/run/calls.js";
import { callsIn, contains, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";

export interface RecursiveFunction {
  readonly program: Program;
  readonly definition: Definition;
  /** The function and all that it calls. */
  readonly reached: readonly Definition[];
  /** The names under which these write two-dimensional arrays, or take one as a parameter. */
  readonly boards: ReadonlySet<string>;
  /** Whether the board is one long array, indexed as `board[row * side + col]`. */
  readonly isFlat: boolean;
  /** The call that starts the recursion, if the source has one, and the function that makes it. */
  readonly firstCall: Expression<"call"> | undefined;
  readonly caller: Definition | undefined;
}

export function calleeOf(program: Program, call: Expression<"call">, from?: Definition): Definition | undefined {
  return overloadOf(program.functions, nameOf(call.callee), call.args.length + (call.named?.length ?? 0), from?.owner);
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
    const { root, depth } = rootOf(node);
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
  const written = indexedTwice(nodes.flatMap(targetsOf), bindings);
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

function flatBoardsOf(reached: readonly Definition[]): Set<string> {
  const targets = nodesIn(reached.map(({ body }) => body)).flatMap(targetsOf);
  const multiplies = (index: Expression): boolean =>
    nodesIn(index).some((node) => node.kind === "binary" && node.operator === "*");
  return new Set(
    targets.flatMap((node) => (node.kind === "index" && multiplies(node.index) ? (nameOf(node.target) ?? []) : [])),
  );
}

const hasLoop = ({ body }: Definition): boolean => nodesIn(body).some(({ kind }) => kind === "loop" || kind === "each");

/** The function that calls itself most, directly or through helpers. `name` states it outright. */
export function recursiveFunctionOf(program: Program, name?: string): RecursiveFunction | undefined {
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
      const square = selfCalls > 0 ? boardsOf(program, reached) : new Set<string>();
      const boards = square.size > 0 ? square : flatBoardsOf(reached);
      const isFlat = boards.size > square.size;
      const score =
        Math.min(4, selfCalls) +
        (boards.size > 0 ? 3 : 0) +
        (firstCall ? 4 : 0) +
        Math.min(4, definition.parameters.length) / 2;
      return {
        selfCalls,
        score,
        recursive: { program, definition, reached, boards, isFlat, firstCall, caller: startedIn },
      };
    })
    // One call and no board is a power or a factorial, unless it stands in a loop over the quadrants.
    .filter(
      ({ selfCalls, recursive }) =>
        name !== undefined ||
        selfCalls > 1 ||
        (selfCalls === 1 &&
          (recursive.boards.size > 0 || recursive.definition.parameters.length > 2 || hasLoop(recursive.definition))),
    );
  return ranked.toSorted((a, b) => b.score - a.score).at(0)?.recursive;
}

/** Whether all that the function writes on its board is one constant, and it keeps no count of tiles. */
export function showsOnlyCover({ reached, boards }: RecursiveFunction): boolean {
  const nodes = nodesIn(reached.map(({ body }) => body));
  const written = nodes.flatMap((node) =>
    node.kind === "assign" && node.target.kind === "index"
      ? [node.operator === undefined && node.value.kind === "constant" ? node.value.value : undefined]
      : [],
  );
  const locals = new Set(
    nodes.flatMap((node) => (node.kind === "declare" && node.isStatic !== true ? [node.name] : [])),
  );
  const counts = nodes.some(
    (node) => node.kind === "assign" && node.operator === "+" && !locals.has(nameOf(node.target) ?? ""),
  );
  return boards.size === 1 && new Set(written).size === 1 && written[0] !== undefined && !counts;
}

/** The board's names: in the function, and in the call that starts it. */
export function boardNames({ boards, definition, firstCall }: RecursiveFunction): Set<string> {
  const passed = (firstCall?.args ?? []).filter((_, at) => boards.has(definition.parameters[at]?.name));
  return new Set([...boards, ...passed.flatMap((arg) => nameOf(arg.kind === "address" ? arg.of : arg) ?? [])]);
}
