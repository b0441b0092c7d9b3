/** Where the values in a function come from, so that a fault is blamed on the line that is wrong and not where it shows. */
import type { Definition, Expression, Span } from "../../../lang/program.js";
import { contains, nodesIn, rootOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { calleeOf } from "../setup/recursive-function.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";

/** A place at which a variable, or a helper's parameter, gets a value. */
export interface Binding {
  readonly name: string;
  readonly value: Expression;
  readonly isArgument: boolean;
  /** The function whose own variable it is, where that is plain. Another function may have a namesake. */
  readonly owner?: Definition | undefined;
}

const isSeenAt = ({ owner }: Binding, at: Span): boolean => owner === undefined || contains(owner, { at });

const sameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

function bindingsOf(target: Expression, value: Expression): Binding[] {
  if (target.kind === "list")
    return target.items.flatMap((item, at) =>
      bindingsOf(item, (value.kind === "list" ? value.items[at] : undefined) ?? value),
    );
  const { root } = rootOf(target);
  return root.kind === "name" ? [{ name: root.name, value, isArgument: false }] : [];
}

export class Flow {
  readonly #nodes: readonly SyntaxNode[];
  readonly #bindings: readonly Binding[];
  readonly #variables = new Map<Expression, string[]>();

  readonly #halved: string | undefined;

  /** `side` names the parameter that holds the sub-board's side. */
  constructor({ program, definition, reached, boards }: RecursiveFunction, side: string | undefined) {
    this.#halved = side;
    this.#nodes = nodesIn(reached.map(({ body }) => body));
    const steps = new Set<unknown>(this.#nodes.flatMap((node) => (node.kind === "loop" ? nodesIn(node.step) : [])));
    // A loop's counter takes every value in turn, so it is never the one that is wrong.
    const counters = new Set(
      this.#nodes.flatMap((node) =>
        node.kind === "assign" && steps.has(node) && node.target.kind === "name" ? [node.target.name] : [],
      ),
    );
    const all = this.#nodes.flatMap((node): Binding[] => {
      const owner = reached.find((each) => contains(each, node));
      if (node.kind === "declare")
        return node.value ? [{ name: node.name, value: node.value, isArgument: false, owner }] : [];
      if (node.kind === "assign") return node.operator === undefined ? bindingsOf(node.target, node.value) : [];
      const callee = node.kind === "call" ? calleeOf(program, node, definition) : undefined;
      if (node.kind !== "call" || callee === undefined || callee === definition) return [];
      return node.args
        .slice(0, callee.parameters.length)
        .map((value, at) => ({ name: callee.parameters[at].name, value, isArgument: true, owner: callee }));
    });
    this.#bindings = all.filter(
      ({ name, value }) => !counters.has(name) && !boards.has(name) && !(value.kind === "name" && value.name === name),
    );
  }

  nodeAt<Kind extends SyntaxNode["kind"]>(at: Span, kind: Kind): Extract<SyntaxNode, { kind: Kind }> | undefined {
    return this.#nodes.find(
      (node): node is Extract<SyntaxNode, { kind: Kind }> => node.kind === kind && sameSpan(node.at, at),
    );
  }

  testAt(at: Span): Expression | undefined {
    return this.#nodes
      .flatMap((node) =>
        node.kind === "if" || node.kind === "conditional" || node.kind === "loop" ? (node.test ?? []) : [],
      )
      .find((test) => sameSpan(test.at, at));
  }

  /** Of the bindings of a name, the one that ran last among `steps` before the code at `use` did. */
  lastBinding(name: string, use: Span, steps: readonly Span[]): Binding | undefined {
    const holds = (step: Span, at: Span): boolean =>
      contains({ at: step }, { at }) &&
      !steps.some(
        (other) => other !== step && contains({ at: step }, { at: other }) && contains({ at: other }, { at }),
      );
    const own = this.#bindings.filter(
      (binding) => binding.name === name && isSeenAt(binding, use) && !contains(binding.value, { at: use }),
    );
    const used = steps.findLastIndex((step) => holds(step, use));
    const isRun = (step: Span, { value }: Binding): boolean =>
      holds(step, value.at) && !this.#isBranchOf(step, value.at);
    const last = steps
      .slice(0, used < 0 ? undefined : used + 1)
      .findLast((step) => own.some((binding) => isRun(step, binding)));
    return last && own.findLast((binding) => isRun(last, binding));
  }

  /** An `if` is a step too, but what stands in its branches has not run just because it has. */
  #isBranchOf(step: Span, at: Span): boolean {
    return this.#nodes.some(
      (node) =>
        (node.kind === "if" || node.kind === "each" || node.kind === "switch") &&
        sameSpan(node.at, step) &&
        !(node.kind === "if" && contains(node.test, { at })),
    );
  }

  /** How many places give the variable that is named there a value. */
  bindingCount({ name, at }: Expression<"name">): number {
    return this.#bindings.filter((binding) => binding.name === name && isSeenAt(binding, at)).length;
  }

  /** The variables that an expression is worked out from, however indirectly, the nearest first. */
  variablesOf(expression: Expression): string[] {
    const bindingsIn = (root: Expression): Binding[] =>
      nodesIn(root).flatMap((node) =>
        node.kind === "name" ? this.#bindings.filter((each) => each.name === node.name && isSeenAt(each, node.at)) : [],
      );
    const known = this.#variables.get(expression);
    if (known !== undefined) return known;
    const found = new Set(bindingsIn(expression));
    for (const { value } of found) for (const next of bindingsIn(value)) found.add(next);
    const names = [...new Set(Array.from(found, ({ name }) => name))];
    this.#variables.set(expression, names);
    return names;
  }

  /** Where a variable is worked out: the loop that searches for it, or else its last binding in the text. */
  originOf(name: string): Span | undefined {
    const own = this.#bindings.filter((binding) => binding.name === name);
    const last = own.at(-1)?.value;
    // What is only handed to a helper is not worked out there.
    if (own.every(({ isArgument, value }) => isArgument && value.kind === "name")) return undefined;
    const isSearch = own.length > 1 && last?.kind === "name";
    const loop = isSearch
      ? this.#nodes.find((node) => (node.kind === "loop" || node.kind === "each") && contains(node, last))
      : undefined;
    return loop?.at ?? (own.length === 1 ? last?.at : undefined);
  }

  /** Whether the variable is plainly half of the side. */
  isHalved(name: string): boolean {
    return this.#bindings
      .filter((binding) => binding.name === name)
      .every(
        ({ value }) =>
          value.kind === "binary" &&
          /quotient|divide|ratio|floor/u.test(value.operator) &&
          value.left.kind === "name" &&
          value.left.name === this.#halved &&
          value.right.kind === "constant" &&
          value.right.value === 2,
      );
  }

  /** The division that gives a fraction, among all that some code is worked out from. */
  fractionIn(at: Span): Span | undefined {
    const parts = this.#nodes.filter((node) => node.kind === "index" && contains({ at }, node));
    const names = new Set(parts.flatMap((node) => (node.kind === "index" ? this.variablesOf(node) : [])));
    const values = [...parts, ...this.#bindings.filter(({ name }) => names.has(name)).map(({ value }) => value)];
    return nodesIn(values).find((node) => node.kind === "binary" && node.operator === "divide")?.at;
  }
}
