/** Some rows of a palette image. Everything drawn on it is clipped to those rows. */
import { INK_COUNT, hexOf, rgbOf, textInkOn } from "../ink.js";
import type { Caption } from "../layout.js";
import { Font, SHADES } from "./glyphs.js";
import type { Glyph } from "./glyphs.js";

/** A scene's colours, followed by the blends of each with its text ink that smooth the digits. */
export function withBlends(colours: readonly string[]): string[] {
  const blends = colours.flatMap((colour) => {
    const ground = rgbOf(colour);
    const text = rgbOf(colours[textInkOn(colour)]);
    return Array.from({ length: SHADES - 1 }, (_, shade) =>
      hexOf(ground.map((part, at) => part + ((text[at] - part) * (shade + 1)) / SHADES)),
    );
  });
  return [...colours, ...blends];
}

export class Strip {
  readonly width: number;
  pixels = new Uint8Array(0);
  #top = 0;
  #bottom = 0;
  readonly #font = new Font();
  readonly #textInks: readonly number[];

  constructor(width: number, colours: readonly string[]) {
    this.width = width;
    this.#textInks = colours.map(textInkOn);
  }

  /** Moves on to the next rows of the image, and fills them with one ink. */
  advance(rows: number, ink: number): void {
    this.#top = this.#bottom;
    this.#bottom += rows;
    if (this.pixels.length !== rows * this.width) this.pixels = new Uint8Array(rows * this.width);
    this.pixels.fill(ink);
  }

  fill(x: number, y: number, width: number, height: number, ink: number): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    for (let row = Math.max(y, this.#top); row < Math.min(y + height, this.#bottom); row++) {
      const start = (row - this.#top) * this.width;
      this.pixels.fill(ink, start + left, start + Math.max(left, right));
    }
  }

  write({ text, x, y, size }: Caption): void {
    if (y + size < this.#top || y - size > this.#bottom) return;
    const glyphs = Array.from(text, (character) => this.#font.glyph(character, size));
    for (const [index, glyph] of glyphs.entries())
      this.#blend(glyph, x + (index - glyphs.length / 2) * glyph.width, y - glyph.height / 2);
  }

  dot(x: number, y: number, radius: number): void {
    const glyph = this.#font.dot(radius);
    this.#blend(glyph, x - glyph.width / 2, y - glyph.height / 2);
  }

  #blend({ width, height, coverage }: Glyph, x: number, y: number): void {
    const left = Math.round(x);
    const top = Math.round(y);
    for (let row = Math.max(top, this.#top); row < Math.min(top + height, this.#bottom); row++) {
      for (let col = Math.max(0, left); col < Math.min(this.width, left + width); col++) {
        const shade = coverage[(row - top) * width + col - left];
        const at = (row - this.#top) * this.width + col;
        const ground = this.pixels[at];
        if (shade === 0 || ground >= INK_COUNT) continue;
        this.pixels[at] = shade === SHADES ? this.#textInks[ground] : INK_COUNT + ground * (SHADES - 1) + shade - 1;
      }
    }
  }
}
