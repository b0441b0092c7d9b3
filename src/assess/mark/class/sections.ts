/** Tells a folder of students from one student's folder, by what it holds and by the folders beside it. */
import type { Entry } from "./entry.js";
import { answersAmong, groupBy, isBox, itemsOf } from "./items.js";
import type { Item } from "./items.js";
import { isUsualName, marksProject, personIn } from "./names.js";
import { exportedAmong } from "./systems.js";

const LATE =
  /^(?:late|overdue|resubmi(?:t|ts|ssions?|tted)|迟交|补交|晚交|重交)(?:[-_ ]?(?:submissions?|work|作业))?$/iu;
const SECTION = /^(?:section|class|period)(?![a-z])|submissions|班(?:作业)?$/iu;
const FOR_THE_CLASS =
  /^(?:readme.*\.(?:txt|md)|readme|index\.html?|makefile|licen[cs]e(?:\.\w+)?|.*\.toml|(?:roster|names|students|名单)\.txt|.*(?:roster|names|students|grades|marks|名单|成绩).*\.(?:csv|xlsx?|ods))$/iu;
/** One student seldom keeps more versions than this side by side. */
const MOST_VERSIONS = 3;

export const isLateFolder = (item: Item): boolean => isBox(item) && LATE.test(item.stem);

/** Whether a file among students is the teacher's own. */
export const isStray = (item: Item): boolean =>
  item.kind !== "folder" && FOR_THE_CLASS.test(item.name) && !/^readme.*\d{6}/iu.test(item.name);

/** What a folder or archive is, seen by itself. */
export interface Look {
  readonly holds: "student" | "students" | "either";
  /** The names of the answers in it, if there are several. */
  readonly answers: readonly string[];
  readonly isNamedSection: boolean;
}

export function lookOf(box: Item, inside: readonly Entry[]): Look {
  const look = { answers: [], isNamedSection: SECTION.test(box.stem) };
  const children = itemsOf(inside).filter((item) => !isStray(item));
  const { students } = exportedAmong(children);
  // One name of Canvas's form may be chance.
  if (students.length > 1 || students.some(({ system }) => system !== "canvas")) return { ...look, holds: "students" };
  const personal = (items: readonly Item[]): Item[] => items.filter(({ name }) => !isUsualName(name));
  const mayBeMany = (items: readonly Item[]): boolean => personal(items).length > 1 || items.length > MOST_VERSIONS;
  if (!mayBeMany(children) || inside.some(({ parts }) => marksProject(parts[0] ?? "")))
    return { ...look, holds: "student" };
  const own = personIn(box.stem).numbers;
  const numbersIn = (items: readonly Item[]): Set<string> =>
    new Set(items.map(({ stem }) => personIn(stem).numbers.join(" ")).filter((numbers) => numbers !== ""));
  const answers = answersAmong(children);
  const numbers = numbersIn(answers);
  const names = answers.map(({ name }) => name);
  const areDated = own.length > 0 && personal(answers).length === 0;
  const isCrowd = personal(answers).filter(({ kind }) => kind !== "text").length >= 2 * MOST_VERSIONS;
  if (isCrowd || (numbers.size > 2 && !areDated) || (look.isNamedSection && mayBeMany(answers)))
    return { ...look, answers: names, holds: "students" };
  // A student prints many boards, under names such as `out-8`.
  const isPrinted = answers.every(({ kind }) => kind === "text") && personal(answers).length < 2;
  const isOne =
    isPrinted || !(mayBeMany(answers) || numbers.size > 1) || areDated || (own.length > 0 && numbers.size < 2);
  return isOne ? { ...look, holds: "student" } : { ...look, answers: names, holds: "either" };
}

/**
 * Settles the doubtful ones among folders that lie side by side with `files` loose programs. They are students
 * if most of the others are, and sections if each has many answers under names of its own.
 */
export function settle(looks: readonly Look[], files: number): "student" | "students" | "unclear" {
  const doubtful = looks.filter(({ holds }) => holds === "either");
  const single = files + looks.filter(({ holds, isNamedSection }) => holds === "student" && !isNamedSection).length;
  const others = looks.length + files - single;
  const areFew = doubtful.every(({ answers }) => answers.length <= MOST_VERSIONS);
  if (doubtful.length === 0 || single > others || (single === others && areFew)) return "student";
  const uses = groupBy(
    doubtful.flatMap(({ answers }) => answers),
    (name) => name,
  );
  const isOwn = (name: string): boolean => !isUsualName(name) && uses.get(name)?.length === 1;
  const areOwn = (names: readonly string[]): boolean =>
    names.length >= MOST_VERSIONS || names.filter((name) => personIn(name).numbers.length > 0).length > 1;
  const areSections = single === 0 && doubtful.every(({ answers }) => areOwn(answers.filter(isOwn)));
  return areSections ? "students" : "unclear";
}

/** Whether the only folder or archive is the work of a class of one, and no wrapper around the class. */
export function isClassOfOne(box: Item, inside: readonly Entry[]): boolean {
  const children = itemsOf(inside);
  if (children.length === 0 || box.name === "submission") return box.kind === "folder";
  const own = personIn(box.stem).numbers;
  const isOthers = ({ stem }: Item): boolean => personIn(stem).numbers.some((number) => !own.includes(number));
  if (children.some(isOthers) || exportedAmong(children).students.length > 0) return false;
  const work = children.filter(({ kind }) => kind !== "other" && kind !== "document");
  if (work.length === 1 && isBox(work[0])) return /^\d{6,}/u.test(box.name);
  if (box.kind === "folder" && children.length === 1) return true;
  if (children.every(({ name }) => isUsualName(name)))
    return lookOf(box, inside).holds === "student" && children.filter(isBox).length < 3;
  return false;
}
