/** Which code the failing runs never reach. An edit of that code cannot change them. */
import type { Puzzle } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import type { Observer } from "../../../lang/run/machine.js";
import { nodesIn } from "../../../lang/walk.js";
import type { Harness } from "../harness.js";
import type { Setup } from "../setup/setup.js";
import type { Candidate } from "./candidate.js";
import type { Survey } from "./survey.js";

const ignore = (): void => undefined;
export const HEEDLESS: Observer = { enter: ignore, leave: ignore, step: ignore, branch: (_, taken) => taken };

/** For a candidate, the boards on which it surely changes nothing: a bit for each, the first board's lowest. */
export function unreached(
  survey: Survey,
  unwatched: Harness,
  setup: Setup,
  boards: readonly (readonly [puzzle: Puzzle, steps: number])[],
): (candidate: Candidate) => number {
  const [reached, missed] = [new Set<Span>(), new Map<unknown, number>()];
  const observer: Observer = {
    ...HEEDLESS,
    step: (at) => void reached.add(at),
  };
  const harness = unwatched.watchedBy(observer);
  const watched = survey.rows
    .flatMap(({ body }) => body)
    .filter((node) =>
      node.kind === "expression"
        ? !survey.isIdle(node)
        : node.kind === "declare"
          ? node.value !== undefined
          : /^(?:if|return|each|switch)$/u.test(node.kind),
    )
    .map((node) => nodesIn(node));
  for (const [index, [puzzle, steps]] of boards.entries()) {
    reached.clear();
    harness.run(setup, puzzle, steps);
    for (const nodes of watched.filter(([{ at }]) => !reached.has(at)))
      for (const node of nodes) missed.set(node, (missed.get(node) ?? 0) | (1 << index));
  }
  return ({ form }) => form?.reduce((all, [old]) => all & (missed.get(old) ?? 0), ~0) ?? 0;
}
