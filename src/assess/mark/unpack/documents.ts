/** Takes the code out of a notebook, a Word report or a page of online text. */
import { LIMITS } from "../../../engine/board/limits.js";
import { decodeText } from "../../../engine/formats/decode.js";
import type { SourceFile } from "../../../lang/listing.js";
import { Unopened, partsOf } from "../class/entry.js";
import type { Allowance } from "../class/entry.js";
import { programsInProse } from "./listings.js";
import { textOfHtml, textOfWord } from "./markup.js";
import { zipEntries } from "./zip.js";

/** Of a longer text, which is a book or a printout, only so much is searched for code. */
const LONGEST_TEXT = 4 * LIMITS.sourceBytes;

/** It may throw `Unopened`. */
export function textOfDocument(name: string, bytes: Uint8Array, allowance: Allowance): string {
  if (/\.md$/iu.test(name)) return decodeText(bytes);
  if (!/\.docx$/iu.test(name)) return textOfHtml(decodeText(bytes));
  const body = zipEntries(bytes).find(({ parts }) => /^word\/document\d?\.xml$/u.test(parts.join("/")));
  if (body === undefined) throw new Unopened({ code: "damaged" });
  return textOfWord(new TextDecoder().decode(allowance.read(body)));
}

/** They are named as text, so their language is told as that of any pasted source is. */
export function programsInDocument(text: string): SourceFile[] {
  return programsInProse(text.slice(0, LONGEST_TEXT)).map((program, at) => ({
    name: at === 0 ? "code.txt" : `code-${at + 1}.txt`,
    text: program,
  }));
}

const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The cells of code in their order, as one source. A cell that writes a file is that file. It may throw `Unopened`. */
export function sourcesInNotebook(bytes: Uint8Array): SourceFile[] {
  const notebook = parsed(new TextDecoder().decode(bytes));
  const cells = fieldOf(notebook, "cells");
  if (!Array.isArray(cells)) throw new Unopened({ code: "damaged" });
  const language = fieldOf(fieldOf(fieldOf(notebook, "metadata"), "kernelspec"), "language");
  const isPython = typeof language !== "string" || /python/iu.test(language);
  const files: SourceFile[] = [];
  const own: string[] = [];
  for (const cell of cells.filter((each) => fieldOf(each, "cell_type") === "code")) {
    const text = [fieldOf(cell, "source")]
      .flat()
      .filter((line) => typeof line === "string")
      .join("");
    const [head, magic, file = ""] = /^\s*%%(\w+) *(.*)\n?/u.exec(text) ?? [""];
    const body = text.slice(head.length);
    if (magic === "writefile" || magic === "file") files.push({ name: partsOf(file.trim()).join("/"), text: body });
    // The other magics hand their cell to another language.
    else if (magic === undefined || /^(?:time|timeit|capture)$/u.test(magic))
      own.push(body.replaceAll(/^([ \t]*)%time +/gmu, "$1").replaceAll(/^([ \t]*)([%!][a-z.].*)/gmu, "$1pass # $2"));
  }
  const text = `${own.join("\n\n")}\n`;
  return text.trim() === "" ? files : [{ name: isPython ? "cells.py" : "cells.txt", text }, ...files];
}
