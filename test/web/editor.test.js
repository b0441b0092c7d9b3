// Nothing that a student types or sets in Check is lost.
import { expect, it } from "vitest";
import { LIMITS } from "../../src/engine/board/limits.ts";
import { EXAMPLE } from "../../src/web/check/example.ts";
import { EXAMPLES, exampleSource } from "../../src/web/debug/examples.ts";
import { isCode } from "../../src/web/debug/is-code.ts";
import { asNewVersion, supersedes } from "../../src/web/debug/new-version.ts";
import { eventually, useBrowser } from "../support/browser.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const PYTHON = exampleSource("python", "right");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, selector, text) => eventually(() => page.locator(selector).innerText()).toContain(text);
const draftOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("tromino.draft")).draft);
const isPresenting = (page) => page.evaluate(() => document.documentElement.hasAttribute("data-presenting"));

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function opened(source) {
  const page = await open(CHECK, CLIPBOARD);
  await page.locator("textarea").fill(source);
  await page.locator(".verdict:is(.passed, .failed, .unfinished)").waitFor();
  return page;
}

it.each([
  ["n = 8\ndef cover(", true],
  ["#include <stdio.h>", true],
  ["static void cover(int tr) {", true],
  ["const cover = (top, left) => {", true],
  [
    PYTHON.split("\n")
      .map((line, at) => `${at + 1}. ${line}`)
      .join("\r"),
    true,
  ],
  ["def\u00A0cover(", true],
  [EXAMPLE, false],
  [
    EXAMPLE.split("\n")
      .map((line, at) => `${at + 1} ${line}`)
      .join("\n"),
    false,
  ],
  [`\`\`\`\n${EXAMPLE}\n\`\`\``, false],
  [`void cover(int size)\n${EXAMPLE}`, false],
  ['Traceback (most recent call last):\n  File "a.py", line 9, in cover\n    cover(0, 0, 1)', false],
])("tells whether %j is code", (text, expected) => expect(isCode(text)).toBe(expected));

it.each(Object.keys(EXAMPLES))("keeps a stated call in %s just while the parameters stay", (language) => {
  const source = exampleSource(language, "wrong");
  const [head, name, list] = /(\w+)\(((?:[^(),]+,){4}[^()]+)\)\s*[:{]/u.exec(source);
  const last = { source, call: `${name}(0, 0, col, row, side)`, language };
  const next = exampleSource(language, "right");
  expect(asNewVersion({ source: next }, last)).toEqual({ ...last, source: next });
  for (const other of [`${name}(${list.split(",").toReversed().join()}) {`, `other(${list}) {`])
    expect(asNewVersion({ source: next.replace(head, other) }, last).call).toBeUndefined();
});

it("keeps whatever is typed through a reload, and moves a program to the editor at its first function", async () => {
  const page = await open(CHECK);
  expect(await page.locator(".ways-in").evaluate((box) => getComputedStyle(box).backgroundColor)).toBe(
    "rgba(0, 0, 0, 0)",
  );
  await page.locator("textarea").pressSequentially("size = n\ntile = size\n");
  await button(page, "It is code: open the editor").waitFor();
  await page.reload();
  await page.locator("textarea").press("ControlOrMeta+End");
  await page.keyboard.type("def cover(");
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.type("size):");
  await page.reload();
  await shows(page, ".cm-content", "def cover(size):");
  expect((await draftOf(page)).source).toBe("size = n\ntile = size\ndef cover(size):");

  await button(page, "Clear").click();
  await button(page, "Write code").click();
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.type("n = 8");
  expect((await draftOf(page)).source).toBe("n = 8");
});

it("sends typing and pasting to the caret after a click on the verdict, and keeps the shortcuts on the board", async () => {
  const page = await opened(PYTHON);
  await page.locator(".headline").click();
  await paste(page, "# ");
  await page.locator(".headline").click();
  await page.keyboard.type("if");
  await eventually(async () => (await draftOf(page)).source).toBe(`${PYTHON}# if`);
  expect(await isPresenting(page)).toBe(false);
  await page.locator(".run:not([inert]) canvas").click();
  await page.keyboard.press("f");
  await eventually(() => isPresenting(page)).toBe(true);
});

it("keeps corrected parameters for a new version, however that comes in", async () => {
  const page = await opened(PYTHON);
  await page.getByTitle("Parameters").click();
  await page.getByLabel("row", { exact: true }).selectOption("0");
  await page.keyboard.press("Escape");
  const selectAll = () => page.locator(".cm-content").press("ControlOrMeta+a");
  const ways = [
    (source) => selectAll().then(() => paste(page, source)),
    (source) =>
      selectAll()
        .then(() => page.keyboard.press("Delete"))
        .then(() => paste(page, source)),
    (source) =>
      button(page, "Clear")
        .click()
        .then(() => page.locator("textarea").fill(source)),
    (source) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "a.py", mimeType: "text/plain", buffer: Buffer.from(source) }),
  ];
  for (const [version, bringIn] of ways.entries()) {
    const source = `# version ${version}\n${PYTHON}`;
    await bringIn(source);
    await eventually(() => draftOf(page)).toMatchObject({ source, call: "cover(0, 0, 0, col, side)" });
  }
});

it("shows the indent of a fix that changes nothing else", async () => {
  const call = "cover(r, c, y, x, half)";
  const page = await opened(PYTHON.replace("cover(r, c, row, col, half)", "y, x = row, col"));
  // No line is wrong in itself: one quadrant's call is never made.
  await button(page, "Show me the fix").click();
  await page.locator(".diff").waitFor();
  expect(await page.locator(".diff code").allTextContents()).toEqual([`    ${call}`, call]);
});

it.each(Object.keys(EXAMPLES))("tells a new version in %s from a snippet", (language) => {
  const source = exampleSource(language, "wrong");
  expect(supersedes(exampleSource(language, "right"), source)).toBe(true);
  for (const snippet of ["if (size == 1) {\n}", "for i in range(size):\n  pass", "void extra(int n) {\n}"])
    expect(supersedes(snippet, source)).toBe(false);
});

it("replaces the source with a pasted new version, which Undo takes back", async () => {
  const page = await opened(PYTHON);
  await page.locator(".headline").click();
  await paste(page, `# new\n${PYTHON}`);
  await eventually(async () => (await draftOf(page)).source).toBe(`# new\n${PYTHON}`);
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(async () => (await draftOf(page)).source).toBe(PYTHON);
});

it("keeps the box's text with its visit, unless it is longer than a source may be", async () => {
  const page = await open(CHECK);
  const box = page.locator("textarea");
  await box.fill("first");
  await page.evaluate((hash) => void (location.hash = hash), `${CHECK}&hole=1,1`);
  await box.fill("second");
  await page.goBack();
  await eventually(() => box.inputValue()).toBe("first");
  await box.fill("x".repeat(LIMITS.sourceBytes + 1));
  expect(await page.evaluate(() => JSON.stringify(sessionStorage).length)).toBeLessThan(2000);
});
