/** Edits that change which statements belong to which branch or loop. */
import type { Statement } from "../../../lang/program.js";
import { editOf, insertion, together } from "./candidate.js";
import type { Candidate, Edit, Range } from "./candidate.js";
import type { Layout } from "./layout.js";
import type { Row } from "./sites.js";

const MOST_MOVED = 4;

function reindented(layout: Layout, { start, end }: Range, indent: string): Edit {
  const range = { start: layout.lineStart(start), end };
  const old = layout.indent(start);
  const lines = layout.sites.text(range).split("\n");
  return editOf(
    range,
    lines
      .map((line) => (line.trim() !== "" && line.startsWith(old) ? indent + line.slice(old.length) : line))
      .join("\n"),
  );
}

/** The statements after a branch or a loop, taken into it. */
function* takenIn(layout: Layout, inner: Row, following: readonly Statement[]): Generator<Candidate> {
  const { sites } = layout;
  const last = inner.body.at(-1);
  if (last === undefined || inner.parent === undefined) return;
  for (const count of new Set(
    [1, 2, 3, MOST_MOVED, following.length].filter((each) => each > 0 && each <= following.length),
  )) {
    const at = { start: layout.range(following[0]).start, end: layout.range(following[count - 1]).end };
    const made = { kind: "nesting", at, after: "", likes: [`in ${count}`] } as const;
    if (layout.isBare(inner))
      yield { ...made, edits: layout.braces({ start: inner.body[0].at.start, end: at.end }, inner.parent) };
    else if (!layout.startsLine(at.start) || !layout.startsLine(last.at.start)) continue;
    else if (!sites.spelling.hasBraces)
      yield { ...made, edits: [reindented(layout, at, layout.indent(last.at.start))] };
    else if (inner.block) {
      const brace = { start: inner.block.at.end - 1, end: inner.block.at.end };
      const close = insertion(layout.lineEnd(at.end), `${layout.newline}${layout.indent(brace.start)}}`);
      yield {
        ...made,
        edits: [layout.cut(brace), reindented(layout, at, layout.indent(last.at.start)), close],
      };
    }
  }
}

/** The last statements of a branch or a loop, put after it. */
function* takenOut(layout: Layout, { body, block }: Row, outer: Statement): Generator<Candidate> {
  const { sites } = layout;
  for (let first = Math.max(1, body.length - MOST_MOVED); first < body.length; first++) {
    const at = { start: layout.range(body[first]).start, end: layout.range(body[body.length - 1]).end };
    if (!layout.startsLine(at.start)) continue;
    const indent = layout.indent(outer.at.start);
    const made = {
      kind: "nesting",
      at,
      after: "",
      likes: [`out ${body.length - first}`],
    } as const;
    if (!sites.spelling.hasBraces) yield { ...made, edits: [reindented(layout, at, indent)] };
    else if (block && sites.source[block.at.end - 1] === "}") {
      const close = insertion(layout.lineStart(at.start), `${indent}}${layout.newline}`);
      yield {
        ...made,
        edits: [close, reindented(layout, at, indent), layout.cut({ start: block.at.end - 1, end: block.at.end })],
      };
    }
  }
}

function* elseEdits(layout: Layout, node: Statement<"if">, next: Statement | undefined): Generator<Candidate> {
  const { sites } = layout;
  const { source, spelling } = sites;
  if (node.no === undefined) {
    if (next?.kind !== "if") return;
    const at = { start: next.at.start, end: next.at.start + "if".length };
    yield { kind: "else-if", at, edits: [editOf(at, spelling.elseIf)], likes: ["else if"] };
    return;
  }
  const from = node.yes.at.end;
  const found = /\b(?:else\s+if|elif|else)\b/u.exec(source.slice(from, node.no.at.start + "elif ".length));
  if (found === null) return;
  const at = { start: from + found.index, end: from + found.index + found[0].length };
  if (found[0] !== "else") yield { kind: "else-if", at, edits: [editOf(at, "if")], likes: ["if"] };
  else if (spelling.hasBraces) yield { kind: "extra-statement", at, edits: [layout.cut(at)] };
  // In Python an `else` belongs to whatever it stands under.
  if (!spelling.hasBraces && found[0] === "else") {
    const indent = layout.indent(at.start);
    for (const other of [indent + layout.unit, indent.slice(layout.unit.length)])
      yield {
        kind: "nesting",
        at,
        edits: [reindented(layout, { start: at.start, end: node.no.at.end }, other)],
      };
  }
}

export function* nestingEdits(layout: Layout): Generator<Candidate> {
  const { sites } = layout;
  const { rows, source, spelling } = sites;
  for (const row of rows) {
    const chain: Candidate[] = [];
    for (const [index, node] of row.body.entries()) {
      if (node.kind === "if") chain.push(...elseEdits(layout, node, row.body.at(index + 1)));
      const closing = rows.filter(
        ({ parent, body }) =>
          parent !== undefined &&
          parent.at.start >= node.at.start &&
          parent.at.end === node.at.end &&
          parent.kind !== "switch" &&
          body.length > 0 &&
          /^[\s;}]*$/u.test(source.slice(body[body.length - 1].at.end, node.at.end)),
      );
      for (const inner of closing) {
        yield* takenIn(layout, inner, row.body.slice(index + 1));
        yield* takenOut(layout, inner, node);
      }
      // A semicolon straight after the head ends the branch or the loop.
      const stray =
        /^(?:if|for|while)\b[^{]*(?:\)|else)\s*;$/u.test(sites.text(node.at)) &&
        rows.some(({ parent, body }) => parent?.at.end === node.at.end && body.length === 0);
      if (stray)
        yield {
          kind: "extra-statement",
          at: { start: node.at.end - 1, end: node.at.end },
          edits: [editOf({ start: node.at.end - 1, end: node.at.end }, "")],
          likes: ["stray"],
        };
      // What follows a branch that does not return may be meant as its `else`.
      const rest = row.body.slice(index + 1);
      if (node.kind !== "if" || node.no !== undefined || rest.length === 0 || !layout.startsLine(rest[0].at.start))
        continue;
      for (const count of [1, 2, 3].filter(
        (each) => each <= rest.length && (rest[0].kind !== "declare" || each === rest.length),
      )) {
        const at = { start: layout.range(rest[0]).start, end: layout.range(rest[count - 1]).end };
        const indent = layout.indent(at.start);
        const { text, ...range } = reindented(layout, at, indent + layout.unit);
        const whole = spelling.hasBraces
          ? `${indent}else {${layout.newline}${text}${layout.newline}${indent}}`
          : `${indent}else:${layout.newline}${text}`;
        yield { kind: "nesting", at, after: "", edits: [editOf(range, whole)], likes: [`else ${count}`] };
      }
    }
    yield* chain;
    const joins = chain.filter(({ likes }) => likes?.[0] === "else if");
    if (joins.length > 2) yield together(joins.slice(1));
  }
}
