// Where controls land, on screens of all sizes.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGE_FILE, PHONE, painted, useBrowser } from "../support/browser.js";

const open = useBrowser();

/** Every fortieth width, and both sides of each width at which the styles change. */
const BREAKS = Array.from(
  readFileSync(PAGE_FILE, "utf8").matchAll(/\((?:m..-width: ?|width ?[<>]=? ?)(\d+)px\)/gu),
  ([, width]) => Number(width),
);
const WIDTHS = new Set([
  ...Array.from({ length: 41 }, (_, at) => 320 + 40 * at),
  ...BREAKS.flatMap((width) => [width - 1, width, width + 1]),
]);

/** Runs in the page: the controls that cover each other, or that reach off the side of the screen. */
function collisions() {
  const seen = (control) => {
    let { left, right, top, bottom } = control.getBoundingClientRect();
    for (let around = control.parentElement; around !== document.body; around = around.parentElement) {
      if (!/auto|scroll/u.test(getComputedStyle(around).overflow)) continue;
      const box = around.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { left, right, top, bottom, name: control.ariaLabel ?? control.textContent };
  };
  const boxes = [...document.querySelectorAll("button, summary, select, input, textarea, h1, .position")]
    .filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) && getComputedStyle(control).clipPath === "none",
    )
    .map(seen)
    .filter(({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return boxes.flatMap((box, at) => [
    ...(box.left < -1 || box.right > document.documentElement.clientWidth + 1 ? [`${box.name} is off the screen`] : []),
    ...boxes
      .slice(0, at)
      .filter((other) => overlap(box, other))
      .map((other) => `${box.name} covers ${other.name}`),
  ]);
}

const SOURCE = `int t, board[64][64];
void cover(int tr, int tc, int dr, int dc, int size) {
  if (size == 1) return;
  board[tr][tc] = ++t;
  cover(tr, tc, dr, dc, size / 2);
}`;

it.each([
  ["Learn", "k=1024&step=53", ".node"],
  ["a presentation", "present=1&show=code,stack&step=53", ".stack"],
  ["the guide", "part=guide&chapter=7&page=5", ".drawing"],
  ["Play", "view=play", "canvas"],
  ["Solve", "view=solve", "canvas"],
  ["Check, with an answer", "view=check", "canvas", "1 1\n1 0\n"],
  ["Check, with a source", "view=check", ".one-call", SOURCE],
])(
  "no control covers another in %s, from 320 to 1920 pixels, in either language",
  { timeout: 120_000 },
  async (_name, link, ready, text) => {
    const page = await open(`#v=1&${link}`);
    if (text !== undefined) await page.locator("textarea").fill(text);
    await page.locator(ready).first().waitFor();
    const found = [];
    for (const language of ["en", "zh"]) {
      if (language === "zh") await page.locator("button[lang=zh]").dispatchEvent("click");
      await page.locator(`html[lang^=${language}]`).waitFor();
      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: 768 });
        found.push(...(await page.evaluate(collisions)).map((fault) => `${language}, ${width}: ${fault}`));
      }
    }
    expect(found).toEqual([]);
  },
);

it.each([
  [390, 844, "en"],
  [390, 844, "zh"],
  [844, 390, "en"],
  [844, 390, "zh"],
])("a phone of %i×%i shows the lesson's board, controls and stack together, in %s", async (width, height, lang) => {
  const page = await open(`#v=1&step=53&panel=stack&lang=${lang}`, { ...PHONE, viewport: { width, height } });
  await painted(page);
  for (const part of ["canvas", ".transport", ".stack"]) {
    const box = await page.locator(part).boundingBox();
    expect([part, box.y >= 0, box.y + box.height <= height]).toEqual([part, true, true]);
  }
  const board = await page.locator("canvas").boundingBox();
  expect(Math.min(board.width, board.height)).toBeGreaterThanOrEqual(300);
  expect(await page.evaluate(collisions)).toEqual([]);
});
