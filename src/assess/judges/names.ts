/** Apart from the table, so that help can list the judges without loading them. */
export const JUDGE_NAMES = ["luogu-p1228", "luogu-p1911", "boj-14601", "timus-1401", "cses-2423"] as const;

/** An online judge's problem. */
export type JudgeName = (typeof JUDGE_NAMES)[number];
