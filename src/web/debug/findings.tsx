/** What is wrong, and where. A click on a finding brings its line into the editor, and its sub-board into the picture. */
import type { JSX } from "preact";
import type { DebugFinding } from "../../assess/debug/report.js";
import { voice } from "../../words/web/check-view-voice.js";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import { withCode } from "../shell/controls.js";
import type { DebugProps } from "./state.js";

/** A wrong idea is mended by learning the right one. The browser's Back returns. */
function GuideLink({ debug, kind }: DebugProps & Pick<DebugFinding, "kind">): JSX.Element | null {
  const place = debug.wording.guidePlaceOf(kind);
  if (place === undefined) return null;
  return (
    <a class="to-guide" href={`#v=1&view=lesson&part=guide&chapter=${place.chapter}&page=${place.page}`}>
      {debug.shell.wordsOf(DEBUG_VIEW_WORDS).toGuide}
    </a>
  );
}

export function Findings({
  debug,
  findings,
}: DebugProps & { readonly findings: readonly DebugFinding[] }): JSX.Element {
  const { sight, shown, chosenBoard } = debug.oneCall;
  const pictured = sight.value === "call" ? shown.value?.given : undefined;
  const told = debug.wording.toldFindings(findings, voice(debug.shell.language.value), pictured);
  const goTo = (finding: DebugFinding): void => {
    debug.inView.value = debug.markOf(finding);
    chosenBoard.value = finding.given ?? chosenBoard.value;
  };
  return (
    <>
      {told.map(({ finding, sentence }) => (
        <div key={sentence}>
          <button type="button" class="finding" onClick={() => goTo(finding)}>
            {withCode(sentence)}
          </button>
          <GuideLink debug={debug} kind={finding.kind} />
        </div>
      ))}
    </>
  );
}

/** The second stage of help with a wrong function: all the faults of one call, or else where the run on show first goes wrong. */
export function WrongStep({ debug }: DebugProps): JSX.Element | null {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const finding = debug.finding.value;
  const line = debug.isAtFailure.value ? debug.report.value?.line : undefined;
  const noFix = debug.verdict.value?.hidesFix === true ? words.hiddenFix : words.noFix;
  if (!debug.isStaged.value || debug.help.value === "board" || debug.shownFix.value !== null) return null;
  if (debug.isUnfinished.value) return null;
  if (debug.isExplained.value)
    return (
      <>
        <Findings debug={debug} findings={debug.faults.value} />
        {debug.hasNoFix.value && <p class="detail">{noFix}</p>}
      </>
    );
  return (
    <>
      {finding !== null && <Findings debug={debug} findings={[finding]} />}
      {finding === null && debug.run.value?.isRight === false && (
        <p class="finding">{line ? words.lookAt(line) : words.noLine}</p>
      )}
      {debug.hasNoFix.value && <p class="detail">{noFix}</p>}
    </>
  );
}
