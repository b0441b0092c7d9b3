import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { mapText } from "../../src/engine/formats/map.ts";
import {
  PHONE,
  cellPoint,
  coloursAt,
  eventually,
  linkOf,
  scrolls,
  useBrowser,
  violations,
} from "../support/browser.js";
import { planted } from "../support/maps.js";

const open = useBrowser();
const SOLVE = "#v=1&view=solve";
const YELLOW = "#ffe14d";
const RED = "#c8102e";
const BARE = "#c5cedb";
const text = (page, selector) => eventually(() => page.locator(selector).innerText());
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const colours = async (page, cells, ...size) =>
  coloursAt(page, await Promise.all(cells.map((cell) => cellPoint(page, cell, ...size))));

async function makeRectangle(page, size) {
  await page.getByLabel("Rectangle").fill(size);
  await click(page, "Make");
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await download.path(), "utf8");
}

const drop = (page, name, content) =>
  page.evaluate(
    ([name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, content],
  );

describe("the Solve view", () => {
  it("takes a rectangle, shows the holes that work, tiles it, counts, and gives it back", async () => {
    const page = await open(SOLVE);
    await text(page, ".sentence").toContain("30 tiles cover");
    expect(await violations(page)).toEqual([]);
    expect(await scrolls(page)).toEqual({ x: false, y: false });

    await makeRectangle(page, "0x3");
    await text(page, ".field .fault").toContain('"0x3" is not a size');
    await makeRectangle(page, "2^13");
    await text(page, ".field .fault").toContain("4096×4096");
    await makeRectangle(page, "５×５");
    await text(page, ".note").toContain("9 of the 25");
    expect(
      await colours(
        page,
        [
          [0, 0],
          [0, 1],
          [2, 4],
        ],
        5,
      ),
    ).toEqual([YELLOW, BARE, YELLOW]);

    await makeRectangle(page, "8");
    await page.mouse.click(...(await cellPoint(page, [0, 0], 8)));
    await text(page, ".tilings dd").toBe("30,355");
    await eventually(() => linkOf(page).map).toBe("8x8.r0-1-1r");
    expect(await downloaded(page, () => click(page, "Save the map"))).toBe(`#.......\n${"........\n".repeat(7)}`);
    await page.locator("summary").click();
    const grid = await downloaded(page, () => click(page, "Final numbers (text)"));
    expect(
      grid
        .trim()
        .split(/\s+/u)
        .map(Number)
        .toSorted((a, b) => a - b),
    ).toEqual(Array.from({ length: 64 }, (_, at) => Math.ceil(at / 3)));
  });

  it("keeps its tiles during a stroke, undoes it as one, and works by keyboard", async () => {
    const page = await open(`${SOLVE}&map=6x6.r10`);
    await text(page, ".sentence").toContain("12 tiles");
    const [tile] = await colours(page, [[5, 5]], 6);
    await page.keyboard.press("e");
    await page.mouse.move(...(await cellPoint(page, [0, 0], 6)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, [0, 3], 6)));
    await text(page, ".sentence").toContain("an area of 32");
    expect(await colours(page, [[5, 5]], 6)).toEqual([tile]);
    await page.mouse.up();
    expect(await colours(page, [[5, 5]], 6)).toEqual([BARE]);
    await page.keyboard.press("z");
    await text(page, ".sentence").toContain("12 tiles");

    await page.mouse.move(0, 0);
    await page.locator("canvas").focus();
    for (const key of ["ArrowUp", "Enter", "ArrowUp", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await text(page, ".cells dd").toBe("33");
    await text(page, ".readout").toBe("(2,2) missing");
  });

  it("opens dropped maps, marks a reason, and lets a long search be cancelled", async () => {
    const page = await open(SOLVE);
    await drop(page, "<b>.txt", "...\n.x.\n...\n");
    await text(page, ".notice").toContain('"<b>.txt": Line 2 of the map has "x"');
    await drop(page, "spur.txt", "..###\r\n.....\r\n..###\r\n");
    await text(page, ".sentence").toContain("No tile fits on the cell 1,3");
    expect(
      await colours(
        page,
        [
          [1, 3],
          [1, 0],
        ],
        3,
        5,
      ),
    ).toEqual([RED, BARE]);

    await drop(page, "hard.txt", mapText(planted(600, 28, 1)));
    await text(page, ".sentence").toContain("Searching");
    await click(page, "Cancel");
    await text(page, ".sentence").toContain("undecided");
    await text(page, ".facts .fault").toContain("too large for a link");
    await eventually(() => linkOf(page).map).toBe("too-large");
    await click(page, "Search again");
    await text(page, ".sentence").toContain("Searching");
    await page.evaluate((hash) => (location.hash = hash), `${SOLVE}&map=5x5.rc-1`);
    await text(page, ".notice").toContain("damaged");
  });

  it("moves the hole to the dot that is clicked, and shows the dots that it promises", async () => {
    const page = await open(`${SOLVE}&map=5x5.rp`);
    const flip = async (cell, map) => {
      await page.mouse.click(...(await cellPoint(page, cell, 5)));
      await eventually(() => linkOf(page).map).toBe(map);
    };
    await flip([2, 2], "5x5.rc-1-c");
    await flip([0, 0], "5x5.r0-1-o");
    await flip([0, 1], "5x5.r0-2-n");

    await makeRectangle(page, "5x200");
    await text(page, ".note").toContain("998 of the 1000 cells work as the one hole. Click a yellow dot");
    const [dotted, failing] = await colours(
      page,
      [
        [2, 100],
        [2, 1],
      ],
      5,
      200,
    );
    expect([dotted, failing]).toEqual([YELLOW, BARE]);
    await makeRectangle(page, "5x2000");
    await text(page, ".note").toContain("Zoom in");
  });

  it("never shows an earlier map's answer or tiles for a later one", async () => {
    const page = await open(SOLVE);
    await makeRectangle(page, "600");
    await text(page, ".sentence").toContain("120000 tiles");
    await drop(page, "hard.txt", mapText(planted(600, 28, 1)));
    await text(page, ".sentence").toContain("Searching");
    await page.locator(".sentence").evaluate((sentence) => {
      window.said = [];
      const watch = new MutationObserver(() => window.said.push(sentence.textContent));
      watch.observe(sentence, { subtree: true, childList: true, characterData: true });
    });
    await click(page, "Cancel");
    await click(page, "Search again");
    await click(page, "Cancel");
    await text(page, ".sentence").toContain("undecided");
    const row = await colours(
      page,
      Array.from({ length: 50 }, (_, at) => [300, 10 * at]),
      600,
    );
    expect(row).toContain(BARE);
    expect(row.filter((colour) => ["#8ec5f0", "#ec8b57", "#27477a"].includes(colour))).toEqual([]);
    expect(String(await page.evaluate(() => window.said))).not.toContain("tiles cover");
  });

  it("opens the stored link to a tiling, steps from it, and shades the cells once the hole is gone", async () => {
    const link = readFileSync(new URL("../stored/solve-nth-link-v1.txt", import.meta.url), "utf8").trim();
    const page = await open(link);
    await text(page, ".nth").toBe("Tiling 32 of 32");
    // The corner's tile is an L in the last tiling, and a Γ in the first. The corner's middle has a dot.
    const cornerHas = async () => {
      const [corner, ...near] = await colours(
        page,
        [
          [0.3, 0],
          [0, 1],
          [1, 0],
        ],
        5,
      );
      return near.map((colour) => colour === corner);
    };
    expect(await cornerHas()).toEqual([false, true]);
    await click(page, "Next tiling");
    await text(page, ".nth").toBe("Tiling 1 of 32");
    expect(await cornerHas()).toEqual([true, true]);
    await eventually(() => linkOf(page).nth).toBe("1");
    await click(page, "Previous tiling");
    await text(page, ".nth").toBe("Tiling 32 of 32");
    await click(page, "Another");
    await text(page, ".nth").toMatch(/^Tiling (?!32)\d+ of 32$/u);

    await click(page, "Fill");
    await text(page, ".shades").toMatch(/^0\s+8\s+32$/u);
    await eventually(() => linkOf(page).nth).toBeUndefined();
    expect(
      await colours(
        page,
        [
          [0, 1],
          [0.3, 0],
          [2.3, 2],
        ],
        5,
      ),
    ).toEqual([BARE, "#fff3c4", "#722410"]);
    await page.mouse.move(...(await cellPoint(page, [0, 2], 5)));
    await page.getByText("(0,2) as the hole: 16 tilings").waitFor();
    expect(await violations(page)).toEqual([]);

    await page.evaluate((hash) => (location.hash = hash), link.replace("nth=32", "nth=33"));
    await page.getByText("numbered from 1 to 32").waitFor();

    await makeRectangle(page, "12");
    await click(page, "Previous tiling");
    await text(page, ".nth").toMatch(/^Tiling (\d+,){3}/u);
    const lines = await page.locator(".nth").evaluate((line) => {
      line.style.width = "75px";
      const range = document.createRange();
      return [...line.childNodes]
        .filter((node) => /^\d+,$/u.test(node.textContent))
        .map((group) => {
          range.selectNode(group);
          return range.getClientRects().length;
        });
    });
    expect(new Set(lines)).toEqual(new Set([1]));
    await page.evaluate((hash) => (location.hash = hash), `${SOLVE}&map=17x17.r81&shade=1`);
    await click(page, "Cancel");
    expect(await page.getByRole("checkbox").isChecked()).toBe(false);
  });

  it("opens the stored link on a phone, in Chinese, and paints and pans by touch", async () => {
    const link = readFileSync(new URL("../stored/solve-link-v1.txt", import.meta.url), "utf8").trim();
    const page = await open(link, { ...PHONE, colorScheme: "dark" });
    await text(page, ".sentence").toContain("8 块L型骨牌");
    expect(await violations(page)).toEqual([]);
    expect((await scrolls(page)).x).toBe(false);

    const screen = await page.context().newCDPSession(page);
    const swipe = async (...cells) => {
      const points = await Promise.all(cells.map((cell) => cellPoint(page, cell, 5)));
      for (const [at, [x, y]] of points.entries())
        await screen.send("Input.dispatchTouchEvent", {
          type: at ? "touchMove" : "touchStart",
          touchPoints: [{ x, y }],
        });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await click(page, "显示整个棋盘（0）");
    await swipe([2, 2]);
    await text(page, ".cells dd").toBe("25");
    await click(page, "擦除");
    await swipe([4, 0], [2, 0], [0, 0]);
    await text(page, ".cells dd").toBe("20");
    await click(page, "放大（+）");
    await click(page, "平移");
    await swipe([2, 3], [2, 2], [2, 1]);
    await eventually(() => linkOf(page).camera).toMatch(/^2\.5,3\.5,/u);
    await text(page, ".cells dd").toBe("20");
  });
});
