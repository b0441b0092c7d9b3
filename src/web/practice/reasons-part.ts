/** The reasons for answers, which the first screen does not need. The build packs them at the end of the page. */
export { explanationOf } from "../../words/teach/answer-sentences.js";
