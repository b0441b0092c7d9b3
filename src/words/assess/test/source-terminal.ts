/** The test of a source as lines for a terminal: its build, its runs, its function, and the verdict on them all. */
import type { DebugReport } from "../../../assess/debug/report.js";
import { sourceVerdict } from "../../../assess/tester/source-verdict.js";
import type { Ran } from "../../../assess/tester/source-verdict.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import type { Voice } from "../../language.js";
import { debugLines } from "../debug/terminal.js";
import { DEBUG_WORDS } from "../debug/verdict-words.js";
import { forgivenSentences, unbuiltText } from "./build-words.js";
import { SOURCE_TEST_WORDS } from "./source-words.js";
import { block, testLines } from "./terminal.js";
import { TESTING_WORDS } from "./verdict-words.js";

interface TestedSource {
  readonly file: string;
  readonly text: string;
  readonly ran: Ran;
  readonly read: DebugReport | null;
}

function ranLines({ file, ran, read }: TestedSource, voice: Voice, screen: Screen): string[] {
  if (!("report" in ran)) {
    const { sentence, message } = unbuiltText(ran, voice);
    return message.length === 0 ? [sentence] : block(sentence, message);
  }
  const outdated = read?.reason === null ? TESTING_WORDS[voice.language].nothingVaried : undefined;
  const lines = testLines(ran, file, voice, screen).filter((line) => line !== outdated);
  return [...forgivenSentences(ran.forgiven, voice), ...lines];
}

/** `undefined` where the verdict on the runs has said it all. */
function conclusion(ran: Ran, read: DebugReport, voice: Voice): string | undefined {
  const words = SOURCE_TEST_WORDS[voice.language];
  const { verdict, fault } = sourceVerdict(ran, read);
  if (fault === "function" && "report" in ran && ran.report.verdict === "passed") return words.elsewhere;
  if (fault !== null) return fault === "program" ? undefined : words[fault];
  if (read.verdict !== "passed") return verdict === "passed" ? undefined : words.undecided;
  if (verdict === "undecided") return words.onlyFunction;
  return "report" in ran ? words.passed : words.passedAlone;
}

export function sourceTestLines(tested: TestedSource, voice: Voice, screen: Screen): string[] {
  const { text, ran, read } = tested;
  const lines = ranLines(tested, voice, screen);
  if (read === null) return lines;
  // Only `debug` takes a call.
  const option: Voice["option"] = (name, value) =>
    (name === "call" ? "tromino debug " : "") + voice.option(name, value);
  const { notRun } = DEBUG_WORDS[voice.language];
  const reading = debugLines(read, [{ name: tested.file, text }], { ...voice, option }, screen).filter(
    (line) => line !== notRun,
  );
  const last = conclusion(ran, read, voice);
  return [
    ...lines,
    ...(lines.at(-1) === "" ? [] : [""]),
    SOURCE_TEST_WORDS[voice.language].reading,
    ...reading,
    ...(last === undefined ? [] : ["", last]),
  ];
}
