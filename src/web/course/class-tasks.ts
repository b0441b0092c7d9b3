/** Marking a class, in the worker that holds the parsers. */
import { questionOf } from "../../api/check.js";
import type { CheckOptions } from "../../api/check.js";
import { givenProgram } from "../../api/debug.js";
import { NO_ASSIGNMENT } from "../../assess/assignment/assignment.js";
import type { Assignment } from "../../assess/assignment/assignment.js";
import { readAssignment } from "../../assess/assignment/read.js";
import { Allowance, Unopened, partsOf } from "../../assess/mark/class/entry.js";
import type { Entry } from "../../assess/mark/class/entry.js";
import type { Identity } from "../../assess/mark/class/identity.js";
import { identityOf, unnamed } from "../../assess/mark/class/identity.js";
import { isJunk, isToolFolder, isUsualName, kindOf, stemOf } from "../../assess/mark/class/names.js";
import { openClassOrRow } from "../../assess/mark/class/open.js";
import type { Packed } from "../../assess/mark/class/open.js";
import { assignmentFrom } from "../../assess/mark/from-solution.js";
import { inItsClass, markSubmission, wantsSources } from "../../assess/mark/mark.js";
import { faultMark } from "../../assess/mark/report.js";
import type { Mark } from "../../assess/mark/report.js";
import { workOf } from "../../assess/mark/sheets/digest.js";
import type { Table } from "../../assess/mark/sheets/table.js";
import { archiveEntries } from "../../assess/mark/unpack/archive.js";
import { gatherProgram, hasSourceName, isOneProgram } from "../../assess/sources/gather.js";
import { LIMITS } from "../../engine/board/limits.js";
import { TrominoError, refusePast } from "../../engine/board/problem.js";
import type { StudentLevel } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import type { SourceFile } from "../../lang/listing.js";
import { feedbackZip } from "../../words/assess/mark/feedback-files.js";
import { causeOf } from "../../words/assess/mark/sentences.js";
import type { Catalogue, Language } from "../../words/language.js";
import { voice } from "../../words/web/check-view-voice.js";
import type { GivenFile } from "../shell/dropped.js";
import { markAsAsked } from "./as-asked.js";
import { inBoth, pointsOf } from "./points.js";
import type { Points } from "./points.js";

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(file: File): ArrayBuffer };

/** More sources than these are a class, and need not all be read to see that. */
const MOST_OWN_SOURCES = 60;

export interface Marked {
  readonly mark: Mark;
  readonly cause: Catalogue<string>;
  readonly points: Points;
  /** The text file to show, if there is no source. */
  readonly output: File | null;
}

/** The students of the files that were opened last. */
let students: readonly Packed[] = [];

function entryOf({ path, file }: GivenFile): Entry {
  const read = (): Uint8Array => {
    try {
      if (file !== null) return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
    } catch {
      // It was moved or locked after it was chosen.
    }
    throw new Unopened({ code: "unreadable-file" });
  };
  return { parts: partsOf(path), isFolder: path.endsWith("/"), size: file?.size ?? 0, read };
}

/** The program's files as they were given, so that a pasted title or a line number stays where its writer left it. */
function programIn(texts: readonly SourceFile[]): SourceFile[] | null {
  const program = gatherProgram(texts);
  if ("rivals" in program) return null;
  const textAt = (at: number): string => texts.find(({ name }) => name === program.paths[at])?.text ?? "";
  return program.files.map(({ name }, at) => ({ name, text: textAt(at) }));
}

/** A lone archive stands for the folder that it would unpack to. */
async function unzipped(entries: readonly Entry[]): Promise<readonly Entry[]> {
  const [{ parts, size }] = entries;
  if (entries.length > 1 || parts.length > 1 || kindOf(parts[0]) !== "archive" || size > LIMITS.studentBytes)
    return entries;
  return (await archiveEntries(entries[0], new Allowance("studentBytes"))).map((entry) => ({
    ...entry,
    parts: [stemOf(parts[0]), ...entry.parts],
  }));
}

/**
 * The program, if these files are one person's own and no class. That is so if marking would make one row of them, or if
 * several sources are all one program and nothing beside them may be another person's work.
 */
export async function ownProgram(given: readonly GivenFile[]): Promise<SourceFile[] | null> {
  const entries = (await unzipped(given.map(entryOf))).filter(
    ({ parts }) => !parts.some(isJunk) && !parts.some(isToolFolder),
  );
  const nameOf = ({ parts }: Entry): string => parts.at(-1) ?? "";
  const kinds = entries.map((entry) =>
    entry.isFolder ? "other" : hasSourceName(nameOf(entry)) ? "source" : kindOf(nameOf(entry)),
  );
  if (kinds.includes("archive") || kinds.includes("notebook")) return null;
  const sources = entries.filter((_, at) => kinds[at] === "source");
  if (sources.length > MOST_OWN_SOURCES || sources.some(({ size }) => size > LIMITS.sourceBytes)) return null;
  const texts = sources.map(({ parts, read }) => ({ name: parts.join("/"), text: decodeText(read()) }));
  const hasOthersWork = entries.some(
    (entry, at) => kinds[at] === "text" && !isUsualName(nameOf(entry).replaceAll(/\d/gu, "")),
  );
  const isOwn =
    (texts.length > 1 && !hasOthersWork && isOneProgram(texts)) ||
    (await openClassOrRow(entries)).students.length === 1;
  return isOwn ? programIn(texts) : null;
}

export interface Given {
  readonly files: readonly GivenFile[];
  readonly level: number | undefined;
}

export interface Opening {
  readonly students: readonly Identity[];
  readonly strays: readonly string[];
  /** The levels to choose from, if there are no students until the teacher has. */
  readonly unclear: readonly StudentLevel[] | null;
}

/** An archive that does not open is one row, which says why. */
export async function openClass({ files, level }: Given): Promise<Opening> {
  // Levels count from inside the one folder that was given, as they do in the command.
  const above = Number(files.every(({ path }) => path.startsWith(`${files[0].path.split("/")[0]}/`)));
  try {
    const { strays, ...opened } = await openClassOrRow(files.map(entryOf), { level: level && level + above });
    ({ students } = opened);
    return { students: students.map(identityOf), strays, unclear: null };
  } catch (error) {
    if (!(error instanceof TrominoError) || error.problem.code !== "unclear-class") throw error;
    return {
      students: [],
      strays: [],
      unclear: error.problem.levels.map((each) => ({ ...each, level: each.level - above })),
    };
  }
}

interface Job {
  /** The student's place among those that were opened last. */
  readonly at: number;
  /** Under their name in the table. */
  readonly identity: Identity;
  readonly options: CheckOptions;
  readonly assignment: string | undefined;
}

/** Which of the two marks counts is known only from the whole class. */
export interface Result {
  readonly alone: Marked;
  readonly amongSources: Marked;
  readonly wantsSources: boolean;
  /** The fingerprint of the work. */
  readonly work: string;
}

function worded(mark: Mark, output: File | null = null): Marked {
  return { mark, output, cause: inBoth((language) => causeOf(mark, voice(language))), points: pointsOf(mark) };
}

async function resultOf({ at, identity, options }: Job, assignment: Assignment): Promise<Result> {
  const submission = { ...(await students[at].unpack()), student: identity.student };
  const usual = await markSubmission(submission, { assignment });
  const { files } = submission;
  const mark = Object.keys(options).length === 0 ? usual : markAsAsked(usual, files, questionOf(options), assignment);
  const shown = files.find(({ path }) => path === mark.file || (mark.cause?.code === "no-work" && files.length === 1));
  const output = shown && mark.source === null ? new File([shown.bytes.slice()], shown.path) : null;
  const alone = worded(mark, output);
  const settled = inItsClass(mark, true);
  return {
    alone,
    amongSources: settled === mark ? alone : worded(settled, output),
    wantsSources: wantsSources([mark], assignment),
    work: workOf(submission),
  };
}

export async function markStudent(job: Job): Promise<Result> {
  const assignment = job.assignment === undefined ? NO_ASSIGNMENT : readAssignment(job.assignment);
  try {
    return await resultOf(job, assignment);
  } catch (error) {
    const alone = worded(faultMark(job.identity, error, assignment));
    return { alone, amongSources: alone, wantsSources: false, work: "" };
  }
}

/** What an output would get if it were handed in. */
export async function markOutput(job: {
  readonly output: string | File;
  readonly assignment: Assignment;
}): Promise<Marked> {
  const files = [{ path: "output.txt", bytes: new Uint8Array(await new Blob([job.output]).arrayBuffer()) }];
  return worded(await markSubmission({ ...unnamed(""), files, excerpts: [], others: [], unopened: [] }, job));
}

/** `null` if the solution does not pass. */
export async function assignmentOfSolution(given: readonly GivenFile[]): Promise<Assignment | null> {
  const isLone = given.length === 1 && kindOf(given[0].path) !== "archive";
  if (isLone) refusePast("sourceBytes", given[0].file?.size ?? 0);
  const program = isLone ? entryOf(given[0]).read() : await ownProgram(given);
  if (program === null) return null;
  return (await assignmentFrom(givenProgram(program, isLone ? { fileName: given[0].path } : {}))) ?? null;
}

export function feedbackOfClass(job: {
  readonly table: Table;
  readonly title: string | null;
  readonly language: Language;
}): Uint8Array {
  return feedbackZip(job.table, job.title, voice(job.language));
}
