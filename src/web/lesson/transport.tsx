/** The sentence, the scrubber and the buttons of the timeline. */
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { least } from "../../engine/board/window.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { roughly, typeset } from "../../words/values.js";
import { Button, IconButton, Segments, Select } from "../shell/controls.js";
import { useKeys } from "../shell/keys.js";
import type { TimelineProps } from "./timeline.js";
import { PACES, SPEEDS } from "./timeline.js";

/** The most positions that the scrubber has: more than a screen has pixels. */
const NOTCHES = 10_000n;

function Scrubber({ timeline }: TimelineProps): JSX.Element {
  const words = timeline.shell.wordsOf(LESSON_WORDS).timeline;
  const { stops, showsBaseCases, position, lastPosition } = timeline;
  const { count } = stops.value;
  const notches = least(NOTCHES, count) || 1n;
  const notch = count === 0n ? 1 : Number((stops.value.at(position.value) * notches + count / 2n) / count);
  const text = words.position(roughly(position.value), roughly(lastPosition.value)) + words.units[timeline.pace.value];
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={Number(notches)}
        value={notch}
        aria-label={words.name}
        aria-valuetext={text}
        onInput={(event) => timeline.goTo(stops.value.stepOf((BigInt(event.currentTarget.value) * count) / notches))}
      />
      <span class="position">{typeset(text)}</span>
      {timeline.trace.value.withoutBaseCases && (
        <label title={words.showBaseCases}>
          <input
            type="checkbox"
            checked={showsBaseCases.value}
            disabled={timeline.pace.value === "level"}
            onChange={(event) => (showsBaseCases.value = event.currentTarget.checked)}
          />
          {words.baseCases}
        </label>
      )}
    </div>
  );
}

interface TransportProps extends TimelineProps {
  readonly sentence: ReadonlySignal<string>;
  /** More settings, after the speed. */
  readonly children?: ComponentChildren;
}

export function Transport({ timeline, sentence, children }: TransportProps): JSX.Element {
  const words = timeline.shell.wordsOf(LESSON_WORDS).timeline;
  const toEnd = (): void => timeline.goTo(timeline.lastPosition.value);
  useEffect(() => timeline.pause, [timeline]);
  useKeys({
    " ": timeline.togglePlay,
    ArrowLeft: timeline.stepBack,
    ArrowRight: timeline.stepForward,
    ArrowDown: timeline.stepOver,
    ArrowUp: timeline.stepOut,
    Home: () => timeline.goTo(0n),
    End: toEnd,
    "[": () => timeline.changeSpeed(-1),
    "]": () => timeline.changeSpeed(1),
    b: () => (timeline.showsBaseCases.value = !timeline.showsBaseCases.value),
    l: () => timeline.setPace(timeline.pace.value === "step" ? "level" : "step"),
  });
  const byLevel = timeline.pace.value === "level";
  // Faster than speech, a screen reader would only fall behind; it hears the sentence on a pause.
  const spoken = !timeline.playing.value || Number(timeline.speed.value) <= 1;
  return (
    <div class="transport">
      <p class="sentence" aria-live={spoken ? "polite" : "off"} aria-atomic="true">
        {sentence}
      </p>
      <Scrubber timeline={timeline} />
      <div class="buttons">
        <Button
          icon={timeline.playing.value ? "pause" : "play"}
          label={timeline.playing.value ? words.pause : words.play}
          onClick={timeline.togglePlay}
        />
        <div class="steps">
          <IconButton icon="start" label={words.start} onClick={() => timeline.goTo(0n)} />
          <IconButton icon="back" label={words.back} onClick={timeline.stepBack} />
          <IconButton icon="forward" label={words.forward} onClick={timeline.stepForward} />
          <IconButton icon="over" label={words.over} disabled={byLevel} onClick={timeline.stepOver} />
          <IconButton icon="out" label={words.out} disabled={timeline.now.value === null} onClick={timeline.stepOut} />
          <IconButton icon="end" label={words.end} onClick={toEnd} />
        </div>
        <div class="tempo">
          {timeline.trace.value.levels && (
            <Segments
              label={words.pace}
              value={timeline.pace.value}
              options={PACES}
              nameOf={(name) => words.paces[name]}
              onChange={timeline.setPace}
            />
          )}
          <Select
            label={words.speed}
            value={timeline.speed.value}
            options={SPEEDS}
            nameOf={(times) => `${times}×`}
            onChange={(times) => (timeline.speed.value = times)}
          />
          {children}
        </div>
      </div>
    </div>
  );
}
