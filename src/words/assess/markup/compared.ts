/** One call beside the right one, part by part, and that in sentences. */
import { holedOf, smallChild } from "../../../assess/check/calls.js";
import type { ShownCall, SubBoard } from "../../../assess/debug/one-call/report.js";
import { CORNERS, CORNER_NAMES } from "../../../engine/board/cell.js";
import type { CornerName } from "../../../engine/board/cell.js";
import { isSame } from "../../../engine/board/grid.js";
import type { Place } from "../../../engine/board/grid.js";
import { TILE_WORDS } from "../../engine/tile-words.js";
import type { Voice } from "../../language.js";
import { PICTURE_WORDS } from "./picture-words.js";

export interface ComparedQuadrant {
  readonly quadrant: CornerName;
  readonly wanted: SubBoard & { readonly hole: Place };
  readonly made: ShownCall["calls"][number] | undefined;
}

export interface Compared {
  readonly quadrants: readonly ComparedQuadrant[];
  /** The cells of the centre that the call did not write. */
  readonly unwritten: readonly Place[];
  /** What it handed on for no quadrant. */
  readonly extra: readonly (SubBoard | null)[];
}

export function compared({ given: { row, col, size, hole }, writes, calls }: ShownCall): Compared {
  const [dr, dc] = hole ?? [row, col];
  const call = { tr: row, tc: col, dr, dc, size };
  const quadrants = CORNERS.map((corner): ComparedQuadrant => {
    const child = smallChild(call, corner);
    const quadrant = CORNER_NAMES[corner];
    const wanted = { row: child.tr, col: child.tc, size: child.size, hole: [child.dr, child.dc] as const };
    return { quadrant, wanted, made: calls.find((each) => each.quadrant === quadrant) };
  });
  // The tile covers the holes that the call makes up for three of its quadrants.
  const centre = quadrants.filter((_, corner) => corner !== holedOf(call)).map(({ wanted }) => wanted.hole);
  return {
    quadrants,
    unwritten: centre.filter((cell) => !writes.some((write) => isSame(write.cell, cell))),
    extra: calls.filter(({ quadrant }) => quadrant === null).map(({ handed }) => handed),
  };
}

export function stateOfShown(shown: ShownCall): "passed" | "failed" | "unwritten" {
  if ([...shown.writes, ...shown.calls].some(({ isRight }) => !isRight)) return "failed";
  const { quadrants, unwritten } = compared(shown);
  return unwritten.length > 0 || quadrants.some(({ made }) => made === undefined) ? "unwritten" : "passed";
}

export function cellText([row, col]: Place, { oneBased }: Voice): string {
  return `(${row + Number(oneBased)},${col + Number(oneBased)})`;
}

function squareText(square: SubBoard | null, voice: Voice): string {
  const words = PICTURE_WORDS[voice.language];
  if (square === null) return words.noSquare;
  const { row, col, size, hole } = square;
  return words.square(size, cellText([row, col], voice), hole === null ? undefined : cellText(hole, voice));
}

export function givenSentence({ given: { row, col, size, hole } }: ShownCall, voice: Voice): string {
  return PICTURE_WORDS[voice.language].given(size, cellText([row, col], voice), cellText(hole ?? [row, col], voice));
}

/** All that the picture shows. */
export function callSentences(shown: ShownCall, voice: Voice): string[] {
  const words = PICTURE_WORDS[voice.language];
  const { quadrants, unwritten, extra } = compared(shown);
  return [
    ...shown.writes.map(({ cell, label, isRight }) =>
      words[isRight ? "writes" : "writesWrongly"](label, cellText(cell, voice)),
    ),
    ...unwritten.map((cell) => words.unwritten(cellText(cell, voice))),
    ...quadrants.map(({ quadrant, wanted, made }) => {
      const name = TILE_WORDS[voice.language].corner[quadrant];
      if (made === undefined) return words.noCall(name, squareText(wanted, voice));
      const handed = squareText(made.handed, voice);
      return made.isRight ? words.rightCall(name, handed) : words.wrongCall(name, handed, squareText(wanted, voice));
    }),
    ...extra.map((handed) => words.extraCall(squareText(handed, voice))),
  ];
}
