/** A lecture before it has a format. Its sentences have the guide's markup. */
import { INK } from "../../engine/draw/ink.js";
import { BARE_COLOURS } from "../../engine/draw/scene.js";
import type { Figure } from "../../engine/draw/vector/figure.js";

export interface CodeLine {
  readonly text: string;
  /** Whether this is a line that the slide is about. */
  readonly isLit?: boolean;
}

export type Exhibit =
  | { readonly kind: "figure"; readonly figure: Figure }
  | { readonly kind: "code"; readonly lines: readonly CodeLine[] }
  | { readonly kind: "table"; readonly rows: readonly (readonly string[])[] };

export interface Slide {
  readonly title: string;
  readonly text: readonly string[];
  /** Stands under the text. */
  readonly below?: Exhibit;
  /** Stands to the right of both. Without it they take the whole width. */
  readonly beside?: Exhibit;
  /** What the speaker might say and do. */
  readonly notes: readonly string[];
}

export interface Deck {
  readonly isChinese: boolean;
  /** Its `text` is the subtitle. */
  readonly cover: Slide;
  readonly sections: readonly { readonly name: string; readonly slides: readonly Slide[] }[];
}

export const THEME = {
  text: BARE_COLOURS[INK.outline],
  title: "#27477a",
  quiet: BARE_COLOURS[INK.index],
  rule: BARE_COLOURS[INK.grid],
  panel: BARE_COLOURS[INK.empty],
  lit: BARE_COLOURS[INK.standIn],
};

/** The share of the width that the left column takes. Two halves of a listing get the same room. */
export function leftShare({ beside }: Slide): number {
  return beside === undefined ? 1 : beside.kind === "code" ? 0.49 : 0.58;
}

/** The length of the longest line of code on a slide, in which a Chinese character is as wide as two others. */
export function codeWidth({ below, beside }: Slide): number {
  const lines = [below, beside].flatMap((exhibit) => (exhibit?.kind === "code" ? exhibit.lines : []));
  return Math.max(1, ...lines.map(({ text }) => text.replaceAll(/\p{Script=Han}/gu, "..").length));
}

export const shown = (figure: Figure): Exhibit => ({ kind: "figure", figure });
export const listed = (lines: readonly string[]): Exhibit => ({ kind: "code", lines: lines.map((text) => ({ text })) });
