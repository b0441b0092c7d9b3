/** Slips that keep written code from having its effect. They must not be taken for code that is not written yet. */
import { contains, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import { findingAt } from "../findings.js";
import type { Harness } from "../harness.js";
import type { DebugFinding } from "../report.js";
import { ownCalls } from "../setup/recursive-function.js";
import type { RecursiveFunction } from "../setup/recursive-function.js";
import type { Examination, Examined } from "./examine.js";
import type { DebugChecklist } from "./report.js";

/** Every call leaves by its first test, though there are recursive calls below that. */
export function returnsAtOnce({ recursive }: Harness, { away, atOrigin }: Examination): DebugFinding | undefined {
  const all = [...away, ...atOrigin];
  const isIdle = ({ call, tests }: Examined): boolean =>
    call.halt === undefined && call.calls.length + call.writes.length === 0 && tests.length <= 1;
  const test = nodesIn(recursive.definition.body).find((node) => node.kind === "if");
  return test !== undefined && all.every(isIdle) && ownCalls(recursive).length > 0
    ? findingAt("base-case", test.at.line, ["always"])
    : undefined;
}

/** A call that lacks quadrants left by a `return` that has a recursive call after it, or a loop around it. */
export function earlyReturn({ recursive }: Harness, all: readonly Examined[]): DebugFinding | undefined {
  const nodes = nodesIn(recursive.definition.body);
  const loops = nodes.filter(({ kind }) => kind === "loop" || kind === "each");
  const calls = ownCalls(recursive);
  const early = nodes.filter(
    (node) =>
      node.kind === "return" &&
      calls.some(
        (call) => call.at.start > node.at.end || loops.some((loop) => contains(loop, node) && contains(loop, call)),
      ),
  );
  const taken = early.find((node) =>
    all.some(
      ({ rest, steps, call }) =>
        call.calls.length > 0 &&
        rest.some(({ kind }) => kind === "missing-call") &&
        steps.some(({ start }) => start === node.at.start),
    ),
  );
  return taken && findingAt("early-return", taken.at.line);
}

export const withNoneUnwritten = ({ items, shown }: DebugChecklist): DebugChecklist => ({
  items: items.map((item) => (item.state === "unwritten" ? { ...item, state: "failed" } : item)),
  shown,
});

/** It writes cells of a parameter that is copied into each call, and returns nothing. */
export function copiedBoard({ definition }: RecursiveFunction): DebugFinding | undefined {
  const nodes = nodesIn(definition.body);
  const written = nodes.flatMap(targetsOf).filter((target) => rootOf(target).depth === 2);
  const copy = definition.parameters.find(
    ({ name, type, isReference }) =>
      type.kind === "list" &&
      type.copied === true &&
      type.of.kind === "list" &&
      isReference !== true &&
      written.length > 0 &&
      written.every((target) => nameOf(rootOf(target).root) === name),
  );
  const returnsValue = nodes.some((node) => node.kind === "return" && node.value !== undefined);
  return copy && !returnsValue ? findingAt("board-copied", copy.at.line, [copy.name]) : undefined;
}
