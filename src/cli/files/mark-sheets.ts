/** The report and the gradebook of `mark` on the disk. Nothing that a teacher put into either is lost. */
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { withSaved } from "../../assess/mark/sheets/carry-over.js";
import { BadSheet } from "../../assess/mark/sheets/cells.js";
import { filledGradebook, gradebookIn, isWithin } from "../../assess/mark/sheets/gradebook.js";
import type { Gradebook } from "../../assess/mark/sheets/gradebook.js";
import type { Table } from "../../assess/mark/sheets/table.js";
import { TrominoError, refusePast } from "../../engine/board/problem.js";
import { FILE_WORDS } from "../../words/assess/mark/file-words.js";
import { filledName, gradebookSentences } from "../../words/assess/mark/gradebook-sentences.js";
import { readReport, reportCsv } from "../../words/assess/mark/report-file.js";
import { sheetFaultSentence } from "../../words/assess/mark/sheet-fault-words.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError, orElse } from "../exit.js";
import { say } from "../terminal/terminal.js";
import { deliver } from "./deliver.js";
import { isReport } from "./earlier-report.js";
import { readNamed } from "./read.js";
import { claimOutput, destinationFor, systemCause } from "./system.js";
import { save } from "./write.js";

export interface OutputNames {
  readonly report?: string;
  readonly feedback?: string;
  readonly gradebook?: string;
  readonly gradebookColumn?: string;
}

/** Names that promise one file of another kind. */
const NO_FOLDER = /^-?$|\.(?:xlsx?|ods|csv|txt|json|html?|pdf|docx?|rar|7z|tar|t?gz)$/iu;

export const isFile = (output: string | undefined, voice: Voice): output is string =>
  output !== undefined && output !== "-" && destinationFor(output, voice).kind === "file";

/** Refuses names that are wrong in themselves, or that clash. */
export function refuseBadNames({ report, feedback, gradebook, gradebookColumn }: OutputNames, voice: Voice): void {
  const words = FILE_WORDS[voice.language];
  if (gradebook === "" || gradebook === "-") throw new UsageError(words.gradebookFile);
  if (gradebook === undefined && gradebookColumn !== undefined) throw new UsageError(words.needsGradebook);
  if (isFile(report, voice)) {
    // Some file systems do not tell the cases apart.
    const within = (name: string): string => (path.resolve(name) + path.sep).toLowerCase();
    if (feedback !== undefined && within(feedback).startsWith(within(report)))
      throw new UsageError(words.clash(quoted(report)));
    if (!/^(?:\.csv|\.txt|)$/iu.test(path.extname(report))) throw new UsageError(words.notCsv(quoted(report)));
  }
  if (feedback !== undefined && NO_FOLDER.test(feedback) && !orElse(() => statSync(feedback).isDirectory(), false))
    throw new UsageError(words.notPages(quoted(feedback)));
}

/** Runs work on a sheet, and puts what is wrong with that into words. */
function reading<Result>(file: string, voice: Voice, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof TrominoError || error instanceof UsageError) throw error;
    if (error instanceof BadSheet) throw new UsageError(`${quoted(file)}: ${sheetFaultSentence(error.fault, voice)}`);
    throw new UsageError(COMMAND_WORDS[voice.language].cannotRead(quoted(file), systemCause(error, voice)));
  }
}

/** What an output holds now, if anything. */
function earlierBytes(file: string, voice: Voice): Uint8Array | undefined {
  return reading(file, voice, () => {
    const size = isFile(file, voice) ? (statSync(file, { throwIfNoEntry: false })?.size ?? 0) : 0;
    refusePast("sheetBytes", size);
    return size === 0 ? undefined : readFileSync(file);
  });
}

/** Saves bytes under the first free name such as `marks.1.csv`, which it gives in quotes. */
async function keepCopy(file: string, bytes: Uint8Array, voice: Voice): Promise<string> {
  const { dir, name, ext } = path.parse(file);
  const numbered = (number: number): string => path.join(dir, `${name}.${number}${ext}`);
  let number = 1;
  while (existsSync(numbered(number))) number++;
  await save(numbered(number), [bytes], voice);
  return quoted(numbered(number));
}

/** The table with what the teacher typed into the report. `toKeep` is that report, if it may hold more. */
export function withEarlier(table: Table, report = "-", voice: Voice): { table: Table; toKeep?: Uint8Array } {
  const bytes = earlierBytes(report, voice);
  if (bytes === undefined) return { table };
  return reading(report, voice, () => {
    const saved = readReport(bytes, table.outOf);
    return { table: withSaved(table, saved), toKeep: saved.hasOtherChanges ? bytes : undefined };
  });
}

export async function saveReport(
  report: string,
  { table, toKeep }: ReturnType<typeof withEarlier>,
  voice: Voice,
): Promise<void> {
  if (toKeep !== undefined) say(FILE_WORDS[voice.language].keptReport(await keepCopy(report, toKeep, voice)));
  await deliver(report === "-" ? undefined : report, voice, () => [reportCsv(table, voice)]);
}

/** A gradebook, and where it goes once it is filled in. */
export interface OpenGradebook {
  readonly book: Gradebook;
  readonly output: string;
}

export async function openGradebook(
  { gradebook, gradebookColumn }: OutputNames,
  title: string | null,
  voice: Voice,
): Promise<OpenGradebook | undefined> {
  if (gradebook === undefined) return undefined;
  const bytes = await readNamed(gradebook, "sheetBytes", voice);
  if (isReport(gradebook)) throw new UsageError(FILE_WORDS[voice.language].gradebookIsReport(quoted(gradebook)));
  const wanted = { named: gradebookColumn, title, fallback: MARK_WORDS[voice.language].columns.score };
  const book = reading(gradebook, voice, () => gradebookIn(bytes, wanted));
  const output = filledName(gradebook);
  claimOutput(output, voice);
  return { book, output };
}

/** It gives what there is to say of it. */
export async function saveGradebook({ book, output }: OpenGradebook, table: Table, voice: Voice): Promise<string[]> {
  const filled = filledGradebook(book, table);
  const earlier = earlierBytes(output, voice);
  const copy =
    earlier === undefined || isWithin(earlier, filled.csv) ? undefined : await keepCopy(output, earlier, voice);
  await save(output, [filled.csv], voice);
  const kept = copy === undefined ? [] : [FILE_WORDS[voice.language].keptGradebook(copy)];
  return [...gradebookSentences(book, filled, table, output, voice), ...kept];
}
