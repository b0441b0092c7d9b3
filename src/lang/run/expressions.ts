/** Compiles expressions. */
import type { Expression, Operator, Span, Type } from "../program.js";
import { callsIn } from "../walk.js";
import { argumentsFor, callOf, libraryCallOf, valuesOf } from "./calls.js";
import { closureOf } from "./functions.js";
import { halt } from "./halt.js";
import { binary, operation } from "./operators.js";
import { readName, storeInto } from "./places.js";
import type { Compiler } from "./rules.js";
import type { Code, Scope } from "./scope.js";
import { fieldOf, isTrue, itemOf, readAt, setField, setItem, storeAt, stored } from "./storage.js";
import { Pointer, Reference } from "./values.js";
import type { Value } from "./values.js";
import { StandIn } from "./window.js";

/** A test, as its observer hears of it. */
export function testOf(node: Expression, scope: Scope, compiler: Compiler): Code<boolean> {
  const { machine } = scope;
  const { observer } = machine;
  const value = compiler.expression(node, scope);
  const test: Code<boolean> = (call) => isTrue(machine, value(call), node.at);
  return observer === undefined ? test : (call) => observer.branch(node.at, test(call));
}

/** The lengths that are written in a type, the outermost first. */
export function lengthsOf(type: Type, scope: Scope, compiler: Compiler): Code<Value[]> {
  const lengths: Expression[] = [];
  for (let each = type; each.kind === "list" && each.length !== undefined; each = each.of) lengths.push(each.length);
  return valuesOf(lengths, scope, compiler);
}

function assignment({ target, value: source }: Expression<"assign">, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  const value = compiler.expression(source, scope);
  if (machine.rules.assignsValueFirst || (target.kind !== "index" && target.kind !== "field")) {
    const store = storeInto(target, scope, compiler);
    return (call) => store(call, value(call));
  }
  const holder = compiler.expression(target.target, scope);
  if (target.kind === "field") return (call) => setField(machine, holder(call), target.name, value(call), target.at);
  const index = compiler.expression(target.index, scope);
  return (call) => setItem(machine, holder(call), index(call), value(call), target.at);
}

/** `+=`, `++` and their like, which work out their target once. */
function update(node: Expression<"assign">, operator: Operator, scope: Scope, compiler: Compiler): Code {
  const by = compiler.expression(node.value, scope);
  if (
    !scope.machine.rules.takesLastArgumentFirst ||
    callsIn(node.value).length === 0 ||
    callsIn(node.target).length > 0
  )
    return updateBy(node, operator, by, scope, compiler);
  // In `count += search()`, the call may change `count` before that is read.
  let given: Value;
  const finish = updateBy(node, operator, () => given, scope, compiler);
  return (call) => {
    given = by(call);
    return finish(call);
  };
}

function updateBy(node: Expression<"assign">, operator: Operator, by: Code, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  const { target, givesOld = false } = node;
  const { at } = target;
  const operate = operation(machine, operator, node.at, true);
  const { rules } = machine;
  const counts = node.givesOld !== undefined && rules.counted !== undefined;
  const counted = (value: Value): Value =>
    counts && typeof value !== "number" ? rules.counted?.(machine, value, at) : value;
  if (target.kind === "name") {
    const read = readName(target, scope);
    const store = storeInto(target, scope, compiler);
    return (call) => {
      const old = counted(read(call));
      const now = store(call, operate(old, by(call)));
      return givesOld ? old : now;
    };
  }
  if (target.kind !== "index" && target.kind !== "field") {
    const place = compiler.place(target, scope);
    return (call) => {
      const pointer = place(call);
      const old = readAt(machine, pointer, at);
      const now = storeAt(machine, pointer, operate(old, by(call)), at);
      return givesOld ? old : now;
    };
  }
  const holder = compiler.expression(target.target, scope);
  if (target.kind === "field")
    return (call) => {
      const object = holder(call);
      const old = counted(fieldOf(machine, object, target.name, at));
      const now = setField(machine, object, target.name, operate(old, by(call)), at);
      return givesOld ? old : now;
    };
  const index = compiler.expression(target.index, scope);
  return (call) => {
    const list = holder(call);
    const key = index(call);
    const old = counted(itemOf(machine, list, key, at));
    const now = setItem(machine, list, key, operate(old, by(call)), at);
    return givesOld ? old : now;
  };
}

/** A call's result as a value, even if it is a reference. */
function dereferenced(code: Code, { machine }: Scope, at: Span): Code {
  if (machine.rules.itemPlace === undefined) return code;
  return (call) => {
    const result = code(call);
    return result instanceof Reference ? readAt(machine, result, at) : result;
  };
}

export function expression(node: Expression, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  const { rules } = machine;
  const { at } = node;
  const compile = (inner: Expression): Code => compiler.expression(inner, scope);
  switch (node.kind) {
    case "constant": {
      const value = stored(machine, node.type, node.value, at);
      return () => value;
    }
    case "name":
      return readName(node, scope);
    case "index": {
      const target = compile(node.target);
      const index = compile(node.index);
      return (call) => itemOf(machine, target(call), index(call), at);
    }
    case "field": {
      const target = compile(node.target);
      return (call) => fieldOf(machine, target(call), node.name, at);
    }
    case "address": {
      const place = compiler.place(node.of, scope);
      return (call) => {
        const { list, index, type } = place(call);
        return new Pointer(list, index, type);
      };
    }
    case "unary": {
      const operand = compile(node.operand);
      return (call) => {
        const value = operand(call);
        return value instanceof StandIn ? value : rules.unary(machine, node.operator, value, at);
      };
    }
    case "binary":
      return binary(node, scope, compiler);
    case "conditional": {
      const test = testOf(node.test, scope, compiler);
      const yes = compile(node.yes);
      const no = compile(node.no);
      return (call) => (test(call) ? yes(call) : no(call));
    }
    case "assign":
      return node.operator === undefined
        ? assignment(node, scope, compiler)
        : update(node, node.operator, scope, compiler);
    case "call":
      return dereferenced(callOf(node, scope, compiler), scope, at);
    case "library":
      return dereferenced(libraryCallOf(node, scope, compiler), scope, at);
    case "list": {
      const values = valuesOf(node.items, scope, compiler);
      return (call) => machine.list(values(call), at, node.name);
    }
    case "object": {
      const codes = node.entries.map(([key, value]) => [compile(key), compile(value)]);
      return (call) => {
        const entries = codes.map(([key, value]) => [key(call), value(call)] as const);
        return rules.object ? rules.object(machine, entries, at) : halt("unmodelled", at);
      };
    }
    case "new": {
      const lengths = lengthsOf(node.type, scope, compiler);
      const args = argumentsFor("new", node.args, scope, compiler);
      return (call) =>
        rules.construct ? rules.construct(machine, node.type, lengths(call), args(call), at) : halt("unmodelled", at);
    }
    case "convert": {
      const operand = compile(node.value);
      return (call) => {
        const value = operand(call);
        return rules.converted && !(value instanceof StandIn)
          ? rules.converted(machine, node.type, value, at)
          : stored(machine, node.type, value, at);
      };
    }
    case "function":
      return closureOf(node.definition, scope, compiler);
    case "sequence":
      return scope.inBlock(() => {
        const body = compiler.block(node.body, scope);
        const result = compile(node.result);
        return (call) => (body(call) === "next" ? result(call) : halt("unmodelled", at));
      });
    case "output":
      return compile(node.value);
    case "spread":
    case "unknown":
      return () => halt("unmodelled", at);
  }
}
