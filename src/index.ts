/** The library. It runs in Node and in browsers, and every export here is a promise to its users. */
import { describeProblemsWith } from "./board/problem.js";
import { errorMessage } from "./words/problems.js";

describeProblemsWith(errorMessage);

// Boards and tilings
export type { Cell, CellLike, CornerName, Whole } from "./board/cell.js";
export type { Reason } from "./board/reason.js";
export type { GridSize, Place } from "./board/grid.js";
export type { PlainTile, Tile } from "./board/tile.js";
export type { Band, Labels, PlainTiling, Tiling, TilingOutline } from "./board/tiling.js";
export type { Size, Window, WindowLike } from "./board/window.js";
export type { BoardOptions } from "./api/board-options.js";
export { count } from "./api/count.js";
export type { CountOptions } from "./api/count.js";
export { solve, tile } from "./api/tile.js";
export type { Solution, TileOptions } from "./api/tile.js";
export { tilings } from "./api/tilings.js";
export type { TilingsOptions } from "./api/tilings.js";
export type { WorkOptions } from "./solve/work.js";
export type { Decision } from "./solve/method.js";

// Text and pictures
export type { PaletteName } from "./draw/palettes/index.js";
export type { Format, OutputOptions } from "./api/output-options.js";
export { toBytes, toText } from "./api/output.js";

// The recursion
export type { Cost, LevelCost } from "./divide/cost.js";
export { cost, steps } from "./api/recursion.js";
export type { Call, Step } from "./divide/step-events.js";
export type { StepEvent } from "./divide/steps.js";
export type { StepRange } from "./api/recursion.js";
export { tree } from "./api/tree.js";
export type { TreeOptions } from "./api/tree.js";

// Other people's answers and programs
export type { BoardVerdict, Cause, CheckReport, Diagnosis, Doubt, Fault, NoVerdict } from "./check/report.js";
export { check } from "./api/check.js";
export type { BoardRows, CheckOptions } from "./api/check.js";
export type { Layout, ReadingHints } from "./read/answer.js";
export type { Unreadable } from "./read/unreadable.js";
export { judge } from "./api/judge.js";
export type { Judge, Ruling } from "./api/judge.js";
export type { RunRequest, RunResult, Runner } from "./tester/program.js";
export { testProgram } from "./api/test-program.js";
export type { TestDoubt, TestFailure, TestNote, TestReport, TestSummary } from "./tester/report.js";
export type { Crash } from "./tester/ending.js";
export type { Reads } from "./judges/template.js";
export type { TestOptions } from "./api/test-program.js";
export type { JudgeName } from "./judges/names.js";
export type { ListedBoard, Rejection, RejectionFacts } from "./judges/rejection.js";

// Errors and words
export { TrominoError } from "./board/problem.js";
export type { Problem, ProblemFacts } from "./board/problem.js";
export type { Limit } from "./board/limits.js";
export { explain } from "./api/explain.js";
export type { Explainable } from "./api/explain.js";
export type { Language } from "./words/language.js";
