// A file fails for its syntax only if its language's own tools refuse it too.
import { expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { really } from "../../lang/oracle.js";

const NAMES = { c: "a.c", cpp: "a.cpp", java: "Main.java", python: "a.py", javascript: "a.js" };
const java = (body) => `public class Main {\npublic static void main(String[] args) {\n${body}\n}\n}\n`;

function isTaken(language, source) {
  const { builds, errors } = really(language, source);
  return builds && !errors.includes("SyntaxError");
}

test.each([
  ["java", java("Math.max(1;, 2);"), 3],
  ["python", "x = 1\nprint(x,, 2)\n", 2],
  ["javascript", "let x = 1;\nlet y = (x + ;\n", 2],
  ["c", "int main() {\n  return (1 + 2;\n}\n", 2],
  ["c", "int f() { return 1; }\nint main() {\n  if (f()) {\n  return 0;\n}\n", 2],
  ["cpp", "int main() {\n  return 0;\n}\n}\n", 4],
  ["cpp", "int a;\n<<<<<<< HEAD\nint b;\n=======\n>>>>>>> other\nint main() {}\n", 2],
])("a named file in %s fails at its line, and a paste is undecided", async (language, source, line) => {
  expect(isTaken(language, source)).toBe(false);
  expect(await debug(source, { fileName: NAMES[language] })).toMatchObject({
    verdict: "failed",
    fault: "build",
    findings: [{ kind: "syntax", line }],
  });
  expect(await debug(source, { language })).toMatchObject({ verdict: "undecided", reason: { code: "syntax" } });
});

test("a struct without its semicolon fails", async () => {
  const source = "struct P {\n  int x;\n}\nint main() { return 0; }\n";
  expect(isTaken("cpp", source)).toBe(false);
  expect(await debug(source, { fileName: "a.cpp" })).toMatchObject({ fault: "build", line: 3 });
});

test.each([
  ["python", "def f():\n    return (1 +\n2)\n"],
  ["python", 'print(f"{1:=^5}")\n'],
  ["java", java(String.raw`int \u0061 = 1;`)],
  ["java", `${java("")}\u001A`],
  ["javascript", "var await = 1; await = 2; using = 3;\n"],
  ["c", "#define END }\nint main() {\n#if 0\n{ (\n#endif\nreturn '(' - 40;\nEND\n"],
])("what %s takes and its grammar may not is no failure", async (language, source) => {
  expect(isTaken(language, source)).toBe(true);
  expect((await debug(source, { fileName: NAMES[language] })).verdict).toBe("undecided");
});

test("a null character is a space in C++", async () => {
  const source = "int main() { return 0; }\n\0\r\0\n";
  expect(isTaken("cpp", source)).toBe(true);
  expect((await debug(source, { fileName: "a.cpp" })).reason.code).toBe("no-function");
});
