/** Counts what a compiler would refuse and a run may never meet. A fix must not add to it. */
import type { Definition, Expression, Program, Statement } from "../../../lang/program.js";
import { nodesIn } from "../../../lang/walk.js";
import type { Spelling } from "./spelling.js";
import { childrenOf, isComparison, isExpression } from "./survey.js";

/** The locals that may have no value yet, or `undefined` where no run can get. */
type Unset = ReadonlySet<string> | undefined;

const either = (a: Unset, b: Unset): Unset => (a && b ? new Set([...a, ...b]) : (a ?? b));

function faultsOfFunction(
  definition: Definition,
  isOuter: (name: string) => boolean,
  { isStrict, hasBraces }: Spelling,
): string[] {
  const faults: string[] = [];
  const strictly = (fault: string): number => (isStrict ? faults.push(fault) : 0);
  const blocks = [new Set(definition.parameters.map(({ name }) => name))];
  const exits: { kind: string; unset: Unset }[] = [];

  function expression(node: Expression, before: Unset): Unset {
    if (node.kind === "function" || node.kind === "sequence" || node.kind === "output" || node.kind === "unknown")
      return before;
    if (node.kind === "name") {
      if (hasBraces && !blocks.some((block) => block.has(node.name)) && !isOuter(node.name))
        faults.push(`unknown ${node.name}`);
      if (before?.has(node.name)) strictly(`unset ${node.name}`);
    }
    if (node.kind === "binary" && isComparison(node.left) && !/^(?:and|or|[&|^]|[=!]=|is.*)$/u.test(node.operator))
      strictly("truth as number");
    if (node.kind === "assign" && !/^(?:name|field|index|list)$/u.test(node.target.kind)) faults.push("no place");
    if (node.kind === "assign" && node.target.kind === "name" && node.operator === undefined) {
      const { name } = node.target;
      expression(node.target, undefined);
      const after = expression(node.value, before);
      return after && new Set([...after].filter((each) => each !== name));
    }
    return childrenOf(node)
      .filter(isExpression)
      .reduce((unset, child) => expression(child, unset), before);
  }

  function row(body: readonly Statement[], before: Unset): Unset {
    blocks.push(new Set());
    const after = body.reduce((unset, each) => statement(each, unset), before);
    blocks.pop();
    return after;
  }

  function statement(node: Statement, before: Unset): Unset {
    if (before === undefined) strictly("unreachable");
    switch (node.kind) {
      case "block":
        return row(node.body, before);
      case "declare": {
        const after = node.value ? expression(node.value, before) : before;
        const rivals = isStrict ? blocks : blocks.length === 2 ? blocks : blocks.slice(-1);
        if (
          hasBraces &&
          (node.value !== undefined || node.type.kind !== "any") &&
          rivals.some((block) => block.has(node.name))
        )
          faults.push(`twice ${node.name}`);
        blocks[blocks.length - 1].add(node.name);
        return (
          after && new Set([...[...after].filter((each) => each !== node.name), ...(node.value ? [] : [node.name])])
        );
      }
      case "if": {
        const tested = expression(node.test, before);
        return either(statement(node.yes, tested), node.no ? statement(node.no, tested) : tested);
      }
      case "loop":
      case "each": {
        const tested =
          node.kind === "each"
            ? expression({ kind: "assign", target: node.target, value: node.over, at: node.at }, before)
            : node.test
              ? expression(node.test, before)
              : before;
        exits.push({ kind: "loop", unset: undefined });
        statement(node.body, tested);
        exits.pop();
        return tested;
      }
      case "switch": {
        const tested = expression(node.value, before);
        const labels = node.cases.flatMap(({ test }) => (test?.kind === "constant" ? [test.value] : []));
        if (new Set(labels).size < labels.length) faults.push("case twice");
        if (node.cases.some(({ test }) => test !== undefined && test.kind !== "constant"))
          faults.push("case not constant");
        exits.push({ kind: "switch", unset: node.cases.every(({ test }) => test !== undefined) ? tested : undefined });
        const last = node.cases.reduce<Unset>(
          (unset, { body }) => body.reduce((each, next) => statement(next, each), either(unset, tested)),
          undefined,
        );
        return either(last, exits.pop()?.unset);
      }
      case "break":
      case "continue": {
        const exit = exits.findLast(({ kind }) => node.kind === "break" || kind === "loop");
        if (exit === undefined) faults.push("no loop");
        else exit.unset = either(exit.unset, before);
        return undefined;
      }
      case "return":
        if (node.value) expression(node.value, before);
        if (node.value === undefined && definition.returns.kind !== "any") faults.push("no value");
        return undefined;
      case "throw":
      case "goto":
        return undefined;
      case "expression":
        return expression(node.value, before);
      case "try":
      case "label":
      case "unmodelled":
        return before;
    }
  }

  // Without a value the end of such a function is refused in Java, and may crash in C++.
  const isValued = definition.returns.kind !== "any";
  if (row(definition.body, new Set()) !== undefined && isValued) faults.push("no return");
  return faults.map((fault) => `${definition.name}: ${fault}`);
}

export function faultsOf(program: Program, spelling: Spelling): Set<string> {
  const outer = new Set([
    ...program.body.flatMap((node) => (node.kind === "declare" ? [node.name] : [])),
    ...program.records.flatMap(({ fields }) => fields.map(({ name }) => name)),
  ]);
  return new Set(
    program.functions.flatMap((definition) => {
      const around = program.functions.filter(
        ({ at }) => at.start < definition.at.start && definition.at.end <= at.end,
      );
      const names = around.flatMap(({ parameters, body }) =>
        [...parameters, ...nodesIn(body).filter((node) => node.kind === "declare")].map(({ name }) => name),
      );
      return faultsOfFunction(definition, (name) => outer.has(name) || names.includes(name), spelling);
    }),
  );
}
