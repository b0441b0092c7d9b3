/** Writes a judge's checker in C++11. It holds only the code and the sentences that this judge needs. */
import type { CheckerRules } from "../judge.js";
import { isMalformed } from "../rejection.js";
import { ENDING } from "./ending.js";
import { READING, VERDICTS } from "./reading.js";
import { rulesOf } from "./rules.js";
import { CALLS, SETTINGS } from "./systems.js";
import type { Setting } from "./systems.js";

/** The checker's heading, and its sentences by name, with blanks such as `{line}`. */
export interface CheckerWords {
  readonly about: string;
  readonly choose: string;
  readonly accepted: string;
  readonly rejections: readonly (readonly [code: string, sentence: string])[];
  /** For an output that cannot be read to its end. */
  readonly unread: Readonly<Record<string, string>>;
  readonly faults: Readonly<Record<string, string>>;
}

const HEADERS = ["algorithm", "cerrno", "cstdio", "cstdlib", "string", "sys/stat.h", "vector"];

function heading(system: Setting, { about, choose }: CheckerWords): string {
  return `// ${about}
//   g++ -std=c++11 -O2 -o checker checker.cpp

enum System {
${SETTINGS.map((each) => `  ${`${each.toUpperCase()},`.padEnd(10)} // checker ${CALLS[each]}`).join("\n")}
};

// ${choose}
#ifndef SYSTEM
#define SYSTEM ${system.toUpperCase()}
#endif

${HEADERS.map((name) => `#include <${name}>`).join("\n")}
`;
}

function reasonsUsedIn(code: string, words: CheckerWords): string {
  const used = new Set(code.match(/\w+/gu));
  const reasons = [
    ["right", "ACCEPTED", words.accepted],
    ...words.rejections.map(([name, text]) => [name, isMalformed({ code: name }) ? "MALFORMED" : "WRONG", text]),
    ...Object.entries(words.unread).map(([name, text]) => [name, "MALFORMED", text]),
    ...Object.entries(words.faults).map(([name, text]) => [name, "FAULT", text]),
  ];
  return reasons
    .map(([name, verdict, text]) => {
      const constant = name.replaceAll(/-|(?=[A-Z])/gu, "_").toUpperCase();
      return used.has(constant) ? `const Reason ${constant} = {${verdict}, ${JSON.stringify(text)}};\n` : "";
    })
    .join("");
}

export function checkerSource(statement: CheckerRules, system: Setting, words: CheckerWords): string {
  const code = [READING, rulesOf(statement), ENDING].join("\n");
  return [heading(system, words), VERDICTS, reasonsUsedIn(code, words), code].join("\n");
}
