import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { decode } from "fast-png";
import { decompressFrames, parseGIF } from "gifuct-js";
import { describe, expect, it, vi } from "vitest";
import { luminanceOf } from "../../../src/engine/draw/ink.ts";
import { tile, toBytes, toText } from "../../../src/index.ts";
import {
  cellsByLabel,
  collect,
  cut,
  marksSeparateTiles,
  plainRows,
  puzzles,
  recursiveOrders,
  toRows,
  withWindow,
} from "../../support/boards.js";
import { PATIENCE, onTerminal, tromino } from "../../support/command.js";
import { trace } from "../../support/trace.js";

const YELLOW = "#ffe14d";
const OUTLINE = "#16202e";
const EMPTY = "#f6f7f9";
const hex = (rgb) => `#${Buffer.from(rgb.slice(0, 3)).toString("hex")}`;

/** The colour of each pixel, as rows. */
async function png(tiling, options) {
  const { width, height, depth, data, palette } = decode(
    await collect(toBytes(tiling, { format: "png", ...options })),
    { checkCrc: true },
  );
  const colours = palette.map(hex);
  const stride = Math.ceil((width * depth) / 8);
  const ink = (y, x) => (depth === 8 ? data[y * stride + x] : (data[y * stride + (x >> 2)] >> (6 - 2 * (x & 3))) & 3);
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (__, x) => colours[ink(y, x)]));
}

/** The picture after each frame, and the frames. */
async function gif(tiling, options) {
  const bytes = await collect(toBytes(tiling, { format: "gif", ...options }));
  const parsed = parseGIF(new Uint8Array(bytes).buffer);
  const frames = decompressFrames(parsed, false);
  const canvas = Array.from({ length: parsed.lsd.height }, () => []);
  function* pictures() {
    for (const { dims, pixels, colorTable, transparentIndex } of frames) {
      const colours = colorTable.map(hex);
      for (const [at, ink] of pixels.entries()) {
        if (ink !== transparentIndex)
          canvas[dims.top + Math.floor(at / dims.width)][dims.left + (at % dims.width)] = colours[ink];
      }
      yield canvas;
    }
  }
  return { bytes, frames, pictures: pictures() };
}

describe("PNG", () => {
  it.each(["three", "random", "mono"])(
    "has a pixel a cell in which touching tiles differ, in the palette %s",
    async (palette) => {
      const property = fc.asyncProperty(withWindow(puzzles(0, 9)), async ([puzzle, window]) => {
        const pixels = await png(tile(puzzle), { cellSize: 1, window, palette });
        const labels = cut(plainRows(puzzle), window);
        expect([pixels.length, pixels[0].length]).toEqual([window.rows, window.cols]);
        expect(marksSeparateTiles(pixels, labels)).toBe(true);
        expect(pixels.flat().indexOf(palette === "mono" ? "#000000" : YELLOW)).toBe(labels.flat().indexOf(0));
      });
      await fc.assert(property, { numRuns: 25 });
    },
  );

  it("uses three colours, all darker than the hole", async () => {
    const colours = new Set((await png(tile({ k: 10, hole: [600, 3] }), { cellSize: 1 })).flat());
    expect(colours.size).toBe(4);
    expect([...colours].filter((colour) => luminanceOf(colour) > luminanceOf(YELLOW) - 0.2)).toEqual([YELLOW]);
  });

  it.each([
    ["level", "level", 4],
    ["shape", "orientation", 4],
  ])("gives the palette %s a colour for each %s", async (palette, key, count) => {
    const tiling = tile({ k: 4, hole: [5, 9] });
    const pixels = await png(tiling, { cellSize: 1, palette });
    const pairs = [...tiling.tiles()].flatMap((each) => each.cells.map(([row, col]) => [each[key], pixels[row][col]]));
    expect([new Set(pairs.map(String)).size, new Set(pairs.map((pair) => pair[1])).size]).toEqual([count, count]);
  });

  it("draws a line between two cells exactly where tiles meet", async () => {
    const puzzle = { k: 4, hole: [5, 9] };
    const pixels = await png(tile(puzzle), { cellSize: 10, numbers: false });
    const labels = plainRows(puzzle);
    const origin = pixels.findIndex((row) => row.includes(OUTLINE));
    const isLine = (y, x) => pixels[origin + y][origin + x] === OUTLINE;
    expect(
      labels.map((line, r) => line.map((_, c) => [isLine(10 * r + 5, 10 * c), isLine(10 * r, 10 * c + 5)])),
    ).toEqual(labels.map((line, r) => line.map((label, c) => [label !== line[c - 1], label !== labels[r - 1]?.[c]])));
  });

  it("shows at a step just the tiles laid by then", async () => {
    const property = fc.asyncProperty(puzzles(0, 4, recursiveOrders), fc.nat(), async (puzzle, pick) => {
      const events = trace(puzzle);
      const { step, t } = events[pick % events.length];
      const now = await png(tile(puzzle), { cellSize: 1, step });
      const finished = await png(tile(puzzle), { cellSize: 1 });
      expect(now.flat().map((colour, at) => colour === finished.flat()[at])).toEqual(
        plainRows(puzzle)
          .flat()
          .map((label) => label <= t),
      );
    });
    await fc.assert(property, { numRuns: 30 });
  });

  it("shows the top levels, in a window at k = 1024", async () => {
    const middle = 2n ** 1023n;
    const pixels = await png(tile({ k: 1024, hole: [0, 0] }), {
      cellSize: 1,
      levels: 1,
      window: { row: middle - 2n, col: middle - 2n, rows: 4, cols: 4 },
    });
    expect(pixels.map((row) => row.map((colour) => (colour === EMPTY ? "." : "#")).join(""))).toEqual([
      "....",
      "..#.",
      ".##.",
      "....",
    ]);
  });
});

describe("GIF", () => {
  it("lays a tile a frame in order, loops, and pauses at the end", async () => {
    const puzzle = { k: 3, hole: [2, 5], order: "hole-first" };
    const { bytes, frames, pictures } = await gif(tile(puzzle), { cellSize: 1 });
    const labels = plainRows(puzzle).flat();
    expect(Array.from(pictures, (picture) => picture.flat().map((colour) => colour !== EMPTY))).toEqual(
      Array.from({ length: 22 }, (_, laid) => labels.map((label) => label <= laid)),
    );
    expect(bytes.includes("NETSCAPE2.0")).toBe(true);
    expect(frames.at(-1).delay).toBeGreaterThanOrEqual(2000);
  });

  it.each([
    [4, 24, 86],
    [6, 2, 1366],
    [7, 2, 1367],
  ])("ends on the PNG at k = %i", async (k, cellSize, frameCount) => {
    const tiling = tile({ k, hole: [5, 9] });
    const { frames, pictures } = await gif(tiling, { cellSize });
    expect(frames).toHaveLength(frameCount);
    expect([...pictures].at(-1).join("\n") === (await png(tiling, { cellSize })).join("\n")).toBe(true);
  });
});

describe("vector pictures", () => {
  /** The cells inside an outline of 20-pixel cells, by the even-odd rule. */
  function cellsInside(points, [left, top], side) {
    const crossings = (y, x) => points.filter(([px, py], at) => px > x && py > y !== points.at(at - 1)[1] > y).length;
    return Array.from({ length: side * side }, (_, at) => [Math.floor(at / side), at % side]).filter(
      ([r, c]) => crossings(top + 20 * r + 10, left + 20 * c + 10) % 2 === 1,
    );
  }
  const svgPoints = (data) => {
    let [x, y] = /M(\S+) (\d+)/u.exec(data).slice(1).map(Number);
    return [
      [x, y],
      ...Array.from(data.matchAll(/([hv])(-?\d+)/gu), ([, axis, by]) =>
        axis === "h" ? [(x += Number(by)), y] : [x, (y += Number(by))],
      ),
    ];
  };
  const outlinesIn = {
    svg: (text) => Array.from(text.matchAll(/<path d="([^"]+)"/gu), (match) => svgPoints(match[1])),
    tikz: (text) =>
      Array.from(text.matchAll(/(\S+)--cycle/gu), (match) =>
        match[1].split("--").map((point) => point.slice(1, -1).split(",").map(Number)),
      ),
  };

  it.each(["svg", "tikz"])("%s has one six-cornered outline for each tile", (format) => {
    const property = fc.property(puzzles(1, 4), (puzzle) => {
      const outlines = outlinesIn[format](toText(tile(puzzle), { format, cellSize: 20 })).filter(
        (points) => points.length === 6,
      );
      const origin = [0, 1].map((axis) => Math.min(...outlines.flat().map((point) => point[axis])));
      const drawn = outlines.map((points) => String(cellsInside(points, origin, 2 ** puzzle.k)));
      expect(drawn).toHaveLength((4 ** puzzle.k - 1) / 3);
      expect(new Set(drawn)).toEqual(new Set(Array.from(cellsByLabel(plainRows(puzzle)).values(), String)));
    });
    fc.assert(property, { numRuns: 20 });
  });

  it("mark a step's sub-board, its split and its stand-in holes", () => {
    const property = fc.property(puzzles(2, 3, recursiveOrders), fc.nat(), (puzzle, pick) => {
      // The last tile leaves no empty cell for the split to show on.
      const lays = trace(puzzle)
        .filter(({ event }) => event === "lay")
        .slice(0, -1);
      const { step, t, stack } = lays[pick % lays.length];
      const [tr, tc, size] = ["tr", "tc", "size"].map((name) => Number(stack.at(-1)[name]));
      const svg = toText(tile(puzzle), { format: "svg", cellSize: 20, step, numbers: false });
      const group = (start) => outlinesIn.svg(svg.split(start)[1].split("</g>")[0]);
      const [left, top] = /<rect x="(\S+)" y="(\S+)"/u.exec(svg).slice(1).map(Math.ceil);
      const x = left + 20 * tc;
      const y = top + 20 * tr;
      const side = 20 * size;
      expect(group('<g fill="none" stroke="#b0228c"')).toEqual([
        [
          [x, y],
          [x + side, y],
          [x + side, y + side],
          [x, y + side],
        ],
      ]);
      expect(svg).toContain(`d="M${x} ${y + side / 2}h${side}M${x + side / 2} ${y}v${side}"`);
      const standIns = group('<g fill="#fff3b8"').map(([[px, py]]) => [
        Math.floor((py - top) / 20),
        Math.floor((px - left) / 20),
      ]);
      expect(standIns).toEqual(cellsByLabel(plainRows(puzzle)).get(Number(t)));
    });
    fc.assert(property, { numRuns: 30 });
  });

  it("cut a window off by a clip path, which Inkscape honours, and name each clip by its area", () => {
    const clips = new Map();
    for (const cellSize of [20, 30]) {
      const window = { row: 1, col: 1, rows: 4, cols: 5 };
      const svg = toText(tile({ k: 3, hole: [2, 5] }), { format: "svg", window, cellSize, step: 20 });
      expect(svg.match(/<svg/gu)).toHaveLength(1);
      const defined = [...svg.matchAll(/<clipPath id="(\S+)"><rect x="\S+" y="\S+" width="(\S+)" height="(\S+)"/gu)];
      const used = new Set(Array.from(svg.matchAll(/<g clip-path="url\(#(\S+)\)">/gu), ([, id]) => id));
      expect(defined.map(([, id]) => id)).toEqual([...used]);
      for (const [, id, ...sides] of defined) {
        expect(clips.has(id)).toBe(false);
        clips.set(id, sides.map((side) => Math.floor(side / cellSize)).join("×"));
      }
    }
    expect(new Set(clips.values())).toEqual(new Set(["5×4"]));
  });

  it("take a hole colour, and draw a legend of the four orientations", () => {
    const svg = toText(tile({ k: 0 }), { format: "svg", palette: "shape", holeColour: "f44" });
    expect(svg).toContain('fill="#ff4444"');
    expect(new Set(Array.from(svg.matchAll(/d="M\S+ \d+((?:[hv]-?\d+){5})z/gu), (match) => match[1])).size).toBe(4);
  });

  it("number each tile once where numbers fit, cut tiles too", () => {
    const puzzle = { k: 4, hole: [0, 0] };
    const window = { row: 1, col: 3, rows: 6, cols: 7 };
    const numbersAt = (cellSize) =>
      Array.from(
        toText(tile(puzzle), { format: "svg", window, cellSize })
          .split('fill="#5b6573"')[0]
          .matchAll(/>(\d+)</gu),
        (match) => Number(match[1]),
      );
    expect(numbersAt(40).toSorted((a, b) => a - b)).toEqual(
      [...new Set(cut(plainRows(puzzle), window).flat())].toSorted((a, b) => a - b),
    );
    expect(numbersAt(8)).toEqual([]);
  });
});

describe("the terminal", () => {
  it("shows each cell's number in colour", () => {
    const puzzle = { k: 4, hole: [5, 9] };
    const text = stripVTControlCharacters(toText(tile(puzzle), { format: "terminal", screen: { colour: "true" } }));
    const cells = text
      .trim()
      .split(/\s+/u)
      .slice(16)
      .map((word) => (word === "•" ? 0 : Number(word)));
    expect(toRows(cells, 17).map((row) => row.slice(1))).toEqual(plainRows(puzzle));
  });

  it("never draws past the screen, and keeps the hole in view", () => {
    const screens = fc.record({
      columns: fc.integer({ min: 10, max: 150 }),
      lines: fc.integer({ min: 5, max: 60 }),
      colour: fc.constantFrom("none", "true"),
    });
    const property = fc.property(puzzles(0, 9, recursiveOrders), screens, (puzzle, screen) => {
      const text = toText(tile(puzzle), { format: "terminal", screen });
      const lines = stripVTControlCharacters(text).slice(0, -1).split("\n");
      expect(lines.length).toBeLessThanOrEqual(screen.lines);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(screen.columns);
      expect(text).toMatch(screen.colour === "none" ? /[█▄]/u : /255;225;77/u);
    });
    fc.assert(property, { numRuns: 60 });
  });

  it("animates with keys, and gives the cursor back on Ctrl-C", async () => {
    const terminal = onTerminal("16 --hole 5,9 --animate");
    await vi.waitUntil(() => terminal.text.includes("/85 tiles"), PATIENCE);
    terminal.type(" ");
    const [, laid] = await vi.waitUntil(() => /(\d+)\/85 tiles, \d+ a second \(paused/u.exec(terminal.text), PATIENCE);
    terminal.type("\u001B[C");
    await vi.waitUntil(() => terminal.text.includes(`${Number(laid) + 1}/85`), PATIENCE);
    terminal.type("\u0003");
    expect(await terminal.closed).toBe(130);
    expect(terminal.text.endsWith("\u001B[?7h\u001B[?25h")).toBe(true);
  });
});

it.each([
  ["1024 -f svg", "--window 0,0,512x512"],
  ["256 -f tikz", "--window 0,0,128x128"],
  ["-k 13 -f png --cell-size 9", "--cell-size 8"],
  ["-k 17 -f png", "--window"],
  ["256 -f gif --cell-size 17", "--cell-size 16"],
  ["tree 64 -f svg --levels 6", "--levels 5"],
  ["steps -k 16", "--to"],
  ["8 --step 192", "191"],
  ["8 --animate", "board.gif"],
])("refuses %s, and names %s", (line, mend) => {
  expect(tromino(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(mend) });
});
