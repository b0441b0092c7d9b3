/**
 * Translates C and C++. They are read by hand, since only a reader that knows the names of types can tell a declaration
 * from an expression. Tree-sitter has the last word on what that reader cannot follow: is it wrong, or only unusual?
 */
import type { LanguageEntry, ReadSyntax } from "../language-entry.js";
import { constant, library, named, running } from "../nodes.js";
import type { Definition, Expression, Program, Statement } from "../program.js";
import { Unparsed } from "../syntax.js";
import { callsIn, nameOf, nodesIn, rootOf } from "../walk.js";
import { definedType, spoil } from "./read/classes.js";
import { Context } from "./read/context.js";
import { outerDeclaration } from "./read/declarations.js";
import { C_OPERATORS, expression } from "./read/expressions.js";
import { malformed } from "./read/malformed.js";
import { hasForeignHeader } from "./read/names.js";
import { preprocessed } from "./read/preprocess.js";
import { block } from "./read/statements.js";
import { settleTemplates } from "./read/templates.js";
import { isWord } from "./read/tokens.js";
import { typeOf } from "./read/type-of.js";
import { RULES } from "./rules.js";
import { nameOfType } from "./types.js";

/** A `.c` file may hold C++, and a pasted text has no name. */
const SIGNS_OF_CPP = /#\s*include\s*<(?:iostream|cstdio|vector|bits\/)|^\s*using\s+namespace\s+std\s*;|\bstd::/mu;

/** C may call a function before it has heard of it. */
function noteFunctions(context: Context): void {
  for (let at = 0; at < context.tokens.length; at = context.after(at)) {
    const isHead = isWord(context.textAt(at)) && context.textAt(at + 1) === "(" && context.textAt(at - 1) !== "::";
    if (isHead && context.textAt(context.after(at + 1)) === "{") context.defined.add(context.textAt(at));
  }
}

function rejectIfWrong(context: Context, read: ReadSyntax): void {
  const [first] = context.stumbles;
  // The macros of a library may be anything, but they do not leave a line unfinished.
  if (first === undefined || (hasForeignHeader(context) && !first.error.endsLine)) return;
  const part = context.parts.findLast(({ start, end }) => start <= first.position && first.position < end);
  const tokens = context.tokens.slice(part?.start, part?.end);
  try {
    read(tokens.map(({ text }) => text).join(" "));
  } catch (error) {
    throw error instanceof Unparsed
      ? new Unparsed(first.error.at, error.missing === null ? null : first.error.expected)
      : error;
  }
}

/** Whether it prints, or changes a global, by itself or through a call. */
function leavesTrace(context: Context, definition: Definition): boolean {
  const reached = new Set([definition]);
  for (const { body } of reached) {
    const called = new Set(callsIn(body).map(({ callee }) => nameOf(callee)));
    for (const other of context.functions) if (called.has(other.name)) reached.add(other);
  }
  const isGlobal = (node: Expression): boolean => node.kind === "name" && context.globals.has(node.name);
  return nodesIn([...reached]).some(
    (node) =>
      node.kind === "output" ||
      node.kind === "unmodelled" ||
      (node.kind === "assign" && isGlobal(rootOf(node.target).root)),
  );
}

/** Destructors are not run, and copies are not counted as a compiler counts them. So neither may be seen to happen. */
function spoilWatchedClasses(context: Context): void {
  for (const definition of context.functions) {
    const { name, owner = "", parameters, at } = definition;
    const copies = name === "new" && parameters.length === 1 && nameOfType(parameters[0].type) === owner;
    if ((copies || name.startsWith("~")) && leavesTrace(context, definition))
      spoil(context.classes.get(owner)?.fields ?? [], at);
  }
}

function startOf({ functions }: Context): Statement | undefined {
  const main = functions.find(({ name, owner }) => name === "main" && owner === undefined);
  if (main === undefined) return undefined;
  const { at } = main;
  // Most programs that take a command line never look at it.
  const used = new Set(nodesIn(main.body).map((node) => (node.kind === "name" ? node.name : "")));
  const args = main.parameters.map(({ name }, index) =>
    used.has(name) ? library(index === 0 ? "argument count" : "argument vector", [], at) : constant(0, at),
  );
  return running(library("end with", [{ kind: "call", callee: named("main", at), args, at }], at));
}

function translate(source: string, read: ReadSyntax, isCpp: boolean): Program {
  const text = preprocessed(source, isCpp);
  const context = new Context(text, isCpp, { expression, block, definedType, typeOf });
  if (text.refused)
    return { source, body: [{ kind: "unmodelled", at: text.refused }], functions: [], records: [], faults: [] };
  const fault = malformed(text.tokens);
  if (fault !== undefined) throw fault;
  noteFunctions(context);
  const body: Statement[] = [];
  while (context.peek() !== "") for (const each of outerDeclaration(context)) body.push(each);
  rejectIfWrong(context, read);
  settleTemplates(context);
  spoilWatchedClasses(context);
  const records = Array.from(context.classes.values(), ({ name, bases, fields }) => ({ name, bases, fields }));
  // After a stumble, what looks undeclared may only have been misread.
  const faults = context.stumbles.length > 0 ? [] : context.faults;
  return {
    source,
    body: [...context.hoisted, ...body],
    start: startOf(context),
    functions: context.functions,
    records,
    faults,
  };
}

export const CPP: LanguageEntry = {
  grammar: () => import("tree-sitter-cpp/tree-sitter-cpp.wasm?packed"),
  // A macro may stand for anything.
  outrunsGrammar: () => true,
  translate: (listing, read) => translate(listing, read, true),
  rules: RULES,
  operators: C_OPERATORS,
};

export const C: LanguageEntry = {
  ...CPP,
  translate: (listing, read) => translate(listing, read, SIGNS_OF_CPP.test(listing)),
};
