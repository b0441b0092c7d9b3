/** Holds whole Python programs against python3: the same bytes, and the same faults. */
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pythonWithNumpy } from "../../../scripts/python.mjs";
import { parserFor } from "../../../src/lang/parse.ts";
import { Interpreter } from "../../../src/lang/run/interpreter.ts";
import { List } from "../../../src/lang/run/values.ts";
import { interpreted, really } from "../oracle.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

async function expectSame(source, conditions) {
  const real = really("python", source, conditions);
  expect(real).toMatchObject({ status: 0, errors: "" });
  expect(await interpreted("python", source, conditions)).toMatchObject({
    ending: "ok",
    output: real.output,
    faults: [],
  });
}

describe("prints what python3 prints", () => {
  test.each(readdirSync(new URL("programs", import.meta.url)))("%s", async (name) => {
    const source = read(`programs/${name}`);
    const real = really("python", source);
    expect(real.status).toBe(0);
    expect(await interpreted("python", source)).toMatchObject({ ending: "ok", output: real.output });
  });

  test("with numpy", async () => {
    const source = read("numpy/arrays.py");
    const output = execFileSync(pythonWithNumpy(), ["-c", source], { encoding: "utf8" });
    expect(await interpreted("python", source)).toMatchObject({ ending: "ok", output });
  });

  test("with modules and packages", async () => {
    const files = {
      "main.py":
        "import yard, kit.tools as t\nfrom kit import *\nfrom yard import bump\nbump()\nyard.n += 5\nprint(yard.n, t.f(), SIZE)",
      "yard.py": "n = 0\ndef bump():\n    global n\n    n += 1\nprint(__name__)",
      "kit/__init__.py": "from .sizes import SIZE",
      "kit/sizes.py": "SIZE = 8",
      "kit/tools.py": "from . import sizes\nimport yard\ndef f():\n    return sizes.SIZE + yard.n",
    };
    await expect(expectSame(files)).resolves.toBeUndefined();
  });

  test("with input and arguments", async () => {
    const source = `import argparse, sys
p = argparse.ArgumentParser(description="x")
p.add_argument("k", type=int)
p.add_argument("--hole", nargs=2, type=int, default=[0, 0])
p.add_argument("-s", "--side-length", type=int, default="4")
p.add_argument("--quiet", action="store_true")
a = p.parse_args()
print(a.k, a.hole, a.side_length, a.quiet, sys.argv[1:], eval(input("? ")), sys.stdin.readline(), [s for s in sys.stdin])`;
    await expect(
      expectSame(source, { args: ["3", "--hole", "1", "-2"], input: "1, 2\na\nb\nc" }),
    ).resolves.toBeUndefined();
  });
});

test("reads Python 2's print statement, input and division", async () => {
  const source = 'n = int(raw_input())\nfor i in xrange(n):\n    print i / 2,\nprint\nprint "a", range(2)';
  expect(await interpreted("python", source, { input: "3\n" })).toMatchObject({
    ending: "ok",
    output: "0 0 1\na [0, 1]\n",
  });
});

test.each([
  ["a = [0]\na[1] = 2", "off-array"],
  ["a = [0]\na[2 / 2] = 2", "float-index"],
  ["t = 0\ndef f(): t += 1\nf()", "unset"],
  ["a = 1\nprint(b)", "undeclared"],
  ["def f(a): pass\nf(1, 2)", "argument-count"],
  ["a = {}\na[0, 1]", "missing-key"],
  ["a = None\na[0] = 1", "null"],
  ["a = 'x'\nb, c = a", "bad-value"],
  ["a = 0\ninput()", "end-of-input"],
])("dies where python3 dies: %j", async (source, ending) => {
  const { errors } = really("python", source);
  const exception = errors.trim().split("\n").at(-1).split(":")[0];
  expect(await interpreted("python", source)).toMatchObject({ ending, line: 2, exception });
});

test("int8 refuses a number that does not fit", async () => {
  const source = "import numpy as np\na = np.zeros((2, 2), dtype=np.int8)\na[0, 1] = 127\na[1][0] = 128";
  expect(await interpreted("python", source)).toMatchObject({
    ending: "overflow",
    line: 4,
    exception: "OverflowError",
  });
});

test.each(["if 1:\n    a = 1\n  b = 2", "a = 1\n\n  b = 2", "if 1:\n\ta = 1\n        b = 2", "\ndef f():\nreturn"])(
  "refuses the indentation of %j",
  async (source) => {
    expect(really("python", source).errors).toMatch(/line 3[^]*(?:Indentation|Tab)Error/u);
    expect((await interpreted("python", source)).faults).toEqual([{ kind: "indentation", line: 3, texts: [] }]);
  },
);

test.each([
  "print({'a', 'b'})",
  "print(object())",
  "import requests\nrequests.get",
  "open('f')",
  "print(map(str, []))",
])("does not guess at %j", async (source) => {
  const { ending, output } = await interpreted(
    "python",
    `import nowhere\nfrom elsewhere import thing\nprint(1)\n${source}`,
  );
  expect({ ending, output }).toEqual({ ending: "unmodelled", output: "1\n" });
});

test.each([
  ["while True: pass", "steps"],
  ["def f(): f()\nf()", "depth"],
  ["9 ** 9 ** 9", "steps"],
  ["n = 3\nwhile True: n *= n", "steps"],
  ["'a' * 10 ** 10", "memory"],
  ["s = 'a'\nwhile True: s += s", "steps"],
  ["[0] * 10 ** 9", "memory"],
  ["sum(range(10 ** 12))", "steps"],
  ["0.5 in range(10 ** 12)", "steps"],
  ["f'{1:999999999}'", "memory"],
  ["a = b = []\nfor _ in range(99): a, b = [a, a], [b, b]\na == b", "steps"],
  ["a = []\nfor _ in range(99): a = [a, a]\nprint(a)", "steps"],
  ["import itertools\nall(itertools.count(1))", "steps"],
  ["def f():\n    while True: yield 1\nlist(f())", "steps"],
  ["import numpy\nnumpy.zeros((10 ** 5, 10 ** 5))", "memory"],
  ["while True:\n    try: 1 / 0\n    except: pass", "steps"],
])("halts %j", async (source, ending) => {
  expect((await interpreted("python", source, { steps: 200_000 })).ending).toBe(ending);
});

test("a method runs out of its program, on plain lists and supplied names", async () => {
  const source =
    "class Board:\n  def mark(self, row, by=2):\n    row[-1] = self.twice(self.tile) + len(row)\n  def twice(self, n):\n    return 2 * n";
  const { program, rules } = (await parserFor("python"))(source);
  const interpreter = new Interpreter(program, rules);
  const { machine } = interpreter;
  const [mark] = program.functions;
  const row = new List([0, 0]);
  machine.reset({ steps: 1000 });
  machine.supply = (name) => (name === "tile" ? new List([5]) : undefined);
  interpreter.functionOf(mark)([row], mark.at, machine.globals);
  expect(row.items).toEqual([0, 12]);
});

test("refuses a no-break space, as python3 does", async () => {
  const source = "if 1:\n\u00A0 a = '\u00A0'";
  expect(really("python", source).errors).toContain("U+00A0");
  expect(await interpreted("python", source)).toMatchObject({ ending: "unparsed", line: 2 });
});
