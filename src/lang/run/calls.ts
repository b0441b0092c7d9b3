/** Compiles calls, and the making of arrays and records. */
import type { Definition, Expression, Span, Type } from "../program.js";
import { nameOf } from "../walk.js";
import type { Activation } from "./machine.js";
import { placeOfNode } from "./places.js";
import { Scope } from "./scope.js";
import type { Code } from "./scope.js";
import { boxOf, copiedThrough, itemsOf, stored } from "./storage.js";
import { Closure, Fields, Float, List, Pointer, Unknown, halt, unusable } from "./values.js";
import type { Value } from "./values.js";

type Compile = (node: Expression, scope: Scope) => Code;

/** A list of values, some of which may be spread. A reference is passed as a pointer. */
export function valuesOf(
  nodes: readonly Expression[],
  scope: Scope,
  compile: Compile,
  callee?: Definition,
): Code<Value[]> {
  const codes = nodes.map((node, index) =>
    callee?.parameters[index]?.isReference
      ? placeOfNode(node, scope, compile, true)
      : compile(node.kind === "spread" ? node.value : node, scope),
  );
  if (nodes.some(({ kind }) => kind === "spread"))
    return (call) =>
      codes.flatMap((code, index) =>
        nodes[index].kind === "spread" ? itemsOf(scope.machine, code(call), nodes[index].at) : [code(call)],
      );
  return (call) => {
    const values: Value[] = [];
    for (const code of codes) values.push(code(call));
    return values;
  };
}

/** Of functions with one name, that of the class and with that many parameters. Python and JavaScript keep the last. */
export function overloadOf(
  all: readonly Definition[],
  name: string | undefined,
  count: number,
  owner?: string,
): Definition | undefined {
  const named = all.filter((each) => each.name === name);
  const fit = (each: Definition): number =>
    2 * Number(each.parameters.length === count) +
    Number(each.parameters.length > count) +
    3 * Number(each.owner === owner);
  return named.reduce<Definition | undefined>(
    (best, each) => (best === undefined || fit(each) >= fit(best) ? each : best),
    undefined,
  );
}

/** What a variable of a type holds before it is assigned. `isZero` is false for a local in C. */
export function blankOf(type: Type, scope: Scope, compile: Compile, isZero: boolean, at: Span, depth = 0): Code {
  const { machine } = scope;
  if (depth > 8) return () => halt("unmodelled", at);
  if (type.kind === "list" && (type.length !== undefined || type.copied)) {
    const length = type.length && compile(type.length, scope);
    const item = blankOf(type.of, scope, compile, isZero || type.copied === true, at, depth + 1);
    return (call) => {
      const count = length?.(call) ?? 0;
      const size =
        count instanceof Float ? Math.trunc(count.value) : typeof count === "number" ? count : unusable(count, at);
      if (size < 0) halt("off-array", at);
      machine.spend(size, at);
      return new List(
        Array.from({ length: size }, () => item(call)),
        type.of,
      );
    };
  }
  if (type.kind === "record" && type.copied) return recordOf(type.name, scope, compile, isZero, at, depth);
  const zero = type.kind === "int" || type.kind === "bool" ? 0 : type.kind === "float" ? new Float(0) : null;
  return () => (isZero ? zero : undefined);
}

function recordOf(name: string, scope: Scope, compile: Compile, isZero: boolean, at: Span, depth: number): Code {
  const { machine } = scope;
  const fields = machine.program.records.find((record) => record.name === name)?.fields;
  if (fields === undefined) return () => new Unknown(at);
  // What a field starts with does not see the locals of whoever makes the record.
  const outer = new Scope(machine, scope.compile);
  let codes: Code[] | undefined;
  return (call) => {
    // Compiled late, since a record may hold one of its own kind.
    codes ??= fields.map(({ type, value }) =>
      value ? compile(value, outer) : blankOf(type, outer, compile, isZero, at, depth + 1),
    );
    const record = new Fields(name);
    machine.descend(at);
    machine.spend(4 * fields.length, at);
    for (const [index, { name: field, type }] of fields.entries())
      record.boxes.set(field, new List([stored(machine, type, codes[index](call), at)], type));
    machine.depth--;
    return record;
  };
}

export function construction(
  type: Type,
  args: readonly Expression[],
  scope: Scope,
  compile: Compile,
  at: Span,
  named?: Expression<"call">["named"],
): Code {
  const { machine } = scope;
  if (type.kind !== "record") {
    const blank =
      type.kind === "list" && type.length === undefined
        ? (): Value => new List([], type.of)
        : blankOf(type, scope, compile, true, at);
    if (type.kind !== "list" || args.length === 0) return blank;
    const filler = compile(args[0], scope);
    return (call) => {
      const list = blank(call);
      const item = filler(call);
      if (list instanceof List) list.items = list.items.map(() => stored(machine, copiedThrough(type.of), item, at));
      return list;
    };
  }
  const maker = overloadOf(
    machine.program.functions.filter(({ owner }) => owner === type.name),
    "new",
    args.length,
    type.name,
  );
  const blank = recordOf(type.name, scope, compile, true, at, 0);
  const values = valuesOf(args, scope, compile, maker);
  if (maker === undefined && named?.length) return () => halt("unmodelled", at);
  if (maker === undefined)
    return args.length === 0 ? blank : (call) => stored(machine, type, new List(values(call)), at);
  const byName = namedValues(named, scope, compile);
  return (call) => {
    const record = blank(call);
    scope.compile(maker)(values(call), at, record, undefined, byName(call));
    return record;
  };
}

function namedValues(
  named: Expression<"call">["named"],
  scope: Scope,
  compile: Compile,
): Code<Map<string, Value> | undefined> {
  const codes = named?.map(([name, value]) => [name, compile(value, scope)] as const);
  return (call) => codes && new Map(codes.map(([name, code]) => [name, code(call)]));
}

export function callOfNode({ callee, args, named, at }: Expression<"call">, scope: Scope, compile: Compile): Code {
  const { machine } = scope;
  const { functions, records } = machine.program;
  const name = callee.kind === "name" && scope.find(callee.name) ? undefined : nameOf(callee);
  if (name !== undefined && records.some((record) => record.name === name))
    return construction({ kind: "record", name }, args, scope, compile, at, named);
  const likeliest = overloadOf(functions, name, args.length, scope.owner);
  // A lambda is called as a value, but its definition tells which arguments are references.
  const called = likeliest ?? overloadOf(functions, nameOf(callee), args.length, scope.owner);
  const values = valuesOf(args, scope, compile, called);
  const byName = namedValues(named, scope, compile);
  const asValue = (value: Value, call: Activation): Value =>
    value instanceof Closure && !named?.length ? value.call(values(call), at) : unusable(value ?? null, at);

  if (callee.kind === "field") {
    const target = compile(callee.target, scope);
    return (call) => {
      const object = target(call);
      const self = object instanceof Pointer ? object.list.items[object.index] : object;
      if (!(self instanceof Fields)) return unusable(self, at);
      const method = self.typeName === undefined ? likeliest : overloadOf(functions, name, args.length, self.typeName);
      if (method === undefined) return asValue(boxOf(machine, self, callee.name, false, at).items[0], call);
      return scope.compile(method)(values(call), at, self, undefined, byName(call));
    };
  }
  if (likeliest === undefined) {
    const value = compile(callee, scope);
    return (call) => asValue(value(call), call);
  }
  let callable: ReturnType<Scope["compile"]> | undefined;
  return (call) => (callable ??= scope.compile(likeliest))(values(call), at, call.self, undefined, byName(call));
}
