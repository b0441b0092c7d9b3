// What we would get wrong is unmodelled, and a slip of our own is never a crash.
import { expect, test } from "vitest";
import { parserFor } from "../../src/lang/parse.ts";
import { Interpreter } from "../../src/lang/run/interpreter.ts";
import { interpreted } from "./oracle.js";

const cpp = (top, body) => `#include <iostream>\nusing namespace std;\n${top}\nint main() { ${body} }`;
const java = (body) => `import java.util.*; public class Main { public static void main(String[] a) { ${body} } }`;
const FROZEN =
  "import copy\nfrom dataclasses import dataclass\n@dataclass(frozen=True)\nclass P:\n    x: int\np = P(1)\n";
const BYTES = "import numpy as np\na = np.array([200, 100], dtype=np.uint8)\n";

test.each([
  ["cpp", cpp("", "long double x = 1; cout << x / 3;")],
  ["cpp", cpp("", "cout << 1.0L / 3;")],
  ["cpp", cpp("template <class T> T half(T a) { return a / 2.0; }", "cout << half(3) << half(3.0);")],
  ["cpp", cpp("template <class T> T sum(T a, T b) { return a + b; }", "cout << sum(1, 2) << sum('0', '1');")],
  ["java", java("System.out.print(new Integer(1) == new Integer(1));")],
  [
    "java",
    java("var l = new ArrayList<>(List.of(1, 2)); var v = l.subList(0, 1); l.set(0, 5); System.out.print(v.get(0));"),
  ],
  [
    "java",
    java("var m = new HashMap<Integer, Integer>(); m.put(1, 1); var v = m.values(); m.put(1, 2); System.out.print(v);"),
  ],
  [
    "java",
    java("var m = new HashMap<Integer, Integer>(); var k = m.keySet(); m.put(1, 2); System.out.print(k.size());"),
  ],
  ["python", `${FROZEN}p.x = 2`],
  ["python", `${FROZEN}p.y = 2`],
  ["python", `${FROZEN}copy.copy(p).x += 2`],
  ["python", `${BYTES}print([a[0], 1])`],
  ["python", `${BYTES}def put(to, v):\n    to.append(v)\nseen = []\nput(seen, a[0])\nprint(seen)`],
  ["python", `${BYTES}print([v for v in a])`],
  ["python", `${BYTES}total = 0\nfor v in a:\n    total += v\nprint(total)`],
  ["python", `${BYTES}print(a[1] - 101)`],
  ["javascript", `console.log("" + new Date());`],
])("%s: %s", async (language, source) => {
  expect(await interpreted(language, source)).toMatchObject({ ending: "unmodelled", output: "", faults: [] });
});

test("Python's own numbers are not held back beside numpy's", async () => {
  const source = `${BYTES}def f(b, x):\n    b[0] = x\n    print((x, x * 200))\nf(a, 3)\nprint([int(v) for v in a], int(a[1]) * 9)`;
  expect(await interpreted("python", source)).toMatchObject({ ending: "ok", output: "(3, 600)\n[3, 100] 900\n" });
});

test.each([
  ["cpp", cpp("", "unsigned long long x = 3; for (;;) { x = x * x * x * x + x / 7; cout << 'x'; }")],
  ["java", java("long x = 3; for (;;) { x = x * x * x * x + x / 7; System.out.print('x'); }")],
  [
    "python",
    "def f(n):\n    return f(n - 1) if n else 1 / 0\nwhile True:\n    try:\n        f(100)\n    except ZeroDivisionError:\n        print(end='x' * 250)",
  ],
])("slow work is charged for in %s", async (language, source) => {
  const { ending, output } = await interpreted(language, source, { steps: 20_000 });
  expect(ending).toBe("steps");
  expect(output.length).toBeLessThan(5000);
});

test("an error of the host ends a run as unmodelled", async () => {
  const { program, rules } = (await parserFor("python"))("print(1)");
  const global = () => {
    throw new TypeError("a slip");
  };
  expect(new Interpreter(program, { ...rules, global }).run({ steps: 100 })).toMatchObject({ kind: "unmodelled" });
});
