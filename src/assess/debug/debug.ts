/** From a student's files to a report: the one path that `debug`, `test`, `mark` and the page all take. */
import type { Puzzle } from "../../engine/board/grid.js";
import { sourceKindOf } from "../../lang/file-names.js";
import type { SourceLanguage } from "../../lang/file-names.js";
import { listingOf } from "../../lang/listing.js";
import type { SourceFile } from "../../lang/listing.js";
import type { Parse, Translated } from "../../lang/parse.js";
import type { BuildFault } from "../../lang/program.js";
import { contains } from "../../lang/walk.js";
import { signatureIn } from "../assignment/assignment.js";
import type { Assignment } from "../assignment/assignment.js";
import { thoroughPuzzles } from "../judges/puzzle.js";
import { withSignAdded } from "../sources/missing-sign.js";
import { mendTyping } from "../sources/typing.js";
import type { Habit } from "../tester/habits.js";
import type { Tested } from "../tester/tester.js";
import type { Blamed } from "./blame/blame.js";
import { STEPS } from "./budget.js";
import { evidenceOf } from "./checks.js";
import type { Evidence } from "./checks.js";
import { findingAt, findingOfFault } from "./findings.js";
import { changesBetween } from "./fix/changes.js";
import type { DebugFix } from "./fix/report.js";
import { findFix } from "./fix/search.js";
import { mendProgram } from "./fix/whole-fix.js";
import { judgeFunction, withFix } from "./function-verdict.js";
import type { FixFinder } from "./function-verdict.js";
import { reportOf } from "./make-report.js";
import type { DebugFinding, DebugReport } from "./report.js";
import { recursiveFunctionOf } from "./setup/recursive-function.js";
import type { RecursiveFunction } from "./setup/recursive-function.js";
import { trialAlone } from "./setup/trials.js";
import { habitAsked } from "./terms/asked.js";
import { withTerms, withTermsAsked } from "./terms/terms.js";
import { SEED } from "./whole/every-board.js";
import type { Reaching } from "./whole/every-board.js";
import { judgeProgram } from "./whole/judge-program.js";
import { withOneCall } from "./with-one-call.js";

/** The checked options; `DebugOptions` explains them. */
export interface DebugSettings extends Reaching {
  readonly language: SourceLanguage;
  readonly call: { readonly name: string; readonly args: readonly string[] } | undefined;
  readonly fix: boolean;
  readonly assignment?: Assignment;
}

export interface Debugged {
  readonly report: DebugReport;
  /** The function's parameters, each with what the report's call gives it. */
  readonly parameters: readonly { readonly name: string; readonly argument: string }[];
  /** Runs that call on any board. It gives `undefined` if there is no call. Its lines are those of the files' listing. */
  readonly record: (puzzle: Puzzle) => Blamed | undefined;
  /** How the program was seen to take its puzzle, and how its runs in the interpreter went. */
  readonly habit: Habit | undefined;
  readonly tested: Tested | undefined;
}

/** Finding the recursive one takes time that grows with the cube of their number. */
const MOST_FUNCTIONS = 300;

/** The function that was named or, where only a function is handed in, the one that was asked for. */
function recursiveOf(translated: Translated, { call, assignment }: DebugSettings): RecursiveFunction | undefined {
  const asked = assignment?.handIn === "function" ? signatureIn(assignment.signature ?? "")?.name : undefined;
  const named = (call?.name ?? asked) === undefined ? undefined : recursiveFunctionOf(translated, call?.name ?? asked);
  return named ?? (call === undefined ? recursiveFunctionOf(translated) : undefined);
}

/** `behind` is what is known of the function in spite of that. */
function unbuilt(findings: readonly DebugFinding[] | undefined, behind: Evidence | undefined): Evidence {
  const known = behind && withOneCall(behind);
  const states = { builds: "failed", function: known?.states.function } as const;
  return { scope: "program", states, checklist: known?.checklist, findings };
}

async function evidenceFrom(
  translated: Translated,
  finder: FixFinder | undefined,
  settings: DebugSettings,
): Promise<Evidence> {
  const { program } = translated;
  const { call, maxK, assignment } = settings;
  const minK = Math.min(settings.minK ?? 1, maxK);
  if (program.functions.length > MOST_FUNCTIONS)
    return { scope: "function", states: {}, doubt: { code: "limit", text: null, line: null } };
  const recursive = recursiveOf(translated, settings);
  const isInFunction = (fault: BuildFault): boolean =>
    recursive?.reached.some((each) => contains(each, fault)) === true;
  const isAlone = assignment?.handIn === "function";
  // A piece of a program may well use names that the rest of it declares.
  const faults = program.faults.filter(
    (fault) => (fault.kind !== "undeclared" || program.start !== undefined) && (!isAlone || isInFunction(fault)),
  );
  if (faults.length > 0 || call !== undefined || isAlone) {
    const trial = recursive && trialAlone(recursive, thoroughPuzzles(maxK, SEED, minK), call?.args);
    const doubt = { code: "no-function", text: call?.name ?? null, line: null } as const;
    const alone: Evidence = trial
      ? evidenceOf(withFix(judgeFunction(trial), faults.length > 0 ? undefined : finder))
      : { scope: "function", states: {}, doubt };
    if (faults.length === 0) return alone;
    // What a function that does not build would do is not known, unless the parser has put in the sign that it lacks.
    const isHidden = faults.some((fault) => fault.kind !== "missing-token" && isInFunction(fault));
    const scope = program.start === undefined ? "function" : "program";
    return { ...unbuilt(faults.slice(0, 8).map(findingOfFault), isHidden ? undefined : alone), scope };
  }
  const evidence = await judgeProgram(translated, recursive, {
    ...settings,
    minK,
    findFix: finder,
    stated: assignment && habitAsked(assignment),
  });
  return evidence.scope === "program" ? { ...evidence, states: { builds: "passed", ...evidence.states } } : evidence;
}

/** A text without such a name may be in another language, or only a piece of a file. */
function isNamedFor(language: SourceLanguage, { name }: SourceFile): boolean {
  const kind = sourceKindOf(name);
  return kind === language || (language === "cpp" && (kind === "c" || kind === "header"));
}

/** The first of `files` is the one that is run. */
export async function debugFiles(
  files: readonly SourceFile[],
  parse: Parse,
  settings: DebugSettings,
): Promise<Debugged> {
  const listing = listingOf(files);
  const typing = mendTyping(listing, settings.language, parse);
  const parsed = typing === undefined ? parse(listing) : undefined;
  let evidence: Evidence;
  let fix: DebugFix | undefined;
  // A slip with a plain cure hides nothing of the function.
  const behind = async (cures: readonly string[]): Promise<Evidence | undefined> => {
    for (const cure of cures) {
      const cured = parse(cure);
      if ("program" in cured) return evidenceFrom(cured, undefined, settings);
    }
    return undefined;
  };
  if (parsed === undefined) {
    const findings = typing?.slips.map(({ kind, line, texts }) => findingAt(kind, line, texts));
    evidence = unbuilt(findings, await behind(typing?.mended === undefined ? [] : [typing.mended]));
    const source = settings.fix ? typing?.mended : undefined;
    fix =
      source === undefined ? undefined : { file: null, changes: changesBetween(listing, source), slips: [], source };
  } else if ("program" in parsed) {
    const work = { left: STEPS.fix };
    const finder: FixFinder | undefined = settings.fix
      ? (trial) => findFix(trial, parse, settings.language, work)
      : undefined;
    const judge = async (translated: Translated, maxK: number): Promise<Evidence> =>
      withOneCall(await evidenceFrom(translated, finder, { ...settings, maxK }));
    evidence = await judge(parsed, settings.maxK);
    const mended = settings.fix
      ? await mendProgram({ translated: parsed, evidence }, { ...settings, parse, judge })
      : undefined;
    fix = mended?.fix;
    const known = evidence.findings ?? [];
    const isNew = ({ line }: DebugFinding): boolean => known.every((other) => other.line !== line);
    if (mended) evidence = { ...evidence, findings: [...known, ...mended.findings.filter(isNew)] };
  } else if (parsed.isSure && parsed.at !== undefined && isNamedFor(settings.language, files[0])) {
    const finding = findingAt("syntax", parsed.at.line, parsed.missing === null ? [] : [parsed.missing]);
    evidence = unbuilt([finding], await behind(withSignAdded(listing, parsed.at.line)));
  } else {
    const code = parsed.at === undefined ? "limit" : "syntax";
    evidence = { scope: "program", states: {}, doubt: { code, text: parsed.missing, line: parsed.at?.line ?? null } };
  }

  const { assignment } = settings;
  const { ofFunction, tested } = evidence;
  const setup = ofFunction?.attempt?.setup;
  const harness = ofFunction?.trial.harness;
  const recursive = harness?.recursive ?? (parsed && "program" in parsed ? recursiveOf(parsed, settings) : undefined);
  if (assignment !== undefined) {
    if (parsed && "program" in parsed) evidence = withTerms(evidence, parsed, recursive, assignment);
    evidence = withTermsAsked(evidence, assignment);
    if (!assignment.showFixes) fix = undefined;
  }
  const names = recursive?.definition.parameters.map(({ name }) => name) ?? [];
  const { input, args } = tested?.report ?? {};
  return {
    report: reportOf(evidence, fix, { files, listing, language: settings.language, name: recursive?.definition.name }),
    parameters: setup?.args.map((argument, at) => ({ name: names.at(at) ?? "", argument })) ?? [],
    record: (puzzle) => ofFunction?.record(puzzle),
    habit: typeof input === "string" && args !== undefined ? { input, args } : assignment && habitAsked(assignment),
    tested,
  };
}
