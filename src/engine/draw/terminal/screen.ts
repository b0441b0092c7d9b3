/** A terminal's size and colours, and the escape codes that write in them. */
import { rgbOf } from "../ink.js";

/** What a terminal can show. */
export interface Screen {
  readonly columns: number;
  readonly lines: number;
  readonly colour: "none" | "256" | "true";
  /** Whether outlines are drawn in ASCII. */
  readonly ascii?: boolean;
}

const RESET = "\u001B[0m";

const CUBE_STEPS = [0, 95, 135, 175, 215, 255];

function nearestStep(part: number): number {
  return CUBE_STEPS.findLastIndex((step, index) => index === 0 || part >= (step + CUBE_STEPS[index - 1]) / 2);
}

/** The nearest of xterm's 256 colours: its ramp of greys, or its 6×6×6 cube. */
function xtermColour(colour: string): number {
  const rgb = rgbOf(colour);
  if (Math.max(...rgb) - Math.min(...rgb) < 12 && rgb[1] > 4 && rgb[1] < 243)
    return 232 + Math.min(23, Math.round((rgb[1] - 8) / 10));
  const [red, green, blue] = rgb.map(nearestStep);
  return 16 + 36 * red + 6 * green + blue;
}

/** Writes lines in a scene's inks, with an escape only where the ink changes. */
export class TerminalPen {
  readonly #codes: readonly string[];
  #text = "";
  #style = "";

  constructor(colours: readonly string[], screen: Screen) {
    this.#codes = colours.map((colour) =>
      screen.colour === "true" ? `2;${rgbOf(colour).join(";")}` : `5;${xtermColour(colour)}`,
    );
  }

  /** `null` is the terminal's own colour. */
  write(text: string, ink: number | null = null, ground: number | null = null): void {
    const style =
      (ink === null ? "" : `;38;${this.#codes[ink]}`) + (ground === null ? "" : `;48;${this.#codes[ground]}`);
    this.#text += style === this.#style ? text : `\u001B[0${style}m${text}`;
    this.#style = style;
  }

  endLine(): string {
    const line = this.#style === "" ? this.#text : this.#text + RESET;
    this.#text = "";
    this.#style = "";
    return line;
  }
}
