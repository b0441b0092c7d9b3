/** The words of a report. They are packed with the editor, so that the page starts without them. */
export { CHECKLIST_WORDS } from "../../words/assess/debug/checklist-words.js";
export {
  isAbsence,
  isOfFunction,
  shownChanges,
  strayOf,
  toldFindings,
} from "../../words/assess/debug/shown-findings.js";
export { callSentence, debugVerdictSentences } from "../../words/assess/debug/verdict-words.js";
export { guidePlaceOf } from "../../words/assess/debug/one-call-words.js";
export { itemsMarkup, progressMarkup } from "../../words/assess/markup/checklist.js";
export { givenSentence } from "../../words/assess/markup/compared.js";
export { choiceMarkup, keyMarkup, pictureMarkup } from "../../words/assess/markup/picture.js";
export { ONE_CALL_STYLE } from "../../words/assess/markup/style.js";
