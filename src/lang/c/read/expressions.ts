/** Reads expressions. */
import { binary, constant, converted, either, itemAt, library, named, running, unknown } from "../../nodes.js";
import type { Expression, Span, Type } from "../../program.js";
import { operatorsWith } from "../../syntax.js";
import { INT, isArithmetic, isArray, isStream, nameOfType, pointerTo, signatureOf } from "../types.js";
import { assignment, stepped, streamed } from "./assignments.js";
import type { Context } from "./context.js";
import { lambda } from "./lambdas.js";
import { literal } from "./literals.js";
import { argumentList, checkCount, nameOrCall } from "./names.js";
import { KEYWORDS, operatorName, pathAt, specifiers, startsType, typeName } from "./specifiers.js";
import { isWord } from "./tokens.js";
import { classIn, commonType } from "./type-of.js";

export const C_OPERATORS = operatorsWith({ "/": "quotient", "%": "remainder", "&&": "and", "||": "or" });

/** From the loosest to the tightest. Level 1 is assignment, and level 2 is `?:`. */
const LEVELS = new Map(
  ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"].flatMap((signs, index) =>
    signs.split(" ").map((sign) => [sign, index + 3] as const),
  ),
);
const UNARY = new Map([
  ["-", "-"],
  ["+", "+"],
  ["!", "not"],
  ["~", "~"],
] as const);

const inBraces = (items: readonly Expression[], at: Span): Expression => ({
  kind: "list",
  items,
  name: "braces",
  at,
});

export function braces(context: Context): Expression {
  const start = context.position;
  context.expect("{");
  if (context.peek() !== ".")
    return inBraces(
      context.listUpTo("}", () => expression(context)),
      context.since(start),
    );
  const entries = context.listUpTo("}", () => {
    context.expect(".");
    const key = constant(context.word(), context.since(start));
    context.expect("=");
    return [key, expression(context)] as const;
  });
  return { kind: "object", entries, at: context.since(start) };
}

/** `T(…)` or `T{…}`, from the bracket on. */
export function constructed(context: Context, type: Type, start: number): Expression {
  const args = context.peek() === "{" ? [braces(context)] : argumentList(context);
  const at = context.since(start);
  const isCast = (isArithmetic(type) || type.kind === "pointer") && args.length <= 1;
  return isCast ? { kind: "convert", type, value: args[0] ?? constant(0, at), at } : { kind: "new", type, args, at };
}

function allocation(context: Context, start: number): Expression {
  if (context.peek() === "(") context.skip();
  let { type } = specifiers(context);
  while (context.accept("*")) type = pointerTo(type);
  const lengths: Expression[] = [];
  for (; context.accept("["); context.expect("]")) lengths.push(commas(context));
  for (const length of lengths.toReversed()) type = { kind: "list", of: type, length };
  const isGiven = ["(", "{"].includes(context.peek());
  if (lengths.length > 0) {
    const args =
      context.peek() === "{"
        ? [braces(context)]
        : isGiven
          ? [inBraces(argumentList(context), context.since(start))]
          : [];
    return { kind: "new", type, args, at: context.since(start) };
  }
  const args = isGiven ? [constructed(context, type, start)] : [];
  return { kind: "new", type: pointerTo(type), args, at: context.since(start) };
}

export function lengthsIn(type: Type): Expression[] {
  return type.kind === "list" && type.length ? [type.length, ...lengthsIn(type.of)] : [];
}

function sizeOf(context: Context, start: number): Expression {
  const isType = context.peek() === "(" && context.visiting(context.position + 1, () => startsType(context));
  const operand = isType ? undefined : unary(context);
  const type = operand ? context.typeOf(operand) : bracketed(context, typeName);
  const at = context.since(start);
  const isPointedAt = operand?.kind === "index" && context.typeOf(operand.target).kind === "pointer";
  // An array knows its own size, which may have been decided as the program ran.
  if (
    operand &&
    ((isArray(type) && !isPointedAt) || (operand.kind === "constant" && typeof operand.value === "string"))
  )
    return library("size of", [operand], at);
  if (type.kind === "any") return unknown(at);
  const isPromoted =
    !context.isCpp &&
    (operand?.kind === "constant" || operand?.kind === "binary") &&
    signatureOf(type).match(/8|bool/u);
  return { kind: "library", name: "size of", args: lengthsIn(type), type: isPromoted ? INT : type, at };
}

export function bracketed<Result>(context: Context, read: (context: Context) => Result): Result {
  context.expect("(");
  const result = read(context);
  context.expect(")");
  return result;
}

function primary(context: Context): Expression {
  const start = context.position;
  const text = context.peek();
  const known = literal(context);
  if (known !== undefined) return known;
  if (text === "(") return context.peek(1) === "{" ? context.refuse() : bracketed(context, commas);
  if (text === "{") return braces(context);
  if (text === "[") return lambda(context);
  if ((!isWord(text) && text !== "::") || KEYWORDS.has(text)) context.stumble();
  if (text === "this" && context.owner && context.accept(text)) {
    const self = named("this", context.since(start));
    return context.peek() === "->" ? self : library("pointer to", [self], self.at);
  }
  if (/^(?:static|const|reinterpret|dynamic)_cast$/u.test(text) && context.accept(text)) {
    context.expect("<");
    const type = typeName(context);
    context.closeAngle();
    const value = bracketed(context, commas);
    return text === "dynamic_cast"
      ? unknown(context.since(start))
      : { kind: "convert", type, value, at: context.since(start) };
  }
  const { end } = pathAt(context);
  if (startsType(context) && (/^[({]$/u.test(context.textAt(end)) || text === "unsigned" || text === "long"))
    return constructed(context, specifiers(context).type, start);
  return nameOrCall(context);
}

function methodCall(context: Context, callee: Expression<"field">, start: number): Expression {
  const args = argumentList(context);
  const at = context.since(start);
  const type = context.typeOf(callee.target);
  if (isStream(type) && callee.name === "get" && args.length === 1)
    args[0] = { kind: "address", of: args[0], at: args[0].at };
  const owner = classIn(type);
  const methods = context.methods(owner, callee.name);
  checkCount(context, callee.name, methods, args.length, at);
  // A method that is not virtual is chosen by the type that is written, not by the object's own.
  const mayBeHidden = methods.length > 0 && !methods.some(({ isVirtual }) => isVirtual) && context.hasInheritance;
  const call: Expression = {
    kind: "call",
    callee: mayBeHidden ? { ...callee, name: `${owner}.${callee.name}` } : callee,
    args,
    at,
  };
  return isStream(type) && ["put", "write"].includes(callee.name) ? { kind: "output", value: call, at } : call;
}

function member(context: Context, target: Expression, start: number): Expression {
  const qualifier = context.peek(1) === "::" ? context.word() : undefined;
  context.accept("::");
  const word = context.word();
  const name = word === "operator" && context.isCpp ? operatorName(context) : word;
  const meaning = context.member(classIn(context.typeOf(target)), name);
  const at = context.since(start);
  if (meaning?.kind === "enumerator") return { ...meaning.value, at };
  if (meaning?.kind === "variable" && meaning.name !== name) return named(meaning.name, at);
  if (meaning?.kind === "variable" && meaning.isIndirect)
    return itemAt({ kind: "field", target, name, at }, constant(0, at), at);
  if (context.peek() !== "(") return { kind: "field", target, name, at };
  return methodCall(context, { kind: "field", target, name: qualifier ? `${qualifier}.${name}` : name, at }, start);
}

function valueCall(context: Context, callee: Expression, start: number): Expression {
  const args = argumentList(context);
  const at = context.since(start);
  const meaning = callee.kind === "name" ? context.find(callee.name) : undefined;
  const held = meaning?.kind === "variable" ? meaning.lambda : undefined;
  if (held !== undefined) return { kind: "call", callee, args: args.slice(Number(held.takesItself)), at };
  return library("call of value", [callee, ...args], at);
}

function postfix(context: Context, first: Expression, start: number): Expression {
  for (let node = first; ; context.deepen()) {
    const sign = context.peek();
    if (sign === "(") node = valueCall(context, node, start);
    else if (context.accept(".") || context.accept("->")) node = member(context, node, start);
    else if (context.accept("++") || context.accept("--"))
      node = stepped(context, node, sign, true, context.since(start));
    else if (context.accept("[")) {
      const index = commas(context);
      context.expect("]");
      node = itemAt(node, index, context.since(start));
    } else return node;
  }
}

/** `*(p + i)` is `p[i]`, which is how a board's cells are known. */
function pointedAt(context: Context, pointer: Expression, at: Span): Expression {
  if (pointer.kind === "library" && pointer.name === "pointer to") return pointer.args[0];
  const type = pointer.kind === "binary" && pointer.operator === "+" ? context.typeOf(pointer.left) : undefined;
  if (pointer.kind === "binary" && (type?.kind === "pointer" || isArray(type)))
    return itemAt(pointer.left, pointer.right, at);
  return context.classes.has(nameOfType(context.typeOf(pointer))) ? unknown(at) : itemAt(pointer, constant(0, at), at);
}

function startsCast(context: Context): boolean {
  if (context.peek() !== "(") return false;
  return context.visiting(context.position + 1, () => {
    const { end } = pathAt(context);
    return startsType(context) && !(/^[({]$/u.test(context.textAt(end)) && context.textAt(end + 1) !== "*");
  });
}

function unary(context: Context): Expression {
  return context.nested((): Expression => {
    const start = context.position;
    const sign = context.peek();
    const isKeyword = context.isCpp && context.find(sign) === undefined;
    if (context.accept("sizeof")) return sizeOf(context, start);
    if (isKeyword && context.accept("new")) return postfix(context, allocation(context, start), start);
    if (isKeyword && context.accept("delete")) {
      if (context.peek() === "[") context.skip();
      return library("free", [unary(context)], context.since(start));
    }
    if (startsCast(context)) {
      const type = bracketed(context, typeName);
      if (context.peek() === "{") return postfix(context, constructed(context, type, start), start);
      return { kind: "convert", type, value: unary(context), at: context.since(start) };
    }
    if (!/^(?:[-+!~*&]|\+\+|--)$/u.test(sign)) return postfix(context, primary(context), start);
    context.next();
    const operand = unary(context);
    const at = context.since(start);
    const operator = [...UNARY].find(([written]) => written === sign)?.[1];
    if (operator !== undefined) return { kind: "unary", operator, operand, at };
    if (sign === "&") return { kind: "address", of: operand, at };
    return sign === "*" ? pointedAt(context, operand, at) : stepped(context, operand, sign, false, at);
  });
}

function conditional(context: Context, test: Expression, start: number): Expression {
  const yes = commas(context);
  context.expect(":");
  const no = expression(context);
  const types = [context.typeOf(yes), context.typeOf(no)];
  const type = commonType(types[0], types[1]);
  const differ = type.kind !== "any" && signatureOf(types[0]) !== signatureOf(types[1]);
  const chosen = either(test, yes, no, context.since(start));
  return differ ? converted(type, chosen) : chosen;
}

export function expression(context: Context, level = 1): Expression {
  return context.nested(() => {
    const start = context.position;
    for (let left = unary(context); ;) {
      const sign = context.peek();
      const signAt = context.spanAt();
      const own = LEVELS.get(sign) ?? 0;
      const operator = C_OPERATORS.get(own > 0 ? sign : sign.slice(0, -1));
      if (level <= 2 && context.accept("?")) return conditional(context, left, start);
      if (level <= 1 && /^(?:[-+*/%&|^]|<<|>>)?=$/u.test(sign) && operator !== "and" && operator !== "or") {
        context.next();
        return assignment(context, left, expression(context), operator, context.since(start));
      }
      if (own < level || operator === undefined) return left;
      context.next();
      const right = expression(context, own + 1);
      const at = context.since(start);
      const isOnStream = (sign === "<<" || sign === ">>") && isStream(context.typeOf(left));
      left = isOnStream ? streamed(sign, left, right, at) : binary(operator, left, right, at, signAt);
      if (!isOnStream) context.deepen();
    }
  });
}

export function commas(context: Context): Expression {
  const start = context.position;
  const all = [expression(context)];
  while (context.accept(",")) all.push(expression(context));
  if (all.length === 1) return all[0];
  return {
    kind: "sequence",
    body: all.slice(0, -1).map(running),
    result: all[all.length - 1],
    at: context.since(start),
  };
}
