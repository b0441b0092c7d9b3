import type { Node } from "web-tree-sitter";
/** C's types and declarators, and the values that are made for a type. */
import { binary, constant, library, named } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Span, Type } from "../program.js";
import { Untranslatable, partsOf } from "../syntax.js";
import { BOOL, FLOAT, INT, STRING, itemType } from "./context.js";
import type { Context } from "./context.js";

/** What a declarator says. `parameters` are there if it declares a function, whose result is then the `type`. */
export interface Declared {
  readonly name: Node | undefined;
  readonly type: Type;
  readonly isReference: boolean;
  readonly parameters?: Node;
}

/** The last part of a name such as `std::vector<int>`. */
export function lastPart(node: Node): Node {
  const inner = node.type === "qualified_identifier" ? node.childForFieldName("name") : null;
  return inner ? lastPart(inner) : node;
}

function basicType(text: string): Type | undefined {
  if (/\b(?:float|double)$/u.test(text)) return FLOAT;
  if (text === "bool") return BOOL;
  if (text === "void" || text === "auto") return ANY;
  if (text === "string") return STRING;
  if (!/^(?:(?:un)?signed|short|long|int|char|size_t|u?int\d+_t|__int64|BOOL)\b/u.test(text)) return undefined;
  const unsigned = /\bunsigned|^uint|^size_t/u.test(text);
  // No board needs more than 32 bits, and what matters of an unsigned number is that it wraps round below 0.
  const bits = /char|8/u.test(text)
    ? 8
    : /short|16/u.test(text)
      ? 16
      : /long|64/u.test(text) && !unsigned
        ? 64
        : undefined;
  return { kind: "int", bits, unsigned };
}

/** A pair or a tuple, as a record that is named by the types of its parts. */
export function tupleType(context: Context, kind: string, parts: readonly Type[], at: Span): Type {
  const name = `${kind}<${parts.map((part) => JSON.stringify(part)).join()}>`;
  if (name.length > 2000) throw new Untranslatable(at);
  const type: Type = { kind: "record", name, copied: true };
  const fields = parts.map((part, index) => ({
    name: kind === "pair" ? ["first", "second"][index] : `item${index}`,
    type: part,
    at,
  }));
  if (!context.recordOf(type)) context.records.push({ name, fields });
  return type;
}

/** One that is not known is a record without a definition, whose values are unknown. */
export function typeFrom(context: Context, given: Node | null): Type {
  if (given === null) return INT;
  const node = lastPart(given);
  const inner = node.childForFieldName("name");
  if (node.type === "type_descriptor")
    return declaredBy(context, node.childForFieldName("declarator"), typeFrom(context, node.childForFieldName("type")))
      .type;
  if (node.type === "enum_specifier") return INT;
  if (node.type === "decltype") return context.typeOf(context.expression(partsOf(node)[0]));
  if (/^(?:struct|class)_specifier$/u.test(node.type))
    return { kind: "record", name: inner?.text ?? `struct ${node.startIndex}`, copied: true };
  const name = inner?.text ?? node.text;
  const args = partsOf(node.childForFieldName("arguments"));
  if (args.length > 0 && !context.typeNames.has(name)) {
    if (name === "function") return ANY;
    if (name === "pair" || name === "tuple")
      return tupleType(
        context,
        name,
        args.map((arg) => typeFrom(context, arg)),
        context.at(node),
      );
    if (/^(?:vector|deque|array|QVector)$/u.test(name)) {
      const size = name === "array" ? args.at(1) : undefined;
      const length =
        size && (size.type === "type_descriptor" ? named(size.text, context.at(size)) : context.expression(size));
      return { kind: "list", of: typeFrom(context, args[0]), length, copied: true };
    }
  }
  return context.typeNames.get(name) ?? basicType(name) ?? { kind: "record", name, copied: true };
}

export function declaredBy(context: Context, node: Node | null | undefined, type: Type, isReference = false): Declared {
  if (!node) return { name: undefined, type, isReference };
  const kind = node.type.replace("abstract_", "");
  const inner = node.childForFieldName("declarator");
  if (kind === "init_declarator") return declaredBy(context, inner, type);
  if (kind === "pointer_declarator") return declaredBy(context, inner, { kind: "pointer", to: type });
  if (kind === "reference_declarator") return declaredBy(context, partsOf(node).at(0), type, true);
  if (kind === "parenthesized_declarator") return declaredBy(context, partsOf(node).at(0), type);
  if (kind === "array_declarator") {
    const size = node.childForFieldName("size");
    return declaredBy(context, inner, {
      kind: "list",
      of: type,
      length: size?.isNamed ? context.expression(size) : undefined,
    });
  }
  if (kind !== "function_declarator") return { name: node, type, isReference };
  if (inner?.type === "parenthesized_declarator") return { ...declaredBy(context, inner, ANY), type: ANY };
  return { name: inner ?? undefined, type, isReference, parameters: context.part(node, "parameters") };
}

/** The type of a copy of a value: an array decays to a pointer. */
export function copyType(type: Type): Type {
  return type.kind === "list" && !type.copied ? { kind: "pointer", to: type.of } : type;
}

/** Padding is left out: a size is only ever divided by another. */
export function sizeOf(context: Context, type: Type, at: Span, depth = 0): Expression {
  if (type.kind === "list" && type.length) return binary("*", type.length, sizeOf(context, type.of, at, depth), at);
  const fields = depth < 3 ? context.recordOf(type)?.fields.slice(0, 16) : undefined;
  if (fields?.length)
    return fields
      .map((field) => sizeOf(context, field.type, at, depth + 1))
      .reduce((sum, each) => binary("+", sum, each, at));
  if (type.kind === "any" || type.kind === "list" || type.kind === "record") return { kind: "unknown", args: [], at };
  return constant(type.kind === "int" ? (type.bits ?? 32) / 8 : type.kind === "bool" ? 1 : 8, at);
}

/** `T(args)`. */
export function constructed(context: Context, type: Type, args: readonly Expression[], at: Span): Expression {
  if (type === STRING && args.length < 2) return args.at(0) ?? constant("", at);
  if (type === STRING)
    return args[0].kind === "constant" && args[0].value === 1
      ? library("character", [args[1]], at)
      : { kind: "unknown", args, at };
  if (args.length === 0) return { kind: "new", type, args, at };
  const first = context.typeOf(args[0]);
  if (type.kind === "record") {
    if (!context.recordOf(type)) return { kind: "unknown", args, at };
    const isCopy = args.length === 1 && first.kind === "record" && first.name === type.name;
    const makers = context.functions.filter(({ name, owner }) => name === "new" && owner === type.name);
    const fitting = makers.filter(({ parameters }) => parameters.length === args.length);
    if (!isCopy && fitting.length > 1) return { kind: "unknown", args, at };
    const places = (makers.length > 0 ? fitting.at(0)?.parameters : context.recordOf(type)?.fields) ?? [];
    if (!isCopy)
      return {
        kind: "new",
        type,
        args: args.map((arg, index) => fitted(context, arg, places[index]?.type ?? ANY)),
        at,
      };
  }
  if (type.kind !== "list" || first.kind === "list")
    return { kind: "convert", type, value: fitted(context, args[0], type), at };
  return {
    kind: "new",
    type: { ...type, length: args[0] },
    args: args.slice(1).map((arg) => fitted(context, arg, type.of)),
    at,
  };
}

const isZeros = (node: Expression): boolean =>
  node.kind === "list" ? node.items.every(isZeros) : node.kind === "constant" && node.value === 0;

/** A value as its place takes it. What braces or `malloc` make depends on that place's type. */
export function fitted(context: Context, value: Expression, type: Type): Expression {
  const { at } = value;
  if (value.kind === "new" && value.type.kind === "list" && value.type.of.kind === "any" && type.kind === "pointer") {
    const { length } = value.type;
    if (length?.kind !== "library" || length.name !== "bytes" || type.to.kind === "any") return value;
    const count = binary("quotient", length.args[0], sizeOf(context, type.to, at), at);
    return { ...value, type: { kind: "list", of: type.to, length: count } };
  }
  if (value.kind === "constant" && value.value === 0 && type.kind === "pointer") return constant(null, at);
  if (value.kind === "constant" && typeof value.value === "string") {
    const item = itemType(type);
    if (type.kind !== "list" || item.kind !== "int") return value;
    const codes = Array.from(new TextEncoder().encode(`${value.value}\0`), (code) => constant(code, at));
    return { kind: "list", items: codes, at };
  }
  if (value.kind === "conditional")
    return { ...value, yes: fitted(context, value.yes, type), no: fitted(context, value.no, type) };
  if (value.kind !== "list" || type.kind === "any") return value;
  if (type.kind !== "list") return constructed(context, type, value.items, at);
  if (type.length && isZeros(value) && value.items.length < 2) return { kind: "new", type, args: [], at };
  const [first] = value.items;
  // A `std::array` may have its items in a second pair of braces.
  const isWrapped = type.copied && type.length && value.items.length === 1 && first.kind === "list";
  const width =
    type.of.kind === "list" && type.of.length?.kind === "constant"
      ? Number(type.of.length.value)
      : (context.recordOf(type.of)?.fields.length ?? 0);
  let { items } = isWrapped ? first : value;
  if (width > 0 && items.every((item) => item.kind !== "list" && context.typeOf(item).kind === "int")) {
    const flat = items;
    items = Array.from({ length: Math.ceil(flat.length / width) }, (_, row) => ({
      kind: "list",
      items: flat.slice(row * width, (row + 1) * width),
      at,
    }));
  }
  return { kind: "list", items: items.map((item) => fitted(context, item, type.of)), at };
}

/** What `malloc` gives, until `fitted` learns the type of its items. */
export function memoryOf(bytes: Expression, at: Span): Expression {
  return { kind: "new", type: { kind: "list", of: ANY, length: library("bytes", [bytes], at) }, args: [], at };
}
