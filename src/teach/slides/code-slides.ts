/** The slides of the function: its parameters, its listing, and some steps of its run beside the board. */
import { CORNERS, CORNER_NAMES, opposite } from "../../engine/board/cell.js";
import type { Puzzle } from "../../engine/board/grid.js";
import { wholeOf } from "../../engine/board/window.js";
import { callText, holeQuadrant, textbookRun } from "../../engine/divide/call.js";
import { TEXTBOOK } from "../../engine/divide/order.js";
import { childrenOf, firstFrame, laying, stackOf, stepsIn } from "../../engine/divide/steps.js";
import type { Frame } from "../../engine/divide/steps.js";
import { THIRD_COLOUR } from "../../engine/divide/template.js";
import { three } from "../../engine/draw/palettes/three.js";
import { recursionTrace } from "../../engine/draw/recursion-trace.js";
import type { RecursionTrace } from "../../engine/draw/recursion-trace.js";
import { DIALECTS } from "../../engine/formats/listing/dialects.js";
import { LAYING_ROLE, callerRole, listingOf, roleOf } from "../../engine/formats/listing/listing.js";
import type { Line } from "../../engine/formats/listing/listing.js";
import { listed } from "./deck.js";
import type { CodeLine, Exhibit, Slide } from "./deck.js";
import { staged } from "./figures.js";
import type { SlideScript } from "./script.js";

const lineOf = (lines: readonly Line[], role: string): number => lines.findIndex(({ roles }) => roles.includes(role));
const ending = ({ entered, call }: Frame): bigint => entered + stepsIn(call.height) - 1n;

/** The function's head is its longest line by far, and is broken so that the type can be larger. */
function numbered(text: string, at: number): string[] {
  return `${String(at + 1).padStart(2)}  ${text}`.replace(" int dr", `\n${" ".repeat(20)}int dr`).split("\n");
}

/** The function alone, without `main`. */
function functionOf({ comments }: SlideScript): Line[] {
  const lines = listingOf(DIALECTS.c, TEXTBOOK, comments);
  return lines.slice(lineOf(lines, "enter"), lineOf(lines, "end") + 1);
}

/** Each quadrant's block runs from the `if` above its first call to the brace under its second. */
function blocksOf(lines: readonly Line[]): { first: number; last: number }[] {
  return CORNERS.map((quadrant) => ({
    first: lineOf(lines, roleOf(quadrant, quadrant)) - 1,
    last: lineOf(lines, roleOf(opposite(quadrant), quadrant)) + 1,
  }));
}

/** The function with some lines lit. A block that has none of them is folded to one line, so that the type can be large. */
function folded(lines: readonly Line[], lit: readonly number[], { comments }: SlideScript): Exhibit {
  const blocks = blocksOf(lines);
  const kept = lines.flatMap(({ text }, at): CodeLine[] => {
    const quadrant = blocks.findIndex(({ first, last }) => at >= first && at <= last);
    const block = quadrant < 0 ? undefined : blocks[quadrant];
    if (block === undefined || lit.some((line) => line >= block.first && line <= block.last))
      return numbered(text, at).map((part) => ({ text: part, isLit: lit.includes(at) }));
    return at === block.first
      ? [{ text: numbered(`  ... // ${comments.quadrants[CORNER_NAMES[quadrant]]}`, at)[0] }]
      : [];
  });
  return { kind: "code", lines: kept };
}

/** Down the first branch to a 1×1 board and back up one level, then the first call's other quadrants, and the end. */
function stepsShown(root: Frame): bigint[] {
  const down = (frame: Frame): bigint[] =>
    frame.call.height === 0
      ? [frame.entered]
      : [
          frame.entered,
          laying(frame).step,
          ...down(childrenOf(frame)[0]),
          ...(frame.call.height === 1 && frame !== root ? [ending(frame)] : []),
        ];
  const others = childrenOf(root).slice(1);
  return [...down(root), ...others.map(({ entered }) => entered), ending(root)];
}

function boardAt(trace: RecursionTrace, step: bigint): Exhibit {
  const palette = three({ colourCount: THIRD_COLOUR, k: undefined, seed: 0 });
  return staged(trace.boardAt(step, 0)({ window: wholeOf(trace.size), palette, numbers: true }));
}

function stepSlide(trace: RecursionTrace, lines: readonly Line[], step: bigint, script: SlideScript): Slide {
  const { own } = script;
  const moment = trace.momentOf(step);
  const { event, frame } = moment;
  const { parent, call } = frame;
  const stack = stackOf(frame).map((each) => each.call);
  const caller = event === "enter" && parent !== null ? lineOf(lines, callerRole(frame)) : undefined;
  // Where the caller's hole lies elsewhere, the line above the call has just covered this quadrant's cell.
  const isWritten = parent !== null && childrenOf(parent)[holeQuadrant(parent.call)].number !== frame.number;
  const roles = { enter: [call.height === 0 ? "base" : "enter"], lay: [LAYING_ROLE, "halve"], return: ["end"] }[event];
  const lit = [
    ...roles.map((role) => lineOf(lines, role)),
    ...(caller === undefined ? [] : isWritten ? [caller - 1, caller] : [caller]),
  ];
  const sentence = script.sentence(stack[0].height, moment);
  return {
    title: own.step(step, trace.length, callText(call)),
    text: [sentence],
    below: folded(lines, lit, script),
    beside: boardAt(trace, step),
    notes: [
      ...(caller === undefined ? [] : [own.calledBy(caller + 1)]),
      event === "lay" ? script.wholeTile : sentence,
      own.stack(stack.map((each) => `\`${callText(each)}\``).join(" → ")),
    ],
  };
}

export function codeSlides(puzzle: Puzzle, script: SlideScript): Slide[] {
  const { guide, own } = script;
  const lines = functionOf(script);
  const root = firstFrame(textbookRun(puzzle));
  const trace = recursionTrace(textbookRun(puzzle), lines);
  const texts = lines.map(({ text }, at) => numbered(text, at));
  const half = blocksOf(lines)[2].first;
  return [
    {
      title: guide.names.title,
      text: guide.names.text,
      below: listed(["chessBoard(tr, tc, dr, dc, size)", callText(root.call)]),
      beside: boardAt(trace, root.entered),
      notes: [own.notes.names, guide.names.done],
    },
    {
      title: guide.blocks.title,
      text: [own.listing],
      below: listed(texts.slice(0, half).flat()),
      beside: listed(texts.slice(half).flat()),
      notes: [own.notes.listing, guide.blocks.done],
    },
    ...stepsShown(root).map((step) => stepSlide(trace, lines, step, script)),
  ];
}
