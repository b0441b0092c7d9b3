/* The plain recursion in C, as a baseline.
 *   recursion K ROW COL print     prints the board with printf
 *   recursion K ROW COL compute   only computes it
 *   recursion K ROW COL time      prints the best of 7 runs into the same array, in ms */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static unsigned *board, t;
static size_t side;

static void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  unsigned tile = ++t;
  int s = size / 2, mr = tr + s, mc = tc + s;
  if (dr < mr && dc < mc) cover(tr, tc, dr, dc, s);
  else board[(mr - 1) * side + mc - 1] = tile, cover(tr, tc, mr - 1, mc - 1, s);
  if (dr < mr && dc >= mc) cover(tr, mc, dr, dc, s);
  else board[(mr - 1) * side + mc] = tile, cover(tr, mc, mr - 1, mc, s);
  if (dr >= mr && dc < mc) cover(mr, tc, dr, dc, s);
  else board[mr * side + mc - 1] = tile, cover(mr, tc, mr, mc - 1, s);
  if (dr >= mr && dc >= mc) cover(mr, mc, dr, dc, s);
  else board[mr * side + mc] = tile, cover(mr, mc, mr, mc, s);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  if (argc != 5) return 2;
  side = (size_t)1 << atoi(argv[1]);
  int row = atoi(argv[2]), col = atoi(argv[3]);
  board = calloc(side * side, sizeof *board);
  cover(0, 0, row, col, side);
  if (!strcmp(argv[4], "print")) {
    for (size_t i = 0; i < side * side; i++) printf((i + 1) % side ? "%u " : "%u\n", board[i]);
  } else if (!strcmp(argv[4], "time")) {
    double best = 1e18;
    for (int run = 0; run < 7; run++) {
      double start = now();
      t = 0;
      cover(0, 0, row, col, side);
      double took = now() - start;
      if (took < best) best = took;
    }
    printf("%f\n", best);
  }
  return board[side * side - 1] > t;
}
