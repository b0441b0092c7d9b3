/** The library. It runs in Node and in browsers, and every export here is a promise to its users. */
import { describeProblemsWith } from "./engine/board/problem.js";
import { errorMessage } from "./words/engine/problem-words.js";

describeProblemsWith(errorMessage);

// Boards and tilings
export type { Cell, CellLike, CornerName, Whole } from "./engine/board/cell.js";
export type { Reason } from "./engine/board/reason.js";
export type { GridSize, Place } from "./engine/board/grid.js";
export type { PlainTile, Tile } from "./engine/board/tile.js";
export type { Band, Labels, PlainTiling, Tiling, TilingOutline } from "./engine/board/tiling.js";
export type { Size, Window, WindowLike } from "./engine/board/window.js";
export type { BoardOptions } from "./api/board-options.js";
export { count } from "./api/count.js";
export type { CountOptions } from "./api/count.js";
export { solve, tile } from "./api/tile.js";
export type { Solution, TileOptions } from "./api/tile.js";
export { tilings } from "./api/tilings.js";
export type { TilingsOptions } from "./api/tilings.js";
export type { WorkOptions } from "./engine/solve/work.js";
export type { Decision } from "./engine/solve/method.js";

// Text and pictures
export type { PaletteName } from "./engine/draw/palettes/index.js";
export type { Format, OutputOptions } from "./api/output-options.js";
export { toBytes, toText } from "./api/output.js";

// The recursion
export type { Cost, LevelCost } from "./engine/divide/cost.js";
export { cost, steps } from "./api/recursion.js";
export type { Call, Step } from "./engine/divide/step-events.js";
export type { StepEvent } from "./engine/divide/steps.js";
export type { StepRange } from "./api/recursion.js";
export { tree } from "./api/tree.js";
export type { TreeOptions } from "./api/tree.js";

// Other people's answers and programs
export type { BoardVerdict, Cause, CheckReport, Diagnosis, Doubt, Fault, NoVerdict } from "./assess/check/report.js";
export { check } from "./api/check.js";
export type { BoardRows, CheckOptions } from "./api/check.js";
export type { Layout, ReadingHints } from "./assess/read/answer.js";
export type { Unreadable } from "./assess/read/unreadable.js";
export { judge } from "./api/judge.js";
export type { Judge, Ruling } from "./api/judge.js";
export type { RunRequest, RunResult, Runner } from "./assess/tester/program.js";
export { testProgram } from "./api/test-program.js";
export type { TestDoubt, TestFailure, TestNote, TestReport, TestSummary } from "./assess/tester/report.js";
export type { Crash } from "./assess/tester/program.js";
export type { Reads } from "./assess/judges/template.js";
export type { TestOptions } from "./api/test-program.js";
export type { JudgeName } from "./assess/judges/names.js";
export type { ListedBoard, Rejection, RejectionFacts } from "./assess/judges/rejection.js";

// Errors and words
export { TrominoError } from "./engine/board/problem.js";
export type { Problem, ProblemFacts, StudentLevel } from "./engine/board/problem.js";
export type { Limit } from "./engine/board/limits.js";
export { explain } from "./api/explain.js";
export type { Explainable } from "./api/explain.js";
export type { Language } from "./words/language.js";
