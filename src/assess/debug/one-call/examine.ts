/** Makes the one call on each of its sub-boards, and tells a wrong test from the right lines that it leads to. */
import type { Span } from "../../../lang/program.js";
import { holedOf } from "../../check/calls.js";
import type { SmallCall } from "../../check/calls.js";
import type { Harness, Watcher } from "../harness.js";
import { isPlaced } from "./calling.js";
import { SUB_BOARDS, centreCell, tryBaseCase, tryCall, weightOf } from "./departures.js";
import type { Departure, Tried } from "./departures.js";
import type { Calling } from "./run.js";

/** A test that is decided more often than this in one call is part of a search, and says nothing alone. */
const MOST_TIMES = 4;
const MOST_TURNED = 6;

/** A test that went the wrong way, and the way that it went. */
interface WrongTest {
  readonly at: Span;
  readonly taken: boolean;
}

export interface Examined extends Tried {
  /** With these tests turned, `rest` is all that still departs. */
  readonly wrongTests: readonly WrongTest[];
  readonly rest: readonly Departure[];
  /** The statements that ran, and the tests that were decided, in their order. */
  readonly steps: readonly Span[];
  readonly tests: readonly WrongTest[];
}

/** Notes a call's way, and can make it take another. */
class Turner implements Watcher {
  turned: readonly number[] = [];
  steps: Span[] = [];
  branches: WrongTest[] = [];

  enter(): void {}
  leave(): void {}

  step(at: Span): void {
    this.steps.push(at);
  }

  branch(at: Span, taken: boolean): boolean {
    return taken !== this.turned.includes(this.branches.push({ at, taken }) - 1);
  }
}

const isTelling = (test: WrongTest, among: readonly WrongTest[]): boolean =>
  among.filter(({ at }) => at === test.at).length <= MOST_TIMES;

const keyOf = (departure: Departure): string =>
  [
    departure.kind,
    "at" in departure ? departure.at.start : "",
    "quadrant" in departure ? departure.quadrant : "",
    "slot" in departure ? departure.slot : "",
  ].join();

/** Gives a function that examines one sub-board. A test is wrong if turning it ends some departures, and makes few new ones. */
function examiner(harness: Harness, calling: Calling): (given: SmallCall) => Examined {
  const turner = new Turner();
  const watched = harness.watchedBy(turner);
  const attempt = (given: SmallCall, turned: readonly number[]): Tried & Pick<Turner, "steps" | "branches"> => {
    Object.assign(turner, { turned, steps: [], branches: [] });
    return { ...tryCall(watched, calling, given), steps: turner.steps, branches: turner.branches };
  };
  return (given) => {
    const first = attempt(given, []);
    const turned: number[] = [];
    let now = first;
    // To go round a crash mends nothing, and neither does it to skip what a single cell should not do.
    const canTurn = first.call.halt === undefined && (given.size > 1 || first.call.calls.length > 0);
    const mostTurned = canTurn ? MOST_TURNED : 0;
    while (now.departures.length > 0 && turned.length < mostTurned) {
      const { branches, departures } = now;
      const known = new Set(departures.map(keyOf));
      const others = [...branches.keys()]
        .filter((number) => number > (turned.at(-1) ?? -1) && isTelling(branches[number], branches))
        .map((number) => ({ number, tried: attempt(given, [...turned, number]) }));
      // The other way may have a slip of its own, but not one that is as bad as what the turn mends.
      const better = others.find(({ tried }) => {
        const fresh = weightOf(tried.departures.filter((each) => !known.has(keyOf(each))));
        const mended = weightOf(departures) - weightOf(tried.departures) + fresh;
        const skipsWork = tried.call.calls.length < Math.min(4, now.call.calls.length) && given.size > 2;
        return (
          mended > 0 &&
          !skipsWork &&
          (fresh === 0 || (fresh === 1 && mended >= 3 && !departures.some(({ kind }) => kind === "missing-call")))
        );
      });
      if (better === undefined) break;
      turned.push(better.number);
      now = better.tried;
    }
    const { call, departures } = first;
    return {
      call,
      departures,
      wrongTests: turned.map((number) => now.branches[number]),
      rest: now.departures,
      steps: now.steps,
      tests: now.branches,
    };
  };
}

const hasRightCells = ({ departures }: Tried): boolean => departures.every(({ kind }) => !kind.endsWith("-cell"));

/** What it wrote, from the centre of its sub-board. */
function writesOf({ call: { given, writes } }: Tried): string {
  const [row, col] = centreCell(given, 0);
  return writes.map(({ at, cell }) => `${at.start} ${cell[0] - row} ${cell[1] - col}`).join();
}

/**
 * A call that writes just what is right for another hole has chosen wrongly, and its lines are right. The wrong test is the first
 * that goes another way in a right call with its hole in the same quadrant. This finds what no single turn can mend.
 */
function withWrongChoice(examined: Examined, all: readonly Examined[]): Examined {
  const { tests, wrongTests, call } = examined;
  const right = all.filter(
    (other) => hasRightCells(other) && other.wrongTests.length === 0 && other.call.given.size > 1,
  );
  if (
    wrongTests.length > 0 ||
    hasRightCells(examined) ||
    right.every((other) => writesOf(other) !== writesOf(examined))
  )
    return examined;
  const model = right.find((other) => holedOf(other.call.given) === holedOf(call.given))?.tests ?? [];
  const [own, wanted] = [tests, model].map((way) => way.filter((test) => isTelling(test, way)));
  const wrong = own.find((test) => {
    const alike = (way: readonly WrongTest[]): WrongTest[] => way.filter(({ at }) => at === test.at);
    return alike(wanted)[alike(own).indexOf(test)]?.taken === !test.taken;
  });
  return wrong ? { ...examined, wrongTests: [wrong], rest: [] } : examined;
}

export interface Examination {
  /** Sub-boards of side 4 and 8. With no parameter for its corner, a function can only be asked about those at the origin. */
  readonly away: readonly Examined[];
  readonly atOrigin: readonly Examined[];
  readonly base: readonly Examined[];
}

export function examineCalls(harness: Harness, calling: Calling): Examination {
  const examine = examiner(harness, calling);
  const placed = isPlaced(calling);
  const away = placed ? SUB_BOARDS.away.map(examine) : [];
  const atOrigin = SUB_BOARDS.atOrigin.map(examine);
  const base = tryBaseCase(harness, calling, placed).map(({ call }) => examine(call.given));
  const all = [...away, ...atOrigin];
  return {
    away: away.map((each) => withWrongChoice(each, all)),
    atOrigin: atOrigin.map((each) => withWrongChoice(each, all)),
    base: base.map((each) => (each.call.given.size > 1 ? withWrongChoice(each, [...all, ...base]) : each)),
  };
}
