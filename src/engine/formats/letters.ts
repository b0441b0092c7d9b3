/** The `letters` format: a character per cell. Tiles with a common edge have different letters. */
import { refuse } from "../board/problem.js";
import { reporting } from "./writer.js";
import type { WriteRequest } from "./writer.js";

const BEFORE_A = 64;
const NEWLINE = 10;

export function* writeLetters(request: WriteRequest): Generator<Uint8Array> {
  const mark = request.holeMark ?? "#";
  const hole = mark.charCodeAt(0);
  const isTileLetter = hole > BEFORE_A && hole <= BEFORE_A + request.tiling.colourCount;
  if (mark.length !== 1 || hole > 126 || isTileLetter) refuse({ code: "bad-hole-mark", given: mark });
  const cols = Number(request.window.cols);
  let out = new Uint8Array(0);
  let col = 0;
  for (const band of reporting(request.tiling.colourBands(request.window), request)) {
    if (out.length < 2 * band.length) out = new Uint8Array(2 * band.length);
    let at = 0;
    for (let i = 0; i < band.length; i++) {
      out[at++] = band[i] === 0 ? hole : BEFORE_A + band[i];
      if (++col < cols) continue;
      out[at++] = NEWLINE;
      col = 0;
    }
    yield out.subarray(0, at);
  }
}
