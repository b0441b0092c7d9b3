import { describe, expect, it } from "vitest";
import { mark } from "../../../dist/lib/debug.js";
import { BAD_BOARD, BOARD, RIGHT, WRONG, listed, zip } from "./work.js";

const one = async (files, options) => (await mark(listed({ "zoe/": "", "ann.zip": zip(files) }), options))[0];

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
