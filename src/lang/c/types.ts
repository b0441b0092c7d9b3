/** The types of C and C++, with the sizes that gcc gives them on a 64-bit machine. */
import { ANY } from "../program.js";
import type { Type } from "../program.js";

export type TypeOf<Kind extends Type["kind"]> = Extract<Type, { kind: Kind }>;
export type IntType = TypeOf<"int">;

export const BOOL: Type = { kind: "bool" };
export const CHAR: IntType = { kind: "int", bits: 8, isCharacter: true };
export const BYTE: IntType = { ...CHAR, unsigned: true };
export const SHORT: IntType = { kind: "int", bits: 16 };
export const INT: IntType = { kind: "int" };
export const UNSIGNED: IntType = { kind: "int", unsigned: true };
export const LONG: IntType = { kind: "int", bits: 64 };
export const SIZE: IntType = { ...LONG, unsigned: true };
export const FLOAT: Type = { kind: "float", bits: 32 };
export const DOUBLE: Type = { kind: "float" };
export const STRING: TypeOf<"list"> = { kind: "list", of: CHAR, name: "string", copied: true };

export const recordType = (name: string, of?: readonly Type[]): Type => ({ kind: "record", name, of, copied: true });
export const pointerTo = (to: Type): Type => ({ kind: "pointer", to });

/** It takes a copy of any value as it is: `auto`, an iterator, a function, or the parameter of a template. */
export const AUTO = recordType("auto");
/** A type of a library that is not modelled. */
export const FOREIGN = recordType("foreign type");
/** A handle or a struct of a console or a window. */
export const HANDLE = recordType("window handle");
/** A window or a part of one, of a library that we lack. */
export const WIDGET = recordType("widget of a library");

export const isArithmetic = ({ kind }: Type): boolean => kind === "int" || kind === "float" || kind === "bool";
export const isArray = (type: Type | undefined): boolean => type?.kind === "list" && type.name === undefined;
export const nameOfType = (type: Type | undefined): string =>
  type?.kind === "record" || type?.kind === "list" ? (type.name ?? "") : "";
export const isStream = (type: Type): boolean => /^(?:[io]|o?f|[io]?string)stream$/u.test(nameOfType(type));

/** The type of a reference to an object, which shares what a variable would copy. */
export const shared = (type: Type): Type =>
  type.kind === "list" || type.kind === "record" ? { ...type, copied: false } : type;

export function itemType(type: Type): Type {
  if (type.kind === "list") return type.of;
  if (type.kind === "pointer") return type.to;
  return type.kind === "record" && type.name.endsWith("map") ? (type.of?.[1] ?? ANY) : ANY;
}

/** The type in which two whole numbers meet. */
export function commonInt(a: IntType, b: IntType): IntType {
  if (a.bits === 64 || b.bits === 64)
    return (a.bits === 64 && a.unsigned) || (b.bits === 64 && b.unsigned) ? SIZE : LONG;
  return (a.unsigned && !a.bits) || (b.unsigned && !b.bits) ? UNSIGNED : INT;
}

/** Types that are the same have the same text. */
export function signatureOf(type: Type): string {
  if (type.kind === "pointer") return `${signatureOf(type.to)}*`;
  if (type.kind === "list") return `${type.name ?? ""}[${signatureOf(type.of)}]`;
  if (type.kind === "record") return `${type.name}<${type.of?.map(signatureOf).join(",") ?? ""}>`;
  return `${"unsigned" in type && type.unsigned ? "u" : ""}${type.kind}${("bits" in type && type.bits) || ""}`;
}

/** The exceptions of the standard library, each with its base. */
export const EXCEPTIONS: ReadonlyMap<string, string> = new Map([
  ["exception", ""],
  ...["logic_error", "runtime_error", "bad_alloc"].map((name) => [name, "exception"] as const),
  ...["invalid_argument", "out_of_range", "length_error", "domain_error"].map((name) => [name, "logic_error"] as const),
  ...["overflow_error", "underflow_error", "range_error"].map((name) => [name, "runtime_error"] as const),
]);

/** An array, or a `std::array`. */
export const isFixed = (type: Type): type is TypeOf<"list"> & { readonly name?: "array" } =>
  type.kind === "list" && (type.name ?? "array") === "array";
