import { debugFiles } from "../assess/debug/debug.js";
import type { Debugged } from "../assess/debug/debug.js";
import type { DebugReport } from "../assess/debug/report.js";
import { parseCall } from "../assess/debug/setup/template.js";
/** The front door of debugging a source. */
import type { Whole } from "../engine/board/cell.js";
import { givenChoice, givenFlag, givenInRange, givenOptions, givenText, refuseType } from "../engine/board/given.js";
import { refusePast } from "../engine/board/problem.js";
import { decodeText } from "../engine/formats/decode.js";
import type { SourceLanguage } from "../lang/file-names.js";
import { SOURCE_LANGUAGE_NAMES, languageOfSource } from "../lang/languages.js";
import { parserFor } from "../lang/parse.js";

/** How to debug a source. All of it may be left out. */
export interface DebugOptions {
  /** By default it is told from `fileName`, or else from the text. */
  readonly language?: SourceLanguage;
  readonly fileName?: string;
  /** How to call the function, as in `chessBoard(0, 0, row, col, side)`. */
  readonly call?: string;
  /** The largest board is 2^maxK × 2^maxK: 6 by default, and at most 8. */
  readonly maxK?: Whole;
  /** `false` leaves out the search for a fix, which takes longer than the verdict. */
  readonly fix?: boolean;
}

const USUAL_K = 6;
const LARGEST_K = 8;

/** @internal The report, and what the page needs to run the function again. */
export async function debugging(given: string | Uint8Array, options: DebugOptions): Promise<Debugged> {
  givenOptions(options, ["language", "fileName", "call", "maxK", "fix"]);
  if (typeof given !== "string" && !(given instanceof Uint8Array)) refuseType("source", given, "string");
  refusePast("sourceBytes", given.length);
  const source = decodeText(given);
  const language = givenChoice(
    "language",
    options.language ?? languageOfSource(source, givenText(options.fileName ?? "")),
    SOURCE_LANGUAGE_NAMES,
  );
  const call = options.call === undefined ? undefined : parseCall(givenText(options.call));
  const maxK = givenInRange("maxK", options.maxK ?? USUAL_K, 1, LARGEST_K);
  return debugFiles([{ name: options.fileName ?? "", text: source }], await parserFor(language), {
    language,
    call,
    maxK,
    mustReachMaxK: options.maxK !== undefined,
    fix: givenFlag("fix", options.fix ?? true),
  });
}

/**
 * Runs the recursive function of a C, C++, Java, Python or JavaScript source on many boards, with no compiler.
 *
 * @example
 * const { verdict, line } = await debug(await readFile("cover.cpp"), { fileName: "cover.cpp" });
 */
export async function debug(source: string | Uint8Array, options: DebugOptions = {}): Promise<DebugReport> {
  return (await debugging(source, options)).report;
}
