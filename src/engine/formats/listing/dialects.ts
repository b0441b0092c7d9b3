/** The program text of the recursion in each programming language that the page lists. */
import type { Dialect } from "./listing.js";

const LIKE_C = {
  indent: "  ",
  call: "chessBoard",
  takeNumber: ["int t = tile++"],
  halve: "int s = size / 2;",
  and: "&&",
  or: "||",
  hasBraces: true,
} as const;

const c: Dialect = {
  ...LIKE_C,
  title: "C",
  runsAs: { ending: ".c" },
  frame: (comments) => `// ${comments.input}
#include <stdio.h>

int board[1024][1024];
int tile = 1; // ${comments.tile}

// ${comments.cover}
void chessBoard(int tr, int tc, int dr, int dc, int size) { @enter
  if (size == 1) return; @base
  @body
} @end

int main(void) {
  int k, dr, dc;
  if (scanf("%d %d %d", &k, &dr, &dc) != 3) return 1;
  if (k < 0 || k > 10) return 1;
  int n = 1 << k;
  chessBoard(0, 0, dr, dc, n); @start
  for (int r = 0; r < n; r++) {
    printf("%d", board[r][0]);
    for (int c = 1; c < n; c++) printf(" %d", board[r][c]);
    printf("\\n");
  }
  return 0;
}`,
};

const java: Dialect = {
  ...LIKE_C,
  title: "Java",
  runsAs: { ending: ".java" },
  frame: (comments) => `// ${comments.input}
import java.util.Scanner;

public class Main {
  static int[][] board;
  static int tile = 1; // ${comments.tile}

  // ${comments.cover}
  static void chessBoard(int tr, int tc, @enter
      int dr, int dc, int size) {
    if (size == 1) return; @base
    @body
  } @end

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = 1 << in.nextInt();
    int dr = in.nextInt(), dc = in.nextInt();
    board = new int[n][n];
    chessBoard(0, 0, dr, dc, n); @start
    for (int[] row : board) {
      StringBuilder line = new StringBuilder();
      for (int t : row) line.append(t).append(" ");
      System.out.println(line.toString().trim());
    }
  }
}`,
};

const python: Dialect = {
  title: "Python",
  runsAs: { ending: ".py" },
  indent: "    ",
  call: "chess_board",
  takeNumber: ["t = tile", "tile += 1"],
  halve: "s = size // 2",
  and: "and",
  or: "or",
  hasBraces: false,
  frame: (comments) => `# ${comments.input}
tile = 1  # ${comments.tile}

# ${comments.cover}
def chess_board(tr, tc, dr, dc, size): @enter
    global tile
    if size == 1: return @base
    @body
    return @end

k, dr, dc = map(int, input().split())
board = [[0] * 2**k for _ in range(2**k)]
chess_board(0, 0, dr, dc, 2**k) @start
for row in board:
    print(*row)`,
};

const typescript: Dialect = {
  ...LIKE_C,
  title: "TypeScript",
  runsAs: { ending: ".js", without: /: (?:number|void)(?:\[\])*/gu },
  takeNumber: ["const t = tile++"],
  halve: "const s = size / 2;",
  frame: (comments) => `// ${comments.input}
import { readFileSync } from "node:fs";

const board: number[][] = [];
let tile = 1; // ${comments.tile}

// ${comments.cover}
function chessBoard(tr: number, tc: number, @enter
    dr: number, dc: number, size: number): void {
  if (size === 1) return; @base
  @body
} @end

const input = readFileSync(0, "utf8").trim();
const [k, dr, dc] = input.split(/\\s+/).map(Number);
const n = 2 ** k;
for (let r = 0; r < n; r++) board.push(Array(n).fill(0));
chessBoard(0, 0, dr, dc, n); @start
for (const row of board) console.log(row.join(" "));`,
};

export const DIALECT_NAMES = ["c", "java", "python", "typescript"] as const;

export type DialectName = (typeof DIALECT_NAMES)[number];

export const DIALECTS: Readonly<Record<DialectName, Dialect>> = { c, java, python, typescript };
