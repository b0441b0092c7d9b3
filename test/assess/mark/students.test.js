// Who is a student. The systems' names are those of their own sources.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { entryOf, openClass } from "../../../src/assess/mark/class/open.js";
import { remarkSentences } from "../../../src/words/assess/mark/remark-words.js";
import { describeProblem } from "../../../src/words/engine/problem-words.js";
import { libraryVoice } from "../../../src/words/language.js";
import { BOARD, RIGHT, listed, zip } from "./work.js";

const contentOf = (name) => (/\.(?:c|cpp)$/u.test(name) ? RIGHT : name.endsWith(".txt") ? BOARD : "");
const filesOf = (given) =>
  Array.isArray(given) ? Object.fromEntries(given.map((name) => [name, contentOf(name)])) : given;
const open = (given, options) => openClass(listed(filesOf(given)).map(entryOf), options);
const names = async (given, options) => (await open(given, options)).students.map(({ student }) => student);

/** Each student as `name|id|files|remarks`. */
async function rows(given, options) {
  const all = await Promise.all((await open(given, options)).students.map(({ unpack }) => unpack()));
  return all.map(({ name, id, files, remarks }) =>
    [name, id, files.map(({ path }) => path), remarks.map(({ code }) => code)].join("|"),
  );
}

describe("an export", () => {
  it("of Moodle has a row for each participant, under a wrapper and among junk", async () => {
    const files = filesOf([
      "hw/Ann Lee_11_assignsubmission_file/out.txt",
      "hw/Ann Lee_11_assignsubmission_onlinetext/onlinetext.html",
      "hw\\Ann Lee_12_assignsubmission_file_\\out.txt",
      "hw/Bo_13_assignsubmission_file/",
      "hw/Default group_assignsubmission_file_a.c",
      "hw/Default group_assignsubmission_file_a_1.h",
      "__MACOSX/hw/._x.txt",
      "hw/.DS_Store",
    ]);
    expect(await rows({ "class.zip": zip(files) })).toEqual([
      "Ann Lee|11|out.txt|not-read",
      "Ann Lee|12|out.txt|",
      "Bo|13||",
      "Default group||a_1.h,a.c|",
    ]);
    expect((await open(files)).students[0]).toMatchObject({
      system: "moodle",
      prefix: "Ann Lee_11_assignsubmission_file",
    });
  });

  it("of Canvas keeps all the files of a user, who handed them in together", async () => {
    const files = [
      "leeann_LATE_11_501_hw3-1.c",
      "leeann_LATE_11_502_hw3-2.c",
      "leeann_LATE_11_503_board-1.h",
      "leeann_12_504_out.txt",
      "projectgroup1_13_505_a.c",
      "张三_14_text.html",
    ];
    expect(await rows(files)).toEqual([
      "leeann|12|out.txt|",
      "leeann|11|board.h,hw3-1.c,hw3-2.c|late",
      "projectgroup1|13|a.c|",
      "张三|14||not-read",
    ]);
    expect(await names(["li_1_1_slow.c", "li_1_2_fast.c", "wu_2_3_slow.c", "wu_2_4_fast.c"])).toHaveLength(2);
    expect(await rows(["anon_aB3xZ_1_a.c", "anon_aB3xZ_2_a.h", "LATE_anon_12345_3_a.c"])).toEqual([
      "|aB3xZ|a.c,a.h|",
      "|12345|a.c|late",
    ]);
  });

  it("of Blackboard counts the last attempt, and takes names and typed code from the receipts", async () => {
    const receipt = (who, text) => `Name: ${who}\nAssignment: Lab\n\nSubmission Field:\n${text}\n\nComments:\nNone\n`;
    const none = "There is no student submission text data for this assignment.";
    const files = {
      "Lab_3_a_lee_attempt_2024-03-04-10-15-30.txt": receipt("Ann Lee (a_lee)", none),
      "Lab_3_a_lee_attempt_2024-03-04-10-15-30_old.c": RIGHT,
      "Lab_3_a_lee_attempt_2024-03-05-09-00-01.txt": receipt("Ann Lee (a_lee)", none),
      "Lab_3_a_lee_attempt_2024-03-05-09-00-01_my_new.c": RIGHT,
      "Lab_3_bli_attempt_2024-03-04-11-00-00.txt": receipt(
        "Bo Li (bli)",
        `<pre>${RIGHT.replaceAll("<", "&lt;")}</pre>`,
      ),
    };
    expect(await rows(files)).toEqual(["Ann Lee|a_lee|my_new.c|attempts", "Bo Li|bli|text.html/code.txt|"]);
    expect(remarkSentences((await open(files)).students[0].remarks, libraryVoice("en"))).toEqual([
      'The last attempt counts: "2024-03-05-09-00-01". Set aside: "2024-03-04-10-15-30".',
    ]);
  });

  it("of Gradescope has its names in the metadata", async () => {
    const metadata = `---
submission_1:
  :submitters:
  - :name: 'Ann O''Lee'
    :sid: '007'
    :email: ann@example.org
  :history:
  - :submitters:
    - :name: Somebody Else
submission_2:
  :submitters:
  - :name: Bo
  - :name: "Cai \\u674E"
`;
    const files = { "x/submission_metadata.yml": metadata, "x/submission_1/a.c": RIGHT, "x/submission_2/a.c": RIGHT };
    expect((await open(files)).students).toMatchObject([
      { name: "Ann O'Lee", id: "007", otherIds: ["ann@example.org"], system: "gradescope" },
      { name: null, remarks: [{ code: "group", members: ["Bo", "Cai 李"] }] },
    ]);
  });
});

describe("files that no system has named", () => {
  it("are joined by student number, and the last attempt counts", async () => {
    const files = [
      "20260110_张三_cover.c",
      "20260110张三实验报告.pdf",
      "20260111_李四.cpp",
      "20260111_李四(1).cpp",
      "计科2301班-B20260112-王五.c",
      "计科2301班-B20260112-王五-grid.h",
      "Ann Lee 20260113.c",
      "Ann Lee 20260113 screenshot.png",
    ];
    expect(await rows(files)).toEqual([
      "张三|20260110|20260110_张三_cover.c|not-read",
      "李四|20260111|20260111_李四(1).cpp|attempts",
      "Ann Lee|20260113|Ann Lee 20260113.c|not-read",
      "王五|B20260112|计科2301班-B20260112-王五-grid.h,计科2301班-B20260112-王五.c|",
    ]);
  });

  it("have their names on either side of the number, among other words", async () => {
    const after = ["软件工程-20260110-张三-迭代.c", "软件工程-20260110-张三-递归.c", "软件工程-20260111-李四.c"];
    const before = ["张三_20260110_递归.c", "张三_20260110_说明.pdf", "李四_20260111.c", "王五_20260112_递归.c"];
    expect((await open(after)).students).toMatchObject([
      { name: "张三", remarks: [{ code: "several-answers" }] },
      { name: "李四" },
    ]);
    expect((await open(before)).students.map(({ name }) => name)).toEqual(["张三", "李四", "王五"]);
  });

  it.each([
    [["ps_2024_01_ann.txt", "ps_2024_02_bo.txt"]],
    [["cs_2301_20230001_cover.c", "cs_2301_20230002_cover.c"]],
    [["计科_2301_20230001_张三.txt", "计科_2301_20230002_李四.txt", "se_2302_20230004_zhao.txt"]],
    [["20240304_li_ann.c", "20240304_li_bo.c"]],
    [["20240304_张三.c", "20240304_张三丰.c"]],
    [["20240304_li.c", "20240304_li_bo.c", "20240304_wu.c"]],
    [["cover.c", "cover(1).c", "cover(2).c"]],
    [["li.c", "li_bin.pdf", "li.py"]],
    [["hw1.c", "hw2.pdf"]],
    [["ann.lee.c", "ann.wu.c", "s1.docx", "s2.docx"]],
    [["ann.out", "ann.txt", "Ann.txt"]],
    [["section 1/ann.txt", "section 1/bo.txt", "section 2/ann.txt", "section 2/cai.txt"]],
    [["a/2024001.txt", "a/2024002.txt", "b/2024003.txt", "b/2024004.txt"]],
    [["Mon/s1.c", "Mon/s2.c", "Mon/s3.c", "Tue/s4.c", "Tue/s5.c", "Tue/s6.c"]],
    [["Period 1/s1.c", "Period 1/s2.c", "Period 2/s3.c"]],
    [["1班/张三.c", "1班/李四.c", "2班/王五.c"]],
  ])("are not merged in %j", async (files) => {
    expect(new Set(await names(files))).toEqual(new Set(files));
  });

  it("are not split", async () => {
    expect(await names(["ann/output.txt", "ann/report.docx"])).toEqual(["ann"]);
    expect(await names(["submission/a.txt", "submission/b.txt"])).toEqual(["submission"]);
    expect(await names(["ann/try1/a.txt", "ann/shots/a.png", "bo.txt", "bo.docx"])).toEqual(["ann", "bo.txt"]);
    expect(await names(["ann_hw3.c", "ann_report.pdf", "bo.c", "bo.h", "bo.txt"])).toEqual(["ann_hw3.c", "bo.c"]);
    expect(await rows({ "ann.c": '#include "grid.h"', "bo.c": "", "grid.h": "" })).toEqual([
      "ann||ann.c,grid.h|",
      "bo||bo.c|",
    ]);
    const boards = ["ann", "bo"].flatMap((who) => ["2x2", "4x4", "8x8", "16x16"].map((size) => `${who}/${size}.txt`));
    expect(await names(boards)).toEqual(["ann", "bo"]);
  });

  it("are never lost, whatever the folders", async () => {
    const folder = fc.constantFrom("ann", "bo", "late", "section 1", "2024001", "src", "A_1_assignsubmission_file");
    const file = fc.constantFrom(
      "a.txt",
      "bo.txt",
      "2024001.txt",
      "2024001(1).txt",
      "x_1_2_a.txt",
      "README.txt",
      "b.pdf",
    );
    const path = fc.tuple(fc.array(folder, { maxLength: 3 }), file).map((parts) => parts.flat().join("/"));
    const property = async (paths, level) => {
      const { students, strays } = await open(paths, { level });
      const all = await Promise.all(students.map(({ unpack }) => unpack()));
      const seen = all.reduce((sum, { files, others }) => sum + files.length + others.length, strays.length);
      const hasAttempts = all.some(({ remarks }) => remarks.some(({ code }) => code === "attempts"));
      expect(hasAttempts ? seen < paths.length : seen === paths.length).toBe(true);
      expect(new Set(all.map(({ student }) => student)).size).toBe(all.length);
    };
    await fc.assert(fc.asyncProperty(fc.uniqueArray(path, { maxLength: 8 }), fc.integer({ min: 1, max: 4 }), property));
  });
});

describe("folders in a class", () => {
  it("are students if they are repositories, whatever is in them", async () => {
    const inside = [".git/HEAD", "alpha.c", "beta.c", "gamma.c", "README.md"];
    const { students } = await open(["hw3-ann", "hw3-bo99"].flatMap((repo) => inside.map((name) => `${repo}/${name}`)));
    expect(students).toMatchObject([
      { student: "hw3-ann", otherIds: ["hw3-ann", "ann"], remarks: [] },
      { student: "hw3-bo99", otherIds: ["hw3-bo99", "bo99"], remarks: [] },
    ]);
  });

  it("are sections if each holds many people's work, and the teacher's own files are named", async () => {
    const people = ["monday/ann", "monday/bo", "monday/cai", "tuesday/di", "tuesday/eve", "tuesday/fu"];
    const files = [...people.map((name) => `${name}/out.txt`), "tuesday/README.txt", "roster.csv"];
    expect(await names(files)).toEqual(people);
    expect((await open(files)).strays).toEqual(["roster.csv", "tuesday/README.txt"]);
  });

  it("may hold late work, which takes the place of the earlier", async () => {
    const files = ["ann/a.c", "bo/old.c", "late/bo/new.c", "late/cai.c"];
    for (const level of [undefined, 1])
      expect(await rows(files, { level })).toEqual(["ann||a.c|", "bo||new.c|late,attempts", "cai||cai.c|late"]);
  });

  it("need a level where they may be either", async () => {
    const files = ["red/ann.c", "red/bo.c", "blue/cai.c", "blue/di.c"];
    const { problem } = await open(files).catch((error) => error);
    expect(describeProblem(problem, libraryVoice("en")).split("\n").slice(1)).toEqual([
      '  studentLevel: 1  2 students: "blue", "red"',
      '  studentLevel: 2  4 students: "blue/cai.c", "blue/di.c", "red/ann.c", …',
    ]);
    expect(await names(files, { level: 1 })).toEqual(["blue", "red"]);
    expect(await names([...files, "eve.c"], { level: 2 })).toHaveLength(5);
    await expect(
      open(["A", "B"].flatMap((room) => [1, 2, 3, 4].map((seat) => `${room}/0${seat}.c`))),
    ).rejects.toMatchObject({ problem: { code: "unclear-class" } });
  });

  it("say so where one among students holds several answers", async () => {
    expect(await rows(["ann/a.c", "bo/a.c", "extra/cai.c", "extra/di.c"])).toContain(
      "extra||cai.c,di.c|several-answers",
    );
  });

  it("are looked into where one among students holds a crowd", async () => {
    const files = ["ann.c", "bo.c", ..."cdefgh".split("").map((who) => `extra/${who}.c`)];
    expect(await names(files)).toEqual(files);
  });

  it("stay within the limit on entries, however zips are nested", async () => {
    const pictures = Array.from({ length: 9000 }, (_, at) => `ann/${at}.png`);
    const section = zip(filesOf([...pictures, "bo.txt"]));
    const sections = zip(Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`${at}.zip`, section])));
    // Fourteen fit, and each of the others is one row.
    expect(await names({ "class.zip": sections }, { level: 2 })).toHaveLength(14 * 2 + 2);
  });
});
