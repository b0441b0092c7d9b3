/** Edits that mend both halves of a hole at once, since either half alone makes no board right. */
import { nameOf } from "../../../lang/walk.js";
import { together } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import type { CodeWriter } from "./code-writer.js";

/** Each recursive call, with two neighbouring arguments changed to the cell that is written last before it. */
export function* holeEdits(writer: CodeWriter): Generator<Candidate> {
  const { sites } = writer;
  const spots = new Map(sites.spots.map((spot) => [spot.node, spot]));
  for (const { node: call } of sites.spots) {
    if (call.kind !== "call" || nameOf(call.callee) !== sites.recursive.definition.name) continue;
    const cell = sites.spots.findLast(
      ({ node, isTarget }) => isTarget && sites.isCell(node) && node.at.end <= call.at.start,
    )?.node;
    if (cell?.kind !== "index" || cell.target.kind !== "index") continue;
    const hole = [writer.of(cell.target.index), writer.of(cell.index)];
    const args = call.args.flatMap((arg) => spots.get(arg) ?? []);
    for (let at = 0; at + 1 < args.length; at++) {
      const pair = args.slice(at, at + 2);
      if (pair.some(({ node }, axis) => writer.of(node).text === hole[axis].text)) continue;
      const both = together(pair.map((spot, axis) => writer.put(spot, hole[axis], "expression")));
      const before = pair.map(({ node }) => writer.of(node).text).join(", ");
      yield { ...both, places: 1, name: null, before, after: hole.map(({ text }) => text).join(", ") };
    }
  }
}
