// One call, on one student's program at several stages. Each slip is planted on a known line, and no other may be named.
import { describe, expect, test } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { check } from "../../../dist/lib/index.js";
import { CORNER_FORGOTTEN, ONE_QUADRANT, RIGHT, SLIPS, THREE_SLIPS } from "../../support/stages.js";

const hintsFor = (source, language = "cpp", call) => debug(source, { language, call, fix: false, maxK: 3 });
const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;
const named = ({ findings }) => findings.map(({ kind, line }) => [kind, line]);
const linesIn = ({ findings }) => [...new Set(findings.flatMap(({ line, lines }) => lines ?? [line]))];
const itemsThatAre = ({ checklist }, wanted) =>
  checklist.items.filter(({ state }) => state === wanted).map(({ id, quadrant }) => `${quadrant ?? ""} ${id}`.trim());

function edited(source, ...edits) {
  return edits.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, source);
}

describe("the checklist", () => {
  test("has nothing open for a right program", async () => {
    expect(itemsThatAre(await hintsFor(RIGHT), "passed")).toHaveLength(19);
  });

  test("has everything open for an empty function", async () => {
    const report = await hintsFor(edited(RIGHT, [/(?<=int size\)\s*\{)[^]*?\n\}/u, "\n}"]));
    expect(report.verdict).toBe("failed");
    expect(itemsThatAre(report, "unwritten")).toHaveLength(19);
  });

  test("passes the one quadrant that is written, and fails nothing", async () => {
    const report = await hintsFor(ONE_QUADRANT);
    expect(itemsThatAre(report, "passed")).toEqual([
      "base-case",
      "label",
      "TL call",
      "TL corner",
      "TL size",
      "TL hole",
    ]);
    expect(itemsThatAre(report, "failed")).toEqual([]);
    expect(report.findings).toMatchObject([{ kind: expect.stringMatching(/-missed$/u), quadrant: "TR" }]);
  });

  test("fails just the items of three slips", async () => {
    expect(itemsThatAre(await hintsFor(THREE_SLIPS), "failed")).toEqual(["centre", "TR hole", "BR corner"]);
  });
});

describe("findings", () => {
  test.each([1, 2, 3, 4, 5, 6, 7])(
    "are on the planted lines, and on no other, for mix %i of three slips",
    async (mix) => {
      const slips = SLIPS.filter((_, at) => mix & (1 << at));
      const source = edited(RIGHT, ...slips);
      expect(linesIn(await hintsFor(source))).toEqual(slips.map(([right]) => lineOf(RIGHT, right)));
    },
  );

  test("give the value that an argument had, and the one that it needs", async () => {
    const { findings } = await hintsFor(edited(RIGHT, SLIPS[2]));
    const [{ given }] = findings;
    const texts = ["tc", String(given.col + given.size), String(given.col + given.size / 2)];
    expect(findings).toMatchObject([{ kind: "wrong-argument", quadrant: "BR", texts }]);
  });

  test.each([
    ["wrong-test", ["dr < tr + s && dc >= tc + s", "dr < tr + s && dc > tc + s"]],
    ["wrong-write", ["board[tr + s][tc + s] =", "board[tr + s][tc + s + 1] ="]],
    ["wrong-value", ["size / 2", "size / 4"]],
    ["base-case", ["size == 1", "size == 2"]],
    ["base-case", ["size == 1", "size = 1"]],
    ["early-return", ["chessBoard(tr, tc, dr, dc, s);", "return $&"]],
    ["extra-call", ["chessBoard(tr, tc, dr, dc, s);", "{ $& chessBoard(tr, tc, tr, tc, s); }"]],
  ])("name %s at its line", async (kind, edit) => {
    expect(named(await hintsFor(edited(RIGHT, edit)))).toEqual([[kind, lineOf(RIGHT, edit[0])]]);
  });

  test.each([
    ["corner-forgotten", CORNER_FORGOTTEN],
    ["row-column-swapped", RIGHT.replaceAll(/board\[(t[^\]]+)\]\[([^\]]+)\] = t/gu, "board[$2][$1] = t")],
    ["centre-off-by-one", RIGHT.replaceAll(/board\[(t[^\]]+)\]\[([^\]]+)\] = t/gu, "board[$1 + 1][$2 + 1] = t")],
  ])("make one of the idea %s", async (kind, source) => {
    // Unless the call is stated, a program that swaps them everywhere merely reads the column first.
    const { findings } = await hintsFor(source, "cpp", "chessBoard(0, 0, row, col, side)");
    expect(findings).toMatchObject([{ kind }]);
    expect(findings[0].lines.length).toBeGreaterThanOrEqual(4);
  });
});

const WITH_VARIABLES = `board = [[0] * 64 for _ in range(64)]
count = [0]
def cover(top, left, hole, size):
    if size == 1:
        return
    count[0] += 1
    half = size // 2
    first = second = third = fourth = hole
    own = 2 * (hole[0] >= top + half) + (hole[1] >= left + half)
    if own != 0:
        first = (top + half - 1, left + half - 1)
        board[first[0]][first[1]] = count[0]
    if own != 1:
        second = (top + half - 1, left + half)
        board[second[0]][second[1]] = count[0]
    if own != 2:
        third = (top + half, left + half - 1)
        board[third[0]][third[1]] = count[0]
    if own != 3:
        fourth = (top + half, left + half)
        board[fourth[0]][fourth[1]] = count[0]
    cover(top, left, first, half)
    cover(top, left + half, second, half)
    cover(top + half, left, third, half)
    cover(top + half, left + half, fourth, half)
`;

const SEARCHING = `int board[64][64], tiles;
void lay(int a, int b, int c, int d, int e, int f) { board[a][b] = board[c][d] = board[e][f] = ++tiles; }
void cover(int top, int left, int size) {
    int row = 0, col = 0, half = size / 2, r = top + half, c = left + half;
    if (size == 1) return;
    for (int i = top; i < top + size; i++)
        for (int j = left; j < left + size; j++)
            if (board[i][j]) { row = i; col = j; }
    if (row < r && col < c) lay(r - 1, c, r, c - 1, r, c);
    else if (row < r) lay(r - 1, c - 1, r, c - 1, r, c);
    else if (col < c) lay(r - 1, c - 1, r - 1, c, r, c);
    else lay(r - 1, c - 1, r - 1, c, r, c - 1);
    cover(top, left, half);
    cover(top, c, half);
    cover(r, left, half);
    cover(r, c, half);
}
int main(void) {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    board[row][col] = -1;
    cover(0, 0, 1 << k);
    for (int i = 0; i < 1 << k; i++, puts(""))
        for (int j = 0; j < 1 << k; j++) printf("%d ", board[i][j]);
}
`;

const BY_BOUNDS = `int board[64][64], tiles;
void cover(int xa, int ya, int xb, int yb, int x, int y) {
    if (xa == xb) return;
    int mx = (xa + xb) / 2, my = (ya + yb) / 2, t = ++tiles;
    int a = x <= mx && y <= my, b = x <= mx && y > my, c = x > mx && y <= my, d = x > mx && y > my;
    if (!a) board[mx][my] = t;
    if (!b) board[mx][my + 1] = t;
    if (!c) board[mx + 1][my] = t;
    if (!d) board[mx + 1][my + 1] = t;
    cover(xa, ya, mx, my, a ? x : mx, a ? y : my);
    cover(xa, my + 1, mx, yb, b ? x : mx, b ? y : my + 1);
    cover(mx + 1, ya, xb, my, c ? x : mx + 1, c ? y : my);
    cover(mx + 1, my + 1, xb, yb, d ? x : mx + 1, d ? y : my + 1);
}
int main(void) {
    int n, x, y;
    scanf("%d %d %d", &n, &x, &y);
    cover(1, 1, n, n, x, y);
    for (int i = 1; i <= n; i++, puts(""))
        for (int j = 1; j <= n; j++) printf("%d ", board[i][j]);
}
`;

/** `print` prints the tile of the call, whose hole is in the quadrant `own`. */
const listing = (print) => `#include <stdio.h>
void cover(int top, int left, int row, int col, int size) {
    if (size == 1) return;
    int h = size / 2, own = 2 * (row >= top + h) + (col >= left + h);
    ${print}
    for (int q = 0; q < 4; q++)
        cover(top + q / 2 * h, left + q % 2 * h, q == own ? row : top + h - 1 + q / 2, q == own ? col : left + h - 1 + q % 2, h);
}
int main(void) {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    cover(1, 1, row, col, 1 << k);
}
`;
const CELLS = listing(
  String.raw`for (int q = 0; q < 4; q++) if (q != own) printf("%d %d %d\n", top + h - 1 + q / 2, left + h - 1 + q % 2, own + 1);`,
);
const ELBOWS = listing(String.raw`printf("%d %d %d\n", top + h - own / 2, left + h - own % 2, own + 1);`);

describe("other ways to write it", () => {
  test("a call that names the wrong variable is blamed, and not the right line that sets it", async () => {
    const source = edited(WITH_VARIABLES, ["left, third", "left, second"]);
    expect(linesIn(await hintsFor(source, "python"))).toEqual([lineOf(source, "left, second")]);
  });

  test("a variable is blamed where it is worked out, and not what rightly feeds it", async () => {
    const source = edited(WITH_VARIABLES, ["hole[1] >= left", "hole[1] >= top"]);
    expect(linesIn(await hintsFor(source, "python"))).toEqual([lineOf(source, "own =")]);
  });

  test("a search that misses the hole is blamed, and not the branch that it leads to", async () => {
    const source = edited(SEARCHING, ["i < top + size", "i < size"]);
    expect(linesIn(await hintsFor(source, "c"))).toEqual([lineOf(source, "for (int i = top")]);
  });

  test("a wrong argument of a helper is blamed, and not the helper", async () => {
    const source = edited(SEARCHING, ["lay(r - 1, c - 1, r, c - 1, r, c)", "lay(r - 1, c - 1, r - 1, c, r, c)"]);
    expect(linesIn(await hintsFor(source, "c"))).toEqual([lineOf(source, "else if (row < r)")]);
  });

  test("a call that comes before its hole is written is named", async () => {
    const source = edited(
      SEARCHING,
      ["    cover(top, left, half);\n", ""],
      ["    if (row < r &&", "    cover(top, left, half);\n$&"],
    );
    expect(named(await hintsFor(source, "c"))).toContainEqual(["late-write", lineOf(source, "cover(top, left, half)")]);
  });

  test("a list of cells is read as one by check", () => {
    expect(check("1 2 1\n2 1 1\n2 2 1\n")).toMatchObject({ verdict: "valid", holes: [[0, 0]] });
  });

  test("a sub-board may be named by its bounds", async () => {
    const source = edited(BY_BOUNDS, ["cover(xa, my + 1,", "cover(my + 1, xa,"]);
    const report = await hintsFor(source, "c");
    expect(report.input).toBe("{side} {row1} {col1}");
    expect(linesIn(report)).toEqual([lineOf(source, "cover(my + 1")]);
  });

  test("a corner may come column first where the hole comes row first", async () => {
    const turned = RIGHT.replaceAll(/chessBoard\(([^,]+), ([^,]+),/gu, "chessBoard($2, $1,");
    const source = edited(turned, SLIPS[1]);
    expect(linesIn(await hintsFor(source))).toEqual([lineOf(source, SLIPS[1][1])]);
  });

  test("a board that is passed by value is blamed where it is taken", async () => {
    const source = edited(
      RIGHT.replaceAll("chessBoard(", "chessBoard(board, "),
      ["chessBoard(board, int", "chessBoard(vector<vector<int>> board, int"],
      ["int board[64][64], tile = 1;", "vector<vector<int>> board(64, vector<int>(64));\nint tile = 1;"],
    );
    expect(named(await hintsFor(source))).toEqual([["board-copied", lineOf(source, "void chessBoard")]]);
  });

  test("a wrong first call is named beside a slip in the function", async () => {
    const source = edited(RIGHT, SLIPS[1], [/chessBoard\(0, 0, (\w+), (\w+),/u, "chessBoard($1, $2, 0, 0,"]);
    expect(named(await hintsFor(source))).toEqual([
      ["wrong-first-argument", lineOf(RIGHT, "chessBoard(0, 0")],
      ["wrong-write", lineOf(source, SLIPS[1][1])],
    ]);
  });

  test("a division that gives a fraction is blamed, and not the index that crashes", async () => {
    const source = edited(WITH_VARIABLES, ["size // 2", "size / 2"]);
    expect(named(await hintsFor(source, "python"))).toEqual([["fraction", lineOf(source, "size / 2")]]);
  });

  test("a function that is not told where its sub-board lies hears that", async () => {
    const source = CORNER_FORGOTTEN.replace("int tr, int tc, ", "").replaceAll(
      /chessBoard\([0s], [0s], /gu,
      "chessBoard(",
    );
    expect(named(await hintsFor(source, "cpp"))).toEqual([["no-corner", lineOf(source, "void chessBoard")]]);
  });

  test.each([
    ["cells", CELLS],
    ["elbows", ELBOWS],
  ])("a list of %s passes, and a slip in it gets its line", async (_, source) => {
    expect((await hintsFor(source, "c")).verdict).toBe("passed");
    const wrong = await hintsFor(edited(source, ["row : top + h - 1", "row : top + h"]), "c");
    expect(wrong).toMatchObject({ verdict: "failed", fault: "function" });
    expect(linesIn(wrong)).toEqual([lineOf(source, "cover(top + q")]);
  });
});
