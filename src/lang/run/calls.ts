/** Compiles calls: of the program's functions and methods, and of its library. */
import type { Expression } from "../program.js";
import { nameOf } from "../walk.js";
import { halt } from "./halt.js";
import type { Compiler } from "./rules.js";
import type { Code, Scope } from "./scope.js";
import { callMethod, callValue, iterate } from "./storage.js";
import { Reference, roomFor } from "./values.js";
import type { Named, Value } from "./values.js";

export function referenceTo(node: Expression, scope: Scope, compiler: Compiler): Code {
  const place = compiler.place(node, scope);
  return (call) => {
    const { list, index, type } = place(call);
    return new Reference(list, index, type);
  };
}

/** A list of values, some of which may be spread, and some of which are wanted as places. */
export function valuesOf(
  nodes: readonly Expression[],
  scope: Scope,
  compiler: Compiler,
  isReference: (index: number) => boolean = () => false,
  isLastFirst = false,
): Code<Value[]> {
  const { machine } = scope;
  const codes = nodes.map((node, index) =>
    node.kind === "spread"
      ? compiler.expression(node.value, scope)
      : isReference(index)
        ? referenceTo(node, scope, compiler)
        : compiler.expression(node, scope),
  );
  if (isLastFirst)
    return (call) => {
      const values = roomFor(codes.length);
      for (let index = codes.length - 1; index >= 0; index--) values[index] = codes[index](call);
      return values;
    };
  if (nodes.every(({ kind }) => kind !== "spread"))
    return (call) => {
      const values = roomFor(codes.length);
      for (let index = 0; index < codes.length; index++) values[index] = codes[index](call);
      return values;
    };
  return (call) => {
    const values: Value[] = [];
    for (const [index, { kind, at }] of nodes.entries()) {
      const value = codes[index](call);
      for (const item of kind === "spread" ? iterate(machine, value, at) : [value]) {
        machine.spend(2, at);
        values.push(item);
      }
    }
    return values;
  };
}

/** Which overload is meant is known only from the values, so a place is passed wherever any of them wants one. */
export function argumentsFor(
  name: string | undefined,
  args: readonly Expression[],
  scope: Scope,
  compiler: Compiler,
): Code<Value[]> {
  const namesakes = scope.machine.program.functions.filter((each) => each.name === name);
  const isReference = (index: number): boolean => namesakes.some(({ parameters }) => parameters[index]?.isReference);
  return valuesOf(args, scope, compiler, isReference, scope.machine.rules.takesLastArgumentFirst);
}

/** Its result may be a `Reference`. */
export function callOf({ callee, args, named, at }: Expression<"call">, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  const values = argumentsFor(nameOf(callee), args, scope, compiler);
  const namedCodes = named?.length
    ? named.map(([name, value]) => [name, compiler.expression(value, scope)] as const)
    : undefined;
  const byName: Code<Named> = (call) => namedCodes && new Map(namedCodes.map(([name, code]) => [name, code(call)]));
  if (callee.kind === "field") {
    const target = compiler.expression(callee.target, scope);
    return (call) => callMethod(machine, target(call), callee.name, values(call), at, byName(call));
  }
  const isBare = callee.kind === "name" && scope.find(callee.name) === undefined;
  const direct = isBare ? machine.rules.functionNamed?.(machine, callee.name, scope.owner) : undefined;
  if (direct !== undefined) return (call) => direct(values(call), at, call.self, byName(call));
  const value = compiler.expression(callee, scope);
  return (call) => callValue(machine, value(call), values(call), at, byName(call));
}

/** Its result may be a `Reference`. */
export function libraryCallOf(node: Expression<"library">, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  const entry = compiler.library.get(node.name);
  if (entry === undefined) return () => halt("unmodelled", node.at);
  if (typeof entry !== "function") return entry.compile(node, scope, compiler);
  const values = valuesOf(node.args, scope, compiler, undefined, machine.rules.takesLastArgumentFirst);
  return (call) => entry(machine, values(call), node.at);
}
