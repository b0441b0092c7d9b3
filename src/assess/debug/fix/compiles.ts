/** Counts what a compiler would refuse. A fix must not add to it. */
import type { Definition, Program, Statement } from "../../../lang/program.js";
import { contains, nodesIn } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";

/** Those that an edit can make, and that not every language's translation notes. */
function faultsIn({ body, returns }: Definition): number {
  const nodes = nodesIn(body, ({ kind }) => kind !== "function");
  const isIn = (node: SyntaxNode, kinds: RegExp): boolean =>
    nodes.some((outer) => kinds.test(outer.kind) && contains(outer, node));
  const faultsOf = (node: SyntaxNode): number => {
    if (node.kind === "assign") return Number(/^(?:constant|binary|unary)$/u.test(node.target.kind));
    if (node.kind === "break") return Number(!isIn(node, /^(?:loop|each|switch)$/u));
    if (node.kind === "continue") return Number(!isIn(node, /^(?:loop|each)$/u));
    if (node.kind === "return") return Number(node.value === undefined && returns.kind !== "any");
    if (node.kind !== "switch") return 0;
    const labels = node.cases.flatMap(({ test }) => test ?? []);
    return labels.length - new Set(labels.flatMap((test) => (test.kind === "constant" ? [test.value] : []))).size;
  };
  const ends = (node: Statement | undefined): boolean =>
    node?.kind === "block"
      ? ends(node.body.at(-1))
      : node?.kind === "if"
        ? ends(node.yes) && ends(node.no)
        : node?.kind === "return";
  return (
    nodes.reduce((sum, node) => sum + faultsOf(node), 0) +
    // In C++ to run off the end of a function that has a value may crash.
    Number(returns.kind !== "any" && !ends(body.at(-1)))
  );
}

export const countFaults = ({ faults, functions }: Program): number =>
  functions.reduce((sum, definition) => sum + faultsIn(definition), faults.length);
