/** Each departure as a finding on the code that shows it, with that code's expression, and the code that never departs. */
import { CORNER_NAMES } from "../../../engine/board/cell.js";
import type { Expression, Span } from "../../../lang/program.js";
import { holedOf } from "../../check/calls.js";
import { findingAt, findingOfHalt, quoteOf } from "../findings.js";
import type { Harness } from "../harness.js";
import type { DebugFinding } from "../report.js";
import { subBoardOf } from "./checklist.js";
import type { Departure } from "./departures.js";
import type { Examined } from "./examine.js";
import type { Flow } from "./flow.js";

export interface Symptom {
  readonly finding: DebugFinding;
  readonly examined: Examined;
  readonly at: Span;
  /** The argument, index, label or test that had the wrong value, where that can be told. */
  readonly expression?: Expression | undefined;
  readonly isTest?: boolean;
  /** For a number: what it was, and what it should have been. */
  readonly values?: readonly [had: number, wanted: number];
}

/** The expressions of a write's row and of its column. */
function indicesAt(flow: Flow, at: Span): (Expression | undefined)[] {
  const target = flow.nodeAt(at, "index");
  if (target?.index.kind === "list") return [...target.index.items];
  return target?.target.kind === "index" ? [target.target.index, target.index] : [];
}

function symptomsOfDeparture(
  { recursive, surroundings }: Harness,
  flow: Flow,
  examined: Examined,
  departure: Departure,
): Symptom[] {
  if (!("at" in departure)) return [];
  const { at } = departure;
  const { given } = examined.call;
  const quadrant = "quadrant" in departure ? CORNER_NAMES[departure.quadrant] : null;
  const symptom = (
    kind: DebugFinding["kind"],
    texts: unknown[],
    cell: DebugFinding["cell"] = null,
    more: Partial<Symptom> = {},
  ): Symptom => ({
    finding: {
      ...findingAt(kind, (more.expression?.at ?? at).line, texts.map(String)),
      cell,
      quadrant,
      given: subBoardOf(given),
    },
    examined,
    at,
    ...more,
  });
  switch (departure.kind) {
    case "argument": {
      const { slot, had, wanted } = departure;
      const { name, parameter } = surroundings.signature.slots[slot];
      return [
        symptom("wrong-argument", [name, had, wanted], null, {
          expression: flow.nodeAt(at, "call")?.args[parameter],
          values: [had, wanted],
        }),
      ];
    }
    case "wrong-cell": {
      const { had, wanted } = departure;
      const axes = [0, 1].filter((axis) => had[axis] !== wanted[axis]);
      return axes.map((axis) =>
        symptom("wrong-write", [...wanted], had, {
          expression: indicesAt(flow, at)[axis],
          values: [had[axis], wanted[axis]],
        }),
      );
    }
    case "extra-cell": {
      const isHole = departure.had[0] === given.dr && departure.had[1] === given.dc;
      const label = examined.call.writes.findLast((write) => write.at === at)?.label;
      return [symptom(isHole ? "hole-covered" : "wrong-cell", [label], departure.had)];
    }
    case "label":
      return [
        symptom(
          "two-numbers",
          [departure.had, departure.wanted],
          examined.call.writes.find((write) => write.at === at)?.cell,
        ),
      ];
    case "extra-call":
      return given.size === 1 ? [] : [symptom("extra-call", [])];
    case "late-cell":
      return [symptom("late-write", [])];
    case "halt": {
      const finding = findingOfHalt(departure.halt, recursive.program.source);
      const fraction = finding?.kind === "float-index" ? flow.fractionIn(at) : undefined;
      const whole =
        finding &&
        (fraction ? findingAt("fraction", fraction.line, [quoteOf(recursive.program.source, fraction)]) : finding);
      // Our own allowance for one call is small, so only a whole run can say that a loop is endless.
      return whole === undefined || whole.kind === "endless-loop" ? [] : [{ finding: whole, examined, at }];
    }
  }
}

export function symptomsOf(harness: Harness, flow: Flow, examined: Examined): Symptom[] {
  const { given } = examined.call;
  const ofTests = examined.wrongTests.map(({ at, taken }): Symptom => {
    const finding = findingAt("wrong-test", at.line, [quoteOf(harness.recursive.program.source, at), String(taken)]);
    const quadrant = given.size > 1 ? CORNER_NAMES[holedOf(given)] : null;
    return {
      finding: { ...finding, cell: [given.dr, given.dc], quadrant, given: subBoardOf(given) },
      examined,
      at,
      expression: flow.testAt(at),
      isTest: true,
    };
  });
  return [...ofTests, ...examined.rest.flatMap((departure) => symptomsOfDeparture(harness, flow, examined, departure))];
}

/** Every argument, index and test that these calls worked out. */
export function expressionsRun(
  { surroundings }: Harness,
  flow: Flow,
  all: readonly Examined[],
): { values: Expression[]; tests: Expression[] } {
  const parameters = surroundings.signature.slots.map(({ parameter }) => parameter);
  const spans = (of: (examined: Examined) => readonly Span[]): Span[] => [...new Set(all.flatMap(of))];
  const args = spans(({ call }) => (call.given.size > 2 ? call.calls.map(({ at }) => at) : [])).flatMap((at) =>
    parameters.map((parameter) => flow.nodeAt(at, "call")?.args[parameter]),
  );
  const indices = spans(({ call }) => call.writes.map(({ at }) => at)).flatMap((at) => indicesAt(flow, at));
  return {
    values: [...args, ...indices].filter((each) => each !== undefined),
    tests: spans(({ tests }) => tests.map(({ at }) => at)).flatMap((at) => flow.testAt(at) ?? []),
  };
}
