import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { labelText } from "../../../src/assess/read/answer.ts";
import { readAnswers } from "../../../src/assess/read/read.ts";
import { decodeText } from "../../../src/engine/formats/decode.ts";
import { tile, toText } from "../../../src/index.ts";
import { describeUnreadable } from "../../../src/words/assess/check/reading-words.ts";
import { libraryVoice } from "../../../src/words/language.ts";
import { marksSeparateTiles, plainRows, puzzles } from "../../support/boards.js";
import { tromino } from "../../support/command.js";
import { ENDINGS, OPENINGS, STYLES, asText, boxes, joined, tileCells } from "../../support/printed.js";
import { boards, cellsOf } from "../../support/read.js";

const marked = (rows, mark) => asText(rows).map((row) => row.map((cell) => (cell === "0" ? mark : cell)));
const holds = (arbitraries, test, numRuns = 60) => fc.assert(fc.property(...arbitraries, test), { numRuns });
const anyStyle = fc.constantFrom(...Object.keys(STYLES));
const four = plainRows({ k: 2, hole: [1, 1] });
const eight = plainRows({ k: 3, hole: [2, 5] });
const { spaces } = STYLES;

describe("a printed grid", () => {
  it.each(Object.keys(STYLES))("is read in the style %s, with any mark on the hole", (style) => {
    holds([puzzles(1, 4), fc.constantFrom("0", "-1", "X", "*", "#", "MS", "None", "•")], (puzzle, mark) => {
      const rows = marked(plainRows(puzzle), mark);
      expect(boards(STYLES[style](rows))).toEqual([rows]);
    });
  });

  it("is read among prompts, banners and debug lines", () => {
    const around = [fc.constantFrom(...OPENINGS), fc.constantFrom(...ENDINGS)];
    const style = fc.constantFrom("spaces", "right-aligned", "tabs", "python rows", "numpy", "one line", "pipes");
    holds(
      [puzzles(1, 4), style, ...around],
      (puzzle, name, opening, ending) => {
        const rows = asText(plainRows(puzzle));
        expect(boards(opening + STYLES[name](rows) + ending)).toEqual([rows]);
      },
      1500,
    );
  });

  it("may have a word, a blank or an empty item for its hole", () => {
    holds([puzzles(2, 3)], (puzzle) => {
      const rows = plainRows(puzzle);
      for (const mark of ["hole", "空", "?"]) expect(boards(spaces(marked(rows, mark)))).toEqual([marked(rows, mark)]);
      for (const style of ["right-aligned", "commas", "pipes", "tabs", "ruled"])
        expect(boards(STYLES[style](marked(rows, "")))).toEqual([marked(rows, "")]);
      expect(boards(STYLES["python rows"](marked(rows, "<1 empty item>")))).toEqual([marked(rows, "")]);
    });
  });

  it("may have floats, letters or names of colours", () => {
    const names = ["black", "red", "green", "blue", "cyan", "white"];
    for (const spell of [
      (n) => `${n}.`,
      (n) => "０１２３４５"[n],
      (n) => n.toFixed(1),
      (n) => n.toExponential(18),
      (n) => `np.int64(${n})`,
    ])
      expect(boards(STYLES["python rows"](four.map((row) => row.map(spell))))).toEqual([asText(four)]);
    for (const spell of [(n) => names[n], (n) => "#ABCDE"[n], (n) => `t${n}`]) {
      const rows = four.map((row) => row.map(spell));
      expect(boards(`Enter the board size\n${spaces(rows)}That is all now\n`)).toEqual([rows]);
    }
  });

  it("may be characters, with a prompt on its first line", () => {
    for (const alphabet of ["*abcde", "012345", "⬛🟥🟦🟩🟨🟪"]) {
      const rows = four.map((row) => row.map((label) => Array.from(alphabet)[label]));
      expect(boards(`Demo\nk? ${joined(rows, "")}Done\n`)).toEqual([rows]);
    }
  });

  it("may be nothing but colours", () => {
    const paints = [(n) => `\u001B[48;5;${n}m  \u001B[0m`, (n) => `\u001B[38;2;${n};0;0m■\u001B[0m `];
    holds([puzzles(1, 3), fc.constantFrom(...paints)], (puzzle, paint) => {
      const rows = plainRows(puzzle);
      const [read] = boards(
        `Board:\n${joined(
          rows.map((row) => row.map(paint)),
          "",
        )}`,
      );
      expect([read.length, read[0].length, marksSeparateTiles(read, rows)]).toEqual([rows.length, rows.length, true]);
    });
  });

  it("may be a rectangle, or one cell", () => {
    holds([fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 4 }), anyStyle], (down, across, style) => {
      const rows = asText(boxes(2 * down, 3 * across));
      const size = { rows: 2 * down, cols: 3 * across };
      expect(boards(STYLES[style](rows), { size })).toEqual([rows]);
    });
    expect(boards(spaces(boxes(4, 9)))).toEqual([asText(boxes(4, 9))]);
    for (const text of ["0", "0\n", "[[0]]", "Size?\n0\n"])
      expect([boards(text, { size: { rows: 1, cols: 1 } }), boards(text)]).toEqual([[[["0"]]], { code: "no-board" }]);
  });

  it("may be one of several, with or without a gap", () => {
    holds(
      [fc.array(puzzles(1, 3), { minLength: 2, maxLength: 4 }), fc.constantFrom("", "\n", "Next:\n", "k? ")],
      (all, gap) => {
        const grids = all.map((puzzle) => asText(plainRows(puzzle)));
        expect(boards(grids.map((rows) => gap + spaces(rows)).join(""))).toEqual(grids);
      },
      400,
    );
    const steps = [0, 1, 3, 5].map((laid) => asText(four.map((row) => row.map((label) => (label > laid ? 0 : label)))));
    expect(boards(steps.map(spaces).join("\n"))).toEqual(steps);
  });

  it("is read alike from text and from bytes, where large ones take the fast path", () => {
    const style = fc.constantFrom("spaces", "commas", "tabs", "right-aligned", "indexed", "heading");
    holds(
      [puzzles(5, 6), style, fc.constantFrom("0", "-1", "X"), fc.constantFrom("\n", "\r\n")],
      (puzzle, name, mark, end) => {
        const rows = marked(plainRows(puzzle), mark);
        const text = STYLES[name](rows).replaceAll("\n", end);
        expect([boards(Buffer.from(text)), boards(text)]).toEqual([[rows], [rows]]);
      },
      30,
    );
  });

  it("is read in any encoding, with any line end", () => {
    const text = `棋盘：${spaces(four)}`;
    const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
    const gbk = Buffer.concat([Buffer.from("c6e5c5cca3ba", "hex"), Buffer.from(spaces(four))]);
    for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`), utf16, Buffer.from(utf16).swap16(), gbk])
      expect([decodeText(bytes), boards(bytes)]).toEqual([text, [asText(four)]]);
    for (const end of ["\r\n", "\r", "\r\r\n"]) expect(boards(text.replaceAll("\n", end))).toEqual([asText(four)]);
  });

  it("keeps its line numbers when lines are chosen", () => {
    const { readings } = readAnswers(`Title\n${spaces(eight)}${spaces(four)}`, { lines: [10, 13] });
    expect(readings[0].answers.map((answer) => [answer.lines, cellsOf(answer)])).toEqual([[[10, 13], asText(four)]]);
  });
});

describe("a list of tiles", () => {
  const sameTiles = (text, rows) => {
    const [read] = boards(text);
    return read.length === rows.length && marksSeparateTiles(read, rows);
  };

  it("is read by elbows or by cells, from 0 or from 1", () => {
    holds(
      [puzzles(1, 4), fc.nat(1), fc.constantFrom("", "k? hole? ", "k=3 hole 2 5\n", "3\n")],
      (puzzle, base, opening) => {
        const rows = plainRows(puzzle);
        const tiles = tileCells(rows).map((cells) => cells.map(([row, col]) => [row + base, col + base]));
        const code = ([[row, col], across, along]) => 1 + Number(across[1] > col) + 2 * Number(along[0] > row);
        const spellings = [
          (cells) => `${cells[0].join(" ")} ${code(cells)}`,
          (cells) => cells.flat().join(" "),
          (cells, at) => `Tile ${at}: ${cells.map((cell) => `(${cell.join(", ")})`).join(" ")}`,
        ];
        for (const spell of spellings) expect(sameTiles(`${opening}${tiles.map(spell).join("\n")}\n`, rows)).toBe(true);
      },
      200,
    );
  });

  it.each([
    ["covered-twice", "1 1 4"],
    ["off-board", "4 4 4"],
    ["bad-code", "2 2 7"],
    ["ragged-row", "2 2"],
  ])("has the flaw %s on the line that causes it", (kind, line) => {
    const { readings } = readAnswers(`2 2 1\n1 4 3\n3 3 1\n4 1 2\n4 4 1\n${line}\n`);
    expect(readings[0].answers[0].flaws).toContainEqual(expect.objectContaining({ kind, line: 6 }));
  });
});

describe("our own formats", () => {
  it("are read back", () => {
    holds([puzzles(1, 5), fc.constantFrom(3, 4, -3, -4, 6), fc.boolean()], (puzzle, width, oneBased) => {
      const tiling = tile(puzzle);
      const rows = plainRows(puzzle);
      for (const options of [
        { format: "grid" },
        { format: "csv" },
        { format: "grid", width },
        { format: "tiles", oneBased },
      ])
        expect(boards(toText(tiling, options))).toEqual([asText(rows)]);
      expect(boards(toText(tiling, { format: "grid", width, holeMark: "-1" }))).toEqual([marked(rows, "-1")]);
      expect(marksSeparateTiles(boards(toText(tiling, { format: "letters" }))[0], rows)).toBe(true);
      const [answer] = readAnswers(toText(tiling, { format: "json", oneBased })).readings[0].answers;
      expect([cellsOf(answer), answer.statedHoles]).toEqual([asText(rows), [rows.flat().indexOf(0)]]);
    });
  });

  it("include the terminal's outlines", () => {
    for (const k of [1, 3]) {
      const { stdout } = tromino(`-k ${k} --hole 1,0 --format terminal`);
      const [read] = boards(stdout);
      expect(read.map((row) => row.map((cell) => Number(cell) || 0))).toEqual(plainRows({ k, hole: [1, 0] }));
    }
  });
});

describe("a spoilt board", () => {
  const SPOILS = {
    "an extra row": (rows, at) => rows.toSpliced(at, 0, rows[at]),
    "a last row of anything": (rows, at) => [...rows, rows[at].map((_, col) => String(90 + 7 * col))],
    "an extra short row": (rows, at) => [...rows, rows[at].slice(1)],
    "an extra long row": (rows, at) => [[...rows[at], "7"], ...rows],
    "a missing row": (rows, at) => rows.toSpliced(at, 1),
    "a short row": (rows, at, col) => rows.with(at, rows[at].toSpliced(col, 1)),
    "a long row": (rows, at, col) => rows.with(at, rows[at].toSpliced(col, 0, rows[at][col])),
  };

  it.each(Object.keys(SPOILS))("with %s is never read as the board it was", (spoil) => {
    const opening = fc.constantFrom("", "Result:\n", "k? ");
    holds(
      [puzzles(2, 4), anyStyle, opening, fc.nat(), fc.nat()],
      (puzzle, style, before, at, col) => {
        const rows = asText(plainRows(puzzle));
        // On the smallest boards, numbers after a prompt may be its own.
        const text =
          (rows.length > 4 || before !== "k? " ? before : "") +
          STYLES[style](SPOILS[spoil](rows, at % rows.length, col % rows.length));
        expect(boards(text)).not.toEqual([rows]);
      },
      400,
    );
  });
});

describe("what cannot be read", () => {
  const json = JSON.parse(toText(tile({ k: 1, hole: [0, 0] }), { format: "json" }));
  it.each([
    ["empty", " \n"],
    ["binary", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
    ["no-board", "Segmentation fault (core dumped)\n"],
    ["no-board", "Process exited with code 0\n"],
    ["run-together", joined(eight, "")],
    ["run-together", joined(plainRows({ k: 4, hole: [3, 3] }), "")],
    ["abridged", "[[ 6  6  7 ... 9  9  8]\n [ 6  5  5 ... 9  4  8]]"],
    ["newer-json", JSON.stringify({ ...json, version: 2 })],
    ["json-window", JSON.stringify({ ...json, window: {} })],
    ["bad-json", JSON.stringify({ ...json, rows: 3 }, null, 2)],
  ])("is called %s, in both languages", (code, input) => {
    const { unreadable } = readAnswers(input);
    expect(unreadable?.code).toBe(code);
    expect(describeUnreadable(unreadable, libraryVoice("en"))).toMatch(/^[A-Z].*\.$/u);
    expect(describeUnreadable(unreadable, libraryVoice("zh"))).toMatch(/。$/u);
  });

  it("never crashes the reader, and what it gives is well formed", () => {
    const pieces = [
      "0",
      "1",
      "1 1",
      "2",
      "-1",
      "12",
      " ",
      " ",
      "\n",
      "\n",
      ",",
      "[",
      "]",
      "|",
      ":",
      "?",
      "=",
      "x",
      "word",
      "空",
      "\u001B[41m",
      "\u001B",
      "▀",
      "\t",
      "5.",
      "<2 empty items>",
    ];
    const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 120, size: "max" }).map((all) => all.join(""));
    const cutInto = fc.tuple(anyStyle, noise, fc.nat(200)).map(([style, junk, at]) => {
      const text = STYLES[style](eight);
      return text.slice(0, at) + junk.slice(0, 12) + text.slice(at + 3);
    });
    const hints = fc.constantFrom(
      {},
      {},
      { width: 2 },
      { layout: "elbows" },
      { layout: "tiles" },
      { layout: "characters" },
      { size: { rows: 2, cols: 3 } },
      { lines: [2, 5] },
    );
    holds(
      [fc.oneof(noise, cutInto, fc.uint8Array()), hints],
      (input, given) => {
        const { readings = [], unreadable } = readAnswers(input, given);
        expect(readings.length > 0).toBe(unreadable === undefined);
        for (const { rows, cols, labels, words, lines, flaws } of readings.flatMap(({ answers }) => answers)) {
          expect(rows > 0 && labels.length === rows * cols && lines[0] <= lines[1]).toBe(true);
          expect(labels.every((label) => labelText({ words }, label) !== undefined)).toBe(true);
          expect(flaws.every(({ cells }) => cells.every((cell) => cell >= 0 && cell < labels.length))).toBe(true);
        }
      },
      3000,
    );
  });
});
