/** Edits that take out, move or replace a whole statement. */
import type { Statement } from "../../../lang/program.js";
import { callsIn, nodesIn } from "../../../lang/walk.js";
import { editOf } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { Layout } from "./layout.js";
import { isList } from "./sites.js";
import type { Row } from "./sites.js";
import type { Vocabulary } from "./vocabulary.js";

function* changesOf(layout: Layout, { writer, labels }: Vocabulary, row: Row, node: Statement): Generator<Candidate> {
  const { sites } = layout;
  const at = layout.range(node);
  const { end } = sites.spelling;
  const as = (by: Statement, text: string, kind: Candidate["kind"]): Candidate => ({
    kind,
    at,
    edits: [editOf(at, text)],
    form: [[node, by]],
    likes: [`${node.kind} to ${by.kind} ${kind}`],
  });
  if (node.kind === "return" && node.value && callsIn(node.value).length > 0)
    yield as(
      { kind: "expression", value: node.value, at: node.at },
      sites.text(at).replace(/^return\s*/u, ""),
      "early-return",
    );
  if (node.kind === "break" || node.kind === "continue" || node.kind === "return")
    for (const kind of ["break", "continue", "return"] as const)
      if (kind !== node.kind && (kind !== "return" || row.definition.returns.kind === "any"))
        yield as({ kind, at: node.at }, kind + end, "expression");
  if (node.kind === "expression") {
    const { value } = node;
    const isValued =
      row.definition.returns.kind !== "any" ||
      nodesIn(row.definition.body).some((each) => each.kind === "return" && each.value);
    if (value.kind !== "assign" && node === row.body.at(-1) && (sites.isIdle(node) || isValued))
      yield as({ kind: "return", value, at: node.at }, `return ${sites.text(at)}`, "missing-return");
    if (value.kind === "binary" && (value.operator === "==" || value.operator === "is"))
      yield { kind: "compares", at, edits: [editOf(value.sign, "=")], likes: ["compares"] };
    for (const label of sites.isIdle(node) || (value.kind === "call" && isValued) ? labels : []) {
      const by = value.kind === "call" ? writer.assign(label, writer.of(value)) : writer.raise(label);
      if (value.kind === "call" || sites.text(at).includes(label.text))
        yield {
          ...as({ ...node, value: by.node }, by.text + end, value.kind === "call" ? "expression" : "counter"),
          name: label.text,
        };
    }
    if (sites.isIdle(node)) return;
  }
  const removal = layout.remove(row, node);
  const { part, body } = row;
  if (!isList(part)) return;
  const rest = part.filter((each) => each !== node);
  for (const [index, visible] of row.visible.entries()) {
    const staysPut = body[index] === node || body[index - 1] === node;
    const put = staysPut || !sites.fits(node, visible) ? undefined : layout.insert(row, index, layout.line(node));
    if (put === undefined) continue;
    const moved = rest.toSpliced(index < body.length ? rest.indexOf(body[index]) : rest.length, 0, node);
    yield { kind: "order", at, after: "", edits: [...removal.edits, ...put.edits], form: [[part, moved]] };
  }
}

export function* statementChanges(layout: Layout, vocabulary: Vocabulary): Generator<Candidate> {
  for (const row of layout.sites.rows) for (const node of row.body) yield* changesOf(layout, vocabulary, row, node);
}

export function* removals(layout: Layout, vocabulary: Vocabulary): Generator<Candidate> {
  for (const row of layout.sites.rows)
    for (const node of row.body.filter((each) => each.kind !== "expression" || !layout.sites.isIdle(each))) {
      const kind = node.kind === "return" ? "early-return" : "extra-statement";
      if (node.kind === "return") yield* changesOf(layout, vocabulary, row, node);
      yield { ...layout.remove(row, node), kind, after: "", likes: [`no ${layout.sites.key(node)}`] };
    }
}
