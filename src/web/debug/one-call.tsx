/** The checklist and the picture of one call. Their markup is that of the feedback pages, and is packed with the editor. */
import type { JSX } from "preact";
import { voice } from "../../words/web/check-view-voice.js";
import { DEBUG_VIEW_WORDS } from "../../words/web/debug-view-words.js";
import type { DebugProps } from "./state.js";

const holding = (markup: string): { dangerouslySetInnerHTML: { __html: string } } => ({
  dangerouslySetInnerHTML: { __html: markup },
});

/** What is right so far, and what comes next. It gives way to the findings, which say that more exactly. */
export function Progress({ debug }: DebugProps): JSX.Element | null {
  const { checklist, sight, isStale } = debug.oneCall;
  const isAsked = debug.help.value !== "board" && debug.isStaged.value && !debug.isUnfinished.value;
  const isTold = isAsked || debug.slips.value.length > 0 || debug.shownFix.value !== null;
  if (checklist.value === null || sight.value !== "call" || isStale.value || isTold) return null;
  const markup = debug.wording.progressMarkup(checklist.value, voice(debug.shell.language.value));
  return <div class="call-progress" {...holding(markup)} />;
}

export function OneCall({ debug: { shell, wording, oneCall } }: DebugProps): JSX.Element | null {
  const checklist = oneCall.checklist.value;
  if (checklist === null) return null;
  const words = shell.wordsOf(DEBUG_VIEW_WORDS);
  const told = voice(shell.language.value);
  const shown = oneCall.shown.value;
  return (
    <section class="card one-call" aria-label={words.sights.call} aria-busy={oneCall.isStale.value}>
      <style>{wording.ONE_CALL_STYLE}</style>
      <div class="call-items" {...holding(wording.itemsMarkup(checklist, told))} />
      <div class="call-shown">
        <div class="segments" role="group" aria-label={words.holes}>
          <span aria-hidden="true">{words.hole}</span>
          {checklist.shown.map((each, at) => (
            <button
              key={at}
              type="button"
              title={wording.givenSentence(each, told)}
              aria-pressed={each === shown}
              onClick={() => (oneCall.chosenBoard.value = each.given)}
              {...holding(wording.choiceMarkup(each, told))}
            />
          ))}
        </div>
        {shown && <div class="call-picture" {...holding(wording.pictureMarkup(shown, told))} />}
      </div>
      <ul class="call-key" aria-hidden="true" {...holding(wording.keyMarkup(told))} />
    </section>
  );
}
