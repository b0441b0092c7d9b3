/** The end of every C++ checker: each judging system's arguments, report and exit codes, as in cli/checker/systems.ts. */
import { CALLS, LONGEST_REPORT, SETTINGS } from "./systems.js";

export const ENDING = String.raw`// ---- The judging systems.

// The part that each path plays. An empty one was not given.
struct Call {
  System system = SYSTEM;
  string input, output, answer, report;
  bool isXml = false;
};

bool isKind(const string& path, int kind) {
  struct stat facts;
  return stat(path.c_str(), &facts) == 0 && static_cast<int>(facts.st_mode & S_IFMT) == kind;
}

// A pattern such as *.out can put a case in the report's place. A report is one line, and is no input or answer.
bool holdsOtherText(const string& path) {
  if (!isKind(path, S_IFREG)) return false;
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return true;
  const size_t longest = ${LONGEST_REPORT};
  string text(longest + 1, ' ');
  text.resize(std::fread(&text[0], 1, text.size(), file));
  std::fclose(file);
  if (text.size() > longest) return true;
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  if (text.empty()) return false;
  return text.find('\n') != string::npos || text == "NO" || text.find_first_not_of("-0123456789 \t") == string::npos;
}

Call callOf(const vector<string>& args) {
  Call call;
  vector<string> paths;
  bool isSound = true;
  for (size_t at = 0; at < args.size(); at++) {
    if (args[at] == "--testset" || args[at] == "--group") isSound = ++at < args.size() && isSound;
    else if (args[at] == "-appes" || args[at] == "-APPES") call.isXml = true;
    else paths.push_back(args[at]);
  }
  const size_t count = paths.size();
  isSound = isSound && std::count(paths.begin(), paths.end(), "") == 0;
  paths.resize(4);
  call.input = paths[0];
  // Only DOMjudge gives a folder, so that call is followed whichever system is set.
  if (isKind(paths[2], S_IFDIR)) {
    call.system = DOMJUDGE;
    call.output = "-";
    call.report = paths[2] + "/judgemessage.txt";
  } else if (call.system == DOMJUDGE && count >= 3) {
    throw Ruling(NO_FEEDBACK_FOLDER, {{"file", shown(paths[2])}});
  } else if (isSound && call.system == HUSTOJ && count == 3 && !call.isXml) {
    call.answer = paths[1];
    call.output = paths[2];
  } else if (isSound && (call.system == TESTLIB || call.system == UNNAMED) &&
             count >= (call.isXml ? 4u : 2u) && count <= 4) {
    call.output = paths[1];
    call.answer = paths[2];
    call.report = paths[3];
    if (count == 4 && (std::count(paths.begin(), paths.end(), call.report) > 1 || holdsOtherText(call.report)))
      throw Ruling(NOT_A_REPORT, {{"file", shown(call.report)}});
  } else {
    const char* const calls[] = {
${SETTINGS.map((system) => `        "${CALLS[system]}",`).join("\n")}
    };
    throw Ruling(USAGE, {{"call", string(calls[call.system])}});
  }
  return call;
}

// Returns if the output is right.
void judge(const Call& call) {
  Words input(call.input, CANNOT_READ);
  const Puzzle puzzle = readPuzzle(input);
  if (input.next()) input.refuse();
  Words output(call.output, NO_OUTPUT);
  check(puzzle, output);
  if (call.answer.empty()) return;
  // The files may be swapped. Only a named system tells a placeholder from a contestant's empty or junk output.
  try {
    Words answer(call.answer, NO_OUTPUT);
    check(puzzle, answer);
  } catch (const Ruling& flaw) {
    if (flaw.verdict == WRONG || call.system == UNNAMED)
      throw Ruling(WRONG_ANSWER_FILE, {{"file", shown(call.answer)}, {"cause", flaw.sentence}});
  }
}

// It declares testlib's encoding but holds only ASCII, so any reader gets the same text.
string xmlReport(const Ruling& ruling) {
  const char* const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  string xml = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"";
  xml = xml + outcomes[ruling.verdict] + "\">";
  const string& text = ruling.sentence;
  for (size_t at = 0; at < text.size(); at++) {
    int code = static_cast<unsigned char>(text[at]);
    // In UTF-8 the sentences' characters have up to three bytes.
    int more = code >= 0xE0 ? 2 : code >= 0xC0 ? 1 : 0;
    if (more > 0) code &= 0x3F >> more;
    for (; more > 0 && at + 1 < text.size(); more--) code = code * 64 + (text[++at] & 0x3F);
    const bool isPlain = code < 128 && code != '<' && code != '>' && code != '&' && code != '"';
    xml += isPlain ? string(1, static_cast<char>(code)) : "&#" + std::to_string(code) + ";";
  }
  return xml + "</result>\n";
}

bool writeFile(const string& path, const string& text) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return false;
  const bool isWritten = std::fputs(text.c_str(), file) >= 0;
  return std::fclose(file) == 0 && isWritten;
}

int main(int argc, char* argv[]) {
  Call call;
  Ruling ruling(RIGHT, {});
  try {
    call = callOf(vector<string>(argv + 1, argv + argc));
    judge(call);
  } catch (const Ruling& found) {
    ruling = found;
  }
  if (!call.report.empty() && !writeFile(call.report, call.isXml ? xmlReport(ruling) : ruling.sentence + "\n"))
    ruling = Ruling(CANNOT_WRITE, {{"file", shown(call.report)}});
  const char* const openings[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  std::fprintf(stderr, "%s %s\n", openings[ruling.verdict], ruling.sentence.c_str());
  if (call.system == DOMJUDGE && ruling.verdict != FAULT) return ruling.verdict == ACCEPTED ? 42 : 43;
  return ruling.verdict;
}
`;
