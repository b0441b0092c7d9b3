/** The calls and tiles so far, against the totals that the recurrence gives. */
import type { JSX } from "preact";
import { sideOf, tilesIn } from "../../engine/divide/call.js";
import { callsByLevel } from "../../engine/divide/cost.js";
import { callsIn } from "../../engine/divide/steps.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { roughly, typeset } from "../../words/values.js";
import type { LessonState } from "./state.js";

/** Each level has a quarter of the calls of the next, so earlier ones would be too thin to see. */
const CHARTED_LEVELS = 5;

function share(part: bigint, whole: bigint): string {
  return `${Number((part * 1000n) / whole) / 10}%`;
}

export function CostPanel({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const { cost: words, timeline } = lesson.shell.wordsOf(LESSON_WORDS);
  const { k } = lesson.recursion.value;
  const now = lesson.moment.value;
  const wholeLevels = lesson.timeline.chosenPosition.value === null ? k + 1 : (lesson.timeline.levelsLaid.value ?? 0);
  const made =
    now === null
      ? Array.from({ length: k + 1 }, (_, depth) => (depth < wholeLevels ? sideOf(2 * depth) : 0n))
      : callsByLevel(now);
  const calls = made.reduce((sum, count) => sum + count);
  const tiles = now?.laid ?? tilesIn(Math.min(k, wholeLevels));
  const outOf = (part: bigint, whole: bigint): string => typeset(timeline.position(roughly(part), roughly(whole)));
  const first = Math.max(0, k + 1 - CHARTED_LEVELS);
  return (
    <div class="cost">
      <dl>
        <div>
          <dt>{words.calls}</dt>
          <dd>{outOf(calls, callsIn(k))}</dd>
        </div>
        <div>
          <dt>{words.tiles}</dt>
          <dd>{outOf(tiles, tilesIn(k))}</dd>
        </div>
      </dl>
      <p class="hint">{words.chart}</p>
      <ol class="chart" aria-label={words.chart}>
        {made.slice(first).map((count, at) => {
          const all = sideOf(2 * (first + at));
          return (
            <li key={at}>
              <span>{words.level(first + at + 1)}</span>
              <span class="track">
                <span class="all" style={{ width: share(all, sideOf(2 * k)) }}>
                  <span class="made" style={{ width: share(count, all) }} />
                </span>
              </span>
              <span>{outOf(count, all)}</span>
            </li>
          );
        })}
      </ol>
      <p class="recurrence">{words.recurrence}</p>
      <p class="hint">{words.proof}</p>
    </div>
  );
}
