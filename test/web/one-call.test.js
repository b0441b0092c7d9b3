// The checklist and the picture of one call, in the Check view.
import { expect, it } from "vitest";
import { PHONE, eventually, linkOf, scrolls, useBrowser, violations } from "../support/browser.js";
import { CORNER_FORGOTTEN, ONE_QUADRANT, RIGHT, SLIPS, THREE_SLIPS } from "../support/stages.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const SIGNS = { "is-passed": "+", "is-failed": "x", "is-unwritten": "." };
const NOTHING = "... .... .... .... ....";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const texts = (page, selector) => page.locator(selector).allTextContents();
const shows = (page, selector, text) => eventually(() => texts(page, selector).then(String)).toContain(text);
const spoken = (page) => page.locator(".call-picture > svg").getAttribute("aria-label");

/** The call's own items, and then each quadrant's call, corner, size and hole. */
async function itemsOf(page) {
  const lists = await page
    .locator(".call-items ul")
    .evaluateAll((all) => all.map((list) => Array.from(list.children, (item) => item.className)));
  return lists.map((list) => list.map((state) => SIGNS[state]).join("")).join(" ");
}
const hasItems = (page, items) => eventually(() => itemsOf(page)).toBe(items);

async function opened(source, options) {
  const page = await open(CHECK, options);
  await page.locator("textarea").fill(source);
  return page;
}

it.each(["C++", "C", "Java", "Python", "JavaScript"])(
  "starts from a skeleton in %s, with nothing red",
  async (name) => {
    const page = await open(CHECK);
    await button(page, name).click();
    await hasItems(page, NOTHING);
    await shows(page, ".headline", "Not finished yet");
    await shows(page, ".editor select", `${name} (detected)`);
    expect(await page.locator(".blamed, .finding, .verdict .failed").count()).toBe(0);
  },
);

it("follows the typing, and fades while the code cannot be read", async () => {
  const page = await open(CHECK);
  await button(page, "Write code").click();
  await page.locator(".editor").getByRole("button", { name: "C", exact: true }).click();
  await hasItems(page, NOTHING);
  await page.getByText("// 1. Base case").click();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("if (size == 1");
  await shows(page, ".verdict", "Line ");
  await page.locator(".one-call[aria-busy=true]").waitFor();
  expect(await itemsOf(page)).toBe(NOTHING);
  await page.keyboard.type(") return;");
  await hasItems(page, "+.. .... .... .... ....");
  await shows(page, ".call-progress", "Right so far: the base case.");
  expect(await page.locator(".one-call").getAttribute("aria-busy")).toBe("false");
});

it("blames no line of a function with one right quadrant, and draws the others as missing", async () => {
  const page = await opened(ONE_QUADRANT, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
  await hasItems(page, "++. ++++ .... .... ....");
  await shows(page, ".headline", "还没有写完");
  expect(await page.locator(".blamed, .finding").count()).toBe(0);
  expect(await page.locator(".call-picture .handed.is-right").count()).toBe(1);
  expect(await page.locator(".call-picture .handed.is-wanted").count()).toBe(3);
  expect(await violations(page)).toEqual([]);
  expect((await scrolls(page)).x).toBe(false);
});

it("shows three slips at once, their lines only when asked, and the ticks once they are mended", async () => {
  const page = await opened(THREE_SLIPS);
  await hasItems(page, "++x ++++ +++x ++++ +x++");
  await button(page, "Show me the lines").waitFor();
  expect(await page.locator(".blamed, .finding").count()).toBe(0);
  expect(await spoken(page)).toContain(
    "top right it hands on the 2×2 sub-board at (8,6) with hole (8,4), and should hand on the 2×2 sub-board at (8,6) with hole (9,6).",
  );
  await page.locator(".call-shown button", { hasText: "(8,6)" }).click();
  await eventually(() => spoken(page)).toContain("(8,6) with hole (8,6), which is right.");

  await button(page, "Show me the lines").click();
  await eventually(() => texts(page, ".cm-line.blamed")).toEqual(
    SLIPS.map(([, slip]) => expect.stringContaining(slip)),
  );
  expect(await texts(page, ".finding")).toEqual([
    expect.stringContaining("Line 20: the call for the top right quadrant gets (dr,dc) = (8,4), and needs (9,6)."),
    expect.stringContaining("Line 25: it writes (11,5)"),
    expect.stringContaining("Line 32: the call for the bottom right quadrant gets tc = 8, and needs 6."),
  ]);
  expect(await violations(page)).toEqual([]);
  expect(await scrolls(page)).toEqual({ x: false, y: false });

  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(RIGHT);
  await shows(page, ".headline", "Passed");
  expect(await itemsOf(page)).toBe("+++ ++++ ++++ ++++ ++++");
});

it("leads from a wrong idea to the guide, and back", async () => {
  const page = await opened(CORNER_FORGOTTEN);
  await page.getByRole("button", { name: "Show me the line" }).click();
  await shows(page, ".finding", "the corner is forgotten");
  expect(await page.locator(".call-picture .handed.is-wrong").count()).toBe(4);
  expect(await page.locator(".call-picture .arrow").count()).toBe(1);
  await page.getByRole("link", { name: "Learn this in the guide" }).click();
  await page.locator(".chapters").waitFor();
  expect(linkOf(page)).toMatchObject({ part: "guide", chapter: "6" });
  await page.goBack();
  await shows(page, ".finding", "the corner is forgotten");
});
