/** Works out, from the table of costs, how unlikely an edit is to be what the author meant. */
import { callsIn, nodesIn } from "../../../lang/walk.js";
import type { Run } from "../harness.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import { squeezed } from "./candidate.js";
import type { Candidate, Range } from "./candidate.js";
import { COSTS } from "./costs.js";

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
  return COSTS.novelty * (new Set(sums).size + new Set(pairs).size / 2) - COSTS.lost * new Set(names).size;
}

/** The same for what the function does on one board. */
export function costOfRun({ cells, writes }: Run): number {
  const isLucky = writes.length >= cells.length || writes.some(({ label }) => typeof label === "number" && label <= 0);
  return COSTS.luck * Number(isLucky) - COSTS.lost * new Set(writes.map(({ at }) => at.start)).size;
}
