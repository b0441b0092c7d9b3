// A double click takes one step, whatever takes the button's place.
import { expect, it } from "vitest";
import { painted, useBrowser } from "../support/browser.js";

const open = useBrowser();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const shown = (page) => page.locator("main").innerText();

/** As a hand does it: the page is redrawn between the clicks. */
async function click(page, name, clicks) {
  const { x, y, width } = await button(page, name).boundingBox();
  // Near the top, as the next step's button may stand a line higher.
  await page.mouse.move(x + width / 2, y + 4);
  for (let clickCount = 1; clickCount <= clicks; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await painted(page);
  }
}

const answer = (page) => page.locator(".blanks input").fill("3");

it.each([
  ["Submit", "part=practice&seed=42&q=3", answer],
  ["Next question", "part=practice&seed=42&q=3", (page) => answer(page).then(() => page.keyboard.press("Enter"))],
  ["Show me", "part=guide"],
  ["Show me", "part=guide&chapter=7"],
  ["Next", "part=guide", (page) => page.keyboard.press("ArrowRight")],
])("on %s does what one click does: %s", async (name, fields, prepare) => {
  const after = async (clicks) => {
    const page = await open(`#v=1&${fields}`, { reducedMotion: "reduce" });
    await prepare?.(page);
    await painted(page);
    await click(page, name, clicks);
    return shown(page);
  };
  expect(await after(2)).toBe(await after(1));
});

it("on Lay it stays on the board that the tile has finished", async () => {
  const page = await open("#v=1&view=play", { viewport: { width: 390, height: 844 } });
  await button(page, "Hint").click();
  await click(page, "Lay it", 3);
  expect(await page.locator(".sentence").innerText()).toContain("Solved");
});

it("on a button that stays what it is presses it twice", async () => {
  const page = await open("#v=1&part=practice&seed=42&q=5");
  await click(page, "Previous question", 2);
  expect(await page.locator(".asked h2").innerText()).toContain("Question 3");
});
