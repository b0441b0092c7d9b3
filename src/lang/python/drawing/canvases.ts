/** tkinter's canvas with its timers and dialogs, graphics.py, PIL and OpenCV. */
import { halt } from "../../run/halt.js";
import { Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import type { Point } from "../../run/window.js";
import { toFloat, toInteger } from "../library/constructors.js";
import { readLine } from "../library/system.js";
import { callOf, newList, newTuple } from "../rules/values.js";
import { Widget, boxOf, clear, fill, handlers, numbersIn, picture, pointsOf, widgetWith, write } from "./widget.js";
import type { Call, Handler, Handlers } from "./widget.js";

/** Timers that go on for longer than this are taken to run until the window is closed. */
const MOST_TIMERS = 20_000;

interface Timer {
  readonly due: number;
  readonly callee: Value;
  readonly args: Value[];
}

const TIMERS = { make: () => ({ now: 0, waiting: new Array<Timer>() }) };

function later(call: Call, delay: Value, callee: Value, args: Value[]): void {
  const { now, waiting } = call.machine.kept(TIMERS);
  const due = now + (numbersIn(call, delay ?? 0)[0] || 0);
  call.machine.work(waiting.length / 16, call.at);
  if (callee !== undefined)
    waiting.splice(waiting.findLastIndex((timer) => timer.due <= due) + 1, 0, { due, callee, args });
}

export const EVENTS = handlers({
  after: (call) => later(call, call.args[0], call.args[1], call.args.slice(2)),
  after_idle: (call) => later(call, 0, call.args[0], call.args.slice(1)),
  ontimer: (call) => later(call, call.given(1, "t"), call.given(0, "fun"), []),
  "mainloop|done|exitonclick"(call) {
    const timers = call.machine.kept(TIMERS);
    for (let count = 0; timers.waiting.length > 0; count++) {
      if (count === MOST_TIMERS) halt("waiting", call.at);
      const [{ due, callee, args }] = timers.waiting.splice(0, 1);
      timers.now = due;
      callOf(call, callee, args);
    }
    return null;
  },
  "askstring|textinput": readLine,
  askinteger: (call) => toInteger(call, readLine(call)),
  "askfloat|numinput": (call) => toFloat(call, readLine(call)),
});

const numbersOf = (call: Call, count?: number): number[] =>
  call.args.slice(0, count).flatMap((each) => (each instanceof Table ? [] : numbersIn(call, each)));

/** The items of all canvases. Each is known by its number from 1, and by its tags. */
const ITEMS = { make: () => new Array<{ readonly tags: Value; readonly redraw: (call: Call) => void }>() };

const creating =
  (draw: (call: Call, numbers: number[]) => void): Handler =>
  (call) => {
    const numbers = numbersOf(call);
    draw(call, numbers);
    return call.machine
      .kept(ITEMS)
      .push({ tags: call.given(undefined, "tags", "tag"), redraw: (change) => draw(change, numbers) });
  };

export const TKINTER = handlers(
  {
    create_rectangle: creating((call, numbers) => fill(call, boxOf(numbers), call.given(undefined, "fill"))),
    create_polygon: creating((call, numbers) => fill(call, pointsOf(numbers), call.given(undefined, "fill"))),
    create_text: creating((call, numbers) => {
      const text = call.given(undefined, "text");
      if (text !== undefined) write(call, numbers, text);
    }),
    "itemconfig|itemconfigure"(call) {
      const [which] = call.args;
      const colour = call.given(undefined, "fill");
      if (which instanceof StandIn && colour !== undefined) return which.setItem(call.machine, "fill", colour, call.at);
      const items = call.machine.kept(ITEMS);
      if (typeof which === "number") return items[which - 1]?.redraw(call);
      call.machine.work(items.length / 4, call.at);
      for (const { tags, redraw } of items) if (tags === which) redraw(call);
    },
    // A coloured widget in a grid is a filled square.
    grid(call) {
      const [x, y] = ["column", "row"].map((name) => numbersIn(call, call.given(undefined, name))[0]);
      fill(call, boxOf([x, y, x + 1, y + 1]), call.self.boxes.get("widget bg")?.items[0]);
    },
    delete(call) {
      const [which] = call.args;
      if (which === "all" || (which instanceof Widget && which.path.endsWith(".ALL"))) clear(call);
    },
  },
  EVENTS,
);

/** A shape of graphics.py, which shows once it has been drawn. */
function graphic(call: Call, show: (call: Call, colour: Value) => void): Widget {
  let colour: Value;
  let isShown = false;
  call.machine.spend(64, call.at);
  const own = handlers({
    draw(within) {
      isShown = true;
      show(within, colour);
      return within.self;
    },
    setFill(within) {
      [colour] = within.args;
      if (isShown) show(within, colour);
    },
  });
  return new Widget("shape", own);
}

function upright({ machine }: Call, points: readonly Point[]): Point[] {
  return points.map(([x, y]) => [x, y * machine.kept(COORDINATES).direction]);
}

const COORDINATES = { make: () => ({ direction: 1 }) };

export const GRAPHICS: Handlers = handlers({
  Point: (call) =>
    widgetWith("point", GRAPHICS, { x: call.args[0], y: call.args[1], "the numbers": newList(call, [...call.args]) }),
  getX: ({ self }) => self.fields.get("x"),
  getY: ({ self }) => self.fields.get("y"),
  setCoords(call) {
    const [, bottom, , top] = numbersOf(call);
    call.machine.kept(COORDINATES).direction = bottom < top ? -1 : 1;
  },
  Rectangle: (call) => graphic(call, (within, colour) => fill(within, upright(call, boxOf(numbersOf(call))), colour)),
  Polygon: (call) => graphic(call, (within, colour) => fill(within, upright(call, pointsOf(numbersOf(call))), colour)),
  Text: (call) =>
    graphic(call, (within) => write(within, upright(call, pointsOf(numbersOf(call, 1)))[0], call.args[1])),
});

export const PIL: Handlers = handlers({
  new(call) {
    const size = call.given(1, "size");
    const [width, height] = numbersIn(call, size);
    return widgetWith(
      "image",
      PIL,
      Number.isInteger(width + height) ? { size: newTuple(call, [width, height]), width, height } : {},
    );
  },
  rectangle: (call) => fill(call, boxOf(numbersIn(call, call.given(0, "xy"))), call.given(1, "fill")),
  polygon: (call) => fill(call, pointsOf(numbersIn(call, call.given(0, "xy"))), call.given(1, "fill")),
  text: (call) => write(call, numbersIn(call, call.given(0, "xy")), call.given(1, "text")),
  putpixel(call) {
    const [x, y] = numbersOf(call, 1);
    fill(call, boxOf([x, y, x + 1, y + 1]), call.args[1]);
  },
  fromarray: (call) => picture(call, call.args[0]),
});

/** The images on which OpenCV has drawn. Their arrays do not show that, so they are no pictures of it. */
const DRAWN_ON = { make: () => new Set<Value>() };

export const OPENCV = handlers({
  rectangle(call) {
    const thickness = call.given(4, "thickness") ?? 1;
    const corners = [call.given(1, "pt1"), call.given(2, "pt2")].flatMap((each) => numbersIn(call, each));
    if (thickness instanceof Widget || numbersIn(call, thickness)[0] < 0) {
      call.machine.kept(DRAWN_ON).add(call.args[0]);
      fill(call, boxOf(corners), call.given(3, "color"));
    }
    return call.args[0];
  },
  putText(call) {
    write(call, numbersIn(call, call.given(2, "org")), call.given(1, "text"));
    return call.args[0];
  },
  "imshow|imwrite"(call) {
    if (!call.machine.kept(DRAWN_ON).has(call.args[1])) picture(call, call.args[1]);
  },
});
