/** Mends what pptxgenjs writes against the schema of ECMA-376, and groups each figure's shapes, which it cannot do. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { grouped } from "../../engine/draw/vector/figure.js";
import { FIGURE_PART } from "./pptx-figure.js";

const SHAPE = /<p:sp>.*?<\/p:sp>/gsu;
const FIGURE_NAME = new RegExp(`name="(${FIGURE_PART} \\w+)"`, "u");

/** A group whose children keep their places on the slide. */
function groupOf(name: string, shapes: readonly string[]): string {
  const boxes = shapes.map((shape) =>
    (/<a:off x="(-?\d+)" y="(-?\d+)"\/><a:ext cx="(\d+)" cy="(\d+)"/u.exec(shape) ?? []).slice(1).map(Number),
  );
  const [x, y] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  const offset = `x="${x}" y="${y}"`;
  const extent = `cx="${right - x}" cy="${bottom - y}"`;
  return (
    `<p:grpSp><p:nvGrpSpPr><p:cNvPr id="0" name="${name}"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>` +
    `<a:off ${offset}/><a:ext ${extent}/><a:chOff ${offset}/><a:chExt ${extent}/></a:xfrm></p:grpSpPr>${shapes.join("")}</p:grpSp>`
  );
}

function tidySlide(xml: string): string {
  // A paragraph has its properties once, before its runs. The library repeats them before each.
  const single = xml.replaceAll(/(?<=<\/a:r>)<a:pPr\b.*?<\/a:pPr>/gsu, "");
  const nameOf = (shape: string): string | undefined => FIGURE_NAME.exec(shape)?.[1];
  const waiting = new Map(grouped(single.match(SHAPE) ?? [], nameOf));
  let id = 0;
  return single
    .replaceAll(SHAPE, (shape) => {
      const name = nameOf(shape);
      if (name === undefined) return shape;
      const shapes = waiting.get(name);
      waiting.delete(name);
      return shapes === undefined ? "" : groupOf(name, shapes);
    })
    .replaceAll(/<p:cNvPr id="\d+"/gu, () => `<p:cNvPr id="${++id}"`);
}

export function tidied(pptx: Uint8Array): Uint8Array {
  const parts = unzipSync(pptx, { filter: ({ name }) => !name.endsWith("/") });
  const change = (name: string, edit: (xml: string) => string): void => {
    parts[name] = strToU8(edit(strFromU8(parts[name])));
  };
  for (const name of Object.keys(parts)) if (/^ppt\/slides\/slide\d+\.xml$/u.test(name)) change(name, tidySlide);
  // The library puts all of a slide's notes in one paragraph.
  for (const name of Object.keys(parts))
    if (/^ppt\/notesSlides\/\w+\.xml$/u.test(name))
      change(name, (xml) => xml.replaceAll(/(?<=<a:t>[^<]*)\r\n/gu, "</a:t></a:r></a:p><a:p><a:r><a:t>"));
  // The library declares a master for each slide, and writes one.
  change("[Content_Types].xml", (xml) =>
    xml.replaceAll(/<Override PartName="\/([^"]+)"[^>]*>/gu, (entry, name: string) => (name in parts ? entry : "")),
  );
  return zipSync(parts);
}
