import type { Node } from "web-tree-sitter";
/** Indices and slices, and the part of numpy that makes and searches a board. */
import { assign, binary, constant, declaring, itemAt, library, listOf, named, running, unknown } from "../nodes.js";
import type { Expression, Span } from "../program.js";
import { Untranslatable, fieldOf, partsOf, spanOf } from "../syntax.js";
import { lambdaOf } from "./loops.js";
import type { Translation } from "./names.js";

const SEARCHES = new Set(["any", "all", "sum", "min", "max"]);

/** The start, end and step of a slice, each `null` if it is left out. */
function boundsOf(slice: Node, { expression }: Translation): Expression[] {
  const bounds = Array.from({ length: 3 }, () => constant(null, spanOf(slice)));
  let at = 0;
  for (const child of slice.children)
    if (child.type === ":") at++;
    else if (!child.isExtra) bounds[at] = expression(child);
  return bounds;
}

function indicesOf(node: Node, { names }: Translation): Node[] {
  const all = node.childrenForFieldName("subscript");
  return names.hasArrays && all.length === 1 && all[0].type === "tuple" ? partsOf(all[0]) : all;
}

export const isSliced = (node: Node): boolean =>
  node.type === "subscript" && node.childrenForFieldName("subscript").some(({ type }) => type === "slice");

/** Only a part of the board that the function hands on to itself is surely known to be the board when it is written. */
function isHandedOn(node: Node, { names }: Translation): boolean {
  const callee = node.parent?.type === "argument_list" ? node.parent.parent?.childForFieldName("function") : null;
  return callee?.text.split(".").at(-1) === (names.frames.findLast(({ name }) => name)?.name ?? "");
}

export function subscript(node: Node, translation: Translation): Expression {
  const at = spanOf(node);
  const { names, expression } = translation;
  const target = expression(fieldOf(node, "value"));
  const indices = indicesOf(node, translation);
  if (!isSliced(node)) {
    // On an array, a comparison as an index is a mask.
    if (names.hasArrays && indices.some(({ type }) => type === "comparison_operator")) throw new Untranslatable(at);
    const keys = indices.map(expression);
    if (!names.hasArrays && keys.length > 1) return itemAt(target, listOf(keys, at), at);
    return keys.reduce((list, key) => itemAt(list, key, at), target);
  }
  if (indices.length === 1 && !names.hasArrays)
    return library("stride", [target, ...boundsOf(indices[0], translation)], at);
  if (indices.length > 2 || !names.hasArrays) throw new Untranslatable(at);
  const parts = indices.map((each) =>
    each.type === "slice" ? listOf(boundsOf(each, translation), at) : expression(each),
  );
  return library(
    "view",
    [target, constant(Number(indices.length === 2 && isHandedOn(node, translation)), at), ...parts],
    at,
  );
}

/** `b[r:r + 2, c:c + 2] = t`, as a loop over the cells. */
export function sliceAssignment(node: Node, value: Expression, translation: Translation, at: Span): Expression {
  const indices = indicesOf(node, translation);
  const { names, expression } = translation;
  const board = expression(fieldOf(node, "value"));
  if (indices.length !== 2 || !names.hasArrays || (board.kind !== "name" && board.kind !== "field"))
    throw new Untranslatable(at);
  const [rows, cols] = [board, itemAt(board, constant(0, at), at)].map((list, axis) =>
    indices[axis].type === "slice"
      ? library(
          "stride",
          [library("range", [library("length", [list], at)], at), ...boundsOf(indices[axis], translation)],
          at,
        )
      : listOf([expression(indices[axis])], at),
  );
  const [row, col, label] = ["each row", "each column", "the label"].map((name) => named(name, at));
  const write = running(assign(itemAt(itemAt(board, row, at), col, at), label, at));
  return {
    kind: "sequence",
    body: [
      declaring("the label", at, library("scalar", [value], at)),
      declaring("each row", at),
      declaring("each column", at),
      { kind: "each", target: row, over: rows, body: { kind: "each", target: col, over: cols, body: write, at }, at },
    ],
    result: label,
    at,
  };
}

/** Arithmetic on an array that has just been made, as in `np.ones((n, n)) * -1`, is done on what fills it. */
export function onFill(array: Expression, change: (fill: Expression) => Expression): Expression | undefined {
  return array.kind === "library" && array.name === "grid"
    ? { ...array, args: [array.args[0], change(array.args[1])] }
    : undefined;
}

/** The cells of an array, or what a comparison gives for each. */
function cellsOf(array: Expression, at: Span): Expression {
  if (array.kind !== "binary") return library("cells", [array], at);
  const test = lambdaOf(
    (cell) => binary(array.operator, cell, library("scalar", [array.right], at), array.at, array.sign),
    at,
  );
  return library("map", [library("cells", [array.left], at), test], at);
}

/** A function of numpy, or a method with its array as the first argument. `type` is the text of its `dtype`. */
export function arrayCall(
  name: string,
  args: readonly Expression[],
  type: string | undefined,
  at: Span,
): Expression | undefined {
  if (args.length === 0) return undefined;
  if (/^(?:zeros|ones|full)$/u.test(name)) {
    if (!/int|float|object|^$/u.test(type ?? "")) return unknown([], at);
    const isFloat = type === undefined || type.includes("float");
    const fill: Expression | undefined =
      name === "full" ? args.at(1) : { kind: "constant", value: Number(name === "ones"), isFloat, at };
    return fill && library("grid", [args[0], fill], at);
  }
  if (name === "array" || name === "copy") return library("matrix", [args[0]], at);
  if (args.length > 1) return undefined;
  if (name === "shape") return library("shape", args, at);
  if (name === "count_nonzero") return library("length", [library("filter", [cellsOf(args[0], at)], at)], at);
  return SEARCHES.has(name) ? library(name, [cellsOf(args[0], at)], at) : undefined;
}
