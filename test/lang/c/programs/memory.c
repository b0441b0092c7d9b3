/* Arrays, pointers, structs and strings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define N 4
typedef struct { int row, col; char name[8]; } Cell;
typedef struct node { int value; struct node *next; } Node;
int vast[1025][1025];
int steps[][2] = {0, 1, 1, 0, -1};
const char *words[] = {"one", "two"};

void show(int *cells, int n) { for (int i = 0; i < n * n; i++) printf("%d%c", *(cells + i), i % n == n - 1 ? '\n' : ' '); }
void mark(int n, int grid[n][n]) { grid[n - 1][0] = 9; }
Cell moved(Cell cell) { cell.row++; cell.name[0] = 'X'; return cell; }
int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
void push(Node **head, int value) { Node *made = malloc(sizeof *made); made->value = value; made->next = *head; *head = made; }

int main(void) {
  int n, grid[N][N] = {{1, 2}, {3}}, copy[N][N];
  char word[20], line[40];
  double real;
  if (scanf("%d,%lf %s", &n, &real, word) != 3) return 1;
  getchar();
  fgets(line, sizeof line, stdin);
  line[strcspn(line, "\n")] = 0;
  for (char *part = strtok(line, " "); part != NULL; part = strtok(NULL, " ")) printf("<%s>", part);
  printf("%d %g %s %d\n", n, real, word, scanf("%d", &n));
  memset(vast, -1, sizeof vast);
  memset(vast[2], 0, 3 * sizeof(int));
  printf("%d %d %d %zu\n", vast[700][900], vast[2][2], vast[2][3], sizeof steps / sizeof steps[0]);
  mark(N, grid);
  memcpy(copy, grid, sizeof(grid));
  show(&copy[0][0], N);
  show((int *)grid, 2);
  int sized[n][n], (*rows)[n] = calloc(n, sizeof *rows), **table = (int **)malloc(n * sizeof(int *));
  memset(sized, 0, sizeof(sized));
  for (int i = 0; i < n; i++) { table[i] = malloc(sizeof(int) * n); memset(table[i], 0, n * sizeof(int)); }
  rows[1][2] = table[2][1] = sized[1][1] + 7;
  printf("%d %d %d\n", rows[1][2], *(*(table + 2) + 1), rows[2][2]);
  Cell a = {1, 2, "abc"}, unset, b = moved(a), d = {.col = 4};
  unset.row = 1;
  Cell other = unset, *p = &other;
  printf("%d %s %d %s %d %d %zu\n", a.row, a.name, b.row, b.name, p->row, d.row + d.col, sizeof(Cell));
  static Cell kept;
  moved(kept);
  printf("%d\n", kept.row);
  int *values = NULL, (*compare)(const void *, const void *) = ascending;
  for (int i = 0; i < 5; i++) { values = realloc(values, (i + 1) * sizeof(int)); values[i] = i * 7 % 5; }
  qsort(values, 5, sizeof(int), compare);
  for (int *at = values; at < values + 5; at++) printf("%d:%ld ", *at, at - values);
  Node *head = NULL;
  for (int i = 0; i < 3; i++) push(&head, i);
  for (struct node *at = head; at; at = at->next) printf("%d ", at->value);
  sprintf(word, "%s-%02d", words[1], moved((Cell){3, 4}).row);
  strcat(word, words[0] + 1);
  printf("%s %zu %d\n", word, strlen(word), strcmp(word, "two") > 0);
  free(values);
  exit(0);
}
