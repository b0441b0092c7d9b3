/** Refuses the options that only a picture takes, where a figure is asked for as text or as a table. */
import { refuse } from "../engine/board/problem.js";
import { FIGURE_FORMATS } from "../engine/draw/figure-file.js";

export function refuseUnlessFigure(format: string, options: Readonly<Record<string, unknown>>): void {
  const option = Object.keys(options).find((name) => options[name] !== undefined);
  if (option !== undefined && !FIGURE_FORMATS.some((name) => name === format))
    refuse({ code: "not-for-format", option, format, formats: FIGURE_FORMATS });
}
