/** A chart of horizontal bars, drawn to scale, each with its names before it and its value after it. */
import { INK } from "../ink.js";
import type { Caption } from "../layout.js";
import { rectangle, textWidth } from "./figure.js";
import type { Figure } from "./figure.js";

const MARGIN = 20;
const TEXT = 18;
const TITLE = 21;
const ROW = 36;
const BAR = 22;
const LONGEST_BAR = 400;
const GAP = 12;

export interface Bar {
  readonly name: string;
  /** A second, paler name. */
  readonly detail: string;
  readonly value: bigint;
  readonly valueText: string;
}

export interface BarChart {
  readonly title: string;
  readonly bars: readonly Bar[];
  readonly footer: readonly string[];
}

export function barChartFigure({ title, bars, footer }: BarChart, colours: readonly string[], ink: number): Figure {
  const widest = (texts: readonly string[]): number => Math.max(...texts.map((text) => textWidth(text, TEXT)));
  const largest = bars.reduce((most, { value }) => (value > most ? value : most), 1n);
  const lengths = bars.map(({ value }) => (LONGEST_BAR * Number((value << 20n) / largest)) / 2 ** 20);
  const axis = Math.ceil(
    MARGIN + widest(bars.map((bar) => bar.name)) + widest(bars.map((bar) => bar.detail)) + 2 * GAP,
  );
  const right = Math.max(...bars.map((bar, at) => axis + lengths[at] + GAP + textWidth(bar.valueText, TEXT)));
  const width = Math.ceil(Math.max(right, MARGIN + widest(footer)) + MARGIN);
  const top = MARGIN + ROW;
  const bottom = top + bars.length * ROW;
  const beside = (at: number, text: string, x: number): Caption => ({ text, x, y: top + (at + 0.5) * ROW, size: TEXT });
  const dark = colours[INK.outline];
  const pale = colours[INK.index];
  const stroke = { colour: dark, width: 1 };
  const names = bars.map((bar, at) => beside(at, bar.name, MARGIN));
  const values = bars.map((bar, at) => beside(at, bar.valueText, axis + lengths[at] + GAP));
  const notes = footer.map((text, at) => ({ text, x: width / 2, y: bottom + (at + 1) * 1.5 * TEXT, size: TEXT }));
  const paths = lengths.map((length, at) => rectangle(axis, top + at * ROW + (ROW - BAR) / 2, length, BAR));
  return {
    width,
    height: Math.ceil(bottom + (footer.length + 0.5) * 1.5 * TEXT + MARGIN),
    paper: colours[INK.paper],
    layers: [
      { kind: "texts", fill: dark, captions: [{ text: title, x: width / 2, y: MARGIN + TITLE / 2, size: TITLE }] },
      { kind: "polygons", fill: colours[ink], stroke, paths },
      { kind: "lines", stroke, paths: [[top, bottom].map((y) => [axis, y])] },
      { kind: "texts", fill: dark, anchor: "start", captions: [...names, ...values] },
      { kind: "texts", fill: pale, anchor: "end", captions: bars.map((bar, at) => beside(at, bar.detail, axis - GAP)) },
      { kind: "texts", fill: pale, captions: notes },
    ],
  };
}
