/** From the options of a data format to the request that its writer takes. */
import { givenFlag, givenInRange, givenText, givenWindow } from "../engine/board/given.js";
import { refuse, refusePast } from "../engine/board/problem.js";
import type { Tiling } from "../engine/board/tiling.js";
import { areaOf } from "../engine/board/window.js";
import { progressOver } from "../engine/formats/writer.js";
import type { WriteRequest } from "../engine/formats/writer.js";
import type { OutputOptions } from "./output-options.js";

const WIDEST = 16;

export function widthOf({ width }: OutputOptions): number {
  return givenInRange("width", width ?? 0, -WIDEST, WIDEST);
}

/** Checks the options of a format that writes data. */
export function writeRequestOf(tiling: Tiling, options: OutputOptions): WriteRequest {
  const window = givenWindow(options.window, tiling);
  refusePast("streamedCells", areaOf(window));
  const holeMark = options.holeMark === undefined ? undefined : givenText(options.holeMark);
  if (holeMark !== undefined && !/^[^\s\p{C}]{1,16}$/u.test(holeMark))
    refuse({ code: "bad-hole-mark", given: holeMark });
  return {
    tiling,
    window,
    oneBased: givenFlag("oneBased", options.oneBased ?? false),
    width: widthOf(options),
    holeMark,
    advance: progressOver(Number(areaOf(window)), options.onProgress),
  };
}
