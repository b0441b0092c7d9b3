/** Compiles statements and functions to closures. The student's text is never run as JavaScript. */
import type { Definition, Span, Statement, Variable } from "../program.js";
import { blankOf } from "./calls.js";
import { changesAnything } from "./effects.js";
import { expressionCompiler, testOf } from "./expressions.js";
import type { Activation, Machine } from "./machine.js";
import { areEqual } from "./operators.js";
import { placeOfNode, storeInto } from "./places.js";
import { Scope } from "./scope.js";
import type { Callable, Code } from "./scope.js";
import { copiedThrough, itemsOf, stored } from "./storage.js";
import { List, Pointer, halt } from "./values.js";
import type { Value } from "./values.js";

/** How a statement ends. */
const NEXT = 0;
const BREAK = 1;
const CONTINUE = 2;
const RETURN = 3;

const expression = expressionCompiler(block);

function block(body: readonly Statement[], scope: Scope): Code<number> {
  const codes = body.map((each) => statement(each, scope));
  if (codes.length === 1) return codes[0];
  return (call) => {
    for (const code of codes) {
      const ending = code(call);
      if (ending !== NEXT) return ending;
    }
    return NEXT;
  };
}

/** A variable's first value. As in C, an array that is given too few items has zeros for the rest. */
function firstValue({ type, value: given, at }: Variable, scope: Scope, isZero: boolean): Code {
  if (given === undefined) return blankOf(type, scope, expression, isZero, at);
  const value = expression(given, scope);
  const held = given.kind === "list" ? copiedThrough(type) : type;
  if (given.kind !== "list" || type.kind !== "list" || type.length === undefined)
    return (call) => stored(scope.machine, held, value(call), at);
  const blank = blankOf(type, scope, expression, true, at);
  const fill = (into: Value, from: Value): Value => {
    if (!(into instanceof List)) return from;
    if (!(from instanceof List)) return from === 0 ? into : halt("unmodelled", at);
    for (const [index, item] of from.items.entries()) into.items[index] = fill(into.items[index], item);
    return into;
  };
  return (call) => fill(blank(call), stored(scope.machine, held, value(call), at));
}

function declaration(node: Statement<"declare">, scope: Scope): Code<number> {
  const { statics } = scope.machine;
  // A nested function may call itself, so its name comes first.
  const early = node.value?.kind === "function" ? scope.declare(node) : undefined;
  const value =
    node.isReference && node.value
      ? placeOfNode(node.value, scope, expression, true)
      : firstValue(node, scope, node.isStatic === true);
  const slot = early ?? scope.declare(node);
  return (call) => {
    if (node.isStatic && !statics.has(node)) statics.set(node, new List([value(call)], node.type));
    const box = node.isStatic ? statics.get(node) : undefined;
    call.variables.items[slot] = box === undefined ? value(call) : new Pointer(box, 0);
    return NEXT;
  };
}

function loop(node: Statement<"loop">, scope: Scope): Code<number> {
  const { machine } = scope;
  const test = node.test && observed(node.test.at, scope, testOf(node.test, scope, expression(node.test, scope)));
  const step = node.step && expression(node.step, scope);
  const body = statement(node.body, scope);
  return (call) => {
    for (let isFirst = node.testsLast === true; ; isFirst = false) {
      if (!isFirst && test !== undefined && !test(call)) break;
      if (--machine.steps < 0) halt("steps", node.at);
      const ending = body(call);
      if (ending === RETURN) return RETURN;
      if (ending === BREAK) break;
      step?.(call);
    }
    return NEXT;
  };
}

function each(node: Statement<"each">, scope: Scope): Code<number> {
  const { machine } = scope;
  const over = expression(node.over, scope);
  const store = storeInto(node.target, scope, expression);
  const body = statement(node.body, scope);
  return (call) => {
    for (const item of itemsOf(machine, over(call), node.over.at)) {
      if (--machine.steps < 0) halt("steps", node.at);
      store(call, item);
      const ending = body(call);
      if (ending === RETURN) return RETURN;
      if (ending === BREAK) break;
    }
    return NEXT;
  };
}

function choice({ value: subject, cases }: Statement<"switch">, scope: Scope): Code<number> {
  const { machine } = scope;
  const value = expression(subject, scope);
  const tests = cases.map(({ test }) => test && expression(test, scope));
  const bodies = scope.inBlock(() => cases.map(({ body }) => block(body, scope)));
  return (call) => {
    const given = value(call);
    const found = tests.findIndex((test) => test && areEqual(machine, given, test(call), subject.at));
    machine.observer?.branch(subject.at, found >= 0);
    for (let at = found >= 0 ? found : tests.indexOf(undefined); at >= 0 && at < bodies.length; at++) {
      const ending = bodies[at](call);
      if (ending !== NEXT) return ending === BREAK ? NEXT : ending;
    }
    return NEXT;
  };
}

function observed<Result>(at: Span, { machine: { observer } }: Scope, code: Code<Result>): Code<Result> {
  if (observer === undefined) return code;
  return (call) => {
    observer.step(at);
    return code(call);
  };
}

function statement(node: Statement, scope: Scope): Code<number> {
  const { machine } = scope;
  const seen = (code: Code<number>, { at } = node): Code<number> => observed(at, scope, code);
  switch (node.kind) {
    case "expression": {
      if (!changesAnything(machine.program, node.value, machine.printed !== undefined)) return () => NEXT;
      const value = expression(node.value, scope);
      return seen((call) => {
        value(call);
        return NEXT;
      });
    }
    case "declare":
      return node.value === undefined ? declaration(node, scope) : seen(declaration(node, scope));
    case "block":
      return scope.inBlock(() => block(node.body, scope));
    case "if": {
      const test = testOf(node.test, scope, expression(node.test, scope));
      const yes = statement(node.yes, scope);
      const no = node.no && statement(node.no, scope);
      return seen((call) => (test(call) ? yes(call) : no === undefined ? NEXT : no(call)));
    }
    case "loop":
      return loop(node, scope);
    case "each":
      return seen(each(node, scope));
    case "switch":
      return seen(choice(node, scope));
    case "return": {
      const value = node.value && expression(node.value, scope);
      return seen((call) => {
        call.result = value?.(call) ?? null;
        return RETURN;
      });
    }
    case "break":
      return () => BREAK;
    case "continue":
      return () => CONTINUE;
    case "stop":
      return seen(() => halt("stopped", node.at));
    case "unmodelled":
      return () => halt("unmodelled", node.at);
  }
}

function compileFunction(definition: Definition, scope: Scope): Callable {
  const {
    machine,
    machine: { observer },
  } = scope;
  const { parameters, returns } = definition;
  const defaults = parameters.map((parameter) => {
    const value = parameter.value && expression(parameter.value, scope);
    scope.declare(parameter);
    return value;
  });
  const body = block(definition.body, scope);
  const { isLenient, emptyIsFalse: keepsDefaults } = machine.program.rules;
  const defaultOf = (index: number, call: Activation, from: Span): Value => {
    const code = defaults[index] ?? (isLenient ? (): null => null : halt("unmodelled", from));
    // Python works a default out once, so a list given as one is shared by all calls.
    const kept = (keepsDefaults ? machine.statics.get(parameters[index]) : undefined) ?? new List([code(call)]);
    machine.statics.set(parameters[index], kept);
    return kept.items[0];
  };
  return (args, from, self, outer, named) => {
    machine.descend(from);
    if (args.length > parameters.length && !isLenient && definition.name !== "") halt("unmodelled", from);
    const count = Math.min(args.length, parameters.length);
    const call: Activation = { variables: new List(args), outer, self, result: null };
    for (let index = 0; index < parameters.length; index++) {
      const { type, isReference, name } = parameters[index];
      const value = index < count ? args[index] : named?.has(name) ? named.get(name) : defaultOf(index, call, from);
      args[index] = !isReference
        ? stored(machine, type, value, from)
        : value instanceof Pointer
          ? value
          : new Pointer(new List([value]), 0);
    }
    for (let index = parameters.length; index < scope.names.length; index++) args[index] = undefined;
    observer?.enter(definition, scope.names, args, from);
    body(call);
    observer?.leave(call.result);
    machine.depth--;
    return stored(machine, returns, call.result, from);
  };
}

/** Runs parts of one program. Each function is compiled when it is first called. */
export class Interpreter {
  readonly #machine: Machine;
  readonly #compiled = new Map<Definition, Callable>();

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  readonly compile = (definition: Definition, outer?: Scope): Callable => {
    let callable = outer ? undefined : this.#compiled.get(definition);
    callable ??= compileFunction(definition, new Scope(this.#machine, this.compile, definition.owner, outer));
    if (outer === undefined) this.#compiled.set(definition, callable);
    return callable;
  };

  /** The first value of a variable that stands outside any call. */
  initial(variable: Variable): Value {
    const scope = new Scope(this.#machine, this.compile);
    return firstValue(
      variable,
      scope,
      true,
    )({ variables: new List([]), outer: undefined, self: this.#machine.world, result: null });
  }
}
