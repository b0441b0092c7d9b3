/** `tromino/debug`: an entry of its own, so that other users do not pay for the parsers. */
import { describeProblemsWith } from "./board/problem.js";
import { errorMessage } from "./words/problems.js";

describeProblemsWith(errorMessage);

export { debug } from "./api/debug.js";
export type { DebugOptions } from "./api/debug.js";
export type { SourceLanguage } from "./debug/languages/table.js";
export type { DebugChange, DebugFix, DebugSlip } from "./debug/fix/report.js";
export type { DebugDoubt, DebugFailure, DebugFinding, DebugReport } from "./debug/report.js";
export { mark } from "./api/mark.js";
export type { MarkOptions } from "./api/mark.js";
export type { Mark, MarkCause } from "./mark/report.js";
export type { ClassFile } from "./mark/submission.js";
