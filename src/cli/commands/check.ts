/** `tromino check` */
import { questionOf } from "../../api/check.js";
import type { CheckOptions } from "../../api/check.js";
import { imageOf } from "../../api/pictures.js";
import { inspect } from "../../assess/check/inspect.js";
import type { Inspection, Inquiry } from "../../assess/check/inspect.js";
import { UNREAD } from "../../assess/check/report.js";
import { faultScene } from "../../assess/pictures/fault-scene.js";
import { LAYOUTS } from "../../assess/read/answer.js";
import { givenChoice } from "../../engine/board/given.js";
import { TrominoError } from "../../engine/board/problem.js";
import { windowAround } from "../../engine/board/window.js";
import { jsonLine } from "../../engine/formats/json.js";
import { parseLines } from "../../engine/formats/spelling.js";
import { isSourceName } from "../../lang/file-names.js";
import { classCsv, classLines, tallySentence, verdictOf } from "../../words/assess/check/report-table.js";
import type { CheckedFile } from "../../words/assess/check/report-table.js";
import { verdictSentence } from "../../words/assess/check/sentences.js";
import { inspectionLines } from "../../words/assess/check/terminal.js";
import { CHECK_WORDS } from "../../words/assess/check/verdict-words.js";
import { COMMAND_WORDS } from "../../words/cli/command-words.js";
import { describeProblem } from "../../words/engine/problem-words.js";
import type { Voice } from "../../words/language.js";
import { inert, quoted } from "../../words/values.js";
import { EXIT, UsageError } from "../exit.js";
import { deliver, formatOfFile, outputFile } from "../files/deliver.js";
import { isReport, refuseUnlessReport } from "../files/earlier-report.js";
import { filesOrSelf, readBytes } from "../files/read.js";
import { claimInput, systemCause } from "../files/system.js";
import { print } from "../files/write.js";
import { boardOptionsOf, wholeFlag } from "../flags/board-flags.js";
import type { BoardFlags } from "../flags/board-flags.js";
import { expandWildcards } from "../flags/wildcards.js";
import { withProgress } from "../terminal/progress.js";
import { pictureScreen, say } from "../terminal/terminal.js";
import { printedReport } from "./json-reports.js";

interface CheckFlags extends BoardFlags {
  readonly files: readonly string[];
  readonly holeMark?: string;
  readonly layout?: string;
  readonly width?: string;
  readonly lines?: string;
  readonly json?: boolean;
  readonly report?: string;
  readonly output?: string;
}

const PICTURED = { rows: 256n, cols: 256n };

function optionsOf(flags: CheckFlags, voice: Voice): CheckOptions {
  const { order: _order, ...board } = boardOptionsOf(flags, voice);
  return {
    ...board,
    holeMark: flags.holeMark,
    layout: flags.layout === undefined ? undefined : givenChoice("layout", flags.layout, LAYOUTS),
    width: wholeFlag("width", flags.width),
    lines: flags.lines === undefined ? undefined : parseLines(flags.lines),
    oneBased: voice.oneBased ? true : undefined,
  };
}

function asJson(marked: CheckedFile, voice: Voice): string {
  return jsonLine(
    {
      file: marked.file,
      ...("report" in marked ? printedReport(marked.report, voice) : { ...UNREAD, message: marked.failure }),
    },
    voice.oneBased,
  );
}

/** The inspection of a file, or the sentence that says why there is none. */
async function inspectFile(file: string, question: Inquiry, voice: Voice): Promise<Inspection | string> {
  try {
    return inspect(await readBytes(file, "answerBytes"), question);
  } catch (error) {
    return error instanceof TrominoError
      ? describeProblem(error.problem, voice)
      : CHECK_WORDS[voice.language].cannotRead(systemCause(error, voice));
  }
}

/** The files to check. A report from an earlier run is not one of them. */
function filesOf(flags: CheckFlags, voice: Voice): string[] {
  const words = CHECK_WORDS[voice.language];
  const named = flags.files.flatMap(filesOrSelf);
  const files = named.filter((file) => !isReport(file));
  for (const file of files) claimInput(file);
  if (flags.report !== undefined && flags.report !== "-") refuseUnlessReport(flags.report, voice);
  if (files.length === 0 && named.length > 0)
    throw new UsageError(COMMAND_WORDS[voice.language].onlyReport(quoted(named[0])));
  if (files.length === 0) throw new UsageError(words.noFiles(quoted(flags.files.join(" "))));
  if (flags.output !== undefined && files.length > 1) throw new UsageError(words.onePicture);
  return files;
}

/** Names `debug` for the first file that was not read because it is a source. */
function debugAdvice(all: readonly CheckedFile[], voice: Voice): string | undefined {
  const source = all.find((marked) => {
    const unreadable = "report" in marked ? marked.report.unreadable : null;
    return unreadable !== null && (unreadable.code === "source" || isSourceName(marked.file));
  });
  if (source === undefined) return undefined;
  const name = inert(source.file);
  return COMMAND_WORDS[voice.language].debugInstead(/^[\p{L}\p{N}_./-]+$/u.test(name) ? name : `"${name}"`);
}

export async function run(given: CheckFlags, voice: Voice): Promise<number> {
  const flags = { ...given, files: await expandWildcards(given.files) };
  const question = questionOf(optionsOf(flags, voice));
  const files = filesOf(flags, voice);
  const pictureFormat = formatOfFile(flags.output ?? "", ["svg", "png"], (name) => [`.${name}`], voice);

  const all: CheckedFile[] = [];
  const last = await withProgress(CHECK_WORDS[voice.language].checking, voice, async (onProgress) => {
    let found: Inspection | string = "";
    for (const file of files) {
      found = await inspectFile(file, question, voice);
      all.push(typeof found === "string" ? { file, failure: found } : { file, report: found.report });
      onProgress(all.length / files.length);
    }
    return found;
  });

  const advice = debugAdvice(all, voice);
  const alone = files.length === 1 && files[0] === flags.files[0];
  const lines = (): string[] => {
    if (!alone) return [...classLines(all, voice), "", tallySentence(all, voice)];
    if (typeof last !== "string" && last.judged !== null) return inspectionLines(last, voice, pictureScreen());
    const cause = `${inert(files[0])}: ${typeof last === "string" ? last : verdictSentence(last.report, voice)}`;
    throw new UsageError(advice === undefined ? cause : `${cause}\n${advice}`);
  };
  if (flags.report !== undefined)
    await deliver(flags.report === "-" ? undefined : flags.report, voice, () => [classCsv(all, voice)]);
  if (flags.report !== "-" && flags.output !== "-")
    await print(flags.json === true ? all.map((marked) => asJson(marked, voice)) : [`${lines().join("\n")}\n`], voice);
  if (flags.output !== undefined && typeof last !== "string" && last.judged !== null) {
    const scene = faultScene(last.judged, voice.oneBased, (board, around) => windowAround(board, around, PICTURED));
    await deliver(outputFile(flags), voice, () => imageOf(scene, pictureFormat));
  }

  if (advice !== undefined) say(advice);

  const verdicts = new Set(all.map(verdictOf));
  return verdicts.has("unreadable") ? EXIT.usage : verdicts.has("invalid") ? EXIT.no : EXIT.yes;
}
