// Prompts, echoes and margins must neither fail a right board nor pass a wrong one.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../../../src/index.ts";
import { describeUnreadable } from "../../../src/words/assess/check/reading-words.ts";
import { libraryVoice } from "../../../src/words/language.ts";
import { plainRows, puzzles } from "../../support/boards.js";
import { STYLES, asText, joined } from "../../support/printed.js";
import { boards } from "../../support/read.js";

const { spaces } = STYLES;
const holds = (arbitraries, test, numRuns = 20) => fc.assert(fc.property(...arbitraries, test), { numRuns });
const verdictOn = (text, { k, hole, lines } = {}) => check(text, { k, hole, lines, diagnose: false }).verdict;
const indices = (rows) => rows[0].map((_, col) => col);
const eachRow = (spell) => (rows) => rows.map((row, at) => `${spell(row.join(" "), at)}\n`).join("");
const indexed = (corner) => (rows) => joined([[corner, ...indices(rows)], ...rows.map((row, at) => [at, ...row])], ",");

const PROMPTS = ["k=", "k = ", "k,x,y=", "请输入k＝", "Enter size", "Input n.", "Result!", "$ ", "x y "];
const CORNERS = ["Unnamed: 0", "Row Index", "Column 1", "1st col", "0"];
const READ = {
  ...Object.fromEntries(PROMPTS.map((prompt) => [`the prompt "${prompt}"`, (rows) => prompt + spaces(rows)])),
  ...Object.fromEntries(CORNERS.map((corner) => [`an index headed "${corner}"`, indexed(corner)])),
  "a name before each row": eachRow((row, at) => `b[${at}]=${row}`),
  "an index and a dash": eachRow((row, at) => `${at} - ${row}`),
  "an index saved twice": (rows) =>
    joined([["", "Unnamed: 0", ...indices(rows)], ...rows.map((row, at) => [at, at, ...row])], ","),
};

describe.each(Object.keys(READ))("a board with %s", (name) => {
  it("is valid if it is right, and invalid with a cell spoilt", () => {
    holds([puzzles(2, 3), fc.nat(), fc.nat()], (puzzle, row, col) => {
      const rows = plainRows(puzzle);
      expect(verdictOn(READ[name](rows), puzzle)).toBe("valid");
      const side = rows.length;
      fc.pre(rows[row % side][col % side] !== 0);
      rows[row % side][col % side] = 77;
      expect(verdictOn(READ[name](rows), puzzle)).toBe("invalid");
    });
  });

  it("is not passed with a column too many, or a long row", () => {
    holds([puzzles(2, 3)], (puzzle) => {
      const rows = plainRows(puzzle);
      for (const spoilt of [rows.map((row) => [...row, 0]), rows.with(2, [rows[2][0], ...rows[2]])])
        expect(verdictOn(READ[name](spoilt), puzzle)).toMatch(/^(?:invalid|unreadable)$/u);
    });
  });
});

it("reads the cell after an equals sign, whatever marks the hole", () => {
  const style = fc.constantFrom("spaces", "commas", "tabs", "one line");
  holds(
    [puzzles(2, 3), fc.constantFrom("0", "-1", "X"), fc.constantFrom("n=", "n = "), style, fc.boolean()],
    (puzzle, mark, prompt, name, isFirst) => {
      const plain = plainRows(isFirst ? { ...puzzle, hole: [0, 0] } : puzzle);
      const rows = asText(plain.map((row) => row.map((cell) => cell || mark)));
      expect(boards(prompt + STYLES[name](rows))).toEqual([rows]);
    },
    200,
  );
});

const NEVER_FAILED = {
  ...READ,
  "k and the hole echoed": (rows, { k, hole }) => `${k}\n${hole.join(" ")}\n${spaces(rows)}`,
  "a count of cases echoed too": (rows, { k, hole }) => `1\n${k}\n${hole.join(" ")}\n${spaces(rows)}`,
  "both sides and the hole echoed": (rows, { hole }) => spaces([[rows.length, rows.length, ...hole], ...rows]),
  "the sides above the hole": (rows, { hole }) => spaces([[rows.length, rows.length], hole, ...rows]),
  "the first call's arguments": (rows, { hole }) => spaces([[0, 0, ...hole, rows.length], ...rows]),
  "the hole below": (rows, { hole }) => spaces([...rows, hole]),
  "indices below": (rows) => spaces([...rows, indices(rows)]),
  "indices on the right": eachRow((row, at) => `${row} | ${at}`),
  "indices on both sides": eachRow((row, at) => `${at} | ${row} | ${at}`),
};

it.each(Object.keys(NEVER_FAILED))("no small right board with %s is called invalid", (name) => {
  for (const k of [1, 2])
    for (let cell = 0; cell < 4 ** k; cell++) {
      const puzzle = { k, hole: [cell >> k, cell % 2 ** k] };
      const text = NEVER_FAILED[name](plainRows(puzzle), puzzle);
      for (const options of [{}, puzzle])
        expect([text, verdictOn(text, options)]).toEqual([text, expect.stringMatching(/^(?:valid|unreadable)$/u)]);
    }
});

it("names the lines of a right board whose edge is unclear, and passes it once they are chosen", () => {
  const text = "1\n0 0\n0 1\n1 1\n";
  const { unreadable } = check(text);
  expect(unreadable).toEqual({ code: "unclear-edge", lines: [3, 4] });
  for (const language of ["en", "zh"])
    expect(describeUnreadable(unreadable, libraryVoice(language))).toContain("lines: [3, 4]");
  expect(verdictOn(text, { lines: [3, 4] })).toBe("valid");
});

it("still fails a board with a row or a column of zeros too many", () => {
  holds([puzzles(2, 3)], (puzzle) => {
    const rows = plainRows(puzzle);
    const zeros = rows.map(() => 0);
    for (const spoilt of [[zeros, ...rows], [...rows, zeros], rows.map((row) => [0, ...row])])
      expect(verdictOn(spaces(spoilt), puzzle)).toBe("invalid");
  });
});

it("does not pass a board whose extra first row follows a prompt or an index", () => {
  const rows = plainRows({ k: 2, hole: [0, 1] });
  for (const name of ['the prompt "k="', 'the prompt "x y "', "a name before each row", "an index and a dash"])
    for (const extra of [rows[0], [0, 0, 0, 0]])
      expect(verdictOn(READ[name]([extra, ...rows]), { k: 2, hole: [0, 1] })).toMatch(/^(?:invalid|unreadable)$/u);
});

it("finds a board, right or wrong, among thousands of lines", () => {
  const log = "the next call is on its way\n".repeat(2100);
  const right = asText(plainRows({ k: 3, hole: [0, 1] }));
  const untiled = right.map((row, at) => row.map((_, col) => String(7 * (8 * at + col))));
  const traced = (rows) => spaces(rows).replaceAll("\n", "\nrow done\n");
  for (const print of [spaces, STYLES["one line"], STYLES["named rows"], traced, READ['the prompt "k="']])
    expect(boards(log + print(right) + log)).toEqual([right]);
  expect(verdictOn(`${log}${spaces(right)}${log}${spaces(untiled)}`)).toBe("invalid");
});
