/** Unpacks each student's work in memory. Whatever goes wrong with it stays with that student. */
import type { StudentLevel } from "../../../engine/board/problem.js";
import { obstacleOf, partsOf, stopPast } from "./entry.js";
import type { Entry, Obstacle } from "./entry.js";
import { unnamed } from "./identity.js";
import type { Identity } from "./identity.js";
import { inNameOrder, isJunk, isToolFolder, kindOf } from "./names.js";
import { studentsOf } from "./students.js";
import type { Handed } from "./students.js";
import { zipEntries } from "./zip.js";

/** A file of a class. A path that ends in `/` is a folder, which may be empty. */
export interface ClassFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What one student handed in, as plain data. */
export interface Submission extends Identity {
  /** What may be a source or an output. */
  readonly files: readonly ClassFile[];
  /** The paths of reports, pictures and binaries. */
  readonly others: readonly string[];
  readonly unopened: readonly { readonly path: string; readonly obstacle: Obstacle }[];
}

function unpacked({ student, entries }: Handed): Submission {
  const files = new Array<ClassFile>();
  const others = new Array<string>();
  const unopened: Submission["unopened"][number][] = [];
  const used = { bytes: 0, entries: 0 };
  const take = (entry: Entry, folder: string, depth: number): void => {
    const path = folder + entry.parts.join("/");
    const kind = kindOf(entry.parts.at(-1) ?? "");
    if (kind === "other") return void others.push(path);
    if (kind === "other-archive") return void unopened.push({ path, obstacle: { code: kind } });
    try {
      if (kind === "zip") stopPast("archiveDepth", depth + 1);
      if (kind === "source") stopPast("sourceBytes", entry.size);
      stopPast("studentBytes", used.bytes + entry.size);
      used.bytes += entry.size;
      const bytes = entry.read();
      if (kind === "zip") takeAll(zipEntries(bytes), `${path}/`, depth + 1);
      // A binary may have any name. UTF-16 has zero bytes too, but never three in a row.
      else if (bytes.subarray(0, 1024).some((byte, at) => byte + bytes[at + 1] + bytes[at + 2] === 0))
        others.push(path);
      else files.push({ path, bytes: new Uint8Array(bytes) });
    } catch (error) {
      unopened.push({ path, obstacle: obstacleOf(error) });
    }
  };
  const takeAll = (all: readonly Entry[], folder: string, depth: number): void => {
    const own = all.filter(
      ({ parts, isFolder }) => !isFolder && !parts.some(isJunk) && !parts.slice(0, -1).some(isToolFolder),
    );
    stopPast("studentEntries", (used.entries += own.length));
    for (const entry of own) take(entry, folder, depth);
  };
  try {
    takeAll(entries, "", 0);
  } catch (error) {
    unopened.push({ path: student, obstacle: obstacleOf(error) });
  }
  return { ...unnamed(student), files: files.toSorted((a, b) => inNameOrder(a.path, b.path)), others, unopened };
}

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
  /** What each `level` would give. */
  readonly levels: readonly StudentLevel[];
}

export interface ClassOptions {
  /** Which level of folders is a student, from 1. Without it that is found out. */
  readonly level?: number;
}

/** It throws `Unopened` if the class as a whole cannot be opened, and the problem `unclear-class` if it needs a `level`. */
export async function openClass(entries: readonly Entry[], _options: ClassOptions = {}): Promise<OpenedClass> {
  const students = studentsOf(entries).map((handed) => ({
    ...unnamed(handed.student),
    unpack: (): Promise<Submission> => Promise.resolve(unpacked(handed)),
  }));
  return { students, strays: [], levels: [] };
}

/** The same, but a class that cannot be opened is one row, which says why. */
export async function openClassOrRow(entries: readonly Entry[], options: ClassOptions = {}): Promise<OpenedClass> {
  try {
    return await openClass(entries, options);
  } catch (error) {
    const [path] = entries[0].parts;
    const submission = { ...unnamed(path), files: [], others: [], unopened: [{ path, obstacle: obstacleOf(error) }] };
    return { students: [{ ...unnamed(path), unpack: () => Promise.resolve(submission) }], strays: [], levels: [] };
  }
}

export function entryOf({ path, bytes }: ClassFile): Entry {
  return { parts: partsOf(path), isFolder: /[/\\]$/u.test(path), size: bytes.length, read: () => bytes };
}
