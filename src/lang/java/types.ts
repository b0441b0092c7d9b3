/** The declared types of a Java source. They tell which library method or overload is meant, and what is a character. */
import type { Node } from "web-tree-sitter";
import { around } from "../control.js";
import { ANY } from "../program.js";
import type { Type } from "../program.js";
import { partsOf } from "../syntax.js";

export const CLASSES = ["class_declaration", "record_declaration", "enum_declaration", "interface_declaration"];
/** Brackets are flat in the syntax tree, so its limit on depth does not hold them. */
const MOST_DIMENSIONS = 8;
/** Of variables that each take their type from the next. */
const DEEPEST = 250;
/** Every call is held against every method of its name. */
const MOST_OVERLOADS = 24;
const INT: Type = { kind: "int" };
const SIMPLE = new Map(
  Object.entries<Type>({
    int: INT,
    long: { kind: "int", bits: 64 },
    short: { kind: "int", bits: 16 },
    byte: { kind: "int", bits: 8 },
    char: { kind: "int", bits: 16, unsigned: true },
    float: { kind: "float" },
    double: { kind: "float" },
    boolean: { kind: "bool" },
    AtomicInteger: { kind: "list", of: INT },
  }),
);
const LITERALS: readonly (readonly [RegExp, string])[] = [
  [/integer_literal$/u, "int"],
  [/floating_point_literal$/u, "double"],
  [/^character_literal$/u, "char"],
  [/^string_literal$/u, "String"],
  [/^(?:true|false)$/u, "boolean"],
];

export const textIn = (node: Node, field: string): string => node.childForFieldName(field)?.text ?? "";
export const classAround = (node: Node): Node | undefined => around(node, ({ type }) => CLASSES.includes(type));
export const parametersOf = (method: Node): Node[] => partsOf(method.childForFieldName("parameters"));
export const isStatic = (member: Node): boolean =>
  member.type === "constant_declaration" ||
  partsOf(member).some(({ type, text }) => type === "modifiers" && /\bstatic\b/u.test(text));
/** `List<int[]>` gives `List`. An array keeps its brackets. */
export const baseOf = (type: string): string => type.replace(/<.*>/u, "");
export const isFloat = (type: string): boolean => type === "double" || type === "float";
export const isPrimitive = (type: string): boolean => /^[a-z]+$/u.test(type);

/** The type of what an array, a list or a map holds. */
export function itemTypeOf(type: string): string {
  return type.endsWith("[]") ? type.slice(0, -2) : (/^\w+<(?:\w+,)?(.*)>$/u.exec(type)?.[1] ?? "");
}

/** A type as it is written, without spaces and packages. */
export const plainType = (text: string): string => text.replaceAll(/\s+/gu, "").replaceAll(/\b\w+\./gu, "");

interface Declared {
  readonly node: Node;
  /** Where its name can be used. */
  readonly start: number;
  readonly end: number;
  /** The class of a field. */
  readonly owner: string;
  readonly isField: boolean;
  readonly isStatic: boolean;
}

export class JavaTypes {
  readonly classes = new Map<string, Node>();
  readonly #methods = new Map<string, Node[]>();
  readonly #variables = new Map<string, Declared[]>();
  readonly #renamed = new Map<number, string>();
  readonly #known = new Map<number, string>();
  #depth = 0;

  constructor(root: Node) {
    const add = <Item>(table: Map<string, Item[]>, node: Node, item: Item): void => {
      const name = textIn(node, "name");
      if (table.get(name)?.push(item) === undefined) table.set(name, [item]);
    };
    for (const node of root.descendantsOfType(CLASSES)) this.classes.set(textIn(node, "name"), node);
    for (const node of root.descendantsOfType("method_declaration"))
      if (node.childForFieldName("body")) add(this.#methods, node, node);
    for (const [name, methods] of this.#methods) this.#tellApart(name, methods);
    const kinds = ["variable_declarator", "formal_parameter", "enhanced_for_statement", "resource"];
    for (const node of root.descendantsOfType(kinds)) {
      const holder = node.parent ?? node;
      const outer = node.type === "enhanced_for_statement" ? node : (holder.parent ?? root);
      const scope = holder.type === "spread_parameter" ? (outer.parent ?? root) : outer;
      const isField = /^(?:field|constant)_/u.test(holder.type) || /^(?:record_|program)/u.test(scope.type);
      const start = isField ? scope.startIndex : node.startIndex;
      const owner = isField ? textIn(classAround(node) ?? root, "name") : "";
      add(this.#variables, node, {
        node,
        owner,
        start,
        end: scope.endIndex,
        isField,
        isStatic: isField && isStatic(holder),
      });
    }
  }

  methodsNamed(name: string): readonly Node[] {
    return this.#methods.get(name) ?? [];
  }

  /** The class that another extends, if the source defines it. */
  parentOf(type: Node | undefined): Node | undefined {
    return this.classes.get(partsOf(type?.childForFieldName("superclass")).at(0)?.text ?? "");
  }

  /** A class and those above it. */
  lineOf(type: Node): Node[] {
    const line = new Set([type]);
    for (const each of line) line.add(this.parentOf(each) ?? each);
    return [...line];
  }

  fieldsNamed(name: string): Declared[] {
    return this.#variables.get(name)?.filter(({ isField }) => isField) ?? [];
  }

  /** The variable that a name means at some place. */
  variable(name: string, { startIndex }: Node): Declared | undefined {
    const seen = this.#variables.get(name)?.filter(({ start, end }) => start <= startIndex && startIndex < end);
    return seen?.toSorted((a, b) => a.start - b.start).at(-1) ?? this.fieldsNamed(name).at(0);
  }

  /** The class that an expression names, if it is no variable. */
  classNamed(node: Node): string | undefined {
    const name = node.type === "field_access" ? textIn(node, "field") : node.type === "identifier" ? node.text : "";
    const isClass = this.classes.has(name) || /^[A-Z]\w*[a-z]\w*$/u.test(name);
    return isClass && this.variable(name, node) === undefined ? name : undefined;
  }

  /** The type of a variable or a parameter, or what a method returns. */
  declaredType(node: Node): string {
    const holder = node.type === "variable_declarator" ? (node.parent ?? node) : node;
    if (holder.type === "spread_parameter") return `${plainType(partsOf(holder).at(-2)?.text ?? "")}[]`;
    const type = plainType(textIn(holder, "type") + textIn(node, "dimensions"));
    if (type !== "var") return type;
    const value = this.of(node.childForFieldName("value"));
    return node.type === "enhanced_for_statement" ? itemTypeOf(value) : value;
  }

  /** The type of an expression, or nothing if it is not known. */
  of(node: Node | null | undefined): string {
    if (!node) return "";
    // Noted first, since `var x = x` would go round.
    if (!this.#known.has(node.id) && this.#depth < DEEPEST) {
      this.#depth++;
      this.#known.set(node.id, "").set(node.id, this.#workOut(node));
      this.#depth--;
    }
    return this.#known.get(node.id) ?? "";
  }

  #member(members: readonly Node[], owner: string): string {
    const own = members.find((each) => textIn(classAround(each) ?? each, "name") === baseOf(owner));
    const member = own ?? members.at(0);
    return member ? this.declaredType(member) : "";
  }

  #workOut(node: Node): string {
    const part = (name: string): string => this.of(node.childForFieldName(name));
    const fields = (name: string): Node[] => this.fieldsNamed(name).map((each) => each.node);
    switch (node.type) {
      case "identifier": {
        const variable = this.variable(node.text, node);
        return variable ? this.declaredType(variable.node) : (this.classNamed(node) ?? "");
      }
      case "this":
        return textIn(classAround(node) ?? node, "name");
      case "field_access": {
        const name = textIn(node, "field");
        const owner = part("object");
        if (name === "length" || owner === "Point") return this.#member(fields(name), owner) || "int";
        return this.#member(fields(name), owner) || (this.classNamed(node) ?? (owner === "System" ? "" : owner));
      }
      case "method_invocation": {
        const name = textIn(node, "name");
        const owner = part("object");
        if (owner === "" || this.classes.has(baseOf(owner)))
          return name === "values" ? `${owner}[]` : this.#member([...this.methodsNamed(name), ...fields(name)], owner);
        if (/^(?:get|pop|poll|peek|remove|getOrDefault)$/u.test(name)) return itemTypeOf(owner);
        if (/^(?:clone|current|append)$/u.test(name)) return owner;
        return name === "charAt" ? "char" : name === "getGraphics" ? "Graphics" : "";
      }
      case "array_access":
        return itemTypeOf(part("array"));
      case "cast_expression":
      case "object_creation_expression":
        return plainType(textIn(node, "type"));
      case "array_creation_expression": {
        const brackets = node.childrenForFieldName("dimensions");
        const written = brackets.map(({ type, text }) => (type === "dimensions" ? text : "[]"));
        return plainType(textIn(node, "type") + written.join(""));
      }
      case "parenthesized_expression":
      case "update_expression":
      case "assignment_expression":
      case "unary_expression":
        return this.of(partsOf(node).at(0));
      case "ternary_expression": {
        const both = [part("consequence"), part("alternative")];
        return both.find(isFloat) ?? (both[0] || both[1]);
      }
      case "binary_expression": {
        if (/^(?:[<>=!]=|[<>]|&&|\|\|)$/u.test(textIn(node, "operator"))) return "boolean";
        const both = [part("left"), part("right")];
        return ["String", "", "double", "float", "long", "boolean"].find((each) => both.includes(each)) ?? "int";
      }
      default:
        return LITERALS.find(([kind]) => kind.test(node.type))?.[1] ?? "";
    }
  }

  /** What a variable of a type does to a value. Objects are never copied. */
  translated(type: string): Type {
    const name = baseOf(type);
    if (type.endsWith("[]".repeat(MOST_DIMENSIONS + 1))) return ANY;
    if (type.endsWith("[]")) return { kind: "list", of: this.translated(itemTypeOf(type)) };
    const isRecord = this.classes.has(name) ? this.classes.get(name)?.type !== "enum_declaration" : name === "Point";
    return isRecord ? { kind: "record", name } : (SIMPLE.get(name) ?? ANY);
  }

  /** The name of a method in the translation. */
  nameOfMethod(method: Node): string {
    return this.#renamed.get(method.id) ?? textIn(method, "name");
  }

  /**
   * The interpreter goes by name, number of arguments and the class of the object. Of the methods that it could
   * confuse, the longest keeps its name, as it is likeliest to be reported.
   */
  #tellApart(name: string, methods: readonly Node[]): void {
    const counts = new Map<string, number>();
    const byClass = !methods.some(isStatic);
    for (const method of methods.toSorted((a, b) => b.endIndex - b.startIndex - (a.endIndex - a.startIndex))) {
      const key = `${parametersOf(method).length} ${byClass && classAround(method)?.id}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count > 1) this.#renamed.set(method.id, `${name}$${count}`);
    }
  }

  /** The methods that a call could mean, narrowed by its class and the types of its arguments. */
  meantBy(name: string, owner: string, args: readonly Node[]): readonly Node[] {
    const takes = (method: Node, fits: (wanted: string, given: string) => boolean): boolean =>
      parametersOf(method).every((each, at) => fits(this.declaredType(each), this.of(args.at(at))));
    const tests: ((method: Node) => boolean)[] = [
      (method) => parametersOf(method).length === args.length,
      (method) => textIn(classAround(method) ?? method, "name") === owner,
      (method) => takes(method, (wanted, given) => given === "" || isPrimitive(wanted) === isPrimitive(given)),
      (method) => takes(method, (wanted, given) => given === "" || baseOf(wanted) === baseOf(given)),
    ];
    const all = this.methodsNamed(name);
    return all.length > MOST_OVERLOADS
      ? all
      : tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), all);
  }
}
