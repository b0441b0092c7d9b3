/** Edits that take out, move or replace a whole statement. */
import type { Statement } from "../../../lang/program.js";
import { callsIn, nodesIn } from "../../../lang/walk.js";
import { editOf, insertion } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { CodeWriter } from "./code-writer.js";
import { kindOfMissing, labelsIn } from "./insertions.js";
import type { Layout } from "./layout.js";
import { blends, familyOf } from "./siblings.js";
import { isList } from "./sites.js";
import type { Row } from "./sites.js";

/** The last of four cases may be missing. */
function* lastCases(layout: Layout): Generator<Candidate> {
  const { sites, newline } = layout;
  const branches = sites.rows
    .filter(({ parent, block }) => parent?.kind === "if" && block !== undefined)
    .flatMap(({ block }) => block ?? []);
  for (const node of sites.rows.flatMap(({ body }) => body))
    if (node.kind === "if" && node.no === undefined && sites.spelling.hasBraces) {
      const like = branches.filter((each) => familyOf(each) === familyOf(node.yes));
      for (const by of like.length === 3 ? blends(layout, like, false) : []) {
        const indent = layout.indent(node.at.start);
        const text = `${newline}${indent}else ${by.text.replaceAll("\n", `\n${indent}`)}`;
        yield {
          kind: kindOfMissing(sites, by.node),
          at: node.at,
          before: "",
          after: text,
          edits: [insertion(node.at.end, text)],
          form: [[node, { ...node, no: by.node }]],
        };
      }
    }
}

function* changesOf(layout: Layout, writer: CodeWriter, row: Row, node: Statement): Generator<Candidate> {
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
    for (const label of sites.isIdle(node) || (value.kind === "call" && isValued) ? labelsIn(writer) : []) {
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
  yield {
    ...removal,
    kind: node.kind === "return" ? "early-return" : "extra-statement",
    after: "",
    likes: [`no ${sites.key(node)}`],
  };
  const line = layout.line(node);
  const { part } = row;
  const own = row.body.indexOf(node);
  for (const other of sites.rows.filter(({ definition }) => definition === row.definition)) {
    const isNear =
      other === row ||
      (row.parent !== undefined && other.body.includes(row.parent)) ||
      (other.parent !== undefined &&
        other.parent !== node &&
        (row.body.includes(other.parent) || other.parent === row.parent));
    if (!isNear || (other !== row && node.kind === "declare")) continue;
    for (const [index, visible] of other.visible.entries()) {
      const put =
        (other === row && (index === own || index === own + 1)) || !sites.fits(node, visible)
          ? undefined
          : layout.insert(other, index, line);
      if (put === undefined) continue;
      const rest = isList(part) ? part.filter((each) => each !== node) : [];
      const inRow = rest.toSpliced(index < row.body.length ? rest.indexOf(row.body[index]) : rest.length, 0, node);
      const isApart = put.form && removal.form && put.form.every(([old]) => !nodesIn(old).includes(node));
      const parentAt = row.parent && other.body.indexOf(row.parent);
      if (other !== row && !isApart && parentAt !== index && parentAt !== index - 1) continue;
      yield {
        kind: other === row ? "order" : "nesting",
        at,
        after: "",
        edits: [...removal.edits, ...put.edits],
        form: other === row ? [[part, inRow]] : isApart ? [...(removal.form ?? []), ...(put.form ?? [])] : undefined,
      };
    }
  }
}

export function* statementChanges(layout: Layout, writer: CodeWriter): Generator<Candidate> {
  for (const row of layout.sites.rows) for (const node of row.body) yield* changesOf(layout, writer, row, node);
  yield* lastCases(layout);
}
