/** Edits of one operator, variable or number. */
import type { Expression } from "../../../lang/program.js";
import { nameOf, rootOf } from "../../../lang/walk.js";
import { editOf, insertion } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { CodeWriter, Sign, Snippet } from "./code-writer.js";
import { isComparison, isSum } from "./sites.js";
import type { Spot } from "./sites.js";
import { isVariable } from "./vocabulary.js";
import type { Vocabulary } from "./vocabulary.js";

function otherSigns(writer: CodeWriter, node: Expression<"binary">): [Sign, Candidate["kind"]][] {
  const { operator } = node;
  const as = (kind: Candidate["kind"], ...signs: Sign[]): [Sign, Candidate["kind"]][] =>
    signs.map((sign) => [sign, kind]);
  const divide = writer.sign("floor-divide", "quotient", "ratio");
  if (isComparison(node))
    return as("comparison", "<", "<=", ">", ">=", writer.sign("==", "is"), writer.sign("!=", "is-not"));
  if (operator === "and" || operator === "or") return as("logic", "and", "or");
  return [
    ...as(operator === "divide" ? "division" : "operator", divide),
    ...as(operator === "+" || operator === "-" ? "sign" : "operator", "+", "-"),
    ...as("operator", "*", writer.sign("modulo", "remainder"), "<<", ">>", "&"),
    ...(operator === "^" || operator === "*" ? as(operator === "^" ? "power" : "operator", "power") : []),
    ...(operator === "&" || operator === "|" ? as("logic", "and", "or") : []),
  ];
}

function* signEdits(writer: CodeWriter, spot: Spot, node: Expression<"binary">): Generator<Candidate> {
  const { sites } = writer;
  const left = writer.of(node.left);
  const right = writer.of(node.right);
  const at = writer.inner(node);
  for (const [sign, kind] of otherSigns(writer, node)) {
    const text = writer.spelt(sign);
    if (text === undefined || sign === node.operator) continue;
    const isCramped = /\w/u.test(text) && sites.source[node.sign.end] !== " ";
    const edits = [editOf(node.sign, isCramped ? ` ${text} ` : text)];
    const whole = writer.put(spot, writer.join(left, sign, right), kind, `${node.operator} to ${sign}`);
    if (writer.keepsShape(spot, node, sign)) yield { ...whole, edits };
    else if (kind === "logic") yield { ...whole, edits, form: undefined, before: sites.text(node.sign), after: text };
    else yield whole;
  }
  if (!isComparison(node) && spot.parent?.kind !== "expression")
    for (const [kept, { text }] of [
      [left, right],
      [right, left],
    ]) {
      const kind = /^(?:and|or)$/u.test(node.operator)
        ? "condition"
        : text === "1" && /^[-+]$/u.test(node.operator)
          ? "off-by-one"
          : "term";
      yield writer.put(spot, kept, kind, `no ${node.operator} ${text}`);
    }
  const { floor } = sites.spelling;
  if (floor !== undefined && node.operator === "ratio")
    yield {
      kind: "division",
      ...spot.purpose,
      at,
      edits: [insertion(at.start, `${floor}(`), insertion(at.end, ")")],
      likes: [floor],
    };
  const put = (snippet: Snippet, kind: Candidate["kind"]): Candidate => writer.put(spot, snippet, kind, kind);
  if (left.text === "2" && (node.operator === "^" || node.operator === "*"))
    yield put(writer.join(writer.number(1), "<<", right), node.operator === "^" ? "power" : "operator");
  if (node.left.kind === "binary" && isComparison(node) && isComparison(node.left))
    yield put(writer.join(left, "and", writer.join(writer.of(node.left.right), node.operator, right)), "chained");
  if (node.right.kind === "binary" && writer.isWritten(node.right)) {
    const first = writer.join(left, node.operator, writer.of(node.right.left));
    yield put(writer.join(first, node.right.operator, writer.of(node.right.right)), "brackets");
  }
}

function* assignmentEdits(writer: CodeWriter, spot: Spot, node: Expression<"assign">): Generator<Candidate> {
  const { sites } = writer;
  const at = writer.inner(node);
  const target = writer.of(node.target);
  const own = sites.text(at);
  const written = (text: string, kind: Candidate["kind"]): Candidate => ({
    kind,
    at,
    name: target.text,
    edits: [editOf(at, text)],
    likes: [`${own} to ${text}`],
  });
  const step = /^(?:\+\+|--)|(?:\+\+|--)$/u.exec(own)?.[0];
  const isUsed = spot.parent?.kind !== "expression" && spot.parent?.kind !== "loop";
  if (step !== undefined) {
    const other = step === "++" ? "--" : "++";
    yield written(own.replace(step, other), "operator");
    if (!isUsed) return;
    yield written(node.givesOld ? step + target.text : target.text + step, "expression");
    const stepped = writer.join(target, node.operator ?? "+", writer.number(1));
    for (const snippet of [target, stepped])
      yield { ...writer.put(spot, snippet, "side-effect", `no step ${snippet === target}`), name: target.text };
    return;
  }
  const between = { start: node.target.at.end, end: node.value.at.start };
  const sign = sites.text(between);
  if (!/^\s*[-+*/<>]{0,2}=[\s+-]*$/u.test(sign)) return;
  const signed = (text: string, kind: Candidate["kind"]): Candidate => ({
    ...written("", kind),
    edits: [editOf(between, sign.replace(/\S+/u, text))],
    likes: [`${sign} to ${text}`],
  });
  if (spot.isTest) yield signed(writer.spelt(writer.sign("==", "is")) ?? "==", "assigns");
  if (node.operator !== undefined && isUsed)
    yield {
      ...writer.put(spot, writer.join(target, node.operator, writer.of(node.value)), "side-effect", "no change"),
      name: target.text,
    };
  if (sites.isCell(node.target) && node.operator === undefined) return;
  const divide = writer.sign("floor-divide", "quotient", "ratio");
  for (const operator of [undefined, "+", "-", "*", divide, ">>"] as const)
    if (operator !== node.operator) {
      const kind = node.operator === "divide" && operator === divide ? "division" : "operator";
      yield {
        ...signed(`${operator === undefined ? "" : writer.spelt(operator)}=`, kind),
        form: [[node, { ...node, operator }]],
      };
    }
}

export function* tokenEdits(writer: CodeWriter, vocabulary: Vocabulary): Generator<Candidate> {
  const { sites } = writer;
  for (const spot of sites.spots) {
    const { node, parent, isTarget } = spot;
    const { text } = writer.of(node);
    if (node.kind === "binary" && writer.isWritten(node)) yield* signEdits(writer, spot, node);
    if (node.kind === "assign") yield* assignmentEdits(writer, spot, node);
    if (node.kind === "unary" && node.operator !== "not") yield writer.put(spot, writer.of(node.operand), "operator");
    const isUsed = !isTarget && !spot.isTest && parent?.kind !== "expression";
    if (isUsed && !isSum(parent) && !/^(?:constant|assign)$/u.test(node.kind) && sites.sortOf(node) === "number")
      for (const sign of ["+", "-"] as const)
        yield writer.put(spot, writer.join(writer.of(node), sign, writer.number(1)), "off-by-one", `${sign} 1`);
    if (node.kind === "constant" && typeof node.value === "number") {
      const { value } = node;
      if (/^\d+$/u.test(text)) {
        const mayBeNegative = parent?.kind !== "binary" || isComparison(parent);
        // To add 0 or divide by 1 is better said by dropping the term.
        const idle =
          mayBeNegative || parent.right !== node ? undefined : Number(!/^(?:[-+]|<<|>>)$/u.test(parent.operator));
        for (const other of new Set([value - 1, value + 1, 0, 1, 2, 3, 4, -1]))
          if (other !== value && other !== idle && (other >= 0 || mayBeNegative)) {
            yield writer.put(spot, writer.number(other), Math.abs(other - value) === 1 ? "off-by-one" : "number");
          }
      } else if (sites.sortOf(node) === "truth") {
        const word = value === 0 ? "true" : "false";
        const spelt = /^[TF]/u.test(text) ? word[0].toUpperCase() + word.slice(1) : word;
        yield writer.put(spot, { ...writer.number(1 - value), text: spelt }, "negation");
      }
    }
    const isOfBoard = node.kind === "index" && sites.recursive.boards.has(nameOf(rootOf(node).root) ?? "");
    if (!isVariable(node) || (isTarget && parent?.kind === "call") || isOfBoard) continue;
    for (const other of vocabulary.standIns(spot))
      if (isVariable(other.node) && other.text !== text) yield writer.put(spot, other, "variable");
  }
}
