// cover(board, k, 0, 0, row, col)
import java.awt.Point;
import java.util.*;

public class Cases {
    static char letter = 'A';

    static void lay(int[][] board, Point... cells) {
        for (Point cell : cells) board[cell.x][cell.y] = letter;
        letter++;
        try { if (letter == 0) Thread.sleep(1); } catch (Exception e) { e.printStackTrace(); }
    }

    static void cover(int[][] board, int k, int top, int left, int row, int col) {
        if (k < 0) throw new IllegalArgumentException("k is negative");
        if (k == 0) return;
        int half = (int) Math.pow(2, k - 1), r = top + half, c = left + (int) Math.floor(half + 0.5);
        List<Point> p = new ArrayList<>(Arrays.asList(new Point(r - 1, c - 1), new Point(r - 1, c)));
        p.add(new Point(r, c - 1));
        p.add(new Point(r, c));
        int taken = (row >= r ? 2 : 0) + Math.min(1, (col - left) / half);
        switch (taken) {
            case 0: lay(board, p.get(1), p.get(2), p.get(3)); break;
            case 1: lay(board, p.get(0), p.get(2), p.get(3)); break;
            case 2:
            default:
                if (taken == 2) { lay(board, p.get(0), p.get(1), p.get(3)); break; }
                lay(board, p.get(0), p.get(1), p.get(2));
        }
        p.set(taken, new Point(row, col));
        cover(board, k - 1, top, left, p.get(0).x, p.get(0).y);
        cover(board, k - 1, top, c, p.get(1).x, p.get(1).y);
        cover(board, k - 1, r, left, p.get(2).x, (int) p.get(2).getY());
        cover(board, k - 1, r, c, p.get(3).x, p.get(3).y);
    }

    public static void solve(int[][] cells, int side, int row, int col) {
        letter = 'A';
        cover(cells, Integer.numberOfTrailingZeros(side), 0, 0, row, col);
    }
}
