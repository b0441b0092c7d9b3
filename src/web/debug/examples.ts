/** A right program in each language, and the slip that makes it a wrong one. */
import type { SourceLanguage } from "../../lang/file-names.js";

const CPP = `#include <iostream>
using namespace std;

int board[64][64], tile = 1;

void chessBoard(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int t = tile++, s = size / 2;

    if (dr < tr + s && dc < tc + s)
        chessBoard(tr, tc, dr, dc, s);
    else {
        board[tr + s - 1][tc + s - 1] = t;
        chessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    if (dr < tr + s && dc >= tc + s)
        chessBoard(tr, tc + s, dr, dc, s);
    else {
        board[tr + s - 1][tc + s] = t;
        chessBoard(tr, tc + s, tr + s - 1, tc + s, s);
    }
    if (dr >= tr + s && dc < tc + s)
        chessBoard(tr + s, tc, dr, dc, s);
    else {
        board[tr + s][tc + s - 1] = t;
        chessBoard(tr + s, tc, tr + s, tc + s - 1, s);
    }
    if (dr >= tr + s && dc >= tc + s)
        chessBoard(tr + s, tc + s, dr, dc, s);
    else {
        board[tr + s][tc + s] = t;
        chessBoard(tr + s, tc + s, tr + s, tc + s, s);
    }
}

int main() {
    int k, dr, dc;
    cin >> k >> dr >> dc;
    int size = 1 << k;
    chessBoard(0, 0, dr, dc, size);
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            cout << board[i][j] << (j + 1 < size ? "\\t" : "\\n");
}
`;

const C = `#include <stdio.h>

int board[64][64], count;

void cover(int top, int left, int x, int y, int n) {
    if (n == 1) return;
    int h = n / 2, r = top + h, c = left + h;
    if (x < r && y < c) {
        board[r - 1][c] = board[r][c - 1] = board[r][c] = ++count;
        cover(top, left, x, y, h);
        cover(top, c, r - 1, c, h);
        cover(r, left, r, c - 1, h);
        cover(r, c, r, c, h);
    } else if (x < r) {
        board[r - 1][c - 1] = board[r][c - 1] = board[r][c] = ++count;
        cover(top, left, r - 1, c - 1, h);
        cover(top, c, x, y, h);
        cover(r, left, r, c - 1, h);
        cover(r, c, r, c, h);
    } else if (y < c) {
        board[r - 1][c - 1] = board[r - 1][c] = board[r][c] = ++count;
        cover(top, left, r - 1, c - 1, h);
        cover(top, c, r - 1, c, h);
        cover(r, left, x, y, h);
        cover(r, c, r, c, h);
    } else {
        board[r - 1][c - 1] = board[r - 1][c] = board[r][c - 1] = ++count;
        cover(top, left, r - 1, c - 1, h);
        cover(top, c, r - 1, c, h);
        cover(r, left, r, c - 1, h);
        cover(r, c, x, y, h);
    }
}

int main(void) {
    int k, x, y;
    scanf("%d %d %d", &k, &x, &y);
    int n = 1 << k;
    cover(0, 0, x, y, n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf("%d%c", board[i][j], j + 1 < n ? '\\t' : '\\n');
    return 0;
}
`;

const JAVA = `public class Cover {
    static int[][] board = new int[8][8];
    static int count = 0;

    static void cover(int top, int left, int row, int col, int size) {
        if (size == 1) return;
        int tile = ++count, half = size / 2;
        for (int i = 0; i < 2; i++) {
            for (int j = 0; j < 2; j++) {
                int r = top + i * half, c = left + j * half;
                if (row >= r && row < r + half
                        && col >= c && col < c + half) {
                    cover(r, c, row, col, half);
                } else {
                    int y = top + half - 1 + i, x = left + half - 1 + j;
                    board[y][x] = tile;
                    cover(r, c, y, x, half);
                }
            }
        }
    }

    public static void main(String[] args) {
        cover(0, 0, 2, 5, 8);
        for (int[] line : board)
            System.out.println(java.util.Arrays.toString(line));
    }
}
`;

const PYTHON = `def cover(top, left, row, col, size):
    global count
    if size == 1:
        return
    count += 1
    tile = count
    half = size // 2
    for i in range(2):
        for j in range(2):
            r, c = top + i * half, left + j * half
            if r <= row < r + half and c <= col < c + half:
                cover(r, c, row, col, half)
            else:
                y, x = top + half - 1 + i, left + half - 1 + j
                board[y][x] = tile
                cover(r, c, y, x, half)


count = 0
board = [[0] * 8 for _ in range(8)]
cover(0, 0, 2, 5, 8)
for line in board:
    print(*line, sep="\\t")
`;

const JAVASCRIPT = `const board = Array.from({ length: 8 }, () => Array(8).fill(0));
let count = 0;

function cover(top, left, row, col, size) {
    if (size === 1) return;
    const tile = ++count, half = size / 2;
    for (let i = 0; i < 2; i++) {
        for (let j = 0; j < 2; j++) {
            const r = top + i * half, c = left + j * half;
            if (row >= r && row < r + half
                    && col >= c && col < c + half) {
                cover(r, c, row, col, half);
            } else {
                const y = top + half - 1 + i, x = left + half - 1 + j;
                board[y][x] = tile;
                cover(r, c, y, x, half);
            }
        }
    }
}

cover(0, 0, 2, 5, 8);
console.log(board.map((line) => line.join("\\t")).join("\\n"));
`;

interface Example {
  readonly right: string;
  readonly slip: readonly [right: string, wrong: string];
}

export const EXAMPLES: Readonly<Record<SourceLanguage, Example>> = {
  cpp: { right: CPP, slip: ["tr, tc + s, tr + s - 1, tc + s, s", "tr, tc + s, dr, dc, s"] },
  c: { right: C, slip: ["(y < c) {", "(y <= c) {"] },
  java: { right: JAVA, slip: ["= tile;", "= count;"] },
  python: { right: PYTHON, slip: ["size // 2", "size / 2"] },
  javascript: { right: JAVASCRIPT, slip: ["cover(r, c, y, x,", "cover(r, c, x, y,"] },
};

export function exampleSource(language: SourceLanguage, kind: "right" | "wrong"): string {
  const { right, slip } = EXAMPLES[language];
  return kind === "right" ? right : right.replace(...slip);
}
