/** Marks one program: the interpreter judges it, and a real compiler adds what it can. */
import type { Puzzle } from "../../engine/board/grid.js";
import { decodeText } from "../../engine/formats/decode.js";
import { parserFor } from "../../lang/parse.js";
import { reachOf } from "../assignment/assignment.js";
import type { Assignment } from "../assignment/assignment.js";
import { inspectRows } from "../check/inspect.js";
import { partsOf } from "../compiled/parts.js";
import type { Builder } from "../compiled/parts.js";
import { printsRightly, runCompiled } from "../compiled/runs.js";
import type { Compiled } from "../compiled/runs.js";
import { jointVerdict } from "../compiled/verdict.js";
import type { JointVerdict } from "../compiled/verdict.js";
import { debugFiles } from "../debug/debug.js";
import type { Debugged } from "../debug/debug.js";
import { tellingPuzzles } from "../debug/terms/asked.js";
import { SEED } from "../debug/whole/every-board.js";
import type { Gathered } from "../sources/gather.js";
import type { TestSettings } from "../tester/program-under-test.js";
import type { TestReport } from "../tester/report.js";
import { judgedChecks, unproven } from "./earned.js";
import { UNJUDGED, keptOutput } from "./report.js";
import type { Judgement, MarkCause } from "./report.js";
import { scoreOf, scored } from "./score.js";

/** A program, and what the interpreter made of it. */
export interface Read {
  readonly program: Gathered;
  readonly assignment: Assignment;
  readonly debugged: Debugged;
}

/** Large enough that another method does not lay the same tiles by chance. */
const SAMPLE = { k: 4, hole: [5, 9] } as const;

export async function readProgram(program: Gathered, assignment: Assignment): Promise<Read> {
  const { files, language } = program;
  const settings = { language, call: undefined, ...reachOf(assignment), fix: true, assignment };
  return { program, assignment, debugged: await debugFiles(files, await parserFor(language), settings) };
}

/** The real runs only confirm a verdict: the board that failed, or a few of each size. With no verdict they must try them all. */
function confirming({ assignment, debugged: { report, tested } }: Read): Puzzle[] | undefined {
  const { verdict, fault } = report;
  const { minK, maxK } = reachOf(assignment);
  if (verdict === "undecided" || fault === "build" || report.reads !== "both") return undefined;
  const { k = null, hole = null } = (verdict === "failed" ? tested?.report.failure : null) ?? {};
  if (k !== null && hole !== null) return [{ k, hole }, ...tellingPuzzles(Math.max(k, report.failure?.k ?? k))];
  return Array.from({ length: maxK - minK + 1 }, (_, at) => tellingPuzzles(minK + at)[at % 2]);
}

export function compile(read: Read, build: Builder, parallel: number): Promise<Compiled> {
  const { program, assignment, debugged } = read;
  const settings: TestSettings = {
    judge: undefined,
    input: undefined,
    args: [],
    oneBased: false,
    seconds: assignment.timeLimit ?? undefined,
    question: { asked: {}, hints: {} },
    parallel,
    ...reachOf(assignment),
    fewBoards: printsRightly(debugged),
    puzzles: confirming(read),
    seed: SEED,
    all: false,
    onProgress: undefined,
  };
  return build(partsOf(program), (built) => runCompiled(built, debugged, settings));
}

function dividesAndConquers({ record }: Debugged, passed: TestReport | undefined): boolean | null {
  // Every tiling of the smallest boards is that of divide and conquer.
  if (passed !== undefined && (passed.maxK ?? 0) > 2) return !passed.notes.some(({ code }) => code === "other-tiling");
  const run = record(SAMPLE);
  const side = 2 ** SAMPLE.k;
  if (run?.isRight !== true) return null;
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => "hole"));
  for (const { cell, label } of run.recording.writes) rows[cell[0]]?.splice(cell[1], 1, label);
  rows[SAMPLE.hole[0]][SAMPLE.hole[1]] = "hole";
  const report = inspectRows(rows, { holes: [SAMPLE.hole], holeMark: "hole", skipDiagnosis: true });
  return report.verdict === "valid" ? report.divideAndConquer : null;
}

/** The file that the line is in or, without a line, the one with the recursion. */
function shownFile({ program: { files, paths, recursionIn }, debugged }: Read): Pick<Judgement, "file" | "source"> {
  const blamed = files.findIndex(({ name }) => name === debugged.report.file);
  const at = blamed < 0 ? paths.indexOf(recursionIn ?? paths[0]) : blamed;
  return { file: paths[at], source: files[at].text };
}

function causeOf({ fault, by }: JointVerdict): MarkCause {
  if (by === "runs") return { code: "test" };
  return { code: fault === "build" ? "not-built" : fault === "rest" ? "input-or-printing" : "debug" };
}

export function judgementOf(read: Read, compiled?: Compiled): Judgement {
  const { debugged, program, assignment } = read;
  const { report: debug, tested } = debugged;
  const joint = jointVerdict(debugged, compiled);
  const { verdict, by } = joint;
  const runs = compiled && "runs" in compiled ? compiled.runs : undefined;
  const passed = [runs?.report, tested?.report].find((each) => each?.verdict === "passed");
  const { failure, passed: right } = by === "runs" && runs ? runs.report : debug;
  const facts = {
    ...UNJUDGED,
    ...shownFile(read),
    files: program.files,
    outOf: assignment.points,
    boards: right + Number(failure !== null),
    compiler: compiled !== undefined && !("missing" in compiled),
    debug,
    test: (by === "interpreter" && verdict !== "undecided" ? passed : runs?.report) ?? null,
    notBuilt: compiled === undefined || "runs" in compiled ? null : compiled,
    output: runs?.shown && by !== "interpreter" ? keptOutput(decodeText(runs.shown.result.output)) : null,
  };
  if (verdict === "undecided") {
    const code = by === "conflict" ? by : by === "runs" && debug.verdict !== "undecided" ? "test" : "debug";
    return { ...facts, line: debug.line, cause: { code } };
  }
  const checks = scored(judgedChecks(debugged, joint, passed, assignment), assignment);
  const lacking = unproven(checks, debug);
  if (verdict === "passed" && lacking.length > 0)
    return { ...facts, checks, cause: { code: "unproven", checks: lacking } };
  const judged = {
    ...facts,
    verdict,
    checks,
    score: lacking.length === 0 ? scoreOf(checks) : null,
    basis: by === "interpreter" ? debug.scope : "program",
    divideAndConquer: dividesAndConquers(debugged, passed),
  } as const;
  if (verdict === "passed") return judged;
  const { k = null, hole = null } = (by === "refusal" ? null : failure) ?? {};
  const line = by === "interpreter" || (by === "refusal" && debug.fault === "build") ? debug.line : null;
  return { ...judged, failure: k === null ? null : { k, hole }, line, cause: causeOf(joint) };
}
