/** What runs once the script has: the reactions to promises, timers, and the arrival of input. Time is only counted. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { callback, toNumber } from "../values/conversions.js";
import { UNDEFINED } from "../values/objects.js";

type Task = () => void;

interface Timer {
  readonly task: Task;
  readonly due: number;
  readonly every?: number;
}

/** An animation that has had so many frames is taken to go on until its window is closed. */
const MOST_FRAMES = 20_000;

class EventLoop {
  /** Each hands on some input, and says whether it could. */
  readonly readers: (() => boolean)[] = [];
  readonly timers = new Map<Value, Timer>();
  readonly unhandled = new Map<unknown, Halt>();
  /** Whether each `await` that is under way could go on. */
  readonly waiting: { isReady: boolean }[] = [];
  /** How many `await`s there have been. */
  pauses = 0;
  /** Set when an async function has run to its end here, though really its caller would have gone on first. */
  hasOvertaken = false;
  readonly #machine: Machine;
  readonly #ticks: Task[] = [];
  readonly #reactions: Task[] = [];
  #now = 0;
  #timersMade = 0;
  #frames = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  soon(task: Task, at: Span, isTick = false): void {
    this.#machine.spend(32 + this.#reactions.length / 64, at);
    (isTick ? this.#ticks : this.#reactions).push(task);
  }

  later(task: Task, delay: number, at: Span, repeats = false): number {
    this.#machine.spend(32, at);
    this.timers.set(++this.#timersMade, { task, due: this.#now + delay, every: repeats ? delay : undefined });
    return this.#timersMade;
  }

  /** Runs whatever comes next, and says whether there was anything. */
  turn(at: Span): boolean {
    this.#machine.work(4, at);
    this.hasOvertaken = false;
    const task = this.#ticks.shift() ?? this.#reactions.shift();
    if (task) task();
    else for (const thrown of this.unhandled.values()) throw thrown;
    return task !== undefined || this.#ring(1, at) || this.readers.some((read) => read()) || this.#ring(Infinity, at);
  }

  finish(at: Span): void {
    while (this.turn(at));
  }

  #ring(latest: number, at: Span): boolean {
    this.#machine.work(this.timers.size / 32, at);
    let first: [Value, Timer] | undefined;
    for (const entry of this.timers) if (first === undefined || entry[1].due < first[1].due) first = entry;
    if (first === undefined || first[1].due > latest) return false;
    if (this.#machine.hasWindow && ++this.#frames > MOST_FRAMES) halt("waiting", at);
    const [id, timer] = first;
    this.#now = timer.due;
    this.timers.delete(id);
    if (timer.every !== undefined) this.timers.set(id, { ...timer, due: timer.due + timer.every });
    timer.task();
    return true;
  }
}

export const EVENT_LOOP = { make: (machine: Machine): EventLoop => new EventLoop(machine) };

function taskOf(machine: Machine, code: Value, args: Value[], at: Span): Task {
  const call = callback(machine, code, at);
  return () => void call(...args);
}

const timer =
  (repeats: boolean): LibraryFunction =>
  (machine, [code, delay, ...args], at) => {
    const wait = delay instanceof StandIn ? 1 : Math.max(1, Math.trunc(toNumber(machine, delay, at)) || 1);
    return machine.kept(EVENT_LOOP).later(taskOf(machine, code, args, at), wait, at, repeats);
  };

const cancel: LibraryFunction = (machine, [id]) => {
  machine.kept(EVENT_LOOP).timers.delete(id);
  return UNDEFINED;
};

const queueing =
  (isTick: boolean): LibraryFunction =>
  (machine, [code, ...args], at) => {
    machine.kept(EVENT_LOOP).soon(taskOf(machine, code, args, at), at, isTick);
    return UNDEFINED;
  };

export const TIMER_FUNCTIONS: Record<string, LibraryFunction> = {
  setTimeout: timer(false),
  setInterval: timer(true),
  setImmediate: (machine, [code, ...args], at) => timer(false)(machine, [code, 0, ...args], at),
  requestAnimationFrame: (machine, [code], at) => timer(false)(machine, [code, 16, new StandIn("time")], at),
  clearTimeout: cancel,
  clearInterval: cancel,
  cancelAnimationFrame: cancel,
  queueMicrotask: queueing(false),
  "process.nextTick": queueing(true),
};
