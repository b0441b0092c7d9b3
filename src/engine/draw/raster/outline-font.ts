/** The captions of a PNG figure as polygons. `scripts/figure-font.py` cuts the outlines from Noto Sans CJK SC. */
import type { Path, Point } from "../vector/figure.js";
import outlines from "./outlines.json" with { type: "json" };

const EM = 200;
const OUTLINES: Readonly<Record<string, string | undefined>> = outlines;

/** The polygons of each character, from the left end of the baseline. One that the font lacks shows as `?`. */
export function outlinesOf(text: string, size: number): { characters: Path[][]; width: number } {
  const unit = size / EM;
  let width = 0;
  const characters = Array.from(text, (character) => {
    const [advance, ...polygons] = (OUTLINES[character] ?? outlines["?"]).split(",");
    const paths = polygons.map((polygon) => {
      const steps = polygon.split(" ").map((step) => Number(step) * unit);
      const points: Point[] = [[width + steps[0], steps[1]]];
      for (let at = 2; at < steps.length; at += 2) {
        const [x, y] = points[points.length - 1];
        points.push([x + steps[at], y + steps[at + 1]]);
      }
      return points;
    });
    width += Number(advance) * unit;
    return paths;
  });
  return { characters, width };
}
