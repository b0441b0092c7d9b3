/** Names the feedback pages, and seals each, so that a later run replaces only a page that nobody has changed. */
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { kindOf, stemOf } from "../../assess/mark/class/names.js";
import { MARK_WORDS } from "../../words/assess/mark/verdict-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError, systemCode } from "../exit.js";
import { cannotWrite, claimOutput } from "./system.js";

const SEAL = /<!-- tromino feedback [\da-f]{16} -->\n/u;
const LARGEST_PAGE = 2 ** 24;
/** At four bytes each, these fit any file system's name. */
const LONGEST_NAME = 56;

export function sealed(page: string): string {
  return `${page}<!-- tromino feedback ${createHash("sha256").update(page).digest("hex").slice(0, 16)} -->\n`;
}

function textOf(file: string): string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= LARGEST_PAGE ? readFileSync(file, "utf8") : "";
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return "";
  }
}

export const isFeedbackPage = (file: string): boolean => SEAL.test(textOf(file));

/** Names that every system takes, and that differ even where case does not count. */
function pageNames(students: readonly string[]): string[] {
  const taken = new Set<string>();
  return students.map((student) => {
    const plain = (student.includes(".") && kindOf(student) !== "other" ? stemOf(student) : student).normalize("NFC");
    const stem = Array.from(plain.replaceAll(/[^\p{L}\p{M}\p{N} _-]/gu, "_"))
      .slice(0, LONGEST_NAME)
      .join("")
      .trim()
      .replace(/^(?=-|$|(?:con|prn|aux|nul|com\d|lpt\d)$)/iu, "_");
    let name = stem;
    for (let turn = 2; taken.has(name.toUpperCase()); turn++) name = `${stem} (${turn})`;
    taken.add(name.toUpperCase());
    return `${name}.html`;
  });
}

/** The file of each student's page. Whatever stands in the way of one is refused now, before any marking. */
export function claimPages(folder: string, students: readonly string[], voice: Voice): string[] {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw cannotWrite(folder, error, voice);
  }
  return pageNames(students).map((name) => {
    const file = path.join(folder, name);
    claimOutput(file, voice);
    const text = textOf(file);
    if (lstatSync(file, { throwIfNoEntry: false }) !== undefined && sealed(text.replace(SEAL, "")) !== text)
      throw new UsageError(MARK_WORDS[voice.language].notAPage(quoted(file)));
    return file;
  });
}
