/** Holds a student's outputs to the question in the form, which may name any board. */
import type { Assignment } from "../../assess/assignment/assignment.js";
import { inspect } from "../../assess/check/inspect.js";
import type { Inquiry } from "../../assess/check/inspect.js";
import type { CheckReport } from "../../assess/check/report.js";
import type { ClassFile } from "../../assess/mark/class/submission.js";
import { judgeBoards, judgeOutputs } from "../../assess/mark/outputs.js";
import { UNJUDGED } from "../../assess/mark/report.js";
import type { Mark } from "../../assess/mark/report.js";

/** `usual` is their mark with no question. It stands if it rests on anything but outputs. */
export function markAsAsked(
  usual: Mark,
  files: readonly ClassFile[],
  { asked, hints }: Inquiry,
  assignment: Assignment,
): Mark {
  const { source, cause } = usual;
  if (assignment.handIn === "program" || assignment.handIn === "function") return usual;
  if (source !== null || (cause !== null && !["check", "no-work", "other-shape"].includes(cause.code))) return usual;
  const question = { asked: { ...asked, oneHole: asked.holes === undefined }, hints };
  const isAskedSize = ({ rows, cols }: CheckReport): boolean => rows === asked.size?.rows && cols === asked.size.cols;
  // A note that reads as a wrong board is no output.
  const all = files
    .map((file) => ({ file, check: inspect(file.bytes, question).report }))
    .filter(
      ({ file, check }) =>
        check.verdict === "valid" || judgeOutputs([file], assignment) !== undefined || isAskedSize(check),
    );
  const boards = all.filter(({ check }) => check.verdict !== "unreadable");
  const unread = all.find(({ check }) => check.verdict === "unreadable");
  if (unread !== undefined && boards.every(({ check }) => check.verdict === "valid"))
    return {
      ...usual,
      ...UNJUDGED,
      outOf: usual.outOf,
      file: unread.file.path,
      check: unread.check,
      cause: { code: "check" },
    };
  if (boards.length === 0) return usual;
  const judged = judgeBoards(boards, assignment);
  const hole = asked.holes?.length === 1 ? asked.holes[0] : (judged.failure?.hole ?? null);
  return { ...usual, ...judged, failure: judged.failure && { ...judged.failure, hole } };
}
