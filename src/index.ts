/** The library. It runs in Node and in browsers, and every export here is a promise to its users. */
import { describeProblemsWith } from "./board/problem.js";
import { libraryVoice } from "./words/language.js";
import { describeProblem } from "./words/problems.js";

describeProblemsWith((problem) => describeProblem(problem, libraryVoice("en")));

export type { Cell, CellLike, CornerName, Whole } from "./board/cell.js";
export { TrominoError } from "./board/problem.js";
export type { Problem } from "./board/problem.js";
export type { Tile } from "./board/tile.js";
export type { Labels, Tiling } from "./board/tiling.js";
export type { WindowLike } from "./board/window.js";
export { explain } from "./jobs/explain.js";
export type { Format, OutputOptions } from "./jobs/output-options.js";
export { toBytes, toText } from "./jobs/output.js";
export type { BoardOptions } from "./solve/request.js";
export { tile } from "./solve/tile.js";
export type { TileOptions } from "./solve/tile.js";
export type { Language } from "./words/language.js";
