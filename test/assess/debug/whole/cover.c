#include <stdio.h>

int board[64][64];
int tiles = 0;

void cover(int top, int left, int holeRow, int holeCol, int size) {
    if (size == 1) return;
    int half = size / 2;
    int tile = ++tiles;
    for (int q = 0; q < 4; q++) {
        int r = top + q / 2 * half, c = left + q % 2 * half;
        int innerRow = top + half - 1 + q / 2, innerCol = left + half - 1 + q % 2;
        if (holeRow >= r && holeRow < r + half && holeCol >= c && holeCol < c + half) {
            cover(r, c, holeRow, holeCol, half);
        } else {
            board[innerRow][innerCol] = tile;
            cover(r, c, innerRow, innerCol, half);
        }
    }
}

int main(void) {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    int side = 1 << k;
    cover(0, 0, row, col, side);
    for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++)
            printf("%4d", board[i][j]);
        printf("\n");
    }
    return 0;
}
