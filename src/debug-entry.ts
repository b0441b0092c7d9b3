/** `tromino/debug`: an entry of its own, so that other users do not pay for the parsers. */
import { describeProblemsWith } from "./engine/board/problem.js";
import { errorMessage } from "./words/engine/problem-words.js";

describeProblemsWith(errorMessage);

export { debug } from "./api/debug.js";
export type { DebugFile, DebugOptions, DebugSource } from "./api/debug.js";
export type { SourceLanguage } from "./lang/file-names.js";
export type { DebugChange, DebugFix, DebugSlip } from "./assess/debug/fix/report.js";
export type {
  DebugCheck,
  DebugDoubt,
  DebugFailure,
  DebugFinding,
  DebugNote,
  DebugReport,
} from "./assess/debug/report.js";
export { mark } from "./api/mark.js";
export type { MarkOptions } from "./api/mark.js";
export type { Mark, MarkCause, MarkCheck } from "./assess/mark/report.js";
export type { CourseSystem, Identity, Remark } from "./assess/mark/class/identity.js";
export type { ClassFile } from "./assess/mark/class/submission.js";
