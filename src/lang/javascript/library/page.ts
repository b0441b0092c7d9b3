/** A web page, which absorbs whatever is done to it. Only what runs when it has loaded is run. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { boxOf, callValue, putField } from "../../run/storage.js";
import { Closure, textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { toKey } from "../values/conversions.js";
import { Canvas } from "./canvas.js";
import { EVENT_LOOP, TIMER_FUNCTIONS } from "./event-loop.js";

/** The page would turn what is stored in these into something else. */
const CONVERTED = new Set(["value", "innerHTML", "innerText", "textContent"]);

function whenLoaded(machine: Machine, code: Value, at: Span): void {
  machine.hasWindow = true;
  if (code instanceof Closure) machine.kept(EVENT_LOOP).later(() => code.call([new StandIn("event")], at), 0, at);
}

class Element extends StandIn {
  readonly #found = new Map<string, Value>();

  override field(machine: Machine, name: string, at: Span): Value {
    return CONVERTED.has(name) ? new StandIn(name) : super.field(machine, name, at);
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    machine.hasWindow = true;
    if (name === "onload") whenLoaded(machine, value, at);
    if (!CONVERTED.has(name)) super.setField(machine, name, value, at);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    machine.hasWindow = true;
    machine.spend(64, at);
    if (name === "addEventListener" && (args[0] === "load" || args[0] === "DOMContentLoaded"))
      whenLoaded(machine, args[1], at);
    if (name === "createElement") return new Element(textOf(args[0]));
    if (!["getElementById", "querySelector", "getContext"].includes(name)) return new StandIn(name);
    const key = toKey(machine, textOf(args[0]), at);
    const found = this.#found.get(key) ?? (name === "getContext" ? new Canvas(key) : new Element(key));
    this.#found.set(key, found);
    return found;
  }
}

/** Its fields are the program's globals. */
class Window extends Element {
  override field(machine: Machine, name: string, at: Span): Value {
    if (name === "document") return machine.kept(DOCUMENT);
    return boxOf(machine, machine.globals, name, at)?.items[0] ?? new StandIn(name);
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    if (name === "onload") whenLoaded(machine, value, at);
    else putField(machine, machine.globals, name, value, at);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    const isOwn = Object.hasOwn(TIMER_FUNCTIONS, name) || name === "prompt";
    const code =
      boxOf(machine, machine.globals, name, at)?.items[0] ??
      (isOwn ? machine.rules.global(machine, name, at) : undefined);
    return code === undefined ? super.callMethod(machine, name, args, at) : callValue(machine, code, args, at);
  }
}

export const DOCUMENT = { make: (): StandIn => new Element("document") };
export const WINDOW = { make: (): StandIn => new Window("window") };
