/** What a program declares: its classes, with their fields and methods, gathered before anything is translated. */
import type { Node } from "web-tree-sitter";
import { fieldOf, partsOf } from "../syntax.js";
import { OF_WINDOW, isInWindowPackage, isWindowClass } from "./library/windows.js";
import { UNKNOWN, arrayOf, plain } from "./types.js";
import type { JavaType } from "./types.js";

export interface Field {
  readonly owner: JavaClass;
  readonly name: string;
  readonly type: JavaType;
  readonly isStatic: boolean;
  readonly isFinal: boolean;
  /** Its declarator, a record's component, or an enum's constant. */
  readonly node: Node;
}

export interface Method {
  readonly owner: JavaClass;
  readonly name: string;
  readonly parameters: readonly JavaType[];
  readonly returns: JavaType;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
  readonly gathers: boolean;
}

export interface JavaClass {
  /** Unique in the program. It is empty for what stands outside any class. */
  readonly name: string;
  readonly node: Node;
  readonly members: readonly Node[];
  readonly outer: JavaClass | undefined;
  /** Whether its objects have an object of `outer` around them. */
  readonly isInner: boolean;
  readonly classes: Map<string, JavaClass>;
  /** Its superclass, and then its interfaces. */
  readonly bases: string[];
  readonly fields: Map<string, Field>;
  readonly methods: Method[];
}

export const textIn = (node: Node, field: string): string => node.childForFieldName(field)?.text ?? "";
export const childOf = (node: Node, type: string): Node | undefined => partsOf(node).find((each) => each.type === type);
export const has = (node: Node, modifier: string): boolean =>
  childOf(node, "modifiers")?.children.some(({ type }) => type === modifier) ?? false;
export const isClass = ({ type }: Node): boolean => /^(?:class|interface|enum|record)_declaration$/u.test(type);
export const isFieldGroup = ({ type }: Node): boolean => /^(?:field|constant|local_variable)_declaration$/u.test(type);
export const parametersOf = (node: Node): Node[] => partsOf(node.childForFieldName("parameters"));
export const nameOfParameter = (node: Node): string => textIn(childOf(node, "variable_declarator") ?? node, "name");
/** Those of the library that a class without a name is likely to implement. */
const INTERFACES =
  /^(?:Runnable|Callable|Compar(?:ator|able)|Itera(?:tor|ble)|\w*(?:Listener|Handler|Function|Consumer|Supplier|Predicate))$/u;
/** Those in the packages of windows that are more than stand-ins. */
const MODELLED = /^(?:Point|Polygon|\w*(?:Listener|Handler|Exception))$/u;
/** What a `*` surely brings. Any other name may be a class of the program's that we were not given. */
const STARRED = new Map([
  ["java.awt.geom.*", /^(?:\w+2D|GeneralPath)$/u],
  ["javax.swing.*", /^J[A-Z][a-z]/u],
]);
const depthOf = (node: Node): number => textIn(node, "dimensions").split("[").length - 1;

const fileOf = (from: JavaClass): JavaClass => (from.outer ? fileOf(from.outer) : from);
const packageOf = (from: JavaClass): string =>
  partsOf(fileOf(from).members.find(({ type }) => type === "package_declaration")).at(-1)?.text ?? "";

export class Declarations {
  readonly byName = new Map<string, JavaClass>();
  readonly files: JavaClass[];
  readonly #isWhole: boolean;
  readonly #typeVariables: ReadonlySet<string>;
  readonly #imports = new Map<JavaClass, string[]>();

  constructor(roots: readonly Node[]) {
    this.#typeVariables = new Set(
      roots.flatMap((root) =>
        root.descendantsOfType("type_parameter").map((each) => childOf(each, "type_identifier")?.text ?? ""),
      ),
    );
    this.#isWhole = roots.some(({ text }) => /\bvoid\s+main\b/u.test(text));
    this.files = roots.map((root) => this.#enter(root, "", root, undefined, false));
    for (const file of this.files) {
      const imports = file.members.filter(({ type }) => type === "import_declaration");
      this.#imports.set(
        file,
        imports.map(({ text }) => text.replaceAll(/^import|[\s;]/gu, "").replace(/^static/u, "static ")),
      );
    }
    for (const file of this.files) this.#complete(file);
  }

  /** Adds a class that stands within a method or an expression. `base` is for one without a name. */
  addLocal(node: Node, outer: JavaClass, isInner: boolean, base?: string): JavaClass {
    const body = node.childForFieldName("body") ?? childOf(node, "class_body");
    const added = this.#enter(
      node,
      base === undefined ? textIn(node, "name") : `$${this.byName.size}`,
      body,
      outer,
      isInner,
    );
    if (base === undefined) outer.classes.set(textIn(node, "name"), added);
    else added.bases.push(...(INTERFACES.test(base) && !this.byName.has(base) ? ["Object", base] : [base]));
    this.#complete(added);
    return added;
  }

  #enter(
    node: Node,
    written: string,
    body: Node | null | undefined,
    outer: JavaClass | undefined,
    isInner: boolean,
  ): JavaClass {
    const name = this.byName.has(written) ? `${written}$${this.byName.size}` : written;
    const members = partsOf(body).flatMap((each) => (each.type === "enum_body_declarations" ? partsOf(each) : [each]));
    const entered: JavaClass = {
      name,
      node,
      members,
      outer,
      isInner,
      classes: new Map(),
      bases: [],
      fields: new Map(),
      methods: [],
    };
    if (name !== "") this.byName.set(name, entered);
    for (const member of members.filter(isClass)) {
      const hasOuter =
        name !== "" &&
        node.type !== "interface_declaration" &&
        member.type === "class_declaration" &&
        !has(member, "static");
      entered.classes.set(
        textIn(member, "name"),
        this.#enter(member, textIn(member, "name"), member.childForFieldName("body"), entered, hasOuter),
      );
    }
    return entered;
  }

  #complete(owner: JavaClass): void {
    const { node, members, bases, fields, methods } = owner;
    const named = (type: Node): string => this.typeOf(type, owner.outer ?? owner).name;
    const implied =
      node.type === "enum_declaration" ? "Enum" : node.type === "record_declaration" ? "Record" : "Object";
    if (bases.length === 0) bases.push(partsOf(node.childForFieldName("superclass")).map(named).at(0) ?? implied);
    bases.push(
      ...partsOf(partsOf(node.childForFieldName("interfaces") ?? childOf(node, "extends_interfaces")).at(0)).map(named),
    );
    const components = node.type === "record_declaration" ? parametersOf(node) : [];
    const addField = (declarator: Node, type: JavaType, isStatic: boolean, isFinal: boolean): void => {
      const name = nameOfParameter(declarator);
      fields.set(name, { owner, name, type, isStatic, isFinal, node: declarator });
    };
    for (const component of components) addField(component, this.typeOfVariable(component, owner), false, true);
    for (const member of members) {
      const isConstant = member.type === "constant_declaration";
      if (member.type === "enum_constant") addField(member, plain(owner.name), true, true);
      else if (isFieldGroup(member))
        for (const each of member.childrenForFieldName("declarator"))
          addField(
            each,
            this.typeOfVariable(member, owner, each),
            isConstant || owner.name === "" || has(member, "static"),
            isConstant || has(member, "final"),
          );
      else if (/^(?:method|constructor)_declaration$/u.test(member.type)) methods.push(this.#methodOf(member, owner));
    }
    for (const inner of owner.classes.values()) this.#complete(inner);
  }

  #methodOf(node: Node, owner: JavaClass): Method {
    const isMethod = node.type === "method_declaration";
    return {
      owner,
      name: isMethod ? textIn(node, "name") : "new",
      parameters: parametersOf(node).map((each) => this.typeOfVariable(each, owner)),
      returns: isMethod ? this.typeOfVariable(node, owner) : UNKNOWN,
      isStatic: has(node, "static"),
      isPrivate: has(node, "private"),
      gathers: parametersOf(node).at(-1)?.type === "spread_parameter",
    };
  }

  /** A class and those of the program that it inherits from, the nearest first. */
  lineage(start: JavaClass): JavaClass[] {
    const found = new Set([start]);
    for (const each of found)
      for (const base of each.bases.flatMap((name) => this.byName.get(name) ?? [])) found.add(base);
    return [...found];
  }

  /** Its bases that are not the program's, and from which it may inherit any name. */
  unknownBases(start: JavaClass): string[] {
    const bases = this.lineage(start).flatMap((each) => each.bases);
    return bases.filter(
      (name) =>
        !this.byName.has(name) && !/^(?:Object|Runnable|Comparable|Cloneable|Serializable|\w+Listener)$/u.test(name),
    );
  }

  importsAround(from: JavaClass): readonly string[] {
    return this.#imports.get(fileOf(from)) ?? [];
  }

  memberClass(of: JavaClass, name: string): JavaClass | undefined {
    return this.lineage(of)
      .find(({ classes }) => classes.has(name))
      ?.classes.get(name);
  }

  /** The program's class that a simple name means at some place. */
  find(name: string, from: JavaClass): JavaClass | undefined {
    for (let around: JavaClass | undefined = from; around; around = around.outer) {
      const found = this.memberClass(around, name);
      if (found !== undefined) return found;
    }
    const imported = this.importsAround(from).find((path) => path.endsWith(`.${name}`));
    if (imported?.startsWith("java")) return undefined;
    const holders = this.files.filter(({ classes }) => classes.has(name));
    const wanted = imported?.slice(0, -name.length - 1) ?? packageOf(from);
    const elsewhere = (holders.find((file) => packageOf(file) === wanted) ?? holders.at(0))?.classes.get(name);
    return elsewhere ?? (imported === undefined ? undefined : this.byName.get(name));
  }

  /** The name by which we know a class that is written with or without its package and its outer classes. */
  classAt(path: string, from: JavaClass): string {
    const parts = path.replaceAll(/\s/gu, "").split(".");
    let found: JavaClass | undefined;
    for (const part of /^javax?$/u.test(parts[0]) ? [] : parts)
      found = found ? this.memberClass(found, part) : this.find(part, from);
    const last = parts[parts.length - 1];
    if (found !== undefined) return found.name;
    const imports = this.importsAround(from);
    const full = [imports.find((each) => each.endsWith(`.${parts[0]}`)) ?? parts[0], ...parts.slice(1)].join(".");
    const isOfWindow = isInWindowPackage(full) || imports.some((each) => STARRED.get(each)?.test(parts[0]) === true);
    if (isOfWindow && !isWindowClass(last) && !MODELLED.test(last))
      return OF_WINDOW + parts.filter((part) => /^[A-Z]/u.test(part)).join(".");
    // In a whole program, a `Box` or a `Point` that no import brings is a class of its own that we were not given.
    const mayBeOwn =
      this.#isWhole &&
      !isOfWindow &&
      parts.length === 1 &&
      (last === "Point" || isWindowClass(last)) &&
      !/^(?:J[A-Z]|StdDraw|DrawingPanel)/u.test(last);
    const isMissing =
      mayBeOwn && !imports.some((each) => /^java(?:\.a[wp]|x\.swing|fx)/u.test(each) || isInWindowPackage(each));
    // Nor must the library's class be taken for one of the program's of the same name.
    return isMissing || this.byName.has(last) ? `other.${last}` : last;
  }

  typeOf(node: Node, from: JavaClass): JavaType {
    if (node.type === "array_type") return arrayOf(this.typeOf(fieldOf(node, "element"), from), depthOf(node));
    if (node.type === "generic_type") {
      const [base, args] = partsOf(node);
      return plain(this.typeOf(base, from).name, ...partsOf(args).map((each) => this.typeOf(each, from)));
    }
    const { text } = node;
    const isVague =
      node.type === "wildcard" || node.type === "annotated_type" || text === "var" || this.#typeVariables.has(text);
    return isVague ? UNKNOWN : plain(this.classAt(text, from));
  }

  /** Brackets may follow the name too. */
  typeOfVariable(node: Node, from: JavaClass, declarator = node): JavaType {
    if (node.type === "spread_parameter")
      return arrayOf(this.typeOf(partsOf(node).filter(({ type }) => type !== "modifiers")[0], from));
    const type = node.childForFieldName("type");
    return type === null ? UNKNOWN : arrayOf(this.typeOf(type, from), depthOf(declarator));
  }
}
