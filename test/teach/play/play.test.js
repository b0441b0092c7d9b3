import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ownBoard } from "../../../src/api/own-board.ts";
import { placesOf, tileThrough } from "../../../src/engine/board/grid.ts";
import { finish } from "../../../src/engine/solve/work.ts";
import { advising } from "../../../src/teach/play/advice.ts";
import { isWon, moveOf, played, replay } from "../../../src/teach/play/game.ts";
import { LADDER } from "../../../src/teach/play/ladder.ts";
import { aimed, tileOn } from "../../../src/teach/play/position.ts";
import { gameOf, recordOf } from "../../../src/teach/play/record.ts";
import { EMPTY_SAVE, gameOn, parseSave, saveText, savedGame, withGame } from "../../../src/teach/play/save.ts";
import { problemOf } from "../../support/boards.js";
import { fromText } from "../../support/maps.js";

const advise = (game) => finish(advising(game));
const saved = (game, id, fromLink = false) => savedGame(recordOf(game), { id, fromLink, finishes: [] });
const rung = (name) => LADDER.find((each) => each.name === name).board;

/** Plain backtracking: whether `wanted` cells (all, by default) can be covered once `laid` tiles are down. */
function coverable({ rows, cols, present }, laid, wanted) {
  const free = new Set(
    [...present.keys()].filter((at) => present[at]).map((at) => `${Math.floor(at / cols)},${at % cols}`),
  );
  for (const place of laid.flatMap(placesOf)) free.delete(String(place));
  const goal = wanted?.map(String) ?? [...free];
  const go = () => {
    const [row, col] = goal
      .find((cell) => free.has(cell))
      ?.split(",")
      .map(Number) ?? [rows];
    if (row === rows) return true;
    return [-1, 1].some((down) =>
      [-1, 1].some((right) =>
        [
          [
            [down, 0],
            [0, right],
          ],
          [
            [down, 0],
            [down, right],
          ],
          [
            [0, right],
            [down, right],
          ],
        ].some((others) => {
          const cells = [[0, 0], ...others].map(([r, c]) => `${row + r},${col + c}`);
          if (!cells.every((cell) => free.has(cell))) return false;
          for (const cell of cells) free.delete(cell);
          const done = go();
          for (const cell of cells) free.add(cell);
          return done;
        }),
      ),
    );
  };
  return go();
}

/** A ladder board, or a rectangle with a few cells missing and a multiple of three left. */
const boards = fc.oneof(
  fc.constantFrom(...["four", "largeL", "five", "seven", "stairs"].map(rung)),
  fc
    .tuple(fc.integer({ min: 4, max: 6 }), fc.integer({ min: 4, max: 7 }), fc.array(fc.nat(41), { maxLength: 6 }))
    .map(([rows, cols, holes]) => ({
      rows,
      cols,
      present: Uint8Array.from({ length: rows * cols }, (_, at) => Number(!holes.includes(at))),
    }))
    .filter(({ present }) => present.filter(Boolean).length % 3 === 0),
);

/** Games made of random taps, which lay and lift tiles. */
const games = fc
  .tuple(boards, fc.array(fc.tuple(fc.nat(8), fc.nat(8), fc.nat(3)), { maxLength: 14, size: "max" }))
  .map(([board, taps]) =>
    taps.reduce((game, [row, col, gap]) => {
      const place = [row % board.rows, col % board.cols];
      const under = tileOn(game.position, place);
      const tile = aimed(game.position, place, gap);
      return under ? played(game, moveOf([under], [])) : tile ? played(game, moveOf([], [tile])) : game;
    }, replay(board)),
  );

describe("a game", () => {
  it("lays a tile by its elbow, and leaves the earlier game as it was", () => {
    const start = replay(rung("two"));
    const next = played(start, "1,0BL");
    expect(placesOf(next.laid[0]).join(" ")).toBe("1,0 1,1 0,0");
    expect([isWon(start), isWon(next), isWon(played(next, "x0,0"))]).toEqual([false, true, false]);
  });

  it.each(["0,0TL", "1,1TL", "1,0BL_1,0BL", "x0,0", "x1,0BL", "1,0", "", "0,2BR"])("refuses the move %j", (move) => {
    expect(problemOf(() => replay(rung("two"), [move])).code).toBe("bad-cell");
  });

  it("knows an L from other cells", () => {
    const through = (text) => tileThrough(text.split(" ").map((cell) => cell.split(",").map(Number)));
    expect(through("0,1 1,1 1,0")).toEqual({ top: 0, left: 0, gap: 0 });
    expect(["0,0 0,1 0,2", "0,0 0,1", "0,0 0,1 0,0"].filter(through)).toEqual([]);
  });

  it("comes back whole from its record and its save, with the moves to redo", () => {
    fc.assert(
      fc.property(games, fc.nat(), ({ board, moves }, at) => {
        const game = replay(board, moves, at % (moves.length + 1));
        expect(gameOf(recordOf(game))).toEqual(game);
        expect(gameOf(parseSave(saveText(withGame(EMPTY_SAVE, saved(game, "a")))).games[0])).toEqual(game);
      }),
    );
  });

  it("is kept however many others are played, on its board too, while a board only looked at is not", () => {
    const mine = saved(replay(rung("two"), ["1,0BL"]), "mine");
    const others = Array.from({ length: 30 }, (_, at) => ownBoard({ size: `3x${2 + 2 * at}`, hole: "" })).flatMap(
      (board, at) => [saved(replay(board, ["0,0TL"]), `played ${at}`), saved(replay(board), `seen ${at}`)],
    );
    const save = [mine, ...others, { ...mine, id: "theirs", fromLink: true }].reduce(withGame, EMPTY_SAVE);
    expect([save.games.length, gameOn(save, "2x2.bN")]).toEqual([32, mine]);
  });

  it.each([1, 2])("opens whole from a save of version %i", (version) => {
    const text = readFileSync(new URL(`../../stored/play-save-v${version}.txt`, import.meta.url), "utf8");
    const { games: stored, won } = JSON.parse(text);
    expect(parseSave(saveText(parseSave(text)))).toMatchObject({ games: stored, won });
  });

  it.each([
    { map: "4x4.r7-1" },
    { map: "4x4.r7-1-9" },
    { map: "65x1.r1t" },
    { map: "2x2.bA" },
    { map: "2x2.bN", moves: "1,0BL" },
    { map: "2x2.bN", moves: "1,0BL", at: "2" },
    { map: "2x2.bN", moves: "1,0BL.1,0BL", at: "1" },
  ])("refuses the record %j", (record) => {
    expect(() => gameOf(record)).toThrow(expect.objectContaining({ name: "TrominoError" }));
  });

  it("tells a damaged save from a newer one", () => {
    const texts = [
      "",
      "null",
      '{"version":1}',
      '{"version":1,"games":[{"map":"2x2.r9"}],"won":[]}',
      '{"version":2,"games":[{"map":"2x2.bN"}],"won":[]}',
      '{"version":3}',
    ];
    expect(texts.map(parseSave)).toEqual(["damaged", "damaged", "damaged", "damaged", "damaged", "newer"]);
  });
});

describe("the boards", () => {
  it.each(LADDER)("$name has a tiling", ({ board }) => {
    expect(coverable(board, [])).toBe(true);
    expect(isWon(replay(board, [moveOf([], advise(replay(board)).rest)]))).toBe(true);
  });

  it("may be one's own, up to a limit", () => {
    expect(ownBoard({ size: "2×3", hole: "1, 2" })).toEqual(fromText("... ..#"));
    expect(ownBoard({ map: ".#\n.." })).toEqual(fromText(".# .."));
    expect(ownBoard({ size: "64", hole: "" }).present.filter((cell) => cell === 0)).toHaveLength(1);
    const refused = [{ size: "2^40", hole: "" }, { map: ".".repeat(65) }, { map: "##" }, { size: "4", hole: "4,0" }];
    expect(refused.map((typed) => problemOf(() => ownBoard(typed)).code)).toEqual([
      "past-limit",
      "past-limit",
      "empty-board",
      "off-board",
    ]);
  });
});

describe("advice", () => {
  it("agrees with backtracking on the verdict, the dead end, the tile to lift and the move to blame", () => {
    const seen = new Set();
    fc.assert(
      fc.property(games, (game) => {
        const { board, moves, laid } = game;
        const { verdict, deadEnd = [], move, lift = [], rest } = advise(game);
        seen.add(verdict);
        expect(verdict === "impossible").toBe(!coverable(board, []));
        if (verdict === "impossible") return;
        const blamed = laid.find((_, index) => !coverable(board, laid.slice(0, index + 1)));
        expect([verdict, lift[0]]).toEqual([blamed ? "spoilt" : "solvable", blamed]);
        expect(deadEnd.length > 0 && coverable(board, laid, deadEnd)).toBe(false);
        const wasSolvable = blamed && coverable(board, replay(board, moves, blamed.move - 1).laid);
        expect(move).toBe(wasSolvable ? blamed.move : undefined);
        expect(isWon(game) || isWon(played(game, moveOf(lift, rest)))).toBe(true);
      }),
      { numRuns: 300 },
    );
    expect(seen.size).toBe(3);
  });

  it("follows the recursion for as long as the player does", () => {
    const next = (moves) => moveOf([], advise(replay(rung("eight"), moves)).rest.slice(0, 1));
    expect([next([]), next(["4,3BL"])]).toEqual(["4,3BL", "1,1TL"]);
  });

  it("shows the patch that the blamed tile made, not a later one", () => {
    const { deadEnd, lift } = advise(replay(rung("eight"), ["1,1BR", "4,4TL", "6,6BR"]));
    expect([deadEnd, lift.map(({ move }) => move)]).toEqual([[[0n, 0n]], [1, 2, 3]]);
  });

  it("calls no cells a dead end that can all be covered", () => {
    const game = gameOf({ map: "9x9.bBYAH4Bf4H_5f_H", moves: "5,3TL", at: "1" });
    expect(advise(game)).toMatchObject({ verdict: "spoilt", deadEnd: [], move: 1 });
  });

  it("does not say that a move spoilt a board that was already dead", () => {
    const { lift, move } = advise(replay(rung("eight"), ["1,1BR", "6,6TL", "x1,1"]));
    expect([lift[0].move, move]).toEqual([2, undefined]);
  });

  it("blames no move on a board that never had a tiling", () => {
    expect(advise(replay(fromText("... ... ..."), ["0,0TL"])).verdict).toBe("impossible");
  });
});
