/**
 * What a browser's tab remembers, and the only code that touches the history's state or the tab's session.
 *
 * A link that is opened begins a visit to its view. An entry of the history holds the id of a visit, and the session
 * holds the latest place of each visit. So Back and a reload find newer work than the entry's address has, and a later
 * link leaves that work alone.
 */

export interface ViewPlace {
  /** A link's fragment, which has its own version. */
  readonly fragment: string;
  /** See `View.memo`. */
  readonly memo?: string | undefined;
}

export const newId = (): string => Math.random().toString(36).slice(2);

export function keptInTab(name: string): string | undefined {
  try {
    return sessionStorage.getItem(`tromino.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives `false` if storage is full or forbidden. The older text is gone then, as it would pass for the latest. */
export function keepInTab(name: string, text: string | undefined): boolean {
  try {
    sessionStorage.removeItem(`tromino.${name}`);
    if (text !== undefined) sessionStorage.setItem(`tromino.${name}`, text);
    return text !== undefined;
  } catch {
    return false;
  }
}

/** The frames of an article share one session, so only the top window can tell which visit was its latest. */
const isTop = (): boolean => window.top === window;

export function keepPlace(view: string, visit: string, { fragment, memo }: ViewPlace): void {
  keepInTab(`place.${visit}`, fragment);
  keepInTab(`memo.${visit}`, memo);
  if (isTop()) keepInTab(`visit.${view}`, visit);
}

export function keptPlace(visit: string): ViewPlace | undefined {
  const fragment = keptInTab(`place.${visit}`);
  return fragment === undefined ? undefined : { fragment, memo: keptInTab(`memo.${visit}`) };
}

export function latestVisit(view: string): string | undefined {
  return isTop() ? keptInTab(`visit.${view}`) : undefined;
}

/** A link that is newly opened has none. */
export function entryVisit(): string | undefined {
  const state: unknown = history.state;
  return typeof state === "object" && state !== null && "visit" in state ? String(state.visit) : undefined;
}

export function writeEntry(how: "replaceState" | "pushState", visit: string, address: string): void {
  try {
    history[how]({ visit }, "", address);
  } catch {
    // A sandboxed frame has no address to keep. "Copy a link" still works.
  }
}

export function wasReloaded(): boolean {
  return performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
}
