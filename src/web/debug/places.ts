/** Lines of a draft, which may have several files. */
import type { DebugFinding } from "../../assess/debug/report.js";
import type { SourceFile } from "../../lang/listing.js";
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

/** A finding, or a place that a report names. */
export type Blame = DebugFinding | Pick<DebugFinding, "file" | "line">;
