/** The cost as a chart of one run's levels, and as a table over k. */
import { sideOf, tilesIn } from "../../engine/divide/call.js";
import { callsIn, stepsIn } from "../../engine/divide/steps.js";
import type { Bar, BarChart } from "../../engine/draw/vector/bar-chart.js";
import type { Language } from "../language.js";
import { briefSquare, typeset } from "../values.js";
import { FIGURE_WORDS } from "./figure-words.js";

/** In a deeper recursion the first levels share a bar, since none of theirs could be seen. */
const MOST_BARS = 11;
const LONGEST_IN_FULL = 12;

/** A count in full, or else as its formula. Either way it is exact. */
function exactly(count: bigint, formula: string): string {
  return String(count).length <= LONGEST_IN_FULL ? String(count) : typeset(formula);
}

/** The calls of the first so many levels, which are as many as the tiles of a board with that k. */
function sumText(levels: number): string {
  return exactly(tilesIn(levels), `(4^${levels} − 1)/3`);
}

/** The last line of a figure about a whole run. */
export function totalsLine(k: number, language: Language): string {
  return typeset(FIGURE_WORDS[language].inAll(briefSquare(k), sumText(k + 1), sumText(k)));
}

export function costChart(k: number, language: Language): BarChart {
  const words = FIGURE_WORDS[language];
  const joined = k + 1 > MOST_BARS ? k + 2 - MOST_BARS : 0;
  const barAt = (depth: number): Bar => ({
    name: words.level(String(depth + 1)),
    detail: typeset(briefSquare(k - depth)),
    value: sideOf(2 * depth),
    valueText: exactly(sideOf(2 * depth), `4^${depth}`),
  });
  const first = { name: words.firstLevels(joined), detail: "", value: tilesIn(joined), valueText: sumText(joined) };
  const rest = Array.from({ length: k + 1 - joined }, (_, at) => barAt(joined + at));
  return {
    title: words.chart,
    bars: joined > 0 ? [first, ...rest] : rest,
    footer: [...(k > 0 ? [words.recurrence] : []), totalsLine(k, language)],
  };
}

/** The headings, and a row for each k from 0. */
export function costRows(lastK: number, language: Language): string[][] {
  const rows = Array.from({ length: lastK + 1 }, (_, k) =>
    [k, sideOf(k), sideOf(2 * k), tilesIn(k), callsIn(k), k + 1, stepsIn(k)].map(String),
  );
  return [FIGURE_WORDS[language].table, ...rows];
}
