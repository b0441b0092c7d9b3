/** Edits of one operator, variable or number. */
import type { Expression } from "../../../lang/program.js";
import { editOf, insertion } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { Pieces, Sign } from "./pieces.js";
import { isVariable } from "./stock.js";
import type { Stock } from "./stock.js";
import { isComparison } from "./survey.js";
import type { Spot } from "./survey.js";

function otherSigns(pieces: Pieces, node: Expression<"binary">): [Sign, Candidate["kind"], number][] {
  const { operator } = node;
  const [equal, unequal] = pieces.spelt("==") ? (["==", "!="] as const) : (["is", "is-not"] as const);
  const divide = pieces.sign("floor-divide", "quotient", "ratio");
  if (isComparison(node))
    return (["<", "<=", ">", ">=", equal, unequal] as const).map((sign) => [
      sign,
      "comparison",
      sign[0] !== operator[0] ? 1.25 : node.right.kind === "constant" ? 1.05 : 0.8,
    ]);
  if (operator === "and" || operator === "or") return [[operator === "and" ? "or" : "and", "logic", 1]];
  const arithmetic = (["+", "-", "*", divide, pieces.sign("modulo", "remainder"), "<<", ">>", "&"] as const).map(
    (sign): [Sign, Candidate["kind"], number] =>
      operator === "divide" && sign === divide
        ? [sign, "division", 0.4]
        : [sign, "operator", /^[-+]{2}$/u.test(sign + operator) ? 1 : 1.4],
  );
  if (operator === "^" || operator === "*")
    return [["power", operator === "^" ? "power" : "operator", 1], ...arithmetic];
  return operator === "&" || operator === "|" ? [["and", "logic", 1], ["or", "logic", 1], ...arithmetic] : arithmetic;
}

function* signEdits(pieces: Pieces, spot: Spot, node: Expression<"binary">): Generator<Candidate> {
  const { survey } = pieces;
  const [left, right, at] = [pieces.of(node.left), pieces.of(node.right), pieces.inner(node)];
  for (const [sign, kind, cost] of otherSigns(pieces, node)) {
    const text = pieces.spelt(sign);
    if (text === undefined || sign === node.operator) continue;
    const isCramped = /\w/u.test(text) && survey.source[node.sign.end] !== " ";
    const edits = [editOf(node.sign, isCramped ? ` ${text} ` : text)];
    const whole = pieces.put(spot, pieces.join(left, sign, right), kind, cost, `${node.operator} to ${sign}`);
    if (pieces.keepsShape(spot, node, sign)) yield { ...whole, edits };
    else if (kind === "logic") yield { ...whole, edits, form: undefined, before: survey.text(node.sign), after: text };
    else yield { ...whole, cost: cost + 0.5 };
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
      yield pieces.put(spot, kept, kind, kind === "off-by-one" ? 1 : 1.45, `no ${node.operator} ${text}`);
    }
  const { floor } = survey.spelling;
  if (floor !== undefined && node.operator === "ratio")
    yield {
      kind: "division",
      cost: 1,
      ...spot.purpose,
      at,
      edits: [insertion(at.start, `${floor}(`), insertion(at.end, ")")],
      likes: [floor],
    };
  if (left.text === "2" && (node.operator === "^" || node.operator === "*"))
    yield pieces.put(
      spot,
      pieces.join(pieces.number(1), "<<", right),
      node.operator === "^" ? "power" : "expression",
      1.2,
      "power",
    );
  if (node.left.kind === "binary" && isComparison(node) && isComparison(node.left)) {
    const second = pieces.join(pieces.of(node.left.right), node.operator, right);
    yield pieces.put(spot, pieces.join(left, "and", second), "chained", 1, "chained");
  }
  if (node.right.kind === "binary" && pieces.isWritten(node.right)) {
    const first = pieces.join(left, node.operator, pieces.of(node.right.left));
    yield pieces.put(
      spot,
      pieces.join(first, node.right.operator, pieces.of(node.right.right)),
      "brackets",
      1.2,
      "brackets left",
    );
  }
  if (node.left.kind === "binary" && pieces.isWritten(node.left) && !isComparison(node)) {
    const second = pieces.join(pieces.of(node.left.right), node.operator, right);
    yield pieces.put(
      spot,
      pieces.join(pieces.of(node.left.left), node.left.operator, second),
      "brackets",
      1.2,
      "brackets right",
    );
  }
}

function* assignmentEdits(pieces: Pieces, spot: Spot, node: Expression<"assign">): Generator<Candidate> {
  const { survey } = pieces;
  const [at, target] = [pieces.inner(node), pieces.of(node.target)];
  const own = survey.text(at);
  const written = (text: string, kind: Candidate["kind"], cost: number): Candidate => ({
    kind,
    cost,
    at,
    name: target.text,
    edits: [editOf(at, text)],
    likes: [`${own} to ${text}`],
  });
  const step = /^(?:\+\+|--)|(?:\+\+|--)$/u.exec(own)?.[0];
  const isUsed = spot.parent?.kind !== "expression" && spot.parent?.kind !== "loop";
  if (step !== undefined) {
    const other = step === "++" ? "--" : "++";
    yield written(own.replace(step, other), "operator", 1.2);
    if (!isUsed) return;
    yield written(node.givesOld ? step + target.text : target.text + step, "expression", 1);
    const stepped = pieces.join(target, node.operator ?? "+", pieces.number(1));
    for (const piece of [target, stepped])
      yield { ...pieces.put(spot, piece, "side-effect", 1, `no step ${piece === target}`), name: target.text };
    return;
  }
  const between = { start: node.target.at.end, end: node.value.at.start };
  const sign = survey.text(between);
  if (!/^\s*[-+*/<>]{0,2}=[\s+-]*$/u.test(sign)) return;
  const signed = (text: string, kind: Candidate["kind"], cost: number): Candidate => ({
    ...written("", kind, cost),
    edits: [editOf(between, sign.replace(/\S+/u, text))],
    likes: [`${sign} to ${text}`],
  });
  if (spot.isTest) yield signed(pieces.spelt(pieces.sign("==", "is")) ?? "==", "assigns", 0.5);
  else if (/=\s*[-+]/u.test(own.slice(between.start - at.start, between.end - at.start + 1)))
    yield written(own.replace(/=\s?([-+])/u, "$1="), "operator", 0.8);
  if (node.operator !== undefined && isUsed)
    yield {
      ...pieces.put(spot, pieces.join(target, node.operator, pieces.of(node.value)), "side-effect", 1, "no change"),
      name: target.text,
    };
  if (survey.isCell(node.target) && node.operator === undefined) return;
  const divide = pieces.sign("floor-divide", "quotient", "ratio");
  for (const operator of [undefined, "+", "-", "*", divide, ">>"] as const)
    if (operator !== node.operator) {
      const kind = node.operator === "divide" && operator === divide ? "division" : "operator";
      yield {
        ...signed(`${operator === undefined ? "" : pieces.spelt(operator)}=`, kind, kind === "division" ? 0.5 : 1.3),
        form: [[node, { ...node, operator }]],
      };
    }
}

export function* tokenEdits(pieces: Pieces, stock: Stock): Generator<Candidate> {
  const { survey } = pieces;
  const assigned = new Set(survey.spots.filter(({ isTarget }) => isTarget).map(({ node }) => survey.key(node)));
  const isConstant = (name: string, { visible }: Spot): boolean => {
    const start = [...survey.outer, ...visible].findLast((each) => each.name === name)?.at.start ?? 0;
    return /\b(?:const|final)\b/u.test(survey.source.slice(survey.source.lastIndexOf("\n", start) + 1, start + 6));
  };
  for (const spot of survey.spots) {
    const { node, parent, visible, isTarget } = spot;
    const { text } = pieces.of(node);
    if (node.kind === "binary" && pieces.isWritten(node)) yield* signEdits(pieces, spot, node);
    if (node.kind === "assign") yield* assignmentEdits(pieces, spot, node);
    if (node.kind === "unary" && node.operator !== "not")
      yield pieces.put(spot, pieces.of(node.operand), "operator", 1);
    if (node.kind === "constant" && typeof node.value === "number") {
      const { value } = node;
      if (/^\d+$/u.test(text)) {
        const mayBeNegative = parent?.kind !== "binary" || isComparison(parent);
        // To add 0 or divide by 1 is better said by dropping the term.
        const idle =
          mayBeNegative || parent.right !== node ? undefined : Number(!/^(?:[-+]|<<|>>)$/u.test(parent.operator));
        for (const other of new Set([value - 1, value + 1, 0, 1, 2, 3, 4, -1]))
          if (other !== value && other !== idle && (other >= 0 || mayBeNegative)) {
            const isNext = Math.abs(other - value) === 1;
            yield pieces.put(spot, pieces.number(other), isNext ? "off-by-one" : "expression", isNext ? 1 : 1.2);
          }
      } else if (survey.sortOf(node) === "truth") {
        const word = value === 0 ? "true" : "false";
        const spelt = /^[TF]/u.test(text) ? word[0].toUpperCase() + word.slice(1) : word;
        yield pieces.put(spot, { ...pieces.number(1 - value), text: spelt }, "negation", 1);
      }
    }
    if (!isVariable(node) || (isTarget && parent?.kind === "call") || survey.isCell(node)) continue;
    for (const other of stock.at(visible, survey.sortOf(node)))
      if (
        isVariable(other.node) &&
        other.text !== text &&
        (!isTarget || assigned.has(other.text) || !isConstant(other.text, spot))
      )
        yield pieces.put(spot, other, "variable", other.node.kind === node.kind ? 1 : 1.4);
  }
}
