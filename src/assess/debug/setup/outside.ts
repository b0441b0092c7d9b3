/** What the text of the rest of the program says of the variables that the function uses, for when that code cannot be run. */
import { unknown } from "../../../lang/nodes.js";
import { ANY } from "../../../lang/program.js";
import type { Definition, Expression, Operator, Statement, Variable } from "../../../lang/program.js";
import { bareName, callsIn, contains, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { RecursiveFunction } from "./recursive-function.js";

export type Constant = number | string | null;

const ARITHMETIC: Readonly<Partial<Record<Operator, (a: number, b: number) => number>>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "<<": (a, b) => a << b,
  power: (a, b) => a ** b,
};

/** An assignment outside the function. `loops` counts the loops around it. */
interface Assignment {
  readonly target: Expression;
  readonly value: Expression;
  readonly loops: number;
  /** Whether it is to a local of some other function, which the recursive one cannot see. */
  readonly isLocal: boolean;
}

function assignmentsIn(
  body: readonly Statement[],
  locals: ReadonlySet<string>,
  skips: (node: SyntaxNode) => boolean,
): Assignment[] {
  const nodes = nodesIn(body, (node) => !skips(node));
  const loops = nodes.filter(({ kind }) => kind === "loop" || kind === "each");
  return nodes.flatMap((node) => {
    const given = (target: Expression, value?: Expression): Assignment[] => {
      if (target.kind === "list")
        return target.items.flatMap((item, at) => given(item, value?.kind === "list" ? value.items[at] : undefined));
      const isLocal = target.kind === "name" && locals.has(target.name);
      return [
        {
          target,
          value: value ?? unknown(node.at),
          loops: loops.filter((loop) => contains(loop, node)).length,
          isLocal,
        },
      ];
    };
    if (node.kind === "assign")
      return node.operator === undefined
        ? given(node.target, node.value)
        : node.operator === "+"
          ? []
          : given(node.target);
    return node.kind === "address" && node.of.kind !== "index"
      ? given(node.of)
      : node.kind === "each"
        ? given(node.target)
        : [];
  });
}

export class Outside {
  readonly #assignments: Assignment[];
  /** The variables that the function can see, the nearest first, and then those of the function that starts it. */
  readonly #declared: Variable[];
  readonly #callersOwn: Variable[];
  /** The names that the function or its helpers assign. */
  readonly changed: ReadonlySet<string | undefined>;

  constructor({ program, definition, reached, caller, firstCall }: RecursiveFunction) {
    const isFunction = (node: SyntaxNode): boolean => node.kind === "function";
    const declaredIn = (body: readonly Statement[]): Variable[] =>
      nodesIn(body, (node) => !isFunction(node)).filter((node) => node.kind === "declare");
    const calls = callsIn([program.body, ...program.functions.map(({ body }) => body)]);
    // A parameter is known only where every call gives it 0, as a corner is given.
    const variablesOf = ({ name, parameters, body, at }: Definition): Variable[] => [
      ...parameters.map((each, index): Variable => {
        const args = calls.filter(({ callee }) => nameOf(callee) === name).map((call) => call.args.at(index));
        const values = new Set(args.map((arg) => (arg?.kind === "constant" ? arg.value : undefined)));
        return { ...each, value: values.size === 1 && values.has(0) ? args[0] : unknown(at) };
      }),
      ...declaredIn(body),
    ];
    // In a whole program, a function that nothing names sets nothing.
    const used = new Set(
      nodesIn([program.body, ...program.functions.map(({ body }) => body)]).map((node) =>
        node.kind === "name" || node.kind === "field" ? node.name : "",
      ),
    );
    const mayRun = (each: Definition): boolean =>
      firstCall === undefined ||
      each === caller ||
      contains(each, definition) ||
      used.has(each.name) ||
      /^(?:new|main)$/iu.test(each.name);
    // A page's script often stands in a function that has no name.
    const nameless = nodesIn(program.body).flatMap((node) =>
      node.kind === "function" && node.definition.name === "" && contains(node.definition, definition)
        ? [node.definition]
        : [],
    );
    const others = [...nameless, ...program.functions].filter(
      (each) => !reached.includes(each) && !contains(definition, each) && mayRun(each),
    );
    const around = others.filter((each) => contains(each, definition));
    const records = program.records.toSorted(
      (a, b) => Number(b.name === definition.owner) - Number(a.name === definition.owner),
    );
    this.#declared = [
      ...around.toReversed().flatMap(variablesOf),
      ...declaredIn(program.body),
      ...records.flatMap(({ fields }) => fields),
    ];
    this.#callersOwn = others.toSorted((a, b) => Number(b === caller) - Number(a === caller)).flatMap(variablesOf);
    this.#assignments = [
      ...assignmentsIn(program.body, new Set(), isFunction),
      ...others.flatMap((each) =>
        assignmentsIn(
          each.body,
          new Set(around.includes(each) ? [] : variablesOf(each).map(({ name }) => name)),
          isFunction,
        ),
      ),
    ];
    this.changed = new Set(
      nodesIn(reached.map(({ body }) => body))
        .flatMap(targetsOf)
        .map(nameOf),
    );
  }

  /** A variable with the value that it has when the recursion starts, as far as the source tells. `orLocal` also looks in `main`. */
  variable(name: string, orLocal = false): Variable | undefined {
    const declared = [...(orLocal ? this.#callersOwn : []), ...this.#declared].find(
      (each) => bareName(each.name) === bareName(name),
    );
    const assigned = this.#assignments.filter(
      ({ target, isLocal }) => nameOf(target) === bareName(name) && (orLocal || !isLocal),
    );
    // Input outweighs a default, and what a constructor or `main` assigns outweighs the declaration.
    const { value } = assigned.find((each) => each.value.kind === "unknown") ?? assigned.at(-1) ?? {};
    return value === undefined ? declared : { name, type: declared?.type ?? ANY, value, at: value.at };
  }

  /** The value of an expression that depends on no input. */
  constant(node: Expression | undefined, depth = 0): Constant | undefined {
    if (node === undefined || depth > 6) return undefined;
    const number = (operand: Expression | undefined): number => {
      const value = this.constant(operand, depth + 1);
      return typeof value === "number" ? value : Number.NaN;
    };
    if (node.kind === "constant")
      return typeof node.value === "bigint" || typeof node.value === "boolean" ? Number(node.value) : node.value;
    if (node.kind === "convert") return this.constant(node.value, depth + 1);
    if (node.kind === "name" || node.kind === "field")
      return this.constant(this.variable(node.name, true)?.value, depth + 1);
    let value = Number.NaN;
    if (node.kind === "unary" && node.operator === "-") value = 0 - number(node.operand);
    if (node.kind === "binary" && node.operator !== "and" && node.operator !== "or") {
      const left = number(node.left);
      const right = number(node.right);
      if (!Number.isNaN(left + right) && right !== 0) value = ARITHMETIC[node.operator]?.(left, right) ?? Number.NaN;
    }
    return Number.isNaN(value) ? undefined : value;
  }

  /** What is put on every cell of a board, if that is named and is no number or text, as a colour is. */
  namedFill(names: ReadonlySet<string>): Expression | undefined {
    return this.#assignments.find(
      ({ target, value, loops }) =>
        loops >= 2 &&
        rootOf(target).depth === 2 &&
        names.has(nameOf(rootOf(target).root) ?? "") &&
        (value.kind === "name" || value.kind === "field" || (value.kind === "library" && value.args.length === 0)) &&
        this.constant(value) === undefined,
    )?.value;
  }

  /** The constants that are put on every cell of a board, and those that are put on one. */
  cellValues(names: ReadonlySet<string>): { fills: Constant[]; marks: Constant[] } {
    const all = this.#assignments.filter(
      ({ target, loops }) =>
        rootOf(target).depth === 2 ||
        (loops === 2 && rootOf(target).depth < 2 && names.has(nameOf(rootOf(target).root) ?? "")),
    );
    const own = all.filter(({ target }) => names.has(nameOf(rootOf(target).root) ?? ""));
    const valuesOf = (isFill: boolean): Constant[] =>
      (own.length > 0 ? own : all)
        .filter(({ loops }) => loops >= 2 === isFill)
        .map(({ value }) => this.constant(value))
        .filter((value) => value !== undefined);
    return { fills: valuesOf(true), marks: valuesOf(false) };
  }
}
