/** Turns pointers and the wheel into pans, zooms, taps and drags. It knows no rule of the puzzle. */
import { batch } from "@preact/signals";
import type { Cell } from "../../engine/board/cell.js";
import { holds, wholeOf } from "../../engine/board/window.js";
import type { Camera } from "./camera.js";
import type { Viewport } from "./viewport.js";

export interface PointerPlace {
  readonly x: number;
  readonly y: number;
}

/** It hears nothing of a press that is a tap. */
export interface Drag {
  /** Gets each cell that the pointer crosses, with none skipped while cells can be seen. */
  readonly move: (cell: Cell) => void;
  /** The pointer is up. */
  readonly end?: () => void;
  /** It turned out to be a pinch or a scroll, or was called off, so nothing that it did should stay. */
  readonly cancel: () => void;
}

/** What a view does with the board. */
export interface BoardActions {
  readonly tap?: (cell: Cell) => void;
  /** A tap asks about a cell, which stays pointed at after the finger has left. */
  readonly inspects?: boolean;
  /** A finger cannot hover, so its first tap on a cell only points at it, and the second is the tap. It needs `inspects`. */
  readonly asksFirst?: boolean;
  /** A right click. */
  readonly otherTap?: (cell: Cell) => void;
  /** Asked when a pointer goes down. If it returns a drag, nothing pans; a press that stays in its cell is still a tap. */
  readonly grab?: (cell: Cell, at: PointerPlace) => Drag | undefined;
  /** The cell that a zoom at a pixel should hold exactly still, if one is near. */
  readonly anchor?: (at: PointerPlace) => Cell | undefined;
}

interface Press {
  readonly at: PointerPlace;
  readonly cell: Cell | null;
  readonly camera: Camera | null;
  readonly drag?: Drag;
  moved: boolean;
}

const TAP_SLACK = 10;
const WHEEL_PIXELS_A_DOUBLING = 240;
const WHEEL_PAUSE_MS = 200;

/** Returns a function that calls off the press in progress, and says whether there was one. */
export function watchGestures(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  actions: () => BoardActions,
  signal: AbortSignal,
): () => boolean {
  const pointers = new Map<number, PointerPlace>();
  let press: Press | undefined;
  let wheel = { time: 0, turns: 0 };

  const pointOf = (event: MouseEvent): PointerPlace => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const cellUnder = ({ x, y }: PointerPlace): Cell | null => {
    const lens = viewport.lens.value;
    const cell = lens.cellAt(x, y);
    return holds(wholeOf(lens.board), cell) ? cell : null;
  };
  const nearestCell = ({ x, y }: PointerPlace): Cell => viewport.lens.value.nearest(viewport.lens.value.cellAt(x, y));
  const zoomAt = (doublings: number, at: PointerPlace): void => viewport.zoom(doublings, actions().anchor?.(at) ?? at);
  const pinch = (from: PointerPlace, to: PointerPlace, other: PointerPlace): void => {
    const [before, after] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
    viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    zoomAt(Math.log2(after / before), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  };
  /** A small slip is still a tap. Where nothing pans, so is any slip within the cell. */
  const hasLeft = ({ at, cell, drag }: Press, to: PointerPlace): boolean => {
    const pans = drag === undefined && viewport.camera.value !== null;
    return Math.hypot(to.x - at.x, to.y - at.y) >= TAP_SLACK && (pans || String(cellUnder(to)) !== String(cell));
  };
  const release = ({ cell, drag, moved }: Press, isFinger: boolean): void => {
    if (moved) drag?.end?.();
    else if (cell !== null) {
      const isAsking = isFinger && actions().asksFirst === true && String(viewport.pointed.value) !== String(cell);
      viewport.pointed.value = cell;
      if (!isAsking) actions().tap?.(cell);
    }
  };
  const cancelPress = (): void => {
    if (press?.moved === true) press.drag?.cancel();
    press = undefined;
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });

  // A click does not take the focus, so that the arrow keys stay with the view. It does take it from a field.
  on("mousedown", (event) => event.preventDefault());
  on("pointerdown", (event) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    window.focus();
    if (event.button !== 0) return;
    const at = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    cancelPress();
    if (pointers.size > 1) return;
    const cell = cellUnder(at);
    const drag = cell === null ? undefined : actions().grab?.(cell, at);
    press = { at, cell, camera: viewport.camera.value, drag, moved: false };
  });
  on("touchstart", (event) => {
    if (event.touches.length > 1 || press?.drag !== undefined || viewport.camera.value !== null) event.preventDefault();
  });
  on("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (from === undefined) {
      if (event.pointerType !== "touch") viewport.pointed.value = cellUnder(to);
      return;
    }
    if (press !== undefined && !press.moved && !hasLeft(press, to)) return;
    if (press !== undefined) press.moved = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other !== undefined) pinch(from, to, other);
    else if (press?.drag === undefined) viewport.pan(to.x - from.x, to.y - from.y);
    else {
      viewport.pointed.value = nearestCell(to);
      const { move } = press.drag;
      const cell = 2 ** viewport.lens.value.camera.zoom;
      const stops = cell < 1 ? 1 : Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / cell);
      batch(() => {
        for (let stop = 1; stop <= stops; stop++)
          move(
            nearestCell({ x: from.x + ((to.x - from.x) * stop) / stops, y: from.y + ((to.y - from.y) * stop) / stops }),
          );
      });
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      const ended = press;
      if (type === "pointercancel") cancelPress();
      else if (ended !== undefined) release(ended, event.pointerType === "touch");
      press = undefined;
      // A finger that has left points at nothing, unless it tapped to ask about a cell.
      if (event.pointerType === "touch" && (actions().inspects !== true || ended?.moved !== false))
        viewport.pointed.value = null;
    });
  }
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") viewport.pointed.value = null;
  });
  on("contextmenu", (event) => {
    const cell = cellUnder(pointOf(event));
    const { otherTap } = actions();
    if (cell === null || otherTap === undefined) return;
    event.preventDefault();
    otherTap(cell);
  });
  on("wheel", (event) => {
    // Where there is a page around the board, the wheel scrolls it, and zooms only with Ctrl.
    const canScroll = window.parent !== window || document.documentElement.scrollHeight > innerHeight + 1;
    if (canScroll && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    // A long turn of the wheel gathers speed while cells are far away: there may be a thousand doublings to go.
    wheel = { time: event.timeStamp, turns: event.timeStamp - wheel.time < WHEEL_PAUSE_MS ? wheel.turns + 1 : 0 };
    const haste = 1 + Math.min(wheel.turns / 6, Math.max(0, -viewport.lens.value.camera.zoom - 8) / 16);
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 32) * (event.ctrlKey ? 4 : 1);
    zoomAt((-haste * pixels) / WHEEL_PIXELS_A_DOUBLING, pointOf(event));
  });

  return () => {
    if (press === undefined) return false;
    if (press.drag === undefined) viewport.moveTo(press.camera);
    cancelPress();
    pointers.clear();
    viewport.pointed.value = null;
    return true;
  };
}
