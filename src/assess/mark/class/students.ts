/** Tells the students of a class apart, by the names of their files. In doubt it makes two rows, never one. */
import { LIMITS } from "../../../engine/board/limits.js";
import { Unopened, obstacleOf, stopPast } from "./entry.js";
import type { Entry } from "./entry.js";
import { inNameOrder, isJunk, isUsualName, kindOf, stemOf } from "./names.js";
import { zipEntries } from "./zip.js";

/** One student's files, still packed. */
export interface Handed {
  readonly student: string;
  readonly entries: readonly Entry[];
}

/** A file, or a folder with all that is in it. Its entries' paths begin with its name. */
interface Item {
  readonly name: string;
  readonly isFolder: boolean;
  readonly entries: Entry[];
}

const MOODLE = /^(.*_\d+)_assignsubmission_/u;
const CANVAS = /^([^_\dA-Z]+)(?:_LATE|_late)?_(\d+)_\d+_(.+)$/u;
const STUDENT_NUMBER = /\d{6,}/u;
const SECTION = /^(?:section|class|group)(?![a-z])|submissions|班(?:作业)?(?:\.zip)?$/iu;
/** Folders and zips around the students. */
const MOST_WRAPPERS = 6;

function itemsOf(entries: readonly Entry[]): Item[] {
  const files = new Array<Item>();
  const folders = new Map<string, Item>();
  for (const entry of entries.filter(({ parts }) => parts.length > 0 && !isJunk(parts[0]))) {
    const [name] = entry.parts;
    if (entry.parts.length === 1 && !entry.isFolder) files.push({ name, isFolder: false, entries: [entry] });
    else if (folders.get(name)?.entries.push(entry) === undefined)
      folders.set(name, { name, isFolder: true, entries: [entry] });
  }
  return [...folders.values(), ...files].toSorted((a, b) => inNameOrder(a.name, b.name));
}

const isBox = ({ name, isFolder }: Item): boolean => isFolder || kindOf(name) === "zip";
const mayHoldWork = ({ name, isFolder }: Item): boolean => isFolder || kindOf(name) !== "other";

/** The items in a folder or zip. A zip that does not open is left to its student's row, unless it is the whole class. */
function inside({ name, isFolder, entries }: Item, isClass: boolean): Item[] | undefined {
  if (isFolder) return itemsOf(entries.map((entry) => ({ ...entry, parts: entry.parts.slice(1) })));
  if (isClass && kindOf(name) === "other-archive") throw new Unopened({ code: "other-archive" });
  if (kindOf(name) !== "zip") return undefined;
  try {
    stopPast(isClass ? "classBytes" : "studentBytes", entries[0].size);
    return itemsOf(zipEntries(entries[0].read()));
  } catch (error) {
    if (isClass) throw new Unopened(obstacleOf(error));
    return void obstacleOf(error);
  }
}

/** The student that an export's name stands for. `hw_2024_01_ann.c` only looks like Canvas, where numbers are people. */
function exportKeys(items: readonly Item[]): (string | undefined)[] {
  const canvas = items.map(({ name, isFolder }) => {
    const match = isFolder ? null : CANVAS.exec(name);
    return match === null || isUsualName(match[1]) ? undefined : { name: match[1], id: match[2], file: match[3] };
  });
  const count = (key: (each: { name: string; id: string }) => string): number =>
    new Set(canvas.flatMap((each) => (each === undefined ? [] : [key(each)]))).size;
  const ids = count(({ id }) => id);
  // In `cs_2301_20230001_ann.c` the first number is a class, and many people's names follow it.
  const named = canvas.filter(
    (each) => each !== undefined && kindOf(each.file) !== "other" && !isUsualName(each.file.replaceAll(/\d/gu, "")),
  );
  const isCanvas =
    count(({ name }) => name) > 1 && ids === count(({ name, id }) => name + id) && named.length < 2 * ids;
  return items.map(({ name }, at) => MOODLE.exec(name)?.[1] ?? (isCanvas ? canvas[at]?.id : undefined));
}

/** Whether a folder or zip among others holds students, as a section of the class does. */
function holdsStudents({ name }: Item, children: readonly Item[], hasRivals: boolean): boolean {
  if (exportKeys(children).some((key) => key !== undefined)) return true;
  const work = children.filter(mayHoldWork);
  const numbers = new Set(work.flatMap((child) => STUDENT_NUMBER.exec(child.name) ?? []));
  if (STUDENT_NUMBER.test(name)) return numbers.size > 2 && ![...numbers].some((number) => name.includes(number));
  const people = work.filter((child) => !isUsualName(child.name.replaceAll(/\d/gu, "")));
  if (numbers.size > 1 || (SECTION.test(name) && people.length > 1)) return true;
  const boxes = people.filter(isBox);
  return people.length === work.length && (hasRivals ? boxes.length > 2 : people.length > 2);
}

/** Whether the only folder or zip is the work of a class of one, and no wrapper. */
function isOneStudent({ name, isFolder }: Item, children: readonly Item[]): boolean {
  const work = children.filter(mayHoldWork);
  const isNamed = (child: Item): boolean => MOODLE.test(child.name) || STUDENT_NUMBER.test(child.name);
  if (children.length === 0 || name === "submission") return isFolder;
  if (children.some(isNamed)) return false;
  if (work.length === 1 && isBox(work[0])) return /^\d{6,}/u.test(name);
  return (isFolder && children.length === 1) || children.every((child) => isUsualName(child.name));
}

/** Canvas's files under the names that the student gave them. It adds `-1`, `-2` to a file that is handed in again. */
function latestOfCanvas(items: readonly Item[]): { item: Item; name: string }[] {
  const latest = new Map<string, { item: Item; name: string; turn: number }>();
  for (const item of items) {
    const given = CANVAS.exec(item.name)?.[3] ?? item.name;
    const [, stem, turn = "0", ending] = /^(.*?)(?:-(\d{1,2}))?(\.[^.]*|)$/su.exec(given) ?? [];
    // Outputs may be numbered by their student.
    const isAgain = kindOf(given) !== "text" || items.some((other) => other.name.endsWith(`_${stem}${ending}`));
    const name = isAgain ? stem + ending : given;
    if (Number(turn) >= (latest.get(name)?.turn ?? 0)) latest.set(name, { item, name, turn: Number(turn) });
  }
  return [...latest.values()];
}

function handedOf(items: readonly Item[], isExport: boolean): Handed {
  const isCanvas = isExport && !MOODLE.test(items[0].name);
  const named = isCanvas
    ? latestOfCanvas(items)
    : items.map((item) => ({ item, name: item.name.replace(/^.*_assignsubmission_[a-z]+_(?=.)/u, "") }));
  const first = named.find(({ item }) => kindOf(item.name) === "source") ?? named.find(({ item }) => mayHoldWork(item));
  return {
    student: (first ?? named[0]).item.name,
    entries: named.flatMap(({ item, name }) =>
      item.entries.map((entry) => ({ ...entry, parts: item.isFolder ? entry.parts.slice(1) : [name] })),
    ),
  };
}

/** What the folders and zips that hold students have come to. Small zips can hold a great deal. */
interface Opened {
  bytes: number;
  entries: number;
}

function mayOpen(opened: Opened, item: Item, children: readonly Item[]): boolean {
  if (item.isFolder) return true;
  opened.bytes += item.entries[0].size;
  opened.entries += children.reduce((sum, { entries }) => sum + entries.length, 0);
  return opened.bytes <= LIMITS.classBytes && opened.entries <= LIMITS.classEntries;
}

function studentsAmong(items: readonly Item[], depth: number, isTop: boolean, opened: Opened): Handed[] {
  const keys = exportKeys(items);
  const stems = new Map(items.flatMap((item, at) => (mayHoldWork(item) ? [[stemOf(item.name), at] as const] : [])));
  const groups = new Map<string | number, Item[]>();
  for (const [at, item] of items.entries()) {
    // A report or a binary goes with the work of the same name.
    const key = keys[at] ?? (mayHoldWork(item) ? at : (stems.get(stemOf(item.name)) ?? at));
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  const isAlone = isTop && items.length === 1;
  // A list of names may lie beside the class.
  const hasRivals = items.filter((item) => isBox(item) || kindOf(item.name) === "source").length > 1;
  return [...groups].flatMap(([key, group]) => {
    const item = group.find(mayHoldWork) ?? group[0];
    const children =
      typeof key === "string" || depth >= MOST_WRAPPERS ? undefined : inside(item, isAlone && depth === 0);
    if (
      children !== undefined &&
      isAlone &&
      !isOneStudent(item, children) &&
      (depth === 0 || mayOpen(opened, item, children))
    )
      return studentsAmong(children, depth + 1, true, opened);
    if (
      children !== undefined &&
      !isAlone &&
      holdsStudents(item, children, hasRivals) &&
      mayOpen(opened, item, children)
    )
      return studentsAmong(children, depth + 1, false, opened).map((each) => ({
        ...each,
        student: `${item.name}/${each.student}`,
      }));
    return [handedOf(group, typeof key === "string")];
  });
}

/** It throws `Unopened` if the class is one archive that does not open. */
export function studentsOf(entries: readonly Entry[]): Handed[] {
  stopPast("classEntries", entries.length);
  return studentsAmong(itemsOf(entries), 0, true, { bytes: 0, entries: 0 });
}
