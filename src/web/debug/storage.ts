/** The draft in the browser's storage, with those that it displaced. A save that cannot be read is never written over. */
import { batch, signal } from "@preact/signals";
import { VERSIONS, codeOf, draftIn, fieldsIn, hasCode, versionFor, withPlainLines } from "./draft.js";
import type { Draft } from "./draft.js";

const KEY = "tromino.draft";
const MOST_KEPT = 10;

interface DraftSave {
  readonly draft: Draft | null;
  /** Whether the draft holds the student's work. An example or a link's code, untouched, can be had again. */
  readonly isOwn: boolean;
  /** The latest first. */
  readonly earlier: readonly Draft[];
}

function saveIn(text: string): DraftSave | undefined {
  try {
    const { version, draft, isOwn, earlier } = fieldsIn(JSON.parse(text));
    if (!VERSIONS.includes(version) || !Array.isArray(earlier)) return undefined;
    return {
      draft: draftIn(draft) ?? null,
      isOwn: isOwn === true,
      earlier: earlier.flatMap((each) => draftIn(each) ?? []),
    };
  } catch {
    return undefined;
  }
}

const workIn = ({ draft, isOwn }: DraftSave): Draft[] => (isOwn && draft !== null && hasCode(draft) ? [draft] : []);

export class DraftStore {
  /** `null` while the box holds output. */
  readonly draft = signal<Draft | null>(null);
  readonly earlier = signal<readonly Draft[]>([]);
  readonly isUnsaved = signal(false);
  #isOwn = false;
  /** The stored text that the signals already account for. */
  #known: string | null = null;

  readonly #isKept: boolean;

  /** A store that is not kept never touches the browser's storage. */
  constructor(isKept: boolean) {
    this.#isKept = isKept;
    const save = this.#news();
    if (save) this.#show(save);
  }

  /** What has been stored since we last looked, as by another tab: `null` for nothing, `undefined` if it is unreadable. */
  #news(): DraftSave | null | undefined {
    if (!this.#isKept) return null;
    try {
      const text = localStorage.getItem(KEY);
      if (text === null || text === this.#known) return null;
      const save = saveIn(text);
      if (save) this.#known = text;
      return save;
    } catch {
      return undefined;
    }
  }

  #show({ draft, isOwn, earlier }: DraftSave): void {
    this.#isOwn = isOwn;
    batch(() => {
      this.draft.value = draft;
      this.earlier.value = earlier;
    });
  }

  #store(draft: Draft | null, isOwn: boolean, kept: readonly Draft[]): void {
    const news = this.#news();
    const earlier = [...(news ? workIn(news) : []), ...kept, ...(news?.earlier ?? [])]
      .filter((one, at, all) => all.findIndex((each) => codeOf(each) === codeOf(one)) === at)
      .filter((one) => !isOwn || codeOf(one) !== codeOf(draft))
      .slice(0, MOST_KEPT);
    this.#show({ draft, isOwn, earlier });
    const version = versionFor([draft, ...earlier]);
    this.isUnsaved.value = news === undefined || !this.#write(JSON.stringify({ version, draft, isOwn, earlier }));
  }

  #write(text: string): boolean {
    try {
      if (this.#isKept) localStorage.setItem(KEY, text);
      this.#known = text;
      return true;
    } catch {
      return false;
    }
  }

  #work(): Draft[] {
    return workIn({ draft: this.draft.peek(), isOwn: this.#isOwn, earlier: [] });
  }

  edit(change: Partial<Draft>): void {
    this.#store({ source: "", ...this.draft.peek(), ...change }, true, this.earlier.peek());
  }

  /** Puts another text in the draft's place, and keeps the student's work aside. */
  replace(given: Draft | null, isOwn: boolean): void {
    const draft = given && withPlainLines(given);
    const work = this.#work();
    this.#store(draft, isOwn || (work.length > 0 && codeOf(work[0]) === codeOf(draft)), [
      ...work,
      ...this.earlier.peek(),
    ]);
  }

  /** The present draft goes to the back, so that doing this again reaches each in turn. */
  bringBack(): void {
    const [latest = null, ...rest] = this.earlier.peek();
    this.#store(latest, true, [...rest, ...this.#work()]);
  }

  discardEarlier(): void {
    this.#store(this.draft.peek(), this.#isOwn, this.earlier.peek().slice(1));
  }
}
