// cover(0, 0, side)
public class Search {
    enum Quarter {
        A(0, 0), B(0, 1), C(1, 0), D(1, 1);
        final int down, right;
        Quarter(int down, int right) { this.down = down; this.right = right; }
    }

    static class Spot {
        int row, col;
        Spot() { this(-1, -1); }
        Spot(int row, int col) { this.row = row; this.col = col; }
    }

    static int[][] board;
    static int count;

    static void cover(int top, int left, int size) {
        if (size <= 1) return;
        Spot found = new Spot();
        rows:
        for (int i = top, seen = 0; i < top + size; i++, seen++)
            for (int j = left; j < left + size; j++) {
                if (board[i][j] == 0 && j == left + size - 1) continue rows;
                if (board[i][j] != 0) { found = new Spot(i, j); break rows; }
            }
        int half = size / 2, next = 0;
        int[] order = new int[4];
        while (next < 4) order[next] = next++;
        count++;
        for (Quarter q : Quarter.values())
            if ((found.row - top) / half != q.down || (found.col - left) / half != q.right)
                board[top + half - 1 + q.down][left + half - 1 + q.right] = count;
        for (int at : order) cover(top + (at >> 1) * half, left + (at & 1) * half, half);
    }

    public static void solve(int[][] cells, int side, int row, int col) {
        board = cells;
        count = 0;
        board[row][col] = -1;
        cover(0, 0, side);
    }
}
