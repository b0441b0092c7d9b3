/** A fix, as the lines that it takes out and puts in, and why. */
import type { JSX } from "preact";
import type { DebugChange } from "../../assess/debug/fix/report.js";
import { changedStretch, indentWidth } from "../../words/assess/debug/changed-stretch.js";
import { withCode } from "../shell/controls.js";
import type { DebugProps } from "./state.js";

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

export function Fix({ debug }: DebugProps): JSX.Element | null {
  const language = debug.shell.language.value;
  const now = debug.outcome.value;
  const fix = debug.shownFix.value;
  if (fix === null || now === null || "error" in now) return null;
  const { changes, more } = debug.wording.shownChanges(fix, now.report.findings, language);
  const lines = changes.flatMap(({ before, after }) => [...before, ...after]).filter((text) => /\S/u.test(text));
  const margin = Math.min(...lines.map(indentWidth));
  return (
    <>
      <div class="diff">
        {fix.file !== null && <p>{fix.file}</p>}
        {changes.map((change, at) => (
          <Change key={at} change={change} margin={margin} />
        ))}
      </div>
      {more !== "" && <p class="detail">{more}</p>}
      {fix.slips.length > 0 && <p>{withCode(now.reason[language])}</p>}
    </>
  );
}
