// The sheets follow Moodle's mod/assign/gradingtable.php and Canvas's lib/gradebook_exporter.rb.
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { filledGradebook, gradebookIn } from "../../../../src/assess/mark/sheets/gradebook.ts";
import { tableOf } from "../../../../src/assess/mark/sheets/table.ts";
import { feedbackZip } from "../../../../src/words/assess/mark/feedback-files.ts";
import { EN, cellsIn, columnOf, encoded, faultOf, marked } from "./class.js";

function fill(sheet, marks, wanted = {}) {
  const book = gradebookIn(sheet, { title: null, fallback: "score", ...wanted });
  const table = tableOf(marks, 100, { list: book.list });
  return { book, table, ...filledGradebook(book, table) };
}

const from = (system) => (name, id, score) =>
  marked(`${name}_${id}`, score, {
    name,
    id,
    system,
    prefix: system === "moodle" ? `${name}_${id}_assignsubmission_file` : null,
  });
const moodle = from("moodle");
const canvas = from("canvas");

describe("Moodle's worksheet", () => {
  const MARKS = [moodle("Ann Lee", "101", 73), moodle("Bo Ma", "102", null), moodle("Cai Wu", "103", 50)];
  const ENGLISH =
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments";
  const sheetOf = (headings, participant, date, point = ".") =>
    [
      `\uFEFF${headings}`,
      ...["Ann Lee", "Bo Ma", "Cai Wu", "Dee Roy"].map((name, at) => {
        const [grade, maximum] = [at === 2 ? `12${point}00` : "", `15${point}00`].map((each) =>
          each.includes(",") ? `"${each}"` : each,
        );
        return `${participant}${101 + at},${name},s${at}@example.org,x,${grade},${maximum},Yes,${at === 3 ? "-" : `"${date}"`},-,`;
      }),
      "",
    ].join("\r\n");

  it.each([
    [ENGLISH, "Participant ", "Monday, 3 March 2025, 9:05 AM", "."],
    [
      "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Zuletzt,Feedback",
      "Teilnehmer/in",
      "Montag, 3. März 2025, 09:05",
      ",",
    ],
    [
      "标识,全名,电子邮件,状态,成绩,最高成绩,可以修改,提交时间,评分时间,评语",
      "参与者",
      "2025年03月3日, 星期一 09:05",
      ".",
    ],
  ])("comes back with one cell changed: %s", (...form) => {
    const sheet = sheetOf(...form);
    const { csv, kept, empty, book } = fill(sheet, MARKS);
    expect([book.system, csv]).toEqual(["moodle", sheet.replace("s0@example.org,x,", "$&10.95")]);
    expect(kept).toMatchObject([{ row: { name: "Cai Wu" }, ours: "7.5" }]);
    expect(empty.map(({ name }) => name)).toEqual(["Bo Ma", "Dee Roy"]);
  });

  it("is filled in when the names are hidden, and refused for a scale", () => {
    const hidden = "Identifier,Status,Grade,Maximum grade,Can change,Modified\nParticipant 7,x,,10.00,Yes,-\n";
    expect(columnOf(fill(hidden, [moodle("Participant", "7", 40)]).csv, "Grade")).toEqual(["4"]);
    expect(faultOf(() => fill(hidden.replace("10.00", '"Fail\nPass"'), []))).toEqual({ code: "scale" });
  });

  it("gets its feedback under names that importziplib.php splits rightly, and other work gets plain ones", () => {
    const table = tableOf([moodle("Ann Lee", "101", 73), moodle("x_9_y/张三", "102", 0), marked("cai.c", 5)], 100);
    expect(Object.keys(unzipSync(feedbackZip(table, null, EN)))).toEqual([
      "Ann Lee_101_assignsubmission_file_feedback.html",
      "x 9 y 张三_102_assignsubmission_file_feedback.html",
      "cai.html",
    ]);
  });
});

describe("Canvas's gradebook", () => {
  const SHEET = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (17),Tiling (18),Current Score",
    ",,,,,,Manual Posting,",
    "    Points Possible,,,,,5.00,20.00,(read only)",
    '"Lee, Ann",4001,s01,ann,A,4.00,,80.00',
    '"Ma, Bo",4002,s02,bo,A,,EX,',
    '"Student, Test",4999,,f00d,A,,,',
  ].join("\n");
  const MARKS = [canvas("leeann", "4001", 73), canvas("mabo", "4002", 100), canvas("roydee", "4004", 100)];

  it.each([{ title: "Tiling" }, { named: "tiling (18)", title: "Quiz" }])("has its column found by %j", (wanted) => {
    const { csv, table } = fill(SHEET, MARKS, wanted);
    expect(cellsIn(csv)).toEqual(cellsIn(SHEET.replace("4.00,,", "4.00,14.6,")));
    expect(table.rows.map(({ name, listedAt }) => [name, listedAt])).toEqual([
      ["Lee, Ann", 0],
      ["Ma, Bo", 1],
      ["roydee", null],
      ["Student, Test", 2],
    ]);
  });

  it("is refused if the assignment has no points", () => {
    const fault = faultOf(() => fill(SHEET.replace("20.00", ""), MARKS, { title: "Tiling" }));
    expect(fault).toEqual({ code: "no-points", heading: "Tiling (18)" });
  });

  it.each([{}, { title: "Trominoes" }, { named: "Current Score" }])("is not guessed at with %j", (wanted) => {
    expect(faultOf(() => fill(SHEET, MARKS, wanted))).toEqual({
      code: "which-column",
      headings: ["Quiz (17)", "Tiling (18)"],
    });
  });
});

describe("a teacher's own sheet", () => {
  const MARKS = [marked("0042", 73, { id: "0042" }), marked("李四", 100, { name: "李四" })];

  it("keeps its title and separator, and is scaled to the maximum in its heading", () => {
    const sheet = "算法课成绩登记表;;\r\n学号;姓名;成绩（满分10）\r\n42;张三;\r\n43;李四;\r\n44;王五;\r\n";
    const filled = sheet.replace("张三;", "张三;7,3").replace("李四;", "李四;10");
    expect(fill(encoded(sheet, "gbk"), MARKS).csv).toBe(`\uFEFF${filled}`);
  });

  it.each([
    ["a row", "name,score\nPoints possible,20\n李四,\nAverage,\n"],
    ["a column", "Max points,name,score\n20,李四,\n"],
    ["Moodle's column, above a row of sums", "ID,Name,x,Note,Max,y,z\nParticipant 1,李四,x,,20,Yes,-\nSum,,,0,20,,\n"],
  ])("has its maximum found in %s", (_, sheet) => {
    const { book, filled } = fill(sheet, MARKS);
    expect([book.maximum, book.list.map(({ name }) => name), filled]).toEqual([20, ["李四"], 1]);
  });

  it("gets a new column if none is the assignment's", () => {
    const { csv } = fill("Name,Student ID,Lab 3 (2)\nZhang San,42,=1+1\nWang Wu,44\n", MARKS, { title: "Tiling" });
    expect(csv).toBe("Name,Student ID,Lab 3 (2),Tiling\r\nZhang San,42,=1+1,73\r\nWang Wu,44\r\n");
  });

  it("gives neither of two namesakes the grade", () => {
    const { filled, table } = fill("姓名\n李四\n李四\n", MARKS);
    expect([filled, table.rows.map(({ mayBe }) => mayBe)]).toEqual([0, [[], ["李四", "李四"], ["李四"], ["李四"]]]);
  });

  it.each([
    ["a,b\n1,2\n", "no-list"],
    ["name,score\n", "no-list"],
    ["name,score,grade\nAnn,,\n", "which-column"],
    [Uint8Array.of(80, 75, 3, 4, 0), "workbook"],
  ])("refuses %j", (sheet, code) => {
    expect(faultOf(() => fill(sheet, MARKS))).toMatchObject({ code });
  });
});
