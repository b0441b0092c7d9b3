/** Writes the statements that a function may lack, modelled on those that it has. */
import type { Expression, Statement } from "../../../lang/program.js";
import { callsIn, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { CodeWriter } from "./code-writer.js";
import type { Layout, Line } from "./layout.js";
import { childrenOf, isExpression } from "./sites.js";
import type { EditSites } from "./sites.js";
import { distinct, product, rewritten } from "./vocabulary.js";
import type { Vocabulary } from "./vocabulary.js";

const MOST_VARIANTS = 100;
const MOST_MODELS = 12;

/** Equal for statements that differ only in their arguments, indices and tests. */
export function familyOf(node: SyntaxNode): string {
  if (node.kind === "call") return `${nameOf(node.callee)}/${node.args.length}`;
  if (node.kind === "assign")
    return `${node.target.kind === "index" ? nameOf(rootOf(node.target).root) : node.target.kind}${node.operator ?? ""}=${node.value.kind === "assign" ? familyOf(node.value) : ""}`;
  if (node.kind === "library") return node.name;
  if (isExpression(node)) return "";
  return `${node.kind}(${childrenOf(node)
    .map((child) => familyOf(child))
    .join()})`;
}

/** The places where like code differs: for each, what every sibling has there. */
function differences(sites: EditSites, nodes: readonly SyntaxNode[]): Expression[][] {
  if (new Set(nodes.map((node) => sites.key(node))).size === 1) return [];
  const children = nodes.map(childrenOf);
  const shapes = nodes.map(
    (node, at) =>
      `${node.kind} ${"operator" in node ? node.operator : ""} ${node.kind === "field" ? node.name : ""} ${children[at].length}`,
  );
  if (new Set(shapes).size === 1 && children[0].length > 0)
    return children[0].flatMap((_, at) =>
      differences(
        sites,
        children.map((each) => each[at]),
      ),
    );
  const expressions = nodes.filter(isExpression);
  return expressions.length === nodes.length ? [expressions] : [];
}

/** New statements from the parts of some like ones. Parts that change together among them, as all that concerns the row does, stay together. */
function blends(layout: Layout, writer: CodeWriter, siblings: readonly Statement[], isFree: boolean): Line[] {
  const { sites } = layout;
  const columns = differences(sites, siblings);
  const patterns = columns.map((column) =>
    column.map((node) => column.findIndex((other) => sites.key(other) === sites.key(node))),
  );
  const ties = patterns.map((pattern, at) => (isFree ? String(at) : pattern.join()));
  const kinds = [...new Set(ties)];
  const range = layout.range(siblings[0]);
  const options = columns.map((column) => {
    const own = column.map((node) => ({ node, text: sites.text(node.at) }));
    // Where they count through a table, the index that none of them has is the one that is missing.
    const unused = [0, 1, 2, 3].filter((index) =>
      own.every(({ text }) => /^\d$/u.test(text) && text !== String(index)),
    );
    return [...own, ...unused.slice(0, 1).map((index) => writer.number(index))];
  });
  return product(
    kinds
      .map((tie) => ties.indexOf(tie))
      .map((at) => [...new Set([...patterns[at], ...[...options[at].keys()].slice(siblings.length)])]),
    MOST_VARIANTS,
  ).map((chosen) => {
    const { node, text } = rewritten(
      sites,
      siblings[0],
      range,
      columns.map((column, at) => [column[0], options[at].at(chosen[kinds.indexOf(ties[at])]) ?? options[at][0]]),
    );
    return { node, text: layout.unindented(text, range.start) };
  });
}

/** A call with another hole: one of the cells that are written, or two parameters. */
function withOtherHoles(layout: Layout, writer: CodeWriter, model: Statement): Line[] {
  const { sites } = layout;
  const names = sites.recursive.definition.parameters.map(({ name }) => writer.name(name));
  const pairs = [
    ...names.slice(1).map((second, at) => [names[at], second]),
    ...sites.spots.flatMap(({ node }) =>
      node.kind === "index" && node.target.kind === "index" && sites.isCell(node)
        ? [[writer.of(node.target.index), writer.of(node.index)]]
        : [],
    ),
  ];
  const args = callsIn(model).at(0)?.args ?? [];
  return args.slice(1).flatMap((second, at) =>
    pairs.map((pair) =>
      rewritten(sites, model, layout.range(model), [
        [args[at], pair[0]],
        [second, pair[1]],
      ]),
    ),
  );
}

function familiesIn(sites: EditSites): Statement[][] {
  const families = new Map<string, Statement[]>();
  for (const node of sites.rows.flatMap(({ body }) => body))
    if (node.kind === "if" || node.kind === "loop" || (node.kind === "expression" && !sites.isIdle(node))) {
      const family = familyOf(node);
      families.set(family, [...(families.get(family) ?? []), node]);
    }
  return [...families.values()];
}

export function likeStatements(layout: Layout, writer: CodeWriter, vocabulary: Vocabulary): Line[] {
  const { sites } = layout;
  const mirrored = (node: Statement): Line[] =>
    nodesIn(node)
      .flatMap(targetsOf)
      .some((target) => !sites.isCell(target))
      ? vocabulary.mirrors(
          node,
          layout.range(node),
          sites.rows.find(({ body }) => body.includes(node))?.visible.at(-1) ?? [],
        )
      : [];
  const all = familiesIn(sites).flatMap((siblings) =>
    siblings[0].kind === "expression"
      ? [
          ...siblings.map((node) => layout.line(node)),
          ...blends(layout, writer, siblings, false),
          ...blends(layout, writer, siblings, true),
          ...siblings.slice(0, MOST_MODELS).flatMap(mirrored),
          ...(siblings.length < 3 ? siblings.flatMap((model) => withOtherHoles(layout, writer, model)) : []),
        ]
      : blends(layout, writer, siblings, false),
  );
  return distinct(all);
}
