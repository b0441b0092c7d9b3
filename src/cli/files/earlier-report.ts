/** Knows a report of an earlier run by its headings, in either language and however a spreadsheet saved it. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { CHECK_WORDS } from "../../words/assess/check/verdict-words.js";
import { isMarkHeading } from "../../words/assess/mark/report-file.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { LANGUAGES } from "../../words/language.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError } from "../exit.js";
import { destinationFor } from "./system.js";

const HEAD_BYTES = 2048;
/** The headings are known, so each encoding is tried. Detection would be unsure of so few bytes. */
const ENCODINGS = ["utf-8", "gb18030", "utf-16le", "utf-16be"];
/** A teacher may have put a title above the headings of a class's report. */
const HEAD_LINES = 4;

/** The first bytes of a plain file. A pipe would lose them, so it gives none, like a file that cannot be read. */
function headOf(file: string): Uint8Array {
  const head = new Uint8Array(HEAD_BYTES);
  let descriptor;
  try {
    if (file !== "-" && statSync(file).isFile()) descriptor = openSync(file, "r");
    return head.subarray(0, descriptor === undefined ? 0 : readSync(descriptor, head, 0, HEAD_BYTES, 0));
  } catch {
    return head.subarray(0, 0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The cells of the first lines, in each encoding. */
function readingsOf(file: string): string[][][] {
  const head = headOf(file);
  return ENCODINGS.map((encoding) =>
    new TextDecoder(encoding)
      .decode(head)
      .replace(/^sep=.\s+/u, "")
      .split(/[\r\n]+/u, HEAD_LINES)
      .map((line) => line.split(/[,;\t]/u).map((field) => field.replaceAll('"', "").trim())),
  );
}

/** The headings that a report of `check` has besides ours; `undefined` if it is no such report. */
function addedHeadings(readings: readonly string[][][]): string[] | undefined {
  for (const [headings] of readings) {
    for (const language of LANGUAGES) {
      const ours: string[] = Object.values(CHECK_WORDS[language].columns);
      if (ours.every((heading) => headings.includes(heading)))
        return headings.filter((heading) => heading !== "" && !ours.includes(heading));
    }
  }
  return undefined;
}

export function isReport(file: string): boolean {
  const readings = readingsOf(file);
  return addedHeadings(readings) !== undefined || readings.flat().some(isMarkHeading);
}

/** A report of `check` may replace only an empty file, or an earlier one to which nobody has added a column. */
export function refuseUnlessReport(file: string, voice: Voice): void {
  const destination = destinationFor(file, voice);
  if (destination.kind !== "file" || (statSync(destination.path, { throwIfNoEntry: false })?.size ?? 0) === 0) return;
  const words = COMMAND_WORDS[voice.language];
  const added = addedHeadings(readingsOf(destination.path));
  if (added === undefined) throw new UsageError(words.notAReport(quoted(file)));
  if (added.length > 0) throw new UsageError(words.addedColumn(quoted(file), quoted(added[0])));
}
