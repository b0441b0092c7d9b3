import type { Node } from "web-tree-sitter";
/** Translates Python's statements. */
import {
  assign,
  binary,
  blockOf,
  constant,
  declaring,
  itemAt,
  library,
  named,
  not,
  running,
  unknown,
} from "../nodes.js";
import type { Expression, Span, Statement } from "../program.js";
import { Untranslatable, fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { assignments, placeOf, usedUp } from "./expressions.js";
import type { Translation } from "./names.js";

const IDLE = /^(?:pass|global|nonlocal|import|import_from|future_import)_statement$/u;
const HAS_BROKEN = "has left the loop";

/** Whether a value fits a pattern of constants. One that binds a name is not modelled. */
function fits(pattern: Node, value: Expression, translation: Translation): Expression {
  const at = spanOf(pattern);
  const parts = partsOf(pattern);
  if (pattern.text === "_") return constant(1, at);
  if (/^-\d+$/u.test(pattern.text)) return binary("==", value, constant(Number(pattern.text), at), at);
  if (pattern.children.some(({ type }) => type === "-" || type === "_")) throw new Untranslatable(at);
  if (pattern.type === "case_pattern") return fits(parts[0], value, translation);
  if (pattern.type === "union_pattern")
    return parts.map((part) => fits(part, value, translation)).reduce((any, test) => binary("or", any, test, at));
  if (/^(?:tuple_pattern|list_pattern)$/u.test(pattern.type) && parts.length > 1)
    return allFit(parts, value, translation, at);
  if (!/^(?:integer|string|true|false|none)$/u.test(pattern.type)) throw new Untranslatable(at);
  return binary("==", value, translation.expression(pattern), at);
}

function allFit(patterns: readonly Node[], value: Expression, translation: Translation, at: Span): Expression {
  return patterns.reduce(
    (all, each, index) => binary("and", all, fits(each, itemAt(value, constant(index, at), at), translation), at),
    binary("==", library("length", [value], at), constant(patterns.length, at), at),
  );
}

/** `defined` translates a function or a class. */
export function statementsTranslator(
  translation: Translation,
  defined: (node: Node) => Statement[],
): (block: Node) => Statement[] {
  const { expression } = translation;
  const statements = (block: Node): Statement[] =>
    partsOf(block).flatMap((node) => orUnmodelled(() => statement(node)));
  const one = (block: Node): Statement => blockOf(statements(block), spanOf(block));

  function choice([node, ...others]: readonly Node[]): Statement {
    if (node.type === "else_clause") return one(fieldOf(node, "body"));
    const test = expression(fieldOf(node, "condition"));
    const yes = one(fieldOf(node, "consequence"));
    const at = { ...spanOf(node), end: (others.at(-1) ?? node).endIndex };
    return { kind: "if", test, yes, no: others.length > 0 ? choice(others) : undefined, at };
  }

  function loop(node: Node): Statement[] {
    const at = spanOf(node);
    const body = one(fieldOf(node, "body"));
    const other = node.childForFieldName("alternative");
    const made: Statement =
      node.type === "while_statement"
        ? { kind: "loop", test: expression(fieldOf(node, "condition")), body, at }
        : {
            kind: "each",
            target: placeOf(fieldOf(node, "left"), translation),
            over: usedUp(fieldOf(node, "right"), translation),
            body,
            at,
          };
    if (other === null) return [made];
    const flag = `${HAS_BROKEN} ${node.startIndex}`;
    const after: Statement = {
      kind: "if",
      test: not(named(flag, at), at),
      yes: one(fieldOf(other, "body")),
      at: spanOf(other),
    };
    return [blockOf([declaring(flag, at, constant(0, at)), made, after], at)];
  }

  function leave(node: Node): Statement[] {
    const at = spanOf(node);
    let inner = node;
    let around = node.parent;
    while (around !== null && !(/^(?:for|while)_statement$/u.test(around.type) && inner.type === "block"))
      [inner, around] = [around, around.parent];
    if (around === null) throw new Untranslatable(at);
    if (node.type === "continue_statement") return [{ kind: "continue", at }];
    const note = running(assign(named(`${HAS_BROKEN} ${around.startIndex}`, at), constant(1, at), at));
    return [...(around.childForFieldName("alternative") ? [note] : []), { kind: "break", at }];
  }

  /** What a handler would do is not modelled, so a fault under one leaves the run undecided. */
  function guarded(block: Node): Statement {
    const at = spanOf(block);
    return running(
      library("attempt", [{ kind: "sequence", body: statements(block), result: constant(null, at), at }], at),
    );
  }

  function match(node: Node): Statement[] {
    const at = spanOf(node);
    const subjects = node.childrenForFieldName("subject").map(expression);
    const value = named("the subject", at);
    const chain = partsOf(fieldOf(node, "body")).reduceRight<Statement | undefined>((no, each) => {
      const patterns = partsOf(each).filter(({ type }) => type === "case_pattern");
      const guard = each.childForFieldName("guard");
      const fit =
        patterns.length === 1
          ? fits(patterns[0], value, translation)
          : allFit(patterns, value, translation, spanOf(each));
      const test = guard ? binary("and", fit, expression(partsOf(guard)[0]), fit.at) : fit;
      return { kind: "if", test, yes: one(fieldOf(each, "consequence")), no, at: spanOf(each) };
    }, undefined);
    const subject: Expression = subjects.length === 1 ? subjects[0] : { kind: "list", items: subjects, at };
    return [blockOf([declaring("the subject", at, subject), ...(chain ? [chain] : [])], at)];
  }

  function statement(node: Node): Statement[] {
    const at = spanOf(node);
    const parts = partsOf(node);
    switch (node.type) {
      case "expression_statement":
        return parts
          .flatMap((part) =>
            part.type === "assignment"
              ? assignments(part, translation)
              : part.type === "string"
                ? []
                : [expression(part)],
          )
          .map(running);
      case "print_statement":
        return [
          running({
            kind: "output",
            args: parts.filter(({ type }) => type !== "chevron").map(expression),
            isText: true,
            at,
          }),
        ];
      case "if_statement":
        return [choice([node, ...node.childrenForFieldName("alternative")])];
      case "for_statement":
      case "while_statement":
        return loop(node);
      case "break_statement":
      case "continue_statement":
        return leave(node);
      case "return_statement":
        return [{ kind: "return", value: parts.length > 0 ? expression(parts[0]) : undefined, at }];
      case "raise_statement":
        return [{ kind: "stop", at }];
      case "assert_statement":
        return [{ kind: "if", test: not(expression(parts[0]), spanOf(parts[0])), yes: { kind: "stop", at }, at }];
      case "try_statement": {
        const after = parts.filter(({ type }) => type === "else_clause" || type === "finally_clause");
        return [guarded(fieldOf(node, "body")), ...after.map((clause) => one(partsOf(clause)[0]))];
      }
      case "with_statement": {
        const opened = parts[0]
          .descendantsOfType("as_pattern_target")
          .map((each) => running(assign(placeOf(partsOf(each)[0], translation), unknown([], at), at)));
        if (!parts[0].text.startsWith("open(")) opened.unshift({ kind: "unmodelled", at });
        return [...opened, one(fieldOf(node, "body"))];
      }
      case "match_statement":
        return match(node);
      case "delete_statement": {
        const place = expression(parts[0]);
        if (place.kind !== "index") throw new Untranslatable(at);
        return [running(library("pop", [place.target, place.index], at))];
      }
      case "decorated_definition":
        return defined(fieldOf(node, "definition"));
      case "function_definition":
      case "class_definition":
        return defined(node);
      default:
        if (IDLE.test(node.type)) return [];
        throw new Untranslatable(at);
    }
  }
  return statements;
}
