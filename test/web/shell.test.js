// What every view shares: the history, the focus, menus, notices and the board widget.
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { PAGE_FILE, PHONE, cellPoint, coloursAt, eventually, linkOf, painted, useBrowser } from "../support/browser.js";
import { scratch } from "../support/command.js";

const open = useBrowser();
const tab = (page, name) => page.locator("header nav").getByRole("button", { name }).click();
const shown = (page) => page.locator("header [aria-current]").textContent();
const PLAY = "#v=1&view=play&map=4x4.b_9P";

describe("the history", () => {
  it("keeps each view's place through a reload", async () => {
    const page = await open("#v=1&k=4&hole=1,7&step=200");
    await tab(page, "Check");
    await page.reload();
    await tab(page, "Learn");
    await eventually(() => linkOf(page)).toMatchObject({ k: "4", hole: "1,7", step: "200" });
  });

  it("goes back to the last view, and undoes nothing in it", async () => {
    const page = await open("#v=1&step=3");
    await tab(page, "Solve");
    await tab(page, "Learn");
    await page.keyboard.press("ArrowRight");
    await eventually(() => linkOf(page)).not.toMatchObject({ step: "3" });
    const { step } = linkOf(page);
    await page.goBack();
    await eventually(() => shown(page)).toBe("Solve");
    await page.goBack();
    await eventually(() => linkOf(page)).toMatchObject({ view: "lesson", step });
  });

  it("copies a link with the browser's language", async () => {
    const page = await open("", { locale: "zh-CN", permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("button", { name: "复制当前状态的链接" }).click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain("lang=zh");
  });
});

describe("the focus", () => {
  it("leaves a field at Enter, and a list once the mouse has chosen", async () => {
    const page = await open("#v=1&step=1");
    await page.locator("input[type=number]").fill("5");
    await page.keyboard.press("Enter");
    await page.keyboard.press("0");
    await page.keyboard.press("f");
    await eventually(() => linkOf(page)).toMatchObject({ k: "5", present: "1" });
    const speed = page.locator("select").first();
    await speed.focus();
    await speed.selectOption("4");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Escape");
    await eventually(() => linkOf(page)).not.toHaveProperty("present");
    await eventually(() => linkOf(page)).toMatchObject({ speed: "4" });
  });

  it("shows the keyboard's one cell", async () => {
    const page = await open();
    await page.locator("canvas").focus();
    await page.keyboard.press("ArrowUp");
    const [x, y] = await cellPoint(page, [4, 4], 8);
    const [next] = await cellPoint(page, [4, 5], 8);
    expect(await coloursAt(page, [[x - 0.38 * (next - x), y]])).toEqual(["#16202e"]);
  });
});

it("only closes a menu when the board is clicked", async () => {
  const page = await open("#v=1&step=5");
  await page.locator("summary").first().click();
  await page.mouse.click(...(await cellPoint(page, [7, 0], 8)));
  await eventually(() => page.locator("details[open]").count()).toBe(0);
  await page.keyboard.press("f");
  await eventually(() => linkOf(page)).toMatchObject({ step: "5", present: "1" });
});

it.each([{}, PHONE])("puts a notice between the header and the view", async (device) => {
  const page = await open("#v=9", device);
  const [header, notice, main] = await Promise.all(
    ["header", ".notice", "main"].map((each) => page.locator(each).boundingBox()),
  );
  expect([header.y + header.height <= notice.y, notice.y + notice.height <= main.y]).toEqual([true, true]);
});

describe("a board that fits", () => {
  it("does not pan, takes a slip for a click, and fits again after the wheel goes in and out", async () => {
    const page = await open("#v=1&step=0");
    const [x, y] = await cellPoint(page, [7, 0], 8);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -240);
    await eventually(() => linkOf(page)).toHaveProperty("camera");
    await page.mouse.wheel(0, 220);
    await eventually(() => linkOf(page)).not.toHaveProperty("camera");
    await page.mouse.down();
    await page.mouse.move(x + 15, y);
    await page.mouse.up();
    await eventually(() => linkOf(page)).not.toMatchObject({ step: "0" });
    expect(linkOf(page)).not.toHaveProperty("camera");
  });

  it("has no zoom button over it", async () => {
    const page = await open("#v=1&view=solve");
    const [board, zoom] = await Promise.all(["canvas", ".zoom"].map((each) => page.locator(each).boundingBox()));
    expect(zoom.x).toBeGreaterThanOrEqual(board.x + board.width);
  });

  it.each(["play", "solve"])("is not changed by a pinch in %s", async (view) => {
    const page = await open(PLAY.replace("play", view), PHONE);
    const before = linkOf(page);
    const client = await page.context().newCDPSession(page);
    const [x, y] = await cellPoint(page, [2, 1], 4);
    const [far] = await cellPoint(page, [2, 3], 4);
    const touch = (type, ...xs) =>
      client.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((at, id) => ({ x: at, y, id })) });
    await touch("touchStart", x);
    await touch("touchMove", x - 14);
    await touch("touchStart", x - 14, far);
    await touch("touchMove", x - 60, far + 20);
    await touch("touchEnd");
    await page.keyboard.press("f");
    await eventually(() => linkOf(page)).toMatchObject({ present: "1", map: before.map });
    expect(linkOf(page).moves ?? "").toBe("");
  });
});

it("lets the wheel scroll an article that it is embedded in", async () => {
  const folder = scratch();
  copyFileSync(PAGE_FILE, path.join(folder, "page.html"));
  writeFileSync(
    path.join(folder, "article.html"),
    '<iframe src="page.html#v=1&present=1" width=900 height=600></iframe><p style="height:3000px">',
  );
  const page = await open("article.html", { url: `${pathToFileURL(folder).href}/` });
  await page.frameLocator("iframe").locator("canvas").hover();
  await painted(page);
  await page.mouse.wheel(0, 300);
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
