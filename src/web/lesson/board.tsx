/** The board of any traced run, with what is laid over it. */
import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../engine/board/cell.js";
import { OUTLINES } from "../../engine/draw/scene-tiles.js";
import { placeName, pointedText } from "../../words/teach/lesson-sentences.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { briefCell, briefSize, briefSquare, typeset } from "../../words/values.js";
import { IconButton } from "../shell/controls.js";
import { useKeys } from "../shell/keys.js";
import { BoardWidget, Readout } from "../widget/board-widget.js";
import type { BoardActions, PointerPlace } from "../widget/gestures.js";
import { LessonPicture } from "./painter.js";
import type { RunOnShow } from "./painter.js";
import type { Timeline, TimelineProps } from "./timeline.js";

interface OverlayProps extends TimelineProps {
  readonly picture: LessonPicture;
}

/** A finger's reach, in pixels. */
const NEAR = 16;

function holeIfNear(
  timeline: Timeline,
  scale: number,
  { x, y }: PointerPlace,
  cell = timeline.viewport.lens.value.cellAt(x, y),
): Cell | undefined {
  const lens = timeline.viewport.lens.value;
  const { hole } = timeline.trace.value;
  const half = 2 ** lens.camera.zoom / 2;
  const [left, top] = lens.pixelOf(hole);
  const isNear = Math.max(Math.abs(left + half - x), Math.abs(top + half - y)) <= Math.max(half, NEAR);
  const shift = BigInt(scale);
  return isNear || hole.every((at, axis) => at >> shift === cell[axis] >> shift) ? hole : undefined;
}

function Pointed({ timeline, picture }: OverlayProps): JSX.Element {
  const words = timeline.shell.wordsOf(LESSON_WORDS);
  const text = pointedText(timeline.shell.language.value, picture.pointed.value, timeline.trace.value.hole);
  const scale = picture.scale.value;
  return <Readout text={text} note={scale > 0 ? typeset(words.scale(briefSquare(scale))) : undefined} />;
}

function Legend({ timeline, picture }: OverlayProps): JSX.Element | null {
  const { legend, tiles } = picture.shownPalette.value;
  if (legend.length === 0) return null;
  return (
    <ul class="legend" aria-label={timeline.shell.wordsOf(LESSON_WORDS).palette}>
      {legend.map(({ ink, gap, text }) => (
        <li key={text}>
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <polygon points={gap === undefined ? "0,0 2,0 2,2 0,2" : OUTLINES[gap].join(" ")} fill={tiles[ink - 1]} />
          </svg>
          {placeName(timeline.shell.language.value, text)}
        </li>
      ))}
    </ul>
  );
}

/** Without `setHole` the hole stays where the run had it. */
export function Board({
  run,
  setHole,
  beside,
}: {
  readonly run: RunOnShow;
  readonly setHole?: (hole: Cell) => void;
  readonly beside?: ComponentProps<typeof BoardWidget>["beside"];
}): JSX.Element {
  const { timeline } = run;
  const words = timeline.shell.wordsOf(LESSON_WORDS);
  const { size, hole } = timeline.trace.value;
  const picture = useMemo(() => new LessonPicture(run), [run]);
  const actions: BoardActions = {
    grab: (cell, at) => {
      const held = holeIfNear(timeline, picture.scale.value, at, cell);
      return setHole && held && { move: setHole, cancel: () => setHole(held) };
    },
    tap: (cell) => {
      const step = timeline.trace.value.stepWriting(cell, picture.scale.value, timeline.position.value);
      if (step !== undefined) timeline.goToStep(step);
    },
    inspects: true,
    anchor: (at) => holeIfNear(timeline, picture.scale.value, at),
  };
  const toHole = (): void => timeline.viewport.goTo(hole);
  useKeys({ h: toHole, p: () => setHole?.(timeline.viewport.pointed.value ?? hole) });
  return (
    <BoardWidget
      viewport={timeline.viewport}
      painter={picture.painter}
      beside={beside}
      actions={actions}
      label={words.board(briefSize(size), briefCell(hole, false))}
      tools={<IconButton icon="target" label={words.toHole} onClick={toHole} />}
    >
      <Pointed timeline={timeline} picture={picture} />
      <Legend timeline={timeline} picture={picture} />
    </BoardWidget>
  );
}
