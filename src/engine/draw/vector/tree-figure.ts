/** The recursion tree, each call a thumbnail of its sub-board with its hole and its centre tile. */
import { centreTile, holeQuadrant, sideOf } from "../../divide/call.js";
import type { CallNode } from "../../divide/call.js";
import { DivideTiling } from "../../divide/divide-tiling.js";
import { childrenOf } from "../../divide/steps.js";
import type { Frame } from "../../divide/steps.js";
import { walkTree } from "../../divide/tree.js";
import { INK } from "../ink.js";
import type { Caption } from "../layout.js";
import { plainInk } from "../palette.js";
import type { Palette } from "../palette.js";
import { OUTLINES } from "../scene-tiles.js";
import { NO_MARKS, coloursOf } from "../scene.js";
import { sceneOf } from "../tiling-scene.js";
import { grouped, rectangle, textWidth } from "./figure.js";
import type { Figure, Layer, Path, Point } from "./figure.js";

/** A thumbnail shows at most 2^4 cells a side; on a larger sub-board the hole's place is scaled. */
const FINEST_HEIGHT = 4;
const MARGIN = 20;
const TEXT = 16;
const LINE = 21;
const GAP = 14;
const BRANCH = 56;
/** In greys a stand-in hole is white, which would be lost on a thumbnail. */
const GREY_STAND_IN = "#777777";

export interface TreeCaptions {
  /** The lines under a call. */
  readonly of: (frame: Frame) => readonly string[];
  readonly key: Readonly<Record<"hole" | "standIn" | "tile" | "order", string>>;
  /** The lines under the key. */
  readonly footer: readonly string[];
}

interface PlacedCall {
  readonly frame: Frame;
  /** The top centre of the thumbnail. */
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** The grid, the hole and the centre tile of a call's thumbnail, which has at most 2^finest cells a side. */
export function thumbnailOf(
  call: CallNode,
  left: number,
  y: number,
  side: number,
  finest = FINEST_HEIGHT,
): { grid: Path[]; hole: Path; tile: Path[] } {
  const cells = 2 ** Math.min(call.height, finest);
  const cell = side / cells;
  const x = left + side / 2;
  const scaled = (offset: bigint): number => Number(offset / sideOf(Math.max(0, call.height - finest))) * cell;
  const lines = Array.from({ length: cells - 1 }, (_, line) => (line + 1) * cell);
  const tileOf = (split: CallNode): Path =>
    OUTLINES[holeQuadrant(split)].map(([dx, dy]): Point => [x + (dx - 1) * cell, y + side / 2 + (dy - 1) * cell]);
  return {
    grid: lines.flatMap((at): Path[] => [
      [
        [left, y + at],
        [left + side, y + at],
      ],
      [
        [left + at, y],
        [left + at, y + side],
      ],
    ]),
    hole: rectangle(left + scaled(call.hole[1] - call.col), y + scaled(call.hole[0] - call.row), cell, cell),
    tile: call.height === 0 ? [] : [tileOf(call)],
  };
}

/** The ink that each call's tile has on the board; `null` for a call that lays none. */
function tileInks(
  { height: k, hole, order }: CallNode,
  calls: readonly CallNode[],
  palette: Palette,
): (number | null)[] {
  const tiling = new DivideTiling({ k, hole, order });
  const partial = { laid: null, levels: null, marks: NO_MARKS };
  return calls.map((call) => {
    if (call.height === 0) return null;
    // Several greys could not be told from the stand-in holes.
    if (palette.grey === true) return plainInk(palette);
    const [[row, col]] = centreTile(call).cells;
    const window = { row, col, rows: 1n, cols: 1n };
    const [[ink]] = sceneOf(tiling, { window, palette, partial, numbers: false, oneBased: false }).inkBands();
    return ink;
  });
}

/** A line of samples with their meanings, from `left`. */
function keyLayers(key: TreeCaptions["key"], colours: readonly string[], left: number, y: number): Layer[] {
  const stroke = { colour: colours[INK.outline], width: 1 };
  const square = rectangle(0, 0, 2, 2);
  const entries = [
    { text: key.hole, ink: INK.hole, path: square },
    { text: key.standIn, ink: INK.standIn, path: square },
    { text: key.tile, ink: INK.paper, path: OUTLINES[1] },
    { text: key.order, ink: INK.paper, path: [] },
  ];
  return entries.flatMap(({ text, ink, path }, at): Layer[] => {
    const x = left + keyWidth(entries.slice(0, at).map((entry) => entry.text));
    const sample = path.map(([dx, dy]): Point => [x + (dx * TEXT) / 2, y + ((dy - 1) * TEXT) / 2]);
    const caption = { text, x: path.length === 0 ? x : x + 1.5 * TEXT, y, size: TEXT };
    return [
      { kind: "polygons", fill: colours[ink], stroke, paths: path.length === 0 ? [] : [sample] },
      { kind: "texts", fill: colours[INK.index], anchor: "start", captions: [caption] },
    ];
  });
}

function keyWidth(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + textWidth(text, TEXT) + 2.5 * TEXT, 0);
}

export function treeFigure(root: Frame, levels: number, palette: Palette, captions: TreeCaptions): Figure {
  const colours = palette.grey === true ? coloursOf(palette).with(INK.standIn, GREY_STAND_IN) : coloursOf(palette);
  const widthOf = (text: string): number => textWidth(text, TEXT);
  const frames = [...walkTree(root, levels)];
  const sideAt = (level: number): number => (level > root.call.height ? 24 : ([128, 88][level - 1] ?? 56));
  const heightOf = (frame: Frame): number => sideAt(frame.call.level) + captions.of(frame).length * LINE + 6;
  // Past 16 leaves a row would be too long to read, so the last level hangs in columns.
  const spread = levels > 3 ? levels - 1 : levels;
  const leaves = frames.filter(({ call }) => call.level >= spread);
  const pitch =
    (levels > 3 ? 2 : 1) * GAP +
    Math.max(...leaves.flatMap((frame) => [sideAt(frame.call.level), ...captions.of(frame).map(widthOf)]));
  const keyLength = keyWidth(Object.values(captions.key)) - 2.5 * TEXT;
  const width = Math.ceil(2 * MARGIN + Math.max(pitch * 4 ** (spread - 1), keyLength, ...captions.footer.map(widthOf)));

  const nodes: PlacedCall[] = [];
  const branches: Path[] = [];
  const place = (frame: Frame, x: number, y: number): void => {
    const { level } = frame.call;
    nodes.push({ frame, x, y, side: sideAt(level) });
    const below = y + heightOf(frame);
    for (const [index, child] of (level === levels ? [] : childrenOf(frame)).entries()) {
      if (level < spread) {
        const childX = x + (index - 1.5) * pitch * 4 ** (spread - level - 1);
        branches.push([
          [x, below],
          [x, below + BRANCH / 2],
          [childX, below + BRANCH / 2],
          [childX, below + BRANCH],
        ]);
        place(child, childX, below + BRANCH);
      } else {
        const top = below + GAP + index * (heightOf(child) + 6);
        const rail = x - pitch / 2 + 6;
        const from = y + sideAt(level) / 2;
        const to = top + sideAt(level + 1) / 2;
        branches.push([
          [x, from],
          [rail, from],
          [rail, to],
          [x, to],
        ]);
        place(child, x, top);
      }
    }
  };
  place(root, width / 2, MARGIN);

  const bottom = Math.max(...nodes.map((node) => node.y + heightOf(node.frame))) + GAP;
  const lines = (texts: readonly string[], x: number, y: number): Caption[] =>
    texts.map((text, line) => ({ text, x, y: y + (line + 0.8) * LINE, size: TEXT }));
  const thumbnails = nodes.map(({ frame, x, y, side }) => thumbnailOf(frame.call, x - side / 2, y, side));
  const boards = nodes.map(({ x, y, side }) => rectangle(x - side / 2, y, side, side));
  const holes = (real: boolean): Path[] =>
    thumbnails.filter((_, index) => (nodes[index].frame.call.coveredBy === null) === real).map(({ hole }) => hole);
  const inks = tileInks(
    root.call,
    nodes.map(({ frame }) => frame.call),
    palette,
  );
  const outline = { colour: colours[INK.outline], width: 1 };
  const layers: Layer[] = [
    { kind: "lines", stroke: { colour: colours[INK.index], width: 1 }, paths: branches },
    { kind: "polygons", fill: colours[INK.empty], paths: boards },
    {
      kind: "lines",
      stroke: { colour: colours[INK.grid], width: 0.75 },
      paths: thumbnails.flatMap(({ grid }) => grid),
    },
    { kind: "polygons", stroke: outline, paths: boards },
    ...grouped(inks.keys(), (index) => inks[index] ?? INK.paper).map(([ink, indices]): Layer => ({
      kind: "polygons",
      fill: colours[ink],
      stroke: outline,
      paths: indices.flatMap((index) => thumbnails[index].tile),
    })),
    { kind: "polygons", fill: colours[INK.standIn], stroke: outline, paths: holes(false) },
    { kind: "polygons", fill: colours[INK.hole], stroke: outline, paths: holes(true) },
    {
      kind: "texts",
      fill: colours[INK.outline],
      captions: nodes.flatMap(({ frame, x, y, side }) => lines(captions.of(frame), x, y + side)),
    },
    ...keyLayers(captions.key, colours, (width - keyLength) / 2, bottom + LINE / 2),
    { kind: "texts", fill: colours[INK.index], captions: lines(captions.footer, width / 2, bottom + LINE) },
  ];
  return {
    width,
    height: Math.ceil(bottom + (captions.footer.length + 1) * LINE + MARGIN),
    paper: colours[INK.paper],
    layers,
  };
}
