import java.util.Scanner;

public class Cover {
    static int[][] board;
    static int tiles = 0;

    static void cover(int top, int left, int holeRow, int holeCol, int size) {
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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = in.nextInt(), row = in.nextInt(), col = in.nextInt();
        int side = 1 << k;
        board = new int[side][side];
        cover(0, 0, row, col, side);
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++)
                System.out.printf("%4d", board[i][j]);
            System.out.println();
        }
    }
}
