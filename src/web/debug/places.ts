/** Lines of a draft, which may have several files. */
import type { DebugFinding } from "../../assess/debug/report.js";
import type { SourceFile } from "../../lang/listing.js";
import { strayOf } from "../../words/assess/debug/shown-findings.js";
import type { LineMark } from "./editor.js";

export interface FileLine {
  /** An index into the draft's files. */
  readonly file: number;
  readonly line: number;
}

export type FileMark = FileLine & LineMark;

/** A report names no file if there is only one. */
export function fileNamed(files: readonly SourceFile[], name: string | null): number {
  return Math.max(
    0,
    files.findIndex((file) => file.name === name),
  );
}

export function markOf(files: readonly SourceFile[], at: DebugFinding | Pick<DebugFinding, "file" | "line">): FileMark {
  return {
    file: fileNamed(files, at.file),
    line: at.line,
    kind: "blamed",
    stray: "kind" in at ? strayOf(at) : undefined,
  };
}
