/** The table of a class, as plain data: a row for everybody, with what the teacher has typed into it. */
import { matchClassList } from "../class/class-list.js";
import type { Listed } from "../class/class-list.js";
import { stemOf } from "../class/names.js";
import type { Mark, MarkCheck } from "../report.js";
import { numberIn } from "./cells.js";
import { digest } from "./digest.js";

/** The teacher's own word on a student. */
export interface Typed {
  readonly score: number | null;
  readonly comment: string;
  /** The fingerprint of the work that the teacher had before them; empty if that is not known. */
  readonly work: string;
}

export const NOTHING_TYPED: Typed = { score: null, comment: "", work: "" };

/** The fingerprint of a listed student who handed in nothing. */
export const NO_WORK = "none";

/** The report's columns, besides one for each check. */
type Column =
  | ("student" | "name" | "id" | "verdict" | "score" | "teacherScore" | "comment" | "cause" | "notes")
  | ("failure" | "divideAndConquer" | "line" | "basis" | "boards" | "compiler" | "file" | "record");

export type SavedCells = Readonly<Partial<Record<Column | MarkCheck["id"], string>>>;

export interface Row {
  /** What the row is known by from one marking to the next. */
  readonly key: string;
  /** The name of their folder, archive or file; empty if they handed in nothing. */
  readonly student: string;
  readonly name: string | null;
  readonly id: string | null;
  /** `null` if the class holds no work of theirs. */
  readonly mark: Mark | null;
  /** The work's fingerprint, from `workOf`; empty if that is not known. */
  readonly work: string;
  /** Their place in the class list. */
  readonly listedAt: number | null;
  /** For work that matched nobody, who it may be from. For a listed student with none, which work may be theirs. */
  readonly mayBe: readonly string[];
  readonly typed: Typed;
  /** The cells of the teacher's own columns. */
  readonly added: readonly string[];
  /** A score in an earlier report that may have been the teacher's or ours. It is shown, and does not count. */
  readonly earlierScore: string;
  /** For somebody who is only in the earlier report, their row as it stood, and the score that we had given. */
  readonly former: { readonly cells: SavedCells; readonly score: number | null } | null;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly outOf: number;
  readonly hasList: boolean;
  /** The headings of the teacher's own columns. */
  readonly added: readonly string[];
}

export const BLANK_ROW: Row = {
  key: "",
  student: "",
  name: null,
  id: null,
  mark: null,
  work: NO_WORK,
  listedAt: null,
  mayBe: [],
  typed: NOTHING_TYPED,
  added: [],
  earlierScore: "",
  former: null,
};

/** The score that counts. */
export const scoreIn = ({ typed, mark }: Row): number | null => typed.score ?? mark?.score ?? null;

export const isTyped = ({ score, comment }: Typed): boolean => score !== null || comment !== "";

/** Whether the work is no longer what the teacher scored or commented on. */
export function hasChanged({ typed, work, mark }: Row): boolean {
  return mark !== null && isTyped(typed) && typed.work !== "" && work !== "" && typed.work !== work;
}

const lettersIn = (text: string): number => text.replaceAll(/[^\p{L}\p{N}]/gu, "").length;

/** What to call the person of a row. With no ID beside it, a name that was cut from a file's may have lost too much. */
export function whoIs({ student, name, id }: Pick<Row, "student" | "name" | "id">): string {
  if (name === null) return student === "" ? (id ?? "") : student;
  return id === null && lettersIn(name) < lettersIn(stemOf(student)) ? student : name;
}

/** A score as a teacher types it: `null` for none, and `undefined` for what is no score. */
export function typedScore(text: string, outOf: number): number | null | undefined {
  if (text.trim() === "") return null;
  const score = numberIn(text);
  return score !== undefined && score <= outOf ? score : undefined;
}

function withList(rows: readonly Row[], marks: readonly Mark[], list: readonly Listed[]): Row[] {
  const { matches, absent, unmatched } = matchClassList(marks, list);
  const handed = [...rows];
  for (const { student, row } of matches) {
    const { name, id } = handed[student];
    handed[student] = { ...handed[student], name: list[row].name ?? name, id: list[row].id ?? id, listedAt: row };
  }
  for (const { student, candidates } of unmatched)
    handed[student] = { ...handed[student], mayBe: candidates.map((row) => whoIs({ student: "", ...list[row] })) };
  const turns = new Map<string, number>();
  const missing = absent.map((listedAt): Row => {
    const { name, id } = list[listedAt];
    const person = digest([name ?? "", id ?? ""]);
    const turn = (turns.get(person) ?? 0) + 1;
    turns.set(person, turn);
    const doubtful = unmatched.filter(({ candidates }) => candidates.includes(listedAt));
    const mayBe = doubtful.map(({ student }) => marks[student].student);
    return { ...BLANK_ROW, key: digest([person, String(turn)]), name, id, listedAt, mayBe };
  });
  return [...handed, ...missing];
}

interface TableOptions {
  /** The class list. Those on it who handed in nothing get rows after the others. */
  readonly list?: readonly Listed[];
  /** The fingerprint of each mark's work, from `workOf`. */
  readonly works?: readonly string[];
}

/** The first rows are those of `marks`, in their order. */
export function tableOf(marks: readonly Mark[], outOf: number, { list, works }: TableOptions = {}): Table {
  const rows = marks.map((mark, at): Row => {
    const { student, name, id } = mark;
    return { ...BLANK_ROW, key: digest([student.normalize("NFC")]), student, name, id, mark, work: works?.[at] ?? "" };
  });
  return { rows: list ? withList(rows, marks, list) : rows, outOf, hasList: list !== undefined, added: [] };
}
