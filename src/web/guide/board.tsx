/** The guide's board: it slides between pictures, and turns pointers and keys into clicks on cells. */
import { useSignal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isSame } from "../../engine/board/grid.js";
import type { Place } from "../../engine/board/grid.js";
import { EXTENT, Geometry } from "../../teach/guide/geometry.js";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import { Drawing } from "./drawing.js";
import type { GuideState } from "./state.js";

const SLIDE_MS = 650;
const ARROWS: Readonly<Record<string, Place | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A number that eases towards its target. */
function useEased(target: number, isInstant: boolean): number {
  const [value, setValue] = useState(target);
  useEffect(() => {
    if (isInstant || value === target) return setValue(target);
    const began = performance.now();
    const duration = SLIDE_MS * Math.max(1, Math.abs(target - value));
    let frame = requestAnimationFrame(function move() {
      const share = Math.min(1, (performance.now() - began) / duration);
      setValue(share === 1 ? target : value + (target - value) * share * share * (3 - 2 * share));
      if (share < 1) frame = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, isInstant]);
  return isInstant ? target : value;
}

interface CursorProps {
  readonly at: Geometry;
  readonly cursor: ReadonlySignal<Place | undefined>;
}

function Cursor({ at, cursor: { value: place } }: CursorProps): JSX.Element | null {
  return place ? <rect class="cursor" {...at.box({ top: place[0], left: place[1], size: 1 })} /> : null;
}

function Spoken({ guide, cursor }: Pick<CursorProps, "cursor"> & { readonly guide: GuideState }): JSX.Element {
  return (
    <p class="spoken" aria-live="polite">
      {cursor.value && guide.shell.wordsOf(GUIDE_WORDS).cell(...cursor.value)}
    </p>
  );
}

export function GuideBoard({ guide }: { readonly guide: GuideState }): JSX.Element {
  const { shell } = guide;
  const { picture, clicks } = guide.slide.value;
  const at = new Geometry(picture, useEased(picture.apart ?? 0, shell.reducedMotion.value));
  const cursor = useSignal<Place | undefined>(undefined);
  /** The cells that the pointer has crossed since it went down. */
  const trail = useRef<Place[]>([]);
  const element = useRef<HTMLDivElement>(null);
  // On a board of another size the keys start again from the corner, and the pointer's cell is unknown until it moves.
  useEffect(
    () => void (cursor.value = element.current?.matches(":focus") === true ? [0, 0] : undefined),
    [cursor, at.side],
  );

  const placeUnder = (event: PointerEvent & { readonly currentTarget: Element }): Place | undefined => {
    const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
    const scale = EXTENT / Math.min(width, height);
    const [row, col] = [event.clientY - y - height / 2, event.clientX - x - width / 2].map((offset) =>
      at.indexAt(EXTENT / 2 + offset * scale),
    );
    return row === undefined || col === undefined ? undefined : [row, col];
  };
  const cross = (place: Place | undefined): void => {
    if (place === undefined || trail.current.some((cell) => isSame(cell, place))) return;
    trail.current.push(place);
    guide.click(place);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const place = cursor.value;
    const moved = (axis: 0 | 1): number =>
      Math.max(0, Math.min(at.side - 1, place && arrow ? place[axis] + arrow[axis] : 0));
    // A board that has nothing left to do leaves the arrows to turn the page.
    if (!guide.takesClicks.value || (arrow === undefined && event.key !== "Enter")) return;
    if (arrow === undefined && place !== undefined) guide.click(place);
    else cursor.value = [moved(0), moved(1)];
    event.preventDefault();
  };
  const isLive = guide.takesClicks.value;
  return (
    <div
      ref={element}
      class={`drawing ${isLive ? (clicks ?? "point") : "still"}`}
      tabIndex={0}
      role="application"
      aria-label={shell.wordsOf(GUIDE_WORDS).board(at.side, ...picture.hole)}
      onKeyDown={onKeyDown}
      onFocus={() => (cursor.value ??= [0, 0])}
      onBlur={() => (cursor.value = undefined)}
      // A click does not take the focus, so that the arrow keys go on turning pages.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        trail.current = [];
        if (event.button === 0) cross(placeUnder(event));
      }}
      onPointerMove={(event) => {
        const place = placeUnder(event);
        const crossed = trail.current.length;
        if (event.pointerType !== "touch" && String(place) !== String(cursor.value)) cursor.value = place;
        if (event.buttons === 1 && clicks === "lay" && crossed > 0 && crossed < 3) cross(place);
      }}
      onPointerUp={() => (trail.current = [])}
      onPointerLeave={() => (cursor.value = undefined)}
    >
      <svg viewBox={`0 0 ${EXTENT} ${EXTENT}`} aria-hidden="true">
        <Drawing at={at} picture={picture} dark={shell.dark.value} />
        {isLive && <Cursor at={at} cursor={cursor} />}
      </svg>
      <Spoken guide={guide} cursor={cursor} />
    </div>
  );
}
