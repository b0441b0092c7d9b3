import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { exampleSource } from "../../src/web/debug/examples.ts";
import { eventually, useBrowser, violations } from "../support/browser.js";
import { buggyRows, printed } from "../support/bugs.js";
import { scratch, tromino } from "../support/command.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const RIGHT = printed(buggyRows(8, [2, 5], {}));
const WORK = {
  "ann/cover.py": exampleSource("python", "wrong"),
  "bob/out.txt": RIGHT,
  "张伟/报告.docx": "a report",
};

const button = (page, name) => page.getByRole("button", { name, exact: true });
const column = (page, at) => page.locator(`tbody tr:first-child td:nth-child(${at})`).allTextContents();
const shows = (page, selector, text) => eventually(() => page.locator(selector).innerText()).toContain(text);
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const give = (page, files) => page.locator("input[type=file]").setInputFiles(files);

function folderOf(files) {
  const root = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
  return root;
}

async function csvOf(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  return readFileSync(await download.path(), "utf8");
}

it("marks a zip as the command does, and debugs a student without touching the draft", async () => {
  const zip = zipSync(Object.fromEntries(Object.entries(WORK).map(([name, text]) => [name, strToU8(text)])));
  const root = folderOf({ "week3.zip": zip });
  const page = await open(CHECK);
  await give(page, file("mine.py", `# my own\n${exampleSource("python", "right")}`));
  await shows(page, ".cm-content", "# my own");
  const saved = await page.evaluate(() => localStorage.getItem("tromino.draft"));

  await give(page, path.join(root, "week3.zip"));
  await eventually(() => column(page, 2)).toEqual(["failed", "passed", "undecided"]);
  tromino(["mark", path.join(root, "week3.zip"), "--no-run", "--report", path.join(root, "marks.csv")]);
  expect(await csvOf(page)).toBe(readFileSync(path.join(root, "marks.csv"), "utf8"));
  await shows(page, ".diff ins", "size // 2");
  expect(await violations(page)).toEqual([]);
  await button(page, "Apply the fix").click();
  await shows(page, ".headline", "Passed");

  await button(page, "ann").press("ArrowDown");
  await shows(page, ".sentence", "Valid");
  await page.keyboard.press("ArrowDown");
  await shows(page, ".details", "报告.docx");
  await shows(page, ":focus", "张伟");
  expect(await column(page, 2)).toEqual(["failed", "passed", "undecided"]);
  await button(page, "Close the table").click();
  await shows(page, ".cm-content", "# my own");
  expect(await page.evaluate(() => localStorage.getItem("tromino.draft"))).toBe(saved);
});

it("adds a chosen folder and a dropped one, tells namesakes apart, and holds outputs to the form", async () => {
  const other = printed(buggyRows(8, [0, 0], {}));
  const root = folderOf({ "early/bob/out.txt": RIGHT, "early/cy/out.txt": other, "late/bob/out.txt": other });
  mkdirSync(path.join(root, "late/dee"));
  const page = await open(CHECK);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Folder").click()]);
  await chooser.setFiles(path.join(root, "early"));
  await eventually(() => column(page, 2)).toEqual(["passed", "passed"]);

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(root, "late")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  await eventually(() => column(page, 1)).toEqual(["bob", "cy", "bob (2)", "dee"]);
  await shows(page, ".details", "late");

  await page.locator(".question summary").click();
  await page.getByLabel("Hole", { exact: true }).fill("2,5");
  await eventually(() => column(page, 2)).toEqual(["passed", "failed", "failed", "undecided"]);
  expect(await csvOf(page)).toContain('\r\nbob (2),failed,0,"8×8 (2,5)"');

  await page.getByLabel("Hole", { exact: true }).fill("");
  await page.getByLabel("Board", { exact: true }).fill("2x3");
  await give(page, [file("eve.txt", "1 1 2\n1 2 2\n"), file("fay.zip", "no archive")]);
  await eventually(async () => (await column(page, 2)).slice(4)).toEqual(["passed", "undecided"]);
});
