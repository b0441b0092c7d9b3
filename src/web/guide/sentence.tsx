/** The guide's sentences, which mark **a new term**, `code`, a $variable$ and a power^{2}. */
import type { ComponentChildren, JSX } from "preact";
import { VALUE_COLOURS } from "../../engine/draw/value-colours.js";
import { MARKUP, unbroken } from "../../teach/guide/markup.js";
import { GUIDE_WORDS } from "../../words/teach/guide-words.js";
import { useShell } from "../shell/shell.js";

const COLOURS = new Map(Object.entries(VALUE_COLOURS));

/** The colour of a call's variable in the page's theme. Any other word has none. */
export function useValueColour(): (word: string) => string | undefined {
  const shade = useShell().dark.value ? "pale" : "deep";
  return (word) => COLOURS.get(word)?.[shade];
}

/** Code, with each variable in the colour of its mark on the board. */
export function Code({ text }: { readonly text: string }): JSX.Element {
  const colourOf = useValueColour();
  return (
    <>
      {text.split(/\b/u).map((word, at) => {
        const color = colourOf(word);
        return color === undefined ? (
          word
        ) : (
          <span key={at} style={{ color }}>
            {word}
          </span>
        );
      })}
    </>
  );
}

/** Splitting on a group puts the marked parts at the odd places. */
function marked(text: string): ComponentChildren {
  return text.split(MARKUP).map((part, at) => {
    if (at % 2 === 0) return unbroken(part);
    if (part.startsWith("*")) return <strong key={at}>{marked(part.slice(2, -2))}</strong>;
    if (part.startsWith("^")) return <sup key={at}>{marked(part.slice(2, -1))}</sup>;
    return part.startsWith("$") ? (
      <var key={at}>{part.slice(1, -1)}</var>
    ) : (
      <code key={at}>
        <Code text={part.slice(1, -1)} />
      </code>
    );
  });
}

export function Sentence({ text }: { readonly text: string }): JSX.Element {
  const shell = useShell();
  return <>{marked(shell.isTouched.value ? shell.wordsOf(GUIDE_WORDS).forTouch(text) : text)}</>;
}
