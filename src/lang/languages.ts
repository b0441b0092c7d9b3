/** Every language that `debug` reads. A new one is a translation and a line here. */
import { C, CPP } from "./c/translate.js";
import { sourceKindOf } from "./file-names.js";
import type { SourceLanguage } from "./file-names.js";
import { JAVA } from "./java/translate.js";
import { JAVASCRIPT } from "./javascript/translate.js";
import type { LanguageEntry } from "./language-entry.js";
import { PYTHON } from "./python/translate.js";

/** @internal Its type is the parser's, which users do not install. */
export const SOURCE_LANGUAGES: Readonly<Record<SourceLanguage, LanguageEntry>> = {
  cpp: CPP,
  c: C,
  java: JAVA,
  python: PYTHON,
  javascript: JAVASCRIPT,
};

export const SOURCE_LANGUAGE_NAMES = Object.keys(SOURCE_LANGUAGES).filter(
  (name): name is SourceLanguage => name in SOURCE_LANGUAGES,
);

export function languageOfSource(source: string, fileName = ""): SourceLanguage {
  const kind = sourceKindOf(fileName);
  if (kind !== undefined) return kind === "header" ? "cpp" : kind;
  const counts = SOURCE_LANGUAGE_NAMES.map((name) => source.match(SOURCE_LANGUAGES[name].signs)?.length ?? 0);
  return SOURCE_LANGUAGE_NAMES[counts.indexOf(Math.max(...counts))];
}
