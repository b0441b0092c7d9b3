/** Which items an index or a slice means. */
import { Float } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { badValue, plain, raise, whole, wrongType } from "./errors.js";
import { Range, isNone, typeName, unwrapped } from "./values.js";
import type { Site } from "./values.js";

/** The indices of a slice in a sequence of this size, or `undefined` if the key is no slice. */
export function sliceOf(site: Site, key: Value, size: number): Range | undefined {
  const parts = unwrapped(key, "slice");
  if (parts === undefined) return undefined;
  const number = (bound: Value): number =>
    bound instanceof Float
      ? raise(site, "float-index", "TypeError", "slice indices must be integers or None or have an __index__ method")
      : whole(site, bound);
  const step = isNone(parts[2]) ? 1 : number(parts[2]);
  if (step === 0) badValue(site, "slice step cannot be zero");
  const low = step > 0 ? 0 : -1;
  const high = size + low;
  const clamped = (bound: Value, otherwise: number): number => {
    if (isNone(bound)) return otherwise;
    const index = number(bound);
    return Math.max(low, Math.min(high, index < 0 ? index + size : index));
  };
  return new Range(clamped(parts[0], step > 0 ? low : high), clamped(parts[1], step > 0 ? high : low), step);
}

/** `what` names the sequence in a message. */
export function indexIn(site: Site, given: Value, size: number, what: string): number {
  const key = plain(given);
  if (typeof key !== "number" && typeof key !== "boolean" && typeof key !== "bigint") {
    const isListed = what.startsWith("list") || what === "tuple";
    const message = isListed
      ? `${what.split(" ")[0]} indices must be integers or slices, not ${typeName(key)}`
      : undefined;
    return key instanceof Float ? raise(site, "float-index", "TypeError", message) : wrongType(site, [key], message);
  }
  const index = Number(key);
  if (index >= -size && index < size) return index < 0 ? index + size : index;
  return raise(site, "off-array", "IndexError", `${what} index out of range`, [String(index), String(size)]);
}
