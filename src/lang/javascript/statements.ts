/** Translates statements, and hoists what a block declares. */
import type { Node } from "web-tree-sitter";
import { blockOf, declaring, library, named, running } from "../nodes.js";
import type { Expression, Statement } from "../program.js";
import { fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { FUNCTION_TYPES, bind, hasWord, helperFor, inScope, namesIn, varsIn } from "./context.js";
import type { Binding, Context } from "./context.js";
import { classOf, functionOf, valueNamed } from "./functions.js";
import { assigned, checksOn, isName, refusalOf } from "./patterns.js";

const isFunction = ({ type }: Node): boolean => type.endsWith("function_declaration");
const makesFunctions = (node: Node): boolean => node.descendantsOfType(FUNCTION_TYPES).length > 0;

/** What an `export` declares is declared like anything else. */
const unexported = (node: Node): Node => node.childForFieldName("declaration") ?? node;

function bindAll(nodes: readonly Node[], context: Context): void {
  let changing: Binding = "let";
  for (const node of nodes) {
    if (node.type === "expression_statement" && partsOf(node)[0].type !== "string") changing = "late";
    if (!node.type.endsWith("_declaration") || node.type === "variable_declaration") continue;
    const binding = isFunction(node) ? "var" : hasWord(node, "const") ? "const" : changing;
    for (const name of namesIn(node)) bind(name, binding, context);
  }
}

export function bodyOf(
  written: readonly Node[],
  parameters: readonly Node[] | undefined,
  context: Context,
): Statement[] {
  const nodes = written.map(unexported);
  if (parameters && nodes.at(0)?.type === "expression_statement" && /^["']use strict["']/u.test(nodes[0].text))
    context.isStrict = true;
  const vars = parameters ? nodes.flatMap(varsIn) : [];
  for (const name of vars) bind(name, "var", context);
  bindAll(nodes, context);
  const functions = new Map(nodes.filter(isFunction).map((node) => [fieldOf(node, "name").text, node]));
  const hoisted = new Map(vars.toReversed().map((name) => [name.text, declaring(name.text, spanOf(name))]));
  for (const { text } of parameters ?? []) hoisted.delete(text);
  for (const [name, node] of functions)
    hoisted.set(name, declaring(name, spanOf(node), functionOf(node, { name }, context)));
  const rest = nodes
    .filter((node) => !isFunction(node) && node.type !== "empty_statement")
    .flatMap((node) => [
      ...(context.awaits ? [running(library("in order", [], spanOf(node)))] : []),
      ...orUnmodelled(() => statementsOf(node, context)),
    ]);
  return [...hoisted.values(), ...rest];
}

function single(node: Node, context: Context): Statement {
  const body = inScope(context, () => context.body([node]));
  return body.length === 1 && body[0].kind !== "declare" ? body[0] : blockOf(body, spanOf(node));
}

function declarator(node: Node, isVar: boolean, context: Context): Statement[] {
  const at = spanOf(node);
  const target = fieldOf(node, "name");
  const written = node.childForFieldName("value");
  const value = written ? valueNamed(written, isName(target) ? target.text : "", context) : undefined;
  if (isName(target) && !isVar) return [declaring(target.text, at, value)];
  if (value && isName(target))
    return [running({ kind: "assign", target: named(target.text, spanOf(target)), value, at })];
  const declared = isVar ? [] : namesIn(target).map((name) => declaring(name.text, spanOf(name)));
  return [...declared, ...(value ? assigned(target, value, context) : [])];
}

/** A labelled `continue` goes to the end of the loop's body. */
function loopBody(node: Node, context: Context): Statement {
  const body = single(fieldOf(node, "body"), context);
  const labels: Statement[] = [];
  for (let outer = node.parent; outer?.type === "labeled_statement"; outer = outer.parent)
    labels.push({ kind: "label", label: `continue ${fieldOf(outer, "label").text}`, at: body.at });
  return labels.length === 0 ? body : blockOf([body, ...labels], body.at);
}

function countingLoop(node: Node, context: Context): Statement {
  const at = spanOf(node);
  const start = fieldOf(node, "initializer");
  const first = start.type.endsWith("_declaration") || start.type.endsWith("_statement");
  const before = first ? context.body([start]) : [running(context.expression(start))];
  const renewed =
    start.type === "lexical_declaration" && makesFunctions(node) ? namesIn(start).map(({ text }) => text) : [];
  const part = (name: string): Expression | undefined => {
    const child = node.childForFieldName(name);
    const inner = child?.type.endsWith("_statement") ? partsOf(child).at(0) : child;
    return inner ? context.expression(inner) : undefined;
  };
  const test = part("condition");
  const loop: Statement = { kind: "loop", test, step: part("increment"), body: loopBody(node, context), renewed, at };
  const fresh = before.map((each) =>
    each.kind === "declare" && renewed.length > 0 ? { ...each, isFresh: true } : each,
  );
  return blockOf([...fresh, loop], at);
}

function eachLoop(node: Node, context: Context): Statement {
  const at = spanOf(node);
  const left = fieldOf(node, "left");
  const given = context.expression(fieldOf(node, "right"));
  const source = hasWord(node, "in") ? "keys" : hasWord(node, "await") ? "each awaited" : undefined;
  const over = source ? library(source, [given], given.at) : given;
  const kind = node.childForFieldName("kind")?.text;
  const names = kind === "let" || kind === "const" ? namesIn(left) : [];
  for (const name of names) bind(name, kind === "const" ? "const" : "let", context);
  const declared = names.map((name) => declaring(name.text, spanOf(name)));
  const body = loopBody(node, context);
  if (kind !== undefined && isName(left) && !makesFunctions(node))
    return blockOf([...declared, { kind: "each", target: named(left.text, spanOf(left)), over, body, at }], at);
  // Declared inside the loop, the variables are new in each turn.
  const target = named(`item ${helperFor(node)}`, spanOf(left));
  const refusal = kind === undefined ? refusalOf(left, context) : undefined;
  const stored = refusal ? [running(refusal)] : [...checksOn(left, context), ...assigned(left, target, context)];
  const turn = blockOf([...declared, ...stored, body], body.at);
  return blockOf([declaring(`item ${helperFor(node)}`, at), { kind: "each", target, over, body: turn, at }], at);
}

function choice(node: Node, context: Context): Statement {
  const value = context.expression(fieldOf(node, "value"));
  const cases = partsOf(fieldOf(node, "body")).map((each) => {
    const test = each.childForFieldName("value");
    return { test: test ? context.expression(test) : undefined, body: context.body(partsOf(each).slice(test ? 1 : 0)) };
  });
  return { kind: "switch", value, operator: "is", cases, at: spanOf(node) };
}

function handlerOf(node: Node, context: Context): Statement<"try">["handler"] {
  const at = spanOf(node);
  const parameter = node.childForFieldName("parameter");
  const names = parameter ? namesIn(parameter) : [];
  for (const name of names) bind(name, "let", context);
  const body = single(fieldOf(node, "body"), context);
  if (parameter === null || isName(parameter)) return { name: parameter?.text ?? helperFor(node), body };
  const parts = assigned(parameter, named(helperFor(node), at), context);
  return {
    name: helperFor(node),
    body: blockOf([...names.map(({ text }) => declaring(text, at)), ...parts, body], at),
  };
}

function statementsOf(node: Node, context: Context): Statement[] {
  const at = spanOf(node);
  const { expression } = context;
  const first = partsOf(node).at(0);
  switch (node.type) {
    case "expression_statement":
      return first ? [{ kind: "expression", value: expression(first), at }] : [];
    case "variable_declaration":
    case "lexical_declaration":
      return partsOf(node).flatMap((each) => declarator(each, node.type === "variable_declaration", context));
    case "class_declaration": {
      const name = fieldOf(node, "name").text;
      return [declaring(name, at, classOf(node, name, context))];
    }
    case "statement_block":
      return [inScope(context, () => blockOf(context.body(partsOf(node)), at))];
    case "if_statement": {
      const test = expression(fieldOf(node, "condition"));
      const yes = single(fieldOf(node, "consequence"), context);
      const other = partsOf(node.childForFieldName("alternative")).at(0);
      return [{ kind: "if", test, yes, no: other && single(other, context), at }];
    }
    case "while_statement":
    case "do_statement": {
      const test = expression(fieldOf(node, "condition"));
      return [{ kind: "loop", test, body: loopBody(node, context), testsLast: node.type === "do_statement", at }];
    }
    case "for_statement":
      return [inScope(context, () => countingLoop(node, context))];
    case "for_in_statement":
      return [inScope(context, () => eachLoop(node, context))];
    case "switch_statement":
      return [inScope(context, () => choice(node, context))];
    case "return_statement":
      return [{ kind: "return", value: first && expression(first), at }];
    case "throw_statement":
      return [first ? { kind: "throw", value: expression(first), at } : { kind: "unmodelled", at }];
    case "break_statement":
    case "continue_statement": {
      const kind = node.type === "break_statement" ? "break" : "continue";
      return [first ? { kind: "goto", label: `${kind} ${first.text}`, at } : { kind, at }];
    }
    case "labeled_statement": {
      const end: Statement = { kind: "label", label: `break ${fieldOf(node, "label").text}`, at };
      return [blockOf([single(fieldOf(node, "body"), context), end], at)];
    }
    case "try_statement": {
      const body = single(fieldOf(node, "body"), context);
      const clause = node.childForFieldName("handler");
      const handler = clause ? inScope(context, () => handlerOf(clause, context)) : undefined;
      const last = node.childForFieldName("finalizer");
      return [{ kind: "try", body, handler, last: last ? single(fieldOf(last, "body"), context) : undefined, at }];
    }
    case "export_statement": {
      const value = node.childForFieldName("value");
      return value ? [declaring("default export", at, valueNamed(value, "default", context))] : [];
    }
    case "import_statement":
    case "hash_bang_line":
    case "debugger_statement":
      return [];
    default:
      return [{ kind: "unmodelled", at }];
  }
}
