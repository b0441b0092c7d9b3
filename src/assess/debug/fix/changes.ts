/** The lines in which two texts differ. */
import type { DebugChange } from "./report.js";

/** A fix changes few lines, so the texts soon agree again. */
const FURTHEST = 60;

export function changesBetween(source: string, fixed: string): DebugChange[] {
  const [before, after] = [source, fixed].map((text) => text.split(/\r?\n/u));
  const changes: DebugChange[] = [];
  let from = 0;
  let to = 0;
  const agreeing = (dropped: number, added: number): number => {
    let count = 0;
    while (
      count < FURTHEST &&
      from + dropped + count <= before.length &&
      before[from + dropped + count] === after[to + added + count]
    )
      count++;
    return count;
  };
  const nearest = (): [dropped: number, added: number] => {
    for (let far = 1; far <= FURTHEST; far++) {
      const ways = Array.from({ length: 2 * far + 1 }, (_, at): [number, number] =>
        at <= far ? [far, far - at] : [at - far - 1, far],
      )
        .filter(
          ([dropped, added]) =>
            from + dropped <= before.length && to + added <= after.length && agreeing(dropped, added) > 0,
        )
        .toSorted((a, b) => agreeing(...b) - agreeing(...a));
      if (ways.length > 0) return ways[0];
    }
    return [before.length - from, after.length - to];
  };
  while (from < before.length || to < after.length) {
    const [dropped, added] = before[from] === after[to] ? [0, 0] : nearest();
    if (dropped + added > 0)
      changes.push({ line: from + 1, before: before.slice(from, from + dropped), after: after.slice(to, to + added) });
    [from, to] = dropped + added > 0 ? [from + dropped, to + added] : [from + 1, to + 1];
  }
  return changes;
}

/** Where a line of the changed text stood before. */
export function lineBefore(changes: readonly DebugChange[], line: number): number {
  return changes.reduce(
    (own, each) => (each.line < own ? Math.max(each.line, own - each.after.length + each.before.length) : own),
    line,
  );
}
