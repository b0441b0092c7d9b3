/** Chooses how to make the one call: which parameter is what, and whether the function is of the kind that it can explain. */
import { CORNERS } from "../../../engine/board/cell.js";
import type { Place } from "../../../engine/board/grid.js";
import { callsIn, nameOf, nodesIn } from "../../../lang/walk.js";
import { holedOf } from "../../check/calls.js";
import type { Harness } from "../harness.js";
import { calleeOf } from "../setup/recursive-function.js";
import type { Setup } from "../setup/setup.js";
import { SUB_BOARDS, centreCell, tryCall, weightOf } from "./departures.js";
import { PLACING } from "./run.js";
import type { Calling, OneCall } from "./run.js";

/** A less likely meaning of the parameters is taken only if it explains this much more, for each unit of its cost. */
const WEIGHT_OF_A_DOUBT = 24;
const MOST_SETUPS = 10;

export const isPlaced = ({ setup }: Calling): boolean => setup.roles.some((role) => PLACING.has(role));

/** Whether each call gets a copy or a view of its own sub-board, so that it needs no corner. */
function handsOnParts({ recursive: { program, definition, reached, boards } }: Harness): boolean {
  const own = callsIn(reached.map(({ body }) => body)).filter(
    (call) => calleeOf(program, call, definition) === definition,
  );
  const isPart = ({ args }: (typeof own)[number]): boolean =>
    definition.parameters.some(({ name, type }, at) => {
      const mayBeBoard = boards.has(name) || type.kind === "record";
      return mayBeBoard && args[at] !== undefined && nameOf(args[at]) !== name;
    });
  return (
    own.some(isPart) ||
    (own.length > 0 && nodesIn(definition.body).some(({ kind }) => kind === "new") && boards.size > 1)
  );
}

/** Whether its writes are the three cells of its tile, in their place or all moved alike. */
function hasShapeOfTile({ given, writes }: OneCall): boolean {
  const shapeOf = (cells: readonly Place[]): string => {
    const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    return cells
      .map(([row, col]) => `${row - top},${col - left}`)
      .toSorted()
      .join();
  };
  const due = CORNERS.filter((quadrant) => quadrant !== holedOf(given)).map((quadrant) => centreCell(given, quadrant));
  return shapeOf(writes.map(({ cell }) => cell)) === shapeOf(due);
}

/** On a whole board, a height and a width have the same numbers as the far bounds. Only a sub-board tells them apart. */
function withBounds(setup: Setup): Setup[] {
  const roles = setup.roles.map((role) => (role === "side" ? "end" : role));
  return setup.roles.filter((role) => role === "side").length === 2 ? [setup, { ...setup, roles }] : [setup];
}

const SAMPLES = [SUB_BOARDS.away[0], SUB_BOARDS.away[15], SUB_BOARDS.atOrigin[5], SUB_BOARDS.atOrigin[6]];

/** How far a few calls depart from the right ones, if the parameters mean this. */
export const weightUnder = (harness: Harness, calling: Calling): number =>
  SAMPLES.reduce((sum, given) => sum + weightOf(tryCall(harness, calling, given).departures), 0);

/** `setups` are the likely ones, the likeliest first. It gives `undefined` for a function that one call cannot explain. */
export function callingOf(harness: Harness, setups: readonly Setup[]): Calling | undefined {
  const { slots } = harness.surroundings.signature;
  const sized = setups.filter(
    ({ roles, texts }) => texts.length === slots.length && roles.some((role) => /side|k|last|end|half/u.test(role)),
  );
  const { reached, boards } = harness.recursive;
  const lists = boards.size === 0 && nodesIn(reached.map(({ body }) => body)).some(({ kind }) => kind === "output");
  const scored = sized
    .slice(0, MOST_SETUPS)
    .flatMap(withBounds)
    .flatMap((setup) => {
      const { roles } = setup;
      return [false, true].map((isColumnFirst) => {
        // The corner is mostly in the same order as the hole.
        const isOdd = roles.includes("row") && isColumnFirst !== roles.indexOf("col") < roles.indexOf("row");
        const calling = { setup: { ...setup, perTile: lists ? 3 : undefined, draws: false }, isColumnFirst };
        const weight = weightUnder(harness, calling);
        return { calling, score: weight + WEIGHT_OF_A_DOUBT * (setup.cost + Number(isOdd) / 4) };
      });
    });
  const calling = scored.toSorted((a, b) => a.score - b.score).at(0)?.calling;
  if (calling === undefined || (!isPlaced(calling) && handsOnParts(harness))) return undefined;
  const calls = SAMPLES.map((given) => tryCall(harness, calling, given).call);
  // A function that stands alone may have been given the wrong kind of board.
  const ours = ["unmodelled", "waiting", "memory", ...(harness.surroundings.start ? [] : ["wrong-type"])];
  const cannotRun = calls.some(({ halt }) => halt !== undefined && ours.includes(halt.kind));
  // What is printed may be a mere trace, or use codes of its own. It is a list only if some call prints the shape of its tile.
  const isUnknownList = lists && !calls.some(hasShapeOfTile);
  // A child may write the tile of its parent.
  const writesForParent = calls.every(
    ({ writes, given }) => writes.length === 1 && writes[0].cell.join() === `${given.dr},${given.dc}`,
  );
  const writesElsewhere =
    calls.every(({ writes, calls: made }) => writes.length === 0 && made.length === 4) &&
    (boards.size === 0 || reached.length > 1);
  return cannotRun || isUnknownList || writesForParent || writesElsewhere ? undefined : calling;
}
