/** The library. It runs in Node and in browsers, and every export here is a promise to its users. */
import { describeProblemsWith } from "./board/problem.js";
import { libraryVoice } from "./words/language.js";
import { describeProblem } from "./words/problems.js";

describeProblemsWith((problem) => describeProblem(problem, libraryVoice("en")));

// Boards and tilings
export type { Cell, CellLike, CornerName, Whole } from "./board/cell.js";
export type { Reason } from "./board/reason.js";
export type { Tile } from "./board/tile.js";
export type { Band, Labels, Tiling } from "./board/tiling.js";
export type { Window, WindowLike } from "./board/window.js";
export type { BoardOptions } from "./jobs/board-options.js";
export { count } from "./jobs/count.js";
export type { CountOptions } from "./jobs/count.js";
export { solve, tile } from "./jobs/tile.js";
export type { Solution, TileOptions } from "./jobs/tile.js";
export type { WorkOptions } from "./solve/work.js";

// Text and pictures
export type { PaletteName } from "./draw/palettes/index.js";
export type { Format, OutputOptions } from "./jobs/output-options.js";
export { toBytes, toText } from "./jobs/output.js";

// The recursion
export type { Cost } from "./divide/cost.js";
export { cost, steps } from "./jobs/recursion.js";
export type { Call, Step, StepRange } from "./jobs/recursion.js";
export { tree } from "./jobs/tree.js";
export type { TreeOptions } from "./jobs/tree.js";

// Other people's answers and programs
export type { Diagnosis, Fault } from "./check/report.js";
export { check } from "./jobs/check/check.js";
export type { CheckOptions, CheckReport } from "./jobs/check/check.js";
export { judge } from "./jobs/judge.js";
export type { Judge, Ruling } from "./jobs/judge.js";
export type { Runner } from "./jobs/testing/program.js";
export { testProgram } from "./jobs/testing/testing.js";
export type { TestOptions, TestReport } from "./jobs/testing/testing.js";
export type { JudgeName } from "./judges/names.js";

// Errors and words
export { TrominoError } from "./board/problem.js";
export type { Problem } from "./board/problem.js";
export { explain } from "./jobs/explain.js";
export type { Language } from "./words/language.js";
