/** Holds the translation of Python against python3: the same sources must fail on the same boards, in the same way. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";

const read = (name) => readFileSync(new URL(`python/${name}.py`, import.meta.url), "utf8");
const python = (code, input) =>
  JSON.parse(execFileSync("python3", ["-c", code], { input: JSON.stringify(input), encoding: "utf8" }));
const reportOn = (source, options) => debug(source, { fileName: "a.py", fix: false, maxK: 3, ...options });

function edited(source, ...pairs) {
  return pairs.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  }, source);
}

const SWAPS = new Map(
  Object.entries({
    "+": "-",
    "-": "+",
    "*": "+",
    "//": "/",
    "%": "^",
    "<": "<=",
    "<=": "<",
    ">=": ">",
    "==": "!=",
    "!=": "==",
    and: "or",
    any: "all",
    1: "2",
    2: "1",
    tr: "tc",
    dc: "dr",
    s: "size",
    half: "size",
    top: "left",
    down: "right",
    r: "c",
    True: "False",
    break: "continue",
  }),
);
const VARIATIONS = 10;

/** Seeded changes of one token, in the code before `main`. */
function variationsOf(source) {
  const end = source.includes("# main") ? source.indexOf("# main") : source.indexOf("def solve");
  const start = source.search(/if size/u);
  const all = [...source.slice(0, end).matchAll(/"[^"]*"|\w+|\/\/|>>|[-+<>=!]=|\S/gu)].filter(
    ({ 0: token, index }) => index > start && SWAPS.has(token),
  );
  let seed = 7;
  return Array.from({ length: VARIATIONS }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    const [{ 0: token, index }] = all.splice(seed % all.length, 1);
    return source.slice(0, index) + SWAPS.get(token) + source.slice(index + token.length);
  });
}

/** A cell that was never written still holds 0, or −1 if it is the marked hole. */
const asPrinted = (board, real) =>
  board.map((line, r) => line.map((cell, c) => cell ?? (real[r][c] === "-1" ? "-1" : "0")));

const STYLES = {
  textbook: "覆盖(0, 0, row, col, side)",
  nested: "cover(0, 0, row, col, side)",
  searching: "cover(board, 0, 0, side)",
  classes: "cover(0, 0, row, col, side)",
  matching: "cover(board, 0, 0, row, col, side)",
};

describe("against python3", () => {
  test.each(Object.entries(STYLES))("%s and its variations", async (name, call) => {
    expect(await reportOn(read(name))).toMatchObject({ verdict: "passed", call });
    const sources = [read(name), ...variationsOf(read(name))];
    const failures = python(read("judge"), sources);
    expect(failures[0]).toBeNull();
    const decided = [];
    for (const [at, source] of sources.entries()) {
      const real = failures[at];
      const { verdict, failure } = await reportOn(source, { call });
      if (verdict === "undecided") continue;
      const found = failure && {
        k: failure.k,
        hole: failure.hole,
        board: real?.board ? asPrinted(failure.board, real.board) : null,
      };
      expect.soft(found, source).toEqual(real);
      decided.push(verdict);
    }
    expect(decided.filter((verdict) => verdict === "failed").length).toBeGreaterThanOrEqual(VARIATIONS * 0.7);
  });

  const EXPRESSIONS = [
    "-7 // 2",
    "-7 % 3",
    "2 ^ 3",
    "2 ** 3 ** 2 % 7",
    "int(-3.5)",
    "round(2.5) + round(3.5)",
    "1 < 3 > 2 != 2",
    "not 1 == 2",
    "0 or [] or 5",
    "[1, 2, 3, 4][-3:-1][1]",
    "[1, 2, 3, 4][::-2][1]",
    "'abc'[1:] == 'bc'",
    "(1, 2) in [(2, 1), (1, 2)]",
    "'b' not in 'abc'",
    "{1: 2}.get(3, 4)",
    "len({1, 1.0, 2})",
    "sum(x * x for x in range(4) if x != 2)",
    "any(1 // x for x in [1, 0])",
    "all(x for x in [])",
    "next(x for x in range(9) if x > 3)",
    "[size for size in range(size + 3)][-1]",
    "max(map(abs, [-4, 2]))",
    "divmod(-7, 2)[1]",
    "ord(chr(65 + 2))",
    "math.ceil(7 / 2)",
    "int(math.log(8, 2))",
    "len('ab' * 3)",
    "'%3d|%s' % (4, 'a') == '  4|a'",
    "f'{7:02d}{8}' == '078'",
    "'{1}{0}'.format(1, 2) == '21'",
    "[3, 4, 4].count(4) + [3, 4].index(4)",
    "(lambda a, b=2: a * b)(3)",
    "(y := 3) + y",
    "sorted([10, 9])[0]",
  ];
  test("works out expressions", async () => {
    const values = python(
      "import json, math, sys\nprint(json.dumps([int(eval(each, {'math': math, 'size': 2})) for each in json.load(sys.stdin)]))",
      EXPRESSIONS,
    );
    for (const [at, expression] of EXPRESSIONS.entries()) {
      const source = edited(read("textbook"), [
        "t = 编号",
        `t = 0 + (${expression})\n    棋盘[1][1] = t\n    raise ValueError`,
      ]);
      const { failure } = await reportOn(source, { call: STYLES.textbook, maxK: 1 });
      expect.soft(failure?.board[1][1], expression).toBe(String(values[at]));
    }
  });
});

describe("the rules of Python", () => {
  const NUMPY = [
    ["def 覆盖", "import numpy as np\ndef 覆盖"],
    ["[[0] * n for _ in range(n)]", "np.zeros((n, n), dtype=int)"],
    ["][", ", "],
  ];
  test.each([
    ["a counter without global", "failed", ["    global 编号\n", ""]],
    ["a float index", "failed", ["int(size / 2)", "size / 2"]],
    ["rows that are one list", "failed", ["[[0] * n for _ in range(n)]", "[[0] * n] * n"]],
    ["Python 2's division", "passed", ["int(size / 2)", "size / 2\n    print 'half', s"]],
    [
      "drawing",
      "passed",
      ["def 覆盖", "import turtle\npen = turtle.Turtle()\ndef 覆盖"],
      ["t = 编号", "t = 编号\n    pen.forward(size)"],
    ],
    ["a continued line that is indented less", "passed", ["size == 1", "(size == 1 or\n  size == 0)"]],
    [
      "a helper that builds a line to print",
      "passed",
      ["t = 编号", "t = 编号\n    show()"],
      [
        "def solve",
        "def show():\n    line = []\n    for _ in range(WIDTH):\n        line.append('-')\n    print(line)\nWIDTH = int(input())\ndef solve",
      ],
    ],
    ["random labels", "passed", ["t = 编号", "t = random.random()"]],
    ["input that decides", "undecided", ["size == 1", "size == int(input())"]],
    [
      "a fault that is caught",
      "passed",
      ["t = 编号", "try:\n        t = 1 // 0\n    except Exception:\n        t = 编号"],
    ],
    ["a function that is missing", "undecided", ["棋盘[tr + s][tc + s] = t", "put(tr + s, tc + s, t)"]],
    // A function that stands alone may be meant for a numpy array.
    ["a pair as the index of its board", "undecided", ["][", ", "]],
    [
      "objects that are compared",
      "passed",
      ["def 覆盖", "class Box:\n    pass\ndef 覆盖"],
      ["size == 1", "size == 1 or Box() == Box()"],
    ],
    ["a numpy board", "passed", ...NUMPY],
    [
      "a slice that is assigned",
      "passed",
      ...NUMPY,
      ["棋盘[tr + s, tc + s] = t", "棋盘[tr + s:tr + s + 1, tc + s] = t"],
    ],
    [
      "a write through a view",
      "passed",
      ...NUMPY,
      ["棋盘[tr + s, tc + s] = t", "part = 棋盘[tr + s:, tc + s:]\n        part[0, 0] = t"],
    ],
  ])("%s: %s", async (_, verdict, ...pairs) => {
    expect(await reportOn(edited(read("textbook"), ...pairs))).toMatchObject({ verdict });
  });

  test("views that are handed down share the board's cells", async () => {
    const source = `import numpy as np
count = 0
def cover(board):
    global count
    if board.shape[0] == 1:
        return
    h = len(board) // 2
    count += 1
    for i in (0, 1):
        for j in (0, 1):
            if not np.any(board[i * h:(i + 1) * h, j * h:(j + 1) * h] != 0):
                board[h - 1 + i, h - 1 + j] = count
    for i in (0, h):
        for j in (0, h):
            cover(board[i:i + h, j:j + h])
board = np.zeros((8, 8))
board[1, 2] = -1
cover(board)
print(board)
`;
    expect(await reportOn(source)).toMatchObject({ verdict: "passed", call: "cover(board)" });
    expect((await reportOn(edited(source, ["j:j + h])", "j:j + h].copy())"]))).verdict).toBe("failed");
  });

  test("a method that is called without self does not pass", async () => {
    expect(await reportOn(edited(read("classes"), ["self.cover(", "cover("]))).toMatchObject({ verdict: "failed" });
  });

  test.each([
    ["    t = 编号", "      t = 编号", 7],
    ["    t = 编号", "  t = 编号", 7],
    ["        return\n", "    return\n", 5],
    ["        return\n", "\treturn\n", 5],
  ])("bad indentation does not build: %j as %j", async (from, to, line) => {
    const source = edited(read("textbook"), [from, to]);
    const refusal =
      "import json, sys\ntry: compile(json.load(sys.stdin), '', 'exec')\nexcept IndentationError as error: print(error.lineno)";
    expect(python(refusal, source)).toBe(line);
    expect(await reportOn(source)).toMatchObject({ verdict: "failed", fault: "build", line });
  });
});
