import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { parse } from "smol-toml";
import { expect, it } from "vitest";
import { EXAMPLES, exampleSource } from "../../src/web/debug/examples.ts";
import { PHONE, eventually, linkOf, scrolls, useBrowser, violations } from "../support/browser.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const LINK = readFileSync(new URL("../stored/assignment-link-v1.txt", import.meta.url), "utf8").trim();

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, selector, text) => eventually(() => page.locator(selector).innerText()).toContain(text);
const give = (page, name, text) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

it("fills the form from a solution, and gives the same assignment as a file and as a link", async () => {
  const page = await open(CHECK, { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "State an assignment").click();
  await page.getByLabel("Title").fill("<i>Lab</i> 2");
  await give(page, "wrong.cpp", exampleSource("cpp", "wrong"));
  await shows(page, ".news", "not a program that passes");
  await give(page, "mine.cpp", exampleSource("cpp", "right"));
  await shows(page, ".news", "Filled in");
  expect(await page.getByLabel("Input", { exact: true }).inputValue()).toBe("{k} {row} {col}");

  await page.getByLabel("Points").fill("ten");
  await shows(page, ".preview", "Points: Type a number from 1");
  expect(await button(page, "Use it").count()).toBe(0);
  await page.getByLabel("Points").fill("7,5");
  await page.getByLabel("Tile labels").selectOption({ label: "one exact output" });
  await shows(page, ".preview", "Add an exact output");
  await button(page, "Add an output").click();
  await page.getByLabel("Hole, as 0,1").fill("0, 1");
  await page.getByLabel("Output", { exact: true }).fill("1 0\n1 1");
  await shows(page, ".preview h3", "<i>Lab</i> 2");
  expect(await violations(page)).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the .toml").click()]);
  const stated = parse(readFileSync(await download.path(), "utf8"));
  expect(stated).toMatchObject({ title: "<i>Lab</i> 2", points: 7.5, exact: [{ hole: [0, 1], output: "1 0\n1 1" }] });
  await button(page, "Copy the students' link").click();
  await shows(page, ".copied", "");
  const [, packed] = /&assignment=1\.([\w-]+)/u.exec(await page.evaluate(() => navigator.clipboard.readText()));
  expect(parse(String(inflateSync(Buffer.from(packed, "base64url"))))).toEqual(stated);
});

it("holds a source to the stored link, with its points and no fix, also after a reload", async () => {
  const page = await open(LINK);
  await shows(page, ".brief", "every board from 2×2 to 16×16");
  await give(page, "cover.cpp", exampleSource("cpp", "right"));
  // The signature has 10 of the weights' 120.
  await shows(page, ".brief output", "11 / 12");
  await shows(page, ".checks .failed", "signature");
  expect(await violations(page)).toEqual([]);

  await give(page, "cover.cpp", exampleSource("cpp", "wrong"));
  await shows(page, ".cm-content", EXAMPLES.cpp.slip[1]);
  await page.reload();
  await shows(page, ".brief .points", "items of one call");
  await page.getByRole("button", { name: /^Show me the line/u }).click();
  await shows(page, ".verdict", "leaves the fix to you");
  expect(await page.locator(".verdict .buttons").innerText()).not.toContain("fix");

  // A slip of typing gets its fix at once, where fixes are shown.
  await give(page, "cover.cpp", exampleSource("cpp", "right").replace("dc;", "dc；"));
  await shows(page, ".brief .points", "It builds");
  expect(await page.locator(".diff").count()).toBe(0);
  await button(page, "Use no assignment").click();
  await shows(page, ".diff ins", "dc;");
  await eventually(() => linkOf(page).assignment).toBeUndefined();
});

it("takes a dropped file, scores an output by it, and names the line of a bad one", async () => {
  const page = await open(CHECK, PHONE);
  await give(page, "lab.toml", 'version = 1\n\npoints = "ten"');
  await shows(page, ".notice", "Line 3 of the assignment: points takes a number");
  await give(page, "lab.toml", 'version = 1\nhand_in = "output"\nmin_k = 2\npoints = 5');
  await page.locator("textarea").fill("0 1\n1 1\n");
  await shows(page, ".brief", "No board has a size that was asked for");
  await page.locator("textarea").fill("0 1 2 2\n1 1 3 2\n4 3 3 5\n4 4 5 5\n");
  await shows(page, ".brief output", "5 / 5");
  expect((await scrolls(page)).x).toBe(false);
});

it.each([
  [LINK.slice(0, -9), "is damaged"],
  [LINK.replace("=1.", "=2."), "needs a newer copy"],
])("says that work is not held to a link that cannot be read: %#", async (link, cause) => {
  const page = await open(link);
  await shows(page, ".notice", cause);
  expect(await page.locator(".brief").count()).toBe(0);
});
