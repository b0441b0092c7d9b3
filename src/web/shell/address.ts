/** Keeps the page's whole state in the address, after the `#`, which never leaves the browser. */
import { batch, computed, effect } from "@preact/signals";
import { givenChoice } from "../../board/given.js";
import { TrominoError } from "../../board/problem.js";
import { LANGUAGES } from "../../words/language.js";
import { PAGE_WORDS } from "../../words/page.js";
import { THEMES, chosenLanguage, chosenTheme, notice, presenting, wordsOf } from "./settings.js";
import type { Fields } from "./view.js";
import { VIEWS, currentView } from "./views.js";

const LINK_VERSION = 1;
/** Browsers refuse to change the address many times a second. */
const WRITE_EVERY_MS = 350;

const fragment = computed(() => {
  const view = currentView.value;
  const shared = {
    lang: chosenLanguage.value ?? undefined,
    theme: chosenTheme.value ?? undefined,
    present: presenting.value ? "1" : undefined,
  };
  const fields = Object.entries({ v: String(LINK_VERSION), view: view.name, ...view.fields(), ...shared });
  return `#${fields.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`])).join("&")}`;
});

export function currentLink(): string {
  return location.href.replace(/#.*/su, "") + fragment.peek();
}

function openFields(fields: Fields): void {
  const { view = VIEWS[0].name, lang, theme, present = "0" } = fields;
  const names = VIEWS.map(({ name }) => name);
  const next = VIEWS[names.indexOf(givenChoice("view", view, names))];
  if (lang !== undefined) chosenLanguage.value = givenChoice("lang", lang, LANGUAGES);
  if (theme !== undefined) chosenTheme.value = givenChoice("theme", theme, THEMES);
  presenting.value = givenChoice("present", present, ["0", "1"]) === "1";
  next.open(fields);
  currentView.value = next;
}

/** Opens the state in a fragment, or says what is wrong with it. */
function faultOpening(hash: string): "newerLink" | "damagedLink" | null {
  const fields: Fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (hash.length > 1 && fields["v"] !== String(LINK_VERSION))
    return Number(fields["v"]) > LINK_VERSION ? "newerLink" : "damagedLink";
  try {
    openFields(fields);
    return null;
  } catch (error) {
    if (!(error instanceof TrominoError)) throw error;
    return "damagedLink";
  }
}

export function followAddress(): void {
  let written = "";
  let timer: number | undefined;
  /** Writes at once, and then at most once in a while, so that a quick reload loses nothing. */
  const write = (): void => {
    timer = undefined;
    if (written === fragment.peek()) return;
    written = fragment.peek();
    timer = window.setTimeout(write, WRITE_EVERY_MS);
    try {
      history.replaceState(history.state, "", currentLink());
    } catch {
      // A sandboxed frame has no address to keep. "Copy a link" still works.
    }
  };
  const open = (): void => {
    batch(() => {
      notice.value = null;
      const fault = faultOpening(location.hash);
      if (fault !== null) {
        openFields({});
        notice.value = () => wordsOf(PAGE_WORDS)[fault];
      }
      // A damaged link stays in the address until the state changes, so that it can still be mended.
      written = fault === null && history.state !== null ? "" : fragment.peek();
    });
  };
  open();
  addEventListener("hashchange", open);
  effect(() => {
    if (fragment.value !== written) timer ??= window.setTimeout(write, 0);
  });
}
