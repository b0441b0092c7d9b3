/** Edits that add, drop, exchange or replace parts of expressions. */
import type { Expression } from "../../../lang/program.js";
import { nameOf, nodesIn } from "../../../lang/walk.js";
import { together } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { Snippet, CodeWriter } from "./code-writer.js";
import { isComparison, isExpression, isSum } from "./sites.js";
import type { Spot } from "./sites.js";
import { distinct, isVariable } from "./vocabulary.js";
import type { Vocabulary } from "./vocabulary.js";

const MOST_PARTS = 12;
const isFactor = ({ parent }: Spot): boolean => parent?.kind === "binary" && parent.operator === "*";

function* addedTerms(writer: CodeWriter, vocabulary: Vocabulary, spot: Spot): Generator<Candidate> {
  const { node, parent, visible } = spot;
  const own = writer.of(node);
  if (node.kind !== "constant") {
    yield writer.put(spot, writer.half(own), "term", "halved");
    yield writer.put(spot, writer.join(own, "*", writer.number(2)), "term", "doubled");
  }
  if (isSum(parent) || isFactor(spot)) return;
  for (const term of vocabulary.termsAt(visible))
    for (const sign of ["+", "-"] as const)
      yield writer.put(spot, writer.join(own, sign, term), "term", `${sign} ${term.text}`);
}

function* addedConditions(writer: CodeWriter, vocabulary: Vocabulary, spot: Spot): Generator<Candidate> {
  const { node, visible } = spot;
  const own = writer.of(node);
  if (node.kind === "unary" && node.operator === "not")
    yield writer.put(spot, writer.of(node.operand), "negation", "no not");
  else if (!isComparison(node)) yield writer.put(spot, writer.not(own), "negation", "not");
  for (const other of vocabulary.tests(visible)) {
    yield writer.put(spot, writer.join(own, "and", other), "condition");
    if (spot.parent?.kind === "binary") continue;
    yield writer.put(spot, writer.join(other, "and", own), "condition");
    yield writer.put(spot, writer.join(own, "or", other), "condition");
  }
}

/** Comparisons come in pairs, so with an odd number of them what is asked of the row may be missing for the column. */
export function* mirroredConditions(writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  for (const spot of valuesIn(writer).filter(
    ({ node, parent }) => node.kind === "binary" && parent?.kind !== "binary",
  )) {
    const tests = nodesIn(spot.node).filter(isExpression).filter(isComparison);
    const mirrored = (tests.length % 2 === 1 ? tests : []).flatMap((test) =>
      vocabulary.mirrors(test, writer.inner(test), spot.visible).map((made) => ({ ...writer.of(test), ...made })),
    );
    for (const other of distinct(mirrored))
      yield writer.put(spot, writer.join(writer.of(spot.node), "and", other), "condition");
  }
}

/** The expressions whose values are used. */
const valuesIn = ({ sites }: CodeWriter): Spot[] =>
  sites.spots.filter(
    ({ node, parent, isTarget }) => !isTarget && parent?.kind !== "expression" && node.kind !== "assign",
  );

/** A corner or a half that is forgotten. It goes before or after the first term of a sum, as it does elsewhere. */
export function* offsetEdits(writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  const { sites } = writer;
  const isLater = ({ node, parent }: Spot): boolean =>
    parent?.kind === "binary" && isSum(parent) && parent.right === node;
  const later = new Set(sites.spots.filter(isLater).map(({ node }) => sites.text(node.at)));
  for (const spot of valuesIn(writer)) {
    if (isSum(spot.node) || isLater(spot) || isFactor(spot) || sites.sortOf(spot.node) !== "number") continue;
    // A sum could make labels differ, but it would be our way of labelling.
    if (vocabulary.isLabel(spot)) continue;
    const own = writer.of(spot.node);
    const before = spot.purpose.decides === "loop" ? sites.source.slice(0, spot.node.at.start) : "";
    const start = /[=(] *([\p{L}\w.]+) *[;,][^;,\n]*$/u.exec(before.slice(before.lastIndexOf("\n") + 1))?.[1];
    for (const term of vocabulary
      .termsAt(spot.visible)
      .filter(({ node, text }) => isVariable(node) && text !== own.text)) {
      const sum = later.has(term.text) ? writer.join(own, "+", term) : writer.join(term, "+", own);
      // Two loops that both end short of their corner are no better for mending one.
      yield writer.put(spot, sum, "term", term.text === start ? `${own.text} + its start` : `+ ${term.text}`);
    }
  }
}

export function* termEdits(writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  for (const spot of valuesIn(writer)) {
    const sort = spot.isTest ? "truth" : writer.sites.sortOf(spot.node);
    if (sort === "truth") yield* addedConditions(writer, vocabulary, spot);
    if (sort === "number" && !vocabulary.isLabel(spot)) yield* addedTerms(writer, vocabulary, spot);
  }
}

export function* expressionEdits(writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  for (const spot of valuesIn(writer)) {
    const { node, parent, visible } = spot;
    const own = writer.of(node);
    const sort = spot.isTest ? "truth" : writer.sites.sortOf(node);
    for (const other of sort === "truth" ? vocabulary.tests(visible) : vocabulary.standIns(spot))
      if (other.text !== own.text && !(isVariable(node) && isVariable(other.node)))
        yield writer.put(spot, other, "expression");
    if (sort === "number" && node.kind !== "constant" && !vocabulary.isLabel(spot)) {
      for (const value of [0, 1, 2]) yield writer.put(spot, writer.number(value), "expression");
      for (const factor of vocabulary.termsAt(visible).filter((each) => each.node.kind === "name"))
        if (node.kind !== "name" || isSum(parent)) yield writer.put(spot, writer.join(own, "*", factor), "term");
    }
  }
}

/** The expressions that stand side by side in a node. */
function partsOf(node: Expression): readonly Expression[] {
  if (node.kind === "call" || node.kind === "library" || node.kind === "new") return node.args;
  if (node.kind === "list") return node.items;
  if (node.kind === "object") return node.entries.map(([, value]) => value);
  if (node.kind === "conditional") return [node.yes, node.no];
  if (node.kind === "binary") return /^(?:[+*]|and|or|==|!=|is.*)$/u.test(node.operator) ? [] : [node.left, node.right];
  if (node.kind === "assign")
    return node.operator === undefined && isVariable(node.value) ? [node.target, node.value] : [];
  return node.kind === "index" && node.target.kind === "index" ? [node.target.index, node.index] : [];
}

export function* swapEdits(writer: CodeWriter): Generator<Candidate> {
  const { sites } = writer;
  const spots = new Map(sites.spots.map((spot) => [spot.node, spot]));
  const familyOf = (node: Expression): string =>
    `${node.kind} ${node.kind === "call" ? nameOf(node.callee) : sites.isCell(node)} ${partsOf(node).length}`;
  const groups = sites.spots
    .map((spot) => ({
      spot,
      family: familyOf(spot.node),
      parts: partsOf(spot.node).flatMap((part) => spots.get(part) ?? []),
    }))
    .filter(
      ({ spot, parts }) => parts.length > 1 && parts.length <= MOST_PARTS && parts.length === partsOf(spot.node).length,
    );
  for (const { spot, family, parts } of groups) {
    const own = parts.map(({ node }) => writer.of(node));
    const sorts = parts.map(({ node }) => sites.sortOf(node));
    const change = (by: readonly Snippet[], like: string): Candidate[] => {
      const changed = [...by.keys()].filter((at) => by[at].text !== own[at].text);
      // An argument that has a parameter's name may go there, whatever stood in its place.
      const isSound =
        changed.every((at) => sites.sortOf(by[at].node) === sorts[at]) ||
        changed.some((at) => parts[at].purpose.name === by[at].text);
      if (changed.length < 2 || !isSound) return [];
      const made = together(changed.map((at) => writer.put(parts[at], by[at], "swapped")));
      const name = spot.node.kind === "call" ? null : made.name;
      return [{ ...made, places: 1, name, at: writer.inner(spot.node), likes: [`${family} ${like}`] }];
    };
    for (let first = 0; first < own.length; first++) {
      for (let second = first + 1; second < own.length; second++) {
        const swapped = own.with(first, own[second]).with(second, own[first]);
        yield* change(swapped, `swap ${first} ${second}`);
        if (second >= first + 2 && second + 1 < own.length)
          yield* change(
            swapped.with(first + 1, own[second + 1]).with(second + 1, own[first + 1]),
            `pairs ${first} ${second}`,
          );
      }
    }
  }
  // Two tests may each stand where the other belongs.
  const tests = sites.spots.filter(({ parent, isTest }) => isTest && parent?.kind === "if").slice(0, MOST_PARTS);
  for (const [at, first] of tests.entries())
    for (const second of tests.slice(at + 1)) {
      const both = [
        writer.put(first, writer.of(second.node), "expression"),
        writer.put(second, writer.of(first.node), "expression"),
      ];
      yield { ...together(both), kind: "swapped", places: 1, after: writer.of(second.node).text };
    }
}
