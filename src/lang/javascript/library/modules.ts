/** `require` and `import`, of Node's modules and of the program's own files. */
import { filesIn, locate } from "../../listing.js";
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import type { LibraryFunction } from "../../run/rules.js";
import { callValue, fieldOf } from "../../run/storage.js";
import { Fields } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { toKey } from "../values/conversions.js";
import { Instance, UNDEFINED, objectOf } from "../values/objects.js";

const FILES = { make: (machine: Machine) => filesIn(machine.program.source) };
/** The `module` of each file that has been loaded. The one that is run has the empty name. */
const LOADED = { make: () => new Map<string, Fields>() };

/** The global that holds the code of a file, as a function. */
export const moduleVariable = (file: string): string => `module ${file.replaceAll(".", " ")}`;

export function moduleOf(machine: Machine, file: string, at: Span): Fields {
  const loaded = machine.kept(LOADED);
  const module = loaded.get(file) ?? objectOf(machine, [["exports", objectOf(machine, [], at)]], at);
  loaded.set(file, module);
  return module;
}

const fileAt = (machine: Machine, at: Span): string => locate(machine.kept(FILES), at.line).file.name;

function resolved(machine: Machine, path: string, at: Span): string | undefined {
  const steps = fileAt(machine, at).split("/").slice(0, -1);
  for (const step of path.split("/"))
    if (step === "..") steps.pop();
    else if (step !== ".") steps.push(step);
  const names = ["", ".js", "/index.js"].map((ending) => steps.join("/") + ending);
  machine.work(machine.kept(FILES).length, at);
  return machine.kept(FILES).find(({ name }) => name !== "" && names.includes(name))?.name;
}

export const required: LibraryFunction = (machine, [given], at) => {
  const path = toKey(machine, given, at);
  if (!path.startsWith(".")) {
    const [name, ...inner] = path.replace(/^node:/u, "").split("/");
    const module = machine.rules.global(machine, name === "process" ? name : `node:${name}`, at);
    return inner.reduce((outer: Value, part) => fieldOf(machine, outer, part, at), module);
  }
  const file = resolved(machine, path, at) ?? halt("unmodelled", at);
  const isNew = !machine.kept(LOADED).has(file);
  const module = moduleOf(machine, file, at);
  const exports = (): Value => fieldOf(machine, module, "exports", at);
  if (isNew) callValue(machine, fieldOf(machine, machine.globals, moduleVariable(file), at), [module, exports()], at);
  return exports();
};

export const MODULE_FORMS: Record<string, LibraryFunction> = {
  require: required,
  export: (machine, [name, get], at) => {
    const exports = fieldOf(machine, moduleOf(machine, fileAt(machine, at), at), "exports", at);
    const box = moduleOf(machine, fileAt(machine, at), at).boxes.get("exports");
    const namespace = exports instanceof Instance ? exports : new Instance();
    (namespace.accessors ??= new Map()).set(toKey(machine, name, at), { get });
    if (box) box.items[0] = namespace;
    return UNDEFINED;
  },
  "default export": (machine, [module], at) =>
    module instanceof Instance && module.accessors ? fieldOf(machine, module, "default", at) : module,
};
