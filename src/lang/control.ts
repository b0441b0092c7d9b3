import type { Node } from "web-tree-sitter";
/** What Java and JavaScript have in common, and the one form lacks: jumps to labels, and storing from left to right. */
import { blockOf, constant, declaring, named, storing } from "./nodes.js";
import type { Expression, Span, Statement } from "./program.js";
import { Untranslatable, partsOf, spanOf } from "./syntax.js";
import { nameOf, nodesIn, targetsOf } from "./walk.js";

const BREAKABLE = /^(?:for|for_in|enhanced_for|while|do|switch)_(?:statement|expression)$/u;
const JUMPS = ["break_statement", "continue_statement"];

export function around(node: Node, fits: (outer: Node) => boolean): Node | undefined {
  let outer = node.parent;
  while (outer !== null && !fits(outer)) outer = outer.parent;
  return outer ?? undefined;
}

export const breakableAround = (node: Node): Node | undefined => around(node, ({ type }) => BREAKABLE.test(type));

const labelOf = (node: Node): string | undefined => partsOf(node).at(0)?.text;
/** The variable that is set while a jump leaves the loops inside its label. */
const flagOf = (jump: Node): string => `${jump.type} ${labelOf(jump)}`;
/** One of each kind and label. */
function labelledJumpsIn(node: Node): Node[] {
  const all = node.descendantsOfType(JUMPS).filter((jump) => labelOf(jump) !== undefined);
  return [...new Map(all.map((jump) => [flagOf(jump), jump])).values()];
}

function targetOf(jump: Node): Node {
  const label = around(jump, (outer) => outer.type === "labeled_statement" && labelOf(outer) === labelOf(jump));
  const target = partsOf(label).at(-1);
  if (target === undefined || !BREAKABLE.test(target.type)) throw new Untranslatable(spanOf(jump));
  return target;
}

/** A `break` or `continue`, or the next stage of one that has come as far as `from`. */
export function jumpOf(jump: Node, from = jump): Statement {
  const [kind, at] = [jump.type === "break_statement" ? "break" : "continue", spanOf(jump)] as const;
  if (labelOf(jump) === undefined) return { kind, at };
  const arrives = breakableAround(from)?.id === targetOf(jump).id;
  const flag = storing(named(flagOf(jump), at), constant(Number(!arrives), at), at);
  return blockOf([flag, { kind: arrives ? kind : "break", at }], at);
}

/** A statement's translation, with what the jumps inside it need before and after it. */
export function withJumps(node: Node, translation: Statement[]): Statement[] {
  const at = spanOf(node);
  if (node.type === "labeled_statement") {
    const own = labelledJumpsIn(node).filter((jump) => labelOf(jump) === labelOf(node));
    return [blockOf([...own.map((jump) => declaring(flagOf(jump), at, constant(0, at))), ...translation], at)];
  }
  if (!BREAKABLE.test(node.type)) return translation;
  const leaving = labelledJumpsIn(node).filter((jump) => targetOf(jump).startIndex < node.startIndex);
  return [
    ...translation,
    ...leaving.map((jump): Statement => ({ kind: "if", test: named(flagOf(jump), at), yes: jumpOf(jump, node), at })),
  ];
}

function changesWhatIsRead(writer: Expression, reader: Expression): boolean {
  const changed = new Set(nodesIn(writer).flatMap(targetsOf).map(nameOf));
  return (
    changed.size > 0 &&
    nodesIn(reader).some((node) => (node.kind === "name" || node.kind === "field") && changed.has(node.name))
  );
}

/** The interpreter works out a value before its place. In `tiles[count] = count++` the indices must come first. */
export function assignment(target: Expression, value: Expression, at: Span): Expression {
  if (target.kind !== "index" || !(changesWhatIsRead(target, value) || changesWhatIsRead(value, target)))
    return { kind: "assign", target, value, at };
  const body: Statement[] = [];
  const settled = (place: Expression): Expression => {
    if (place.kind !== "index") return place;
    const outer = settled(place.target);
    const name = `index ${body.length}`;
    body.push(declaring(name, place.index.at, place.index));
    return { ...place, target: outer, index: named(name, place.index.at) };
  };
  return { kind: "sequence", body, result: { kind: "assign", target: settled(target), value, at }, at };
}
