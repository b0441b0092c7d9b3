import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parserFor } from "../../../src/lang/parse.ts";
import { wrongFillings } from "../../../src/teach/practice/blank-choices.ts";
import { filledLines, textbookFilling } from "../../../src/teach/practice/blanks.ts";
import { RIGHT_PROGRAM, linesOf } from "../../../src/teach/practice/program.ts";
import { markBlanks } from "../../../src/teach/practice/run-blanks.ts";
import { blankSentences } from "../../../src/words/teach/blank-words.ts";
import { scratch } from "../../support/command.js";

const parse = await parserFor("cpp");
const BASE = { job: "base" };
const NUMBER = { job: "number" };
const HALF = { job: "half" };
const TEST = { job: "test", quadrant: 1 };
const ROW = { job: "write", quadrant: 0, axis: 0 };
const CALL = { job: "standIn", quadrant: 3 };
const EVERY = [BASE, NUMBER, HALF].concat(
  [0, 1, 2, 3].flatMap((quadrant) =>
    [{ job: "test" }, { job: "pass" }, { job: "standIn" }, { job: "write", axis: 0 }, { job: "write", axis: 1 }].map(
      (blank) => Object.assign(blank, { quadrant }),
    ),
  ),
);

const said = (blanks, texts) =>
  blankSentences("en", markBlanks(blanks, texts, parse)).map((each) => each.replaceAll("\u00A0", " "));

describe("a filling", () => {
  it.each([
    [ROW, "tr+s-1"],
    [ROW, "s+tr-1"],
    [ROW, "tr+size/2-1"],
    [ROW, "（ｔｒ＋ｓ）－１"],
    [ROW, "tr | (s - 1)"],
    [BASE, "size<2"],
    [BASE, "!(size-1)"],
    [NUMBER, "tile++;"],
    [NUMBER, "++tile - 1"],
    [HALF, "size >> 1"],
    [HALF, "size /= 2"],
    [HALF, "(int)(size * 0.5)"],
    [TEST, "dc > tc+s-1 and dr-tr < s"],
    [CALL, "chessBoard(tr+s, tc+s, s+tr, s+tc, size/2)；"],
  ])("of %j passes as %s", (blank, text) => {
    expect(markBlanks([blank], [text], parse)).toEqual({ failures: [undefined], isJoint: false });
  });

  it.each([
    [ROW, "tr+s", "on the 2×2 board whose hole is (0, 1), cell (0, 0) gets 0 in place of 1"],
    [ROW, "s-1", "on the 4×4 board"],
    [ROW, "tr-1", "reaches outside the board"],
    [NUMBER, "++tile", "gets 2 in place of 1"],
    [NUMBER, "tile / 0", "divides by zero"],
    [HALF, "size > 16 ? 8 : size / 2", "on the 32×32 board"],
    [CALL, "chessBoard(tr+s, tc+s, 0, 0, s)", "outside its sub-board"],
    [CALL, "chessBoard(tr, tc, dr, dc, size)", "the calls go on and on"],
  ])("of %j fails as %s", (blank, text, reason) => {
    expect(said([blank], [text])).toEqual([expect.stringContaining(reason)]);
  });

  it.each([
    ["", "empty"],
    ["1); return; (1", "sign"],
    ["tr) + (s - 1", "brackets"],
    ["0][0", "brackets"],
    ["0, tr+s-1", "brackets"],
    ["tr+s-1 // row", "sign"],
    ["tr /* */", "sign"],
    ["({ 1; })", "sign"],
    ["(<% 1 %>)", "sign"],
    ["1\n#define s 1", "sign"],
    ['"', "sign"],
    ["exit(0)", "name"],
    ["TR+s-1", "name"],
    ["row", "name"],
    ["tr + ", "syntax"],
    ["tr s", "syntax"],
    ["2s", "unsure"],
    ["1+".repeat(100) + 1, "long"],
  ])("is not marked as %j", (text, why) => {
    expect(markBlanks([HALF, ROW], ["size/2", text], parse)).toMatchObject({ blank: 1, unread: { why } });
  });

  it("is not marked with a name from further down, or a call that lacks an argument", () => {
    expect(markBlanks([BASE], ["s == 0"], parse).unread.why).toBe("syntax");
    expect(markBlanks([CALL], ["chessBoard(tr, tc, s)"], parse).unread.why).toBe("syntax");
  });

  it("costs only its own blank, unless two fail only together", () => {
    expect(said([HALF, ROW, TEST], ["size/2", "tr", "dr<tr+s&&dc>=tc+s"])).toEqual([
      expect.stringMatching(/^Your ② /u),
    ]);
    expect(said([HALF, ROW], ["size /= 2", "tr+size/2-1"])).toEqual([expect.stringContaining("not together")]);
  });
});

it("has blanks that the textbook's fillings restore", () => {
  const whole = linesOf(RIGHT_PROGRAM).map(({ text }) => text);
  for (const blank of EVERY) expect(filledLines([blank], [textbookFilling(blank)])).toEqual(whole);
  expect([BASE, NUMBER, HALF, TEST, ROW].map(textbookFilling).join("; ")).toBe(
    "size == 1; tile++; size / 2; dr < tr + s && dc >= tc + s; tr + s - 1",
  );
});

it("offers no right filling as a wrong choice, by gcc and by the interpreter", () => {
  const choices = EVERY.flatMap((blank) => wrongFillings(blank).map((text) => ({ blank, text })));
  const functions = [filledLines([]), ...choices.map(({ blank, text }) => filledLines([blank], [text]))];
  // The board has room on every side, and a count of the calls ends those that would not end.
  const source = `#include <stdio.h>
#include <string.h>
int room[999][999], right[999][999], tile, calls, (*board)[999] = (int (*)[999]) &room[400][400];
${functions.map((lines, at) => lines.with(0, `${lines[0]} if (++calls > 99 || size > 8 || tr > 99 || tc > 99) return;`).join("\n").replaceAll("chessBoard", `f${at}`)).join("\n")}
void (*all[])(int, int, int, int, int) = {${functions.map((_, at) => `f${at}`).join()}};
void run(int at, int hole) { memset(room[390], 0, 30 * sizeof *room); tile = 1; calls = 0; all[at](0, 0, hole / 8, hole % 8, 8); }
int main() {
  for (int at = 0; at < ${functions.length}; at++) {
    int differs = 0;
    for (int hole = 0; hole < 64; hole++) {
      run(0, hole); memcpy(right, room[390], 30 * sizeof *room);
      run(at, hole); differs |= memcmp(right, room[390], 30 * sizeof *room) != 0;
    }
    printf("%d", differs);
  }
}`;
  const cwd = scratch();
  writeFileSync(path.join(cwd, "all.c"), source);
  execFileSync("gcc", ["all.c", "-o", "all"], { cwd });
  expect(execFileSync(path.join(cwd, "all"), { encoding: "utf8" })).toBe(`0${"1".repeat(choices.length)}`);
  for (const { blank, text } of choices)
    expect(said([blank], [text])).toEqual([expect.stringMatching(/^Your ① is wrong/u)]);
});
