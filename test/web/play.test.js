import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  PAGE_URL,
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

const open = useBrowser();
const PLAY = "#v=1&view=play";
const KEY = "tromino.play";
const stored = (name) => readFileSync(new URL(`../stored/play-${name}-v1.txt`, import.meta.url), "utf8").trim();
const sentence = (page) => page.locator(".sentence").innerText();
const says = (page) => eventually(() => sentence(page));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const saved = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const free = async (page) => Number(/(\d+) cells/u.exec(await page.locator("canvas").getAttribute("aria-label"))[1]);
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const visit = (page, hash) => page.goto(page.url().replace(/#.*/u, hash));
const gamesListed = (page) => page.locator(".games .entry").allInnerTexts();
async function reloadWith(page, text) {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await page.reload();
  await painted(page);
}

describe("the Play view", () => {
  it("is played with a mouse, from the first board through a dead end to a reload", async () => {
    const page = await open(PLAY);
    const corner = await cellPoint(page, [1, 0], 2);
    await page.mouse.click(...corner);
    await says(page).toContain("does not fit");
    const arm = [await cellPoint(page, [0, 0], 2)];
    const before = await coloursAt(page, arm);
    await page.mouse.click(...corner, { button: "right" });
    expect(await coloursAt(page, arm)).not.toEqual(before);
    await page.mouse.click(...corner);
    await says(page).toContain("Solved");
    await button(page, "Next: 4×4").click();
    await painted(page);

    await page.mouse.move(...(await cellPoint(page, [0, 1], 4)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, [1, 1], 4)));
    await page.mouse.move(...(await cellPoint(page, [1, 0], 4)));
    await page.mouse.up();
    await says(page).toBe("Laid a tile on (1,1) (1,0) (0,1). Cells left: 12.");
    await button(page, "Hint").click();
    await says(page).toContain("Move 1 spoilt the board");
    expect(await coloursAt(page, [await cellPoint(page, [0, 0], 4)])).toEqual(["#c8102e"]);
    expect([await violations(page), await scrolls(page)]).toEqual([[], { x: false, y: false }]);
    await button(page, "Take it back").click();
    await button(page, "Finish it").click();
    await says(page).toContain("Finished for you");
    await eventually(() => linkOf(page).at).toBe("3");

    // The reload comes before the address has caught up with this move.
    await page.mouse.click(...(await cellPoint(page, [0, 0], 4)));
    await page.reload();
    expect(await free(page)).toBe(3);
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    expect(await free(page)).toBe(15);
    expect(await page.getByRole("img", { name: "covered" }).count()).toBe(1);
  });

  it("turns a laid tile in its box, and follows a move made in another tab", async () => {
    const page = await open(`${PLAY}&map=4x4.r7-1-8&moves=3,0BL&at=1`);
    await page.mouse.click(...(await cellPoint(page, [3, 0], 4)), { button: "right" });
    await eventually(() => linkOf(page).moves).toBe("3,0BL.x3,0_2,0TL");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, "Undo").click();
    await eventually(() => linkOf(page).at).toBe("1");
  });

  it("is played by keyboard alone, on one's own boards too", async () => {
    const page = await open(PLAY);
    await press(page, "ArrowDown", "ArrowDown", "r");
    expect(await page.locator(".spoken").innerText()).toContain("(1,0) is free; Enter lays (1,0) (1,1) (0,0).");
    await press(page, "Enter");
    await says(page).toContain("Solved");
    await press(page, "z");
    await says(page).toBe("Undid move 1.");
    await press(page, "Control+y", "n", "h");
    await says(page).toContain("Try a tile on (2,1) (2,2) (1,1)");
    await press(page, "n");
    await says(page).toContain("Cells left: 12");

    const submit = async (size) => {
      await page.getByLabel("Rows × columns").fill(size);
      await press(page, "Enter");
    };
    await submit("100");
    expect(await page.getByRole("alert").innerText()).toContain("limit of 64");
    await submit("3");
    await says(page).toContain("There is no tiling");
    await button(page, "Map").press("Enter");
    await button(page, "Start").press("Enter");
    await eventually(() => free(page)).toBe(24);
    await button(page, "Finish it").press("Enter");
    await eventually(() => free(page)).toBe(0);
  });

  it("is played by touch, in Chinese, with no storage", async () => {
    const page = await open(PLAY, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
    await page.reload();
    await button(page, "拐角在左下").tap();
    await page.touchscreen.tap(...(await cellPoint(page, [0, 0], 2)));
    await says(page).toContain("成功");
    expect(await page.locator(".banner").innerText()).toContain("不允许");
    expect([await violations(page), (await scrolls(page)).x]).toEqual([[], false]);
    await page.touchscreen.tap(...(await cellPoint(page, [1, 1], 2)));
    await says(page).toContain("已拿起");
  });

  it("opens the stored save and link, and keeps one's own game until a move is made", async () => {
    const page = await open(PLAY);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, stored("save")]);
    await page.goto("about:blank");
    await page.goto(PAGE_URL + PLAY);
    expect(await free(page)).toBe(12);
    await page.goto(page.url().replace(/#.*/u, stored("link")));
    await eventually(() => free(page)).toBe(9);
    await button(page, "Redo").click();
    expect([await free(page), await saved(page)]).toEqual([6, stored("save")]);
    await button(page, "Back to my game").click();
    expect(await free(page)).toBe(12);
    await page.goto(page.url().replace(/#.*/u, stored("link").replace(/\.3,0.*/u, "")));
    expect(await page.locator(".notice").innerText()).toContain("damaged");
  });

  it("outlines every tile that a hint asks to lift", async () => {
    // Each of the two tiles shuts in a corner.
    const page = await open(`${PLAY}&map=4x4.b_9P&moves=1,1BR.2,2TL&at=2`);
    const edge = async (row, col) => {
      const [x, y] = await cellPoint(page, [row, col], 4);
      return [(x + (await cellPoint(page, [row, col + 1], 4))[0]) / 2, y];
    };
    await button(page, "Hint").click();
    await button(page, "Take back 2 tiles").waitFor();
    const [first, second] = await coloursAt(page, [await edge(1, 1), await edge(2, 1)]);
    expect([first, second]).toEqual(["#b0228c", "#b0228c"]);
  });

  it("keeps one's own game beside a friend's on the same board, and lists, deletes and restores games", async () => {
    const page = await open(PLAY);
    await reloadWith(page, stored("save"));
    await button(page, "8×8").click();
    await visit(page, stored("link"));
    await eventually(() => free(page)).toBe(9);
    await page.mouse.click(...(await cellPoint(page, [0, 0], 4)));
    await page.mouse.click(...(await cellPoint(page, [2, 1], 4)));
    await eventually(() => free(page)).toBe(15);
    await button(page, "Back to my game").click();
    const all = ["4×4\n1 tile, 12 cells left", "4×4 · from a link\n0 tiles, 15 cells left", "2×2\n1 tile, all covered"];
    expect([await free(page), await gamesListed(page)]).toEqual([12, all]);
    await page.reload();
    await page.getByRole("button", { name: "from a link" }).click();
    expect(await free(page)).toBe(15);
    await button(page, "Delete this game (2×2)").click();
    expect(await gamesListed(page)).toEqual([all[1], all[0]]);
    await button(page, "Restore deleted game").click();
    expect([await gamesListed(page), await violations(page)]).toEqual([all.toReversed(), []]);
  });

  it("goes back from a link to one's game on its board, and reloads that game whatever the address says", async () => {
    const page = await open(PLAY);
    await reloadWith(page, stored("save"));
    await page.locator(".ladder button").first().click();
    await visit(page, stored("link"));
    await button(page, "Back to my game").click();
    await eventually(() => linkOf(page).at).toBe("1");
    expect(await free(page)).toBe(12);
    // What a reload finds when it overtakes a write of the address.
    await page.evaluate(() => history.replaceState(null, "", location.hash.replace("at=1", "at=2")));
    await page.reload();
    expect([await free(page), await page.locator(".banner").count()]).toEqual([12, 0]);
  });

  it("says Solved only of a game that the player finished", async () => {
    const page = await open(PLAY);
    await press(page, "h");
    await button(page, "Lay it").click();
    await page.reload();
    await says(page).toContain("Solved");
    await button(page, "Undo").click();
    await button(page, "Finish it").click();
    await says(page).toContain("Finished for you");
    await page.reload();
    await says(page).toContain("Finished for you");
    expect(await page.locator(".toolbar .icon").count()).toBe(0);
  });

  it("keeps warning of a board that has no tiling, and refuses a bad one in Chinese alone", async () => {
    const page = await open(`${PLAY}&map=3x3.r9&lang=zh`);
    await says(page).toContain("无法覆盖");
    await page.mouse.click(...(await cellPoint(page, [1, 1], 3)));
    await says(page).toMatch(/还剩 6 个方格.*无法覆盖/u);
    await page.reload();
    await says(page).toContain("无法覆盖");
    for (const [size, hole] of [
      ["1.5", ""],
      ["8", "2.5,2"],
    ]) {
      await page.getByLabel("行数 × 列数").fill(size);
      await page.getByLabel("特殊方格（行,列）").fill(hole);
      await button(page, "开始").click();
      await eventually(() => page.getByRole("alert").innerText()).toContain(hole.slice(0, 3) || size);
      expect(await page.getByRole("alert").innerText()).not.toMatch(/[a-z]/iu);
    }
  });

  it.each([
    [390, 844],
    [844, 390],
  ])("shows the board with its controls on a %i×%i phone, where Turn turns the tile in hand", async (width, height) => {
    const page = await open(`${PLAY}&map=4x4.b_9P`, { ...PHONE, viewport: { width, height } });
    await page.touchscreen.tap(...(await cellPoint(page, [1, 1], 4)));
    await button(page, "Turn").tap();
    expect(await button(page, "Elbow at bottom left").getAttribute("aria-pressed")).toBe("true");
    await visit(page, `${PLAY}&map=4x4.b_9P&moves=1,1BR.3,3BR&at=2`);
    await button(page, "Back to my game").waitFor();
    await button(page, "Hint").tap();
    await says(page).toContain("spoilt");
    const board = await page.locator("canvas").boundingBox();
    const buttons = await page.locator(".buttons").boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(320);
    expect(Math.max(board.y + board.height, buttons.y + buttons.height)).toBeLessThanOrEqual(height);
    expect([await page.evaluate(() => scrollY), (await scrolls(page)).x]).toEqual([0, false]);
  });

  it("never writes over a newer or damaged save", async () => {
    const page = await open(PLAY);
    for (const [text, word] of [
      ['{"version":3}', "newer"],
      [stored("save").slice(0, 40), "damaged"],
    ]) {
      await reloadWith(page, text);
      await button(page, "7×7").click();
      await button(page, "Finish it").click();
      await says(page).toContain("Finished");
      expect(await page.locator(".banner").innerText()).toContain(word);
      expect(await saved(page)).toBe(text);
      await button(page, "2×2").click();
    }
    await button(page, "Delete it").click();
    expect(JSON.parse(await saved(page)).version).toBe(2);
  });
});
