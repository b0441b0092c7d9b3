/** Starts the page, and ties it to what there is only one of: the window, the address and the document. */
import "./old-browsers/start.js";
import { effect } from "@preact/signals";
import { render } from "preact";
import { PAGE_WORDS } from "../words/web/frame-words.js";
import { checkView } from "./check/view.js";
import { learnViews } from "./learn/view.js";
import { playView } from "./play/view.js";
import { Address } from "./shell/address.js";
import { App } from "./shell/app.js";
import { Shell, ShellContext } from "./shell/shell.js";
import { solveView } from "./solve/view.js";
import "./styles/play.css";
import "./styles/solve.css";
import "./styles/check.css";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/learn.css";
import "./styles/guide.css";
import "./styles/guide-board.css";
import "./styles/practice.css";
import "./styles/worksheet.css";
import "./styles/lesson.css";
import "./styles/code-and-stack.css";
import "./styles/lesson-layout.css";
import "./styles/debug.css";
import "./styles/one-call.css";
import "./styles/beside-board.css";

const shell = new Shell(document.body, window);
const visit = (hash: string): void => address.visit(hash);
const views = [
  ...learnViews(shell, visit, (part) => address.switchTo("lesson", part)),
  playView(shell),
  solveView(shell),
  checkView(shell, visit),
];
const address: Address = new Address(shell, views);
address.follow();

effect(() => {
  document.documentElement.lang = shell.language.value === "zh" ? "zh-CN" : "en";
  document.documentElement.dataset["theme"] = shell.dark.value ? "dark" : "light";
  document.documentElement.toggleAttribute("data-presenting", shell.presenting.value);
  document.title = shell.wordsOf(PAGE_WORDS).title;
});
// A fault of our own, such as a worker that died, is told and not just logged.
addEventListener("unhandledrejection", ({ reason }: { readonly reason: unknown }) => {
  shell.notice.value = () => shell.wordsOf(PAGE_WORDS).ownFault(String(reason));
});
render(
  <ShellContext.Provider value={shell}>
    <App address={address} />
  </ShellContext.Provider>,
  shell.root,
);
