/** Finds values that no compiler lets a variable take. */
import type { Expression } from "../program.js";
import { bareName, nodesIn } from "../walk.js";
import type { Context, Typed } from "./context.js";
import { BOXES, isNumber, itemTypeOf, spelled, unboxed, widens } from "./types.js";
import type { JavaType } from "./types.js";

/** Whether the compiler might work it out, and so treat it more kindly. */
export function mayBeConstant(value: Expression, finals: ReadonlySet<string>): boolean {
  return nodesIn(value).every((node) => {
    if (node.kind === "name" || node.kind === "field") return finals.has(bareName(node.name));
    if (node.kind === "library") return !node.name.includes("/") && node.name !== "instanceof";
    return ["constant", "unary", "binary", "conditional", "convert", "unknown"].includes(node.kind);
  });
}

/** Types of different families never convert. A class of the library has none, since we do not know all its bases. */
function familyOf(type: JavaType, context: Context): string | undefined {
  const name = unboxed(type);
  if (isNumber(name)) return "number";
  if (name === "boolean" || name === "String" || name === "void" || name === "[]") return name;
  return context.declarations.byName.has(name) ? "object" : undefined;
}

function clashes(from: JavaType, to: JavaType, context: Context): boolean {
  if (from.name === "null") return BOXES.has(to.name);
  const [given, wanted] = [from, to].map((type) => familyOf(type, context));
  if (given === undefined || wanted === undefined) return false;
  if (given !== "[]" || wanted !== "[]") return given !== wanted;
  const items = [from, to].map(itemTypeOf);
  const arePrimitive = items.every(({ name }) => BOXES.has(name));
  return arePrimitive ? items[0].name !== items[1].name : clashes(items[0], items[1], context);
}

const RANGES = new Map(Object.entries({ byte: 127, short: 32_767, char: 65_535 }));

/** Gives the value back. A constant that fits may be narrowed, but not as an argument. */
export function checked({ value, type }: Typed, to: JavaType, context: Context, isArgument = false): Expression {
  const from = unboxed(type);
  if (clashes(type, to, context)) context.fault("wrong-type", value.at, spelled(type), spelled(to));
  else if (isNumber(from) && isNumber(to.name) && from !== to.name && !widens(from, to.name)) {
    const isTooBig = value.kind === "constant" && Number(value.value) > (RANGES.get(to.name) ?? 0);
    const mayFit = !isArgument && !isTooBig && widens(from, "long") && mayBeConstant(value, context.translation.finals);
    if (!mayFit) context.fault("lossy", value.at, from, to.name);
  }
  return value;
}
