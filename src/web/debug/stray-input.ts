/** A student who has clicked on the verdict is still working on the code, so what they type or paste goes there. */
import { useRef } from "preact/hooks";
import { useEvents } from "../shell/keys.js";
import type { Desk } from "./desk.js";

/** The parts that speak of the code. On the board, the timeline and the menus, letters stay shortcuts. */
const ABOUT_THE_CODE = ".verdict, .editor .text, .panels";

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.closest("input, textarea, [contenteditable]") !== null;
}

export function useStrayInput(desk: Desk): void {
  // A button gives up the focus after a click, so the focus alone does not say where the student is.
  const isAtCode = useRef(false);
  useEvents(
    ["pointerdown", "focusin"],
    ({ target }) => (isAtCode.current = target instanceof Element && target.closest(ABOUT_THE_CODE) !== null),
    true,
  );
  useEvents(
    ["keydown"],
    (event) => {
      const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (!isLetter || !isAtCode.current || isInField(event)) return;
      // The browser types the letter where the focus is once the key has been handled.
      event.stopPropagation();
      desk.tools.value?.editor.focus();
    },
    true,
  );
  useEvents(["paste"], (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted === "" || event.defaultPrevented || isInField(event)) return;
    event.preventDefault();
    desk.tools.value?.editor.paste(pasted);
  });
}
