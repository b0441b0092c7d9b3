/** The verdict's card: its sentences, and the place of each of its other parts. */
import type { JSX } from "preact";
import { failureSentence } from "../../words/web/check-view-voice.js";
import { CHECK_VIEW_WORDS } from "../../words/web/check-view-words.js";
import { DEBUG_VIEW_WORDS, debugVoice } from "../../words/web/debug-view-words.js";
import { withCode } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import { Checklist } from "./checklist.js";
import { hasCode } from "./draft.js";
import { Findings, WrongStep } from "./findings.js";
import { Fix } from "./fix.js";
import { HelpButtons } from "./help-buttons.js";
import { Progress } from "./one-call.js";
import type { DebugProps } from "./state.js";

const ICONS = { passed: "tick", failed: "close", undecided: "question", unfinished: "brush" } as const;

function sentences({ debug }: DebugProps): readonly string[] {
  const language = debug.shell.language.value;
  const now = debug.outcome.value;
  if (!hasCode(debug.store.draft.value)) return [DEBUG_VIEW_WORDS[language].empty];
  if (now === null) return [CHECK_VIEW_WORDS[language].checking];
  if ("error" in now) return [failureSentence(language, now)];
  if (debug.isUnfinished.value) return DEBUG_VIEW_WORDS[language].unfinished;
  const said = debug.wording.debugVerdictSentences(now.report, debugVoice(language));
  return now.failsAsWritten ? [said[0], DEBUG_VIEW_WORDS[language].failsAsWritten] : said;
}

export function Verdict({ debug }: DebugProps): JSX.Element {
  const report = debug.report.value;
  const tone = debug.isUnfinished.value ? "unfinished" : debug.failsAsWritten.value ? "undecided" : report?.verdict;
  const [first, ...rest] = sentences({ debug });
  return (
    <section class={`card verdict ${tone ?? ""}`} aria-label={debug.shell.wordsOf(DEBUG_VIEW_WORDS).verdict}>
      <span class="badge">{tone !== undefined && <Icon name={ICONS[tone]} />}</span>
      <div class="said" aria-live="polite" tabIndex={0} data-scrolls>
        <p class="headline">{withCode(first)}</p>
        {rest.length > 0 && (!debug.isStaged.value || debug.isUnfinished.value || debug.help.value === "board") && (
          <p class="detail">{rest.join(" ")}</p>
        )}
        <Progress debug={debug} />
        <Findings debug={debug} findings={debug.slips.value} />
        <WrongStep debug={debug} />
        <Fix debug={debug} />
        {report !== null && !debug.isUnfinished.value && <Checklist debug={debug} report={report} />}
      </div>
      <HelpButtons debug={debug} />
    </section>
  );
}
