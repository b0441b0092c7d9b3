/** Which files belong to one program. */
import { sourceKindOf } from "../../lang/file-names.js";
import type { SourceKind } from "../../lang/file-names.js";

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
