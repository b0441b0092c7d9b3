/** The expressions that an edit may put in: those that stand elsewhere in the function, and their mirror images. */
import type { Expression } from "../../../lang/program.js";
import { nodesIn, replaced } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { editOf, edited, squeezed } from "./candidate.js";
import type { Range } from "./candidate.js";
import type { CodeWriter, Sign, Snippet } from "./code-writer.js";
import { isComparison, isSum } from "./sites.js";
import type { EditSites, Spot, Visible } from "./sites.js";

const MOST_OF_A_SORT = 40;
const MOST_MIRRORED_NAMES = 3;
const OPPOSITES: Readonly<Partial<Record<Sign, Sign>>> = { "<": ">=", ">=": "<", ">": "<=", "<=": ">" };

export function distinct<Item extends { readonly text: string }>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((each) => [squeezed(each.text), each])).values()];
}

/** Every way to choose one of each, if there are at most so many. */
export function product<Item>(choices: readonly (readonly Item[])[], most: number): Item[][] {
  if (choices.reduce((count, { length }) => count * length, 1) > most) return [];
  return choices.reduce<Item[][]>((all, each) => all.flatMap((chosen) => each.map((item) => [...chosen, item])), [[]]);
}

export const isVariable = ({ kind }: Expression): boolean => kind === "name" || kind === "field" || kind === "index";

/** Some code with other snippets in place of some of its expressions. */
export function rewritten<Node extends SyntaxNode>(
  sites: EditSites,
  node: Node,
  range: Range,
  changes: readonly (readonly [Expression, Pick<Snippet, "node" | "text">])[],
): { node: Node; text: string } {
  return {
    node: replaced(node, new Map(changes.map(([old, by]) => [old, by.node]))),
    text: edited(
      sites.source,
      changes.map(([old, by]) => editOf(old.at, by.text)),
      range,
    ),
  };
}

/** Where a variable is read whose value reaches the cells, directly or through others. */
function labelSpots(sites: EditSites): Set<Spot> {
  const names = new Set<string | null | undefined>();
  const found = new Set<Spot>();
  for (let round = 0; round < 3; round++)
    for (const spot of sites.spots) {
      const { node, parent, purpose } = spot;
      const isPart = parent?.kind === "index" || parent?.kind === "field";
      const flows = purpose.decides === "label" || names.has(purpose.name);
      if (flows && isVariable(node) && !isPart && !sites.isCell(node) && sites.sortOf(node) === "number") {
        found.add(spot);
        names.add(sites.text(node.at));
      }
    }
  return found;
}

export class Vocabulary {
  readonly writer: CodeWriter;
  /** The variables whose values reach the cells. */
  readonly labels: readonly Snippet[];
  readonly #bySort = new Map<string, Snippet[]>();
  readonly #fitting = new Map<Visible, Map<string, Snippet[]>>();
  /** What is added or taken away somewhere. */
  readonly #terms: ReadonlySet<string>;

  constructor(writer: CodeWriter) {
    const { sites } = writer;
    this.writer = writer;
    const ofLabels = labelSpots(sites);
    this.labels = distinct(Array.from(ofLabels, ({ node }) => writer.of(node)));
    // A variable that only ever numbers tiles says nothing of where they lie.
    const placing = sites.spots
      .filter((spot) => !ofLabels.has(spot) && !spot.isTarget)
      .map(({ node }) => sites.text(node.at));
    const onlyLabels = new Set(this.labels.map(({ text }) => text).filter((text) => !placing.includes(text)));
    const isPlain = (node: Expression): boolean =>
      nodesIn(node).every(
        (each) =>
          !/^(?:assign|call|function|sequence|unknown)$/u.test(each.kind) &&
          (each.kind !== "name" || each.name === "this" || sites.text(each.at).includes(each.name)),
      );
    const read = sites.spots.filter(
      ({ node, parent }) =>
        node.kind !== "constant" &&
        isPlain(node) &&
        !(parent?.kind === "call" && parent.callee === node) &&
        !sites.isCell(node),
    );
    const declared = sites.rows
      .flatMap(({ visible }) => visible[visible.length - 1])
      .filter(({ name, value }) => !name.includes(" ") && value?.kind !== "function");
    for (const snippet of distinct([
      ...declared.map(({ name }) => writer.name(name)),
      ...read.map(({ node }) => writer.of(node)),
    ])) {
      const sort = onlyLabels.has(snippet.text) ? "label" : sites.sortOf(snippet.node);
      this.#bySort.set(sort, [...(this.#bySort.get(sort) ?? []), snippet]);
    }
    const terms = read.filter(({ node, parent }) => isSum(parent) && node.kind === "binary" && !isSum(node));
    this.#terms = new Set(terms.map(({ node }) => squeezed(writer.of(node).text)));
  }

  /** The snippets of a sort that can stand at a place, the shortest first. */
  at(visible: Visible, sort: string): Snippet[] {
    const known = this.#fitting.get(visible) ?? new Map<string, Snippet[]>();
    const found =
      known.get(sort) ??
      (sort === "other" ? [] : (this.#bySort.get(sort) ?? []))
        .filter(({ node }) => this.writer.sites.fits(node, visible))
        .toSorted((a, b) => Number(isVariable(b.node)) - Number(isVariable(a.node)) || a.text.length - b.text.length)
        .slice(0, MOST_OF_A_SORT);
    this.#fitting.set(visible, known.set(sort, found));
    return found;
  }

  isLabel({ purpose }: Spot): boolean {
    return purpose.decides === "label" || this.labels.some(({ text }) => text === purpose.name);
  }

  /** What may take the place of an expression. A label is only ever another variable. */
  standIns(spot: Spot): Snippet[] {
    const like = this.at(spot.visible, this.writer.sites.sortOf(spot.node));
    return this.isLabel(spot)
      ? [...this.at(spot.visible, "label"), ...like.filter(({ node }) => isVariable(node))]
      : like;
  }

  termsAt(visible: Visible): Snippet[] {
    return this.at(visible, "number").filter(({ node, text }) => isVariable(node) || this.#terms.has(squeezed(text)));
  }

  /** The truth variables, the comparisons that stand anywhere, and their opposites. */
  tests(visible: Visible): Snippet[] {
    const { writer } = this;
    return distinct(
      this.at(visible, "truth").flatMap((snippet) => {
        const { node } = snippet;
        if (node.kind !== "binary" || !isComparison(node)) return isVariable(node) ? [snippet] : [];
        const opposite = OPPOSITES[node.operator];
        return opposite ? [snippet, writer.join(writer.of(node.left), opposite, writer.of(node.right))] : [snippet];
      }),
    );
  }

  /** Code with some of its variables changed for those declared beside them, which turns what is said of a row into what is said of a column. */
  mirrors<Node extends SyntaxNode>(node: Node, range: Range, visible: Visible): { node: Node; text: string }[] {
    const { sites } = this.writer;
    const uses = nodesIn(node).filter((each) => each.kind === "name");
    const order = [...sites.outer, ...visible].map(({ name }) => name);
    const names = [...new Set(uses.map(({ name }) => name))]
      .filter((name) => order.includes(name))
      .slice(0, MOST_MIRRORED_NAMES + 1);
    return [1, -1, 2, -2].flatMap((step) => {
      const choices = names.map((name) => {
        const [own, other] = [name, order[order.lastIndexOf(name) + step] ?? name].map((each) =>
          this.writer.name(each),
        );
        return distinct(sites.sortOf(own.node) === sites.sortOf(other.node) ? [own, other] : [own]);
      });
      return product(choices, 16)
        .slice(1)
        .map((chosen) =>
          rewritten(
            sites,
            node,
            range,
            uses.filter(({ name }) => names.includes(name)).map((use) => [use, chosen[names.indexOf(use.name)]]),
          ),
        );
    });
  }
}
