/** Translates `switch`, with colons or with arrows, as a statement or as a value. */
import type { Node } from "web-tree-sitter";
import { blockOf, converted, declaring, named, storing, unknown } from "../nodes.js";
import type { Expression, Statement } from "../program.js";
import { Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import { endOf } from "./context.js";
import type { Context, Typed } from "./context.js";
import { staticName } from "./names.js";
import { UNKNOWN, promoted, translated, unboxed } from "./types.js";
import type { JavaType } from "./types.js";

export function yielding(node: Node, context: Context): Statement[] {
  const { value, type } = context.typed(node);
  const { label, types } = context.yields;
  types.push(type);
  return [storing(named(label, value.at), value, value.at), { kind: "goto", label, at: endOf(value.at) }];
}

/** An enum's constant is written without its class. */
function labelValue(node: Node, subject: JavaType, context: Context): Expression {
  if (node.type === "pattern" || node.type === "guard") throw new Untranslatable(spanOf(node));
  if (node.type !== "identifier" || subject.name === "String" || promoted(subject).name !== "")
    return context.typed(node).value;
  const enums = [...context.declarations.byName.values()].filter(
    ({ bases, fields }) => bases[0] === "Enum" && fields.has(node.text),
  );
  const owner = enums.find(({ name }) => name === subject.name) ?? (enums.length === 1 ? enums[0] : undefined);
  if (owner !== undefined) return named(staticName(owner, node.text), spanOf(node));
  return enums.length === 0 && context.translation.finals.has(node.text)
    ? context.typed(node).value
    : unknown(spanOf(node));
}

export function switchStatement(node: Node, context: Context, givesValue = false): Statement<"switch"> {
  const subject = context.typed(fieldOf(node, "condition"));
  const cases = context.inBlock(() =>
    partsOf(fieldOf(node, "body")).flatMap((group) => {
      const labels = partsOf(group).filter(({ type }) => type === "switch_label");
      const rest = partsOf(group).filter(({ type }) => type !== "switch_label");
      const tests = labels.flatMap((label) =>
        partsOf(label).length === 0
          ? [undefined]
          : partsOf(label).map((each) => labelValue(each, subject.type, context)),
      );
      const isRule = group.type === "switch_rule";
      const body =
        isRule && givesValue && rest[0].type === "expression_statement"
          ? yielding(partsOf(rest[0])[0], context)
          : context.statements(rest);
      if (isRule) body.push({ kind: "break", at: endOf(spanOf(group)) });
      return tests.map((test, index) => ({ test, body: index === tests.length - 1 ? body : [] }));
    }),
  );
  return { kind: "switch", value: subject.value, operator: "is", cases, at: spanOf(node) };
}

export function switchExpression(node: Node, context: Context): Typed {
  const at = spanOf(node);
  const { yields } = context;
  const label = `value of switch at ${at.start}`;
  const types: JavaType[] = [];
  context.yields = { label, types };
  try {
    const body = [
      declaring(label, at),
      blockOf([switchStatement(node, context, true), { kind: "label", label, at: endOf(at) }], at),
    ];
    const value: Expression = { kind: "sequence", body, result: named(label, at), at };
    const names = new Set(types.map(unboxed));
    const widest = promoted(...types);
    const isWidened = names.size > 1 && ["long", "float", "double"].includes(widest.name);
    if (names.has("char") && names.has("int")) throw new Untranslatable(at);
    return { value: isWidened ? converted(translated(widest), value) : value, type: UNKNOWN };
  } finally {
    context.yields = yields;
  }
}
