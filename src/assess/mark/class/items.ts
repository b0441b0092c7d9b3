/** What lies side by side in one folder of a class, and how much of it looks like somebody's whole answer. */
import { LIMITS } from "../../../engine/board/limits.js";
import { decodeText } from "../../../engine/formats/decode.js";
import { languageOfSource } from "../../../lang/languages.js";
import { outlineOf } from "../../sources/outline.js";
import { obstacleOf } from "./entry.js";
import type { Entry } from "./entry.js";
import type { Identity } from "./identity.js";
import { inNameOrder, isJunk, isOwnPath, isToolFolder, kindOf, stemOf } from "./names.js";
import type { FileKind } from "./names.js";

/** A file, or a folder with all that is in it. Its entries' paths begin with its name. */
export interface Item {
  readonly name: string;
  /** The name without a file's ending. */
  readonly stem: string;
  readonly kind: FileKind | "folder";
  readonly entries: readonly Entry[];
}

/** One student's files, still packed. */
export interface Handed extends Identity {
  readonly entries: readonly Entry[];
  /** The same for two parts of a class only if they are one person's. */
  readonly key: string;
}

/** In the order in which they first come. */
export function groupBy<Each, Key>(all: readonly Each[], keyOf: (each: Each) => Key): Map<Key, Each[]> {
  const groups = new Map<Key, Each[]>();
  for (const each of all) {
    const key = keyOf(each);
    if (groups.get(key)?.push(each) === undefined) groups.set(key, [each]);
  }
  return groups;
}

export function itemsOf(entries: readonly Entry[]): Item[] {
  const own = entries.filter(({ parts }) => parts.length > 0 && !isJunk(parts[0]));
  const isFile = ({ parts, isFolder }: Entry): boolean => parts.length === 1 && !isFolder;
  const items = [...groupBy(own, (entry) => (isFile(entry) ? entry : entry.parts[0])).values()].map((group): Item => {
    const [name] = group[0].parts;
    return isFile(group[0])
      ? { name, stem: stemOf(name), kind: kindOf(name), entries: group }
      : { name, stem: name, kind: "folder", entries: group };
  });
  return items.toSorted((a, b) => inNameOrder(a.name, b.name));
}

export const isBox = ({ kind }: Item): boolean => kind === "folder" || kind === "archive";

/** The entries as their student knows them: a folder's without its name, and a file under `name`. */
export function entriesOf(item: Item, name = item.name): Entry[] {
  return item.entries.map((entry) => ({ ...entry, parts: item.kind === "folder" ? entry.parts.slice(1) : [name] }));
}

const LEAD_ORDER: readonly Item["kind"][] = ["source", "folder", "archive", "notebook", "text", "document", "other"];

/** The item after which a student's row is named. */
export function leadOf(items: readonly Item[]): Item {
  const rank = ({ kind, name }: Item): number => LEAD_ORDER.indexOf(kind) + (/\.h(?:pp)?$/iu.test(name) ? 3.5 : 0);
  return items.reduce((lead, item) => (rank(item) < rank(lead) ? item : lead));
}

/** Empty if it is too long or cannot be read, which its student's row will say. */
export function textOf({ size, read }: Entry, longest: number = LIMITS.sourceBytes): string {
  try {
    return size > longest ? "" : decodeText(read());
  } catch (error) {
    obstacleOf(error);
    return "";
  }
}

/** So many sources are read to judge one folder. Any others are taken for answers. */
const MOST_READ = 40;

/**
 * The items that could each be a student's whole answer: those with a recursion of their own, or that may hide one.
 * Outputs and reports count only where no item is such, since one student hands in all three.
 */
export function answersAmong(items: readonly Item[]): Item[] {
  let read = 0;
  const mayRecurse = (entry: Entry): boolean => {
    const name = entry.parts.at(-1) ?? "";
    const kind = kindOf(name);
    if (kind !== "source") return kind === "archive" || kind === "notebook";
    if (read++ >= MOST_READ) return true;
    const text = textOf(entry);
    return outlineOf(text, languageOfSource(text, name)).hasRecursion;
  };
  const own = items.filter(({ name, kind }) => kind !== "folder" || !isToolFolder(name));
  const holding = (test: (entry: Entry) => boolean): Item[] =>
    own.filter(({ entries }) => entries.some((entry) => !entry.isFolder && isOwnPath(entry.parts) && test(entry)));
  const ending = (pattern: RegExp): Item[] => holding(({ parts }) => pattern.test(parts.at(-1) ?? ""));
  const programs = holding(mayRecurse);
  if (programs.length > 0) return programs;
  const sources = holding(({ parts }) => kindOf(parts.at(-1) ?? "") === "source");
  const others = sources.length > 0 ? sources : ending(/\.(?:txt|out|docx?|pdf)$/iu);
  return [...groupBy(others, ({ stem }) => stem).values()].map(leadOf);
}
