// What goes wrong in a program: before it runs, as it runs, and when it will not stop.
import { describe, expect, test } from "vitest";
import { interpreted, really } from "../oracle.js";

const inMain = (body, before = "") => `${before}\nint main() {\n${body}\n}\n`;

describe("what gcc refuses", () => {
  test.each([
    ["undeclared", "c", "int size = 4; return szie;", ""],
    ["undeclared", "c", "for (int i = 0; i < 2; i++); return i;", ""],
    ["undeclared", "cpp", "Cover(1);", "void cover(int n) {}"],
    ["argument-count", "c", "cover(1);", "void cover(int a, int b) {}"],
    ["argument-count", "cpp", "Board b; b.show(1);", "struct Board { void show() {} };"],
    ["redeclared", "c", "int t = 1; int t = 2;", ""],
    ["constant-assigned", "c", "const int n = 1; n++;", ""],
  ])("%s in %s: %s", async (kind, language, body, before) => {
    expect(really(language, inMain(body, before)).builds).toBe(false);
    expect((await interpreted(language, inMain(body, before))).faults).toMatchObject([{ kind, line: 3 }]);
  });

  test.each(["int a = 1\nint b = 2;", "int a = (1 + ;", "int a = 1；", "if (1 { }"])(
    "%j is not parsed",
    async (body) => {
      expect(really("c", inMain(body)).builds).toBe(false);
      expect(await interpreted("c", inMain(body))).toMatchObject({ ending: "unparsed", line: 3 });
    },
  );
});

test.each([
  ["void main", "c", 'void main() { printf("a"); }'],
  ["a function that is declared later", "c", 'main() { show(); } show() { printf("a"); }'],
  [
    "a counter that outlives its loop",
    "cpp",
    inMain('for (int i = 0; i < 2; i++); for (i = 0; i < 1; i++) cout << "a";'),
  ],
  ["the _s forms", "c", inMain('char s[4]; int n; scanf_s("%s %d", s, 4, &n); printf_s("%c", s[n]);')],
  [
    "the console",
    "cpp",
    inMain(
      'HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE); SetConsoleTextAttribute(h, FOREGROUND_RED | 8); COORD c = {1, 2}; c.X = 3; cout << "a"; system("pause"); _getch();',
      "#include <windows.h>",
    ),
  ],
])("a school's compiler takes %s", async (_, language, source) => {
  expect(await interpreted(language, source, { input: "ba 1" })).toMatchObject({
    ending: "ok",
    faults: [],
    output: "a",
  });
});

test.each([
  ["missing-address", 'int x; scanf("%d", x);'],
  ["missing-address", 'int x = 0; scanf("%d", x);'],
  ["off-array", "int a[2][2]; a[0][2] = 1;"],
  ["off-array", "int a[2][2]; a[-1][0] = 1;"],
  ["off-array", "int *a = (int *)malloc(4); a[1] = 1;"],
  ["off-array", "vector<int> v(2); v[2] = 1;"],
  ["unset", "int a[2]; return a[1];"],
  ["null", "int *p = NULL; *p = 1;"],
  ["division-by-zero", "long n = 0; return 1 / n;"],
  ["thrown", 'throw runtime_error("no");'],
  ["unmodelled", 'int x; printf("%p", &x);'],
  ["unmodelled", 'ifstream in("board.txt");'],
  ["unmodelled", "unordered_set<int> s = {1, 2}; for (int x : s) cout << x;"],
  ["unmodelled", 'struct Loud { ~Loud() { puts("gone"); } } loud;'],
])("it halts as %s at %s", async (ending, body) => {
  expect(await interpreted("cpp", inMain(body), { input: "1" })).toMatchObject({ ending, line: 3, faults: [] });
});

test("a name that an unknown header may declare is no fault", async () => {
  expect(await interpreted("c", inMain("return WIDTH;", '#include "lab.h"'))).toMatchObject({
    ending: "unmodelled",
    faults: [],
  });
});

test("memory that was never set, or lies beside an array, holds the garbage that is asked for", async () => {
  const source = inMain('int x, a[2][2] = {0}; printf("%d %d %d", x, a[1][2], a[2][0]);');
  expect(await interpreted("c", source, { garbage: 7 })).toMatchObject({ ending: "ok", output: "7 7 7" });
});

test("a vast array costs only what is reached of it", async () => {
  const source = inMain(
    "memset(a, -1, sizeof a); vector<vector<int>> v(9999, vector<int>(9999, 2)), w = v; cout << a[3][3] << w[1][1];",
    "int a[9999][9999];",
  );
  expect(await interpreted("cpp", source, { steps: 200 })).toMatchObject({ ending: "ok", output: "-12" });
});

test.each([
  [
    "EasyX",
    "#include <graphics.h>",
    "initgraph(9, 9); setfillcolor(RED); fillrectangle(1, 2, 3, 4); closegraph();",
    [
      [1, 2],
      [3, 2],
      [3, 4],
      [1, 4],
    ],
  ],
  [
    "GLUT",
    "#include <GL/glut.h>\nvoid show() { glColor3f(1, 0, 0); glRectf(1, 2, 3, 4); glFlush(); }",
    'glutInitDisplayMode(GLUT_SINGLE | GLUT_RGB); glutCreateWindow("b"); glutDisplayFunc(show); glutMainLoop();',
    [
      [1, -2],
      [3, -2],
      [3, -4],
      [1, -4],
    ],
  ],
])("%s's rectangles are reported", async (_, before, body, points) => {
  expect(await interpreted("cpp", inMain(body, before))).toMatchObject({
    ending: "ok",
    hasWindow: true,
    strokes: [{ kind: "fill", points }],
  });
});

test.each([
  ["steps", "for (;;);"],
  ["steps", "again: goto again;"],
  ["depth", "main();"],
  ["steps", 'string s = "a"; for (;;) s += s;'],
  ["memory", 'printf("%999999999d", 1);'],
  ["memory", "cout << setw(2000000000) << 1;"],
  ["memory", "static int a[2000000000]; a[1999999999] = 1;"],
  ["memory", "vector<int> v(2000000000); sort(v.begin(), v.end());"],
  ["steps", "set<int> s; for (int i = 0; ; i--) s.insert(i);"],
  ["steps", "struct Big { int a[999]; } a = {}, b; a.a[998] = 1; for (;;) b = a;"],
  ["depth", "struct Self { Self inner; } self;"],
  ["unparsed", `return ${"(".repeat(5000)}1${")".repeat(5000)};`],
])("a runaway ends as %s: case %#", async (ending, body) => {
  expect(await interpreted("cpp", inMain(body), { steps: 300_000 })).toMatchObject({ ending });
});

test("macros that double at each step end", async () => {
  const macros = Array.from({ length: 38 }, (_, n) => `#define M${n + 1} M${n}; M${n}`).join("\n");
  expect(await interpreted("c", inMain("int x = 0; M38;", `#define M0 x++\n${macros}`))).toMatchObject({
    ending: "unmodelled",
    faults: [],
  });
});
