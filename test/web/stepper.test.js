// The lesson's listing and stack, and how it passes over 1×1 calls.
import { expect, it } from "vitest";
import { PHONE, cellPoint, coloursAt, eventually, linkOf, painted, useBrowser } from "../support/browser.js";

const open = useBrowser();
const stepOf = async (page) => Number.parseInt(await page.locator(".position").innerText(), 10);

async function stepsAfter(page, keys) {
  const steps = [];
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    steps.push(await stepOf(page));
  }
  return steps;
}

// Step 6 lays the first 2×2 call's tile, steps 7 to 14 are its 1×1 calls, and step 15 is its return.
it("passes over 1×1 calls until the switch shows them, and opens a link on one", async () => {
  const page = await open("#v=1&step=9");
  expect(await stepOf(page)).toBe(9);
  expect(await stepsAfter(page, "ArrowLeft ArrowRight ArrowLeft ArrowDown ArrowLeft")).toEqual([6, 15, 6, 15, 6]);
  await page.getByRole("slider").fill("7");
  expect(await stepOf(page)).toBe(15);
  expect(await page.locator(".sentence").innerText()).toContain("Passed over: 8 steps in 1×1 calls");
  await page.getByLabel("Show 1×1 calls").check();
  expect(await page.locator(".sentence").innerText()).not.toContain("Passed over");
  await eventually(() => linkOf(page).basecases).toBe("1");
  await page.reload();
  await painted(page);
  expect(await stepsAfter(page, "ArrowLeft ArrowLeft b ArrowUp")).toEqual([14, 13, 13, 15]);
});

it("runs without a stop in a 1×1 call", async () => {
  const page = await open("#v=1&k=1&hole=0,0&step=0&speed=16");
  await page.locator(".position").evaluate((position) => {
    window.seen = [];
    const note = () => window.seen.push(Number.parseInt(position.textContent, 10));
    new MutationObserver(note).observe(position, { characterData: true, childList: true, subtree: true });
  });
  await page.keyboard.press(" ");
  await eventually(() => stepOf(page)).toBe(11);
  expect(await page.evaluate(() => window.seen.filter((step) => step > 2))).toEqual([11]);
});

it.each(["code=c", "code=java&order=hole-first&lang=zh", "code=python&present=1&show=code,stack", "code=typescript"])(
  "keeps the current line in view, and each line on one row, with %s",
  async (link) => {
    const page = await open(`#v=1&step=4&${link}`);
    const fit = (box) => {
      const [line, all] = [box.querySelector("[aria-current]"), box].map((each) => each.getBoundingClientRect());
      const heights = new Set([...box.children].map((each) => Math.round(each.offsetHeight / line.height)));
      return [line.top >= all.top - 1, line.bottom <= all.bottom + 1, box.scrollWidth <= box.clientWidth, ...heights];
    };
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press("ArrowRight");
      expect(await page.locator(".code pre").evaluate(fit)).toEqual([true, true, true, 1]);
    }
  },
);

it("marks a value on the board for the mouse, the keyboard and a finger", async () => {
  const laptop = await open("#v=1&step=3&panel=stack");
  const phone = await open("#v=1&step=3&panel=stack", PHONE);
  // The first call's dr, which is 2.
  const value = (page) => page.locator(".stack tbody tr").first().locator("td").nth(2);
  const lastColumn = async (page) =>
    coloursAt(page, await Promise.all([1, 2, 3].map((row) => cellPoint(page, [row - 0.5, 6.5], 8))));
  const isMarked = async (page) => (await lastColumn(page)).map((colour) => colour === "#b3261e");
  const marked = [false, true, true];
  const plain = [false, false, false];
  await value(laptop).hover();
  expect(await isMarked(laptop)).toEqual(marked);
  expect(await laptop.locator(".meaning").innerText()).toContain("row of that call's hole");
  await laptop.locator(".sentence").hover();
  expect(await isMarked(laptop)).toEqual(plain);
  await value(laptop).focus();
  expect(await isMarked(laptop)).toEqual(marked);
  await laptop.keyboard.press("Tab");
  expect(await isMarked(laptop)).toEqual(plain);
  await value(phone).tap();
  expect(await isMarked(phone)).toEqual(marked);
  expect(await phone.locator(".panels .card-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});

it("shows a call that is out of view while its value is pointed at", async () => {
  const page = await open("#v=1&k=1024&step=2047&panel=stack");
  const span = () => Math.floor(Number(linkOf(page).camera?.split(",")[2]));
  // The oldest call on show is 128×128, and the view that follows the 2×2 one is 16×16.
  await page.locator(".stack td[tabindex]").first().hover();
  await eventually(span).toBe(7);
  await page.locator(".sentence").hover();
  await eventually(span).toBe(4);
});

it("opens the listing in the editor, and sets the student's draft aside", async () => {
  const page = await open("#v=1&view=check");
  await page
    .locator("textarea")
    .fill("int board[8][8];\nvoid mine(int size) {\n  if (size == 1) return;\n  mine(size / 2);\n}\n");
  await page.locator(".cm-content").waitFor();
  await page.evaluate(() => (location.hash = "v=1&code=typescript&step=5"));
  await page.getByRole("button", { name: "Edit and run" }).click();
  await page.locator(".run:not([inert]) .board").waitFor();
  expect(await page.locator(".cm-content").innerText()).toContain("function chessBoard(tr, tc,");
  expect(await page.locator(".verdict").getAttribute("class")).toContain("passed");
  await page.getByRole("button", { name: "Bring back" }).click();
  await eventually(() => page.locator(".cm-content").innerText()).toContain("void mine");
  await page.goBack();
  await eventually(() => stepOf(page)).toBe(5);
});
