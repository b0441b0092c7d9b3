/** The boards on the slides, as figures: a picture of the guide, and a scene of the stepper or of Practice. */
import { placeAt, placesOf } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { INK } from "../../engine/draw/ink.js";
import { STAND_IN_SIZE, layoutOf } from "../../engine/draw/layout.js";
import type { Caption } from "../../engine/draw/layout.js";
import { BARE_COLOURS } from "../../engine/draw/scene.js";
import type { Scene } from "../../engine/draw/scene.js";
import { boardFigure } from "../../engine/draw/vector/board-figure.js";
import { grouped, rectangle } from "../../engine/draw/vector/figure.js";
import type { Layer, Path } from "../../engine/draw/vector/figure.js";
import { EXTENT, Geometry } from "../guide/geometry.js";
import type { Highlight, Picture, Square } from "../guide/slide.js";
import { overlayLayers } from "../practice/overlay.js";
import type { Overlay } from "../practice/overlay.js";
import { THEME, shown } from "./deck.js";
import type { Exhibit } from "./deck.js";

const GOOD = "#14733c";
const ACCENT = BARE_COLOURS[INK.accent];
const FAULT = BARE_COLOURS[INK.fault];
const TINTS: Partial<Record<Highlight["look"], string>> = { share0: "#a9d6c5", share1: "#f0a878", share2: "#8ec5f0" };
const NOTE = { size: 23, offset: 20 };
/** The width of a scene's cells together, at which its indices can be read from the back of a room. */
const SCENE_WIDTH = 384;

function squarePath(at: Geometry, square: Square, inset = 0): Path {
  const { x, y, width, height } = at.box(square);
  return rectangle(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
}

function areaLayers(at: Geometry, area: Highlight): Layer[] {
  const { x, y, width, height } = at.box(area);
  const paths = [squarePath(at, area)];
  const fill = TINTS[area.look];
  if (fill === undefined) return [{ kind: "polygons", stroke: { colour: ACCENT, width: 5 }, paths }];
  const size = Math.round(at.cell * (0.35 + 0.2 * area.size));
  const captions = area.label === undefined ? [] : [{ text: area.label, x: x + width / 2, y: y + height / 2, size }];
  return [
    { kind: "polygons", fill, stroke: { colour: THEME.text, width: 2 }, paths },
    { kind: "texts", fill: THEME.text, captions },
  ];
}

function noteLayers(at: Geometry, notes: NonNullable<Picture["notes"]>): Layer[] {
  const size = at.side / 2;
  const captionOf = (quadrant: number): Caption => {
    const { x, y, width, height } = at.box({ top: (quadrant >> 1) * size, left: (quadrant & 1) * size, size });
    const middle = quadrant < 2 ? y - NOTE.offset : y + height + NOTE.offset;
    return { text: notes[quadrant].text, x: x + width / 2, y: middle, size: NOTE.size };
  };
  return grouped(notes.keys(), (quadrant) => notes[quadrant].isFault).map(([isFault, quadrants]) => ({
    kind: "texts",
    fill: isFault ? FAULT : GOOD,
    captions: quadrants.map(captionOf),
  }));
}

/** A picture of the guide, at rest. Its areas are tinted or framed; the marks of a call are left to scenes. */
export function pictured(picture: Picture): Exhibit {
  const { hole, tiles = [], standIns = [], areas = [], notes = [], apart = 0 } = picture;
  const at = new Geometry(picture, apart);
  const stroke = { colour: THEME.text, width: Math.max(1, Math.min(3, at.cell / 28)) };
  const cell = ([top, left]: Place, inset = 0): Path => squarePath(at, { top, left, size: 1 }, inset);
  const squares = (across: number): Path[] =>
    Array.from({ length: across ** 2 }, (_, index) => {
      const size = at.side / across;
      const [row, col] = placeAt(index, across);
      return squarePath(at, { top: row * size, left: col * size, size });
    });
  const layers: Layer[] = [
    { kind: "polygons", fill: THEME.panel, stroke: { colour: THEME.rule, width: 1.2 }, paths: squares(at.side) },
    { kind: "polygons", stroke, paths: squares(2 ** apart) },
    ...grouped(tiles, ({ colour }) => colour).flatMap(([fill, alike]): Layer[] => [
      { kind: "polygons", fill, stroke, paths: alike.map((tile) => at.outline(tile)) },
      // A tile that reaches across a gap shows where its cells end.
      {
        kind: "polygons",
        stroke,
        paths: alike.filter((tile) => at.isStretched(tile)).flatMap((tile) => placesOf(tile).map((one) => cell(one))),
      },
    ]),
    {
      kind: "polygons",
      fill: BARE_COLOURS[INK.standIn],
      stroke: { ...stroke, width: 1 },
      paths: standIns.map((place) => cell(place, (at.cell * (1 - STAND_IN_SIZE)) / 2)),
    },
    { kind: "polygons", fill: BARE_COLOURS[INK.hole], stroke, paths: [cell(hole)] },
    { kind: "dots", fill: THEME.text, radius: at.cell / 7, centres: [[at.middle(hole[1]), at.middle(hole[0])]] },
    ...areas.flatMap((area) => areaLayers(at, area)),
    ...noteLayers(at, notes),
  ];
  return shown({ width: EXTENT, height: EXTENT, paper: BARE_COLOURS[INK.paper], layers });
}

/** A board with its indices and its tiles' numbers, and with a question's marks if it has any. */
export function staged(scene: Scene, overlay?: Overlay): Exhibit {
  const layout = layoutOf({ ...scene, legend: [] }, SCENE_WIDTH / scene.cols);
  const figure = boardFigure(scene, layout);
  const colours = { chosen: ACCENT, right: GOOD, wrong: FAULT, label: THEME.text };
  return shown({ ...figure, layers: [...figure.layers, ...(overlay ? overlayLayers(overlay, layout, colours) : [])] });
}
