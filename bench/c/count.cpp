// The usual exact counter: a broken profile in an open-addressing table. `count N` counts the N×N board.
// A count has 128 bits, which is enough up to N = 19.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Count = unsigned __int128;

struct Table {
  struct __attribute__((packed)) Slot {
    uint32_t profile;
    Count count;  // 0 in a free slot
  };
  std::vector<Slot> slots;

  explicit Table(int bits) : slots(size_t{1} << bits) {}

  // A profile is its own hash, which is kinder to the cache than scrambling it.
  void add(uint32_t profile, Count count) {
    const uint32_t last = slots.size() - 1;
    uint32_t at = profile & last;
    while (slots[at].count != 0 && slots[at].profile != profile) at = (at + 1) & last;
    slots[at].profile = profile;
    slots[at].count += count;
  }
};

int main(int argc, char **argv) {
  const int n = argc == 2 ? atoi(argv[1]) : 0;
  if (n < 2 || n > 19) return 2;
  Table now(n + 1), next(n + 1);
  now.add(0, 1);
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < n; col++) {
      // Bit i is the cell i places after this one.
      const uint32_t below = 1u << n;
      std::vector<uint32_t> tiles;
      if (row + 1 < n && col + 1 < n) tiles = {3 | below, 3 | below << 1, 1 | below | below << 1};
      if (row + 1 < n && col > 0) tiles.push_back(1 | below | below >> 1);
      for (auto &slot : now.slots) {
        const uint32_t profile = slot.profile;
        const Count count = slot.count;
        if (count == 0) continue;
        slot.count = 0;
        if (profile & 1) next.add(profile >> 1, count);
        else
          for (uint32_t tile : tiles)
            if (!(profile & tile)) next.add((profile | tile) >> 1, count);
      }
      std::swap(now, next);
    }
  }
  Count count = now.slots[0].count;
  std::string digits;
  do digits.insert(digits.begin(), '0' + count % 10);
  while (count /= 10);
  puts(digits.c_str());
}
