/**
 * What is read from an array is held as a plain number, but numpy's own wraps around and shows its type inside a list. So
 * wherever that would be seen, and the source lets such a number get there, the run is unmodelled.
 */
import type { Expression, Program, Span, Type } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { bareName, nameOf, nodesIn, rootOf, targetsOf } from "../../walk.js";
import type { SyntaxNode } from "../../walk.js";

/** These give Python's own values, whatever they are given. */
const PLAIN = new Set("int float bool str len range tolist item shape size ndim ndindex join format print".split(" "));
/** Names are followed from one to the next for so many rounds, after which all are in doubt. */
const MOST_ROUNDS = 12;

const keyOf = ({ start, end }: Span): string => `${start} ${end}`;
const childrenOf = (node: SyntaxNode): SyntaxNode[] => nodesIn(node, (each) => each === node).slice(1);

/** The names, whatever their scope, that may hold or give something of numpy's. */
class Flow {
  readonly names = new Set<string>();
  /** Those that it has been put into, and so also into whatever else names that list. */
  readonly filled = new Set<string>();
  readonly #program: Program;
  /** What this round has found. */
  known = new Map<SyntaxNode, boolean>();

  constructor(program: Program) {
    this.#program = program;
  }

  carries(node: SyntaxNode): boolean {
    const carries = this.known.get(node) ?? this.#carries(node);
    this.known.set(node, carries);
    return carries;
  }

  #carries(node: SyntaxNode): boolean {
    if (node.kind === "constant") return typeof node.value === "string" && /^(?:numpy|pylab)\b/u.test(node.value);
    if (node.kind === "name") return this.names.has(bareName(node.name));
    if (node.kind === "index") return this.carries(node.target);
    if (node.kind === "conditional") return this.carries(node.yes) || this.carries(node.no);
    if (node.kind === "sequence") return this.carries(node.result);
    if (node.kind === "field") return !PLAIN.has(node.name) && (this.names.has(node.name) || this.carries(node.target));
    if (node.kind === "call" && PLAIN.has(nameOf(node.callee) ?? "")) return false;
    return childrenOf(node).some((child) => this.carries(child));
  }

  #fill(target: Expression): void {
    const name = nameOf(rootOf(target).root) ?? "";
    this.names.add(name);
    this.filled.add(name);
  }

  #give(name: string | undefined, value: Expression): void {
    if (name !== undefined && this.carries(value)) this.names.add(name);
    if (name !== undefined && this.filled.has(name)) this.#fill(value);
  }

  #call({ callee, args, named = [] }: Expression<"call">): void {
    const called = this.#program.functions.filter(
      ({ name, owner = "" }) => name === nameOf(callee) || (name === "new" && bareName(owner) === nameOf(callee)),
    );
    for (const [name, value] of named) this.#give(name, value);
    for (const { parameters } of called)
      for (const [index, arg] of args.entries())
        for (const { name } of arg.kind === "spread"
          ? parameters
          : parameters.slice(Math.min(index, parameters.length - 1)).slice(0, 1))
          this.#give(name, arg);
    if (called.length > 0 || !args.some((arg) => this.carries(arg))) return;
    if (callee.kind === "field" && /^(?:append|add|insert|extend|update|setdefault)/u.test(callee.name))
      this.#fill(callee.target);
    for (const arg of args)
      for (const { name } of arg.kind === "function" ? arg.definition.parameters : []) this.names.add(name);
  }

  follow(node: SyntaxNode): void {
    if (node.kind === "declare" && node.value) this.#give(node.name, node.value);
    else if (node.kind === "call") this.#call(node);
    else if (node.kind === "library" && /^(?:append|put)$/u.test(node.name) && this.carries(node))
      this.#fill(node.args[0]);
    else if (node.kind === "assign" || node.kind === "each") {
      const value = node.kind === "assign" ? node.value : node.over;
      // A function is known by what it returns, not by all that it mentions.
      if (value.kind === "function" && value.definition.name !== "") return;
      for (const target of targetsOf(node))
        if (target.kind !== "index") this.#give(nameOf(target), value);
        else if (this.carries(value)) this.#fill(target);
    }
  }
}

/** The places in the source where nothing of numpy's is worked on. */
function plainSpans(program: Program): Set<string> {
  const nodes = nodesIn(program.body);
  const flow = new Flow(program);
  if (nodes.some((node) => node.kind === "library" && node.name === "import all" && flow.carries(node)))
    return new Set();
  for (let round = 0, count = -1; count < flow.names.size + flow.filled.size; round++) {
    if (round === MOST_ROUNDS) return new Set();
    count = flow.names.size + flow.filled.size;
    flow.known = new Map();
    for (const node of nodes) flow.follow(node);
    for (const { name, body } of program.functions) {
      const isResult = (node: SyntaxNode): boolean =>
        node.kind === "return" || (node.kind === "library" && node.name === "yield");
      if (nodesIn(body).some((node) => isResult(node) && flow.carries(node))) flow.names.add(name);
    }
  }
  const plain = new Set(nodes.map(({ at }) => keyOf(at)));
  for (const node of nodes) if (childrenOf(node).some((child) => flow.carries(child))) plain.delete(keyOf(node.at));
  return plain;
}

const PLAIN_SPANS = new WeakMap<Program, Set<string>>();

/** What the arrays that a run has made have in common: the numbers that all their integer types hold. */
const MADE = { make: () => ({ hasArrays: false, isOnCells: false, least: -(2 ** 63), most: 2 ** 63 }) };

export function noteArray(machine: Machine, dtype: Type): void {
  const made = machine.kept(MADE);
  made.hasArrays = true;
  if (dtype.kind !== "int") return;
  const count = 2 ** (dtype.bits ?? 32);
  made.least = Math.max(made.least, dtype.unsigned ? 0 : -count / 2);
  made.most = Math.min(made.most, (dtype.unsigned ? count : count / 2) - 1);
}

export function mayMeetScalar(machine: Machine, at: Span): boolean {
  if (!machine.kept(MADE).hasArrays) return false;
  const plain = PLAIN_SPANS.get(machine.program) ?? plainSpans(machine.program);
  PLAIN_SPANS.set(machine.program, plain);
  return !plain.has(keyOf(at));
}

/** Does arithmetic for a whole array, which knows its type and so wraps the result by itself. */
export function onCells<Result>(machine: Machine, work: () => Result): Result {
  const made = machine.kept(MADE);
  made.isOnCells = true;
  try {
    return work();
  } finally {
    made.isOnCells = false;
  }
}

export function mayWrap(machine: Machine, result: number, at: Span): boolean {
  const { isOnCells, least, most } = machine.kept(MADE);
  return !isOnCells && (result < least || result > most) && mayMeetScalar(machine, at);
}

/** Lists that numpy has filled with Python's own numbers. */
export const PLAIN_LISTS = new WeakSet<object>();
