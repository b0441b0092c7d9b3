/** Runs the body of a generator so that it can pause. Only the statements around a `yield` need to be compiled anew. */
import type { Statement } from "../../program.js";
import { testOf } from "../../run/expressions.js";
import { weightOf } from "../../run/functions.js";
import { storeInto } from "../../run/places.js";
import type { Compiler, Ending, Form } from "../../run/rules.js";
import type { Code, Scope } from "../../run/scope.js";
import { iterate } from "../../run/storage.js";
import type { Value } from "../../run/values.js";
import { nodesIn } from "../../walk.js";
import { Stream } from "./values.js";

type Pausing = Code<Generator<Value, Ending>>;

const yields = (node: Statement): boolean =>
  nodesIn(node, ({ kind }) => kind !== "function").some(
    (each) => each.kind === "library" && each.name.startsWith("yield"),
  );

function inOrder(body: readonly Statement[], scope: Scope, compiler: Compiler): Pausing {
  const codes = body.map(
    (node) => (yields(node) && pausing(node, scope, compiler)) || { plain: compiler.block([node], scope) },
  );
  return function* (call) {
    for (const code of codes) {
      const ending = "plain" in code ? code.plain(call) : yield* code(call);
      if (ending !== "next") return ending;
    }
    return "next";
  };
}

function looping(
  node: Statement<"loop" | "each">,
  turns: Code<Iterable<unknown>>,
  body: Pausing,
  { machine }: Scope,
): Pausing {
  const weight = 2 + weightOf(Object.values(node));
  return function* (call) {
    for (const _ of turns(call)) {
      machine.work(weight, node.at);
      const ending = yield* body(call);
      if (ending !== "next" && ending !== "continue") return ending === "break" ? "next" : ending;
    }
    return "next";
  };
}

/** A `yield` anywhere else is left to the interpreter, which does not know it. */
function pausing(node: Statement, scope: Scope, compiler: Compiler): Pausing | undefined {
  const { machine } = scope;
  const inner = (part: Statement | undefined): Pausing => inOrder(part ? [part] : [], scope, compiler);
  if (node.kind === "block") return scope.inBlock(() => inOrder(node.body, scope, compiler));
  if (node.kind === "if") {
    const test = testOf(node.test, scope, compiler);
    const yes = inner(node.yes);
    const no = inner(node.no);
    return (call) => (test(call) ? yes(call) : no(call));
  }
  if (node.kind === "loop" && node.test) {
    const test = testOf(node.test, scope, compiler);
    const turns: Code<Iterable<unknown>> = function* (call) {
      while (test(call)) yield;
    };
    return looping(node, turns, inner(node.body), scope);
  }
  if (node.kind === "each") {
    const over = compiler.expression(node.over, scope);
    const store = storeInto(node.target, scope, compiler);
    const turns: Code<Iterable<unknown>> = function* (call) {
      for (const item of iterate(machine, over(call), node.over.at)) yield store(call, item);
    };
    return looping(node, turns, inner(node.body), scope);
  }
  if (node.kind !== "expression" || node.value.kind !== "library" || !node.value.name.startsWith("yield"))
    return undefined;
  const { name, args } = node.value;
  const value = args.length > 0 ? compiler.expression(args[0], scope) : () => null;
  return function* (call) {
    yield* name === "yield" ? [value(call)] : iterate(machine, value(call), node.at);
    return "next";
  };
}

export const GENERATOR: Form = {
  compile({ body = [], at }, scope, compiler) {
    const run = scope.inBlock(() => inOrder(body, scope, compiler));
    return (call) => {
      scope.machine.spend(48, at);
      return new Stream(run(call));
    };
  },
};
