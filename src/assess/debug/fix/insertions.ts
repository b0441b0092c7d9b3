/** Edits that put in a statement that is missing. */
import type { Statement } from "../../../lang/program.js";
import { callsIn, nameOf, nodesIn, targetsOf } from "../../../lang/walk.js";
import type { Candidate } from "./candidate.js";
import type { Layout, Line } from "./layout.js";
import type { Piece, Pieces } from "./pieces.js";
import { familyOf, likeStatements } from "./siblings.js";
import { distinct, isVariable } from "./stock.js";
import type { Stock } from "./stock.js";
import type { Row, Survey } from "./survey.js";

type Missing = Line & Pick<Candidate, "kind" | "cost" | "name">;

/** The variables whose values reach the cells, directly or through others. */
export function labelsIn(pieces: Pieces): Piece[] {
  const { survey } = pieces;
  const names = new Set<string | null | undefined>();
  const found = new Set<Survey["spots"][number]>();
  for (let round = 0; round < 3; round++)
    for (const spot of survey.spots) {
      const { node, parent, purpose } = spot;
      const isPart = (parent?.kind === "index" || parent?.kind === "field") && !survey.isCell(node);
      const flows = purpose.decides === "label" || (typeof purpose.name === "string" && names.has(purpose.name));
      if (flows && isVariable(node) && !isPart && !survey.isCell(node) && survey.sortOf(node) === "number") {
        found.add(spot);
        names.add(survey.text(node.at));
      }
    }
  return distinct([...found].map(({ node }) => pieces.of(node)));
}

export function kindOfMissing(survey: Survey, node: Statement): Candidate["kind"] {
  const calls = callsIn(node).some(({ callee }) => nameOf(callee) === survey.recursive.definition.name);
  return calls
    ? "missing-call"
    : nodesIn(node)
          .flatMap(targetsOf)
          .some((each) => survey.isCell(each))
      ? "missing-write"
      : "missing-statement";
}

/** What a function may lack although nothing in it is like that. */
function usualStatements(pieces: Pieces): Missing[] {
  const { survey } = pieces;
  const { parameters } = survey.recursive.definition;
  const line = ({ node, text }: Piece, kind: Candidate["kind"], cost: number, name?: string): Missing => ({
    node: { kind: "expression", value: node, at: node.at },
    text: text + survey.spelling.end,
    kind,
    cost,
    name,
  });
  const numbers = parameters
    .map(({ name }) => pieces.name(name))
    .filter(({ node }) => survey.sortOf(node) === "number");
  const locals = distinct(
    survey.rows
      .flatMap(({ visible }) => visible[visible.length - 1])
      .filter((each) => !parameters.includes(each))
      .map(({ name }) => pieces.name(name)),
  );
  const pairs = numbers.slice(1).map((second, at) => [numbers[at], second]);
  const indices = locals.filter(({ node }) => survey.sortOf(node) === "number").slice(0, 6);
  const tables = locals.filter(({ node }) => survey.sortOf(node).startsWith("holder")).slice(0, 4);
  const stores = tables.flatMap((table) => {
    const isFlat = survey.sortOf(table.node) === "holder 1";
    const values = [
      ...(isFlat ? numbers : []),
      ...(survey.spelling.local === "int " ? [] : pairs.map((pair) => pieces.list(pair))),
    ];
    return indices.flatMap((index) => values.map((value) => pieces.assign(pieces.index(table, index), value)));
  });
  return [
    ...labelsIn(pieces).map((label) => line(pieces.raise(label), "counter", 1.8, label.text)),
    ...numbers.flatMap((each) =>
      [pieces.half(each), pieces.join(each, "-", pieces.number(1))].map((value) =>
        line(pieces.assign(each, value), "missing-statement", 2.4),
      ),
    ),
    ...stores.map((each) => line(each, "missing-statement", 3)),
  ];
}

/** The ways to leave a function: as it is left elsewhere, or with nothing. */
function returnsOf(layout: Layout, pieces: Pieces, { definition }: Row): Line[] {
  const { at, body, parameters, returns } = definition;
  const { end } = layout.survey.spelling;
  const own = nodesIn(body, ({ kind }) => kind !== "function").filter((node) => node.kind === "return");
  if (returns.kind === "any" && own.every(({ value }) => value === undefined))
    return [{ node: { kind: "return", at }, text: `return${end}` }];
  const values = [
    ...parameters.map(({ name }) => pieces.name(name)).filter(({ node }) => layout.survey.sortOf(node) === "number"),
    pieces.number(0),
  ];
  const others =
    returns.kind === "bool"
      ? []
      : values.map(({ node, text }): Line => ({
          node: { kind: "return", value: node, at },
          text: `return ${text}${end}`,
        }));
  return distinct([...own.map((node) => layout.line(node)), ...others]);
}

function* baseCases(layout: Layout, pieces: Pieces, row: Row): Generator<Missing> {
  const { survey, newline, unit } = layout;
  const numbers = row.definition.parameters
    .map(({ name }) => pieces.name(name))
    .filter(({ node }) => survey.sortOf(node) === "number");
  const fields = survey.spots
    .filter(({ node }) => node.kind === "field" && survey.sortOf(node) === "number")
    .map(({ node }) => pieces.of(node));
  const equal = pieces.sign("==", "is");
  const tests = [
    ...distinct([...numbers, ...fields]).flatMap((each) =>
      [1, 0].map((value) => pieces.join(each, equal, pieces.number(value))),
    ),
    ...numbers.flatMap((first, at) =>
      numbers
        .slice(at + 1, at + 3)
        .flatMap((second) => [
          pieces.join(first, equal, second),
          pieces.join(pieces.join(second, "-", first), equal, pieces.number(1)),
        ]),
    ),
  ];
  for (const test of tests)
    for (const { node, text } of returnsOf(layout, pieces, row))
      yield {
        kind: "base-case",
        cost: 2,
        node: { kind: "if", test: test.node, yes: node, at: node.at },
        text: survey.spelling.hasBraces ? `if (${test.text}) ${text}` : `if ${test.text}:${newline}${unit}${text}`,
      };
}

export function* insertions(layout: Layout, pieces: Pieces, stock: Stock): Generator<Candidate> {
  const { survey } = layout;
  const { definition } = survey.recursive;
  const like = likeStatements(layout, pieces, stock).map((each): Missing => ({
    ...each,
    kind: kindOfMissing(survey, each.node),
  }));
  const anywhere = [...like, ...usualStatements(pieces)].map((each) => ({
    ...each,
    family: familyOf(each.node),
  }));
  const shapes = survey.rows.map(({ body }) => body.map((node) => familyOf(node)).join());
  for (const row of survey.rows) {
    const isInLoop = survey.rows.some(
      ({ parent }) =>
        (parent?.kind === "loop" || parent?.kind === "each") &&
        row.parent !== undefined &&
        nodesIn(parent).includes(row.parent),
    );
    const jump = (kind: "break" | "continue"): Missing => ({
      node: { kind, at: definition.at },
      text: kind + survey.spelling.end,
      cost: 1.5,
      kind: row.parent?.kind === "switch" ? "missing-break" : "missing-statement",
    });
    const endings = [
      ...returnsOf(layout, pieces, row).map((each): Missing => ({ ...each, kind: "missing-return", cost: 1.8 })),
      ...(isInLoop ? [jump("break"), jump("continue")] : row.parent?.kind === "switch" ? [jump("break")] : []),
    ];
    const families = row.body.map((node) => familyOf(node));
    for (const [index, visible] of row.visible.entries()) {
      const last = row.body[index - 1]?.kind ?? "";
      if (/^(?:return|break|continue)$/u.test(last)) continue;
      const isFirst = row.part === definition.body && index === 0;
      const here: (Missing & { family?: string })[] = [
        // Among statements of one family, it seldom matters where another stands.
        ...anywhere.filter(({ family, cost }) => cost < 2.6 || family !== families[index]),
        ...(index === row.body.length ? endings : []),
        ...(isFirst ? baseCases(layout, pieces, row) : []),
      ];
      for (const { node, text, kind, cost, name, family = "" } of here) {
        const change = survey.fits(node, visible) ? layout.insert(row, index, { node, text }) : undefined;
        if (change === undefined) continue;
        // It most likely belongs where it makes its block like another, or beside its like, and as late as will do.
        const isAlike = shapes.includes(families.toSpliced(index, 0, family).join());
        const isBeside = families[index - 1] === family || families[index] === family;
        const likely = 0.4 * Number(isAlike) + 0.1 * Number(isBeside) + index / 1000;
        yield {
          ...change,
          kind,
          cost: cost - likely,
          name,
          before: "",
          after: text,
          likes: kind === "missing-break" ? [kind] : [],
        };
      }
    }
  }
}
