/**
 * Promises, and `await`. A call cannot be put aside here, so `await` runs the event loop until it may go on. That is the
 * real order only while nothing else was due first, and the run ends as unmodelled where something was.
 */
import type { Span } from "../../program.js";
import { Halt, halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { Closure, Fields } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { callback } from "../values/conversions.js";
import { gathered } from "../values/iteration.js";
import { Opaque, UNDEFINED, isCallable, present } from "../values/objects.js";
import { EVENT_LOOP } from "./event-loop.js";

/** A rejection is the halt that it becomes if nothing handles it. */
type Outcome = Value | Halt;

/** The program's own exit waits like an exception, since what was due before it may have been put off. */
function outcomeOf(machine: Machine, work: () => Value, defersExit = (): boolean => false): Outcome {
  const { depth } = machine;
  const open = machine.caught.length;
  machine.handlers++;
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Halt && (error.exception || (error.kind === "exit" && defersExit())))) throw error;
    machine.depth = depth;
    machine.caught.length = open;
    return error;
  } finally {
    machine.handlers--;
  }
}

const rejection = (machine: Machine, reason: Value, at: Span): Halt =>
  new Halt("thrown", at, [], machine.rules.exception(machine, present(reason), at));

export class Promised extends Opaque {
  readonly #machine: Machine;
  readonly #at: Span;
  readonly #reactions: ((outcome: Outcome) => void)[] = [];
  #outcome: Outcome;
  #isResolved = false;

  constructor(machine: Machine, at: Span) {
    super();
    machine.spend(32, at);
    this.#machine = machine;
    this.#at = at;
  }

  text(): string {
    return "Promise";
  }

  resolve(outcome: Outcome): this {
    if (this.#isResolved) return this;
    this.#isResolved = true;
    if (outcome instanceof Fields && outcome.boxes.has("then")) halt("unmodelled", this.#at);
    if (outcome instanceof Promised)
      this.#machine.kept(EVENT_LOOP).soon(() => outcome.whenSettled((final) => this.#settle(final)), this.#at);
    else this.#settle(outcome === undefined ? UNDEFINED : outcome);
    return this;
  }

  whenSettled(react: (outcome: Outcome) => void): void {
    const loop = this.#machine.kept(EVENT_LOOP);
    loop.unhandled.delete(this);
    if (this.#outcome === undefined) this.#reactions.push(react);
    else loop.soon(() => react(this.#outcome), this.#at);
  }

  #settle(outcome: Outcome): void {
    this.#outcome = outcome;
    if (outcome instanceof Halt) this.#machine.kept(EVENT_LOOP).unhandled.set(this, outcome);
    for (const react of this.#reactions) this.whenSettled(react);
  }

  callMethod(machine: Machine, name: string, [first, second]: Value[], at: Span): Value {
    if (!["then", "catch", "finally"].includes(name)) return halt("unmodelled", at);
    const next = new Promised(machine, at);
    this.whenSettled((outcome) => {
      if (outcome instanceof Halt && outcome.exception === undefined) throw outcome;
      const onFailure = name === "then" ? second : first;
      const handler = outcome instanceof Halt ? onFailure : name === "catch" ? undefined : first;
      if (!isCallable(handler)) return void next.resolve(outcome);
      const args = name === "finally" ? [] : [outcome instanceof Halt ? outcome.exception?.value : outcome];
      const result = outcomeOf(machine, () => callback(machine, handler, at)(...args));
      if (name !== "finally" || result instanceof Halt) next.resolve(result);
      else promiseOf(machine, result, at).whenSettled((own) => next.resolve(own instanceof Halt ? own : outcome));
    });
    return next;
  }
}

export const promiseOf = (machine: Machine, value: Value, at: Span): Promised =>
  value instanceof Promised ? value : new Promised(machine, at).resolve(value);

export function runAsync(machine: Machine, body: () => Value, at: Span): Promised {
  const loop = machine.kept(EVENT_LOOP);
  const { pauses } = loop;
  const outcome = outcomeOf(machine, body, () => loop.pauses > pauses);
  loop.hasOvertaken ||= loop.pauses > pauses;
  return new Promised(machine, at).resolve(outcome);
}

export function awaited(machine: Machine, value: Value, at: Span): Value {
  const loop = machine.kept(EVENT_LOOP);
  const own: { isReady: boolean; outcome?: Outcome } = { isReady: false };
  promiseOf(machine, value, at).whenSettled((outcome) => Object.assign(own, { isReady: true, outcome }));
  loop.pauses++;
  loop.waiting.push(own);
  while (!own.isReady) {
    if (loop.waiting.some(({ isReady }) => isReady)) halt("unmodelled", at);
    const outcome = outcomeOf(machine, () => loop.turn(at));
    // What a timer throws is not for the handlers around this `await`.
    if (outcome instanceof Halt) halt(outcome.kind, outcome.at, outcome.texts);
    if (outcome === false) halt("waiting", at);
  }
  loop.waiting.pop();
  loop.hasOvertaken = false;
  if (own.outcome instanceof Halt) throw own.outcome;
  return own.outcome;
}

export const PROMISE_FUNCTIONS: Record<string, LibraryFunction> = {
  "new Promise": (machine, [start], at) => {
    const promise = new Promised(machine, at);
    const settling = (outcome: (value: Value, from: Span) => Outcome): Closure =>
      new Closure(([value], from) => promise.resolve(outcome(value, from)) && UNDEFINED);
    const reject = settling((reason, from) => rejection(machine, reason, from));
    const outcome = outcomeOf(machine, () => callback(machine, start, at)(settling(present), reject));
    return outcome instanceof Halt ? promise.resolve(outcome) : promise;
  },
  "Promise.resolve": (machine, [value], at) => promiseOf(machine, value, at),
  "Promise.reject": (machine, [reason], at) => new Promised(machine, at).resolve(rejection(machine, reason, at)),
  "Promise.all": (machine, [given], at) => {
    const all = new Promised(machine, at);
    const results = machine.list(gathered(machine, given, at), at);
    let open = results.size;
    for (const [index, each] of results.items.entries())
      promiseOf(machine, each, at).whenSettled((outcome) => {
        if (outcome instanceof Halt) return void all.resolve(outcome);
        results.items[index] = outcome;
        if (--open === 0) all.resolve(results);
      });
    return open === 0 ? all.resolve(results) : all;
  },
};
