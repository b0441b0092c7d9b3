/** Reports as `--json` prints them. */
import type { CheckReport } from "../../assess/check/report.js";
import type { Compiled, Interpreted } from "../../assess/compiled/runs.js";
import { jointVerdict } from "../../assess/compiled/verdict.js";
import type { DebugFinding, DebugReport } from "../../assess/debug/report.js";
import type { TestReport } from "../../assess/tester/report.js";
import type { Place } from "../../engine/board/grid.js";
import { noVerdictSentence } from "../../words/assess/check/sentences.js";
import { debugVerdictSentences, findingSentence } from "../../words/assess/debug/verdict-words.js";
import { adviceForTest } from "../../words/assess/test/terminal.js";
import type { Voice } from "../../words/language.js";

const shifted = ([row, col]: Place, { oneBased }: Voice): Place => [row + Number(oneBased), col + Number(oneBased)];

/** The report with its cells counted as the user counts. */
export function printedReport(report: CheckReport, voice: Voice): object {
  const origin = Number(voice.oneBased);
  const shift = (place: Place): Place => shifted(place, voice);
  const { diagnosis, unreadable } = report;
  const call = diagnosis?.call && {
    ...diagnosis.call,
    tr: diagnosis.call.tr + origin,
    tc: diagnosis.call.tc + origin,
    dr: diagnosis.call.dr + origin,
    dc: diagnosis.call.dc + origin,
    boardHole: shift(diagnosis.call.boardHole),
  };
  return {
    ...report,
    holes: report.holes.map(shift),
    problems: report.problems.map((fault) => ({ ...fault, cells: fault.cells.map(shift) })),
    diagnosis: diagnosis && { ...diagnosis, call },
    message: unreadable === null ? undefined : noVerdictSentence(unreadable, voice),
  };
}

export function printedTest({ failure, notes, ...report }: TestReport, voice: Voice): object {
  const printedCheck = (check: CheckReport): object => {
    const { unreadable } = check;
    const [message] = unreadable === null ? [] : adviceForTest(voice, (each) => [noVerdictSentence(unreadable, each)]);
    return { ...printedReport(check, voice), message };
  };
  return {
    ...report,
    notes: notes.map((note) => (note.code === "cause" ? { ...note, report: printedCheck(note.report) } : note)),
    failure: failure && {
      ...failure,
      hole: failure.hole && shifted(failure.hole, voice),
      report: failure.report && printedCheck(failure.report),
    },
  };
}

/** The report on the real runs under the verdict on the whole source. Without such runs, its fields tell of the interpreter's. */
export function printedSource(interpreted: Interpreted, compiled: Compiled, voice: Voice): object {
  const { verdict, fault, checks, by } = jointVerdict(interpreted, compiled);
  const { reads, input, args, passed, reason } = interpreted.report;
  const built = "runs" in compiled ? compiled : undefined;
  const runs = built?.runs?.report;
  const inPlace = {
    reads,
    input,
    args,
    cases: passed + Number(verdict === "failed"),
    passed,
    notes: [],
    failure: null,
  };
  const doubt = by === "conflict" ? by : runs?.verdict === "undecided" ? runs.reason : reason?.code;
  return {
    ...(runs ? printedTest(runs, voice) : inPlace),
    verdict,
    reason: verdict === "undecided" ? doubt : undefined,
    fault,
    checks,
    ran: runs?.verdict ?? null,
    forgiven: built?.forgiven ?? [],
    build: built ? null : compiled,
    debug: printedDebug(interpreted.report, voice),
  };
}

export function printedDebug(report: DebugReport, voice: Voice): object {
  const { failure, findings } = report;
  const printedFinding = (finding: DebugFinding): object => ({
    ...finding,
    cell: finding.cell && shifted(finding.cell, voice),
    message: findingSentence(finding, voice),
  });
  return {
    ...report,
    failure: failure && {
      ...failure,
      hole: shifted(failure.hole, voice),
      finding: failure.finding && printedFinding(failure.finding),
    },
    findings: findings.map(printedFinding),
    message: debugVerdictSentences(report, voice)[0],
  };
}
