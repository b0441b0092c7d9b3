/** The position, and over it the hint and the tile under the pointer. */
import type { ReadonlySignal } from "@preact/signals";
import { computed } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { cellOf, indexAt, placeAt, placeOf, placed } from "../../engine/board/grid.js";
import type { Place, Placement } from "../../engine/board/grid.js";
import type { Region } from "../../engine/board/region.js";
import { NO_TILE, gapOf } from "../../engine/board/shape.js";
import type { HeldBoard } from "../../engine/draw/held-scene.js";
import { INK } from "../../engine/draw/ink.js";
import { outlineWidth } from "../../engine/draw/layout.js";
import { coloursOf } from "../../engine/draw/scene.js";
import { sketchOf } from "../../engine/draw/sketch.js";
import type { Path } from "../../engine/draw/vector/figure.js";
import { isFree, isPresent, tileOn } from "../../teach/play/position.js";
import type { Painter } from "../widget/board-widget.js";
import type { Lens } from "../widget/camera.js";
import { paintLayers } from "../widget/canvas.js";
import { cellOutline, paintHeld, paintHighlight } from "../widget/paint-held.js";
import { cellPixels, themed, tileOutline } from "../widget/paint-scene.js";
import { tapAt } from "./actions.js";
import type { PlayState } from "./state.js";

/** By gap, so that a tile keeps its colour whatever is laid beside it. None is near the red of a patch. */
export const TILE_COLOURS = ["#8ec5f0", "#f0a878", "#5b82b8", "#a9d6c5"];
const COLOURS = coloursOf({ tiles: TILE_COLOURS, legend: [] });
/** Where a cell's neighbours are, as `[down, right]`. */
const SIDES: readonly Place[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** What a tile leaves of the cells at fault may be harmless, so they are shown whole or not at all. */
function redCells(play: PlayState): readonly Cell[] {
  const advice = play.advice.value;
  const cells = advice?.verdict === "spoilt" ? advice.deadEnd : (play.impossible.value?.cells ?? []);
  return cells.every((cell) => isFree(play.game.value.position, placeOf(cell))) ? cells : [];
}

function heldBoardOf(play: PlayState): HeldBoard {
  const { rows, cols, present, shapes } = play.game.value.position;
  const inks = shapes.map((shape, at) =>
    present[at] === 0 ? INK.hole : shape === NO_TILE ? INK.empty : 1 + gapOf(shape),
  );
  for (const cell of redCells(play)) inks[indexAt(placeOf(cell), cols)] = INK.fault;
  return { rows, cols, inks, shapes, colours: COLOURS };
}

/** The missing cells that are drawn as outside the board, and not as holes. */
function outsideOf(board: Region): Place[] {
  return [...sketchOf(board).inks].flatMap((ink, at) => (ink === INK.empty ? [placeAt(at, board.cols)] : []));
}

/** Clears the cells that are outside the board, with the frame beside them, and draws the edge that this leaves. */
function cutAway(context: CanvasRenderingContext2D, lens: Lens, board: Region, outside: readonly Place[]): void {
  const width = outlineWidth(cellPixels(lens, 0));
  const pastFrame = (edge: number, last: number): number => (edge === 0 ? -1 : Number(edge === last)) * (width / 2 + 2);
  // A pixel that is cleared only in part keeps a trace of its line.
  const onPixel = (at: number): number => Math.round(at * devicePixelRatio) / devicePixelRatio;
  const cornerOf = ([row, col]: Place): [number, number] => {
    const [x, y] = lens.pixelOf(cellOf([row, col]));
    return [onPixel(x + pastFrame(col, board.cols)), onPixel(y + pastFrame(row, board.rows))];
  };
  const paths = outside.flatMap(([row, col]) => {
    const [left, top] = cornerOf([row, col]);
    const [right, bottom] = cornerOf([row + 1, col + 1]);
    context.clearRect(left, top, right - left, bottom - top);
    return SIDES.filter(([down, across]) => isPresent(board, [row + down, col + across])).map(([down, across]) => [
      lens.pixelOf(cellOf([row + Number(down > 0), col + Number(across > 0)])),
      lens.pixelOf(cellOf([row + Number(down >= 0), col + Number(across >= 0)])),
    ]);
  });
  context.lineCap = "square";
  paintLayers(context, [{ kind: "lines", stroke: { colour: COLOURS[INK.outline], width }, paths }]);
  context.lineCap = "butt";
}

export function painterOf(play: PlayState): ReadonlySignal<Painter> {
  const heldBoard = computed(() => heldBoardOf(play));
  const outside = computed(() => outsideOf(play.board.value));
  return computed((): Painter => {
    const picture = heldBoard.value;
    const isDark = play.shell.dark.value;
    const hint = play.advice.value;
    const drawing = play.trail.value;
    const gap = play.held.value;
    const { position } = play.game.value;
    const cut = outside.value;
    const pointed = play.viewport.pointed.value;
    const place = pointed === null || drawing.length > 0 ? undefined : placeOf(pointed);
    const tap = place && tapAt(play, place);
    const preview = tap?.kind === "lay" ? tap.tile : undefined;
    const colours = themed(COLOURS, isDark);
    return (context, lens) => {
      const outline = (tile: Placement): Path =>
        tileOutline(lens, cellOf([tile.top + 1, tile.left + 1]), tile.gap, cellPixels(lens, 0));
      const ghost = (paths: readonly Path[], fill: string, ink: number, dashed = false): void =>
        paintLayers(context, [{ kind: "polygons", fill, stroke: { colour: colours[ink], width: 2, dashed }, paths }]);
      paintHeld(context, lens, picture, isDark);
      cutAway(context, lens, position, cut);

      if (hint?.verdict === "solvable") ghost([outline(hint.rest[0])], `${colours[INK.accent]}55`, INK.accent, true);
      if (hint?.verdict === "spoilt") paintHighlight(context, hint.lift.map(outline), isDark);
      const drawn = drawing.map((each) => cellOutline(lens, cellOf(each)));
      ghost(drawn, `${colours[INK.accent]}55`, INK.accent);
      if (pointed === null || place === undefined) return false;

      const under = tileOn(position, place);
      if (under !== undefined) ghost([outline(under)], "#ffffff33", INK.outline);
      else if (preview !== undefined) ghost([outline(preview)], `${TILE_COLOURS[gap]}99`, INK.index);
      else if (isFree(position, place))
        ghost([outline(placed(place, gap))], `${colours[INK.fault]}22`, INK.fault, true);
      if (context.canvas.matches(":focus-visible")) paintHighlight(context, [cellOutline(lens, pointed)], isDark);
      return false;
    };
  });
}
