/** Lets `JSON.stringify`, which throws on a `bigint`, write the library's results. */

/** Most JSON readers round a number past 2^53, so such a number travels as a decimal string. */
export function exact(value: bigint): number | string {
  return value <= Number.MAX_SAFE_INTEGER && value >= Number.MIN_SAFE_INTEGER ? Number(value) : String(value);
}

const plain = (value: unknown): unknown => (typeof value === "bigint" ? exact(value) : value);

/** Not enumerable, so that a result is still compared, printed and cloned as plain data. */
const TO_JSON: PropertyDescriptor = {
  configurable: true,
  writable: true,
  value(this: object): object {
    if (Array.isArray(this)) return this.map(plain);
    return Object.fromEntries(Object.entries(this).map(([key, value]) => [key, plain(value)]));
  },
};

/**
 * Gives a `toJSON` to each array and object in a result that holds a `bigint`, so that any part of the result can be
 * written alone. What has its own `toJSON` is left as it is.
 */
export function serialisable<Result>(result: Result): Result {
  if (typeof result !== "object" || result === null || "toJSON" in result || ArrayBuffer.isView(result)) return result;
  let holdsBigint = false;
  for (const part of Array.isArray(result) ? result : Object.values(result)) {
    if (typeof part === "bigint") holdsBigint = true;
    else serialisable(part);
  }
  // Unlike Object's, this passes over what a caller has frozen.
  if (holdsBigint) Reflect.defineProperty(result, "toJSON", TO_JSON);
  return result;
}

export function* eachSerialisable<Result>(results: Iterable<Result>): Generator<Result> {
  for (const result of results) yield serialisable(result);
}
