/** Edits that change where a variable lives, and so who shares it. */
import type { Definition } from "../../../lang/program.js";
import { callsIn, contains, nameOf, nodesIn, targetsOf } from "../../../lang/walk.js";
import { editOf, insertion, together } from "./candidate.js";
import type { Candidate, Edit } from "./candidate.js";
import type { Layout } from "./layout.js";
import type { Row, EditSites } from "./sites.js";
import type { Vocabulary } from "./vocabulary.js";

/** An outer variable or a field that a call sets for its own use, made a local. */
function* madeLocal(layout: Layout, { definition }: Row): Generator<Candidate> {
  const { sites } = layout;
  const { local, hasBraces } = sites.spelling;
  const spots = sites.spots.filter(({ node }) => contains(definition, node));
  const stores = spots.filter(
    ({ node, parent, visible, isTarget }) =>
      isTarget &&
      parent?.kind === "assign" &&
      parent.operator === undefined &&
      (node.kind === "field" || (node.kind === "name" && hasBraces && !visible.some(({ name }) => name === node.name))),
  );
  const firsts = stores.filter(
    ({ node }, at) => stores.findIndex((other) => sites.key(other.node) === sites.key(node)) === at,
  );
  const each = firsts.map(({ node }): Candidate => {
    const name = nameOf(node) ?? "";
    const renames =
      node.kind === "field"
        ? spots.filter((spot) => sites.key(spot.node) === sites.key(node)).map((spot) => editOf(spot.node.at, name))
        : [];
    const isListed = /,\s*$/u.test(sites.source.slice(layout.lineStart(node.at.start), node.at.start));
    const edits = [...(isListed ? [] : [insertion(node.at.start, local)]), ...renames];
    return { kind: "shared-variable", at: node.at, name: sites.text(node.at), edits };
  });
  yield* each;
  if (each.length > 1) yield { ...together(each), places: 1, name: each.map(({ name }) => name).join(", ") };
}

/** The names in a statement such as `global a, b`: some too many, or some too few. */
function* outerEdits(layout: Layout, { definition, body }: Row): Generator<Candidate> {
  const { sites } = layout;
  const targets = nodesIn(definition.body).flatMap(targetsOf);
  const assigned = [...new Set(targets.flatMap((node) => (node.kind === "name" ? [node.name] : [])))];
  const isOutside = (name: string): boolean =>
    sites.outside.variable(name) !== undefined && !definition.parameters.some((each) => each.name === name);
  for (const word of sites.spelling.outer) {
    const missing = assigned.filter(isOutside);
    for (const names of [...missing.map((name) => [name]), ...(missing.length > 1 ? [missing] : [])]) {
      const { at } = body[0];
      const text = `${word} ${names.join(", ")}`;
      const edits = [layout.beside(at, text, false)];
      yield { kind: "own-variable", at: { ...at, end: at.start }, name: names.join(", "), after: text, edits };
    }
    for (const found of sites
      .text(definition.at)
      .matchAll(new RegExp(`\\b${word} +([^\\s#;,]+(?: *, *[^\\s#;,]+)*)`, "gu"))) {
      const at = { start: definition.at.start + found.index, end: definition.at.start + found.index + found[0].length };
      const names = found[1].split(/ *, */u);
      for (const dropped of [...names.map((name) => [name]), names]) {
        const rest = names.filter((name) => !dropped.includes(name));
        yield {
          kind: "shared-variable",
          at,
          name: dropped.join(", "),
          edits: [rest.length > 0 ? editOf(at, `${word} ${rest.join(", ")}`) : layout.cut(at)],
        };
      }
    }
  }
}

function* declarationEdits(layout: Layout, { body, visible }: Row): Generator<Candidate> {
  const { sites } = layout;
  const { lasting, hasBraces } = sites.spelling;
  for (const [index, node] of body.entries()) {
    if (node.kind !== "declare" || !hasBraces) continue;
    const at = layout.range(node);
    const { name } = node;
    const text = sites.text(at);
    const words = /^(?:[\p{L}\w]+\s+)+(?=[\p{L}\w]+\s*=)/u.exec(text)?.[0];
    if (lasting !== undefined && text.includes(lasting))
      yield { kind: "shared-variable", at, name, edits: [editOf(at, text.replace(lasting, ""))], likes: [lasting] };
    // A second declaration hides the variable that was meant.
    const hides = visible[index].some((each) => each.name === name) || sites.outside.variable(name) !== undefined;
    if (words !== undefined && hides)
      yield { kind: "own-variable", at, name, edits: [editOf(at, text.slice(words.length))] };
  }
}

/** A parameter passed by reference or by value, in the function and wherever it is announced. */
function* referenceEdits(sites: EditSites, definition: Definition): Generator<Candidate> {
  const { source, spelling, recursive } = sites;
  const { reference } = spelling;
  if (reference === undefined) return;
  const calls = callsIn([recursive.program.body, recursive.program.functions]).filter(
    ({ callee }) => nameOf(callee) === definition.name,
  );
  const heads = [...source.matchAll(/([\p{L}\w]+)\s*\(([^(){};]*)\)\s*(?:const\s*)?[;{]/gu)].filter(
    (found) => found[1] === definition.name && !calls.some(({ at }) => at.start <= found.index && found.index < at.end),
  );
  for (const [index, { name, at, isReference }] of definition.parameters.entries()) {
    if (!isReference && !calls.every(({ args }) => /^(?:name|field|index)$/u.test(args[index]?.kind ?? ""))) continue;
    const edits = heads.flatMap((head): Edit[] => {
      const part = [...head[2].matchAll(/(?:<[^()]*?>+|[^,])+/gu)].at(index);
      if (part === undefined) return [];
      const start = head.index + head[0].indexOf("(") + 1 + part.index;
      const byReference = /\S[\s>]+[\p{L}\w]+\s*$/u.test(part[0])
        ? part[0].replace(/[\p{L}\w]+\s*$/u, (own) => reference + own)
        : part[0] + reference;
      return [
        editOf({ start, end: start + part[0].length }, isReference ? part[0].replace(reference, "") : byReference),
      ];
    });
    yield { kind: isReference ? "shared-variable" : "by-value", at, name, edits };
  }
}

/** The counter is copied before the calls raise it, and the cells are given the copy. */
function* copiedCounter(layout: Layout, { labels }: Vocabulary, { definition, body }: Row): Generator<Candidate> {
  const { sites } = layout;
  const { local, end } = sites.spelling;
  const name =
    ["t", "label", "tileNumber"].find((each) => !new RegExp(`\\b${each}\\b`, "u").test(sites.text(definition.at))) ??
    "ownTile";
  for (const counter of labels) {
    const writes = sites.spots.flatMap(({ node }) =>
      node.kind === "assign" &&
      sites.isCell(node.target) &&
      contains(definition, node) &&
      node.value.kind !== "assign" &&
      sites.text(node.value.at).includes(counter.text)
        ? [node.value]
        : [],
    );
    const first = body.findIndex((each) => writes.some((write) => contains(each, write)));
    if (first < 0) continue;
    const copy = layout.beside(layout.range(body[first]), `${local}${name} = ${counter.text}${end}`, false);
    const edits = [copy, ...writes.map(({ at }) => editOf(at, name))];
    yield { kind: "counter-late", at: writes[0].at, name: counter.text, after: name, edits };
  }
}

export function* scopeEdits(layout: Layout, vocabulary: Vocabulary): Generator<Candidate> {
  const { sites } = layout;
  for (const row of sites.rows) {
    yield* declarationEdits(layout, row);
    if (row.part !== row.definition.body || row.body.length === 0) continue;
    yield* madeLocal(layout, row);
    yield* outerEdits(layout, row);
    yield* referenceEdits(sites, row.definition);
    yield* copiedCounter(layout, vocabulary, row);
  }
  for (const [pattern, replacement] of sites.spelling.rows)
    for (const found of sites.source.matchAll(pattern)) {
      const at = { start: found.index, end: found.index + found[0].length };
      yield { kind: "shared-rows", at, edits: [editOf(at, found[0].replace(pattern, replacement))] };
    }
}
