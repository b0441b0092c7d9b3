/** Reads statements. */
import { blockOf, constant, declaring, itemAt, named, running } from "../../nodes.js";
import type { Expression, Statement } from "../../program.js";
import { AUTO, itemType, shared } from "../types.js";
import type { Context, Meaning } from "./context.js";
import { bindings, declaration, declarators, deduced, startsBindings } from "./declarations.js";
import { bracketed, commas } from "./expressions.js";
import { declarator, parameterList, pathAt, specifiers, startsType } from "./specifiers.js";
import { isWord } from "./tokens.js";

const CAUGHT = "caught exception";

function startsDeclaration(context: Context): boolean {
  if (["using", "static_assert"].includes(context.peek())) return true;
  const { end } = pathAt(context);
  const isTemporary = /^[({]$/u.test(context.textAt(end)) && !/^[*&]$/u.test(context.textAt(end + 1));
  return startsType(context) && !(isTemporary && !["struct", "enum", "decltype", "union"].includes(context.peek()));
}

/** The variables of the `for` loops that were read, by their blocks. */
const COUNTERS = new WeakMap<Statement, readonly Meaning[]>();

function statementsUpTo(context: Context, ends: readonly string[]): Statement[] {
  const made: Statement[] = [];
  while (!ends.includes(context.peek())) {
    if (context.peek() === "") context.stumble("}");
    for (const each of context.orSkipped(() => statement(context))) made.push(each);
  }
  const outlives = (each: Statement): boolean =>
    COUNTERS.get(each)?.some((counter) => context.outliving.has(counter)) === true;
  return made.flatMap((each) => (each.kind === "block" && outlives(each) ? each.body : each));
}

/** The statements in braces, in the block that is open. */
export function block(context: Context): Statement[] {
  context.expect("{");
  const body = statementsUpTo(context, ["}"]);
  context.next();
  return body;
}

function one(context: Context): Statement {
  const start = context.position;
  const body = context.inBlock(() =>
    context.peek() === "{" ? block(context) : context.orSkipped(() => statement(context)),
  );
  return blockOf(body, context.since(start));
}

function simple(context: Context): Statement[] {
  if (context.peek() === ";") return [];
  return startsDeclaration(context) ? (declarators(context, specifiers(context)) ?? []) : [running(commas(context))];
}

/** The bracket of an `if`, a `while` or a `switch`, which may declare something. */
function condition(context: Context): { before: Statement[]; test: Expression } {
  return bracketed(context, () => {
    const before = simple(context);
    if (context.accept(";")) return { before, test: commas(context) };
    const last = before.at(-1) ?? context.stumble();
    if (last.kind === "expression") return { before: [], test: last.value };
    return last.kind === "declare" ? { before, test: named(last.name, last.at) } : context.stumble();
  });
}

function rangeLoop(context: Context, start: number): Statement {
  const { type: base, words } = specifiers(context);
  const bind = startsBindings(context) ? bindings(context, context.accept("&") || context.accept("&&")) : undefined;
  const declared = bind ? undefined : declarator(context, base);
  context.expect(":");
  const over = commas(context);
  context.expect(")");
  const { at } = over;
  const target = named("place of item", at);
  const value = itemAt(target, constant(0, at), at);
  const first = bind?.(value) ?? [];
  if (declared !== undefined) {
    const held = context.typeOf(over);
    const type =
      held.kind === "list" && declared.isReference && declared.type === AUTO
        ? held.of
        : deduced(declared.type, itemType(held.kind === "list" ? held : AUTO));
    const isShared = declared.isReference && words.has("const");
    const { name } = declared;
    context.block.set(name, { kind: "variable", name, type: type.kind === "any" ? AUTO : type });
    first.push({
      kind: "declare",
      name,
      type: isShared ? shared(type) : type,
      value,
      isReference: declared.isReference && !isShared,
      at: declared.at,
    });
  }
  const body = blockOf([...first, one(context)], context.since(start));
  return blockOf([declaring("place of item", at), { kind: "each", target, over, body, at: body.at }], body.at);
}

function forLoop(context: Context, start: number): Statement {
  const close = context.after(context.position);
  context.expect("(");
  const head = context.tokens.slice(context.position, close).map(({ text }) => text);
  if (!head.includes(";") && head.includes(":")) return rangeLoop(context, start);
  const first = simple(context);
  context.expect(";");
  const test = context.peek() === ";" ? undefined : commas(context);
  context.expect(";");
  const step = context.peek() === ")" ? undefined : commas(context);
  context.expect(")");
  const body = one(context);
  const at = context.since(start);
  const made = blockOf([...first, { kind: "loop", test, step, body, at }], at);
  const around = context.blocks[context.blocks.length - 2];
  const counters = [...context.block].filter(([, meaning]) => !context.outliving.has(meaning));
  context.ended.set(around, new Map([...(context.ended.get(around) ?? []), ...counters]));
  COUNTERS.set(
    made,
    counters.map(([, meaning]) => meaning),
  );
  return made;
}

function cases(context: Context): Statement<"switch">["cases"] {
  const made: { test?: Expression; body: Statement[] }[] = [];
  context.expect("{");
  while (!context.accept("}")) {
    const test = context.accept("case") ? context.read.expression(context, 2) : undefined;
    if (test === undefined && !context.accept("default")) context.refuse();
    if (context.peek() === "...") context.refuse();
    context.expect(":");
    made.push({ test, body: statementsUpTo(context, ["case", "default", "}"]) });
  }
  return made;
}

function tested(context: Context, keyword: string, start: number): Statement {
  context.accept("constexpr");
  const { before, test } = condition(context);
  let made: Statement;
  if (keyword === "switch") made = { kind: "switch", value: test, cases: cases(context), at: context.since(start) };
  else if (keyword === "if") {
    const yes = one(context);
    made = { kind: "if", test, yes, no: context.accept("else") ? one(context) : undefined, at: context.since(start) };
  } else {
    const body = one(context);
    const at = context.since(start);
    if (before.length === 0) return { kind: "loop", test, body, at };
    return {
      kind: "loop",
      body: blockOf([...before, { kind: "if", test, yes: body, no: { kind: "break", at }, at }], at),
      at,
    };
  }
  return before.length === 0 ? made : blockOf([...before, made], made.at);
}

/** The `catch` at the cursor and those after it. What none of them takes is thrown again. */
function handlers(context: Context): Statement {
  const at = context.spanAt();
  const value = named(CAUGHT, at);
  if (!context.accept("catch")) return { kind: "throw", value, at };
  const caught = parameterList(context).parameters.at(0);
  const yes = context.inBlock(() => {
    if (caught === undefined) return one(context);
    context.block.set(caught.name, { kind: "variable", name: caught.name, type: caught.type });
    return blockOf([{ kind: "declare", ...caught, value }, one(context)], at);
  });
  if (caught === undefined) return yes;
  const test: Expression = { kind: "library", name: "is of type", args: [value], type: caught.type, at };
  return { kind: "if", test, yes, no: context.nested(() => handlers(context)), at };
}

function jump(context: Context, keyword: string, start: number): Statement {
  const label = keyword === "goto" ? context.word() : "";
  const value = context.peek() === ";" || !["return", "throw"].includes(keyword) ? undefined : commas(context);
  context.expect(";");
  const at = context.since(start);
  if (keyword === "break" || keyword === "continue") return { kind: keyword, at };
  if (keyword === "throw") return { kind: "throw", value: value ?? named(CAUGHT, at), at };
  return keyword === "goto" ? { kind: "goto", label, at } : { kind: "return", value, at };
}

function statement(context: Context): Statement[] {
  const start = context.position;
  const keyword = context.peek();
  if (keyword === "{") return [one(context)];
  if (["if", "while", "switch", "for"].includes(keyword) && context.accept(keyword))
    return [context.inBlock(() => (keyword === "for" ? forLoop(context, start) : tested(context, keyword, start)))];
  if (["return", "break", "continue", "goto", "throw"].includes(keyword)) return [jump(context, context.next(), start)];
  if (context.accept("do")) {
    const body = one(context);
    context.expect("while");
    const test = bracketed(context, commas);
    context.expect(";");
    return [{ kind: "loop", test, body, testsLast: true, at: context.since(start) }];
  }
  if (context.peek(1) === "{" && context.accept("try")) {
    const body = one(context);
    return [{ kind: "try", body, handler: { name: CAUGHT, body: handlers(context) }, at: context.since(start) }];
  }
  // A case inside another statement can be jumped to from outside it.
  if (keyword === "case" || keyword === "default") context.giveUp(context.spanAt());
  if (isWord(keyword) && context.peek(1) === ":") {
    context.position += 2;
    return [{ kind: "label", label: keyword, at: context.since(start) }];
  }
  if (keyword === ";" || startsDeclaration(context)) return declaration(context);
  const value = commas(context);
  context.expect(";");
  return [{ kind: "expression", value, at: context.since(start) }];
}
