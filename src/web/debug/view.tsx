/** Check, while its box holds source: the verdict, and one call or the whole run, beside the editor. */
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CHECK_WORDS } from "../../words/assess/check/verdict-words.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { DEBUG_VIEW_WORDS, runSentence } from "../../words/web/debug-view-words.js";
import { Board } from "../lesson/board.js";
import { StackPanel } from "../lesson/stack-panel.js";
import { Transport } from "../lesson/transport.js";
import { TreePanel } from "../lesson/tree-panel.js";
import { Segments } from "../shell/controls.js";
import type { Painter } from "../widget/board-widget.js";
import { cellOutline, paintHeld, paintHighlight } from "../widget/paint-held.js";
import { CodeCard } from "./code-card.js";
import type { DeskProps } from "./code-card.js";
import { OneCall } from "./one-call.js";
import { PANELS } from "./state.js";
import type { DebugProps } from "./state.js";
import { useStrayInput } from "./stray-input.js";
import { Toolbar } from "./toolbar.js";
import { Verdict } from "./verdict.js";

function Run({ debug }: DebugProps): JSX.Element {
  const { shell, timeline } = debug;
  const painter = useComputed((): Painter => {
    const right = debug.lastRun.value?.board.right;
    const pointed = timeline.viewport.pointed.value;
    const isDark = shell.dark.value;
    return (context, lens) => {
      if (right) paintHeld(context, lens, right, isDark);
      if (pointed) paintHighlight(context, [cellOutline(lens, pointed)], isDark);
      return false;
    };
  });
  const sentence = useComputed(() => {
    const run = debug.run.value;
    if (run === null) return "";
    const failsElsewhere = debug.report.value?.verdict === "failed" && !debug.isStaged.value;
    return runSentence(shell.language.value, { ...run, failsElsewhere }, timeline.chosenPosition.value);
  });
  const { yours, expected } = shell.wordsOf(CHECK_WORDS);
  const beside = debug.lastRun.value?.isCompared ? { painter, titles: [yours, expected] as const } : undefined;
  return (
    <div class="run" inert={debug.run.value === null} aria-busy={debug.isRecording.value}>
      <Board run={debug} setHole={debug.setHole} beside={beside} />
      <Transport timeline={timeline} sentence={sentence} />
    </div>
  );
}

function Panels({ debug }: DebugProps): JSX.Element {
  const words = debug.shell.wordsOf(LESSON_WORDS).panels;
  const panel = debug.run.value && debug.panel.value;
  return (
    <section class="card panels" aria-label={words.name}>
      <div class="card-head">
        <Segments
          label={words.name}
          value={debug.panel.value}
          options={PANELS}
          nameOf={(name) => words[name]}
          onChange={(name) => (debug.panel.value = name)}
        />
      </div>
      <div class="card-body" tabIndex={0} data-scrolls>
        {panel === "stack" && <StackPanel timeline={debug.timeline} />}
        {panel === "tree" && <TreePanel run={debug} />}
      </div>
    </section>
  );
}

export function DebugStage({ desk }: Pick<DeskProps, "desk">): JSX.Element {
  useEffect(() => void desk.unpack(), [desk]);
  const debug = desk.tools.value?.debug;
  return (
    <div class="stage">
      {debug === undefined ? (
        <p class="sentence">{desk.shell.wordsOf(DEBUG_VIEW_WORDS).unpacking}</p>
      ) : (
        <>
          <Verdict debug={debug} />
          <Toolbar debug={debug} />
          {debug.oneCall.sight.value === "call" ? (
            <OneCall debug={debug} />
          ) : (
            debug.lastRun.value && <Run debug={debug} />
          )}
        </>
      )}
    </div>
  );
}

export function Debug({ desk, onFiles, children }: DeskProps & { readonly children: ComponentChildren }): JSX.Element {
  const debug = desk.tools.value?.debug;
  useStrayInput(desk);
  return (
    <>
      <DebugStage desk={desk} />
      <div class="side-panel">
        {children}
        <CodeCard desk={desk} onFiles={onFiles} />
        {debug?.lastRun.value && debug.oneCall.sight.value === "run" && <Panels debug={debug} />}
      </div>
    </>
  );
}
