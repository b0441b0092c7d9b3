/** What each edit costs. The cheaper of two edits that do equally well is the likelier to be what the author meant. */
import { callsIn, nodesIn } from "../../../lang/walk.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { squeezed } from "./candidate.js";
import type { Candidate, Range } from "./candidate.js";

/** A slip of one token costs 10. */
export const COSTS = {
  kinds: {
    // The code can hardly have been meant as it stands.
    "shared-rows": 5,
    division: 5,
    power: 5,
    assigns: 5,
    compares: 5,
    chained: 5,
    address: 5,
    "own-variable": 5,
    // One token is wrong, or the place where a variable lives.
    comparison: 8,
    "shared-variable": 8,
    "by-value": 8,
    logic: 10,
    variable: 10,
    "off-by-one": 10,
    "side-effect": 10,
    negation: 10,
    "array-size": 10,
    "cell-type": 10,
    swapped: 10,
    number: 12,
    operator: 12,
    brackets: 12,
    // A part of an expression is missing or wrong.
    term: 15,
    condition: 15,
    expression: 18,
    // A statement is missing, is too much, or stands in the wrong place.
    "else-if": 20,
    "missing-break": 20,
    "missing-return": 20,
    "early-return": 20,
    counter: 20,
    "base-case": 20,
    nesting: 22,
    "missing-call": 22,
    "missing-write": 22,
    "missing-statement": 24,
    "counter-late": 24,
    "extra-statement": 25,
    order: 25,
  } satisfies Record<Candidate["kind"], number>,
  /** For each token that is taken out or put in, up to `mostTokens`. */
  token: 0.5,
  mostTokens: 8,
  /** For making one edit in many places. */
  everywhere: 10,
  /** Taken off for each way in which a new statement fits in with those around it. */
  likeness: 2,
  /** For each expression that is new to the function. An edit that makes a line like its siblings gets as much back. */
  novelty: 1.5,
  /** For a variable that is no longer used. */
  lostVariable: 5,
  /** For a board that is right by luck: a cell is written twice, or a tile looks like an empty cell. */
  luck: 15,
} as const;

function tokensChanged(before: string, after: string): number {
  const [old, fresh] = [before, after].map((text): string[] => text.match(/[\p{L}\w]+|\S/gu) ?? []);
  while (old.length > 0 && old[0] === fresh[0]) for (const each of [old, fresh]) each.shift();
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) for (const each of [old, fresh]) each.pop();
  return old.length + fresh.length;
}

export function costOf(source: string, { kind, edits, places = 1, likeness = 0 }: Candidate): number {
  const tokens = edits.reduce((sum, { start, end, text }) => sum + tokensChanged(source.slice(start, end), text), 0);
  return (
    COSTS.kinds[kind] +
    COSTS.token * Math.min(COSTS.mostTokens, tokens) +
    COSTS.everywhere * Number(places > 1) -
    COSTS.likeness * likeness
  );
}

/** The cost of all that is different in a function's text. Only the change that an edit makes to it has a meaning. */
export function costOfVariety({ reached, program }: RecursiveFunction): number {
  const nodes = nodesIn(reached.map(({ body }) => body));
  const text = ({ at }: { at: Range }): string => squeezed(program.source.slice(at.start, at.end));
  const sums = nodes.filter(({ kind }) => kind === "binary" || kind === "constant").map(text);
  // Arguments go together, as the row of a corner and the row of its hole do.
  const pairs = callsIn(reached.map(({ body }) => body)).flatMap(({ args }) =>
    args.slice(2).map((arg, at) => `${at} ${text(args[at])} ${text(arg)}`),
  );
  const names = nodes.flatMap((node) => (node.kind === "name" ? [node.name] : []));
  return COSTS.novelty * (new Set(sums).size + new Set(pairs).size / 2) - COSTS.lostVariable * new Set(names).size;
}
