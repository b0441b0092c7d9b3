/** Translates Java's statements. */
import type { Node } from "web-tree-sitter";
import { blockOf, converted, declaring, named, running } from "../nodes.js";
import type { Expression, Statement } from "../program.js";
import { Untranslatable, fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { checked } from "./assignability.js";
import { endOf } from "./context.js";
import type { Context } from "./context.js";
import { initialValue, localClass } from "./creation.js";
import { childOf, has, isClass } from "./declarations.js";
import { condition } from "./expressions.js";
import { member } from "./names.js";
import { switchStatement, yielding } from "./switches.js";
import { BOXES, LISTS, UNKNOWN, itemTypeOf, translated } from "./types.js";

function declaration(node: Node, declarator: Node, context: Context): Statement<"declare"> {
  const name = fieldOf(declarator, "name");
  const given = declarator.childForFieldName("value");
  const inferred = given !== null && fieldOf(node, "type").text === "var" ? context.typed(given) : undefined;
  const type = inferred?.type ?? context.declarations.typeOfVariable(node, context.owner, declarator);
  const isFinal = has(node, "final");
  if (isFinal) context.translation.finals.add(name.text);
  context.declare(name, { type, kind: isFinal && given !== null ? "constant" : undefined });
  const value = inferred?.value ?? (given === null ? undefined : initialValue(given, type, context));
  return { kind: "declare", name: name.text, type: translated(type), value, at: spanOf(declarator) };
}

function single(node: Node, context: Context): Statement {
  const body = context.inBlock(() => context.statements([node]));
  return body.length === 1 ? body[0] : blockOf(body, spanOf(node));
}

/** A `continue` with the loop's label goes to the end of its body. */
function loopBody(node: Node, context: Context): Statement {
  const body = single(fieldOf(node, "body"), context);
  if (node.parent?.type !== "labeled_statement") return body;
  return blockOf(
    [body, { kind: "label", label: `continue ${partsOf(node.parent)[0].text}`, at: endOf(body.at) }],
    body.at,
  );
}

function forLoop(node: Node, context: Context): Statement {
  const at = spanOf(node);
  const first = node
    .childrenForFieldName("init")
    .flatMap((each) =>
      each.type === "local_variable_declaration" ? context.statements([each]) : [running(context.typed(each).value)],
    );
  const written = node.childForFieldName("condition");
  const test = written === null ? undefined : condition(written, context);
  const steps = node.childrenForFieldName("update").map((each) => context.typed(each).value);
  const last = steps.pop();
  const step: Expression | undefined =
    last && steps.length > 0 ? { kind: "sequence", body: steps.map(running), result: last, at } : last;
  return blockOf([...first, { kind: "loop", test, step, body: loopBody(node, context), at }], at);
}

function eachLoop(node: Node, context: Context): Statement {
  const at = spanOf(node);
  const name = fieldOf(node, "name");
  const over = context.typed(fieldOf(node, "value"));
  const item =
    over.type.name === "[]" || over.type.name.endsWith("Set") || LISTS.has(over.type.name)
      ? itemTypeOf(over.type)
      : UNKNOWN;
  const type = fieldOf(node, "type").text === "var" ? item : context.declarations.typeOfVariable(node, context.owner);
  checked({ value: over.value, type: item }, type, context);
  context.declare(name, { type });
  const variable: Statement<"declare"> = { kind: "declare", name: name.text, type: translated(type), at: spanOf(name) };
  const body = loopBody(node, context);
  const target = named(name.text, variable.at);
  // A lambda keeps the item of its own turn.
  const isCaptured = node.descendantsOfType("lambda_expression").length > 0;
  const turn = isCaptured ? blockOf([{ ...variable, value: target, isFresh: true }, body], body.at) : body;
  return blockOf([variable, { kind: "each", target, over: over.value, body: turn, at }], at);
}

function handlerOf(clauses: readonly Node[], context: Context): Statement {
  const [clause, ...others] = clauses;
  const at = spanOf(clause);
  const thrown = named("thrown exception", at);
  const parameter = partsOf(clause)[0];
  const types = partsOf(childOf(parameter, "catch_type")).map((each) => context.typeOf(each));
  const test = types
    .map((type): Expression => ({ kind: "library", name: "instanceof", type: translated(type), args: [thrown], at }))
    .reduce((left, right) => ({ kind: "binary", operator: "or", left, right, sign: at, at }));
  const yes = context.inBlock(() => {
    const name = fieldOf(parameter, "name");
    context.declare(name, { type: types.length === 1 ? types[0] : UNKNOWN });
    return blockOf([declaring(name.text, at, thrown), single(fieldOf(clause, "body"), context)], at);
  });
  return {
    kind: "if",
    test,
    yes,
    no: others.length > 0 ? handlerOf(others, context) : { kind: "throw", value: thrown, at: endOf(at) },
    at,
  };
}

function withResources(node: Node, resources: readonly Node[], context: Context): Statement {
  if (resources.length === 0) return single(fieldOf(node, "body"), context);
  const [resource, ...others] = resources;
  const at = spanOf(resource);
  const opened = declaration(resource, resource, context);
  const last = running({ kind: "call", callee: member(named(opened.name, at), "close", at), args: [], at });
  return blockOf([opened, { kind: "try", body: withResources(node, others, context), last, at }], at);
}

function attempt(node: Node, context: Context): Statement {
  const body = context.inBlock(() => withResources(node, partsOf(node.childForFieldName("resources")), context));
  const clauses = partsOf(node).filter(({ type }) => type === "catch_clause");
  const handler = clauses.length === 0 ? undefined : { name: "thrown exception", body: handlerOf(clauses, context) };
  const last = partsOf(childOf(node, "finally_clause"))
    .map((each) => single(each, context))
    .at(0);
  return { kind: "try", body, handler, last, at: spanOf(node) };
}

/** The interpreter converts a result as it leaves the call, which is too late for a `try` to catch the unboxing of `null`. */
function result(node: Node, context: Context): Expression {
  const given = context.typed(node);
  const value = checked(given, context.returns, context);
  if (!BOXES.has(context.returns.name) || BOXES.has(given.type.name)) return value;
  let around = node.parent;
  while (around !== null && !around.type.startsWith("try_")) around = around.parent;
  return around === null ? value : converted(translated(context.returns), value);
}

function translate(node: Node, context: Context): Statement[] {
  const at = spanOf(node);
  const parts = partsOf(node);
  const test = (): Expression => condition(fieldOf(node, "condition"), context);
  switch (node.type) {
    case "block":
      return [
        blockOf(
          context.inBlock(() => context.statements(parts)),
          at,
        ),
      ];
    case "local_variable_declaration":
      return node.childrenForFieldName("declarator").map((each) => declaration(node, each, context));
    case "expression_statement":
      return parts[0].type === "switch_expression"
        ? [switchStatement(parts[0], context)]
        : [{ kind: "expression", value: context.typed(parts[0]).value, at }];
    case "if_statement": {
      const no = node.childForFieldName("alternative");
      return [
        {
          kind: "if",
          test: test(),
          yes: single(fieldOf(node, "consequence"), context),
          no: no ? single(no, context) : undefined,
          at,
        },
      ];
    }
    case "while_statement":
    case "do_statement":
      return [
        { kind: "loop", test: test(), body: loopBody(node, context), testsLast: node.type === "do_statement", at },
      ];
    case "for_statement":
      return [context.inBlock(() => forLoop(node, context))];
    case "enhanced_for_statement":
      return [context.inBlock(() => eachLoop(node, context))];
    case "switch_expression":
      return [switchStatement(node, context)];
    case "yield_statement":
      return yielding(parts[0], context);
    case "labeled_statement":
      return [
        blockOf(
          [...context.statements(parts.slice(1)), { kind: "label", label: `break ${parts[0].text}`, at: endOf(at) }],
          at,
        ),
      ];
    case "break_statement":
    case "continue_statement": {
      const kind = node.type === "break_statement" ? "break" : "continue";
      return [parts.length === 0 ? { kind, at } : { kind: "goto", label: `${kind} ${parts[0].text}`, at }];
    }
    case "return_statement":
      return [
        {
          kind: "return",
          value: parts.length === 0 ? undefined : result(parts[0], context),
          at,
        },
      ];
    case "throw_statement":
      return [{ kind: "throw", value: context.typed(parts[0]).value, at }];
    case "try_statement":
    case "try_with_resources_statement":
      return [attempt(node, context)];
    case "synchronized_statement":
      return [running(context.typed(parts[0]).value), single(fieldOf(node, "body"), context)];
    // Assertions are off unless the command line turns them on.
    case "assert_statement":
    case ";":
      return [];
    default:
      if (!isClass(node)) throw new Untranslatable(at);
      localClass(node, context);
      return [];
  }
}

export function statement(node: Node, context: Context): Statement[] {
  const { pending } = context;
  context.pending = [];
  const body = orUnmodelled(() => translate(node, context));
  const patterns = context.pending;
  context.pending = pending;
  return [...patterns, ...body];
}
