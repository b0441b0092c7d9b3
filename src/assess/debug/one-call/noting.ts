/** What stands in for a recursive call that is noted and not run. */
import type { InterceptedCall, Machine } from "../../../lang/run/machine.js";
import { Fields, Pointer } from "../../../lang/run/values.js";
import type { Value } from "../../../lang/run/values.js";
import { bareName, nameOf, nodesIn } from "../../../lang/walk.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";

/** As if the call had laid this many tiles. */
const TILES_LAID = 7;

/**
 * A real call would change the variables that all calls share, so those move, and one that should have been a call's own
 * is seen to spoil it. A function that returns one of its parameters, such as its board or its counter, gives that back.
 */
export function standInFor(
  { definition }: RecursiveFunction,
  changed: ReadonlySet<string | undefined>,
): (machine: Machine, call: InterceptedCall) => Value {
  const returned = new Set(
    nodesIn(definition.body).flatMap((node) => (node.kind === "return" && node.value ? [nameOf(node.value)] : [])),
  );
  const givenBack = definition.parameters.findIndex(({ name }) => returned.has(name));
  return (machine, { args, self, captured }) => {
    const boxes = [...machine.globals.boxes, ...(self instanceof Fields && self !== machine.globals ? self.boxes : [])];
    const named = [...boxes.map(([name, box]) => [name, new Pointer(box, 0)] as const), ...captured];
    const shared = [
      ...named.filter(([name]) => changed.has(bareName(name))).map(([, place]) => place),
      ...args.filter((_, at) => changed.has(definition.parameters[at].name)),
      ...machine.statics.values(),
    ];
    for (const place of shared) {
      const value = place instanceof Pointer ? place.list.items[place.index] : undefined;
      if (place instanceof Pointer && typeof value === "number") place.list.items[place.index] = value + TILES_LAID;
    }
    const result = givenBack < 0 ? machine.rules.nothing : args[givenBack];
    return typeof result === "number" ? result + TILES_LAID : result;
  };
}
