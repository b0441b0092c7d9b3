/**
 * Makes one program of many candidates, which picks among them by an outer variable. Compiling a function costs several
 * times as much as running it on a small board, and this way it is done once for hundreds of edits.
 */
import { binary, blockOf, constant, either, named } from "../../../lang/nodes.js";
import type { Expression, Span, Statement } from "../../../lang/program.js";
import { nodesIn, replaced } from "../../../lang/walk.js";
import { Harness } from "../harness.js";
import { Outside } from "../setup/outside.js";
import type { Setup } from "../setup/setup.js";
import { withChanges } from "../setup/traces.js";
import type { Candidate, Part } from "./candidate.js";
import { childrenOf, isExpression, isList } from "./sites.js";

/** No language allows this name. */
const CHOICE = "chosen edit";

type Options<Node> = readonly (readonly [choice: number, by: Node])[];

export const choosing = (setup: Setup, choice: number): Setup => ({
  ...setup,
  given: new Map(setup.given).set(CHOICE, String(choice)),
});

function picked<Node>(
  options: Options<Node>,
  original: Node,
  at: Span,
  branch: (test: Expression, yes: Node, no: Node) => Node,
): Node {
  const is = (operator: "<" | ">=" | "<=", value: number): Expression =>
    binary(operator, named(CHOICE, at), constant(value, at), at);
  const among = (some: Options<Node>): Node => {
    const half = some.length >> 1;
    return half === 0
      ? some[0][1]
      : branch(is("<", some[half][0]), among(some.slice(0, half)), among(some.slice(half)));
  };
  const runs: [first: number, last: number][] = [];
  for (const [choice] of options)
    if (runs.at(-1)?.[1] === choice - 1) runs[runs.length - 1][1] = choice;
    else runs.push([choice, choice]);
  const inRuns = runs.map(([first, last]) => binary("and", is(">=", first), is("<=", last), at));
  return branch(
    inRuns.reduce((any, each) => binary("or", any, each, at)),
    among(options),
    original,
  );
}

export class Batches {
  readonly #harness: Harness;
  readonly #inside: ReadonlySet<Part>;
  /** For each expression, the widest one around it. A choice cannot stand where something is assigned, but can stand there. */
  readonly #tops = new Map<Part, Expression>();

  constructor(harness: Harness) {
    this.#harness = harness;
    this.#inside = new Set(nodesIn(harness.recursive.reached));
    const note = (node: Expression, top: Expression): void => {
      this.#tops.set(node, top);
      // A list must stay one for the declaration that it fills.
      for (const child of childrenOf(node).filter(isExpression))
        note(child, node === top && node.kind === "list" ? child : top);
    };
    const { program } = harness.recursive;
    for (const node of nodesIn([program.body, program.functions, program.records]))
      if (isExpression(node) && !this.#tops.has(node)) note(node, node);
  }

  harnessFor(candidates: readonly Candidate[]): Harness {
    const sites = new Map<unknown, [number, Part][]>();
    for (const [choice, { form = [] }] of candidates.entries()) {
      const changes = new Map(form);
      for (const site of new Set(form.map(([old]) => this.#tops.get(old) ?? old))) {
        const options = sites.get(site) ?? [];
        options.push([choice, replaced(site, changes)]);
        sites.set(site, options);
      }
    }
    const { recursive, outside, surroundings, repeats } = this.#harness;
    const { at } = recursive.definition;
    const asStatement = (part: Part): Statement =>
      isList(part) ? blockOf(part, at) : isExpression(part) ? { kind: "expression", value: part, at } : part;
    const choice = (original: Part, options: Options<Part>): Part => {
      if (!isList(original) && isExpression(original)) {
        const expressions = options.map(
          ([index, by]) => [index, !isList(by) && isExpression(by) ? by : original] as const,
        );
        return picked(expressions, original, at, (test, yes, no) => either(test, yes, no, original.at));
      }
      const statements = options.map(([index, by]) => [index, asStatement(by)] as const);
      const statement = picked<Statement>(statements, asStatement(original), at, (test, yes, no) => ({
        kind: "if",
        test,
        yes,
        no,
        at,
      }));
      return isList(original) ? [statement] : statement;
    };
    // Inner sites come first, so that an outer one keeps their choices in its original.
    const made = new Map<unknown, unknown>();
    const parts = new Set(candidates.flatMap(({ form = [] }) => form.map(([old]) => this.#tops.get(old) ?? old)));
    const bySize = Array.from(parts, (part) => ({
      part,
      size: nodesIn(part).length + Number(isList(part)) / 2,
    })).toSorted((a, b) => a.size - b.size);
    for (const { part } of bySize) made.set(part, choice(replaced(part, made), sites.get(part) ?? []));
    const whole = withChanges(recursive, made);
    const isOutside =
      recursive.reached.some(({ name }) => outside.variable(name)) ||
      [...parts].some((part) => !this.#inside.has(part));
    return new Harness(whole, surroundings, undefined, isOutside ? new Outside(whole) : outside, repeats);
  }
}
