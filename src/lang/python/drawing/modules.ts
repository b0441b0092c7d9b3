/** The libraries of windows and drawing. */
import type { Value } from "../../run/values.js";
import type { Site } from "../rules/values.js";

export const windowModule = (_site: Site, _module: string): Value => undefined;
export const windowName = (_site: Site, _loaded: Value, _module: string, _name: string): Value => undefined;
