/** What the names in a Python module stand for. */
import type { Node } from "web-tree-sitter";
import { named } from "../nodes.js";
import type { Definition, Expression, RecordType, Span, Statement } from "../program.js";
import { Untranslatable, partsOf, spanOf } from "../syntax.js";

/** A scope that is being translated. */
export interface Frame {
  readonly kind: "function" | "class" | "comprehension";
  readonly locals: ReadonlySet<string>;
  readonly globals?: ReadonlySet<string>;
  /** The name of a class. */
  readonly name?: string;
  /** What a method calls its object. */
  readonly self?: string;
}

/** What the parts of the translation of one module share. */
export interface Translation {
  /** `module.` before its globals, and empty for the file that is run. */
  readonly prefix: string;
  /** The package that its relative imports start from. */
  readonly home: string;
  readonly isPython2: boolean;
  /** Whether `/` of two integers rounds down, as in Python 2. */
  readonly floorsDivision: boolean;
  readonly frames: Frame[];
  readonly functions: Definition[];
  readonly records: RecordType[];
  /** Has a module translated, if it is one of the program's own, and gives its full name. */
  readonly require: (module: string) => string;
  readonly expression: (node: Node) => Expression;
  readonly statements: (node: Node) => Statement[];
}

const SCOPES = new Set(["function_definition", "class_definition", "lambda"]);
const BINDERS = new Map([
  ["assignment", "left"],
  ["augmented_assignment", "left"],
  ["for_statement", "left"],
  ["named_expression", "name"],
  ["function_definition", "name"],
  ["class_definition", "name"],
]);

/** The nodes of one scope, without those of the functions and classes in it. */
export function ownNodes(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  if (!SCOPES.has(node.type)) for (const child of node.namedChildren) ownNodes(child, found);
  return found;
}

export function namesInTarget(node: Node | null | undefined): Node[] {
  if (node?.type === "identifier") return [node];
  return node?.type === "attribute" || node?.type === "subscript" ? [] : partsOf(node).flatMap(namesInTarget);
}

function capturesIn(pattern: Node): Node[] {
  const parts = partsOf(pattern);
  if (pattern.type === "identifier") return [pattern];
  if (pattern.type === "dotted_name") return parts.length === 1 ? parts : [];
  return parts
    .slice(Number(pattern.type === "class_pattern" || pattern.type === "keyword_pattern"))
    .flatMap(capturesIn);
}

/** The name that one item of an import binds. */
export const importedName = (item: Node): Node => item.childForFieldName("alias") ?? partsOf(item)[0];

function namesBoundBy(node: Node): Node[] {
  const { type } = node;
  if (type === "import_statement" || type === "import_from_statement")
    return node.childrenForFieldName("name").map(importedName);
  if (type === "as_pattern_target" || type === "delete_statement") return namesInTarget(node);
  if (type === "case_pattern") return capturesIn(node);
  const field = BINDERS.get(type);
  return field === undefined ? [] : namesInTarget(node.childForFieldName(field));
}

/** The names that some nodes bind, each where it first stands. */
export function boundIn(nodes: readonly Node[]): Map<string, Span> {
  const bound = new Map<string, Span>();
  for (const name of nodes.flatMap(namesBoundBy)) if (!bound.has(name.text)) bound.set(name.text, spanOf(name));
  return bound;
}

export function within<Result>({ frames }: Translation, frame: Frame, work: () => Result): Result {
  frames.push(frame);
  try {
    return work();
  } finally {
    frames.pop();
  }
}

/** `this` is an ordinary name in Python. */
export const localName = (name: string): string => (name === "this" ? "this " : name);

/** A class's variables are named `Class.name`, which keeps them out of sight of its methods. */
export function variable(name: string, at: Span, { frames, prefix }: Translation): Expression {
  let isInMethod = false;
  for (const [depth, frame] of frames.toReversed().entries()) {
    if (frame.kind === "class") {
      if (depth === 0 && frame.locals.has(name)) return named(`${frame.name}.${name}`, at);
      continue;
    }
    if (frame.globals?.has(name)) {
      // The interpreter would find the nearer variable of that name.
      if (prefix === "" && frames.some(({ kind, locals }) => kind !== "class" && locals.has(name)))
        throw new Untranslatable(at);
      break;
    }
    if (frame.locals.has(name)) return named(localName(name), at);
    if (frame.self === name && isInMethod) throw new Untranslatable(at);
    if (frame.self === name) return named("this", at);
    isInMethod ||= frame.self !== undefined;
  }
  return named(prefix + localName(name), at);
}
