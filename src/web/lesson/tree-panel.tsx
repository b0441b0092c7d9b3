/** The recursion tree along the current path: a row for each level, with the other branches folded. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { exponentOf } from "../../engine/board/board.js";
import type { Cell } from "../../engine/board/cell.js";
import type { Size } from "../../engine/board/window.js";
import { INK } from "../../engine/draw/ink.js";
import type { TracedCall } from "../../engine/draw/trace.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { brief, briefSquare, tail } from "../../words/values.js";
import { paletteOf } from "./painter.js";
import type { RunOnShow } from "./painter.js";
import type { Timeline, TimelineProps } from "./timeline.js";

const SHOWN_ROWS = 4;
/** A wrong program may make thousands of calls from one. */
const SHOWN_SIBLINGS = 6;

/** The middle of one of `count` siblings, in hundredths of the width. */
const middleOf = (at: number, count: number): number => (100 * (at + 0.5)) / count;

function sizeText({ rows, cols }: Size): string {
  const k = rows === cols && rows > 0n ? exponentOf(rows) : undefined;
  return typeof k === "number" ? briefSquare(k) : `${rows}×${cols}`;
}

function progressOf(timeline: Timeline, call: TracedCall, path: Stack): "current" | "open" | "done" | "waiting" {
  const { level } = call;
  if (path[level - 1]?.number === call.number) return level === path.length ? "current" : "open";
  if (timeline.chosenPosition.value === null) return "done";
  return (
    timeline.levelsLaid.value === null ? call.ended <= timeline.position.value : level <= timeline.levelsLaid.value
  )
    ? "done"
    : "waiting";
}

type Stack = readonly TracedCall[];

/** The colour of a cell on the finished board, and that of the square which marks a stand-in hole. */
type ColoursAt = (cell: Cell) => { readonly fill: string; readonly standIn: string };

function boardColours(run: RunOnShow): ColoursAt {
  const board = run.timeline.trace.value.boardAt(null, 0);
  const palette = paletteOf(run, 0);
  return ([row, col]) => {
    const scene = board({ window: { row, col, rows: 1n, cols: 1n }, palette, numbers: false });
    const [[ink]] = scene.inkBands();
    return { fill: scene.colours[ink], standIn: scene.colours[INK.standIn] };
  };
}

interface NodeProps extends TimelineProps {
  readonly call: TracedCall;
  readonly path: Stack;
  readonly coloursAt: ColoursAt;
}

function Node({ timeline, call, path, coloursAt }: NodeProps): JSX.Element {
  const { hole, tile, holeCell, tileCell } = call.thumbnail(16);
  const [ofHole, ofTile] = useMemo(
    () => [holeCell, tileCell].map((cell) => cell && coloursAt(cell)),
    [coloursAt, call.number],
  );
  const progress = progressOf(timeline, call, path);
  const number = brief(call.number);
  const name = timeline.shell.wordsOf(LESSON_WORDS).call(number, call.area === null ? "?" : sizeText(call.area));
  return (
    <button
      type="button"
      class={`node ${progress}`}
      title={name}
      aria-current={progress === "current" ? "step" : undefined}
      onClick={() => timeline.goToStep(call.entered)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        {tile.map((outline, at) => (
          <polygon key={at} class="tile" fill={ofTile?.fill} points={outline.join(" ")} />
        ))}
        <polygon class="hole" fill={ofHole?.fill} points={hole.join(" ")} />
        {!call.hasRealHole && <polygon class="stand-in" fill={ofHole?.standIn} points={hole.join(" ")} />}
      </svg>
      <span>#{tail(call.number)}</span>
    </button>
  );
}

function Branches({ from, to, count }: Readonly<Record<"from" | "to" | "count", number>>): JSX.Element {
  const branch = (at: number): string => `M${from} 0V5H${middleOf(at, count)}V10`;
  return (
    <svg class="branches" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      <path d={Array.from({ length: count }, (_, at) => branch(at)).join("")} />
      {to >= 0 && <path class="lit" d={branch(to)} />}
    </svg>
  );
}

/** With no call running, the tree unfolds along the calls that hold the real hole. */
function holePath(call: TracedCall): TracedCall[] {
  const next = call.level < SHOWN_ROWS - 1 ? call.children().find(({ hasRealHole }) => hasRealHole) : undefined;
  return next === undefined ? [call] : [call, ...holePath(next)];
}

export function TreePanel({ run }: { readonly run: RunOnShow }): JSX.Element {
  const { timeline } = run;
  const coloursAt = useMemo(() => boardColours(run), [timeline.trace.value, run.palette.value]);
  const path = timeline.now.value?.stack ?? [];
  const root = path.at(0) ?? timeline.trace.value.firstCall;
  const unfolded = path.length > 0 ? path : holePath(root);
  const parents = unfolded.at(-1)?.children().length === 0 ? unfolded.slice(0, -1) : unfolded;
  const hidden = Math.max(0, parents.length - (SHOWN_ROWS - 1));
  const rows = parents.slice(hidden).map((parent) => {
    const all = parent.children();
    const reached = all.findLastIndex(({ entered }) => entered <= (timeline.chosenPosition.value ?? 0n));
    const first = Math.max(0, Math.min(all.length - SHOWN_SIBLINGS, reached - SHOWN_SIBLINGS / 2));
    const children = all.slice(first, first + SHOWN_SIBLINGS);
    return { children, open: children.findIndex(({ number }) => number === unfolded[parent.level]?.number) };
  });
  return (
    <div class="tree">
      <div class="top">
        {hidden > 0 && <span class="more">{timeline.shell.wordsOf(LESSON_WORDS).levelsAbove(hidden)}</span>}
        <Node timeline={timeline} call={parents[hidden] ?? root} path={path} coloursAt={coloursAt} />
        <span class="more key">{timeline.shell.wordsOf(LESSON_WORDS).treeKey}</span>
      </div>
      {rows.map(({ children, open }, at) => (
        <div key={at}>
          <Branches
            from={at === 0 ? 50 : middleOf(rows[at - 1].open, rows[at - 1].children.length)}
            count={children.length}
            to={path.length > 0 ? open : -1}
          />
          <div class="siblings">
            {children.map((call, place) => (
              <Node timeline={timeline} key={place} call={call} path={path} coloursAt={coloursAt} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
