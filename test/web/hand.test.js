// Drags and edits that are called off, slips of the hand, and where a link's view opens.
import { describe, expect, it } from "vitest";
import { PHONE, cellPoint, eventually, linkOf, painted, useBrowser } from "../support/browser.js";

const open = useBrowser();
const PLAY = "#v=1&view=play&map=4x4.b_9P";
const SOLVE = "#v=1&view=solve&map=4x4.rg";
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Presses the mouse on the first point and goes through the others, without letting go. */
async function dragThrough(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
}

const pointsOf = (page, side, ...cells) => Promise.all(cells.map((cell) => cellPoint(page, cell, side)));

async function fingersOn(page) {
  const client = await page.context().newCDPSession(page);
  return (type, ...points) =>
    client.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
}

/** The link, once the address has caught up with all that was done before. */
async function settledLink(page) {
  await painted(page);
  await button(page, "中文").dispatchEvent("click");
  await eventually(() => linkOf(page).lang).toBe("zh");
  return linkOf(page);
}

describe("a drag that is called off", () => {
  it.each(["a second finger", "the browser"])("by %s puts the hole back", async (by) => {
    const page = await open("", PHONE);
    const touch = await fingersOn(page);
    const [from, to, other] = await pointsOf(page, 8, [2, 5], [2, 2], [6, 6]);
    await touch("touchStart", from);
    await touch("touchMove", to);
    await eventually(() => linkOf(page).hole).toBe("2,2");
    await (by === "the browser" ? touch("touchCancel") : touch("touchStart", to, other));
    expect((await settledLink(page)).hole).toBe("2,5");
  });

  it("leaves what Solve could redo", async () => {
    const page = await open(SOLVE, PHONE);
    const touch = await fingersOn(page);
    const [corner, from, to] = await pointsOf(page, 4, [0, 0], [2, 0], [2, 2]);
    await page.touchscreen.tap(...corner);
    for (const key of ["z", "e"]) await page.keyboard.press(key);
    await touch("touchStart", from);
    await touch("touchMove", to);
    await eventually(() => page.locator(".cells dd").innerText()).toBe("13");
    await touch("touchCancel");
    await page.keyboard.press("y");
    expect((await settledLink(page)).map).toBe("4x4.b-_P");
  });

  it.each([
    ["the hole", "#v=1&k=2&hole=2,1", "hole", "2,1"],
    ["a tile", PLAY, "moves", undefined],
    ["a stroke", SOLVE, "map", "4x4.rg"],
    ["the view", "#v=1&k=4&hole=0,0&camera=8,8,2", "camera", "8,8,2.000"],
  ])("by Escape undoes the drag of %s, and nothing else", async (_what, hash, field, value) => {
    const page = await open(`${hash}&present=1`);
    const [first, second, third, fourth] = await pointsOf(page, 4, [2, 1], [3, 1], [3, 2], [3, 3]);
    await page.keyboard.press("e");
    await dragThrough(page, [first, second, third]);
    await page.keyboard.press("Escape");
    await page.mouse.move(...fourth);
    await page.mouse.up();
    await page.keyboard.press("f");
    await eventually(() => linkOf(page).present).toBeUndefined();
    expect((await settledLink(page))[field]).toBe(value);
  });
});

it.each([
  [PLAY, "at", "1"],
  [SOLVE, "map", "4x4.b_3P"],
])("takes a slip within a cell for a click, at %s", async (hash, field, value) => {
  const page = await open(hash);
  const [x, y] = await cellPoint(page, [2, 1], 4);
  await dragThrough(page, [
    [x, y],
    [x + 30, y],
  ]);
  await page.mouse.up();
  expect((await settledLink(page))[field]).toBe(value);
});

describe("Escape in a field", () => {
  it("drops what was typed for k, but not what its arrows have set", async () => {
    const page = await open();
    const field = page.locator("input[type=number]");
    await field.press("ArrowUp");
    await field.pressSequentially("12");
    await page.keyboard.press("Escape");
    expect([await field.inputValue(), await page.locator("input:focus").count()]).toEqual(["4", 0]);
    expect((await settledLink(page)).k).toBe("4");
  });

  it("also takes back what has acted while it was typed", async () => {
    const page = await open("#v=1&view=check&hole=2,5");
    await page.locator(".question").evaluate((form) => (form.open = true));
    await page.getByPlaceholder("2,5").fill("1,1");
    await eventually(() => linkOf(page).hole).toBe("1,1");
    await page.keyboard.press("Escape");
    expect((await settledLink(page)).hole).toBe("2,5");
  });
});

describe("a link", () => {
  it.each([
    ["#v=1&k=3&camera=1,1,5", {}],
    // The eight columns fit on this wide screen, though they would not on a square one.
    ["#v=1&view=solve&map=2x8.rg&camera=1,1,2.9", {}],
    ["#v=1&k=3&camera=1,1,9999", PHONE],
  ])("whose camera is farther out than the whole board fits it: %s", async (hash, device) => {
    expect(await settledLink(await open(hash, device))).not.toHaveProperty("camera");
  });

  it.each([
    ["k=6&hole=50,50", 14, {}],
    ["k=5&hole=20,20", 12, PHONE],
    ["k=5&hole=20,20", 12, {}],
    ["k=100&hole=0,0", 202, {}],
  ])("to %s and step %i opens where a step there goes", async (puzzle, step, device) => {
    const stepped = await open(`#v=1&${puzzle}&step=${step - 1}&basecases=1&camera=0,0,999`, device);
    await stepped.keyboard.press("ArrowRight");
    const linked = await open(`#v=1&${puzzle}&step=${step}&basecases=1`, device);
    expect(await settledLink(linked)).toEqual(await settledLink(stepped));
  });

  it("keeps the whole board in view if that was chosen", async () => {
    const page = await open("#v=1&k=8&hole=50,50&step=18");
    const note = page.locator(".readouts", { hasText: "Each square" });
    expect(await note.count()).toBe(0);
    await page.keyboard.press("0");
    await page.keyboard.press("f");
    await eventually(() => linkOf(page).present).toBe("1");
    await page.reload();
    await painted(page);
    expect(await note.count()).toBe(1);
  });
});

it.each([1, 1.25])("draws nothing beside Play's stairs, at %f pixels to a point", async (deviceScaleFactor) => {
  const page = await open("#v=1&view=play", { deviceScaleFactor });
  await button(page, "Stairs").click();
  for (let height = 700; height <= 1000; height += 25) {
    await page.setViewportSize({ width: 1440, height });
    await painted(page);
    const [[left, top], [right, bottom]] = await pointsOf(page, 9, [-0.5, 4], [3, 8.5]);
    const strongest = await page.locator("canvas").evaluate(
      (canvas, [x, y, ...size]) => {
        const box = canvas.getBoundingClientRect();
        const area = [x - box.left, y - box.top, ...size].map((length) => length * devicePixelRatio);
        const { data } = canvas.getContext("2d").getImageData(...area);
        return data.reduce((most, part, at) => (at % 4 === 3 ? Math.max(most, part) : most), 0);
      },
      [left + 6, top - 5, right - left, bottom - top],
    );
    expect([height, strongest]).toEqual([height, 0]);
  }
});
