// Solve and Check on a phone, upright and on its side.
import { expect, it } from "vitest";
import { PHONE, eventually, painted, scrolls, useBrowser } from "../support/browser.js";

const open = useBrowser();

const TOGETHER = { areOnScreen: true, areApart: true, isBoardLarge: true, scrollsSideways: false };
const isBefore = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;

/** How some text and the board lie, once the page is scrolled just far enough to show the text. */
async function layoutWith(page, selector) {
  await page.locator(selector).evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  await painted(page);
  const [board, said] = await Promise.all([".board", selector].map((each) => page.locator(each).boundingBox()));
  return {
    areOnScreen: [board, said].every(({ y, height }) => y > -1 && y + height < page.viewportSize().height + 1),
    areApart: isBefore(board, said) || isBefore(said, board),
    isBoardLarge: board.height > 240,
    scrollsSideways: (await scrolls(page)).x,
  };
}

it.each([
  [390, 844],
  [844, 390],
])("shows the board together with what is said about it at %i×%i", async (width, height) => {
  const page = await open("#v=1&view=solve", { ...PHONE, viewport: { width, height } });
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  expect(await layoutWith(page, ".facts")).toEqual(TOGETHER);
  await tap("Check");
  await tap("Try a wrong output");
  await page.locator(".diagnosis").first().waitFor();
  expect(await layoutWith(page, ".findings")).toEqual(TOGETHER);
  await tap("Clear");
  await tap("Try a wrong program");
  await tap("Whole run");
  await page.locator(".run:not([inert]) .board").waitFor();
  await page.getByRole("button", { name: "Show me the line" }).tap();
  for (const selector of [".verdict", ".transport", ".panels"])
    expect(await layoutWith(page, selector)).toEqual(TOGETHER);
});

const isOnScreen = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + Math.min(width / 2, 60), y + height * 0.9));
  });

it("keeps the running line of a student's code in sight while stepping", async () => {
  const page = await open("#v=1&view=check", PHONE);
  await page.getByRole("button", { name: "Try a wrong program" }).tap();
  await page.getByRole("button", { name: "Whole run" }).tap();
  await page.locator(".run:not([inert]) .board").waitFor();
  await page.getByRole("button", { name: "Show me the line" }).tap();
  await page.locator(".panels").evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  await page.getByRole("button", { name: "Step forward" }).tap();
  for (const selector of [".cm-line.current", ".board", ".steps"])
    await eventually(() => isOnScreen(page, selector)).toBe(true);
});

it("presents the stack and the controls on a phone's side, also under a notice", async () => {
  const before = [() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")))];
  const viewport = { width: 844, height: 390 };
  const page = await open("#v=1&present=1&show=code,stack&step=52", { ...PHONE, viewport, before });
  expect(await isOnScreen(page, ".stack [aria-current]")).toBe(true);
  await page.getByRole("button", { name: "Copy a link", includeHidden: true }).dispatchEvent("click");
  await page.locator(".notice").waitFor();
  for (const selector of [".notice", ".steps", ".tempo"]) await eventually(() => isOnScreen(page, selector)).toBe(true);
});
