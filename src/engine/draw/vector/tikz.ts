/** Writes a figure as a LaTeX document that uses TikZ. */
import { latexDocument, latexText } from "../../formats/latex.js";
import { BASELINE, isEmpty, short } from "./figure.js";
import type { Figure, Layer, Path, Stroke } from "./figure.js";

/** The points of one pixel, unless that would make the picture wider than a page's text. */
const POINTS_PER_PIXEL = 0.45;
const WIDEST_POINTS = 440;

const ANCHORS = { start: "base west", middle: "base", end: "base east" };

function pathText(path: Path): string {
  return path.map(([x, y]) => `(${short(x)},${short(y)})`).join("--");
}

/** The picture alone, for a document that has TikZ. A pixel is `unit` points. */
export function tikzPicture({ width, height, layers }: Figure, unit: number): string {
  const points = (pixels: number): string => `${(pixels * unit).toFixed(3)}pt`;
  const names = new Map<string, string>();
  const named = (colour: string): string => {
    names.set(colour, names.get(colour) ?? `tromino${names.size}`);
    return names.get(colour) ?? "";
  };
  const strokeOptions = (stroke: Stroke | undefined): string[] =>
    stroke === undefined
      ? []
      : [
          `draw=${named(stroke.colour)}`,
          `line width=${points(stroke.width)}`,
          ...(stroke.dashed === true ? ["dashed"] : []),
        ];
  const command = (options: readonly string[], parts: readonly string[]): string => {
    // TikZ takes time that grows with the square of a path's length, so long ones go in pieces.
    const pieces = Array.from({ length: Math.ceil(parts.length / 16) }, (_, piece) =>
      parts.slice(16 * piece, 16 * piece + 16),
    );
    return pieces.map((piece) => `\\path[${options.join(",")}]\n  ${piece.join("\n  ")};\n`).join("");
  };

  const spell = (layer: Layer): string => {
    if (isEmpty(layer)) return "";
    if (layer.kind === "polygons") {
      const fill = layer.fill === undefined ? [] : [`fill=${named(layer.fill)}`];
      return command(
        [...fill, ...strokeOptions(layer.stroke)],
        layer.paths.map((path) => `${pathText(path)}--cycle`),
      );
    }
    if (layer.kind === "lines") return command(strokeOptions(layer.stroke), layer.paths.map(pathText));
    if (layer.kind === "dots")
      return command(
        [`fill=${named(layer.fill)}`],
        layer.centres.map((centre) => `${pathText([centre])} circle[radius=${points(layer.radius)}]`),
      );
    if (layer.kind === "texts") {
      // The 10 pt font is scaled, since the default fonts come in few sizes.
      const nodes = layer.captions.map(
        ({ text, x, y, size }) =>
          `${pathText([[x, y + BASELINE * size]])} node[scale=${((size * unit) / 10).toFixed(3)}]{${latexText(text)}}`,
      );
      return command([`text=${named(layer.fill)}`, `anchor=${ANCHORS[layer.anchor ?? "middle"]}`], nodes);
    }
    const { x, y, width: across, height: down } = layer.area;
    return `\\begin{scope}\n\\clip ${pathText([[x, y]])} rectangle ${pathText([[x + across, y + down]])};\n${layer.layers.map(spell).join("")}\\end{scope}\n`;
  };

  const body = layers.map(spell).join("");
  return [
    `\\begin{tikzpicture}[x=${unit.toFixed(5)}pt,y=-${unit.toFixed(5)}pt,font=\\sffamily\\fontsize{10}{10}\\selectfont,inner sep=0pt]`,
    ...Array.from(names, ([colour, name]) => `\\definecolor{${name}}{HTML}{${colour.slice(1).toUpperCase()}}`),
    `\\useasboundingbox (0,0) rectangle (${width},${height});`,
    `${body}\\end{tikzpicture}`,
  ].join("\n");
}

export function paintTikz(figure: Figure): string {
  const unit = Math.min(POINTS_PER_PIXEL, WIDEST_POINTS / Math.max(figure.width, figure.height));
  return latexDocument("picture", [tikzPicture(figure, unit)]);
}
