/** Turns the evidence into the report, with each line of the listing as a file and a line in that file. */
import type { SourceLanguage } from "../../lang/file-names.js";
import { filesIn, locate } from "../../lang/listing.js";
import type { ListedFile, SourceFile } from "../../lang/listing.js";
import { verdictOf } from "./checks.js";
import type { Evidence } from "./checks.js";
import { changesBetween } from "./fix/changes.js";
import type { DebugFix } from "./fix/report.js";
import type { DebugFinding, DebugReport } from "./report.js";
import { AS_WRITTEN } from "./setup/stand-alone.js";

interface Source {
  readonly files: readonly SourceFile[];
  readonly listing: string;
  readonly language: SourceLanguage;
  /** That of the recursive function. */
  readonly name: string | undefined;
}

/** A lone file needs no name. */
const nameIn = (files: readonly ListedFile[], { name }: ListedFile): string | null => (files.length > 1 ? name : null);

export function located(files: readonly ListedFile[], finding: DebugFinding): DebugFinding {
  const { file, line } = locate(files, finding.line);
  const stack = finding.stack.map((frame) => ({ ...frame, line: locate(files, frame.line).line }));
  return {
    ...finding,
    file: nameIn(files, file),
    line,
    stack,
    ...(finding.lines && { lines: finding.lines.map((each) => locate(files, each).line) }),
  };
}

/** A fix is of one file, so of one that changes several only the first is kept, and only if each part stands by itself. */
function locatedFix(files: readonly ListedFile[], fix: DebugFix): DebugFix | null {
  const after = filesIn(fix.source);
  const changed = files.filter(({ text }, at) => text !== after[at].text);
  if (changed.length !== 1 && fix.slips.length > 0) return null;
  const [file] = changed;
  const source = after[files.indexOf(file)].text;
  const slips = fix.slips.map((slip) => ({ ...slip, line: locate(files, slip.line).line }));
  return { file: nameIn(files, file), changes: changesBetween(file.text, source), slips, source };
}

export function reportOf(
  evidence: Evidence,
  found: DebugFix | undefined,
  { files: given, listing, language, name }: Source,
): DebugReport {
  const files = filesIn(listing, given[0].name);
  const verdict = verdictOf(evidence);
  const { failure, ofFunction, tested, intake } = evidence;
  const doubt = verdict.verdict === "undecided" ? evidence.doubt : undefined;
  const setup = ofFunction?.attempt?.setup;
  const findings = (evidence.findings ?? []).map((finding) => located(files, finding));
  const fix = found === undefined || verdict.verdict !== "failed" ? null : locatedFix(files, found);
  const isOfFunction =
    verdict.fault === "function" && verdict.checks.every(({ id, state }) => id === "function" || state !== "failed");
  const blamed = [
    isOfFunction ? found?.changes[0].line : undefined,
    evidence.findings?.at(0)?.line,
    doubt?.line,
    isOfFunction ? ofFunction?.trial.harness.recursive.definition.at.line : undefined,
  ].find((line) => typeof line === "number");
  const place = blamed === undefined ? undefined : locate(files, blamed);
  return {
    ...verdict,
    scope: evidence.scope,
    language,
    function: name ?? null,
    call: setup === undefined ? null : `${name}(${setup.args.join(", ")})`,
    given: Object.fromEntries([...(setup?.given ?? [])].filter(([, value]) => value !== AS_WRITTEN)),
    reads: intake?.reads ?? null,
    input: tested?.report.input ?? null,
    args: tested?.report.args ?? [],
    passed: evidence.passed ?? 0,
    failure: failure ? { ...failure, finding: failure.finding && located(files, failure.finding) } : null,
    checklist: evidence.checklist ?? null,
    findings,
    file: place ? nameIn(files, place.file) : null,
    line: place?.line ?? null,
    fix,
    reason: doubt ? { code: doubt.code, text: doubt.text } : null,
    notes: evidence.notes ?? [],
  };
}
