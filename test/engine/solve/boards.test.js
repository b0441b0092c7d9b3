import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { mapText, parseMap } from "../../../src/engine/formats/map.ts";
import { check, count, solve, tile, toText } from "../../../src/index.ts";
import {
  ARMS,
  cellsByLabel,
  cellsOn,
  cut,
  isL,
  marksSeparateTiles,
  problemOf,
  renumberByRows,
  windowsOn,
} from "../../support/boards.js";
import { scratch, tromino } from "../../support/command.js";
import { trapped } from "../../support/maps.js";

/** Whether a rectangle can be tiled, by trying every tile on the first free cell. */
function bruteForce(rows, cols, holes) {
  const free = Array.from({ length: rows }, (_, r) =>
    Array.from({ length: cols }, (__, c) => !holes.some((hole) => hole[0] === r && hole[1] === c)),
  );
  const failed = new Set();
  const fill = () => {
    const r = free.findIndex((line) => line.includes(true));
    if (r < 0) return true;
    const c = free[r].indexOf(true);
    const key = JSON.stringify([r, free[r], free[r + 1]]);
    if (failed.has(key)) return false;
    failed.add(key);
    return ARMS.some((arms) => {
      const cells = [[0, 0], ...arms].map(([down, right]) => [r + down, c + right]);
      if (!cells.every(([y, x]) => free[y]?.[x])) return false;
      for (const [y, x] of cells) free[y][x] = false;
      const found = fill();
      for (const [y, x] of cells) free[y][x] = true;
      return found;
    });
  };
  return (rows * cols - holes.length) % 3 === 0 && fill();
}

function isTiling(labels, holes) {
  const zeros = labels.flatMap((line, row) => line.flatMap((label, col) => (label === 0 ? [[row, col]] : [])));
  return String(zeros) === String(holes) && [...cellsByLabel(labels).values()].every(isL);
}

const holeChoices = (rows, cols) =>
  (rows * cols) % 3 === 1 ? Array.from({ length: rows * cols }, (_, at) => [[Math.floor(at / cols), at % cols]]) : [[]];

const rectangles = fc
  .tuple(fc.integer({ min: 2, max: 60 }), fc.integer({ min: 2, max: 60 }))
  .filter(([rows, cols]) => (rows * cols) % 3 !== 2 && rows !== 3 && cols !== 3 && rows !== cols)
  .chain(([rows, cols]) => fc.record({ rows: fc.constant(rows), cols: fc.constant(cols), seed: fc.nat() }));

describe("a rectangle", () => {
  it("is tiled exactly when brute force can, for every hole up to 8×14", async () => {
    const wrong = [];
    for (let short = 1; short <= 8; short++) {
      for (let long = short; long <= 14; long++) {
        for (const holes of holeChoices(long, short)) {
          const expected = bruteForce(long, short, holes);
          for (const board of [
            { rows: long, cols: short, holes },
            { rows: short, cols: long, holes: holes.map((hole) => hole.toReversed()) },
          ]) {
            const { verdict, tiling } = await solve(board);
            if (expected ? !isTiling(tiling?.toArray() ?? [], board.holes) : verdict !== "impossible")
              wrong.push(board);
          }
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  it("five wide takes every hole but two, however long", async () => {
    for (const cols of [17, 20, 29, 32]) {
      const solutions = await Promise.all(
        holeChoices(5, cols).map(async (holes) => ({ holes, ...(await solve({ rows: 5, cols, holes })) })),
      );
      const failing = solutions.filter(
        ({ holes, tiling }) => tiling === undefined || !isTiling(tiling.toArray(), holes),
      );
      expect(failing.map(({ holes, reason }) => [holes[0], reason.code])).toEqual([
        [[2, 1], "bad-hole"],
        [[2, cols - 2], "bad-hole"],
      ]);
    }
  });

  it("has rows order, windows, look-ups and colours that agree", () => {
    const cases = rectangles.chain((board) =>
      fc.tuple(fc.constant(board), windowsOn(board.rows, board.cols), cellsOn(board.rows, board.cols)),
    );
    const property = fc.property(cases, ([board, window, [row, col]]) => {
      const tiling = tile(board);
      const labels = tiling.toArray();
      expect(isTiling(labels, tiling.holes)).toBe(true);
      expect(renumberByRows(labels.flat())).toEqual(labels.flat());
      expect(tile(board).toArray(window)).toEqual(cut(labels, window));
      const found = tiling.tileAt([row, col]);
      expect(Number(found?.number ?? 0)).toBe(labels[row][col]);
      expect(found && tiling.tileNumbered(found.number)).toEqual(found);
      const letters = toText(tiling, { format: "letters" }).trimEnd().split("\n");
      expect(marksSeparateTiles(letters, labels)).toBe(true);
      expect(toText(tiling, { format: "letters", window }).trimEnd().split("\n")).toEqual(cut(letters, window));
    });
    fc.assert(property, { numRuns: 60 });
  });

  it("too large to keep is scanned to the same numbers", () => {
    const tiling = tile({ rows: 1501, cols: 1501, hole: [700, 701] });
    expect(check(toText(tiling))).toMatchObject({ verdict: "valid", holes: [[700, 701]], order: "rows" });
    expect(
      [
        [1500, 1500],
        [0, 0],
      ].map((cell) => Number(tiling.tileAt(cell).number)),
    ).toEqual([tiling.labels().at(-1), 1]);
  });

  it("of any size is refused by the theorem alone", async () => {
    expect(await solve({ rows: 3, cols: 10n ** 30n + 1n })).toMatchObject({
      verdict: "impossible",
      reason: { code: "odd-strip" },
    });
    expect(problemOf(() => tile({ rows: 6, cols: 10n ** 30n })).limit).toBe("rectangleSide");
  });
});

describe("a map", () => {
  const CLEAN = "..#.\n....\n.#..\n..##\n";

  it("reads back as it is written", () => {
    const regions = fc
      .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
      .chain(([rows, cols]) =>
        fc
          .uint8Array({ max: 1, minLength: rows * cols, maxLength: rows * cols })
          .map((present) => ({ rows, cols, present })),
      );
    fc.assert(fc.property(regions, (region) => void expect(parseMap(mapText(region))).toEqual(region)));
  });

  it.each([
    ["spaces", ". . # .\n. . . .\n. # . .\n. . # #"],
    ["commas, quotes and CRLF", '".",".","#","."\r\n.,.,.,.\r\n.,#,.,.\r\n.,.,#,#,\r\n,,,\r\n'],
    ["a ragged line and old line ends", "..#.\r....\v.#..\r..\r"],
    [
      "a title, a size, an indent and empty rows",
      "\uFEFF# My room, v1.2\n4 4\n\n  ..#.\n  ....\n\n  .#..\n  ..##  \nthe end\n",
    ],
    ["a Chinese keyboard", "我的房间\n。。＃。\n．．．．\n。＃。。\n。。＃＃\n"],
  ])("with %s is the clean one", (_name, text) => {
    expect(mapText(parseMap(text))).toBe(CLEAN);
  });

  it.each([
    ["...\n.x.\n", "character", 2],
    ["...\n ..\n", "gap", 2],
    ["...\n. .\n", "gap", 1],
    [".,.,.\n.,,.\n", "gap", 2],
    [". . .\n.   .\n", "gap", 2],
    [".,.\n,\n.,.\n", "gap", 2],
    ["\n \n", "empty", 1],
    ["1 1\n1 0\n", "character", 1],
    ["xox\n...\n...\n", "character", 1],
    ["...\n...\n111\n", "character", 3],
    [". . .\n. . .  # a note\n", "character", 2],
  ])("%j is refused, never guessed at", (text, cause, line) => {
    expect(problemOf(() => parseMap(text))).toMatchObject({ code: "bad-map", cause, line });
  });

  it.each(["grid", "csv", "json", "tiles", "letters"])("gives a tiling that check accepts as %s", (format) => {
    const map = "#.....\n......\n..#...\n......\n.....#\n";
    const text = toText(tile({ map }), { format });
    expect(check(text, { map })).toMatchObject({
      verdict: "valid",
      holes: [
        [0, 0],
        [2, 2],
        [4, 5],
      ],
    });
    // Cells that a list leaves out may be holes or uncovered, so it asks for them.
    expect(check(text)).toMatchObject(
      format === "tiles" ? { unreadable: { code: "holes-unclear", cells: 3 } } : { verdict: "valid" },
    );
  });
});

describe("long work", () => {
  const board = {
    size: 1500,
    holes: [
      [0, 0],
      [700, 700],
      [1499, 3],
    ],
  };

  it("is undecided at its time limit", async () => {
    expect(await solve({ ...board, timeLimit: 0.001 })).toEqual({ verdict: "undecided", seconds: 0.001 });
  });

  it("keeps a proved no when the limit ends while its reason is being shrunk", () => {
    const map = mapText(trapped(30, 0, 1));
    const clock = vi.spyOn(Date, "now");
    onTestFinished(() => clock.mockRestore());
    const lateAt = (reading) => {
      clock.mockClear().mockImplementation(() => (clock.mock.calls.length < reading ? 0 : 1e9));
      return problemOf(() => tile({ map, seed: 0 }));
    };
    const smallest = lateAt(Infinity).reason.cells;
    const { code, reason } = lateAt(clock.mock.calls.length);
    expect([code, reason?.code]).toEqual(["no-tiling", "patch"]);
    expect(reason.cells.length).toBeGreaterThan(smallest.length);
    expect(reason.cells).toEqual(expect.arrayContaining(smallest));
    expect(lateAt(2).code).toBe("undecided");
  });

  it("reports progress, and can be cancelled", async () => {
    const stop = new AbortController();
    await expect(
      count({ size: 21, signal: stop.signal, onProgress: () => stop.abort(new Error("enough")) }),
    ).rejects.toThrow("enough");
    const later = new AbortController();
    const onProgress = () => later.abort(new Error("no more"));
    await expect(solve({ ...board, size: 4095, signal: later.signal, onProgress })).rejects.toThrow("no more");
  });
});

describe("the command", () => {
  it.each([
    ["5 --hole 0,1", 1, "only 9 holes"],
    ["5x7", 1, "two holes"],
    ["1x4", 1, "1 over"],
    ["6 --hole 0,0", 1, "no hole"],
    ["3", 1, "-k 3"],
    ["5x9 --order textbook", 2, "2^k"],
    ["1500 --hole 0,0 --hole 9,9 --hole 5,7 --time-limit 0.001", 3, "--time-limit"],
    ["count 30", 2, "23"],
    ["gone.txt", 2, "no such file"],
  ])("answers %s with exit code %i and %j", (line, status, words) => {
    expect(tromino(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(words) });
  });

  it("shows the holes that would work", () => {
    expect(
      tromino("5 --hole 0,1")
        .stderr.split("\n")
        .filter((line) => /^\d/u.test(line))
        .map((line) => line.split("•").length - 1),
    ).toEqual([3, 0, 3, 0, 3]);
  });

  it("reads a map from a file in UTF-16 or from standard input, and draws a reason", () => {
    const cwd = scratch();
    writeFileSync(path.join(cwd, "room"), Buffer.from("\uFEFF..#\r\n...\r\n#..\r\n", "utf16le"));
    expect(tromino("room --hole 1,1", { cwd }).stdout).toBe("1 1 0\n1 0 2\n0 2 2\n");
    const input = ".#...\n##...\n.....\n";
    expect(JSON.parse(tromino("- --json --one-based", { input }).stdout)).toMatchObject({
      verdict: "impossible",
      reason: { cells: [[1, 1]] },
    });
    expect(tromino("- -o why.svg", { input, cwd }).status).toBe(1);
    expect(readFileSync(path.join(cwd, "why.svg"), "utf8")).toContain("#c8102e");
  });

  it("prints a count alone", () => {
    expect(tromino("count 8 --hole 0,0")).toEqual({ status: 0, stdout: "30355\n", stderr: "" });
    expect(tromino("count 7 --every-hole").stdout).toBe("34528\n");
  });
});
