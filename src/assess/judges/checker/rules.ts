/**
 * Each form of answer in C++, as a `Puzzle`, `readPuzzle` and `check`. They find faults in the same order as
 * elbow-list.ts, number-grid.ts and rectangles-judge.ts, so that both checkers name the same one.
 */
import type { GridRules, CheckerRules } from "../judge.js";
import { originOf, placeholdersIn } from "../template.js";

/** Every judge gives k before the hole. */
function holeInput(template: string, largestK: number): string {
  const lines = placeholdersIn(template).map((name) => {
    if (name === "k") return `puzzle.side = 1 << input.within(0, ${largestK});`;
    const fromZero =
      originOf(name, false) === 1 ? "input.within(1, puzzle.side) - 1" : "input.within(0, puzzle.side - 1)";
    if (name.startsWith("up")) return `puzzle.row = puzzle.side - 1 - (${fromZero});  // given from the bottom`;
    return `puzzle.${name.slice(0, 3)} = ${fromZero};`;
  });
  return `// The board's side and its hole, from 0 at the top left.
struct Puzzle {
  int side, row, col;
};

Puzzle readPuzzle(Words& input) {
  Puzzle puzzle;
  ${lines.join("\n  ")}
  return puzzle;
}

struct Number {
  long long value;
  int line;
};

// An output that holds up to so many integers and nothing else.
vector<Number> readNumbers(Words& output, int most) {
  vector<Number> numbers;
  while (output.next()) {
    const bool isExtra = static_cast<int>(numbers.size()) == most;
    if (isExtra || !output.isInteger())
      throw Ruling(isExtra ? EXTRA_OUTPUT : NOT_A_NUMBER, {{"line", output.line}, {"given", shown(output.word)}});
    numbers.push_back({std::stoll(output.word), output.line});
  }
  return numbers;
}
`;
}

const ELBOWS = `// Each tile is its elbow, and that cell's corner in its 2x2 box: 1 bottom right, 2 bottom left, 3 top right, 4 top left.
void check(const Puzzle& puzzle, Words& output) {
  const int side = puzzle.side, expected = side * side - 1;
  // One tile too many is read, since it shows which cell is covered twice.
  const vector<Number> numbers = readNumbers(output, expected + 3);
  const int found = static_cast<int>(numbers.size());
  if (found % 3 != 0 || (found == 0 && expected > 0)) {
    if (found < expected) throw Ruling(ENDS_EARLY, {{"found", found}, {"expected", expected}});
    throw Ruling(EXTRA_OUTPUT, {{"line", numbers[expected].line}, {"given", numbers[expected].value}});
  }

  const int hole = puzzle.row * side + puzzle.col;
  vector<bool> taken(side * side);
  taken[hole] = true;
  for (int at = 0; at < found; at += 3) {
    const int line = numbers[at].line;
    const long long row = numbers[at].value - 1, col = numbers[at + 1].value - 1, code = numbers[at + 2].value;
    if (code < 1 || code > 4) throw Ruling(BAD_CODE, {{"line", line}, {"given", code}});
    const long long endRow = code <= 2 ? row - 1 : row + 1, endCol = code % 2 == 1 ? col - 1 : col + 1;
    if (std::min({row, col, endRow, endCol}) < 0 || std::max({row, col, endRow, endCol}) >= side)
      throw Ruling(OFF_BOARD, {{"line", line}});
    const long long upright = endRow * side + col, level = row * side + endCol;
    for (const long long cell : {row * side + col, std::min(upright, level), std::max(upright, level)}) {
      if (taken[cell])
        throw Ruling(cell == hole ? HOLE_COVERED : COVERED_TWICE,
                     {{"line", line}, {"row", cell / side + 1}, {"col", cell % side + 1}});
      taken[cell] = true;
    }
  }
  for (int cell = 0; cell < side * side; cell++)
    if (!taken[cell]) throw Ruling(UNCOVERED, {{"row", cell / side + 1}, {"col", cell % side + 1}});
}
`;

const GROUPS = `// Labels, row after row. Cells are one group when they share a label and an edge.
struct Grid {
  int cols;
  vector<int> labels;

  // Whether a cell's group is an L of three.
  bool isInTile(int cell) const {
    const int size = static_cast<int>(labels.size());
    vector<int> group(1, cell);
    for (size_t done = 0; done < group.size() && group.size() <= 3; done++) {
      const int at = group[done];
      for (const int other : {at - cols, at + cols, at % cols > 0 ? at - 1 : -1, at % cols < cols - 1 ? at + 1 : -1}) {
        const bool isLike = other >= 0 && other < size && labels[other] == labels[cell];
        if (isLike && std::count(group.begin(), group.end(), other) == 0) group.push_back(other);
      }
    }
    if (group.size() != 3) return false;
    const bool oneRow = group[1] / cols == cell / cols && group[2] / cols == cell / cols;
    const bool oneCol = group[1] % cols == cell % cols && group[2] % cols == cell % cols;
    return !oneRow && !oneCol;
  }
};
`;

const ANY_TILING = `${GROUPS}
// Any tiling will do. A number is a tile's if it has three cells in all, and they form an L.
void checkTiles(const Puzzle& puzzle, const vector<int>& labels) {
  const int side = puzzle.side, hole = puzzle.row * side + puzzle.col;
  const Grid grid = {side, labels};
  vector<int> counts(*std::max_element(labels.begin(), labels.end()) + 1);
  for (int cell = 0; cell < side * side; cell++)
    if (cell != hole) counts[labels[cell]]++;
  for (int cell = 0; cell < side * side; cell++)
    if (cell != hole && (counts[labels[cell]] != 3 || !grid.isInTile(cell)))
      throw Ruling(NOT_A_TILE, {{"row", cell / side + 1}, {"col", cell % side + 1}, {"given", labels[cell]}});
}
`;

const ONE_TILING = `// The divide-and-conquer tiling.
struct Tiling {
  int side, count;
  vector<int> tiles;

  void cover(int top, int left, int size, int holeRow, int holeCol) {
    if (size == 1) return;
    const int half = size / 2, tile = ++count;
    for (int down = 0; down < 2; down++) {
      for (int right = 0; right < 2; right++) {
        const bool hasHole = (holeRow - top) / half == down && (holeCol - left) / half == right;
        const int row = hasHole ? holeRow : top + half - 1 + down, col = hasHole ? holeCol : left + half - 1 + right;
        if (!hasHole) tiles[row * side + col] = tile;
        cover(top + down * half, left + right * half, half, row, col);
      }
    }
  }
};

// Only that tiling will do, with its tiles numbered as they are met row by row.
void checkTiles(const Puzzle& puzzle, const vector<int>& labels) {
  const int side = puzzle.side;
  Tiling tiling = {side, 0, vector<int>(side * side)};
  tiling.cover(0, 0, side, puzzle.row, puzzle.col);
  vector<int> numberOf(tiling.count + 1);
  int met = 0;
  for (int cell = 0; cell < side * side; cell++) {
    if (tiling.tiles[cell] == 0) continue;
    int& expected = numberOf[tiling.tiles[cell]];
    if (expected == 0) expected = ++met;
    if (labels[cell] != expected)
      throw Ruling(OTHER_NUMBER,
                   {{"row", cell / side + 1}, {"col", cell % side + 1}, {"given", labels[cell]}, {"expected", expected}});
  }
}
`;

function grid({ holeMark, highest, onlyOrder }: GridRules): string {
  return `${onlyOrder === undefined ? ANY_TILING : ONE_TILING}
void check(const Puzzle& puzzle, Words& output) {
  const int cells = puzzle.side * puzzle.side, hole = puzzle.row * puzzle.side + puzzle.col;
  const int holeMark = ${holeMark}, highest = ${highest ?? "(cells - 1) / 3"};
  const vector<Number> numbers = readNumbers(output, cells);
  const int found = static_cast<int>(numbers.size());
  if (found < cells) throw Ruling(ENDS_EARLY, {{"found", found}, {"expected", cells}});
  if (numbers[hole].value != holeMark)
    throw Ruling(HOLE_UNMARKED,
                 {{"row", puzzle.row + 1}, {"col", puzzle.col + 1}, {"given", numbers[hole].value}, {"mark", holeMark}});
  vector<int> labels;
  for (int cell = 0; cell < cells; cell++) {
    const Number& number = numbers[cell];
    if (cell != hole && (number.value < 1 || number.value > highest))
      throw Ruling(BAD_NUMBER, {{"line", number.line}, {"given", number.value}, {"most", highest}});
    labels.push_back(static_cast<int>(number.value));
  }
  checkTiles(puzzle, labels);
}
`;
}

function rectangles(most: number): string {
  return `struct Board {
  int number, rows, cols;

  // By the theorem of Chu and Johnsonbaugh.
  bool isTileable() const {
    const int shorter = std::min(rows, cols), area = rows * cols;
    return area % 3 == 0 && shorter > 1 && !(shorter == 3 && area % 2 == 1);
  }

  Ruling ruling(const Reason& reason, vector<Fact> facts) const {
    facts.insert(facts.end(), {{"board", number}, {"rows", rows}, {"cols", cols}});
    return Ruling(reason, facts);
  }
};

typedef vector<Board> Puzzle;

Puzzle readPuzzle(Words& input) {
  Puzzle boards;
  const int count = input.within(1, ${most});
  for (int number = 1; number <= count; number++) {
    const int rows = input.within(1, ${most});
    const int cols = input.within(1, ${most});
    boards.push_back({number, rows, cols});
  }
  return boards;
}

${GROUPS}
// NO, or YES and rows of letters.
void checkBoard(const Board& board, Words& output) {
  if (!output.next()) throw board.ruling(BOARD_UNFINISHED, {});
  const bool saysYes = output.word == "YES";
  if (!saysYes && output.word != "NO")
    throw board.ruling(NOT_YES_OR_NO, {{"line", output.line}, {"given", shown(output.word)}});
  if (saysYes != board.isTileable()) throw board.ruling(saysYes ? WRONG_YES : WRONG_NO, {{"line", output.line}});
  if (!saysYes) return;

  Grid grid = {board.cols, {}};
  vector<int> lines;
  for (int row = 0; row < board.rows; row++) {
    if (!output.next()) throw board.ruling(BOARD_UNFINISHED, {});
    const string& letters = output.word;
    const bool isLetters = letters.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == string::npos;
    if (!isLetters || static_cast<int>(letters.size()) != board.cols)
      throw board.ruling(BAD_ROW, {{"line", output.line}, {"given", shown(letters)}});
    grid.labels.insert(grid.labels.end(), letters.begin(), letters.end());
    lines.push_back(output.line);
  }
  for (int cell = 0; cell < board.rows * board.cols; cell++) {
    if (grid.isInTile(cell)) continue;
    const int row = cell / board.cols, col = cell % board.cols;
    const string letter(1, static_cast<char>(grid.labels[cell]));
    throw board.ruling(BAD_LETTER_GROUP, {{"line", lines[row]}, {"row", row + 1}, {"col", col + 1}, {"given", letter}});
  }
}

void check(const Puzzle& boards, Words& output) {
  for (const Board& board : boards) checkBoard(board, output);
  if (output.next()) throw Ruling(EXTRA_OUTPUT, {{"line", output.line}, {"given", shown(output.word)}});
}
`;
}

export function rulesOf(statement: CheckerRules): string {
  const code =
    statement.form === "rectangles"
      ? rectangles(statement.most)
      : `${holeInput(statement.input, statement.largestK)}\n${statement.form === "grid" ? grid(statement) : ELBOWS}`;
  return `// ---- The rules of this problem.\n\n${code}`;
}
