/** Edits that add, drop, exchange or replace parts of expressions. */
import type { Expression } from "../../../lang/program.js";
import { nameOf } from "../../../lang/walk.js";
import { squeezed, together } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { Snippet, CodeWriter } from "./code-writer.js";
import { isComparison } from "./sites.js";
import type { Spot } from "./sites.js";
import { distinct, isVariable } from "./vocabulary.js";
import type { Vocabulary } from "./vocabulary.js";

const MOST_PARTS = 12;
const MOST_MIRRORED = 128;
const isSum = (node: Spot["parent"]): boolean =>
  node?.kind === "binary" && (node.operator === "+" || node.operator === "-");

function* numberEdits(writer: CodeWriter, vocabulary: Vocabulary, spot: Spot): Generator<Candidate> {
  const { node, parent, visible } = spot;
  const own = writer.of(node);
  const one = writer.number(1);
  const two = writer.number(2);
  const all = vocabulary.at(visible, "number");
  for (const other of all)
    if (other.text !== own.text && !(isVariable(node) && isVariable(other.node)))
      yield writer.put(spot, other, "expression");
  if (node.kind !== "constant") {
    for (const value of [0, 1, 2]) yield writer.put(spot, writer.number(value), "expression");
    yield writer.put(spot, writer.half(own), "term", "halved");
    yield writer.put(spot, writer.join(own, "*", two), "term", "doubled");
  }
  const isWhole = !isSum(parent);
  const terms = all.filter((each) => isVariable(each.node) || vocabulary.terms.has(squeezed(each.text)));
  if (
    isVariable(node) ||
    node.kind === "conditional" ||
    isComparison(node) ||
    parent?.kind !== "binary" ||
    isSum(parent)
  )
    for (const term of terms.filter((each) => each.node.kind === "name"))
      if (node.kind !== "constant" && (node.kind !== "name" || !isWhole))
        yield writer.put(spot, writer.join(own, "*", term), "term");
  if (!isWhole && parent?.kind === "binary" && parent.right === node) return;
  for (const sign of ["+", "-"] as const) {
    for (const term of terms) yield writer.put(spot, writer.join(own, sign, term), "term", `${sign} ${term.text}`);
  }
  if (!isSum(node)) for (const term of terms) yield writer.put(spot, writer.join(term, "+", own), "term");
  // The usual ways to work out a half or a middle.
  if (
    !isWhole ||
    spot.purpose.decides !== "variable" ||
    (parent?.kind !== "declare" && parent?.kind !== "assign" && parent?.kind !== "convert")
  )
    return;
  const names = terms.filter((each) => each.node.kind === "name").slice(0, MOST_PARTS);
  for (const name of names) {
    const halves = [
      writer.half(name),
      writer.join(one, "<<", name),
      writer.join(one, "<<", writer.join(name, "-", one)),
    ];
    const middles = names.flatMap((other) => [
      writer.half(writer.join(name, "+", other)),
      writer.join(name, "+", writer.half(other)),
      writer.half(writer.join(writer.join(name, "-", other), "+", one)),
    ]);
    for (const snippet of [...halves, ...(node.kind === "binary" ? middles : [])])
      yield writer.put(spot, snippet, "expression");
  }
}

function* testEdits(writer: CodeWriter, vocabulary: Vocabulary, spot: Spot): Generator<Candidate> {
  const { node, visible } = spot;
  const own = writer.of(node);
  if (node.kind === "unary" && node.operator === "not")
    yield writer.put(spot, writer.of(node.operand), "negation", "no not");
  else if (!isComparison(node)) yield writer.put(spot, writer.not(own), "negation", "not");
  const known = vocabulary.comparisons(visible);
  const mirrored = distinct(
    known.flatMap((each) =>
      writer.sites.text(each.node.at).length < 80
        ? vocabulary.mirrors(each.node, writer.inner(each.node), visible).map((made) => ({ ...each, ...made }))
        : [],
    ),
  );
  const isWhole = spot.parent?.kind !== "binary";
  for (const other of [...known, ...vocabulary.at(visible, "truth").filter((each) => isVariable(each.node))]) {
    if (other.text === own.text) continue;
    yield writer.put(spot, other, "expression");
    yield writer.put(spot, writer.join(own, "and", other), "condition");
    if (!isWhole) continue;
    yield writer.put(spot, writer.join(other, "and", own), "condition");
    yield writer.put(spot, writer.join(own, "or", other), "condition");
  }
  if (isWhole)
    for (const other of mirrored.slice(0, MOST_MIRRORED))
      yield writer.put(spot, writer.join(own, "and", other), "condition");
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
    const change = (by: readonly Snippet[], kind: Candidate["kind"], like?: string): Candidate[] => {
      const changed = [...by.keys()].filter((at) => by[at].text !== own[at].text);
      const isSound = changed.every(
        (at) => sites.sortOf(by[at].node) === sorts[at] && sites.fits(by[at].node, spot.visible),
      );
      if (changed.length < 2 || !isSound) return [];
      const made = together(changed.map((at) => writer.put(parts[at], by[at], kind)));
      const isCall = spot.node.kind === "call";
      return [
        {
          ...made,
          places: 1,
          name: isCall ? null : made.name,
          at: writer.inner(spot.node),
          likes: like === undefined ? [] : [`${family} ${like}`],
        },
      ];
    };
    for (let first = 0; first < own.length; first++) {
      for (let second = first + 1; second < own.length; second++) {
        const swapped = own.with(first, own[second]).with(second, own[first]);
        yield* change(swapped, "swapped", `swap ${first} ${second}`);
        if (second >= first + 2 && second + 1 < own.length)
          yield* change(
            swapped.with(first + 1, own[second + 1]).with(second + 1, own[first + 1]),
            "swapped",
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

export function* expressionEdits(writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  const { sites } = writer;
  for (const spot of sites.spots) {
    const { node, parent, visible, isTest } = spot;
    if (spot.isTarget || parent?.kind === "expression" || node.kind === "assign") continue;
    const sort = sites.sortOf(node);
    if (sort === "truth" || isTest) {
      if (node.kind !== "constant") yield* testEdits(writer, vocabulary, spot);
    } else if (sort === "number") {
      // The numbers in a table of offsets are only ever other numbers.
      if (visible.length > 0) yield* numberEdits(writer, vocabulary, spot);
    } else if (!isVariable(node))
      for (const other of vocabulary.at(visible, sort)) yield writer.put(spot, other, "expression");
  }
}
