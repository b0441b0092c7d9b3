/** `judge check` as each judging system calls it. src/assess/judges/checker/ending.ts does the same in C++. */
import { readFileSync, statSync } from "node:fs";
import type { Stats } from "node:fs";
import path from "node:path";
import type { Judge } from "../../api/judge.js";
import { CALLS, LONGEST_REPORT } from "../../assess/judges/checker/systems.js";
import type { Setting } from "../../assess/judges/checker/systems.js";
import { LIMITS } from "../../engine/board/limits.js";
import { TrominoError } from "../../engine/board/problem.js";
import { decodeText } from "../../engine/formats/decode.js";
import { JUDGE_WORDS, describeRejection } from "../../words/assess/judge-words.js";
import { describeProblem } from "../../words/engine/problem-words.js";
import type { Voice } from "../../words/language.js";
import { quoted } from "../../words/values.js";
import { UsageError, systemCode } from "../exit.js";
import { readBytes } from "../files/read.js";
import { claimInput, claimOutput, systemCause } from "../files/system.js";
import { save } from "../files/write.js";
import { say } from "../terminal/terminal.js";
import { TESTLIB, isXmlFlag, xmlReport } from "./testlib.js";
import type { Ending } from "./testlib.js";

const DOMJUDGE_EXITS = { accepted: 42, "wrong-answer": 43, malformed: 43, fault: TESTLIB.fault.exit };

/** The part that each path plays in one call. */
interface Call {
  readonly system: Setting;
  readonly input: string;
  readonly output: string;
  /** The jury's answer, where it could have been swapped with the output. */
  readonly answer?: string;
  readonly report?: string;
}

function cannotRead(file: string, error: unknown, voice: Voice): UsageError {
  const words = JUDGE_WORDS[voice.language];
  const cause = systemCode(error) === "ENOENT" ? words.noSuchFile : systemCause(error, voice);
  return new UsageError(words.cannotRead(file === "-" ? words.standardInput : quoted(file), cause));
}

export async function readText(file: string, voice: Voice): Promise<string> {
  try {
    return decodeText(await readBytes(file, "judgedBytes"));
  } catch (error) {
    throw cannotRead(file, error, voice);
  }
}

function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    // Reading or writing it will say what is wrong.
    return undefined;
  }
}

function callOf(asked: Setting, paths: readonly string[], isXml: boolean, voice: Voice): Call {
  const words = JUDGE_WORDS[voice.language];
  const [input, second, third] = paths;
  const count = paths.length;
  // Only DOMjudge gives a folder, so that call is followed whichever system was asked for.
  if (count >= 3 && statsOf(third)?.isDirectory() === true) {
    if (process.stdin.isTTY) throw new UsageError(words.pipeOutput);
    return { system: "domjudge", input, output: "-", report: path.join(third, "judgemessage.txt") };
  }
  if (asked === "domjudge" && count >= 3) throw new UsageError(words.noFeedbackFolder(quoted(third)));
  if (asked === "hustoj" && count === 3 && !isXml) return { system: asked, input, answer: second, output: third };
  if ((asked === "testlib" || asked === "unnamed") && count >= (isXml ? 4 : 2) && count <= 4)
    return { system: asked, input, output: second, answer: paths.at(2), report: paths.at(3) };
  throw new UsageError(words.usage(`check NAME ${asked === "unnamed" ? "" : `--system ${asked} `}${CALLS[asked]}`));
}

/** A pattern such as `*.out` can put a case in the report's place. A report is one line, and is no input or answer. */
function holdsOtherText(file: string): boolean {
  const stats = statsOf(file);
  if (stats?.isFile() !== true) return false;
  if (stats.size > LONGEST_REPORT) return true;
  const text = readFileSync(file, "latin1").trim();
  return text.includes("\n") || /^(?:[-\d\s]+|NO)$/u.test(text);
}

function claimReport({ system, input, output, answer }: Call, report: string, voice: Voice): void {
  for (const file of [input, output, answer]) if (file !== undefined) claimInput(file);
  const { kind } = claimOutput(report, voice);
  try {
    if (system === "domjudge" || kind !== "file" || !holdsOtherText(report)) return;
  } catch (error) {
    throw cannotRead(report, error, voice);
  }
  throw new UsageError(JUDGE_WORDS[voice.language].notAReport(quoted(report)));
}

/** The verdict on one file. One that is missing or endless is its writer's fault, not the test's. */
async function ruleOn(file: string, chosen: Judge, input: string, voice: Voice): Promise<Ending> {
  const words = JUDGE_WORDS[voice.language];
  let output: string;
  try {
    output = decodeText(await readBytes(file, "judgedBytes"));
  } catch (error) {
    // A bad input is refused even when there is no output to hold against it.
    chosen.check(input, "");
    if (error instanceof TrominoError) return { verdict: "malformed", sentence: words.longOutput(LIMITS.judgedBytes) };
    if (systemCode(error) === "ENOENT") return { verdict: "malformed", sentence: words.noOutput(quoted(file)) };
    return faultOf(cannotRead(file, error, voice), voice);
  }
  const { verdict, reason } = chosen.check(input, output);
  return { verdict, sentence: reason === null ? words.accepted : describeRejection(reason, voice.language) };
}

async function rule(chosen: Judge, call: Call, voice: Voice): Promise<Ending> {
  const input = await readText(call.input, voice);
  const ending = await ruleOn(call.output, chosen, input, voice);
  if (ending.verdict !== "accepted" || call.answer === undefined) return ending;
  // The files may be swapped. Only a named system tells a placeholder from a contestant's empty or junk output.
  const jury = await ruleOn(call.answer, chosen, input, voice);
  const isPlaceholder = call.system !== "unnamed" && jury.verdict !== "wrong-answer";
  if (jury.verdict === "accepted" || isPlaceholder) return ending;
  const sentence = JUDGE_WORDS[voice.language].wrongAnswerFile(quoted(call.answer), jury.sentence);
  return { verdict: "fault", sentence };
}

function faultOf(error: unknown, voice: Voice): Ending {
  if (error instanceof TrominoError) return { verdict: "fault", sentence: describeProblem(error.problem, voice) };
  if (error instanceof UsageError) return { verdict: "fault", sentence: error.message };
  throw error;
}

/** Judges one output, reports as the system expects, and returns the exit code. */
export async function runChecker(
  chosen: Judge,
  asked: Setting,
  paths: readonly string[],
  voice: Voice,
): Promise<number> {
  const isXml = process.argv.slice(2).some(isXmlFlag);
  const call = callOf(asked, paths, isXml, voice);
  const { system, report } = call;
  if (report !== undefined) claimReport(call, report, voice);
  const ending = await rule(chosen, call, voice).catch((error: unknown) => faultOf(error, voice));
  const { verdict, sentence } = ending;
  if (report !== undefined) await save(report, [isXml ? xmlReport(ending) : `${sentence}\n`], voice);
  say(`${TESTLIB[verdict].opening} ${sentence}`);
  return system === "domjudge" ? DOMJUDGE_EXITS[verdict] : TESTLIB[verdict].exit;
}
