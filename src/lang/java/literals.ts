/** Java's literals. */
import type { Node } from "web-tree-sitter";
import type { Expression } from "../program.js";
import { Untranslatable, spanOf } from "../syntax.js";
import type { Typed } from "./context.js";
import { plain, translated } from "./types.js";

const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", s: " ", "\n": "" }));

const unescaped = (text: string): string =>
  text.replaceAll(
    /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|([^]))/gu,
    (_, hex?: string, octal?: string, letter: string = "") =>
      letter === ""
        ? String.fromCharCode(Number.parseInt(hex ?? octal ?? "", hex === undefined ? 8 : 16))
        : (ESCAPES.get(letter) ?? letter),
  );

/** The lines of a text block lose the indentation that they share with one another and with the closing quotes. */
function textBlock(text: string): string {
  const lines = text.slice(3, -3).split(/\r?\n/u).slice(1);
  const counted = lines.filter((line, index) => line.trim() !== "" || index === lines.length - 1);
  const indent = counted.reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}

export function literal(node: Node): Typed {
  const { text, type: kind } = node;
  const at = spanOf(node);
  const of = (name: string, value: Expression<"constant">["value"]): Typed => {
    const needsType = name === "char" || name === "float" || name === "double";
    return {
      value: { kind: "constant", value, at, ...(needsType && { type: translated(plain(name)) }) },
      type: plain(name),
    };
  };
  if (kind === "true" || kind === "false") return of("boolean", kind === "true");
  if (kind === "null_literal") return of("null", null);
  if (kind === "string_literal")
    return of("String", unescaped(text.startsWith('"""') ? textBlock(text) : text.slice(1, -1)));
  if (kind === "character_literal" && unescaped(text).length === 3) return of("char", unescaped(text).charCodeAt(1));
  if (kind === "decimal_floating_point_literal")
    return of(/f$/iu.test(text) ? "float" : "double", Number(text.replaceAll(/[_fd]/giu, "")));
  if (!kind.endsWith("integer_literal") || text.length > 99 || /^0\d*[89]/u.test(text)) throw new Untranslatable(at);
  const whole = BigInt(text.replaceAll(/[_l]/giu, "").replace(/^0(?=\d)/u, "0o"));
  if (/l$/iu.test(text)) return of("long", BigInt.asIntN(64, whole));
  if (whole > 2n ** (kind.startsWith("decimal") ? 31n : 32n)) throw new Untranslatable(at);
  return of("int", Number(BigInt.asIntN(32, whole)));
}
