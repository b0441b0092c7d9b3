/** Chapter 6: the textbook's names and lines, on the board. */
import { CORNERS, opposite } from "../../engine/board/cell.js";
import type { Corner } from "../../engine/board/cell.js";
import { isSame, placeOf } from "../../engine/board/grid.js";
import type { CallNode } from "../../engine/divide/call.js";
import { callText, childOf, holeQuadrant } from "../../engine/divide/call.js";
import { TEXTBOOK } from "../../engine/divide/order.js";
import { DIALECTS } from "../../engine/formats/listing/dialects.js";
import { LAYING_ROLE, centreCell, listingOf, roleOf } from "../../engine/formats/listing/listing.js";
import {
  ANYWHERE,
  EIGHT,
  ROOT,
  areaOf,
  cellArea,
  cellsOf,
  centreOf,
  childrenOf,
  isIn,
  squareOf,
  tilesBefore,
} from "./boards.js";
import type { Page, Picture } from "./slide.js";

/** The call whose lines are read. Its `tr` and `tc` differ, which the whole board's do not. */
const FOLLOWED = childOf(ROOT, holeQuadrant(ROOT));
const NO_COMMENTS = { input: "", tile: "", cover: "", quadrants: { TL: "", TR: "", BL: "", BR: "" } };
const LISTING = listingOf(DIALECTS.c, TEXTBOOK, NO_COMMENTS);
const TEXTS = LISTING.map(({ text }) => text.slice(DIALECTS.c.indent.length));

const lineOf = (role: string): number => LISTING.findIndex(({ roles }) => roles.includes(role));

/** A quadrant's block runs from the `if` above its first call to the brace under its second. */
function blockOf(quadrant: Corner): string[] {
  return TEXTS.slice(lineOf(roleOf(quadrant, quadrant)) - 1, lineOf(roleOf(opposite(quadrant), quadrant)) + 2);
}

function marked(call: CallNode, withHalf: boolean): NonNullable<Picture["call"]> {
  return { ...squareOf(call), hole: placeOf(call.hole), withHalf };
}

export const namesPage: Page = (clicks, script) => {
  const words = script.names;
  const quadrants = childrenOf(ROOT);
  const last = clicks.at(-1);
  const call = (last && quadrants.find((quadrant) => isIn(quadrant, last))) ?? ROOT;
  // The quadrant with the real hole comes first, as it has the least to explain.
  const unseen = [1, 0, 3, 2]
    .map((at) => quadrants[at])
    .filter((quadrant) => !clicks.some((place) => isIn(quadrant, place)));
  const tiles = call === ROOT ? [] : [centreOf(ROOT)];
  const progress = call.coveredBy === null ? words.ownHole : words.standIn;
  return {
    words: call === ROOT ? words : { ...words, task: words.another(unseen.length) },
    picture: { ...EIGHT, tiles, standIns: cellsOf(tiles), areas: [areaOf(ROOT, "split")], call: marked(call, false) },
    exhibit: { kind: "code", lines: ["chessBoard(tr, tc, dr, dc, size)", callText(call)] },
    reply: call === ROOT ? undefined : unseen.length === 0 ? words.done : progress,
    solution: unseen.slice(0, 1).map((quadrant) => placeOf(quadrant.hole)),
    clicks: "explore",
  };
};

export const openingPage: Page = (clicks, script) => {
  const words = script.opening;
  const tiles = tilesBefore(FOLLOWED);
  const lines = ["base", LAYING_ROLE, "halve"].map((role) => TEXTS[lineOf(role)]);
  const run = Math.min(clicks.length, lines.length);
  const isDone = run === lines.length;
  return {
    words: { ...words, text: words.text(callText(FOLLOWED)), task: words.task(run + 1) },
    picture: { ...EIGHT, tiles, call: marked(FOLLOWED, isDone), areas: isDone ? [areaOf(FOLLOWED, "split")] : [] },
    exhibit: { kind: "code", lines: lines.map((line, at) => `${at + 1}  ${line}`) },
    reply: [undefined, words.goesOn, words.numbered(tiles.length), words.halved][run],
    solution: isDone ? [] : ANYWHERE,
  };
};

export const blocksPage: Page = (clicks, script) => {
  const words = script.blocks;
  const quadrants = childrenOf(FOLLOWED);
  const holes = quadrants.map(({ hole }) => placeOf(hole));
  let answered = 0;
  let isWrong = false;
  for (const place of clicks) {
    if (answered === 4) break;
    isWrong = !isSame(place, holes[answered]);
    if (!isWrong) answered++;
  }
  const at = CORNERS[Math.min(answered, 3)];
  const last = clicks.at(-1);
  const isDone = answered === 4;
  const { top, left, size } = squareOf(FOLLOWED);
  const values: Record<string, number | undefined> = { tr: top, tc: left, s: size / 2 };
  const [row, col] = centreCell(at).map((code, axis) => {
    const terms = code.split(" ").map((term) => values[term] ?? term);
    return `${code} = ${terms.join(" ")} = ${holes[at][axis]}`;
  });
  const why = at === holeQuadrant(FOLLOWED) ? words.holdsHole : words.lacksHole(row, col);
  const progress = isDone ? words.done : answered > 0 ? words.right(callText(quadrants[answered - 1])) : undefined;
  const written = CORNERS.filter((quadrant) => quadrant < answered && quadrant !== holeQuadrant(FOLLOWED));
  return {
    words: { ...words, text: words.text(callText(FOLLOWED)), task: words.task(at) },
    picture: {
      ...EIGHT,
      tiles: tilesBefore(FOLLOWED),
      call: marked(FOLLOWED, true),
      areas: [
        ...(isDone ? [] : [areaOf(quadrants[at], "picked")]),
        ...written.map((quadrant) => ({ ...cellArea(holes[quadrant], "share2"), label: "t" })),
        areaOf(FOLLOWED, "split"),
        ...(isWrong && last ? [cellArea(last, "fault")] : []),
      ],
    },
    exhibit: { kind: "code", lines: blockOf(at) },
    reply: isWrong ? why : progress,
    isWrong,
    solution: isDone ? [] : [holes[at]],
  };
};
