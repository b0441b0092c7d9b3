import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { MAX_K, expectSame, samplesOf, variationsOf } from "../../support/variations.js";

const SAMPLES = samplesOf("java");
const TEXTBOOK = SAMPLES.find(({ name }) => name === "Textbook").source;
const VARIATIONS = SAMPLES.flatMap((sample) => variationsOf(sample, 10)).map((each, at) => ({
  ...each,
  id: `v${at}`,
  source: `package v${at};\n${each.source}`,
}));
const reportOn = (source) => debug(source, { fix: false, maxK: MAX_K });
const withStatement = (statement) => TEXTBOOK.replace("size / 2;", `size / 2; ${statement}`);

/** Prints a line of JSON for each class that it is given: its runs, up to the first that throws. */
const DRIVER = `public class Driver {
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      var solve = Class.forName(name).getMethod("solve", int[][].class, int.class, int.class, int.class);
      solve.setAccessible(true);
      var runs = new java.util.ArrayList<String>();
      String ending = "done";
      for (int side = 2; side <= ${2 ** MAX_K}; side *= 2)
        for (int at = 0; at < side * side && ending.equals("done"); at++) {
          int[][] cells = new int[side][side];
          try {
            solve.invoke(null, cells, side, at / side, at % side);
          } catch (java.lang.reflect.InvocationTargetException e) {
            ending = e.getCause() instanceof StackOverflowError ? "overflowed" : "threw";
          }
          runs.add("{'ending':'" + ending + "','rows':" + java.util.Arrays.deepToString(cells) + "}");
        }
      System.out.println(runs.toString().replace('\\'', '"'));
    }
  }
}`;

function realRuns() {
  const cwd = mkdtempSync(path.join(tmpdir(), "tromino-java-"));
  try {
    // A class that is not public may stand in a file of any name.
    for (const { id, source } of VARIATIONS)
      writeFileSync(path.join(cwd, `${id}.java`), source.replace("public class", "class"));
    writeFileSync(path.join(cwd, "Driver.java"), DRIVER);
    execFileSync("javac", ["-d", ".", "Driver.java", ...VARIATIONS.map(({ id }) => `${id}.java`)], { cwd });
    const names = VARIATIONS.map(({ id, name }) => `${id}.${name}`);
    const lines = execFileSync("java", ["-cp", ".", "Driver", ...names], { cwd, encoding: "utf8", maxBuffer: 2 ** 26 });
    return lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

describe("against the JVM", () => {
  let runs;
  beforeAll(() => {
    runs = realRuns();
  });

  test.each(SAMPLES)("$name and its variations leave the same boards", async ({ name }) => {
    const verdicts = [];
    for (const [at, each] of VARIATIONS.entries())
      if (each.name === name) verdicts.push(await expectSame(each, "java", runs[at]));
    expect(verdicts[0]).toBe("passed");
    expect(verdicts).toContain("failed");
  });
});

test.each(SAMPLES)("$name is known as Java, and passes with no call stated", async ({ source }) => {
  expect(await reportOn(source)).toMatchObject({ language: "java", verdict: "passed" });
});

test("a method needs no class around it", async () => {
  const method = TEXTBOOK.slice(TEXTBOOK.indexOf("static void cover"), TEXTBOOK.indexOf("public static void solve"));
  expect(await reportOn(`private ${method.replaceAll("Textbook.", "")}`)).toMatchObject({
    language: "java",
    verdict: "passed",
  });
});

test.each(["new Color(random.nextInt(256), 0, 0)", "new Color((int) (Math.random() * 0x1000000))"])(
  "%s is a label",
  async (colour) => {
    const source = TEXTBOOK.replace("int t = ++tile, s", `Color t = ${colour}; int s`)
      .replace("static int board[][];", "static Color[][] board; static Random random = new Random();")
      .replace("new int[side]", "new Color[side]");
    expect((await reportOn(source)).verdict).toBe("passed");
  },
);

test.each([
  'System.out.printf("%d%n", t); System.out.println("at " + tr);',
  "try { board[-1][0] = t; } catch (RuntimeException e) {}",
  "Graphics g = new JPanel().getGraphics(); g.setColor(Color.RED); g.fillRect(tr, tc, s, s);",
  "try { TimeUnit.SECONDS.sleep(1); } catch (InterruptedException e) { return; }",
  "int[] a = new int[3]; Arrays.fill(a, 1, 3, s); s = a[0] + a[2];",
  "int[] a = {s, 0, 0}; System.arraycopy(a, 0, a, 1, 2); s = a[1] + a[2];",
  "int[] a = {0}; int[][] b = {a}; b[0][0] = s; s = a[0];",
  "int[] a = {0}, b = a.clone(); if (a == b || a.equals(b)) return;",
  "if (-7 / 2 != -3 || -7 % 2 != -1 || 7 / 2.0 != 3.5 || (byte) 200 != -56 || 010 != 8) return;",
  `if (!("" + 'a' + 1).equals("a1") || 'a' + 1 != 98 || "b".charAt(0) != 'b') return;`,
  "if ((t > 0 ? 1 : 2.0) / 2 == 0 || new LinkedList<Integer>().poll() != null) return;",
  "class A { int more() { return 9; } int of(int v) { return v + more(); } } class B extends A { int more() { return 0; } } s = new B().of(s);",
  "Set<Integer> seen = new HashSet<>(); seen.add(t); seen.add(t); if (seen.size() != 1) return;",
])("it stays right with %s", async (statement) => {
  expect((await reportOn(withStatement(statement))).verdict).toBe("passed");
});

test.each([
  "Elsewhere.change(board);",
  "SwingUtilities.invokeLater(() -> System.out.println(size));",
  "if (new Scanner(System.in).nextInt() > 0) return;",
])("what is not modelled leaves it undecided: %s", async (statement) => {
  expect(await reportOn(withStatement(statement))).toMatchObject({
    verdict: "undecided",
    reason: { code: "unmodelled" },
  });
});

test.each(["Arrays.sort(board[tr]);", "SwingUtilities.invokeLater(() -> { board[0][0] = 0; });"])(
  "it spoils its board with %s",
  async (statement) => {
    expect(await reportOn(withStatement(statement))).toMatchObject({ verdict: "failed", line: 13 });
  },
);
