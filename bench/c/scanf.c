/* Reads a grid as a textbook program would, and checks nothing: scanf.c FILE CELLS */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 3 || !freopen(argv[1], "r", stdin)) return 2;
  long cells = atol(argv[2]), read = 0, sum = 0;
  int *board = malloc(cells * sizeof *board);
  while (read < cells && scanf("%d", &board[read]) == 1) sum += board[read++];
  printf("%ld\n", sum);
  return read != cells;
}
