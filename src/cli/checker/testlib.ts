/** How a testlib checker ends. Judging systems read the exit code, the opening words and the outcome, so none is translated. */
export const TESTLIB = {
  accepted: { exit: 0, opening: "ok", outcome: "accepted" },
  "wrong-answer": { exit: 1, opening: "wrong answer", outcome: "wrong-answer" },
  malformed: { exit: 2, opening: "wrong output format", outcome: "presentation-error" },
  fault: { exit: 3, opening: "FAIL", outcome: "fail" },
} as const;

export interface Ending {
  readonly verdict: keyof typeof TESTLIB;
  readonly sentence: string;
}

/** Whether an argument asks for the report in XML. */
export function isXmlFlag(arg: string): boolean {
  return arg === "-appes" || arg === "-APPES";
}

/** It declares testlib's encoding but holds only ASCII, so any reader gets the same text. */
export function xmlReport({ verdict, sentence }: Ending): string {
  const text = sentence
    .replaceAll(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "?")
    .replaceAll(/[<>&"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
  return `<?xml version="1.0" encoding="windows-1251"?><result outcome = "${TESTLIB[verdict].outcome}">${text}</result>\n`;
}
