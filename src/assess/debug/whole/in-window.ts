/** Whether a window that could not be judged may show the board at all. */
import { StandIn } from "../../../lang/run/window.js";
import { contains, nameOf, nodesIn, rootOf, targetsOf } from "../../../lang/walk.js";
import type { SyntaxNode } from "../../../lang/walk.js";
import type { DrawnStroke } from "../board/drawing.js";
import { nameOfHome } from "../board/home.js";
import type { WholeRun } from "./runs.js";
import type { Trials } from "./sighting.js";

/** The rows and columns of the pictures, and of each block that equal rectangles fill, but for a hole. */
function blocksIn(strokes: readonly DrawnStroke[]): (readonly [rows: number, cols: number])[] {
  const blocks: (readonly [number, number])[] = [];
  const bySize = new Map<string, { xs: Set<string>; ys: Set<string>; places: Set<string> }>();
  for (const { stroke } of strokes) {
    if (stroke.kind === "image") blocks.push([stroke.rows.length, stroke.rows.at(0)?.length ?? 0]);
    if (stroke.kind !== "fill" || stroke.points.length !== 4) continue;
    const [[x, y], , [farX, farY]] = stroke.points;
    const size = [farX - x, farY - y].map((length) => length.toPrecision(2)).join();
    const group = bySize.get(size) ?? { xs: new Set(), ys: new Set(), places: new Set() };
    const [across, down] = [x.toPrecision(6), y.toPrecision(6)];
    bySize.set(size, {
      xs: group.xs.add(across),
      ys: group.ys.add(down),
      places: group.places.add(`${across} ${down}`),
    });
  }
  for (const { xs, ys, places } of bySize.values())
    if (places.size >= xs.size * ys.size - 1) blocks.push([ys.size, xs.size]);
  return blocks;
}

/** The largest block is a good part of the board, and lacks whole rows or columns. */
function drawsPart({ strokes }: WholeRun, side: number): boolean {
  const [[rows, cols] = [0, 0]] = blocksIn(strokes).toSorted((a, b) => b[0] * b[1] - a[0] * a[1]);
  return Math.min(rows, cols) < side && Math.max(rows, cols) <= side && 4 * rows * cols >= side * side;
}

/** Whether any code but the function and its first call takes something from the board, or hands it on. */
function isBoardUsed({ recursive, start: { home }, harness }: Trials): boolean {
  const { program, definition, boards, firstCall } = recursive;
  if (home === undefined || home.root === "result") return true;
  const numbers = new Set(harness.surroundings.signature.slots.map(({ first }) => first));
  const handed = firstCall?.args.filter((each) => !numbers.has(each)).map(nameOf) ?? [];
  const names = new Set([...boards, nameOfHome(home), ...handed]);
  const outside = nodesIn(
    [program.body, program.functions],
    (node) => node !== firstCall && !contains(definition, node),
  );
  const stores = new Set<SyntaxNode>(outside.flatMap(targetsOf).map((target) => rootOf(target).root));
  return outside.some(
    (node) => (node.kind === "name" || node.kind === "field") && names.has(nameOf(node)) && !stores.has(node),
  );
}

export function mayShowBoard(trials: Trials, run: WholeRun, side: number): boolean {
  if (drawsPart(run, side)) return false;
  return (
    run.drawn !== undefined ||
    run.firstCall?.usesWindow === true ||
    trials.start.fill instanceof StandIn ||
    isBoardUsed(trials)
  );
}
