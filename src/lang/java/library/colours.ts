/** Colours, whose texts tell them apart. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { Float, Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { raise } from "../rules/exceptions.js";
import { asDouble, asInt } from "../rules/numbers.js";
import { asString } from "../rules/object-methods.js";
import { Methods, each } from "./tables.js";
import type { Statics } from "./tables.js";

export class Colour extends Native {
  /** Alpha, red, green and blue, a byte each. */
  readonly bits: number;
  constructor(bits: number) {
    super();
    this.bits = bits | 0;
  }

  get parts(): number[] {
    return [16, 8, 0].map((shift) => (this.bits >> shift) & 255);
  }

  text(): string {
    const digits = (this.bits >>> 0).toString(16).padStart(8, "0");
    return `#${digits.slice(2)}${digits.startsWith("ff") ? "" : digits.slice(0, 2)}`;
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    return COLOUR.call(machine, this, name, args, at);
  }
}

const opaque = (rgb: number): Colour => new Colour(rgb | 0xff_00_00_00);
const mixed = ([red, green, blue, alpha = 255]: number[]): Colour =>
  new Colour((alpha << 24) | (red << 16) | (green << 8) | blue);
const fromFractions = (parts: number[]): number[] => parts.map((part) => Math.floor(part * 255 + 0.5));

const COLOUR = new Methods<Colour>({
  "equals/1": (self, [other]) => other instanceof Colour && other.bits === self.bits,
  "getRGB/0 hashCode/0": (self) => self.bits,
  "getRed/0": (self) => self.parts[0],
  "getGreen/0": (self) => self.parts[1],
  "getBlue/0": (self) => self.parts[2],
  "darker/0": (self) => mixed(self.parts.map((part) => Math.trunc(part * 0.7))),
  "brighter/0": ({ parts }) =>
    mixed(
      parts.map((part) => (parts.some(Boolean) ? Math.min(255, Math.trunc((part && Math.max(3, part)) / 0.7)) : 3)),
    ),
});

function newColour(_: Machine, args: Value[], at: Span): Colour {
  if (args.length < 3) return args.length === 1 ? opaque(asInt(args[0], at)) : halt("unmodelled", at);
  const numbers = args.map((arg) => asDouble(arg, at));
  const parts = args.some((arg) => arg instanceof Float) ? fromFractions(numbers) : numbers;
  if (parts.some((part) => !(part >= 0 && part <= 255))) raise("bad-value", at, "IllegalArgumentException");
  return mixed(parts);
}

function fromHue(turns: number, saturation: number, brightness: number): Colour {
  const sixths = (turns - Math.floor(turns)) * 6;
  const places = [5, 3, 1].map((offset) => (offset + sixths) % 6);
  return mixed(
    fromFractions(places.map((place) => brightness * (1 - saturation * Math.max(0, Math.min(place, 4 - place, 1))))),
  );
}

const NAMED = Object.entries({
  white: "ffffff",
  lightGray: "c0c0c0",
  gray: "808080",
  darkGray: "404040",
  black: "000000",
  red: "ff0000",
  pink: "ffafaf",
  orange: "ffc800",
  yellow: "ffff00",
  green: "00ff00",
  magenta: "ff00ff",
  cyan: "00ffff",
  blue: "0000ff",
}).flatMap(([name, digits]) => {
  const colour = opaque(Number.parseInt(digits, 16));
  const capitals = name.replace("G", "_G").toUpperCase();
  return [`Color.${name}`, `Color.${capitals}`, `StdDraw.${capitals}`].map((path) => [path, () => colour] as const);
});

export const COLOUR_STATICS: Statics = {
  ...Object.fromEntries(NAMED),
  "new Color/*": newColour,
  "Color.rgb/3": newColour,
  "Color.color/*": newColour,
  "Color.getHSBColor/3": (_, [hue, saturation, brightness], at) =>
    fromHue(asDouble(hue, at), asDouble(saturation, at), asDouble(brightness, at)),
  "Color.hsb/3": (_, [hue, saturation, brightness], at) =>
    fromHue(asDouble(hue, at) / 360, asDouble(saturation, at), asDouble(brightness, at)),
  ...each("decode web", (name) => ({
    [`Color.${name}/1`]: (_, [text], at) =>
      opaque(Number.parseInt(/^(?:#|0x)([\da-f]{6})$/iu.exec(asString(text, at))?.[1] ?? halt("unmodelled", at), 16)),
  })),
};
