/** Translates JavaScript: here its files, with what they import and export. */
import type { Node } from "web-tree-sitter";
import type { LanguageEntry, ReadSyntax } from "../language-entry.js";
import { filesIn } from "../listing.js";
import { constant, declaring, library, named, running } from "../nodes.js";
import { ANY } from "../program.js";
import type { Expression, Program, Span, Statement } from "../program.js";
import { fieldOf, partsOf, spanOf } from "../syntax.js";
import { bind, fieldAt, hasWord, helperFor, inScope, namesIn } from "./context.js";
import type { Context } from "./context.js";
import { OPERATORS, expressionOf } from "./expressions.js";
import { lambda } from "./functions.js";
import { moduleVariable } from "./library/modules.js";
import { RULES } from "./rules/rules.js";
import { bodyOf } from "./statements.js";

const isLink = ({ type }: Node): boolean => type === "import_statement" || type === "export_statement";

function importOf(node: Node, context: Context): Statement[] {
  const source = node.childForFieldName("source");
  if (source === null) return [];
  const whole = (at: Span): Expression => named(helperFor(node), at);
  for (const part of partsOf(partsOf(node).find(({ type }) => type === "import_clause"))) {
    if (part.type === "identifier") bind(part, (at) => library("default export", [whole(at)], at), context);
    if (part.type === "namespace_import") bind(partsOf(part)[0], whole, context);
  }
  for (const specifier of node.descendantsOfType("import_specifier")) {
    const name = fieldOf(specifier, "name");
    const { text } = name;
    bind(specifier.childForFieldName("alias") ?? name, (at) => fieldAt(whole(at), text, at), context);
  }
  return [declaring(helperFor(node), spanOf(node), library("require", [context.expression(source)], spanOf(node)))];
}

/** Each export is a function that reads the variable, so that importers see it change. */
function exportsOf(node: Node, context: Context): Statement[] {
  const at = spanOf(node);
  const exported = (name: string, value: Expression): Statement =>
    running(library("export", [constant(name, at), lambda([{ kind: "return", value, at }], at)], at));
  if (hasWord(node, "*") || hasWord(node, "namespace_export")) return [{ kind: "unmodelled", at }];
  if (node.childForFieldName("value")) return [exported("default", named("default export", at))];
  const declaration = node.childForFieldName("declaration");
  if (declaration)
    return namesIn(declaration).map(({ text }) =>
      exported(hasWord(node, "default") ? "default" : text, named(text, at)),
    );
  return node.descendantsOfType("export_specifier").map((specifier) => {
    const name = fieldOf(specifier, "name");
    const passedOn = fieldAt(named(helperFor(node), at), name.text, at);
    const value = node.childForFieldName("source") ? passedOn : context.expression(name);
    return exported((specifier.childForFieldName("alias") ?? name).text, value);
  });
}

function fileOf(root: Node, context: Context): Statement[] {
  return inScope(context, () => {
    const nodes = partsOf(root);
    const links = nodes.filter(isLink);
    context.isStrict = links.length > 0;
    const imports = links.flatMap((node) => importOf(node, context));
    const exports = links.filter(({ type }) => type === "export_statement").flatMap((node) => exportsOf(node, context));
    return [...exports, ...imports, ...context.body(nodes, [])];
  });
}

function translate(listing: string, read: ReadSyntax): Program {
  const files = filesIn(listing);
  const roots = files.map((file) => read(listing, files.length > 1 ? file : undefined));
  const context: Context = {
    expression: (node) => expressionOf(node, context),
    body: (nodes, parameters) => bodyOf(nodes, parameters, context),
    functions: [],
    faults: [],
    scopes: [],
    awaits: /\bawait\b/u.test(listing),
    isStrict: false,
  };
  const [main, ...others] = roots.map((root) => fileOf(root, context));
  // The scripts of a web page share their globals, where Node's files are modules.
  const areModules = roots.some((root) => partsOf(root).some(isLink)) || /\brequire\s*\(/u.test(listing);
  const before = others.flatMap((body, index) => {
    const at = spanOf(roots[index + 1]);
    const parameters = ["module", "exports"].map((name) => ({ name, type: ANY, at }));
    return areModules ? [declaring(moduleVariable(files[index + 1].name), at, lambda(body, at, { parameters }))] : body;
  });
  const { end, line } = spanOf(roots[0].lastChild ?? roots[0]);
  const body = [...before, ...main, running(library("event loop", [], { start: end, end, line }))];
  const functions = context.functions.toSorted((a, b) => a.at.start - b.at.start);
  return { source: listing, body, functions, records: [], faults: context.faults };
}

export const JAVASCRIPT: LanguageEntry = {
  grammar: () => import("tree-sitter-javascript/tree-sitter-javascript.wasm?packed"),
  // These words may be names, and Flow's types are taken out before a file is run.
  outrunsGrammar: (line, file) => /\b(?:await|yield|using|let)\s*[=,;.)]/u.test(line) || file.includes("@flow"),
  translate,
  rules: RULES,
  operators: OPERATORS,
};
