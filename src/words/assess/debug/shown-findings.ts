/** Findings and fixes as a page shows them: a slip that repeats is told once, and a stray character can be seen. */
import type { DebugChange, DebugFix } from "../../../assess/debug/fix/report.js";
import type { SubBoard } from "../../../assess/debug/one-call/report.js";
import type { DebugFinding, DebugReport } from "../../../assess/debug/report.js";
import type { Catalogue, Language, Voice } from "../../language.js";
import { isSameBoard } from "../markup/same-board.js";
import { findingSentence } from "./verdict-words.js";

const MOST_LINES_NAMED = 6;
const MOST_TYPING_LINES = 2;

const en = {
  also: (lines: readonly string[]): string => ` Also on ${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}.`,
  more: (lines: number): string => `The fix changes ${lines} more ${lines === 1 ? "line" : "lines"}.`,
};

const zh: typeof en = {
  also: (lines) => `第 ${lines.join("、")} 行也是如此。`,
  more: (lines) => `这项修改还会改动另外 ${lines} 行。`,
};

const REPEAT_WORDS: Catalogue<typeof en> = { en, zh };

/** These are of the function, though they name no sub-board. */
const OF_FUNCTION: ReadonlySet<DebugFinding["kind"]> = new Set(["base-case", "no-corner", "mended"] as const);

/** Whether it is a fault of the function, and no slip of the build or the rest. */
export function isOfFunction({ kind, file, line, given }: DebugFinding, { fault, failure }: DebugReport): boolean {
  const ofRun = failure?.finding;
  const isOfRun = ofRun?.kind === kind && ofRun.file === file && ofRun.line === line;
  return fault === "function" && (isOfRun || given !== undefined || OF_FUNCTION.has(kind));
}

/** Whether its line is only where something is missing, and not wrong itself. */
export const isAbsence = ({ kind }: DebugFinding): boolean => kind === "quadrant-missed" || kind === "cell-missed";

/** The character that a finding is about, if it is about one. */
export function strayOf({ kind, texts }: DebugFinding): string | undefined {
  return kind === "mixed-tabs" ? "\t" : kind === "stray-character" ? texts[0] : undefined;
}

const gistOf = ({ kind, file, texts }: DebugFinding): string => JSON.stringify([kind, file, texts]);

const callOf = ({ kind, file, line, quadrant, given }: DebugFinding): string =>
  JSON.stringify([kind, file, line, quadrant, given]);

/** The wrong arguments of one call as one finding, as in "(dr,dc) = (8,4)". */
function withArgumentsJoined(findings: readonly DebugFinding[]): DebugFinding[] {
  return findings.flatMap((finding) => {
    const ofCall = findings.filter((other) => callOf(other) === callOf(finding));
    if (finding.kind !== "wrong-argument" || ofCall.length === 1) return [finding];
    const texts = finding.texts.map((_, at) => `(${ofCall.map((each) => each.texts[at]).join()})`);
    return ofCall[0] === finding ? [{ ...finding, texts }] : [];
  });
}

/** The first finding of each sort, with a sentence that names the lines of the others. The `pictured` sub-board is not named again. */
export function toldFindings(
  findings: readonly DebugFinding[],
  voice: Voice,
  pictured?: SubBoard,
): { finding: DebugFinding; sentence: string }[] {
  const sorts = new Map<string, DebugFinding[]>();
  for (const each of withArgumentsJoined(findings))
    if (sorts.get(gistOf(each))?.push(each) === undefined) sorts.set(gistOf(each), [each]);
  return Array.from(sorts.values(), (sort) => {
    const [, ...others] = new Set(sort.map(({ line }) => String(line)));
    const named = others.length > MOST_LINES_NAMED ? [...others.slice(0, MOST_LINES_NAMED), "…"] : others;
    const also = named.length > 0 ? REPEAT_WORDS[voice.language].also(named) : "";
    const [finding] = sort;
    const brief = isSameBoard(finding.given, pictured) ? { ...finding, given: undefined } : finding;
    return { finding, sentence: findingSentence(brief, voice) + also };
  });
}

/** The text with a sign in the place of each stray character that is blank. */
export function withStraysShown(text: string, findings: readonly DebugFinding[]): string {
  const strays = new Set(findings.map(strayOf));
  return text.replaceAll(/[\p{Z}\p{C}]/gu, (blank) => (strays.has(blank) ? (blank === "\t" ? "→" : "␣") : blank));
}

/** A fix of typing may change every line in the same way, so its first few stand for all. `more` then says so. */
export function shownChanges(
  { changes, slips }: DebugFix,
  findings: readonly DebugFinding[],
  language: Language,
): { changes: readonly DebugChange[]; more: string } {
  if (slips.length > 0) return { changes, more: "" };
  const lines = changes.flatMap(({ line, before, after }) =>
    Array.from({ length: Math.max(before.length, after.length) }, (_, at) => ({
      line: line + at,
      before: before.slice(at, at + 1).map((text) => withStraysShown(text, findings)),
      after: after.slice(at, at + 1),
    })),
  );
  const rest = lines.length - MOST_TYPING_LINES;
  return { changes: lines.slice(0, MOST_TYPING_LINES), more: rest > 0 ? REPEAT_WORDS[language].more(rest) : "" };
}
