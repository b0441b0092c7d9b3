/** Java's static types, as far as we can be sure of them, and their forms in the interpreter. */
import { ANY } from "../program.js";
import type { Type } from "../program.js";

/** An array is named `[]`, and a type that is not known has no name. `of` is its item, or its type arguments. */
export interface JavaType {
  readonly name: string;
  readonly of: readonly JavaType[];
}

export const plain = (name: string, ...of: JavaType[]): JavaType => ({ name, of });
export const UNKNOWN = plain("");
export const arrayOf = (item: JavaType, depth = 1): JavaType =>
  depth === 0 ? item : arrayOf(plain("[]", item), depth - 1);
export const itemTypeOf = ({ of }: JavaType): JavaType => of.at(0) ?? UNKNOWN;

const PRIMITIVES: readonly (readonly [name: string, box: string, type: Type])[] = [
  ["boolean", "Boolean", { kind: "bool" }],
  ["char", "Character", { kind: "int", bits: 16, unsigned: true, isCharacter: true }],
  ["byte", "Byte", { kind: "int", bits: 8 }],
  ["short", "Short", { kind: "int", bits: 16 }],
  ["int", "Integer", { kind: "int" }],
  ["long", "Long", { kind: "int", bits: 64 }],
  ["float", "Float", { kind: "float", bits: 32 }],
  ["double", "Double", { kind: "float" }],
];
export const BOXES: ReadonlyMap<string, string> = new Map(PRIMITIVES.map(([name, box]) => [name, box]));
/** What each box holds. */
export const BOXED: ReadonlyMap<string, Type> = new Map(PRIMITIVES.map(([, box, type]) => [box, type]));
const WIDER = ["byte", "short", "int", "long", "float", "double"];

export const LISTS = new Set(
  "Collection List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue".split(" "),
);

export const unboxed = ({ name }: JavaType): string => PRIMITIVES.find(([, box]) => box === name)?.[0] ?? name;
export const isNumber = (name: string): boolean => name === "char" || WIDER.includes(name);
export const widens = (from: string, to: string): boolean =>
  isNumber(from) && WIDER.indexOf(to) > WIDER.indexOf(from === "char" ? "short" : from);

/** The type of arithmetic on these. */
export function promoted(...types: JavaType[]): JavaType {
  const names = types.map(unboxed);
  return names.every(isNumber) ? plain(WIDER[Math.max(2, ...names.map((name) => WIDER.indexOf(name)))]) : UNKNOWN;
}

export function translated({ name, of }: JavaType): Type {
  const item = of.at(0) ?? UNKNOWN;
  if (name === "[]") return { kind: "list", of: translated(item) };
  if (LISTS.has(name)) return { kind: "list", name, of: BOXED.get(item.name) ?? translated(item) };
  if (name === "" || name === "void" || name === "Object" || name === "null") return ANY;
  return BOXED.get(BOXES.get(name) ?? "") ?? { kind: "record", name };
}

/** A type after erasure, as `int[]` or `String`. */
export function signatureOf(type: Type): string {
  if (type.kind === "list") return type.name ?? `${signatureOf(type.of)}[]`;
  if (type.kind === "record") return type.name;
  if (type.kind === "float") return type.bits === 32 ? "float" : "double";
  if (type.kind !== "int") return type.kind === "bool" ? "boolean" : "Object";
  return type.isCharacter ? "char" : WIDER[Math.log2(type.bits ?? 32) - 3];
}

/** As a message shows it. */
export const spelled = (type: JavaType): string => (type.name === "[]" ? `${spelled(itemTypeOf(type))}[]` : type.name);
