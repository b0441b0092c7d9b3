/** The methods of maps and sets. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Pointer } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { Walker, tupleOf } from "../rules/containers.js";
import type { Tree } from "../rules/containers.js";
import { isBraces, referenceTo } from "../rules/memory.js";
import { sizeValue } from "../rules/numbers.js";
import { blank, construct } from "../rules/objects.js";
import { Range } from "../rules/ranges.js";
import { raise } from "../rules/special.js";
import { AUTO, isArithmetic } from "../types.js";
import { alike, methodsOf } from "./entries.js";
import type { Method } from "./entries.js";

/** The place of a key's value, which is made if it is missing. */
export function entryOf(machine: Machine, tree: Tree, key: Value, at: Span): Pointer {
  const { position } = tree.add(machine, key, () => blank(machine, tree.types[1] ?? AUTO, [], true, at), at);
  return new Pointer(tree.entries.get(tree.order[position].place)?.box ?? halt("unmodelled", at), 0);
}

const countOf = (machine: Machine, tree: Tree, key: Value, at: Span): number =>
  tree.bound(machine, key, true, at) - tree.bound(machine, key, false, at);

function inserted(machine: Machine, tree: Tree, member: Value, at: Span): Value {
  const { position, isNew } = tree.insert(machine, member, at);
  return tree.kind.startsWith("multi")
    ? new Walker(tree, position)
    : tupleOf(machine, "pair", [new Walker(tree, position), isNew], at);
}

export const treeMethod = methodsOf<Tree>({
  size: (_, tree) => sizeValue(tree.order.length),
  empty: (_, tree) => tree.order.length === 0,
  reserve: () => null,
  clear: (machine, tree, _, at) => {
    tree.remove(machine, 0, tree.order.length, at);
    return null;
  },
  count: (machine, tree, [key], at) => sizeValue(countOf(machine, tree, key, at)),
  contains: (machine, tree, [key], at) => countOf(machine, tree, key, at) > 0,
  find: (machine, tree, [key], at) =>
    new Walker(tree, countOf(machine, tree, key, at) > 0 ? tree.bound(machine, key, false, at) : tree.order.length),
  lower_bound: (machine, tree, [key], at) => new Walker(tree, tree.bound(machine, key, false, at)),
  upper_bound: (machine, tree, [key], at) => new Walker(tree, tree.bound(machine, key, true, at)),
  ...alike<Method<Tree>>("begin cbegin", (_machine, tree, _args, at) => {
    tree.requireOrder(at);
    return new Walker(tree, 0);
  }),
  ...alike<Method<Tree>>("end cend", (_, tree) => new Walker(tree, tree.order.length)),
  rbegin: (_, tree) => new Walker(tree, tree.order.length - 1, -1),
  rend: (_, tree) => new Walker(tree, -1, -1),
  at: (machine, tree, [key], at) =>
    countOf(machine, tree, key, at) > 0
      ? referenceTo(entryOf(machine, tree, key, at))
      : raise("missing-key", "out_of_range", tree.kind === "map" ? "map::at" : "_Map_base::at", at),
  insert(machine, tree, [first, last], at) {
    const isList = isBraces(first) && (tree.isMap ? first.items.every(isBraces) : isArithmetic(tree.types[0] ?? AUTO));
    if (last === undefined && !isList) return inserted(machine, tree, first, at);
    for (const member of isList ? first.items : new Range(machine, first, last, at).values())
      tree.insert(machine, member, at);
    return null;
  },
  emplace: (machine, tree, args, at) =>
    inserted(
      machine,
      tree,
      tree.isMap ? tupleOf(machine, "pair", args, at) : construct(machine, tree.types[0] ?? AUTO, [], args, at),
      at,
    ),
  erase(machine, tree, [first, last], at) {
    const from = first instanceof Walker ? first.position(machine, at) : tree.bound(machine, first, false, at);
    const to =
      last instanceof Walker
        ? last.position(machine, at)
        : first instanceof Walker
          ? from + 1
          : tree.bound(machine, first, true, at);
    tree.remove(machine, from, to, at);
    return first instanceof Walker ? new Walker(tree, from) : sizeValue(to - from);
  },
});
