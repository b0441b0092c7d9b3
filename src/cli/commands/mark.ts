/** `tromino mark` */
import path from "node:path";
import { givenStudentLevel } from "../../api/mark.js";
import { NO_ASSIGNMENT } from "../../assess/assignment/assignment.js";
import type { Builder } from "../../assess/compiled/parts.js";
import { Unopened } from "../../assess/mark/class/entry.js";
import { identityOf } from "../../assess/mark/class/identity.js";
import { openClass } from "../../assess/mark/class/open.js";
import type { OpenedClass } from "../../assess/mark/class/open.js";
import { inItsClass, wantsSources } from "../../assess/mark/mark.js";
import { UNJUDGED } from "../../assess/mark/report.js";
import type { Mark } from "../../assess/mark/report.js";
import { hasChanged, scoreIn, tableOf } from "../../assess/mark/sheets/table.js";
import type { Row, Table } from "../../assess/mark/sheets/table.js";
import { TrominoError } from "../../engine/board/problem.js";
import { jsonLine } from "../../engine/formats/json.js";
import { straySentences } from "../../words/assess/mark/remark-words.js";
import { causeOf, obstacleSentence } from "../../words/assess/mark/sentences.js";
import { tableLines } from "../../words/assess/mark/table-terminal.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { EXIT, UsageError } from "../exit.js";
import { assignmentIn } from "../files/assignment-file.js";
import { classEntries } from "../files/class-folder.js";
import { claimFeedback, isZipName, refuseToDropEntries, saveFeedback } from "../files/feedback-folder.js";
import { isFile, openGradebook, refuseBadNames, saveGradebook, saveReport, withEarlier } from "../files/mark-sheets.js";
import type { OutputNames } from "../files/mark-sheets.js";
import { MarkingProgress, progressFile } from "../files/marking-progress.js";
import { systemCause } from "../files/system.js";
import { print } from "../files/write.js";
import { wholeFlag } from "../flags/board-flags.js";
import { withBuilt } from "../native/build/build.js";
import { withMarks } from "../native/resumed-marking.js";
import { findSandbox } from "../native/sandbox.js";
import { outputScreen, say } from "../terminal/terminal.js";

interface MarkFlags extends OutputNames {
  readonly class?: string;
  readonly assignment?: string;
  readonly studentLevel?: string;
  readonly run?: boolean;
  readonly sandbox?: boolean;
  readonly json?: boolean;
}

async function classIn(
  name: string,
  { report, feedback, gradebook, studentLevel }: MarkFlags,
  voice: Voice,
): Promise<OpenedClass> {
  const level = givenStudentLevel(wholeFlag("studentLevel", studentLevel));
  try {
    return await openClass(classEntries(name, [report ?? [], feedback ?? []].flat(), gradebook), { level });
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
  const sandbox = findSandbox(
    [flags.class ?? [], flags.report ?? [], flags.feedback ?? [], flags.gradebook ?? []].flat(),
  );
  if (!("said" in sandbox)) return (source, work) => withBuilt(source, sandbox, voice, work);
  say(sandbox.said === "" ? words.sandboxMissing : words.sandboxBroken(inert(sandbox.said)));
  say(words.sandboxAdvice);
  return undefined;
}

function asJson(row: Row, mark: Mark, voice: Voice): string {
  const { student, verdict, outOf, checks, boards, compiler, basis, file, divideAndConquer, line, remarks } = mark;
  const hole = mark.failure?.hole?.map((place) => place + Number(voice.oneBased)) ?? null;
  const failure = mark.failure && { ...mark.failure, hole };
  const scored = { student, verdict, score: scoreIn(row), outOf, checks, boards, compiler };
  const judged = { basis, file, failure, divideAndConquer, line, cause: mark.cause?.code ?? null };
  const teacher = { teacherScore: row.typed.score, comment: row.typed.comment, workChanged: hasChanged(row) };
  const person = { name: row.name, id: row.id, remarks };
  return jsonLine({ ...scored, ...judged, message: causeOf(mark, voice), ...person, ...teacher }, voice.oneBased);
}

function printed(table: Table, { json }: MarkFlags, voice: Voice): string[] {
  if (json === true) return table.rows.flatMap((row) => (row.mark === null ? [] : [asJson(row, row.mark, voice)]));
  const screen = { ...outputScreen(), ...(process.stdout.isTTY ? {} : { columns: Infinity }) };
  return [[...tableLines(table, voice, screen), ""].join("\n")];
}

function exitCodeOf({ rows }: Table): number {
  if (rows.some(({ mark }) => mark?.verdict === "failed")) return EXIT.no;
  return rows.some((row) => row.mark !== null && scoreIn(row) === null) ? EXIT.undecided : EXIT.yes;
}

export async function run(flags: MarkFlags, voice: Voice): Promise<number> {
  const words = MARK_WORDS[voice.language];
  const { report, feedback } = flags;
  if (flags.class === undefined || flags.class === "") throw new UsageError(words.noClass);
  refuseBadNames(flags, voice);
  const assignment = await assignmentIn(flags.assignment, voice);
  const { points, title } = assignment ?? NO_ASSIGNMENT;
  const gradebook = await openGradebook(flags, title, voice);
  const { students, strays } = await classIn(flags.class, flags, voice);
  for (const sentence of straySentences(strays, voice)) say(sentence);
  if (students.length === 0) throw new UsageError(words.noStudents(quoted(flags.class)));
  const list = gradebook?.book.list;
  // All that can be refused is refused now, with a table that has no marks yet.
  const unmarked = students.map((student) => ({ ...identityOf(student), ...UNJUDGED }));
  const trial = withEarlier(tableOf(unmarked, points, { list }), report, voice);
  if (feedback !== undefined && !isFile(report, voice)) refuseToDropEntries(feedback, voice);
  if (feedback !== undefined) claimFeedback(feedback, trial.table, voice);

  const build = builderFor(flags, voice);
  const beside = isFile(report, voice)
    ? report
    : (gradebook?.output ?? (feedback === undefined || isZipName(feedback) ? feedback : path.join(feedback, "pages")));
  const terms = [assignment, build !== undefined, flags.sandbox];
  const progress = beside === undefined ? undefined : new MarkingProgress(progressFile(beside), terms, voice);
  return withMarks(students, { assignment, build }, progress, voice, async (alone, works) => {
    const isSourceWanted = wantsSources(alone, assignment);
    const marks = alone.map((mark) => inItsClass(mark, isSourceWanted));
    // It is read again, since the teacher may have typed into it meanwhile.
    const earlier = withEarlier(tableOf(marks, points, { list, works }), report, voice);
    const { table } = earlier;
    if (report !== undefined) await saveReport(report, earlier, voice);
    const said = gradebook === undefined ? [] : await saveGradebook(gradebook, table, voice);
    if (feedback !== undefined) await saveFeedback(feedback, table, title, voice);
    if (report !== "-") await print(printed(table, flags, voice), voice);
    if (said.length > 0) say(["", ...said].join("\n"));
    return exitCodeOf(table);
  });
}
