import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { PATIENCE, scratch, shell, start, tromino } from "../../../support/command.js";
import { BAD_BOARD, BOARD, WRONG, write, zip } from "../work.js";
import { columnOf, typedInto } from "./class.js";

function classOf(files, beside = {}) {
  const cwd = scratch();
  write(path.join(cwd, "class"), files);
  write(cwd, beside);
  const at = (name) => path.join(cwd, name);
  const read = (name) => readFileSync(at(name), "utf8");
  const type = (name, edits) => writeFileSync(at(name), typedInto(read(name), edits));
  return { cwd, at, read, type, run: (line) => tromino(`mark class --no-run ${line}`, { cwd }) };
}

const TWO = { "ann/out.txt": BOARD, "bo/out.txt": BAD_BOARD };

describe("the files of tromino mark", () => {
  it("leave no page of an attempt that no longer counts, and drop no comment for want of the report", () => {
    const { cwd, at, read, type, run } = classOf({ "20260001-ann.txt": BAD_BOARD, "20260002-bo.txt": BOARD });
    const line = "--report marks.csv --feedback pages";
    run(line);
    write(cwd, { "class/late/20260001-ann.txt": BOARD });
    type("marks.csv", { "20260002-bo.txt": { "comment to the student": "See me" } });
    expect(run(line).stderr).toContain("earlier-");
    const pages = readdirSync(at("pages")).filter((name) => name.endsWith(".html"));
    expect(pages).toEqual(["20260002-bo.html", "late_20260001-ann.html"]);
    expect(run("--feedback pages")).toMatchObject({ status: 2, stderr: expect.stringContaining("--report") });
    expect(read("pages/20260002-bo.html")).toContain("See me");
  });

  it("carry a typed score and comment to the table, the page and the gradebook, all inside the class", () => {
    const sheet = "name,score /10\nAnn,\nBo,\nCai,\n";
    const { at, read, type, run } = classOf({ ...TWO, "grades.csv": sheet });
    const line = "--report class/marks.csv --gradebook class/grades.csv --feedback class/pages.zip";
    expect(run(line).stderr).toContain('"class/grades-filled.csv"');
    expect(columnOf(read("class/grades-filled.csv"), "score /10")).toEqual(["10", "0", ""]);
    type("class/marks.csv", { bo: { score: "65", "comment to the student": "<b>Nearly</b>" }, Cai: { score: "0" } });
    const { stdout, stderr } = run(line);
    expect(stdout).toMatch(/^Bo +failed +65\*/mu);
    expect(stderr).toContain("grades-filled.1.csv");
    expect(columnOf(read("class/grades-filled.csv"), "score /10")).toEqual(["10", "6.5", "0"]);
    const pages = unzipSync(readFileSync(at("class/pages.zip")));
    expect(Object.keys(pages)).toEqual(["ann.html", "bo.html", "Cai.html"]);
    expect(strFromU8(pages["bo.html"])).toMatch(/"score">65<.*&#60;b&#62;Nearly/su);
    const lines = run(`${line} --json`).stdout.trim().split("\n");
    expect(lines.map((each) => JSON.parse(each))).toMatchObject([{ score: 100, teacherScore: null }, { score: 65 }]);
    expect(read("class/grades.csv")).toBe(sheet);
    const names = ["ann", "bo", "grades-filled.1.csv", "grades-filled.csv", "grades.csv", "marks.csv", "pages.zip"];
    expect(readdirSync(at("class")).toSorted()).toEqual(names);
  });

  it("keep a copy of a report whose other cells were changed, and leave one with a bad score alone", () => {
    const { read, type, run } = classOf(TWO);
    run("--report marks.csv");
    type("marks.csv", { bo: { cause: "Copied from Ann" } });
    expect(run("--report marks.csv").stderr).toContain("marks.1.csv");
    expect(read("marks.1.csv")).toContain("Copied from Ann");
    type("marks.csv", { bo: { score: "good" } });
    expect(run("--report marks.csv")).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("Row 3") });
    expect(read("marks.csv")).toContain("good");
  });

  it.each([
    ["--report out --feedback out", "both the report and the feedback"],
    ["--report out --feedback ./OUT/pages", "both the report and the feedback"],
    ["--report marks.xlsx", "End its name in .csv"],
    ["--feedback pages.pdf", "Name a folder"],
    ["--feedback mine.zip", "is not feedback as it was written"],
    ["--report grades.csv", "is not a report"],
    ["--report grades.csv --gradebook grades.csv", "would be overwritten"],
    ["--report grades-filled.csv --gradebook grades.csv", "Two results"],
    ["--gradebook grades.xlsx --feedback pages", "It is a workbook"],
    ["--gradebook none.csv", "Cannot read"],
    ["--gradebook-column Tiling", "Name that too"],
  ])("are refused before any marking: %s", (line, cause) => {
    const archive = zip({ a: "b" });
    const { cwd, run } = classOf(TWO, { "grades.csv": "name\nAnn\n", "grades.xlsx": archive, "mine.zip": archive });
    expect(run(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
    expect(readdirSync(cwd).toSorted()).toEqual(["class", "grades.csv", "grades.xlsx", "mine.zip"]);
  });

  it("keep the marks that are done when the command is killed", async () => {
    const { cwd, at, run } = classOf({ "ann/out.txt": BOARD, "bo/cover.cpp": WRONG });
    const child = start("mark class --no-run --report marks.csv", { cwd });
    const progress = at(".marks.csv.tromino-progress");
    await expect.poll(() => existsSync(progress) && readFileSync(progress, "utf8"), PATIENCE).toMatch(/ [\da-f]{64}$/u);
    child.kill("SIGKILL");
    await once(child, "exit");
    appendFileSync(progress, "\nhalf a li");
    const resumed = run("--report marks.csv");
    expect(resumed.stderr).toMatch(/had marked [12] of 2/u);
    expect(resumed.stdout).toMatch(/^ann +failed +0 .*^bo +failed /msu);
    expect(existsSync(progress)).toBe(false);
  });

  it("go on after the disk was full, but only for the same work and the same assignment", () => {
    const { cwd, run } = classOf(TWO, { "ten.toml": 'version = 1\nhand_in = "output"\npoints = 10\n' });
    // The limit has room for the marks, and none for a page.
    const stop = () => shell("trap '' XFSZ; ulimit -f 8; tromino mark class --no-run --feedback pages", { cwd });
    expect(stop()).toMatchObject({ status: 2, stderr: expect.stringContaining("The marks of 2 of 2 are kept") });
    write(cwd, { "class/bo/out.txt": BOARD });
    expect(run("--feedback pages")).toMatchObject({ status: 0, stderr: expect.stringContaining("1 of 2") });
    stop();
    expect(run("--feedback pages --assignment ten.toml")).toMatchObject({ status: 0, stderr: "" });
  });
});
