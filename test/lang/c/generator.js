// Makes a program of expressions over all the arithmetic types, in loops and branches, with nothing undefined in it.

const WHOLES = [
  "char",
  "unsigned char",
  "short",
  "unsigned short",
  "int",
  "unsigned",
  "long long",
  "unsigned long",
  "bool",
];
const LITERALS = [
  "0",
  "1",
  "7",
  "-3",
  "255",
  "'a'",
  "40000",
  "3000000000u",
  "0x7fff",
  "5000000000",
  "9007199254740993LL",
];
const FORMATS = ["%lld", "%8lld", "%-6lld|", "%+07lld", "%llx", "%#llo", "%.4lld", "%llu"];
const REAL_FORMATS = ["%f", "%.2f", "%10.3e", "%g", "%#g", "%-9.0f|", "%+.12g"];
const MANIPULATORS = [
  "setw(9)",
  "left",
  "right",
  "internal",
  "hex",
  "dec",
  "dec",
  "fixed",
  "defaultfloat",
  "setprecision(3)",
  "showpos",
  "noshowpos",
  "setfill('*')",
];

export function generatedProgram(seed, isCpp) {
  let state = seed;
  const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
  const pick = (all) => all[below(all.length)];
  const variable = () => `v${below(WHOLES.length)}`;
  const whole = (depth) => {
    if (depth === 0) return below(3) === 0 ? `(${pick(LITERALS)})` : variable();
    const a = whole(depth - 1);
    const b = whole(below(depth));
    return pick([
      `(${a} ${pick(["&", "|", "^", "<", ">=", "==", "&&", "||"])} ${b})`,
      // Signed overflow is undefined, so one operand is unsigned, or both are small.
      `((${pick(["unsigned long", "unsigned long long"])})${a} ${pick(["+", "-", "*"])} ${b})`,
      `((unsigned)${a} ${pick(["+", "-", "*"])} (int)${b})`,
      `((short)${a} ${pick(["+", "-", "*"])} (char)${b})`,
      `(${a} ${pick(["/", "%"])} ((${b} & 15) + 2))`,
      `(${a} >> (${b} & 7))`,
      `(${pick(["~", "!", `(${pick(WHOLES)})`])}${a})`,
      `(${b} ? ${a} : ${variable()})`,
    ]);
  };
  const real = () =>
    `((short)${whole(1)} ${pick(["+", "-", "*", "/"])} ${pick(["0.1", "2.5f", "1e-3", "7.0f", "single"])})`;
  const printing = () =>
    isCpp && below(2) === 0
      ? `cout << ${pick(MANIPULATORS)} << ${pick([`+${whole(2)}`, real()])} << endl;`
      : pick([
          `printf("${pick(FORMATS)}\\n", (long long)${whole(3)});`,
          `printf("${pick(REAL_FORMATS)}\\n", ${real()});`,
        ]);
  const statement = (depth) =>
    pick([
      printing,
      printing,
      () => `${variable()} ${pick(["=", "^=", "|="])} ${whole(2)};`,
      () => `v4 = ${real()};`,
      () =>
        depth === 0 ? printing() : `if (${whole(1)}) { ${statement(depth - 1)} } else { ${statement(depth - 1)} }`,
      () =>
        depth === 0
          ? printing()
          : `for (int i = 0; i < 3; i++) { if (${whole(1)} & i) ${pick(["break", "continue"])}; ${statement(depth - 1)} }`,
    ])();
  return [
    isCpp
      ? "#include <cstdio>\n#include <iomanip>\n#include <iostream>\nusing namespace std;"
      : "#include <stdbool.h>\n#include <stdio.h>",
    "int main() {",
    "float single = 0.3f;",
    ...WHOLES.map((type, index) => `${type} v${index} = ${pick(LITERALS)};`),
    ...Array.from({ length: 400 }, () => statement(2)),
    "}",
  ].join("\n");
}
