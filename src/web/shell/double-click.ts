/** A double click must not take two different steps, as it would where a button gives its place to the next step's. */
import { useRef } from "preact/hooks";
import { useEvents } from "./keys.js";

/** The usual limits of a double click, for pointer events, which do not count clicks. */
const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 4;

interface FirstClick {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly label: string | null;
}

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("button, a") : null;

/** Boards act on pointer events. Everything else waits for the mouse's, which the system has counted. */
function repeats(event: MouseEvent, first: MouseEvent): boolean {
  if (event.type !== "pointerdown") return event.detail > 1;
  const isOnBoard = event.target instanceof Element && event.target.closest("[role=application]") !== null;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return isOnBoard && distance <= DOUBLE_PIXELS && event.timeStamp - first.timeStamp < DOUBLE_MS;
}

/**
 * After a click on a button, the rest of a double click counts only on that same button with the same label, so zooming
 * or stepping can still be hurried. A button whose every press shows something to read says so with `data-once`.
 */
export function useDoubleClickRule(): void {
  const first = useRef<FirstClick | null>(null);
  useEvents(
    ["pointerdown", "mousedown", "click"],
    (event) => {
      const control = controlOf(event);
      if (event.type === "click" && event.detail === 1)
        first.current = control && { event, control, label: control.textContent };
      if (first.current === null || !repeats(event, first.current.event)) return;
      const isSame = control === first.current.control && control.textContent === first.current.label;
      if (isSame && !control.hasAttribute("data-once")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
