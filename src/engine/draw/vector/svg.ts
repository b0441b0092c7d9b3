/** Writes a figure as SVG. */
import { BASELINE, DASH, grouped, isEmpty, short } from "./figure.js";
import type { Bounds, Figure, Layer, Path, Stroke } from "./figure.js";

function escaped(text: string): string {
  return text
    .replaceAll(/[<>&]/gu, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll(/[\p{Cc}\uFFFE\uFFFF]/gu, "\uFFFD");
}

function pathData(path: Path): string {
  const moves = path.map(([x, y], index) => {
    if (index === 0) return `M${short(x)} ${short(y)}`;
    const dx = x - path[index - 1][0];
    const dy = y - path[index - 1][1];
    return dy === 0 ? `h${short(dx)}` : dx === 0 ? `v${short(dy)}` : `l${short(dx)} ${short(dy)}`;
  });
  return moves.join("");
}

function strokeAttributes(stroke: Stroke | undefined): string {
  if (stroke === undefined) return "";
  const dashes =
    stroke.dashed === true
      ? ` stroke-dasharray="${short(DASH.on * stroke.width)} ${short(DASH.off * stroke.width)}"`
      : "";
  return ` stroke="${stroke.colour}" stroke-width="${short(stroke.width)}"${dashes}`;
}

/** The name gives the area, so that pictures in one page can share a name only if they mean the same by it. */
function clipName({ x, y, width, height }: Bounds): string {
  return ["clip", ...[x, y, width, height].map(short)].join("_");
}

/** Inkscape does not clip a nested `<svg>`, so each area is a `clipPath`. */
function clipPaths(layers: readonly Layer[]): string[] {
  return layers.flatMap((layer) => {
    if (layer.kind !== "clipped" || isEmpty(layer)) return [];
    const [x, y, width, height] = [layer.area.x, layer.area.y, layer.area.width, layer.area.height].map(short);
    const rect = `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`;
    return [`<clipPath id="${clipName(layer.area)}">${rect}</clipPath>\n`, ...clipPaths(layer.layers)];
  });
}

function spell(layer: Layer): string {
  if (isEmpty(layer)) return "";
  if (layer.kind === "polygons") {
    const paths = layer.paths.map((path) => `<path d="${pathData(path)}z"/>`);
    return `<g fill="${layer.fill ?? "none"}"${strokeAttributes(layer.stroke)}>${paths.join("")}</g>\n`;
  }
  if (layer.kind === "lines")
    return `<path fill="none"${strokeAttributes(layer.stroke)} d="${layer.paths.map(pathData).join("")}"/>\n`;
  if (layer.kind === "dots") {
    const dots = layer.centres.map(
      ([x, y]) => `<circle cx="${short(x)}" cy="${short(y)}" r="${short(layer.radius)}"/>`,
    );
    return `<g fill="${layer.fill}">${dots.join("")}</g>\n`;
  }
  if (layer.kind === "texts") {
    // Not every viewer honours `dominant-baseline`, so each text is placed by its baseline.
    const anchor = layer.anchor === undefined ? "" : ` text-anchor="${layer.anchor}"`;
    const groups = grouped(layer.captions, (caption) => caption.size).map(([size, captions]) => {
      const texts = captions.map(
        ({ text, x, y }) => `<text x="${short(x)}" y="${short(y + BASELINE * size)}">${escaped(text)}</text>`,
      );
      return `<g fill="${layer.fill}" font-size="${size}"${anchor}>${texts.join("")}</g>\n`;
    });
    return groups.join("");
  }
  return `<g clip-path="url(#${clipName(layer.area)})">\n${layer.layers.map(spell).join("")}</g>\n`;
}

export function paintSvg({ width, height, paper, layers }: Figure): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
    ` font-family="Helvetica,Arial,sans-serif" text-anchor="middle">\n` +
    [...new Set(clipPaths(layers))].join("") +
    `<rect width="${width}" height="${height}" fill="${paper}"/>\n${layers.map(spell).join("")}</svg>\n`
  );
}
