#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;

int main() {
  time_t now;
  srandom(time(&now) + getpid());
  cout << (now > 0) << (random() >= 0) << endl;
  for (int side : {1, 2, 7, 64}) cout << __lg(side) << " " << __builtin_clz(side) << " " << ldexp(3, side % 9) << endl;
}
