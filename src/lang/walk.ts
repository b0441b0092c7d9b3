/** Visits and rewrites the nodes of a program. They are plain data, so one walk serves every kind. */
import type { Definition, Expression, Statement } from "./program.js";

export type SyntaxNode = Expression | Statement;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null;
const isNode = (value: unknown): value is SyntaxNode => isObject(value) && "kind" in value && "at" in value;

/** Every expression and statement in or under something, outer ones first. `enters` may keep the walk out of a node. */
export function nodesIn(
  root: unknown,
  enters: (node: SyntaxNode) => boolean = () => true,
  found: SyntaxNode[] = [],
): SyntaxNode[] {
  if (!isObject(root)) return found;
  if (isNode(root)) {
    found.push(root);
    if (!enters(root)) return found;
  }
  if (Array.isArray(root)) for (const item of root) nodesIn(item, enters, found);
  else for (const key in root) if (key !== "at" && key !== "sign") nodesIn(Reflect.get(root, key), enters, found);
  return found;
}

/** A copy with some nodes replaced. What does not change is shared with the original. */
export function replaced<Root>(root: Root, changes: ReadonlyMap<unknown, unknown>): Root;
export function replaced(root: unknown, changes: ReadonlyMap<unknown, unknown>): unknown {
  if (!isObject(root)) return root;
  if (changes.has(root)) return changes.get(root);
  let copy: object | undefined;
  for (const key in root) {
    const child = key === "at" ? root[key] : replaced(root[key], changes);
    if (child !== root[key])
      Reflect.set((copy ??= Array.isArray(root) ? Array.from<unknown>(root) : { ...root }), key, child);
  }
  return copy ?? root;
}

/** A name without its module or class. */
export const bareName = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

/** The name by which something is known: that of a variable, or the last field of a path. */
export function nameOf(node: Expression): string | undefined {
  return node.kind === "name" || node.kind === "field" ? bareName(node.name) : undefined;
}

/** What stands before the indices, and how many there are: `a.b[i][j]` and `a.b.at(i)[j]` give `a.b` and 2. */
export function rootOf(node: Expression): { root: Expression; depth: number } {
  const isAt = node.kind === "call" && node.args.length === 1 && nameOf(node.callee) === "at";
  const access = isAt ? node.callee : node;
  if (access.kind !== "index" && !(isAt && access.kind === "field")) return { root: node, depth: 0 };
  const { root, depth } = rootOf(access.target);
  return { root, depth: depth + 1 };
}

/** What an assignment or a loop stores into, with unpacking undone. */
export function targetsOf(node: SyntaxNode): Expression[] {
  const unpacked = (target: Expression): Expression[] =>
    target.kind === "list" ? target.items.flatMap(unpacked) : [target];
  return node.kind === "assign" || node.kind === "each" ? unpacked(node.target) : [];
}

export function callsIn(root: unknown): Expression<"call">[] {
  return nodesIn(root).filter((node) => node.kind === "call");
}

export const contains = ({ at }: Pick<Definition, "at">, inner: Pick<Definition, "at">): boolean =>
  at.start <= inner.at.start && inner.at.end <= at.end;
