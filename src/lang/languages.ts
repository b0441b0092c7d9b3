/** Every language that can be run. A new one is a folder and an entry here. */
import { sourceKindOf } from "./file-names.js";
import type { SourceLanguage } from "./file-names.js";
import type { LanguageEntry } from "./language-entry.js";

interface Listed {
  /** Things that its sources have, for a text with no file name. The language with most matches wins. */
  readonly signs: RegExp;
  readonly load: () => Promise<LanguageEntry>;
}

/** @internal Its type is the parser's, which users do not install. */
export const SOURCE_LANGUAGES: Readonly<Record<SourceLanguage, Listed>> = {
  cpp: {
    signs:
      /#\s*(?:include|define)\b|\busing namespace\b|\bstd::|\bc(?:out|in)\b|\bvector<|(?<![.\w])(?:printf|scanf)\(|^(?:void|int) \S+ ?[([=;]|\bint ?[*&]/gmu,
    load: async () => (await import("./c/translate.js")).CPP,
  },
  c: {
    // All the signs of C++ that C has too, and its own headers once more.
    signs:
      /#\s*(?:include|define)\b|<std(?:io|lib)\.h>|(?<![.\w])(?:printf|scanf)\(|^(?:void|int) \S+ ?[([=;]|\bint ?\*/gmu,
    load: async () => (await import("./c/translate.js")).C,
  },
  java: {
    signs:
      /\b(?:public|private|protected) +(?:static|class|void|int|final)\b|\bSystem\.(?:out|in)\b|^import +javax?\.|^package +[\w.]+;|\b(?:int|char|String) ?(?:\[\])+|\bnew +int ?\[[^\]\n]*\] ?\[|\bboolean\b/gmu,
    load: async () => (await import("./java/translate.js")).JAVA,
  },
  python: {
    signs:
      /\bdef [\p{L}_]|\belif\b|\bin range\(|\bself\.|^[ \t]{0,80}(?:global \p{L}|from \w+ import|(?:if|for|while|else)\b[^\n;{]{0,200}:[ \t\r]*$)/gmu,
    load: async () => (await import("./python/translate.js")).PYTHON,
  },
  javascript: {
    signs: /\bfunction\b|\b(?:let|var) \w|\bconst \w+ =|===|=>|console\.log/gu,
    load: async () => (await import("./javascript/translate.js")).JAVASCRIPT,
  },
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
