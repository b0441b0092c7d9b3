/** Writes the feedback into a folder or a zip. Each file is sealed, so that a later run replaces only what nobody has changed. */
import { createHash } from "node:crypto";
import {
  closeSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  readdirSync,
  renameSync,
  statSync,
} from "node:fs";
import path from "node:path";
import type { Table } from "../../assess/mark/sheets/table.js";
import { feedbackZip, pagedRows, rowPage } from "../../words/assess/mark/feedback-files.js";
import { TEACHERS_PART } from "../../words/assess/mark/feedback-markup.js";
import { FILE_WORDS } from "../../words/assess/mark/file-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError, orElse } from "../exit.js";
import { say } from "../terminal/terminal.js";
import { cannotWrite, destinationFor } from "./system.js";
import { save } from "./write.js";

const SEAL = /<!-- tromino feedback [\da-f]{16} -->\n/u;
const LARGEST_PAGE = 2 ** 24;

const sealOf = (content: string | Uint8Array): string =>
  `<!-- tromino feedback ${createHash("sha256").update(content).digest("hex").slice(0, 16)} -->\n`;

const sealed = (page: string): string => page + sealOf(page);

const SEAL_BYTES = 43;

/** A zip ends in the length of its comment, so the seal becomes that comment. */
function sealedZip(zip: Uint8Array): Uint8Array {
  const body = Buffer.from(zip);
  body.writeUInt16LE(SEAL_BYTES, body.length - 2);
  return Buffer.concat([body, Buffer.from(sealOf(body))]);
}

export const isZipName = (name: string): boolean => /\.zip$/iu.test(name);

function endOf(file: string, size: number): string {
  const end = Buffer.alloc(SEAL_BYTES);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, end, 0, SEAL_BYTES, Math.max(0, size - SEAL_BYTES));
    return end.toString();
  } finally {
    closeSync(descriptor);
  }
}

/** Whether it is a page or a zip of ours, changed or not. */
export function isFeedback(file: string): boolean {
  return orElse(() => {
    const stats = statSync(file);
    if (!stats.isFile()) return false;
    if (isZipName(file)) return SEAL.test(endOf(file, stats.size));
    return /\.html$/iu.test(file) && stats.size <= LARGEST_PAGE && SEAL.test(readFileSync(file, "utf8"));
  }, false);
}

function claim(file: string, voice: Voice): void {
  destinationFor(file, voice);
  if (lstatSync(file, { throwIfNoEntry: false }) === undefined) return;
  const bytes = isFeedback(file) ? readFileSync(file) : Buffer.alloc(0);
  if (sealOf(bytes.subarray(0, -SEAL_BYTES)) !== bytes.subarray(-SEAL_BYTES).toString())
    throw new UsageError(FILE_WORDS[voice.language].notAPage(quoted(file)));
}

/** Refuses whatever stands in the way of the feedback. */
export function claimFeedback(place: string, table: Table, voice: Voice): void {
  if (isZipName(place)) return claim(place, voice);
  try {
    mkdirSync(place, { recursive: true });
  } catch (error) {
    throw cannotWrite(place, error, voice);
  }
  for (const { name } of pagedRows(table)) claim(path.join(place, name), voice);
}

function pagesIn(folder: string): string[] {
  return orElse(() => readdirSync(folder), []).filter(
    (name) => !isZipName(name) && isFeedback(path.join(folder, name)),
  );
}

/** The teacher's entries live in the report, so without one the new pages would lack them. */
export function refuseToDropEntries(folder: string, voice: Voice): void {
  const page = pagesIn(folder).find((name) => readFileSync(path.join(folder, name), "utf8").includes(TEACHERS_PART));
  if (page !== undefined) throw new UsageError(FILE_WORDS[voice.language].needsReport(quoted(path.join(folder, page))));
}

/** A page of an earlier run, such as that of an attempt which no longer counts, must not be handed out by mistake. */
function setAsideOthers(folder: string, table: Table, voice: Voice): void {
  const fold = (name: string): string => name.normalize().toUpperCase();
  const current = new Set(pagedRows(table).map(({ name }) => fold(name)));
  const others = pagesIn(folder).filter((name) => !current.has(fold(name)));
  if (others.length === 0) return;
  try {
    const aside = mkdtempSync(path.join(folder, "earlier-"));
    for (const name of others) renameSync(path.join(folder, name), path.join(aside, name));
    say(FILE_WORDS[voice.language].setAside(others.length, quoted(aside)));
  } catch (error) {
    throw cannotWrite(folder, error, voice);
  }
}

export async function saveFeedback(place: string, table: Table, title: string | null, voice: Voice): Promise<void> {
  claimFeedback(place, table, voice);
  if (isZipName(place)) return save(place, [sealedZip(feedbackZip(table, title, voice, sealed))], voice);
  setAsideOthers(place, table, voice);
  for (const { name, row } of pagedRows(table))
    await save(path.join(place, name), [sealed(rowPage(row, table.outOf, title, voice))], voice);
}
