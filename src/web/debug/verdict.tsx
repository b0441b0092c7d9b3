/** The verdict, and help in stages: the failing board, then the line, then the fix. */
import type { JSX } from "preact";
import type { DebugChange, DebugFix } from "../../assess/debug/fix/report.js";
import type { DebugReport } from "../../assess/debug/report.js";
import { changedStretch, indentWidth } from "../../words/assess/debug/changed-stretch.js";
import { debugVerdictSentences, findingSentence } from "../../words/assess/debug/verdict-words.js";
import { failureSentence, voice } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { DEBUG_VIEW_WORDS, debugVoice } from "../../words/web/debug-view-words.js";
import { Button, withCode } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import type { DebugProps } from "./state.js";

const ICONS = { passed: "tick", failed: "close", undecided: "question" } as const;

type ReportProps = DebugProps & { readonly report: DebugReport };

interface ChangedProps {
  readonly text: string;
  readonly other?: string;
  /** The indent that all the lines of the fix share, which is left out. */
  readonly margin: number;
}

/** The line's text, with the stretch in which it differs from `other` marked, and any indent that `other` lacks. */
function Changed({ text, other = text, margin }: ChangedProps): JSX.Element {
  const [head, changed, tail] = changedStretch(text, other);
  const shared = Math.max(margin, Math.min(indentWidth(text), indentWidth(other)));
  return (
    <code>
      {" ".repeat(shared - margin)}
      <mark class="indent">{" ".repeat(Math.max(0, indentWidth(text) - shared))}</mark>
      {head}
      <mark>{changed}</mark>
      {tail}
    </code>
  );
}

function Change({ change, margin }: { readonly change: DebugChange; readonly margin: number }): JSX.Element {
  const { line, before, after } = change;
  const isPaired = before.length === after.length;
  return (
    <>
      {before.map((text, at) => (
        <del key={`-${at}`}>
          <span>{line + at} −</span>
          <Changed text={text} other={isPaired ? after[at] : undefined} margin={margin} />
        </del>
      ))}
      {after.map((text, at) => (
        <ins key={`+${at}`}>
          <span>{line + at} +</span>
          <Changed text={text} other={isPaired ? before[at] : undefined} margin={margin} />
        </ins>
      ))}
    </>
  );
}

function Fix({ debug, fix }: DebugProps & { readonly fix: DebugFix }): JSX.Element {
  const now = debug.outcome.value;
  const lines = fix.changes.flatMap(({ before, after }) => [...before, ...after]).filter((text) => /\S/u.test(text));
  const margin = Math.min(...lines.map(indentWidth));
  return (
    <>
      <div class="diff">
        {fix.changes.map((change, at) => (
          <Change key={at} change={change} margin={margin} />
        ))}
      </div>
      {now !== null && "reason" in now && <p>{withCode(now.reason[debug.shell.language.value])}</p>}
    </>
  );
}

function Finding({ debug }: DebugProps): JSX.Element | null {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const finding = debug.finding.value;
  const line = debug.blamedLine.value;
  if (debug.help.value === "board" || debug.run.value === null) return null;
  if (finding !== null)
    return <p class="finding">{withCode(findingSentence(finding, voice(debug.shell.language.value)))}</p>;
  if (debug.run.value.isRight) return null;
  return <p class="finding">{line === null ? words.noLine : words.lookAt(line)}</p>;
}

function Help({ debug, report: { fix } }: ReportProps): JSX.Element {
  if (debug.help.value === "fix" && fix !== null) return <Fix debug={debug} fix={fix} />;
  return (
    <>
      <Finding debug={debug} />
      {debug.help.value !== "board" && debug.hasNoFix.value && (
        <p class="detail">{debug.shell.wordsOf(DEBUG_VIEW_WORDS).noFix}</p>
      )}
    </>
  );
}

function Buttons({ debug }: DebugProps): JSX.Element {
  const words = debug.shell.wordsOf(DEBUG_VIEW_WORDS);
  const report = debug.report.value;
  const finding = debug.finding.value;
  const isFailed = report?.verdict === "failed";
  // One button serves every stage, so that the keyboard keeps its place.
  const next = {
    board: { icon: "target", label: words.showLine, onClick: debug.showLine },
    line: {
      icon: "bulb",
      label: report?.fix ? words.showFix : words.seekFix,
      onClick: (): void => void (debug.help.value = "fix"),
    },
    fix: { icon: "tick", label: report?.fix ? words.apply : words.searching, onClick: debug.applyFix },
  } as const;
  const isSpent = debug.help.value !== "board" && debug.hasNoFix.value;
  const button = isFailed && !isSpent ? next[debug.help.value] : undefined;
  return (
    <div class="buttons">
      {button && <Button {...button} />}
      {finding !== null && debug.timeline.chosenPosition.value !== BigInt(finding.step) && (
        <Button label={words.toWrongStep} onClick={debug.goToFinding} />
      )}
      {isFailed && debug.chosenPuzzle.value !== null && !debug.isAtFailure.value && (
        <Button label={words.toFailure} onClick={() => debug.choose(null)} />
      )}
      {debug.canUndoFix.value && <Button label={words.undo} onClick={debug.undoFix} />}
    </div>
  );
}

function sentences({ debug }: DebugProps): readonly string[] {
  const language = debug.shell.language.value;
  const now = debug.outcome.value;
  if (!/\S/u.test(debug.store.draft.value?.source ?? "")) return [DEBUG_VIEW_WORDS[language].empty];
  if (now === null) return [CHECK_VIEW_WORDS[language].checking];
  return "error" in now ? [failureSentence(language, now)] : debugVerdictSentences(now.report, debugVoice(language));
}

export function Verdict({ debug }: DebugProps): JSX.Element {
  const report = debug.report.value;
  const [first, ...rest] = sentences({ debug });
  return (
    <section class={`card verdict ${report?.verdict ?? ""}`} aria-label={debug.shell.wordsOf(DEBUG_VIEW_WORDS).verdict}>
      <span class="badge">{report !== null && <Icon name={ICONS[report.verdict]} />}</span>
      <div class="said" aria-live="polite" tabIndex={0} data-scrolls>
        <p class="headline">{withCode(first)}</p>
        {rest.length > 0 && (report?.verdict !== "failed" || debug.help.value === "board") && (
          <p class="detail">{rest.join(" ")}</p>
        )}
        {report?.verdict === "failed" && <Help debug={debug} report={report} />}
      </div>
      <Buttons debug={debug} />
    </section>
  );
}
