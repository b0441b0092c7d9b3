// "Which line is wrong": the programs are really run, from the text that the student sees.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { answerTo } from "../../../src/teach/practice/answers.ts";
import { pictureOf } from "../../../src/teach/practice/picture.ts";
import { RIGHT_PROGRAM, WRONG_PROGRAMS, linesOf } from "../../../src/teach/practice/program.ts";
import { questionOf } from "../../../src/teach/practice/questions.ts";
import { explanationOf } from "../../../src/words/teach/answer-sentences.ts";
import { scratch } from "../../support/command.js";
import { runOf } from "./textbook.js";

const textOf = (program) => linesOf(program).map(({ text }) => text);
const HOLES = Array.from({ length: 16 }, (_, at) => [at >> 2, at & 3]);
const RIGHT_BOARDS = HOLES.map((hole) => runOf(2, hole).board);
const asked = Array.from({ length: 60 * WRONG_PROGRAMS.length }, (_, round) => questionOf(1, { kind: "line", round }));
/** For each slip, the questions that are asked about it. */
const QUESTIONS = WRONG_PROGRAMS.map((program) => [
  ...new Map(asked.filter((each) => each.program === program).map((each) => [each.hole.join(), each])).values(),
]);

/** What gcc's build of each source prints for each hole. A write off the board stops it. */
function compiled(sources) {
  const folder = scratch();
  const functions = sources.map((lines, at) => lines.join("\n").replaceAll("chessBoard", `f${at}`));
  const runs = sources.map((_, at) => `run(f${at});`);
  const program = `#include <stdio.h>\n#include <string.h>\nint board[4][4], tile;\n${functions.join("\n")}
    void run(void (*f)(int, int, int, int, int)) {
      for (int h = 0; h < 16; h++) {
        memset(board, 0, sizeof board); tile = 1; f(0, 0, h / 4, h % 4, 4);
        for (int c = 0; c < 16; c++) printf("%d%c", board[c / 4][c % 4], c < 15 ? ' ' : '\\n');
      }
    }
    int main(void) { ${runs.join(" ")} return 0; }`;
  writeFileSync(path.join(folder, "all.c"), program);
  execFileSync("gcc", ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "all.c", "-o", "all"], {
    cwd: folder,
  });
  const rows = execFileSync(path.join(folder, "all"), { encoding: "utf8" }).trim().split("\n");
  return sources.map((_, at) => rows.slice(16 * at, 16 * at + 16).map((row) => row.split(" ").map(Number)));
}

/** Any tiling will do, however it is numbered. */
function isTiling(board, [row, col]) {
  const groups = [...new Set(board)].map((label) => HOLES.filter((_, at) => board[at] === label));
  const span = (cells, axis) =>
    Math.max(...cells.map((cell) => cell[axis])) - Math.min(...cells.map((cell) => cell[axis]));
  const tiles = groups.filter((cells) => cells.length === 3 && span(cells, 0) === 1 && span(cells, 1) === 1);
  return tiles.length === 5 && board[4 * row + col] === 0 && board.filter((label) => label === 0).length === 1;
}

it("shows the board that gcc's build prints, which is no tiling, and the line that is given mends it", () => {
  const mended = QUESTIONS.map(([question]) => {
    const [line] = answerTo(question);
    const [, code] = /`(.*)`/u.exec(explanationOf("en", question, [line]).why[0]);
    return textOf(question.program).with(line - 1, code);
  });
  const boards = compiled([...WRONG_PROGRAMS.map(textOf), ...mended]);
  expect(RIGHT_BOARDS.every((board, at) => isTiling(board, HOLES[at]))).toBe(true);
  for (const [slip, questions] of QUESTIONS.entries()) {
    expect(boards[WRONG_PROGRAMS.length + slip]).toEqual(RIGHT_BOARDS);
    for (const question of questions) {
      const printed = boards[slip][4 * question.hole[0] + question.hole[1]];
      expect(pictureOf(question).labels.map(([, text]) => Number(text))).toEqual(printed);
      expect(isTiling(printed, question.hole)).toBe(false);
      const symptom = /\((\d),\s(\d)\) holds (\d) in place of (\d)/u.exec(explanationOf("en", question, [1]).why[1]);
      const [row, col, ...labels] = symptom.slice(1).map(Number);
      expect(labels).toEqual([printed, runOf(2, question.hole).board].map((board) => board[4 * row + col]));
    }
  }
});

const TERMS = (axis) => [`t${axis}`, `t${axis} + s - 1`, `t${axis} + s`, `t${axis} + s + 1`, `d${axis}`];
const EDITS = [
  [/tr(?: \+ s(?: - 1)?)?|dr/gu, TERMS("r")],
  [/tc(?: \+ s(?: - 1)?)?|dc/gu, TERMS("c")],
  [/[<>]=?|==/gu, ["<", "<=", ">", ">=", "=="]],
  [/&&/gu, ["||"]],
  [/tile(?:\+\+)?/gu, ["tile", "tile++", "++tile"]],
  [/(?<== )t(?=;)/gu, ["tile", "tile++", "t + 1"]],
  [/\b\d\b/gu, ["0", "1", "2", "4"]],
];

/** A line's other spellings with one part changed. */
const editsOf = (line) =>
  EDITS.flatMap(([pattern, parts]) =>
    [...line.matchAll(pattern)].flatMap(({ 0: old, index }) =>
      parts.map((part) => line.slice(0, index) + part + line.slice(index + old.length)),
    ),
  );

/** The same text is JavaScript, but for its types. Gives the sources that tile every 4×4 board. */
function tilingAmong(sources) {
  const bodies = sources.map(
    (lines) => `function chessBoard(tr, tc, dr, dc, size) { ${lines.slice(1).join("\n").replaceAll("int ", "let ")}`,
  );
  const { functions, start } = runInNewContext(
    `let board, tile; ({ functions: [${bodies.join()}], start: () => (tile = 1, board = [0, 1, 2, 3].map(() => [0, 0, 0, 0])) })`,
  );
  const tiles = (chessBoard, hole) => {
    const board = start();
    try {
      chessBoard(0, 0, ...hole, 4);
    } catch {
      return false;
    }
    return board.flat().length === 16 && isTiling(board.flat(), hole);
  };
  return sources.filter((_, at) => HOLES.every((hole) => tiles(functions[at], hole)));
}

it("asks for the only line in which a change makes the program right", () => {
  expect(tilingAmong([textOf(RIGHT_PROGRAM)])).toHaveLength(1);
  for (const [question] of QUESTIONS) {
    const lines = textOf(question.program);
    const [wrong] = answerTo(question);
    const others = lines.flatMap((line, at) =>
      at === 0 || at === wrong - 1 ? [] : editsOf(line).map((edit) => lines.with(at, edit)),
    );
    expect(others.length).toBeGreaterThan(300);
    expect(tilingAmong(others)).toEqual([]);
  }
});
