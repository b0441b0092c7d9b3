/** The start of every C++ checker: its verdicts, and a reader that takes words as tokens.ts does. */
import { LIMITS } from "../../../engine/board/limits.js";

export const VERDICTS = `using std::string;
using std::vector;

// In the order of testlib's exit codes.
enum Verdict { ACCEPTED, WRONG, MALFORMED, FAULT };

struct Reason {
  Verdict verdict;
  const char* sentence;
};
`;

export const READING = String.raw`// What fills one blank of a sentence.
struct Fact {
  string name, text;
  Fact(const char* blank, const string& value) : name(blank), text(value) {}
  Fact(const char* blank, long long value) : name(blank), text(std::to_string(value)) {}
};

// The first fault found is thrown as one of these.
struct Ruling {
  Verdict verdict;
  string sentence;

  Ruling(const Reason& reason, const vector<Fact>& facts) : verdict(reason.verdict) {
    for (const char* at = reason.sentence; *at != 0; at++) {
      if (*at != '{') {
        sentence += *at;
        continue;
      }
      string name;
      while (*++at != '}') name += *at;
      for (const Fact& fact : facts)
        if (fact.name == name) sentence += fact.text;
    }
  }
};

// Somebody's text, made short and plain enough for a message.
string shown(const string& text) {
  string plain = text.substr(0, 60);
  for (char& c : plain)
    if (c < ' ' || c > '~') c = '?';
  return text.size() > plain.size() ? plain + "..." : plain;
}

// ---- Reading. No file is held whole, so a huge one does no harm.

const long long MOST_BYTES = ${LIMITS.judgedBytes};
const size_t LONGEST_WORD = 1000;

// The words of a file, or of standard input for "-". Any blanks and line ends may part them.
class Words {
 public:
  string word;
  int line = 0;

  Words(const string& path, const Reason& ifMissing) : name(shown(path)) {
    file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (file == nullptr) throw Ruling(errno == ENOENT ? ifMissing : CANNOT_READ, {{"file", name}});
    // Windows programs may open a file with a mark of its encoding.
    for (int byte; start.size() < 3 && (byte = std::getc(file)) != EOF;) start += static_cast<char>(byte);
    if (start == "\xEF\xBB\xBF") bytesRead = 3;
    if (start.compare(0, 2, "\xFF\xFE") == 0) encoding = UTF16_LOW_FIRST;
    if (start.compare(0, 2, "\xFE\xFF") == 0) encoding = UTF16_HIGH_FIRST;
    if (encoding != BYTES) bytesRead = 2;
  }
  Words(const Words&) = delete;
  Words& operator=(const Words&) = delete;
  ~Words() { std::fclose(file); }

  // Moves to the next word, if there is one.
  bool next() {
    word.clear();
    for (int c; (c = nextCharacter()) != EOF;) {
      if (c == '\n') lineReached++;
      if (c == ' ' || c == '\t' || c == '\r' || c == '\n') {
        if (!word.empty()) break;
      } else if (word.size() < LONGEST_WORD) {
        line = lineReached;
        word += c < 128 ? static_cast<char>(c) : '?';
      }
    }
    return !word.empty();
  }

  // As testlib spells an integer: no plus sign, no leading zero and no -0.
  bool isInteger() const {
    const string digits = word.substr(word[0] == '-' ? 1 : 0);
    if (digits.empty() || digits.size() > 15 || digits.find_first_not_of("0123456789") != string::npos) return false;
    return digits[0] != '0' || word == "0";
  }

  // For the input: its next number, which must be in range.
  int within(int least, int most) {
    if (!next() || !isInteger() || std::stoll(word) < least || std::stoll(word) > most) refuse();
    return std::stoi(word);
  }

  void refuse() const { throw Ruling(BAD_INPUT, {{"file", name}}); }

 private:
  enum { BYTES, UTF16_LOW_FIRST, UTF16_HIGH_FIRST } encoding = BYTES;
  string name, start;
  std::FILE* file = nullptr;
  long long bytesRead = 0;
  int lineReached = 1;

  int nextByte() {
    const size_t at = static_cast<size_t>(bytesRead);
    const int byte = at < start.size() ? static_cast<unsigned char>(start[at]) : std::getc(file);
    if (byte == EOF && std::ferror(file)) throw Ruling(CANNOT_READ, {{"file", name}});
    if (byte != EOF && ++bytesRead > MOST_BYTES) throw Ruling(LONG_OUTPUT, {{"most", MOST_BYTES}});
    return byte;
  }

  int nextCharacter() {
    const int first = nextByte();
    if (encoding == BYTES || first == EOF) return first;
    const int second = nextByte();
    if (second == EOF) return '?';
    return encoding == UTF16_LOW_FIRST ? second * 256 + first : first * 256 + second;
  }
};
`;
