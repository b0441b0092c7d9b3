/** Compiles functions: the binding of their arguments, what they capture, and what a call costs. */
import type { Definition, Span } from "../program.js";
import { nodesIn } from "../walk.js";
import { Halt, halt } from "./halt.js";
import type { Activation, Machine } from "./machine.js";
import { placeOfLocal } from "./places.js";
import type { Compiler, Ending } from "./rules.js";
import { Scope } from "./scope.js";
import type { Code } from "./scope.js";
import { readAt, stored } from "./storage.js";
import { Closure, List, Reference, roomFor } from "./values.js";
import type { Callable, Named, Pointer, Value } from "./values.js";

/** So many nodes are run in the time of one step. */
const NODES_IN_A_STEP = 32;
/** Code beyond so many nodes no longer fits the processor's cache, and takes about four times as long. */
const QUICK_NODES = 1000;
/** In place of the named arguments, it says that the others are matched to the parameters already. */
const BOUND: Named = new Map();

/** The nodes on the longest way through some code. Its loops and its functions charge for themselves. */
function lengthOf(code: unknown): number {
  const nodes = nodesIn(code, ({ kind }) => !["function", "loop", "each", "if", "conditional"].includes(kind));
  const forks = nodes.filter((node) => node.kind === "if" || node.kind === "conditional");
  return forks.reduce(
    (sum, { test, yes, no }) => sum + lengthOf(test) + Math.max(lengthOf(yes), lengthOf(no)),
    nodes.length,
  );
}

/** The steps that one pass through some code is charged. */
export function weightOf(code: unknown): number {
  const length = lengthOf(code);
  return 1 + Math.floor((length + 3 * Math.max(0, length - QUICK_NODES)) / NODES_IN_A_STEP);
}

export function scopeFor(machine: Machine, code: unknown, owner?: string, outer?: Scope): Scope {
  const nested = nodesIn(code, ({ kind }) => kind !== "function").filter(({ kind }) => kind === "function");
  const names = nodesIn(nested).flatMap((node) => (node.kind === "name" ? [node.name] : []));
  return new Scope(machine, new Set(names), owner, outer);
}

export function activation(variables: Value[], self: Value, captured: readonly Pointer[] = []): Activation {
  return { variables: new List(variables), captured, self, result: undefined, label: "" };
}

/** Gives the function, for what it has captured. */
export function compileFunction(
  definition: Definition,
  scope: Scope,
  compiler: Compiler,
): (captured: readonly Pointer[]) => Callable {
  const { machine } = scope;
  const { observer, rules } = machine;
  const { parameters, returns, returnsReference = false } = definition;
  const defaults = parameters.map((parameter) => {
    const value = parameter.value && !rules.keepsDefaults ? compiler.expression(parameter.value, scope) : undefined;
    scope.declare(parameter);
    return value;
  });
  scope.returnsReference = returnsReference;
  const body = compiler.block(definition.body, scope);
  const weight = weightOf(definition.body) + (scope.names.length >> 5);
  const gathers = parameters.some((parameter) => parameter.gathers !== undefined);

  /** Room for all the variables is made at once, since it is slow to grow. */
  const variablesFrom = (args: readonly Value[]): Value[] => {
    const items = roomFor(scope.names.length);
    for (let index = 0; index < items.length; index++)
      items[index] = index < parameters.length ? args[index] : undefined;
    return items;
  };
  const receive = (call: Activation, from: Span): void => {
    const { items } = call.variables;
    for (let index = 0; index < parameters.length; index++) {
      const { type, isReference } = parameters[index];
      const given = items[index] === undefined ? defaults[index]?.(call) : items[index];
      if (given instanceof Reference)
        items[index] = isReference ? given : stored(machine, type, readAt(machine, given, from), from);
      else if (isReference) items[index] = new Reference(new List([given], type), 0);
      else if (given !== undefined) items[index] = stored(machine, type, given, from);
    }
  };
  const run = (call: Activation, from: Span): Value => {
    machine.descend(weight, from);
    if ((observer === undefined ? body(call) : observed(call, from)) === "goto") halt("unmodelled", definition.at);
    machine.depth--;
    if (call.result === undefined) return rules.nothing;
    return returnsReference ? call.result : stored(machine, returns, call.result, from);
  };
  const observed = (call: Activation, from: Span): Ending => {
    observer?.enter(definition, scope.names, call.variables.items, from);
    try {
      const ending = body(call);
      observer?.leave(call.result);
      return ending;
    } catch (error) {
      if (error instanceof Halt && error.exception !== undefined && machine.handlers > 0) observer?.leave(undefined);
      throw error;
    }
  };

  return (captured) => (args, from, self, named) => {
    const isPlain = named === BOUND || (args.length === parameters.length && named === undefined && !gathers);
    const call = activation(
      variablesFrom(isPlain ? args : rules.bind(machine, definition, args, from, named)),
      self,
      captured,
    );
    receive(call, from);
    if (machine.interceptor?.definition !== definition) return run(call, from);
    return machine.interceptor.call({
      args: call.variables.items.slice(0, parameters.length),
      self,
      get captured() {
        return new Map(scope.captures.map(({ variable }, slot) => [variable.name, captured[slot]]));
      },
      from,
      proceed: (others) => run(activation(variablesFrom(others), self, captured), from),
    });
  };
}

/** Fills in the defaults that were worked out when the function was made. */
function withDefaults(
  machine: Machine,
  definition: Definition,
  callable: Callable,
  defaults: readonly Value[],
): Callable {
  const { parameters } = definition;
  return (args, from, self, named) => {
    const bound = machine.rules.bind(machine, definition, args, from, named);
    const all = parameters.map((_, index) => (bound[index] === undefined ? defaults[index] : bound[index]));
    return callable(all, from, self, BOUND);
  };
}

export function closureOf(definition: Definition, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  const { parameters, keepsThis, owner, at } = definition;
  const kept = parameters.map(({ value }) =>
    value && machine.rules.keepsDefaults ? compiler.expression(value, scope) : undefined,
  );
  const inner = scope.hasLocals || keepsThis ? scopeFor(machine, definition.body, owner, scope) : undefined;
  const make = inner && compileFunction(definition, inner, compiler);
  const captures = inner?.captures.map(placeOfLocal) ?? [];
  const hasDefaults = kept.some((code) => code !== undefined);
  return (call) => {
    machine.spend(16 + 4 * captures.length, at);
    const plain = make?.(captures.map((place) => place(call))) ?? machine.compiled.functionOf(definition);
    const callable = hasDefaults
      ? withDefaults(
          machine,
          definition,
          plain,
          kept.map((code) => code?.(call)),
        )
      : plain;
    return new Closure(
      keepsThis ? (args, from, _, named) => callable(args, from, call.self, named) : callable,
      definition,
    );
  };
}
