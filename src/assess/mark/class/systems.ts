/** Finds the students in the exports of Moodle, Canvas, Blackboard and Gradescope, by the names that each gives to files. */
import { LIMITS } from "../../../engine/board/limits.js";
import { sourceKindOf } from "../../../lang/file-names.js";
import { unnamed } from "./identity.js";
import type { Remark } from "./identity.js";
import { answersAmong, entriesOf, groupBy, leadOf, textOf } from "./items.js";
import type { Handed, Item } from "./items.js";
import { isUsualName, personIn } from "./names.js";
import { submittersIn } from "./submitters.js";

/** The students that one system's names show, and the items that they account for. */
interface Claim {
  readonly students: readonly Handed[];
  readonly items: readonly Item[];
}

interface Named {
  readonly item: Item;
  readonly groups: Readonly<Record<string, string | undefined>>;
}

function matching(items: readonly Item[], pattern: RegExp): Named[] {
  return items.flatMap((item) => {
    const groups = pattern.exec(item.name)?.groups;
    return groups === undefined ? [] : [{ item, groups }];
  });
}

const itemsIn = (named: readonly Named[]): Item[] => named.map(({ item }) => item);

/** `mod/assign/classes/downloader.php`. A name has no underscore, and the default group no number. */
const MOODLE = /^(?<who>(?<name>.*?)(?:_(?<id>\d+))?)_assignsubmission_[a-z\d]+(?:_(?<file>.+)?)?$/su;

function moodle(items: readonly Item[]): Claim {
  const named = matching(items, MOODLE);
  const students = Array.from(
    groupBy(named, ({ groups }) => groups["who"]),
    ([who, own]): Handed => {
      const { name = "", id = null } = own[0].groups;
      return {
        ...unnamed(leadOf(itemsIn(own)).name),
        system: "moodle",
        name,
        id,
        otherIds: personIn(name).numbers,
        prefix: `${who}_assignsubmission_file`,
        key: `moodle ${who}`,
        entries: own.flatMap(({ item, groups }) => entriesOf(item, groups["file"])),
      };
    },
  );
  return { students, items: itemsIn(named) };
}

/** `lib/content_zipper.rb`: the name in lower case, `LATE`, the user, and then an upload's number and name. */
const CANVAS =
  /^(?:(?<anonymous>LATE_|)anon_(?<code>[A-Za-z\d]{5})|(?<name>[^\sA-Z.-]+?)(?<late>_LATE|_late)?_(?<id>\d+))_(?:\d+_(?<file>.+)|(?<page>(?:text|link)\.html))$/su;

/** Canvas adds `-1` to a name that the student has used before. That is undone where other files or Java need the name. */
function canvasNames(given: readonly string[]): string[] {
  const plain = given.map((name) =>
    /^(?:java|python|javascript|header)$/u.test(sourceKindOf(name) ?? "")
      ? name.replace(/-\d{1,2}(?=\.\w+$)/u, "")
      : name,
  );
  const counts = groupBy(plain, (name) => name);
  return plain.map((name, at) => (counts.get(name)?.length === 1 ? name : given[at]));
}

const givenName = ({ groups }: Named): string => groups["file"] ?? groups["page"] ?? "";

/** In `cs_2301_20230001_ann.c` the first number is a class, and many people's answers follow it. A name that several files have is no person's. */
function isCrowd(own: readonly Named[], isShared: (name: string) => boolean): boolean {
  const given = own.map(givenName);
  const isPersonal = (name: string): boolean => !isUsualName(name) && !isShared(name);
  if (given.filter(isPersonal).length < 2 && new Set(given).size === given.length) return false;
  const answers = new Set(answersAmong(itemsIn(own)));
  const names = own.filter(({ item }) => answers.has(item)).map(givenName);
  const personal = new Set(names.filter(isPersonal).map((name) => name.replaceAll(/[-\d]/gu, "")));
  return personal.size > 1 || new Set(names).size < names.length;
}

/** Only the last submission is exported, so all of a user's files came together. */
function canvas(items: readonly Item[]): Claim {
  const files = items.filter(({ kind }) => kind !== "folder");
  const named = matching(files, CANVAS).filter(
    ({ groups: { name = "" } }) => !isUsualName(name) || /^team|group/u.test(name),
  );
  const users = [...groupBy(named, ({ groups }) => groups["id"] ?? groups["code"])];
  const hasOneName = (own: readonly Named[]): boolean => new Set(own.map(({ groups }) => groups["name"])).size === 1;
  const uses = groupBy(named, givenName);
  const crowds = users.filter(([, own]) => isCrowd(own, (name) => uses.get(name)?.length !== 1));
  if (!users.every(([, own]) => hasOneName(own)) || 2 * crowds.length >= users.length)
    return { students: [], items: [] };
  const crowded = new Set(crowds.map(([id]) => id));
  const students = users.map(([id = "", own]): Handed => {
    const { name = null, late, anonymous } = own[0].groups;
    const names = canvasNames(own.map(givenName));
    const remarks: Remark[] = [];
    if (late !== undefined || anonymous === "LATE_") remarks.push({ code: "late" });
    if (crowded.has(id))
      remarks.push({ code: "several-answers", files: answersAmong(itemsIn(own)).map((item) => item.name) });
    return {
      ...unnamed(leadOf(itemsIn(own)).name),
      system: "canvas",
      name,
      id,
      remarks,
      key: `canvas ${id}`,
      entries: own.flatMap(({ item }, at) => entriesOf(item, names[at])),
    };
  });
  return { students, items: itemsIn(named) };
}

/** The word `attempt` is in the course's language. Each attempt has a receipt, whose name ends after the time. */
const BLACKBOARD = /^(?<who>.+_[^_]+)_(?<word>[^_]+)_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/su;
const TYPED_TEXT = /^Submission Field:\r?\n(?!There is no student submission)(?<text>.*)^Comments:/msu;

function blackboardStudent(who: string, own: readonly Named[]): Handed {
  const times = [...new Set(own.map(({ groups }) => groups["time"] ?? ""))].toSorted();
  const last = own.filter(({ groups }) => groups["time"] === times.at(-1));
  const files = last.filter(({ groups }) => groups["file"] !== undefined);
  const receipt = last.find(({ groups }) => groups["file"] === undefined);
  const text = receipt === undefined ? "" : textOf(receipt.item.entries[0]);
  const [, name = null, user = ""] = /^[^:：\n]{1,30}[:：] *(.{1,200}?) *\(([^()\n]+)\)/u.exec(text) ?? [];
  const bytes = new TextEncoder().encode(TYPED_TEXT.exec(text)?.groups?.["text"]?.trim() ?? "");
  const typed = { parts: ["text.html"], isFolder: false, size: bytes.length, read: (): Uint8Array => bytes };
  return {
    ...unnamed(leadOf(itemsIn(files.length > 0 ? files : last)).name),
    system: "blackboard",
    name,
    id: who.endsWith(`_${user}`) ? user : who.slice(who.lastIndexOf("_") + 1),
    remarks: times.length > 1 ? [{ code: "attempts", counted: times.at(-1) ?? "", setAside: times.slice(0, -1) }] : [],
    key: `blackboard ${who}`,
    entries: [
      ...files.flatMap(({ item, groups }) => entriesOf(item, groups["file"])),
      ...(bytes.length > 0 ? [typed] : []),
    ],
  };
}

function blackboard(items: readonly Item[]): Claim {
  const all = matching(items, BLACKBOARD);
  const hasReceipt = ({ item, groups }: Named): boolean =>
    groups["file"] === undefined && textOf(item.entries[0]).includes(`${item.stem}_`);
  const words = new Set(["attempt", ...all.filter(hasReceipt).map(({ groups }) => groups["word"])]);
  const named = all.filter(({ groups }) => words.has(groups["word"]));
  const users = groupBy(named, ({ groups }) => groups["who"] ?? "");
  return { students: Array.from(users, ([who, own]) => blackboardStudent(who, own)), items: itemsIn(named) };
}

function gradescope(items: readonly Item[]): Claim {
  const metadata = items.find(({ name }) => name === "submission_metadata.yml");
  if (metadata === undefined) return { students: [], items: [] };
  const submitters = submittersIn(textOf(metadata.entries[0], LIMITS.studentBytes));
  const own = items.filter(({ name }) => submitters.has(name) || /^submission_\d+$/u.test(name));
  const students = own.map((item): Handed => {
    const people = submitters.get(item.name) ?? [];
    const { name = null, sid = null, email } = people.length === 1 ? people[0] : {};
    const members = people.map((person) => person.name ?? person.email ?? "");
    return {
      ...unnamed(item.name),
      system: "gradescope",
      name,
      id: sid,
      otherIds: email === undefined ? [] : [email],
      remarks: people.length > 1 ? [{ code: "group", members }] : [],
      key: `gradescope ${email ?? item.name}`,
      entries: entriesOf(item),
    };
  });
  return { students, items: [metadata, ...own] };
}

/** Canvas's names are the least peculiar, so it gets what the others leave. */
const SYSTEMS = [moodle, gradescope, blackboard, canvas];

/** The students that an export's names show, and the items that are left. */
export function exportedAmong(items: readonly Item[]): { students: Handed[]; rest: readonly Item[] } {
  let rest = items;
  const students = SYSTEMS.flatMap((system) => {
    const claim = system(rest);
    const claimed = new Set(claim.items);
    rest = rest.filter((item) => !claimed.has(item));
    return claim.students;
  });
  return { students, rest };
}
