/** How a testlib checker ends. Judging systems read the exit code and the opening words, so neither is translated. */
export const TESTLIB = {
  accepted: { exit: 0, opening: "ok" },
  "wrong-answer": { exit: 1, opening: "wrong answer" },
  malformed: { exit: 2, opening: "wrong output format" },
  fault: { exit: 3, opening: "FAIL" },
} as const;
