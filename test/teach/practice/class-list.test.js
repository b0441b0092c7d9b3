import { describe, expect, it } from "vitest";
import { readClassList } from "../../../src/teach/practice/class-list.ts";
import { repeatsAmong, worksheetsFor } from "../../../src/teach/practice/worksheet.ts";

const read = (text) => readClassList(text).students.map(({ name, id }) => (id === "" ? name : `${name} #${id}`));

const doubts = (text) => readClassList(text).doubts.map(({ cause, line }) => `${cause} ${line}`);

describe("a pasted list", () => {
  it.each([
    ["", []],
    ["\uFEFFAda Lovelace\r\n\r\n  Alan Turing \r\n", ["Ada Lovelace", "Alan Turing"]],
    ["Name\nAda\nVan Dyke, Mary Ann", ["Ada", "Van Dyke, Mary Ann"]],
    ["Students\nStudent 1\n2024002", ["Student 1", "2024002"]],
    ["Name\tRole\nAda\tStudent", ["Ada"]],
    ["姓名，班级\n张三，一班\n李四，二班", ["张三", "李四"]],
    ["First name,Last name,ID number,Email address\nAda,Lovelace,17,a@x.org\n,,,", ["Ada Lovelace #17"]],
    ["Name;Surname\nAda;Lovelace", ["Ada Lovelace"]],
    ['Name,ID\n"Lovelace, Ada",1001\n"Alan ""Prof"" Turing",1002', ["Lovelace, Ada #1001", 'Alan "Prof" Turing #1002']],
    ["Course name\tStudent name\nAlgorithms\tAda", ["Ada"]],
    ["学号\t姓　名\t性别\n2024001\t张三\t男\n\t李四\t女", ["张三 #2024001", "李四"]],
    ["张　三\n阿依古丽·买买提\n<b>Ada</b> & co", ["张 三", "阿依古丽·买买提", "<b>Ada</b> & co"]],
  ])("is read without a doubt: %j", (text, expected) => expect([read(text), doubts(text)]).toEqual([expected, []]));

  it.each([
    "张三,一班\n李四,二班",
    "Ada, Bob, Cy\nDan, Eve, Fay",
    "张三，李四\n王五，赵六",
    "Van Dyke, Mary Ann",
    "张三、李四",
    "张三 李四 王五",
    "Ada\tStudent",
  ])("has one student on each line, and says that more may be meant: %j", (text) => {
    expect([read(text), doubts(text)]).toEqual([text.replace("\t", " ").split("\n"), ["severalParts 1"]]);
  });

  it.each([
    ["点名册\t\n\n学号\t姓名\n1001\t张三", "lateHeading 3"],
    ["姓名\t姓名\n张三\t李四", "twoNameColumns 1"],
    ["Name,ID\nVan Dyke, Mary Ann,1001", "extraCells 2"],
    ['ID,Name,Class\n1001,"Ada\nLovelace",A', "openQuote 2"],
    ["ID,Name\n1001,Ada\n1002,", "noName 3"],
    ["Name\nAda, Bob, Cy", "severalParts 2"],
  ])("names the cause and the line: %j", (text, doubt) => expect(doubts(text)).toEqual([doubt]));
});

describe("worksheets", () => {
  const seeds = (text, seed = 42) => worksheetsFor(seed, readClassList(text).students).map((sheet) => sheet.seed);

  it("depend on the name and the seed, and not on the rest of the list", () => {
    expect(seeds("Grace\nAlan\nAda Lovelace")[2]).toBe(seeds("ID\tName\n1001\tADA  lovelace")[0]);
    expect(seeds("Ada", 43)).not.toEqual(seeds("Ada"));
  });

  it("differ for equal names, which keep their own when the list is sorted anew", () => {
    expect(new Set(seeds("张伟\n张伟\n张伟")).size).toBe(3);
    expect(seeds("学号\t姓名\n1001\t张伟\n1002\t张伟")).toEqual(
      seeds("学号\t姓名\n1002\t张伟\n1001\t张伟").toReversed(),
    );
  });

  it("number equal names only where no student number tells them apart", () => {
    const { students } = readClassList("学号,姓名\n1,张伟\n2,张伟\n,李四\n,李四");
    expect(worksheetsFor(42, students).map(({ namesake }) => namesake)).toEqual([0, 0, 1, 2]);
  });

  it("take 200 names and no more", () => {
    expect(new Set(seeds("Ada\n".repeat(200))).size).toBe(200);
    expect(() => seeds("Ada\n".repeat(201))).toThrow("past-limit");
    expect(() => seeds("a".repeat(101))).toThrow("past-limit");
  });

  it("notice sheets that ask the same", () => {
    const sheets = [1, 2, 1].map((seed) => ({ seed }));
    expect(repeatsAmong(sheets, ["count"], 5)).toBe(1);
  });
});
