/** What the views of one page share: language, theme, presentation mode, the notice on show, and where keys are heard. */
import { computed, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { TrominoError } from "../../engine/board/problem.js";
import { describeProblem } from "../../words/engine/problem-words.js";
import { languageOf } from "../../words/language.js";
import type { Catalogue, Language } from "../../words/language.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { pageVoice } from "../../words/web/page-voice.js";

export const THEMES = ["light", "dark"] as const;
const BRIEF_NOTICE_MS = 1800;

function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export class Shell {
  readonly #prefersDark = matching("(prefers-color-scheme: dark)");
  readonly reducedMotion = matching("(prefers-reduced-motion: reduce)");
  readonly isTouched = matching("(pointer: coarse)");

  /** `null` follows the browser. */
  readonly chosenLanguage = signal<Language | null>(null);
  readonly chosenTheme = signal<(typeof THEMES)[number] | null>(null);
  readonly presenting = signal(false);
  /** A function, so that a notice follows a change of language. */
  readonly notice = signal<(() => string) | null>(null);
  readonly hasCopied = signal(false);

  readonly language = computed(() => this.chosenLanguage.value ?? languageOf(navigator.language));
  readonly dark = computed(() =>
    this.chosenTheme.value === null ? this.#prefersDark.value : this.chosenTheme.value === "dark",
  );

  /** A catalogue in the page's language. A component that calls this redraws when the language changes. */
  wordsOf<Words>(catalogue: Catalogue<Words>): Words {
    return catalogue[this.language.value];
  }

  /** The element that the page is drawn in. */
  readonly root: HTMLElement;
  /** Where keys, clicks, pastes and drops are heard. A page that fills the window passes the window. */
  readonly scope: EventTarget;

  constructor(root: HTMLElement, scope: EventTarget = root) {
    this.root = root;
    this.scope = scope;
  }

  scrollToTop(): void {
    (this.scope instanceof Window ? this.scope : this.root).scrollTo(0, 0);
  }

  /** Hears another tab write to the browser's storage, which only the page's window is told of. */
  onStorageChange(listener: () => void): void {
    this.root.ownerDocument.defaultView?.addEventListener("storage", listener);
  }

  /** The sentence for a refused request, with `field` as the name of what was typed. Other errors are thrown on. */
  sentenceFor(error: unknown, field = ""): string {
    if (!(error instanceof TrominoError)) throw error;
    return describeProblem(error.problem, pageVoice(this.language.value, field));
  }

  async copyText(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.hasCopied.value = true;
      setTimeout(() => (this.hasCopied.value = false), BRIEF_NOTICE_MS);
    } catch {
      this.notice.value = () => this.wordsOf(PAGE_WORDS).copyFailed;
    }
  }
}

export const ShellContext = createContext<Shell | null>(null);

/** For the shared controls, which belong to no view. */
export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (shell === null) throw new Error("a control is drawn outside a ShellContext");
  return shell;
}
