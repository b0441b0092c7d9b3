/** What the names in a Python source stand for: its locals, its imports, and what it defines. */
import type { Node } from "web-tree-sitter";
import type { Expression } from "../program.js";
import { fieldOf, partsOf } from "../syntax.js";
import { isPython2 } from "./layout.js";

/** A function, a lambda or a comprehension that is being translated. */
export interface Frame {
  readonly name?: string;
  readonly locals: ReadonlySet<string>;
  /** What a method calls its object. */
  readonly self?: string;
}

/** What the parts of the translation share. */
export interface Translation {
  readonly names: Names;
  readonly expression: (node: Node) => Expression;
}

const SCOPES = new Set(["function_definition", "class_definition", "lambda"]);
const BINDERS = new Map([
  ["assignment", "left"],
  ["augmented_assignment", "left"],
  ["for_statement", "left"],
  ["named_expression", "name"],
  ["function_definition", "name"],
  ["as_pattern", "alias"],
]);
/** For a function that is pasted without its imports. */
const USUAL_IMPORTS = { np: "numpy", plt: "matplotlib", math: "math", random: "random", time: "time", copy: "copy" };
const DRAWS =
  /^(?:matplotlib|pylab|seaborn|turtle|[tT]kinter|pygame|graphics|logging|pprint|termcolor|colorama|IPython|PIL\.ImageDraw|time\.sleep|os\.system|sys\.std(?:out|err)|sys\.setrecursionlimit|cv2\.(?:imshow|waitKey))\b/u;

/** The nodes of one scope, without those of the functions and classes in it. */
export function ownNodes(node: Node, found: Node[] = []): Node[] {
  for (const child of node.namedChildren) {
    found.push(child);
    if (!SCOPES.has(child.type)) ownNodes(child, found);
  }
  return found;
}

export function namesInPattern(node: Node): Node[] {
  if (node.type === "identifier") return [node];
  return node.type === "attribute" || node.type === "subscript" ? [] : partsOf(node).flatMap(namesInPattern);
}

/** The names that some nodes assign, each where it first stands. */
export function boundIn(nodes: readonly Node[]): Map<string, Node> {
  const bound = new Map<string, Node>();
  for (const node of nodes) {
    const field = BINDERS.get(node.type);
    const target = field === undefined ? null : node.childForFieldName(field);
    for (const name of target ? namesInPattern(target) : []) if (!bound.has(name.text)) bound.set(name.text, name);
  }
  return bound;
}

export const parameterName = (node: Node): Node => node.childForFieldName("name") ?? partsOf(node).at(0) ?? node;
const holderOf = (node: Node): Node => (node.parent?.type === "decorated_definition" ? node.parent : node);
export const isMethod = (node: Node): boolean => holderOf(node).parent?.parent?.type === "class_definition";
export const decoratorsOf = (node: Node): string[] =>
  holderOf(node) === node
    ? []
    : partsOf(node.parent).flatMap(({ type, text }) => (type === "decorator" ? [text.trim()] : []));
export const takesSelf = (node: Node): boolean => isMethod(node) && !decoratorsOf(node).includes("@staticmethod");
const lastName = (node: Node): string => (node.type === "attribute" ? fieldOf(node, "attribute") : node).text;

export class Names {
  readonly frames: Frame[] = [];
  readonly isPython2: boolean;
  /** What `/` does. Python 2 rounds integers down, and `quotient` is the nearest that also divides floats. */
  readonly division: "divide" | "floor-divide" | "quotient";
  /** Whether `b[i, j]` is a cell of an array, and a slice may be a view. */
  readonly hasArrays: boolean;
  readonly hasCounters: boolean;
  /** The modules that are imported with `*`. */
  readonly starred: string[] = [];
  readonly #imports = new Map(Object.entries(USUAL_IMPORTS));
  readonly #globals: Set<string>;
  readonly #definitions = new Map<string, Node[]>();
  readonly #fields = new Set<string>();
  /** Variables and fields that hold a window, a pen or a plot. */
  readonly #drawing = new Set<string>();

  constructor(root: Node, source: string) {
    const all = (...types: string[]): Node[] => root.descendantsOfType(types);
    this.isPython2 = isPython2(source);
    const hasFloats = all("float").length > 0 || /\bfloat\(|\b(?:pow|sqrt|log)\(/u.test(source);
    const dividesTruly = !this.isPython2 || /__future__.*division/u.test(source);
    this.division = dividesTruly ? "divide" : hasFloats ? "quotient" : "floor-divide";
    this.hasCounters = /itertools/u.test(source) && /\bcount\(/u.test(source);
    this.hasArrays =
      /\b(?:zeros|ones|full|empty|array)\(/u.test(source) ||
      (all("dictionary", "dictionary_comprehension").length === 0 &&
        !/dict\(|\[ ?\(?\[|= ?\[\]/u.test(source) &&
        all("subscript").some((node) => node.childrenForFieldName("subscript").length > 1));
    this.#globals = new Set([
      ...boundIn(ownNodes(root)).keys(),
      ...all("global_statement").flatMap((node) => partsOf(node).map(({ text }) => text)),
    ]);
    for (const node of all("function_definition", "class_definition")) {
      const { text } = fieldOf(node, "name");
      this.#definitions.set(text, [...this.definitions(text), node]);
      if (!isMethod(node) && node.type === "class_definition") this.#globals.add(text);
    }
    for (const node of all("import_statement", "import_from_statement")) this.#noteImport(node);
    for (const node of all("assignment")) this.#noteAssignment(node);
  }

  #noteImport(node: Node): void {
    const from = node.childForFieldName("module_name")?.text;
    if (from !== undefined && partsOf(node).some(({ type }) => type === "wildcard_import")) this.starred.push(from);
    for (const each of node.childrenForFieldName("name")) {
      const alias = each.childForFieldName("alias")?.text;
      const name = alias === undefined ? each.text.split(".")[0] : fieldOf(each, "name").text;
      this.#imports.set(alias ?? name, from === undefined ? name : `${from}.${name}`);
    }
  }

  #noteAssignment(node: Node): void {
    const left = fieldOf(node, "left");
    const right = node.childForFieldName("right");
    if (left.type === "attribute" || node.parent?.parent?.parent?.type === "class_definition")
      this.#fields.add(lastName(left));
    if (right?.type === "call" && this.draws(fieldOf(right, "function")))
      for (const each of left.type === "pattern_list" ? partsOf(left) : [left]) this.#drawing.add(lastName(each));
  }

  definitions(name: string): readonly Node[] {
    return this.#definitions.get(name) ?? [];
  }

  isBound(name: string): boolean {
    return this.#globals.has(name) || this.frames.some(({ locals }) => locals.has(name));
  }

  isSelf(name: string): boolean {
    return this.frames.findLast(({ locals }) => locals.has(name))?.self === name;
  }

  /** Whether a bare name exists only as a field or a method, so that `self.` is missing. */
  lacksSelf(name: string): boolean {
    return !this.isBound(name) && (this.#fields.has(name) || this.definitions(name).some(isMethod));
  }

  /** The full name of something imported, as `numpy.zeros`, or a bare name that the program does not bind. */
  outerName(node: Node): string | undefined {
    if (node.type === "identifier")
      return this.isBound(node.text) ? undefined : (this.#imports.get(node.text) ?? node.text);
    const [first] = node.text.split(".");
    const module = node.type === "attribute" && this.#imports.has(first) && this.outerName(fieldOf(node, "object"));
    return module ? `${module}.${lastName(node)}` : undefined;
  }

  isImported(name: string): boolean {
    return this.#imports.has(name) && !this.isBound(name);
  }

  /** Whether a function belongs to a library that only shows things, or to an object of one. */
  draws(callee: Node): boolean {
    const name = this.outerName(callee);
    if (name !== undefined)
      return (
        DRAWS.test(name) ||
        (/^[A-Z]\w+$/u.test(name) && this.starred.length > 0 && this.starred.every((from) => DRAWS.test(from)))
      );
    const object = callee.childForFieldName(callee.type === "call" ? "function" : "object");
    return (
      object !== null && (this.#drawing.has(lastName(object)) || (object.type !== "identifier" && this.draws(object)))
    );
  }

  within<Result>(frame: Frame, work: () => Result): Result {
    this.frames.push(frame);
    try {
      return work();
    } finally {
      this.frames.pop();
    }
  }
}
