/** Whose work a row is, and what the teacher should know of how it was found. All of it is plain data. */
import type { Obstacle } from "./entry.js";

/** A system whose exports are known by their names. */
export type CourseSystem = "moodle" | "canvas" | "blackboard" | "gradescope";

/** Something about a student's files that the mark alone does not show. */
export type Remark =
  /** They handed in more than once. Attempts go by their file's name or their time. */
  | { readonly code: "attempts"; readonly counted: string; readonly setAside: readonly string[] }
  | { readonly code: "late" }
  /** Several people handed it in together. */
  | { readonly code: "group"; readonly members: readonly string[] }
  /** Each of these looks like a whole answer, so the row may be several people's. */
  | { readonly code: "several-answers"; readonly files: readonly string[] }
  /** These are neither code nor text, or are reports in which no program was found. */
  | { readonly code: "not-read"; readonly files: readonly string[] }
  /** The code in these reports was left aside, as there is a source. */
  | { readonly code: "quoted"; readonly files: readonly string[] }
  | { readonly code: "unopened"; readonly file: string; readonly obstacle: Obstacle };

/** Whose work it is. */
export interface Identity {
  /** The name of their folder, archive or file. No two in a class are the same. */
  readonly student: string;
  /** The person's or the group's name, where the files give it. Canvas's is squashed, as `leeann`. */
  readonly name: string | null;
  /** Moodle's participant number, Canvas's user ID, Blackboard's user name, or else a student number. */
  readonly id: string | null;
  /** What else a class list may know them by: an e-mail address, a student number, a repository's name. */
  readonly otherIds: readonly string[];
  readonly system: CourseSystem | null;
  /** How Moodle's names for their files begin, as `Ann Lee_101_assignsubmission_file`. It takes feedback back by that. */
  readonly prefix: string | null;
  readonly remarks: readonly Remark[];
}

/** Somebody of whom only their file's name is known. */
export function unnamed(student: string): Identity {
  return { student, name: null, id: null, otherIds: [], system: null, prefix: null, remarks: [] };
}

/** The identity alone, of anything that has one. */
export function identityOf({ student, name, id, otherIds, system, prefix, remarks }: Identity): Identity {
  return { student, name, id, otherIds, system, prefix, remarks };
}
