// Classes, references, overloads, templates, lambdas and exceptions.
#include <functional>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

namespace geometry {
struct Point {
  int x, y;
  Point(int x = 0, int y = 0) : x(x), y(y) {}
  Point operator+(const Point &other) const { return {x + other.x, y + other.y}; }
  Point &operator+=(const Point &other) { x += other.x; y += other.y; return *this; }
  bool operator==(const Point &other) const { return x == other.x && y == other.y; }
  friend ostream &operator<<(ostream &out, const Point &p) { return out << '(' << p.x << ", " << p.y << ')'; }
};
}
using geometry::Point;

class Shape {
 protected:
  string name;
 public:
  static int count;
  static const int SIDES = 4;
  enum class Kind { Round, Flat };
  explicit Shape(const string &name) : name(name) { count++; }
  virtual ~Shape() = default;
  virtual double area() const = 0;
  string label() const { return "shape " + name; }
  void show() const { cout << label() << ' ' << area() << endl; }
};
int Shape::count = 0;
class Square : public Shape {
  double side;
 public:
  Square(double side);
  double area() const override { return side * side; }
  string label() const { return "square, a " + Shape::label(); }
};
Square::Square(double side) : Shape("box"), side(side) {}

template <typename T, int N> class Grid {
  T cells[N][N] = {};
 public:
  T &operator()(int row, int col) { return cells[row][col]; }
  T *operator[](int row) { return cells[row]; }
  T total() const;
};
template <typename T, int N> T Grid<T, N>::total() const {
  T sum = 0;
  for (auto &row : cells) for (T cell : row) sum += cell;
  return sum;
}
template <class T> T mean(const vector<T> &all) { T sum = 0; for (const T &each : all) sum += each; return sum / 2; }

class Buffer {
  int *items, size;
 public:
  Buffer(int size) : items(new int[size]()), size(size) {}
  Buffer(const Buffer &other) : Buffer(other.size) { for (int i = 0; i < size; ++i) items[i] = other.items[i]; }
  ~Buffer() { delete[] items; }
  int &at(int i) { if (i >= size) throw out_of_range("beyond " + to_string(size)); return this->items[i]; }
};
struct Refusal : runtime_error { Refusal() : runtime_error("refused") {} };

void say(int) { cout << "int "; }
void say(double) { cout << "double "; }
void say(char) { cout << "char "; }
void say(const string &) { cout << "string "; }
void bump(int &n, int by = 2);
int tile = 0;
int counted() { return ++tile; }
struct Counter { int &count; Counter(int &count) : count(count) {} int next() { return ++count; } };
template <class T> void allocate(T *&row) { row = new T[1]; }

int main() {
  Point p(1, 2), q = p;
  q += Point{3, 4};
  cout << p + q << (p == q) << '\n';
  vector<unique_ptr<Shape>> shapes;
  shapes.push_back(make_unique<Square>(1.5));
  Square square(2);
  Shape *shape = &square;
  shapes[0]->show();
  cout << shape->label() << square.label() << Shape::count << Shape::SIDES << (int)Shape::Kind::Flat << endl;
  Grid<double, 2> grid;
  grid(0, 1) = 3; grid[1][1] = 0.5;
  cout << grid.total() / 2 << ' ' << mean(vector<double>{1, 2}) << ' ' << mean(vector<int>{1, 2}) << endl;
  Buffer first(2), second = first;
  second.at(1) = 5;
  say(1); say(1.f); say('c'); say("text"); say('a' + 1);
  int &t = ++tile, kept = 1;
  { int tile = 10; bump(::tile); bump(tile, t); cout << tile << t << first.at(1) << second.at(1) << endl; }
  auto add = [=](int n) { return n + kept; };
  auto counter = [kept]() mutable { return ++kept; };
  kept = 50; counter();
  function<int(int)> factorial = [&](int n) -> int { return n ? n * factorial(n - 1) : 1; };
  auto walk = [&](auto &&self, int n, int &sum) -> void { if (n) { sum += n; self(self, n - 1, sum); } };
  walk(walk, 3, kept);
  cout << add(1) << counter() << factorial(5) << kept << endl;
  Counter shared(kept);
  char *letters;
  allocate(letters);
  letters[0] = 65;
  tile += counted();
  vector<int> doubled = {{1, 2, 3}};
  cout << shared.next() << shared.count << kept << letters[0] << tile << doubled.size() << endl;
  for (int i = 0; i < 5; i++)
    try {
      if (i == 0) first.at(2);
      if (i == 1) throw Refusal();
      if (i == 2) vector<int>(3).at(7);
      if (i == 3) throw 7;
      stoi("x");
    } catch (const logic_error &error) { cout << "logic " << error.what() << endl;
    } catch (exception &error) { cout << error.what() << endl;
    } catch (...) { cout << "other" << endl; }
}
void bump(int &n, int by) { n += by; }
