import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formOfHints, optionsOfForm } from "../../src/api/check-form.ts";
import { EXAMPLE } from "../../src/web/check/example.ts";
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
import { buggyRows, printed } from "../support/bugs.js";

const open = useBrowser();
const CHECK = "#v=1&view=check";
const MARKUP = '<img src=x onerror="throw 1">';
const RIGHT = printed(buggyRows(8, [2, 5], {}));
const WRONG = printed(buggyRows(8, [2, 5], { late: true }));

const sentence = (page) => page.locator(".sentence").innerText();
const says = (page, text) => eventually(() => sentence(page)).toContain(text);
const button = (page, name) => page.getByRole("button", { name });
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const column = (page, at) => page.locator(`tbody tr:first-child td:nth-child(${at})`).allTextContents();

/** Drops files that are made in the page, each of `copies` times its text. */
const drop = (page, files) =>
  page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text, copies = 1] of all) {
      const part = new Blob([text]);
      dataTransfer.items.add(
        new File(
          Array.from({ length: copies }, () => part),
          name,
        ),
      );
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

describe("the form of a check", () => {
  it("reads any list of holes, however it is punctuated", () => {
    const cells = fc.array(fc.tuple(fc.bigInt(0n, 999n), fc.bigInt(0n, 999n)), { minLength: 1 });
    const spellings = fc.constantFrom(
      ([row, col]) => `${row},${col} `,
      ([row, col]) => `(${row}, ${col})`,
      ([row, col]) => `（${row}，${col}）；`,
    );
    fc.assert(
      fc.property(cells, spellings, (holes, spell) => {
        expect(optionsOfForm({ hole: holes.map(spell).join(""), board: " " })).toEqual({ holes });
      }),
      { seed: 1 },
    );
  });

  it.each([{ hole: "2" }, { hole: "2,5,1" }, { hole: "," }, { lines: "3-" }, { lines: "1-2-3" }, { oneBased: "2" }])(
    "refuses %o",
    (form) => expect(() => optionsOfForm(form)).toThrow(/./u),
  );

  it("keeps every hint, counting from 0 too", () => {
    const hints = { size: { rows: 5, cols: 9 }, layout: "tiles", width: 2, lines: [3, 10], oneBased: false };
    expect(optionsOfForm(formOfHints(hints))).toEqual({
      rows: 5n,
      cols: 9n,
      layout: "tiles",
      width: 2n,
      lines: [3n, 10n],
      oneBased: false,
    });
  });
});

describe("the Check view", () => {
  it("takes a student from the example to the lesson, back, and on to a right answer", async () => {
    const page = await open(CHECK);
    expect(await violations(page)).toEqual([]);
    await button(page, "Try a wrong output").press("Enter");
    await says(page, "Invalid.");
    const planted = buggyRows(8, [2, 5], { standIn: [3, ({ dr, dc }) => [dr, dc]] });
    expect(EXAMPLE.replace("-1", "0").match(/\d+/gu).slice(-64).map(Number)).toEqual(planted.flat());
    await eventually(() => page.locator(".findings").innerText()).toMatch(
      /lines 2–9[^]*stand-in hole for the bottom right/u,
    );
    const points = [await cellPoint(page, [4.35, 5.35], 8), await cellPoint(page, [2.35, 5.35], 8)];
    expect(await coloursAt(page, points)).toEqual([expect.stringMatching(/^#[c-f].[01]/u), "#ffe14d"]);
    expect(await violations(page)).toEqual([]);
    expect(await scrolls(page)).toEqual({ x: false, y: false });
    await page.locator("canvas").first().press("h");
    await eventually(() => page.locator(".readout").innerText()).toBe("(3,3) · 1 · faulty");

    await button(page, "See this call in the lesson").click();
    await says(page, "Lay tile 1 ");
    expect(linkOf(page)).toMatchObject({ view: "lesson", k: "3", hole: "2,5" });
    await page.goBack();
    await says(page, "Invalid.");

    await page.locator("textarea").fill(`${MARKUP}\n${RIGHT}`);
    await says(page, "Valid, with the hole at (2,5).");
    await page.locator(".question summary").press("Enter");
    await page.getByLabel("Hole", { exact: true }).fill("5");
    await says(page, "“Hole: 2,5”");
    await page.getByLabel("Hole", { exact: true }).fill("5,2");
    await eventually(() => page.locator("main").innerText()).toContain("row and column are mixed up");
    await eventually(() => linkOf(page)).toEqual({ v: "1", view: "check", hole: "5,2" });
    expect(await page.locator("img").count()).toBe(0);
  });

  it("takes a paste anywhere, and settles an ambiguous one with a click", async () => {
    const page = await open(CHECK);
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "0 0 1 1\n0 2 1 3\n2 0 2 1\n2 2 2 2\n0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await says(page, "valid with “Lines: 5-8”");
    await button(page, "“Lines: 5-8”").click();
    await says(page, "Valid, with the hole at (0,0).");
    expect(await page.locator(".question summary").innerText()).toContain("Lines: 5-8");
  });

  it("marks a class in any encoding, keeps names as text, and gives the CSV", async () => {
    const page = await open(CHECK);
    await page
      .locator("input[type=file]")
      .setInputFiles([
        file("s10.txt", Buffer.from(`\uFEFF${RIGHT}`, "utf16le")),
        file("s2.txt", Buffer.concat([Buffer.from("c6e5c5cca3ba0a", "hex"), Buffer.from(WRONG)])),
        file("s3.exe", Buffer.alloc(64)),
        file(`=${MARKUP}`, MARKUP),
      ]);
    await eventually(() => column(page, 2)).toEqual(["undecided", "failed", "undecided", "passed"]);
    expect(await column(page, 1)).toEqual([expect.stringContaining("onerror"), "s2.txt", "s3.exe", "s10.txt"]);
    await page.locator("td.who").first().click();
    expect(await page.locator("td.who").first().innerText()).toContain(`=${MARKUP}`);
    await eventually(() => page.locator(".excerpt").innerText()).toBe(MARKUP);
    expect(await page.locator("img").count()).toBe(0);
    await button(page, "s10.txt").click();
    await says(page, "Valid");
    await page.keyboard.press("k");
    await says(page, "no source or output");
    expect(await violations(page)).toEqual([]);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
    const lines = readFileSync(await download.path(), "utf8").split("\r\n");
    expect(lines[1]).not.toMatch(/^"?=/u);
    expect(lines[2]).toMatch(/^s2\.txt,.*,failed,0,.*global counter.*"8×8 \(2,5\)"/u);
    expect(lines[4]).toMatch(/^s10\.txt,.*,passed,100,/u);
    expect(linkOf(page)).toEqual({ v: "1", view: "check" });
  });

  it("goes on past a file that is too large, and can be cancelled and carried on", async () => {
    const page = await open(CHECK);
    await drop(page, [
      ["a", " ".repeat(2 ** 20), 129],
      ["b", RIGHT],
    ]);
    await eventually(() => column(page, 2)).toEqual(["undecided", "passed"]);
    await says(page, "past the limit");

    // Cancelled before the worker can have answered, however fast the machine is.
    await page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        const cancel = document.querySelector(".tally .plain");
        if (cancel === null) return;
        watcher.disconnect();
        cancel.click();
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    await drop(page, [
      ["c", RIGHT],
      ["d", WRONG],
    ]);
    await button(page, "Carry on").waitFor();
    expect(await column(page, 2)).toEqual(["undecided", "passed"]);
    await button(page, "Carry on").click();
    await eventually(() => column(page, 2)).toEqual(["undecided", "passed", "passed", "failed"]);
  });

  it("works by touch on a phone, in Chinese and in the dark", async () => {
    const page = await open(CHECK, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
    await button(page, "试试有错的输出").tap();
    await says(page, "错误。");
    await page.locator(".question summary").tap();
    await drop(page, [
      ["张三".repeat(40), RIGHT],
      ["李四.txt", WRONG],
    ]);
    await button(page, "李四").tap();
    await eventually(() => page.locator("main").innerText()).toContain("第一个放错骨牌的调用");
    expect(await violations(page)).toEqual([]);
    expect((await scrolls(page)).x).toBe(false);
    await button(page, "到“学习”中看这次调用").tap();
    await eventually(() => page.locator("main").getAttribute("class")).toBe("lesson");
  });

  it("opens the stored link, a bare one and a damaged one", async () => {
    const page = await open(readFileSync(new URL("../stored/check-link-v1.txt", import.meta.url), "utf8").trim());
    const values = () => page.locator(".fields :is(input, select)").evaluateAll((all) => all.map(({ value }) => value));
    expect(await values()).toEqual(["4x4", "0,1", "-1", "grid", "2", "2-5", "0"]);
    await page.locator("textarea").fill("answer\n 2-1 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5\n");
    await says(page, "Valid, with the hole at (0,1).");
    await page.evaluate((hash) => (location.hash = hash), CHECK);
    await eventually(values).toEqual(Array(7).fill(""));
    await page.evaluate((hash) => (location.hash = hash), `${CHECK}&hole=2`);
    await eventually(() => page.locator(".notices").innerText()).toContain("damaged");
  });
});
