/** The top levels of the recursion tree, for those who print or draw it. */
import { childrenOf } from "./steps.js";
import type { Frame } from "./steps.js";

/** The calls of the top `levels` levels, in depth-first order. */
export function* walkTree(frame: Frame, levels: number): Generator<Frame> {
  yield frame;
  if (frame.call.level < levels) for (const child of childrenOf(frame)) yield* walkTree(child, levels);
}

/** Whether a tree of `levels` levels hides the calls below this one. */
export function isCut({ call }: Frame, levels: number): boolean {
  return call.level === levels && call.height > 0;
}
