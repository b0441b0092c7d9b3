// The decks that `tromino slides` writes, read back from their own XML and from TeX's PDF.
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { lectureOf } from "../../../src/teach/slides/lecture.js";
import { slideScript } from "../../../src/words/teach/slide-script.js";
import { scratch, tromino } from "../../support/command.js";
import { compileTex } from "../../support/tex.js";

function written(line, name) {
  const cwd = scratch();
  expect(tromino(`slides ${line} -o ${name}`, { cwd })).toMatchObject({ status: 0, stdout: "" });
  return readFileSync(path.join(cwd, name));
}

const all = (node, tag) => DomUtils.getElementsByTagName(tag, node.children);
const textOf = (node) =>
  all(node, "a:p")
    .map((paragraph) => all(paragraph, "a:t").map(DomUtils.textContent).join(""))
    .join("\n")
    .replaceAll("\u00A0", " ");
const holder = (root, type) => all(root, "p:sp").find((shape) => all(shape, "p:ph")[0]?.attribs.type === type);
const boxOf = (node) => {
  const [{ x, y }, { cx, cy }] = ["a:off", "a:ext"].map((tag) => all(node, tag)[0].attribs);
  return [x, y, cx, cy].map(Number);
};

function pptx(line) {
  const parts = unzipSync(written(line, "deck.pptx"));
  const xml = (name) => parseDocument(strFromU8(parts[name]), { xmlMode: true });
  const slides = all(xml("ppt/presentation.xml"), "p:sldId").map((_, at) => {
    const root = xml(`ppt/slides/slide${at + 1}.xml`);
    const notes = textOf(holder(xml(`ppt/notesSlides/notesSlide${at + 1}.xml`), "body"));
    return { root, title: textOf(holder(root, "title")), text: textOf(root), notes };
  });
  return { parts, xml, slides };
}

describe("PowerPoint", () => {
  it.each(["2 --hole 1,0", "16 --hole 11,2 --lang zh"])("is a sound package of text and shapes, for %s", (line) => {
    const { parts, xml, slides } = pptx(line);
    const declared = all(xml("[Content_Types].xml"), "Override").map(({ attribs }) => attribs.PartName.slice(1));
    const linked = Object.keys(parts)
      .filter((name) => name.endsWith(".rels"))
      .flatMap((name) =>
        all(xml(name), "Relationship").map(({ attribs }) => path.posix.join(name, "../..", attribs.Target)),
      );
    expect([...declared, ...linked].filter((name) => !(name in parts))).toEqual([]);
    expect(Object.keys(parts).filter((name) => !/\.(?:xml|rels)$/u.test(name))).toEqual([]);
    const { cx, cy } = all(xml("ppt/presentation.xml"), "p:sldSz")[0].attribs;
    for (const { root, title, text, notes } of slides) {
      expect(title).not.toBe("");
      expect(notes.length).toBeGreaterThan(15);
      expect(text + notes).not.toMatch(/\*\*|[`$]|\^\{|undefined|NaN|[Cc]lick|点击/u);
      const ids = all(root, "p:cNvPr").map(({ attribs }) => attribs.id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(all(root, "a:pPr").filter(({ prev }) => prev !== null)).toEqual([]);
      const boxes = all(root, "a:xfrm").map(boxOf);
      expect(boxes.filter(([x, y, w, h]) => !(x >= 0 && y >= 0 && x + w <= cx && y + h <= cy))).toEqual([]);
    }
  });

  it("follows the recursion on the board that is named", () => {
    const { slides } = pptx("4 --hole 0,1");
    const titled = (start) => slides.find(({ title }) => title.startsWith(start));
    const lit = ({ root }) =>
      all(root, "a:p")
        .filter((paragraph) => all(paragraph, "a:highlight").length > 0)
        .map((paragraph) => all(paragraph, "a:t")[0].children[0].data.trim())
        .filter((number) => /^\d+$/u.test(number));
    // The top left quadrant has the hole, and the top right gets the centre tile's cell (1, 2).
    expect(titled("Step 3 ").title).toBe("Step 3 of 47: chessBoard(0, 0, 0, 1, 2)");
    expect(lit(titled("Step 3 "))).toEqual(["1", "6"]);
    expect(titled("Step 14 ").title).toBe("Step 14 of 47: chessBoard(0, 2, 1, 2, 2)");
    expect(lit(titled("Step 14 "))).toEqual(["1", "14", "15"]);
    expect(titled("Do the cells").text).toContain("16 − 1 = 3 × 4 + 3 × 1");
    expect(titled("How much work").text).toContain("1 + 4 + 16 = 21 calls");
    // The hole (7, 0) leaves the top right quadrant the centre tile's cell (3, 4).
    expect(titled("Answer 1").text).toContain("(1, 5) (1, 6) (2, 6)");

    // The hole's square is the second of the four cells in the top row.
    const [figure] = all(slides[1].root, "p:grpSp").slice(-1);
    const [left, top, width] = boxOf(figure);
    const hole = all(figure, "p:sp").find((shape) => all(shape, "a:srgbClr")[0].attribs.val === "FFE14D");
    const [x, y, side] = boxOf(hole);
    expect([x - left, y - top, side].map((length) => Math.round((400 * length) / width))).toEqual([100, 0, 100]);
  });
});

describe("Beamer", () => {
  it.each([
    [
      "4 --hole 0,1",
      "pdflatex",
      ["Proof by induction", "if (size == 1) return;", "The answer is (1, 5) (1, 6) (2, 6)."],
      "Give the class a minute",
    ],
    ["2 --hole 1,0 --lang zh", "xelatex", ["用数学归纳法证明", "if (size == 1) return;", "递归树"], "留一分钟"],
  ])("compiles with its notes, and nothing overflows, for %s", { timeout: 180_000 }, (line, engine, shown, noted) => {
    const source = String(written(line, "deck.tex"));
    const { log, text, pages } = compileTex(source.replace("% \\setbeameroption", "\\setbeameroption"), engine);
    expect(log).not.toMatch(/Overfull|Missing character/u);
    expect(pages).toHaveLength(2 * source.match(/\\begin\{frame\}/gu).length);
    for (const part of [...shown, noted]) expect(text.replaceAll(/\s/gu, "")).toContain(part.replaceAll(" ", ""));
  });
});

it("makes a lecture for every hole of the small boards", () => {
  const script = slideScript("en");
  for (const k of [1, 2])
    for (let at = 0; at < 4 ** k; at++) {
      const hole = [at >> k, at % 2 ** k];
      const slides = lectureOf({ k, hole }, script).sections.flatMap((section) => section.slides);
      expect(slides.find(({ title }) => title.startsWith("Step 1 ")).title).toContain(
        `(0, 0, ${hole.join(", ")}, ${2 ** k})`,
      );
      expect(JSON.stringify(slides)).not.toMatch(/undefined|NaN|null/u);
    }
});

it.each([
  ["32 -o deck.pptx", "A side of 32 is past the limit of 16 for slides"],
  ["-k 1000 -o deck.tex", "past the limit of 16 for slides"],
  ["1 -o deck.pptx", "side 2, 4, 8 or 16"],
  ["4x8 -o deck.pptx", "side 2, 4, 8 or 16"],
  ["4 --hole 0,0 --hole 1,1 -o deck.pptx", "with one hole"],
  ["8", "-o deck.pptx for PowerPoint"],
  ["8 -o deck.pdf", ".pptx .tex"],
])("refuses slides %s, and writes nothing", (line, message) => {
  const cwd = scratch();
  const { status, stderr } = tromino(`slides ${line}`, { cwd });
  expect(stderr.replaceAll("\n", " ")).toContain(message);
  expect(status).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
});
