// cover(0, 0, row, col, side)
import java.awt.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import javax.swing.*;

public class Textbook {
    static int board[][];
    static int tile;

    static void cover(int tr, int tc, int dr, int dc, int size) {
        if (size == 1) return;
        int t = ++tile, s = size / 2;
        if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
        else { board[tr + s - 1][tc + s - 1] = t; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
        if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
        else { board[tr + s - 1][tc + s] = t; cover(tr, tc + s, tr + s - 1, tc + s, s); }
        if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
        else { board[tr + s][tc + s - 1] = t; cover(tr + s, tc, tr + s, tc + s - 1, s); }
        if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
        else { Textbook.board[tr + s][tc + s] = t; Textbook.cover(tr + s, tc + s, tr + s, tc + s, s); }
    }

    public static void solve(int[][] cells, int side, int row, int col) {
        board = cells;
        tile = 0;
        cover(0, 0, row, col, side);
    }
}
