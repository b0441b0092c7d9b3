/** Translates numbers, strings and f-strings. */
import type { Node } from "web-tree-sitter";
import { constant, library } from "../nodes.js";
import type { Expression } from "../program.js";
import { Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import type { Translation } from "./names.js";

const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[^])/gu;
const ESCAPES = new Map(
  Object.entries({
    n: "\n",
    t: "\t",
    r: "\r",
    a: "\u0007",
    b: "\b",
    f: "\f",
    v: "\v",
    "\n": "",
    "\\": "\\",
    "'": "'",
    '"': '"',
  }),
);

export function numberLiteral(node: Node): Expression {
  const at = spanOf(node);
  const digits = node.text.replaceAll(/_|[lL]$/gu, "");
  const value = Number(digits);
  if (Number.isNaN(value) || digits.length > 4000) throw new Untranslatable(at);
  if (node.type === "float") return { kind: "constant", value, type: { kind: "float" }, at };
  if (/^0+[1-9]/u.test(digits)) throw new Untranslatable(at);
  return constant(Number.isSafeInteger(value) ? value : BigInt(digits), at);
}

function unescaped(node: Node, prefix: string): string {
  const lines = node.text.replaceAll("\r\n", "\n");
  const text = prefix.includes("f") ? lines.replaceAll(/([{}])\1/gu, "$1") : lines;
  if (prefix.includes("r")) return text;
  return text.replaceAll(ESCAPE, (escape) => {
    if (/^\\[0-7]/u.test(escape)) return String.fromCodePoint(Number.parseInt(escape.slice(1), 8));
    if (/^\\[xuU]./u.test(escape)) return String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
    if (/^\\[xuUN]/u.test(escape)) throw new Untranslatable(spanOf(node));
    return ESCAPES.get(escape.slice(1)) ?? escape;
  });
}

function joined(pieces: readonly Expression[], node: Node): Expression {
  const fixed = pieces.flatMap((piece) => (piece.kind === "constant" ? [piece.value] : []));
  return fixed.length === pieces.length
    ? constant(fixed.join(""), spanOf(node))
    : library("join", pieces, spanOf(node));
}

function specification(node: Node, translation: Translation): Expression {
  const pieces: Expression[] = [];
  let from = 1;
  for (const inner of partsOf(node)) {
    pieces.push(constant(node.text.slice(from, inner.startIndex - node.startIndex), spanOf(node)));
    pieces.push(...interpolation(inner, translation));
    from = inner.endIndex - node.startIndex;
  }
  return joined([...pieces, constant(node.text.slice(from), spanOf(node))], node);
}

function interpolation(node: Node, translation: Translation): Expression[] {
  const at = spanOf(node);
  const spec = node.childForFieldName("format_specifier");
  const equals = node.children.find(({ type }) => type === "=");
  const conversion = node.childForFieldName("type_conversion")?.text.slice(1) ?? (equals && !spec ? "r" : "");
  const value = fieldOf(node, "expression");
  // `{x:=5}` is a format, though it reads as an assignment.
  if (value.type === "named_expression") throw new Untranslatable(at);
  const args = [translation.expression(value), spec ? specification(spec, translation) : constant("", at)];
  const label = equals?.nextSibling ? node.text.slice(1, equals.nextSibling.startIndex - node.startIndex) : "";
  return [...(label ? [constant(label, at)] : []), library("format", [...args, constant(conversion, at)], at)];
}

export function stringLiteral(node: Node, translation: Translation): Expression {
  const pieces = (node.type === "string" ? [node] : partsOf(node)).flatMap((string) => {
    const [start, ...parts] = partsOf(string);
    const prefix = start.text.toLowerCase();
    if (/[b`]/u.test(prefix)) throw new Untranslatable(spanOf(node));
    return parts.flatMap((part) => {
      if (part.type === "string_content") return [constant(unescaped(part, prefix), spanOf(part))];
      if (part.type === "interpolation") return interpolation(part, translation);
      // The grammar counts the backslashes that end a raw string to its closing quote.
      return [constant(part.text.replace(/["']+$/u, ""), spanOf(part))];
    });
  });
  return joined(pieces, node);
}
