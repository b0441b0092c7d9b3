/** Tells apart the students whose files no system has named. In doubt it makes two rows, never one. */
import { sourceKindOf } from "../../../lang/file-names.js";
import { unnamed } from "./identity.js";
import type { Remark } from "./identity.js";
import { answersAmong, entriesOf, groupBy, isBox, leadOf, textOf } from "./items.js";
import type { Handed, Item } from "./items.js";
import { personIn } from "./names.js";

const HAN = /^\p{sc=Han}{1,8}$/u;

/** An item, and whose its name says that it is. */
interface Signed {
  readonly item: Item;
  readonly numbers: readonly string[];
  readonly words: readonly string[];
}

const isHeader = ({ name, kind }: Item): boolean => kind === "source" && sourceKindOf(name) === "header";
/** Whether it is work by itself. Anything else goes with work of the same name, if there is any. */
const isWork = (item: Item): boolean =>
  isBox(item) || item.kind === "notebook" || (item.kind === "source" && !isHeader(item));

/**
 * A Chinese name is one word, beside the student number, as in `软件工程-20260110-张三-迭代`. Its side is the one on
 * which the class's words differ most.
 */
function signed(items: readonly Item[]): Signed[] {
  const all = items.map((item) => {
    const { numbers, words } = personIn(item.stem);
    const [before = "", after = ""] = numbers.length === 0 ? [] : item.stem.split(numbers[0]);
    const sides = [personIn(before).words.at(-1), personIn(after).words.at(0)];
    return { item, numbers, words, sides: sides.map((word = "") => (HAN.test(word) ? word : undefined)) };
  });
  const variety = (side: number): number => new Set(all.flatMap(({ sides }) => sides[side] ?? [])).size;
  const side = variety(0) > variety(1) ? 0 : 1;
  return all.map(({ item, numbers, words, sides }) => {
    const chinese = sides[side] ?? sides[1 - side];
    const named = numbers.length === 0 ? words : words.filter((word) => !/^v?\d+$/iu.test(word));
    return { item, numbers, words: chinese === undefined ? named : [chinese] };
  });
}

const keyOf = ({ numbers, words }: Omit<Signed, "item">): string => `${numbers.join(" ")}/${words.join(" ")}`;

/** The files of one number. They are one student's if all begin with one name, as `Ann Lee` and `Ann Lee notes` do. */
function byName(all: readonly Signed[]): Signed[][] {
  const isNamed = ({ item, words }: Signed): boolean => words.length > 0 && !isHeader(item);
  const named = all.filter(isNamed).toSorted((a, b) => a.words.length - b.words.length);
  const unsigned = all.filter((each) => !isNamed(each));
  const name = named.at(0)?.words ?? [];
  const hasName = ({ words }: Signed): boolean =>
    name.every((word, at) => word.toLowerCase() === words.at(at)?.toLowerCase());
  if (named.every(hasName)) return [[...named, ...unsigned]];
  // Several names show that the number is a date or a class's.
  return [...groupBy(named, keyOf).values(), ...unsigned.map((each) => [each])];
}

/** Without a student number, two pieces of work are two students, unless one is the other unpacked. */
function byWork(all: readonly Signed[]): Signed[][] {
  const work = all.filter(({ item }) => isWork(item));
  const leads = work.length > 0 ? work : all.filter(({ item }) => item.kind === "text");
  const isUnpacked = leads.length === 2 && leads.every(({ item }) => isBox(item) && item.stem === leads[0].item.stem);
  const isOne = leads.length === 1 || (isUnpacked && leads.some(({ item }) => item.kind === "folder"));
  if (isOne && all[0].words.length > 0) return [[...all]];
  const isLead = new Set(leads);
  return [...groupBy(all, ({ item }) => item.stem).values()].flatMap((same) => {
    const [first, ...more] = same.filter((each) => isLead.has(each));
    return first === undefined || isOne
      ? [same]
      : [[first, ...same.filter((each) => !isLead.has(each))], ...more.map((each) => [each])];
  });
}

/** A header that is nobody's by its name goes with each source that includes it. */
function withHeaders(groups: readonly Signed[][]): Signed[][] {
  const isOrphan = (group: readonly Signed[]): boolean => group.every(({ item }) => isHeader(item));
  const orphans = new Map(groups.filter(isOrphan).flatMap((group) => group.map((each) => [each.item.name, each])));
  if (orphans.size === 0) return [...groups];
  const included = ({ item }: Signed): Signed[] => {
    const text = item.kind === "source" ? textOf(item.entries[0]) : "";
    return Array.from(text.matchAll(/#\s*include\s*"([^"\n]+)"/gu)).flatMap(([, name]) => orphans.get(name) ?? []);
  };
  const whole = groups.map((group) => (isOrphan(group) ? group : [...new Set([...group, ...group.flatMap(included)])]));
  const used = new Set(whole.filter((group) => !isOrphan(group)).flat());
  return whole
    .map((group) => (isOrphan(group) ? group.filter((each) => !used.has(each)) : group))
    .filter(({ length }) => length > 0);
}

const COPY = / ?[(（](\d{1,2})[)）]$/u;

/** A download numbers a file that comes again, as `name(1).cpp`. Only a student number shows that it is no namesake's. */
function lastAttempts(items: readonly Item[]): { counted: Item[]; remarks: Remark[] } {
  const turnOf = ({ stem }: Item): number => Number(COPY.exec(stem)?.[1] ?? 0);
  const sortOf = (item: Item): string => (isWork(item) ? "work" : item.name.slice(item.stem.length));
  const counted: Item[][] = [];
  const remarks: Remark[] = [];
  for (const same of groupBy(items, (item) => `${item.stem.replace(COPY, "")}/${sortOf(item)}`).values()) {
    const turn = same.reduce((latest, item) => Math.max(latest, turnOf(item)), 0);
    const last = same.filter((item) => turnOf(item) === turn);
    const setAside = same.filter((item) => turnOf(item) < turn).map(({ name }) => name);
    counted.push(last);
    if (setAside.length > 0) remarks.push({ code: "attempts", counted: last[0].name, setAside });
  }
  return { counted: counted.flat(), remarks };
}

/** What all the names begin with, as `hw3-` in a folder of repositories. */
function sharedStart(stems: readonly string[]): number {
  const sorted = stems.toSorted();
  const first = sorted.at(0) ?? "";
  const last = sorted.at(-1) ?? "";
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first === last ? 0 : first.slice(0, length).search(/[^-_ ]*$/u);
}

function nameIn(words: readonly string[]): string | null {
  const chinese = words.filter((word) => HAN.test(word));
  if (chinese.length === 1) return chinese[0];
  const named = words.filter((word) => !/\d/u.test(word));
  return named.length > 0 ? named.join(" ") : null;
}

export function looseStudents(items: readonly Item[]): Handed[] {
  const all = signed(items);
  const numbered = groupBy(all, (each) => (each.numbers.length > 0 ? each.numbers.join(" ") : keyOf(each)));
  const groups = withHeaders(
    [...numbered.values()].flatMap((same) => (same[0].numbers.length > 0 ? byName(same) : byWork(same))),
  );
  const holders = groupBy(
    groups.flatMap(([{ numbers }]) => numbers),
    (number) => number,
  );
  const sharing = (number: string): number => holders.get(number)?.length ?? 0;
  // A word that every one of several names has is the course's or the section's.
  const uses = groupBy(
    groups.flatMap(([{ words }]) => [...new Set(words)]),
    (word) => word,
  );
  const isOwn = (word: string): boolean => groups.length < 3 || uses.get(word)?.length !== groups.length;
  const start = sharedStart(groups.map(([{ item }]) => item.stem));
  return groups.map((group): Handed => {
    const [{ numbers, words }] = group;
    const own = group.map(({ item }) => item);
    const { counted, remarks } = numbers.length > 0 ? lastAttempts(own) : { counted: own, remarks: [] };
    const lead = leadOf(counted);
    const id = numbers
      .toSorted((a, b) => sharing(a) - sharing(b) || b.length - a.length)
      .find((number) => sharing(number) < 3);
    const name = nameIn(words.filter(isOwn));
    const isMany = new Set(counted.filter(isWork).map(({ stem }) => stem)).size > 1;
    const files = isMany ? answersAmong(counted).map((item) => item.name) : [];
    const folders = counted.filter(({ kind }) => kind === "folder").length;
    return {
      ...unnamed(lead.name),
      name,
      id: id ?? null,
      otherIds: id === undefined ? [...new Set([lead.stem, lead.stem.slice(start)])] : [],
      remarks: files.length > 1 ? [...remarks, { code: "several-answers", files }] : remarks,
      key: numbers.length === 0 && words.length === 0 ? lead.stem : keyOf(group[0]),
      entries: counted.flatMap((item) => (folders > 1 ? item.entries : entriesOf(item))),
    };
  });
}
