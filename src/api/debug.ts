/** The front door of debugging a source. */
import { reachOf } from "../assess/assignment/assignment.js";
import type { Assignment } from "../assess/assignment/assignment.js";
import { LARGEST_K, readAssignment } from "../assess/assignment/read.js";
import { debugFiles } from "../assess/debug/debug.js";
import type { Debugged } from "../assess/debug/debug.js";
import type { DebugReport } from "../assess/debug/report.js";
import { parseCall } from "../assess/debug/setup/template.js";
import { gatherProgram, hasSourceName } from "../assess/sources/gather.js";
import type { Gathered } from "../assess/sources/gather.js";
import type { Whole } from "../engine/board/cell.js";
import { givenChoice, givenFlag, givenInRange, givenOptions, givenText, refuseType } from "../engine/board/given.js";
import { LIMITS } from "../engine/board/limits.js";
import { refuse, refusePast } from "../engine/board/problem.js";
import { decodeText } from "../engine/formats/decode.js";
import type { SourceLanguage } from "../lang/file-names.js";
import { SOURCE_LANGUAGE_NAMES } from "../lang/languages.js";
import type { SourceFile } from "../lang/listing.js";
import { parserFor } from "../lang/parse.js";

/** One file of a program. Its path or name may have folders in it. */
export type DebugFile =
  | { readonly path: string; readonly bytes: Uint8Array }
  | { readonly name: string; readonly text: string };

/** One source, or the files that hold a program. */
export type DebugSource = string | Uint8Array | readonly DebugFile[];

/** How to debug a source. All of it may be left out. */
export interface DebugOptions {
  /** By default it is told from `fileName`, or else from the text. */
  readonly language?: SourceLanguage;
  /** The name of the one source. Among several files, that of the one whose program is meant. */
  readonly fileName?: string;
  /** How to call the function, as in `chessBoard(0, 0, row, col, side)`. */
  readonly call?: string;
  /** The largest board is 2^maxK × 2^maxK: 6 by default, and at most 8. */
  readonly maxK?: Whole;
  /** `false` leaves out the search for a fix, which takes longer than the verdict. */
  readonly fix?: boolean;
  /** The text or the bytes of an assignment's TOML file, whose terms the program is then held to. */
  readonly assignment?: string | Uint8Array;
}

const SOURCE_FORMS = ["string", "Uint8Array", "{ path, bytes }[]", "{ name, text }[]"];
const USUAL_K = 6;

/** @internal */
export function givenAssignment(given: DebugOptions["assignment"]): Assignment | undefined {
  if (given === undefined) return undefined;
  return typeof given === "string" || given instanceof Uint8Array
    ? readAssignment(given)
    : refuseType("assignment", given, "string");
}

function givenFile(file: DebugFile): SourceFile {
  const parts: Partial<Record<"path" | "bytes" | "name" | "text", unknown>> = { ...file };
  const { path, bytes, name = path, text = bytes } = parts;
  if (typeof name !== "string" || (typeof text !== "string" && !(text instanceof Uint8Array)))
    return refuse({ code: "bad-choice", option: "source", given: typeof file, choices: SOURCE_FORMS });
  if (hasSourceName(name)) refusePast("sourceBytes", text.length);
  return { name, text: text.length > LIMITS.sourceBytes ? "" : decodeText(text) };
}

/** @internal The files of the program that is meant, and its language. */
export function givenProgram(given: DebugSource, options: DebugOptions): Gathered {
  const language =
    options.language === undefined ? undefined : givenChoice("language", options.language, SOURCE_LANGUAGE_NAMES);
  let named = options.fileName === undefined ? undefined : givenText(options.fileName);
  let files: SourceFile[];
  if (typeof given === "string" || given instanceof Uint8Array) {
    refusePast("sourceBytes", given.length);
    files = [{ name: (named ??= ""), text: decodeText(given) }];
  } else {
    if (!Array.isArray(given)) refuseType("source", given, "string");
    refusePast("studentEntries", given.length);
    files = Array.from(given, givenFile);
    const names = files.map(({ name }) => name);
    if (named !== undefined && !names.includes(named))
      refuse({ code: "bad-choice", option: "fileName", given: named, choices: names });
  }
  const program = gatherProgram(files, named, language);
  if ("rivals" in program) return refuse({ code: "no-one-program", files: program.rivals });
  return { ...program, language: language ?? program.language };
}

/** @internal For a caller that has gathered the program itself. */
export async function debugProgram(
  { files, language }: Gathered,
  options: DebugOptions,
  assignment = givenAssignment(options.assignment),
): Promise<Debugged> {
  const call = options.call === undefined ? undefined : parseCall(givenText(options.call));
  if (assignment !== undefined && options.maxK !== undefined)
    refuse({ code: "conflict", option: "maxK", other: "assignment" });
  const maxK = givenInRange("maxK", options.maxK ?? USUAL_K, 1, LARGEST_K);
  return debugFiles(files, await parserFor(language), {
    language,
    call,
    ...(assignment ? reachOf(assignment) : { maxK, mustReachMaxK: options.maxK !== undefined }),
    assignment,
    fix: givenFlag("fix", options.fix ?? true),
  });
}

/** @internal The report, the files whose lines it names, and what the page needs to run the function again. */
export async function debugging(
  given: DebugSource,
  options: DebugOptions,
): Promise<Debugged & { readonly program: Gathered }> {
  givenOptions(options, ["language", "fileName", "call", "maxK", "fix", "assignment"]);
  const program = givenProgram(given, options);
  return { ...(await debugProgram(program, options)), program };
}

/**
 * Runs a program in C, C++, Java, Python or JavaScript on many boards, with no compiler.
 *
 * @example
 * const { verdict, line } = await debug(await readFile("cover.cpp"), { fileName: "cover.cpp" });
 */
export async function debug(source: DebugSource, options: DebugOptions = {}): Promise<DebugReport> {
  return (await debugging(source, options)).report;
}
