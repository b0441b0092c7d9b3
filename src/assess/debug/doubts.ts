/** Tells a failure that is the function's own from one that may be a limit of ours, or of the size that it is meant for. */
import type { Span } from "../../lang/program.js";
import { nodesIn } from "../../lang/walk.js";
import type { DebugDoubt, DebugReport } from "./report.js";
import type { Attempt, Trial } from "./trial.js";

/** From this k on, to run past an array or to stop is no sign of a slip: the function was right on every smaller board. */
const LARGE_K = 3;
/** A loop is called endless only after so many steps, in a function with no number as large as a delay counts to. */
const PATIENT_STEPS = 3_000_000;
const LONG_COUNT = 1000;
const LONGEST_QUOTE = 80;

export const doubt = (code: DebugDoubt["code"], at?: Span, text: string | null = null): Partial<DebugReport> => ({
  line: at?.line ?? null,
  reason: { code, text },
});

export function limitMet({ harness }: Trial, { setup, failure }: Attempt): Partial<DebugReport> | undefined {
  if (failure === undefined) return undefined;
  const { program, definition, reached } = harness.recursive;
  const {
    puzzle,
    run: { halt },
  } = failure;
  if (halt === undefined) return harness.kind.showsOnlyCover === true ? doubt("only-cover", definition.at) : undefined;
  const quote = program.source
    .slice(halt.at.start, halt.at.end)
    .split(/[\r\n]/u)[0]
    .slice(0, LONGEST_QUOTE);
  if (halt.kind === "unmodelled") return doubt("unmodelled", halt.at, quote);
  const nodes = nodesIn(reached.map(({ body }) => body));
  const mayEnd = (): boolean =>
    nodes.some((node) => node.kind === "constant" && Number(node.value) >= LONG_COUNT) ||
    harness.run(setup, puzzle, PATIENT_STEPS).halt?.kind !== "steps";
  // A list that each call makes for itself is as long on every board.
  const [name] = /^[\p{L}\w]*/u.exec(quote) ?? [];
  const isOwnList = halt.kind === "off-array" && nodes.some((node) => node.kind === "declare" && node.name === name);
  const isLarge = puzzle.k >= LARGE_K && !isOwnList && ["steps", "stopped", "off-array"].includes(halt.kind);
  return isLarge || halt.kind === "memory" || (halt.kind === "steps" && mayEnd())
    ? doubt("limit", halt.at, quote)
    : undefined;
}

/** A Chinese keyboard's punctuation in the code of a line, where it looks right and is not. */
export function fullWidthIn(source: string, { line }: Span): string | undefined {
  const code = (source.split("\n")[line - 1] ?? "").replaceAll(/"[^"]*"|'[^']*'|(?:\/\/|\/\*|#).*/gu, "");
  return /[！-／：-＠［-｀｛-～]/u.exec(code)?.[0];
}
