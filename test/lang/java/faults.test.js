import { beforeAll, expect, test } from "vitest";
import { interpreted } from "../oracle.js";
import { errorLines } from "./jvm.js";

/** The members stand on line 2, and the statements on line 4. */
const programOf = (statements, members = "") =>
  `import java.util.*; class Main { int own; static final int SIDE = 8; static void pair(int a, int b) {}
  ${members}
  public static void main(String[] args) { int n = args.length;
  ${statements}
  } }`;

const REFUSED = [
  ["undeclared", "n = size;"],
  ["undeclared", "for (int i = 0; i < n; i++) {} n = i;"],
  ["undeclared", "cover(1);"],
  ["undeclared", "n = args.length();"],
  ["undeclared", "new Main().other = 1;"],
  ["argument-count", "pair(1);"],
  ["argument-count", "new Main(1);"],
  ["static-context", "own++;"],
  ["static-context", "run(1);", "void run(int k) {}"],
  ["static-context", "new Inner();", "class Inner {}"],
  ["lossy", "int side = Math.pow(2, n);"],
  ["lossy", "char c = 'A' + n;"],
  ["lossy", "byte b = 200;"],
  ["lossy", "pair(1L, 2);"],
  ["lossy", "float f = 0.5;"],
  ["wrong-type", "if (n = 1) {}"],
  ["wrong-type", "String s = n;"],
  ["wrong-type", "int[] row = new int[2][2];"],
  ["wrong-type", "int[] row = {1}; row[0][0] = 1;"],
  ["redeclared", "for (int n = 0; n < 2; n++) {}"],
  ["constant-assigned", "SIDE = 4;"],
  ["maybe-unset", "int t; if (n > 0) t = 1; n = t;"],
  ["maybe-unset", "int t; while (n > 0) t = n--; t++;"],
  ["maybe-unset", "int t; switch (n) { case 1: t = 1; } n = t;"],
  ["missing-return", "", "int sign(int k) { if (k > 0) return 1; else if (k <= 0) return 0; }"],
  ["unreachable", "return; n++;"],
  ["unreachable", "while (true) {} n++;"],
];

const ACCEPTED = [
  ["byte b = 100; char c = 'A' + SIDE; c += n; short s = SIDE; long l = n; n *= 0.5; n = Math.round(1.5f);"],
  ["int t; if (n > 0) t = 1; else return; n = t;"],
  ["int t; while (true) { t = 1; if (n > 0) break; } n = t;"],
  ["int t; if (SIDE > 0) t = 1; n = t;"],
  ["int t; if (n > 0 && (t = n) > 1) n = t;"],
  ["int t; do { t = 1; } while (t < 0); try { n = 1; } finally { t = 2; } n = t;"],
  ["int t; switch (n) { case 1 -> t = 1; default -> throw new Error(); } n = t;"],
  ["int t; out: { for (;;) { t = 1; break out; } } n = t;"],
  ["{ int k = 1; } int k = 2; int own = k; Runnable r = new Runnable() { public void run() { int k = own; } };"],
  ["Object o = n; if (o instanceof String s) {} if (o instanceof Integer s) n = s; if (false) return; n++;"],
  ["", "int spin() { while (SIDE > 0) {} } int last(int k) { try { return 1; } catch (Error e) { throw e; } }"],
  ["", "class Panel extends javax.swing.JPanel { int half() { repaint(); return getWidth() / 2 + WIDTH; } }"],
  ["", "static <T> T first(List<T> all) { return all.get(0); } int one = first(List.of(1));"],
];

const sources = [
  ...REFUSED.map(([, ...parts]) => programOf(...parts)),
  ...ACCEPTED.map((parts) => programOf(...parts)),
];
let lines;
beforeAll(() => {
  lines = errorLines(sources);
});

test.each(REFUSED)("%s is found where javac finds it: %s", async (kind, ...parts) => {
  const source = programOf(...parts);
  const { faults } = await interpreted("java", source, { steps: 0 });
  expect(faults).toMatchObject([{ kind, line: lines[sources.indexOf(source)][0] }]);
});

test.each(ACCEPTED)("what javac takes has no fault: %s", async (...parts) => {
  const source = programOf(...parts);
  expect(lines[sources.indexOf(source)]).toEqual([]);
  expect((await interpreted("java", source, { steps: 0 })).faults).toEqual([]);
});
