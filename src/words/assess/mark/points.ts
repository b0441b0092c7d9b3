/** Each check of a mark with its points, and why any were lost. */
import type { MarkCheck } from "../../../assess/mark/report.js";
import type { Catalogue, Language } from "../../language.js";
import { CHECKLIST_WORDS } from "../debug/checklist-words.js";

const en = {
  output: "Its boards are right",
  skipped: "Not reached, since another check failed.",
  unknown: "This could not be checked.",
  items: (right: number, all: number): string => `${right} of the ${all} items of one call are written and right.`,
  boards: (right: number, all: number): string => `${right} of ${all} boards are right.`,
  sizes: (right: number, all: number): string => `It is right for ${right} of the ${all} sizes.`,
  total: (score: number, outOf: number): string => `Points: ${score} of ${outOf}`,
};

const zh: typeof en = {
  output: "棋盘正确",
  skipped: "因其他检查未通过，此项无法检查。",
  unknown: "此项未能检查。",
  items: (right, all) => `单次调用的 ${all} 个检查项中有 ${right} 项已写完且正确。`,
  boards: (right, all) => `${all} 个棋盘中有 ${right} 个正确。`,
  sizes: (right, all) => `${all} 种规模中有 ${right} 种正确。`,
  total: (score, outOf) => `得分：${score} / ${outOf}`,
};

export const POINTS_WORDS: Catalogue<typeof en> = { en, zh };

export function checkName(id: MarkCheck["id"], language: Language): string {
  return id === "output" ? POINTS_WORDS[language].output : CHECKLIST_WORDS[language].checks[id];
}

/** It is empty for a check that earned all or, having failed, nothing. `all` are the checks of the same mark. */
export function pointsReason({ state, parts }: MarkCheck, all: readonly MarkCheck[], language: Language): string {
  const words = POINTS_WORDS[language];
  if (state === "skipped" && parts === null)
    return all.some((each) => each.state === "failed") ? words.skipped : words.unknown;
  return parts === null ? "" : words[parts.of](parts.right, parts.all);
}
