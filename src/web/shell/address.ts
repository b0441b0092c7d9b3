/** Keeps the page's whole state in the address, after the `#`, which never leaves the browser. */
import type { Signal } from "@preact/signals";
import { batch, computed, effect, signal } from "@preact/signals";
import { givenChoice } from "../../engine/board/given.js";
import { TrominoError } from "../../engine/board/problem.js";
import { LANGUAGES } from "../../words/language.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import type { ViewPlace } from "./places.js";
import {
  entryVisit,
  keepInTab,
  keepPlace,
  keptInTab,
  keptPlace,
  latestVisit,
  newId,
  wasReloaded,
  writeEntry,
} from "./places.js";
import type { Shell } from "./shell.js";
import { THEMES } from "./shell.js";
import type { LinkFields, View } from "./view.js";

const LINK_VERSION = 1;
/** Browsers refuse to change the address many times a second. */
const WRITE_EVERY_MS = 350;
const NOWHERE: ViewPlace = { fragment: "" };

const fieldsOf = (hash: string): LinkFields => Object.fromEntries(new URLSearchParams(hash.slice(1)));
const keyOf = ({ name, part = "" }: View): string => name + part;
const pageAddress = (): string => location.href.replace(/#.*/su, "");

export class Address {
  readonly shell: Shell;
  readonly tabs: readonly View["name"][];
  readonly #views: readonly View[];
  readonly current: Signal<View>;
  readonly #fragment = computed(() => this.#fragmentWith({}));
  /** For each view that has been on show since the page was loaded, the id of the visit that its state belongs to. */
  readonly #visits = signal<Readonly<Partial<Record<string, string>>>>({});
  readonly #visit = computed(() => this.#visits.value[keyOf(this.current.value)] ?? "");

  constructor(shell: Shell, views: readonly View[]) {
    this.shell = shell;
    this.tabs = [...new Set(views.map(({ name }) => name))];
    this.#views = views;
    this.current = signal(views[0]);
  }

  #partsOf(tab: string): readonly View[] {
    return this.#views.filter(({ name }) => name === tab);
  }

  #viewOf(tab: string = this.tabs[0], wanted?: string): View {
    const parts = this.#partsOf(tab);
    return parts.find(({ part }) => part === wanted) ?? parts.at(0) ?? this.#views[0];
  }

  /** The view that is nearest to what a link names, even a damaged one. */
  #viewLinked(fields: LinkFields): View {
    const named = this.#viewOf(fields["view"], fields["part"]);
    const inner = ({ within }: View): boolean =>
      within !== undefined && within.part === named.part && within.field in fields;
    return this.#partsOf(named.name).find(inner) ?? named;
  }

  #fragmentWith(more: LinkFields): string {
    const view = this.current.value;
    const part = view === this.#viewOf(view.name) ? undefined : (view.within?.part ?? view.part);
    const named = { view: view.name, part };
    const shared = {
      lang: this.shell.chosenLanguage.value ?? undefined,
      theme: this.shell.chosenTheme.value ?? undefined,
      present: this.shell.presenting.value ? "1" : undefined,
    };
    const fields = Object.entries({ v: String(LINK_VERSION), ...named, ...view.fields(), ...shared, ...more });
    return `#${fields.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`])).join("&")}`;
  }

  /** Opens a link as a new entry of the history, so that Back returns to the present state. A presentation goes on. */
  visit(hash: string): void {
    const fragment = `#${hash}&present=${Number(this.shell.presenting.peek())}`;
    this.#push(() => this.#openPlace(newId(), { fragment }));
  }

  /** Shows a view where it was left, as a new entry of the history. */
  switchTo(tab: View["name"], part = keptInTab(`part.${tab}`)): void {
    const view = this.#viewOf(tab, part);
    if (view === this.current.value) return;
    this.#push(() => {
      if (this.#visits.value[keyOf(view)] === undefined) this.#resume(view);
      this.current.value = view;
    });
  }

  #push(change: () => void): void {
    this.#store();
    batch(() => {
      this.shell.notice.value = null;
      change();
    });
    this.#store("pushState");
  }

  /** Opens a view for the first time since the page was loaded. */
  #resume(view: View): void {
    const visit = latestVisit(keyOf(view)) ?? newId();
    const place = keptPlace(visit);
    try {
      this.#openView(view, place === undefined ? newId() : visit, place ?? NOWHERE);
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      this.#openView(view, newId(), NOWHERE);
    }
  }

  /** The visit changes first, as a bad link may be half taken in before it is refused. */
  #openView(view: View, visit: string, { fragment, memo }: ViewPlace): void {
    this.#visits.value = { ...this.#visits.value, [keyOf(view)]: visit };
    view.open(fieldsOf(fragment), memo);
    this.current.value = view;
  }

  #store(how: "replaceState" | "pushState" = "replaceState"): void {
    writeEntry(how, this.#visit.peek(), pageAddress() + this.#fragment.peek());
  }

  /** It names the language even if that is the browser's, so that whoever opens it sees the same. */
  link(): string {
    const more = { lang: this.shell.language.value, ...this.current.value.copiedFields?.() };
    return pageAddress() + this.#fragmentWith(more);
  }

  #openPlace(visit: string, place: ViewPlace): void {
    const { view = this.tabs[0], part, lang, theme, present = "0" } = fieldsOf(place.fragment);
    const parts = this.#partsOf(givenChoice("view", view, this.tabs)).flatMap((each) => each.part ?? []);
    if (part !== undefined && parts.length > 0) givenChoice("part", part, parts);
    if (lang !== undefined) this.shell.chosenLanguage.value = givenChoice("lang", lang, LANGUAGES);
    if (theme !== undefined) this.shell.chosenTheme.value = givenChoice("theme", theme, THEMES);
    this.shell.presenting.value = givenChoice("present", present, ["0", "1"]) === "1";
    this.#openView(this.#viewLinked(fieldsOf(place.fragment)), visit, place);
  }

  /** Opens a place, or says what is wrong with it. */
  #faultOpening(visit: string, place: ViewPlace): "newerLink" | "damagedLink" | null {
    const { v: version } = fieldsOf(place.fragment);
    if (place.fragment.length > 1 && version !== String(LINK_VERSION))
      return Number(version) > LINK_VERSION ? "newerLink" : "damagedLink";
    try {
      this.#openPlace(visit, place);
      return null;
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      return "damagedLink";
    }
  }

  /** Shows the history's present entry, and tells whether that went on with a visit. If not, its address is a link. */
  #arrive(visit: string): boolean {
    this.shell.notice.value = null;
    const view = this.#views.find((each) => this.#visits.value[keyOf(each)] === visit);
    if (view !== undefined) {
      this.current.value = view;
      return true;
    }
    const place = keptPlace(visit);
    const wanted = place ?? { fragment: location.hash };
    const fault = this.#faultOpening(visit, wanted);
    if (fault !== null) {
      this.shell.presenting.value = false;
      this.#openView(this.#viewLinked(fieldsOf(wanted.fragment)), newId(), NOWHERE);
      this.shell.notice.value = () => this.shell.wordsOf(PAGE_WORDS)[fault];
    }
    // A damaged link's entry gets a visit with no place, so that it is read again each time.
    writeEntry("replaceState", fault === null ? visit : newId(), location.href);
    return fault === null && place !== undefined;
  }

  follow(): void {
    let written = "";
    let timer: number | undefined;
    /** Writes at once, and then at most once in a while. */
    const write = (): void => {
      timer = undefined;
      if (written === this.#fragment.peek()) return;
      written = this.#fragment.peek();
      timer = window.setTimeout(write, WRITE_EVERY_MS);
      this.#store();
    };
    const open = (visit = newId()): void => {
      batch(() => {
        // A link stays in the address until the state changes, so that a damaged one can still be mended.
        written = this.#arrive(visit) ? "" : this.#fragment.peek();
        timer ??= window.setTimeout(write, 0);
      });
    };
    // Chromium drops an entry's state if the address changes while it reloads.
    open(entryVisit() ?? (wasReloaded() ? latestVisit(keyOf(this.#viewLinked(fieldsOf(location.hash)))) : undefined));
    // Not "hashchange", which comes later: a write that is due could replace the new address first.
    addEventListener("popstate", () => open(entryVisit()));
    effect(() => {
      const shown = this.current.value;
      const fragment = this.#fragment.value;
      keepPlace(keyOf(shown), this.#visit.value, { fragment, memo: shown.memo?.() });
      keepInTab(`part.${shown.name}`, shown.part);
      if (fragment !== written) timer ??= window.setTimeout(write, 0);
    });
  }
}
