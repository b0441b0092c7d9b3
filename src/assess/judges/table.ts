/** Every online judge, as its statement describes it. */
import { elbowList } from "./elbow-list.js";
import { holeJudge } from "./hole-judge.js";
import type { JudgeRules } from "./judge.js";
import type { JudgeName } from "./names.js";
import { numberGrid } from "./number-grid.js";
import { rectanglesJudge } from "./rectangles-judge.js";

export const JUDGES: Readonly<Record<JudgeName, JudgeRules>> = {
  "luogu-p1228": holeJudge({ input: "{k}\n{row1} {col1}", largestK: 10, answer: elbowList() }),
  "luogu-p1911": holeJudge({
    input: "{k} {row1} {col1}",
    largestK: 10,
    answer: numberGrid({ holeMark: 0, onlyOrder: "rows" }),
  }),
  "boj-14601": holeJudge({
    input: "{k}\n{col1} {up1}",
    largestK: 7,
    answer: numberGrid({ holeMark: -1, highest: 19_000 }),
  }),
  "timus-1401": holeJudge({ input: "{k}\n{row1} {col1}", largestK: 9, answer: numberGrid({ holeMark: 0 }) }),
  "cses-2423": rectanglesJudge(100),
};
