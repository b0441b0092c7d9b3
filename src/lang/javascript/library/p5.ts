/** A sketch for p5.js, whose functions are globals. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { callValue, itemOf } from "../../run/storage.js";
import { Closure, List, textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import { toNumber } from "../values/conversions.js";
import { UNDEFINED, tableOf } from "../values/objects.js";
import { Canvas } from "./canvas.js";
import { EVENT_LOOP } from "./event-loop.js";
import { NUMBER_FUNCTIONS, numeric } from "./numbers.js";

class Sketch {
  readonly isOne: boolean;
  readonly canvas = new Canvas("canvas");
  size: Value[] = [100, 100];
  loops = true;
  isCentred = false;

  constructor({ program }: Machine) {
    this.isOne = program.functions.some(({ name }) => name === "setup") && /\bcreateCanvas\b/u.test(program.source);
  }
}

const SKETCH = { make: (machine: Machine): Sketch => new Sketch(machine) };

const setting =
  (change: (sketch: Sketch, args: Value[]) => unknown): LibraryFunction =>
  (machine, args) => {
    machine.hasWindow = true;
    change(machine.kept(SKETCH), args);
    return new StandIn("p5");
  };

const drawing =
  (method: string): LibraryFunction =>
  (machine, args, at) =>
    machine.kept(SKETCH).canvas.callMethod(machine, method, args, at);

const colourOf = (args: Value[]): string => args.map((each) => textOf(each).slice(0, 80)).join(",");

const rect: LibraryFunction = (machine, [x, y, width, height = width], at) => {
  const edge = (place: Value, length: Value): Value =>
    machine.kept(SKETCH).isCentred ? toNumber(machine, place, at) - toNumber(machine, length, at) / 2 : place;
  return drawing("fillRect")(machine, [edge(x, width), edge(y, height), width, height], at);
};

const clear: LibraryFunction = (machine, _, at) => drawing("clearRect")(machine, [0, 0], at);

const FUNCTIONS = tableOf<LibraryFunction>({
  createCanvas: setting((sketch, args) => (sketch.size = args)),
  resizeCanvas: setting((sketch, args) => (sketch.size = args)),
  noLoop: setting((sketch) => (sketch.loops = false)),
  loop: setting((sketch) => (sketch.loops = true)),
  rectMode: setting((sketch, [mode]) => (sketch.isCentred = textOf(mode) === "CENTER")),
  fill: setting(({ canvas }, args) => (canvas.colour = colourOf(args))),
  noFill: setting(({ canvas }) => (canvas.colour = undefined)),
  color: (_, args) => new StandIn(colourOf(args)),
  background: clear,
  clear,
  rect,
  square: (machine, args, at) => rect(machine, args.slice(0, 3), at),
  text: drawing("fillText"),
  beginShape: drawing("beginPath"),
  vertex: drawing("lineTo"),
  endShape: drawing("fill"),
  push: drawing("save"),
  pop: drawing("restore"),
  translate: drawing("translate"),
  scale: drawing("scale"),
  rotate: drawing("rotate"),
  int: numeric(Math.trunc),
  sq: numeric((x) => x * x),
  constrain: numeric((x, low, high) => Math.max(Math.min(x, high), low)),
  map: numeric((x, from, to, low, high) => ((x - from) / (to - from)) * (high - low) + low),
  random: (machine, [first = 1, second], at) => {
    if (first instanceof List) return itemOf(machine, first, Math.floor(machine.random() * first.size), at);
    const low = second === undefined ? 0 : toNumber(machine, first, at);
    return low + machine.random() * (toNumber(machine, second ?? first, at) - low);
  },
});

const ANGLES = tableOf({ PI: Math.PI, HALF_PI: Math.PI / 2, TWO_PI: 2 * Math.PI });
const ABSORBED =
  /^(?:[A-Z_]+|(?:no)?[sS](?:troke|mooth)\w*|text[A-Z]\w+|create[A-Z]\w+|(?:color|ellipse)Mode|line|point|ellipse|circle|triangle|arc|frame(?:Rate|Count)|pixelDensity|lerpColor|mouse\w+|key\w*|window(?:Width|Height))$/u;

/** What a global is in a sketch, if the program is one. */
export function sketchGlobal(machine: Machine, name: string, at: Span): Value {
  const { isOne, size } = machine.kept(SKETCH);
  if (!isOne) return undefined;
  if (name === "width" || name === "height") return size[Number(name === "height")];
  const work =
    FUNCTIONS.get(name) ?? (`Math.${name}` in NUMBER_FUNCTIONS ? NUMBER_FUNCTIONS[`Math.${name}`] : undefined);
  if (work) return new Closure((args, from) => work(machine, args, from));
  return ANGLES.get(name) ?? (ABSORBED.test(name) ? new StandIn(name) : halt("unmodelled", at));
}

/** Only the first frame is drawn. A sketch that goes on may change it. */
export function startSketch(machine: Machine, at: Span): void {
  const sketch = machine.kept(SKETCH);
  if (!sketch.isOne) return;
  const codeOf = (name: string): Value => machine.globals.boxes.get(name)?.items[0] ?? UNDEFINED;
  for (const code of ["preload", "setup", "draw"].map(codeOf)) if (code !== UNDEFINED) callValue(machine, code, [], at);
  machine.kept(EVENT_LOOP).finish(at);
  if (sketch.loops && codeOf("draw") !== UNDEFINED) halt("waiting", at);
}
