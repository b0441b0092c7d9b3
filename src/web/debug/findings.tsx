/** What is wrong, and where. A click on a finding brings its line into the editor. */
import type { JSX } from "preact";
import type { DebugFinding } from "../../assess/debug/report.js";
import { voice } from "../../words/web/check-view-voice.js";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import { withCode } from "../shell/controls.js";
import type { DebugProps } from "./state.js";

export function Findings({
  debug,
  findings,
}: DebugProps & { readonly findings: readonly DebugFinding[] }): JSX.Element {
  const told = debug.wording.toldFindings(findings, voice(debug.shell.language.value));
  return (
    <>
      {told.map(({ finding, sentence }) => (
        <button
          key={sentence}
          type="button"
          class="finding"
          onClick={() => (debug.inView.value = debug.markOf(finding))}
        >
          {withCode(sentence)}
        </button>
      ))}
    </>
  );
}

/** The second stage of help with a wrong function: where the run on show first goes wrong. */
export function WrongStep({ debug }: DebugProps): JSX.Element | null {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const finding = debug.finding.value;
  const line = debug.isAtFailure.value ? debug.report.value?.line : undefined;
  if (!debug.isStaged.value || debug.help.value === "board" || debug.shownFix.value !== null) return null;
  return (
    <>
      {finding !== null && <Findings debug={debug} findings={[finding]} />}
      {finding === null && debug.run.value?.isRight === false && (
        <p class="finding">{line ? words.lookAt(line) : words.noLine}</p>
      )}
      {debug.hasNoFix.value && <p class="detail">{words.noFix}</p>}
    </>
  );
}
