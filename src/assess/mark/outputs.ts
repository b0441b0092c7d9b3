/** Marks a student who handed in only what their program printed. */
import { kOfSquare } from "../../engine/board/grid.js";
import { TrominoError } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import type { Assignment } from "../assignment/assignment.js";
import { asksLabels, isSameOutput, wrongLabels } from "../assignment/labels.js";
import { inspect } from "../check/inspect.js";
import { UNREAD } from "../check/report.js";
import type { CheckReport } from "../check/report.js";
import { shownIn } from "../debug/terms/asked.js";
import { listsTiles } from "../read/answer.js";
import type { ClassFile } from "./class/submission.js";
import { UNJUDGED, keptOutput } from "./report.js";
import type { Judgement } from "./report.js";
import { scoreOf, scored } from "./score.js";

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
function showsMethod(boards: readonly CheckReport[]): boolean | null {
  const large = boards.filter(({ rows }) => (rows ?? 0) > 4);
  return large.length === 0 ? null : large.every(({ divideAndConquer }) => divideAndConquer);
}

/** A board that was handed in, and its check. */
export interface Output {
  readonly file: ClassFile;
  readonly check: CheckReport;
}

/** What right boards lack of what the assignment asks. One board of a size that is asked for is enough. */
function lackOf(boards: readonly Output[], assignment: Assignment): "size" | "labels" | "method" | undefined {
  const { minK, maxK, labels, exact, divideAndConquer } = assignment;
  const texts = boards.map(({ file }) => decodeText(file.bytes));
  const ks = boards.map(({ check }) => kOfSquare(check) ?? 0);
  // Anybody can type a 2×2 board.
  const least = Math.max(minK, Math.min(2, maxK ?? 2));
  const hasSizes =
    labels === "exact" ? exact.every(({ k }) => ks.includes(k)) : ks.some((k) => k >= least && k <= (maxK ?? k));
  if (assignment.handIn === "output" && !hasSizes) return "size";
  if (divideAndConquer && showsMethod(boards.map(({ check }) => check)) === false) return "method";
  if (labels === "exact")
    return exact.every(({ output }) => texts.some((text) => isSameOutput(text, output))) ? undefined : "labels";
  const isWrong = (text: string, at: number): boolean => {
    const shown = shownIn(text, ks[at]);
    return shown === undefined || wrongLabels(shown.cells, shown.hole, assignment) !== undefined;
  };
  return asksLabels(assignment) && texts.some(isWrong) ? "labels" : undefined;
}

/** The judgement of boards that were all read. It shows the first wrong one, or else the last. */
export function judgeBoards(boards: readonly Output[], assignment: Assignment): Judgement {
  const wrong = boards.filter(({ check }) => check.verdict === "invalid");
  const { file, check } = wrong.at(0) ?? boards[boards.length - 1];
  const lack = wrong.length === 0 ? lackOf(boards, assignment) : undefined;
  const parts = { of: "boards", right: boards.length - wrong.length, all: boards.length } as const;
  const isRight = wrong.length === 0 && (lack ?? "labels") === "labels";
  const ofLabels = !isRight ? "skipped" : lack === undefined ? "passed" : "failed";
  const checks = scored(
    [
      { id: "output", state: isRight ? "passed" : "failed", parts: wrong.length > 0 ? parts : null },
      ...(asksLabels(assignment) ? [{ id: "labels", state: ofLabels, parts: null } as const] : []),
    ],
    assignment,
  );
  const judged = {
    ...factsOf({ file, check }, assignment),
    verdict: "failed",
    basis: "output",
    score: scoreOf(checks),
    checks,
    boards: boards.length,
  } as const;
  if (lack !== undefined) return { ...judged, cause: { code: "not-as-asked", what: lack } };
  if (wrong.length === 0)
    return { ...judged, verdict: "passed", divideAndConquer: showsMethod(boards.map((each) => each.check)) };
  const k = kOfSquare(check);
  const hole = check.holes.length === 1 && !check.holeGuessed ? check.holes[0] : null;
  return { ...judged, failure: k === undefined ? null : { k, hole }, cause: { code: "check" } };
}

function factsOf({ file, check }: Output, { points }: Assignment): Judgement {
  return { ...UNJUDGED, outOf: points, file: file.path, output: keptOutput(decodeText(file.bytes)), check };
}

/** `undefined` if none of the files looks like an output. */
export function judgeOutputs(files: readonly ClassFile[], assignment: Assignment): Judgement | undefined {
  const all = files
    .filter(({ path }) => !NO_OUTPUT.test(path))
    .map((file) => ({ file, check: checked(file) }))
    .toSorted((a, b) => (a.check.rows ?? 0) - (b.check.rows ?? 0));
  // A copy of a board earns nothing more.
  const boards = [...new Map(all.map((each) => [decodeText(each.file.bytes).trim(), each])).values()].filter(
    ({ check }) => isBoard(check),
  );
  const doubtful = all.find(
    ({ check: { unreadable } }) => unreadable !== null && !["empty", "binary", "no-board"].includes(unreadable.code),
  );
  if (doubtful !== undefined && boards.every(({ check }) => check.verdict === "valid"))
    return { ...factsOf(doubtful, assignment), cause: { code: "check" } };
  return boards.length === 0 ? undefined : judgeBoards(boards, assignment);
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
