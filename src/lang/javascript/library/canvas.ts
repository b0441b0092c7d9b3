/** A canvas's context, which reports the rectangles, paths and texts that are filled. */
import type { Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { textOf } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { StandIn } from "../../run/window.js";
import type { Point } from "../../run/window.js";
import { toNumber, toText } from "../values/conversions.js";

type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export class Canvas extends StandIn {
  /** Without one, nothing is filled. */
  colour: string | undefined = "#000000";
  #matrix = IDENTITY;
  #paths: Point[][] = [];
  readonly #saved: { colour: string | undefined; matrix: Matrix }[] = [];

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    if (name === "fillStyle") this.colour = textOf(value);
    super.setField(machine, name, value, at);
  }

  override callMethod(machine: Machine, name: string, args: Value[], at: Span): Value {
    machine.spend(16, at);
    const known = (value: Value): number => (typeof value === "object" ? Number.NaN : toNumber(machine, value, at));
    const [x, y, width, height] = args.map(known);
    const corners = (): Point[] => [
      this.#point(x, y),
      this.#point(x + width, y),
      this.#point(x + width, y + height),
      this.#point(x, y + height),
    ];
    if (name === "fillRect") this.#fill(machine, corners(), at);
    else if (name === "fill") for (const path of this.#paths) this.#fill(machine, path, at);
    else if (name === "rect" || name === "roundRect") this.#paths.push(corners(), []);
    else if (name === "beginPath") this.#paths = [[]];
    else if (name === "moveTo") this.#paths.push([this.#point(x, y)]);
    else if (name === "lineTo") this.#paths.at(-1)?.push(this.#point(x, y));
    else if (name === "fillText") this.#write(machine, args[0], this.#point(y, width), at);
    // To rub out one cell is not to clear the picture.
    else if (name === "clearRect" && x <= 0 && y <= 0) machine.draw({ kind: "clear" }, at);
    else if (name === "save") this.#saved.push({ colour: this.colour, matrix: this.#matrix });
    else if (name === "restore") this.#restore();
    else if (name === "translate") this.#transform([1, 0, 0, 1, x, y]);
    else if (name === "scale") this.#transform([x, 0, 0, y ?? x, 0, 0]);
    else if (name === "rotate") this.#transform([Math.cos(x), Math.sin(x), -Math.sin(x), Math.cos(x), 0, 0]);
    else if (name === "resetTransform" || name === "setTransform") this.#matrix = IDENTITY;
    if (name.toLowerCase().endsWith("transform") && args.length === 6)
      this.#transform([x, y, width, height, known(args[4]), known(args[5])]);
    return super.callMethod(machine, name, args, at);
  }

  #point(x: number, y: number): Point {
    const [a, b, c, d, e, f] = this.#matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  #transform([a, b, c, d, e, f]: Matrix): void {
    const [p, q, r, s] = this.#matrix;
    this.#matrix = [p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, ...this.#point(e, f)];
  }

  #restore(): void {
    const saved = this.#saved.pop();
    if (saved === undefined) return;
    this.colour = saved.colour;
    this.#matrix = saved.matrix;
  }

  /** A place that only the window knows is not reported. */
  #fill(machine: Machine, points: readonly Point[], at: Span): void {
    const { colour } = this;
    machine.spend(4 + 4 * points.length, at);
    if (colour !== undefined && points.length > 2 && points.flat().every(Number.isFinite))
      machine.draw({ kind: "fill", points: [...points], colour }, at);
  }

  #write(machine: Machine, value: Value, point: Point, at: Span): void {
    if (!(value instanceof StandIn) && point.every(Number.isFinite))
      machine.draw({ kind: "text", point, text: toText(machine, value, at) }, at);
  }
}
