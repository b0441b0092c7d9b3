/** The slides from the puzzle to the proof, in the guide's words, on the lecture's own board. */
import { CORNERS } from "../../engine/board/cell.js";
import { placeOf } from "../../engine/board/grid.js";
import type { Place, Puzzle } from "../../engine/board/grid.js";
import { childOf, holeQuadrant, textbookRun, tilesIn } from "../../engine/divide/call.js";
import type { CallNode } from "../../engine/divide/call.js";
import { momentAt } from "../../engine/divide/steps.js";
import { areaOf, cellsOf, childrenOf, rootOf, tilesOf } from "../guide/boards.js";
import { twoPage } from "../guide/first-pages.js";
import { strongerPage } from "../guide/proof-pages.js";
import type { GuideScript } from "../guide/script.js";
import type { Highlight, Page, Picture } from "../guide/slide.js";
import { shown } from "./deck.js";
import type { Exhibit, Slide } from "./deck.js";
import { pictured } from "./figures.js";
import type { SlideScript } from "./script.js";

/** A page of the guide as "Show me" leaves it. */
export function finished(page: Page, script: GuideScript, clicks: readonly Place[] = []): ReturnType<Page> {
  const state = page(clicks, script);
  return state.solution.length === 0 ? state : finished(page, script, [...clicks, ...state.solution]);
}

export const covered = (puzzle: Puzzle): Exhibit => pictured({ ...puzzle, tiles: tilesOf(rootOf(puzzle)) });

/** The board with the tiles of some levels laid, and its parts pulled apart. */
function downTo(puzzle: Puzzle, levels: number): Picture {
  const tiles = tilesOf(rootOf(puzzle), levels);
  return { ...puzzle, apart: levels, tiles, standIns: cellsOf(tiles) };
}

/** Three equal quadrants at each level, which leave only the hole. */
function sharesOf(call: CallNode): Highlight[] {
  if (call.height === 0) return [];
  const height = call.height - 1;
  const look = (["share0", "share1", "share2"] as const)[height % 3];
  const others = childrenOf(call).filter((_, quadrant) => quadrant !== holeQuadrant(call));
  return [
    ...others.map((other) => ({ ...areaOf(other, look), label: String(4 ** height) })),
    ...sharesOf(childOf(call, holeQuadrant(call))),
  ];
}

export function puzzleSlides(puzzle: Puzzle, { guide, own, fourTiles }: SlideScript): Slide[] {
  const { k } = puzzle;
  const terms = Array.from({ length: k }, (_, at) => `3 × ${4 ** (k - 1 - at)}`);
  return [
    {
      title: guide.tiles.title,
      text: guide.tiles.text,
      below: shown(fourTiles),
      beside: pictured(puzzle),
      notes: [own.notes.tiles, guide.tiles.done],
    },
    {
      title: guide.count.title,
      text: [
        own.size(k, 2 ** k, 4 ** k),
        guide.count.text[1],
        own.sum(`${4 ** k} − 1 = ${terms.join(" + ")}`, Number(tilesIn(k))),
      ],
      beside: pictured({ ...puzzle, areas: sharesOf(rootOf(puzzle)) }),
      notes: [own.notes.count],
    },
    {
      title: guide.two.title,
      text: [...guide.two.text, guide.two.done],
      beside: pictured(finished(twoPage, guide).picture),
      notes: [own.notes.two],
    },
  ];
}

export function splitSlides(puzzle: Puzzle, { guide, own, sentence }: SlideScript): Slide[] {
  const holed = holeQuadrant(rootOf(puzzle));
  const counted = (counts: readonly number[]): Picture["notes"] =>
    counts.map((count) => ({ text: guide.holes(count), isFault: count !== 1 }));
  return [
    {
      title: guide.split.title,
      text: [guide.split.text[0], sentence(puzzle.k, momentAt(textbookRun(puzzle), 1n)), own.threeLack],
      beside: pictured({ ...puzzle, apart: 1, notes: counted(CORNERS.map((at) => Number(at === holed))) }),
      notes: [own.notes.split],
    },
    {
      title: guide.centre.title,
      text: [...guide.centre.text, guide.centre.done],
      beside: pictured({ ...downTo(puzzle, 1), notes: counted([1, 1, 1, 1]) }),
      notes: [own.notes.centre],
    },
  ];
}

export function repeatSlides(puzzle: Puzzle, { guide, own, sentence }: SlideScript): Slide[] {
  const { k } = puzzle;
  const levelSlide = (level: number): Slide => ({
    title: level === 2 ? guide.again.title : guide.small.title,
    text: [...(level === 2 ? [guide.again.text[0]] : []), ...(level === k ? guide.small.text : []), sentence(k, level)],
    // The boards stay as they were cut, so that each new tile is seen whole at the centre of its own.
    beside: pictured({ ...downTo(puzzle, level - 1), tiles: tilesOf(rootOf(puzzle), level) }),
    notes: [own.notes.again],
  });
  return [
    ...Array.from({ length: k - 1 }, (_, at) => levelSlide(at + 2)),
    { title: guide.base.title, text: guide.base.text, beside: covered(puzzle), notes: [guide.base.done] },
  ];
}

export function proofSlides(puzzle: Puzzle, { guide, own }: SlideScript): Slide[] {
  const root = rootOf(puzzle);
  const otherHole = placeOf(childOf(root, holeQuadrant(root) === 0 ? 3 : 0).hole);
  const notes = childrenOf(root).map(({ height }) => ({ text: guide.induction.quadrant(2 ** height), isFault: false }));
  return [
    {
      title: guide.claim.title,
      text: guide.claim.text,
      beside: covered({ ...puzzle, hole: otherHole }),
      notes: [own.notes.claim, guide.claim.done],
    },
    {
      title: guide.induction.title,
      text: guide.induction.text,
      beside: pictured({ ...downTo(puzzle, 1), notes }),
      notes: [own.notes.induction, guide.induction.done],
    },
    {
      title: guide.stronger.title,
      text: [...guide.stronger.text, guide.stronger.done],
      beside: pictured(finished(strongerPage, guide).picture),
      notes: [own.notes.stronger],
    },
  ];
}
