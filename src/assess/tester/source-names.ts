/** Which files can be built, and which of them belong to one program. */
const ENDINGS = {
  c: /\.c$/iu,
  cpp: /\.(?:cpp|cc|cxx|c\+\+)$/iu,
  java: /\.java$/iu,
  python: /\.py$/iu,
  javascript: /\.[cm]?js$/iu,
  header: /\.h(?:pp)?$/iu,
};

export type SourceKind = keyof typeof ENDINGS;

export function sourceKindOf(name: string): SourceKind | undefined {
  return Object.keys(ENDINGS)
    .filter((kind): kind is SourceKind => kind in ENDINGS)
    .find((kind) => ENDINGS[kind].test(name));
}

export function isSourceName(name: string): boolean {
  return (sourceKindOf(name) ?? "header") !== "header";
}

function familyOf(name: string): SourceKind | undefined {
  const kind = sourceKindOf(name);
  return kind === "cpp" || kind === "header" ? "c" : kind;
}

/** The most files that are built with one source. */
export const MOST_BESIDE = 50;

/** Tells whether a source may need another file: one in its language, whose name it mentions. */
export function needsOf({ name, text }: { readonly name: string; readonly text: string }): (other: string) => boolean {
  const words = new Set(text.match(/[\p{L}\p{N}_$]+/gu));
  return (other) => {
    const stem = other.slice(0, other.lastIndexOf("."));
    return familyOf(other) === familyOf(name) && (words.has(stem) || text.includes(`${stem}.`));
  };
}
