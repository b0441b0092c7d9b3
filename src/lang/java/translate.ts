/** Translates a Java program, and finds where it starts. */
import type { LanguageEntry, ReadSyntax } from "../language-entry.js";
import { filesIn } from "../listing.js";
import { blockOf, library, listOf, named, running } from "../nodes.js";
import type { Definition, Expression, Program, Statement } from "../program.js";
import { nodesIn } from "../walk.js";
import type { Translation } from "./context.js";
import { Declarations } from "./declarations.js";
import type { JavaClass, Method } from "./declarations.js";
import { JAVA_OPERATORS, expression } from "./expressions.js";
import { missingImports } from "./imports.js";
import { classBody, isSelfContained } from "./members.js";
import { member, staticName } from "./names.js";
import { isAbstract } from "./rules/classes.js";
import { JAVA_RULES } from "./rules/rules.js";
import { statement } from "./statements.js";
import { spelled } from "./types.js";

/** Since Java 21, it need not be static or take the arguments. */
const isMain = ({ name, parameters }: Method): boolean =>
  name === "main" && ["String[]", ""].includes(parameters.map(spelled).join());

function startOf(main: Method, functions: readonly Definition[]): Statement | undefined {
  const { owner, isStatic, parameters } = main;
  const definition = functions.find(
    (each) => each.name === "main" && (each.owner ?? "") === owner.name && each.parameters.length === parameters.length,
  );
  if (definition === undefined) return undefined;
  const { at } = definition;
  const object: Expression = { kind: "new", type: { kind: "record", name: owner.name }, args: [], at };
  const callee = isStatic || owner.name === "" ? named(staticName(owner, "main"), at) : member(object, "main", at);
  // The arguments count as read only by a `main` that mentions them.
  const isMentioned = (name: string): boolean =>
    nodesIn(definition.body).some((node) => node.kind === "name" && node.name === name);
  const args = definition.parameters.map(({ name }) =>
    isMentioned(name) ? library("command line", [], at) : listOf([], at),
  );
  return blockOf([running({ kind: "call", callee, args, at }), running(library("after main", [], at))], at);
}

const withInner = (owner: JavaClass): JavaClass[] => [owner, ...[...owner.classes.values()].flatMap(withInner)];

function translate(source: string, read: ReadSyntax): Program {
  const declarations = new Declarations(filesIn(source).map((file) => read(source, file)));
  const classes = declarations.files.flatMap(withInner);
  const mains = classes.flatMap(({ methods }) => methods.filter(isMain));
  const main = mains.find(({ isStatic, parameters }) => isStatic && parameters.length === 1) ?? mains.at(0);
  const translation: Translation = {
    declarations,
    main: main?.owner,
    body: [],
    functions: [],
    records: [],
    faults: [],
    captures: new Map(),
    lateClasses: new Set(
      classes.filter((each) => main && each !== main.owner && each.name !== "" && !isSelfContained(each)),
    ),
    finals: new Set(
      classes.flatMap(({ fields }) => [...fields.values()].filter(({ isFinal }) => isFinal).map(({ name }) => name)),
    ),
    expression,
    statement,
    classBody,
  };
  for (const file of declarations.files) classBody(file, translation);
  const { body, functions, records, faults } = translation;
  if (main !== undefined) faults.push(...missingImports(declarations));
  // Methods with no class around them are a part of something that we have not been shown.
  const isFragment = declarations.files.some(({ methods }) => methods.length > 0);
  return {
    source,
    body,
    start: main && startOf(main, functions),
    functions: functions.toSorted((a, b) => Number(isAbstract(b)) - Number(isAbstract(a))),
    records,
    faults: isFragment ? [] : faults.toSorted((a, b) => a.at.start - b.at.start),
  };
}

/** Escapes outside strings, patterns in a `case`, annotations, and what Java 25 allows of imports and constructors. */
const BEYOND_GRAMMAR = /\\u|\bcase\b.*(?:->|\bfinal\b)|@|\bimport module\b|\b(?:this|super) ?\(/u;

export const JAVA: LanguageEntry = {
  grammar: () => import("tree-sitter-java/tree-sitter-java.wasm?packed"),
  outrunsGrammar: (line) => BEYOND_GRAMMAR.test(line),
  translate,
  rules: JAVA_RULES,
  operators: JAVA_OPERATORS,
};
