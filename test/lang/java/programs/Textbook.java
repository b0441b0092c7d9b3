import java.util.Scanner;

public class Textbook {
  static int tile = 1;
  static int[][] board = new int[1025][1025];

  static void cover(int top, int left, int row, int column, int size) {
    if (size == 1) return;
    int t = tile++, half = size / 2;
    for (int down = 0; down < 2; down++)
      for (int across = 0; across < 2; across++) {
        int r = top + half - 1 + down, c = left + half - 1 + across;
        if ((row >= top + half) == (down == 1) && (column >= left + half) == (across == 1)) {
          r = row;
          c = column;
        } else board[r][c] = t;
        cover(top + down * half, left + across * half, r, c, half);
      }
  }

  public static void main(String[] args) {
    int size = 1 << new Scanner(System.in).nextInt();
    cover(0, 0, 1, 0, size);
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) System.out.printf("%4d", board[i][j]);
      System.out.println();
    }
  }
}
