/** Explains a function by one call of it: the checklist, and all its faults at once, each on the line that is wrong. */
import { CORNER_NAMES } from "../../../engine/board/cell.js";
import type { Expression } from "../../../lang/program.js";
import { contains, nameOf, nodesIn, rootOf } from "../../../lang/walk.js";
import { findingAt, quoteOf } from "../findings.js";
import type { Harness } from "../harness.js";
import type { DebugFinding } from "../report.js";
import { isPlaced } from "./calling.js";
import { baseCaseState, checklistOf, subBoardOf } from "./checklist.js";
import { earlyReturn, returnsAtOnce, withNoneUnwritten } from "./cut-short.js";
import { examineCalls } from "./examine.js";
import type { Examination, Examined } from "./examine.js";
import { Flow } from "./flow.js";
import { ideasIn } from "./ideas.js";
import type { DebugChecklist } from "./report.js";
import { PLACING } from "./run.js";
import type { Calling } from "./run.js";
import { expressionsRun, symptomsOf } from "./symptoms.js";
import type { Symptom } from "./symptoms.js";

export interface Explained {
  /** `undefined` if every call crashes, so that nothing can be seen of what follows. */
  readonly checklist: DebugChecklist | undefined;
  readonly findings: readonly DebugFinding[];
}

const MOST_FINDINGS = 10;

/**
 * The variable that is wrong: all that is worked out from it is wrong, and that is more than one thing or the variable alone.
 * Of several, it is the one that spoils most, and then the nearest, since nothing shows that what feeds that one is wrong too.
 */
function guiltyVariable(
  flow: Flow,
  { expression, isTest }: Symptom,
  all: readonly Symptom[],
  run: ReturnType<typeof expressionsRun>,
): string | undefined {
  if (expression === undefined) return undefined;
  const wrong = new Set(all.flatMap((each) => each.expression ?? []));
  const isBare =
    isTest === true &&
    nodesIn(expression).every(
      ({ kind }) => kind === "name" || kind === "constant" || nodesIn(expression)[0].kind === kind,
    ) &&
    nodesIn(expression).length <= 3;
  const uses = (name: string, among: Iterable<Expression>): Expression[] =>
    [...among].filter((each) => flow.variablesOf(each).includes(name));
  const suspects = flow.variablesOf(expression).filter((name) => {
    const values = uses(name, run.values).filter((each) => each.kind !== "conditional");
    const users = values.length > 0 ? values : uses(name, run.tests);
    const wrongUsers = uses(name, wrong).length;
    const wrongTests = values.length === 0 ? users.filter((each) => wrong.has(each)).length : 0;
    const isAllWrong = users.every((each) => wrong.has(each)) || wrongTests >= Math.max(2, users.length / 2);
    return (
      flow.originOf(name) !== undefined &&
      !flow.isHalved(name) &&
      isAllWrong &&
      (wrongUsers > 1 || (isBare && values.length === 0))
    );
  });
  return suspects.toSorted((a, b) => uses(b, wrong).length - uses(a, wrong).length).at(0);
}

const variableOf = (expression: Expression): string | undefined =>
  nameOf(rootOf(expression.kind === "field" ? expression.target : expression).root);

/** The wrong expressions that name a variable which the same call also uses rightly. That variable is right, and the wrong one to name. */
function misnamedIn(harness: Harness, flow: Flow, symptoms: readonly Symptom[]): Set<Expression> {
  const wrong = new Set(symptoms.flatMap(({ expression }) => expression ?? []));
  const misnamed = new Set<Expression>();
  for (const { expression, examined } of symptoms) {
    if (expression?.kind !== "name" || misnamed.has(expression)) continue;
    const { name } = expression;
    const bindingAt = ({ at }: Expression): unknown => flow.lastBinding(name, at, examined.steps);
    const others = expressionsRun(harness, flow, [examined]).values.filter(
      (other) => other !== expression && variableOf(other) === name && bindingAt(other) === bindingAt(expression),
    );
    if (others.length > 0 && others.every((other) => !wrong.has(other))) misnamed.add(expression);
  }
  return misnamed;
}

/** Moves a symptom to where its value is made. */
function blamed(
  { recursive: { program } }: Harness,
  flow: Flow,
  symptom: Symptom,
  guilty: string | undefined,
): DebugFinding {
  const { finding, examined, values, expression } = symptom;
  const code = expression === undefined ? "" : quoteOf(program.source, expression.at);
  const ofVariable = (name: string, line: number): DebugFinding => ({
    ...finding,
    kind: "wrong-value",
    line,
    texts: [name, code, ...(values ?? [finding.texts[1], String(finding.texts[1] !== "true")]).map(String)],
  });
  if (guilty !== undefined) return ofVariable(guilty, flow.originOf(guilty)?.line ?? finding.line);
  // A mere name has no room for a slip, so the slip is in what it was given.
  let blame = finding;
  let now = symptom.isTest ? undefined : expression;
  for (let hops = 0; now !== undefined && hops < 4; hops++) {
    const { root } = rootOf(now.kind === "field" ? now.target : now);
    const isWhole = root === now;
    const binding =
      root.kind === "name" && (isWhole || flow.bindingCount(root) > 0)
        ? flow.lastBinding(root.name, now.at, examined.steps)
        : undefined;
    // A variable that other lines use rightly is right, and it is the wrong one that is named here.
    if (
      binding === undefined ||
      root.kind !== "name" ||
      (isWhole && !binding.isArgument && flow.bindingCount(root) === 1)
    )
      break;
    const { line } = binding.value.at;
    blame = binding.isArgument ? { ...blame, line } : ofVariable(root.name, line);
    now = isWhole ? binding.value : undefined;
  }
  return blame;
}

function baseCaseFindings(harness: Harness, calling: Calling, examination: Examination): DebugFinding[] {
  const state = baseCaseState(harness, calling, examination);
  const { definition } = harness.recursive;
  const { base } = examination;
  const single = base.find(({ call }) => call.given.size === 1);
  const line = (single ?? base[0]).tests.at(0)?.at.line ?? definition.at.line;
  if (state === "unwritten")
    return (single?.call.calls.length ?? 0) > 0 ? [findingAt("base-case", definition.at.line, ["missing"])] : [];
  if (state === "passed") return [];
  if (single !== undefined) return single.call.calls.length > 0 ? [findingAt("base-case", line, ["goes-on"])] : [];
  return base.every(({ call }) => call.writes.length === 0 && call.halt === undefined)
    ? [findingAt("base-case", line, ["stops-early"])]
    : [];
}

/** The first thing that is still missing, where the function ends. */
function missingFindings({ recursive: { program, definition } }: Harness, all: readonly Examined[]): DebugFinding[] {
  const line =
    definition.at.line + program.source.slice(definition.at.start, definition.at.end).trimEnd().split("\n").length - 1;
  const missing = all
    .filter(({ rest }) => !rest.some(({ kind }) => kind === "halt"))
    .flatMap(({ rest, call }) =>
      rest.flatMap((departure) =>
        departure.kind === "missing-call" || departure.kind === "missing-cell" ? [{ departure, call }] : [],
      ),
    );
  return missing
    .toSorted((a, b) => a.departure.quadrant - b.departure.quadrant)
    .slice(0, 1)
    .map(({ departure, call }) => ({
      ...findingAt(departure.kind === "missing-call" ? "quadrant-missed" : "cell-missed", line),
      cell: departure.kind === "missing-cell" ? departure.wanted : null,
      quadrant: CORNER_NAMES[departure.quadrant],
      given: subBoardOf(call.given),
    }));
}

/** `isLabelWrong` says that a whole run gave two tiles one number, which one call cannot show. */
export function explain(harness: Harness, calling: Calling, isLabelWrong = false): Explained {
  const examination = examineCalls(harness, calling);
  const ofAll = returnsAtOnce(harness, examination);
  if (ofAll !== undefined) return { checklist: undefined, findings: [ofAll] };
  const alwaysHalts = examination.atOrigin.every(({ call }) => call.halt !== undefined);
  const checklist = alwaysHalts ? undefined : checklistOf(harness, calling, examination, isLabelWrong);
  const { definition } = harness.recursive;
  if (!isPlaced(calling))
    return { checklist, findings: [findingAt("no-corner", definition.at.line, [definition.name])] };

  const { slots } = harness.surroundings.signature;
  const flow = new Flow(harness.recursive, slots[calling.setup.roles.indexOf("side")]?.name);
  const ofBase = baseCaseFindings(harness, calling, examination);
  const larger = [...examination.away, ...examination.atOrigin];
  const all = [...larger, ...(ofBase.length > 0 ? [] : examination.base)];
  const symptoms = all.flatMap((examined) => symptomsOf(harness, flow, examined));
  const run = expressionsRun(harness, flow, all);
  const guilty = new Map(
    [...new Set(symptoms.map(({ expression }) => expression))].map((expression) => {
      const first = symptoms.find((each) => each.expression === expression);
      return [expression, first && guiltyVariable(flow, first, symptoms, run)] as const;
    }),
  );
  // Where a wrong variable has its say, what else departs may only seem to, since the call is held against another quadrant.
  const spoilt = new Set(symptoms.filter(({ expression }) => guilty.get(expression)).map(({ at }) => at));
  const wrongTests = [...new Set(symptoms.filter(({ isTest }) => isTest).map(({ at }) => at))];
  const isFedByWrongSearch = (expression: Expression): boolean =>
    flow.variablesOf(expression).some((name) => {
      const origin = flow.originOf(name);
      return wrongTests.some(
        (at) => origin && contains({ at: origin }, { at }) && !contains({ at: origin }, expression),
      );
    });
  const telling = symptoms.filter(
    ({ expression, at }) =>
      (guilty.get(expression) !== undefined || !spoilt.has(at)) && !(expression && isFedByWrongSearch(expression)),
  );
  // An idea is many lines of the student's. One wrong variable is one line, however many it spoils.
  const ideas = ideasIn(
    examination,
    telling.filter(({ expression }) => guilty.get(expression) === undefined),
    slots.filter((_, at) => PLACING.has(calling.setup.roles[at])).map(({ name }) => name),
  );
  const misnamed = misnamedIn(harness, flow, symptoms);
  const byPlace = new Map<string, DebugFinding>();
  for (const symptom of telling) {
    if (ideas.some((idea) => idea.symptoms.includes(symptom) || idea.finding.lines?.includes(symptom.finding.line)))
      continue;
    const isMisnamed = symptom.expression !== undefined && misnamed.has(symptom.expression);
    const finding = isMisnamed ? symptom.finding : blamed(harness, flow, symptom, guilty.get(symptom.expression));
    const key = `${finding.line} ${finding.kind === "wrong-argument" ? (symptom.expression?.at.start ?? finding.texts[0]) : ""}`;
    if (!byPlace.has(key)) byPlace.set(key, finding);
  }
  const slips = [...ofBase, ...byPlace.values()].toSorted((a, b) => a.line - b.line);
  const early = earlyReturn(harness, larger);
  if (early !== undefined) return { checklist: checklist && withNoneUnwritten(checklist), findings: [early, ...slips] };
  const isUnfinished = checklist?.items.some(({ state }) => state === "unwritten") === true;
  const missing = isUnfinished && ideas.length === 0 ? missingFindings(harness, all) : [];
  return {
    checklist,
    findings: [...ideas.map(({ finding }) => finding), ...slips.slice(0, MOST_FINDINGS), ...missing],
  };
}
