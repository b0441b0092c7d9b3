// What the guide's pages say and show after some clicks.
import { describe, expect, it } from "vitest";
import { TEXTBOOK } from "../../../src/engine/divide/order.ts";
import { cover } from "../../../src/engine/divide/recursion.ts";
import { CHAPTERS } from "../../../src/teach/guide/chapters.ts";
import { guideScript } from "../../../src/words/teach/guide-script.ts";

const slide = (chapter, page, clicks = []) => CHAPTERS[chapter - 1][page - 1](clicks, guideScript("en"));
const cellsOn = (side) => Array.from({ length: side * side }, (_, at) => [Math.floor(at / side), at % side]);
const cellsOf = ({ top, left, gap }) =>
  [0, 1, 2, 3].filter((corner) => corner !== gap).map((corner) => [top + (corner >> 1), left + (corner & 1)]);
const tilesOn = (side, hole) =>
  cellsOn(side - 1)
    .flatMap(([top, left]) => [0, 1, 2, 3].map((gap) => cellsOf({ top, left, gap })))
    .filter((cells) => !cells.map(String).includes(String(hole)));

/** A page after "Show me" has been pressed until its task is done. */
function finished(make, clicks = [], language = "en") {
  for (let press = 0; press < 8; press++) clicks = [...clicks, ...make(clicks, guideScript(language)).solution];
  return make(clicks, guideScript(language));
}

/** The textbook's recursion, which notes the arguments and the depth of each call. */
function callsOf(tr, tc, dr, dc, size, depth = 1) {
  const s = size / 2;
  const below = (size === 1 ? [] : cellsOn(2)).flatMap(([down, right]) => {
    const holds = Number(dr >= tr + s) === down && Number(dc >= tc + s) === right;
    const hole = holds ? [dr, dc] : [tr + s - 1 + down, tc + s - 1 + right];
    return callsOf(tr + down * s, tc + right * s, ...hole, s, depth + 1);
  });
  return [{ tr, tc, size, depth, text: `chessBoard(${[tr, tc, dr, dc, size].join(", ")})` }, ...below];
}

describe("the pages", () => {
  it("can be finished by Show me after any clicks, in both languages", () => {
    for (const make of CHAPTERS.flat())
      for (let stride = 1; stride < 12; stride++) {
        const side = 2 ** make([], guideScript("en")).picture.k;
        const clicks = cellsOn(side).map((_, at, all) => all[(((at * stride) >> 1) + (at % 2) * side) % all.length]);
        const end = finished(make, clicks.slice(0, 3 * stride), stride % 2 ? "en" : "zh");
        expect(end.solution).toEqual([]);
        expect(JSON.stringify([end.reply ?? "", end.exhibit ?? ""])).not.toMatch(/undefined|NaN/u);
      }
  });

  it("end chapter 4 on the plain recursion's tiles", () => {
    const { tiles, hole } = finished(CHAPTERS[3][2]).picture;
    const board = cover(3, 2, 5, TEXTBOOK);
    expect([hole, tiles.length]).toEqual([[2, 5], 21]);
    expect(tiles.map((tile) => cellsOf(tile).map(([row, col]) => board[8 * row + col]))).toEqual(
      tiles.map((_, at) => [at + 1, at + 1, at + 1]),
    );
  });

  it("speak of the 4×4 board's centre tile rightly, as it has only one covering", () => {
    const { hole } = slide(2, 2).picture;
    const coverings = (free) =>
      free.length === 0
        ? 1
        : tilesOn(4, hole)
            .map((cells) => cells.map(String))
            .filter((cells) => cells.includes(free[0]) && cells.every((cell) => free.includes(cell)))
            .reduce((sum, cells) => sum + coverings(free.filter((cell) => !cells.includes(cell))), 0);
    expect(
      coverings(
        cellsOn(4)
          .map(String)
          .toSpliced(4 * hole[0] + hole[1], 1),
      ),
    ).toBe(1);
  });

  it("show the cell that a wrong tile strands", () => {
    const { picture, reply } = slide(2, 2, cellsOf({ top: 0, left: 0, gap: 0 }));
    expect([picture.areas, reply]).toEqual([
      [{ top: 0, left: 0, size: 1, look: "fault" }],
      expect.stringMatching(/^No tile/u),
    ]);
  });

  it("accept one tile in chapter 3, and count each quadrant's holes for every other", () => {
    const accepted = [];
    for (const cells of tilesOn(8, [2, 5])) {
      const { picture, isWrong, reply } = slide(3, 2, cells);
      const quadrants = cells.map(([row, col]) => 2 * (row >> 2) + (col >> 2));
      const counts = [0, 1, 2, 3].map((at) => [1, ...quadrants].filter((quadrant) => quadrant === at).length);
      expect(picture.notes.map(({ text }) => Number.parseInt(text) || 0)).toEqual(counts);
      const reason = [/just one/u, /two quadrants/u, /wrong way round/u][new Set(quadrants).size - 1];
      expect(reply).toMatch(isWrong ? reason : /whole trick/u);
      if (!isWrong) accepted.push(cells.join(" "));
    }
    expect(accepted).toEqual(["3,3 4,3 4,4"]);
  });

  it("ask for the holes that the textbook's blocks pass on, and work out a wrong answer", () => {
    const holes = callsOf(0, 4, 2, 5, 4).filter(({ depth }) => depth === 2);
    const clicks = holes.map(({ text }) => text.match(/\d+/gu).slice(2, 4).map(Number));
    expect(slide(6, 3, clicks.slice(0, 2)).reply).toContain(holes[1].text);
    expect(slide(6, 3, clicks).solution).toEqual([]);
    const wrong = slide(6, 3, [clicks[0], [0, 0]]);
    expect(wrong.reply).toContain("row `tr + s - 1 = 0 + 2 - 1 = 1`, column `tc + s = 4 + 2 = 6`");
    expect(wrong.exhibit.lines.join("\n")).toMatch(
      /^if \(dr < tr \+ s && dc >= tc \+ s\)\n[^]*\[tc \+ s\] = t;[^]*\}$/u,
    );
  });

  it("count the calls of each level, and the stack, as the plain recursion makes them", () => {
    const calls = callsOf(0, 0, 2, 5, 8);
    const { exhibit, reply } = finished(CHAPTERS[6][0]);
    expect(exhibit.rows.slice(1).map((row) => row.slice(0, 5).map(Number))).toEqual(
      [1, 2, 3, 4].map((level) => {
        const [{ size }, ...others] = calls.filter(({ depth }) => depth === level);
        return [level, Math.log2(size), size, size * size, others.length + 1];
      }),
    );
    expect(reply).toContain(`**${calls.length}**`);
    for (const [row, col] of cellsOn(8)) {
      const stack = calls.filter(({ tr, tc, size }) => row >= tr && row < tr + size && col >= tc && col < tc + size);
      expect(slide(7, 4, [[row, col]]).exhibit.lines.map((line) => line.trim())).toEqual(stack.map(({ text }) => text));
    }
  });

  it("tabulate the calls of each size, as the plain recursion makes them", () => {
    expect(finished(CHAPTERS[6][1]).exhibit.rows.slice(1)).toEqual(
      [4, 8, 16, 32].map((side) => {
        const { length } = callsOf(0, 0, 0, 0, side);
        return [side, side * side, length, (length / side / side).toFixed(3)].map(String);
      }),
    );
  });

  it("run a call's first lines in the order in which they explain them", () => {
    const t = cover(3, 2, 5, TEXTBOOK)[8 * 1 + 5];
    const { exhibit, reply, picture } = slide(6, 2, cellsOn(2).slice(0, 2));
    expect(exhibit.lines).toEqual(["1  if (size == 1) return;", "2  int t = tile++;", "3  int s = size / 2;"]);
    expect([picture.tiles.length, reply]).toEqual([t - 1, expect.stringContaining(`sets \`t\` to ${t},`)]);
  });

  it("draw every tile that is laid before a stack's last call", () => {
    expect(
      [
        [0, 0],
        [0, 7],
        [7, 7],
      ].map((cell) => slide(7, 4, [cell]).picture.tiles.length),
    ).toEqual([3, 9, 21]);
  });

  it("show the stand-in holes of each centre tile as soon as it is laid", () => {
    const cells = cellsOf({ top: 1, left: 1, gap: 3 });
    expect(slide(4, 1, cells).picture.standIns).toEqual(expect.arrayContaining(cells));
  });

  it("give touching tiles of one shape different colours on the 4×4 board", () => {
    const { tiles } = slide(
      2,
      2,
      [0, 1].flatMap((at) => cellsOf({ top: at, left: at, gap: 3 })),
    ).picture;
    expect(new Set(tiles.map(({ colour }) => colour)).size).toBe(2);
  });

  it.each([
    [5, 1],
    [6, 1],
    [6, 2],
    [7, 1],
    [7, 2],
  ])("move the task on after a click in %i.%i", (chapter, page) => {
    expect(slide(chapter, page, [[0, 0]]).words.task).not.toBe(slide(chapter, page).words.task);
  });
});
