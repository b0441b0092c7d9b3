/** Findings that need no recording: those of a halt, of a build, and of a place in the source. */
import type { BuildFault, Program, Span } from "../../lang/program.js";
import type { Halt, HaltKind } from "../../lang/run/halt.js";
import { contains, nodesIn } from "../../lang/walk.js";
import { nameOfHome } from "./board/home.js";
import type { Harness } from "./harness.js";
import type { DebugDoubt, DebugFinding } from "./report.js";
import { boardNames } from "./setup/recursive-function.js";

const LONGEST_QUOTE = 100;
/** A loop that counts as far as this may be a delay. */
const LONG_COUNT = 100;

/** `undefined` for those that are our limit and no fault of the program. */
const KINDS: Readonly<Record<HaltKind, DebugFinding["kind"] | undefined>> = {
  "off-array": "off-array",
  "missing-key": "crash",
  unset: "unset",
  null: "null",
  "division-by-zero": "division-by-zero",
  "float-index": "float-index",
  overflow: "label-too-large",
  "missing-address": "missing-address",
  "vast-array": "vast-array",
  undeclared: "undeclared",
  "argument-count": "argument-count",
  "wrong-type": "crash",
  "bad-value": "crash",
  "end-of-input": "crash",
  thrown: "crash",
  exit: "stopped",
  steps: "endless-loop",
  output: "endless-loop",
  depth: "endless",
  waiting: undefined,
  unmodelled: undefined,
  memory: undefined,
};

export function quoteOf(source: string, { start, end }: Pick<Span, "start" | "end">): string {
  return source
    .slice(start, Math.min(end, start + LONGEST_QUOTE))
    .replaceAll(/\s+/gu, " ")
    .replace(/^\(([^()]*)\)$/u, "$1");
}

export function findingAt(kind: DebugFinding["kind"], line: number, texts: readonly string[] = []): DebugFinding {
  return { kind, file: null, line, step: 0, cell: null, quadrant: null, texts, stack: [] };
}

export function findingOfFault({ kind, at, texts }: BuildFault): DebugFinding {
  return findingAt(kind, at.line, texts);
}

export function findingOfHalt({ kind: ending, at, texts, exception }: Halt, source: string): DebugFinding | undefined {
  const kind = KINDS[ending];
  if (kind === undefined) return undefined;
  if (kind === "crash")
    return findingAt(kind, at.line, [
      quoteOf(source, at),
      exception?.name ?? "",
      exception?.message.slice(0, LONGEST_QUOTE) ?? "",
    ]);
  const hasOwnTexts = texts.length > 0 && (kind === "undeclared" || kind === "argument-count");
  return findingAt(kind, at.line, hasOwnTexts ? texts : [quoteOf(source, at)]);
}

/** Why a run that halted says nothing of the program. `undefined` if the halt is the program's own fault. */
export function doubtOf({ kind, at }: Halt, program: Program, k: number): Doubted | undefined {
  const text = quoteOf(program.source, at)
    .split(/[{:]\s/u)[0]
    .trim();
  if (kind === "unmodelled" || kind === "waiting") return { code: "unmodelled", text, line: at.line };
  const loops = nodesIn([program.body, program.functions]).filter(
    (node) => (node.kind === "loop" || node.kind === "each") && contains(node, { at }),
  );
  const heads = nodesIn(
    loops.map((node) => (node.kind === "loop" ? node.test : node.kind === "each" ? node.over : undefined)),
  );
  const mayEnd =
    k > 3 || loops.length === 0 || heads.some((node) => node.kind === "constant" && Number(node.value) >= LONG_COUNT);
  const isOurs =
    kind === "memory" || (kind === "depth" && k > 3) || ((kind === "steps" || kind === "output") && mayEnd);
  return isOurs ? { code: "limit", text, line: at.line } : undefined;
}

/** A doubt, with the line that it is about. */
export type Doubted = DebugDoubt & { readonly line: number | null };

/** Where the source makes its board. */
export function boardSpanOf({ recursive, outside, surroundings: { start } }: Harness): Span | undefined {
  const names = [(start?.home && nameOfHome(start.home)) ?? [], ...boardNames(recursive)].flat();
  const variables = names.flatMap((name) => [outside.variable(name), outside.variable(name, true)]);
  const made = variables.find(
    (each) => each !== undefined && each.value?.kind !== "unknown" && each.value?.kind !== "name",
  );
  return made?.value?.at ?? made?.at;
}
