/** The checklist of one call as HTML, for the page and the feedback pages alike. */
import type { ChecklistItem, DebugChecklist } from "../../../assess/debug/one-call/report.js";
import { CORNER_NAMES } from "../../../engine/board/cell.js";
import type { CornerName } from "../../../engine/board/cell.js";
import { TILE_WORDS } from "../../engine/tile-words.js";
import type { Voice } from "../../language.js";
import { ONE_CALL_WORDS, progressSentences } from "../debug/one-call-words.js";
import { escaped, paragraph } from "./text.js";

/** A tick in a disc, a cross in a square and an empty ring, so that no state is told by colour alone. */
export const SIGNS: Readonly<Record<ChecklistItem["state"], string>> = {
  passed: '<circle cx="8" cy="8" r="7.5"/><path d="M4.5 8.3l2.5 2.5 4.5-5.3"/>',
  failed: '<rect x="1" y="1" width="14" height="14" rx="2"/><path d="M5 5l6 6M11 5l-6 6"/>',
  unwritten: '<circle cx="8" cy="8" r="6.5" pathLength="24"/>',
};

export function signMarkup(state: ChecklistItem["state"], { language }: Voice): string {
  const name = escaped(ONE_CALL_WORDS[language].states[state]);
  return `<svg class="sign is-${state}" viewBox="0 0 16 16" role="img"><title>${name}</title>${SIGNS[state]}</svg>`;
}

export function progressMarkup(checklist: DebugChecklist, voice: Voice): string {
  return paragraph(progressSentences(checklist, voice).join(voice.language === "zh" ? "" : " "));
}

/** The call's own items, and under them those of each quadrant, where that quadrant lies. */
export function itemsMarkup({ items }: DebugChecklist, voice: Voice): string {
  const names = ONE_CALL_WORDS[voice.language].items;
  const listOf = (quadrant: CornerName | null): string => {
    const rows = items
      .filter((item) => item.quadrant === quadrant)
      .map(({ id, state }) => `<li class="is-${state}">${signMarkup(state, voice)}${escaped(names[id])}</li>`);
    return `<ul>${rows.join("")}</ul>`;
  };
  const quadrants = CORNER_NAMES.map((quadrant) => {
    const name = TILE_WORDS[voice.language].corner[quadrant];
    return `<div role="group" aria-label="${name}"><p aria-hidden="true">${name}</p>${listOf(quadrant)}</div>`;
  });
  return `${listOf(null)}<div class="four">${quadrants.join("")}</div>`;
}
