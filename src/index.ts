/** The library. It runs in Node and in browsers, and every export here is a promise to its users. */
import { describeProblemsWith } from "./board/problem.js";
import { libraryVoice } from "./words/language.js";
import { describeProblem } from "./words/problems.js";

describeProblemsWith((problem) => describeProblem(problem, libraryVoice("en")));

export type { Cell, CellLike, CornerName, Whole } from "./board/cell.js";
export { TrominoError } from "./board/problem.js";
export type { Problem } from "./board/problem.js";
export type { Tile } from "./board/tile.js";
export type { Band, Labels, Tiling } from "./board/tiling.js";
export type { Window, WindowLike } from "./board/window.js";
export { explain } from "./jobs/explain.js";
export type { Format, OutputOptions } from "./jobs/output-options.js";
export { toBytes, toText } from "./jobs/output.js";
export type { BoardOptions } from "./solve/request.js";
export { tile } from "./solve/tile.js";
export type { TileOptions } from "./solve/tile.js";
export type { Language } from "./words/language.js";
export type { Cost, LevelCost } from "./divide/cost.js";
export type { PaletteName } from "./draw/palettes/index.js";
export { cost, steps } from "./jobs/recursion.js";
export type { Call, Step, StepRange } from "./jobs/recursion.js";
export { tree } from "./jobs/tree.js";
export type { TreeOptions } from "./jobs/tree.js";
export type { Cause, Diagnosis, Fault } from "./check/report.js";
export { check } from "./jobs/check.js";
export type { CheckOptions, CheckReport } from "./jobs/check.js";
export type { Rejection } from "./check/rejection.js";
export { judge } from "./jobs/judge.js";
export type { Judge, Ruling } from "./jobs/judge.js";
export type { RunRequest, RunResult, Runner } from "./jobs/program.js";
export { testProgram } from "./jobs/testing.js";
export type { TestFailure, TestOptions, TestReport } from "./jobs/testing.js";
export type { JudgeName } from "./judges/names.js";
