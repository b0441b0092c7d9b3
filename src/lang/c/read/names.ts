/** Says what a name in an expression stands for: something of the program's, of its library's, or nothing. */
import { constant, itemAt, library, named, unknown } from "../../nodes.js";
import type { Expression, Span } from "../../program.js";
import { nodesIn } from "../../walk.js";
import { LIBRARY, PRINTING, constantNamed, libraryName } from "../library/table.js";
import { absorberOf } from "../library/windows.js";
import { nameOfType, pointerTo } from "../types.js";
import type { Context, Meaning, Signature } from "./context.js";
import { TEMPLATES, instanceOf, isQtWindowClass } from "./library-types.js";
import { isQtHeader } from "./preprocess.js";
import { namedType, pathAt, templateArguments } from "./specifiers.js";
import type { Path } from "./specifiers.js";

const STANDARD_HEADER =
  /^(?:[a-pr-z]\w*|queue|stdc\+\+\.h|(?:std(?:io|lib|bool|int|def|arg)|string|math|time|limits|ctype|assert|float|malloc|memory|iostream|iomanip)\.h)$/u;
/** The look of the names in standard headers that are not in our tables, and are neither functions nor types. */
const STANDARD_NAME =
  /^(?:_|[A-Z]+\d*_|(?:E|SIG|PRI|SCN)\w{2,}$|(?:I|NAN|BUFSIZ|WEOF|errno|environ|timezone|daylight|opt(?:arg|ind)|w(?:cout|cin|cerr)|ignore|ends|nullopt|nothrow|hexfloat|(?:no)?(?:unitbuf|skipws)|is[a-z]+)$|\w+_t$)/u;

export const argumentList = (context: Context): Expression[] => {
  context.expect("(");
  return context.listUpTo(")", () => context.read.expression(context));
};

export const hasForeignHeader = ({ headers }: Context): boolean =>
  headers.some((header) => !STANDARD_HEADER.test(header));

/** Whether something that we have not read could declare it. */
function mayExist(context: Context, { name, qualifier, isStandard, nameAt, end }: Path): boolean {
  if (qualifier !== undefined || isStandard || end > nameAt + 1 || context.skipped.has(name)) return true;
  if (context.lineage(context.owner?.name).some(({ bases }) => bases.some((base) => !context.classes.has(base))))
    return true;
  return context.defined.has("main") && (STANDARD_NAME.test(name) || hasForeignHeader(context));
}

/** Whether it only shows something or waits, and so changes nothing of the program's. */
const isOfQt = ({ headers }: Context, { name, qualifier }: Path): boolean =>
  headers.some(isQtHeader) &&
  (qualifier === "Qt" || isQtWindowClass(qualifier ?? name) || /^(?:update|repaint|show|connect|qApp)$/u.test(name));

const takes = ({ parameters, isOpen }: Signature, count: number): boolean =>
  isOpen || (count <= parameters.length && parameters.slice(count).every(({ value }) => value !== undefined));

export function checkCount(
  context: Context,
  name: string,
  signatures: readonly Signature[],
  count: number,
  at: Span,
): void {
  if (signatures.length > 0 && !context.skipped.has(name) && !signatures.some((each) => takes(each, count)))
    context.fault("argument-count", at, name, String(count), String(signatures[0].parameters.length));
}

function meaningOf(context: Context, { name, qualifier, isStandard, isGlobal, nameAt }: Path): Meaning | undefined {
  if (isStandard) return undefined;
  if (qualifier !== undefined) return context.member(qualifier, name) ?? context.blocks[0].get(`${qualifier}::${name}`);
  if (isGlobal || context.textAt(nameAt - 1) === "::") return context.blocks[0].get(name);
  if (!context.local(name) && context.methods(context.owner?.name, name).length > 0) return undefined;
  return context.find(name);
}

function libraryCall(context: Context, path: Path, args: Expression[], at: Span): Expression | undefined {
  const name = /^make_(?:unique|shared)$/u.test(path.name) ? path.name : libraryName(path.name, context.isCpp);
  if (name === undefined) return undefined;
  const hasTypes = path.end > path.nameAt + 1;
  const [given] = hasTypes ? context.visiting(path.nameAt + 1, () => templateArguments(context)) : [];
  if (given !== undefined && "at" in given) return library(name, [...args, given], at);
  const { qualifier = "", qualifierAt } = path;
  const ofQualifier = TEMPLATES.has(qualifier)
    ? context.visiting(qualifierAt, () =>
        namedType(context, { name: qualifier, nameAt: qualifierAt, isStandard: true }),
      )
    : undefined;
  if (nameOfType(ofQualifier) === "numeric_limits")
    return { kind: "library", name: `limit ${name}`, args, type: ofQualifier, at };
  if (given !== undefined && /^make_(?:unique|shared)$/u.test(name))
    return given.kind === "list" && !given.name
      ? {
          kind: "new",
          type: { ...given, length: args[0] },
          args: [{ kind: "list", items: [], name: "braces", at }],
          at,
        }
      : { kind: "new", type: pointerTo(given), args: [{ kind: "new", type: given, args, at }], at };
  const call: Expression = { kind: "library", name, args, type: given, at };
  return PRINTING.has(name) ? { kind: "output", value: call, at } : call;
}

function callOf(context: Context, path: Path, start: number): Expression {
  const { name, qualifier, isStandard, isGlobal } = path;
  const nameSpan = context.since(start);
  const args = argumentList(context);
  const at = context.since(start);
  const owner = qualifier ?? context.owner?.name;
  const methods = isStandard || isGlobal ? [] : context.methods(owner, name);
  const functions = isStandard || qualifier !== undefined ? [] : (context.signatures.get(name) ?? []);
  const own = methods.length > 0 ? methods : functions;
  const isOwn = own.some((each) => takes(each, args.length)) && (methods.length > 0 || context.defined.has(name));
  const ofLibrary = isOwn ? undefined : libraryCall(context, path, args, at);
  if (ofLibrary !== undefined) return ofLibrary;
  const isMisspelt = [...context.defined].some((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  if (own.length === 0 && !context.defined.has(name)) {
    const absorber = isMisspelt ? undefined : absorberOf(name, context.headers);
    // The header's constants are not known, and do not matter.
    const isKnown = (arg: Expression): boolean => nodesIn(arg).every(({ kind }) => kind !== "unknown");
    if (absorber !== undefined) return library(absorber, args.filter(isKnown), at);
    if (isMisspelt && !mayExist(context, path)) context.fault("undeclared", nameSpan, name);
    else return isOfQt(context, path) ? library("window call", [], at) : unknown(at);
  }
  // A template is instantiated by the values that it is given, so a type that is written out would be lost.
  const written = path.end > path.nameAt + 1 ? context.visiting(path.nameAt + 1, () => templateArguments(context)) : [];
  if (written.some((each) => !("at" in each))) return unknown(at);
  checkCount(context, name, own, args.length, at);
  const earlier = context.argumentTypes.get(name) ?? [];
  earlier.push(args.map((arg) => context.typeOf(arg)));
  context.argumentTypes.set(name, earlier);
  const isVirtual = qualifier === undefined && methods.some((each) => each.isVirtual);
  const callee: Expression = isVirtual
    ? { kind: "field", target: named("this", nameSpan), name, at: nameSpan }
    : named(qualifier !== undefined ? `${qualifier}.${name}` : isGlobal ? `.${name}` : name, nameSpan);
  return { kind: "call", callee, args, at };
}

function outliving(context: Context, name: string): Meaning | undefined {
  const meaning = context.blocks.map((block) => context.ended.get(block)?.get(name)).findLast(Boolean);
  // Only a loop that starts it afresh is forgiven. Any other use is more likely a slip than a habit.
  if (meaning === undefined || context.textAt(context.position - 3) !== "for" || context.peek() !== "=")
    return undefined;
  context.block.set(name, meaning);
  context.outliving.add(meaning);
  return meaning;
}

/** A name, with its arguments if it is a function's. */
export function nameOrCall(context: Context): Expression {
  const start = context.position;
  const path = pathAt(context);
  const { name, qualifier } = path;
  context.position = path.end;
  const at = context.since(start);
  const meaning = meaningOf(context, path) ?? outliving(context, name);
  if (meaning?.kind === "enumerator") return { ...meaning.value, at };
  if (meaning?.kind === "variable") {
    const isHidden = context.find(name) !== meaning && meaning.name === name;
    if (meaning.isIndirect) return itemAt({ kind: "field", target: named("this", at), name, at }, constant(0, at), at);
    if (!isHidden) return named(meaning.name, at);
    return qualifier === undefined
      ? library("global named", [constant(name, at)], at)
      : { kind: "field", target: named("this", at), name, at };
  }
  if (context.peek() === "(") {
    if (!TEMPLATES.has(name) || context.defined.has(name) || context.methods(context.owner?.name, name).length > 0)
      return callOf(context, path, start);
    return { kind: "new", type: instanceOf(name, []), args: argumentList(context), at: context.since(start) };
  }
  if (context.methods(qualifier ?? context.owner?.name, name).length > 0)
    return named(`${qualifier ?? context.owner?.name}.${name}`, at);
  if (context.defined.has(name) && !path.isStandard) return named(name, at);
  const known = constantNamed(name, qualifier, context.headers);
  if (known !== undefined) return { kind: "constant", ...known, at };

  if (LIBRARY.has(`the ${name}`)) return library(`the ${name}`, [], at);
  if (/^GL(?:UT)?_/u.test(name)) return library("stand-in", [constant(name, at)], at);
  if (isOfQt(context, path)) return library("stand-in", [constant(name, at)], at);
  if (mayExist(context, path)) return unknown(at);
  if (!LIBRARY.has(name)) context.fault("undeclared", at, name);
  return named(name, at);
}
