import type { JSX } from "preact";
import { PAGE_WORDS } from "../../words/page.js";
import { currentLink } from "./address.js";
import { IconButton } from "./controls.js";
import { useKeys } from "./keys.js";
import { chosenLanguage, chosenTheme, copyText, dark, language, notice, presenting, wordsOf } from "./settings.js";
import { VIEWS, currentView } from "./views.js";

function togglePresenting(): void {
  presenting.value = !presenting.value;
}

function Header(): JSX.Element {
  const words = wordsOf(PAGE_WORDS);
  const other = language.value === "en" ? "zh" : "en";
  return (
    <header>
      <h1>
        <svg viewBox="0 0 22 22" aria-hidden="true">
          <path d="M0 0h10v12h12v10H0z" fill="currentColor" />
          <path d="M12 0h10v10H12z" fill="#f5c400" />
        </svg>
        <span>{words.brand}</span>
      </h1>
      <nav aria-label={words.navigation}>
        {VIEWS.map((view) => (
          <button
            key={view.name}
            type="button"
            aria-current={view === currentView.value ? "page" : undefined}
            onClick={() => (currentView.value = view)}
          >
            {words.views[view.name]}
          </button>
        ))}
      </nav>
      <div class="tools">
        <IconButton icon="link" label={words.copyLink} onClick={() => void copyText(currentLink())} />
        <IconButton
          icon="screen"
          label={`${words.present} (F)`}
          pressed={presenting.value}
          onClick={togglePresenting}
        />
        <IconButton
          icon="moon"
          label={words.dark}
          pressed={dark.value}
          onClick={() => (chosenTheme.value = dark.value ? "light" : "dark")}
        />
        <button type="button" class="tool" lang={other} onClick={() => (chosenLanguage.value = other)}>
          {words.otherLanguage}
        </button>
      </div>
    </header>
  );
}

function Notice(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notice.value !== null && (
        <div class="notice">
          <span>{notice.value()}</span>
          <IconButton icon="close" label={wordsOf(PAGE_WORDS).dismiss} onClick={() => (notice.value = null)} />
        </div>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const { Component, name } = currentView.value;
  useKeys({ f: togglePresenting, Escape: () => (presenting.value = false) });
  return (
    <>
      <Header />
      <main class={name}>
        <Component />
      </main>
      <Notice />
    </>
  );
}
