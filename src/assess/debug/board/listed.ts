/** The cells that one call names in print, for a function that has no board and lists its tiles. */
import type { Place } from "../../../engine/board/grid.js";
import type { Span } from "../../../lang/program.js";
import type { Output } from "../../../lang/run/streams.js";
import { elbowPlaces } from "../../read/lay-list.js";
import type { CellWrite, Label } from "./cells.js";

interface Line {
  readonly numbers: readonly number[];
  /** The code that printed its first number. */
  readonly at: Span;
}

function linesOf({ parts, sources }: Output, from: number): Line[] {
  const lines: { text: string; at: Span | undefined }[] = [{ text: "", at: undefined }];
  let offset = 0;
  for (const [index, part] of parts.entries()) {
    if (offset >= from)
      for (const [piece, text] of part.split("\n").entries()) {
        if (piece > 0) lines.push({ text: "", at: undefined });
        const line = lines[lines.length - 1];
        line.text += text;
        if (/\d/u.test(text)) line.at ??= sources[index];
      }
    offset += part.length;
  }
  return lines.flatMap(({ text, at }) => (at ? [{ numbers: (text.match(/-?\d+/gu) ?? []).map(Number), at }] : []));
}

/** A lone line of three numbers is an elbow and a code. Several are each a cell and its label. */
function cellsOn({ numbers }: Line, isAlone: boolean): { places: Place[]; label?: Label } {
  const [row, col, third] = numbers;
  if (numbers.length === 3)
    return isAlone ? { places: elbowPlaces([row, col], third) ?? [] } : { places: [[row, col]], label: third };
  const cells = numbers.length === 6 || numbers.length === 7 ? numbers.slice(-6) : [];
  return { places: [0, 2, 4].slice(0, cells.length / 2).map((at) => [cells[at], cells[at + 1]]) };
}

/** `from` is how much had been printed before the call, and `firstIndex` the number of the first row. */
export function listedWrites(output: Output, from: number, firstIndex: number): CellWrite[] {
  const lines = linesOf(output, from);
  return lines
    .flatMap((line) => {
      const { places, label = 1 } = cellsOn(line, lines.length === 1);
      return places.map(([row, col]) => ({ cell: [row - firstIndex, col - firstIndex] as const, label, at: line.at }));
    })
    .map((write, order) => ({ ...write, depth: 0, step: 0, order }));
}
