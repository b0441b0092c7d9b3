/** Chapters 3 and 4: the split, the centre tile, and the same again down to single cells. */
import { placeOf, placesOf } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import { layingOf } from "../../engine/board/laying.js";
import type { CallNode } from "../../engine/divide/call.js";
import { INK } from "../../engine/draw/ink.js";
import { BARE_COLOURS } from "../../engine/draw/scene.js";
import {
  ANYWHERE,
  EIGHT,
  ROOT,
  areaOf,
  callsUnder,
  cellsOf,
  centreOf,
  childrenOf,
  firstOrRest,
  isIn,
  isSameTile,
  tilesOf,
} from "./boards.js";
import { marksOf, remarkOn } from "./by-hand.js";
import type { GuideScript } from "./script.js";
import type { Highlight, Page, Picture, Piece } from "./slide.js";

/** The rest of the 2×2 boards follow once this many are done by hand. */
const BY_HAND = 3;

/** The holes of each of a call's quadrants, if covered cells count as holes. */
function holesIn(call: CallNode, covered: readonly Place[]): number[] {
  const holes = [placeOf(call.hole), ...covered];
  return childrenOf(call).map((child) => holes.filter((hole) => isIn(child, hole)).length);
}

function notesOn(covered: readonly Place[], script: GuideScript): NonNullable<Picture["notes"]> {
  return holesIn(ROOT, covered).map((count) => ({
    text: script.holes(count),
    isFault: count !== 1,
  }));
}

/** Why a tile is not a call's centre tile, with the quadrants that it leaves without exactly one hole. */
function objection(call: CallNode, tile: Placement, script: GuideScript): { reply: string; areas: Highlight[] } {
  const words = script.misplaced;
  const cells = placesOf(tile);
  if (!cells.every((cell) => isIn(call, cell))) return { reply: words.across, areas: [] };
  const quadrants = childrenOf(call);
  const counts = holesIn(call, cells);
  const reached = quadrants.filter((quadrant) => cells.some((cell) => isIn(quadrant, cell))).length;
  const areas = quadrants.filter((_, at) => counts[at] !== 1).map((quadrant) => areaOf(quadrant, "fault"));
  return { reply: call !== ROOT && reached < 3 ? words.offCentre : words.reaches[reached - 1], areas };
}

const inRed = (tile: Placement | undefined): Piece[] => (tile ? [{ ...tile, colour: BARE_COLOURS[INK.fault] }] : []);

export const splitPage: Page = (clicks, script) => {
  const words = script.split;
  const isDone = clicks.length > 0;
  const view = isDone ? { apart: 1, notes: notesOn([], script) } : { areas: [areaOf(ROOT, "split")], notes: [] };
  return {
    words,
    picture: { ...EIGHT, room: 1, ...view },
    reply: isDone ? words.done : undefined,
    solution: isDone ? [] : ANYWHERE,
  };
};

export const centrePage: Page = (clicks, script) => {
  const words = script.centre;
  const centre = centreOf(ROOT);
  const laying = layingOf(clicks, { ...EIGHT, accepts: (tile) => isSameTile(tile, centre) });
  const isDone = laying.laid.length > 0;
  const { refused } = laying;
  const wrong = refused && objection(ROOT, refused, script);
  const tiles = isDone ? [centre] : inRed(refused);
  return {
    words,
    picture: {
      ...EIGHT,
      apart: 1,
      tiles,
      standIns: cellsOf(tiles),
      areas: [...marksOf(laying), ...(wrong?.areas ?? [])],
      notes: notesOn(cellsOf(tiles), script),
    },
    reply: isDone ? words.done : (wrong?.reply ?? remarkOn(laying, script)),
    isWrong: (refused ?? laying.slip) !== undefined,
    solution: isDone ? [] : [...laying.picked, ...placesOf(centre)],
    clicks: "lay",
  };
};

export const againPage: Page = (clicks, script) => {
  const words = script.again;
  const quadrants = childrenOf(ROOT);
  const fixed = [centreOf(ROOT)];
  const accepts = (tile: Placement): boolean => quadrants.some((call) => isSameTile(tile, centreOf(call)));
  const laying = layingOf(clicks, { ...EIGHT, fixed, accepts });
  const { laid, refused } = laying;
  const open = quadrants.filter((call) => !laid.some((tile) => isSameTile(tile, centreOf(call))));
  const tried = refused && quadrants.find((call) => isIn(call, placesOf(refused)[0]));
  const wrong = refused && tried && objection(tried, refused, script);
  const isNeedless = tried !== undefined && !open.includes(tried);
  const tiles = [...fixed, ...quadrants.filter((call) => !open.includes(call)).map(centreOf)];
  const progress = open.length === 0 ? words.done : laid.length > 0 ? words.some(open.length) : undefined;
  return {
    words,
    picture: {
      ...EIGHT,
      apart: open.length === 0 ? 2 : 1,
      tiles: [...tiles, ...inRed(refused)],
      standIns: cellsOf(tiles),
      areas: [
        ...open.map((call) => areaOf(call, "split")),
        ...marksOf(laying),
        ...(isNeedless ? [] : (wrong?.areas ?? [])),
      ],
    },
    reply: isNeedless ? words.needless : (wrong?.reply ?? remarkOn(laying, script) ?? progress),
    isWrong: (refused ?? laying.slip) !== undefined,
    solution: [...laying.picked, ...cellsOf(firstOrRest(open).map(centreOf))],
    clicks: "lay",
  };
};

export const smallPage: Page = (clicks, script) => {
  const words = script.small;
  const boards = callsUnder(ROOT, 2);
  const above = tilesOf(ROOT, 2);
  const clicked = boards.filter((call) => clicks.some((place) => isIn(call, place)));
  const isDone = clicked.length >= BY_HAND;
  const rest = boards.filter((call) => !clicked.includes(call));
  return {
    words,
    picture: {
      ...EIGHT,
      apart: 2,
      tiles: [...above, ...(isDone ? boards : clicked).map(centreOf)],
      standIns: cellsOf(above),
    },
    reply: isDone ? words.done : clicked.length > 0 ? words.some(BY_HAND - clicked.length) : undefined,
    solution: isDone ? [] : rest.slice(0, BY_HAND).map((call) => placeOf(call.hole)),
  };
};

export const basePage: Page = (clicks, script) => {
  const words = script.base;
  const isDone = clicks.length > 0;
  const tiles = tilesOf(ROOT);
  return {
    words,
    picture: { ...EIGHT, tiles, ...(!isDone && { apart: 3, standIns: cellsOf(tiles) }) },
    reply: isDone ? words.done : undefined,
    solution: isDone ? [] : ANYWHERE,
  };
};
