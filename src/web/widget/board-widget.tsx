/** A board on a canvas. It takes a painter, reports gestures, and redraws at most once a frame. */
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../../engine/board/cell.js";
import { holds, wholeOf } from "../../engine/board/window.js";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import { IconButton } from "../shell/controls.js";
import { useEscape, useKeys } from "../shell/keys.js";
import { useShell } from "../shell/shell.js";
import { centreCell } from "./camera.js";
import type { Lens } from "./camera.js";
import { watchGestures } from "./gestures.js";
import type { BoardActions } from "./gestures.js";
import type { Viewport } from "./viewport.js";

/** Paints one frame in CSS pixels, and returns whether it is mid-animation and wants another. */
export type Painter = (context: CanvasRenderingContext2D, lens: Lens) => boolean;

interface BoardWidgetProps {
  readonly viewport: Viewport;
  readonly painter: ReadonlySignal<Painter>;
  readonly actions: BoardActions;
  readonly label: string;
  /** A second board of the same size, which pans and zooms with the first, and a title for each. */
  readonly beside?: { readonly painter: ReadonlySignal<Painter>; readonly titles: readonly [string, string] };
  /** More buttons beside the zoom. */
  readonly tools?: ComponentChildren;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

const PAN_PIXELS = 80;
/** The keyboard's cursor moves by at least this many pixels, however small cells are. */
const CURSOR_ZOOM = 3;
const ARROWS: Readonly<Record<string, readonly [down: number, right: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The keyboard's cursor is one cell, and shows on any colour. */
function paintCursor(context: CanvasRenderingContext2D, lens: Lens, cell: Cell): void {
  const [x, y] = lens.pixelOf(cell);
  const side = 2 ** lens.camera.zoom;
  const box = Math.max(2 ** CURSOR_ZOOM, 0.76 * side);
  context.setLineDash([]);
  for (const [strokeStyle, lineWidth] of [
    ["#ffffff", 6],
    ["#16202e", 3],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.strokeRect(x + (side - box) / 2, y + (side - box) / 2, box, box);
  }
}

function keepPainted(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  painter: ReadonlySignal<Painter>,
  signal: AbortSignal,
): void {
  let frame = 0;
  const paint = (): void => {
    frame = 0;
    const context = canvas.getContext("2d");
    const lens = viewport.lens.peek();
    const ratio = devicePixelRatio;
    if (context === null) return;
    const width = Math.round(lens.extent.width * ratio);
    const height = Math.round(lens.extent.height * ratio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, lens.extent.width, lens.extent.height);
    if (painter.peek()(context, lens)) frame = requestAnimationFrame(paint);
    const cursor = viewport.pointed.peek();
    if (cursor !== null && document.activeElement === canvas) paintCursor(context, lens, cursor);
  };
  const request = (): void => {
    frame ||= requestAnimationFrame(paint);
  };
  const subscriptions = [
    viewport.lens.subscribe(request),
    painter.subscribe(request),
    viewport.pointed.subscribe(request),
  ];
  for (const type of ["focus", "blur"]) canvas.addEventListener(type, request, { signal });
  const sizes = new ResizeObserver(([{ contentRect }]) =>
    viewport.resize({ width: contentRect.width, height: contentRect.height }),
  );
  sizes.observe(canvas);
  signal.addEventListener("abort", () => {
    for (const stop of subscriptions) stop();
    sizes.disconnect();
    cancelAnimationFrame(frame);
  });
}

function moveCursor(viewport: Viewport, [down, right]: readonly [number, number]): void {
  const lens = viewport.lens.value;
  const stride =
    viewport.pointed.value === null ? 0n : 1n << BigInt(Math.max(0, Math.ceil(CURSOR_ZOOM - lens.camera.zoom)));
  const [row, col] = viewport.pointed.value ?? centreCell(lens.camera);
  const cell = lens.nearest([row + BigInt(down) * stride, col + BigInt(right) * stride]);
  viewport.pointed.value = cell;
  const [x, y] = lens.pixelOf(cell);
  const overshoot = (at: number, room: number): number =>
    Math.max(0, -at) - Math.max(0, at + 2 ** lens.camera.zoom - room);
  const dx = overshoot(x, lens.extent.width);
  const dy = overshoot(y, lens.extent.height);
  if (Math.abs(dx) + Math.abs(dy) > lens.extent.width) viewport.goTo(cell);
  else if (dx !== 0 || dy !== 0) viewport.pan(dx, dy);
}

function pan(viewport: Viewport, down: number, right: number): void {
  viewport.pan(-right * PAN_PIXELS, -down * PAN_PIXELS);
}

function BoardCanvas({ viewport, painter, actions, label }: BoardWidgetProps): JSX.Element {
  const words = useShell().wordsOf(PAGE_WORDS).board;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(actions);
  latest.current = actions;
  const callOff = useRef((): boolean => false);
  useEffect(() => {
    const mounted = new AbortController();
    if (canvas.current !== null) {
      keepPainted(canvas.current, viewport, painter, mounted.signal);
      callOff.current = watchGestures(canvas.current, viewport, () => latest.current, mounted.signal);
    }
    return () => mounted.abort();
  }, [viewport, painter]);
  useEscape(() => callOff.current());

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const cell = viewport.pointed.value;
    if (arrow !== undefined && event.shiftKey) pan(viewport, ...arrow);
    else if (arrow !== undefined) moveCursor(viewport, arrow);
    else if (event.key === "Enter" && cell !== null && holds(wholeOf(viewport.lens.value.board), cell))
      actions.tap?.(cell);
    else return;
    event.preventDefault();
  };
  return (
    <canvas ref={canvas} tabIndex={0} role="application" aria-label={`${label} ${words.keys}`} onKeyDown={onKeyDown} />
  );
}

export function BoardWidget(props: BoardWidgetProps): JSX.Element {
  const { viewport, beside, tools, children } = props;
  const words = useShell().wordsOf(PAGE_WORDS).board;
  const zoom = (doublings: number): void => viewport.zoom(doublings);
  useKeys({
    w: () => pan(viewport, -1, 0),
    s: () => pan(viewport, 1, 0),
    a: () => pan(viewport, 0, -1),
    d: () => pan(viewport, 0, 1),
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    PageUp: () => zoom(16),
    PageDown: () => zoom(-16),
    0: () => viewport.fit(),
  });

  return (
    <div class="board">
      {beside === undefined ? (
        <BoardCanvas {...props} />
      ) : (
        <div class="pair">
          <p>{beside.titles[0]}</p>
          <BoardCanvas {...props} />
          <p>{beside.titles[1]}</p>
          <BoardCanvas {...props} painter={beside.painter} label={beside.titles[1]} />
        </div>
      )}
      {children}
      <div class="zoom">
        <IconButton icon="plus" label={words.zoomIn} onClick={() => zoom(1)} />
        <IconButton icon="minus" label={words.zoomOut} onClick={() => zoom(-1)} />
        <IconButton icon="fit" label={words.fit} onClick={() => viewport.fit()} />
        {tools}
      </div>
    </div>
  );
}

/** What is pointed at, in words, in a corner of the board. */
export function Readout({ text, note }: { readonly text: string; readonly note?: string }): JSX.Element {
  return (
    <div class="readouts">
      {note !== undefined && <p class="readout">{note}</p>}
      <p class="readout" aria-live="polite">
        {text}
      </p>
    </div>
  );
}
