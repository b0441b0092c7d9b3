/** Wrong fillings for a blank, for where an answer is chosen from a list because it cannot be run. */
import { CORNERS } from "../../engine/board/cell.js";
import { textbookFilling } from "./blanks.js";
import type { Blank } from "./blanks.js";

const OF_HEAD = {
  base: ["size == 0", "size == 2", "size > 1"],
  number: ["tile", "++tile", "tile + 1"],
  half: ["size / 4", "size - 1", "size * 2"],
};

/** Each spoils some board. The tests hold that against a real compiler. */
export function wrongFillings(blank: Blank): string[] {
  const { job, axis } = blank;
  if (job === "base" || job === "number" || job === "half") return OF_HEAD[job];
  const first = axis === 0 ? "tr" : "tc";
  const alike =
    job === "write"
      ? [first, `${first} + s - 1`, `${first} + s`, `${first} + s + 1`]
      : CORNERS.map((quadrant) => textbookFilling({ job, quadrant }));
  const other = job === "pass" ? "standIn" : "pass";
  const swapped = job === "pass" || job === "standIn" ? [textbookFilling({ ...blank, job: other })] : [];
  return [...alike, ...swapped].filter((filling) => filling !== textbookFilling(blank));
}
