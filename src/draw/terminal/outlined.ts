/** Tiles as box-drawing outlines, for a terminal without colour. */
import { NO_TILE, joinsLeft, joinsUp } from "../../board/shape.js";
import { INK } from "../ink.js";
import { wholeBand } from "../scene.js";
import type { Box, Scene, SceneBand } from "../scene.js";
import { Rulers, centred, isStandIn } from "./form.js";
import type { Form, Forms } from "./form.js";

/** Indexed by the lines that meet at a point: 1 up, 2 right, 4 down, 8 left. */
const JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

/** Tells which of the unit lines of the grid are drawn. */
class Edges {
  readonly #scene: Scene;
  readonly #band: SceneBand;
  readonly #boxes: readonly Box[];

  constructor(scene: Scene, band: SceneBand) {
    this.#scene = scene;
    this.#band = band;
    const { frame, splits } = scene.marks;
    this.#boxes = [
      { top: 0, left: 0, bottom: scene.rows, right: scene.cols },
      ...splits,
      ...(frame === null ? [] : [frame]),
    ];
  }

  inkAt(row: number, col: number): number {
    return this.#inside(row, col) ? this.#band.inks[row * this.#scene.cols + col] : INK.empty;
  }

  above(row: number, col: number): boolean {
    if (col < 0 || col >= this.#scene.cols || joinsUp(this.#shapeAt(row, col))) return false;
    const marked = (box: Box): boolean => (row === box.top || row === box.bottom) && col >= box.left && col < box.right;
    return this.#filled(row, col) || this.#filled(row - 1, col) || this.#boxes.some(marked);
  }

  leftOf(row: number, col: number): boolean {
    if (row < 0 || row >= this.#scene.rows || joinsLeft(this.#shapeAt(row, col))) return false;
    const marked = (box: Box): boolean => (col === box.left || col === box.right) && row >= box.top && row < box.bottom;
    return this.#filled(row, col) || this.#filled(row, col - 1) || this.#boxes.some(marked);
  }

  junction(row: number, col: number): string {
    const lines = [this.leftOf(row - 1, col), this.above(row, col), this.leftOf(row, col), this.above(row, col - 1)];
    return JUNCTIONS[lines.reduce((sum, drawn, bit) => sum + (drawn ? 1 << bit : 0), 0)];
  }

  #inside(row: number, col: number): boolean {
    return row >= 0 && row < this.#scene.rows && col >= 0 && col < this.#scene.cols;
  }

  #shapeAt(row: number, col: number): number {
    return this.#inside(row, col) ? this.#band.shapes[row * this.#scene.cols + col] : NO_TILE;
  }

  #filled(row: number, col: number): boolean {
    const ink = this.inkAt(row, col);
    return ink < INK.empty || ink === INK.fault;
  }
}

/** The line of the grid above a row; `edge` draws the stretch between two junctions. */
function gridLine(scene: Scene, edges: Edges, row: number, edge: (col: number) => string): string {
  const stretches = Array.from({ length: scene.cols }, (_, col) => edges.junction(row, col) + edge(col));
  return stretches.join("") + edges.junction(row, scene.cols);
}

/** A line for each row of cells and one between them. */
function roomy(scene: Scene, width: number): Form {
  const rulers = new Rulers(scene, width + 1);
  const draw = (): string[] => {
    const band = wholeBand(scene, scene.digits > 0);
    const edges = new Edges(scene, band);
    const inside = (row: number, col: number): string => {
      const [ink, label] = [edges.inkAt(row, col), band.labelAt(row * scene.cols + col)];
      if (ink === INK.hole) return "█".repeat(width);
      if (ink === INK.fault) return centred(`${label}!`.slice(-width), width);
      return centred(isStandIn(scene, row, col) ? "•" : label, width);
    };
    const lines = rulers.head((index) => ` ${centred(index, width)}`);
    for (let row = 0; row <= scene.rows; row++) {
      lines.push(
        rulers.side(null) + gridLine(scene, edges, row, (col) => (edges.above(row, col) ? "─" : " ").repeat(width)),
      );
      if (row === scene.rows) break;
      const wall = (col: number): string => (edges.leftOf(row, col) ? "│" : " ");
      const cells = Array.from({ length: scene.cols }, (_, col) => wall(col) + inside(row, col));
      lines.push(rulers.side(row) + cells.join("") + wall(scene.cols));
    }
    return lines;
  };
  return { columns: rulers.margin + scene.cols * (width + 1) + 1, lines: rulers.lines + 2 * scene.rows + 1, draw };
}

/** Only the lines between rows. A cell has no inside, so a marked one is filled from both its edges. */
function dense(scene: Scene): Form {
  const draw = (): string[] => {
    const edges = new Edges(scene, wholeBand(scene, false));
    const solid = (row: number, col: number): boolean => edges.inkAt(row, col) === INK.hole;
    const edge = (row: number, col: number): string => {
      if (edges.inkAt(row, col) === INK.fault) return "!";
      if (solid(row, col)) return solid(row - 1, col) ? "█" : "▄";
      if (solid(row - 1, col)) return "▀";
      return edges.above(row, col) ? "─" : " ";
    };
    return Array.from({ length: scene.rows + 1 }, (_, row) => gridLine(scene, edges, row, (col) => edge(row, col)));
  };
  return { columns: 2 * scene.cols + 1, lines: scene.rows + 1, draw };
}

export const outlinedForms: Forms = (scene) => [
  roomy(scene, Math.max(3, scene.digits + 2)),
  roomy(scene, Math.max(3, scene.digits)),
  dense(scene),
];
