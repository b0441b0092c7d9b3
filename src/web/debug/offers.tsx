/** What the box offers whether it holds source or output: examples, skeletons, and the draft that was set aside. */
import type { JSX } from "preact";
import { DEBUG_VIEW_WORDS, LANGUAGE_TITLES } from "../../words/web/debug-view-words.js";
import { Button, Menu } from "../shell/controls.js";
import type { Desk } from "./desk.js";
import { SOURCE_LANGUAGES } from "./draft.js";

/** `cells` writes each cell just before its quadrant's call; `cases` has four that each lay a tile and make four calls. */
const FORMS = { cpp: "cells", c: "cases", java: "loop", python: "loop", javascript: "loop" } as const;

export function ExampleMenu({ desk }: { readonly desk: Desk }): JSX.Element {
  const words = desk.shell.wordsOf(DEBUG_VIEW_WORDS).examples;
  return (
    <Menu icon="bulb" label={words.name}>
      {SOURCE_LANGUAGES.map((language) => (
        <div key={language} class="example">
          <p>
            {LANGUAGE_TITLES[language]}
            <small>{words.forms[FORMS[language]]}</small>
          </p>
          {(["wrong", "right"] as const).map((kind) => (
            <button
              key={kind}
              type="button"
              class="plain"
              aria-label={`${LANGUAGE_TITLES[language]}: ${words[kind]}`}
              onClick={({ currentTarget }) => {
                currentTarget.closest("details")?.removeAttribute("open");
                void desk.openExample(language, kind);
              }}
            >
              {words[kind]}
            </button>
          ))}
        </div>
      ))}
    </Menu>
  );
}

export function Skeletons({ desk }: { readonly desk: Desk }): JSX.Element {
  const label = desk.shell.wordsOf(DEBUG_VIEW_WORDS).skeleton;
  return (
    <div class="skeletons" role="group" aria-label={label}>
      <p aria-hidden="true">{label}</p>
      {SOURCE_LANGUAGES.map((language) => (
        <Button key={language} label={LANGUAGE_TITLES[language]} onClick={() => void desk.openSkeleton(language)} />
      ))}
    </div>
  );
}

export function EarlierDraft({ desk }: { readonly desk: Desk }): JSX.Element {
  const words = desk.shell.wordsOf(DEBUG_VIEW_WORDS);
  const count = desk.store.earlier.value.length;
  return (
    <div role="status">
      {count > 0 && (
        <div class="earlier">
          <p>{words.earlier(count)}</p>
          <Button label={words.bringBack} onClick={desk.bringBack} />
          <Button label={words.discard} onClick={() => desk.store.discardEarlier()} />
        </div>
      )}
      {desk.store.isUnsaved.value && <p class="earlier">{words.unsaved}</p>}
    </div>
  );
}
