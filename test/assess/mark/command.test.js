import { appendFileSync, existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { scratch, tromino } from "../../support/command.js";
import { columnOf } from "./sheets/class.js";
import { BAD_BOARD, BOARD, RIGHT, WRONG, write, zip } from "./work.js";

function classOf(files) {
  const cwd = scratch();
  write(path.join(cwd, "class"), files);
  return { cwd, at: (name) => path.join(cwd, name), run: (line, env) => tromino(`mark ${line}`, { cwd, env }) };
}

const marksIn = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("tromino mark", () => {
  it("runs programs, blames the printing, and scores a wrong function as it does without running", () => {
    const [head, main] = RIGHT.split("int main");
    const { cwd, at, run } = classOf({
      "ann.zip": zip({ "../../up/cover.h": head, "../main.cpp": `#include "cover.h"\nint main${main}` }),
      "bo/cover.cpp": WRONG,
      "cai/cover.cpp": RIGHT.replace("board[i][j]", "board[i][j % 4]"),
    });
    write(cwd, { "tmp/": "" });
    const ran = run("class --json", { TMPDIR: at("tmp") });
    const [ann, bo, cai] = marksIn(ran);
    expect([ran.status, ran.stderr]).toEqual([1, ""]);
    expect(ann).toMatchObject({ verdict: "passed", basis: "program", score: 100, divideAndConquer: true });
    // It loses the points of printing.
    expect(cai).toMatchObject({ verdict: "failed", cause: "input-or-printing", score: 80, failure: { k: 3 } });
    expect(marksIn(run("class --json --no-run"))[1]).toEqual({ ...bo, compiler: false });
    expect([readdirSync(cwd), readdirSync(at("tmp"))]).toEqual([["class", "tmp"], []]);
  });

  it("runs nothing with --no-run, and follows no link in a student's work", () => {
    const { cwd, at, run } = classOf({ "bo/": "", "../mine.txt": BOARD });
    write(cwd, { "class/ann.js": `require("fs").writeFileSync(${JSON.stringify(at("ran"))}, "")` });
    symlinkSync(at("mine.txt"), at("class/bo/out.txt"));
    const result = run("class --no-run --json");
    expect([result.status, result.stderr, existsSync(at("ran"))]).toEqual([1, "", false]);
    expect(marksIn(result).map(({ cause }) => cause)).toEqual(["debug", "unreadable-file"]);
  });

  it("writes a report and distinct pages inside the class, and does not mark them later", () => {
    const { at, run } = classOf({ "=1+1.txt": BOARD, "con.txt": BAD_BOARD, "CON.out": BOARD, "张三/": "" });
    const line = "class --no-run --report class/marks.csv --feedback class/pages";
    const first = run(line);
    expect(run(line)).toEqual(first);
    expect(run("class --no-run")).toEqual(first);
    expect(readdirSync(at("class/pages")).toSorted()).toEqual(["_1_1.html", "_CON.html", "_con (2).html", "张三.html"]);
    const report = readFileSync(at("class/marks.csv"), "utf8");
    const columns = ["student", "verdict", "score", "cause"].map((heading) => columnOf(report, heading));
    expect([0, 3].map((row) => columns.map((column) => column[row]))).toEqual([
      ["'=1+1.txt", "passed", "100", ""],
      ["张三", "undecided", "", "Nothing was handed in."],
    ]);
  });

  it("replaces nothing that a teacher wrote", () => {
    const { at, run } = classOf({ "ann.txt": BOARD, "bo/": "" });
    run("class --no-run --report marks.csv --feedback pages");
    appendFileSync(at("pages/bo.html"), "<p>See me.");
    writeFileSync(at("mine.csv"), "name,mark\n");
    for (const [flag, file] of [
      ["--feedback pages", "pages/bo.html"],
      ["--report mine.csv", "mine.csv"],
      ["--report class/ann.txt", "class/ann.txt"],
    ]) {
      const before = readFileSync(at(file), "utf8");
      expect(run(`class --no-run ${flag}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(file) });
      expect(readFileSync(at(file), "utf8")).toBe(before);
    }
  });

  it.each([
    ["", "Name the class"],
    ["nowhere", "Cannot read"],
    ["class/empty", "There is no work"],
    ["class/cut.zip", "damaged"],
    ["class/all.rar", "Unpack it by hand"],
  ])("refuses the class %j", (name, cause) => {
    const { run } = classOf({ "empty/": "", "cut.zip": "PK", "all.rar": "Rar!" });
    expect(run(name)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
