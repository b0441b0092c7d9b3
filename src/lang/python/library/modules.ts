/** The library's modules, by name. */
import { NUMPY, NUMPY_RANDOM } from "../numpy/functions.js";
import { PYTHON_2 } from "./builtins.js";
import { OS, SYS } from "./system.js";
import type { Contents } from "./table.js";

export const MODULES = new Map<string, Contents>(
  Object.entries({ sys: SYS, os: OS, numpy: NUMPY, "numpy.random": NUMPY_RANDOM, "python 2": PYTHON_2 }),
);
