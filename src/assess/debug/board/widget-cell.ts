/** A cell of a board that is made of widgets or other objects, for a function that is run out of its program. */
import type { Span } from "../../../lang/program.js";
import type { Named, Surroundings, Value } from "../../../lang/run/values.js";
import { textOf } from "../../../lang/run/values.js";
import { StandIn, keep } from "../../../lang/run/window.js";

/** Whatever it is given, in any language's way, is a part of its label. What it would hold besides is not known. */
export class WidgetCell extends StandIn {
  constructor() {
    super("cell");
  }

  /** A part, such as its `style`, is the cell itself. */
  override field(_machine: Surroundings, name: string): Value {
    return this.boxes.get(name)?.items[0] ?? this;
  }

  override setItem(machine: Surroundings, key: Value, value: Value, at: Span): void {
    keep(machine, this.boxes, `widget ${textOf(key)}`, value, at);
  }

  override callMethod(machine: Surroundings, name: string, args: Value[], at: Span, named?: Named): Value {
    for (const value of [...args, ...(named?.values() ?? [])]) this.setItem(machine, name, value, at);
    return new StandIn(name);
  }
}
