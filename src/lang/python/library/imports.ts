/** Modules, the program's own and the library's, and the names that come from them. */
import type { Program, Span } from "../../program.js";
import type { Machine } from "../../run/machine.js";
import { boxOf, putField } from "../../run/storage.js";
import { Native } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { bareName, nodesIn } from "../../walk.js";
import { windowModule, windowName } from "../drawing/modules.js";
import { raise, unmodelled } from "../rules/errors.js";
import { Wrapper, callOf } from "../rules/values.js";
import type { Site } from "../rules/values.js";
import { BUILTINS, UNMODELLED_BUILTINS } from "./builtins.js";
import { MODULES } from "./modules.js";
import { Namespace } from "./table.js";

const LOADED = { make: () => new Map<string, Value>() };
const STARS = new WeakMap<Program, { module: string; prefix: string }[]>();

/** The hidden global that holds the body of one of the program's modules, as a function. */
export const bodyName = (module: string): string => `module ${module}`;

/** The globals of one of the program's modules are the machine's, with its name before them. */
class OwnModule extends Native {
  readonly name: string;
  constructor(name: string) {
    super();
    this.name = name;
  }

  text(): string {
    return this.name;
  }

  override field(machine: Machine, name: string, at: Span): Value {
    const path = `${this.name}.${name}`;
    const box = boxOf(machine, machine.globals, path, at);
    if (box !== undefined) return box.items[0];
    if (isOwn(machine, path)) return load({ machine, at }, path);
    return starred({ machine, at }, path) ?? raise({ machine, at }, "undeclared", "AttributeError", undefined, [name]);
  }

  override setField(machine: Machine, name: string, value: Value, at: Span): void {
    putField(machine, machine.globals, `${this.name}.${name}`, value, at);
  }
}

const isOwn = ({ program }: Machine, module: string): boolean =>
  program.body.some((node) => node.kind === "declare" && node.name === bodyName(module));

function load(site: Site, module: string): Value {
  const { machine, at } = site;
  const loaded = machine.kept(LOADED);
  if (loaded.has(module)) return loaded.get(module);
  if (!isOwn(machine, module)) {
    const known = MODULES.get(module);
    const inner = (within: Site, name: string): Value => {
      const value = known?.(within, name);
      return value === undefined && MODULES.has(`${module}.${name}`) ? load(within, `${module}.${name}`) : value;
    };
    return loaded.set(module, windowModule(module) ?? new Namespace(module, inner)).get(module);
  }
  if (module.includes(".")) load(site, module.slice(0, module.lastIndexOf(".")));
  if (!loaded.has(module)) {
    loaded.set(module, new OwnModule(module));
    // It is missing when a function is run out of its program, and the module's globals are then supplied one by one.
    const body = machine.globals.boxes.get(bodyName(module));
    if (body !== undefined) callOf({ machine, at }, body.items[0], []);
  }
  return loaded.get(module);
}

/** It gives the package that is `skipped` levels above the module. */
export function importModule(site: Site, module: string, skipped: number): Value {
  load(site, module);
  return load(
    site,
    module
      .split(".")
      .slice(0, -skipped || undefined)
      .join("."),
  );
}

/** A name that we do not model matters only once it is used. */
export function importFrom(site: Site, module: string, name: string): Value {
  const loaded = load(site, module);
  if (!(loaded instanceof Namespace))
    return loaded instanceof Native ? loaded.field?.(site.machine, name, site.at) : undefined;
  return (
    MODULES.get(module)?.(site, name) ??
    (MODULES.has(`${module}.${name}`) ? load(site, `${module}.${name}`) : new Wrapper("unknown"))
  );
}

/** The names of a module of the library are not copied, but found when they are wanted. */
export function importAll(site: Site, module: string, prefix: string): void {
  const { machine, at } = site;
  if (!(load(site, module) instanceof OwnModule)) return;
  machine.work(machine.globals.boxes.size, at);
  for (const [path, box] of Array.from(machine.globals.boxes)) {
    const name = bareName(path);
    if (path === `${module}.${name}` && !name.startsWith("_"))
      putField(machine, machine.globals, prefix + name, box.items[0], at);
  }
}

/** The modules from which one has imported everything, even by way of another, the latest first. */
function starsOf({ program }: Machine, prefix: string): string[] {
  const all =
    STARS.get(program) ??
    nodesIn(program.body).flatMap((node) => {
      if (node.kind !== "library" || node.name !== "import all") return [];
      const [module, into] = node.args.map((each) => (each.kind === "constant" ? String(each.value) : ""));
      return [{ module, prefix: into }];
    });
  STARS.set(program, all);
  if (all.length === 0) return [];
  const prefixes = new Set([prefix]);
  for (const each of prefixes)
    for (const star of all.toReversed()) if (star.prefix === each) prefixes.add(`${star.module}.`);
  return Array.from(prefixes, (each) => each.slice(0, -1)).slice(1);
}

function starred(site: Site, path: string): Value {
  const { machine, at } = site;
  const name = bareName(path);
  for (const module of starsOf(machine, path.slice(0, -name.length))) {
    const value = isOwn(machine, module)
      ? boxOf(machine, machine.globals, `${module}.${name}`, at)?.items[0]
      : (MODULES.get(module)?.(site, name) ?? windowName(site, load(site, module), module, name));
    if (value !== undefined) return value;
  }
  return undefined;
}

/** A name that the program has not assigned. */
export function globalNamed(site: Site, path: string): Value {
  // The quick way for `print` and its like, which nothing can hide in a program without `import *`.
  const builtin = STARS.get(site.machine.program)?.length === 0 ? BUILTINS(site, path) : undefined;
  if (builtin !== undefined) return builtin;
  const name = bareName(path);
  const value = starred(site, path) ?? BUILTINS(site, name);
  if (value !== undefined) return value;
  const mayHaveIt = (module: string): boolean => module !== "python 2" && !isOwn(site.machine, module);
  if (UNMODELLED_BUILTINS.test(name) || starsOf(site.machine, path.slice(0, -name.length)).some(mayHaveIt))
    unmodelled(site);
  // A function that is pasted without its program is forgiven its imports.
  const usual = name === "np" ? "numpy" : name === "plt" ? "matplotlib.pyplot" : name;
  if (site.machine.supply !== undefined && (MODULES.has(usual) || name === "plt")) return load(site, usual);
  return raise(site, "undeclared", "NameError", `name '${name}' is not defined`, [name]);
}
