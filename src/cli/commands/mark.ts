/** `tromino mark` */
import { givenStudentLevel } from "../../api/mark.js";
import type { Builder } from "../../assess/compiled/parts.js";
import { Unopened } from "../../assess/mark/class/entry.js";
import { openClass } from "../../assess/mark/class/open.js";
import type { OpenedClass } from "../../assess/mark/class/open.js";
import { inItsClass, wantsSources } from "../../assess/mark/mark.js";
import type { Mark } from "../../assess/mark/report.js";
import { TrominoError } from "../../engine/board/problem.js";
import { jsonLine } from "../../engine/formats/json.js";
import { feedbackPage } from "../../words/assess/mark/feedback-page.js";
import { straySentences } from "../../words/assess/mark/remark-words.js";
import { markCsv, markLines, markTally } from "../../words/assess/mark/report-table.js";
import { causeOf, obstacleSentence } from "../../words/assess/mark/sentences.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { EXIT, UsageError } from "../exit.js";
import { assignmentIn } from "../files/assignment-file.js";
import { classEntries } from "../files/class-folder.js";
import { deliver } from "../files/deliver.js";
import { keepEarlierReport, refuseUnlessReport } from "../files/earlier-report.js";
import { claimPages, sealed } from "../files/feedback-folder.js";
import { systemCause } from "../files/system.js";
import { print, save } from "../files/write.js";
import { wholeFlag } from "../flags/board-flags.js";
import { withBuilt } from "../native/build/build.js";
import { markAll } from "../native/marking-pool.js";
import { findSandbox } from "../native/sandbox.js";
import { withProgress } from "../terminal/progress.js";
import { say } from "../terminal/terminal.js";

interface MarkFlags {
  readonly class?: string;
  readonly assignment?: string;
  readonly report?: string;
  readonly feedback?: string;
  readonly studentLevel?: string;
  readonly run?: boolean;
  readonly sandbox?: boolean;
  readonly json?: boolean;
}

async function classIn(
  name: string,
  { report, feedback, studentLevel }: MarkFlags,
  voice: Voice,
): Promise<OpenedClass> {
  const level = givenStudentLevel(wholeFlag("studentLevel", studentLevel));
  try {
    return await openClass(classEntries(name, [report ?? [], feedback ?? []].flat()), { level });
  } catch (error) {
    if (error instanceof TrominoError) throw error;
    if (error instanceof Unopened) throw new UsageError(`${quoted(name)}: ${obstacleSentence(error.obstacle, voice)}`);
    throw new UsageError(COMMAND_WORDS[voice.language].cannotRead(quoted(name), systemCause(error, voice)));
  }
}

/** Students' code runs natively only in a sandbox, unless the teacher says that this machine is one. */
function builderFor(flags: MarkFlags, voice: Voice): Builder | undefined {
  const words = MARK_WORDS[voice.language];
  if (flags.run === false) return undefined;
  if (flags.sandbox === false) {
    say(words.unconfined);
    return (source, work) => withBuilt(source, undefined, voice, work);
  }
  const sandbox = findSandbox([flags.class ?? [], flags.report ?? [], flags.feedback ?? []].flat());
  if (!("said" in sandbox)) return (source, work) => withBuilt(source, sandbox, voice, work);
  say(sandbox.said === "" ? words.sandboxMissing : words.sandboxBroken(inert(sandbox.said)));
  say(words.sandboxAdvice);
  return undefined;
}

function asJson(mark: Mark, voice: Voice): string {
  const {
    student,
    verdict,
    score,
    outOf,
    checks,
    boards,
    compiler,
    basis,
    file,
    failure,
    divideAndConquer,
    line,
    cause,
  } = mark;
  const hole = failure?.hole?.map((place) => place + Number(voice.oneBased)) ?? null;
  const row = {
    student,
    verdict,
    score,
    outOf,
    checks,
    boards,
    compiler,
    basis,
    file,
    failure: failure && { ...failure, hole },
    divideAndConquer,
    line,
  };
  return jsonLine({ ...row, cause: cause?.code ?? null, message: causeOf(mark, voice) }, voice.oneBased);
}

export async function run(flags: MarkFlags, voice: Voice): Promise<number> {
  const words = MARK_WORDS[voice.language];
  const { report, feedback } = flags;
  if (flags.class === undefined || flags.class === "") throw new UsageError(words.noClass);
  const assignment = await assignmentIn(flags.assignment, voice);
  const { students, strays } = await classIn(flags.class, flags, voice);
  for (const sentence of straySentences(strays, voice)) say(sentence);
  if (students.length === 0) throw new UsageError(words.noStudents(quoted(flags.class)));
  if (report !== undefined && report !== "-") refuseUnlessReport(report, voice, "mark");
  const names = students.map(({ student }) => student);
  const pages = feedback === undefined ? [] : claimPages(feedback, names, voice);

  const settings = { assignment, build: builderFor(flags, voice) };
  const alone: Mark[] = [];
  await withProgress(words.marking, voice, async (onProgress) => {
    let done = 0;
    await markAll(students, settings, (mark, at) => {
      alone[at] = mark;
      onProgress(++done / students.length);
    });
  });
  const isSourceWanted = wantsSources(alone, assignment);
  const marks = alone.map((mark) => inItsClass(mark, isSourceWanted));
  for (const [at, page] of pages.entries()) await save(page, [sealed(feedbackPage(marks[at], voice))], voice);

  const csv = markCsv(marks, voice);
  if (report !== undefined && report !== "-") await keepEarlierReport(report, csv, voice);
  if (report !== undefined) await deliver(report === "-" ? undefined : report, voice, () => [csv]);
  const isPartial = marks.some(({ verdict, basis }) => verdict === "passed" && basis === "function");
  const footing = [markTally(marks, voice), words.rule, ...(isPartial ? [words.onlyFunctions] : [])];
  const table = (): string => [...markLines(marks, voice), "", ...footing, ""].join("\n");
  if (report !== "-") await print(flags.json === true ? marks.map((mark) => asJson(mark, voice)) : [table()], voice);
  const verdicts = new Set(marks.map(({ verdict }) => verdict));
  return verdicts.has("failed") ? EXIT.no : verdicts.has("undecided") ? EXIT.undecided : EXIT.yes;
}
