/**
 * The modules that the packed part takes from the running page, and does not bundle again. Those with state or with a
 * class must be here: a second copy of them would not see the page's signals or errors. scripts/build.mjs reads this list.
 */
export * from "@preact/signals";
export * from "preact/hooks";
export * from "preact/jsx-runtime";
export * from "../../engine/board/problem.js";
export * from "../../words/web/check-view-voice.js";
export * from "../../words/web/check-view-words.js";
export * from "../../words/web/frame-words.js";
export * from "../shell/controls.js";
export * from "../shell/download.js";
export * from "../shell/files.js";
export * from "../shell/icons.js";
export * from "../shell/keys.js";
export * from "../worker/lane.js";
