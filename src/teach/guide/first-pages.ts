/** Chapters 1 and 2: the puzzle, and small boards by hand. */
import { CORNERS } from "../../engine/board/cell.js";
import { covers, isOn, isSame, placeAt, placeOf, placed, placesOf } from "../../engine/board/grid.js";
import type { Place, Placement, Puzzle } from "../../engine/board/grid.js";
import { layingOf } from "../../engine/board/laying.js";
import { childOf, holeQuadrant } from "../../engine/divide/call.js";
import {
  COLOURS,
  EIGHT,
  ROOT,
  areaOf,
  cellArea,
  cellsOf,
  childrenOf,
  isIn,
  isSameTile,
  rootOf,
  shapeColour,
  tilesOf,
} from "./boards.js";
import { marksOf, remarkOn } from "./by-hand.js";
import type { Highlight, Page, Piece } from "./slide.js";

const byShape = (tile: Placement): Piece => ({ ...tile, colour: shapeColour(tile.gap) });
/** Each tile of an unfinished 4×4 board has its own colour. The dark one is kept for the centre tile. */
const byTurn = (tile: Placement, turn: number): Piece => ({ ...tile, colour: COLOURS.toSpliced(2, 1)[turn] });
const cellsOn = (k: number): Place[] => Array.from({ length: 4 ** k }, (_, at) => placeAt(at, 2 ** k));

function isFree({ k, hole }: Puzzle, laid: readonly Placement[], place: Place): boolean {
  const size = { rows: 2 ** k, cols: 2 ** k };
  return isOn(size, place) && !isSame(place, hole) && !laid.some((tile) => covers(tile, place));
}

/** Every tile for which there is still room. */
function roomOn(puzzle: Puzzle, laid: readonly Placement[]): Placement[] {
  return cellsOn(puzzle.k)
    .flatMap((place) => CORNERS.map((gap) => placed(place, gap)))
    .filter((tile) => placesOf(tile).every((place) => isFree(puzzle, laid, place)));
}

/** Where the four tiles are shown. */
const SAMPLES: readonly Placement[] = [
  { top: 1, left: 1, gap: 0 },
  { top: 5, left: 1, gap: 1 },
  { top: 5, left: 5, gap: 2 },
  { top: 3, left: 3, gap: 3 },
];

export const tilesPage: Page = (clicks, script) => {
  const words = script.tiles;
  const laying = layingOf(clicks, EIGHT);
  const gapsLaid = CORNERS.filter((gap) => laying.laid.some((tile) => tile.gap === gap));
  const shown: Placement[] = [];
  for (const sample of SAMPLES.filter(({ gap }) => !gapsLaid.includes(gap))) {
    const room = roomOn(EIGHT, [...laying.laid, ...shown]).filter(({ gap }) => gap === sample.gap);
    shown.push(...[...room.filter((tile) => isSameTile(tile, sample)), ...room].slice(0, 1));
  }
  const progress = gapsLaid.length === 4 ? words.done : gapsLaid.length > 0 ? words.some(gapsLaid.length) : undefined;
  // On a board that is too full for any missing tile, the way on is to take the last one back.
  const way = gapsLaid.length === 4 || shown.length > 0 ? cellsOf(shown) : cellsOf(laying.laid.slice(-1)).slice(0, 1);
  return {
    words,
    picture: { ...EIGHT, tiles: laying.laid.map(byShape), areas: marksOf(laying) },
    exhibit: { kind: "tiles", gapsLaid },
    reply: remarkOn(laying, script) ?? progress,
    isWrong: laying.slip !== undefined,
    solution: [...laying.picked, ...way],
    clicks: "lay",
  };
};

export const countPage: Page = (clicks, script) => {
  const words = script.count;
  let call = ROOT;
  let isWrong = false;
  const areas: Highlight[] = [];
  const terms: string[] = [];
  for (const place of clicks) {
    if (call.height === 0) break;
    const inner = childOf(call, holeQuadrant(call));
    isWrong = !isIn(inner, place);
    if (isWrong) continue;
    const others = childrenOf(call).filter((child) => !isIn(child, EIGHT.hole));
    const looks = ["share0", "share1", "share2"] as const;
    const label = String(4 ** inner.height);
    areas.push(...others.map((other) => ({ ...areaOf(other, looks[inner.height]), label })));
    terms.push(`3 × ${label}`);
    call = inner;
  }
  const isDone = call.height === 0;
  const left = 4 ** call.height;
  const sum = isDone ? `${terms.join(" + ")} = 3 × 21` : [...terms, `(${left} − 1)`].join(" + ");
  const progress = isDone ? words.done : terms.length > 0 ? words.again(left) : undefined;
  return {
    words,
    picture: { ...EIGHT, areas: isDone ? areas : [...areas, areaOf(call, "split"), areaOf(call, "frame")] },
    exhibit: { kind: "sum", text: `64 − 1 = ${terms.length === 0 ? "3 × ?" : sum}` },
    reply: isWrong ? words.wrong : progress,
    isWrong,
    solution: isDone ? [] : [placeOf(call.hole)],
  };
};

/** Each of these boards has just one covering, so it is the recursion's. */
function byHand(puzzle: Puzzle, name: "two" | "four"): Page {
  const root = rootOf(puzzle);
  const answer = tilesOf(root).toReversed();
  return (clicks, script) => {
    const laying = layingOf(clicks, puzzle);
    const { laid, picked } = laying;
    const room = roomOn(puzzle, laid);
    const free = cellsOn(puzzle.k).filter((place) => isFree(puzzle, laid, place));
    const stranded = free.filter((place) => !room.some((tile) => covers(tile, place)));
    const astray = laid.filter((tile) => !answer.some((right) => isSameTile(tile, right)));
    const missing = answer.filter((right) => !laid.some((tile) => isSameTile(tile, right)));
    const isStudied = free.length === 0 && puzzle.k > 1;
    const areas = [...stranded.map((cell) => cellArea(cell, "fault")), ...marksOf(laying)];
    const progress =
      free.length === 0 ? script[name].done : laid.length > 0 ? script.cellsLeft(free.length) : undefined;
    return {
      words: script[name],
      picture: {
        ...puzzle,
        tiles: free.length === 0 ? answer : laid.map(byTurn),
        areas: isStudied ? [areaOf(root, "split")] : areas,
      },
      reply: remarkOn(laying, script) ?? (stranded.length > 0 ? script.stranded : progress),
      isWrong: laying.slip !== undefined || (stranded.length > 0 && picked.length === 0),
      solution: [...picked, ...astray.map((tile) => placesOf(tile)[0]), ...cellsOf(missing)],
      clicks: "lay",
    };
  };
}

export const twoPage = byHand({ k: 1, hole: [0, 1] }, "two");
export const fourPage = byHand({ k: 2, hole: [1, 3] }, "four");
