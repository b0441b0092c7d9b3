/** From one student's work to their mark: chooses what to judge, and judges it. */
import { LIMITS } from "../../engine/board/limits.js";
import { decodeText } from "../../engine/formats/decode.js";
import { judgeFunction } from "./function.js";
import { kindOf } from "./names.js";
import { checked, judgeOutputs, otherShapeIn } from "./outputs.js";
import { partsAround } from "./parts.js";
import { judgeProgram } from "./program.js";
import type { Builder } from "./program.js";
import { UNJUDGED } from "./report.js";
import type { Judgement, Mark } from "./report.js";
import type { ClassFile, Submission } from "./submission.js";

interface MarkSettings {
  /** Without it nothing is run. */
  readonly build?: Builder;
  readonly parallel?: number;
}

/** Of a student's sources, the likeliest are read. */
const MOST_SOURCES = 12;
const OF_THE_PUZZLE = /chess|board|cover|tromino|til(?:e|ing)|棋盘|骨牌|覆盖/iu;

function holdsSource(file: ClassFile): boolean {
  if (kindOf(file.path) === "source") return true;
  return file.bytes.length <= LIMITS.sourceBytes && checked(file).unreadable?.code === "source";
}

/** A copy of a source counts once. */
async function judgeFunctions(sources: readonly ClassFile[]): Promise<Judgement[]> {
  const texts = new Map(sources.toReversed().map(({ path, bytes }) => [decodeText(bytes), path]));
  const likeliest = [...texts]
    .toReversed()
    .filter(([text]) => text.trim() !== "")
    .toSorted(([a], [b]) => Number(OF_THE_PUZZLE.test(b)) - Number(OF_THE_PUZZLE.test(a)));
  const all = [];
  for (const [text, path] of likeliest.slice(0, MOST_SOURCES)) all.push(await judgeFunction(path, text));
  return all;
}

/** The judgement of the source that holds the answer, unless several may and they differ. */
function chosen(all: readonly Judgement[]): Judgement | undefined {
  const withFunction = all.filter(({ debug }) => debug?.reason?.code !== "no-function");
  const rivals = withFunction.filter(({ score, source }) => score !== null || OF_THE_PUZZLE.test(source ?? ""));
  if (new Set(rivals.map(({ score }) => score)).size > 1)
    return { ...UNJUDGED, cause: { code: "several", files: rivals.map(({ file }) => file ?? "") } };
  return rivals.at(0) ?? withFunction.at(0) ?? all.at(0);
}

async function judge(
  { files, others, unopened }: Submission,
  { build, parallel = 1 }: MarkSettings,
): Promise<Judgement> {
  const sources = files.filter(holdsSource);
  let bySource = chosen(await judgeFunctions(sources));
  if (build !== undefined && bySource !== undefined && bySource.file !== null)
    bySource = await judgeProgram(bySource, partsAround(bySource.file, sources), build, parallel);
  if (bySource !== undefined && (bySource.verdict === "passed" || unopened.length === 0)) return bySource;
  // A better answer may be in what did not open.
  if (unopened.length > 0) return { ...UNJUDGED, file: unopened[0].path, cause: unopened[0].obstacle };
  const names = [...files.map(({ path }) => path), ...others];
  return (
    judgeOutputs(files) ??
    otherShapeIn(files) ?? {
      ...UNJUDGED,
      cause: names.length === 0 ? { code: "empty" } : { code: "no-work", files: names },
    }
  );
}

/** It never throws: one student's work must not stop the class. */
export async function markSubmission(submission: Submission, settings: MarkSettings = {}): Promise<Mark> {
  const { student } = submission;
  try {
    return { student, ...(await judge(submission, settings)) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { student, ...UNJUDGED, cause: { code: "fault", message } };
  }
}
