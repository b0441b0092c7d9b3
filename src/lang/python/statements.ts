/** Translates Python's statements. */
import type { Node } from "web-tree-sitter";
import { blockOf, constant, declaring, library, named, not, running, storing } from "../nodes.js";
import type { Expression, Span, Statement } from "../program.js";
import { Unparsed, Untranslatable, fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { defined } from "./definitions.js";
import { methodCall, placeOf } from "./expressions.js";
import { matchStatement } from "./matching.js";
import { importedName } from "./names.js";
import type { Translation } from "./names.js";

const SILENT = new Set(["pass_statement", "global_statement", "nonlocal_statement", "future_import_statement"]);
const CAUGHT = "the exception";

const bodyOf = (node: Node, { statements }: Translation): Statement => blockOf(statements(node), spanOf(node));
const when = (test: Expression, yes: Statement, at: Span, no?: Statement): Statement => ({
  kind: "if",
  test,
  yes,
  no,
  at,
});
const throwing = (value: Expression, at: Span): Statement => ({ kind: "throw", value, at });
/** The variable that tells a loop with an `else` that it was not left by `break`. */
const flagOf = (loop: Node): string => `no break ${loop.startIndex}`;

/** `a = b = value` assigns from the left. */
function assignments(node: Node, translation: Translation): Statement[] {
  const at = spanOf(node);
  const targets: Node[] = [];
  let source: Node | null = node;
  for (; source?.type === "assignment"; source = source.childForFieldName("right"))
    targets.push(fieldOf(source, "left"));
  if (source === null) return [];
  const value = translation.expression(source);
  const stores = (given: Expression): Statement[] =>
    targets.map((each) => storing(placeOf(each, translation), given, at));
  if (targets.length === 1 || value.kind === "constant") return stores(value);
  return [blockOf([declaring("the value", at, value), ...stores(named("the value", value.at))], at)];
}

function choice(node: Node, others: readonly Node[], translation: Translation): Statement {
  if (node.type === "else_clause") return bodyOf(fieldOf(node, "body"), translation);
  const test = translation.expression(fieldOf(node, "condition"));
  const yes = bodyOf(fieldOf(node, "consequence"), translation);
  const no = others.length > 0 ? choice(others[0], others.slice(1), translation) : undefined;
  return when(test, yes, { ...spanOf(node), end: (others.at(-1) ?? node).endIndex }, no);
}

function loop(node: Node, translation: Translation): Statement {
  const at = spanOf(node);
  const { expression } = translation;
  const body = bodyOf(fieldOf(node, "body"), translation);
  const plain: Statement =
    node.type === "while_statement"
      ? { kind: "loop", test: expression(fieldOf(node, "condition")), body, at }
      : {
          kind: "each",
          target: placeOf(fieldOf(node, "left"), translation),
          over: expression(fieldOf(node, "right")),
          body,
          at,
        };
  const otherwise = node.childForFieldName("alternative");
  if (otherwise === null) return plain;
  const last = when(named(flagOf(node), at), bodyOf(fieldOf(otherwise, "body"), translation), spanOf(otherwise));
  return blockOf([declaring(flagOf(node), at, constant(true, at)), plain, last], at);
}

function jump(node: Node): Statement[] {
  const at = spanOf(node);
  for (let inner = node; inner.parent !== null && inner.type !== "function_definition"; inner = inner.parent) {
    const outer = inner.parent;
    if (inner.type !== "block" || (outer.type !== "for_statement" && outer.type !== "while_statement")) continue;
    if (node.type === "continue_statement") return [{ kind: "continue", at }];
    const flags = outer.childForFieldName("alternative")
      ? [storing(named(flagOf(outer), at), constant(false, at), at)]
      : [];
    return [...flags, { kind: "break", at }];
  }
  throw new Unparsed(at, null);
}

function handlerOf(clause: Node, next: Statement, translation: Translation): Statement {
  const at = spanOf(clause);
  const parts = partsOf(clause);
  const body = bodyOf(parts[parts.length - 1], translation);
  if (parts.length === 1) return body;
  const [type, alias] = parts[0].type === "as_pattern" ? partsOf(parts[0]) : parts.slice(0, -1);
  const bound = alias ? [storing(placeOf(alias, translation), named(CAUGHT, at), spanOf(alias))] : [];
  const test = library("is instance", [named(CAUGHT, at), translation.expression(type)], spanOf(type));
  return when(test, blockOf([...bound, body], at), at, next);
}

function attempt(node: Node, translation: Translation): Statement {
  const at = spanOf(node);
  const clauses = (type: string): Node[] => partsOf(node).filter((each) => each.type === type);
  const [otherwise, last] = ["else_clause", "finally_clause"].map((type) => partsOf(clauses(type).at(0)).at(0));
  const handlers = clauses("except_clause").reduceRight(
    (next, clause) => handlerOf(clause, next, translation),
    throwing(named(CAUGHT, at), at),
  );
  const handler = { name: CAUGHT, body: handlers };
  const body = bodyOf(fieldOf(node, "body"), translation);
  const finished = named("has finished", at);
  const handled: Statement =
    otherwise === undefined
      ? { kind: "try", body, handler, at }
      : blockOf(
          [
            declaring("has finished", at, constant(false, at)),
            { kind: "try", body: blockOf([body, storing(finished, constant(true, at), at)], at), handler, at },
            when(finished, bodyOf(otherwise, translation), spanOf(otherwise)),
          ],
          at,
        );
  return last === undefined ? handled : { kind: "try", body: handled, last: bodyOf(last, translation), at };
}

function managed(item: Node, body: Statement, translation: Translation): Statement {
  const at = spanOf(item);
  const value = fieldOf(item, "value");
  const [source, alias] = value.type === "as_pattern" ? partsOf(value) : [value];
  const manager = named("the manager", at);
  const isOpen = named("is open", at);
  const entered = methodCall(manager, "__enter__", [], at);
  const failed = blockOf(
    [
      storing(isOpen, constant(false, at), at),
      when(not(library("exit with", [manager, named(CAUGHT, at)], at), at), throwing(named(CAUGHT, at), at), at),
    ],
    at,
  );
  const last = when(isOpen, running(library("exit with", [manager, constant(null, at)], at)), at);
  return blockOf(
    [
      declaring("the manager", at, translation.expression(source)),
      declaring("is open", at, constant(true, at)),
      alias ? storing(placeOf(alias, translation), entered, at) : running(entered),
      { kind: "try", body, handler: { name: CAUGHT, body: failed }, last, at },
    ],
    at,
  );
}

function imports(node: Node, translation: Translation): Statement[] {
  const at = spanOf(node);
  const { require, prefix, home } = translation;
  const from = node.childForFieldName("module_name")?.text;
  const dots = /^\.*/u.exec(from ?? "")?.[0].length ?? 0;
  const start = dots === 0 ? [] : home.split(".").slice(0, 1 - dots || undefined);
  const module = from === undefined ? "" : require([...start, from.slice(dots)].filter(Boolean).join("."));
  if (partsOf(node).some(({ type }) => type === "wildcard_import"))
    return [running(library("import all", [constant(module, at), constant(prefix, at)], at))];
  return node.childrenForFieldName("name").map((item) => {
    const path = (item.childForFieldName("name") ?? item).text;
    const full = require(module === "" ? path : `${module}.${path}`);
    // Without `as`, `import a.b` gives `a`.
    const skipped = item.type === "aliased_import" ? 0 : path.split(".").length - 1;
    const value =
      module === ""
        ? library("import", [constant(full, at), constant(skipped, at)], at)
        : library("import from", [constant(module, at), constant(path, at)], at);
    return storing(placeOf(importedName(item), translation), value, at);
  });
}

function deletion(place: Expression): Statement[] {
  const { at } = place;
  if (place.kind === "list") return place.items.flatMap(deletion);
  if (place.kind === "index") return [running(library("delete", [place.target, place.index], at))];
  if (place.kind !== "name") throw new Untranslatable(at);
  return [running(place), storing(place, library("no value", [], at), at)];
}

function printing(node: Node, values: readonly Expression[]): Statement {
  const at = spanOf(node);
  const endsLine = constant(node.lastChild?.type !== ",", at);
  return running({ kind: "output", value: library("print statement", [endsLine, ...values], at), at });
}

function statement(node: Node, translation: Translation): Statement[] {
  const at = spanOf(node);
  const { expression } = translation;
  const parts = partsOf(node);
  if (SILENT.has(node.type)) return [];
  switch (node.type) {
    case "expression_statement":
      if (parts[0].type === "assignment") return assignments(parts[0], translation);
      if (parts[0].type === "ellipsis" || (parts[0].type === "string" && !/^r?f/iu.test(node.text))) return [];
      if (translation.isPython2 && node.text === "print") return [printing(node, [])];
      return parts.map((each) => running(expression(each)));
    case "print_statement":
      return [printing(node, parts.map(expression))];
    case "if_statement":
      return [choice(node, node.childrenForFieldName("alternative"), translation)];
    case "for_statement":
    case "while_statement":
      return [loop(node, translation)];
    case "break_statement":
    case "continue_statement":
      return jump(node);
    case "return_statement":
      if (translation.frames.at(-1)?.kind !== "function") throw new Unparsed(at, null);
      return [{ kind: "return", value: parts.length > 0 ? expression(parts[0]) : undefined, at }];
    case "raise_statement":
      return [throwing(library("raised", parts.slice(0, 1).map(expression), at), at)];
    case "assert_statement": {
      const failure = throwing(library("assertion", parts.slice(1).map(expression), at), at);
      return [when(expression(parts[0]), blockOf([], at), at, failure)];
    }
    case "try_statement":
      return [attempt(node, translation)];
    case "with_statement":
      return [
        partsOf(parts[0]).reduceRight(
          (body, item) => managed(item, body, translation),
          bodyOf(fieldOf(node, "body"), translation),
        ),
      ];
    case "match_statement":
      return [matchStatement(node, translation)];
    case "delete_statement":
      return deletion(placeOf(parts[0], translation));
    case "import_statement":
    case "import_from_statement":
      return imports(node, translation);
    case "function_definition":
    case "class_definition":
    case "decorated_definition":
      return [defined(node, translation)];
    default:
      throw new Untranslatable(at);
  }
}

export function statementsOf(block: Node, translation: Translation): Statement[] {
  return partsOf(block).flatMap((node) => orUnmodelled(() => statement(node, translation)));
}
