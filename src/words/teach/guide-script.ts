/** All that the guide's pages say, in one language. */
import type { GuideScript } from "../../teach/guide/script.js";
import type { Language } from "../language.js";
import { GUIDE_COST_WORDS } from "./guide-cost-words.js";
import { GUIDE_IDEA_WORDS } from "./guide-idea-words.js";
import { GUIDE_THEORY_WORDS } from "./guide-theory-words.js";
import { GUIDE_WORDS } from "./guide-words.js";

export function guideScript(language: Language): GuideScript {
  return {
    ...GUIDE_IDEA_WORDS[language],
    ...GUIDE_THEORY_WORDS[language],
    ...GUIDE_COST_WORDS[language],
    laying: GUIDE_WORDS[language].laying,
  };
}
