/** Compiles the things that can be read, assigned and pointed at: variables, items and fields. */
import type { Expression, Program, RecordType, Span } from "../program.js";
import { nodesIn } from "../walk.js";
import { halt } from "./halt.js";
import type { Activation } from "./machine.js";
import type { Compiler } from "./rules.js";
import type { Code, Local, Scope } from "./scope.js";
import { assignAt, boxOf, fieldOf, putField, readAt, setField, setItem, stored } from "./storage.js";
import { Fields, List, Pointer, Reference } from "./values.js";
import type { Value } from "./values.js";
import { StandIn } from "./window.js";

export type Store = (call: Activation, value: Value) => Value;

/** A class and then its bases, the nearest first. Those of the library are left out. */
export function lineageOf({ records }: Program, name: string | undefined): RecordType[] {
  const names = new Set([name]);
  const found: RecordType[] = [];
  for (const each of names) {
    const record = records.find((other) => other.name === each);
    if (record !== undefined) found.push(record);
    for (const base of record?.bases ?? []) names.add(base);
  }
  return found;
}

function isOwnField(name: string, { machine, owner }: Scope): boolean {
  return lineageOf(machine.program, owner).some(({ fields }) => fields.some((field) => field.name === name));
}

export function placeOfLocal({ slot, home, variable }: Local): Code<Pointer> {
  if (home === "captured") return (call) => call.captured[slot];
  if (home === "slot") return (call) => new Pointer(call.variables, slot, variable.type);
  return ({ variables: { items } }) => {
    const pointer = items[slot];
    // A jump may have passed over its declaration.
    return pointer instanceof Pointer ? pointer : (items[slot] = new Pointer(new List([undefined], variable.type), 0));
  };
}

/** The box of a global, which is looked up once in a run. */
function globalBox({ name, at }: Expression<"name">, { machine }: Scope): () => List | undefined {
  let run = -1;
  let box: List | undefined;
  return () => {
    if (run !== machine.run || box === undefined) {
      box = boxOf(machine, machine.globals, name, at);
      run = machine.run;
    }
    return box;
  };
}

export function readName(node: Expression<"name">, scope: Scope): Code {
  const { machine } = scope;
  const { name, at } = node;
  const local = scope.find(name);
  if (local?.home === "slot") {
    const { slot, variable } = local;
    return (call) => {
      const value = call.variables.items[slot];
      return value === undefined ? machine.rules.unset(machine, name, variable.type, at) : value;
    };
  }
  if (local !== undefined) {
    const place = placeOfLocal(local);
    return (call) => readAt(machine, place(call), at, name);
  }
  if (name === "this") return (call) => call.self;
  if (isOwnField(name, scope)) return (call) => fieldOf(machine, call.self, name, at);
  const global = globalBox(node, scope);
  return () => {
    const box = global();
    if (box === undefined) return machine.rules.global(machine, name, at);
    return box.items[0] === undefined ? machine.rules.unset(machine, name, box.element, at) : box.items[0];
  };
}

const placeOfValue = (value: Value): Pointer =>
  value instanceof Reference ? value : new Pointer(new List([value]), 0);

function placeOfField({ machine }: Scope, target: Value, name: string, at: Span): Pointer {
  const box = boxOf(machine, target, name, at);
  if (box !== undefined) return new Pointer(box, 0);
  return machine.rules.fieldPlace?.(machine, target, name, at) ?? placeOfValue(fieldOf(machine, target, name, at));
}

const IDLE: ReadonlySet<string> = new Set(["name", "field", "index", "constant", "binary"]);

/** `callOf` compiles a call so that a reference stays one. */
export function placeOf(
  node: Expression,
  scope: Scope,
  compiler: Compiler,
  callOf: (node: Expression) => Code,
): Code<Pointer> {
  const { machine } = scope;
  const { at } = node;
  if (node.kind === "name") {
    const local = scope.find(node.name);
    if (local !== undefined) return placeOfLocal(local);
    if (isOwnField(node.name, scope)) return (call) => placeOfField(scope, call.self, node.name, at);
    const global = globalBox(node, scope);
    const value = readName(node, scope);
    return (call) => new Pointer(global() ?? new List([value(call)]), 0);
  }
  if (node.kind === "field") {
    const target = compiler.expression(node.target, scope);
    return (call) => placeOfField(scope, target(call), node.name, at);
  }
  if (node.kind === "index") {
    const target = compiler.expression(node.target, scope);
    const index = compiler.expression(node.index, scope);
    return (call) => machine.rules.itemPlace?.(machine, target(call), index(call), at) ?? halt("unmodelled", at);
  }
  if (node.kind === "conditional") return placeOfEither(node, scope, compiler);
  const value = callOf(node);
  // `++tile` is `tile` itself, in `int& t = ++tile`. Its target is worked out twice, so that must do nothing.
  if (node.kind === "assign" && !node.givesOld && nodesIn(node.target).every(({ kind }) => IDLE.has(kind))) {
    const target = compiler.place(node.target, scope);
    return (call) => {
      value(call);
      return target(call);
    };
  }
  return (call) => placeOfValue(value(call));
}

function placeOfEither(
  { test, yes, no, at }: Expression<"conditional">,
  scope: Scope,
  compiler: Compiler,
): Code<Pointer> {
  const addressed = (of: Expression): Expression => ({ kind: "address", of, at });
  const chosen = compiler.expression({ kind: "conditional", test, yes: addressed(yes), no: addressed(no), at }, scope);
  return (call) => {
    const pointer = chosen(call);
    return pointer instanceof Pointer ? pointer : halt("unmodelled", at);
  };
}

/** Whether to assign this may be to overwrite an object where it lies. */
const isWhole = ({ machine }: Scope, value: Value): boolean =>
  typeof value === "object" &&
  machine.rules.overwritten !== undefined &&
  (value instanceof Fields || value instanceof List);

function assignField(scope: Scope, target: Value, name: string, value: Value, at: Span): Value {
  return isWhole(scope, value)
    ? assignAt(scope.machine, placeOfField(scope, target, name, at), value, at)
    : setField(scope.machine, target, name, value, at);
}

function storeIntoName(node: Expression<"name">, scope: Scope): Store {
  const { machine } = scope;
  const { name, at } = node;
  const local = scope.find(name);
  if (local?.home === "slot" && !("copied" in local.variable.type && local.variable.type.copied)) {
    const { slot, variable } = local;
    return (call, value) => (call.variables.items[slot] = stored(machine, variable.type, value, at));
  }
  if (local !== undefined) {
    const place = placeOfLocal(local);
    return (call, value) => assignAt(machine, place(call), value, at);
  }
  if (isOwnField(name, scope)) return (call, value) => assignField(scope, call.self, name, value, at);
  const global = globalBox(node, scope);
  return (_, value) => {
    const box = global();
    if (box !== undefined) {
      const now = stored(machine, box.element, value, at);
      const { rules } = machine;
      return (box.items[0] = isWhole(scope, now)
        ? rules.overwritten?.(machine, box.element, box.items[0], now, at)
        : now);
    }
    putField(machine, machine.globals, name, value, at);
    return value;
  };
}

function unpackInto({ items, at }: Expression<"list">, scope: Scope, compiler: Compiler): Store {
  const { machine } = scope;
  const restAt = items.findIndex(({ kind }) => kind === "spread");
  const stores = items.map((item) => storeInto(item.kind === "spread" ? item.value : item, scope, compiler));
  return (call, value) => {
    const values =
      value instanceof StandIn
        ? stores.map(() => value)
        : (machine.rules.unpack?.(machine, value, stores.length, restAt, at) ?? halt("unmodelled", at));
    for (let index = 0; index < stores.length; index++) stores[index](call, values[index]);
    return value;
  };
}

/** Stores a value that has been worked out already. */
export function storeInto(node: Expression, scope: Scope, compiler: Compiler): Store {
  const { machine } = scope;
  const { at } = node;
  if (node.kind === "name") return storeIntoName(node, scope);
  if (node.kind === "list") return unpackInto(node, scope, compiler);
  if (node.kind !== "index" && node.kind !== "field") {
    const place = compiler.place(node, scope);
    return (call, value) => assignAt(machine, place(call), value, at);
  }
  const target = compiler.expression(node.target, scope);
  if (node.kind === "field") return (call, value) => assignField(scope, target(call), node.name, value, at);
  const index = compiler.expression(node.index, scope);
  return (call, value) => {
    const holder = target(call);
    const key = index(call);
    const isKnown = isWhole(scope, value) && !(holder instanceof StandIn || key instanceof StandIn);
    const place = isKnown ? machine.rules.itemPlace?.(machine, holder, key, at) : undefined;
    return place ? assignAt(machine, place, value, at) : setItem(machine, holder, key, value, at);
  };
}
