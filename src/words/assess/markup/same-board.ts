/** Whether a finding or a choice is of the sub-board in a picture. The page needs this before the pictures are unpacked. */
import type { SubBoard } from "../../../assess/debug/one-call/report.js";

export function isSameBoard(a: SubBoard | undefined, b: SubBoard | null | undefined): boolean {
  return !!a && !!b && [a.row, a.col, a.size, a.hole].join() === [b.row, b.col, b.size, b.hole].join();
}
