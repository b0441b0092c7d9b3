/** A test's report as lines for a terminal. */
import { EXHAUSTIVE_K } from "../../../assess/judges/puzzle.js";
import { originOf } from "../../../assess/judges/template.js";
import { namesIn } from "../../../assess/tester/habits.js";
import type { Outcome } from "../../../assess/tester/outcome.js";
import type { TestFailure, TestNote, TestReport } from "../../../assess/tester/report.js";
import type { Tested } from "../../../assess/tester/tester.js";
import { cellOf } from "../../../engine/board/grid.js";
import type { Screen } from "../../../engine/draw/terminal/screen.js";
import { decodeText } from "../../../engine/formats/decode.js";
import { inColumns } from "../../columns.js";
import type { Voice } from "../../language.js";
import { briefCell, briefSquare, inert } from "../../values.js";
import { causeText, diagnosisSentences, faultSentence } from "../check/sentences.js";
import { inspectionLines } from "../check/terminal.js";
import { describeRejection } from "../judge-words.js";
import { TESTING_WORDS } from "./verdict-words.js";

const SHOWN_LINES = 8;
const SHOWN_COLUMNS = 160;

/** Words as they would be typed into a shell. Double quotes work in every shell, unless it would expand what they hold. */
function commandLine(words: readonly string[]): string {
  const typed = words.map((word) =>
    /^[\p{L}\p{N}_./=:,+-]+$/u.test(word)
      ? word
      : /^[^"$`!%]*$/u.test(word) && !/\\(?!n)/u.test(word)
        ? `"${word}"`
        : `'${word.replaceAll("'", `'\\''`)}'`,
  );
  return inert(typed.join(" "));
}

function linesOf(text: string): string[] {
  return text.trim() === "" ? [] : text.trimEnd().split(/\r?\n/u);
}

export function block(title: string, lines: readonly string[]): string[] {
  const shown = lines.map((line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line));
  return lines.length === 0 ? [] : [title, ...shown.map((line) => `  ${inert(line.replaceAll("\t", " "))}`)];
}

/** The options of a check that a test has too. */
const SHARED_OPTIONS = new Set(["holeMark", "layout", "width"]);
const LACKING = "\u{E000}";

/** A check's sentences, less those that advise an option which a test lacks. */
export function adviceForTest(voice: Voice, say: (voice: Voice) => string[]): string[] {
  const option: Voice["option"] = (name, value) => (SHARED_OPTIONS.has(name) ? voice.option(name, value) : LACKING);
  return say({ ...voice, option }).flatMap((line) => {
    if (!line.includes(LACKING)) return [line];
    const kept = line.split(/(?<=\. |。)/u).filter((sentence) => !sentence.includes(LACKING));
    return kept.length === 0 ? [] : [kept.join("").trimEnd()];
  });
}

/** How the program was found to take its input, with the flags that would state it. */
function habitLines({ source, input, args, reads, verdict }: TestReport, program: string, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  if (input === null || source === "stated" || reads === null) return [];
  if (reads === "nothing") return verdict === "passed" ? [] : [words.noInput];
  const flags = commandLine(input === "" ? [program, ...args] : ["--input", input]);
  const names = namesIn({ input, args });
  const stems = names.flatMap((name) =>
    (["k", "side", "row", "col", "up"] as const).filter((stem) => name.startsWith(stem)),
  );
  const habit = [
    words.habit.list(stems.map((stem) => words.habit[stem])),
    reads === "size" ? "" : words.habit.origin(originOf(names[stems.indexOf("col")], voice.oneBased)),
    input === "" ? words.habit.asArguments : "",
    input.startsWith("1") ? words.habit.afterCount : "",
    input.endsWith("0") ? words.habit.untilZero : "",
  ].join("");
  // A program that mirrors its board cannot be told from one that names cells another way.
  const mirrored = stems.includes("up") || stems.indexOf("col") < stems.indexOf("row");
  return [words[source === "assumed" ? source : "detected"](habit, flags), ...(mirrored ? [words.mirrored] : [])];
}

function endingLines({ kind, status, crash, seconds, outputBytes, reason }: TestFailure, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  if (kind === "time-limit") return [words.timeLimit(seconds)];
  if (kind === "memory-limit") return [words.memoryLimit];
  if (kind === "output-limit") return [words.outputLimit(Math.round(outputBytes / 2 ** 20))];
  if (reason !== null) return [words.rejected(describeRejection(reason, voice.language))];
  if (kind !== "crash") return [];
  if (crash === null) return [words.exited(Number(status))];
  return [words.crashes[crash.by](inert(crash.name)) + (crash.cause === null ? "" : words.crashHints[crash.cause])];
}

/** How a run ended. One whose input we only guessed gets no hint, since the fault may be ours. */
function endingOf(report: TestReport, voice: Voice): string[] {
  const { failure } = report;
  if (failure === null) return [];
  const isGuess = report.verdict === "undecided" && report.reason.startsWith("unknown-");
  if (!isGuess) return endingLines(failure, voice);
  const lines = endingLines({ ...failure, crash: failure.crash && { ...failure.crash, cause: null } }, voice);
  return lines.length === 0 ? [] : [...lines, TESTING_WORDS[voice.language].ourGuess];
}

function boardLines({ k, hole }: TestFailure, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  if (k === null) return [];
  return [
    hole === null ? words.size(briefSquare(k)) : words.board(briefSquare(k), briefCell(cellOf(hole), voice.oneBased)),
  ];
}

/** The run that a report is about: what went in, and what came out. */
function runLines(
  report: TestReport & { readonly failure: TestFailure },
  shown: Outcome,
  program: string,
  voice: Voice,
  screen: Screen,
): string[] {
  const words = TESTING_WORDS[voice.language];
  const { failure } = report;
  const { inspection, result } = shown;
  const printed = linesOf(decodeText(result.output).slice(0, 4096)).slice(0, SHOWN_LINES);
  // With no size asked for, the run only shows what the program did with a guess, and is not judged.
  const drawn = inspection?.report.verdict === "invalid" && (failure.k !== null || failure.reason !== null);
  const unread = failure.kind === "unreadable" && inspection?.report.verdict === "unreadable" && printed.length > 0;
  const blank = failure.kind === "wrong-answer" && inspection?.report.unreadable?.code === "nothing-written";
  return [
    ...boardLines(failure, voice),
    words.command,
    `  ${commandLine([program, ...failure.args])}`,
    ...block(words.input, linesOf(failure.input)),
    ...(drawn ? [] : printed.length > 0 ? block(words.output, printed) : [words.noOutput]),
    ...block(words.errors, linesOf(failure.errors).slice(-SHOWN_LINES)),
    "",
    ...endingOf(report, voice),
    ...(blank && failure.reason === null ? [words.blank] : []),
    ...(drawn || unread ? adviceForTest(voice, (each) => inspectionLines(inspection, each, screen)) : []),
  ];
}

export function noteSentence(note: TestNote, voice: Voice): string {
  const words = TESTING_WORDS[voice.language].notes;
  switch (note.code) {
    case "exit-code":
      return words.exitCode(note.status);
    case "reads-on":
      return words.readsOn;
    case "random-hole":
      return words.randomHole;
    case "always-crashes":
      return words.alwaysCrashes;
    case "crashes-on-hole":
      return words.crashesOnHole;
    case "ignores-hole":
      return words.ignoresHole;
    case "never-ends":
      return words.neverEnds;
    case "refused":
      return words.refused(briefSquare(note.k), `“${inert(note.message)}”`, note.k > 1);
    case "other-tiling":
      return words.otherTiling(briefSquare(note.k));
    case "outgrown":
      return words.outgrown(briefSquare(note.k));
    case "cause":
      return words.cause(briefSquare(note.k), causeText(note.report, voice) ?? "");
  }
}

/** What was tested, and what was not. */
function passedLines({ reads, cases, minK, maxK, seed }: TestReport, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  if (minK === null || maxK === null) return [words.passed(cases)];
  const from = briefSquare(minK);
  const to = briefSquare(maxK);
  if (reads === "nothing") return [cases === 1 ? words.oneBoard(to) : words.ownBoards(to, cases), words.nothingVaried];
  if (reads === "size") return [words.passed(cases), words.ownHoles(from, to)];
  if (reads === "hole") return [words.passed(cases), words.oneSize(to, maxK <= EXHAUSTIVE_K)];
  return [words.passed(cases), maxK > EXHAUSTIVE_K ? words.seededHoles(from, to, seed) : words.everyHole(from, to)];
}

function verdictLines(report: TestReport, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  if (report.verdict === "passed") return passedLines(report, voice);
  if (report.verdict === "failed") return [words.failed(report.passed + 1, report.cases)];
  const soFar = report.passed > 0 && report.reason !== "unknown-hole";
  return [words.doubts[report.reason], ...(soFar ? [words.passedSoFar(report.passed, report.cases)] : [])];
}

function shareLines({ sizes = [] }: TestReport, voice: Voice): string[] {
  const words = TESTING_WORDS[voice.language];
  const rows = sizes.map(({ k, cases, passed, unjudged }) => [
    k === null ? words.otherBoards : briefSquare(k),
    `${passed}/${cases}`,
    `${Math.floor((100 * passed) / cases)}%`,
    unjudged === 0 ? "" : words.unjudged(unjudged),
  ]);
  return block(
    words.shares,
    inColumns(rows, (column) => column < 3),
  );
}

/** The notes and, with no verdict, the way to get one. */
function closingLines(report: TestReport, voice: Voice): string[] {
  const { fixes, noTiling } = TESTING_WORDS[voice.language];
  const notes = report.notes.map((note) => noteSentence(note, voice));
  if (report.verdict !== "undecided") return notes;
  const k = report.failure.k ?? 0;
  const [smaller, same] = [k - 1, k].map((each) => voice.option("maxK", String(each)));
  if (report.reason === "size-limit") return [...notes, fixes.size(smaller, same)];
  if (report.reason === "unreadable") return [...notes, fixes.output];
  // Where no size was asked for, no hole was either.
  if (report.failure.k === null && report.failure.report?.verdict === "invalid") notes.push(noTiling);
  return [...notes, fixes.input(voice.option("input", '"{side} {row1} {col1}"').replaceAll('""', '"'))];
}

/** The report alone, as the library gives it. */
export function testSentences(report: TestReport, voice: Voice): string[] {
  const { failure } = report;
  const check = report.verdict === "failed" ? failure?.report : null;
  return [
    ...verdictLines(report, voice),
    ...(failure === null ? [] : [...boardLines(failure, voice), ...endingOf(report, voice)]),
    ...(check?.problems.map((fault) => `- ${faultSentence(fault, voice)}`) ?? []),
    ...(check ? adviceForTest(voice, (each) => diagnosisSentences(check, each)) : []),
    ...closingLines(report, voice),
    ...shareLines(report, voice),
  ];
}

export function testLines({ report, shown }: Tested, program: string, voice: Voice, screen: Screen): string[] {
  return [
    ...habitLines(report, program, voice),
    ...verdictLines(report, voice),
    ...(report.verdict === "passed" || shown === undefined
      ? []
      : ["", ...runLines(report, shown, program, voice, screen)]),
    ...closingLines(report, voice),
    ...shareLines(report, voice),
  ];
}
