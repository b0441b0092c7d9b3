/** Translates a Python program: the file that is run, and each of its own modules that is imported. */
import type { Node } from "web-tree-sitter";
import type { LanguageEntry, ReadSyntax } from "../language-entry.js";
import { filesIn } from "../listing.js";
import type { ListedFile } from "../listing.js";
import { constant, declaring, library, running, unknown } from "../nodes.js";
import { ANY } from "../program.js";
import type { BuildFault, Definition, Expression, Program, RecordType, Span, Statement } from "../program.js";
import { Unparsed, Untranslatable } from "../syntax.js";
import { PYTHON_OPERATORS, expressionOf } from "./expressions.js";
import { badIndent, continuesAtMargin, isPython2, oddSpace, withWideContinuations } from "./layout.js";
import { bodyName } from "./library/imports.js";
import type { Translation } from "./names.js";
import { RULES } from "./rules/rules.js";
import { statementsOf } from "./statements.js";

const moduleNameOf = ({ name }: ListedFile): string => name.replace(/(?:\/__init__)?\.py$/u, "").replaceAll("/", ".");

/** From an offset in a file to the end of its line. */
function spanFrom({ text, start, line }: ListedFile, offset: number): Span {
  const end = start + `${text}\n`.indexOf("\n", offset);
  return { start: start + offset, end, line: line + text.slice(0, offset).split("\n").length - 1 };
}

function translate(source: string, read: ReadSyntax): Program {
  const [main, ...others] = filesIn(source);
  const modules = new Map(others.map((file) => [moduleNameOf(file), file]));
  const functions: Definition[] = [];
  const records: RecordType[] = [];
  const faults: BuildFault[] = [];
  const bodies = new Map<string, Statement | undefined>();
  const isOld = isPython2(main.text);
  const isOwn = (module: string): boolean => [...modules.keys()].some((name) => `${name}.`.startsWith(`${module}.`));

  /** The listing does not say in which folder the file that is run lies, so a module may be named from any. */
  function require(wanted: string): string {
    const nested = [...modules.keys()].find((name) => name.endsWith(`.${wanted}`));
    const module = isOwn(wanted) ? wanted : (nested ?? wanted);
    if (module.includes(".")) require(module.slice(0, module.lastIndexOf(".")));
    if (bodies.has(module) || !isOwn(module)) return module;
    bodies.set(module, undefined);
    const file = modules.get(module);
    const at = { start: file?.start ?? 0, end: file ? file.start + file.text.length : 0, line: file?.line ?? 1 };
    const definition = { name: "", parameters: [], returns: ANY, body: file ? bodyOf(file, `${module}.`) : [], at };
    bodies.set(module, declaring(bodyName(module), at, { kind: "function", definition, at }));
    return module;
  }

  function translated(file: ListedFile, prefix: string): Statement[] {
    const expression = (node: Node): Expression => {
      try {
        return expressionOf(node, translation);
      } catch (error) {
        if (error instanceof Untranslatable) return unknown(error.at);
        throw error;
      }
    };
    const translation: Translation = {
      prefix,
      home: file.name.split("/").slice(0, -1).join("."),
      isPython2: isOld,
      floorsDivision: isOld && !/__future__ import .{0,80}division/u.test(file.text),
      frames: [],
      functions,
      records,
      require,
      expression,
      statements: (node) => statementsOf(node, translation),
    };
    const at = { start: file.start, end: file.start, line: file.line };
    const oldNames = running(library("import all", [constant("python 2", at), constant(prefix, at)], at));
    const body = statementsOf(read(source.slice(0, file.start) + withWideContinuations(file.text), file), translation);
    return isOld ? [oldNames, ...body] : body;
  }

  function bodyOf(file: ListedFile, prefix: string): Statement[] {
    const space = oddSpace(file.text);
    if (space >= 0) throw new Unparsed(spanFrom(file, space), null);
    const offset = badIndent(file.text);
    if (offset === undefined) return translated(file, prefix);
    const fault: BuildFault = { kind: "indentation", at: spanFrom(file, offset), texts: [] };
    faults.push(fault);
    try {
      return translated(file, prefix);
    } catch (error) {
      if (error instanceof Unparsed) return [{ kind: "unmodelled", at: fault.at }];
      throw error;
    }
  }

  const body = bodyOf(main, "");
  return {
    source,
    body: [...Array.from(bodies.values()).flatMap((each) => each ?? []), ...body],
    functions,
    records,
    faults,
  };
}

export const PYTHON: LanguageEntry = {
  grammar: () => import("tree-sitter-python/tree-sitter-python.wasm?packed"),
  // It reads a format that starts with `=` as an assignment.
  outrunsGrammar: (line, file) => /\{[^{}]*:=/u.test(line) || continuesAtMargin(file),
  translate,
  rules: RULES,
  operators: PYTHON_OPERATORS,
};
