/** A regular expression as a value. */
import type { Span } from "../../program.js";
import { halt } from "../../run/halt.js";
import type { Machine } from "../../run/machine.js";
import { putField } from "../../run/storage.js";
import type { Value } from "../../run/values.js";
import { toText } from "../values/conversions.js";
import { Opaque, UNDEFINED, propertiesOf } from "../values/objects.js";
import { matcherFor } from "./matcher.js";
import type { Matcher } from "./matcher.js";

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The whole match comes first. */
  readonly groups: readonly (string | undefined)[];
}

const LONGEST_SOURCE = 500;
const MATCHERS = { make: () => new Map<string, Matcher>() };

export const groupsOf = ({ groups }: Match): Value[] => groups.map((group) => group ?? UNDEFINED);

export function matchArray(machine: Machine, match: Match | undefined, text: string, at: Span): Value {
  if (match === undefined) return null;
  const list = machine.list(groupsOf(match), at);
  for (const [name, value] of Object.entries({ index: match.start, input: text, groups: UNDEFINED }))
    putField(machine, propertiesOf(machine, list, at), name, value, at);
  return list;
}

export class Pattern extends Opaque {
  readonly isGlobal: boolean;
  readonly #text: string;
  readonly #matcher: Matcher;
  #lastIndex = 0;

  constructor(machine: Machine, source: string, flags: string, at: Span) {
    super();
    if (source.length > LONGEST_SOURCE || !/^[gims]{0,4}$/u.test(flags)) halt("unmodelled", at);
    this.#text = `/${source || "(?:)"}/${flags.split("").toSorted().join("")}`;
    this.isGlobal = flags.includes("g");
    const known = machine.kept(MATCHERS);
    machine.spend(known.has(this.#text) ? 16 : 64 * source.length, at);
    this.#matcher = known.get(this.#text) ?? matcherFor(source, flags) ?? halt("unmodelled", at);
    known.set(this.#text, this.#matcher);
  }

  text(): string {
    return this.#text;
  }

  find(machine: Machine, text: string, from: number, at: Span): Match | undefined {
    const step = (): void => machine.work(1 + this.#text.length / 64, at);
    for (let start = from; start <= text.length; start++) {
      const bounds = this.#matcher(text, start, step);
      if (bounds === undefined) continue;
      const group = (_: unknown, index: number): string | undefined =>
        bounds[2 * index] < 0 ? undefined : text.slice(bounds[2 * index], bounds[2 * index + 1]);
      machine.spend(8 * bounds.length, at);
      return { start, end: bounds[1], groups: Array.from({ length: bounds.length / 2 }, group) };
    }
    return undefined;
  }

  callMethod(machine: Machine, name: string, [given]: Value[], at: Span): Value {
    if (name !== "test" && name !== "exec") return halt("unmodelled", at);
    const text = toText(machine, given, at);
    const match = this.find(machine, text, this.#lastIndex, at);
    if (this.isGlobal) this.#lastIndex = match?.end ?? 0;
    return name === "test" ? match !== undefined : matchArray(machine, match, text, at);
  }
}
