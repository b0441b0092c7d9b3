import type { Node } from "web-tree-sitter";
import { jumpOf, withJumps } from "../control.js";
import type { LanguageEntry } from "../language-entry.js";
/** Translates JavaScript: here its functions and statements. */
import { blockOf, constant, declaring, named, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Definition, Expression, Program, RecordType, Statement, Variable } from "../program.js";
import { Untranslatable, fieldOf, orUnmodelled, partsOf, spanOf } from "../syntax.js";
import { targetsOf } from "../walk.js";
import { JAVASCRIPT_OPERATORS, javascriptExpression, valueNamed } from "./expressions.js";
import type { JavascriptContext } from "./expressions.js";

/** The names that nothing but `const` declares. */
function constantsIn(root: Node): Set<string> {
  const isConstant = ({ parent }: Node): boolean => parent?.firstChild?.text === "const";
  const declarators = root.descendantsOfType("variable_declarator");
  const others = [
    ...declarators.filter((each) => !isConstant(each)).map((each) => fieldOf(each, "name")),
    ...root.descendantsOfType(["formal_parameters", "for_in_statement"]),
  ];
  const changing = new Set(others.flatMap((each) => each.descendantsOfType("identifier")).map(({ text }) => text));
  return new Set(
    declarators
      .filter(isConstant)
      .map((each) => fieldOf(each, "name").text)
      .filter((name) => !changing.has(name)),
  );
}

function translateJavascript(root: Node, source: string): Program {
  const functions: Definition[] = [];
  const records: RecordType[] = [];
  const statics: Statement[] = [];
  const methods = new Set(
    root
      .descendantsOfType(["method_definition", "function_declaration"])
      .map((node) => node.childForFieldName("name")?.text),
  );
  const declare = (name: string, node: Node, value?: Expression): Statement => declaring(name, spanOf(node), value);
  const context: JavascriptContext = {
    expression: (node) => javascriptExpression(node, context),
    definition,
    isOwn: (name) => methods.has(name) || functions.some((each) => each.name === name),
    constants: constantsIn(root),
    accessors: new Set(root.descendantsOfType(["get", "set"]).map((word) => word.nextSibling?.text ?? "")),
  };
  const { expression } = context;
  let hoisted: Statement[] = [];
  let owner: string | undefined;

  function definition(node: Node, name: string): Definition {
    const around = hoisted;
    hoisted = [];
    try {
      return withOwnVariables(node, name);
    } finally {
      hoisted = around;
    }
  }

  function withOwnVariables(node: Node, name: string): Definition {
    const at = spanOf(node);
    const unpacking: Statement[] = [];
    const parameters = (
      node.childForFieldName("parameter") ? [fieldOf(node, "parameter")] : partsOf(fieldOf(node, "parameters"))
    ).map((each, index): Variable => {
      const [target, value] =
        each.type === "assignment_pattern" ? [fieldOf(each, "left"), expression(fieldOf(each, "right"))] : [each];
      const own = target.type === "identifier" ? target.text : `part${index + 1}`;
      if (target.type !== "identifier") unpacking.push(...declared(target, named(own, spanOf(target)), false));
      return { name: own, type: ANY, value, at: spanOf(target) };
    });
    const code = fieldOf(node, "body");
    const body =
      code.type === "statement_block"
        ? statements(partsOf(code))
        : [{ kind: "return" as const, value: expression(code), at: spanOf(code) }];
    const own = hoisted.filter(
      (each) => each.kind !== "declare" || !parameters.some((parameter) => parameter.name === each.name),
    );
    const made = { name, owner, parameters, returns: ANY, body: [...own, ...unpacking, ...body], at };
    if (name !== "") functions.push(made);
    return made;
  }

  /** Declares the names in a pattern, and gives them their values. */
  function declared(pattern: Node, value: Expression | undefined, isVar: boolean): Statement[] {
    if (pattern.type === "identifier" && !isVar)
      return [{ ...declare(pattern.text, pattern, value), at: spanOf(pattern.parent ?? pattern) }];
    if (pattern.type === "object_pattern" && value !== undefined)
      return partsOf(pattern).flatMap((part) => {
        const [key, inner] =
          part.type === "pair_pattern" ? [fieldOf(part, "key"), fieldOf(part, "value")] : [part, part];
        const field: Expression = { kind: "field", target: value, name: key.text, at: spanOf(part) };
        return part.type === "shorthand_property_identifier_pattern"
          ? [declare(part.text, part, field)]
          : declared(inner, field, isVar);
      });
    const assign: Expression = {
      kind: "assign",
      target: expression(pattern),
      value: value ?? constant(null, spanOf(pattern)),
      at: spanOf(pattern.parent ?? pattern),
    };
    const names = targetsOf(assign).flatMap((target) =>
      target.kind === "name" ? [declare(target.name, pattern)] : [],
    );
    if (isVar) hoisted.push(...names);
    return [...(isVar ? [] : names), ...(value === undefined ? [] : [running(assign)])];
  }

  const one = (node: Node): Statement =>
    blockOf(statements(node.type === "statement_block" ? partsOf(node) : [node]), spanOf(node));
  const optional = (node: Node | null): Expression | undefined =>
    node === null || node.type === "empty_statement" ? undefined : expression(node);

  function statement(node: Node): Statement[] {
    const at = spanOf(node);
    const test = (): Expression => expression(fieldOf(node, "condition"));
    const body = (): Statement => one(fieldOf(node, "body"));
    switch (node.type) {
      case "expression_statement":
        return [{ ...running(expression(partsOf(node)[0])), at }];
      case "lexical_declaration":
      case "variable_declaration":
        return partsOf(node).flatMap((each) => {
          const name = fieldOf(each, "name");
          const value = each.childForFieldName("value");
          return declared(
            name,
            value ? valueNamed(value, name, context) : undefined,
            node.type === "variable_declaration",
          );
        });
      case "function_declaration": {
        const made = definition(node, fieldOf(node, "name").text);
        // It may be called above the place where it stands.
        hoisted.push(declare(made.name, node, { kind: "function", definition: made, at }));
        return [];
      }
      case "class_declaration": {
        const name: string = (owner = fieldOf(node, "name").text);
        const fields: Variable[] = [];
        for (const member of partsOf(fieldOf(node, "body"))) {
          const own = (member.childForFieldName("name") ?? fieldOf(member, "property")).text;
          const variable = {
            name: own,
            type: ANY,
            value: member.type === "field_definition" ? optional(member.childForFieldName("value")) : undefined,
            at: spanOf(member),
          };
          if (member.type === "method_definition") definition(member, own === "constructor" ? "new" : own);
          else if (member.text.startsWith("static")) statics.push({ kind: "declare", ...variable });
          else fields.push(variable);
        }
        records.push({ name, fields });
        owner = undefined;
        return [];
      }
      case "statement_block":
        return [one(node)];
      case "labeled_statement":
        return statements([fieldOf(node, "body")]);
      case "try_statement":
        // Exceptions are not modelled, and the program may count on one. The body is kept for what it tells of the first call.
        return [{ kind: "unmodelled", at }, body()];
      case "export_statement":
        return statements(partsOf(node).filter(({ type }) => type.endsWith("declaration")));
      case "if_statement": {
        const other = partsOf(node.childForFieldName("alternative")).at(0);
        return [{ kind: "if", test: test(), yes: one(fieldOf(node, "consequence")), no: other && one(other), at }];
      }
      case "while_statement":
      case "do_statement":
        return [{ kind: "loop", test: test(), body: body(), testsLast: node.type === "do_statement", at }];
      case "for_statement": {
        const first = fieldOf(node, "initializer");
        const start = /declaration|statement/u.test(first.type) ? statement(first) : [running(expression(first))];
        return [
          blockOf(
            [
              ...start,
              {
                kind: "loop",
                test: optional(node.childForFieldName("condition")),
                step: optional(node.childForFieldName("increment")),
                body: body(),
                at,
              },
            ],
            at,
          ),
        ];
      }
      case "for_in_statement": {
        if (fieldOf(node, "operator").text === "in") throw new Untranslatable(at);
        const item = named("item of loop", at);
        const each = blockOf([...declared(fieldOf(node, "left"), item, false), body()], at);
        return [
          blockOf(
            [
              declare("item of loop", node),
              { kind: "each", target: item, over: expression(fieldOf(node, "right")), body: each, at },
            ],
            at,
          ),
        ];
      }
      case "switch_statement": {
        const cases = partsOf(fieldOf(node, "body")).map((each) => ({
          test: optional(each.childForFieldName("value")),
          body: statements(each.childrenForFieldName("body")),
        }));
        return [{ kind: "switch", value: expression(fieldOf(node, "value")), cases, at }];
      }
      case "return_statement":
        return [{ kind: "return", value: optional(partsOf(node).at(0) ?? null), at }];
      case "break_statement":
      case "continue_statement":
        return [jumpOf(node)];
      case "throw_statement":
        return [{ kind: "stop", at }];
      case "empty_statement":
      case "import_statement":
      case "hash_bang_line":
      case "comment":
        return [];
      default:
        throw new Untranslatable(at);
    }
  }

  function statements(nodes: readonly Node[]): Statement[] {
    return nodes.flatMap((node) => orUnmodelled(() => withJumps(node, statement(node))));
  }

  const body = statements(partsOf(root));
  // A function at the top is found by its name, and is no variable.
  const isVariable = (each: Statement): boolean => each.kind !== "declare" || each.value?.kind !== "function";
  return {
    source,
    rules: { indexesFromEnd: false, isLenient: true, emptyIsFalse: false },
    body: [...hoisted, ...statics, ...body].filter(isVariable),
    functions,
    records,
  };
}

export const JAVASCRIPT: LanguageEntry = {
  signs: /\bfunction\b|\b(?:let|var) \w|\bconst \w+ =|===|=>|console\.log/gu,
  grammar: () => import("tree-sitter-javascript/tree-sitter-javascript.wasm?packed"),
  translate: translateJavascript,
  operators: JAVASCRIPT_OPERATORS,
};
