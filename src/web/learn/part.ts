/** What Learn needs from each of its parts. */
import type { LEARN_WORDS } from "../../words/web/learn-view-words.js";
import type { Shell } from "../shell/shell.js";
import type { View } from "../shell/view.js";

export type PartName = keyof (typeof LEARN_WORDS)["en"]["parts"];

export type Part = Pick<View, "content" | "fields" | "copiedFields" | "memo" | "open">;

/** `visit` opens a link within the page, such as `v=1&k=3&step=7`. `show` goes to another part, where it was left. */
export type MakePart = (shell: Shell, visit: (hash: string) => void, show: (part: PartName) => void) => Part;
