/** Marks a student who handed in only what their program printed. */
import { kOfSquare } from "../../engine/board/grid.js";
import { TrominoError } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import { inspect } from "../check/inspect.js";
import { UNREAD } from "../check/report.js";
import type { CheckReport } from "../check/report.js";
import { listsTiles } from "../read/answer.js";
import { UNJUDGED, keptOutput } from "./report.js";
import type { Judgement } from "./report.js";
import { scoreOf, sharesOf } from "./score.js";
import type { ClassFile } from "./submission.js";

const LEAST_WRONG = 4;
const NO_OUTPUT = /(?:^|\/)(?:readme|in(?:put)?\d*\.|说明|输入)[^/]*$/iu;

function isOfThePuzzle(report: CheckReport): boolean {
  return (kOfSquare(report) ?? 0) > 0;
}

/** On the puzzle's board more holes than one are a fault. A true tiling of another shape is no wrong answer. */
function checked({ bytes }: ClassFile): CheckReport {
  try {
    const { report } = inspect(bytes, { asked: { oneHole: true }, hints: {} });
    if (report.verdict !== "invalid" || isOfThePuzzle(report)) return report;
    const shaped = inspect(bytes, { asked: { skipDiagnosis: true }, hints: {} }).report;
    return shaped.verdict === "valid" ? shaped : report;
  } catch (error) {
    if (error instanceof TrominoError) return { ...UNREAD, unreadable: { code: "no-board" } };
    throw error;
  }
}

/** A few numbers in a note also read as a wrong board, and a rectangle is no answer to this puzzle. */
function isBoard(report: CheckReport): boolean {
  const { verdict, rows, cols, holes, lines, layout } = report;
  if (verdict === "valid") return isOfThePuzzle(report) && holes.length === 1;
  const isShortList = listsTiles(layout ?? undefined) && lines !== null && lines[1] - lines[0] < LEAST_WRONG;
  return verdict === "invalid" && !isShortList && Math.min(rows ?? 0, cols ?? 0) >= LEAST_WRONG;
}

/** The smallest boards have no other tiling than that of divide and conquer, so they show nothing. */
export function showsMethod(boards: readonly CheckReport[]): boolean | null {
  const large = boards.filter(({ rows }) => (rows ?? 0) > 4);
  return large.length === 0 ? null : large.every(({ divideAndConquer }) => divideAndConquer);
}

/** `undefined` if none of the files looks like an output. */
export function judgeOutputs(files: readonly ClassFile[]): Judgement | undefined {
  const all = files
    .filter(({ path }) => !NO_OUTPUT.test(path))
    .map((file) => ({ file, check: checked(file) }))
    .toSorted((a, b) => (a.check.rows ?? 0) - (b.check.rows ?? 0));
  const boards = all.filter(({ check }) => isBoard(check));
  const wrong = boards.find(({ check }) => check.verdict === "invalid");
  const doubtful = all.find(
    ({ check: { unreadable } }) => unreadable !== null && !["empty", "binary", "no-board"].includes(unreadable.code),
  );
  const shown = wrong ?? doubtful ?? boards.at(-1);
  if (shown === undefined) return undefined;
  const { file, check } = shown;
  const facts = { ...UNJUDGED, file: file.path, output: keptOutput(decodeText(file.bytes)), check };
  if (shown === doubtful) return { ...facts, cause: { code: "check" } };
  const score = scoreOf(
    sharesOf(boards.map(({ check }) => ({ size: check.rows ?? 0, isRight: check.verdict === "valid" }))),
  );
  if (wrong === undefined) {
    return {
      ...facts,
      verdict: "passed",
      basis: "output",
      score,
      divideAndConquer: showsMethod(boards.map(({ check }) => check)),
    };
  }
  const k = kOfSquare(check);
  const hole = check.holes.length === 1 && !check.holeGuessed ? check.holes[0] : null;
  const failure = k === undefined ? null : { k, hole };
  return { ...facts, verdict: "failed", basis: "output", score, failure, cause: { code: "check" } };
}

/** For files that hold no answer to the puzzle: a true tiling of another board, if there is one. */
export function otherShapeIn(files: readonly ClassFile[]): Judgement | undefined {
  for (const file of files.filter(({ path }) => !NO_OUTPUT.test(path))) {
    const { verdict, rows, cols } = checked(file);
    if (verdict === "valid" && rows !== null && cols !== null)
      return { ...UNJUDGED, file: file.path, cause: { code: "other-shape", rows, cols } };
  }
  return undefined;
}
