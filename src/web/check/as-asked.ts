/** Holds a student's outputs to the question in the form, which may name any board. */
import { inspect } from "../../assess/check/inspect.js";
import type { Inquiry } from "../../assess/check/inspect.js";
import type { CheckReport } from "../../assess/check/report.js";
import { judgeOutputs, showsMethod } from "../../assess/mark/outputs.js";
import { UNJUDGED } from "../../assess/mark/report.js";
import type { Mark } from "../../assess/mark/report.js";
import { scoreOf, sharesOf } from "../../assess/mark/score.js";
import type { ClassFile } from "../../assess/mark/submission.js";
import { kOfSquare } from "../../engine/board/grid.js";

/** `usual` is their mark with no question. It stands if it rests on anything but outputs. */
export function markAsAsked(usual: Mark, files: readonly ClassFile[], { asked, hints }: Inquiry): Mark {
  const { student, source, cause } = usual;
  if (source !== null || (cause !== null && !["check", "no-work", "other-shape"].includes(cause.code))) return usual;
  const question = { asked: { ...asked, oneHole: asked.holes === undefined }, hints };
  const isAskedSize = ({ rows, cols }: CheckReport): boolean => rows === asked.size?.rows && cols === asked.size.cols;
  // A note that reads as a wrong board is no output.
  const all = files
    .map((file) => ({ file, check: inspect(file.bytes, question).report }))
    .filter(({ file, check }) => check.verdict === "valid" || judgeOutputs([file]) !== undefined || isAskedSize(check));
  const [wrong, unread] = ["invalid", "unreadable"].map((kind) => all.find(({ check }) => check.verdict === kind));
  const shown = wrong ?? unread ?? all.at(-1);
  if (shown === undefined) return usual;
  const { check } = shown;
  const facts = { ...UNJUDGED, student, file: shown.file.path, check };
  if (shown === unread) return { ...facts, cause: { code: "check" } };
  const boards = all.map((each) => each.check).filter(({ verdict }) => verdict !== "unreadable");
  const score = scoreOf(
    sharesOf(boards.map(({ rows, verdict }) => ({ size: rows ?? 0, isRight: verdict === "valid" }))),
  );
  const judged = { ...facts, basis: "output", score } as const;
  if (wrong === undefined) return { ...judged, verdict: "passed", divideAndConquer: showsMethod(boards) };
  const k = kOfSquare(check);
  const holes = asked.holes ?? (check.holeGuessed ? [] : check.holes);
  const failure = k === undefined ? null : { k, hole: holes.length === 1 ? holes[0] : null };
  return { ...judged, verdict: "failed", failure, cause: { code: "check" } };
}
