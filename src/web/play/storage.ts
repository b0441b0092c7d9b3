/** The save, in the browser's storage. One that cannot be read is never written over. */
import { signal } from "@preact/signals";
import { EMPTY_SAVE, parseSave, saveText } from "../../teach/play/save.js";
import type { Save } from "../../teach/play/save.js";

const KEY = "tromino.play";

export class SaveStore {
  /** Without storage it lasts as long as the page. */
  readonly save = signal(EMPTY_SAVE);
  readonly saveFault = signal<"damaged" | "newer" | "unavailable" | "full" | null>(null);

  /** The stored text that `save` and `saveFault` already account for. */
  #known: string | null = null;

  /** Takes in whatever has been stored since, perhaps by another tab. */
  readSave(): Save {
    try {
      const text = localStorage.getItem(KEY);
      if (text !== this.#known) {
        const found = text === null ? this.save.peek() : parseSave(text);
        this.#known = text;
        this.saveFault.value = typeof found === "string" ? found : null;
        if (typeof found !== "string") this.save.value = found;
      }
    } catch {
      this.saveFault.value = "unavailable";
    }
    return this.save.peek();
  }

  changeSave(change: (save: Save) => Save): void {
    this.save.value = change(this.readSave());
    if (this.saveFault.value === "damaged" || this.saveFault.value === "newer") return;
    try {
      const text = saveText(this.save.value);
      localStorage.setItem(KEY, text);
      this.#known = text;
      this.saveFault.value = null;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.saveFault.value = isFull ? "full" : "unavailable";
    }
  }

  /** Only when the player asks for it. */
  deleteSave(): void {
    localStorage.removeItem(KEY);
    this.changeSave((kept) => kept);
  }
}
