/** matplotlib and seaborn. All the axes of a run count as one. */
import { List } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import type { Point } from "../../run/window.js";
import { truth } from "../rules/compare.js";
import { unmodelled } from "../rules/errors.js";
import { allOf } from "../rules/sequences.js";
import { Range, callOf, newTuple } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { Widget, boxOf, clear, fill, handlers, numbersIn, picture, pointsOf, widgetWith, write } from "./widget.js";
import type { Call, Handler, Handlers } from "./widget.js";

interface Axes {
  /** 1 once y grows downwards. */
  direction: 1 | -1;
  /** What is on them, to be drawn again if they are turned over. */
  drawn: (() => void)[];
  animations: (() => void)[];
}

const AXES = { make: (): Axes => ({ direction: -1, drawn: [], animations: [] }) };

function add({ machine }: Site, draw: (direction: number) => void): void {
  const axes = machine.kept(AXES);
  axes.drawn.push(() => draw(axes.direction));
  draw(axes.direction);
}

function turn(site: Site, direction: 1 | -1): void {
  const axes = site.machine.kept(AXES);
  if (axes.direction === direction) return;
  axes.direction = direction;
  if (axes.drawn.length > 0) clear(site);
  for (const draw of axes.drawn) draw();
}

function wipe(site: Site): void {
  const axes = site.machine.kept(AXES);
  if (axes.drawn.length > 0) clear(site);
  axes.drawn = [];
  axes.direction = -1;
}

const addShape = (site: Site, points: readonly Point[], colour: Value): void =>
  add(site, (direction) =>
    fill(
      site,
      points.map(([x, y]) => [x, y * direction]),
      colour,
    ),
  );

/** A picture has its first row at y = 0, and shows the array as it is now. */
function addPicture(call: Call, direction?: 1 | -1): void {
  const data = call.given(0, "X", "data", "C");
  if (!(data instanceof List)) return;
  const copy = new List(data.items.map((row) => (row instanceof List ? new List(allOf(call, row)) : row)));
  if (direction !== undefined) turn(call, direction);
  add(call, (now) => picture(call, copy, now < 0));
}

const faceOf = (call: Call, position?: number): Value =>
  truth(call, call.given(undefined, "fill") ?? true)
    ? (call.given(position, "color", "facecolor", "fc", "c") ?? "C0")
    : "none";

function patch(call: Call, points: readonly Point[]): Widget {
  let colour = faceOf(call);
  let isShown = false;
  const own = handlers({
    "the drawing"(within) {
      isShown = true;
      addShape(within, points, colour);
    },
    "set_facecolor|set_color|set_fc"(within) {
      [colour] = within.args;
      if (isShown) addShape(within, points, colour);
    },
  });
  call.machine.spend(64, call.at);
  return new Widget("patch", own);
}

const addPatch: Handler = ({ machine, at, args: [shape] }) =>
  shape instanceof Widget ? (shape.callMethod(machine, "the drawing", [], at), shape) : undefined;

export const PLOTS: Handlers = handlers({
  "imshow|matshow|heatmap": (call) => addPicture(call, call.given(undefined, "origin") === "lower" ? -1 : 1),
  "set_data|set_array": (call) => addPicture(call),
  "pcolor|pcolormesh": (call) => addPicture({ ...call, given: () => call.args.at(-1) }),
  fill(call) {
    const [xs, ys] = [0, 1].map((index) => numbersIn(call, call.args[index]));
    addShape(
      call,
      xs.map((x, index) => [x, ys[index]]),
      faceOf(call, 2),
    );
  },
  fill_between(call) {
    const [xs, low, high] = [call.given(0, "x"), call.given(1, "y1"), call.given(2, "y2") ?? 0].map((each) =>
      numbersIn(call, each),
    );
    const edge = (ys: number[]): Point[] => xs.map((x, index) => [x, ys[index] ?? ys[0]]);
    addShape(call, [...edge(low), ...edge(high).toReversed()], faceOf(call));
  },
  Rectangle(call) {
    const [x, y, width, height] = [call.given(0, "xy"), call.given(1, "width"), call.given(2, "height")].flatMap(
      (each) => numbersIn(call, each),
    );
    return patch(call, boxOf([x, y, x + width, y + height]));
  },
  Polygon: (call) => patch(call, pointsOf(numbersIn(call, call.given(0, "xy")))),
  "add_patch|add_artist": addPatch,
  PatchCollection: (call) => widgetWith("patches", PLOTS, { "the patches": call.given(0, "patches") }),
  add_collection(call) {
    const patches = call.args[0] instanceof Widget ? call.args[0].fields.get("the patches") : undefined;
    for (const shape of allOf(call, patches ?? "")) addPatch({ ...call, args: [shape] });
  },
  text(call) {
    const [x, y] = [call.given(0, "x"), call.given(1, "y")].flatMap((each) => numbersIn(call, each));
    add(call, (direction) => write(call, [x, y * direction], call.given(2, "s")));
  },
  invert_yaxis: (call) => turn(call, call.machine.kept(AXES).direction > 0 ? -1 : 1),
  "ylim|set_ylim"(call) {
    const [bottom, top] = call.args.flatMap((each) => numbersIn(call, each));
    if (Number.isFinite(bottom + top)) turn(call, bottom > top ? 1 : -1);
  },
  "clf|cla|clear": wipe,
  subplots: (call) => newTuple(call, [new Widget("figure", PLOTS), new Widget("axes", PLOTS)]),
  FuncAnimation(call) {
    const frames = call.given(2, "frames");
    call.machine.kept(AXES).animations.push(() => {
      // Without frames, it goes on until its window is closed.
      const all = typeof frames === "number" ? new Range(0, frames, 1) : (frames ?? unmodelled(call, call.self));
      const start = call.given(3, "init_func");
      if (start !== undefined) callOf(call, start, []);
      for (const frame of allOf(call, all))
        callOf(call, call.given(1, "func"), [frame, ...allOf(call, call.given(4, "fargs") ?? "")]);
    });
  },
  "show|save"({ machine }) {
    for (const play of machine.kept(AXES).animations.splice(0)) play();
  },
});
