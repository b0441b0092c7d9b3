/** Matches the work that was handed in to a class list: by ID, and then by name. A doubtful match is no match. */
import type { Identity } from "./identity.js";

/** A row of a class list. */
export interface Listed {
  readonly name: string | null;
  readonly id: string | null;
  /** Such as an e-mail address, a user name or a second number. */
  readonly otherIds?: readonly string[];
}

/** Students and rows go by their places in the two lists. */
export interface Matching {
  readonly matches: readonly { readonly student: number; readonly row: number; readonly by: "id" | "name" }[];
  /** The rows for which no work was found. */
  readonly absent: readonly number[];
  /** The students who got no row, each with the rows that they might be. */
  readonly unmatched: readonly { readonly student: number; readonly candidates: readonly number[] }[];
}

/** A spreadsheet drops the zeros that a number begins with. */
function idsOf({ id, otherIds = [] }: Listed): string[] {
  const ids = [id ?? "", ...otherIds].map((each) => each.normalize("NFKC").trim().toLowerCase());
  return ids.map((each) => each.replace(/^0+(?=\d+$)/u, "")).filter((each) => each !== "");
}

const exactly = (name: string): string => name.normalize("NFKC").toLowerCase();
/** Only Latin and Greek accents go: in other scripts a mark makes another letter. */
const loosely = (name: string): string =>
  exactly(name)
    .normalize("NFD")
    .replaceAll(/[\u0300-\u036F]/gu, "")
    .normalize("NFC");
const wordsOf = (name: string): string[] => name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** No person's name has more, and a longer one would cost its square. */
const MOST_WORDS = 12;

/** A name with its words in any order, and run together from any of them on, as Canvas's `leeann` is. */
function spellingsOf(name: string): string[] {
  const words = wordsOf(name).slice(0, MOST_WORDS);
  const squashed = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
  return words.length === 0 ? [] : [words.toSorted().join(" "), ...squashed];
}

/** Gives the rows that share a key with somebody. */
function finder(rows: readonly Listed[], keysOf: (each: Listed) => string[]): (each: Listed) => number[] {
  const index = new Map<string, number[]>();
  for (const [at, row] of rows.entries())
    for (const key of keysOf(row)) if (index.get(key)?.push(at) === undefined) index.set(key, [at]);
  return (each) => [...new Set(keysOf(each).flatMap((key) => index.get(key) ?? []))];
}

function mayBeOnePerson(first: string | null, second: string | null): boolean {
  if (first === null || second === null) return true;
  const holds = (whole: string, part: string): boolean =>
    wordsOf(loosely(part)).some((word) => wordsOf(loosely(whole)).join("").includes(word));
  return holds(first, second) || holds(second, first);
}

/** No row gets two students, and no student two rows. */
export function matchClassList(students: readonly Identity[], rows: readonly Listed[]): Matching {
  const withId = finder(rows, idsOf);
  const withName = finder(rows, ({ name }) => spellingsOf(exactly(name ?? "")));
  const withLooseName = finder(rows, ({ name }) => spellingsOf(loosely(name ?? "")));
  const found = students.map((student) => {
    const exact = withName(student);
    // These systems' own numbers are small, so a list may have the same ones with another meaning.
    const isOwnNumber = student.system === "moodle" || student.system === "canvas";
    const byId = withId(student).filter((row) => !isOwnNumber || mayBeOnePerson(student.name, rows[row].name));
    return { byId, byName: exact.length > 0 ? exact : withLooseName(student) };
  });
  // Where the list has the students' kind of ID, a namesake with another ID is another person.
  const isListed = (student: Identity): boolean => withId({ name: null, id: student.id }).length > 0;
  const hasTheirIds = students.some((student, at) => found[at].byId.length > 0 && isListed(student));
  const claims = found.map(({ byId, byName }, student) => {
    const named = new Set(byName);
    const both = byId.filter((row) => named.has(row));
    const candidates = both.length > 0 ? both : [...byId, ...byName];
    const isNamesake =
      byId.length === 0 && hasTheirIds && students[student].id !== null && byName.some((row) => rows[row].id !== null);
    const by = byId.length > 0 ? ("id" as const) : ("name" as const);
    return { student, candidates, by, row: candidates.length === 1 && !isNamesake ? candidates[0] : undefined };
  });
  const claimed = new Map<number | undefined, number>();
  for (const { row } of claims) claimed.set(row, (claimed.get(row) ?? 0) + 1);
  const matches = claims.flatMap(({ student, row, by }) =>
    row !== undefined && claimed.get(row) === 1 ? [{ student, row, by }] : [],
  );
  const matched = new Set(matches.map(({ student }) => student));
  const taken = new Set(matches.map(({ row }) => row));
  return {
    matches,
    absent: [...rows.keys()].filter((row) => !taken.has(row)),
    unmatched: claims
      .filter(({ student }) => !matched.has(student))
      .map(({ student, candidates }) => ({ student, candidates })),
  };
}
