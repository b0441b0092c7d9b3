/** Compiles expressions. */
import type { Expression, Span, Statement } from "../program.js";
import { callOfNode, construction, valuesOf } from "./calls.js";
import { changesAnything } from "./effects.js";
import { CHANGING, LIBRARY } from "./library.js";
import type { Machine } from "./machine.js";
import { ON_NUMBERS, isTrue, numberOf, operate } from "./operators.js";
import { placeOfNode, storeInto } from "./places.js";
import type { Code, Scope } from "./scope.js";
import { itemOf, placeIn, read, stored, write } from "./storage.js";
import { Closure, Fields, Float, Halt, List, Pointer, Unknown, halt, textOf } from "./values.js";
import type { Value } from "./values.js";

/** A test, as its observer hears of it. */
export function testOf(node: Expression, scope: Scope, value: Code): Code<boolean> {
  const { machine } = scope;
  const { observer } = machine;
  const test: Code<boolean> = (call) => {
    const result = value(call);
    return result === 1 || (result !== 0 && isTrue(machine, result, node.at));
  };
  return observer === undefined ? test : (call) => observer.branch(node.at, test(call));
}

const PLACEHOLDER = /%[-\d.]*l{0,2}[a-z]|\{\}/gu;
const MOST_PRINTED = 64;

/** The numbers that one call prints, in order. A first text may be a format, with a place for each value after it. */
function numbersPrinted(values: readonly Value[]): number[] {
  const [first = "", ...rest] = values.map((value) => textOf(value));
  const text = [first.replaceAll(PLACEHOLDER, () => ` ${rest.shift() ?? ""} `), ...rest].join(" ");
  return (text.replaceAll(/\{\d+\}/gu, " ").match(/-?\d+/gu) ?? []).slice(0, MOST_PRINTED).map(Number);
}

/** In Python, whether an object equals another or a tuple depends on its class. Only records with listed fields are modelled. */
function dependsOnClass({ program }: Machine, a: Value, b: Value): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null || a === b) return false;
  const [first, second] = [a, b].map((each) => (each instanceof Fields ? each.typeName : undefined));
  return first !== second || program.records.some(({ name, fields }) => name === first && fields.length === 0);
}

/** Code whose faults the program would catch. What it would do then is not modelled. */
function attempt(code: Code<unknown>, at: Span): Code {
  return (call) => {
    try {
      code(call);
      return null;
    } catch (error) {
      if (error instanceof Halt && error.kind !== "unmodelled") halt("unmodelled", at);
      throw error;
    }
  };
}

/** Expressions hold statements and statements hold expressions, so the compiler of one is handed that of the other. */
export function expressionCompiler(
  block: (body: readonly Statement[], scope: Scope) => Code<number>,
): (node: Expression, scope: Scope) => Code {
  function name(node: Expression<"name">, scope: Scope): Code {
    const { machine } = scope;
    const { at } = node;
    const local = scope.find(node.name);
    if (node.name === "this") return (call) => call.self;
    if (local?.hops === 0 && !local.variable.isReference && !local.variable.isStatic) {
      const { slot } = local;
      const unset = (): null => (machine.program.rules.isLenient ? null : halt("unset", at));
      return (call) => {
        const value = call.variables.items[slot];
        return value === undefined ? unset() : value;
      };
    }
    const place = placeOfNode(node, scope, compile, false);
    return (call) => read(machine, place(call), at);
  }

  function binary({ operator, left: a, right: b, at }: Expression<"binary">, scope: Scope): Code {
    const { machine } = scope;
    const left = compile(a, scope);
    const right = compile(b, scope);
    if (operator === "and" || operator === "or") {
      const goesOn = operator === "and";
      return (call) => {
        const value = left(call);
        return isTrue(machine, value, at) === goesOn ? right(call) : value;
      };
    }
    const onNumbers = operator === "divide" ? undefined : ON_NUMBERS[operator];
    const comparesKinds = machine.program.rules.emptyIsFalse && (operator === "==" || operator === "!=");
    return (call) => {
      const x = left(call);
      const y = right(call);
      if (comparesKinds && dependsOnClass(machine, x, y)) halt("unmodelled", at);
      return typeof x === "number" && typeof y === "number" && onNumbers
        ? onNumbers(x, y, at)
        : operate(machine, operator, x, y, at);
    };
  }

  function assign({ target, value: source, operator, givesOld, at }: Expression<"assign">, scope: Scope): Code {
    const { machine } = scope;
    const value = compile(source, scope);
    if (operator === undefined) {
      const store = storeInto(target, scope, compile);
      return (call) => store(call, value(call));
    }
    const place = placeOfNode(target, scope, compile, true);
    const type = target.kind === "name" ? scope.find(target.name)?.variable.type : undefined;
    return (call) => {
      const pointer = place(call);
      const old = read(machine, pointer, target.at);
      const by = value(call);
      // `+=` lengthens a list in place, where `+` makes a new one.
      if (operator === "+" && old instanceof List && by instanceof List && !old.watcher) {
        old.items = machine.list(old.items.concat(by.items), at).items;
        return old;
      }
      const result =
        typeof old === "number" && typeof by === "number" && operator !== "divide"
          ? ON_NUMBERS[operator](old, by, at)
          : operate(machine, operator, old, by, at);
      const now = write(machine, pointer.list, pointer.index, stored(machine, type, result, at), at);
      return givesOld ? old : now;
    };
  }

  function output({ args, isText, at }: Expression<"output">, scope: Scope): Code {
    const { machine } = scope;
    const isRead = isText === true && machine.printed !== undefined;
    const codes = args
      .filter((arg) => isRead || changesAnything(machine.program, arg, false))
      .map((arg) => compile(arg, scope));
    return (call) => {
      const values = codes.map((code) => code(call));
      if (isRead) machine.printed?.push(...numbersPrinted(values));
      machine.spend(codes.length, at);
      return new Unknown(at);
    };
  }

  function unknown({ args, isRandom, at }: Expression<"unknown">, scope: Scope): Code {
    const values = valuesOf(isRandom ? [] : args, scope, compile);
    const mayChange = (value: Value): boolean => [List, Pointer, Fields, Closure].some((kind) => value instanceof kind);
    return (call) =>
      values(call).some(mayChange)
        ? halt("unmodelled", at)
        : new Unknown(at, isRandom ? ++scope.machine.draws : undefined);
  }

  function library({ name: called, args, at }: Expression<"library">, scope: Scope): Code {
    const run = LIBRARY.get(called);
    const values = valuesOf(args, scope, compile);
    if (called === "attempt") return attempt(values, at);
    const passesOn = called === "missing" ? 0 : CHANGING.has(called) || called === "collect" ? 1 : args.length;
    return (call) => {
      const all = values(call);
      return (
        all.find((each, index) => index < passesOn && each instanceof Unknown) ??
        (run ?? halt("unmodelled", at))(all, scope.machine, at)
      );
    };
  }

  function unary(operator: "-" | "not" | "~", operand: Code, { machine }: Scope, at: Span): Code {
    return (call) => {
      const value = operand(call);
      if (value instanceof Unknown) return value;
      if (operator === "not") return Number(!isTrue(machine, value, at));
      return operator === "~"
        ? ~numberOf(value, at)
        : value instanceof Float
          ? new Float(-value.value)
          : 0 - numberOf(value, at);
    };
  }

  function compile(node: Expression, scope: Scope): Code {
    const { machine } = scope;
    const { at } = node;
    switch (node.kind) {
      case "constant": {
        const value = node.isFloat && typeof node.value === "number" ? new Float(node.value) : node.value;
        return () => value;
      }
      case "name":
        return name(node, scope);
      case "index": {
        const target = compile(node.target, scope);
        const index = compile(node.index, scope);
        return (call) => {
          const list = target(call);
          const key = index(call);
          return (
            (list instanceof List && typeof key === "number" ? list.items[key] : undefined) ??
            itemOf(machine, list, key, at)
          );
        };
      }
      case "field": {
        const place = placeOfNode(node, scope, compile, false);
        return (call) => read(machine, place(call), at);
      }
      case "address":
        return placeOfNode(node.of, scope, compile, true);
      case "unary":
        return unary(node.operator, compile(node.operand, scope), scope, at);
      case "binary":
        return binary(node, scope);
      case "conditional": {
        const test = testOf(node.test, scope, compile(node.test, scope));
        const yes = compile(node.yes, scope);
        const no = compile(node.no, scope);
        return (call) => (test(call) ? yes(call) : no(call));
      }
      case "assign":
        return assign(node, scope);
      case "call":
        return callOfNode(node, scope, compile);
      case "library":
        return library(node, scope);
      case "list": {
        const values = valuesOf(node.items, scope, compile);
        return (call) => machine.list(values(call), at);
      }
      case "spread":
        return () => halt("unmodelled", at);
      case "object": {
        const entries = node.entries.map((entry) => entry.map((part) => compile(part, scope)));
        return (call) => {
          const object = new Fields();
          for (const [key, value] of entries) placeIn(machine, object, key(call), true, at).list.items[0] = value(call);
          return object;
        };
      }
      case "new":
        return construction(node.type, node.args, scope, compile, at);
      case "convert": {
        const value = compile(node.value, scope);
        return (call) => stored(machine, node.type, value(call), at);
      }
      case "function": {
        const callable = scope.compile(node.definition, scope);
        return (call) => new Closure((args, from) => callable(args, from, call.self, call));
      }
      case "sequence":
        return scope.inBlock(() => {
          const body = block(node.body, scope);
          const result = compile(node.result, scope);
          return (call) => (body(call) === 0 ? result(call) : halt("unmodelled", at));
        });
      case "output":
        return output(node, scope);
      case "unknown":
        return unknown(node, scope);
    }
  }
  return compile;
}
