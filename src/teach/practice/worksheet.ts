/** A sheet of questions for each student. A sheet is the first questions of a seed of its own, so Practice can reopen it. */
import { TrominoError, refusePast } from "../../engine/board/problem.js";
import type { Student } from "./class-list.js";
import { KINDS, LARGEST_SEED, mixed, questionOf, turnOf } from "./questions.js";
import type { Kind, Question } from "./questions.js";

export const SHEET_LENGTHS = ["5", "10", "15", "20"] as const;

export interface Worksheet extends Student {
  readonly seed: number;
  /** Which of the students with this name and student number it is for, from 1; 0 if no other has both. */
  readonly namesake: number;
}

const folded = (name: string): string => name.normalize("NFKC").toLowerCase();

/** A sheet's seed depends on the class's seed and the name. Equal names take turns by student number, and then by the list. */
export function worksheetsFor(seed: number, students: readonly Student[]): Worksheet[] {
  refusePast("listedNames", students.length);
  for (const { name, id } of students) refusePast("nameCharacters", name.length + id.length);
  if (students.length === 0) return [{ name: "", id: "", seed, namesake: 0 }];
  const names = students.map(({ name }) => folded(name));
  return students.map((student, at) => {
    const equals = [...students.entries()].filter(([other]) => names[other] === names[at]);
    const turn = equals.filter(([other, { id }]) => (id === student.id ? other < at : id < student.id)).length;
    const letters = Array.from(names[at], (letter) => letter.codePointAt(0) ?? 0);
    const own = (mixed([seed, ...letters]) + turn) % (LARGEST_SEED + 1);
    const alike = equals.flatMap(([other, { id }]) => (id === student.id ? [other] : []));
    return { ...student, seed: own, namesake: alike.length > 1 ? alike.indexOf(at) + 1 : 0 };
  });
}

/** The student's sheet that has the seed `own`, in the class with `seed`. A list that is refused has no sheets. */
export function sheetNumbered(own: number, seed: number, students: readonly Student[]): Worksheet | undefined {
  try {
    return students.length === 0 ? undefined : worksheetsFor(seed, students).find((sheet) => sheet.seed === own);
  } catch (error) {
    if (error instanceof TrominoError) return undefined;
    throw error;
  }
}

/** No two of these look alike in print, and as letters and digits take turns, they spell no word. */
const CODE_PLACES = ["ACDEFHJKLMNPRTUVWXY", "2345679", "ACDEFHJKLMNPRTUVWXY", "2345679"];

/** What a sheet and its key both bear. It follows all that decides the questions, and is too short to give the seed away. */
export function matchingCode({ seed }: Worksheet, kinds: readonly Kind[], length: number): string {
  const numbers = [seed, length, ...kinds.map((kind) => KINDS.indexOf(kind))];
  return CODE_PLACES.map((signs, at) => signs[mixed([at, ...numbers]) % signs.length]).join("");
}

export function questionsOn({ seed }: Worksheet, kinds: readonly Kind[], length: number): Question[] {
  return Array.from({ length }, (_, at) => questionOf(seed, turnOf(kinds, at + 1)));
}

/** How many sheets ask just what an earlier one asks. Only counts are few enough for that to happen. */
export function repeatsAmong(sheets: readonly Worksheet[], kinds: readonly Kind[], length: number): number {
  if (kinds.some((kind) => kind !== "count")) return 0;
  return sheets.length - new Set(sheets.map((sheet) => JSON.stringify(questionsOn(sheet, kinds, length)))).size;
}
