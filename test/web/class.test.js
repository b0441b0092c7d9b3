import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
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
const column = (page, name) => page.locator(`td.${name}`).allTextContents();
const shows = (page, selector, text) => eventually(() => page.locator(selector).innerText()).toContain(text);
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const give = (page, files) => page.locator("input[type=file]").first().setInputFiles(files);

function folderOf(files) {
  const root = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
  return root;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}
const csvOf = async (page) => String(await saved(page, "Download CSV"));
const zipOf = (name, files) =>
  file(name, zipSync(Object.fromEntries(Object.entries(files).map(([each, text]) => [each, strToU8(text)]))));
const scores = (page, expected) => eventually(() => column(page, "score")).toEqual(expected);

async function type(page, student, score, comment) {
  await button(page, student).click();
  await page.getByLabel("Your score").fill(score);
  await page.getByLabel("Comment to the student").fill(comment);
}

it("marks a zip as the command does, and debugs a student without touching the draft", async () => {
  const zip = zipSync(Object.fromEntries(Object.entries(WORK).map(([name, text]) => [name, strToU8(text)])));
  const root = folderOf({ "week3.zip": zip });
  const page = await open(CHECK);
  await give(page, file("mine.py", `# my own\n${exampleSource("python", "right")}`));
  await shows(page, ".cm-content", "# my own");
  const saved = await page.evaluate(() => localStorage.getItem("tromino.draft"));

  await give(page, path.join(root, "week3.zip"));
  await eventually(() => column(page, "state")).toEqual(["failed", "failed", "undecided"]);
  tromino(["mark", path.join(root, "week3.zip"), "--no-run", "--report", path.join(root, "marks.csv")]);
  expect(await csvOf(page)).toBe(readFileSync(path.join(root, "marks.csv"), "utf8"));
  await shows(page, ".diff ins", "size // 2");
  expect(await violations(page)).toEqual([]);
  await button(page, "Apply the fix").click();
  await shows(page, ".headline", "Passed");

  await button(page, "ann").press("ArrowDown");
  await shows(page, ".details", "no source");
  await shows(page, ".sentence", "Valid");
  await page.keyboard.press("ArrowDown");
  await shows(page, ".details", "报告.docx");
  await shows(page, ":focus", "张伟");
  expect(await column(page, "state")).toEqual(["failed", "failed", "undecided"]);
  await button(page, "Close the table").click();
  await button(page, "Discard the class").click();
  await shows(page, ".cm-content", "# my own");
  expect(await page.evaluate(() => localStorage.getItem("tromino.draft"))).toBe(saved);
});

async function dropFolder(page, folder) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

it("gives a student's row to the work that is added later under their number", async () => {
  const root = folderOf({
    "early/20260001-bob/out.txt": "0 1 2 2\n1 1 3 2\n4 3 3 5\n4 4 5 4\n",
    "early/20260002-cy/out.txt": RIGHT,
    "more/20260001-bob/out.txt": RIGHT,
    "more/20260003-dee/out.txt": RIGHT,
  });
  const page = await open(CHECK);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Folder").click()]);
  await chooser.setFiles(path.join(root, "early"));
  await eventually(() => column(page, "state")).toEqual(["failed", "passed"]);
  await dropFolder(page, path.join(root, "more"));
  await eventually(() => column(page, "state")).toEqual(["passed", "passed", "passed"]);
});

it("adds a chosen folder and a dropped one, tells namesakes apart, and holds outputs to the form", async () => {
  const other = printed(buggyRows(8, [0, 0], {}));
  const root = folderOf({ "early/bob/out.txt": RIGHT, "early/cy/out.txt": other, "more/bob/out.txt": other });
  mkdirSync(path.join(root, "more/dee"));
  const page = await open(CHECK);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Folder").click()]);
  await chooser.setFiles(path.join(root, "early"));
  await eventually(() => column(page, "state")).toEqual(["passed", "passed"]);

  await dropFolder(page, path.join(root, "more"));
  await eventually(() => column(page, "who")).toEqual(["bob", "cy", "bob (2)", "dee"]);

  await page.locator(".question:not(.origins) summary").click();
  await page.getByLabel("Hole", { exact: true }).fill("2,5");
  await eventually(() => column(page, "state")).toEqual(["passed", "failed", "failed", "undecided"]);
  expect(await csvOf(page)).toMatch(/\r\nbob \(2\),.*,failed,0,.*"8×8 \(2,5\)"/u);

  await page.getByLabel("Hole", { exact: true }).fill("");
  await page.getByLabel("Board", { exact: true }).fill("2x3");
  await give(page, [file("eve.txt", "1 1 2\n1 2 2\n"), file("fay.zip", "no archive")]);
  await eventually(async () => (await column(page, "state")).slice(4)).toEqual(["passed", "undecided"]);
});

const WRONG = RIGHT.replace(/\d+\n$/u, "99\n");
const OUTPUTS = zipOf("lab.zip", { "ann/out.txt": RIGHT, "bob/out.txt": WRONG, "cy/photo.png": "x" });
const toml = (text) => file("lab.toml", `version = 1\nhand_in = "output"\n${text}`);

it("keeps the class and what was typed through a reload and a new assignment, and asks before it discards them", async () => {
  const page = await open(CHECK);
  await give(page, [OUTPUTS, toml('title = "Lab 2"\npoints = 20')]);
  await scores(page, ["20", "0", ""]);
  await type(page, "bob", "15", "One <b>cell</b> is off.");
  await page.getByLabel("Your score").fill("");
  await page.getByLabel("Your score").pressSequentially("25");
  await shows(page, ".entries [role=alert]", "from 0 to 20");
  await page.getByLabel("Your score").fill("15");
  await shows(page, ".findings", "");
  await eventually(() => page.locator("[aria-busy=true]").count()).toBe(0);
  expect(await violations(page)).toEqual([]);
  await eventually(() => page.evaluate(storedClass)).toContain('"score":15');

  await page.reload();
  await scores(page, ["20", "15", ""]);
  await give(page, toml("points = 10"));
  await scores(page, ["10", "7.5", ""]);
  await button(page, "The boards handed in 1").click();
  expect(await column(page, "who")).toEqual(["bob"]);
  await button(page, "bob").click();
  await shows(page, ".entries", "You typed 15 out of 20");
  const pages = unzipSync(await saved(page, "Feedback"));
  expect(Object.keys(pages)).toEqual(["ann.html", "bob.html", "cy.html"]);
  expect(strFromU8(pages["bob.html"])).toMatch(/7\.5<small> \/ 10.*One &(?:lt|#60);b/su);

  await button(page, "Close the table").click();
  await shows(page, ".roster [role=alert]", "what you typed for 1 student?");
  await button(page, "Keep it for later").click();
  await give(page, zipOf("next.zip", { "dee/out.txt": RIGHT, "eve/out.txt": RIGHT }));
  await shows(page, ".kept-class", "already");
  await button(page, "Discard the class").click();
  await eventually(() => column(page, "who")).toEqual(["dee", "eve"]);
  await eventually(() => page.evaluate(storedClass)).toContain('"typed":{}');
});

it("fills in a gradebook, and takes back a report that a spreadsheet has changed", async () => {
  const page = await open(CHECK);
  await give(page, OUTPUTS);
  await scores(page, ["100", "0", ""]);
  await type(page, "ann", "90", "Late.");
  const report = (await csvOf(page)).replace(/^(bob,.*?,failed,0),,/mu, "$1,55,Nearly");
  await page.getByLabel("Your score").fill("80");
  await give(page, file("back.csv", report));
  await scores(page, ["90", "55", ""]);
  await shows(page, ".notes", "what you had typed here: 80");
  await give(page, file("bad.csv", report.replace(",55,", ",550,")));
  await shows(page, ".notes", "Row 3");

  await give(page, file("list.csv", "name,grade\nBob,\nAnn,\nZoe,\n"));
  await eventually(() => column(page, "state")).toEqual(["passed", "failed", "undecided", "no work"]);
  expect(String(await saved(page, "Filled gradebook"))).toBe("name,grade\r\nBob,55\r\nAnn,90\r\nZoe,\r\n");
  await shows(page, ".notes", 'matched nobody: "cy"');
});

it("asks which level is a student, and keeps an entry whose row has gone", async () => {
  const page = await open(CHECK);
  const names = ["red/ann.txt", "red/bob.txt", "blue/cy.txt", "blue/dee.txt"];
  await give(page, zipOf("teams.zip", Object.fromEntries(names.map((name) => [name, RIGHT]))));
  await page.getByRole("button", { name: /^4 students/u }).click();
  await scores(page, ["100", "100", "100", "100"]);
  await page.locator("td.who").first().click();
  await page.getByLabel("Your score").fill("70");
  await page.locator(".origins summary").click();
  await page.getByLabel("Who is a student").selectOption("1");
  await scores(page, ["100", "100"]);
  await shows(page, ".notes", "It is kept");
  await page.getByLabel("Who is a student").selectOption("2");
  await scores(page, ["70", "100", "100", "100"]);
  expect(await page.locator(".notes").innerText()).toBe("");
});

/** These run in the page. */
function storedClass() {
  return new Promise((resolve) => {
    indexedDB.open("tromino").addEventListener("success", ({ target }) => {
      const request = target.result.transaction("class").objectStore("class").get("class");
      request.addEventListener("success", () => resolve(JSON.stringify(request.result ?? null)));
    });
  });
}

function storeClass(records) {
  const request = indexedDB.open("tromino");
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore("class"));
  const revived = (_, value) => {
    if (value?.File !== undefined) return new File([value.File], value.name);
    return value?.Uint8Array === undefined ? value : new TextEncoder().encode(value.Uint8Array);
  };
  localStorage.setItem("tromino.class", "1");
  return new Promise((resolve) => {
    request.addEventListener("success", () => {
      const store = request.result.transaction("class", "readwrite").objectStore("class");
      for (const [key, value] of Object.entries(JSON.parse(records, revived))) store.put(value, key);
      store.transaction.addEventListener("complete", () => resolve());
    });
  });
}

it("goes on with the stored class, gives way to another tab, and leaves a newer class alone", async () => {
  const records = readFileSync(new URL("../stored/class-save-v1.json", import.meta.url), "utf8");
  const page = await open(CHECK);
  await page.evaluate(storeClass, records);
  await page.reload();
  await scores(page, ["10", "4", ""]);
  expect(await column(page, "id")).toEqual(["11", "12", "13"]);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await type(other, "Ann", "9", "");
  await button(page, "Show the class").click();
  await scores(page, ["9", "4", ""]);
  await other.close();

  await page.evaluate(storeClass, records.replace('"version": 1', '"version": 2'));
  await page.reload();
  await shows(page, ".kept-class", "needs a newer copy");
  expect(await page.evaluate(storedClass)).toContain('"version":2');
});

it("keeps its own copy of the files, so that the teacher may move them", async () => {
  const zip = path.join(folderOf({ "lab.zip": OUTPUTS.buffer }), "lab.zip");
  const page = await open(CHECK);
  await give(page, zip);
  await eventually(() => page.evaluate(() => localStorage.getItem("tromino.class"))).not.toBeNull();
  await page.goto("about:blank");
  rmSync(zip);
  await page.goBack();
  await scores(page, ["100", "0", ""]);
  expect(await column(page, "who")).toEqual(["ann", "bob", "cy"]);
});

it("marks a class that the browser will not store, and says so", async () => {
  const page = await open(CHECK, { before: [() => Object.defineProperty(window, "indexedDB", { value: undefined })] });
  await give(page, OUTPUTS);
  await scores(page, ["100", "0", ""]);
  expect(await page.locator(".notes").innerText()).toContain("will not store the class");
});
