// Links, Back, reloads and changes of view lose no work.
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { PAGE_FILE, PAGE_URL, cellPoint, eventually, linkOf, painted, useBrowser } from "../support/browser.js";
import { scratch } from "../support/command.js";

const open = useBrowser();
const SOLVE = "#v=1&view=solve&map=";
const PLAY = "#v=1&view=play&map=";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const tab = (page, name) => page.locator("header nav").getByRole("button", { name }).click();
const shows = (page, name) => eventually(() => page.locator("header [aria-current]").textContent()).toBe(name);
const hasLink = (page, fields) => eventually(() => linkOf(page)).toMatchObject(fields);
const free = (page) =>
  eventually(async () => /(\d+) cells/u.exec(await page.locator("canvas").getAttribute("aria-label"))[1]);

async function visit(page, hash) {
  await page.goto(PAGE_URL + hash);
  await painted(page);
}

async function back(page, view) {
  await page.goBack();
  await shows(page, view);
  await painted(page);
}

/** Takes a cell out of the 5×5 board in Solve. */
async function flip(page, cell, map) {
  await painted(page);
  await page.mouse.click(...(await cellPoint(page, cell, 5)));
  await hasLink(page, { map });
}

describe("Back", () => {
  it("finds a painted board behind a later link, and Forward finds the link's", async () => {
    const page = await open(`${SOLVE}5x5.rp`);
    await flip(page, [2, 2], "5x5.rc-1-c");
    await tab(page, "Learn");
    await visit(page, `${SOLVE}2x3.r6`);
    await back(page, "Learn");
    await back(page, "Solve");
    await eventually(() => page.locator(".sentence").innerText()).toContain("8 tiles");
    await page.evaluate(() => history.go(2));
    await eventually(() => page.locator(".sentence").innerText()).toContain("2 tiles");
  });

  it("finds a lesson's latest place behind a later link, even in one jump", async () => {
    const page = await open("#v=1&k=4&step=3");
    await tab(page, "Solve");
    await tab(page, "Learn");
    await page.keyboard.press("Home");
    await visit(page, "#v=1&k=2&step=5");
    await page.evaluate(() => history.go(-3));
    await hasLink(page, { k: "4", step: "0" });
    expect(await page.locator("input[type=number]").inputValue()).toBe("4");
  });

  it("finds a view's latest place after a reload", async () => {
    const page = await open(`${SOLVE}5x5.rp`);
    await tab(page, "Learn");
    await tab(page, "Solve");
    await flip(page, [2, 2], "5x5.rc-1-c");
    await back(page, "Learn");
    await page.reload();
    await back(page, "Solve");
    await hasLink(page, { map: "5x5.rc-1-c" });
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  });

  it("finds one's game after a change of view, a reload and a link", async () => {
    const page = await open(`${PLAY}4x4.b_9P`);
    await tab(page, "Learn");
    await tab(page, "Play");
    await button(page, "Finish it").click();
    await free(page).toBe("0");
    await back(page, "Learn");
    await page.reload();
    await back(page, "Play");
    await free(page).toBe("0");
    await visit(page, `${PLAY}2x3.r6`);
    await back(page, "Play");
    await free(page).toBe("0");
    expect(await page.locator(".banner").count()).toBe(0);
  });
});

it("opens a link that comes while a write of the address is due", async () => {
  const page = await open();
  await page.getByRole("button", { name: "Dark" }).evaluate((toggle, hash) => {
    toggle.click();
    location.hash = hash;
  }, `${SOLVE}2x3.r6`);
  await shows(page, "Solve");
  expect(linkOf(page).map).toBe("2x3.r6");
});

it("tells of a damaged link again after a reload", async () => {
  const page = await open("#v=1&k=x");
  await page.reload();
  expect([await page.locator(".notice").innerText(), linkOf(page).k]).toEqual([
    expect.stringContaining("damaged"),
    "x",
  ]);
});

describe("Solve", () => {
  it("undoes a link, but has nothing to undo at first", async () => {
    const page = await open(`${SOLVE}5x5.rp`);
    const undo = page.getByRole("button", { name: "Undo" });
    expect(await undo.isDisabled()).toBe(true);
    await flip(page, [2, 2], "5x5.rc-1-c");
    await visit(page, `${SOLVE}2x3.r6`);
    expect(await undo.isDisabled()).toBe(false);
    await undo.click();
    await hasLink(page, { map: "5x5.rc-1-c" });
  });

  /** 15,000 cells in stripes, which no link holds. */
  async function openLarge(options) {
    const page = await open(`${SOLVE}5x5.rp`, options);
    const buffer = Buffer.from(`${".###".repeat(50)}\n`.repeat(300));
    await page.locator("input[type=file]").setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer });
    await hasLink(page, { map: "too-large" });
    return page;
  }

  it("keeps a board that is too large for a link through a reload, and takes nobody's link for it", async () => {
    const page = await openLarge();
    await eventually(() => page.evaluate(() => JSON.stringify(sessionStorage).includes("300x200."))).toBe(true);
    await page.reload();
    await eventually(() => page.locator(".facts").innerText()).toMatch(/15,?000[^]*To share it/u);
    await tab(page, "Learn");
    await page.reload();
    await tab(page, "Solve");
    await eventually(() => page.locator(".facts").innerText()).toMatch(/15,?000/u);
    await tab(page, "Learn");
    await visit(page, `${SOLVE}too-large`);
    expect(await page.locator(".notice").innerText()).toContain("Ask for its map file");
  });

  it("says beforehand that a reload would lose a board for which the tab has no room", async () => {
    const fill = () => sessionStorage.setItem("other", "x".repeat(5 * 2 ** 20 - 4000));
    const page = await openLarge({ before: [fill] });
    await eventually(() => page.locator(".facts .fault").innerText()).toContain("a reload will lose it");
  });
});

describe("Play", () => {
  it("does not give a reloaded frame the game of another frame in its article", async () => {
    const folder = scratch();
    copyFileSync(PAGE_FILE, path.join(folder, "tromino.html"));
    const frames = ["4x4.b_9P", "2x3.r6"].map(
      (map) => `<iframe width="600" height="600" src="tromino.html${PLAY}${map}"></iframe>`,
    );
    writeFileSync(path.join(folder, "article.html"), frames.join(""));
    const page = await open("/article.html", { url: pathToFileURL(folder).href });
    const [first, second] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
    await free(second).toBe("6");
    await button(first, "7×7").click();
    await button(first, "Finish it").click();
    await free(first).toBe("0");
    await second.locator("canvas").evaluate((canvas) => {
      canvas.remove();
      location.reload();
    });
    await free(second).toBe("6");
    expect(await second.locator(".banner").count()).toBe(0);
  });

  it("starts no work until it is shown", async () => {
    const page = await open(`${PLAY}3x3.r9`);
    await page.mouse.click(...(await cellPoint(page, [1, 1], 3)));
    await free(page).toBe("6");
    const other = await page.context().newPage();
    await other.addInitScript(() => {
      const send = Reflect.get(Worker.prototype, "postMessage");
      window.tasks = [];
      Worker.prototype.postMessage = function (request) {
        window.tasks.push(request.task);
        send.call(this, request);
      };
    });
    await other.goto(`${PAGE_URL}#v=1&view=solve`);
    await eventually(() => other.locator(".sentence").innerText()).toContain("30 tiles");
    const tasks = await other.evaluate(() => window.tasks);
    expect([tasks.includes("regionFacts"), tasks.includes("advise")]).toEqual([true, false]);
    await tab(other, "Play");
    await free(other).toBe("6");
    await eventually(() => other.locator(".sentence").innerText()).toContain("no tiling");
  });

  it("keeps a half-typed map while another view is shown", async () => {
    const page = await open("#v=1&view=play");
    await button(page, "Map").click();
    await page.locator("textarea").fill("..#");
    await tab(page, "Learn");
    await tab(page, "Play");
    expect(await page.locator("textarea").evaluateAll((all) => all.map(({ value }) => value))).toEqual(["..#"]);
  });

  it("does not call a board without a move the player's game", async () => {
    const page = await open("#v=1&view=play");
    await button(page, "4×4").click();
    await visit(page, `${PLAY}4x4.b_9P&moves=1,1BR&at=1`);
    await free(page).toBe("12");
    expect(await page.locator(".banner").allInnerTexts()).toEqual([]);
  });
});

it("goes back through Learn's parts, and a link to one leaves the others as they were", async () => {
  const page = await open("#v=1&part=guide&chapter=3");
  await button(page, "Steps").click();
  await page.locator(".transport").waitFor();
  await page.goBack();
  await eventually(() => linkOf(page)).toMatchObject({ part: "guide", chapter: "3" });
  await page.evaluate(() => (location.hash = "v=1&k=2&step=5"));
  await page.locator(".transport").waitFor();
  await button(page, "Guide").click();
  await page.locator("header nav button", { hasText: "Play" }).click();
  await page.reload();
  await button(page, "Learn").click();
  await eventually(() => linkOf(page)).toMatchObject({ part: "guide", chapter: "3" });
});

it.each([
  ["#v=1&view=play&map=4x4.", "main.play"],
  ["#view=play", "main.play"],
  ["#v=1&view=solve&map=5x5.rc-1", "main.solve"],
  ["#v=2&view=solve", "main.solve"],
  ["#v=1&view=check&hole=2", "main.check"],
  ["#v=1&part=guide&chapter=8", "main.guide"],
  ["#v=1&part=practice&q=0", ".exercise"],
  ["#v=1&part=practice&sheet=7", ".worksheets"],
  ["#v=1&view=pl", "main.lesson"],
])("tells of the unusable link %s in the view that it names", async (hash, view) => {
  const page = await open(hash);
  expect(await page.locator(".notice").innerText()).toMatch(/damaged|newer/u);
  expect(await page.locator(view).count()).toBe(1);
});
