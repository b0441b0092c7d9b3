/** The expressions that an edit may put in: those that stand elsewhere in the function, and their mirror images. */
import type { Expression } from "../../../lang/program.js";
import { nodesIn, replaced } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { editOf, edited, squeezed } from "./candidate.js";
import type { Range } from "./candidate.js";
import type { Piece, Pieces } from "./pieces.js";
import { isComparison } from "./survey.js";
import type { Survey, Visible } from "./survey.js";

const [MOST_OF_A_SORT, MOST_MIRRORED_NAMES] = [40, 3];

export function distinct<Item extends { readonly text: string }>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((each) => [squeezed(each.text), each])).values()];
}

/** Every way to choose one of each, if there are at most so many. */
export function product<Item>(choices: readonly (readonly Item[])[], most: number): Item[][] {
  if (choices.reduce((count, { length }) => count * length, 1) > most) return [];
  return choices.reduce<Item[][]>((all, each) => all.flatMap((chosen) => each.map((item) => [...chosen, item])), [[]]);
}

export const isVariable = ({ kind }: Expression): boolean => kind === "name" || kind === "field" || kind === "index";

/** Some code with other pieces in place of some of its expressions. */
export function rewritten<Node extends SyntaxNode>(
  survey: Survey,
  node: Node,
  range: Range,
  changes: readonly (readonly [Expression, Pick<Piece, "node" | "text">])[],
): { node: Node; text: string } {
  return {
    node: replaced(node, new Map(changes.map(([old, by]) => [old, by.node]))),
    text: edited(
      survey.source,
      changes.map(([old, by]) => editOf(old.at, by.text)),
      range,
    ),
  };
}

export class Stock {
  readonly #pieces: Pieces;
  readonly #bySort = new Map<string, Piece[]>();
  readonly #fitting = new Map<Visible, Map<string, Piece[]>>();
  /** What is added or taken away somewhere. */
  readonly terms: ReadonlySet<string>;

  constructor(pieces: Pieces) {
    const { survey } = pieces;
    this.#pieces = pieces;
    const isPlain = (node: Expression): boolean =>
      nodesIn(node).every(
        (each) =>
          !/^(?:assign|call|function|sequence|unknown)$/u.test(each.kind) &&
          (each.kind !== "name" || each.name === "this" || survey.text(each.at).includes(each.name)),
      );
    const read = survey.spots.filter(
      ({ node, parent }) =>
        node.kind !== "constant" &&
        isPlain(node) &&
        !(parent?.kind === "call" && parent.callee === node) &&
        !survey.isCell(node),
    );
    const declared = survey.rows
      .flatMap(({ visible }) => visible[visible.length - 1])
      .filter(({ name, value }) => !name.includes(" ") && value?.kind !== "function");
    const fields = read.flatMap(({ node }) => (node.kind === "field" ? [node] : []));
    const crossed = distinct(fields.map(({ target }) => pieces.of(target))).flatMap((target) =>
      fields.flatMap((field): Piece[] =>
        field.target.kind === "name" &&
        field.target.name !== "this" &&
        target.node.kind === "name" &&
        target.node.name !== "this" &&
        survey.sortOf(field.target) === survey.sortOf(target.node)
          ? [{ ...target, ...rewritten(survey, field, pieces.inner(field), [[field.target, target]]) }]
          : [],
      ),
    );
    for (const piece of distinct([
      ...declared.map(({ name }) => pieces.name(name)),
      ...read.map(({ node }) => pieces.of(node)),
      ...crossed,
    ])) {
      const sort = survey.sortOf(piece.node);
      this.#bySort.set(sort, [...(this.#bySort.get(sort) ?? []), piece]);
    }
    this.terms = new Set(
      read.flatMap(({ node, parent }) =>
        parent?.kind === "binary" &&
        /^[-+]$/u.test(parent.operator) &&
        node.kind === "binary" &&
        !/^[-+]$/u.test(node.operator)
          ? [squeezed(pieces.of(node).text)]
          : [],
      ),
    );
  }

  /** The pieces of a sort that can stand at a place, the shortest first. */
  at(visible: Visible, sort: string): Piece[] {
    const known = this.#fitting.get(visible) ?? new Map<string, Piece[]>();
    const found =
      known.get(sort) ??
      (sort === "other" ? [] : (this.#bySort.get(sort) ?? []))
        .filter(({ node }) => this.#pieces.survey.fits(node, visible))
        .toSorted((a, b) => Number(isVariable(b.node)) - Number(isVariable(a.node)) || a.text.length - b.text.length)
        .slice(0, MOST_OF_A_SORT);
    this.#fitting.set(visible, known.set(sort, found));
    return found;
  }

  /** The comparisons that stand anywhere, and their opposites. */
  comparisons(visible: Visible): Piece[] {
    const pieces = this.#pieces;
    const opposites = new Map([
      ["<", ">="],
      [">=", "<"],
      [">", "<="],
      ["<=", ">"],
    ] as const);
    return distinct(
      this.at(visible, "truth").flatMap((piece) => {
        const { node } = piece;
        if (node.kind !== "binary" || !isComparison(node)) return [];
        const opposite = [...opposites].find(([sign]) => sign === node.operator);
        return opposite ? [piece, pieces.join(pieces.of(node.left), opposite[1], pieces.of(node.right))] : [piece];
      }),
    );
  }

  /** Code with some of its variables changed for those declared beside them, which turns what is said of a row into what is said of a column. */
  mirrors<Node extends SyntaxNode>(node: Node, range: Range, visible: Visible): { node: Node; text: string }[] {
    const { survey } = this.#pieces;
    const uses = nodesIn(node).filter((each) => each.kind === "name");
    const order = [...survey.outer, ...visible].map(({ name }) => name);
    const names = [...new Set(uses.map(({ name }) => name))]
      .filter((name) => order.includes(name))
      .slice(0, MOST_MIRRORED_NAMES + 1);
    return [1, -1, 2, -2].flatMap((step) => {
      const choices = names.map((name) => {
        const [own, other] = [name, order[order.lastIndexOf(name) + step] ?? name].map((each) =>
          this.#pieces.name(each),
        );
        return distinct(survey.sortOf(own.node) === survey.sortOf(other.node) ? [own, other] : [own]);
      });
      return product(choices, 16)
        .slice(1)
        .map((chosen) =>
          rewritten(
            survey,
            node,
            range,
            uses.filter(({ name }) => names.includes(name)).map((use) => [use, chosen[names.indexOf(use.name)]]),
          ),
        );
    });
  }
}
