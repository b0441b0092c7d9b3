/** From one student's work to their mark: chooses what to judge, and judges it. */
import { LIMITS } from "../../engine/board/limits.js";
import { decodeText } from "../../engine/formats/decode.js";
import { NO_ASSIGNMENT } from "../assignment/assignment.js";
import type { Assignment } from "../assignment/assignment.js";
import type { Builder } from "../compiled/parts.js";
import { programsIn } from "../sources/gather.js";
import type { Gathered } from "../sources/gather.js";
import { OF_THE_PUZZLE } from "../sources/outline.js";
import { identityOf } from "./class/identity.js";
import type { ClassFile, Submission } from "./class/submission.js";
import { judgeOutputs, otherShapeIn } from "./outputs.js";
import { compile, judgementOf, readProgram } from "./program.js";
import { UNJUDGED, faultMark } from "./report.js";
import type { Judgement, Mark } from "./report.js";

interface MarkSettings {
  readonly assignment?: Assignment;
  /** Without it, only the interpreter runs a program. */
  readonly build?: Builder;
  readonly parallel?: number;
}

/** A whole term's exercises are fewer. With more, the teacher is asked which is meant. */
const MOST_PROGRAMS = 200;

const isOfThePuzzle = ({ files }: Gathered): boolean => files.some(({ text }) => OF_THE_PUZZLE.test(text));

/** Another exercise may be recursive too, but no call of it lays a right tile. */
function laysTiles({ verdict, checks }: Judgement): boolean {
  const { state, parts } = checks.find(({ id }) => id === "function") ?? {};
  return (
    verdict === "passed" || state === "passed" || (parts !== null && parts !== undefined && 2 * parts.right > parts.all)
  );
}

/** The judgement of the program that is the answer, unless several may be and they differ. */
async function judgeSources(
  files: readonly ClassFile[],
  { assignment = NO_ASSIGNMENT, build, parallel = 1 }: MarkSettings,
): Promise<Judgement | undefined> {
  const texts = files.filter(({ bytes }) => bytes.length <= LIMITS.sourceBytes);
  const programs = programsIn(texts.map(({ path, bytes }) => ({ name: path, text: decodeText(bytes) })));
  const likely = programs.filter((program) => program.recursionIn !== undefined || isOfThePuzzle(program));
  const candidates = likely.length > 0 ? likely : programs;
  if (candidates.length > MOST_PROGRAMS)
    return { ...UNJUDGED, cause: { code: "several", files: candidates.map(({ paths }) => paths[0]) } };
  const all = [];
  for (const program of candidates) {
    const read = await readProgram(program, assignment);
    all.push({ read, judgement: judgementOf(read) });
  }
  const withFunction = all.filter(
    ({ read }) => read.program.recursionIn !== undefined || read.debugged.report.function !== null,
  );
  const rivals = all.filter(
    (each) => laysTiles(each.judgement) || (withFunction.includes(each) && isOfThePuzzle(each.read.program)),
  );
  if (new Set(rivals.map(({ judgement }) => judgement.score)).size > 1)
    return { ...UNJUDGED, cause: { code: "several", files: rivals.map(({ judgement }) => judgement.file ?? "") } };
  const chosen = rivals.at(0) ?? all.find(({ read }) => isOfThePuzzle(read.program)) ?? withFunction.at(0) ?? all.at(0);
  // A function that is handed in alone may rely on what the teacher gave out around it.
  if (chosen === undefined || build === undefined || assignment.handIn === "function") return chosen?.judgement;
  return judgementOf(chosen.read, await compile(chosen.read, build, parallel));
}

function withoutSource<Marked extends Judgement>(marked: Marked): Marked {
  const checks = [{ id: "builds", state: "failed", points: 0, outOf: marked.outOf, parts: null }] as const;
  return { ...marked, verdict: "failed", score: 0, checks, failure: null, cause: { code: "no-source" } };
}

async function judge({ files, excerpts, others, unopened }: Submission, settings: MarkSettings): Promise<Judgement> {
  const { assignment = NO_ASSIGNMENT } = settings;
  const bySource = assignment.handIn === "output" ? undefined : await judgeSources(files, settings);
  const isUnbuilt = bySource?.checks.some(({ id, state }) => id === "builds" && state === "failed") === true;
  if (isUnbuilt && excerpts.includes(bySource.file ?? ""))
    return { ...UNJUDGED, file: bySource.file, source: bySource.source, cause: { code: "excerpt" } };
  if (bySource !== undefined && (bySource.verdict === "passed" || unopened.length === 0)) return bySource;
  // A better answer may be in what did not open.
  if (unopened.length > 0) return { ...UNJUDGED, file: unopened[0].path, cause: unopened[0].obstacle };
  const names = [...files.map(({ path }) => path), ...others];
  if (files.length > 0 && others.length === 0 && files.every(({ bytes }) => decodeText(bytes).trim() === ""))
    return { ...withoutSource({ ...UNJUDGED, outOf: assignment.points }), cause: { code: "empty" } };
  const byOutputs = judgeOutputs(files, assignment);
  const wantsSource = assignment.handIn === "program" || assignment.handIn === "function";
  // The source may be in a file that is not read here.
  if (byOutputs !== undefined && wantsSource && others.length > 0)
    return { ...UNJUDGED, cause: { code: "no-work", files: others } };
  return (
    (byOutputs && wantsSource ? withoutSource(byOutputs) : byOutputs) ??
    otherShapeIn(files) ?? {
      ...UNJUDGED,
      cause: names.length === 0 ? { code: "empty" } : { code: "no-work", files: names },
    }
  );
}

/** It never throws: one student's work must not stop the class. */
export async function markSubmission(submission: Submission, settings: MarkSettings = {}): Promise<Mark> {
  const identity = identityOf(submission);
  const outOf = (settings.assignment ?? NO_ASSIGNMENT).points;
  try {
    return { ...identity, ...(await judge(submission, settings)), outOf };
  } catch (error) {
    return faultMark(identity, error, settings.assignment);
  }
}

/** Whether somebody in a class handed in a source, which shows what was asked for where no assignment says so. */
export function wantsSources(marks: readonly Mark[], { handIn }: Assignment = NO_ASSIGNMENT): boolean {
  return handIn === "any" && marks.some(({ source }) => source !== null);
}

/** A mark as it stands in its class. An output may be anybody's, so it counts only where no source is wanted. */
export function inItsClass(mark: Mark, isSourceWanted: boolean): Mark {
  return isSourceWanted && mark.basis === "output" ? withoutSource(mark) : mark;
}
