// To assign a whole object leaves it where it is, so whatever points into it sees the new contents.
#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int x, y; };
struct Piece {
  Cell cells[3];
  vector<int> marks;
  string name;
  int *owner;
  void become(const Piece &other) { *this = other; }
};
Cell hole = {1, 2};

template <class T> T larger(T a, T b) { return a > b ? a : b; }
template <class T> T total(const vector<T> &items) {
  T sum = 0;
  for (size_t i = 0; i < items.size(); i++) sum += items[i];
  return sum;
}

int main() {
  Cell s = {1, 2}, t = {3, 4};
  int *p = &s.x, &r = hole.y;
  s = t;
  hole = t;
  t.x = 9;
  cout << *p << r << s.x << endl;
  swap(s, t);
  cout << *p << t.x << endl;

  int first = 1, second = 2;
  Piece a = {{{1, 1}, {2, 2}, {3, 3}}, {1, 2}, "a", &first}, b = {{{4, 4}, {5, 5}, {6, 6}}, {7, 8}, "b", &second};
  Cell *middle = &a.cells[1];
  int &deep = a.cells[2].y, &mark = a.marks[1];
  a.become(b);
  b.cells[1].x = 0;
  cout << middle->x << deep << mark << a.name << *a.owner << first << endl;

  vector<vector<int>> grid(2, vector<int>(3, 1)), other(2, vector<int>(3, 5));
  vector<int> &row = grid[1];
  int &corner = grid[1][2];
  grid = other;
  other[1][2] = 6;
  cout << row[0] << corner << endl;
  grid[1] = other[1];
  grid[0] = {7};
  grid[0].push_back(8);
  grid = grid;
  cout << corner << grid[0].size() << grid[0][1] << endl;
  grid = {{1}, {2}, {3}};
  grid = vector<vector<int>>(4, vector<int>(2, 9));
  grid.resize(5);
  cout << grid.size() << grid[3][1] << grid[4].size() << endl;

  array<Cell, 2> pair = {{{1, 2}, {3, 4}}};
  int *last = &pair[1].y;
  pair[1] = pair[0];
  cout << *last << larger(1, 2) << larger(1.5, 0.5) << larger('a', 'b') << endl;
  cout << total(vector<int>{1, 2}) / 2 << total(vector<double>{1, 2}) / 2 << endl;
}
