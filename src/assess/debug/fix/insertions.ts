/** Edits that put in a statement that is missing. */
import { running } from "../../../lang/nodes.js";
import type { Statement } from "../../../lang/program.js";
import { callsIn, contains, nameOf, nodesIn, targetsOf } from "../../../lang/walk.js";
import type { Candidate } from "./candidate.js";
import type { Snippet, CodeWriter } from "./code-writer.js";
import type { Layout, Line } from "./layout.js";
import { familyOf, likeStatements } from "./siblings.js";
import type { Row, EditSites } from "./sites.js";
import { distinct } from "./vocabulary.js";
import type { Vocabulary } from "./vocabulary.js";

type Missing = Line & Pick<Candidate, "kind" | "name">;

const USUAL: ReadonlySet<Candidate["kind"]> = new Set(["base-case", "counter", "missing-call", "missing-write"]);

const isJump = (node: Statement | undefined): boolean => /^(?:return|break|continue)$/u.test(node?.kind ?? "");

function kindOfMissing(sites: EditSites, node: Statement): Candidate["kind"] {
  if (callsIn(node).some(({ callee }) => nameOf(callee) === sites.recursive.definition.name)) return "missing-call";
  const targets = nodesIn(node).flatMap(targetsOf);
  return targets.some((each) => sites.isCell(each)) ? "missing-write" : "missing-statement";
}

function counterSteps({ writer, labels }: Vocabulary): Missing[] {
  return labels.map((label) => {
    const { node, text } = writer.raise(label);
    return { kind: "counter", node: running(node), text: text + writer.sites.spelling.end, name: label.text };
  });
}

const numberParameters = (writer: CodeWriter, { definition }: Row): Snippet[] =>
  definition.parameters
    .map(({ name }) => writer.name(name))
    .filter(({ node }) => writer.sites.sortOf(node) === "number");

/** The ways to leave a function: as it is left elsewhere, or with nothing. */
function returnsOf(layout: Layout, writer: CodeWriter, row: Row): Line[] {
  const { at, body, returns } = row.definition;
  const { end } = layout.sites.spelling;
  const own = nodesIn(body, ({ kind }) => kind !== "function").filter((node) => node.kind === "return");
  if (returns.kind === "any" && own.every(({ value }) => value === undefined))
    return [{ node: { kind: "return", at }, text: `return${end}` }];
  const values = returns.kind === "bool" ? [] : [...numberParameters(writer, row), writer.number(0)];
  const others = values.map(({ node, text }): Line => ({
    node: { kind: "return", value: node, at },
    text: `return ${text}${end}`,
  }));
  return distinct([...own.map((node) => layout.line(node)), ...others]);
}

function* baseCases(layout: Layout, writer: CodeWriter, row: Row): Generator<Missing> {
  const { sites, newline, unit } = layout;
  const numbers = numberParameters(writer, row);
  const equal = writer.sign("==", "is");
  // The sub-board is named by its side, by k, or by two bounds.
  const tests = numbers.flatMap((each, at) =>
    [writer.number(1), writer.number(0), ...numbers.slice(at + 1, at + 3)].map((end) => writer.join(each, equal, end)),
  );
  for (const test of tests)
    for (const { node, text } of returnsOf(layout, writer, row))
      yield {
        kind: "base-case",
        node: { kind: "if", test: test.node, yes: node, at: node.at },
        text: sites.spelling.hasBraces ? `if (${test.text}) ${text}` : `if ${test.text}:${newline}${unit}${text}`,
      };
}

/** A jump at the end of a block. */
export function* jumps(layout: Layout, writer: CodeWriter): Generator<Candidate> {
  const { rows, recursive, spelling } = layout.sites;
  const loops = nodesIn(recursive.reached).filter(({ kind }) => kind === "loop" || kind === "each");
  for (const row of rows.filter(({ body }) => !isJump(body.at(-1)))) {
    const { parent, definition } = row;
    const jump = (kind: "break" | "continue"): Line => ({
      node: { kind, at: definition.at },
      text: kind + spelling.end,
    });
    const isInCase = parent?.kind === "switch";
    const isInLoop = loops.some((loop) => parent && contains(loop, parent));
    const own = isInCase ? [jump("break")] : isInLoop ? [jump("break"), jump("continue")] : [];
    for (const line of [...returnsOf(layout, writer, row), ...own]) {
      const kind = line.node.kind === "return" ? "missing-return" : isInCase ? "missing-break" : "missing-statement";
      const change = layout.insert(row, row.body.length, line);
      if (change && layout.sites.fits(line.node, row.visible[row.body.length]))
        yield { ...change, kind, before: "", after: line.text, likes: isInCase ? [kind] : [] };
    }
  }
}

/** With `isUsual`, the statements that every such function needs or that complete a pattern, and otherwise all others. */
export function* insertions(layout: Layout, vocabulary: Vocabulary, isUsual: boolean): Generator<Candidate> {
  const { writer } = vocabulary;
  const { sites } = layout;
  const { definition } = sites.recursive;
  const like = likeStatements(layout, writer, vocabulary).map((each): Missing => ({
    ...each,
    kind: kindOfMissing(sites, each.node),
  }));
  const anywhere = [...like, ...counterSteps(vocabulary)].map((each) => ({
    ...each,
    family: familyOf(each.node),
  }));
  const shapes = sites.rows.map(({ body }) => body.map((node) => familyOf(node)).join());
  for (const row of sites.rows) {
    const families = row.body.map((node) => familyOf(node));
    for (const [index, visible] of [...row.visible.entries()].toReversed()) {
      if (isJump(row.body[index - 1])) continue;
      const isFirst = row.part === definition.body && index === 0;
      const here: (Missing & { family?: string })[] = [
        // Among statements of one family, it seldom matters where another stands.
        ...anywhere.filter(({ family }) => family !== families[index] || family !== families[index - 1]),
        ...(isFirst ? baseCases(layout, writer, row) : []),
      ];
      for (const { node, text, kind, name, family = "" } of here) {
        // It most likely belongs where it makes its block like another, or beside its like, and as late as will do.
        const isAlike = shapes.includes(families.toSpliced(index, 0, family).join());
        const isBeside = families[index - 1] === family || families[index] === family;
        if ((USUAL.has(kind) || (isAlike && isBeside)) !== isUsual || !sites.fits(node, visible)) continue;
        const change = layout.insert(row, index, { node, text });
        const likeness = 2 * Number(isAlike) + Number(isBeside);
        if (change) yield { ...change, kind, likeness, name, before: "", after: text };
      }
    }
  }
}
