/** Text as HTML. Every text goes through `escaped`, since nearly all of it is a student's. */
import { inert } from "../../values.js";

export function escaped(text: string): string {
  return inert(text).replaceAll(/[<>&"]/gu, (character) => `&#${character.charCodeAt(0)};`);
}

/** Sentences quote code between backticks. */
export function paragraph(sentence: string, kind?: "soft"): string {
  const text = escaped(sentence).replaceAll(/`([^`]+)`/gu, "<code>$1</code>");
  return sentence === "" ? "" : `<p${kind ? ` class="${kind}"` : ""}>${text}</p>\n`;
}
