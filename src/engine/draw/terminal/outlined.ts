/** Tiles as box-drawing outlines, for a terminal without colour. */
import { EDGE, edgesAbove, edgesBeside } from "../edges.js";
import type { CellRow } from "../edges.js";
import { INK } from "../ink.js";
import { isStandIn, wholeBand } from "../scene.js";
import type { Scene, SceneBand } from "../scene.js";
import { Rulers, centred } from "./form.js";
import type { Form, Forms } from "./form.js";

/** Indexed by the lines that meet at a point: 1 up, 2 right, 4 down, 8 left. */
const JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const HEAVY_JUNCTIONS = "   ┗ ┃┏  ┛━ ┓   ";
const DASHED_JUNCTIONS = JUNCTIONS.replace("│", "┆").replace("─", "┄");
const FRAME = EDGE.outline + 1;
/** Indexed by the kind of edge. */
const ACROSS = "  ┄─━";
const DOWN = "  ┆│┃";

/** Every edge of a scene, with the frame of the current sub-board as one more kind. */
class EdgeGrid {
  readonly above: Uint8Array[];
  readonly beside: Uint8Array[];

  constructor(scene: Scene, { inks, shapes }: SceneBand) {
    const { rows, cols } = scene;
    const cells = Array.from({ length: rows }, (_, row): CellRow => {
      return {
        inks: inks.subarray(row * cols, (row + 1) * cols),
        shapes: shapes.subarray(row * cols, (row + 1) * cols),
      };
    });
    this.above = Array.from({ length: rows + 1 }, (_, row) =>
      edgesAbove(scene, row, cells[row - 1] ?? null, cells[row] ?? null),
    );
    this.beside = cells.map((cellRow, row) => edgesBeside(scene, row, cellRow));
    const { frame } = scene.marks;
    if (frame === null) return;
    for (const row of [frame.top, frame.bottom]) this.above[row]?.fill(FRAME, Math.max(0, frame.left), frame.right);
    for (const edges of this.beside.slice(Math.max(0, frame.top), frame.bottom))
      edges[frame.left] = edges[frame.right] = FRAME;
  }

  /** The line of the grid above a row; `stretch` draws the part between two junctions. */
  line(row: number, stretch: (col: number) => string): string {
    const junction = (col: number): string => {
      const edges = [
        this.beside[row - 1]?.[col],
        this.above[row][col],
        this.beside[row]?.[col],
        this.above[row][col - 1],
      ];
      const where = (test: (edge: number) => boolean): number =>
        edges.reduce((sum, edge, bit) => sum + (test(edge) ? 1 << bit : 0), 0);
      const drawn = where((edge) => edge > EDGE.grid);
      const framed = where((edge) => edge === FRAME);
      if (framed !== 0 && HEAVY_JUNCTIONS[framed] !== " ") return HEAVY_JUNCTIONS[framed];
      return drawn === where((edge) => edge === EDGE.split) ? DASHED_JUNCTIONS[drawn] : JUNCTIONS[drawn];
    };
    return (
      Array.from(this.above[row], (_, col) => junction(col) + stretch(col)).join("") + junction(this.above[row].length)
    );
  }
}

/** A line for each row of cells and one between them. */
function roomy(scene: Scene, width: number): Form {
  const rulers = new Rulers(scene, scene.digits > 0 ? width + 1 : 0);
  const draw = (): string[] => {
    const band = wholeBand(scene, scene.digits > 0);
    const grid = new EdgeGrid(scene, band);
    const inside = (row: number, col: number): string => {
      const ink = band.inks[row * scene.cols + col];
      const label = band.labelAt(row * scene.cols + col);
      if (ink === INK.hole) return "█".repeat(width);
      if (ink === INK.fault) return centred(`${label}!`.slice(-width), width);
      return centred(isStandIn(scene, row, col) ? `${label}•`.slice(-width) : label, width);
    };
    const lines = rulers.head((index) => ` ${centred(index, width)}`);
    for (let row = 0; row <= scene.rows; row++) {
      lines.push(rulers.side(null) + grid.line(row, (col) => ACROSS[grid.above[row][col]].repeat(width)));
      if (row === scene.rows) break;
      lines.push(
        rulers.side(row) +
          Array.from(grid.beside[row], (edge, col) => DOWN[edge] + (col < scene.cols ? inside(row, col) : "")).join(""),
      );
    }
    return lines;
  };
  return {
    columns: rulers.margin + scene.cols * (width + 1) + 1,
    lines: rulers.lines + 2 * scene.rows + 1,
    numbered: scene.digits > 0,
    draw,
  };
}

/** Only the lines between rows. A cell has no inside, so a hole is filled from both its edges. */
function dense(scene: Scene): Form {
  const draw = (): string[] => {
    const band = wholeBand(scene, false);
    const grid = new EdgeGrid(scene, band);
    const stretch = (row: number, col: number): string => {
      const above = band.inks[(row - 1) * scene.cols + col];
      const below = band.inks[row * scene.cols + col];
      if (below === INK.fault) return "!";
      if (below === INK.hole) return above === INK.hole ? "█" : "▄";
      return above === INK.hole ? "▀" : ACROSS[grid.above[row][col]];
    };
    return Array.from({ length: scene.rows + 1 }, (_, row) => grid.line(row, (col) => stretch(row, col)));
  };
  return { columns: 2 * scene.cols + 1, lines: scene.rows + 1, draw };
}

export const outlinedForms: Forms = (scene) => [
  roomy(scene, Math.max(3, scene.digits + 2)),
  roomy(scene, Math.max(3, scene.digits + Number(scene.highestInk === INK.fault))),
  dense(scene),
];
