/** Which language a file is in, by its name. It loads no parser, so that any command can ask. */

/** A programming language that `debug` reads. */
export type SourceLanguage = "c" | "cpp" | "java" | "python" | "javascript";

/** A header is no program by itself, and is read as C++. */
export type SourceKind = SourceLanguage | "header";

/** The usual ending comes first. */
export const ENDINGS: Readonly<Record<SourceKind, readonly string[]>> = {
  c: [".c"],
  cpp: [".cpp", ".cc", ".cxx", ".c++"],
  java: [".java"],
  python: [".py", ".pyw"],
  javascript: [".js", ".mjs", ".cjs"],
  header: [".h", ".hpp"],
};

export function sourceKindOf(name: string): SourceKind | undefined {
  return Object.keys(ENDINGS)
    .filter((kind): kind is SourceKind => kind in ENDINGS)
    .find((kind) => ENDINGS[kind].some((ending) => name.toLowerCase().endsWith(ending)));
}

export function isSourceName(name: string): boolean {
  return (sourceKindOf(name) ?? "header") !== "header";
}
