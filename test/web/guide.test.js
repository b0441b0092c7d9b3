// The guided path: what a student and a lecturer can do with it.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { PHONE, eventually, linkOf, painted, scrolls, useBrowser, violations } from "../support/browser.js";

const open = useBrowser();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const coach = (page) => page.locator(".coach").innerText();
const title = (page) => page.locator("h2").innerText();
const STILL = { reducedMotion: "reduce" };

async function middleOf(page, [row, col]) {
  const { x, y, width, height } = await page
    .locator(".cell")
    .nth(8 * row + col)
    .boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page: what is cut off or off the screen. */
function outOfSight() {
  const article = document.querySelector("article");
  const off = [".drawing", ".coach", ".turning"].filter(
    (part) => document.querySelector(part).getBoundingClientRect().bottom > innerHeight + 1,
  );
  const isCut = article.scrollHeight > article.clientHeight + 1 || article.scrollWidth > article.clientWidth + 1;
  return [...off, ...(isCut ? ["text"] : [])].map((part) => `${article.firstChild.textContent}: ${part}`);
}

describe("in a browser", () => {
  it("offers the guide on a first visit only, and never over a link", async () => {
    const linked = await open("#v=1&k=2");
    expect([await linked.locator(".offer").count(), await linked.locator("canvas").count()]).toEqual([0, 1]);
    const page = await open();
    expect(await violations(page)).toEqual([]);
    await button(page, "No, thanks").click();
    const again = await page.context().newPage();
    await again.goto(page.url().replace(/#.*/u, ""));
    await again.locator("canvas").waitFor();
    expect(await again.locator(".offer").count()).toBe(0);
    const taken = await open();
    await button(taken, "Start the guide").click();
    expect([await title(taken), await taken.locator(".offer").count()]).toEqual(["A board with a hole", 0]);
  });

  it("opens the stored link, and refuses a chapter that is not there", async () => {
    const page = await open(readFileSync(new URL("../stored/guide-link-v1.txt", import.meta.url), "utf8").trim());
    expect(await title(page)).toBe("用数学归纳法证明");
    expect(await (await open("#v=1&part=guide&chapter=8")).locator(".notice").innerText()).toContain("damaged");
  });

  it("slides the quadrants apart, takes a dragged tile, and keeps each part's place through a reload", async () => {
    const page = await open("#v=1&k=2&step=5");
    await button(page, "Guide").click();
    await button(page, "3 Split").click();
    await page.mouse.click(...(await middleOf(page, [6, 6])));
    const gaps = await page.evaluate(async () => {
      const seen = [];
      const x = (col) => document.querySelectorAll(".cell")[col].x.baseVal.value;
      while (seen.length < 10 || seen.at(-1) !== seen.at(-10)) {
        await new Promise(requestAnimationFrame);
        seen.push((x(4) - x(3)) / (x(1) - x(0)) - 1);
      }
      return seen;
    });
    expect([gaps.at(-1) > 0.5, new Set(gaps).size > 1]).toEqual([true, true]);
    await button(page, "Next").click();
    for (const cell of [
      [3, 4],
      [4, 3],
      [4, 4],
    ])
      await page.mouse.click(...(await middleOf(page, cell)));
    expect(await coach(page)).toContain("wrong way round");
    await page.mouse.move(...(await middleOf(page, [3, 3])));
    await page.mouse.down();
    for (const col of [3, 4]) await page.mouse.move(...(await middleOf(page, [4, col])), { steps: 4 });
    await page.mouse.up();
    await eventually(() => linkOf(page)).toMatchObject({ part: "guide", chapter: "3", page: "2" });
    await page.reload();
    expect(await coach(page)).toContain("the whole trick");
    await button(page, "Steps").click();
    await eventually(() => linkOf(page)).toEqual({ v: "1", view: "lesson", k: "2", hole: "0,0", step: "5" });
    await page.reload();
    await button(page, "Guide").click();
    expect(await coach(page)).toContain("the whole trick");
  });

  it("lays a tile from the keyboard", async () => {
    const page = await open("#v=1&part=guide&chapter=2");
    await page.locator(".drawing").focus();
    for (const key of ["Enter", "ArrowDown", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await coach(page)).toContain("every 2×2 board can be covered");
  });

  it("leads on to the stepper and to practice, and Back returns", async () => {
    const page = await open("#v=1&part=guide&chapter=7&page=5");
    await button(page, "Step through it").click();
    await page.locator(".transport").waitFor();
    await page.goBack();
    expect(await title(page)).toBe("You have the whole idea");
    await button(page, "Test yourself").click();
    await eventually(() => linkOf(page)).toMatchObject({ part: "practice" });
  });

  it.each([
    ["a lecture", "en", "&present=1", {}],
    ["a lecture", "zh", "&present=1", {}],
    ["a phone", "en", "", PHONE],
    ["a phone", "zh", "", PHONE],
  ])("goes through %s and back on two keys, with everything in sight, in %s", async (_name, lang, more, screen) => {
    const page = await open(`#v=1&part=guide&lang=${lang}${more}`, { ...STILL, ...screen });
    const seen = [];
    const hidden = [];
    const text = () => page.evaluate(() => document.querySelector("main").innerText);
    for (let now = await text(); now !== seen.at(-1); now = await text()) {
      seen.push(now);
      hidden.push(...(await page.evaluate(outOfSight)));
      await page.keyboard.press(["PageDown", "ArrowRight", " "][seen.length % 3]);
    }
    await eventually(() => linkOf(page)).toMatchObject({ chapter: "7", page: "5" });
    expect([hidden, await scrolls(page)]).toEqual([[], { x: false, y: false }]);
    expect(seen.join()).not.toMatch(/\*\*|[$`^]/u);
    expect(seen.join()).not.toMatch(screen.hasTouch ? /click/iu : /\btap/iu);
    for (const before of seen.toReversed().slice(1)) {
      await page.keyboard.press("PageUp");
      expect(await text()).toBe(before);
    }
  });

  it.each([
    ["chapter=7&lang=en", "table", "Table below"],
    ["chapter=6&page=3&lang=zh", "pre", "下面有代码"],
  ])("says on a low phone what is below the text, and scrolls to it: %s", async (fields, exhibit, cue) => {
    const page = await open(`#v=1&part=guide&${fields}`, { ...STILL, ...PHONE, viewport: { width: 390, height: 664 } });
    await button(page, cue).waitFor();
    while (await button(page, cue).isVisible()) {
      await button(page, cue).tap();
      await painted(page);
    }
    const shown = await page.locator(exhibit).boundingBox();
    expect(shown.y + shown.height).toBeLessThanOrEqual((await page.locator(".drawing").boundingBox()).y + 1);
  });

  it.each(["light", "dark"])("passes axe with each kind of exhibit and reply, in the %s theme", async (theme) => {
    const page = await open(`#v=1&part=guide&theme=${theme}`, STILL);
    const found = [];
    const check = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      await painted(page);
      found.push(...(await violations(page)));
    };
    await check(" ");
    await check("7", " ");
    await check("6", ...Array.from({ length: 9 }, () => " "));
    await page.mouse.click(...(await middleOf(page, [7, 0])));
    await check();
    expect([found, await page.locator(".reply.wrong").count()]).toEqual([[], 1]);
  });
});
