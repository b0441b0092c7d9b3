/** Tells when Check's box holds a program, also one that was pasted from a blog, a chat or a report. */
import { isSource } from "../../assess/read/not-output.js";
import { unwrapped } from "../../assess/sources/pasted.js";

/** An output may be very long, and this is asked at each keystroke. */
const HEAD = 2 ** 16;

export function isCode(text: string): boolean {
  const head = text.slice(0, HEAD).replaceAll(/\p{Zs}/gu, " ");
  return isSource(head) || isSource(unwrapped(head));
}
