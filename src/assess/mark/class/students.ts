/** Walks down a class to its students, through the folders around it and the folders of its sections. */
import { LIMITS } from "../../../engine/board/limits.js";
import { archiveEntries } from "../unpack/archive.js";
import { Allowance, obstacleOf, stopPast } from "./entry.js";
import type { Entry } from "./entry.js";
import type { Remark } from "./identity.js";
import { entriesOf, groupBy, isBox, itemsOf } from "./items.js";
import type { Handed, Item } from "./items.js";
import { looseStudents } from "./loose.js";
import { inNameOrder } from "./names.js";
import { isClassOfOne, isLateFolder, isStray, lookOf, settle } from "./sections.js";
import type { Look } from "./sections.js";
import { exportedAmong } from "./systems.js";

/** Folders and archives around the students. */
const MOST_WRAPPERS = 9;

export interface Found {
  readonly students: readonly Handed[];
  readonly strays: readonly string[];
  /** The level at which folders may be students or sections. They have been taken for students. */
  readonly unclearAt: number | undefined;
}

/** Where some items lie. */
interface Place {
  /** What the names of students here begin with. Folders around the whole class add nothing to it. */
  readonly path: string;
  readonly level: number;
  readonly depth: number;
}

/** An archive that does not open is left to its student's row. */
async function opened(box: Item, allowance: Allowance): Promise<Entry[] | undefined> {
  if (box.kind === "folder") return entriesOf(box);
  return archiveEntries(box.entries[0], allowance).catch((error: unknown) => void obstacleOf(error));
}

const withRemark = (student: Handed, remark: Remark): Handed => ({ ...student, remarks: [...student.remarks, remark] });

/** Late work takes the place of what the same student handed in before, if it is clear whose that is. */
function withLate(onTime: readonly Handed[], late: readonly Handed[]): Handed[] {
  const earlier = groupBy(onTime, ({ key }) => key);
  const later = groupBy(late, ({ key }) => key);
  const replaced = new Set<Handed>();
  const last = late.map((each) => {
    const student = each.remarks.some(({ code }) => code === "late") ? each : withRemark(each, { code: "late" });
    const before = earlier.get(student.key) ?? [];
    const isEmpty = student.entries.every(({ isFolder }) => isFolder);
    if (before.length !== 1 || later.get(student.key)?.length !== 1 || isEmpty) return student;
    replaced.add(before[0]);
    return withRemark(student, { code: "attempts", counted: student.student, setAside: [before[0].student] });
  });
  return [...onTime.filter((student) => !replaced.has(student)), ...last];
}

class Walk {
  readonly strays: string[] = [];
  unclearAt: number | undefined;
  readonly #level: number | undefined;
  readonly #allowance = new Allowance("classBytes");
  #entries = 0;

  constructor(level: number | undefined) {
    this.#level = level;
  }

  /** It throws `Unopened` if the class is one archive that does not open. */
  async studentsOf(entries: readonly Entry[]): Promise<Handed[]> {
    const items = itemsOf(entries);
    const top = { path: "", level: 1, depth: 0 };
    if (items.length !== 1 || items[0].kind !== "archive") return this.#among(items, top);
    const inside = await archiveEntries(items[0].entries[0], this.#allowance);
    if (this.#level === undefined && isClassOfOne(items[0], inside)) return this.#asStudents(items, top, new Map());
    return this.#among(itemsOf(inside), top);
  }

  /** Nothing, if the class would grow past its limits. The box is then one row, which says so. */
  async #within(box: Item, place: Place): Promise<Handed[] | undefined> {
    const inside = await opened(box, this.#allowance);
    if (inside === undefined || (box.kind === "archive" && (this.#entries += inside.length) > LIMITS.classEntries))
      return undefined;
    const items = itemsOf(inside);
    return items.length === 0 && !isLateFolder(box) && place.path !== "" ? undefined : this.#among(items, place);
  }

  /** The boxes that hold students, and what was seen of the others. */
  async #sectionsAmong(items: readonly Item[], isAlone: boolean, { level }: Place): Promise<[Item[], Map<Item, Look>]> {
    const boxes = items.filter((item) => isBox(item) && !isLateFolder(item));
    const looks = new Map<Item, Look>();
    if (this.#level !== undefined) return [level < this.#level ? boxes : [], looks];
    for (const box of boxes) {
      // What is only looked into is dropped at once, so it does not count against the class.
      const inside = await opened(
        box,
        new Allowance(box.entries[0].size > LIMITS.studentBytes ? "classBytes" : "studentBytes"),
      );
      if (isAlone) return [inside === undefined || isClassOfOne(box, inside) ? [] : boxes, looks];
      looks.set(box, lookOf(box, inside ?? []));
    }
    const files = items.filter(({ kind }) => kind === "source" || kind === "notebook").length;
    const doubtful = settle([...looks.values()], files);
    if (doubtful === "unclear") this.unclearAt ??= level;
    const hasSections = doubtful === "students" || [...looks.values()].some(({ holds }) => holds === "students");
    const isSection = ({ holds, isNamedSection }: Look): boolean =>
      (holds === "either" ? doubtful : holds) === "students" || (hasSections && isNamedSection);
    return [[...looks].filter(([, look]) => isSection(look)).map(([box]) => box), looks];
  }

  #asStudents(items: readonly Item[], { path }: Place, looks: ReadonlyMap<Item, Look>): Handed[] {
    const answers = new Map(Array.from(looks, ([{ name }, look]) => [name, look.answers]));
    return looseStudents(items).map((each) => {
      const files = answers.get(each.student) ?? [];
      const student = { ...each, student: path + each.student };
      return files.length > 0 ? withRemark(student, { code: "several-answers", files }) : student;
    });
  }

  async #among(all: readonly Item[], place: Place): Promise<Handed[]> {
    const { path, level, depth } = place;
    const exported = exportedAmong(all);
    const items = exported.rest.filter((item) => !isStray(item));
    for (const { name } of exported.rest.filter(isStray)) this.strays.push(path + name);
    const isAlone = path === "" && items.length === 1 && exported.students.length === 0;
    const mayDescend = depth < MOST_WRAPPERS;
    const [sections, looks] = await this.#sectionsAmong(mayDescend ? items : [], isAlone, place);
    const inner = new Map<Item, Handed[]>();
    for (const box of [...sections, ...(mayDescend ? items.filter(isLateFolder) : [])]) {
      // Late work lies one folder deeper than the rest.
      const below = {
        path: isAlone ? "" : `${path}${box.name}/`,
        level: isLateFolder(box) ? level : level + 1,
        depth: depth + 1,
      };
      const students = await this.#within(box, below);
      if (students !== undefined) inner.set(box, students);
    }
    const from = (isLate: boolean): Handed[] =>
      [...inner].flatMap(([box, students]) => (isLateFolder(box) === isLate ? students : []));
    const onTime = [
      ...exported.students.map((each) => ({ ...each, student: path + each.student })),
      ...this.#asStudents(
        items.filter((item) => !inner.has(item)),
        place,
        looks,
      ),
      ...from(false),
    ];
    return withLate(onTime, from(true));
  }
}

/** A zip may hold two files of one name. */
function namedApart(students: readonly Handed[]): Handed[] {
  const taken = new Set(students.map(({ student }) => student));
  return [...groupBy(students, ({ student }) => student)].flatMap(([name, same]) => {
    let turn = 1;
    return same.map((each, at) => {
      if (at === 0) return each;
      while (taken.has(`${name} (${++turn})`));
      return { ...each, student: `${name} (${turn})` };
    });
  });
}

/** With a `level`, the students are what lies so many folders deep. It may throw `Unopened`. */
export async function findStudents(entries: readonly Entry[], level?: number): Promise<Found> {
  stopPast("classEntries", entries.length);
  const walk = new Walk(level);
  const students = namedApart(await walk.studentsOf(entries)).toSorted((a, b) => inNameOrder(a.student, b.student));
  return { students, strays: walk.strays, unclearAt: walk.unclearAt };
}
