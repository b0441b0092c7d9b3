/** Writes the statements that a function may lack, modelled on those that it has. */
import type { Expression, Statement } from "../../../lang/program.js";
import { callsIn, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { Layout, Line } from "./layout.js";
import type { Piece, Pieces } from "./pieces.js";
import { distinct, product, rewritten } from "./stock.js";
import type { Stock } from "./stock.js";
import { childrenOf, isExpression } from "./survey.js";
import type { Survey } from "./survey.js";

const [MOST_VARIANTS, MOST_MODELS, LONGEST_RENUMBERED] = [100, 4, 80];

/** Equal for statements that differ only in their arguments, indices and tests. */
export function familyOf(node: SyntaxNode): string {
  if (node.kind === "call") return `${nameOf(node.callee)}/${node.args.length}`;
  if (node.kind === "assign")
    return `${node.target.kind === "index" ? nameOf(rootOf(node.target).root) : node.target.kind}=${node.value.kind === "assign" ? familyOf(node.value) : ""}`;
  if (node.kind === "library") return node.name;
  if (isExpression(node)) return "";
  return `${node.kind}(${childrenOf(node)
    .map((child) => familyOf(child))
    .join()})`;
}

/** The places where like code differs: for each, what every sibling has there. */
function differences(survey: Survey, nodes: readonly SyntaxNode[]): Expression[][] {
  if (new Set(nodes.map((node) => survey.key(node))).size === 1) return [];
  const children = nodes.map(childrenOf);
  const shapes = nodes.map(
    (node, at) =>
      `${node.kind} ${"operator" in node ? node.operator : ""} ${node.kind === "field" ? node.name : ""} ${children[at].length}`,
  );
  if (new Set(shapes).size === 1 && children[0].length > 0)
    return children[0].flatMap((_, at) =>
      differences(
        survey,
        children.map((each) => each[at]),
      ),
    );
  const expressions = nodes.filter(isExpression);
  return expressions.length === nodes.length ? [expressions] : [];
}

/** New statements from the parts of some like ones. Parts that change together among them, as all that concerns the row does, stay together. */
export function blends(layout: Layout, siblings: readonly Statement[], isFree: boolean): Line[] {
  const { survey } = layout;
  const columns = differences(survey, siblings);
  const patterns = columns.map((column) =>
    column.map((node) => column.findIndex((other) => survey.key(other) === survey.key(node))),
  );
  const ties = patterns.map((pattern, at) => (isFree ? String(at) : pattern.join()));
  const kinds = [...new Set(ties)];
  const range = layout.range(siblings[0]);
  return product(
    kinds.map((tie) => [...new Set(patterns[ties.indexOf(tie)])]),
    MOST_VARIANTS,
  ).map((chosen) => {
    const { node, text } = rewritten(
      survey,
      siblings[0],
      range,
      columns.map((column, at) => {
        const part = column[chosen[kinds.indexOf(ties[at])]];
        return [column[0], { node: part, text: survey.text(part.at) }];
      }),
    );
    return { node, text: layout.unindented(text, range.start) };
  });
}

/** A statement about `x2` or case 2, said of another number. */
function renumbered(layout: Layout, pieces: Pieces, model: Statement): Line[] {
  const { survey } = layout;
  const leaves = nodesIn(model).filter((node) => node.kind === "name" || node.kind === "constant");
  const digits = new Set(
    leaves.flatMap((node) =>
      node.kind === "name" ? (/\d$/u.exec(node.name) ?? []) : (survey.text(node.at).match(/^\d$/u) ?? []),
    ),
  );
  return [...digits].flatMap((digit) =>
    [0, 1, 2, 3, 4].map((other) => {
      const changes = leaves
        .filter((node) => survey.key(node).endsWith(digit))
        .map((node): [Expression, Piece] => [
          node,
          node.kind === "name" ? pieces.name(node.name.slice(0, -1) + other) : pieces.number(other),
        ]);
      const { node, text } = rewritten(survey, model, layout.range(model), changes);
      return { node, text: layout.unindented(text, model.at.start) };
    }),
  );
}

/** A call with another hole: one of the cells that are written, or two parameters. */
function withOtherHoles(layout: Layout, pieces: Pieces, model: Statement): Line[] {
  const { survey } = layout;
  const names = survey.recursive.definition.parameters.map(({ name }) => pieces.name(name));
  const pairs = [
    ...names.slice(1).map((second, at) => [names[at], second]),
    ...survey.spots.flatMap(({ node }) =>
      node.kind === "index" && node.target.kind === "index" && survey.isCell(node)
        ? [[pieces.of(node.target.index), pieces.of(node.index)]]
        : [],
    ),
  ];
  const args = callsIn(model).at(0)?.args ?? [];
  return args.slice(1).flatMap((second, at) =>
    pairs.map((pair) =>
      rewritten(survey, model, layout.range(model), [
        [args[at], pair[0]],
        [second, pair[1]],
      ]),
    ),
  );
}

export function familiesIn(survey: Survey): Statement[][] {
  const families = new Map<string, Statement[]>();
  for (const node of survey.rows.flatMap(({ body }) => body))
    if (node.kind === "if" || node.kind === "loop" || (node.kind === "expression" && !survey.isIdle(node))) {
      const family = familyOf(node);
      families.set(family, [...(families.get(family) ?? []), node]);
    }
  return [...families.values()];
}

/** Each with its cost. */
export function likeStatements(layout: Layout, pieces: Pieces, stock: Stock): (Line & { cost: number })[] {
  const { survey } = layout;
  const priced = (cost: number, lines: readonly Line[]): (Line & { cost: number })[] =>
    lines.map((line) => ({ ...line, cost }));
  const all = familiesIn(survey).flatMap((siblings) => {
    const models = siblings.slice(0, MOST_MODELS);
    const isSimple = siblings[0].kind === "expression";
    const assigns =
      isSimple &&
      nodesIn(siblings[0])
        .flatMap(targetsOf)
        .some((target) => !survey.isCell(target));
    const visibleAt = (node: Statement): Survey["rows"][number]["visible"][number] =>
      survey.rows.find(({ body }) => body.includes(node))?.visible.at(-1) ?? [];
    return [
      ...priced(
        3,
        assigns
          ? siblings
              .slice(0, 3 * MOST_MODELS)
              .flatMap((node) => stock.mirrors(node, layout.range(node), visibleAt(node)))
          : [],
      ),
      ...priced(
        3,
        isSimple && siblings.length < 3 ? models.flatMap((model) => withOtherHoles(layout, pieces, model)) : [],
      ),
      ...priced(2.6, isSimple ? blends(layout, siblings, true) : []),
      ...priced(
        2.4,
        models
          .filter((model) => survey.key(model).length < LONGEST_RENUMBERED)
          .flatMap((model) => renumbered(layout, pieces, model)),
      ),
      ...priced(isSimple ? 2.4 : 3.4, blends(layout, siblings, false)),
      ...priced(2.4, isSimple ? siblings.map((node) => layout.line(node)) : []),
    ];
  });
  const known = new Set([
    ...survey.outer.map(({ name }) => name),
    ...survey.rows.flatMap(({ visible }) => visible.flat().map(({ name }) => name)),
    ...survey.spots.map(({ node }) => nameOf(node)),
  ]);
  return distinct(all).filter(({ node }) =>
    nodesIn(node).every((each) => each.kind !== "name" || known.has(each.name)),
  );
}
