/**
 * Programs in the styles of students. `start` is the body of a `main` that has `n`, `k`, `r` and `c`, and `cell` is a
 * cell of the board after it. In lines that end in `//~`, a changed comparison or offset stays on the board.
 */
export const C_PROGRAMS = {
  "a textbook's, in old C": {
    name: "cover",
    call: "cover(0, 0, row, col, side)",
    start: "memset(board, 0, sizeof(board)); tile = 1; cover(0, 0, r, c, n);",
    cell: "board[i][j]",
    source: `
#define MAX 16
#define HALF(x) ((x) >> 1)
#if defined(NOT_SET) || MAX < 8
#define FIRST 50
#else
#define FIRST 0
#endif
int board[MAX][MAX];
static tile = 1;
cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return 0;
  int new = FIRST + tile++, s = HALF(size);
  if (dr < (tr + s) && dc < (tc + s)) cover(tr, tc, dr, dc, s); //~
  else { board[tr + s - 1][tc + s - 1] = new; cover(tr, tc, tr + s - 1, tc + s - 1, s); } //~
  if (dr < (tr + s) && dc > (tc + s - 1)) cover(tr, tc + s, dr, dc, s); //~
  else { board[tr + s - 1][tc + s] = new; cover(tr, tc + s, tr + s - 1, tc + s, s); } //~
  if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s); //~
  else { *(*(board + (tr + s)) + (tc + s - 1)) = new; cover(tr + s, tc, tr + s, tc + s - 1, s); } //~
  if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s); //~
  else { board[tr + s][tc + s] = new; cover(tr + s, tc + s, tr + s, tc + s, s); }
  return 0;
}`,
  },
  "structs, pointers and a switch": {
    name: "lay",
    call: "lay(board, {x: 0, y: 0}, {x: row, y: col}, side, &0)",
    start: `int **b = malloc(n * sizeof(int *)), count = 0;
      for (i = 0; i < n; i++) b[i] = calloc(n, sizeof(int));
      lay(b, (Point){0, 0}, (Point){r, c}, n, &count);`,
    cell: "b[i][j]",
    shared: "typedef struct { int x, y; } Point; enum { NW, NE, SW = 2, SE };",
    source: `
void lay(int **b, Point corner, Point hole, int size, int *count) {
  static const int step[4][2] = {0, 0, 0, 1, 1, 0, 1, 1};
  if (size < 2) return;
  int h = size * 0.5, q = 0, label = ++*count + 'a' - 97;
  Point *holes = (Point *)malloc(4 * sizeof(Point));
  unsigned down = hole.x - corner.x;
  int own = 2 * (down - h < h) + (h && hole.y >= corner.y + h); //~
  do {
    Point mid = {.y = corner.y + h - 1, .x = corner.x + h - 1};
    switch (q) {
      case SE: mid.x++;
      case NE: mid.y += 1; break;
      case SW: (&mid)->x++; break;
      default: break;
    }
    holes[q] = q == own ? hole : mid; //~
    if (q != own) b[mid.x][mid.y] = label; //~
  } while (++q < sizeof(step) / sizeof(step[0]));
  for (q = NW; q <= SE; q++) {
    Point next = corner;
    next.x += step[q][0] * h, next.y += step[q][1] * h;
    lay(b, next, holes[q], h, count);
  }
  free(holes);
}`,
  },
};

export const CPP_PROGRAMS = {
  "a class with vectors and pairs": {
    name: "solve",
    call: "solve({first: 0, second: 0}, {first: row, second: col}, side)",
    start: "Board b(n); b.solve({0, 0}, {r, c}, n);",
    cell: "b.grid[i][j]",
    source: `
using Cell = std::pair<int, int>;
struct Step { int dy, dx; Step(int x, int y) : dy(y), dx(x) {} };
class Board {
 public:
  vector<vector<int>> grid;
  explicit Board(int n) : grid(n, vector<int>(n, 0)), count(0) {}
  void solve(Cell corner, const Cell &hole, int size, int depth = 0);
 private:
  int count;
  bool holds(const Cell &at, Cell p, int s) const {
    return p.first >= at.first && p.first < at.first + s && p.second >= at.second && p.second < at.second + s; //~
  }
};
void Board::solve(Cell corner, const Cell &hole, int size, int depth) {
  if (size == 1) return;
  const int half = static_cast<int>(pow(2, log2(size) - 1)), label = ++this->count;
  const array<Step, 4> steps = {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
  vector<tuple<Cell, Cell>> work;
  for (const auto &step : steps) {
    auto at = make_pair(corner.first + step.dx * half, corner.second + step.dy * half);
    Cell mid(corner.first + half - 1 + step.dx, corner.second + half - 1 + step.dy);
    work.emplace_back(at, mid);
  }
  for (auto &[at, mid] : work)
    if (holds(at, hole, half)) mid = hole;
    else grid.at(mid.first)[mid.second] = label;
  for (size_t i = 0; i < work.size(); ++i) {
    Cell at, mid;
    tie(at, mid) = work[i];
    solve(get<0>(work[i]), mid, half, depth + 1);
  }
}`,
  },
  "a contest's macros": {
    name: "dfs",
    call: "dfs(k, 0, 0, row, col)",
    start: "memset(棋盘, 0, sizeof 棋盘); 编号 = 0; dfs(k, 0, 0, r, c);",
    cell: "棋盘[i][j]",
    source: `
#define int long long
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define PUT(x, y) \\
  棋盘[x][y] = t
int 棋盘[20][20], 编号;
void next(int &n) { n++; }
void dfs(int k, int x, int y, int a, int b) {
  if (!k) return;
  next(编号);
  int h = 1LL << (k - 1), t = 编号;
  int **holes = new int *[4];
  rep(i, 0, 2) rep(j, 0, 2) {
    int u = x + h - 1 + i, v = y + h - 1 + j;
    if ((a >= x + h) == i and (b > y + h - 1) == j) swap(u, v), u = a, v = b; //~
    else PUT(u, v);
    holes[2 * i + j] = new int[2]{u, v};
  }
  rep(q, 0, 4) dfs(k - 1, x + q / 2 * h, y + q % 2 * h, *holes[q], max(holes[q][1], 0LL));
  delete[] holes;
}
#undef int`,
  },
  lambdas: {
    name: "go",
    call: "go(0, 0, row, col, side)",
    start: "auto g = tiled(n, r, c);",
    cell: "g[i][j]",
    source: `
vector<vector<int>> tiled(int n, int r, int c) {
  vector<vector<int>> g(n, vector<int>(n));
  int id = 0;
  auto go = [&](auto &&self, int top, int left, int hr, int hc, int size) -> void {
    if (size == 1) return;
    int s = size / 2, t = ++id;
    auto move = [&](int &x, int to) { x = to; };
    function<bool(int, int)> isFar = [s](int at, int from) { return at - from >= s; }; //~
    for (int i : {0, 1})
      for (int j : {0, 1}) {
        int x = hr, y = hc;
        if (isFar(hr, top) != i || isFar(hc, left) != j) { //~
          move(x, top + s - 1 + i), move(y, left + s - 1 + j);
          g[x][y] = t;
        }
        self(self, top + i * s, left + j * s, x, y, s);
      }
  };
  go(go, 0, 0, r, c, n);
  return g;
}`,
  },
};
