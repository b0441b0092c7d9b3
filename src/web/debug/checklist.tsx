/** The named checks behind a verdict, and what was run. */
import type { JSX } from "preact";
import type { DebugReport } from "../../assess/debug/report.js";
import { debugVoice } from "../../words/web/debug-view-words.js";
import { Icon } from "../shell/icons.js";
import type { DebugProps } from "./state.js";

const ICONS = { passed: "tick", failed: "close", skipped: "minus" } as const;

export function Checklist({ debug, report }: DebugProps & { readonly report: DebugReport }): JSX.Element | null {
  const words = debug.shell.wordsOf(debug.wording.CHECKLIST_WORDS);
  if (report.checks.every(({ state }) => state === "skipped")) return null;
  // The toolbar has the function's call.
  const ran = debug.wording.callSentence({ ...report, call: null }, debugVoice(debug.shell.language.value));
  return (
    <div class="coverage">
      <ul class="checks">
        {report.checks.map(({ id, state }) => (
          <li key={id} class={state} title={words.states[state]}>
            <span role="img" aria-label={words.states[state]}>
              <Icon name={ICONS[state]} />
            </span>
            {words.checks[id]}
          </li>
        ))}
      </ul>
      {ran !== "" && <p class="hint">{ran}</p>}
    </div>
  );
}
