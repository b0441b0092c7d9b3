/** The picture of a checked answer. */
import type { Cell } from "../../engine/board/cell.js";
import { exactSize, placeAt } from "../../engine/board/grid.js";
import { wholeOf } from "../../engine/board/window.js";
import type { Window } from "../../engine/board/window.js";
import { heldScene } from "../../engine/draw/held-scene.js";
import { INK } from "../../engine/draw/ink.js";
import type { Scene } from "../../engine/draw/scene.js";
import type { Judged } from "../check/verdict.js";
import { heldAnswer } from "./held-answer.js";

/** The scene of a judged answer. `crop` chooses the part to show, around the first wrong call or faulty cell. */
export function faultScene(judged: Judged, oneBased: boolean, crop: (board: Window, around: Cell) => Window): Scene {
  const { rows, cols } = judged.answer;
  const held = heldAnswer(judged);
  const call = judged.verdict.diagnosis?.call ?? null;
  const first = Math.max(0, held.inks.indexOf(INK.fault));
  const [row, col] = call === null ? placeAt(first, cols) : [call.tr + call.size / 2, call.tc + call.size / 2];
  return heldScene(held, crop(wholeOf(exactSize({ rows, cols })), [BigInt(row), BigInt(col)]), oneBased);
}
