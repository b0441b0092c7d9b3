/** Edits that change which statements belong to which branch or loop. */
import type { Statement } from "../../../lang/program.js";
import { editOf } from "./candidate.js";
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

/** The statements after a branch or a loop, taken into it by braces that it lacks, or by their indentation. */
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
    else if (!sites.spelling.hasBraces && layout.startsLine(at.start) && layout.startsLine(last.at.start))
      yield { ...made, edits: [reindented(layout, at, layout.indent(last.at.start))] };
  }
}

/** The last statements of a branch or a loop, put after it by their indentation. */
function* takenOut(layout: Layout, { body }: Row, outer: Statement): Generator<Candidate> {
  for (let first = Math.max(1, body.length - MOST_MOVED); first < body.length; first++) {
    const at = { start: layout.range(body[first]).start, end: layout.range(body[body.length - 1]).end };
    const edits = [reindented(layout, at, layout.indent(outer.at.start))];
    if (layout.startsLine(at.start))
      yield { kind: "nesting", at, after: "", edits, likes: [`out ${body.length - first}`] };
  }
}

/** What follows a branch may be meant as its `else`. */
function* madeElse(layout: Layout, following: readonly Statement[]): Generator<Candidate> {
  const { newline, unit, sites } = layout;
  for (const [count, last] of following.slice(0, MOST_MOVED).entries()) {
    const at = { start: layout.range(following[0]).start, end: layout.range(last).end };
    const indent = layout.indent(at.start);
    const { text, ...range } = reindented(layout, at, indent + unit);
    const lines = sites.spelling.hasBraces ? [`${indent}else {`, text, `${indent}}`] : [`${indent}else:`, text];
    if (layout.startsLine(at.start))
      yield { kind: "nesting", at, after: "", edits: [editOf(range, lines.join(newline))], likes: [`else ${count}`] };
  }
}

function* elseEdits(layout: Layout, node: Statement<"if">, next: Statement | undefined): Generator<Candidate> {
  const { source, spelling } = layout.sites;
  if (node.no === undefined) {
    if (next?.kind !== "if") return;
    const at = { start: next.at.start, end: next.at.start + "if".length };
    yield { kind: "else-if", at, edits: [editOf(at, spelling.elseIf)], likes: ["else if"] };
    return;
  }
  const from = node.yes.at.end;
  const found = /\b(?:else\s+if|elif)\b/u.exec(source.slice(from, node.no.at.start + "elif ".length));
  if (found === null) return;
  const at = { start: from + found.index, end: from + found.index + found[0].length };
  yield { kind: "else-if", at, edits: [editOf(at, "if")], likes: ["if"] };
}

export function* nestingEdits(layout: Layout): Generator<Candidate> {
  const { sites } = layout;
  const { rows, source, spelling } = sites;
  for (const row of rows) {
    for (const [index, node] of row.body.entries()) {
      if (node.kind === "if") yield* elseEdits(layout, node, row.body.at(index + 1));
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
        if (!spelling.hasBraces) yield* takenOut(layout, inner, node);
      }
      // A semicolon straight after the head ends the branch or the loop.
      const stray =
        /^(?:if|for|while)\b[^{]*(?:\)|else)\s*;$/u.test(sites.text(node.at)) &&
        rows.some(({ parent, body }) => parent?.at.end === node.at.end && body.length === 0);
      const at = { start: node.at.end - 1, end: node.at.end };
      if (stray) yield { kind: "extra-statement", at, edits: [editOf(at, "")], likes: ["stray"] };
      if (node.kind === "if" && node.no === undefined) yield* madeElse(layout, row.body.slice(index + 1));
    }
  }
}
