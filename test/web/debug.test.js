// Source in the page's Check view.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { decode } from "fast-png";
import { describe, expect, it } from "vitest";
import { debug } from "../../dist/lib/debug.js";
import { isSource } from "../../src/assess/read/not-output.ts";
import { EXAMPLES, exampleSource } from "../../src/web/debug/examples.ts";
import {
  PHONE,
  cellPoint,
  coloursAt,
  eventually,
  linkOf,
  scrolls,
  useBrowser,
  violations,
} from "../support/browser.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const [RIGHT, WRONG] = ["right", "wrong"].map((kind) => exampleSource("javascript", kind));
/** It lays no tile in the centre, and visits only two quadrants. */
const NO_FIX = `let tile = 0;
const board = Array.from({ length: 64 }, () => new Array(64).fill(0));
function cover(top, left, row, col, size) {
  if (size === 1) return;
  const half = size / 2;
  board[top][left] = ++tile;
  cover(top, left, row, col, half);
  cover(top + half, left + half, row, col, half);
}`;
const RED = "#c8102e";
const YELLOW = "#ffe14d";

const stored = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8").trim();
const lineWith = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, selector, text) =>
  eventually(() => page.locator(selector).allInnerTexts().then(String)).toContain(text);
const says = (page, text) => shows(page, ".verdict", text);
const hasRun = (page) => page.locator(".run:not([inert])").waitFor();
const toRun = (page) => button(page, "Whole run").press("Enter");
const follow = (page, hash) => page.evaluate((next) => (location.hash = next), hash);

const paste = (page, selector, text) =>
  page.locator(selector).evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

async function opened(source, options) {
  const page = await open(CHECK, options);
  await page.locator("textarea").fill(source);
  await toRun(page);
  await hasRun(page);
  return page;
}

async function downloaded(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
  return readFileSync(await download.path());
}

it.each(Object.keys(EXAMPLES))("offers a right and a wrong example in %s", async (language) => {
  const [right, wrong] = ["right", "wrong"].map((kind) => exampleSource(language, kind));
  expect(isSource(right)).toBe(true);
  expect(await debug(right, { maxK: 4 })).toMatchObject({ language, verdict: "passed" });
  expect(await debug(wrong, { maxK: 4 })).toMatchObject({ language, verdict: "failed", fix: { source: right } });
});

describe("source in the Check view", () => {
  it("helps in stages, by the keyboard alone, and applies a fix that can be undone", async () => {
    const page = await open(CHECK);
    const line = lineWith(exampleSource("cpp", "right"), EXAMPLES.cpp.slip[0]);
    await button(page, "Try a wrong program").press("Enter");
    await says(page, "Failed on the 4×4 board");
    await toRun(page);
    await hasRun(page);
    expect(await page.locator("canvas").count()).toBe(2);
    expect(await page.locator(".blamed, .finding, .diff").count()).toBe(0);

    await page.getByRole("button", { name: "Show me the line" }).press("Enter");
    await says(page, `Line ${line}:`);
    await shows(page, ".cm-line.blamed", EXAMPLES.cpp.slip[1]);
    await shows(page, ".stack thead", "dr");
    expect(await page.locator(".diff").count()).toBe(0);
    await page.keyboard.press("ArrowLeft");
    await button(page, "Go to the wrong step").waitFor();

    await page.keyboard.press("Enter");
    await shows(page, ".diff ins", EXAMPLES.cpp.slip[0]);
    await shows(page, ":focus", "Apply the fix");
    expect(await violations(page)).toEqual([]);
    expect(await scrolls(page)).toEqual({ x: false, y: false });
    await button(page, "Apply the fix").press("Enter");
    await says(page, "Passed");
    await button(page, "Undo the fix").press("Enter");
    await says(page, "Failed");
  });

  it("promises no fix until one is found, and says so when there is none", async () => {
    const page = await opened(NO_FIX);
    await page.getByRole("button", { name: "Show me the line" }).click();
    expect(await button(page, "Show me the fix").count()).toBe(0);
    await says(page, "No small edit was found");
    expect(await page.getByRole("button", { name: /fix/u }).count()).toBe(0);
  });

  it("drops the verdict with the first keystroke, and takes no key of the editor's for a shortcut", async () => {
    const page = await opened(RIGHT);
    await says(page, "Passed");
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.type("f d (");
    expect(await page.locator(".verdict").innerText()).not.toContain("Passed");
    await says(page, "cannot be read");
    await shows(page, ".cm-line.blamed", "f d (");
    await page.keyboard.press("ControlOrMeta+z");
    await says(page, "Passed");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.locator(".cm-content:focus").count()).toBe(0);

    await page.locator(".cm-content").press("ControlOrMeta+a");
    await paste(page, ".cm-content", "0 1\n1 1\n");
    await shows(page, ".sentence", "Valid, with the hole at (0,0).");
    await button(page, "Bring back").click();
    await says(page, "Passed");
  });

  it("follows the student's own run: a cell's line, the hole, the size, the roles and the picture", async () => {
    const page = await opened(RIGHT.replace("= tile;", '= "<b>" + tile;'));
    await page.mouse.click(...(await cellPoint(page, [3, 3], 8)));
    await shows(page, ".sentence", `Line ${lineWith(RIGHT, "= tile;")} writes <b>1 on (3,3).`);
    await shows(page, ".cm-line.current", '"<b>" + tile');
    await page.keyboard.press("ArrowRight");
    await shows(page, ".cm-line.current", "cover(r, c, y, x, half)");
    expect(await page.locator("main b").count()).toBe(0);

    await page.mouse.move(...(await cellPoint(page, [2, 5], 8)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, [6, 1], 8)), { steps: 5 });
    await page.mouse.up();
    await eventually(async () => coloursAt(page, [await cellPoint(page, [6.3, 1.3], 8)])).toEqual([YELLOW]);
    await button(page, "Smaller board").click();
    await eventually(async () => coloursAt(page, [await cellPoint(page, [3.3, 0.3], 4)])).toEqual([YELLOW]);

    await page.getByTitle("Parameters").click();
    await page.getByLabel("row", { exact: true }).selectOption("0");
    await says(page, "Failed");
    await shows(page, ".call", "cover(0, 0, 0, col, side)");
    await hasRun(page);
    expect(await coloursAt(page, [await cellPoint(page, [3.3, 0.3], 4)])).toEqual([RED]);
    await page.getByTitle("Download").click();
    const svg = String(await downloaded(page, "SVG"));
    expect(svg).toContain(RED);
    expect(svg).not.toContain("<b>");
    expect(decode(await downloaded(page, "PNG")).width).toBeGreaterThan(100);
    await page.getByTitle("Parameters").click();
    await button(page, "Work them out from the code").click();
    await says(page, "Passed");
  });

  it("keeps the draft over a reload and under a link, and carries it in a link", async () => {
    const page = await opened(`// mine\n${WRONG}`, { permissions: ["clipboard-read", "clipboard-write"] });
    await button(page, "Copy a link to this").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(linkOf(page)).toEqual({ v: "1", view: "check" });
    await page.reload();
    await shows(page, ".cm-content", "// mine");

    await follow(page, stored("code-link-v1.txt"));
    await says(page, "Passed: fill");
    await page.locator(".cm-content").press("ControlOrMeta+Home");
    await page.keyboard.type("# edited\n");
    await eventually(() => linkOf(page).code).toBeUndefined();
    await page.reload();
    await shows(page, ".cm-content", "# edited");
    await button(page, "Bring back").click();
    await shows(page, ".cm-content", "// mine");

    const other = await open(new URL(link).hash);
    await shows(other, ".cm-content", "// mine");
    const huge = deflateSync(JSON.stringify({ source: " ".repeat(2 ** 21) })).toString("base64url");
    for (const [code, notice] of [
      [new URLSearchParams(new URL(link).hash).get("code").slice(0, -8), "damaged"],
      ["3.AAAA", "newer version"],
      [`1.${huge}`, "damaged"],
    ]) {
      await follow(other, `${CHECK}&code=${code}`);
      await shows(other, ".notices", notice);
    }
    await shows(other, ".cm-content", "// mine");
  });

  it("reads the stored draft, and leaves a newer one as it is", async () => {
    const page = await open(CHECK);
    const reloadWith = async (save) => {
      await page.evaluate((text) => localStorage.setItem("tromino.draft", text), save);
      await page.reload();
    };
    await reloadWith(stored("draft-save-v1.txt"));
    await says(page, "Passed: fill");
    await button(page, "Bring back").click();
    await shows(page, ".cm-content", "int older;");
    await reloadWith('{"version":3}');
    await paste(page, "body", RIGHT);
    await shows(page, ".editor", "not keeping this draft");
    expect(await page.evaluate(() => localStorage.getItem("tromino.draft"))).toBe('{"version":3}');
  });

  it("opens a file in GBK on a phone, in Chinese and in the dark", async () => {
    const page = await open(CHECK, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
    const comment = Buffer.from("2f2f20c6e5c5ccb8b2b8c70d0a", "hex");
    const buffer = Buffer.concat([comment, Buffer.from(exampleSource("java", "wrong").replaceAll("\n", "\r\n"))]);
    await page.locator("input[type=file]").setInputFiles({ name: "Cover.java", mimeType: "text/plain", buffer });
    await shows(page, ".cm-content", "// 棋盘覆盖");
    await button(page, "指出是哪一行").tap();
    await says(page, `第 ${lineWith(exampleSource("java", "right"), "= tile;") + 1} 行`);
    await button(page, "给出改法").tap();
    await button(page, "应用修改").waitFor();
    expect(await violations(page)).toEqual([]);
    expect((await scrolls(page)).x).toBe(false);
  });
});
