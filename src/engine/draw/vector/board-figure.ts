/** Turns a scene into the layers of a vector picture: ground, tiles, marks, numbers and legend. */
import { isOn, placeAt } from "../../board/grid.js";
import { NO_TILE } from "../../board/shape.js";
import { INK, textInkOn } from "../ink.js";
import { STAND_IN_SIZE } from "../layout.js";
import type { PixelLayout } from "../layout.js";
import { OUTLINES, showsLabel, tilesOf } from "../scene-tiles.js";
import { isStandIn, wholeBand } from "../scene.js";
import type { Rect, Scene, SceneBand } from "../scene.js";
import { grouped, rectangle } from "./figure.js";
import type { Figure, Layer, Path, Point, Stroke } from "./figure.js";
import { boxPath, clippedTo, frameLayers, linePath, ringLayers, splitLayer } from "./mark-layers.js";

class BoardFigure {
  readonly #scene: Scene;
  readonly #layout: PixelLayout;
  readonly #band: SceneBand;
  readonly #outline: Stroke;

  constructor(scene: Scene, layout: PixelLayout) {
    this.#scene = scene;
    this.#layout = layout;
    this.#band = wholeBand(scene, layout.numberSize > 0);
    this.#outline = { colour: scene.colours[INK.outline], width: layout.line > 0 ? layout.line : layout.cell / 16 };
  }

  layers(): Layer[] {
    const scene = this.#scene;
    return [
      clippedTo(scene, this.#layout, this.#outline.width / 2, [
        ...this.#ground(),
        ...this.#tiles(),
        ...this.#markedCells(),
      ]),
      ...frameLayers(scene, this.#layout),
      ...ringLayers(scene, this.#layout),
      ...this.#labels(),
      ...this.#legend(),
      { kind: "texts", fill: scene.colours[INK.index], captions: this.#layout.captions },
    ];
  }

  #point(row: number, col: number): Point {
    return [this.#layout.left + col * this.#layout.cell, this.#layout.top + row * this.#layout.cell];
  }

  #centre(index: number): Point {
    const [row, col] = placeAt(index, this.#scene.cols);
    return this.#point(row + 0.5, col + 0.5);
  }

  #cellsWhere(test: (index: number) => boolean): number[] {
    return [...this.#band.inks.keys()].filter(test);
  }

  /** What shows where there are no tiles yet: tints, the grid and the splits. */
  #ground(): Layer[] {
    const { colours, rows, cols } = this.#scene;
    if (this.#band.inks.includes(INK.outside)) return this.#shapedGround();
    if (!this.#band.inks.some((ink) => ink >= INK.empty)) return [];
    const whole = boxPath(this.#layout, { top: 0, left: 0, bottom: rows, right: cols });
    const line = (box: Rect): Path => linePath(this.#layout, box);
    const grid = [
      ...Array.from({ length: rows }, (_, top) => line({ top, left: 0, bottom: top, right: cols })),
      ...Array.from({ length: cols }, (_, left) => line({ top: 0, left, bottom: rows, right: left })),
    ];
    const { width } = this.#outline;
    return [
      { kind: "polygons", fill: colours[INK.empty], paths: [whole] },
      ...this.#tints(),
      { kind: "lines", stroke: { colour: colours[INK.grid], width: width / 2 }, paths: grid },
      splitLayer(this.#scene, this.#layout),
      { kind: "polygons", stroke: this.#outline, paths: [whole] },
    ];
  }

  /** The same for a board that does not fill its rectangle. Tiles and holes bring their own outlines. */
  #shapedGround(): Layer[] {
    const { colours, rows, cols } = this.#scene;
    const { inks } = this.#band;
    const { width } = this.#outline;
    const { cell } = this.#layout;
    const places = this.#cellsWhere((index) => inks[index] === INK.empty).map((index) => placeAt(index, cols));
    const isOutside = (row: number, col: number): boolean =>
      !isOn({ rows, cols }, [row, col]) || inks[row * cols + col] === INK.outside;
    // Each stretch runs on by half its width, so that corners are square.
    const reach = width / cell / 2;
    const border = places.flatMap(([row, col]) =>
      [0, 1].flatMap((far): Path[] => [
        ...(isOutside(row - 1 + 2 * far, col)
          ? [[this.#point(row + far, col - reach), this.#point(row + far, col + 1 + reach)]]
          : []),
        ...(isOutside(row, col - 1 + 2 * far)
          ? [[this.#point(row - reach, col + far), this.#point(row + 1 + reach, col + far)]]
          : []),
      ]),
    );
    return [
      {
        kind: "polygons",
        fill: colours[INK.empty],
        stroke: { colour: colours[INK.grid], width: width / 2 },
        paths: places.map(([row, col]) => rectangle(...this.#point(row, col), cell, cell)),
      },
      { kind: "lines", stroke: this.#outline, paths: border },
    ];
  }

  #tints(): Layer[] {
    const { colours, marks } = this.#scene;
    const { frame, splits } = marks;
    if (frame === null) return [];
    const alternate =
      splits.length < 2
        ? []
        : [
            { ...frame, bottom: splits[0].top, left: splits[1].left },
            { ...frame, top: splits[0].top, right: splits[1].left },
          ];
    return [
      { kind: "polygons", fill: colours[INK.focus], paths: [boxPath(this.#layout, frame)] },
      {
        kind: "polygons",
        fill: colours[INK.focusAlternate],
        paths: alternate.map((box) => boxPath(this.#layout, box)),
      },
    ];
  }

  #tiles(): Layer[] {
    return grouped(tilesOf(this.#scene, this.#band), (tile) => tile.ink).map(([ink, tiles]) => ({
      kind: "polygons",
      fill: this.#scene.colours[ink],
      stroke: this.#outline,
      paths: tiles.map(({ top, left, gap }) => OUTLINES[gap].map(([x, y]) => this.#point(top + y, left + x))),
    }));
  }

  /** Holes, faulty cells and stand-in holes. */
  #markedCells(): Layer[] {
    const { colours, cols, marks } = this.#scene;
    const { inks, shapes } = this.#band;
    const square = (index: number, side: number): Path =>
      rectangle(this.#centre(index)[0] - side / 2, this.#centre(index)[1] - side / 2, side, side);
    const { cell } = this.#layout;
    const [holes, faults] = [INK.hole, INK.fault].map((ink) =>
      this.#cellsWhere((index) => inks[index] === ink && shapes[index] === NO_TILE),
    );
    const filled = (ink: number, cells: number[]): Layer => {
      const paths = cells.map((index) => square(index, cell));
      return { kind: "polygons", fill: colours[ink], stroke: this.#outline, paths };
    };
    const standIns = marks.standIns.map(([row, col]) => square(row * cols + col, STAND_IN_SIZE * cell));
    return [
      filled(INK.fault, faults),
      filled(INK.hole, holes),
      {
        kind: "dots",
        fill: colours[textInkOn(colours[INK.hole])],
        radius: cell / 7,
        centres: holes.map((index) => this.#centre(index)),
      },
      {
        kind: "polygons",
        fill: colours[INK.standIn],
        stroke: { ...this.#outline, width: this.#outline.width / 2 },
        paths: standIns,
      },
    ];
  }

  #labels(): Layer[] {
    const scene = this.#scene;
    const size = this.#layout.numberSize;
    if (size === 0) return [];
    const textInks = scene.colours.map(textInkOn);
    const inkUnder = (index: number): number =>
      isStandIn(scene, ...placeAt(index, scene.cols)) ? INK.standIn : this.#band.inks[index];
    const cells = this.#cellsWhere((index) => showsLabel(scene, this.#band, index));
    return grouped(cells, (index) => textInks[inkUnder(index)]).map(([ink, indices]) => ({
      kind: "texts",
      fill: scene.colours[ink],
      captions: indices.map((index) => ({
        text: this.#band.labelAt(index),
        x: this.#centre(index)[0],
        y: this.#centre(index)[1],
        size,
      })),
    }));
  }

  #legend(): Layer[] {
    return this.#layout.swatches.map(({ x, y, side, gap, ink }) => ({
      kind: "polygons",
      fill: this.#scene.colours[ink],
      stroke: { ...this.#outline, width: 1 },
      paths: [
        gap === undefined
          ? rectangle(x, y, side, side)
          : OUTLINES[gap].map(([dx, dy]): Point => [x + (dx * side) / 2, y + (dy * side) / 2]),
      ],
    }));
  }
}

export function boardFigure(scene: Scene, layout: PixelLayout): Figure {
  return {
    width: layout.width,
    height: layout.height,
    paper: scene.colours[INK.paper],
    layers: new BoardFigure(scene, layout).layers(),
  };
}
