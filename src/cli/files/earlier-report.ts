/** Knows a report of an earlier run by its headings, in either language and however a spreadsheet saved it. */
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import path from "node:path";
import { CHECK_WORDS } from "../../words/assess/check/verdict-words.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { LANGUAGES } from "../../words/language.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError } from "../exit.js";
import { say } from "../terminal/terminal.js";
import { destinationFor } from "./system.js";
import { save } from "./write.js";

const WORDS = { check: CHECK_WORDS, mark: MARK_WORDS };
type Command = keyof typeof WORDS;

const HEAD_BYTES = 1024;
/** The headings are known, so each encoding is tried. Detection would be unsure of so few bytes. */
const ENCODINGS = ["utf-8", "gb18030", "utf-16le", "utf-16be"];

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

/** The headings that a report has besides ours; `undefined` if the file is no report. */
function addedHeadings(file: string, command: Command): string[] | undefined {
  const head = headOf(file);
  for (const encoding of ENCODINGS) {
    const [line] = new TextDecoder(encoding)
      .decode(head)
      .replace(/^sep=.\s+/u, "")
      .split(/[\r\n]/u);
    const headings = line.split(/[,;\t]/u).map((field) => field.replaceAll('"', "").trim());
    for (const language of LANGUAGES) {
      const ours: string[] = Object.values(WORDS[command][language].columns);
      if (ours.every((heading) => headings.includes(heading)))
        return headings.filter((heading) => heading !== "" && !ours.includes(heading));
    }
  }
  return undefined;
}

export function isReport(file: string): boolean {
  return addedHeadings(file, "check") !== undefined || addedHeadings(file, "mark") !== undefined;
}

/** A report may replace only an empty file, or an earlier report to which nobody has added a column. */
export function refuseUnlessReport(file: string, voice: Voice, command: Command = "check"): void {
  const destination = destinationFor(file, voice);
  if (destination.kind !== "file" || (statSync(destination.path, { throwIfNoEntry: false })?.size ?? 0) === 0) return;
  const words = COMMAND_WORDS[voice.language];
  const added = addedHeadings(destination.path, command);
  if (added === undefined) throw new UsageError(words.notAReport(quoted(file)));
  if (added.length > 0) throw new UsageError(words.addedColumn(quoted(file), quoted(added[0])));
}

/** A teacher may have changed any score, so marks that differ from the new ones are kept under a numbered name. */
export async function keepEarlierReport(file: string, csv: string, voice: Voice): Promise<void> {
  const destination = destinationFor(file, voice);
  const earlier = destination.kind === "file" && existsSync(destination.path) ? readFileSync(destination.path) : "";
  if (earlier.length === 0 || earlier.toString() === csv) return;
  const { dir, name, ext } = path.parse(file);
  const numbered = (number: number): string => path.join(dir, `${name}.${number}${ext}`);
  let number = 1;
  while (existsSync(numbered(number))) number++;
  await save(numbered(number), [earlier], voice);
  say(MARK_WORDS[voice.language].keptReport(quoted(numbered(number))));
}
