import { describe, expect, it } from "vitest";
import { mark } from "../../../dist/lib/debug.js";
import { BAD_BOARD, BOARD, RIGHT, WRONG, listed, zip } from "./work.js";

const rows = async (files) =>
  (await mark(files instanceof Uint8Array ? files : listed(files))).map(
    ({ student, verdict, cause }) => `${student} ${verdict === "undecided" ? (cause.limit ?? cause.code) : verdict}`,
  );
const one = async (files, options) => (await mark(listed({ "zoe/": "", "ann.zip": zip(files) }), options))[0];

/** Changes a field of the first entry in a zip's directory. */
function patched(bytes, offset, value, length) {
  bytes.writeUIntLE(value, bytes.indexOf("PK\u0001\u0002") + offset, length);
  return bytes;
}

describe("the students of a class", () => {
  it("are found in Moodle's export, under a wrapper and among junk", async () => {
    const files = {
      "hw/Ann Lee_11_assignsubmission_file/out.txt": BOARD,
      "hw/Ann Lee_11_assignsubmission_onlinetext/onlinetext.html": "<p>Hello",
      "hw\\Ann Lee_12_assignsubmission_file\\out.txt": BAD_BOARD,
      "hw/Bo_13_assignsubmission_file/": "",
      "__MACOSX/hw/._x.txt": BAD_BOARD,
      "hw/.DS_Store": "",
    };
    expect(await rows(zip(files))).toEqual([
      "Ann Lee_11_assignsubmission_file passed",
      "Ann Lee_12_assignsubmission_file failed",
      "Bo_13_assignsubmission_file empty",
    ]);
  });

  it("are found in Canvas's, where the last file handed in counts", async () => {
    const files = {
      "leeann_LATE_11_501_out.txt": BAD_BOARD,
      "leeann_LATE_11_502_out-1.txt": BOARD,
      "leeann_LATE_11_503_report.pdf": "",
      "leeann_12_504_out.txt": BAD_BOARD,
      "wubo_13_505_work.zip": zip({ "out.txt": BOARD }),
    };
    expect(await rows(files)).toEqual([
      "leeann_12_504_out.txt failed",
      "leeann_LATE_11_502_out-1.txt passed",
      "wubo_13_505_work.zip passed",
    ]);
  });

  it("are found in zips within a zip, with names in GBK", async () => {
    const bytes = zip({ "2024001-NAME.zip": zip({ "a/out.txt": BOARD }), "2024002-Li.zip": zip({ "a.doc": "" }) });
    for (let at; (at = bytes.indexOf("NAME")) >= 0;) bytes.write("d5c5c8fd", at, "hex");
    expect(await rows(bytes)).toEqual(["2024001-张三.zip passed", "2024002-Li.zip no-work"]);
  });

  it.each([
    [["ps_2024_01_ann.txt", "ps_2024_02_bo.txt"]],
    [
      [
        "计科_2301_20230001_张三.txt",
        "计科_2301_20230002_李四.txt",
        "计科_2301_20230003_王五.txt",
        "se_2302_20230004_zhao.txt",
      ],
    ],
    [["hw3/ann.txt", "hw3/bo.txt", "hw3/cai.txt", "roster.csv"]],
    [["ann.out", "ann.txt", "Ann.txt"]],
    [["section 1/ann.txt", "section 1/bo.txt", "section 2/ann.txt", "section 2/cai.txt"]],
    [["a/2024001.txt", "a/2024002.txt", "b/2024003.txt", "b/2024004.txt"]],
  ])("are not merged in %j", async (names) => {
    const found = await rows(Object.fromEntries(names.map((name) => [name, BOARD])));
    expect(new Set(found)).toEqual(new Set(names.map((name) => `${name} passed`)));
  });

  it("are found in sections of any name", async () => {
    const names = ["monday/ann", "monday/bo", "monday/cai", "tuesday/di", "tuesday/eve", "tuesday/fu"];
    const found = await rows(Object.fromEntries(names.map((name) => [`${name}/out.txt`, BOARD])));
    expect(found).toEqual(names.map((name) => `${name} passed`));
  });

  it("keep the outputs that they numbered themselves on Canvas", async () => {
    const files = {
      "leeann_11_501_out-4.txt": BAD_BOARD,
      "leeann_11_502_out-8.txt": BOARD,
      "wubo_13_505_out.txt": BOARD,
    };
    expect(await rows(files)).toEqual(["leeann_11_501_out-4.txt failed", "wubo_13_505_out.txt passed"]);
  });

  it("stay within the limit on entries, however zips are nested", async () => {
    const section = zip(
      Object.fromEntries(
        Array.from({ length: 9000 }, (_, at) => [`${20_240_000 + at}.pdf`, ""]).concat([
          ["2024001.txt", ""],
          ["2024002.txt", ""],
        ]),
      ),
    );
    const sections = zip(Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`section ${at}.zip`, section])));
    expect((await rows(sections)).length).toBeLessThan(2 ** 17);
  });

  it("are not split", async () => {
    expect(await rows({ "ann/output.txt": BOARD, "ann/report.docx": "" })).toEqual(["ann passed"]);
    expect(await rows({ "submission/a.txt": BOARD, "submission/b.txt": BOARD })).toEqual(["submission passed"]);
    const files = { "ann/try1/a.txt": BOARD, "ann/shots/a.png": "", "bo.txt": BOARD, "bo.docx": "" };
    expect(await rows(files)).toEqual(["ann passed", "bo.txt passed"]);
  });

  it("each get a row, whatever is wrong with an archive", async () => {
    const work = () => zip({ "out.txt": BOARD });
    const nested = (depth) => (depth === 1 ? work() : zip({ "in.zip": nested(depth - 1) }));
    const files = {
      "a.zip": patched(work(), 8, 1, 2),
      "b.zip": work().subarray(0, 60),
      "c.zip": patched(work(), 16, 7, 4),
      "d.zip": patched(work(), 24, 2 ** 31, 4),
      "e.zip": patched(zip({ "out.txt": " ".repeat(2 ** 22) }), 24, 5000, 4),
      "f.zip": nested(4),
      "g.zip": nested(3),
      "h.zip": "Rar!\u001A\u0007",
      "i.7z": "7z",
      "j.zip": zip(Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}.png`, ""]))),
      "k.cpp": " ".repeat(2 ** 17 + 1),
    };
    expect((await rows(files)).join()).toBe(
      "a.zip encrypted,b.zip damaged,c.zip damaged,d.zip studentBytes,e.zip damaged,f.zip archiveDepth,g.zip passed," +
        "h.zip other-archive,i.7z other-archive,j.zip studentEntries,k.cpp sourceBytes",
    );
  });
});

describe("a mark", () => {
  it("finds the source among other files, even in a .txt", async () => {
    const files = { "code.txt": RIGHT, "old.txt": BAD_BOARD, "hello.c": "int main() {}", "venv/x.cpp": WRONG };
    expect(await one(files)).toMatchObject({ file: "ann.zip/code.txt", score: 100, divideAndConquer: true });
  });

  it("names the line and the smallest failing case", async () => {
    expect(await one({ "a.cpp": WRONG })).toMatchObject({ verdict: "failed", line: 27, failure: { k: 3 } });
  });

  it("of outputs is the share that is right", async () => {
    expect((await one({ "a.txt": "0 1\n1 1\n", "b.txt": BOARD, "c.txt": BAD_BOARD })).score).toBe(66);
  });

  it("finds the program behind twenty other exercises", async () => {
    const factorial = "def f(n):\n    return n * f(n - 1) if n else 1\nprint(f(5))\n";
    const others = Array.from({ length: 20 }, (_, at) => [`lab${at}/main.py`, factorial]);
    expect(await one({ ...Object.fromEntries(others), "z/a.cpp": RIGHT })).toMatchObject({ score: 100 });
  });

  it("does not choose between sources that differ, or take a note for a board", async () => {
    expect(await one({ "a.cpp": RIGHT, "b.cpp": WRONG })).toMatchObject({ score: null, cause: { code: "several" } });
    expect(await one({ "a.cpp": RIGHT, "b.cpp": WRONG.replace("return;", "return") })).toMatchObject({ score: null });
    expect(await one({ "old.cpp": WRONG, "final.rar": "Rar!" })).toMatchObject({
      score: null,
      file: "ann.zip/final.rar",
    });
    expect(await one({ "note.txt": "3 2 5\n4 1 1\n" })).toMatchObject({ score: null, cause: { code: "no-work" } });
    expect(await one({ "out.txt": "1 1 2 3 3 4\n1 2 2 3 4 4\n" })).toMatchObject({
      score: null,
      cause: { code: "other-shape", rows: 2, cols: 6 },
    });
  });

  it.each([
    [{ missing: "g++" }, 100],
    [{ error: "graphics.h: No such file", lacks: "graphics.h" }, 100],
    [{ error: "x was not declared" }, 60],
  ])("scores a right program that meets %j", async (built, score) => {
    expect((await one({ "a.cpp": RIGHT }, { build: (_, work) => work(built) })).score).toBe(score);
  });

  it("is left undecided by an exception", async () => {
    const build = () => Promise.reject(new Error("full"));
    expect(await one({ "a.cpp": RIGHT }, { build })).toMatchObject({ score: null, cause: { message: "full" } });
  });

  it("needs files", async () => {
    await expect(mark("class.zip")).rejects.toMatchObject({ name: "TrominoError" });
  });
});
