/** Marking a class, in the worker that holds the parsers. The rows are worded here, so the page starts without those words. */
import { questionOf } from "../../api/check.js";
import type { CheckOptions } from "../../api/check.js";
import { Allowance, Unopened, partsOf } from "../../assess/mark/class/entry.js";
import type { Entry } from "../../assess/mark/class/entry.js";
import { unnamed } from "../../assess/mark/class/identity.js";
import { isJunk, isToolFolder, isUsualName, kindOf, stemOf } from "../../assess/mark/class/names.js";
import { openClassOrRow } from "../../assess/mark/class/open.js";
import type { Packed } from "../../assess/mark/class/open.js";
import { markSubmission } from "../../assess/mark/mark.js";
import { UNJUDGED } from "../../assess/mark/report.js";
import type { Mark } from "../../assess/mark/report.js";
import { archiveEntries } from "../../assess/mark/unpack/archive.js";
import { gatherProgram, hasSourceName, isOneProgram } from "../../assess/sources/gather.js";
import { LIMITS } from "../../engine/board/limits.js";
import { decodeText } from "../../engine/formats/decode.js";
import type { SourceFile } from "../../lang/listing.js";
import { markCsv, markRow } from "../../words/assess/mark/report-table.js";
import type { MarkRow } from "../../words/assess/mark/report-table.js";
import type { Catalogue, Language } from "../../words/language.js";
import { voice } from "../../words/web/check-view-voice.js";
import type { GivenFile } from "../shell/dropped.js";
import { markAsAsked } from "./as-asked.js";

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(file: File): ArrayBuffer };

/** More sources than these are a class, and need not all be read to see that. */
const MOST_OWN_SOURCES = 60;

export interface Marked {
  readonly mark: Mark;
  readonly row: Catalogue<MarkRow>;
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

/** Gives the students' names. An archive that does not open is one row, which says why. */
export async function openClass(files: readonly GivenFile[]): Promise<string[]> {
  ({ students } = await openClassOrRow(files.map(entryOf)));
  return students.map(({ student }) => student);
}

interface Job {
  /** The student's place among those that were opened last. */
  readonly at: number;
  /** Their name in the table. */
  readonly student: string;
  readonly options: CheckOptions;
}

async function marked({ at, student, options }: Job): Promise<Omit<Marked, "row">> {
  const submission = { ...(await students[at].unpack()), student };
  const usual = await markSubmission(submission);
  const { files } = submission;
  const mark = Object.keys(options).length === 0 ? usual : markAsAsked(usual, files, questionOf(options));
  const shown = files.find(({ path }) => path === mark.file || (mark.cause?.code === "no-work" && files.length === 1));
  return { mark, output: shown && mark.source === null ? new File([shown.bytes.slice()], shown.path) : null };
}

export async function markStudent(job: Job): Promise<Marked> {
  const { mark, output } = await marked(job).catch((error: unknown) => ({
    mark: { ...UNJUDGED, ...unnamed(job.student), cause: { code: "fault", message: String(error) } } satisfies Mark,
    output: null,
  }));
  return { mark, output, row: { en: markRow(mark, voice("en")), zh: markRow(mark, voice("zh")) } };
}

export function csvOfClass({
  marks,
  language,
}: {
  readonly marks: readonly Mark[];
  readonly language: Language;
}): string {
  return markCsv(marks, voice(language));
}
