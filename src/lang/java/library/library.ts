/** The table of all that Java's library has outside any object. */
import type { Form, LibraryFunction } from "../../run/rules.js";
import { ARRAY_STATICS } from "./arrays.js";
import { BASE_STATICS } from "./bases.js";
import { BOX_STATICS } from "./boxes.js";
import { COLLECTION_STATICS } from "./collections.js";
import { COLOUR_STATICS } from "./colours.js";
import { CONSOLE_STATICS } from "./console.js";
import { FORMS } from "./forms.js";
import { FUNCTION_STATICS } from "./functions.js";
import { INPUT_STATICS } from "./input.js";
import { LIST_STATICS } from "./lists.js";
import { MAP_STATICS } from "./maps.js";
import { MATH_STATICS } from "./math.js";
import { PEN_STATICS } from "./pen.js";
import { STREAM_STATICS } from "./streams.js";
import { STRING_STATICS } from "./strings.js";
import { WINDOW_STATICS } from "./windows.js";

export const LIBRARY: ReadonlyMap<string, LibraryFunction | Form> = new Map(
  Object.entries({
    ...FORMS,
    ...ARRAY_STATICS,
    ...BASE_STATICS,
    ...BOX_STATICS,
    ...COLLECTION_STATICS,
    ...COLOUR_STATICS,
    ...CONSOLE_STATICS,
    ...FUNCTION_STATICS,
    ...INPUT_STATICS,
    ...LIST_STATICS,
    ...MAP_STATICS,
    ...MATH_STATICS,
    ...PEN_STATICS,
    ...STREAM_STATICS,
    ...STRING_STATICS,
    ...WINDOW_STATICS,
  }),
);

/** The key of the entry for a call with so many arguments. */
export const entryFor = (name: string, count: number): string | undefined =>
  [`${name}/${count}`, `${name}/*`].find((key) => LIBRARY.has(key));
