// cover(0, 0, [row, col], side)
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public class Records {
    enum Corner { NW, NE, SW, SE }

    record Cell(int row, int col) {
        Cell moved(int down, int right) { return new Cell(row + down, col + right); }
    }

    private final int[][] board;
    private final AtomicInteger tiles = new AtomicInteger();

    Records(int[][] board) { this.board = board; }

    void mark(Cell cell, int tile) { mark(cell.row(), cell.col(), tile); }
    void mark(int[] cell, int tile) { mark(cell[0], cell[1], tile); }
    void mark(int row, int col, int tile) { this.board[row][col] = tile; }

    void cover(int top, int left, Cell hole, int size) {
        if (size < 2) return;
        final int half = size >>> 1, tile = tiles.incrementAndGet();
        var middle = new Cell(top + half, left + half);
        Corner taken = hole.row() < top + half
            ? (hole.col() < left + half ? Corner.NW : Corner.NE)
            : (hole.col() < left + half ? Corner.SW : Corner.SE);
        Map<Corner, Cell> holes = new HashMap<>();
        for (Corner corner : Corner.values()) {
            Cell inner = switch (corner) {
                case NW -> middle.moved(-1, -1);
                case NE -> middle.moved(-1, 0);
                case SW -> { yield middle.moved(0, -1); }
                default -> middle;
            };
            if (corner != taken) { mark(inner, tile); holes.put(corner, inner); }
        }
        for (Corner corner : Corner.values()) {
            int at = corner.ordinal();
            cover(top + at / 2 * half, left + at % 2 * half, holes.getOrDefault(corner, hole), half);
        }
    }

    public static void solve(int[][] cells, int side, int row, int col) {
        new Records(cells).cover(0, 0, new Cell(row, col), side);
    }
}
