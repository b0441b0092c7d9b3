import { useEffect, useRef } from "preact/hooks";

/** By then the view has redrawn, also after a short trip to the worker. */
const SETTLED_MS = 400;

/** Whether the focused control has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox])")) return true;
  if (key === " " || key === "Enter") return target.matches("button, summary, a, input[type=checkbox]");
  return /^(?:Arrow(?:Up|Down)|Home|End)$/u.test(key) && target.matches("[data-scrolls]");
}

/** Shortcuts for the whole page, by `event.key`, with letters in lower case. */
export function useKeys(
  actions: Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>,
  withCommandKey = false,
): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (
        action === undefined ||
        event.defaultPrevented ||
        (!withCommandKey && (event.ctrlKey || event.metaKey)) ||
        event.altKey ||
        isTaken(event)
      )
        return;
      event.preventDefault();
      action(event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** Z and Y, with Ctrl or Command or without; Shift-Z redoes too. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useKeys({ z: ({ shiftKey }) => (shiftKey ? redo() : undo()), y: redo }, true);
}

/** A button that was clicked gives the focus back, so that Space stays a shortcut and does not press it again. */
export function releaseClickedButtons(): void {
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });
}

/** Hands the focus to the board if a button that was pressed by key has gone from the page. */
export function catchLostFocus(): void {
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 || !(target instanceof Element)) return;
    setTimeout(() => {
      if (!target.isConnected && document.activeElement === document.body)
        document.querySelector<HTMLElement>("main canvas, main textarea")?.focus();
    }, SETTLED_MS);
  });
}
