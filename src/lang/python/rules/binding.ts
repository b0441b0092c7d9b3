/** Matches the arguments of a call to the parameters of one of the program's functions. */
import type { Definition } from "../../program.js";
import { Table } from "../../run/values.js";
import type { Named, Value } from "../../run/values.js";
import { raise } from "./errors.js";
import { put } from "./sequences.js";
import { newTuple } from "./values.js";
import type { Site } from "./values.js";

export function miscounted(site: Site, name: string, given: number, wanted: number): never {
  return raise(site, "argument-count", "TypeError", undefined, [name, String(given), String(wanted)]);
}

export function bind(site: Site, definition: Definition, args: Value[], named: Named): Value[] {
  const { parameters } = definition;
  site.machine.work(parameters.length / 4, site.at);
  const wanted = parameters.filter(({ gathers }) => gathers === undefined).length;
  const refuse = (): never =>
    miscounted(
      site,
      definition.name === "new" ? (definition.owner ?? "") : definition.name,
      args.length + (named?.size ?? 0),
      wanted,
    );
  const firstGatherer = parameters.findIndex(({ gathers }) => gathers !== undefined);
  const positional = firstGatherer < 0 ? parameters.length : firstGatherer;
  const takesMore = parameters.some(({ gathers, name }) => gathers === "positional" && !name.includes(" "));
  if (args.length > positional && !takesMore) refuse();
  const values = parameters.map(({ gathers }, index): Value => {
    if (gathers !== undefined) return gathers === "named" ? new Table() : newTuple(site, args.slice(positional));
    return index < positional ? args[index] : undefined;
  });
  const others = parameters.at(-1)?.gathers === "named" ? values.at(-1) : undefined;
  for (const [name, value] of named ?? []) {
    const index = parameters.findIndex((each) => each.name === name && each.gathers === undefined);
    if (index >= 0 && values[index] === undefined) values[index] = value;
    else if (index < 0 && others instanceof Table) put(site, others, name, value);
    else refuse();
  }
  return parameters.some(({ value }, index) => value === undefined && values[index] === undefined) ? refuse() : values;
}
