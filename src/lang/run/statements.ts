/** Compiles statements. */
import type { Span, Statement, Variable } from "../program.js";
import { ANY } from "../program.js";
import { referenceTo } from "./calls.js";
import { lengthsOf, testOf } from "./expressions.js";
import { weightOf } from "./functions.js";
import { Halt, halt } from "./halt.js";
import type { Activation } from "./machine.js";
import { operation } from "./operators.js";
import { placeOfLocal, storeInto } from "./places.js";
import type { Compiler, Ending } from "./rules.js";
import type { Code, Local, Scope } from "./scope.js";
import { isTrue, iterate, stored } from "./storage.js";
import { List, Pointer } from "./values.js";
import type { Value } from "./values.js";

const boxed = (value: Value, { type }: Variable): Pointer => new Pointer(new List([value], type), 0);

function observed<Result>(at: Span, { machine: { observer } }: Scope, code: Code<Result>): Code<Result> {
  if (observer === undefined) return code;
  return (call) => {
    observer.step(at);
    return code(call);
  };
}

/** Runs compiled statements in a row, from any of them. */
export function inOrder(
  body: readonly Statement[],
  codes: readonly Code<Ending>[],
  { machine }: Scope,
): (call: Activation, first?: number) => Ending {
  const labels = new Map(body.flatMap((node, at) => (node.kind === "label" ? [[node.label, at] as const] : [])));
  const weight = labels.size === 0 ? 0 : weightOf(body);
  return (call, first = 0) => {
    for (let at = first; at < codes.length; at++) {
      const ending = codes[at](call);
      if (ending === "next") continue;
      const target = ending === "goto" ? labels.get(call.label) : undefined;
      if (target === undefined) return ending;
      machine.work(weight, body[at].at);
      at = target;
    }
    return "next";
  };
}

export function block(body: readonly Statement[], scope: Scope, compiler: Compiler): Code<Ending> {
  const { hoistsDeclarations } = scope.machine.rules;
  const hoisted = body.flatMap((node) => (hoistsDeclarations && node.kind === "declare" ? [scope.declare(node)] : []));
  const codes = body.map((each) => statement(each, scope, compiler));
  const run = codes.length === 1 ? codes[0] : inOrder(body, codes, scope);
  if (hoisted.length === 0) return run;
  return (call) => {
    for (const { slot } of hoisted) call.variables.items[slot] = undefined;
    return run(call);
  };
}

export function firstValue({ type, value, at }: Variable, isLocal: boolean, scope: Scope, compiler: Compiler): Code {
  const { machine } = scope;
  if (value === undefined) {
    const lengths = lengthsOf(type, scope, compiler);
    return (call) => machine.rules.blank?.(machine, type, lengths(call), isLocal, at);
  }
  const given = compiler.expression(value, scope);
  return (call) => stored(machine, type, given(call), at);
}

function declaration(node: Statement<"declare">, scope: Scope, compiler: Compiler): Code<void> {
  const { statics, rules } = scope.machine;
  // A nested function may call itself, so its name comes first.
  const isEarly = rules.hoistsDeclarations || node.value?.kind === "function";
  const early = isEarly ? scope.declare(node) : undefined;
  const value =
    node.isReference && node.value
      ? compiler.place(node.value, scope)
      : firstValue(node, !node.isStatic, scope, compiler);
  const local = early ?? scope.declare(node);
  const { slot } = local;
  if (local.home === "slot" || node.isReference) return (call) => void (call.variables.items[slot] = value(call));
  if (node.isStatic)
    return (call) => {
      const known = statics.get(node);
      statics.set(node, (call.variables.items[slot] = known instanceof Pointer ? known : boxed(value(call), node)));
    };
  const place = placeOfLocal(local);
  return (call) => {
    // The start of the block has already dropped the last turn's variable, if declarations are hoisted.
    if (!rules.hoistsDeclarations) call.variables.items[slot] = undefined;
    place(call).list.items[0] = value(call);
  };
}

function loop(node: Statement<"loop">, scope: Scope, compiler: Compiler): Code<Ending> {
  const { machine } = scope;
  const test = node.test && observed(node.test.at, scope, testOf(node.test, scope, compiler));
  const step = node.step && compiler.expression(node.step, scope);
  const body = statement(node.body, scope, compiler);
  const weight = weightOf([node.test, node.step, node.body]);
  const renewed = (node.renewed ?? []).flatMap((name) => scope.find(name) ?? []).filter(({ home }) => home === "boxed");
  const renew = (call: Activation, local: Local): void => {
    call.variables.items[local.slot] = boxed(placeOfLocal(local)(call).list.items[0], local.variable);
  };
  return (call) => {
    for (let isFirst = node.testsLast === true; ; isFirst = false) {
      machine.work(weight, node.at);
      if (!isFirst && test !== undefined && !test(call)) return "next";
      const ending = body(call);
      if (ending !== "next" && ending !== "continue") return ending === "break" ? "next" : ending;
      for (const local of renewed) renew(call, local);
      step?.(call);
    }
  };
}

function each(node: Statement<"each">, scope: Scope, compiler: Compiler): Code<Ending> {
  const { machine } = scope;
  const over = compiler.expression(node.over, scope);
  const store = storeInto(node.target, scope, compiler);
  const body = statement(node.body, scope, compiler);
  const weight = weightOf([node.target, node.body]);
  const weightOfStart = weightOf(node.over);
  return (call) => {
    machine.work(weightOfStart, node.at);
    for (const item of iterate(machine, over(call), node.over.at)) {
      machine.work(weight, node.at);
      store(call, item);
      const ending = body(call);
      if (ending !== "next" && ending !== "continue") return ending === "break" ? "next" : ending;
    }
    return "next";
  };
}

function choice(
  { value: subject, operator = "==", cases }: Statement<"switch">,
  scope: Scope,
  compiler: Compiler,
): Code<Ending> {
  const { machine } = scope;
  const value = compiler.expression(subject, scope);
  const compare = operation(machine, operator, subject.at);
  const tests = cases.map(({ test }) => test && compiler.expression(test, scope));
  const all = cases.flatMap(({ body }) => body);
  const starts = cases.map((_, at) => cases.slice(0, at).reduce((sum, { body }) => sum + body.length, 0));
  const codes = scope.inBlock(() => all.map((node) => statement(node, scope, compiler)));
  const run = inOrder(all, codes, scope);
  return (call) => {
    const given = value(call);
    const found = tests.findIndex((test) => test && isTrue(machine, compare(given, test(call)), subject.at));
    machine.observer?.branch(subject.at, found >= 0);
    const ending = run(call, starts[found >= 0 ? found : tests.indexOf(undefined)] ?? all.length);
    return ending === "break" ? "next" : ending;
  };
}

function attempt({ body, handler, last, at }: Statement<"try">, scope: Scope, compiler: Compiler): Code<Ending> {
  const { machine } = scope;
  /** How some code ended, or what it threw that the program can catch. */
  const guarded =
    (code: Code<Ending>): Code<Ending | Halt> =>
    (call) => {
      const { depth, handlers } = machine;
      const open = machine.caught.length;
      machine.handlers++;
      try {
        return code(call);
      } catch (error) {
        if (!(error instanceof Halt) || error.exception === undefined) throw error;
        // The host is slow to throw, and slower for each call that it leaves.
        machine.work(32 + 12 * (machine.depth - depth), at);
        machine.depth = depth;
        machine.caught.length = open;
        return error;
      } finally {
        machine.handlers = handlers;
      }
    };
  const rethrown = (ending: Ending | Halt): Ending => {
    if (ending instanceof Halt) throw ending;
    return ending;
  };
  const tried = guarded(statement(body, scope, compiler));
  const handled = scope.inBlock((): Code<Ending> => {
    if (handler === undefined) return (call) => rethrown(tried(call));
    const place = placeOfLocal(scope.declare({ name: handler.name, type: ANY, at }));
    const handle = statement(handler.body, scope, compiler);
    return (call) => {
      const thrown = tried(call);
      if (!(thrown instanceof Halt)) return thrown;
      const { list, index } = place(call);
      list.items[index] = thrown.exception?.value;
      machine.caught.push(thrown);
      const ending = handle(call);
      machine.caught.pop();
      return ending;
    };
  });
  if (last === undefined) return handled;
  const first = guarded(handled);
  const finish = statement(last, scope, compiler);
  return (call) => {
    const ending = first(call);
    const { label } = call;
    const own = finish(call);
    if (own !== "next") return own;
    call.label = label;
    return rethrown(ending);
  };
}

function throwing({ value, at }: Statement<"throw">, scope: Scope, compiler: Compiler): Code<Ending> {
  const { machine } = scope;
  const code = compiler.expression(value, scope);
  return (call) => {
    const thrown = code(call);
    const earlier = machine.caught.findLast(({ exception }) => exception?.value === thrown);
    throw earlier ?? new Halt("thrown", at, [], machine.rules.exception(machine, thrown, at));
  };
}

export function statement(node: Statement, scope: Scope, compiler: Compiler): Code<Ending> {
  const seen = (code: Code<Ending>): Code<Ending> => observed(node.at, scope, code);
  const then =
    (code: Code<unknown>, ending: Ending): Code<Ending> =>
    (call) => {
      code(call);
      return ending;
    };
  switch (node.kind) {
    case "expression":
      return seen(then(compiler.expression(node.value, scope), "next"));
    case "declare": {
      const code = then(declaration(node, scope, compiler), "next");
      return node.value === undefined ? code : seen(code);
    }
    case "block":
      return scope.inBlock(() => block(node.body, scope, compiler));
    case "if": {
      const test = testOf(node.test, scope, compiler);
      const yes = statement(node.yes, scope, compiler);
      const no = node.no && statement(node.no, scope, compiler);
      return seen((call) => (test(call) ? yes(call) : no === undefined ? "next" : no(call)));
    }
    case "loop":
      return scope.inLoop(() => loop(node, scope, compiler));
    case "each":
      return seen(scope.inLoop(() => each(node, scope, compiler)));
    case "switch":
      return seen(choice(node, scope, compiler));
    case "return": {
      const value =
        node.value &&
        (scope.returnsReference ? referenceTo(node.value, scope, compiler) : compiler.expression(node.value, scope));
      return seen(then((call) => (call.result = value?.(call)), "return"));
    }
    case "break":
    case "continue":
      return () => node.kind;
    case "goto":
      return then((call) => (call.label = node.label), "goto");
    case "label":
      return () => "next";
    case "throw":
      return seen(throwing(node, scope, compiler));
    case "try":
      return attempt(node, scope, compiler);
    case "unmodelled":
      return () => halt("unmodelled", node.at);
  }
}
