/** Mends a whole program, its function and its `main` in turn. A fix stands only if the program that it makes is judged right. */
import type { SourceLanguage } from "../../../lang/file-names.js";
import type { Parse, Translated } from "../../../lang/parse.js";
import { printedBoardIn } from "../../tester/program-under-test.js";
import type { CellWrite } from "../board/cells.js";
import { verdictOf } from "../checks.js";
import type { Evidence } from "../checks.js";
import { doubtOf } from "../findings.js";
import type { DebugFinding } from "../report.js";
import { recursiveFunctionOf } from "../setup/recursive-function.js";
import { watchStart } from "../setup/start.js";
import { withoutTraces } from "../setup/traces.js";
import { conditionsFor } from "../whole/every-board.js";
import type { Intake } from "../whole/intake.js";
import { WholeProgram, hasEnded, resultOf } from "../whole/runs.js";
import { edited, slipOf } from "./candidate.js";
import type { Candidate } from "./candidate.js";
import { changesBetween, lineBefore } from "./changes.js";
import { countFaults } from "./compiles.js";
import { fixOf } from "./history.js";
import { mainEdits } from "./main-edits.js";
import { costOf } from "./ranking.js";
import type { DebugFix, DebugSlip } from "./report.js";
import { spellingOf } from "./spelling.js";

/** Boards up to this size confirm a fix, unless the larger ones are in doubt. */
const SMALL_K = 3;
const MOST_TURNS = 5;
/** So many edits of `main` get one run, and so many of those that do well in it a full verdict. */
const MOST_RUN = 120;
const MOST_JUDGED = 3;

export interface Judging {
  readonly parse: Parse;
  readonly language: SourceLanguage;
  readonly maxK: number;
  /** All the checks up to a size. A function that is wrong comes with its fix. */
  readonly judge: (translated: Translated, maxK: number) => Promise<Evidence>;
}

interface Judged {
  readonly translated: Translated;
  readonly evidence: Evidence;
}

/** What we cannot judge, such as a print that we cannot read, is no reason to hold back a fix. */
const isMended = (evidence: Evidence): boolean =>
  verdictOf(evidence).verdict !== "failed" && evidence.states.function === "passed";

/** Whether the whole program, just as it is, ends on a board of this size, and prints it if its print could be read before. */
function getsThrough(
  translated: Translated,
  { intake, tested, notes }: Evidence,
  k: number,
  readsPrint: boolean,
): boolean {
  const { input, args, verdict } = tested?.report ?? {};
  if (intake === undefined || typeof input !== "string" || args === undefined) return true;
  const conditions = conditionsFor(intake, { input, args }, { k, hole: [2 ** k - 2, 2 ** k - 2] });
  const run = new WholeProgram(translated, undefined, undefined).run(conditions);
  if (!hasEnded(run)) return run.halt !== undefined && doubtOf(run.halt, translated.program, k) !== undefined;
  const isReadable = readsPrint && verdict === "passed" && notes?.length === 0;
  return !isReadable || printedBoardIn(resultOf(run).output, k)?.hole !== undefined;
}

/** An array, a type or a printing loop may be too small only for the largest board. */
async function evidenceOn(translated: Translated, { judge, maxK }: Judging): Promise<Evidence> {
  const evidence = await judge(translated, Math.min(maxK, SMALL_K));
  const { trial, attempt } = evidence.ofFunction ?? {};
  const last = 2 ** maxK - 2;
  const isSettled =
    maxK <= SMALL_K ||
    !isMended(evidence) ||
    (attempt !== undefined &&
      trial?.harness.run(attempt.setup, { k: maxK, hole: [last, last] }).isRight === true &&
      getsThrough(translated, evidence, maxK, true));
  return isSettled ? evidence : judge(translated, maxK);
}

/** Traces are left out, unless they are all that it prints, or crash. */
async function judged(translated: Translated, judging: Judging): Promise<Judged> {
  const recursive = recursiveFunctionOf(translated);
  const quiet = recursive && withoutTraces(recursive);
  const evidence = quiet && quiet !== recursive ? await evidenceOn(quiet, judging) : undefined;
  const stands =
    evidence !== undefined &&
    evidence.findings?.at(0)?.kind !== "prints-nothing" &&
    (!isMended(evidence) || getsThrough(translated, evidence, SMALL_K, false));
  return { translated, evidence: stands ? evidence : await evidenceOn(translated, judging) };
}

/** Whether one run shows that an edit may have mended a finding: by the print, or by the array after the first call. */
function looksRight(translated: Translated, { intake }: Evidence, finding: DebugFinding): boolean {
  if (intake === undefined) return true;
  const whole = new WholeProgram(translated, undefined, undefined);
  const { conditions } = intake.probes[0].run;
  const printedFor = ({ run: { conditions: given } }: Intake["probes"][number]): string | undefined => {
    const run = whole.run({ ...given, steps: given.steps / 10 });
    const board = hasEnded(run) ? printedBoardIn(resultOf(run).output) : undefined;
    return board?.hole && `${board.k} ${board.hole.join()}`;
  };
  // Many edits give some right board. One that follows the input gives each probe its own.
  if (printedFor(intake.probes[0]) !== undefined)
    return intake.reads !== "both" || new Set(intake.probes.map(printedFor)).size === intake.probes.length;
  const recursive = finding.kind === "printed-size" ? undefined : recursiveFunctionOf(translated);
  return (
    recursive !== undefined &&
    watchStart(recursive, { ...conditions, steps: conditions.steps / 10 }, 2 ** intake.probes[0].puzzle.k).tiling !==
      undefined
  );
}

/** The cheapest edit after which a finding in `main` is gone. */
async function mendMain(
  { translated, evidence }: Judged,
  judging: Judging,
): Promise<(Judged & { candidate: Candidate }) | undefined> {
  const recursive = recursiveFunctionOf(translated);
  const finding = evidence.findings?.at(0);
  if (recursive === undefined || finding === undefined) return undefined;
  const { program, operators } = translated;
  const candidates = mainEdits(recursive, spellingOf(judging.language, operators), finding)
    .map((candidate) => ({ candidate, cost: costOf(program.source, candidate) }))
    .toSorted((a, b) => a.cost - b.cost);
  let partly: (Judged & { candidate: Candidate }) | undefined;
  let count = 0;
  for (const { candidate } of candidates.slice(0, MOST_RUN)) {
    const parsed = judging.parse(edited(program.source, candidate.edits));
    if (!("program" in parsed) || countFaults(parsed.program) > countFaults(program)) continue;
    if (candidates.length > MOST_JUDGED && !looksRight(parsed, evidence, finding)) continue;
    // oxlint-disable-next-line no-await-in-loop -- a verdict is dear, and the first good one ends the search
    const next = { ...(await judged(parsed, judging)), candidate };
    if (verdictOf(next.evidence).verdict === "passed") return next;
    if (next.evidence.findings?.at(0)?.kind !== finding.kind && !isMended(next.evidence)) partly ??= next;
    if (++count >= MOST_JUDGED) break;
  }
  return partly;
}

/** Whether a function that wrote numbers still does. With anything else on its cells, it would pass by the order of its writes. */
function keepsNumbers({ ofFunction: before }: Evidence, { ofFunction: after }: Evidence): boolean {
  const isNumber = ({ label }: CellWrite): boolean => typeof label === "number";
  const wrote = before?.attempt?.failure?.run.writes.some(isNumber) === true;
  const run = after?.attempt && after.trial.harness.run(after.attempt.setup, { k: 1, hole: [0, 0] });
  return !wrote || run?.writes.every(isNumber) !== false;
}

/** The fix, and the findings that came to light only on the way to it. */
export async function mendProgram(
  first: Judged,
  judging: Judging,
): Promise<{ fix: DebugFix; findings: DebugFinding[] } | undefined> {
  const original = first.translated.program.source;

  async function from(
    now: Judged,
    slips: readonly DebugSlip[],
    findings: DebugFinding[],
    turn: number,
  ): ReturnType<typeof mendProgram> {
    const { source } = now.translated.program;
    if (isMended(now.evidence))
      return turn > 0 && keepsNumbers(first.evidence, now.evidence)
        ? { fix: fixOf(original, source, slips), findings }
        : undefined;
    if (turn >= MOST_TURNS || verdictOf(now.evidence).verdict !== "failed") return undefined;
    const changes = changesBetween(original, source);
    const moved = <Item extends { readonly line: number }>(item: Item): Item => ({
      ...item,
      line: lineBefore(changes, item.line),
    });
    const seen = turn === 0 ? [] : [...findings, ...(now.evidence.findings ?? []).map(moved)];
    const ofFunction = now.evidence.ofFunction?.fix;
    const parsed = ofFunction && judging.parse(ofFunction.source);
    if (ofFunction && parsed && "program" in parsed)
      return from(await judged(parsed, judging), [...slips, ...ofFunction.slips.map(moved)], seen, turn + 1);
    const next = await mendMain(now, judging);
    return next && from(next, [...slips, moved(slipOf(source, next.candidate))], seen, turn + 1);
  }
  return from(first, [], [], 0);
}
