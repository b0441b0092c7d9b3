/** The cost as a chart, or as a table over k. */
import { refusePast } from "../engine/board/problem.js";
import { FIGURE_FORMATS, figureFile } from "../engine/draw/figure-file.js";
import { plainInk } from "../engine/draw/palette.js";
import { coloursOf } from "../engine/draw/scene.js";
import { barChartFigure } from "../engine/draw/vector/bar-chart.js";
import { spreadsheetCsv } from "../engine/formats/csv.js";
import { latexTable } from "../engine/formats/latex.js";
import { costChart, costRows } from "../words/engine/cost-figures.js";
import type { Language } from "../words/language.js";
import { refuseUnlessFigure } from "./figure-options.js";
import { paletteAmong } from "./pictures.js";

export const TABLE_FORMATS = ["csv", "latex"] as const;
export const COST_FILE_FORMATS = [...FIGURE_FORMATS, ...TABLE_FORMATS] as const;

interface CostFileOptions {
  readonly format: (typeof COST_FILE_FORMATS)[number];
  readonly language: Language;
  readonly palette?: string;
}

/** Neither depends on the hole or on the order. */
export function costFile(k: number, options: CostFileOptions): string[] | AsyncIterable<Uint8Array> {
  const { format, language } = options;
  refuseUnlessFigure(format, { palette: options.palette });
  if (format === "csv" || format === "latex") {
    refusePast("costTableK", k);
    return [(format === "csv" ? spreadsheetCsv : latexTable)(costRows(k, language))];
  }
  const palette = paletteAmong(["three", "mono"], options);
  return figureFile(barChartFigure(costChart(k, language), coloursOf(palette), plainInk(palette)), format);
}
