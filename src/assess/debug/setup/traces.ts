/** Takes out of a function the statements that only show its progress. They may cost far more than the tiling does. */
import { blockOf } from "../../../lang/nodes.js";
import type { Definition, Expression } from "../../../lang/program.js";
import { bareName, nameOf, nodesIn, replaced, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { calleeOf } from "./recursive-function.js";
import type { RecursiveFunction } from "./recursive-function.js";

/** Library functions that wait, clear the screen, or work out a text to show. */
const SHOWS = /^(?:u?sleep|sleep_for|delay|pause|system|fflush|flush)$/iu;
const CHANGES_NOTHING = /^(?:range|len|length|size|at|get|str|join|map|format|enumerate|[rl]just|padStart|toString)$/u;

/** The function with some nodes replaced. A definition is named in several places, and stays one thing. */
export function withChanges(recursive: RecursiveFunction, changes: ReadonlyMap<unknown, unknown>): RecursiveFunction {
  const all = new Map(changes);
  for (const each of recursive.program.functions.toSorted((a, b) => a.at.end - a.at.start - (b.at.end - b.at.start)))
    all.set(each, replaced(each, all));
  return replaced(recursive, all);
}

const calledName = (node: Expression<"call" | "library">): string =>
  node.kind === "call" ? (nameOf(node.callee) ?? "") : bareName(node.name);

/** A function with no board is left as it is, since what it prints or draws is its answer. */
export function withoutTraces(recursive: RecursiveFunction): RecursiveFunction {
  const { program, definition, reached, boards } = recursive;
  if (boards.size === 0) return recursive;

  function onlyShows(code: unknown, callers: readonly Definition[]): boolean {
    const nodes = nodesIn(code);
    const shown = new Set(nodesIn(nodes.filter(({ kind }) => kind === "output")));
    const counters = nodes.flatMap((node) =>
      node.kind === "loop" ? nodesIn(node.step).flatMap(targetsOf) : node.kind === "each" ? targetsOf(node) : [],
    );
    const own = new Set([...counters.map(nameOf), ...nodes.map((node) => (node.kind === "declare" ? node.name : ""))]);
    let shows = shown.size > 0;
    const isHarmless = (node: SyntaxNode): boolean => {
      if (node.kind === "assign") return targetsOf(node).every((each) => each.kind === "name" && own.has(each.name));
      if (node.kind === "return") return callers.length > 1 && node.value === undefined;
      if (node.kind !== "call" && node.kind !== "library") return !/^(?:break|continue|goto|throw)$/u.test(node.kind);
      const callee = node.kind === "call" ? calleeOf(program, node) : undefined;
      const isShow = callee
        ? !callers.includes(callee) && onlyShows(callee.body, [...callers, callee])
        : SHOWS.test(calledName(node));
      shows ||= isShow;
      return isShow || (callee === undefined && (shown.has(node) || CHANGES_NOTHING.test(calledName(node))));
    };
    return nodes.every(isHarmless) && shows;
  }

  const traces = nodesIn(reached.map(({ body }) => body)).filter(
    (node) => /^(?:expression|if|loop|each|try)$/u.test(node.kind) && onlyShows(node, [definition]),
  );
  return traces.length === 0
    ? recursive
    : withChanges(recursive, new Map(traces.map((node) => [node, blockOf([], node.at)])));
}
