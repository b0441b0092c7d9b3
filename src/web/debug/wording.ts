/** The words of a report. They are packed with the editor, so that the page starts without them. */
export { CHECKLIST_WORDS } from "../../words/assess/debug/checklist-words.js";
export { isOfFunction, shownChanges, strayOf, toldFindings } from "../../words/assess/debug/shown-findings.js";
export { callSentence, debugVerdictSentences } from "../../words/assess/debug/verdict-words.js";
