// A whole program in the page's Check view: its checks, the slips outside its function, and its several files.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { EXAMPLES, exampleSource } from "../../src/web/debug/examples.ts";
import { PHONE, eventually, scrolls, useBrowser, violations } from "../support/browser.js";
import { scratch } from "../support/command.js";
import { ownFiles } from "../support/own-files.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const CPP = exampleSource("cpp", "right");
const CRASHING = CPP.replace("int size = 1 << k;", "int size = 1 << k, none = 0;\n    k = size / none;");
const SHORT_PRINT = CPP.replace("int i = 0; i < size", "int i = 0; i < size - 1");

const stored = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8").trim();
const lineWith = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const texts = (page, selector) => page.locator(selector).allInnerTexts();
const shows = (page, selector, text) => eventually(() => texts(page, selector).then(String)).toContain(text);
const says = (page, text) => shows(page, ".verdict", text);
const checks = (page) => page.locator(".checks li").evaluateAll((items) => items.map((item) => item.className));
const tab = (page) => page.locator(".files [aria-pressed=true]").innerText();
const savedOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("tromino.draft")));

function give(page, files) {
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  return page.locator("input[type=file]").setInputFiles(given);
}

async function opened(source, options) {
  const page = await open(CHECK, options);
  await page.locator("textarea").fill(source);
  return page;
}

describe("the checks", () => {
  it("are all passed by a right program, and say what was run", async () => {
    const page = await opened(CPP);
    await says(page, "The whole program was run");
    expect(await checks(page)).toEqual(Array(5).fill("passed"));
    await page.locator(".run:not([inert])").waitFor();
    await says(page, "Passed: the program");
    expect((await savedOf(page)).draft.call).toBeUndefined();
  });

  it.each([
    ["does not build", CPP.replace(">> dc;", ">> column;"), "column", "It builds"],
    ["crashes in main", CRASHING, "size / none", "Its first call is right"],
    ["prints too little", SHORT_PRINT, "size - 1", "It prints the board"],
  ])("fail a program that %s, and give its line at once", async (_, source, slip, check) => {
    const page = await opened(source);
    await shows(page, ".failed .finding", `Line ${lineWith(source, slip)}:`);
    await shows(page, ".cm-line.blamed", slip);
    expect(await texts(page, ".checks .failed")).toEqual([expect.stringContaining(check)]);
    expect(await page.getByRole("button", { name: "Show me the line" }).count()).toBe(0);
  });

  it("keep back the function's line while they tell of a crash in main", async () => {
    const [right, wrong] = EXAMPLES.cpp.slip;
    const page = await opened(CRASHING.replace(right, wrong));
    await shows(page, ".cm-line.blamed", "size / none");
    expect(await page.locator(".finding").count()).toBe(1);
    await page.getByRole("button", { name: "Show me the line" }).click();
    await shows(page, ".cm-line.blamed", wrong);
    expect(await page.locator(".finding").count()).toBe(2);
  });

  it("are not green under the user's own call, if main crashes", async () => {
    const page = await opened(CRASHING);
    await page.getByTitle("Parameters").click();
    await page.getByLabel("Or the call").fill("chessBoard(0, 0, row, col, side)");
    await page.keyboard.press("Enter");
    await shows(page, ".verdict.undecided", "the program fails");
    await page.keyboard.press("Escape");
    await button(page, "Run the whole program").click();
    await shows(page, ".verdict.failed", "divides by zero");
    expect((await savedOf(page)).draft.call).toBeUndefined();
  });
});

describe("a pasted source", () => {
  const numbered = (source) =>
    source.replaceAll(/^.*\n/gmu, (line, at) => `${source.slice(0, at).split("\n").length} ${line}`);
  it.each([
    ["a fence", (source) => `\`\`\`cpp\n${source}\`\`\`\n`],
    ["a title", (source) => `实验二 棋盘覆盖\n${source}`],
    ["line numbers", numbered],
  ])("with %s opens in the editor, and is blamed and mended on its own lines", async (_, wrap) => {
    const page = await opened(wrap(exampleSource("cpp", "wrong")));
    await page.getByRole("button", { name: "Show me the line" }).click();
    await shows(page, ".cm-line.blamed", EXAMPLES.cpp.slip[1]);
    await button(page, "Show me the fix").click();
    await button(page, "Apply the fix").click();
    await says(page, "Passed");
    expect((await savedOf(page)).draft.source.split("\n")).toHaveLength(wrap(CPP).split("\n").length);
  });

  it.each([
    ["\u00A0", "U+00A0", "int\u00A0k"],
    ["\u200B", "U+200B", "int \u200Bk"],
  ])("has its stray %j shown, with the fix", async (stray, name, typed) => {
    const page = await opened(CPP.replace("int k", typed), PHONE);
    await says(page, name);
    await shows(page, ".diff del", typed.replace(stray, "␣"));
    expect(await page.locator(".blamed .stray").allTextContents()).toEqual([stray]);
    expect((await page.locator(".stray").boundingBox()).width).toBeGreaterThan(3);
    expect(await violations(page)).toEqual([]);
    await button(page, "Apply the fix").tap();
    await says(page, "Passed");
  });
});

describe("a student's several files", () => {
  it("are one program, with the line, the steps and the fix in the right file", async () => {
    const files = ownFiles("wrong");
    const line = lineWith(ownFiles("right")["cover.cpp"], EXAMPLES.cpp.slip[0]);
    const page = await open(CHECK);
    await give(page, files);
    await button(page, "Whole run").click();
    await page.locator(".run:not([inert])").waitFor();
    expect(await texts(page, ".files button")).toEqual(Object.keys(files));

    await button(page, "main.cpp").click();
    await shows(page, ".cm-content", "int main");
    await page.getByRole("button", { name: "Show me the line" }).click();
    await says(page, `cover.cpp: Line ${line}:`);
    await shows(page, ".cm-line.blamed", EXAMPLES.cpp.slip[1]);
    await button(page, "main.cpp").click();
    expect(await page.locator(".blamed, .current").count()).toBe(0);
    await page.keyboard.press("ArrowLeft");
    await eventually(() => tab(page)).toBe("cover.cpp");
    const [, told] = /Line (\d+)/u.exec(await page.locator(".transport .sentence").innerText());
    expect(await page.locator(".cm-line.current").textContent()).toBe(files["cover.cpp"].split("\n")[told - 1]);
    expect(await violations(page)).toEqual([]);
    expect(await scrolls(page)).toEqual({ x: false, y: false });

    await button(page, "Show me the fix").click();
    await button(page, "Apply the fix").click();
    await says(page, "Passed");
    const { source, others } = (await savedOf(page)).draft;
    expect([source, ...others.map(({ text }) => text)]).toEqual(Object.values(ownFiles("right")));
    await button(page, "Undo the fix").click();
    await says(page, "Failed");
  });

  it("are each edited by themselves, and last through a reload and a link", async () => {
    const root = path.join(scratch(), "lab2");
    const files = { ...ownFiles("right"), "README.txt": "Lab 2", "report.docx": "" };
    mkdirSync(root);
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(root, name), text);
    const page = await open(CHECK, { permissions: ["clipboard-read", "clipboard-write"] });
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Folder").click()]);
    await chooser.setFiles(root);
    await page.locator(".run:not([inert])").waitFor();
    for (const name of ["cover.h", "main.cpp"]) {
      await button(page, name).click();
      await page.locator(".cm-content").press("ControlOrMeta+Home");
      await page.keyboard.type(`// ${name}\n`);
    }
    await page.keyboard.press("ControlOrMeta+z");
    await page.keyboard.press("ControlOrMeta+z");
    await page.keyboard.press("ControlOrMeta+z");
    await page.reload();
    await says(page, "Passed");
    await button(page, "Copy a link to this").click();
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const [version, packed] = new URLSearchParams(hash).get("code").split(".");
    expect(version).toBe("2");
    expect(JSON.parse(inflateSync(Buffer.from(packed, "base64url")))).toEqual({
      source: files["main.cpp"],
      fileName: "main.cpp",
      others: [
        { name: "cover.h", text: `// cover.h\n${files["cover.h"]}` },
        { name: "cover.cpp", text: files["cover.cpp"] },
      ],
    });
  });

  it("open from the stored link and the stored save", async () => {
    const linked = await open(stored("code-link-v2.txt"));
    const saved = await open(CHECK);
    await saved.evaluate((text) => localStorage.setItem("tromino.draft", text), stored("draft-save-v2.txt"));
    await saved.reload();
    for (const page of [linked, saved]) {
      await says(page, "Passed: the program");
      expect(await texts(page, ".files button")).toEqual(["main.cpp", "cover.h", "cover.cpp"]);
    }
    await button(saved, "Bring back").click();
    await shows(saved, ".cm-content", "int older;");
    expect(await saved.locator(".files").count()).toBe(0);
  });

  it("are one program in a zip too, with or without a folder inside it", async () => {
    const files = ownFiles("right");
    for (const folder of ["", "homework/"]) {
      const page = await open(CHECK);
      const entries = Object.entries(files).map(([name, text]) => [folder + name, Buffer.from(text)]);
      await give(page, { "张伟.zip": zipSync(Object.fromEntries(entries)) });
      await says(page, "Passed");
      expect(await texts(page, ".files button")).toEqual(Object.keys(files));
      expect(await page.locator(".roster").count()).toBe(0);
    }
  });

  it("are a class when they are two programs, or a program and another's output", async () => {
    const page = await open(CHECK);
    for (const other of [{ "bob.cpp": SHORT_PRINT }, { "bob.cpp": CPP }, { "bob.txt": "0 1\n1 1\n" }]) {
      await give(page, { "ann.cpp": CPP, ...other });
      await eventually(() => page.locator("tbody tr:first-child td:first-child").count()).toBe(2);
      await button(page, "Close the table").click();
      await button(page, "Discard the class").click();
    }
  });
});
