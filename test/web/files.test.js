// What Solve downloads, opened again in Solve and in Check.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_ASSIGNMENT } from "../../src/assess/assignment/assignment.ts";
import { judgeOutputs } from "../../src/assess/mark/outputs.ts";
import { isTileNumbers, parseTiledMap } from "../../src/engine/formats/map-numbers.ts";
import { plainRows, puzzles } from "../support/boards.js";
import { PHONE, cellPoint, coloursAt, eventually, linkOf, useBrowser, violations } from "../support/browser.js";

const open = useBrowser();
const SOLVE = "#v=1&view=solve";
const CHECK = "#v=1&view=check";
const STRIP = "1 1 2 3 3 4\n1 2 2 3 4 4\n";
const SHAPED = "1 1 2 0 0\n1 2 2 0 0\n3 3 4 0 0\n3 4 4 0 0\n";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, selector, text) => eventually(() => page.locator(selector).innerText()).toContain(text);
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const give = (page, files) => page.locator("input[type=file]").setInputFiles(files);

async function downloaded(page, name) {
  await page.getByTitle("Download").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

it("reads the plain recursion's numbers back, and refuses them once a cell is spoilt", () => {
  fc.assert(
    fc.property(puzzles(1, 4), fc.constantFrom(" ", ",", "\t"), fc.nat(), (puzzle, separator, spoilt) => {
      const rows = plainRows(puzzle);
      const text = () => rows.map((row) => `${row.join(separator)}\r\n`).join("");
      expect(isTileNumbers(text())).toBe(true);
      expect([...parseTiledMap(text()).region.present]).toEqual(rows.flat().map((label) => Number(label > 0)));
      rows[spoilt % rows.length][0] = 9999;
      expect(parseTiledMap(text())).toBeUndefined();
    }),
    { seed: 1 },
  );
});

it("gives no mark to a true tiling of another shape, and still fails the puzzle's board with cells left out", () => {
  const judged = (text) => judgeOutputs([{ path: "out.txt", bytes: Buffer.from(text) }], NO_ASSIGNMENT);
  expect(judged(SHAPED)).toBeUndefined();
  expect(judged("0 1 2 2\n1 1 0 2\n3 3 0 0\n3 0 0 0\n")).toMatchObject({ verdict: "failed" });
});

it("opens a typed tiling's downloads as that tiling in Solve, and as a valid output in Check", async () => {
  const page = await open(SOLVE);
  const number = page.getByLabel("Number", { exact: true });
  for (const typed of ["0", "99999999999", "2.5", "two"]) {
    await number.fill(typed);
    await number.press("Enter");
    await shows(page, ".every-tiling .fault", "Type a whole number from 1 to");
  }
  await number.fill("１，００２");
  await number.press("Enter");
  await shows(page, ".nth", "Tiling 1,002 of");
  await eventually(() => linkOf(page).nth).toBe("1002");
  expect(await violations(page)).toEqual([]);
  const grid = await downloaded(page, "Final numbers (text)");
  const csv = await downloaded(page, "Final numbers (CSV)");

  for (const saved of [file("tromino.txt", grid), file("tromino.csv", csv)]) {
    await button(page, "Ring").click();
    await shows(page, ".sentence", "32 tiles");
    await give(page, saved);
    await shows(page, ".sentence", "30 tiles");
    expect(await downloaded(page, "Final numbers (text)")).toBe(grid);
  }
  await give(page, file("wrong.txt", "1 1 1\n2 2 2\n"));
  await shows(page, ".notice", "no tiling");

  await button(page, "Check").click();
  for (const saved of [file("tromino.txt", grid), file("strip.txt", STRIP), file("tromino.csv", csv)]) {
    await give(page, saved);
    await eventually(() => page.locator("textarea").inputValue()).toBe(String(saved.buffer));
    await shows(page, ".sentence", "Valid");
    expect(await page.locator(".roster").count()).toBe(0);
  }
  // Nothing is painted outside the heart.
  await eventually(async () => coloursAt(page, [await cellPoint(page, [0.3, 0.3], 12, 15)])).toEqual(["#000000"]);

  await give(page, file("long.txt", `${STRIP}${"\n".repeat(2 ** 18)}`));
  await eventually(() => page.locator("textarea").getAttribute("placeholder")).toContain("long.txt");
  await shows(page, ".findings", "2×6");
});

it("gives each file of a class one verdict, whatever board it holds", async () => {
  const page = await open(CHECK);
  await give(page, [file("ann.txt", STRIP), file("bob.txt", SHAPED)]);
  await eventually(() => page.locator("td.undecided").count()).toBe(2);
  for (const name of ["ann", "bob"]) {
    await button(page, name).click();
    await shows(page, ".stage h2", name);
    await shows(page, ".sentence", "Not marked");
  }
});

it("tells a shaded cell's number at the first tap, and puts the hole there at the second", async () => {
  const page = await open(`${SOLVE}&map=5x5.rp&shade=1`, PHONE);
  await page.locator(".shades").waitFor();
  const tap = async (cell) => page.touchscreen.tap(...(await cellPoint(page, cell, 5)));
  await tap([0, 2]);
  await shows(page, ".readout", "(0,2) as the hole: 16 tilings");
  await tap([2, 2]);
  await shows(page, ".readout", "(2,2) as the hole: 32 tilings");
  expect(linkOf(page).map).toBe("5x5.rp");
  await tap([2, 2]);
  await eventually(() => linkOf(page).map).toBe("5x5.rc-1-c");
});
