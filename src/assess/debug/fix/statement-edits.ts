/** Edits that take out, move or replace a whole statement. */
import type { Statement } from "../../../lang/program.js";
import { callsIn, nodesIn } from "../../../lang/walk.js";
import { editOf, insertion } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import { kindOfMissing, labelsIn } from "./insertions.js";
import type { Layout } from "./layout.js";
import type { Pieces } from "./pieces.js";
import { blends, familiesIn, familyOf } from "./siblings.js";
import { isList } from "./survey.js";
import type { Row } from "./survey.js";

/** A statement written afresh from its siblings, which mends all that is wrong in one quadrant. */
function* rewrites(layout: Layout): Generator<Candidate> {
  const { survey, newline } = layout;
  const families = familiesIn(survey).filter((all) => all.length > 2 && all[0].kind === "if");
  for (const node of survey.rows.flatMap(({ body }) => body))
    for (const family of node.kind === "if" ? families : []) {
      const [at, others] = [layout.range(node), family.filter((each) => each !== node)];
      for (const by of others.length === 3 ? blends(layout, others, false) : [])
        yield {
          kind: "expression",
          cost: 3.5,
          at,
          edits: [editOf(at, by.text.replaceAll("\n", `\n${layout.indent(at.start)}`))],
          form: [[node, by.node]],
        };
    }
  // The last of four cases may be missing.
  const branches = survey.rows
    .filter(({ parent, block }) => parent?.kind === "if" && block !== undefined)
    .flatMap(({ block }) => block ?? []);
  for (const node of survey.rows.flatMap(({ body }) => body))
    if (node.kind === "if" && node.no === undefined && survey.spelling.hasBraces) {
      const like = branches.filter((each) => familyOf(each) === familyOf(node.yes));
      for (const by of like.length === 3 ? blends(layout, like, false) : []) {
        const indent = layout.indent(node.at.start);
        const text = `${newline}${indent}else ${by.text.replaceAll("\n", `\n${indent}`)}`;
        yield {
          kind: kindOfMissing(survey, by.node),
          cost: 3.5,
          at: node.at,
          before: "",
          after: text,
          edits: [insertion(node.at.end, text)],
          form: [[node, { ...node, no: by.node }]],
        };
      }
    }
}

function* changesOf(layout: Layout, pieces: Pieces, row: Row, node: Statement): Generator<Candidate> {
  const { survey } = layout;
  const at = layout.range(node);
  const { end } = survey.spelling;
  const as = (by: Statement, text: string, kind: Candidate["kind"], cost: number): Candidate => ({
    kind,
    cost,
    at,
    edits: [editOf(at, text)],
    form: [[node, by]],
    likes: [`${node.kind} to ${by.kind} ${kind}`],
  });
  if (node.kind === "return" && node.value && callsIn(node.value).length > 0)
    yield as(
      { kind: "expression", value: node.value, at: node.at },
      survey.text(at).replace(/^return\s*/u, ""),
      "early-return",
      1,
    );
  if (node.kind === "break" || node.kind === "continue" || node.kind === "return")
    for (const kind of ["break", "continue", "return"] as const)
      if (kind !== node.kind && (kind !== "return" || row.definition.returns.kind === "any"))
        yield as({ kind, at: node.at }, kind + end, "expression", 1.3);
  if (node.kind === "expression") {
    const { value } = node;
    const isValued =
      row.definition.returns.kind !== "any" ||
      nodesIn(row.definition.body).some((each) => each.kind === "return" && each.value);
    if (value.kind !== "assign" && node === row.body.at(-1) && (survey.isIdle(node) || isValued))
      yield as({ kind: "return", value, at: node.at }, `return ${survey.text(at)}`, "missing-return", 1.2);
    if (value.kind === "binary" && (value.operator === "==" || value.operator === "is"))
      yield { kind: "compares", cost: 0.5, at, edits: [editOf(value.sign, "=")], likes: ["compares"] };
    for (const label of survey.isIdle(node) || (value.kind === "call" && isValued) ? labelsIn(pieces) : []) {
      const by = value.kind === "call" ? pieces.assign(label, pieces.of(value)) : pieces.raise(label);
      if (value.kind === "call" || survey.text(at).includes(label.text))
        yield {
          ...as({ ...node, value: by.node }, by.text + end, value.kind === "call" ? "expression" : "counter", 1.5),
          name: label.text,
        };
    }
    if (survey.isIdle(node)) return;
  }
  const removal = layout.remove(row, node);
  const isJump = node.kind === "return" || node.kind === "break" || node.kind === "continue";
  yield {
    ...removal,
    kind: node.kind === "return" ? "early-return" : "extra-statement",
    cost: isJump ? 1.5 : 2.2,
    after: "",
    likes: [`no ${survey.key(node)}`],
  };
  const line = layout.line(node);
  const { part } = row;
  const own = row.body.indexOf(node);
  for (const other of survey.rows.filter(({ definition }) => definition === row.definition)) {
    const isNear =
      other === row ||
      (row.parent !== undefined && other.body.includes(row.parent)) ||
      (other.parent !== undefined &&
        other.parent !== node &&
        (row.body.includes(other.parent) || other.parent === row.parent));
    if (!isNear || (other !== row && node.kind === "declare")) continue;
    for (const [index, visible] of other.visible.entries()) {
      const put =
        (other === row && (index === own || index === own + 1)) || !survey.fits(node, visible)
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
        cost: 2.2 + Math.abs(put.at.start - at.start) / 2000,
        at,
        after: "",
        edits: [...removal.edits, ...put.edits],
        form: other === row ? [[part, inRow]] : isApart ? [...(removal.form ?? []), ...(put.form ?? [])] : undefined,
      };
    }
  }
}

export function* statementChanges(layout: Layout, pieces: Pieces): Generator<Candidate> {
  for (const row of layout.survey.rows) for (const node of row.body) yield* changesOf(layout, pieces, row, node);
  yield* rewrites(layout);
}
