/** A judgement's points in words. The worker makes them, so that the page needs none of marking's sentences. */
import type { Judgement, MarkCheck } from "../../assess/mark/report.js";
import { checkName, pointsReason } from "../../words/assess/mark/points.js";
import type { Catalogue, Language } from "../../words/language.js";

export const inBoth = <Said>(say: (language: Language) => Said): Catalogue<Said> => ({ en: say("en"), zh: say("zh") });

export interface Points extends Pick<Judgement, "score" | "outOf"> {
  readonly checks: readonly (MarkCheck & { readonly name: Catalogue<string>; readonly reason: Catalogue<string> })[];
}

export function pointsOf({ score, outOf, checks }: Judgement): Points {
  const worded = checks.map((check) => ({
    ...check,
    name: inBoth((language) => checkName(check.id, language)),
    reason: inBoth((language) => pointsReason(check, checks, language)),
  }));
  return { score, outOf, checks: worded };
}
