// Whole programs, each a right one with a slip planted in it. The report must name the slip, its check and its line.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";

const FILES = { c: "cover.c", java: "Cover.java", python: "cover.py", javascript: "cover.txt" };
const ALL = Object.keys(FILES);
const CALL = "cover(0, 0, row, col, side)";
const WRITE = "board[innerRow][innerCol] = tile";
const READ = /scanf\(.*|int k = in.*|k, row, col = .*|const \[k, row.*/u;
const PRINT = /for \(int i = 0[^]*?\n {4,8}\}(?=\n {4}[r}])|for i in[^]*|for \(let i = 0[^]*/u;
const SLIP = ["holeCol >= c", "holeCol > c"];

/** `edits` are pairs of a text of the right program and what stands in its place. */
function programOf(language, edits) {
  const right = readFileSync(new URL(`whole/${FILES[language]}`, import.meta.url), "utf8");
  return edits.reduce((source, [from, to]) => {
    expect(source).toMatch(from);
    return source.replace(from, to);
  }, right);
}

/** The checks in their order, as `+` for passed, `x` for failed and `-` for skipped, and the text of the line blamed. */
async function outcomeOf(language, edits, options) {
  const source = programOf(language, edits);
  const report = await debug(source, { language, fix: false, maxK: 3, ...options });
  const [finding] = report.findings;
  return {
    ...report,
    checks: report.checks.map(({ state }) => ({ passed: "+", failed: "x", skipped: "-" })[state]).join(""),
    kind: finding?.kind,
    code: source.split("\n")[(finding?.line ?? report.line) - 1],
  };
}

/** A row for each of a row's languages. */
const spread = (rows) =>
  rows.flatMap(([name, languages, ...rest]) => [languages].flat().map((one) => [name, one, ...rest]));
const failure = (fault, checks, kind, code) => ({
  verdict: "failed",
  fault,
  checks,
  kind,
  code: expect.stringContaining(code),
});
const fixedBoard = (language) =>
  ({
    c: [READ, "k = 3; row = 2; col = 5;"],
    java: [READ, "int k = 3, row = 2, col = 5;"],
    python: [READ, "k, row, col = 3, 2, 5"],
    javascript: [READ, "const k = 3, row = 2, col = 5;"],
  })[language];

test.each(ALL)("a right program in %s passes every check", async (language) => {
  expect(await outcomeOf(language, [])).toMatchObject({
    verdict: "passed",
    scope: "program",
    fault: null,
    checks: "+++++",
    reads: "both",
    findings: [],
    notes: [],
  });
});

describe("a program that does not build", () => {
  // prettier-ignore
  test.each(spread([
    ["undeclared", ["c", "java"], "sied", [CALL, "cover(0, 0, row, col, sied)"]],
    ["argument-count", ["c", "java"], "cover(0, row", [CALL, "cover(0, row, col, side)"]],
    ["redeclared", ["c", "java"], "int side = 4", ["int side = 1 << k;", "$&\nint side = 4;"]],
    ["missing-token", ["c", "java"], "int side", ["1 << k;", "1 << k"]],
    ["missing-token", "python", "if size == 1", ["size == 1:", "size == 1"]],
    ["missing-token", "python", "for j in range(side:", ["j in range(side)", "j in range(side"]],
    ["stray-character", ["c", "java", "javascript"], "size / 2", ["size / 2;", "size / 2；"]],
    ["vast-array", "c", "int board", ["[64][64]", "[1 << 20][1 << 20]"]],
    ["static-context", "java", "++tiles", ["static int tiles", "int tiles"]],
    ["lossy", "java", "Math.pow", ["1 << k", "Math.pow(2, k)"]],
    ["wrong-type", "java", "in.next()", ["k = in.nextInt()", "k = in.next()"]],
    ["constant-assigned", "java", "++tiles", ["static int tiles", "static final int tiles"]],
    ["maybe-unset", "java", WRITE, ["int tile = ++tiles", "int tile"]],
    ["missing-return", "java", "power", ["static int tiles = 0;", "$&\nstatic int power(int k) { if (k > 0) return 2; }"]],
    ["unreachable", "java", "tiles = 1", ["if (size == 1) return;", "if (size == 1) { return;\ntiles = 1; }"]],
    ["indentation", "python", "tile = tiles", ["    tile = tiles", "      tile = tiles"]],
    ["mixed-tabs", "python", "\treturn", ["        return", "\treturn"]],
  ]))("is told of %s in %s", async (kind, language, code, edit) => {
    const checks = expect.stringMatching(/^x--.-$/u);
    expect(await outcomeOf(language, [edit])).toMatchObject(failure("build", checks, kind, code));
  });
});

describe("a slip outside a right function", () => {
  // prettier-ignore
  test.each(spread([
    ["missing-address", "c", "+x-+-", "scanf", ["&col", "col"]],
    ["xor-for-power", ["c", "java", "python"], "++x+-", "2 ^ k", ["1 << k", "2 ^ k"]],
    ["k-for-side", ALL, "++x+-", "col, k)", [CALL, "cover(0, 0, row, col, k)"]],
    ["wrong-first-argument", ["c", "python"], "++x+-", "side >> 1", [CALL, "cover(0, 0, row, col, side >> 1)"]],
    ["first-call-from-one", "c", "++x+-", "cover(1, 1", [CALL, "cover(1, 1, row, col, side)"]],
    ["undeclared", ["python", "javascript"], expect.stringMatching(/^\+.x\+-$/u), "sied", [CALL, "cover(0, 0, row, col, sied)"]],
    ["argument-count", "python", "++x+-", "cover(0, row", [CALL, "cover(0, row, col, side)"]],
    ["never-called", ALL, "+-x+-", "cover(", [CALL, ""]],
    ["ignores-hole", ALL, "++x+-", "cover(0, 0, 0, 1", [CALL, "cover(0, 0, 0, 1, side)"]],
    ["small-array", "c", "++x+-", "board[4][4]", ["[64][64]", "[4][4]"]],
    ["small-array", "java", "++x+-", "int[4][4]", ["[side][side]", "[4][4]"]],
    ["printed-size", ["c", "java", "javascript"], "++++x", "i < side - 1", ["i < side", "i < side - 1"]],
    ["printed-size", ["c", "java"], "++++x", "j = 1", ["j = 0", "j = 1"]],
    ["printed-size", "python", "++++x", "range(1, side)", ["j in range(side)", "j in range(1, side)"]],
    ["wrong-print", ["c", "python"], "++++x", "board[i][i]", ["board[i][j]", "board[i][i]"]],
    ["prints-nothing", ALL, "++++x", CALL, [PRINT, ""]],
    ["never-ends", "c", "++++x", "while (1)", ["return 0;", "while (1);"]],
    ["never-ends", "python", "++++x", "while True", [/$/u, "while True: pass\n"]],
    ["division-by-zero", ["c", "java"], "++x+-", "/ row", ["int side = 1 << k;", "$&\nint ratio = col / row;"]],
    ["crash", "python", "++x+-", "assert", ["side = 1 << k", "$&\nassert row != col or row == 0"]],
    ["null", "java", "++x+-", "board[row]", ["board = new int[side][side];", "board[row][col] = 0;\n$&"]],
  ]))("is %s in %s", async (kind, language, checks, code, edit) => {
    expect(await outcomeOf(language, [edit])).toMatchObject(failure("rest", checks, kind, code));
  });

  test("fails a script that takes all its input at once, and has 2 ^ k", async () => {
    expect((await outcomeOf("javascript", [["1 << k", "2 ^ k"]])).verdict).toBe("failed");
  });

  test("is a fixed side that is no power of 2", async () => {
    const outcome = await outcomeOf("c", [
      [READ, "k = 2; row = 0; col = 0;"],
      ["1 << k", "5"],
    ]);
    expect(outcome).toMatchObject({ verdict: "failed", fault: "rest", kind: "wrong-first-argument" });
  });

  test("is a label that its cell cannot hold", async () => {
    expect(await outcomeOf("c", [["int board", "char board"]], { maxK: 6 })).toMatchObject(
      failure("rest", "++x+-", "label-too-large", "char board"),
    );
  });

  test("is a board that is spoilt before the call", async () => {
    const edits = [
      [WRITE, `if (!board[innerRow][innerCol]) ${WRITE}`],
      ["int side = 1 << k;", "$&\nif (k == 3 && row == 6) board[0][0] = 99;"],
    ];
    expect(await outcomeOf("c", edits)).toMatchObject(failure("rest", "++x+-", "wrong-start", CALL));
  });
});

describe("a slip in the function", () => {
  test.each(ALL)("is found under the program's own call in %s", async (language) => {
    expect(await outcomeOf(language, [SLIP])).toMatchObject(failure("function", "+++x-", "wrong-test", SLIP[1]));
  });

  test("is a tile that is left out, whose three zeros look like one", async () => {
    const edit = ["if (size == 1) return;", "if (size == 1 || (size == 2 && top == 6 && left == 6)) return;"];
    expect(await outcomeOf("c", [edit, fixedBoard("c")])).toMatchObject({ verdict: "failed", fault: "function" });
    expect(await outcomeOf("c", [edit])).toMatchObject({ verdict: "failed", fault: "function" });
  });

  test("is rows that are one list", async () => {
    const edit = ["[[0] * side for _ in range(side)]", "[[0] * side] * side"];
    expect(await outcomeOf("python", [edit])).toMatchObject({
      verdict: "failed",
      kind: "shared-rows",
      code: expect.stringContaining(edit[1]),
    });
  });

  test.each(ALL)("is found on another board than the fixed one in %s", async (language) => {
    const slip = ["holeCol < c + half", `$& ${language === "python" ? "and" : "&&"} holeRow + holeCol < 14`];
    expect(await outcomeOf(language, [fixedBoard(language), slip])).toMatchObject({
      ...failure("function", "+-+x+", "wrong-test", "< 14"),
      failure: { k: 3, hole: [7, 7] },
      notes: ["other-boards"],
    });
  });
});

describe("a right program that is unusual", () => {
  const MENU = `int choice;
    printf("1. Tile a board\\n2. Quit\\n");
    scanf("%d", &choice);
    if (choice != 1) return 0;
    printf("k, row and column: ");
    $&`;
  const TKINTER = `import tkinter
window = tkinter.Tk()
canvas = tkinter.Canvas(window)
for i in range(side):
    for j in range(side):
        canvas.create_rectangle(20 * j, 20 * i, 20 * j + 20, 20 * i + 20, fill="#%06x" % (board[i][j] * 9973))
window.mainloop()
`;
  const BUTTON = `import tkinter
def start():
    global board
    board = [[0] * 8 for _ in range(8)]
    cover(0, 0, 2, 5, 8)
window = tkinter.Tk()
tkinter.Button(window, text="Tile", command=start).pack()
window.mainloop()
`;
  const RECTANGLE =
    'canvas.create_rectangle(20 * innerCol, 20 * innerRow, 20 * innerCol + 20, 20 * innerRow + 20, fill="#%06x" % (tile * 9973))';
  const LETTERS_IN_EVERY_CALL = [
    [PRINT, ""],
    [WRITE, `${WRITE}\n            show()`],
    [
      "def cover",
      `def show():\n    for line in board:\n        print(*["RGB"[t % 3] if t else "X" for t in line])\n    print()\n\n$&`,
    ],
  ];
  const DRAW_ONLY = [
    [WRITE, RECTANGLE],
    [/board = .*/u, "import tkinter\nwindow = tkinter.Tk()\ncanvas = tkinter.Canvas(window)"],
    [PRINT, "window.mainloop()\n"],
  ];

  // prettier-ignore
  test.each(spread([
    ["labels by depth", ["c", "python"], "+++++", [WRITE, "board[innerRow][innerCol] = size"]],
    ["a depth that is counted", "c", "+++++", ["++tiles;", "++tiles; // The depth."], [/\n\}/u, "\n    tiles--;$&"]],
    ["letters that repeat", "c", "+++++", ['"%4d", board[i][j]', `"%2c", board[i][j] ? 'A' + board[i][j] % 3 : '#'`]],
    ["a counter that starts over", "c", "+++++", ["int tile = ++", "if (tiles > 8) tiles = 0;\n$&"]],
    ["labels that repeat, after a Chinese prompt", "c", "+++++", ["++tiles;", "tiles++ % 9 + 1;"], [READ, 'puts("请输入棋盘的规模和特殊方格的行号与列号：");\n$&']],
    ["labels that repeat, and no board past 8×8", "java", "+++++", ["++tiles;", "tiles++ % 9 + 1;"], ["int side", "while (k > 3) k = in.nextInt();\n$&"]],
    ["a last line that starts with a Chinese name", "python", "+-+++", [READ, "k, row, col = 3, 2, 5"], [/cover\(0, 0[^]*/u, `def 运行(n):\n    ${CALL}\n    for line in board: print(*line)\n运行(2**3)\n`]],
    ["labels that run together", ["c", "java"], "+++++", ["%4d", "%d"]],
    ["letters that repeat, shown in every call", "python", "+++++", ...LETTERS_IN_EVERY_CALL],
    ["a menu", "c", expect.stringMatching(/^\+.\+\+\+$/u), [READ, MENU]],
    ["a board in a window", "python", "+++++", [PRINT, TKINTER]],
    ["a board that is only drawn", "python", "+++++", ...DRAW_ONLY],
  ]))("passes with %s in %s", async (_, language, checks, ...edits) => {
    const outcome = await outcomeOf(language, edits, { maxK: undefined });
    expect(outcome).toMatchObject({ verdict: "passed", scope: "program", checks, fix: null });
  });

  test.each(ALL)("passes with a fixed board in %s, and says that other boards were tried", async (language) => {
    expect(await outcomeOf(language, [fixedBoard(language)])).toMatchObject({
      verdict: "passed",
      checks: "+-+++",
      reads: "nothing",
      notes: ["other-boards"],
    });
  });

  test("is not said never to call its function while it waits for a word", async () => {
    const asking = `while input("Again?\\n1 2\\n2 1\\n") != "please":\n    pass\n$&`;
    expect((await outcomeOf("python", [[READ, asking]])).verdict).toBe("passed");
  });

  test("is not failed because main lays the tiles of the 2×2 boards", async () => {
    const rest = `for top in range(0, side, 2):
    for left in range(0, side, 2):
        tiles += 1
        for i, j in ((0, 0), (0, 1), (1, 0), (1, 1)):
            if not board[top + i][left + j] and (top + i, left + j) != (row, col):
                board[top + i][left + j] = tiles
`;
    const edits = [fixedBoard("python"), ["size == 1", "size == 2"], [/\nfor i in/u, `\n${rest}for i in`]];
    expect((await outcomeOf("python", edits)).verdict).toMatch(/^(?:passed|undecided)$/u);
  });

  test("passes with a hole of its own choice, and a pause", async () => {
    const pausing = "import random\nk = int(input())\nrow, col = random.randrange(2), random.randrange(2)\ninput()";
    expect(await outcomeOf("python", [[READ, pausing]])).toMatchObject({ verdict: "passed", reads: "size" });
  });

  test("has only its function passed if it waits for a button", async () => {
    expect(await outcomeOf("python", [[/k, row, col = [^]*/u, BUTTON]])).toMatchObject({
      verdict: "passed",
      scope: "function",
      notes: ["waits-for-user"],
    });
  });

  test("does not pass for a drawing that is wrong", async () => {
    expect((await outcomeOf("python", [...DRAW_ONLY, SLIP])).verdict).toMatch(/^(?:failed|undecided)$/u);
  });

  test("is undecided if it is right only where memory holds 0", async () => {
    const edits = [
      ["int board[64][64];", "int (*board)[64];"],
      ["int side = 1 << k;", "$&\nint cells[64][64];\nboard = cells;"],
      ["int tiles = 0;", "int tiles;"],
      [WRITE, `if (board[innerRow][innerCol] == 0) ${WRITE}`],
    ];
    expect(await outcomeOf("c", edits)).toMatchObject({
      verdict: "undecided",
      reason: { code: "garbage" },
      code: expect.stringContaining("== 0"),
    });
  });
});

describe("no pass is undeserved", () => {
  const LETTERS = ['"%4d", board[i][j]', `"%2c", board[i][j] ? 'A' + board[i][j] % 3 : '#'`];
  const TYPED = String.raw`1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 5 5\n`;
  // prettier-ignore
  test.each(spread([
    ["an empty main", "c", "undecided", [/void cover[^]*/u, "int main(void) { return 0; }"]],
    ["an empty function", "c", "failed", [/if \(size == 1\)[^]*?\n\}/u, "}"]],
    ["a function that only calls itself", "python", "failed", [/ {4}for q in[^]*?\n\n/u, "    cover(top, left, holeRow, holeCol, half)\n\n"]],
    ["a board that is typed in", "python", "undecided", [/[^]*/u, `print("${TYPED}")`]],
    ["a typed board after the input", "python", "undecided", [/[^]*/u, `k, row, col = map(int, input().split())\nprint("${TYPED}")`]],
    ["a typed board beside a right function", "python", "failed", [PRINT, `print("${TYPED}")`]],
    ["a typed board beside a wrong function", "python", "failed", [PRINT, `print("${TYPED}")`], SLIP, fixedBoard("python")],
    ["a crash after the board", "python", "failed", [/$/u, "print(board[side][0])\n"]],
    ["a cell that main overwrites", ["c", "java"], "failed", [`${CALL};`, "$&\nboard[side - 1][0] = 77;"]],
    ["an end before the board on one hole", "c", "failed", ["int side = 1 << k;", "$&\nif (row == 5 && col == 6) return 0;"]],
    ["no print on one hole, where labels repeat", "c", "failed", LETTERS, [`${CALL};`, "$&\nif (row == 5 && col == 6) return 0;"]],
    ["a hole that is never read", "c", "failed", [READ, 'scanf("%d", &k);']],
    ["a window that shows nothing", "python", "undecided", [PRINT, "import tkinter\ntkinter.Tk().mainloop()\n"]],
    ["a wrong function behind a slow main", "python", "failed", ["top + half - 1", "half - 1"], [`\n${CALL}`, "\nfor i in range(20000): pass$&"]],
  ]))("%s in %s is %s", async (_, language, verdict, ...edits) => {
    expect((await outcomeOf(language, edits)).verdict).toBe(verdict);
  });
});
