/** The whole library, by name. A name with a space in it cannot be written in a program: `the cout` is the value of `cout`. */
import type { Expression } from "../../program.js";
import type { Form, LibraryFunction } from "../../run/rules.js";
import { ALGORITHMS } from "./algorithms.js";
import { CSTRING } from "./cstring.js";
import { MODES } from "./file-streams.js";
import { FORMS } from "./forms.js";
import { STREAMS } from "./iostream.js";
import { PRINTERS, STDIO } from "./stdio.js";
import { LIMITS, STDLIB } from "./stdlib.js";
import { FLAGS } from "./streams.js";
import { TIME } from "./time.js";
import { CONSOLE_CONSTANTS, EASYX_CONSTANTS, WINDOWS } from "./windows.js";

export const LIBRARY: ReadonlyMap<string, LibraryFunction | Form> = new Map(
  [FORMS, STDIO, STDLIB, CSTRING, STREAMS, ALGORITHMS, TIME, WINDOWS].flatMap((part) => Object.entries(part)),
);

export const PRINTING: ReadonlySet<string> = new Set(Object.keys(PRINTERS));

const CONSTANTS = new Map(Object.entries({ ...LIMITS, ...CONSOLE_CONSTANTS }));
const OF_EASYX = new Map(Object.entries(EASYX_CONSTANTS));
const OF_IOS = new Map(Object.entries({ ...FLAGS, ...MODES }).map(([name, value]) => [name, { value }]));

export function constantNamed(
  name: string,
  qualifier: string | undefined,
  headers: readonly string[],
): Pick<Expression<"constant">, "value" | "type"> | undefined {
  if (qualifier === "ios" || qualifier === "ios_base") return OF_IOS.get(name);
  return (
    CONSTANTS.get(name) ??
    (headers.includes("graphics.h") || headers.includes("easyx.h") ? OF_EASYX.get(name) : undefined)
  );
}

/** The entry for a function. Those of OpenGL end in the types of their arguments, and all the others of them are absorbed. */
export function libraryName(name: string, isCpp: boolean): string | undefined {
  const ofOpenGl = /^gl(?:ut?)?[A-Z]/u.test(name)
    ? [name.replace(/\d?(?:[fdis]|ub)$/u, ""), name.replace(/\d[a-z]+v$/u, "").replace(/^(?!glColor$).*/u, "gl")]
    : [];
  return [...(isCpp ? [`${name} in C++`] : []), name, ...ofOpenGl].find((each) => LIBRARY.has(each));
}
