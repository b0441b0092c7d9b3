/** The code in which an edit could mend a departure: its own argument, index or test, and all that this is worked out from. */
import type { Expression } from "../../../lang/program.js";
import { contains, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { Harness } from "../harness.js";
import type { Departure } from "../one-call/departures.js";
import { calleeOf } from "../setup/recursive-function.js";
import type { Candidate } from "./candidate.js";
import { COSTS } from "./costs.js";
import { isExpression } from "./sites.js";

/** What decides whether the rest of a node runs. */
function headsOf(node: SyntaxNode): Expression[] {
  if (node.kind === "if" || node.kind === "conditional") return [node.test];
  if (node.kind === "loop") return [node.test ?? [], node.step ?? []].flat();
  if (node.kind === "switch") return [node.value, ...node.cases.flatMap(({ test }) => test ?? [])];
  return node.kind === "each" ? [node.over] : [];
}

function holderOf(node: Expression): string | undefined {
  const { root } = rootOf(node);
  return root.kind === "field" && nameOf(root.target) !== "this" ? holderOf(root.target) : nameOf(root);
}

/** The variables that a node may change. */
function namesSetBy(node: SyntaxNode): (string | undefined)[] {
  if (node.kind === "declare") return [node.name];
  if (node.kind !== "expression") return targetsOf(node).flatMap((each) => [holderOf(each), nameOf(each)]);
  const { value } = node;
  if (value.kind === "library") return value.args.slice(0, 1).map(holderOf);
  return value.kind === "call" && value.callee.kind === "field" ? [holderOf(value.callee.target)] : [];
}

function seedsOf({ recursive, surroundings }: Harness, all: readonly SyntaxNode[], departure: Departure): SyntaxNode[] {
  // A cell may be missing because its write went to a cell that another write covers.
  const isWrite = (node: SyntaxNode): boolean =>
    targetsOf(node).some((target) => recursive.boards.has(nameOf(rootOf(target).root) ?? ""));
  if (!("at" in departure))
    return [...all.flatMap(headsOf), ...(departure.kind === "missing-cell" ? all.filter(isWrite) : [])];
  const around = all.filter((node) => contains(node, departure));
  const call = around.findLast((node) => node.kind === "call");
  const argument =
    departure.kind === "argument" ? call?.args[surroundings.signature.slots[departure.slot].parameter] : undefined;
  const statement = around.findLast((node) => !isExpression(node));
  return argument ? [argument] : statement ? [statement] : [...all];
}

/** Whether an edit may mend the departure. Any statement may be out of place, but one is only written where its like is missing. */
export function suspectsOf(harness: Harness, departure: Departure): (candidate: Candidate) => boolean {
  const { program, definition, reached, boards } = harness.recursive;
  const all = nodesIn([
    reached.map(({ body }) => body),
    program.body.filter(({ kind }) => kind === "declare"),
    program.records,
  ]);
  const tables = nodesIn(program.body).filter((node) => node.kind === "assign" && node.value.kind === "list");
  const helperOf = (node: SyntaxNode): (typeof reached)[number] | undefined => {
    const callee = node.kind === "call" ? calleeOf(program, node, definition) : undefined;
    return callee === definition ? undefined : callee;
  };
  const facts = [...all, ...tables].map((node) => ({
    node,
    sets: namesSetBy(node).filter((name) => name !== undefined && name !== "this" && !boards.has(name)),
    helper: helperOf(node),
    jumps: node.kind === "if" && nodesIn(node).some(({ kind }) => /^(?:return|break|continue)$/u.test(kind)),
  }));
  const found = new Set(seedsOf(harness, all, departure));
  for (const suspect of found) {
    const names = new Set(nodesIn(suspect).filter(isExpression).map(nameOf));
    for (const { node, sets, helper, jumps } of facts) {
      const more = [
        ...(sets.some((name) => names.has(name)) ? [node.kind === "each" ? node.over : node] : []),
        ...(contains(node, suspect) || (jumps && node.at.end <= suspect.at.start) ? headsOf(node) : []),
        ...(helper && contains(suspect, node) ? helper.body : []),
        ...(helper && contains(helper, suspect) ? [node] : []),
      ];
      for (const each of more) found.add(each);
    }
  }
  const ranges = Array.from(found, ({ at }) => at);
  return ({ kind, edits }) => {
    if (kind === "missing-call") return departure.kind === "missing-call";
    if (kind === "missing-write") return departure.kind === "missing-cell" || departure.kind === "halt";
    if (kind === "nesting") return /^(?:missing|extra|late|halt)/u.test(departure.kind);
    if (COSTS.kinds[kind] > COSTS.kinds.expression || /^(?:shared|own|compares)/u.test(kind)) return true;
    return edits.some(({ start, end }) => ranges.some((range) => range.start <= end && start <= range.end));
  };
}
