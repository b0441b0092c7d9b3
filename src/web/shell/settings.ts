/** What holds for the whole page: language, theme, presentation mode, and the notice on show. */
import { computed, effect, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import { TrominoError } from "../../board/problem.js";
import { languageOf } from "../../words/language.js";
import type { Catalogue, Language } from "../../words/language.js";
import { PAGE_WORDS } from "../../words/page.js";
import { describeProblem } from "../../words/problems.js";

export const THEMES = ["light", "dark"] as const;

function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

const prefersDark = matching("(prefers-color-scheme: dark)");
export const reducedMotion = matching("(prefers-reduced-motion: reduce)");

/** `null` follows the browser. */
export const chosenLanguage = signal<Language | null>(null);
export const chosenTheme = signal<(typeof THEMES)[number] | null>(null);
export const presenting = signal(false);
/** A function, so that a notice follows a change of language. */
export const notice = signal<(() => string) | null>(null);

export const language = computed(() => chosenLanguage.value ?? languageOf(navigator.language));
export const dark = computed(() => (chosenTheme.value === null ? prefersDark.value : chosenTheme.value === "dark"));

/** A catalogue in the page's language. A component that calls this redraws when the language changes. */
export function wordsOf<Words>(catalogue: Catalogue<Words>): Words {
  return catalogue[language.value];
}

/** The sentence for a refused request, with `field` as the name of what was typed. Other errors are thrown on. */
export function sentenceFor(error: unknown, field = ""): string {
  if (!(error instanceof TrominoError)) throw error;
  return describeProblem(error.problem, {
    language: language.value,
    oneBased: false,
    countFromOne: false,
    option: (name, value) => value ?? (field || name),
  });
}

const BRIEF_NOTICE_MS = 1800;

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    const copied = (): string => wordsOf(PAGE_WORDS).copied;
    notice.value = copied;
    setTimeout(() => notice.value === copied && (notice.value = null), BRIEF_NOTICE_MS);
  } catch {
    notice.value = () => wordsOf(PAGE_WORDS).copyFailed;
  }
}

/** A fault of our own, such as a worker that died, is told and not just logged. */
export function reportFaults(): void {
  addEventListener("unhandledrejection", ({ reason }: { readonly reason: unknown }) => {
    notice.value = () => wordsOf(PAGE_WORDS).ownFault(String(reason));
  });
}

export function applySettings(): void {
  effect(() => {
    document.documentElement.lang = language.value === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset["theme"] = dark.value ? "dark" : "light";
    document.documentElement.toggleAttribute("data-presenting", presenting.value);
    document.title = wordsOf(PAGE_WORDS).title;
  });
}
