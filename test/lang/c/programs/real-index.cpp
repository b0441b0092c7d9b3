#include <cmath>
#include <iostream>
#include <string>
#include <vector>
int main() {
  std::vector<std::vector<int>> rows(4, std::vector<int>(4, 0));
  std::string letters = "abcd";
  rows[std::pow(2.0, 2) - 1][1.9] = 7;
  std::cout << rows[3][1] << letters[2.5] << "\n";
}
