/** A tiling as text or as bytes. */
import { givenText, givenWindow } from "../engine/board/given.js";
import { blamingMemory, needingMemory, refuse, refusePast } from "../engine/board/problem.js";
import { givenTiling } from "../engine/board/tiling.js";
import type { Tiling } from "../engine/board/tiling.js";
import { areaOf } from "../engine/board/window.js";
import { FORMATS, formatFor } from "./formats.js";
import { FORMAT_NAMES } from "./output-options.js";
import type { OutputOptions } from "./output-options.js";
import { widthOf } from "./write-request.js";

/**
 * A tiling in a text format, as one string.
 *
 * @example
 * toText(tile({ k: 2, hole: [0, 1] }), { format: "csv" });
 */
export function toText(tiling: Tiling, options: OutputOptions = {}): string {
  givenTiling(tiling);
  const format = formatFor(options);
  if (format.binary) {
    refuse({
      code: "bad-choice",
      option: "format",
      given: givenText(options.format),
      choices: FORMAT_NAMES.filter((name) => !FORMATS[name].binary),
    });
  }
  if (!format.takes.includes("palette")) {
    const cells = areaOf(givenWindow(options.window, tiling));
    const perCell = Math.max(String(tiling.tileCount).length + 1, Math.abs(widthOf(options)));
    refusePast("textCharacters", cells * BigInt(perCell) * (format === FORMATS.tiles ? 2n : 1n));
  }
  const decoder = new TextDecoder();
  let text = "";
  needingMemory(() => {
    for (const chunk of format.write(tiling, options))
      text += typeof chunk === "string" ? chunk : decoder.decode(chunk);
  });
  return text;
}

/**
 * A tiling in any format, as a stream of chunks that are yours to keep. Data formats and PNG are made as
 * they are read; the other pictures are made whole first.
 *
 * @example
 * await fs.promises.writeFile("board.npy", toBytes(tiling, { format: "npy" }));
 */
export async function* toBytes(tiling: Tiling, options: OutputOptions = {}): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  try {
    for await (const chunk of formatFor(options).write(givenTiling(tiling), options)) {
      if (chunk.length > 0) yield typeof chunk === "string" ? encoder.encode(chunk) : new Uint8Array(chunk);
    }
  } catch (error) {
    throw blamingMemory(error);
  }
}
