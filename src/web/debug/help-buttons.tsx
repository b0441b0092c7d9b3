/** The buttons under the verdict. Help with a wrong function comes in stages: the failing board, the line, the fix. */
import type { JSX } from "preact";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import { Button } from "../shell/controls.js";
import type { DebugProps, DebugState } from "./state.js";

function nextHelp(debug: DebugState): Parameters<typeof Button>[0] | undefined {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  if (debug.shownFix.value !== null) return { icon: "tick", label: words.apply, onClick: debug.applyFix };
  // The checklist says what to write next.
  if (!debug.isStaged.value || (debug.isUnfinished.value && !debug.report.value?.fix)) return undefined;
  const hasLine = !debug.isExplained.value || (debug.faults.value.length > 0 && !debug.isUnfinished.value);
  const showLine = new Set(debug.faults.value.map(({ line }) => line)).size > 1 ? words.showLines : words.showLine;
  if (debug.help.value === "board" && hasLine) return { icon: "target", label: showLine, onClick: debug.showLine };
  if (debug.hasNoFix.value) return undefined;
  const offer = debug.report.value?.fix ? words.showFix : words.seekFix;
  const label = debug.help.value === "fix" ? words.searching : offer;
  return { icon: "bulb", label, onClick: () => void (debug.help.value = "fix") };
}

export function HelpButtons({ debug }: DebugProps): JSX.Element {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const isAtRun = debug.oneCall.sight.value === "run";
  const finding = isAtRun ? debug.run.value && debug.finding.value : null;
  // One button serves every stage, so that the keyboard keeps its place.
  const next = nextHelp(debug);
  return (
    <div class="buttons">
      {next && <Button {...next} />}
      {finding !== null && debug.timeline.chosenPosition.value !== BigInt(finding.step) && (
        <Button label={words.toWrongStep} onClick={debug.goToFinding} />
      )}
      {isAtRun && debug.isStaged.value && debug.chosenPuzzle.value !== null && !debug.isAtFailure.value && (
        <Button label={words.toFailure} onClick={() => debug.choose(null)} />
      )}
      {debug.failsAsWritten.value && <Button label={words.runWhole} onClick={debug.forgetCall} />}
      {debug.canUndoFix.value && <Button label={words.undo} onClick={debug.undoFix} />}
    </div>
  );
}
