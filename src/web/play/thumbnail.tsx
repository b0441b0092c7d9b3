/** A small picture of a board, darker where tiles lie. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Region } from "../../engine/board/region.js";
import { NO_TILE } from "../../engine/board/shape.js";

function squares(cells: Uint8Array, cols: number, blank: number): string {
  return Array.from(cells, (cell, at) =>
    cell === blank ? "" : `M${at % cols} ${Math.floor(at / cols)}h.88v.88h-.88z`,
  ).join("");
}

export function Thumbnail({ board, shapes }: { readonly board: Region; readonly shapes?: Uint8Array }): JSX.Element {
  const { rows, cols, present } = board;
  const [all, covered] = useMemo(
    () => [squares(present, cols, 0), shapes && squares(shapes, cols, NO_TILE)],
    [present, cols, shapes],
  );
  return (
    <svg class="thumbnail" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <path d={all} />
      <path class="covered" d={covered} />
    </svg>
  );
}
