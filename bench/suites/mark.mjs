import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { tile, toText } from "../../dist/lib/index.js";
import { BIN, ENV, SCRATCH, report, timeCalls } from "../measure.mjs";

const read = (file) => readFileSync(file, "utf8");
const wrong = read("examples/cover.cpp");
const right = wrong.replace("tr + s, tr + s - 1", "tr + s, tc + s - 1");
const python = `${read("test/assess/debug/python/textbook.py")}
k, row, col = map(int, input().split())
for line in solve(2 ** k, row, col): print(*line)
`;
const javascript = `${read("test/assess/debug/javascript/textbook.txt")}
const [k, row, col] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
solve(Array.from({ length: 2 ** k }, () => Array(2 ** k).fill(0)), 2 ** k, row, col);
console.log(board.map((line) => line.join(" ")).join("\\n"));
`;
const java = read("test/assess/debug/java/Textbook.java")
  .replace("Integer.parseInt(args[0])", "in.nextInt()")
  .replace("in.nextInt());", "$& for (int[] line : board) System.out.println(java.util.Arrays.toString(line));");
const slipped = (source) => source.replace("dr >= tr + s", "dr > tr + s");

// Four students hand in each of these, and three in ten are wrong. An output is no source.
const WORK = [
  ["cover.cpp", right, "passed"],
  ["cover.cpp", wrong, "failed"],
  ["cover.txt", right, "passed"],
  ["cover.cpp", slipped(right), "failed"],
  ["cover.py", python, "passed"],
  ["cover.py", slipped(python), "failed"],
  ["Textbook.java", java, "passed"],
  ["cover.js", javascript, "passed"],
  ["output.txt", toText(tile({ k: 4, hole: [2, 5] })), "failed"],
  ["report.docx", "", "undecided"],
];

/** Marks a class of this many, and checks its verdicts. */
function marking(count, ...flags) {
  const students = Array.from({ length: count }, (_, at) => WORK[at % WORK.length]);
  const file = path.join(SCRATCH, `class-${count}.zip`);
  const zips = students.map(([name, text], at) => [`${2_024_100 + at}-学生.zip`, zipSync({ [name]: strToU8(text) })]);
  writeFileSync(file, zipSync(Object.fromEntries(zips)));
  return () => {
    const options = { env: ENV, encoding: "utf8", maxBuffer: 2 ** 26 };
    const { stdout } = spawnSync(process.execPath, [BIN, "mark", file, "--json", ...flags], options);
    const verdicts = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).verdict);
    if (verdicts.join() !== students.map(([, , verdict]) => verdict).join())
      throw new Error(`tromino mark printed ${stdout}`);
  };
}

const [unrun, run] = timeCalls([marking(40, "--no-run"), marking(40)], 3).map((time) => time / 1000);
const started = performance.now();
marking(400)();
const large = (performance.now() - started) / 1000;
report("40 mixed submissions, built and run", `${run.toFixed(1)} s`, "", "≤ 20 s", run <= 20);
report("the same, `--no-run`", `${unrun.toFixed(1)} s`);
report(
  "400, built and run",
  `${large.toFixed(0)} s`,
  `40 of them: ${(large / run).toFixed(1)}× as long`,
  "≤ 12×",
  large <= 12 * run,
);
