/** Takes the function's parameters apart into the single numbers that a call must supply. */
import type { Definition, Expression, Type } from "../../../lang/program.js";
import type { Machine } from "../../../lang/run/machine.js";
import { stored } from "../../../lang/run/storage.js";
import { Fields, List, Pointer, Reference, numberIn } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { bareName, callsIn, nameOf, nodesIn, rootOf } from "../../../lang/walk.js";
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
    const methods = nodes.flatMap((node) =>
      node.kind === "call" && node.callee.kind === "field" && isIt(node.callee.target) ? [node.callee.name] : [],
    );
    const used = new Set(nodes.flatMap((node) => (node.kind === "field" && isIt(node.target) ? [node.name] : [])));
    // Java's Point, whose fields are also read through methods.
    const ofLibrary = held.kind === "record" && bareName(held.name) === "Point" ? ["x", "y"] : undefined;
    const fields = declared ?? (ofLibrary ?? [...used].toSorted()).map((name) => ({ name, type: undefined }));
    const isObject = declared === undefined && ofLibrary === undefined && methods.length > 0;
    if (isObject && methods.some((name) => /^(?:append|push|push_back|add)$/u.test(name))) return () => "[]";
    if (isObject && !methods.some((name) => program.functions.some((each) => each.name === name))) return () => "?";
    if (isObject || fields.some(({ name }) => boards.has(name))) return () => "this";
    if (fields.length > 0) {
      const parts = fields.map(({ name, type: fieldType }, index) => part(name, index, name, fieldType));
      return (texts) => `{${parts.map((each, index) => `${fields[index].name}: ${each(texts)}`).join(", ")}}`;
    }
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
      !nodes.some((node) => node.kind === "output" && nodesIn(node.value).some(isIt));
    // In a function that is only begun, a number may not have been used yet either.
    const mayComeLater = type.kind === "any" && ownCalls.length < 4 && nodes.every(({ kind }) => kind !== "output");
    if (isOnlyShown && type.kind !== "int" && !mayComeLater) return () => "?";
    const first = firstOf(parameter) ?? value;
    return spellingOf(
      { parameter, path: [], name, first: first?.kind === "address" ? rootOf(first.of).root : first, passed },
      type,
      isIt,
    );
  });
  return { slots, spell: (texts) => spellings.map((spelling) => spelling(texts)) };
}

/** What a reference or a static variable stands for. */
export const pointedAt = (value: Value): Value => (value instanceof Pointer ? value.list.items[value.index] : value);

function placeOfPart(holder: Value, key: string | number): Pointer | undefined {
  const box = holder instanceof Fields ? holder.boxes.get(String(key)) : undefined;
  return box ? new Pointer(box, 0) : holder instanceof List ? new Pointer(holder, Number(key)) : undefined;
}

/** The number that a call's arguments have in a slot, or NaN. */
export function numberAt({ parameter, path }: Slot, args: readonly Value[]): number {
  return (
    numberIn(path.reduce<Value>((value, key) => pointedAt(placeOfPart(value, key)), pointedAt(args[parameter]))) ??
    Number.NaN
  );
}

/** The arguments with other numbers in those slots that are given one. A pair or a struct is changed in place. */
export function withNumbers(
  machine: Machine,
  { parameters, at }: Definition,
  { slots }: Signature,
  args: readonly Value[],
  numbers: readonly (number | undefined)[],
): Value[] {
  const changed = [...args];
  for (const [index, { parameter, path }] of slots.entries()) {
    const number = numbers[index];
    if (number === undefined) continue;
    const { type } = parameters[parameter];
    const place = path.reduce<Value>((value, key) => placeOfPart(pointedAt(value), key), args[parameter]);
    if (path.length > 0 && place instanceof Pointer)
      place.list.items[place.index] = stored(machine, place.list.element, number, at);
    else if (path.length === 0)
      changed[parameter] =
        place instanceof Pointer ? new Reference(new List([number]), 0) : stored(machine, type, number, at);
  }
  return changed;
}
