import type { Node } from "web-tree-sitter";
import { breakableAround, jumpOf, withJumps } from "../control.js";
/** Translates Java's statements. */
import { blockOf, constant, named, running, storing } from "../nodes.js";
import type { Expression, Statement, Variable } from "../program.js";
import { Untranslatable, fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { CHOSEN, initialValue, javaExpression } from "./expressions.js";
import type { JavaTranslator } from "./expressions.js";
import { CLASSES, classAround, textIn } from "./types.js";
import type { JavaTypes } from "./types.js";

/** Exceptions that no slip in a tiling throws. */
const FROM_OUTSIDE =
  /^(?:\w+\.)*(?:Interrupted|IO|FileNotFound|NumberFormat|InputMismatch|InvocationTarget)Exception$/u;

export function variableOf(node: Node, translator: JavaTranslator): Variable {
  const { types } = translator;
  const type = types.declaredType(node);
  const value = node.type === "variable_declarator" ? node.childForFieldName("value") : null;
  return {
    name: textIn(node, "name"),
    type: types.translated(type),
    value: value ? initialValue(value, type, translator) : undefined,
    at: spanOf(node),
  };
}

/** Exceptions are not modelled, so a `try` is its body, unless the program may count on a fault being caught. */
function attempt(node: Node, { statements }: JavaTranslator): Statement[] {
  const body = fieldOf(node, "body");
  const last = partsOf(partsOf(node).find(({ type }) => type === "finally_clause"));
  const caught = partsOf(node)
    .filter(({ type }) => type === "catch_clause")
    .flatMap((clause) => partsOf(clause.descendantsOfType("catch_type").at(0)));
  const has = (...kinds: string[]): boolean => body.descendantsOfType(kinds).length > 0;
  const isForSleep = /\bsleep\s*\(/u.test(body.text);
  const mayCatch =
    caught.some(({ text }) => !FROM_OUTSIDE.test(text) && !(isForSleep && text === "Exception")) &&
    has("array_access", "method_invocation", "throw_statement", "binary_expression");
  const skipsLast = last.length > 0 && has("return_statement", "break_statement", "continue_statement");
  const doubt: Statement[] = mayCatch || skipsLast ? [{ kind: "unmodelled", at: spanOf(node) }] : [];
  return [...doubt, ...statements([body, ...last])];
}

function choice(node: Node, givesValue: boolean, { expression, statements }: JavaTranslator): Statement {
  const cases = partsOf(fieldOf(node, "body")).flatMap((group) => {
    const parts = partsOf(group);
    const at = spanOf(group);
    const tests = parts
      .filter(({ type }) => type === "switch_label")
      .flatMap((label): (Expression | undefined)[] =>
        partsOf(label).length > 0 ? partsOf(label).map(expression) : [undefined],
      );
    const code = parts.filter(({ type }) => type !== "switch_label");
    const isRule = group.type === "switch_rule";
    const body =
      isRule && givesValue && code[0].type === "expression_statement"
        ? [storing(named(CHOSEN, at), expression(partsOf(code[0])[0]), spanOf(code[0]))]
        : statements(code);
    if (isRule) body.push({ kind: "break", at });
    return tests.map((test, index) => ({ test, body: index === tests.length - 1 ? body : [] }));
  });
  return { kind: "switch", value: expression(fieldOf(node, "condition")), cases, at: spanOf(node) };
}

function statement(node: Node, translator: JavaTranslator): Statement[] {
  const { types, expression, statements } = translator;
  const at = spanOf(node);
  const one = (inner: Node): Statement =>
    blockOf(statements(inner.type === "block" ? partsOf(inner) : [inner]), spanOf(inner));
  const optional = (inner: Node | null | undefined): Expression | undefined => (inner ? expression(inner) : undefined);
  const test = (): Expression => expression(fieldOf(node, "condition"));
  const body = (): Statement => one(fieldOf(node, "body"));
  switch (node.type) {
    case "expression_statement": {
      const [inner] = partsOf(node);
      return inner.type === "switch_expression" ? statements([inner]) : [{ ...running(expression(inner)), at }];
    }
    case "local_variable_declaration":
      return node
        .childrenForFieldName("declarator")
        .map((each) => ({ kind: "declare", ...variableOf(each, translator) }));
    case "block":
      return [one(node)];
    case "synchronized_statement":
      return [body()];
    case "labeled_statement":
      return statements(partsOf(node).slice(1));
    case "try_statement":
    case "try_with_resources_statement":
      return attempt(node, translator);
    case "if_statement": {
      const other = node.childForFieldName("alternative");
      return [
        { kind: "if", test: test(), yes: one(fieldOf(node, "consequence")), no: other ? one(other) : undefined, at },
      ];
    }
    case "while_statement":
    case "do_statement":
      return [{ kind: "loop", test: test(), body: body(), testsLast: node.type === "do_statement", at }];
    case "for_statement": {
      const start = node
        .childrenForFieldName("init")
        .flatMap((each) =>
          each.type === "local_variable_declaration" ? statements([each]) : [running(expression(each))],
        );
      const steps = node.childrenForFieldName("update").map(expression);
      const step: Expression | undefined =
        steps.length > 1 ? { kind: "sequence", body: steps.map(running), result: constant(null, at), at } : steps.at(0);
      return [
        blockOf(
          [...start, { kind: "loop", test: optional(node.childForFieldName("condition")), step, body: body(), at }],
          at,
        ),
      ];
    }
    case "enhanced_for_statement": {
      const variable = variableOf(node, translator);
      const name = spanOf(fieldOf(node, "name"));
      const target = named(variable.name, name);
      const over = expression(fieldOf(node, "value"));
      return [
        blockOf(
          [
            { kind: "declare", ...variable, at: name },
            { kind: "each", target, over, body: body(), at },
          ],
          at,
        ),
      ];
    }
    case "switch_expression":
      return [choice(node, false, translator)];
    case "yield_statement":
      if (breakableAround(node)?.type !== "switch_expression") throw new Untranslatable(at);
      return [storing(named(CHOSEN, at), expression(partsOf(node)[0]), at), { kind: "break", at }];
    case "explicit_constructor_invocation": {
      const args = partsOf(fieldOf(node, "arguments")).map(expression);
      if (textIn(node, "constructor") === "this")
        return [running({ kind: "call", callee: named("new", at), args, at })];
      if (types.parentOf(classAround(node))) throw new Untranslatable(at);
      return [running({ kind: "output", args, at })];
    }
    case "return_statement":
      return [{ kind: "return", value: optional(partsOf(node).at(0)), at }];
    case "break_statement":
    case "continue_statement":
      return [jumpOf(node)];
    case "throw_statement":
      return [{ kind: "stop", at }];
    // Java skips assertions unless it is told otherwise.
    case "assert_statement":
    case ";":
      return [];
    default:
      if (CLASSES.includes(node.type)) return [];
      throw new Untranslatable(at);
  }
}

export function javaTranslator(types: JavaTypes): JavaTranslator {
  const translator: JavaTranslator = {
    types,
    expression: (node) => javaExpression(node, translator),
    statements: (nodes) => nodes.flatMap((node) => orUnmodelled(() => withJumps(node, statement(node, translator)))),
    choice: (node, givesValue) => choice(node, givesValue, translator),
  };
  return translator;
}
