/** Sets, in the order in which CPython's hash table would give their members, where that can be known. */
import { putEntry } from "../../run/storage.js";
import { Float, List, Table } from "../../run/values.js";
import type { Value } from "../../run/values.js";
import { keyOf } from "./compare.js";
import { unmodelled } from "./errors.js";
import { isInteger } from "./numbers.js";
import type { Site } from "./values.js";

const MODULUS = 2n ** 61n - 1n;
const XX_PRIMES = [11_400_714_785_074_694_791n, 14_029_467_366_897_019_727n, 2_870_177_450_012_600_261n];
const LINEAR_PROBES = 9;

/** CPython's hash, without its sign. That of a string differs from run to run. */
export function hashOf(site: Site, value: Value): bigint | undefined {
  site.machine.work(4, site.at);
  const number = value instanceof Float && Number.isInteger(value.value) ? value.value : value;
  if (isInteger(number)) {
    const hash = BigInt(number) % MODULUS;
    return BigInt.asUintN(64, hash === -1n ? -2n : hash);
  }
  if (!(value instanceof List)) return undefined;
  let sum = XX_PRIMES[2];
  for (const item of value.items) {
    const lane = hashOf(site, item);
    if (lane === undefined) return undefined;
    sum = BigInt.asUintN(64, sum + lane * XX_PRIMES[1]);
    sum = BigInt.asUintN(64, ((sum << 31n) | (sum >> 33n)) * XX_PRIMES[0]);
  }
  return BigInt.asUintN(64, sum + (BigInt(value.items.length) ^ XX_PRIMES[2] ^ 3_527_539n));
}

type Slot = { readonly value: Value; readonly hash: bigint } | undefined;

function insert({ machine, at }: Site, slots: Slot[], entry: NonNullable<Slot>): void {
  const mask = slots.length - 1;
  let perturb = entry.hash;
  for (let index = Number(perturb & BigInt(mask)); ; index = Number((BigInt(index * 5 + 1) + perturb) & BigInt(mask))) {
    machine.work(2, at);
    for (let probe = 0; probe <= (index + LINEAR_PROBES <= mask ? LINEAR_PROBES : 0); probe++)
      if (slots[index + probe] === undefined) return void (slots[index + probe] = entry);
    perturb >>= 5n;
  }
}

const tableAbove = (count: number): number => Math.max(8, 2 ** (32 - Math.clz32(count)));

/** The order of a set to which these were added one by one. */
function replayed(site: Site, values: readonly Value[]): Value[] {
  let slots = Array.from<Slot>({ length: 8 });
  for (const [index, value] of values.entries()) {
    insert(site, slots, { value, hash: hashOf(site, value) ?? unmodelled(site) });
    const used = index + 1;
    if (used * 5 < (slots.length - 1) * 3) continue;
    const old = slots;
    slots = Array.from<Slot>({ length: tableAbove(used * (used > 50_000 ? 2 : 4)) });
    for (const entry of old) if (entry) insert(site, slots, entry);
  }
  return slots.flatMap((entry) => (entry ? [entry.value] : []));
}

export class HashSet extends Table {
  /** All that was ever added, until something is added after a removal. */
  history: Value[] | undefined = [];
  /** Whether CPython too would have added them one by one, in that order. */
  isExact = true;

  /** In no order that may be shown. */
  members({ machine, at }: Site): Value[] {
    machine.work(this.entries.size / 4, at);
    return Array.from(this.entries.values(), ({ key }) => key);
  }

  add(site: Site, value: Value): void {
    const key = keyOf(site, value);
    if (this.entries.has(key)) return;
    if (this.history?.length === this.entries.size) this.history.push(value);
    else this.history = undefined;
    putEntry(site.machine, this, key, value, true, site.at);
  }

  inOrder(site: Site): Value[] {
    if (this.entries.size <= 1) return this.members(site);
    const all = this.history ?? unmodelled(site);
    site.machine.work(all.length, site.at);
    // Numbers below the size of the smallest table that could hold them never collide.
    const limit = tableAbove(Math.floor((all.length * 5) / 3));
    if (all.every((value) => typeof value === "number" && value >= 0 && value < limit))
      return this.members(site).toSorted((a, b) => Number(a) - Number(b));
    return this.isExact
      ? replayed(site, all).filter((value) => this.entries.has(keyOf(site, value)))
      : unmodelled(site);
  }
}

export function newSet(site: Site, values: readonly Value[], isExact: boolean, kind = "set"): HashSet {
  site.machine.spend(32 + values.length, site.at);
  const set = new HashSet(kind);
  set.isExact = isExact;
  for (const value of values) set.add(site, value);
  return set;
}
