/** Translates numbers, strings, templates, and the keys of objects. */
import type { Node } from "web-tree-sitter";
import { constant, library } from "../nodes.js";
import type { Expression } from "../program.js";
import { Untranslatable, partsOf, spanOf } from "../syntax.js";
import type { Context } from "./context.js";

const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v", "\n": "" }));
const ESCAPE =
  /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{0*((?:10|[\da-f])?[\da-f]{1,4})\}|([0-3][0-7]{0,2}|[4-7][0-7]?)|([^]))/giu;

function cooked(raw: string): string {
  return raw.replaceAll("\r\n", "\n").replace(ESCAPE, (_, ...groups: (string | undefined)[]) => {
    const [byte, unit, point, octal, other] = groups;
    if (other !== undefined) return ESCAPES.get(other) ?? other;
    return String.fromCodePoint(Number.parseInt(octal ?? byte ?? unit ?? point ?? "", octal === undefined ? 16 : 8));
  });
}

export const stringIn = ({ text }: Node): string => cooked(text.slice(1, -1));

export function numberOf(node: Node): number | bigint {
  const digits = node.text.replaceAll("_", "");
  if (/^0[0-7]+$/u.test(digits)) return Number.parseInt(digits, 8);
  if (!digits.endsWith("n")) return Number(digits);
  if (digits.length > 1000) throw new Untranslatable(spanOf(node));
  return BigInt(digits.slice(0, -1));
}

export function template(node: Node, { expression }: Context): Expression {
  const at = spanOf(node);
  const { text } = node;
  const parts: Expression[] = [];
  let from = 1;
  for (const hole of partsOf(node).filter(({ type }) => type === "template_substitution")) {
    parts.push(constant(cooked(text.slice(from, hole.startIndex - at.start)), at), expression(partsOf(hole)[0]));
    from = hole.endIndex - at.start;
  }
  const last = constant(cooked(text.slice(from, -1)), at);
  return parts.length === 0 ? last : library("template", [...parts, last], at);
}

export function keyOf(node: Node, { expression }: Context): Expression {
  if (node.type === "computed_property_name") return expression(partsOf(node)[0]);
  return node.type === "string" || node.type === "number" ? expression(node) : constant(node.text, spanOf(node));
}
