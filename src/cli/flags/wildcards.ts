/** Expands `*` and `?` in file names, which the shells of Windows leave to the program. */
import { existsSync } from "node:fs";
import path from "node:path";

const WILDCARD = /[*?]/u;

async function matchesOf(name: string): Promise<string[]> {
  const { escapePath, glob } = await import("tinyglobby");
  const parts = name.replaceAll(path.sep, "/").split("/");
  const first = parts.findIndex((part) => WILDCARD.test(part));
  const folder = first === 0 ? "." : `${parts.slice(0, first).join("/")}/`;
  // Brackets and braces are common in the names of students' files, and stand for themselves.
  const pattern = parts
    .slice(first)
    .join("/")
    .replaceAll(/\*+/gu, "*")
    .replaceAll(/[^*?/]+/gu, (text) => escapePath(text));
  const found = await glob(pattern, {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== "win32",
  });
  return found
    .map((match) => path.join(folder, match.replace(/\/$/u, "")))
    .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** Each name's matches. A name that exists, or that matches nothing, stands for itself. */
export async function expandWildcards(names: readonly string[]): Promise<string[]> {
  const expanded = await Promise.all(
    names.map(async (name) => {
      const matches = WILDCARD.test(name) && !existsSync(name) ? await matchesOf(name) : [];
      return matches.length > 0 ? matches : [name];
    }),
  );
  return expanded.flat();
}
