/** Marks a source by its recursive function, which is interpreted and not run. */
import type { Puzzle } from "../../engine/board/grid.js";
import { languageOfSource } from "../../lang/languages.js";
import { parserFor } from "../../lang/parse.js";
import { inspectRows } from "../check/inspect.js";
import { debugFiles } from "../debug/debug.js";
import type { Debugged } from "../debug/debug.js";
import type { DebugReport } from "../debug/report.js";
import { QUICK_K, thoroughPuzzles } from "../judges/puzzle.js";
import { UNJUDGED } from "./report.js";
import type { Judgement } from "./report.js";
import { SEED, scoreOf, sharesOf } from "./score.js";

/** Large enough that another method does not lay the same tiles by chance. */
const SAMPLE = { k: 4, hole: [5, 9] } as const;

function dividesAndConquers({ record }: Debugged): boolean | null {
  const run = record(SAMPLE);
  const side = 2 ** SAMPLE.k;
  if (run?.isRight !== true) return null;
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => "hole"));
  for (const { cell, label } of run.recording.writes) rows[cell[0]]?.splice(cell[1], 1, label);
  rows[SAMPLE.hole[0]][SAMPLE.hole[1]] = "hole";
  const report = inspectRows(rows, { holes: [SAMPLE.hole], holeMark: "hole", skipDiagnosis: true });
  return report.verdict === "valid" ? report.divideAndConquer : null;
}

function scoreOfFailed({ passed }: DebugReport, isRightOn: (puzzle: Puzzle) => boolean): number {
  const boards = thoroughPuzzles(QUICK_K, SEED).map((puzzle, at) => ({
    size: puzzle.k,
    isRight: at < passed || (at > passed && isRightOn(puzzle)),
  }));
  return scoreOf(sharesOf(boards));
}

export async function judgeFunction(file: string, source: string): Promise<Judgement> {
  const language = languageOfSource(source, file);
  const settings = { language, call: undefined, maxK: QUICK_K, mustReachMaxK: false, fix: true };
  const parse = await parserFor(language);
  const debugged = await debugFiles([{ name: file, text: source }], parse, settings);
  const { verdict, failure, line } = debugged.report;
  const facts = { ...UNJUDGED, file, source, verdict, line, debug: debugged.report };
  if (verdict === "undecided") return { ...facts, cause: { code: "debug" } };
  const judged = { ...facts, basis: "function", divideAndConquer: dividesAndConquers(debugged) } as const;
  return failure === null
    ? { ...judged, score: 100 }
    : {
        ...judged,
        score: scoreOfFailed(debugged.report, debugged.isRightOn),
        failure: { k: failure.k, hole: failure.hole },
        cause: { code: "debug" },
      };
}
