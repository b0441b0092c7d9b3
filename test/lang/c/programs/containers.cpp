// Streams, containers and algorithms.
#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <tuple>
#include <unordered_map>
using namespace std;
using Board = vector<vector<int>>;
typedef pair<int, int> Cell;
struct Job { int size; string name; bool operator<(const Job &other) const { return size < other.size; } };

template <class Items> void show(const Items &items) { for (const auto &item : items) cout << item << ' '; cout << '\n'; }
void changed(Board board) { board[0][0] = 9; }

int main() {
  ios::sync_with_stdio(false); cin.tie(nullptr);
  int n; char comma; double real; string word, line;
  cin >> n >> comma >> real >> word;
  cin.ignore(numeric_limits<streamsize>::max(), '\n');
  getline(cin, line);
  istringstream parts(line);
  while (parts >> word) cout << '<' << word << '>';
  if (!(cin >> n)) cout << "no more " << n << endl;
  cout << setw(6) << real << left << setfill('.') << setw(8) << "棋盘" << right << setw(3) << n << 1e6 << ' ' << 1.0 / 3;
  cout << fixed << setprecision(2) << ' ' << real << hex << 255 << dec << boolalpha << (n > 2) << setfill(' ') << endl;
  cout.width(4); cout.setf(ios::left); cout << n << '|' << endl;
  Board board(n, vector<int>(n, -1)), other;
  other.resize(2, vector<int>(2)); other[1].push_back(4); other[0].assign(3, 8);
  changed(board);
  for (auto &row : board) fill(row.begin(), row.end(), 2);
  board[1][2] = 5;
  for (size_t i = 0; i < board.size(); ++i) show(board[i]);
  show(other[0]); show(other.back());
  cout << (board == other) << other.size() - 3 << endl;
  vector<int> v = {5, 3, 9, 3, 1};
  sort(v.begin(), v.end(), greater<int>());
  v.erase(unique(v.begin(), v.end()), v.end());
  v.insert(v.begin() + 1, 7); swap(v[0], v.back()); show(v);
  cout << *max_element(v.begin(), v.end()) << accumulate(v.begin(), v.end(), 0) << max({1, 4, 2}) << count_if(v.begin(), v.end(), [](int x) { return x > 4; }) << endl;
  sort(v.rbegin(), v.rend()); next_permutation(v.begin(), v.end()); show(v);
  map<int, vector<Cell>> cells;
  cells[3].push_back({1, 2}); cells[1].emplace_back(0, 5); cells[3].push_back(make_pair(2, 2));
  for (auto &[tile, own] : cells) for (auto [row, col] : own) cout << tile << ':' << row << col << ' ';
  for (map<int, vector<Cell>>::iterator it = cells.begin(); it != cells.end(); ++it) cout << it->second.size();
  set<Cell> seen{{2, 1}, {1, 9}};
  unordered_map<string, int> counts; counts["a"]++; counts["a"] += 2;
  cout << seen.insert({1, 9}).second << seen.begin()->second << seen.count({2, 1}) << counts["a"] << (counts.find("b") == counts.end()) << endl;
  priority_queue<Job> jobs;
  for (int i = 0; i < 9; i++) jobs.push({i % 3, string(1, 'a' + i)});
  for (; !jobs.empty(); jobs.pop()) cout << jobs.top().name;
  queue<tuple<int, int, char>> waiting; stack<int> pile; deque<int> both(2, 1);
  waiting.emplace(1, 2, 'x'); pile.push(4); both.push_front(3);
  int a, b; tie(a, b, comma) = waiting.front();
  array<array<int, 2>, 2> square{{{1, 2}, {3, 4}}}, twin = square;
  twin[0].fill(7);
  cout << a << b << get<2>(waiting.front()) << pile.top() << both[0] << square[0][1] << twin[0][1] << endl;
  string text = "tile" + to_string(12) + '!';
  text += "??"; text[0] = toupper(text[0]); text.insert(1, "-"); reverse(text.begin() + 5, text.end());
  ostringstream out; out << setw(4) << 7 << text.substr(2, 3);
  vector<string> picture(2, string(3, '.')); picture[1][2] = '#';
  cout << text << text.find("le") << (text.find('z') == string::npos) << out.str() << (text < "Z") << endl;
  show(picture);
}
