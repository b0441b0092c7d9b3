/** The table of output formats. */
import { givenChoice, givenOptions } from "../engine/board/given.js";
import { refuse } from "../engine/board/problem.js";
import type { Tiling } from "../engine/board/tiling.js";
import { writeCsv } from "../engine/formats/csv.js";
import { writeGrid } from "../engine/formats/grid.js";
import { writeJson } from "../engine/formats/json.js";
import { writeLetters } from "../engine/formats/letters.js";
import { writeNpy } from "../engine/formats/npy.js";
import { writeTileList } from "../engine/formats/tile-list.js";
import type { Chunks, WriteRequest } from "../engine/formats/writer.js";
import { FORMAT_NAMES } from "./output-options.js";
import type { Format, OutputOptions } from "./output-options.js";
import { gifOf, pngOf, svgOf, terminalLines, tikzOf } from "./pictures.js";
import { writeRequestOf } from "./write-request.js";

interface FormatOf<Binary extends boolean, Output> {
  readonly binary: Binary;
  /** File endings that choose this format. */
  readonly extensions: readonly string[];
  /** The options that it takes, besides those that every format does. */
  readonly takes: readonly (keyof OutputOptions)[];
  readonly write: (tiling: Tiling, options: OutputOptions) => Output;
}

export type FormatEntry = FormatOf<false, Chunks> | FormatOf<true, Chunks | AsyncIterable<Uint8Array>>;

function fromRequest(write: (request: WriteRequest) => Chunks): (tiling: Tiling, options: OutputOptions) => Chunks {
  return (tiling, options) => write(writeRequestOf(tiling, options));
}

const PICTURE = ["palette", "holeColour", "numbers", "step", "levels"] as const;
const IMAGE = [...PICTURE, "cellSize"] as const;

export const FORMATS: Readonly<Record<Format, FormatEntry>> = {
  grid: {
    binary: false,
    extensions: [".txt", ".out", ".ans"],
    takes: ["width", "holeMark"],
    write: fromRequest(writeGrid),
  },
  csv: { binary: false, extensions: [".csv"], takes: ["holeMark"], write: fromRequest(writeCsv) },
  json: { binary: false, extensions: [".json"], takes: [], write: fromRequest(writeJson) },
  npy: { binary: true, extensions: [".npy"], takes: [], write: fromRequest(writeNpy) },
  tiles: { binary: false, extensions: [".tiles"], takes: [], write: fromRequest(writeTileList) },
  letters: { binary: false, extensions: [".letters"], takes: ["holeMark"], write: fromRequest(writeLetters) },
  terminal: {
    binary: false,
    extensions: [],
    takes: [...PICTURE, "screen"],
    write: (tiling, options) => [`${terminalLines(tiling, options).join("\n")}\n`],
  },
  svg: {
    binary: false,
    extensions: [".svg"],
    takes: IMAGE,
    write: svgOf,
  },
  tikz: {
    binary: false,
    extensions: [".tex", ".tikz"],
    takes: IMAGE,
    write: tikzOf,
  },
  png: { binary: true, extensions: [".png"], takes: IMAGE, write: pngOf },
  gif: { binary: true, extensions: [".gif"], takes: IMAGE, write: gifOf },
};

/** The formats of a board, and the two that only the tree and the cost have. */
export type FileFormat = Format | "text" | "latex";

/** Plain text is saved as a grid is, and a LaTeX table as TikZ is. The first ending is the usual one. */
export function fileKindOf(format: FileFormat): Pick<FormatEntry, "binary" | "extensions"> {
  if (format === "text" || format === "terminal") return FORMATS.grid;
  return FORMATS[format === "latex" ? "tikz" : format];
}

/** The format that the options ask for, once it is sure to honour them all. */
export function formatFor(options: OutputOptions): FormatEntry {
  const particular = new Set(FORMAT_NAMES.flatMap((name) => FORMATS[name].takes));
  givenOptions(options, ["format", "window", "oneBased", "seed", "onProgress", ...particular]);
  const format = givenChoice("format", options.format ?? "grid", FORMAT_NAMES);
  for (const option of particular) {
    if (options[option] === undefined || FORMATS[format].takes.includes(option)) continue;
    refuse({
      code: "not-for-format",
      option,
      format,
      formats: FORMAT_NAMES.filter((name) => FORMATS[name].takes.includes(option)),
    });
  }
  return FORMATS[format];
}
