import type { Window } from "../board/window.js";
import { INK } from "./ink.js";
import { NO_MARKS, coloursOf } from "./scene.js";
import type { Scene } from "./scene.js";

/** What a cell of a board without tiles is: `suggested` is a place where the hole would work. */
export type Look = "empty" | "hole" | "fault" | "suggested";

/** A board without tiles. `lookAt` takes a row and a column of the window. */
export function bareScene(window: Window, oneBased: boolean, lookAt: (row: number, col: number) => Look): Scene {
  const [rows, cols] = [Number(window.rows), Number(window.cols)];
  const standIns: [number, number][] = [];
  const inks = new Uint8Array(rows * cols).map((_, index) => {
    const [row, col] = [Math.floor(index / cols), index % cols];
    const look = lookAt(row, col);
    if (look === "suggested") standIns.push([row, col]);
    return INK[look === "suggested" ? "empty" : look];
  });
  return {
    window,
    rows,
    cols,
    oneBased,
    colours: coloursOf({ tiles: [], legend: [] }),
    highestInk: INK.fault,
    digits: 1,
    marks: { ...NO_MARKS, standIns },
    landmark: null,
    legend: [],
    inkBands: () => [inks],
    bands: () => [{ top: 0, rows, inks, shapes: new Uint8Array(inks.length), labelAt: (): string => "" }],
  };
}
