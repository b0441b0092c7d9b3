import type { Node } from "web-tree-sitter";
import type { LanguageEntry } from "../language-entry.js";
/** Translates C and C++. One grammar reads both, since a `.c` file may hold C++ and a pasted text has no name. */
import { binary, blockOf, constant, library, named, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Program, Statement } from "../program.js";
import { orUnmodelled, partsOf } from "../syntax.js";
import { Context, itemType } from "./context.js";
import { bound, declarations, defineFunction, defineType, lambda, nameType } from "./declarations.js";
import { C_OPERATORS, asTest, expression, valueFor } from "./expressions.js";
import { PreparedText } from "./text.js";
import { declaredBy, typeFrom } from "./types.js";

const SKIPPED = /^(?:using_declaration|static_assert_declaration|namespace_alias_definition|template_parameter_list)$/u;

function one(context: Context, node: Node): Statement {
  const nodes = node.type === "compound_statement" ? partsOf(node) : [node];
  return blockOf(
    context.inBlock(() => statements(context, nodes)),
    context.at(node),
  );
}

function forLoop(context: Context, node: Node): Statement {
  const at = context.at(node);
  const [first, test, step] = ["initializer", "condition", "update"].map(
    (name) => node.childForFieldName(name) ?? undefined,
  );
  const start =
    first === undefined
      ? []
      : first.type === "declaration"
        ? declarations(context, first)
        : [running(context.expression(first))];
  const parts = { test: test && asTest(context.expression(test)), step: step && context.expression(step) };
  return blockOf([...start, { kind: "loop", ...parts, body: one(context, context.part(node, "body")), at }], at);
}

/** It counts through the items, so that a reference is to the item itself. */
function rangeLoop(context: Context, node: Node): Statement {
  const at = context.at(node);
  const declarator = context.part(node, "declarator");
  const { name, type, isReference } = declaredBy(context, declarator, typeFrom(context, context.part(node, "type")));
  const over = context.expression(context.part(node, "right"));
  const held =
    over.kind === "list" && over.items.length > 0
      ? ({ kind: "list", of: context.typeOf(over.items[0]) } as const)
      : context.typeOf(over);
  if (held.kind === "record" && itemType(held).kind === "any") context.refuse(node);
  const items = named("items of loop", at);
  const index = named("index of loop", at);
  context.declare("items of loop", held);
  const value: Expression = { kind: "index", target: over.kind === "name" ? over : items, index, at };
  const item = bound(context, name ?? context.refuse(node), { type, value, isReference, at: context.at(declarator) });
  return blockOf(
    [
      { kind: "declare", name: "items of loop", type: ANY, value: over, at },
      { kind: "declare", name: "index of loop", type: ANY, value: constant(0, at), at },
      {
        kind: "loop",
        test: binary("<", index, library("length", [items], at), at),
        step: { kind: "assign", target: index, operator: "+", value: constant(1, at), at },
        body: blockOf([...item, one(context, context.part(node, "body"))], at),
        at,
      },
    ],
    at,
  );
}

/** A statement with a test, which may have a declaration before it. */
function tested(context: Context, node: Node): Statement {
  const at = context.at(node);
  const clause = context.part(node, "condition");
  const start = statements(context, partsOf(clause.childForFieldName("initializer")));
  const value = { ...context.expression(clause.childForFieldName("value") ?? clause), at: context.at(clause) };
  const test = asTest(value);
  let made: Statement;
  if (node.type === "if_statement") {
    const other = partsOf(node.childForFieldName("alternative")).at(0);
    made = {
      kind: "if",
      test,
      yes: one(context, context.part(node, "consequence")),
      no: other && one(context, other),
      at,
    };
  } else if (node.type === "switch_statement") {
    const cases = partsOf(context.part(node, "body")).map((each) => {
      const label = each.type === "case_statement" ? each.childForFieldName("value") : context.refuse(each);
      return {
        test: label ? context.expression(label) : undefined,
        body: statements(context, partsOf(each).slice(label ? 1 : 0)),
      };
    });
    made = { kind: "switch", value, cases, at };
  } else
    made = {
      kind: "loop",
      test,
      body: one(context, context.part(node, "body")),
      testsLast: node.type === "do_statement",
      at,
    };
  return start.length === 0 ? made : blockOf([...start, made], at);
}

function statement(context: Context, node: Node): Statement[] {
  const at = context.at(node);
  const parts = partsOf(node);
  switch (node.type) {
    case "expression_statement":
      return parts.map((part) => ({ ...running(context.expression(part)), at }));
    case "declaration":
      return declarations(context, node);
    case "function_definition":
      defineFunction(context, node);
      return [];
    case "type_definition":
    case "alias_declaration":
      nameType(context, node);
      return [];
    case "struct_specifier":
    case "class_specifier":
    case "enum_specifier":
      defineType(context, node);
      return [];
    case "namespace_definition":
    case "linkage_specification":
      return statement(context, context.part(node, "body"));
    case "declaration_list":
    case "template_declaration":
      return statements(context, parts);
    case "labeled_statement":
      return statements(context, parts.slice(1));
    case "compound_statement":
      return [one(context, node)];
    case "try_statement":
      return [one(context, context.part(node, "body"))];
    case "if_statement":
    case "while_statement":
    case "do_statement":
    case "switch_statement":
      return [context.inBlock(() => tested(context, node))];
    case "for_statement":
      return [context.inBlock(() => forLoop(context, node))];
    case "for_range_loop":
      return [context.inBlock(() => rangeLoop(context, node))];
    case "return_statement":
      return [
        {
          kind: "return",
          value: parts.length > 0 ? valueFor(context, parts[0], context.inside?.returns ?? ANY) : undefined,
          at,
        },
      ];
    case "break_statement":
    case "continue_statement":
      return [{ kind: node.type === "break_statement" ? "break" : "continue", at }];
    case "throw_statement":
      return [{ kind: "stop", at }];
    default:
      return SKIPPED.test(node.type) ? [] : context.refuse(node);
  }
}

function statements(context: Context, nodes: readonly Node[]): Statement[] {
  const all = nodes.map((node) => orUnmodelled(() => statement(context, node)));
  // In Visual C++ 6 the variable of a `for` outlives it. A later use that nothing else declares must mean that one.
  const outlives = (each: Statement): boolean =>
    each.kind === "declare" && (context.undeclared.get(each.name) ?? -1) > each.at.end;
  return all.flatMap((made, index) => {
    const [loop] = made;
    return nodes[index].type === "for_statement" && loop.kind === "block" && loop.body.some(outlives)
      ? loop.body
      : made;
  });
}

function translateC(root: Node, source: string): Program {
  const context = new Context(new PreparedText(source), { expression, lambda, statements });
  const body = statements(context, partsOf(root));
  for (const translateBody of context.pending) translateBody();
  // A static field is declared in its class, and may get its value outside it.
  const isRepeated = (each: Statement): boolean =>
    each.kind === "declare" &&
    body.some((other) => other.kind === "declare" && other.name === each.name && other.value !== undefined);
  return {
    source,
    rules: { indexesFromEnd: false, isLenient: false, emptyIsFalse: false },
    body: [...context.statics.filter((each) => !isRepeated(each)), ...body],
    functions: context.functions,
    records: context.records,
  };
}

export const CPP: LanguageEntry = {
  signs:
    /#\s*(?:include|define)\b|\busing namespace\b|\bstd::|\bc(?:out|in)\b|\bvector<|(?<![.\w])(?:printf|scanf)\(|^(?:void|int) \S+ ?[([=;]|\bint ?[*&]/gmu,
  grammar: () => import("tree-sitter-cpp/tree-sitter-cpp.wasm?packed"),
  prepare: (source) => new PreparedText(source).text,
  translate: translateC,
  operators: C_OPERATORS,
};

export const C: LanguageEntry = {
  ...CPP,
  // All the signs of C++ that C has too, and its own headers once more.
  signs:
    /#\s*(?:include|define)\b|<std(?:io|lib)\.h>|(?<![.\w])(?:printf|scanf)\(|^(?:void|int) \S+ ?[([=;]|\bint ?\*/gmu,
};
