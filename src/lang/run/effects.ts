/** Which code can change anything. Code that only shows the board is not run: it may need what `main` would have set up. */
import type { Definition, Program } from "../program.js";
import { nameOf, nodesIn, targetsOf } from "../walk.js";
import type { SyntaxNode } from "../walk.js";
import { CHANGING } from "./library.js";

const known = new WeakMap<Definition, boolean>();

function hasEffect(program: Program, node: SyntaxNode, locals: ReadonlySet<string>, prints: boolean): boolean {
  if (node.kind === "unmodelled" || node.kind === "stop") return true;
  if (node.kind === "output") return prints && node.isText === true;
  if (node.kind === "unknown") return node.args.some(({ kind }) => kind !== "constant" && kind !== "binary");
  if (node.kind === "library") return CHANGING.has(node.name);
  if (node.kind === "call") {
    const callees = program.functions.filter(({ name }) => name === nameOf(node.callee));
    return prints || callees.length === 0 || callees.some((callee) => functionChanges(program, callee));
  }
  return targetsOf(node).some((target) => target.kind !== "name" || !locals.has(target.name));
}

/** Such a list is seen by nothing outside the call, as a line that is built to be printed. */
function holdsOnlyNewLists(name: string, nodes: readonly SyntaxNode[]): boolean {
  return nodes.every((node) =>
    node.kind === "declare"
      ? node.name !== name || node.value === undefined || node.value.kind === "list"
      : !targetsOf(node).some((target) => nameOf(target) === name) ||
        (node.kind === "assign" && node.target.kind === "name" && node.value.kind === "list"),
  );
}

function functionChanges(program: Program, definition: Definition): boolean {
  let changes = known.get(definition);
  if (changes !== undefined) return changes;
  // A function that calls itself is run, so that an endless recursion is seen.
  known.set(definition, true);
  const nodes = nodesIn(definition.body);
  const variables = [...definition.parameters, ...nodes.filter((node) => node.kind === "declare")];
  const locals = new Set(
    variables.filter(({ isStatic, isReference }) => !isStatic && !isReference).map(({ name }) => name),
  );
  const isOwnList = (name: string): boolean =>
    locals.has(name) && !definition.parameters.some((each) => each.name === name) && holdsOnlyNewLists(name, nodes);
  const fillsOwnList = (node: SyntaxNode): boolean =>
    node.kind === "library" && node.name === "append" && node.args[0].kind === "name" && isOwnList(node.args[0].name);
  changes = nodes.some((node) => !fillsOwnList(node) && hasEffect(program, node, locals, false));
  known.set(definition, changes);
  return changes;
}

/** Whether an expression must be run even if its value is not used. With `prints`, printing counts too. */
export function changesAnything(program: Program, root: SyntaxNode, prints: boolean): boolean {
  return nodesIn(root).some((node) => hasEffect(program, node, new Set(), prints));
}
