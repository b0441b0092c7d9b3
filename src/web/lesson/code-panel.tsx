/** The listing, with the current line marked and kept in view. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DIALECTS, DIALECT_NAMES } from "../../engine/formats/listing/dialects.js";
import { runnable } from "../../engine/formats/listing/listing.js";
import { LESSON_WORDS } from "../../words/teach/lesson-words.js";
import { linkOfDraft } from "../debug/draft.js";
import { IconButton, Segments } from "../shell/controls.js";
import { colouredLines } from "./coloured-lines.js";
import type { LessonState } from "./state.js";

function Heading({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const words = lesson.shell.wordsOf(LESSON_WORDS).code;
  const { source } = lesson.timeline.trace.value;
  const dialect = DIALECTS[lesson.dialect.value];
  // It goes as a link does, so Check sets the student's own draft aside and Back returns here.
  const edit = async (): Promise<void> => {
    const lines = dialect.runsAs.without ? [`// ${words.withoutTypes}`, ...source] : source;
    lesson.visit(`v=1&view=check&code=${await linkOfDraft(runnable(dialect, lines))}`);
  };
  return (
    <div class="card-head">
      <Segments
        label={words.language}
        value={lesson.dialect.value}
        options={DIALECT_NAMES}
        nameOf={(name) => DIALECTS[name].title}
        onChange={(name) => (lesson.dialect.value = name)}
      />
      <IconButton icon="brush" label={words.edit} worded onClick={() => void edit()} />
      <IconButton
        icon="copy"
        label={words.copy}
        onClick={() => void lesson.shell.copyText(source.map((text) => `${text}\n`).join(""))}
      />
    </div>
  );
}

export function CodePanel({ lesson }: { readonly lesson: LessonState }): JSX.Element {
  const { timeline } = lesson;
  const words = lesson.shell.wordsOf(LESSON_WORDS).code;
  const { source, headLine: head, levels } = timeline.trace.value;
  const lines = useMemo(() => colouredLines(source, lesson.dialect.value === "python"), [source.join("\n")]);
  const now = timeline.now.value;
  const current = now?.line ?? (timeline.levelsLaid.value ? levels?.line : undefined) ?? -1;
  const writing = now?.writingLines ?? [];

  const listing = useRef<HTMLPreElement>(null);
  const mustSee = Math.max(head, current);
  const wouldSee = Math.max(head, current, ...writing);
  useLayoutEffect(() => {
    const box = listing.current;
    if (box === null) return undefined;
    // Starts at the function's head where it can, so that the code jumps no more than it must.
    const scroll = (): void => {
      const [first, line, last] = [head, mustSee, wouldSee].map((at) => box.querySelectorAll("code")[at]);
      const toLast = last.offsetTop + last.offsetHeight + 8 - box.clientHeight;
      box.scrollTop = Math.min(line.offsetTop, Math.max(first.offsetTop, toLast));
    };
    scroll();
    const observer = new ResizeObserver(scroll);
    observer.observe(box);
    return () => observer.disconnect();
  }, [head, mustSee, wouldSee, lines, timeline.position.value]);

  return (
    <section class="card code" aria-label={words.name}>
      <Heading lesson={lesson} />
      <pre ref={listing} tabIndex={0} data-scrolls>
        {lines.map((parts, at) => (
          <code
            key={at}
            class={at === now?.callerLine ? "caller" : writing.includes(at) ? "writing" : undefined}
            aria-current={at === current ? "step" : undefined}
          >
            {parts}
            {"\n"}
          </code>
        ))}
      </pre>
      <p class="hint">{words.wholeTile}</p>
    </section>
  );
}
