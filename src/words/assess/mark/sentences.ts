/** Why a student got their mark, in a sentence or two. */
import type { CheckReport } from "../../../assess/check/report.js";
import type { DebugReport } from "../../../assess/debug/report.js";
import type { Obstacle } from "../../../assess/mark/class/entry.js";
import type { Mark } from "../../../assess/mark/report.js";
import type { Unbuilt } from "../../../assess/tester/building.js";
import type { TestReport } from "../../../assess/tester/report.js";
import { describeLimit } from "../../engine/limit-words.js";
import type { Voice } from "../../language.js";
import { inert, quoted } from "../../values.js";
import { causeText, faultSentence, noVerdictSentence } from "../check/sentences.js";
import { CHECK_WORDS } from "../check/verdict-words.js";
import { fixSentences } from "../debug/fix-words.js";
import { debugVerdictSentences, findingSentence } from "../debug/verdict-words.js";
import { unbuiltText } from "../test/build-words.js";
import { adviceForTest, noteSentence } from "../test/terminal.js";
import { TESTING_WORDS } from "../test/verdict-words.js";
import { checkName } from "./points.js";
import { MARK_WORDS } from "./verdict-words.js";

const MOST_NAMES = 4;

const listed = (files: readonly string[]): string =>
  files.slice(0, MOST_NAMES).map(quoted).join(", ") + (files.length > MOST_NAMES ? ", …" : "");

export function obstacleSentence(obstacle: Obstacle, voice: Voice): string {
  return obstacle.code === "past-limit"
    ? describeLimit(obstacle.limit, BigInt(obstacle.asked), voice)
    : MARK_WORDS[voice.language].obstacles[obstacle.code];
}

function checkSentences(report: CheckReport, voice: Voice): string[] {
  const { unreadable, problems } = report;
  if (unreadable !== null) return [noVerdictSentence(unreadable, voice)];
  const cause = causeText(report, voice);
  if (cause !== undefined) return [CHECK_WORDS[voice.language].likelyCause + cause];
  return problems.slice(0, 1).map((fault) => faultSentence(fault, voice));
}

function debugSentences(report: DebugReport, voice: Voice): string[] {
  const { fix, findings, reason } = report;
  if (fix !== null && fix.slips.length > 0 && report.fault === "function") return fixSentences(fix, voice);
  return findings.length > 0 && reason === null
    ? [findingSentence(findings[0], voice)]
    : debugVerdictSentences(report, voice);
}

function testSentences(report: TestReport, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  if (report.verdict === "passed")
    return report.notes.filter(({ code }) => code === "refused").map((note) => noteSentence(note, voice));
  if (report.verdict === "undecided") {
    const [doubt] = words.doubts[report.reason].split(/(?<=\.) |(?<=。)/u);
    const isUnsaid = report.failure.kind === "memory-limit" && report.reason !== "memory-limit";
    return isUnsaid ? [doubt, words.memoryLimit] : [doubt];
  }
  const { kind, seconds, outputBytes, crash, status, report: check } = report.failure;
  if (kind === "time-limit") return [words.timeLimit(seconds)];
  if (kind === "memory-limit") return [words.memoryLimit];
  if (kind === "output-limit") return [words.outputLimit(Math.round(outputBytes / 2 ** 20))];
  if (kind !== "crash") return check === null ? [] : checkSentences(check, voice);
  return [crash === null ? words.exited(Number(status)) : words.crashes[crash.by](inert(crash.name))];
}

function buildSentences(unbuilt: Unbuilt, voice: Voice): string[] {
  const { sentence, message } = unbuiltText(unbuilt, voice);
  return [sentence, ...message.slice(0, 1).map(inert)];
}

function sentencesOf({ cause, file, debug, test, check, notBuilt }: Mark, voice: Voice): string[] {
  const words = MARK_WORDS[voice.language];
  const ofDebug = debug === null ? [] : debugSentences(debug, voice);
  const ofTest = test === null ? [] : testSentences(test, voice);
  const ofBuild = notBuilt === null ? [] : buildSentences(notBuilt, voice);
  if (cause === null) return [...ofTest, ...ofBuild];
  switch (cause.code) {
    case "debug":
      return [...ofDebug, ...(debug?.verdict === "undecided" ? ofTest : []), ...ofBuild];
    case "test":
      return ofTest;
    case "conflict":
      return [words.conflict, ...(debug?.verdict === "failed" ? ofDebug : ofTest)];
    case "check":
      return check === null ? [] : checkSentences(check, voice);
    case "input-or-printing":
      return [words.inputOrPrinting, ...ofDebug];
    case "not-built":
      return [...(debug?.fault === "build" ? ofDebug : []), ...ofBuild];
    case "unproven": {
      const names = cause.checks.map((id) => quoted(checkName(id, voice.language)));
      return [
        words.unproven(names.join(", ")),
        ...(debug === null ? [] : debugVerdictSentences(debug, voice).slice(1)),
      ];
    }
    case "no-source":
      return [words.noSource];
    case "not-as-asked":
      return [words.notAsAsked[cause.what]];
    case "excerpt":
      return [words.excerpt];
    case "empty":
      return [words.empty];
    case "no-work":
      return [words.noWork(listed(cause.files))];
    case "other-shape":
      return [words.otherShape(quoted(file ?? ""), `${cause.rows}×${cause.cols}`)];
    case "several":
      return [words.several(listed(cause.files))];
    case "fault":
      return [words.fault(quoted(cause.message))];
    default:
      return [`${quoted(file ?? "")}: ${obstacleSentence(cause, voice)}`];
  }
}

/** Advice to use an option is left out, since marking has none of them. */
export function causeOf(mark: Mark, voice: Voice): string {
  const sentences = adviceForTest(voice, (each) => sentencesOf(mark, { ...each, option: () => each.option("call") }));
  const { gap, noScore } = MARK_WORDS[voice.language];
  return [...sentences, ...(mark.verdict === "failed" && mark.score === null ? [noScore] : [])].join(gap);
}
