/** pygame. Its window is closed once its picture has stopped changing. */
import { halt } from "../../run/halt.js";
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import type { Point } from "../../run/window.js";
import { truth } from "../rules/compare.js";
import { newList, newTuple } from "../rules/values.js";
import { Widget, boxOf, clear, colourOf, fill, handlers, numbersIn, pointsOf, widgetWith, write } from "./widget.js";
import type { Call, Handlers } from "./widget.js";

export const EVENT_TYPES = {
  QUIT: 256,
  KEYDOWN: 768,
  KEYUP: 769,
  MOUSEMOTION: 1024,
  MOUSEBUTTONDOWN: 1025,
  MOUSEBUTTONUP: 1026,
};
const MOST_FRAMES = 2000;

/** What was filled since events were last asked for, and in the frame before. */
const FRAMES = { make: () => ({ count: 0, last: "", current: "", isClosed: false }) };

function paint(call: Call, points: readonly Point[], colour: Value): void {
  call.machine.spend(8 * points.length, call.at);
  call.machine.kept(FRAMES).current += `${points.join()}${colourOf(colour)};`;
  fill(call, points, colour);
}

function paintUnlessOutlined(call: Call, points: readonly Point[]): void {
  if (!truth(call, call.given(3, "width"))) paint(call, points, call.given(1, "color"));
}

function events(call: Call): Value[] {
  const frames = call.machine.kept(FRAMES);
  if (frames.isClosed || ++frames.count > MOST_FRAMES) halt("waiting", call.at);
  frames.isClosed = frames.count > 1 && frames.current === frames.last;
  frames.last = frames.current;
  frames.current = "";
  return frames.isClosed ? [widgetWith("event", PYGAME, { type: EVENT_TYPES.QUIT })] : [];
}

function newRect(call: Call, numbers: readonly number[]): Widget {
  if (numbers.length !== 4 || numbers.some(Number.isNaN)) return new Widget("rect", PYGAME);
  const [x, y, width, height] = numbers.map(Math.trunc);
  const centerx = x + (width >> 1);
  const centery = y + (height >> 1);
  return widgetWith("rect", PYGAME, {
    x,
    y,
    width,
    height,
    centerx,
    centery,
    left: x,
    top: y,
    right: x + width,
    bottom: y + height,
    center: newTuple(call, [centerx, centery]),
    "the numbers": newTuple(
      call,
      numbers.map((each) => new Float(each)),
    ),
  });
}

function box(call: Call, rect: Value): Point[] {
  const [x, y, width, height] = numbersIn(call, rect);
  return boxOf([x, y, x + width, y + height]);
}

export const PYGAME: Handlers = handlers({
  get: (call) => (call.self.path.endsWith("event") ? newList(call, events(call)) : undefined),
  Rect: (call) =>
    newRect(
      call,
      call.args.flatMap((each) => numbersIn(call, each)),
    ),
  rect: (call) => paintUnlessOutlined(call, box(call, call.given(2, "rect"))),
  polygon: (call) => paintUnlessOutlined(call, pointsOf(numbersIn(call, call.given(2, "points")))),
  fill: (call) =>
    call.args.length > 1
      ? paint(call, box(call, call.args[1]), call.args[0])
      : call.self.path.includes("set_mode")
        ? clear(call)
        : undefined,
  render: (call) => widgetWith("text", PYGAME, { "the text": call.args[0] }),
  get_rect: (call) => newRect(call, [...numbersIn(call, call.given(undefined, "center", "topleft")), 0, 0]),
  blit(call) {
    const text = call.args[0] instanceof Widget ? call.args[0].fields.get("the text") : undefined;
    if (text !== undefined) write(call, numbersIn(call, call.args[1]), text);
  },
});
