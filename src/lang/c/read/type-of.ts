/** The type of an expression, for the few things that its value cannot tell. It is `any` where it is not known. */
import { ANY } from "../../program.js";
import type { Expression, Type } from "../../program.js";
import { bareName } from "../../walk.js";
import {
  BOOL,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  SIZE,
  commonInt,
  isArithmetic,
  isStream,
  itemType,
  nameOfType,
  pointerTo,
  recordType,
} from "../types.js";
import type { Context, Signature } from "./context.js";

const OF_LIBRARY: ReadonlyMap<string, Type> = new Map([
  ...["the cout", "the cerr", "the clog", "insert into"].map((name) => [name, recordType("ostream")] as const),
  ...["the cin", "extract from"].map((name) => [name, recordType("istream")] as const),
  ...["size of", "strlen"].map((name) => [name, SIZE] as const),
]);

export function commonType(a: Type, b: Type): Type {
  if (!isArithmetic(a) || !isArithmetic(b)) return ANY;
  const floats = [a, b].filter((each) => each.kind === "float");
  if (floats.length > 0) return floats.every(({ bits }) => bits === 32) ? FLOAT : DOUBLE;
  return commonInt(a.kind === "int" ? a : INT, b.kind === "int" ? b : INT);
}

/** The class of an object, or of what a pointer points at. */
export const classIn = (type: Type): string => nameOfType(type.kind === "pointer" ? type.to : type);

const resultOf = (signatures: readonly Signature[] = []): Type =>
  signatures.every(({ returns }) => returns === signatures[0].returns) ? (signatures[0]?.returns ?? ANY) : ANY;

function typeOfCall(context: Context, { callee }: Expression<"call">): Type {
  if (callee.kind === "name") {
    const methods = context.methods(context.owner?.name, callee.name);
    return resultOf(methods.length > 0 ? methods : context.signatures.get(callee.name));
  }
  if (callee.kind !== "field") return ANY;
  const target = typeOf(context, callee.target);
  if (target.kind !== "list") return resultOf(context.methods(classIn(target), bareName(callee.name)));
  if (["size", "length"].includes(callee.name)) return SIZE;
  return ["at", "front", "back", "top"].includes(callee.name) ? target.of : ANY;
}

function typeOfBinary(context: Context, { operator, left, right }: Expression<"binary">): Type {
  if (/^(?:[<>]=?|[=!]=|and|or)$/u.test(operator)) return BOOL;
  const type = typeOf(context, left);
  if (isStream(type)) return type;
  return commonType(type, operator === "<<" || operator === ">>" ? INT : typeOf(context, right));
}

export function typeOf(context: Context, node: Expression): Type {
  if (node.kind === "constant") {
    if (typeof node.value === "string") return pointerTo(CHAR);
    return node.type ?? (typeof node.value === "number" ? INT : typeof node.value === "boolean" ? BOOL : ANY);
  }
  if (node.kind === "name" || node.kind === "field") {
    if (node.name === "this") return context.owner ? recordType(context.owner.name) : ANY;
    const name = bareName(node.name);
    const owner = node.kind === "field" ? classIn(typeOf(context, node.target)) : node.name.slice(0, -name.length - 1);
    const meaning = context.member(owner, name) ?? (node.kind === "name" ? context.find(name) : undefined);
    return meaning?.kind === "variable" ? meaning.type : ANY;
  }
  if (node.kind === "index") return itemType(typeOf(context, node.target));
  if (node.kind === "address") return pointerTo(typeOf(context, node.of));
  if (node.kind === "new" || node.kind === "convert") return node.type;
  if (node.kind === "assign") return typeOf(context, node.target);
  if (node.kind === "output") return typeOf(context, node.value);
  if (node.kind === "unary") return node.operator === "not" ? BOOL : commonType(typeOf(context, node.operand), INT);
  if (node.kind === "binary") return typeOfBinary(context, node);
  if (node.kind === "call") return typeOfCall(context, node);
  if (node.kind === "library") return OF_LIBRARY.get(node.name) ?? ANY;
  if (node.kind !== "conditional") return ANY;
  const yes = typeOf(context, node.yes);
  const no = typeOf(context, node.no);
  return yes === no ? yes : commonType(yes, no);
}
