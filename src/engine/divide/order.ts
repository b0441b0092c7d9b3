/** The order in which a call lays its centre tile and visits its quadrants, which decides how tiles are numbered. */
import { CORNERS } from "../board/cell.js";
import type { Corner } from "../board/cell.js";
import { refuse } from "../board/problem.js";

export const CENTRE = 4;

/** One of the five things that a call does: recurse into a quadrant, or lay the centre tile. */
export type Visit = Corner | typeof CENTRE;

/** For each quadrant that may hold the hole, the five visits in turn. */
export type Order = readonly (readonly Visit[])[];

const VISIT_NAMES: readonly string[] = ["TL", "TR", "BL", "BR", "centre"];
const VISITS: readonly Visit[] = [...CORNERS, CENTRE];

const NAMED_ORDERS: ReadonlyMap<string, string> = new Map([
  ["textbook", "centre,TL,TR,BL,BR"],
  ["hole-first", "centre,TL,TR,BR,BL/centre,TR,TL,BL,BR/centre,BL,TL,TR,BR/centre,BR,BL,TL,TR"],
]);

function parseList(given: string, list: string, holed: Corner): Visit[] {
  const fail = (cause: "unknown" | "repeated" | "missing", part: string): never =>
    refuse({ code: "bad-order", given, cause, part });
  const words = list.split(/[\s,;、]+/u).filter((word) => word !== "");
  const names = words.map((word) => word.toLowerCase().replace(/^center$/u, "centre"));
  const visits: Visit[] = [];
  for (const [index, name] of names.entries()) {
    const visit = name === "hole" ? holed : VISITS.find((each) => VISIT_NAMES[each].toLowerCase() === name);
    if (visit === undefined) return fail("unknown", words[index]);
    if (names.indexOf(name) < index) fail("repeated", words[index]);
    if (visit !== holed || name === "hole" || !names.includes("hole")) visits.push(visit);
  }
  const missing = VISITS.find((visit) => !visits.includes(visit));
  return missing === undefined ? visits : fail("missing", VISIT_NAMES[missing]);
}

/** Reads a name, one list, or four lists joined by `/`. `rows` is not recursive, and not read here. */
export function parseOrder(given: string): Order {
  const text = given.normalize("NFKC").trim();
  const lists = (NAMED_ORDERS.get(text.toLowerCase()) ?? text).split("/");
  if (lists.length !== 1 && lists.length !== 4)
    refuse({ code: "bad-order", given, cause: "lists", part: String(lists.length) });
  return CORNERS.map((holed) => parseList(given, lists[holed % lists.length], holed));
}

export const TEXTBOOK: Order = parseOrder("textbook");

/** The shortest spelling that `parseOrder` reads back as this order. */
export function orderText(order: Order): string {
  const lists = order.map((visits) => visits.map((visit) => VISIT_NAMES[visit]));
  const spelt = lists.map((list) => list.join(","));
  const plain = new Set(spelt).size === 1 ? spelt[0] : spelt.join("/");
  for (const [name, text] of NAMED_ORDERS) if (text === plain) return name;
  if (!plain.includes("/")) return plain;
  // One list with `hole` is the list for a hole in TL with `hole` in TL's place, and TL somewhere else.
  const withHole = lists[0].map((name) => (name === "TL" ? "hole" : name));
  for (let at = 0; at <= withHole.length; at++) {
    const text = withHole.toSpliced(at, 0, "TL").join(",");
    if (parseOrder(text).join("/") === order.join("/")) return text;
  }
  return plain;
}
