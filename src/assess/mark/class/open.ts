/** Opens a class: who its students are, and a way to unpack each one's work. */
import { refuse } from "../../../engine/board/problem.js";
import type { StudentLevel } from "../../../engine/board/problem.js";
import { obstacleOf, partsOf } from "./entry.js";
import type { Entry } from "./entry.js";
import { identityOf, unnamed } from "./identity.js";
import type { Identity } from "./identity.js";
import { findStudents } from "./students.js";
import { unpackWork } from "./submission.js";
import type { ClassFile, Submission } from "./submission.js";

/** A student whose work is unpacked only when it is marked, so that a class need not fit in memory. */
export interface Packed extends Identity {
  /** The submission has more remarks: those on files that were not read. */
  readonly unpack: () => Promise<Submission>;
}

/** A class whose students have been told apart. */
export interface OpenedClass {
  readonly students: readonly Packed[];
  /** The paths of files that are no student's, such as a list of names. */
  readonly strays: readonly string[];
}

interface ClassOptions {
  /** Which level of folders is a student, from 1. Without it that is found out. */
  readonly level?: number;
}

const EXAMPLES = 3;

async function levelOf(entries: readonly Entry[], level: number): Promise<StudentLevel> {
  const { students } = await findStudents(entries, level);
  return { level, count: students.length, examples: students.slice(0, EXAMPLES).map(({ student }) => student) };
}

/** It throws `Unopened` if the class as a whole cannot be opened, and the problem `unclear-class` if it needs a `level`. */
export async function openClass(entries: readonly Entry[], { level }: ClassOptions = {}): Promise<OpenedClass> {
  const { students, strays, unclearAt } = await findStudents(entries, level);
  if (unclearAt !== undefined)
    refuse({
      code: "unclear-class",
      levels: [await levelOf(entries, unclearAt), await levelOf(entries, unclearAt + 1)],
    });
  return {
    students: students.map((handed) => ({
      ...identityOf(handed),
      unpack: () => unpackWork(identityOf(handed), handed.entries),
    })),
    strays,
  };
}

/** The same, but a class that cannot be opened is one row, which says why. */
export async function openClassOrRow(entries: readonly Entry[], options: ClassOptions = {}): Promise<OpenedClass> {
  try {
    return await openClass(entries, options);
  } catch (error) {
    const [path] = entries[0].parts;
    const unopened = [{ path, obstacle: obstacleOf(error) }];
    const submission = { ...unnamed(path), files: [], excerpts: [], others: [], unopened };
    return { students: [{ ...unnamed(path), unpack: () => Promise.resolve(submission) }], strays: [] };
  }
}

export function entryOf({ path, bytes }: ClassFile): Entry {
  return { parts: partsOf(path), isFolder: /[/\\]$/u.test(path), size: bytes.length, read: () => bytes };
}
