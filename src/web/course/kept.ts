/**
 * A class in the browser's database. `class` holds all that the teacher chose and typed, and `files:ID` what came in together.
 * Each `mark:NAME` only saves time, and is no part of the format.
 */
import { signal } from "@preact/signals";
import { clear, createStore, del, entries, setMany } from "idb-keyval";
import type { UseStore } from "idb-keyval";
import type { CheckForm } from "../../api/check-form.js";
import type { Typed } from "../../assess/mark/sheets/table.js";
import { LIMITS } from "../../engine/board/limits.js";
import type { GivenFile } from "../shell/dropped.js";
import type { Shell } from "../shell/shell.js";
import type { Result } from "./class-tasks.js";
import { KEPT_KEY } from "./host.js";

const VERSION = 1;

/** The files that came in together. */
export interface Drop {
  readonly id: string;
  /** Which level of folders is a student, if the teacher has said. */
  readonly level?: number;
  /** Pairs of a student's own name and their name in the table, which no other row has. Once given, it stays. */
  readonly names: readonly (readonly [string, string])[];
}

export interface Sheet {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What the teacher typed, with the total that its score is out of. */
export type Entry = Typed & { readonly outOf: number; readonly who: string };

export interface KeptClass {
  readonly version: number;
  readonly assignment?: string;
  readonly question: CheckForm;
  readonly drops: readonly Drop[];
  /** By the key of each row. */
  readonly typed: Readonly<Partial<Record<string, Entry>>>;
  readonly gradebook?: Sheet & { readonly column?: string };
  readonly report?: Sheet & { readonly outOf: number };
}

export const NO_CLASS: KeptClass = { version: VERSION, question: {}, drops: [], typed: {} };

/** A result, and all that it depends on. */
export interface KeptMark extends Result {
  readonly terms: string;
  readonly question: string;
}

interface Contents {
  readonly kept: KeptClass;
  readonly files: Map<string, readonly GivenFile[]>;
  readonly marks: Map<string, KeptMark>;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

function stamp(): string | null {
  try {
    return localStorage.getItem(KEPT_KEY);
  } catch {
    return null;
  }
}

function under<Value>(prefix: string, all: readonly (readonly [string, Value])[]): Map<string, Value> {
  return new Map(all.flatMap(([key, value]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [])));
}

/** A browser may store only where a file lies, and the teacher may move it. One too large to be read needs no copy. */
async function copiesOf(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const copies = [];
  for (const { path, file } of files) {
    const isRead = file !== null && file.size <= LIMITS.classBytes;
    const copy = isRead ? await new Response(file.stream()).blob().catch(() => null) : null;
    copies.push({ path, file: copy === null ? file : new File([copy], file?.name ?? "") });
  }
  return copies;
}

export class ClassStore {
  readonly hasClass = signal(stamp() !== null);
  /** Whether the browser has refused something since the class was begun. */
  readonly isUnsaved = signal(false);
  /** It changes with each save, so that another tab hears of it. */
  #stamp = stamp();
  #opened?: UseStore;
  /** Each write waits for the one before, which may be copying files. */
  #writing = Promise.resolve();

  /** `onElsewhere` is called when another tab has changed the class. */
  constructor(shell: Shell, onElsewhere: () => void) {
    shell.onStorageChange(() => {
      if (stamp() === this.#stamp) return;
      this.#stamp = stamp();
      this.hasClass.value = this.#stamp !== null;
      onElsewhere();
    });
  }

  get #store(): UseStore {
    return (this.#opened ??= createStore("tromino", "class"));
  }

  /** `null` if there is none. One that cannot be read is left as it is. */
  async read(): Promise<Contents | "newer" | "unreadable" | null> {
    try {
      const all = await entries<string, never>(this.#store);
      const kept = under<KeptClass>("class", all).get("");
      if (kept === undefined) return null;
      if (kept.version !== VERSION) return kept.version > VERSION ? "newer" : "unreadable";
      const files = under<readonly GivenFile[]>("files:", all);
      return kept.drops.every(({ id }) => files.has(id)) ? { kept, files, marks: under("mark:", all) } : "unreadable";
    } catch {
      return "unreadable";
    }
  }

  #write(write: () => Promise<void>): void {
    this.#writing = this.#writing
      .then(() => (this.isUnsaved.value ? undefined : write()))
      .catch(() => void (this.isUnsaved.value = true));
  }

  /** A class and its new files are written together or not at all. After a refusal, the last whole class stays. */
  save(kept: KeptClass, files?: readonly [id: string, readonly GivenFile[]]): void {
    this.#write(async () => {
      const added: [string, unknown][] = files ? [[`files:${files[0]}`, await copiesOf(files[1])]] : [];
      await setMany([["class", kept], ...added], this.#store);
      const next = newId();
      localStorage.setItem(KEPT_KEY, next);
      this.#stamp = next;
      this.hasClass.value = true;
    });
  }

  saveMark(student: string, mark: KeptMark): void {
    this.#write(() => setMany([[`mark:${student}`, mark]], this.#store));
  }

  forget({ id, names }: Drop): void {
    for (const key of [`files:${id}`, ...names.map(([, name]) => `mark:${name}`)])
      this.#write(() => del(key, this.#store));
  }

  discard(): Promise<void> {
    this.hasClass.value = false;
    const empty = async (): Promise<void> => {
      this.hasClass.value = this.isUnsaved.value = false;
      await clear(this.#store);
      localStorage.removeItem(KEPT_KEY);
      this.#stamp = null;
    };
    // A browser that stores nothing has nothing to clear. If it did store a class, the next visit shows that again.
    return (this.#writing = this.#writing.then(empty).catch(() => undefined));
  }
}
