/** Learn's guided path: a board, a few sentences and a task on each page. */
import type { JSX } from "preact";
import { CHAPTERS } from "../../teach/guide/chapters.js";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import type { MakePart, PartName } from "../learn/part.js";
import { IconButton } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import { useKeys } from "../shell/keys.js";
import { GuideBoard } from "./board.js";
import { Reading } from "./reading.js";
import { Sentence } from "./sentence.js";
import { GuideState } from "./state.js";

interface GuideProps {
  readonly guide: GuideState;
}

function Chapters({ guide }: GuideProps): JSX.Element {
  const words = guide.shell.wordsOf(GUIDE_WORDS);
  const { chapter, page } = guide.place.value;
  return (
    <nav class="chapters" aria-label={words.contents}>
      {CHAPTERS.map((pages, at) => (
        <button
          key={at}
          type="button"
          aria-label={`${at + 1} ${words.chapters[at]}`}
          aria-current={at === chapter ? "step" : undefined}
          onClick={() => guide.goTo(at)}
        >
          <span class="pages">
            {pages.map((_, each) => (
              <span key={each} class={at < chapter || (at === chapter && each <= page) ? "read" : undefined} />
            ))}
          </span>
          <b>{at + 1}</b> <span class="name">{words.chapters[at]}</span>
        </button>
      ))}
    </nav>
  );
}

/** What to do, and the answer to what was done. Once the task is done, only what it showed is left. */
function Coach({ guide }: GuideProps): JSX.Element {
  const { words, reply, isWrong } = guide.slide.value;
  const isAnswered = guide.isDone.value && reply !== undefined;
  return (
    <div class={isAnswered ? "coach done" : "coach"} aria-live="polite">
      <Icon name={isAnswered ? "tick" : "target"} />
      {!isAnswered && (
        <p class="task">
          <Sentence text={words.task} />
        </p>
      )}
      {reply !== undefined && (
        <p class={isWrong === true ? "reply wrong" : "reply"}>
          <Sentence text={reply} />
        </p>
      )}
    </div>
  );
}

function Turning({ guide }: GuideProps): JSX.Element {
  const words = guide.shell.wordsOf(GUIDE_WORDS);
  const isDone = guide.isDone.value;
  return (
    <div class="turning">
      <IconButton icon="back" label={words.back} worded disabled={guide.isFirst.value} onClick={guide.back} />
      <IconButton icon="undo" label={words.restart} worded disabled={!guide.isBegun.value} onClick={guide.restart} />
      <button
        type="button"
        class={isDone ? "onward primary" : "onward plain"}
        style={{ visibility: guide.isLast.value ? "hidden" : undefined }}
        aria-keyshortcuts="ArrowRight"
        data-once
        onClick={guide.forward}
      >
        {isDone ? words.next : words.showMe}
        <Icon name="forward" />
      </button>
    </div>
  );
}

function Guide({ guide, show }: GuideProps & { readonly show: (part: PartName) => void }): JSX.Element {
  const { forward, back } = guide;
  useKeys({
    ArrowRight: forward,
    PageDown: forward,
    " ": ({ shiftKey }) => (shiftKey ? back() : forward()),
    ArrowLeft: back,
    PageUp: back,
    ...Object.fromEntries(CHAPTERS.map((_, at) => [at + 1, () => guide.goTo(at)])),
  });
  return (
    <>
      <Chapters guide={guide} />
      <Reading guide={guide} show={show} />
      <GuideBoard guide={guide} />
      <div class="coach-room">
        <Coach guide={guide} />
      </div>
      <Turning guide={guide} />
    </>
  );
}

export const guidePart: MakePart = (shell, _visit, show) => {
  const guide = new GuideState(shell);
  return {
    content: <Guide guide={guide} show={show} />,
    fields: () => guide.fields(),
    memo: () => guide.memo(),
    open: (fields, memo) => guide.open(fields, memo),
  };
};
