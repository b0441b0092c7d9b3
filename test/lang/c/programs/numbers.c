/* Promotions, narrowing and formats. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#define SQUARE(x) x * x
#define SHOW(e) printf(#e " = %d\n", e)
enum colour { RED, GREEN = 5, BLUE };
typedef unsigned long long big;

static int next(void) { static int count; return ++count; }
twice(n) int n; { return 2 * n; }

int main() {
  char c = 200; unsigned char u = 300; short s = 40000; unsigned w = -1; bool b = 7;
  big power = 1; float third = 1.0f / 3; int new = 2.9, i;
  for (i = 0; i < 70; i++) power = power * 3 + 1;
  printf("%d %d %d %u %d %llu %.10f %d\n", c, u, s, w, b, power, third, new);
  printf("%d %d %d %ld\n", -1 < w, -7 / 2, -7 % 2, (long)INT_MAX + 1);
  printf("[%5d][%-5d][%05d][%+d][%x][%#o][%*d][%.3d][%c][%%]\n", 42, 42, -42, 42, 255, 8, 4, 7, 5, 'a' + 1);
  printf("[%8.3f][%e][%g][%g][%.0f][%10s][%-8s][%.2s]\n", M_PI, 1234.5, 1e-5, 100000.0, 2.5, "棋盘", "ab", "xyz");
  SHOW(SQUARE(1 + 2));
  SHOW(BLUE + later(2) + twice(4));
  printf("%d %d %d\n", next(), next(), next());
  printf("%zu %zu %zu %d\n", sizeof(long), sizeof 'a', sizeof(int[3][2]), (int)pow(2, 10) + abs(-3));
  printf("%d %c %d %f\n", !!isdigit('4'), toupper('q'), atoi(" -12x"), i > 3 ? 1 : 2.0);
  uint8_t small = 250; small += 10; c = 'a'; c++;
  printf("%d %c %lld %d\n", small, c, 1LL << 40, (int)(log(8) / log(2) + 0.5));
  i = 0;
again:
  switch (i++) { case 0: putchar('a'); case 1: putchar('b'); break; default: puts("c"); }
  if (i < 3) goto again;
  do i -= 2; while (i > 0);
  printf("%d\n", i);
}
int later(int n) { return n << 3; }
