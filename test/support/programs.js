// One right program in C, in parts, and in Python. Each reads k, the row and the column.
export const COVER_C = `int board[64][64];
int tiles = 0;
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++tiles;
  int s = size / 2;
  for (int q = 0; q < 4; q++) {
    int r = tr + q / 2 * s, c = tc + q % 2 * s;
    int mr = tr + s - 1 + q / 2, mc = tc + s - 1 + q % 2;
    if (dr >= r && dr < r + s && dc >= c && dc < c + s) cover(r, c, dr, dc, s);
    else { board[mr][mc] = t; cover(r, c, mr, mc, s); }
  }
}
`;
export const HEADER_C = "extern int board[64][64];\nvoid cover(int tr, int tc, int dr, int dc, int size);\n";
export const MAIN_C = String.raw`int main(void) {
  int k, row, col;
  scanf("%d %d %d", &k, &row, &col);
  int n = 1 << k;
  cover(0, 0, row, col, n);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) printf("%d ", board[i][j]);
    printf("\n");
  }
  return 0;
}
`;
export const WHOLE_C = `#include <stdio.h>\n${COVER_C}${MAIN_C}`;
export const PROJECT_C = {
  "src/main.c": `#include <stdio.h>\n#include "../include/cover.h"\n${MAIN_C}`,
  "src/cover.c": `#include "cover.h"\n${COVER_C}`,
  "include/cover.h": HEADER_C,
};

export const COVER_PY = `tiles = 0
def cover(board, tr, tc, dr, dc, size):
    global tiles
    if size == 1:
        return
    tiles += 1
    t, s = tiles, size // 2
    for q in range(4):
        r, c = tr + q // 2 * s, tc + q % 2 * s
        mr, mc = tr + s - 1 + q // 2, tc + s - 1 + q % 2
        if r <= dr < r + s and c <= dc < c + s:
            cover(board, r, c, dr, dc, s)
        else:
            board[mr][mc] = t
            cover(board, r, c, mr, mc, s)
`;
export const MAIN_PY = `k, row, col = map(int, input().split())
board = [[0] * 2 ** k for _ in range(2 ** k)]
cover(board, 0, 0, row, col, 2 ** k)
for line in board:
    print(*line)
`;
export const WHOLE_PY = COVER_PY + MAIN_PY;
