/**
 * Follows the flow of a method as the compiler does (the language specification, 14.22 and 16), to find code that cannot
 * be reached, a missing `return`, and a local that may be unset. Where it is in doubt, it finds nothing.
 */
import type { BuildFault, Definition, Expression, Statement } from "../program.js";
import { nodesIn } from "../walk.js";
import { mayBeConstant } from "./assignability.js";

/** The locals that may be unset at some point, or `undefined` if nothing gets there. */
type State = ReadonlySet<string> | undefined;

const merged = (a: State, b: State): State => (a && b ? new Set([...a, ...b]) : (a ?? b));
const isTrue = (test: Expression | undefined): boolean =>
  test === undefined || (test.kind === "constant" && test.value === true);

function without(state: State, code: unknown): State {
  if (state === undefined || state.size === 0) return state;
  const left = new Set(state);
  for (const node of nodesIn(code))
    if (node.kind === "assign" && node.target.kind === "name") left.delete(node.target.name);
  return left;
}

class Flow {
  readonly faults: BuildFault[] = [];
  /** Whether a test or a statement has been met whose effect on the flow we cannot be sure of. */
  isInDoubt = false;
  readonly #finals: ReadonlySet<string>;
  /** The states in which jumps have been made, by where they go. */
  readonly #jumps = new Map<string, State>();

  constructor(finals: ReadonlySet<string>) {
    this.#finals = finals;
  }

  /** An assignment anywhere in an expression counts for all of it, but for its own right side. */
  #expression(value: Expression | undefined, state: State): State {
    if (value === undefined || state === undefined || state.size === 0) return state;
    const isPlain = value.kind === "assign" && value.target.kind === "name";
    const read = isPlain ? [value.operator && value.target, value.value] : value;
    const unset = without(state, read);
    const nodes = nodesIn(read, ({ kind }) => kind !== "function" && kind !== "sequence");
    // After a constant that rules it out, anything counts as set.
    const tests = nodes.flatMap((node) =>
      node.kind === "conditional"
        ? [node.test]
        : node.kind === "binary" && ["and", "or"].includes(node.operator)
          ? [node.left, node.right]
          : [],
    );
    if (nodes.some(({ kind }) => kind === "unknown") || tests.some((test) => mayBeConstant(test, this.#finals)))
      return new Set();
    const left = new Set(without(state, value));
    for (const node of nodes)
      if (node.kind === "name" && unset?.has(node.name) && !this.faults.some(({ texts }) => texts[0] === node.name))
        this.faults.push({ kind: "maybe-unset", at: node.at, texts: [node.name] });
    return left;
  }

  #test(test: Expression | undefined, state: State): State {
    return state && test && mayBeConstant(test, this.#finals) ? new Set() : this.#expression(test, state);
  }

  #jump(target: string, state: State): undefined {
    this.#jumps.set(target, merged(this.#jumps.get(target), state));
  }

  /** Runs some work, and joins its end with the jumps of one kind that it makes. */
  #catching(target: string, work: () => State): State {
    const outer = this.#jumps.get(target);
    this.#jumps.delete(target);
    const end = merged(work(), this.#jumps.get(target));
    this.#jumps.set(target, outer);
    return end;
  }

  block(body: readonly Statement[], first: State): State {
    let state = first;
    for (const node of body) {
      const isWritten = node.at.end > node.at.start && node.kind !== "label";
      if (state === undefined && isWritten && !this.faults.some(({ kind }) => kind === "unreachable"))
        this.faults.push({ kind: "unreachable", at: node.at, texts: [] });
      state = this.#statement(node, state);
    }
    return state;
  }

  #loop({ test, step, body, testsLast }: Statement<"loop">, state: State): State {
    if (test && !isTrue(test) && mayBeConstant(test, this.#finals)) this.isInDoubt = true;
    const tested = (before: State): State => (isTrue(test) ? before : this.#test(test, before));
    return this.#catching("break", () => {
      const start = testsLast ? state : tested(state);
      const end = this.#expression(
        step,
        this.#catching("continue", () => this.#statement(body, start)),
      );
      return isTrue(test) ? undefined : testsLast ? tested(end) : start;
    });
  }

  #statement(node: Statement, state: State): State {
    switch (node.kind) {
      case "expression":
        return this.#expression(node.value, state);
      case "declare": {
        const after = this.#expression(node.value, state);
        const others = [...(after ?? [])].filter((name) => name !== node.name);
        return after && new Set(node.value === undefined ? [...others, node.name] : others);
      }
      case "block":
        return this.block(node.body, state);
      case "if": {
        const tested = this.#test(node.test, state);
        return merged(this.#statement(node.yes, tested), node.no ? this.#statement(node.no, tested) : tested);
      }
      case "loop":
        return this.#loop(node, state);
      case "each": {
        const start = without(this.#expression(node.over, state), { ...node, kind: "assign", body: undefined });
        return this.#catching("break", () =>
          merged(
            start,
            this.#catching("continue", () => this.#statement(node.body, start)),
          ),
        );
      }
      case "switch": {
        const start = this.#expression(node.value, state);
        const passes = node.cases.every(({ test }) => test !== undefined) ? start : undefined;
        return this.#catching("break", () =>
          merged(
            passes,
            node.cases.reduce<State>((before, { body }) => this.block(body, merged(before, start)), undefined),
          ),
        );
      }
      case "try": {
        const start = without(state, node.last);
        const end = merged(
          this.#statement(node.body, start),
          node.handler && this.#statement(node.handler.body, start),
        );
        if (node.last && this.#statement(node.last, state) === undefined) this.isInDoubt = true;
        return end;
      }
      case "return":
      case "throw":
        return void this.#expression(node.value, state);
      case "break":
      case "continue":
        return this.#jump(node.kind, state);
      case "goto":
        return this.#jump(node.label, state);
      case "label": {
        const end = merged(state, this.#jumps.get(node.label));
        this.#jumps.delete(node.label);
        return end;
      }
      case "unmodelled":
        this.isInDoubt = true;
        return state;
    }
  }
}

/** `end` is the place of the method's closing brace, if it has to return a value. */
export function flowFaults(
  { name, body }: Definition,
  finals: ReadonlySet<string>,
  end?: BuildFault["at"],
): BuildFault[] {
  const flow = new Flow(finals);
  if (flow.block(body, new Set()) !== undefined && end !== undefined)
    flow.faults.push({ kind: "missing-return", at: end, texts: [name] });
  return flow.isInDoubt ? [] : flow.faults;
}
