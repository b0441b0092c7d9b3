/** The frame around the views: the header, the tabs and the notice. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PAGE_WORDS } from "../../words/web/frame-words.js";
import type { Address } from "./address.js";
import { IconButton } from "./controls.js";
import { useDoubleClickRule } from "./double-click.js";
import { useFocusRules, useKeys } from "./keys.js";
import { useShell } from "./shell.js";

function Header({ address }: { readonly address: Address }): JSX.Element {
  const { shell } = address;
  const words = shell.wordsOf(PAGE_WORDS);
  const other = shell.language.value === "en" ? "zh" : "en";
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
        {address.tabs.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === address.current.value.name ? "page" : undefined}
            onClick={() => address.switchTo(name)}
          >
            {words.views[name]}
          </button>
        ))}
      </nav>
      {address.current.value.inHeader}
      <div class="tools">
        <IconButton icon="link" label={words.copyLink} onClick={() => void shell.copyText(address.link())} />
        <IconButton
          icon="screen"
          label={`${words.present} (F)`}
          pressed={shell.presenting.value}
          onClick={() => (shell.presenting.value = !shell.presenting.value)}
        />
        <IconButton
          icon="moon"
          label={words.dark}
          pressed={shell.dark.value}
          onClick={() => (shell.chosenTheme.value = shell.dark.value ? "light" : "dark")}
        />
        <button type="button" class="tool" lang={other} onClick={() => (shell.chosenLanguage.value = other)}>
          {words.otherLanguage}
        </button>
      </div>
    </header>
  );
}

/** A notice pushes the view down, so that it covers no control. */
function Notice({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const shell = useShell();
  const words = shell.wordsOf(PAGE_WORDS);
  const notice = shell.notice.value;
  useEffect(() => {
    if (notice !== null) shell.scrollToTop();
  }, [shell, notice]);
  return (
    <div class="notices" role="status">
      {notice !== null && (
        <div class="notice">
          <span>{notice()}</span>
          <IconButton icon="close" label={words.dismiss} onClick={() => (shell.notice.value = null)} />
        </div>
      )}
      {notice === null && children}
      {shell.hasCopied.value && <div class="copied">{words.copied}</div>}
    </div>
  );
}

export function App({ address }: { readonly address: Address }): JSX.Element {
  const { shell } = address;
  useFocusRules();
  useDoubleClickRule();
  const view = address.current.value;
  useKeys({
    f: () => (shell.presenting.value = !shell.presenting.value),
    Escape: () => (shell.presenting.value = false),
  });
  return (
    <>
      <Header address={address} />
      <Notice>{view.banner}</Notice>
      <main class={view.layout ?? view.name}>{view.content}</main>
    </>
  );
}
