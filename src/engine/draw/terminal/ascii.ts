/** The plain form of the drawing characters, for a console that makes them two columns wide. */

/** The lines, and the marks. Any other piece of a line is a corner or a junction, and any other block is a hole. */
const PLAIN: Readonly<Record<string, string | undefined>> = {
  // A small tile is its three cells, as dots.
  "▄█": ".:",
  "█▄": ":.",
  "▀█": "':",
  "█▀": ":'",
  "─": "-",
  "│": "|",
  "┄": ".",
  "┆": ":",
  "━": "=",
  "┃": "H",
  "░": ".",
  "•": "*",
  "←": "<",
  "→": ">",
  "↑": "^",
  "↓": "v",
};

/** The text with an ASCII character for each drawing character, so that nothing moves. */
export function inAscii(text: string): string {
  return text.replaceAll(/[▄▀]█|█[▄▀]|[─-▟•←-↓]/gu, (drawn) => PLAIN[drawn] ?? (drawn < "▀" ? "+" : "#"));
}
