/** Wrong ideas, each of which spoils many lines and is one finding. An idea is named only if it accounts for the numbers that were seen. */
import { CORNERS } from "../../../engine/board/cell.js";
import type { Place } from "../../../engine/board/grid.js";
import { nodesIn } from "../../../lang/walk.js";
import { holedOf } from "../../check/calls.js";
import { findingAt } from "../findings.js";
import type { DebugFinding } from "../report.js";
import { subBoardOf } from "./checklist.js";
import { centreCell } from "./departures.js";
import type { Examination, Examined } from "./examine.js";
import type { Symptom } from "./symptoms.js";

/** An idea, and the symptoms that it accounts for. */
export interface Idea {
  readonly finding: DebugFinding;
  readonly symptoms: readonly Symptom[];
}

const SHIFTS: readonly Place[] = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right): Place => [down, right]))
  .filter(([down, right]) => down !== 0 || right !== 0);

function ideaOf(
  kind: DebugFinding["kind"],
  symptoms: readonly Symptom[],
  example: Examined,
  texts: readonly string[] = [],
): Idea | undefined {
  const lines = [...new Set(symptoms.map(({ finding }) => finding.line))].toSorted((a, b) => a - b);
  return lines.length === 0
    ? undefined
    : { finding: { ...findingAt(kind, lines[0], texts), lines, given: subBoardOf(example.call.given) }, symptoms };
}

/** Whether the call's writes are the cells of its tile, moved so. An unfinished function may write only some of them. */
function writesMoved({ call: { given, writes } }: Examined, move: (cell: Place) => Place): boolean {
  const due = CORNERS.filter((quadrant) => quadrant !== holedOf(given)).map((quadrant) =>
    move(centreCell(given, quadrant)).join(),
  );
  return writes.length > 0 && writes.every(({ cell }) => due.includes(cell.join()));
}

/** Those with the hole in a corner, where a test that is off by one still goes the right way. */
const isInCorner = ({ call: { given } }: Examined): boolean =>
  [given.dr - given.tr, given.dc - given.tc].every((offset) => offset === 0 || offset === given.size - 1);

/** Right at the origin, and short of the corner elsewhere. */
function cornerForgotten(
  { away, atOrigin }: Examination,
  symptoms: readonly Symptom[],
  corners: readonly string[],
): Idea | undefined {
  const wrongAtOrigin = new Set(symptoms.filter(({ examined }) => atOrigin.includes(examined)).map(({ at }) => at));
  const own = symptoms.filter(({ at }) => !wrongAtOrigin.has(at));
  const isShort = ({ values, examined }: Symptom): boolean => {
    const { tr, tc, size } = examined.call.given;
    // A test that forgets the corner too may have sent the call to the wrong quadrant.
    return values !== undefined && Math.max(tr, tc) > 0 && values[0] >= 0 && values[0] <= size && values[0] < values[1];
  };
  const sites = [...new Set(own.map(({ at }) => at))].filter((at) => {
    const seen = own.filter(
      (each) => each.at === at && each.examined.call.given.tr === 8 && each.examined.call.given.tc === 4,
    );
    return seen.length > 0 && seen.every((each) => each.isTest === true || each.values === undefined || isShort(each));
  });
  const valued = sites.filter((at) => own.some((each) => each.at === at && isShort(each)));
  const isHabit = valued.length >= 2 || (sites.length >= 3 && away.some(({ wrongTests }) => wrongTests.length > 0));
  // Code that names the corner has not forgotten it, and has a slip of its own.
  const namesCorner = ({ expression }: Symptom): boolean =>
    nodesIn(expression).some((node) => node.kind === "name" && corners.includes(node.name));
  const accounted = own.filter((symptom) => sites.includes(symptom.at) || !namesCorner(symptom));
  return isHabit ? ideaOf("corner-forgotten", accounted, away[0]) : undefined;
}

function rowAndColumnSwapped({ away }: Examination, symptoms: readonly Symptom[]): Idea | undefined {
  const telling = away.filter(({ call }) => call.writes.length > 0 && call.given.size === 4);
  if (telling.length > 0 && telling.every((each) => writesMoved(each, ([row, col]) => [col, row])))
    return ideaOf(
      "row-column-swapped",
      symptoms.filter(({ finding }) => finding.kind === "wrong-write"),
      telling[0],
    );
  // Or two arguments of a call each have the number that the other needs.
  const args = symptoms.filter(({ finding }) => finding.kind === "wrong-argument");
  const hasTwin = ({ at, examined, values }: Symptom): boolean =>
    args.some(
      (other) =>
        other.at === at &&
        other.examined === examined &&
        other.values?.[0] === values?.[1] &&
        other.values?.[1] === values?.[0],
    );
  const sites = new Set(args.filter((each) => away.includes(each.examined)).map(({ at }) => at));
  const swapped = [...sites].filter((at) =>
    args.every((each) => each.at !== at || !away.includes(each.examined) || hasTwin(each)),
  );
  return swapped.length >= 3
    ? ideaOf(
        "row-column-swapped",
        args.filter(({ at }) => swapped.includes(at)),
        away[0],
      )
    : undefined;
}

function centreOffByOne({ away, atOrigin }: Examination, symptoms: readonly Symptom[]): Idea | undefined {
  const telling = [...away, ...atOrigin].filter((each) => isInCorner(each) && each.call.writes.length > 0);
  const isWhole = telling.some(({ call }) => call.writes.length === 3);
  const shift = SHIFTS.find(
    ([down, right]) => isWhole && telling.every((each) => writesMoved(each, ([row, col]) => [row + down, col + right])),
  );
  if (shift === undefined) return undefined;
  const isOffByOne = ({ values, isTest, finding }: Symptom): boolean =>
    isTest === true || finding.kind !== "wrong-argument" || Math.abs((values?.[0] ?? 0) - (values?.[1] ?? 0)) === 1;
  const { given } = telling[0].call;
  const [row, col] = centreCell(given, 0);
  const idea = ideaOf("centre-off-by-one", symptoms.filter(isOffByOne), telling[0], [row, col].map(String));
  return idea && { ...idea, finding: { ...idea.finding, cell: [row + shift[0], col + shift[1]] } };
}

/** `corners` name the parameters that say where the sub-board lies. */
export function ideasIn(examination: Examination, all: readonly Symptom[], corners: readonly string[]): Idea[] {
  const ideas: Idea[] = [];
  for (const find of [rowAndColumnSwapped, centreOffByOne, cornerForgotten]) {
    const idea = find(
      examination,
      all.filter((symptom) => !ideas.some(({ symptoms }) => symptoms.includes(symptom))),
      corners,
    );
    if (idea !== undefined) ideas.push(idea);
  }
  return ideas;
}
