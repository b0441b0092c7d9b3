/** The text of a page of the guide. Where the screen is too low for it, it scrolls, and says that there is more. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import type { PartName } from "../learn/part.js";
import { Icon } from "../shell/icons.js";
import { Exhibited } from "./exhibits.js";
import { Sentence } from "./sentence.js";
import type { GuideState } from "./state.js";

interface ReadingProps {
  readonly guide: GuideState;
  readonly show: (part: PartName) => void;
}

/** A press of the cue leaves the last lines in sight, so that the reader keeps their place. */
const SCROLLED_SHARE = 0.75;

export function Reading({ guide, show }: ReadingProps): JSX.Element {
  const { words, exhibit } = guide.slide.value;
  const article = useRef<HTMLElement>(null);
  const hasMore = useSignal(false);
  const measure = (): void => {
    const last = article.current?.lastElementChild;
    const bottom = article.current?.getBoundingClientRect().bottom ?? 0;
    hasMore.value = (last?.getBoundingClientRect().bottom ?? 0) > bottom + 1;
  };
  const readOn = (): void =>
    article.current?.scrollBy({
      top: SCROLLED_SHARE * article.current.clientHeight,
      behavior: guide.shell.reducedMotion.value ? "auto" : "smooth",
    });
  useLayoutEffect(() => article.current?.scrollTo(0, 0), [guide.place.value]);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(measure);
    if (article.current !== null) sizes.observe(article.current);
    return () => sizes.disconnect();
  }, [guide.slide.value]);
  const cues = guide.shell.wordsOf(GUIDE_WORDS).below;
  return (
    <div class="reading">
      <article ref={article} tabIndex={0} data-scrolls aria-labelledby="guide-title" onScroll={measure}>
        <h2 id="guide-title" aria-live="polite">
          <Sentence text={words.title} />
        </h2>
        {words.text.map((paragraph) => (
          <p key={paragraph}>
            <Sentence text={paragraph} />
          </p>
        ))}
        {exhibit && <Exhibited exhibit={exhibit} show={show} />}
      </article>
      {hasMore.value && (
        <button type="button" class="read-on" onClick={readOn}>
          {cues[exhibit?.kind === "table" || exhibit?.kind === "code" ? exhibit.kind : "text"]}
          <Icon name="forward" />
        </button>
      )}
    </div>
  );
}
