/** Chapter 5: the proof by induction. */
import { isSame, placeOf, placesOf } from "../../engine/board/grid.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";
import type { CallNode } from "../../engine/divide/call.js";
import { EIGHT, centreOf, childrenOf, firstOrRest, isIn, rootOf, squareOf, tilesOf } from "./boards.js";
import type { Highlight, Page } from "./slide.js";

const HOLES: readonly Place[] = [
  [7, 0],
  [4, 3],
  [1, 2],
];
const SIXTEEN: Puzzle = { k: 4, hole: [11, 2] };
const CENTRED: Puzzle = { k: 3, hole: [3, 4] };

export const claimPage: Page = (clicks, script) => {
  const words = script.claim;
  const puzzle = { ...EIGHT, hole: clicks.at(-1) ?? EIGHT.hole };
  const tried = new Set(clicks.filter((place) => !isSame(place, EIGHT.hole)).map(String));
  const isDone = tried.size >= HOLES.length;
  return {
    words: tried.size > 0 ? { ...words, task: words.another(HOLES.length - tried.size) } : words,
    picture: { ...puzzle, tiles: tilesOf(rootOf(puzzle)) },
    reply: isDone ? words.done : tried.size > 0 ? words.some : undefined,
    solution: isDone ? [] : HOLES.filter((hole) => !tried.has(String(hole))).slice(0, 1),
    clicks: "explore",
  };
};

/** The quadrants that have been clicked, and clicks on the others. */
function visited(root: CallNode, clicks: readonly Place[]): [CallNode[], Place[]] {
  const quadrants = childrenOf(root);
  const seen = quadrants.filter((call) => clicks.some((place) => isIn(call, place)));
  return [seen, firstOrRest(quadrants.filter((call) => !seen.includes(call))).map((call) => placeOf(call.hole))];
}

export const inductionPage: Page = (clicks, script) => {
  const words = script.induction;
  const root = rootOf(SIXTEEN);
  const [seen, solution] = visited(root, clicks);
  const isDone = solution.length === 0;
  return {
    words,
    picture: {
      ...SIXTEEN,
      room: 1,
      notes: isDone
        ? []
        : childrenOf(root).map(({ height }) => ({ text: words.quadrant(2 ** height), isFault: false })),
      tiles: [centreOf(root), ...seen.flatMap((call) => tilesOf(call))],
      ...(!isDone && { apart: 1, standIns: placesOf(centreOf(root)) }),
    },
    reply: isDone ? words.done : seen.length > 0 ? words.some(4 - seen.length) : undefined,
    solution,
  };
};

export const strongerPage: Page = (clicks, script) => {
  const words = script.stronger;
  const root = rootOf(CENTRED);
  const [seen, solution] = visited(root, clicks);
  const middleOf = (call: CallNode): Highlight => {
    const { top, left, size } = squareOf(call);
    return { top: top + size / 2 - 1, left: left + size / 2 - 1, size: 2, look: "frame" };
  };
  const notes = childrenOf(root).map((call) => ({
    text: clicks.some((place) => isIn(call, place)) ? words.corner : "",
    isFault: true,
  }));
  const centre = centreOf(root);
  return {
    words,
    picture: { ...CENTRED, apart: 1, tiles: [centre], standIns: placesOf(centre), areas: seen.map(middleOf), notes },
    reply: solution.length === 0 ? words.done : seen.length > 0 ? words.some : undefined,
    solution,
  };
};
