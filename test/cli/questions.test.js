import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { scratch, tromino } from "../support/command.js";
import { compileTex } from "../support/tex.js";
import { solve } from "../teach/practice/textbook.js";

/** Python's parser reads the bank, by the paths that Moodle's importer takes. */
const READER = `
import html, json, re, sys, xml.etree.ElementTree as tree
quiz = tree.parse(sys.stdin.buffer).getroot()
assert quiz.tag == "quiz"
print(json.dumps([{
  "type": each.get("type"), "category": each.findtext("category/text"), "name": each.findtext("name/text"),
  "html": each.findtext("questiontext/text"), "feedback": each.findtext("generalfeedback/text"),
  "files": {file.get("path") + file.get("name"): file.text for file in each.findall("questiontext/file")},
  "answers": [int(answer.findtext("text")) for answer in each.findall("answer[@fraction='100']")],
  "fields": [[kind, [html.unescape(choice) for choice in choices.split("~")]]
    for kind, choices in re.findall(r"\\{1:(NUMERICAL|MULTICHOICE|MULTICHOICE_S):([^#}]+)\\}", each.findtext("questiontext/text") or "")],
} for each in quiz.findall("question")]))`;

function bank(flags) {
  const input = tromino(`questions ${flags}`).stdout;
  return JSON.parse(execFileSync("python3", ["-c", READER], { input, encoding: "utf8", maxBuffer: 2 ** 26 }));
}

function exam(flags) {
  const cwd = scratch();
  const { stderr } = tromino(`questions ${flags} -o exam.tex`, { cwd });
  return { stderr, source: readFileSync(path.join(cwd, "exam.tex"), "utf8") };
}

const asked = ({ html }) => /<p>(.*?)<\/p>/u.exec(html)[1].replaceAll(/<\/?code>/gu, "`");
const rightOf = ([kind, choices]) =>
  kind === "NUMERICAL" ? Number(/^=(\d+):0$/u.exec(choices[0])[1]) : choices.findIndex((each) => each[0] === "=");

describe("a Moodle bank", () => {
  it("marks as right what each question's text leads to", () => {
    const questions = bank("--seed 5 --count 16 --kinds tile,call,number,count").filter(({ name }) => name);
    expect(questions).toHaveLength(16);
    for (const question of questions) {
      const hole = /hole at \((\d+),\s(\d+)\)/u.exec(question.html)?.slice(1).map(Number) ?? [0, 0];
      let marked = question.type === "cloze" ? question.fields.map(rightOf) : question.answers;
      if (question.name.endsWith("The next tile")) {
        const [row, col, corner] = marked;
        marked = [0, 1, 8, 9].toSpliced(corner, 1).map((offset) => 8 * row + col + offset);
      }
      expect(marked).toEqual(solve(asked(question), hole).answer);
    }
  });

  it.each(["en", "zh"])("has a category for each kind, its pictures, and code as text, in %s", (language) => {
    const all = bank(`--seed 42 --count 6 --lang ${language}`);
    const types = ["cloze", "cloze", "numerical", "numerical", "numerical", "cloze"];
    expect(all.map(({ type }) => type)).toEqual(types.flatMap((type) => ["category", type]));
    const questions = all.filter(({ name }) => name);
    expect(questions.map(({ files }) => Object.keys(files).length)).toEqual([1, 1, 1, 0, 1, 0]);
    for (const { html, files, feedback } of questions) {
      expect(html.match(/(?<=@@PLUGINFILE@@)[^"]+/gu) ?? []).toEqual(Object.keys(files));
      for (const file of Object.values(files)) expect(decode(Buffer.from(file, "base64")).width).toBeGreaterThan(600);
      expect((html + feedback).replaceAll(/<\/?(?:p|pre|code|ul|li|strong|img [^<>]+)>|&\w+;/gu, "")).not.toMatch(
        /[<>&`]/u,
      );
      expect(/\p{Script=Han}/u.test(feedback)).toBe(language === "zh");
    }
    // Line 3 of that program is `int t = tile;`.
    expect(questions[4].html).toContain(" 3    int t = tile;");
    expect(questions[4].answers).toEqual([3]);
    expect(questions[5].fields.map(([, choices]) => choices.filter((each) => each[0] === "="))).toEqual([
      ["=size == 1"],
      ["=chessBoard(tr, tc, tr + s - 1, tc + s - 1, s)"],
      ["=chessBoard(tr, tc + s, dr, dc, s)"],
      ["=tr + s"],
      ["=dr >= tr + s && dc >= tc + s"],
    ]);
  });
});

describe("a LaTeX exam", () => {
  it.each([
    ["en", "pdflatex", "Key"],
    ["zh", "xelatex", "参考答案"],
  ])("in %s compiles with %s, and has its key on a leaf of its own", (language, engine, title) => {
    const { source, stderr } = exam(
      `--seed 42 --count 18 --kinds tile,call,number,count,line,blank --lang ${language}`,
    );
    expect(stderr).toMatch(/6 (?:questions|道题)/u);
    const { log, pages } = compileTex(source, engine);
    expect(log).not.toMatch(/Overfull|Missing character/u);
    const first = pages.findIndex((page) => page.includes(title));
    expect(first % 2).toBe(0);
    const [paper, key] = [pages.slice(0, first), pages.slice(first)].map((part) =>
      part.join("").replaceAll(/\s/gu, ""),
    );
    expect(paper).toContain("if(dr<tr+s&&dc>=tc+s)");
    expect(paper).not.toContain("seed");
    expect(key).toContain("#v=1&part=practice&seed=42&kinds=tile,call,number,count,line,blank");
    expect(key).toContain("1.(1,5)(2,5)(2,6)");
    // A sign that TeX's fonts lack would be written as a question mark.
    expect(key).not.toContain("?");
  });

  it("shows the function once by default, and says how to write it again", () => {
    const { source, stderr } = exam("");
    expect(stderr).toMatch(/^These are new questions.*\n$/u);
    expect(source.match(/\{.*void/gu)).toHaveLength(1);
    expect(exam(/^% tromino questions (.*)/mu.exec(source)[1]).source).toBe(source);
  });
});

it("says when questions repeat", () => {
  expect(tromino("questions --seed 1 --kinds count --count 100").stderr).toMatch(/^\d+ of the questions repeat/u);
});

it.each([
  ["--count 201 -o bank.xml", "201 questions, past the limit of 200"],
  ["--count 0 -o bank.xml", "--count"],
  ["--seed 1000000000 -o bank.xml", "--seed"],
  ["--kinds essay -o exam.tex", "blank"],
  ["-o exam.pdf", ".xml .tex"],
])("refuses %s, and writes nothing", (flags, message) => {
  const cwd = scratch();
  expect(tromino(`questions ${flags}`, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

it("names a seed of its own choice, and leaves the key out on request", () => {
  const cwd = scratch();
  const read = (name) => readFileSync(path.join(cwd, name), "utf8");
  const [flag] = /--seed \d+/u.exec(tromino("questions -o a.tex", { cwd }).stderr);
  tromino(`questions ${flag} -o b.tex`, { cwd });
  tromino(`questions ${flag} --no-key -o c.tex`, { cwd });
  expect(read("b.tex")).toBe(read("a.tex"));
  expect(["a.tex", "c.tex"].map((name) => read(name).includes("pagenumbering{roman}"))).toEqual([true, false]);
});
