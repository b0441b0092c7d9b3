// The compiled checker.cpp and `judge check`, called as each judging system calls them.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { judge } from "../../../dist/lib/index.js";
import { scratch, tromino } from "../../support/command.js";

const HOME = mkdtempSync(path.join(tmpdir(), "tromino-checker-"));
afterAll(() => rmSync(HOME, { recursive: true }));

/** The library's verdicts as each system's exit codes, and the system's arguments. */
const SYSTEMS = {
  testlib: { line: "in out ans", exits: { accepted: 0, "wrong-answer": 1, malformed: 2 } },
  hustoj: { line: "in ans out", exits: { accepted: 0, "wrong-answer": 1, malformed: 2 } },
  domjudge: { line: "in ans feedback/", exits: { accepted: 42, "wrong-answer": 43, malformed: 43 } },
};
const NAMES = ["luogu-p1228", "luogu-p1911", "boj-14601", "timus-1401", "cses-2423"];
const STRICT = ["-std=c++11", "-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror", "-D_GLIBCXX_ASSERTIONS"];

/** Compiling is slow, so each judge is compiled once, to take its system from the environment. */
const FROM_ENVIRONMENT = '-DSYSTEM=static_cast<System>(std::atoi(std::getenv("WHICH")))';
const built = new Map();

function compiled(name, flags, macros) {
  const key = `${name} ${flags}`;
  if (built.has(key)) return built.get(key);
  const cwd = mkdtempSync(path.join(HOME, "build-"));
  expect(tromino(`judge cases ${name} . ${flags}`, { cwd }).status).toBe(0);
  const build = spawnSync("g++", [...STRICT, ...macros, "-o", "checker", "checker.cpp"], { cwd, encoding: "utf8" });
  expect(build).toMatchObject({ status: 0, stderr: "" });
  built.set(key, cwd);
  return cwd;
}

function runIn(folder, line, options) {
  const args = line.split(" ").filter(Boolean);
  const { status, stdout, stderr } = spawnSync(path.join(folder, "checker"), args, { encoding: "utf8", ...options });
  return { status, stdout, stderr };
}

const CHECKERS = {
  "checker.cpp": (name, system, line, options) =>
    runIn(compiled(name, "", [FROM_ENVIRONMENT]), line, {
      ...options,
      env: { WHICH: String(Object.keys(SYSTEMS).indexOf(system)) },
    }),
  "judge check": (name, system, line, options) => tromino(`judge check ${name} --system ${system} ${line}`, options),
};

function folderWith(files) {
  const cwd = scratch();
  mkdirSync(path.join(cwd, "feedback"));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
  return cwd;
}

const ODD_WORDS = [
  "0",
  "-1",
  "-0",
  "01",
  "+1",
  "5",
  "19001",
  "4294967297",
  "9".repeat(15),
  "9".repeat(16),
  "NO",
  "YES",
  "-",
];
/** Each changes a list of words at two seeded places. */
const SPOILERS = [
  (words, a, b) => words.with(a, words[b]).with(b, words[a]),
  (words, a, b) => words.with(a, words[b]),
  (words, a, b) => words.map((word) => (word === words[a] ? words[b] : word)),
  (words, a, b) => words.map((word) => (word === words[a] ? words[b] : word === words[b] ? words[a] : word)),
  (words, a, _, n) => words.with(a, ODD_WORDS[n % ODD_WORDS.length]),
  (words, a, b, n) =>
    words.with(
      a,
      /\d/u.test(words[a]) ? String(1 + (n % 4)) : words[a].replace(words[a].at(b % words[a].length), "ABZ"[n % 3]),
    ),
  (words, a) => words.slice(0, a),
  (words, a, _, n) => words.toSpliced(a - (a % 3), 1 + (n % 3)),
  (words, a, _, n) => [...words, ...words.slice(a - (a % 3)).slice(0, 1 + (n % 3))],
];

function spoilt(name, count) {
  const side = fc.integer({ min: 1, max: 7 });
  const inputs =
    name === "cses-2423"
      ? fc.tuple(side, side, side).map(([a, b, c]) => `3\n${a} 6\n${b} ${c}\n3 ${b}\n`)
      : fc
          .tuple(fc.constantFrom(1, 2, 2, 3), fc.nat(), fc.nat())
          .map(([k, a, b]) => `${k}\n${1 + (a % 2 ** k)} ${1 + (b % 2 ** k)}\n`);
  const blank = fc.constantFrom(" ", "\n", "\r\n", " \t");
  const samples = fc.sample(fc.noBias(fc.tuple(inputs, fc.nat(), fc.nat(), fc.nat(), blank)), count);
  return samples.map(([input, a, b, n, between], at) => {
    const ans = judge(name).solve(input);
    const words = ans.trim().split(/\s+/u);
    const out = SPOILERS[at % SPOILERS.length](words, a % words.length, b % words.length, n).join(between);
    return { in: input, ans, out };
  });
}

describe.each(NAMES)("the checker for %s", (name) => {
  const cpp = CHECKERS["checker.cpp"];

  it("accepts the cases written beside it", () => {
    const cwd = compiled(name, "", [FROM_ENVIRONMENT]);
    const last = readdirSync(cwd).filter((file) => file.endsWith(".in")).length;
    for (const at of [1, 2, 3, 4, 5, 6, 7, last])
      expect(cpp(name, "testlib", `${at}.in ${at}.out`, { cwd }).stderr).toBe("ok The answer is right.\n");
  });

  it("rules on spoilt answers as the library does, under each system", () => {
    const seen = new Set();
    const cwd = folderWith({});
    for (const files of spoilt(name, 90)) {
      for (const [file, text] of Object.entries(files)) writeFileSync(path.join(cwd, file), text);
      const { verdict } = judge(name).check(files.in, files.out);
      seen.add(verdict);
      for (const [system, { line, exits }] of Object.entries(SYSTEMS)) {
        const { status } = cpp(name, system, line, { cwd, input: system === "domjudge" ? files.out : "" });
        expect({ ...files, system, status }).toEqual({ ...files, system, status: exits[verdict] });
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(["wrong-answer", "malformed"]));
  });

  it.each(Object.keys(SYSTEMS))("says what judge check says, under %s", (system) => {
    const { line, exits } = SYSTEMS[system];
    const all = spoilt(name, 45);
    const rejected = ["wrong-answer", "malformed"].map((verdict) => [
      verdict,
      all.find((files) => judge(name).check(files.in, files.out).verdict === verdict),
    ]);
    for (const [verdict, files] of [["accepted", { ...all[0], out: all[0].ans }], ...rejected]) {
      const options = { cwd: folderWith(files), input: system === "domjudge" ? files.out : "" };
      const ours = CHECKERS["judge check"](name, system, line, options);
      expect(ours.status).toBe(exits[verdict]);
      expect(cpp(name, system, line, options)).toEqual(ours);
    }
  });

  it("rejects an empty, binary or huge output with a short, plain line", () => {
    const [files] = spoilt(name, 1);
    const bytes = Uint8Array.from({ length: 4096 }, (_, at) => (at * 27) % 256);
    for (const out of ["", bytes, "7".repeat(2 ** 20), "1 ".repeat(2 ** 20), `${files.ans}\0`]) {
      const { status, stderr } = cpp(name, "testlib", "in out ans", { cwd: folderWith({ ...files, out }) });
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^[ -~×]{1,200}\n$/u)]);
    }
  });
});

const RIGHT = "0 1\n1 1\n";
const FILES = {
  in: "1\n1 1\n",
  ans: RIGHT,
  right: RIGHT,
  wrong: "1 0\n1 1\n",
  empty: "",
  marked: `\uFEFF${RIGHT}`,
  wide: Buffer.from(`\uFEFF${RIGHT}`, "utf16le"),
  markup: "<a&b>",
};

describe.each(Object.keys(CHECKERS))("%s", (checker) => {
  const run = (system, line, options) => CHECKERS[checker]("timus-1401", system, line, options);

  it.each([
    ["testlib", "in absent ans", "", 2],
    ["hustoj", "in ans absent", "", 2],
    ["testlib", "wrong absent ans", "", 3],
    ["testlib", "in wrong absent", "", 1],
    ["testlib", "in right absent", "", 0],
    ["testlib", "in right empty", "", 0],
    ["testlib", "in right markup", "", 0],
    ["testlib", "in marked wide", "", 0],
    ["testlib", "--testset tests in wrong ans --group 1", "", 1],
    ["testlib", "in right ans -appes", "", 3],
    ["testlib", "in right ans absent/report", "", 3],
    // Called as another system would call it.
    ["testlib", "in ans wrong", "", 3],
    ["hustoj", "in ans empty", "", 2],
    ["hustoj", "in wrong ans", "", 3],
    ["hustoj", "in ans", "", 3],
    ["testlib", "in ans feedback", "wrong", 43],
    ["hustoj", "in ans feedback case_sensitive", "right", 42],
    ["domjudge", "in wrong ans", "right", 3],
  ])("set for %s, on %s with standard input %j, exits %i", (system, line, piped, status) => {
    expect(run(system, line, { cwd: folderWith(FILES), input: FILES[piped] }).status).toBe(status);
  });

  it("blames the contestant for an output past the limit", () => {
    const cwd = folderWith(FILES);
    truncateSync(path.join(cwd, "right"), 2 ** 26 + 1);
    expect(run("testlib", "in right ans", { cwd })).toMatchObject({
      status: 2,
      stderr: "wrong output format The output is longer than 67108864 bytes.\n",
    });
  });

  it("writes each system's report, over an earlier one", () => {
    const cwd = folderWith(FILES);
    const report = (system, line, file) => {
      run(system, line, { cwd, input: "" });
      return readFileSync(path.join(cwd, file), "utf8");
    };
    expect(report("testlib", "in right ans report", "report")).toBe("The answer is right.\n");
    expect(report("testlib", "in markup ans report -appes", "report")).toBe(
      '<?xml version="1.0" encoding="windows-1251"?><result outcome = "presentation-error">' +
        "Line 1 has &#34;&#60;a&#38;b&#62;&#34; where a plain integer belongs.</result>\n",
    );
    expect(report("testlib", "absent right ans report -APPES", "report")).toContain('outcome = "fail"');
    expect(report("domjudge", "in ans feedback", "feedback/judgemessage.txt")).toBe(
      "The output ends after 0 of 4 numbers.\n",
    );
  });

  it.each(["wrong", "markup"])("does not write its report over the file %s", (file) => {
    const cwd = folderWith(FILES);
    expect(run("testlib", `in markup ans ${file}`, { cwd }).status).toBe(3);
    expect(readFileSync(path.join(cwd, file), "utf8")).toBe(FILES[file]);
  });
});

describe.each(NAMES)("with no system named, the checkers for %s", (name) => {
  const input = name === "cses-2423" ? "1\n2 3\n" : "2\n1 2\n";
  const right = judge(name).solve(input);
  const files = {
    in: input,
    right,
    empty: "",
    junk: "Segmentation fault\n",
    short: right.trim().slice(0, -2),
    long: right + right,
    other: name === "cses-2423" ? "NO\n" : judge(name).solve("2\n4 4\n"),
  };
  const both = (line, cwd) => [
    tromino(`judge check ${name} ${line}`, { cwd }).status,
    runIn(compiled(name, "", [FROM_ENVIRONMENT]), line, { cwd, env: { WHICH: "3" } }).status,
  ];

  it("accept a right output, and no wrong one in either place", () => {
    const cwd = folderWith(files);
    expect(both("in right right", cwd)).toEqual([0, 0]);
    for (const wrong of ["empty", "junk", "short", "long", "other", "absent"])
      expect([wrong, both(`in right ${wrong}`, cwd)]).toEqual([wrong, [3, 3]]);
    expect(both("in empty right", cwd)).toEqual([2, 2]);
    expect(both("in other right", cwd)).toEqual([1, 1]);
  });
});

describe("judge cases", () => {
  it("writes by default a checker that no order of the files deceives", () => {
    const folder = compiled("timus-1401", "--seed 1", []);
    const cwd = folderWith(FILES);
    const status = (line) => runIn(folder, line, { cwd }).status;
    expect(["in right", "in right ans", "in right ans report"].map(status)).toEqual([0, 0, 0]);
    const orders = ["in empty ans", "in ans empty", "ans in empty", "ans empty in", "empty in ans", "empty ans in"];
    expect([...orders, "in ans empty report"].map(status)).toEqual([2, 3, 3, 3, 3, 3, 3]);
  });

  it("writes the checker for the system and in the language asked for", () => {
    const folder = compiled("boj-14601", "--system hustoj --lang zh", []);
    const cwd = folderWith({ in: "1\n1 2\n", ans: "-1 1 1 1", out: "0 1 1 1" });
    expect(runIn(folder, "in ans out", { cwd })).toMatchObject({
      status: 1,
      stderr: "wrong answer 特殊方格（从上数第 1 行第 1 列）应为 -1，而不是 0。\n",
    });
  });

  it("replaces its own checker, and keeps one that has been changed", () => {
    const cwd = scratch();
    const file = path.join(cwd, "checker.cpp");
    tromino("judge cases boj-14601 . --lang zh", { cwd });
    tromino("judge cases boj-14601 . --system domjudge", { cwd });
    const mine = `${readFileSync(file, "utf8")}// mine\n`;
    expect(mine).toContain("#define SYSTEM DOMJUDGE\n");
    writeFileSync(file, mine);
    expect(tromino("judge cases boj-14601 .", { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Kept checker.cpp"),
    });
    expect(readFileSync(file, "utf8")).toBe(mine);
  });
});
