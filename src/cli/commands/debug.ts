/** `tromino debug` */
import { debugProgram } from "../../api/debug.js";
import { judgementOf } from "../../assess/mark/program.js";
import { jsonLine } from "../../engine/formats/json.js";
import { ASSIGNMENT_WORDS } from "../../words/assess/assignment/assignment-words.js";
import { debugLines } from "../../words/assess/debug/terminal.js";
import { DEBUG_WORDS, debugVerdictSentences } from "../../words/assess/debug/verdict-words.js";
import { pointsLines } from "../../words/assess/mark/points-terminal.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { EXIT, UsageError } from "../exit.js";
import { assignmentIn } from "../files/assignment-file.js";
import { deliver, outputFile } from "../files/deliver.js";
import { readProgram } from "../files/sources.js";
import { print } from "../files/write.js";
import { wholeFlag } from "../flags/board-flags.js";
import { pictureScreen, say } from "../terminal/terminal.js";
import { printedDebug } from "./json-reports.js";

interface DebugFlags {
  readonly file?: string;
  readonly assignment?: string;
  readonly call?: string;
  readonly maxK?: string;
  readonly output?: string;
  readonly fix?: boolean;
  readonly json?: boolean;
}

export async function run(flags: DebugFlags, voice: Voice): Promise<number> {
  const words = DEBUG_WORDS[voice.language];
  const { file, call, output } = flags;
  if (file === undefined) throw new UsageError(words.noFile);
  const assignment = await assignmentIn(flags.assignment, voice);
  if (assignment?.handIn === "output") throw new UsageError(ASSIGNMENT_WORDS[voice.language].noSource);
  const program = await readProgram(file, voice);
  const options = { call, maxK: wholeFlag("maxK", flags.maxK), fix: flags.fix };
  const debugged = await debugProgram(program, options, assignment);
  const { report } = debugged;
  const [message] = debugVerdictSentences(report, voice);
  const hasNoFunction = report.reason?.code === "no-function";
  if (hasNoFunction && flags.json !== true) throw new UsageError(`${quoted(file)}: ${message}`);

  const showsFix = flags.fix !== false && assignment?.showFixes !== false;
  const points = assignment ? pointsLines(judgementOf({ program, assignment, debugged }), voice) : [];
  const lines = (): string =>
    `${[...debugLines(report, program.files, voice, pictureScreen(), showsFix), ...points].join("\n")}\n`;
  const text = flags.json === true ? jsonLine(printedDebug(report, voice), voice.oneBased) : lines();
  // With `-o -` the fixed source has standard output to itself.
  if (output === "-") process.stderr.write(text);
  else await print([text], voice);
  const fixed = report.fix?.source ?? (report.fault === "build" ? undefined : program.cleaned);
  if (output !== undefined && fixed !== undefined) await deliver(outputFile(flags), voice, () => [fixed]);
  else if (output !== undefined) say(words.nothingWritten(quoted(output)));
  return hasNoFunction ? EXIT.usage : { passed: EXIT.yes, failed: EXIT.no, undecided: EXIT.undecided }[report.verdict];
}
