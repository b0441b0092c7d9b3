/** Edits that add, drop, exchange or replace parts of expressions. */
import type { Expression } from "../../../lang/program.js";
import { nameOf, targetsOf } from "../../../lang/walk.js";
import { editOf, squeezed, together } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { Piece, Pieces } from "./pieces.js";
import { distinct, isVariable, product } from "./stock.js";
import type { Stock } from "./stock.js";
import { isComparison } from "./survey.js";
import type { Spot } from "./survey.js";

const [MOST_PARTS, MOST_PAIRS] = [12, 64];
const isSum = (node: Spot["parent"]): boolean =>
  node?.kind === "binary" && (node.operator === "+" || node.operator === "-");

function* numberEdits(pieces: Pieces, stock: Stock, spot: Spot): Generator<Candidate> {
  const { node, parent, visible } = spot;
  const [own, one, two] = [pieces.of(node), pieces.number(1), pieces.number(2)];
  const all = stock.at(visible, "number");
  for (const other of all)
    if (other.text !== own.text && !(isVariable(node) && isVariable(other.node)))
      yield pieces.put(spot, other, "expression", node.kind === "constant" ? 1.8 : 2);
  if (node.kind !== "constant") {
    for (const value of [0, 1, 2]) yield pieces.put(spot, pieces.number(value), "expression", 2.2);
    yield pieces.put(spot, pieces.half(own), "term", 1.7, "halved");
    yield pieces.put(spot, pieces.join(own, "*", two), "term", 1.9, "doubled");
  }
  const isWhole = !isSum(parent);
  const terms = all.filter((each) => isVariable(each.node) || stock.terms.has(squeezed(each.text)));
  if (
    isVariable(node) ||
    node.kind === "conditional" ||
    isComparison(node) ||
    parent?.kind !== "binary" ||
    isSum(parent)
  )
    for (const term of terms.filter((each) => each.node.kind === "name"))
      if (node.kind !== "constant" && (node.kind !== "name" || !isWhole))
        yield pieces.put(spot, pieces.join(own, "*", term), "term", 2);
  if (!isWhole && parent?.kind === "binary" && parent.right === node) return;
  for (const sign of ["+", "-"] as const) {
    if (isWhole && node.kind !== "constant")
      yield pieces.put(spot, pieces.join(own, sign, one), "off-by-one", 1.3, `${sign} 1`);
    for (const term of terms)
      yield pieces.put(spot, pieces.join(own, sign, term), "term", sign === "+" ? 1.6 : 1.9, `${sign} ${term.text}`);
  }
  if (!isSum(node)) for (const term of terms) yield pieces.put(spot, pieces.join(term, "+", own), "term", 1.55);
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
      pieces.half(name),
      pieces.join(one, "<<", name),
      pieces.join(one, "<<", pieces.join(name, "-", one)),
    ];
    const middles = names.flatMap((other) => [
      pieces.half(pieces.join(name, "+", other)),
      pieces.join(name, "+", pieces.half(other)),
      pieces.half(pieces.join(pieces.join(name, "-", other), "+", one)),
    ]);
    for (const piece of [...halves, ...(node.kind === "binary" ? middles : [])])
      yield pieces.put(spot, piece, "expression", 2.4);
  }
}

function* testEdits(pieces: Pieces, stock: Stock, spot: Spot): Generator<Candidate> {
  const { node, visible } = spot;
  const own = pieces.of(node);
  if (node.kind === "unary" && node.operator === "not")
    yield pieces.put(spot, pieces.of(node.operand), "negation", 1, "no not");
  else if (!isComparison(node)) yield pieces.put(spot, pieces.not(own), "negation", 1.3, "not");
  const known = stock.comparisons(visible);
  const mirrored = distinct(
    known.flatMap((each) =>
      pieces.survey.text(each.node.at).length < 80
        ? stock.mirrors(each.node, pieces.inner(each.node), visible).map((made) => ({ ...each, ...made }))
        : [],
    ),
  );
  const isWhole = spot.parent?.kind !== "binary";
  for (const other of [...known, ...stock.at(visible, "truth").filter((each) => isVariable(each.node))]) {
    if (other.text === own.text) continue;
    yield pieces.put(spot, other, "expression", 2);
    yield pieces.put(spot, pieces.join(own, "and", other), "condition", 2);
    if (!isWhole) continue;
    yield pieces.put(spot, pieces.join(other, "and", own), "condition", 2);
    yield pieces.put(spot, pieces.join(own, "or", other), "condition", 2.4);
  }
  if (isWhole)
    for (const other of mirrored.slice(0, 2 * MOST_PAIRS))
      yield pieces.put(spot, pieces.join(own, "and", other), "condition", 2.6);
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

function* groupEdits(pieces: Pieces): Generator<Candidate> {
  const { survey } = pieces;
  const spots = new Map(survey.spots.map((spot) => [spot.node, spot]));
  const familyOf = (node: Expression): string =>
    `${node.kind} ${node.kind === "call" ? nameOf(node.callee) : survey.isCell(node)} ${partsOf(node).length}`;
  const groups = survey.spots
    .map((spot) => ({
      spot,
      family: familyOf(spot.node),
      parts: partsOf(spot.node).flatMap((part) => spots.get(part) ?? []),
    }))
    .filter(
      ({ spot, parts }) => parts.length > 1 && parts.length <= MOST_PARTS && parts.length === partsOf(spot.node).length,
    );
  const neighbours = (all: readonly Piece[]): Piece[][] => all.slice(1).map((second, at) => [all[at], second]);
  const pairs = [
    ...groups
      .filter(({ spot }) => spot.node.kind !== "binary")
      .flatMap(({ parts }) => neighbours(parts.map(({ node }) => pieces.of(node)))),
    ...survey.rows.flatMap(({ visible }) =>
      neighbours(visible[visible.length - 1].map(({ name }) => pieces.name(name))),
    ),
  ];
  const knownPairs = distinct(pairs.map((pair) => ({ pair, text: pair.map(({ text }) => text).join() }))).map(
    ({ pair }) => pair,
  );
  for (const { spot, family, parts } of groups) {
    const own = parts.map(({ node }) => pieces.of(node));
    const sorts = parts.map(({ node }) => survey.sortOf(node));
    const change = (by: readonly Piece[], kind: Candidate["kind"], cost: number, like?: string): Candidate[] => {
      const changed = [...by.keys()].filter((at) => by[at].text !== own[at].text);
      const isSound = changed.every(
        (at) => survey.sortOf(by[at].node) === sorts[at] && survey.fits(by[at].node, spot.visible),
      );
      if (changed.length < 2 || !isSound) return [];
      const made = together(
        changed.map((at) => pieces.put(parts[at], by[at], kind, cost)),
        cost,
      );
      const isCall = spot.node.kind === "call";
      return [
        {
          ...made,
          places: 1,
          name: isCall ? null : made.name,
          at: pieces.inner(spot.node),
          likes: like === undefined ? [] : [`${family} ${like}`],
        },
      ];
    };
    for (let first = 0; first < own.length; first++) {
      for (let second = first + 1; second < own.length; second++) {
        const swapped = own.with(first, own[second]).with(second, own[first]);
        yield* change(swapped, "swapped", 1.2, `swap ${first} ${second}`);
        if (second < first + 2) continue;
        if (second + 1 < own.length)
          yield* change(
            swapped.with(first + 1, own[second + 1]).with(second + 1, own[first + 1]),
            "swapped",
            1.8,
            `pairs ${first} ${second}`,
          );
        for (const [from, to] of [
          [first, second],
          [second, first],
        ])
          yield* change(own.toSpliced(from, 1).toSpliced(to, 0, own[from]), "swapped", 2, `move ${from} ${to}`);
      }
      if (first + 1 === own.length || !/^(?:call|index|list|new|object)$/u.test(spot.node.kind)) continue;
      const inColumn = (at: number): Piece[] =>
        distinct(groups.filter((each) => each.family === family).map((each) => pieces.of(each.parts[at].node)));
      for (const pair of [
        ...product([inColumn(first), inColumn(first + 1)], MOST_PAIRS),
        ...knownPairs.slice(0, MOST_PAIRS),
      ])
        yield* change(own.toSpliced(first, 2, ...pair), "expression", 2.4);
      for (const sign of ["+", "-"] as const)
        yield* change(
          own.map((each, at) => (at === first || at === first + 1 ? pieces.join(each, sign, pieces.number(1)) : each)),
          "off-by-one",
          2,
        ).map((made) => ({ ...made, places: 2, likes: [`${sign} 1`] }));
    }
  }
  // Two tests may each stand where the other belongs.
  const tests = survey.spots.filter(({ parent, isTest }) => isTest && parent?.kind === "if").slice(0, MOST_PARTS);
  for (const [at, first] of tests.entries())
    for (const second of tests.slice(at + 1)) {
      const both = [
        pieces.put(first, pieces.of(second.node), "expression", 2),
        pieces.put(second, pieces.of(first.node), "expression", 2),
      ];
      yield { ...together(both, 2.2), kind: "swapped", places: 1, after: pieces.of(second.node).text };
    }
}

/** A cell that is missing from a chain such as `a[i][j] = a[i][k] = t`. */
function* chainEdits(pieces: Pieces): Generator<Candidate> {
  const { survey } = pieces;
  const cells = distinct(
    survey.spots.flatMap(({ node }) =>
      targetsOf(node)
        .filter((each) => survey.isCell(each))
        .map((each) => pieces.of(each)),
    ),
  );
  const writes = survey.spots.filter(({ node }) => node.kind === "assign" && survey.isCell(node.target));
  if (!writes.some(({ parent }) => parent?.kind === "assign")) return;
  for (const { node, visible } of writes)
    for (const cell of cells.filter((each) => survey.fits(each.node, visible))) {
      const by = pieces.assign(cell, pieces.of(node));
      yield {
        kind: "missing-write",
        cost: 1.8,
        at: node.at,
        before: "",
        after: cell.text,
        edits: [editOf(node.at, by.text)],
        form: [[node, by.node]],
      };
    }
}

export function* expressionEdits(pieces: Pieces, stock: Stock): Generator<Candidate> {
  const { survey } = pieces;
  for (const spot of survey.spots) {
    const { node, parent, visible, isTest } = spot;
    if (spot.isTarget || parent?.kind === "expression" || node.kind === "assign") continue;
    const sort = survey.sortOf(node);
    if (sort === "truth" || isTest) {
      if (node.kind !== "constant") yield* testEdits(pieces, stock, spot);
    } else if (sort === "number") {
      // The numbers in a table of offsets are only ever other numbers.
      if (visible.length > 0) yield* numberEdits(pieces, stock, spot);
    } else if (!isVariable(node))
      for (const other of stock.at(visible, sort)) yield pieces.put(spot, other, "expression", 2);
  }
  yield* groupEdits(pieces);
  yield* chainEdits(pieces);
}
