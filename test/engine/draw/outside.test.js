// Pictures of a shaped board: a missing cell on its own is a hole, and several together are not drawn.
import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, it } from "vitest";
import { boardOfRegion } from "../../../src/engine/board/board.ts";
import { wholeOf } from "../../../src/engine/board/window.ts";
import { blankScene } from "../../../src/engine/draw/blank-scene.ts";
import { pngImage } from "../../../src/engine/draw/pictures.ts";
import { parseMap } from "../../../src/engine/formats/map.ts";
import { tile, toBytes, toText } from "../../../src/index.ts";
import { collect } from "../../support/boards.js";
import { tromino } from "../../support/command.js";

const YELLOW = "#ffe14d";
const WHITE = "#ffffff";
/** One hole, at 0,0, and a missing corner of eight cells. */
const MAP = "#...\n....\n..##\n..##\n..##\n..##\n";

async function pixelsOf(chunks) {
  const { width, height, data, palette } = decode(await collect(chunks));
  const colours = palette.map((rgb) => `#${Buffer.from(rgb).toString("hex")}`);
  return Array.from({ length: height }, (_, y) =>
    Array.from(data.slice(y * width, (y + 1) * width), (ink) => colours[ink]),
  );
}
const kindOf = (colour) => ({ [YELLOW]: "o", [WHITE]: " " })[colour] ?? ".";

it("leaves out just the missing cells that touch another, in any window", async () => {
  const maps = fc.array(fc.stringMatching(/^[.#]{5}$/u), { minLength: 3, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(maps, fc.nat(2), fc.nat(4), async (lines, top, left) => {
      const board = boardOfRegion(parseMap(lines.join("\n")));
      const { rows, cols } = wholeOf(board);
      const window = { row: BigInt(top), col: BigInt(left), rows: rows - BigInt(top), cols: cols - BigInt(left) };
      const scene = blankScene(board, { window, palette: { tiles: [], legend: [] }, numbers: false, oneBased: false });
      const touches = (r, c) => [lines[r - 1]?.[c], lines[r + 1]?.[c], lines[r][c - 1], lines[r][c + 1]].includes("#");
      const expected = lines.map((line, r) => line.replaceAll("#", (_, c) => (touches(r, c) ? " " : "o")).slice(left));
      const pixels = await pixelsOf(pngImage(scene, { cell: 1 }));
      expect(pixels.map((row) => row.map(kindOf).join(""))).toEqual(expected.slice(top));
    }),
    { seed: 1, numRuns: 50 },
  );
});

it("draws one hole and nothing outside, in each format", async () => {
  const tiling = tile({ map: MAP });
  const png = (options) => pixelsOf(toBytes(tiling, { format: "png", ...options }));
  const cells = (await png({ cellSize: 1 })).map((row) => row.map(kindOf).join(""));
  expect(cells).toEqual(["o...", "....", "..  ", "..  ", "..  ", "..  "]);
  const pixels = await png({ cellSize: 20, numbers: false });
  const corner = pixels.slice(-70).flatMap((row) => row.slice(-30));
  expect(new Set(corner)).toEqual(new Set([WHITE]));
  expect(toText(tiling, { format: "tikz" }).match(/circle/gu)).toHaveLength(1);
  expect(toText(tiling, { format: "svg" }).match(/<circle/gu)).toHaveLength(1);
  const coloured = toText(tiling, { format: "terminal", screen: { colour: "true" } });
  expect(stripVTControlCharacters(coloured).match(/[•·]/gu)).toEqual(["•"]);
});

it("gives a blank board and a tiled one the outline of their shape", () => {
  const run = (line, input) => tromino(line, { input: Buffer.from(input) }).stdout;
  expect(run("blank - --ascii --no-numbers", "..\n..\n.#\n.#\n").replaceAll(/ +$/gmu, "")).toBe(
    "+---+---+\n|   :   |\n+...+...+\n|   :   |\n+...+---+\n|   |\n+...+\n|   |\n+---+\n",
  );
  expect(run("- --format terminal --ascii", MAP).match(/###/gu)).toHaveLength(1);
});
