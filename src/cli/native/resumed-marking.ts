/** Marks those of a class whom a run that was stopped had not reached, and keeps each mark until all is written. */
import type { Packed } from "../../assess/mark/class/open.js";
import type { Submission } from "../../assess/mark/class/submission.js";
import type { Mark } from "../../assess/mark/report.js";
import { workOf } from "../../assess/mark/sheets/digest.js";
import { FILE_WORDS } from "../../words/assess/mark/file-words.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import type { Voice } from "../../words/language.js";
import { withCleanup } from "../cleanup.js";
import { UsageError } from "../exit.js";
import type { MarkingProgress } from "../files/marking-progress.js";
import { withProgress } from "../terminal/progress.js";
import { say } from "../terminal/terminal.js";
import { markAll } from "./marking-pool.js";

/** `finish` gets the marks and the fingerprints of the works. With no `progress`, nothing is kept. */
export async function withMarks<Result>(
  students: readonly Packed[],
  settings: Parameters<typeof markAll>[1],
  progress: MarkingProgress | undefined,
  voice: Voice,
  finish: (marks: readonly Mark[], works: readonly string[]) => Promise<Result>,
): Promise<Result> {
  const words = FILE_WORDS[voice.language];
  const marks: Mark[] = [];
  const works: string[] = [];
  const keys: string[] = [];
  const unpack = async (at: number): Promise<Submission> => {
    const submission = await students[at].unpack();
    works[at] = workOf(submission);
    keys[at] = progress?.keyOf(submission) ?? "";
    return submission;
  };
  const left: number[] = [];
  for (const at of students.keys()) {
    const isWorthLooking = progress?.isEmpty === false;
    if (isWorthLooking) await unpack(at);
    const mark = isWorthLooking ? progress.markOf(keys[at]) : undefined;
    if (mark === undefined) left.push(at);
    else marks[at] = mark;
  }
  let kept = students.length - left.length;
  if (kept > 0) say(words.resumed(kept, students.length));

  const markTheRest = (onProgress: (done: number) => void): Promise<void> => {
    let done = 0;
    const rest = left.map((at) => ({ ...students[at], unpack: () => unpack(at) }));
    return markAll(rest, settings, (mark, place) => {
      marks[left[place]] = mark;
      // An error of our own may not happen again.
      if (progress !== undefined && mark.cause?.code !== "fault") {
        progress.keep(keys[left[place]], mark);
        kept++;
      }
      onProgress(++done / left.length);
    });
  };
  let isRunning = true;
  const run = async (): Promise<Result> => {
    try {
      await withProgress(MARK_WORDS[voice.language].marking, voice, markTheRest);
      const result = await finish(marks, works);
      progress?.remove();
      return result;
    } catch (error) {
      if (!(error instanceof UsageError) || kept === 0) throw error;
      throw new UsageError(`${error.message}\n${words.stopped(kept, students.length)}`);
    } finally {
      isRunning = false;
    }
  };
  return withCleanup(run, () => {
    if (isRunning && kept > 0) say(`\n${words.stopped(kept, students.length)}`);
  });
}
