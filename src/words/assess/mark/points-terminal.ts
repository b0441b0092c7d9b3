/** The points that an assignment gives a program, as lines for a terminal. */
import type { Judgement } from "../../../assess/mark/report.js";
import { inColumns } from "../../columns.js";
import type { Voice } from "../../language.js";
import { POINTS_WORDS, checkName, pointsReason } from "./points.js";

/** Only the checks that lost points are listed. */
export function pointsLines({ score, outOf, checks }: Judgement, { language }: Voice): string[] {
  if (score === null) return [];
  const lost = checks
    .filter((check) => check.points < check.outOf)
    .map((check) => [
      checkName(check.id, language),
      `${check.points} / ${check.outOf}`,
      pointsReason(check, checks, language),
    ]);
  const lines = lost.length === 0 ? [] : inColumns(lost, (column) => column === 1);
  return ["", POINTS_WORDS[language].total(score, outOf), ...lines.map((line) => `  ${line}`)];
}
