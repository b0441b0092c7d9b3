/** From a student's source to a verdict on its recursive function. */
import type { Puzzle } from "../../engine/board/grid.js";
import type { SourceLanguage } from "../../lang/file-names.js";
import { SOURCE_LANGUAGES } from "../../lang/languages.js";
import type { Parse } from "../../lang/parse.js";
import { textOf } from "../../lang/run/values.js";
import { thoroughPuzzles } from "../judges/puzzle.js";
import { blamer } from "./blame/blame.js";
import type { Blamed } from "./blame/blame.js";
import { dividesRightly } from "./blame/quadrants.js";
import { doubt, fullWidthIn, limitMet } from "./doubts.js";
import { findFix } from "./fix/search.js";
import { AS_WRITTEN } from "./harness.js";
import type { DebugReport } from "./report.js";
import { recursiveFunctionOf } from "./setup/recursive-function.js";
import { tryFunction } from "./trial.js";

/** The checked options; `DebugOptions` explains them. */
export interface DebugSettings {
  readonly language: SourceLanguage;
  readonly call: { readonly name: string; readonly args: readonly string[] } | undefined;
  readonly maxK: number;
  readonly fix: boolean;
}

export interface Debugged {
  readonly report: DebugReport;
  /** The function's parameters, each with what the report's call gives it. */
  readonly parameters: readonly { readonly name: string; readonly argument: string }[];
  /** Runs that call on any board. It gives `undefined` if there is no call. */
  readonly record: (puzzle: Puzzle) => Blamed | undefined;
  /** Whether that call gets a board right. It is many times quicker than a recording. */
  readonly isRightOn: (puzzle: Puzzle) => boolean;
}

const SEED = 1;
/** Finding the recursive one takes time that grows with the cube of their number. */
const MOST_FUNCTIONS = 300;

export function debugSource(source: string, parse: Parse, { language, call, maxK, fix }: DebugSettings): Debugged {
  const blank: DebugReport = {
    verdict: "undecided",
    language,
    function: null,
    call: null,
    given: {},
    passed: 0,
    failure: null,
    line: null,
    fix: null,
    reason: null,
  };
  const unrun = (facts: Partial<DebugReport>): Debugged => ({
    report: { ...blank, ...facts },
    parameters: [],
    record: () => undefined,
    isRightOn: () => false,
  });
  const parsed = parse(source);
  if ("syntax" in parsed)
    return unrun(doubt("syntax", parsed.syntax.at, fullWidthIn(source, parsed.syntax.at) ?? parsed.syntax.missing));
  if ("isTooDeep" in parsed || parsed.program.functions.length > MOST_FUNCTIONS) return unrun(doubt("limit"));
  const recursive = recursiveFunctionOf(parsed.program, call?.name);
  if (recursive === undefined) return unrun(doubt("no-function", undefined, call?.name));

  const { name, at, parameters } = recursive.definition;
  const trial = tryFunction(recursive, thoroughPuzzles(maxK, SEED), call?.args);
  const best = trial.attempts.at(0);
  if (best === undefined) return unrun({ function: name, ...doubt("parameters", at) });
  const limit = limitMet(trial, best);
  const found =
    fix && best.failure !== undefined && limit === undefined
      ? findFix(trial, parse, SOURCE_LANGUAGES[language])
      : undefined;
  const attempt = found?.attempt ?? best;
  const { setup, passed, failure } = attempt;
  let blame: Debugged["record"] | undefined;
  const record = (puzzle: Puzzle): Blamed | undefined => (blame ??= blamer(trial, attempt))(puzzle);
  const ran = (facts: Partial<DebugReport>): Debugged => ({
    report: {
      ...blank,
      function: name,
      call: `${name}(${setup.args.join(", ")})`,
      given: Object.fromEntries([...setup.given].filter(([, value]) => value !== AS_WRITTEN)),
      passed,
      ...facts,
    },
    parameters: setup.args.map((argument, index) => ({ name: parameters.at(index)?.name ?? "", argument })),
    record,
    isRightOn: (puzzle) => trial.harness.run(setup, puzzle).isRight,
  });
  if (failure === undefined) return ran({ verdict: "passed" });
  if (limit !== undefined) return ran(limit);
  // A small edit that makes a doubtful call work shows that it is the one meant.
  const isSure = trial.isSure || found !== undefined || (!trial.hasGuessed && dividesRightly(trial, best));
  if (!isSure) return ran(doubt(recursive.boards.size === 0 ? "no-board" : "parameters", at));

  const { puzzle, run } = failure;
  const side = 2 ** puzzle.k;
  const board = Array.from({ length: side }, (_, row) =>
    run.cells.slice(row * side, (row + 1) * side).map((cell) => (cell === undefined ? null : textOf(cell))),
  );
  const finding = record(puzzle)?.finding ?? null;
  const line = found?.fix.changes[0].line ?? finding?.line ?? at.line;
  return ran({ verdict: "failed", failure: { ...puzzle, board, finding }, line, fix: found?.fix ?? null });
}
