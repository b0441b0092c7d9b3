/** Edits that put in a statement that is missing. */
import type { Statement } from "../../../lang/program.js";
import { callsIn, nameOf, nodesIn, targetsOf } from "../../../lang/walk.js";
import type { Candidate } from "./candidate.js";
import type { Snippet, CodeWriter } from "./code-writer.js";
import type { Layout, Line } from "./layout.js";
import { familyOf, likeStatements } from "./siblings.js";
import type { Row, EditSites } from "./sites.js";
import { distinct, isVariable } from "./vocabulary.js";
import type { Vocabulary } from "./vocabulary.js";

type Missing = Line & Pick<Candidate, "kind" | "name">;

/** The variables whose values reach the cells, directly or through others. */
export function labelsIn(writer: CodeWriter): Snippet[] {
  const { sites } = writer;
  const names = new Set<string | null | undefined>();
  const found = new Set<EditSites["spots"][number]>();
  for (let round = 0; round < 3; round++)
    for (const spot of sites.spots) {
      const { node, parent, purpose } = spot;
      const isPart = (parent?.kind === "index" || parent?.kind === "field") && !sites.isCell(node);
      const flows = purpose.decides === "label" || (typeof purpose.name === "string" && names.has(purpose.name));
      if (flows && isVariable(node) && !isPart && !sites.isCell(node) && sites.sortOf(node) === "number") {
        found.add(spot);
        names.add(sites.text(node.at));
      }
    }
  return distinct([...found].map(({ node }) => writer.of(node)));
}

export function kindOfMissing(sites: EditSites, node: Statement): Candidate["kind"] {
  const calls = callsIn(node).some(({ callee }) => nameOf(callee) === sites.recursive.definition.name);
  return calls
    ? "missing-call"
    : nodesIn(node)
          .flatMap(targetsOf)
          .some((each) => sites.isCell(each))
      ? "missing-write"
      : "missing-statement";
}

/** What a function may lack although nothing in it is like that. */
function usualStatements(writer: CodeWriter): Missing[] {
  const { sites } = writer;
  const { parameters } = sites.recursive.definition;
  const line = ({ node, text }: Snippet, kind: Candidate["kind"], name?: string): Missing => ({
    node: { kind: "expression", value: node, at: node.at },
    text: text + sites.spelling.end,
    kind,
    name,
  });
  const numbers = parameters.map(({ name }) => writer.name(name)).filter(({ node }) => sites.sortOf(node) === "number");
  return [
    ...labelsIn(writer).map((label) => line(writer.raise(label), "counter", label.text)),
    ...numbers.flatMap((each) =>
      [writer.half(each), writer.join(each, "-", writer.number(1))].map((value) =>
        line(writer.assign(each, value), "missing-statement"),
      ),
    ),
  ];
}

/** The ways to leave a function: as it is left elsewhere, or with nothing. */
function returnsOf(layout: Layout, writer: CodeWriter, { definition }: Row): Line[] {
  const { at, body, parameters, returns } = definition;
  const { end } = layout.sites.spelling;
  const own = nodesIn(body, ({ kind }) => kind !== "function").filter((node) => node.kind === "return");
  if (returns.kind === "any" && own.every(({ value }) => value === undefined))
    return [{ node: { kind: "return", at }, text: `return${end}` }];
  const values = [
    ...parameters.map(({ name }) => writer.name(name)).filter(({ node }) => layout.sites.sortOf(node) === "number"),
    writer.number(0),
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

function* baseCases(layout: Layout, writer: CodeWriter, row: Row): Generator<Missing> {
  const { sites, newline, unit } = layout;
  const numbers = row.definition.parameters
    .map(({ name }) => writer.name(name))
    .filter(({ node }) => sites.sortOf(node) === "number");
  const fields = sites.spots
    .filter(({ node }) => node.kind === "field" && sites.sortOf(node) === "number")
    .map(({ node }) => writer.of(node));
  const equal = writer.sign("==", "is");
  const tests = [
    ...distinct([...numbers, ...fields]).flatMap((each) =>
      [1, 0].map((value) => writer.join(each, equal, writer.number(value))),
    ),
    ...numbers.flatMap((first, at) =>
      numbers
        .slice(at + 1, at + 3)
        .flatMap((second) => [
          writer.join(first, equal, second),
          writer.join(writer.join(second, "-", first), equal, writer.number(1)),
        ]),
    ),
  ];
  for (const test of tests)
    for (const { node, text } of returnsOf(layout, writer, row))
      yield {
        kind: "base-case",
        node: { kind: "if", test: test.node, yes: node, at: node.at },
        text: sites.spelling.hasBraces ? `if (${test.text}) ${text}` : `if ${test.text}:${newline}${unit}${text}`,
      };
}

export function* insertions(layout: Layout, writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  const { sites } = layout;
  const { definition } = sites.recursive;
  const like = likeStatements(layout, writer, vocabulary).map((each): Missing => ({
    ...each,
    kind: kindOfMissing(sites, each.node),
  }));
  const anywhere = [...like, ...usualStatements(writer)].map((each) => ({
    ...each,
    family: familyOf(each.node),
  }));
  const shapes = sites.rows.map(({ body }) => body.map((node) => familyOf(node)).join());
  for (const row of sites.rows) {
    const isInLoop = sites.rows.some(
      ({ parent }) =>
        (parent?.kind === "loop" || parent?.kind === "each") &&
        row.parent !== undefined &&
        nodesIn(parent).includes(row.parent),
    );
    const jump = (kind: "break" | "continue"): Missing => ({
      node: { kind, at: definition.at },
      text: kind + sites.spelling.end,
      kind: row.parent?.kind === "switch" ? "missing-break" : "missing-statement",
    });
    const endings = [
      ...returnsOf(layout, writer, row).map((each): Missing => ({ ...each, kind: "missing-return" })),
      ...(isInLoop ? [jump("break"), jump("continue")] : row.parent?.kind === "switch" ? [jump("break")] : []),
    ];
    const families = row.body.map((node) => familyOf(node));
    for (const [index, visible] of [...row.visible.entries()].toReversed()) {
      const last = row.body[index - 1]?.kind ?? "";
      if (/^(?:return|break|continue)$/u.test(last)) continue;
      const isFirst = row.part === definition.body && index === 0;
      const here: (Missing & { family?: string })[] = [
        // Among statements of one family, it seldom matters where another stands.
        ...anywhere.filter(({ family }) => family !== families[index] || family !== families[index - 1]),
        ...(index === row.body.length ? endings : []),
        ...(isFirst ? baseCases(layout, writer, row) : []),
      ];
      for (const { node, text, kind, name, family = "" } of here) {
        const change = sites.fits(node, visible) ? layout.insert(row, index, { node, text }) : undefined;
        if (change === undefined) continue;
        // It most likely belongs where it makes its block like another, or beside its like, and as late as will do.
        const isAlike = shapes.includes(families.toSpliced(index, 0, family).join());
        const isBeside = families[index - 1] === family || families[index] === family;
        yield {
          ...change,
          kind,
          likeness: 2 * Number(isAlike) + Number(isBeside),
          name,
          before: "",
          after: text,
          likes: kind === "missing-break" ? [kind] : [],
        };
      }
    }
  }
}
