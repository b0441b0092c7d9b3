/** Compiles the things that can be assigned: variables, items and fields. */
import type { Expression, Span } from "../program.js";
import type { Activation } from "./machine.js";
import type { Code, PlaceCode, Scope } from "./scope.js";
import { boxOf, itemsOf, placeIn, stored, write } from "./storage.js";
import { List, Pointer, Unknown, halt, unusable } from "./values.js";
import type { Value } from "./values.js";

type Compile = (node: Expression, scope: Scope) => Code;
export type Store = (call: Activation, value: Value) => Value;

function variablesAt(call: Activation, hops: number, at: Span): List {
  let owner: Activation | undefined = call;
  for (let hop = 0; hop < hops; hop++) owner = owner?.outer;
  return owner?.variables ?? halt("unmodelled", at);
}

function namePlace({ name, at }: Expression<"name">, scope: Scope): PlaceCode {
  const { machine } = scope;
  const local = scope.find(name);
  if (local !== undefined) {
    const { slot, hops, variable } = local;
    if (!variable.isReference && !variable.isStatic) return (call) => new Pointer(variablesAt(call, hops, at), slot);
    return (call) => {
      const pointer = variablesAt(call, hops, at).items[slot];
      return pointer instanceof Pointer ? pointer : unusable(pointer, at);
    };
  }
  const owner = machine.program.records.find((record) => record.name === scope.owner);
  if (owner?.fields.some((field) => field.name === name))
    return (call) => new Pointer(boxOf(machine, call.self, name, true, at), 0);
  let run: number = -1;
  let found: Pointer | undefined;
  return () => {
    if (run !== machine.run || found === undefined)
      [found, run] = [new Pointer(boxOf(machine, machine.world, name, true, at), 0), machine.run];
    return found;
  };
}

/** `makes` lets a missing field or key come into being. Anything else that is given a place is put in one of its own. */
export function placeOfNode(node: Expression, scope: Scope, compile: Compile, makes: boolean): PlaceCode {
  const { machine } = scope;
  const { at } = node;
  if (node.kind === "name" && node.name !== "this") return namePlace(node, scope);
  if (node.kind !== "index" && node.kind !== "field") {
    const value = compile(node, scope);
    return (call) => new Pointer(new List([value(call)]), 0);
  }
  const target = compile(node.target, scope);
  if (node.kind === "index") {
    const index = compile(node.index, scope);
    return (call) => placeIn(machine, target(call), index(call), makes, at);
  }
  return (call) => {
    const record = target(call);
    // A field of something unknown, such as a window, is unknown too, and no board.
    return new Pointer(
      record instanceof Unknown ? new List([record]) : boxOf(machine, record, node.name, makes, at),
      0,
    );
  };
}

export function storeInto(node: Expression, scope: Scope, compile: Compile): Store {
  const { machine } = scope;
  const { at } = node;
  if (node.kind === "list") {
    const stores = node.items.map((item) => storeInto(item, scope, compile));
    return (call, value) => {
      const items = value instanceof Unknown ? stores.map(() => value) : [...itemsOf(machine, value, at)];
      if (items.length !== stores.length && !machine.program.rules.isLenient) halt("off-array", at);
      for (const [index, store] of stores.entries()) store(call, items[index] ?? null);
      return value;
    };
  }
  const local = node.kind === "name" ? scope.find(node.name) : undefined;
  if (local?.hops === 0 && !local.variable.isReference && !local.variable.isStatic) {
    const {
      slot,
      variable: { type },
    } = local;
    return (call, value) => (call.variables.items[slot] = stored(machine, type, value, at));
  }
  const place = placeOfNode(node, scope, compile, true);
  return (call, value) => {
    const { list, index } = place(call);
    return write(machine, list, index, stored(machine, local?.variable.type, value, at), at);
  };
}
