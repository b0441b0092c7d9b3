import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withSaved } from "../../../../src/assess/mark/sheets/carry-over.ts";
import { lessonsOf } from "../../../../src/assess/mark/sheets/lessons.ts";
import { hasChanged, scoreIn, tableOf } from "../../../../src/assess/mark/sheets/table.ts";
import { readReport, reportCsv } from "../../../../src/words/assess/mark/report-file.ts";
import { tallySentences } from "../../../../src/words/assess/mark/report-table.ts";
import { sheetFaultSentence } from "../../../../src/words/assess/mark/sheet-fault-words.ts";
import { EN, ZH, cellsIn, columnOf, csvFrom, encoded, faultOf, marked, typedInto } from "./class.js";

const OWN = "teacher's score";
const COMMENT = "comment to the student";
const RECORD = "tromino's record (leave as it is)";

const classOf = (marks, options = {}, outOf = 100) =>
  tableOf(marks, outOf, { works: marks.map(() => "first"), ...options });
const CLASS = classOf([marked("ann", 100), marked("bo", 40), marked("cai", null)]);
const REPORT = reportCsv(CLASS, EN);
const again = (csv, table = CLASS) => withSaved(table, readReport(csv, table.outOf));
const scores = (table) => table.rows.map(scoreIn);
const stored = (name) => readFileSync(new URL(`../../../stored/${name}`, import.meta.url));

describe("a report that is read back", () => {
  it("is written again as it was, and our own earlier scores give way to new ones", () => {
    expect(reportCsv(again(REPORT), EN)).toBe(REPORT);
    expect(scores(again(REPORT, classOf([marked("ann", 90), marked("bo", 55), marked("cai", 5)])))).toEqual([
      90, 55, 5,
    ]);
  });

  it("keeps a score from either column, until it is typed over or cleared", () => {
    const edited = typedInto(REPORT, { ann: { score: "0" }, bo: { [OWN]: "40" }, cai: { score: "７２,５" } });
    const second = reportCsv(again(edited), EN);
    expect(columnOf(second, "score")).toEqual(["0", "40", "72.5"]);
    expect(readReport(edited, 100).hasOtherChanges).toBe(false);
    const better = classOf([marked("ann", 100), marked("bo", 60), marked("cai", null)]);
    expect(scores(again(second, better))).toEqual([0, 40, 72.5]);
    const third = typedInto(second, { ann: { [OWN]: "" }, bo: { score: "45" }, cai: { score: "" } });
    expect(scores(again(third, better))).toEqual([100, 45, null]);
  });

  it.each([
    ["semicolons", (rows) => csvFrom(rows, ";")],
    ["a line that names the separator", (rows) => `sep=;\r\n${csvFrom(rows, ";")}`],
    ["GBK", (rows) => encoded(csvFrom(rows), "gbk")],
    ["UTF-16 and tabs", (rows) => Buffer.from(`\uFEFF${csvFrom(rows, "\t")}`, "utf16le")],
    ["columns in another order", (rows) => csvFrom(rows.map((row) => row.toReversed()))],
    ["a title and empty rows", (rows) => csvFrom([["第三次作业"], [], ...rows, ["", "", ""]])],
  ])("survives %s, sorting, spoilt numbers and the other language", (_, saved) => {
    const table = classOf([marked("0042", 40), marked("202301010001", 50), marked("202301010002", 60)]);
    const edits = { "0042": { 得分: "7,5" }, 202_301_010_002: { 教师评分: "88", 给学生的评语: '很好；"继续",\n努力' } };
    const [headings, ...rows] = cellsIn(typedInto(reportCsv(table, ZH), edits));
    const spoilt = rows.map(([student, ...rest]) => [student === "0042" ? "42" : "2,02301E+11", ...rest]);
    const csv = reportCsv(again(saved([headings, ...spoilt.toReversed()]), table), EN);
    expect(
      cellsIn(csv)
        .slice(1)
        .map((row) => [row[0], row[4], row[6]]),
    ).toEqual([
      ["0042", "7.5", ""],
      ["202301010001", "50", ""],
      ["202301010002", "88", '很好；"继续",\n努力'],
    ]);
  });

  it("reads the accents of a Western Excel", () => {
    const bytes = encoded(typedInto(REPORT, { bo: { [COMMENT]: "Très bien, schön" } }), "latin1");
    expect(again(bytes).rows[1].typed.comment).toBe("Très bien, schön");
  });

  it("keeps any comment and added cell through two markings, and never as a formula", () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab =+-@,;"\n中1'.split("")) }).map((each) => each.trim());
    const property = fc.property(text, text, (comment, cell) => {
      const rows = cellsIn(typedInto(REPORT, { bo: { [COMMENT]: comment } }));
      const second = reportCsv(
        again(csvFrom(rows.map((row, at) => [at === 0 ? "name" : cell, ...row].toReversed()))),
        EN,
      );
      expect(again(second).rows[1]).toMatchObject({ typed: { comment }, added: [cell] });
      expect(
        cellsIn(second)
          .flat()
          .filter((each) => /^[=@]/u.test(each)),
      ).toEqual([]);
    });
    fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 40 });
  });

  it("says that the work has changed under an entry, until the score is typed anew", () => {
    const changed = classOf(
      CLASS.rows.map(({ mark }) => mark),
      { works: ["second", "second", "first"] },
    );
    const second = reportCsv(again(typedInto(REPORT, { bo: { score: "70" }, cai: { score: "9" } }), changed), EN);
    expect(columnOf(second, "notes from tromino")[1]).toContain("The work has changed");
    expect(again(second, changed).rows.map(hasChanged)).toEqual([false, true, false]);
    expect(again(typedInto(second, { bo: { score: "75" } }), changed).rows.some(hasChanged)).toBe(false);
  });

  it("keeps those who are gone and rows added by hand, brings back a deleted row, and knows who returns", () => {
    const [headings, , ...rows] = cellsIn(typedInto(REPORT, { bo: { score: "70", [COMMENT]: "Oral exam" } }));
    const edited = csvFrom([headings, ...rows, ["", "Dee", "", "", "55"]]);
    const fewer = classOf([marked("ann", 100)]);
    const second = reportCsv(again(edited, fewer), EN);
    expect(columnOf(second, "score")).toEqual(["100", "70", "", "55"]);
    expect(reportCsv(again(second, fewer), EN)).toBe(second);
    const back = again(second, classOf([marked("bo", 41), marked("dee.c", 20, { name: "Dee" })]));
    expect(back.rows.map((row) => [row.student, scoreIn(row), hasChanged(row)])).toEqual([
      ["bo", 70, false],
      ["dee.c", 55, true],
      ["ann", null, false],
      ["cai", null, false],
    ]);
  });

  it("gives no entry to a namesake with another ID", () => {
    const first = reportCsv(classOf([marked("a", 40, { name: "Li Wei", id: "1" })]), EN);
    const other = classOf([marked("b", 50, { name: "Li Wei", id: "2" })]);
    expect(scores(again(typedInto(first, { a: { score: "99" } }), other))).toEqual([50, 99]);
  });

  it("follows a listed student who hands in late", () => {
    const list = [
      { name: "Ann", id: "1" },
      { name: "Dee", id: "2" },
    ];
    const ann = marked("ann", 100, { id: "1" });
    const first = typedInto(reportCsv(classOf([ann], { list }), EN), { Dee: { score: "0" } });
    const late = again(first, classOf([ann, marked("2.c", 80, { id: "2" })], { list }));
    expect(late.rows.map((row) => [scoreIn(row), hasChanged(row)])).toEqual([
      [100, false],
      [0, true],
    ]);
  });

  it("tells of a change that a new report has no place for", () => {
    const changes = [{ verdict: "passed" }, { cause: "Copied" }, { "points: function": "50" }];
    for (const bo of changes) expect(readReport(typedInto(REPORT, { bo }), 100).hasOtherChanges).toBe(true);
  });

  const records = columnOf(REPORT, RECORD);
  it.each([
    [{ bo: { score: "B+" } }, 'Row 3 ("bo") has the score "B+". Type a number from 0 to 100'],
    [{ cai: { [OWN]: "101" } }, 'Row 4 ("cai") has the score "101"'],
    [{ ann: { score: "-5" } }, 'Row 2 ("ann") has the score "-5"'],
    [{ bo: { score: "50", [OWN]: "60" } }, 'Row 3 ("bo") has two new scores'],
    [{ ann: { [RECORD]: records[1] }, bo: { [RECORD]: records[0] } }, "another student's record"],
    [{ bo: { student: "ann", [RECORD]: records[0] } }, "the same student as row 2"],
    [{ bo: { file: records[1], [RECORD]: "" } }, "row 3 are not under their headings"],
    [{ bo: { [RECORD]: "v2_x" } }, "A newer tromino"],
  ])("refuses %j", (edits, sentence) => {
    expect(
      sheetFaultSentence(
        faultOf(() => again(typedInto(REPORT, edits))),
        EN,
      ),
    ).toContain(sentence);
  });

  it("refuses a typed score once the total is another, and what is no report", () => {
    const ofTen = classOf([marked("bo", 4)], {}, 10);
    const edited = typedInto(reportCsv(ofTen, EN), { bo: { score: "8" } });
    expect(faultOf(() => again(edited))).toMatchObject({ code: "other-total", row: 2, outOf: 10 });
    expect(faultOf(() => again("student,score\nbo,4\n"))).toEqual({ code: "not-a-report" });
    expect(faultOf(() => again(`${REPORT}"dee,`))).toEqual({ code: "open-quote", row: 5 });
  });

  it("reads the stored report", () => {
    const { rows, added } = again(stored("report-v1.csv"));
    expect(rows.map(({ typed }) => [typed.score, typed.comment])).toEqual([
      [null, ""],
      [70, "See me."],
      [55, ""],
    ]);
    expect([added, rows[0].added]).toEqual([["group"], ["A"]]);
  });

  it("takes from the first release's report only the scores that it cannot have written, and shows the others", () => {
    const table = again(stored("report-v0.csv"));
    expect(table.rows.map((row) => [row.typed.score, row.earlierScore])).toEqual([
      [null, ""],
      [null, "16"],
      [55, ""],
    ]);
    expect(columnOf(reportCsv(again(reportCsv(table, EN)), EN), "earlier score")).toEqual(["", "16", ""]);
    expect(readReport(stored("report-v0.csv"), 100).hasOtherChanges).toBe(true);
  });
});

describe("the class as a whole", () => {
  it("counts a failed student with no score among those who need the teacher", () => {
    const table = classOf([marked("ann", null, { verdict: "failed" }), marked("bo", null)]);
    expect(tallySentences(table, EN)[1]).toBe("2 have no score, and need one from you.");
  });

  it("is grouped by failed check, and the function by its commonest fault", () => {
    const slip = (student, kind) => marked(student, 40, { debug: { findings: [{ kind }] } });
    const unbuilt = marked("dee", 0, {
      checks: [
        { id: "builds", state: "failed" },
        { id: "function", state: "skipped" },
      ],
    });
    const { rows } = classOf([unbuilt, slip("ann", "wrong-test"), slip("bo", "base-case"), slip("cai", "endless")]);
    const [first, second, ...others] = lessonsOf(rows);
    expect([first.check, first.rows.length, second.check, others]).toEqual(["function", 3, "builds", []]);
    expect(first.topics.map(({ topic, rows: own }) => [topic, own.length])).toEqual([
      ["base-case", 2],
      ["quadrant", 1],
    ]);
  });
});
