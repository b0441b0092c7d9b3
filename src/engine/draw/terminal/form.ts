/** What the coloured and the outlined drawings share: their size on the screen, and the indices around them. */
import { indexText } from "../scene.js";
import type { Scene } from "../scene.js";
import type { Screen } from "./screen.js";

/** One way to draw a scene in characters. */
export interface Form {
  readonly columns: number;
  readonly lines: number;
  readonly numbered?: boolean;
  draw(): string[];
}

/** The forms of one style, from the roomiest to the densest. */
export type Forms = (scene: Scene, screen: Screen) => Form[];

export function centred(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

/** Row and column indices around cells of a given pitch. Indices that do not fit are left out. */
export class Rulers {
  readonly margin: number;
  readonly lines: number;
  readonly #scene: Scene;

  constructor(scene: Scene, pitch: number) {
    const fit = indexText(scene, "col", scene.cols - 1).length < pitch;
    const longest = indexText(scene, "row", scene.rows - 1).length;
    this.#scene = scene;
    this.lines = fit ? 1 : 0;
    this.margin = fit && longest <= 8 ? longest + 1 : 0;
  }

  head(place: (index: string) => string): string[] {
    const indices = Array.from({ length: this.#scene.cols }, (_, col) => place(indexText(this.#scene, "col", col)));
    return this.lines === 0 ? [] : [(" ".repeat(this.margin) + indices.join("")).trimEnd()];
  }

  side(row: number | null): string {
    return (row === null || this.margin === 0 ? "" : `${indexText(this.#scene, "row", row)} `).padStart(this.margin);
  }
}
