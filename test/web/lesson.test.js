import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { tile, toBytes } from "../../src/index.ts";
import { collect, everyHole, marksSeparateTiles, plainRows, toRows } from "../support/boards.js";
import {
  LAPTOP,
  PAGE_FILE,
  PHONE,
  cellPoint,
  coloursAt,
  eventually,
  linkOf,
  painted,
  scrolls,
  useBrowser,
  violations,
} from "../support/browser.js";
import { start } from "../support/command.js";

const open = useBrowser();
const YELLOW = "#ffe14d";
const sentence = (page) => page.locator(".sentence").innerText();
const place = (page) => page.locator(".position").innerText();
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** The colour of each cell of an 8×8 board, taken beside its number. */
async function boardColours(page) {
  const [x, y] = await cellPoint(page, [0, 0], 8);
  const [next] = await cellPoint(page, [0, 1], 8);
  return toRows(
    await coloursAt(
      page,
      everyHole(3).map(([row, col]) => [x + (col + 0.4) * (next - x), y + (row + 0.4) * (next - x)]),
    ),
    8,
  );
}

describe("the page", () => {
  it("is one file of at most 3.45 MB, which starts within its first 600 KB", () => {
    expect(statSync(PAGE_FILE).size).toBeLessThanOrEqual(3.45e6);
    const start = readFileSync(PAGE_FILE).subarray(0, 600_000).toString();
    expect(start).toContain('id="packed-');
    expect(start).not.toMatch(/cm-announced|Discard the class|State the assignment|WebAssembly\.instantiate/u);
  });

  it("is served on loopback", async () => {
    const [line] = await once(start("web --no-open").stderr, "data");
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//u.exec(String(line));
    expect(await sentence(await open("", { url }))).toContain("8×8");
    expect((await fetch(`${url}package.json`)).status).toBe(404);
  });

  it.each([
    ["a laptop, light, English", "", LAPTOP],
    ["a laptop, dark, Chinese", "#v=1&step=53&panel=stack", { colorScheme: "dark", locale: "zh-CN" }],
    ["a phone", "#v=1&k=100&step=99999&panel=cost&palette=shape", PHONE],
    ["a projector", "#v=1&present=1&step=2", LAPTOP],
  ])("has no axe violations and does not overflow on %s", async (_name, hash, options) => {
    const page = await open(hash, options);
    expect(await violations(page)).toEqual([]);
    expect(await scrolls(page)).toEqual({ x: false, y: options === PHONE });
    expect(/\p{Script=Han}/u.test(await sentence(page))).toBe(options.locale === "zh-CN");
    expect(await page.locator(".code").isVisible()).toBe(!hash.includes("present"));
  });
});

describe("the lesson", () => {
  it("opens on a tiled board, and re-tiles it while the hole is dragged", async () => {
    const page = await open();
    expect(marksSeparateTiles(await boardColours(page), plainRows({ k: 3, hole: [2, 5] }))).toBe(true);
    await page.mouse.move(...(await cellPoint(page, [2, 5], 8)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, [6, 1], 8)), { steps: 4 });
    const colours = await boardColours(page);
    expect([colours[6][1], marksSeparateTiles(colours, plainRows({ k: 3, hole: [6, 1] }))]).toEqual([YELLOW, true]);
  });

  it("steps by key, and the sentence, the code and the stack follow", async () => {
    const page = await open("#v=1&panel=stack");
    await press(page, "Home", "ArrowRight", "ArrowRight");
    expect(await sentence(page)).toMatch(/Lay tile 1 .* top right/u);
    expect(await page.locator("code[aria-current]").innerText()).toContain("int t = tile++");
    await press(page, "ArrowRight");
    expect((await page.locator(".stack tbody").innerText()).trim().split(/\s+/u).join(" ")).toBe(
      "#1 0 0 2 5 8 4 1 after line 16 returns: top right #2 0 0 3 3 4 – – running now",
    );
    // A 4×4 call takes 3·4² − 1 steps.
    await press(page, "ArrowDown");
    expect(await place(page)).toBe("49 of 191");
    await press(page, "ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft");
    expect(await place(page)).toBe("95 of 191");
    await press(page, "Home", "l", "ArrowRight", "ArrowRight");
    expect(await sentence(page)).toMatch(/Level 2.* 4 in all/u);
  });

  it.each(["ArrowRight", "ArrowDown"])("begins at the first step on %s", async (key) => {
    const page = await open();
    await press(page, "ArrowUp", key);
    expect(await place(page)).toBe("1 of 191");
  });

  it("carries its place from one pace to the other", async () => {
    const page = await open("#v=1&step=53");
    const places = [];
    // Step 53 is in a 2×2 call. Steps 2 and 4 lay the first tiles of levels 1 and 2.
    for (const keys of ["l", "l", "l ArrowLeft", "l", "ArrowLeft ArrowLeft l", "Home l", "End l"]) {
      await press(page, ...keys.split(" "));
      places.push(await place(page));
    }
    expect(places).toEqual(["3 of 3", "53 of 191", "2 of 3", "4 of 191", "1 of 3", "0 of 191", "3 of 3"]);
  });

  it("keeps in view what the sentence describes", async () => {
    const page = await open("#v=1&k=6&hole=50,50&step=13&basecases=1");
    const centre = () => linkOf(page).camera?.split(",").slice(0, 2).join();
    await press(page, "ArrowRight");
    await eventually(centre).toBe("8,8");
    await press(page, "Home");
    await eventually(centre).toBeUndefined();
    // Step 12277 of 12287 enters the last 1×1 calls, in the bottom right corner.
    await page.getByRole("slider").fill("9992");
    await eventually(centre).toBe("56,56");
    await press(page, "End");
    await eventually(centre).toBeUndefined();
  });

  it.each(["three", "shape", "level"])("colours the tree as the board, in the palette %s", async (palette) => {
    const page = await open(`#v=1&palette=${palette}`);
    const board = await boardColours(page);
    const fills = (call) =>
      page
        .getByTitle(`Call ${call},`)
        .locator("polygon")
        .evaluateAll((all) => all.map((each) => each.getAttribute("fill")));
    expect(await fills(1)).toEqual([board[3][3], YELLOW]);
    // The tile, the cell that stands in for the hole, and the pale square on it.
    expect(await fills(24)).toEqual([board[0][4], board[1][5], "#fff3b8"]);
    expect(await fills(29)).toEqual([board[0][7], board[1][6], "#fff3b8"]);
  });

  it("presents the code and the stack, by key or from a link", async () => {
    const page = await open("#v=1&present=1&step=53&show=code");
    const shown = () => Promise.all([".code", ".stack"].map((part) => page.locator(part).isVisible()));
    expect(await shown()).toEqual([true, false]);
    await press(page, "c");
    await eventually(shown).toEqual([false, true]);
    await press(page, "c");
    await eventually(() => linkOf(page).show).toBe("code,stack");
    await page.reload();
    await eventually(shown).toEqual([true, true]);
    expect([await violations(page), await scrolls(page)]).toEqual([[], { x: false, y: false }]);
  });

  it("has no English in Chinese, but for names", async () => {
    const page = await open("#v=1&lang=zh&step=53&palette=shape&order=hole,centre,TR,TL,BL,BR");
    await page.getByTitle("选项").click();
    await page.getByLabel("转到方格").fill("左");
    await page.getByLabel("转到方格").press("Enter");
    await page.getByRole("alert").waitFor();
    const text = await page.locator(".stage, .panels").allTextContents();
    expect(text.join().match(/[a-z]{2,}/giu)).toEqual(["Home", "End"]);
  });

  it("plays from the start to the end, and pauses", async () => {
    const page = await open("#v=1&speed=16");
    await page.locator(".primary").click();
    await eventually(() => place(page)).toMatch(/^\d\d of/u);
    await press(page, " ");
    expect(await page.locator(".primary").innerText()).toBe("Run");
    await press(page, "]", "]", " ");
    await eventually(() => place(page)).toBe("191 of 191");
    expect(await sentence(page)).toContain("Tiles used: 21");
  });

  it("jumps to a tile that is tapped and to a call of the tree", async () => {
    const page = await open("", PHONE);
    await page.touchscreen.tap(...(await cellPoint(page, [5, 1], 8)));
    expect(await sentence(page)).toContain("Lay tile 12");
    expect(await page.locator(".readout").innerText()).toBe("Tile 12 · level 2 · (6,1) (6,2) (5,1)");
    await page.getByTitle("Call 23,").tap();
    expect(await place(page)).toBe("50 of 191");
  });

  it("zooms by pinch", async () => {
    const page = await open("", PHONE);
    const [x, y] = await cellPoint(page, [4, 3], 8);
    const touch = await page.context().newCDPSession(page);
    for (const [type, spread] of [
      ["touchStart", 20],
      ["touchMove", 40],
      ["touchMove", 80],
    ]) {
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [
          { x: x - spread, y },
          { x: x + spread, y },
        ],
      });
    }
    // A quarter of the nine or so cells that were in view.
    await eventually(() => Number(linkOf(page).camera?.split(",")[2])).toBeLessThan(1.4);
  });

  it("goes from the whole of a 2^1024 board to single cells without losing its place", async () => {
    const row = 2n ** 1023n + 12_345n;
    const col = 3n ** 600n;
    const page = await open(`#v=1&k=1024&hole=${row},${col}&basecases=1`);
    expect(await page.locator(".readouts").innerText()).toMatch(/Each square is 2¹⁰²⁰/u);
    await press(page, "h", "PageDown", "PageDown", "PageUp", "PageUp", "d", "a");
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    const points = everyHole(3).map(([r, c]) => [x + width / 2 + (c - 4) * 32 + 9, y + height / 2 + (r - 4) * 32 + 9]);
    const [{ labels }] = tile({ k: 1024, hole: [row, col] }).bands({ row: row - 4n, col: col - 4n, rows: 8, cols: 8 });
    const colours = toRows(await coloursAt(page, points), 8);
    expect([colours[4][4], marksSeparateTiles(colours, toRows(labels, 8))]).toEqual([YELLOW, true]);
    await page.getByRole("slider").fill("5000");
    await eventually(() => linkOf(page).step).toBe(String((3n * 4n ** 1024n - 1n) / 2n));
  });

  it("keeps the hole under the pointer while the wheel zooms a thousand doublings", async () => {
    const page = await open(`#v=1&k=1024&hole=${2n ** 1024n / 3n},${(2n ** 1024n * 4n) / 5n}`);
    const point = await cellPoint(page, [1000 / 3 - 0.5, 800 - 0.5], 1000);
    await page.mouse.move(...point);
    for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, -24_000);
    await eventually(() => Number(linkOf(page).camera?.split(",")[2])).toBeLessThan(2);
    expect(await coloursAt(page, [[point[0] + 50, point[1] + 50]])).toEqual([YELLOW]);
  });

  it("goes to a typed cell, or says why not", async () => {
    const page = await open("#v=1&k=40&hole=0,0");
    await page.getByTitle("Options").click();
    const field = page.getByLabel("Go to cell");
    await field.fill("2^40,0");
    await field.press("Enter");
    expect(await page.getByRole("alert").innerText()).toContain("off the");
    await field.fill("2^39, 2^39");
    await field.press("Enter");
    expect(await page.locator(".readout").innerText()).toContain("Tile 1 · level 1");
    expect(await violations(page)).toEqual([]);
  });

  it.each([
    ["", {}],
    ["&step=52", { step: 52 }],
    ["&level=2", { levels: 2 }],
  ])("downloads what the library writes, at '%s'", async (link, progress) => {
    const page = await open(`#v=1&palette=shape${link}`);
    await page.getByTitle("Download").click();
    const tiling = tile({ k: 3, hole: [2, 5] });
    for (const [name, options] of [
      ["SVG", { format: "svg", palette: "shape", ...progress }],
      ["PNG", { format: "png", palette: "shape", ...progress }],
      ["GIF animation", { format: "gif", palette: "shape" }],
      ["TikZ", { format: "tikz", palette: "shape", ...progress }],
      ["Final numbers (text)", {}],
    ]) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name, exact: true }).click(),
      ]);
      const expected = await collect(toBytes(tiling, options));
      // Two compressors may differ, so a PNG is compared by its pixels.
      const content = (bytes) => (name === "PNG" ? Buffer.from(decode(bytes).data) : bytes);
      expect(content(readFileSync(await download.path())).equals(content(expected))).toBe(true);
    }
  });
});

describe("links", () => {
  it("of version 1 open whole, and are written back the same", async () => {
    const stored = readFileSync(new URL("../stored/lesson-link-v1.txt", import.meta.url), "utf8").trim();
    const page = await open(stored);
    expect(await place(page)).toBe("7 / 767 步");
    expect(await page.locator(".code pre").innerText()).toContain("elif dr < tr + s and dc >= tc + s");
    await press(page, "ArrowRight");
    await eventually(() => new URL(page.url()).hash).toBe(stored.replace("step=7", "step=8"));
  });

  it("that are damaged give a message and the default board", async () => {
    const page = await open();
    for (const hash of [
      "#k=4",
      "#v=1&k=4&hole=5,",
      "#v=1&k=4&step=768",
      "#v=1&k=2000",
      "#v=1&k=4&camera=1,2",
      "#v=1&order=%3Cb%3E%",
      "#v=2&k=4",
    ]) {
      await page.evaluate((next) => (location.hash = next), hash);
      await painted(page);
      expect(await page.getByRole("status").innerText()).toMatch(hash.startsWith("#v=2") ? /newer/u : /damaged/u);
      expect(await place(page)).toBe("191 of 191");
      await page.getByTitle("Dismiss").click();
    }
  });
});
