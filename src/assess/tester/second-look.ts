/** What one case cannot settle, other boards can: a blank 2×2, a refused size, an outgrown array, a cause. */
import { decodeText } from "../../engine/formats/decode.js";
import { EXHAUSTIVE_K } from "../judges/puzzle.js";
import { crashOf } from "./ending.js";
import { printedNoBoard, runCase } from "./outcome.js";
import type { Outcome } from "./outcome.js";
import type { TestCase } from "./plan.js";
import type { ProgramUnderTest } from "./program-under-test.js";
import type { TestNote } from "./report.js";

const SAMPLES = 6;
/** A refusal is a prompt and a line or two. More text than this may be a board that was not recognised. */
const LONGEST_REFUSAL = 400;
/** How people speak of a size that they do not take. A bare "size" or "range" is in many a runtime's errors too. */
const OF_A_LIMIT = [
  /\btoo (?:large|big|small|high|low)\b|\bat (?:most|least)\b|\b(?:up to|between|than|from|exceeds?) \d|\b(?:k|n|size) ?[<>≤≥]/iu,
  /\b(?:bad|invalid|illegal|unsupported|wrong|max|maximum|min|minimum) (?:board )?(?:size|side|k|n)\b/iu,
  /(?:^|\bboard |: )(?:size|side|k|n) (?:must|should|limit|(?:is )?(?:out of range|not supported))/iu,
  /[太过][大小]|最[大小多少]|至[多少]|(?:超过|大于|小于|等于) ?\d|(?:规模|大小|尺寸|边长|\b[kn]\b).*(?:范围|之间|限|必须|不合法|无效|不支持)/iu,
];

/** Runs a few cases of one size, spread over its board. */
function sample(program: ProgramUnderTest, testCases: readonly TestCase[], k: number): Promise<Outcome[]> {
  const all = testCases.filter((testCase) => testCase.k === k);
  const count = Math.min(SAMPLES, all.length);
  const chosen = Array.from({ length: count }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / count)]);
  return program.each(chosen, (testCase) => runCase(program, testCase));
}

/** An all-zero 2×2 is right from a program that numbers its tiles from 0, and wrong from one that does not. */
export function settledBlank(outcome: Outcome, larger: Outcome | undefined): Outcome {
  if (outcome.inspection?.report.unreadable?.code !== "nothing-written" || larger?.kind !== "right") return outcome;
  return { ...outcome, kind: larger.inspection?.report.numberedFromZero === true ? "right" : "wrong-answer" };
}

/** What a program says in place of a board: with no known crash, the lines that a right run lacks. */
export function wordsInstead(outcome: Outcome, right: Outcome | undefined): string[] {
  const textOf = ({ result }: Outcome): string => `${decodeText(result.output)}\n${result.errors ?? ""}`;
  if (right?.kind !== "right" || !printedNoBoard(outcome) || crashOf(outcome.result) !== undefined) return [];
  const text = textOf(outcome);
  if (text.length > LONGEST_REFUSAL) return [];
  const wordsOf = (line: string): string => line.replaceAll(/\P{L}/gu, "");
  const usual = wordsOf(textOf(right));
  return text
    .split("\n")
    .filter((line) => !usual.includes(wordsOf(line)))
    .map((line) => line.trim());
}

/** Only words about a size or a limit refuse one. Any others may be a crash, caught or in an unknown language. */
export function isRefusal(line: string): boolean {
  return OF_A_LIMIT.some((pattern) => pattern.test(line));
}

/** Whether a failure looks like an array that is too small: all was right below its size, and nothing is at it. */
export async function isOutgrown(
  program: ProgramUnderTest,
  testCases: readonly TestCase[],
  { testCase, kind }: Outcome,
): Promise<boolean> {
  const { k = 0 } = testCase;
  if (k < EXHAUSTIVE_K || k === testCases[0].k || (kind !== "crash" && kind !== "wrong-answer")) return false;
  if (testCases.find((each) => each.k === k) !== testCase) return false;
  return (await sample(program, testCases, k)).every((outcome) => outcome.kind !== "right");
}

/** The cause that larger boards show, if over a third of the wrong ones show it and none shows another. */
export async function largerCause(
  program: ProgramUnderTest,
  testCases: readonly TestCase[],
  failed: Outcome,
): Promise<TestNote[]> {
  const { testCase, kind, inspection } = failed;
  if (kind !== "wrong-answer" || testCase.k === undefined || inspection?.report.diagnosis?.cause) return [];
  if (program.settings.question.asked.skipDiagnosis === true) return [];
  const wrong: Outcome[] = [];
  for (let k = Math.max(testCase.k, 2); k <= EXHAUSTIVE_K; k++)
    wrong.push(...(await sample(program, testCases, k)).filter((outcome) => outcome.kind === "wrong-answer"));
  const found = wrong.flatMap(({ testCase: { k = 0 }, inspection: larger }) =>
    larger?.report.diagnosis?.cause ? [{ code: "cause" as const, k, report: larger.report }] : [],
  );
  const causes = new Set(found.map(({ report: { diagnosis } }) => [diagnosis?.cause, diagnosis?.quadrants].join()));
  return found.length > Math.max(1, wrong.length / 3) && causes.size === 1 ? found.slice(0, 1) : [];
}
