// What students wrap their work in.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { mark } from "../../../dist/lib/debug.js";
import { entryOf, openClass } from "../../../src/assess/mark/class/open.js";
import { BOARD, RIGHT, WRONG, listed, zip } from "./work.js";

const made = (name) => readFileSync(new URL(`archives/${name}`, import.meta.url));
const outcomes = async (files) =>
  (await mark(files instanceof Uint8Array ? files : listed(files))).map(
    ({ student, verdict, cause }) => `${student} ${verdict === "undecided" ? (cause.limit ?? cause.code) : verdict}`,
  );
const unpacked = async (name, content) =>
  (await openClass(listed({ [name]: content }).map(entryOf))).students[0].unpack();
const textsIn = async (name, content) =>
  (await unpacked(name, content)).files.map(({ bytes }) => Buffer.from(bytes).toString().trim());

/** Changes a field of the first entry in a zip's directory. */
function patched(bytes, offset, value, length) {
  bytes.writeUIntLE(value, bytes.indexOf("PK\u0001\u0002") + offset, length);
  return bytes;
}

/** Puts other bytes in the place of some names. */
function renamed(bytes, names) {
  for (const [name, hex] of Object.entries(names))
    for (let at; (at = bytes.indexOf(name)) >= 0;) bytes.write(hex, at, "hex");
  return bytes;
}

describe("an archive", () => {
  it("is opened by what it holds, with its Chinese names", async () => {
    const files = {
      "a.7z": made("work.7z"),
      "b.rar": made("work.rar"),
      "c.tar.gz": made("work.tar.gz"),
      "d.zip": made("work.rar"),
    };
    expect((await mark(listed(files))).map(({ verdict, file }) => `${verdict} ${file}`)).toEqual(
      Object.keys(files).map((name) => `passed ${name}/作业/输出.txt`),
    );
  });

  it("gets a row, whatever is wrong with it", async () => {
    const work = () => zip({ "out.txt": BOARD });
    const nested = (depth) => (depth === 1 ? work() : zip({ "in.zip": nested(depth - 1) }));
    const cases = [
      ["a.zip", patched(work(), 8, 1, 2), "encrypted"],
      ["b.zip", work().subarray(0, 60), "damaged"],
      ["c.zip", patched(work(), 16, 7, 4), "damaged"],
      ["d.zip", patched(work(), 24, 2 ** 31, 4), "studentBytes"],
      ["e.zip", patched(zip({ "out.txt": " ".repeat(2 ** 22) }), 24, 5000, 4), "damaged"],
      ["f.zip", nested(4), "archiveDepth"],
      ["g.zip", nested(3), "passed"],
      ["h.zip", patched(work(), 10, 14, 2), "other-archive"],
      [
        "i.zip",
        zip(Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}.png`, ""]))),
        "studentEntries",
      ],
      ["j.cpp", " ".repeat(2 ** 17 + 1), "sourceBytes"],
      ["k.7z", made("password.7z"), "encrypted"],
      ["l.rar", made("hidden.rar"), "encrypted"],
      ["m.7z", made("work.7z").subarray(0, 130), "damaged"],
      ["o.rar", made("work.rar").subarray(0, 136), "damaged"],
      ["p.tgz", made("work.tar.gz").subarray(0, 130), "damaged"],
      ["q.7z", made("work.7z").fill(0, 40, 44), "damaged"],
      ["r.tgz", made("sparse.tar.gz"), "classBytes"],
      ["s.ipynb", "{", "damaged"],
    ];
    expect(await outcomes(Object.fromEntries(cases))).toEqual(cases.map(([name, , outcome]) => `${name} ${outcome}`));
  });
});

describe("a zip's names", () => {
  it("may be in GBK", async () => {
    const bytes = zip({ "2024001-NAME.zip": zip({ "a/out.txt": BOARD }), "2024002-Li.zip": zip({ "a.doc": "" }) });
    expect(await outcomes(renamed(bytes, { NAME: "d5c5c8fd" }))).toEqual([
      "2024001-张三.zip passed",
      "2024002-Li.zip no-work",
    ]);
  });

  it("may be in CP437", async () => {
    const bytes = zip({ "RenA.txt": BOARD, "RenB.txt": BOARD, "MUller.txt": BOARD });
    expect(await outcomes(renamed(bytes, { RenA: "52656e82", RenB: "52656e8a", MUl: "4d816c" }))).toEqual(
      ["Müller", "René", "Renè"].map((name) => `${name}.txt passed`),
    );
  });

  it("may be in the Unicode path field, unless that is stale", async () => {
    const entry = (plain, name) => {
      const field = Buffer.concat([Buffer.of(1, 0, 0, 0, 0), Buffer.from(name)]);
      field.writeUInt32LE(crc32(plain), 1);
      return [Buffer.from(BOARD), { extra: { 0x70_75: field } }];
    };
    const bytes = zipSync({ "a.txt": entry("a.txt", "김민수.txt"), "b.txt": entry("old.txt", "이지은.txt") });
    expect(await outcomes(bytes)).toEqual(["b.txt passed", "김민수.txt passed"]);
  });
});

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const paragraph = (line) =>
  `<w:p><w:pPr><w:tabs><w:tab w:pos="4"/></w:tabs></w:pPr><w:r><w:t>${escaped(line)
    .replaceAll("\t", "</w:t><w:tab/><w:t>")
    .replaceAll(
      "\v",
      "</w:t><w:br/><w:t>",
    )}</w:t></w:r><w:del><w:r><w:tab/><w:delText>x</w:delText></w:r></w:del></w:p>`;
const word = (...texts) =>
  zip({
    "word/document.xml": `<w:document><w:body>${texts.join("\n").split("\n").map(paragraph).join("")}</w:body></w:document>`,
  });

const HEAD = "#include <stdio.h>\nint board[8][8];";
const COVER = "void cover(int size)\n{\n\tif (size > 1) // 分治，递归。\n\t\tcover(size / 2);\n}";
const MAIN = 'int main() {\n\tcover(8);\n\tputs("done");\n}';
const PYTHON = "import sys\n\ndef cover(size):\n\tif size > 1:\n\t\tcover(size // 2)\n\ncover(int(input()))";

describe("a report", () => {
  it("gives only its code, with Word's tabs and line breaks", async () => {
    const code = [HEAD, COVER, MAIN].join("\n");
    const typed = code.replace('"done"', "“done”").replaceAll("\n", "\v");
    const around = [
      "一、实验目的",
      "It's a recursion (see below):",
      typed,
      "T(k) = 4T(k-1) + O(1)",
      "0 1",
      "1 1",
      "心得：很好。",
    ];
    expect(await textsIn("a.docx", word(...around))).toEqual([code]);
    expect(await textsIn("a.docx", word("My code:", PYTHON, "Results", "0 1"))).toEqual([PYTHON]);
  });

  it("gives a program that is told in parts, or quoted before it is listed, once", async () => {
    const parts = word("First the board.", HEAD, "Then the function.", COVER, "And last of all", MAIN);
    expect(await textsIn("a.docx", parts)).toEqual([[HEAD, COVER, MAIN].join("\n\n")]);
    const whole = [HEAD, COVER, MAIN].join("\n");
    expect(await textsIn("a.docx", word("The idea", COVER, "Appendix", whole))).toEqual([whole]);
  });

  it("is no rival to a source, and fails nobody for code that does not build", async () => {
    const files = {
      "ann/cover.cpp": RIGHT,
      "ann/report.docx": word(WRONG),
      "bo.docx": word("Report", RIGHT, "The end."),
      "cai.docx": word(COVER.replace("2);", "2)")),
    };
    expect(await mark(listed(files))).toMatchObject([
      { verdict: "passed", file: "cover.cpp", remarks: [{ code: "quoted", files: ["report.docx"] }] },
      { verdict: "passed", file: "bo.docx/code.txt" },
      { verdict: "undecided", cause: { code: "excerpt" } },
    ]);
  });
});

describe("online text", () => {
  const lines = escaped(PYTHON).replaceAll("\t", "&nbsp; ").split("\n");

  it.each([
    ["paragraphs", lines.map((line) => `<p><span>${line}</span><br></p>\n`).join("")],
    ["line breaks", `<p>${lines.join("<br />\r\n")}</p>`],
    ["a block", `<pre><code>${lines.join("\n")}</code></pre>`],
  ])("gives its code from %s", async (_, body) => {
    const html = `<html><head><title>Lab: Ann</title></head><body><h1>Lab: Ann</h1>${body}</body></html>`;
    expect(await textsIn("leeann_11_text.html", html)).toEqual([PYTHON.replaceAll("\t", "  ")]);
  });
});

describe("a notebook", () => {
  it("gives its cells of code, and the files that it writes", async () => {
    const cells = [
      { cell_type: "markdown", source: "# Lab" },
      { cell_type: "code", source: ["!pip install x\n", "a = 1"] },
      { cell_type: "code", source: "%%bash\nls" },
      { cell_type: "code", source: "%%time\nprint(a)" },
      { cell_type: "code", source: "%%writefile x.c\nint a;" },
    ];
    expect(await textsIn("a.ipynb", JSON.stringify({ cells }))).toEqual([
      "pass # !pip install x\na = 1\n\nprint(a)",
      "int a;",
    ]);
  });
});
