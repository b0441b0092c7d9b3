/** What draws: AWT's `Graphics`, JavaFX's `GraphicsContext`, and `StdDraw`. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { itemsOf } from "../../run/storage.js";
import { Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn, cornersOfBox, rectangle } from "../../run/window.js";
import type { Point } from "../../run/window.js";
import { asList } from "../rules/arrays.js";
import { refuse } from "../rules/exceptions.js";
import { asDouble, asInt, isNumeric } from "../rules/numbers.js";
import { stringOf } from "../rules/object-methods.js";
import { Colour } from "./colours.js";
import { Instance, Methods, each } from "./tables.js";
import type { Statics } from "./tables.js";

/** A part of a window that the program made, and so an object that is not `null`. */
export class Widget extends StandIn {
  /** For a shape, the polygons that make it up, for as long as they are known. */
  outlines: (readonly Point[])[] | undefined;

  /** Of all that may change a shape, only a union is followed. */
  protected reshape(machine: Machine, method: string, [other]: Value[], at: Span): void {
    if (this.outlines === undefined || /^(?:get|is|contains|intersects)/u.test(method)) return;
    const added = method === "add" && this.path.endsWith("Area") ? outlinesIn(other) : undefined;
    machine.spend(this.outlines.length + (added?.length ?? 0), at);
    this.outlines = added && [...this.outlines, ...added];
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    this.outlines = undefined;
    super.setField(machine, name, value, at);
  }
}

function outlinesIn(shape: Value): (readonly Point[])[] | undefined {
  const state: unknown = shape instanceof Instance ? shape.state : undefined;
  return state instanceof Outline ? [state.corners.slice()] : shape instanceof Widget ? shape.outlines : undefined;
}

/** Those of a new object of the library, if it is a shape that a pen can fill. */
export function outlinesOf(machine: Machine, name: string, args: Value[], at: Span): Widget["outlines"] {
  if (name === "Area") return args.length === 0 ? [] : outlinesIn(args[0]);
  if (!/^Rectangle(?:2D\.\w+)?$/u.test(name) || args.length !== 4 || !args.every(isNumeric)) return undefined;
  const [x, y, width, height] = args.map((arg) => asDouble(arg, at));
  machine.spend(16, at);
  return [cornersOfBox(x, y, width, height)];
}

export class Pen extends Widget {
  colour = "#000000";
  origin: Point = [0, 0];
  scale: Point = [1, 1];

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    machine.hasWindow = true;
    return GRAPHICS.tryCall(machine, this, name, args, at) ?? new StandIn(name);
  }

  place(x: Value, y: Value, at: Span): Point {
    return [this.origin[0] + this.scale[0] * asDouble(x, at), this.origin[1] + this.scale[1] * asDouble(y, at)];
  }
}

function setColour(self: Pen, args: Value[], _: Machine, at: Span): void {
  const [colour] = args;
  if (args.length === 3)
    self.colour = new Colour(args.reduce<number>((bits, part) => (bits << 8) | asInt(part, at), 255)).text();
  else if (args.length === 0) self.colour = "#000000";
  // Only a constant among the stand-ins, such as `Color.TEAL`, has a path that tells it from others.
  else if (colour instanceof Colour || (colour instanceof StandIn && /\.[A-Z_]+$/u.test(colour.path)))
    self.colour = colour.text();
  else if (colour !== null) self.colour = colour instanceof Native ? "unknown" : refuse(colour, at);
}

function cornersOf(machine: Machine, [xs, ys, count]: Value[], at: Span): Point[] {
  const [across, down] = [xs, ys].map((list) => itemsOf(machine, asList(list, at), at));
  machine.spend(across.length * 4, at);
  return across
    .slice(0, asInt(count ?? across.length, at))
    .map((x, index) => [asDouble(x, at), asDouble(down[index], at)]);
}

/** A `Polygon`. */
const OUTLINE = new Methods<Outline>({
  "addPoint/2": (self, [x, y], machine, at) => {
    machine.spend(8, at);
    self.corners.push([asDouble(x, at), asDouble(y, at)]);
  },
});

class Outline {
  readonly corners: Point[];
  constructor(corners: Point[]) {
    this.corners = corners;
  }
}

function fillCorners(self: Pen, corners: readonly Point[], machine: Machine, at: Span): void {
  machine.spend(corners.length * 4, at);
  const points = corners.map(([x, y]) => self.place(x, y, at));
  machine.draw({ kind: "fill", points, colour: self.colour }, at);
}

const GRAPHICS = new Methods<Pen>({
  "setColor/1 setPaint/1 setFill/1": setColour,
  "fillRect/4 fill3DRect/5 fillRoundRect/6": (self, [x, y, width, height], machine, at) => {
    const isBackground = x === 0 && y === 0 && width instanceof StandIn && height instanceof StandIn;
    machine.draw(
      isBackground
        ? { kind: "clear" }
        : rectangle(
            ...self.place(x, y, at),
            self.scale[0] * asDouble(width, at),
            self.scale[1] * asDouble(height, at),
            self.colour,
          ),
      at,
    );
  },
  "fillPolygon/3": (self, args, machine, at) => fillCorners(self, cornersOf(machine, args, at), machine, at),
  "fillPolygon/1 fill/1": (self, [shape], machine, at) => {
    for (const corners of outlinesIn(shape) ?? refuse(shape, at)) fillCorners(self, corners, machine, at);
  },
  "drawString/3 fillText/3 strokeText/3": (self, args, machine, at) => {
    const [text, x, y] = args;
    // A label that is centred by the font's measures has no place that we know.
    if (args.every((arg) => !(arg instanceof StandIn)))
      machine.draw({ kind: "text", point: self.place(x, y, at), text: stringOf(machine, text, at) }, at);
  },
  "clearRect/4": (_, [x, y], machine, at) => (x === 0 && y === 0 ? machine.draw({ kind: "clear" }, at) : null),
  "translate/2": (self, [x, y], _, at) => void (self.origin = self.place(x, y, at)),
  "scale/2": (self, [x, y], _, at) =>
    void (self.scale = [self.scale[0] * asDouble(x, at), self.scale[1] * asDouble(y, at)]),
  "create/0": (self) =>
    Object.assign(new Pen(self.path), { colour: self.colour, origin: self.origin, scale: self.scale }),
  // These would move what is drawn in ways that we do not follow.
  "rotate/* transform/* create/4 ": (_, _args, _machine, at) => halt("waiting", at),
});

/** Its y grows upwards, and a shape is given by its centre and half its sides. */
const STD_DRAW = new Methods<Pen>({
  "setPenColor/*": setColour,
  "filledSquare/3 filledRectangle/4": (self, args, machine, at) => {
    const [x, y, across, down = across] = args.map((arg) => asDouble(arg, at));
    machine.draw(rectangle(x - across, -y - down, 2 * across, 2 * down, self.colour), at);
  },
  "filledPolygon/2": (self, args, machine, at) =>
    machine.draw(
      { kind: "fill", points: cornersOf(machine, args, at).map(([x, y]) => [x, -y]), colour: self.colour },
      at,
    ),
  "text/3": (_, [x, y, text], machine, at) =>
    machine.draw({ kind: "text", point: [asDouble(x, at), -asDouble(y, at)], text: stringOf(machine, text, at) }, at),
  "clear/*": (_, _args, machine, at) => machine.draw({ kind: "clear" }, at),
});

const STD_PEN = { make: () => new Pen("StdDraw") };

export const PEN_STATICS: Statics = {
  "new Polygon/0": () => new Instance(new Outline([]), OUTLINE),
  "new Polygon/3": (machine, args, at) => new Instance(new Outline(cornersOf(machine, args, at)), OUTLINE),
  ...each("setPenColor filledSquare filledRectangle filledPolygon text clear", (name) => ({
    [`StdDraw.${name}/*`]: (machine, args, at) => STD_DRAW.call(machine, machine.kept(STD_PEN), name, args, at),
  })),
};
