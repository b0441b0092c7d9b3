// Sources as a blog, a chat or a word processor leaves them. The real compilers say which are refused.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gatherProgram } from "../../../src/assess/sources/gather.ts";
import { mendTyping } from "../../../src/assess/sources/typing.ts";
import { parserFor } from "../../../src/lang/parse.ts";
import { scratch } from "../../support/command.js";
import { WHOLE_C, WHOLE_PY } from "../../support/programs.js";

const cleaned = (name, text) => gatherProgram([{ name, text }], name).files[0].text;
const numbered = (label) => (text) =>
  text.replaceAll(/.*\n/gu, (line, at) => label(text.slice(0, at).split("\n").length) + line);

describe.each([
  ["a.c", WHOLE_C],
  ["a.py", WHOLE_PY],
])("a pasted %s", (name, source) => {
  it("is the clean one, on the lines that it had", () => {
    const numbers = [
      (n) => `${n} `,
      (n) => `${n}.\t`,
      (n) => `${String(n).padStart(3)} | `,
      (n) => String(n).padEnd(4),
    ];
    const above = ["", "实验二 棋盘覆盖\n", "Lab 2 (chess)\n\nHere's my code:\n"];
    const paste = fc.record({
      number: fc.constantFrom((text) => text, ...numbers.map(numbered)),
      title: fc.constantFrom(...above),
      below: fc.constantFrom("", "运行结果：\n2 2 3 3\n"),
      isFenced: fc.boolean(),
      end: fc.constantFrom("\n", "\r", "\r\n"),
      mark: fc.constantFrom("", "\uFEFF"),
      ending: fc.constantFrom("", ".txt"),
    });
    fc.assert(
      fc.property(paste, ({ number, title, below, isFenced, end, mark, ending }) => {
        const fence = isFenced ? "```\n" : "";
        const text = mark + (title + fence + number(source) + fence + below).replaceAll("\n", end);
        const expected = (title + fence).replaceAll(/./gu, "") + source + (fence + below).replaceAll(/./gu, "");
        expect(cleaned(name + ending, text).replaceAll("\r\n", "\n")).toBe(expected);
      }),
      { numRuns: 200 },
    );
  });
});

it.each([
  ["a.py", `"""Use:\n\`\`\`\ncover()\n\`\`\`\n"""\nN = 8\n${WHOLE_PY}Main()\n`],
  ["a.py", `improt sys\n${WHOLE_PY}`],
  ["a.c", `/*\n\`\`\`\nTitle\n*/\n${WHOLE_C}`],
  ["a.c", `#inlcude <math.h>\n${WHOLE_C}`],
])("takes nothing from the code of %s", (name, text) => {
  expect(cleaned(name, text)).toBe(text);
});

const TOOLS = {
  c: ["a.c", "gcc", "-fsyntax-only"],
  java: ["A.java", "javac", "-encoding", "UTF-8"],
  python: ["a.py", "python3", "-m", "py_compile"],
  javascript: ["a.js", process.execPath, "--check"],
};

function builds(language, text) {
  const [name, tool, ...flags] = TOOLS[language];
  const cwd = scratch();
  writeFileSync(path.join(cwd, name), text);
  const { status, error } = spawnSync(tool, [...flags, name], { cwd });
  if (error) throw error;
  return status === 0;
}

it.each([
  ["c", "int a;\nint\u00A0b;", 2],
  ["c", "int a;\n\u200B\nint b;", 2],
  ["c", "char *a = “你好，世界”;", 1],
  ["c", "void f(int i) { i–; i = i – 1； }", 1],
  ["c", "#include\u00A0<stdio.h>\nint a;", 1],
  ["c", "#define N （8）\nint a[N];", 1],
  ["c", "int f(void) {\n  int a = 1\n  return a;\n}", 2],
  ["c", "int g(int);\nvoid f(int a) {\n  if (a)\n    g(a) // one\n\n  g(1);\n}", 4],
  ["c", '// “a”，\nchar *a = "“b”，\u00A0"; /* – */ int 棋盘;', null],
  ["c", "#include <stdio.h>\u00A0\n#if 0\n说明：无\n#endif\n#pragma region 一，二\n#define N （8）\nint a;", null],
  ["c", "struct P {\n  int a\n};", null],
  ["c", "#define STEP(a) a++;\nvoid f(int a) {\n  STEP(a)\n  a++;\n}", null],
  ["java", "class A {\n\u3000int a； }", 2],
  ["java", "class A {\n  int a = 1\n  int b;\n}", 2],
  ["java", "class A { int\u200B a; char b = '，'; }", null],
  ["python", "if 1：\n\u00A0 print（‘a’）", 1],
  ["python", "if 1:\n    a = 1\n\tb = 2\n", 3],
  ["python", "if 1:\n\ta = (1,\n    2)\nif 2:\n    ｂ = '''\n\t，'''  # ；\n", null],
  ["javascript", "let a = 1；", 1],
  ["javascript", "let\u00A0a = `，`.split(/[，“]/)\nlet b", null],
])("finds a slip in the %s of %j just where the compiler refuses it", async (language, text, line) => {
  const typing = mendTyping(text, language, await parserFor(language));
  expect([typing?.slips[0].line ?? null, builds(language, text)]).toEqual([line, line === null]);
  expect(typing === undefined || builds(language, typing.mended)).toBe(true);
});

it("leaves the inside of a string whose quotes it straightens", async () => {
  expect(mendTyping("char *a = “你好，世界”;", "c", await parserFor("c")).mended).toBe('char *a = "你好，世界";');
});
