/** Lists the places in a function and its helpers where an edit can be made, and what can be named at each. */
import type { Definition, Expression, Statement, Variable } from "../../../lang/program.js";
import { contains, nameOf, nodesIn, rootOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { Outside } from "../setup/outside.js";
import { calleeOf } from "../setup/recursive-function.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { squeezed } from "./candidate.js";
import type { Candidate, Range } from "./candidate.js";
import type { Spelling } from "./spelling.js";

/** The locals that can be named somewhere, in the order of their declarations. */
export type Visible = readonly Variable[];
type Purpose = Pick<Candidate, "decides" | "name">;

export interface Spot {
  readonly node: Expression;
  readonly parent: SyntaxNode | undefined;
  readonly visible: Visible;
  /** Whether it is assigned or called, and not read. */
  readonly isTarget: boolean;
  readonly isTest: boolean;
  readonly purpose: Purpose;
}

/** Statements that run one after another. */
export interface Row {
  /** What stands for them in the program's form: their list, or the only one. */
  readonly part: readonly Statement[] | Statement;
  /** Those that are written, without what a translation adds. */
  readonly body: readonly Statement[];
  /** Before each of them, and after the last. */
  readonly visible: readonly Visible[];
  /** The block, and the statement that it belongs to. */
  readonly block: Statement | undefined;
  readonly parent: Statement | undefined;
  readonly definition: Definition;
}

export const isList = (part: object): part is readonly Statement[] => Array.isArray(part);
export const childrenOf = (node: SyntaxNode): SyntaxNode[] => nodesIn(node, (each) => each === node).slice(1);

const STATEMENTS =
  /^(?:expression|declare|block|if|loop|each|switch|return|break|continue|goto|label|throw|try|unmodelled)$/u;
export const isExpression = (node: SyntaxNode): node is Expression => !STATEMENTS.test(node.kind);
export const isComparison = (node: SyntaxNode | undefined): boolean =>
  node?.kind === "binary" && /^(?:[<>]=?|[=!]=|is.*)$/u.test(node.operator);
export const isSum = (node: SyntaxNode | undefined): boolean =>
  node?.kind === "binary" && (node.operator === "+" || node.operator === "-");

/** What the expressions in a statement's head decide. */
function purposeIn(node: Statement): Purpose {
  if (node.kind === "declare") return { decides: "variable", name: node.name };
  if (node.kind === "if" || node.kind === "switch") return { decides: "branch" };
  return { decides: node.kind === "loop" || node.kind === "each" ? "loop" : null };
}

export class EditSites {
  readonly recursive: RecursiveFunction;
  readonly outside: Outside;
  readonly spelling: Spelling;
  readonly source: string;
  readonly spots: Spot[] = [];
  readonly rows: Row[] = [];
  /** The variables outside the function that it uses. */
  readonly outer: Variable[] = [];
  readonly #definitions: Set<Definition>;
  readonly #prints: boolean;
  readonly #locals = new Map<string, Variable>();
  readonly #depths = new Map<string | undefined, number>();
  readonly #names = new Map<SyntaxNode, string[]>();

  /** With `prints`, what the function prints is its answer. */
  constructor(recursive: RecursiveFunction, outside: Outside, spelling: Spelling, prints: boolean) {
    this.recursive = recursive;
    this.outside = outside;
    this.spelling = spelling;
    this.#prints = prints;
    this.source = recursive.program.source;
    this.#definitions = new Set([recursive.definition]);
    for (const each of this.#definitions)
      if (!this.rows.some(({ part }) => part === each.body)) this.#row(each.body, each.parameters, each);
    const free = this.spots.flatMap(({ node, visible }) =>
      node.kind === "field" || (node.kind === "name" && !visible.some(({ name }) => name === node.name))
        ? [node.name]
        : [],
    );
    for (const name of new Set(free)) {
      const variable = outside.variable(name);
      if (variable === undefined || variable.value?.kind === "function") continue;
      this.outer.push(variable);
      // Of what stands outside, only tables and the start of a counter belong to the function.
      const { value } = variable;
      if (
        value &&
        !recursive.boards.has(name) &&
        (value.kind === "list" || (value.kind === "constant" && outside.changed.has(name)))
      )
        this.#expression(value, undefined, [], { decides: "variable", name }, recursive.definition);
    }
    for (const { visible } of this.spots) for (const each of visible) this.#locals.set(each.name, each);
    for (const { node } of this.spots) {
      const { root, depth } = rootOf(node.kind === "field" ? node.target : node);
      const name = nameOf(root);
      this.#depths.set(name, Math.max(this.#depths.get(name) ?? 0, depth + Number(node.kind === "field")));
    }
  }

  #row(part: Row["part"], outer: Visible, definition: Definition, parent?: Statement, block?: Statement): Visible {
    if (!isList(part) && part.kind === "block") return this.#row(part.body, outer, definition, parent, part);
    const body: Statement[] = [];
    const visible: Visible[] = [];
    let seen = outer;
    const all = isList(part) ? part : [part];
    for (const [index, each] of all.entries()) {
      const isHoisted =
        each.kind === "declare" &&
        (each.value?.kind === "function" ||
          (each.value === undefined &&
            (!this.spelling.hasBraces ||
              each.at.start <= definition.at.start ||
              all.slice(index + 1).some((later) => later.kind !== "declare" && later.at.start <= each.at.start))));
      if (!isHoisted) {
        body.push(each);
        visible.push(seen);
      }
      this.#statement(each, seen, definition);
      if (each.kind === "declare") seen = [...seen, each];
    }
    this.rows.push({ part, body, visible: [...visible, seen], block, parent, definition });
    return seen;
  }

  #statement(node: Statement, visible: Visible, definition: Definition): void {
    if (node.kind === "block") this.#row(node, visible, definition);
    if (node.kind === "block" || (node.kind === "expression" && this.isIdle(node))) return;
    const purpose = purposeIn(node);
    const inCases = new Set<SyntaxNode>(node.kind === "switch" ? node.cases.flatMap(({ body }) => body) : []);
    // What a loop assigns or a reference names is a place, and no choice among edits can stand for one.
    const place =
      node.kind === "each" ? node.target : node.kind === "declare" && node.isReference ? node.value : undefined;
    for (const child of childrenOf(node).filter((each) => each !== place))
      if (isExpression(child)) this.#expression(child, node, visible, purpose, definition);
      else if (!inCases.has(child)) this.#row(child, visible, definition, node);
    if (node.kind === "switch") for (const { body } of node.cases) this.#row(body, visible, definition, node);
  }

  #expression(
    node: Expression,
    parent: SyntaxNode | undefined,
    visible: Visible,
    purpose: Purpose,
    definition: Definition,
  ): void {
    if (node.kind === "unknown" || (node.kind === "output" && !this.#prints)) return;
    if (node.kind === "function") {
      this.#row(node.definition.body, [...visible, ...node.definition.parameters], node.definition);
      return;
    }
    const isTarget =
      (parent?.kind === "assign" && parent.target === node) ||
      (parent?.kind === "list" && this.spots.findLast((spot) => spot.node === parent)?.isTarget === true) ||
      (parent?.kind === "call" && parent.callee === node);
    const isTest =
      parent !== undefined &&
      (("test" in parent && parent.test === node) ||
        ("operator" in parent && /^(?:and|or|not)$/u.test(parent.operator ?? "")));
    this.spots.push({ node, parent, visible, isTarget, isTest, purpose });
    if (node.kind === "sequence") {
      let seen = visible;
      for (const each of node.body) {
        this.#statement(each, seen, definition);
        if (each.kind === "declare") seen = [...seen, each];
      }
      this.#expression(node.result, node, seen, purpose, definition);
      return;
    }
    const callee = node.kind === "call" ? calleeOf(this.recursive.program, node, definition) : undefined;
    if (callee && !contains(definition, callee)) this.#definitions.add(callee);
    const purposeOf = (child: Expression): Purpose => {
      if (node.kind === "call" && callee)
        return { decides: "argument", name: callee.parameters[node.args.indexOf(child)]?.name };
      if (this.isCell(node)) return { decides: "cell" };
      if (node.kind !== "assign" || purpose.decides === "loop" || purpose.decides === "branch") return purpose;
      if (this.isCell(node.target)) return { decides: child === node.target ? "cell" : "label" };
      return child === node.target ? {} : { decides: "variable", name: this.text(node.target.at) };
    };
    for (const child of childrenOf(node))
      if (isExpression(child)) this.#expression(child, node, visible, purposeOf(child), definition);
  }

  /** Whether a statement changes nothing. */
  isIdle(node: Statement<"expression">): boolean {
    const acts = ({ kind }: SyntaxNode): boolean => /^(?:assign|call|library|new|unknown)$/u.test(kind);
    return !nodesIn(node.value, ({ kind }) => this.#prints || kind !== "output").some(acts);
  }

  isCell(node: Expression): boolean {
    const { root, depth } = rootOf(node);
    return depth === 2 && this.recursive.boards.has(nameOf(root) ?? "");
  }

  text({ start, end }: Range): string {
    return this.source.slice(start, end);
  }

  /** Equal for code that differs only in spacing. */
  key({ at }: { readonly at: Range }): string {
    return squeezed(this.text(at));
  }

  /** Whether every local that some code names can be named at a place. */
  fits(node: SyntaxNode, visible: Visible): boolean {
    let names = this.#names.get(node);
    if (names === undefined) {
      const all = nodesIn(node);
      const own = new Set(all.flatMap((each) => (each.kind === "declare" ? [each.name] : [])));
      names = all.flatMap((each) =>
        each.kind === "name" &&
        this.#locals.has(each.name) &&
        !own.has(each.name) &&
        !this.outer.some(({ name }) => name === each.name)
          ? [each.name]
          : [],
      );
      this.#names.set(node, names);
    }
    return names.every((name) => visible.some((each) => each.name === name));
  }

  /** What sort of value an expression has, as far as the source tells. Only like may take the place of like. */
  sortOf(node: Expression): string {
    const { isStrict } = this.spelling;
    if (node.kind === "constant")
      return /^(?:true|false)$/iu.test(this.text(node.at))
        ? "truth"
        : typeof node.value === "number" && !node.type?.kind
          ? "number"
          : "other";
    if (node.kind === "unary") return node.operator === "not" ? "truth" : this.sortOf(node.operand);
    if (node.kind === "conditional") return this.sortOf(node.yes);
    if (node.kind === "assign") return this.sortOf(node.target);
    if (node.kind === "binary") {
      if (isComparison(node) || node.operator === "and" || node.operator === "or") return "truth";
      return (
        [node.left, node.right]
          .map((each) => this.sortOf(each))
          .find((sort) => sort !== "number" && (isStrict || sort !== "truth")) ?? "number"
      );
    }
    if (node.kind === "list") return `list of ${node.items.length}`;
    if (node.kind === "library")
      return isStrict && !/^(?:length|abs|min|max)$/u.test(node.name)
        ? "other"
        : /^(?:range|list|map|filter|zip|enumerate)$/u.test(node.name)
          ? "other"
          : "number";
    const { root, depth } = rootOf(node);
    const name = nameOf(root);
    let type =
      root.kind === "convert"
        ? root.type
        : root.kind === "call"
          ? calleeOf(this.recursive.program, root)?.returns
          : (
              (root.kind === "name" ? this.#locals.get(name ?? "") : undefined) ??
              this.outer.find((each) => each.name === name)
            )?.type;
    for (let level = 0; level < depth; level++)
      type = type?.kind === "list" ? type.of : type?.kind === "pointer" ? type.to : undefined;
    const more = name === undefined ? 0 : (this.#depths.get(name) ?? 0) - depth;
    if (more > 0) return `holder ${more}`;
    if (type === undefined || type.kind === "any")
      return name === undefined && root.kind !== "call" ? "other" : "number";
    if (type.kind === "int") return isStrict && type.bits === 64 ? "long" : "number";
    return type.kind === "bool" ? "truth" : type.kind === "record" ? type.name : type.kind;
  }
}
