/** Takes the function's parameters apart into the single numbers that a call must supply. */
import type { Expression, Type } from "../../../lang/program.js";
import { callsIn, nameOf, nodesIn, rootOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import { bindingsIn, calleeOf } from "./recursive-function.js";
import type { RecursiveFunction } from "./recursive-function.js";

/** One number in a call: a parameter, or a part of one. */
export interface Slot {
  readonly parameter: number;
  /** The fields or indices that lead to it from the parameter. */
  readonly path: readonly (string | number)[];
  /** The parameter's name, with that of the part. */
  readonly name: string;
  /** What the program's own first call passes here, and what the recursive calls pass. */
  readonly first: Expression | undefined;
  readonly passed: readonly Expression[];
}

export interface Signature {
  readonly slots: readonly Slot[];
  /** The arguments, given the text for each slot. */
  spell(texts: readonly string[]): string[];
}

type Spelling = (texts: readonly string[]) => string;

/** The part of a pair or struct that is written out in place. */
function partOf(node: Expression | undefined, index: number, name: string | number): Expression | undefined {
  if (node?.kind === "convert") return partOf(node.value, index, name);
  if (node?.kind === "object") return node.entries.find(([key]) => key.kind === "constant" && key.value === name)?.[1];
  return node?.kind === "list"
    ? node.items[index]
    : node?.kind === "new" || node?.kind === "call"
      ? node.args[index]
      : undefined;
}

export function signatureOf({ program, definition, reached, boards, firstCall }: RecursiveFunction): Signature {
  const nodes = nodesIn(reached.map(({ body }) => body));
  const decisive = new Set(
    nodesIn(
      reached.map(({ body }) => body),
      ({ kind }) => kind !== "output",
    ),
  );
  const bindings = bindingsIn(program, reached);
  const ownCalls = reached.flatMap((from) =>
    callsIn(from.body).filter((call) => calleeOf(program, call, from) === definition),
  );
  const slots: Slot[] = [];

  function spellingOf(slot: Slot, type: Type, isIt: (node: SyntaxNode) => boolean): Spelling {
    const part = (key: string | number, index: number, name: string, partType: Type = { kind: "any" }): Spelling =>
      spellingOf(
        {
          ...slot,
          path: [...slot.path, key],
          name: `${slot.name}_${name}`,
          first: partOf(slot.first, index, key),
          passed: slot.passed.flatMap((node) => partOf(node, index, key) ?? []),
        },
        slot.path.length < 2 ? partType : { kind: "int" },
        (node) => slot.path.length < 2 && node.kind === "field" && node.name === key && isIt(node.target),
      );
    if (type.kind === "pointer" && type.to.kind !== "record") {
      const to = spellingOf(slot, { kind: "int" }, () => false);
      return (texts) => `&${to(texts)}`;
    }
    const held = type.kind === "pointer" ? type.to : type;
    const declared =
      held.kind === "record" ? program.records.find(({ name }) => name === held.name)?.fields : undefined;
    const used = [
      ...new Set(nodes.flatMap((node) => (node.kind === "field" && isIt(node.target) ? [node.name] : []))),
    ].toSorted();
    const fields = declared ?? used.map((name) => ({ name, type: undefined }));
    const hasMethods =
      declared === undefined &&
      nodes.some((node) => node.kind === "call" && node.callee.kind === "field" && isIt(node.callee.target));
    if (hasMethods || fields.some(({ name }) => boards.has(name))) return () => "this";
    if (fields.length > 0) {
      const parts = fields.map(({ name, type: fieldType }, index) => part(name, index, name, fieldType));
      return (texts) => `{${parts.map((each, index) => `${fields[index].name}: ${each(texts)}`).join(", ")}}`;
    }
    if (nodes.some((node) => node.kind === "library" && node.name === "append" && isIt(node.args[0])))
      return () => "[]";
    const unpacked = nodes
      .flatMap((node) =>
        node.kind === "assign" && node.target.kind === "list" && isIt(node.value)
          ? [node.target.items.map(nameOf)]
          : [],
      )
      .at(0);
    const indices = nodes.flatMap((node) =>
      node.kind === "index" && isIt(node.target) ? [node.index.kind === "constant" ? Number(node.index.value) : 1] : [],
    );
    const length = Math.min(6, unpacked?.length ?? Math.max(0, ...indices.map((index) => index + 1)));
    if (length > 0) {
      const parts = Array.from({ length }, (_, index) =>
        part(index, index, unpacked?.[index] ?? (length === 2 ? ["row", "col"][index] : "")),
      );
      return (texts) => `[${parts.map((each) => each(texts)).join(", ")}]`;
    }
    const at = slots.push(slot) - 1;
    return (texts) => texts[at];
  }

  // A first call that leaves out an argument says nothing about the others.
  const given = (firstCall?.args.length ?? 0) + (firstCall?.named?.length ?? 0);
  const call = given >= definition.parameters.filter(({ value }) => value === undefined).length ? firstCall : undefined;
  const firstOf = (index: number): Expression | undefined =>
    call?.args[index] ?? call?.named?.find(([name]) => name === definition.parameters[index].name)?.[1];
  const count =
    definition.parameters.findLastIndex(({ value }, index) => value === undefined || firstOf(index) !== undefined) + 1;
  const spellings = definition.parameters.slice(0, count).map(({ name, type, value }, parameter): Spelling => {
    if (boards.has(name)) return () => "board";
    const names = new Set([name]);
    for (let round = 0; round < 3; round++)
      for (const [other, bound] of bindings)
        if (
          bound.kind === "name" &&
          names.has(bound.name) &&
          !definition.parameters.some((each) => each.name === other)
        )
          names.add(other);
    const isIt = (node: SyntaxNode): boolean => node.kind === "name" && names.has(node.name);
    const passed = ownCalls.flatMap(({ args }) => args.at(parameter) ?? []);
    // A canvas or a stream is only handed on, and to calls that draw.
    const isOnlyShown =
      nodes.filter((node) => isIt(node) && decisive.has(node)).length === passed.filter(isIt).length &&
      passed.every(isIt) &&
      !nodes.some((node) => node.kind === "output" && node.isText && nodesIn(node.args).some(isIt));
    if (isOnlyShown && type.kind !== "int") return () => "?";
    const first = firstOf(parameter) ?? value;
    return spellingOf(
      { parameter, path: [], name, first: first?.kind === "address" ? rootOf(first.of).root : first, passed },
      type,
      isIt,
    );
  });
  return { slots, spell: (texts) => spellings.map((spelling) => spelling(texts)) };
}
