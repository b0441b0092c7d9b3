/** Runs a program, as often as wanted. It is compiled to closures: its text is never run as JavaScript. */
import type { Definition, Expression, Program, Span, Statement } from "../program.js";
import { callOf, libraryCallOf } from "./calls.js";
import { expression } from "./expressions.js";
import { activation, compileFunction, scopeFor, weightOf } from "./functions.js";
import { Halt } from "./halt.js";
import { Machine } from "./machine.js";
import type { Compiled, Conditions, Observer } from "./machine.js";
import { placeOf } from "./places.js";
import type { Compiler, Ending, Rules } from "./rules.js";
import type { Code, Scope } from "./scope.js";
import { block, firstValue, inOrder, statement } from "./statements.js";
import { List } from "./values.js";
import type { Callable, Value } from "./values.js";

const NOWHERE: Span = { start: 0, end: 0, line: 1 };

/** Expressions hold statements and statements hold expressions, so each compiler is handed the others. */
function compilerWith(library: Rules["library"]): Compiler {
  const compiler: Compiler = {
    library,
    expression: (node, scope) => expression(node, scope, compiler),
    block: (body, scope) => block(body, scope, compiler),
    place: (node, scope) =>
      placeOf(node, scope, compiler, (other) => {
        if (other.kind === "call") return callOf(other, scope, compiler);
        return other.kind === "library" ? libraryCallOf(other, scope, compiler) : expression(other, scope, compiler);
      }),
  };
  return compiler;
}

function globalDeclaration(node: Statement<"declare">, scope: Scope, compiler: Compiler): Code<Ending> {
  const { machine } = scope;
  const value = firstValue(node, false, scope, compiler);
  return (call) => {
    const first = value(call);
    const box = machine.globals.boxes.get(node.name);
    if (box === undefined) machine.globals.boxes.set(node.name, new List([first], node.type));
    else if (node.value !== undefined) box.items[0] = first;
    return "next";
  };
}

export class Interpreter implements Compiled {
  readonly machine: Machine;
  readonly #compiler: Compiler;
  readonly #functions = new Map<Definition, Callable>();
  readonly #expressions = new Map<Expression, Code>();
  readonly #bodies = new Map<readonly Statement[], Code<Ending>>();
  readonly #whole: readonly Statement[];

  constructor(program: Program, rules: Rules, observer?: Observer) {
    this.machine = new Machine(program, rules, this, observer);
    this.#compiler = compilerWith(rules.library);
    this.#whole = [...program.body, ...(program.start ? [program.start] : [])];
  }

  /** Each function is compiled when it is first called. */
  functionOf(definition: Definition): Callable {
    let callable = this.#functions.get(definition);
    if (callable === undefined) {
      let compiled: Callable | undefined;
      const compile = (): Callable =>
        compileFunction(definition, scopeFor(this.machine, definition.body, definition.owner), this.#compiler)([]);
      callable = (args, at, self, named) => (compiled ??= compile())(args, at, self, named);
      this.#functions.set(definition, callable);
    }
    return callable;
  }

  evaluate(node: Expression, self?: Value, owner?: string): Value {
    let code = this.#expressions.get(node);
    if (code === undefined) {
      const value = this.#compiler.expression(node, scopeFor(this.machine, node, owner));
      const weight = weightOf(node);
      code = (call) => {
        this.machine.descend(weight, node.at);
        const result = value(call);
        this.machine.depth--;
        return result;
      };
      this.#expressions.set(node, code);
    }
    return code(activation([], self));
  }

  /** Runs statements that stand outside any function. What they declare is global. */
  execute(body: readonly Statement[]): void {
    let code = this.#bodies.get(body);
    if (code === undefined) {
      const scope = scopeFor(this.machine, body);
      const codes = body.map((node) =>
        node.kind === "declare"
          ? globalDeclaration(node, scope, this.#compiler)
          : statement(node, scope, this.#compiler),
      );
      const run = inOrder(body, codes, scope);
      const weight = weightOf(body);
      code = (call) => {
        this.machine.work(weight, NOWHERE);
        call.variables.items = Array.from<Value>({ length: scope.names.length });
        return run(call);
      };
      this.#bodies.set(body, code);
    }
    code(activation([], undefined));
  }

  /** Does some work on the machine, and gives the reason if it ends early. */
  attempt(work: () => void): Halt | undefined {
    try {
      work();
      return undefined;
    } catch (error) {
      if (error instanceof Halt) return error;
      // The host's stack, or its longest string, may end before our own limits do. Firefox has an error of its own.
      if (error instanceof RangeError || (error instanceof Error && error.name === "InternalError"))
        return new Halt(/stack|recursion/iu.test(error.message) ? "depth" : "memory", NOWHERE);
      // A slip of our own says nothing about the program.
      if (error instanceof Error) return new Halt("unmodelled", NOWHERE, [String(error)]);
      throw error;
    }
  }

  /** Runs the whole program. What it read, printed and drew is then on the machine. */
  run(conditions: Conditions): Halt | undefined {
    this.machine.reset(conditions);
    return this.attempt(() => this.execute(this.#whole));
  }

  get printed(): string {
    return this.printedUpTo(Infinity);
  }

  /** `length` is one that the machine's output had. In C that counts bytes. */
  printedUpTo(length: number): string {
    const { rules, output } = this.machine;
    const text = output.text.slice(0, length);
    return rules.decode?.(text) ?? text;
  }
}
