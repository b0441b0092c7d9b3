/** A turtle's pen: where it is, and what it fills. */
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import type { Point } from "../../run/window.js";
import { newTuple } from "../rules/values.js";
import { EVENTS } from "./canvases.js";
import { Widget, clear, fill, handlers, numbersIn, write } from "./widget.js";
import type { Call, Handler, Handlers } from "./widget.js";

/** The side of the square shape, before it is stretched. */
const STAMP = 20;
const ARC_STEPS = 12;

class Pen {
  x = 0;
  y = 0;
  /** In degrees, anticlockwise from the east. */
  heading = 0;
  colour: Value = "black";
  shape: Value = "classic";
  stretch = [1, 1];
  outline: Point[] | undefined;

  /** The point so far ahead and so far to the left. */
  toward(ahead: number, left = 0): number[] {
    const angle = (this.heading * Math.PI) / 180;
    // Rounding keeps the corners of squares exact.
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((each) => Math.round(each * 1e12) / 1e12);
    return [this.x + ahead * cos - left * sin, this.y + ahead * sin + left * cos];
  }

  moveTo([x, y]: readonly number[]): void {
    this.x = x;
    this.y = y;
    this.outline?.push([x, 0 - y]);
  }
}

const PENS = { make: () => new WeakMap<Widget, Pen>() };

const withPen =
  (work: (pen: Pen, numbers: () => number[], call: Call) => Value | void): Handler =>
  (call) => {
    const pens = call.machine.kept(PENS);
    const pen = pens.get(call.self) ?? new Pen();
    pens.set(call.self, pen);
    return work(pen, () => call.args.flatMap((each) => numbersIn(call, each)), call);
  };

/** A real turtle's place has rounding errors of its own, so a real run may print other digits. */
function reading({ machine }: Call, value: number): Float {
  machine.hasChance = true;
  return new Float(value);
}

const colourIn = (call: Call): Value => (call.args.length === 3 ? newTuple(call, [...call.args]) : call.args.at(-1));

export const TURTLE: Handlers = handlers(
  {
    "Turtle|Pen|RawTurtle|RawPen|clone": withPen((pen, _, call) => {
      const turtle = new Widget("turtle", TURTLE);
      const own = Object.assign(new Pen(), call.self.path === "turtle" ? pen : {}, { outline: undefined });
      own.shape = typeof call.given(0, "shape") === "string" ? call.given(0, "shape") : own.shape;
      call.machine.kept(PENS).set(turtle, own);
      return turtle;
    }),
    "forward|fd": withPen((pen, numbers) => pen.moveTo(pen.toward(numbers()[0]))),
    "backward|back|bk": withPen((pen, numbers) => pen.moveTo(pen.toward(-numbers()[0]))),
    "left|lt": withPen((pen, numbers) => void (pen.heading += numbers()[0])),
    "right|rt": withPen((pen, numbers) => void (pen.heading -= numbers()[0])),
    "setheading|seth": withPen((pen, numbers) => void ([pen.heading] = numbers())),
    "goto|setpos|setposition|teleport": withPen((pen, numbers) => pen.moveTo(numbers())),
    setx: withPen((pen, numbers) => pen.moveTo([numbers()[0], pen.y])),
    sety: withPen((pen, numbers) => pen.moveTo([pen.x, numbers()[0]])),
    home: withPen((pen) => {
      pen.moveTo([0, 0]);
      pen.heading = 0;
    }),
    circle: withPen((pen, _, call) => {
      const given = [call.given(0, "radius"), call.given(1, "extent") ?? 360, call.given(2, "steps") ?? ARC_STEPS];
      const [radius, extent, steps] = given.flatMap((each) => numbersIn(call, each));
      const half = (Math.sign(radius) * extent) / steps / 2;
      call.machine.spend(16 * (steps || 0), call.at);
      for (let step = 0; step < steps; step++) {
        pen.heading += half;
        pen.moveTo(pen.toward(2 * radius * Math.sin((half * Math.PI) / 180)));
        pen.heading += half;
      }
    }),
    "color|fillcolor": withPen((pen, _, call) =>
      call.args.length === 0 ? pen.colour : void (pen.colour = colourIn(call)),
    ),
    begin_fill: withPen((pen) => void (pen.outline = [[pen.x, 0 - pen.y]])),
    end_fill: withPen((pen, _, call) => {
      fill(call, pen.outline ?? [], pen.colour);
      pen.outline = undefined;
    }),
    shape: withPen((pen, _, call) => void (pen.shape = call.given(0, "name") ?? pen.shape)),
    "shapesize|turtlesize": withPen((pen, _, call) => {
      const width = call.given(0, "stretch_wid");
      pen.stretch = [width ?? pen.stretch[0], call.given(1, "stretch_len") ?? width ?? pen.stretch[1]].map((each) =>
        typeof each === "number" ? each : numbersIn(call, each)[0],
      );
    }),
    stamp: withPen((pen, _, call) => {
      const [width, length] = pen.stretch.map((each) => (each * STAMP) / 2);
      const corners = [
        [1, 1],
        [-1, 1],
        [-1, -1],
        [1, -1],
      ].map(([ahead, left]) => pen.toward(ahead * length, left * width));
      if (pen.shape === "square")
        fill(
          call,
          corners.map(([x, y]) => [x, 0 - y]),
          pen.colour,
        );
    }),
    write: withPen((pen, _, call) => write(call, [pen.x, 0 - pen.y], call.given(0, "arg"))),
    xcor: withPen((pen, _, call) => reading(call, pen.x)),
    ycor: withPen((pen, _, call) => reading(call, pen.y)),
    heading: withPen((pen, _, call) => reading(call, ((pen.heading % 360) + 360) % 360)),
    "pos|position": withPen((pen, _, call) => newTuple(call, [reading(call, pen.x), reading(call, pen.y)])),
    "clear|clearscreen": clear,
    "reset|resetscreen": withPen((pen, _, call) => {
      Object.assign(pen, new Pen());
      clear(call);
    }),
  },
  EVENTS,
);
