// Which files make one program.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gatherProgram, isOneProgram } from "../../../src/assess/sources/gather.ts";
import { COVER_C, COVER_PY, HEADER_C, MAIN_C, MAIN_PY, PROJECT_C, WHOLE_C, WHOLE_PY } from "../../support/programs.js";

const listed = (files) => Object.entries(files).map(([name, text]) => ({ name, text }));
function namesOf(files, named) {
  const found = gatherProgram(Array.isArray(files) ? files : listed(files), named);
  return found.files?.map(({ name }) => name).join(" ") ?? found.rivals.toSorted();
}

const PARTS = { "main.c": `#include "cover.h"\n${MAIN_C}`, "cover.h": HEADER_C, "cover.c": COVER_C };
const HELLO = "int main() { return 0; }";
const javaMain = (name, body) => `public class ${name} { public static void main(String[] a) { ${body} } }`;
const BOARD = "public class Board { void cover(int n) { if (n > 1) cover(n / 2); } }";

describe("a named file", () => {
  it.each([
    ["a header's twin", { ...PARTS, "cover_old.c": COVER_C, "hello.c": HELLO }, "main.c", "main.c cover.h cover.c"],
    ["the main beside it", { ...PARTS, "hello.c": HELLO }, "cover.c", "main.c cover.h cover.c"],
    ["itself in place of a twin", { ...PARTS, "old.c": COVER_C }, "old.c", "main.c cover.h old.c"],
    ["its own main", { ...PARTS, "cover.c": WHOLE_C }, "cover.c", "cover.c"],
    ["no main that has its own copy", { "a.c": WHOLE_C, "cover.c": COVER_C }, "cover.c", "cover.c"],
    ["what a prototype names", { "a.c": HEADER_C + MAIN_C, "b.c": COVER_C, "bo/c.c": COVER_C }, "a.c", "a.c b.c"],
    ["nothing of another student's", { "ann/a.c": HEADER_C + MAIN_C, "bo/b.c": COVER_C }, "ann/a.c", "a.c"],
    ["nothing that a comment names", { ...PARTS, "a.c": `// #include "cover.h"\n${HELLO}` }, "a.c", "a.c"],
    ["a project's folders", PROJECT_C, "src/cover.c", "main.c ../include/cover.h cover.c"],
    [
      "a Python package",
      {
        "run.py": `from lab import cover\n${MAIN_PY}`,
        "lab/__init__.py": "",
        "lab/cover.py": `from .count import n\n${COVER_PY}`,
        "lab/count.py": "n = 0",
        "count.py": "",
      },
      "lab/cover.py",
      "run.py lab/__init__.py lab/cover.py lab/count.py",
    ],
    [
      "Java's classes",
      {
        "app/Main.java": `package app; import lab.*; ${javaMain("Main", "new Board();")}`,
        "lab/Board.java": `package lab; ${BOARD}`,
        "old/Board.java": BOARD,
        "app/Hello.java": javaMain("Hello", ""),
      },
      "lab/Board.java",
      "Main.java ../lab/Board.java",
    ],
    [
      "JavaScript's modules",
      { "a.js": 'const b = require("./lib/b");\nb.run();', "lib/b.js": "exports.run = 1;", "b.js": "" },
      "lib/b.js",
      "a.js lib/b.js",
    ],
  ])("gets %s", (_, files, named, expected) => {
    fc.assert(
      fc.property(fc.shuffledSubarray(listed(files), { minLength: listed(files).length }), (shuffled) => {
        expect(namesOf(shuffled, named)).toBe(expected);
      }),
      { numRuns: 8 },
    );
  });
});

describe("a folder", () => {
  it("gives the one program with the recursion", () => {
    const sort = "def sort(a):\n    return sort(a[1:])\nprint(sort([]))";
    expect(
      namesOf({ ...PARTS, "cover_old.c": `${COVER_C}\n`, "hello.c": HELLO, "sort.py": sort, "out.txt": "1 2" }),
    ).toBe("main.c cover.h cover.c");
  });

  it("names its programs if several have it, and counts a copy once", () => {
    expect(namesOf({ "a.c": WHOLE_C, "b.py": WHOLE_PY, "hello.c": HELLO })).toEqual(["a.c", "b.py"]);
    expect(namesOf({ "a.c": WHOLE_C, "copy/a.c": WHOLE_C })).toBe("a.c");
    expect(namesOf({ "notes.txt": "Hello" })).toEqual([]);
  });

  it("is one program only if it is no class", () => {
    expect(isOneProgram(listed({ ...PARTS, "out.txt": "1 2" }))).toBe(true);
    expect(isOneProgram(listed({ "ann.c": WHOLE_C, "bo.c": WHOLE_C }))).toBe(false);
    expect(isOneProgram(listed({ "ann.c": WHOLE_C, "bo.c": COVER_C }))).toBe(false);
  });
});
