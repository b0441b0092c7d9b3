import { decodeText } from "../../engine/formats/decode.js";
import { ENDINGS } from "../../lang/file-names.js";
/** Puts a program together: the file with `main`, and those of the student's other sources that it names. */
import { languageOfSource } from "../../lang/languages.js";
import { MOST_BESIDE, needsOf } from "../tester/source-names.js";
import { kindOf, stemOf } from "./names.js";
import type { ClassFile } from "./submission.js";

/** A source to build. Its names are plain, with no folder in them. */
export interface ProgramParts {
  readonly name: string;
  readonly text: string;
  readonly beside: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

const HAS_MAIN = /\b_?t?main\s*\(|__main__/u;

/** A source in a `.txt` gets its language's ending. No tool may take a name for one of its options. */
function plainName(path: string, text: string): string {
  const name = (path.split("/").at(-1) ?? "").replaceAll(/^[-@]|[<>:"|?*%^&\p{Cc}]/gu, "_").slice(-80);
  return kindOf(name) === "source" ? name : stemOf(name) + ENDINGS[languageOfSource(text)][0];
}

/** `file` is the path of the source that holds the recursive function. */
export function partsAround(file: string, sources: readonly ClassFile[]): ProgramParts {
  const all = sources.map(({ path, bytes }) => {
    const text = decodeText(bytes);
    const name = plainName(path, text);
    return { path, bytes, text, name, needs: needsOf({ name, text }) };
  });
  const [own] = all.filter(({ path }) => path === file);
  const main = [own, ...all.filter(({ needs }) => needs(own.name))].find(({ text }) => HAS_MAIN.test(text)) ?? own;
  const parts = new Map([main, own].map((part) => [part.name, part]));
  for (const { needs } of parts.values())
    for (const other of all)
      if (parts.size <= MOST_BESIDE && !parts.has(other.name) && needs(other.name)) parts.set(other.name, other);
  const beside = [...parts.values()].filter((part) => part !== main).map(({ name, bytes }) => ({ name, bytes }));
  return { name: main.name, text: main.text, beside };
}
