// The figures for a report: the tree, the cost, the four tiles and a blank board.
import { readFileSync } from "node:fs";
import path from "node:path";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { figureFile } from "../../../src/engine/draw/figure-file.ts";
import outlines from "../../../src/engine/draw/raster/outlines.json" with { type: "json" };
import { latexText } from "../../../src/engine/formats/latex.ts";
import { tile, toText, tree } from "../../../src/index.ts";
import { collect } from "../../support/boards.js";
import { scratch, tromino } from "../../support/command.js";

const byName = (a, b) => a.localeCompare(b);
const hex = (rgb) => `#${Buffer.from(rgb).toString("hex")}`;

function picture(bytes) {
  const { width, height, data, palette } = decode(bytes, { checkCrc: true });
  const rgb = (index) => palette?.[data[index]] ?? data.subarray(3 * index, 3 * index + 3);
  return { width, height, data, at: (x, y) => hex(rgb(Math.floor(y) * width + Math.floor(x))) };
}

const png = (line, options) => picture(tromino(`${line} -f png`, { encoding: "buffer", ...options }).stdout);
const svg = (line) => tromino(`${line} -f svg`).stdout;
const textsOf = (text) => Array.from(text.matchAll(/<text[^>]*>(.*?)</gu), (match) => match[1]);

/** The filled polygons of an SVG, each with its colour and corners. */
function polygonsOf(text) {
  return Array.from(text.matchAll(/<g fill="(#\w+)" stroke[^>]*>(.*?)<\/g>/gu)).flatMap(([, fill, paths]) =>
    Array.from(paths.matchAll(/d="M([\d.]+) ([\d.]+)(.*?)z"/gu), ([, x, y, moves]) => {
      const corners = [[Number(x), Number(y)]];
      for (const [, axis, by] of moves.matchAll(/([hv])(-?[\d.]+)/gu))
        corners.push(corners.at(-1).map((at, which) => at + ("hv"[which] === axis ? Number(by) : 0)));
      return { fill, corners };
    }),
  );
}

const spanOf = ({ corners }, axis) => [Math.min, Math.max].map((end) => end(...corners.map((point) => point[axis])));

describe("a figure as PNG", () => {
  const square = (from, to) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ];
  const painted = async (...layers) =>
    picture(await collect(figureFile({ width: 40, height: 40, paper: "#ffffff", layers }, "png")));
  const inkedArea = ({ data }) => data.reduce((sum, part) => sum + (255 - part) / 255, 0) / 3 / 4;
  const stroke = { colour: "#000000", width: 2 };
  const fill = "#000000";

  it.each([
    ["a square off the pixel grid", 10.3 ** 2, { kind: "polygons", fill, paths: [square(5.1, 15.4)] }],
    [
      "a triangle",
      150,
      {
        kind: "polygons",
        fill,
        paths: [
          [
            [5, 5],
            [35, 5],
            [9, 15],
          ],
        ],
      },
    ],
    ["an outline with full corners", 22 ** 2 - 18 ** 2, { kind: "polygons", stroke, paths: [square(10, 30)] }],
    [
      "dashes",
      2 * 16,
      {
        kind: "lines",
        stroke: { ...stroke, dashed: true },
        paths: [
          [
            [2, 9],
            [30, 9],
          ],
        ],
      },
    ],
    ["a dot", Math.PI * 25, { kind: "dots", fill, radius: 5, centres: [[20, 20]] }],
    ["a square half off the paper", 100, { kind: "polygons", fill, paths: [square(30, 50)] }],
    [
      "a clipped square",
      6 * 4,
      {
        kind: "clipped",
        area: { x: 3, y: 4, width: 6, height: 4 },
        layers: [{ kind: "polygons", fill, paths: [square(0, 40)] }],
      },
    ],
  ])("inks the area of %s", async (_, area, layer) => {
    expect(inkedArea(await painted(layer)) / area).toBeCloseTo(1, 1.8);
  });

  it("leaves the inside of a letter open", async () => {
    const { at } = await painted({ kind: "texts", fill, captions: [{ text: "O", x: 20, y: 20, size: 36 }] });
    const row = Array.from({ length: 80 }, (_, x) => (at(x, 40) === fill ? "#" : " ")).join("");
    expect(row).toMatch(/^ +#+ {20,}#+ +$/u);
  });

  it.each(["en", "zh"])("has an outline, and a spelling in TeX, for each character of the %s captions", (lang) => {
    const texts = ["tree -k 90", "cost -k 3", "cost -k 90", "shapes"].flatMap((line) =>
      textsOf(svg(`${line} --lang ${lang}`)),
    );
    expect(texts.length).toBeGreaterThan(100);
    expect(Array.from(texts.join("")).filter((character) => !(character in outlines))).toEqual([]);
    expect(texts.map(latexText).join("")).not.toContain("?");
  });
});

describe("the tree", () => {
  it("has its holes in a PNG where the SVG has them", () => {
    const line = "tree 8 --hole 2,5 --hole-colour f00";
    const holes = polygonsOf(svg(line)).filter(({ fill }) => fill === "#ff0000");
    const { at } = png(line);
    // One on each level, and one in the key.
    expect(holes.map(({ corners: [a, , c] }) => at(a[0] + c[0], a[1] + c[1]))).toEqual(Array(4).fill("#ff0000"));
  });

  it("has the same calls in TikZ, in a document that says how to compile it", () => {
    const tiling = tile({ k: 2, hole: [0, 1] });
    const [english, chinese] = ["en", "zh"].map((language) => tree(tiling, { format: "tikz", language, levels: 2 }));
    expect(english.match(/(?<=\{\\#)\d+/gu)).toEqual(["1", "2", "7", "12", "17"]);
    expect(english).toMatch(/^% Compile with pdflatex[\n -~]+$/u);
    expect(chinese).toMatch(/^% Compile with xelatex.*\n.*\n\\usepackage\{ctex\}\n/u);
  });

  it.each(["three", "random", "level", "shape"])("colours its tiles as the %s palette does on the board", (palette) => {
    const tiling = tile({ k: 3, hole: [2, 5] });
    const fills = (text) =>
      polygonsOf(text)
        .filter(({ corners, fill }) => corners.length === 6 && fill !== "#ffffff")
        .map(({ fill }) => fill);
    const options = { format: "svg", palette, seed: 3 };
    const onBoard = fills(toText(tiling, options)).slice(0, 21);
    expect(fills(tree(tiling, options)).toSorted(byName)).toEqual(onBoard.toSorted(byName));
  });
});

it.each(["tree 8", "cost 8", "shapes", "blank 8 --hole 1,1"])("%s has only greys in mono", (line) => {
  const colours = svg(`${line} --palette mono`).match(/(?<=")#\w{6}/gu);
  expect(colours.filter((colour) => !/^#(..)\1\1$/u.test(colour))).toEqual([]);
});

describe("the cost", () => {
  it("is charted to scale", () => {
    const chart = svg("cost 8");
    const lengths = polygonsOf(chart)
      .map((bar) => spanOf(bar, 0))
      .map(([left, right]) => right - left);
    expect(lengths.map((length) => Math.round((64 * length) / lengths[3]))).toEqual([1, 4, 16, 64]);
    expect(textsOf(chart)).toEqual(
      expect.arrayContaining(["Level 4", "1×1", "64", "In all, for 8×8: calls 85, tiles 21."]),
    );
  });

  it("is exact in a chart whose first levels share a bar", () => {
    expect(textsOf(svg("cost -k 12"))).toEqual(
      expect.arrayContaining(["Levels 1 to 3", "21", "Level 4", "64", "16777216"]),
    );
    expect(textsOf(svg("cost -k 1024"))).toEqual(expect.arrayContaining(["(4¹⁰¹⁵ − 1)/3", "4¹⁰¹⁵", "4¹⁰²⁴"]));
  });

  it("is a table that follows the recurrences, within the 15 digits of a spreadsheet", () => {
    const rows = [[0, 1, 1, 0, 1, 1, 2]];
    while (rows.length <= 24) {
      const [k, side, cells, tiles, calls, depth, steps] = rows.at(-1);
      rows.push([k + 1, 2 * side, 4 * cells, 4 * tiles + 1, 4 * calls + 1, depth + 1, 4 * steps + 3]);
    }
    expect(Math.max(...rows.flat())).toBeLessThan(1e15);
    const cwd = scratch();
    expect(tromino("cost -k 24 --lang zh -o cost.csv", { cwd })).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(path.join(cwd, "cost.csv"), "utf8")).toBe(
      `\uFEFFk,边长,方格数,骨牌数,调用次数,递归深度,步数\r\n${rows.join("\r\n")}\r\n`,
    );
    expect(tromino("cost -k 24 -f latex").stdout).toContain(rows.map((row) => `${row.join(" & ")} \\\\\n`).join(""));
  });
});

it("draws the four tiles, each with its elbow where its label says", () => {
  const figure = svg("shapes");
  const tiles = polygonsOf(figure);
  const { at } = png("shapes");
  const covered = tiles.map((one) => {
    const [xs, ys] = [0, 1].map((axis) => spanOf(one, axis)).map(([a, b]) => [(3 * a + b) / 2, (a + 3 * b) / 2]);
    return ys.map((y) => xs.map((x) => (at(x, y) === one.fill ? "#" : ".")).join("")).join("/");
  });
  expect(covered).toEqual(["##/#.", "##/.#", "#./##", ".#/##"]);
  expect(textsOf(figure).filter((_, line) => line % 2 === 0)).toEqual(["(a) TL", "(b) TR", "(c) BL", "(d) BR"]);
  const lines = tromino("shapes --ascii").stdout.split("\n");
  const cells = ["(a)", "(b)", "(c)", "(d)"]
    .map((label) => lines[5].indexOf(label))
    .map((col) =>
      [0, 2].map((line) => [0, 4].map((by) => (lines[line][col + by] === "#" ? "#" : ".")).join("")).join("/"),
    );
  expect(cells).toEqual(covered);
});

describe("a blank board", () => {
  const cellsOf = (line, input) => {
    const { width, height, at } = png(`blank ${line} --cell-size 1`, { input: Buffer.from(input ?? "") });
    const row = (y) =>
      Array.from({ length: width }, (_, x) => (["#ffe14d", "#ffffff"].includes(at(x, y)) ? "#" : ".")).join("");
    return Array.from({ length: height }, (_, y) => row(y)).join("/");
  };

  it.each([
    ["2", "../.."],
    ["3", ".../.../..."],
    ["2x3 --hole 0,0 --hole 1,2", "#../..#"],
    ["-k 100 --hole 2^99,1 --window 2^99,0,2x3", ".#./..."],
    ["- --hole 0,0", "#.#./.###/....", "..#.\n.###\n....\n"],
    ["- --window 1,1,2x2", "##/..", "..#.\n.###\n....\n"],
  ])("%s lacks just the cells that were given, tileable or not", (line, cells, map) => {
    expect(cellsOf(line, map)).toBe(cells);
  });

  it("has indices and no tiles", () => {
    const board = svg("blank 2x3 --hole 1,1 --one-based");
    expect(textsOf(board)).toEqual(["1", "2", "3", "1", "2"]);
    expect(polygonsOf(board).map(({ fill }) => fill)).toEqual(["#ffe14d"]);
    expect(tromino("blank 2 --no-numbers").stdout).not.toMatch(/\d/u);
  });

  it("keeps its grid in a large PNG", () => {
    const { width, at } = png("blank 3x256 --no-numbers");
    expect(Array.from({ length: width }, (_, x) => at(x, 17)).filter((colour) => colour === "#8c8c8c")).toHaveLength(
      255,
    );
  });
});

it.each([
  ["tree 64 -f png --levels 6", "--levels 5"],
  ["tree 64 -f tikz --levels 6", "--levels 5"],
  ["tree 8 --palette mono", "svg, png, tikz"],
  ["cost -k 25 -f csv", "-k 24"],
  ["cost 8 -f latex --palette mono", "svg, png, tikz"],
  ["cost 8 -f svg --json", "--json"],
  ["tree 8 --seed 1", "--seed"],
  ["shapes --palette level", "mono"],
  ["blank 1024 -f svg", "--window 0,0,512x512"],
  ["blank 256 -f tikz", "--window 0,0,128x128"],
  ["blank -k 17 -f png", "--window"],
  ["blank 8 --cell-size 9", "svg, png, tikz"],
])("refuses %s, and names %s", (line, mend) => {
  expect(tromino(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(mend) });
});

it.each(["tile 8 --hole 2,5", "cost 8 --hole 2,5"])("takes --json as short for -f json in %s", (line) => {
  const cwd = scratch();
  const { stdout } = tromino(`${line} --json`);
  expect(tromino(`${line} --json -f json`)).toEqual({ status: 0, stdout, stderr: "" });
  expect(tromino(`${line} --json -o c.txt`, { cwd }).stderr).toBe("");
  expect(tromino(`${line} --json -o c.svg`, { cwd }).stderr).toContain("suggests svg");
  expect(readFileSync(path.join(cwd, "c.svg"), "utf8")).toBe(stdout);
});

it("counts the four ifs of each of 21 calls apart from a chain of else-ifs", () => {
  expect(tromino("cost 8 --hole 2,5").stdout).toMatch(/^if tests +84 .*\nelse-if tests +51 /mu);
});

it.each([
  ["en", "top left"],
  ["zh", "左上角"],
])("says in the %s tree what TL means", (lang, meaning) => {
  expect(textsOf(svg(`tree 8 --lang ${lang}`)).find((text) => text.includes(meaning))).toMatch(/^TL/u);
});
