/** The test of a source as lines for a terminal: its build, its real runs, what the interpreter saw, and the verdict on them all. */
import type { Compiled, Interpreted } from "../../../assess/compiled/runs.js";
import { jointVerdict } from "../../../assess/compiled/verdict.js";
import type { JointVerdict } from "../../../assess/compiled/verdict.js";
import type { DebugReport } from "../../../assess/debug/report.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import type { SourceFile } from "../../../lang/listing.js";
import type { Voice } from "../../language.js";
import { debugLines } from "../debug/terminal.js";
import { forgivenSentences, unbuiltText } from "./build-words.js";
import { SOURCE_TEST_WORDS } from "./source-words.js";
import { block, testLines } from "./terminal.js";
import { TESTING_WORDS } from "./verdict-words.js";

interface TestedSource {
  /** The file or folder, as it was typed. */
  readonly name: string;
  readonly files: readonly SourceFile[];
  readonly interpreted: Interpreted;
  readonly compiled: Compiled;
}

function compiledLines(
  { name, compiled, interpreted }: TestedSource,
  joint: JointVerdict,
  voice: Voice,
  screen: Screen,
): string[] {
  if (!("runs" in compiled)) {
    const { sentence, message } = unbuiltText(compiled, voice);
    return message.length === 0 ? [sentence] : block(sentence, message);
  }
  const { forgiven, runs } = compiled;
  const isOverruled = joint.verdict === "passed" && runs?.report.verdict !== "passed";
  const outdated = interpreted.report.notes.includes("other-boards")
    ? TESTING_WORDS[voice.language].nothingVaried
    : undefined;
  const lines =
    runs === undefined || isOverruled
      ? [SOURCE_TEST_WORDS[voice.language].onlyBuilt]
      : testLines(runs, name, voice, screen);
  return [...forgivenSentences(forgiven, voice), ...lines.filter((line) => line !== outdated)];
}

/** Whether the interpreter has anything to add to the compiler's evidence. */
function adds(report: DebugReport, compiled: Compiled, { by, verdict }: JointVerdict): boolean {
  if (by === "refusal") return report.verdict === "failed";
  if (by === "runs") return verdict === "undecided" && report.verdict === "undecided";
  const runs = "runs" in compiled ? compiled.runs?.report : undefined;
  return verdict !== "passed" || runs?.verdict !== "passed" || runs.reads !== "both";
}

/** `undefined` where the lines above have said it all. */
function conclusion(compiled: Compiled, { by, fault }: JointVerdict, { language }: Voice): string | undefined {
  const words = SOURCE_TEST_WORDS[language];
  if (by === "conflict") return words.conflict;
  const isRunRight = "runs" in compiled && compiled.runs?.report.verdict === "passed";
  if (fault !== null && isRunRight) return fault === "function" ? words.elsewhere : words.unseen;
  return fault === null || fault === "program" ? undefined : words[fault];
}

export function sourceTestLines(tested: TestedSource, voice: Voice, screen: Screen): string[] {
  const { files, interpreted, compiled } = tested;
  const joint = jointVerdict(interpreted, compiled);
  // Only `debug` takes a call.
  const option: Voice["option"] = (name, value) =>
    (name === "call" ? "tromino debug " : "") + voice.option(name, value);
  const report = joint.by === "conflict" ? interpreted.report : { ...interpreted.report, checks: joint.checks };
  const seen = adds(report, compiled, joint)
    ? [SOURCE_TEST_WORDS[voice.language].reading, ...debugLines(report, files, { ...voice, option }, screen)]
    : [];
  const last = conclusion(compiled, joint, voice);
  return [compiledLines(tested, joint, voice, screen), seen, last === undefined ? [] : [last]]
    .filter((part) => part.length > 0)
    .flatMap((part, at, parts) => (at === 0 || parts[at - 1].at(-1) === "" ? part : ["", ...part]));
}
