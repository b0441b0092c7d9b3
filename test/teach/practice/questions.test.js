import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { answerTo, stepOf, typedAnswer, typedNumber } from "../../../src/teach/practice/answers.ts";
import { pictureOf } from "../../../src/teach/practice/picture.ts";
import { printedPicture } from "../../../src/teach/practice/printed-picture.ts";
import { linesOf } from "../../../src/teach/practice/program.ts";
import { KINDS, USUAL_KINDS, questionOf, turnOf } from "../../../src/teach/practice/questions.ts";
import { worksheetsFor } from "../../../src/teach/practice/worksheet.ts";
import { explanationOf } from "../../../src/words/teach/answer-sentences.ts";
import { questionText } from "../../../src/words/teach/question-sentences.ts";
import { runOf, solve } from "./textbook.js";

const range = (length) => Array.from({ length }, (_, at) => at);
const some = (kind, rounds, seed = 7) => range(rounds).map((round) => questionOf(seed, { kind, round }));

/** All that a question asks, apart from its wording and from how it is held. */
function gist({ kind, k, hole, tile, cell, count, height, program, blanks }) {
  const code = program && linesOf(program).map(({ text }) => text.replaceAll(" ", ""));
  return [kind, k, hole, tile, cell, count, height, code, JSON.stringify(blanks)]
    .filter((part) => part !== undefined)
    .join(" ");
}

describe("questions", () => {
  it.each(["tile", "call", "number", "count"])(
    "of the kind %s have the answer and step that their text leads to",
    (kind) => {
      for (const question of [0, 1, 2].flatMap((seed) => some(kind, 100, seed))) {
        const text = questionText("en", question);
        const ours = { answer: answerTo(question), step: Number(stepOf(question)) };
        expect({ text, ...ours }).toEqual({ text, ...solve(text, question.hole) });
      }
    },
  );

  it("give the same numbers in Chinese", () => {
    const numbers = (text) => new Set(text.match(/\d+/gu).filter((number) => number !== "1"));
    for (const question of KINDS.flatMap((kind) => some(kind, 50)))
      expect(numbers(questionText("zh", question))).toEqual(numbers(questionText("en", question)));
  });

  it("never turn on whether a 1×1 call counts as the next one", () => {
    expect(new Set(some("call", 300).map((question) => answerTo(question)[4]))).toEqual(new Set([2, 4]));
  });

  it.each(KINDS)("of the kind %s do not repeat on the longest sheet, and do not run out", (kind) => {
    for (const seed of range(20)) expect(new Set(some(kind, 20, seed).map(gist)).size).toBe(20);
    expect(answerTo(questionOf(999_999_999, turnOf([kind], 999_999_999)))[0]).toBeGreaterThanOrEqual(0);
  });

  it("are of like difficulty for every seed", () => {
    const sortOf = (question) => question.count ?? [2, 7, 12, 17].includes(question.tile);
    for (const number of range(20)) {
      const sorts = range(50).map((seed) => sortOf(questionOf(seed, turnOf(KINDS, number + 1))));
      expect(new Set(sorts).size).toBe(1);
    }
  });

  // Links and printed sheets depend on these. If one fails, mend the code and leave the value.
  it("stay as they were released", () => {
    const all = [0, 42, 999_999_999].flatMap((seed) =>
      range(400).map((at) => gist(questionOf(seed, turnOf(USUAL_KINDS, at + 1)))),
    );
    expect(all.slice(400, 404)).toMatchInlineSnapshot(`
      [
        "tile 3 1,6 7",
        "call 3 7,0 16",
        "number 3 6,6 2,1",
        "count 3 1,2 tiles 0",
      ]
    `);
    expect(createHash("sha256").update(all.join("\n")).digest("hex")).toMatchInlineSnapshot(
      `"c46f1825bbda54b7836340a9851bd7e3de70b212f13799e9675b0f4630f57545"`,
    );
    const students = ["Ada Lovelace", "张伟", "张伟"].map((name) => ({ name, id: "" }));
    expect(worksheetsFor(42, students).map(({ seed }) => seed)).toMatchInlineSnapshot(`
      [
        809621944,
        85159170,
        85159171,
      ]
    `);
  });

  it("take a whole number however it is typed, and nothing else", () => {
    expect(["21", " ２１ ", "021", "1,365", "1 365"].map(typedNumber)).toEqual([21, 21, 21, 1365, 1365]);
    for (const text of ["", "4^3", "2,5", "-1", "2.5", "1e3", "2万", "不是21", "4 or 5", "9".repeat(30)])
      expect(typedNumber(text)).toBeUndefined();
  });

  it.each([
    ["line", ["第６行"], [6]],
    ["count", ["２１块"], [21]],
    ["number", ["Tile 7."], [7]],
    ["call", ["０，４，２，５，４"], [0, 4, 2, 5, 4]],
    ["call", ["", "chessBoard(0, 4, 2, 5, 4);"], [0, 4, 2, 5, 4]],
    ["call", ["0 4 2"], { why: "notFive", text: "0 4 2" }],
    ["call", ["0", "4", "", "5"], { why: "missing", text: "dr, size" }],
    ["count", ["4^3"], { why: "notANumber", text: "4^3" }],
    ["line", ["0"], { why: "noSuchLine", text: "0" }],
    ["line", ["7"], { why: "emptyLine", text: "7" }],
    ["line", [" "], { why: "empty" }],
  ])("read a %s typed as %j", (kind, texts, expected) => expect(typedAnswer(kind, texts)).toEqual(expected));

  it("are printed without colour", () => {
    const colours = ["tile", "call", "number", "line"].flatMap((kind) =>
      printedPicture(some(kind, 1)[0]).match(/#[\da-f]{6}/gu),
    );
    const spread = (colour) => {
      const parts = colour.match(/\w\w/gu).map((part) => Number.parseInt(part, 16));
      return Math.max(...parts) - Math.min(...parts);
    };
    expect(colours.filter((colour) => spread(colour) > 0)).toEqual([]);
  });

  it("are printed without the tiles that would answer each other", () => {
    const asked = (tile) => printedPicture({ kind: "tile", k: 3, hole: [2, 5], tile });
    expect(asked(20)).toBe(asked(1));
    // An 8×8 board's rows and columns go up to 7, so a larger number is a tile's.
    for (const question of some("call", 20)) expect(printedPicture(question)).not.toMatch(/>(?:[89]|\d\d)</u);
  });
});

describe("what is said of a wrong answer is true", () => {
  const whyNot = (question, given) => explanationOf("en", question, given).whyNot;

  it("of every tile that can be placed", () => {
    const places = range(49).flatMap((box) => {
      const first = 8 * Math.floor(box / 7) + (box % 7);
      return range(4).map((gap) => [first, first + 1, first + 8, first + 9].toSpliced(gap, 1));
    });
    for (const question of some("tile", 12)) {
      const { board, events } = runOf(3, question.hole);
      const free = places.filter((cells) => cells.every((cell) => board[cell] >= question.tile));
      const expected = free.map((cells) => {
        const tile = events.find((event) => event.cells?.join() === cells.join())?.laid;
        return tile === question.tile ? undefined : tile ? `it is tile ${tile}.` : "never";
      });
      expect(free.map((cells) => whyNot(question, cells)?.replace(/.*(it is tile.*|never).*/u, "$1"))).toEqual(
        expected,
      );
    }
  });

  it("of every square given for the next call", () => {
    const squares = range(81).flatMap((at) =>
      [0, 1, 2, 3, 4, 8, 16].map((size) => [Math.floor(at / 9), at % 9, 9, 9, size]),
    );
    for (const question of some("call", 10)) {
      const { calls } = runOf(3, question.hole);
      const turnOfSquare = ([tr, tc, , , size]) =>
        calls.findIndex(({ args }) => args[0] === tr && args[1] === tc && args[4] === size);
      const right = turnOfSquare(solve(questionText("en", question), question.hole).answer);
      const expected = squares.map(turnOfSquare).map((turn) => {
        if (turn < 0) return "No call";
        return turn === right ? "its hole is not" : turn < right ? "already" : "later";
      });
      expect(squares.map((given) => whyNot(question, given))).toEqual(
        expected.map((part) => expect.stringContaining(part)),
      );
    }
  });

  it("of a cell's number, whose reasons add up to it", () => {
    for (const question of some("number", 60)) {
      const side = 2 ** question.k;
      const { events, board } = runOf(question.k, question.hole);
      const right = board[question.cell[0] * side + question.cell[1]];
      const other = events.find(({ type, laid }) => type === "lay" && laid !== right);
      const { whyNot: said, why } = explanationOf("en", question, [other.laid]);
      const cells = other.cells.flatMap((cell) => [Math.floor(cell / side), cell % side]);
      expect(said.match(/\d+/gu).map(Number)).toEqual([other.laid, ...cells]);
      const skipped = why.map((line) => /(One|\d) quadrants? comes? .* takes? (\d+)/u.exec(line) ?? [0, 0, 0]);
      expect(skipped.reduce((sum, [, count, each]) => sum + 1 + (count === "One" ? 1 : count) * each, 0)).toBe(right);
      expect(whyNot(question, [0])).toContain(`1 to ${Math.max(...board)}.`);
    }
  });

  it("of a count", () => {
    const asked = (count) => ({ kind: "count", k: 3, hole: [1, 2], count, height: 0 });
    expect([21, 64, 84, 85, 86].map((given) => whyNot(asked("calls"), [given]))).toEqual([
      "21 would be right without the calls on 1×1 boards.",
      "64 is the number of calls on 1×1 boards alone.",
      "84 would be right without the first call.",
      undefined,
      undefined,
    ]);
    expect(explanationOf("en", asked("calls"), [85]).why[0]).toContain("1 + 4 + 16 + 64 = 85");
  });

  it("and an answer that is off the board is not drawn", () => {
    const [call, number] = ["call", "number"].map((kind) => some(kind, 1)[0]);
    const tones = (question, given) => pictureOf(question, given).outlines.map(({ tone }) => tone);
    expect([tones(call, [7, 7, 99, 0, 4]), tones(number, [22]), tones(number, [0])].flat()).not.toContain("wrong");
  });
});
