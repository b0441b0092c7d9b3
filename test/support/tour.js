// A quick run of each view, for any browser: it needs only a page's `goto`, `evaluate` and `mouse.click`.
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { EXAMPLES, exampleSource } from "../../src/web/debug/examples.ts";
import { PAGE_URL, eventually, painted } from "./browser.js";

const textOf = (page, selector) => page.evaluate((all) => document.querySelector(all)?.innerText ?? "", selector);
const shows = (page, selector, text) => eventually(() => textOf(page, selector)).toContain(text);

async function visit(page, fields) {
  await page.goto("about:blank");
  await page.goto(`${PAGE_URL}#v=1&lang=en&${fields}`);
  await painted(page);
}

async function click(page, name) {
  const middle = () =>
    page.evaluate((label) => {
      const box = [...document.querySelectorAll("button, summary")]
        .find((one) => [one.innerText.trim(), one.getAttribute("aria-label")].some((text) => text?.startsWith(label)))
        ?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
    }, name);
  await eventually(middle).not.toBeNull();
  await painted(page);
  await page.mouse.click(...(await middle()));
}

/** Whether the board has a pixel of the hole's yellow. */
const showsHole = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return new Uint32Array(pixels).includes(0xff_4d_e1_ff);
  });

/** The first four bytes of the file that a button saves. */
async function saved(page, name) {
  await page.evaluate(() => {
    const make = URL.createObjectURL.bind(URL);
    window.saved = null;
    URL.createObjectURL = (blob) => make(blob.type === "text/javascript" ? blob : (window.saved = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await click(page, name);
  await eventually(() => page.evaluate(() => window.saved !== null)).toBe(true);
  return page.evaluate(() => window.saved.slice(0, 4).text());
}

/** The browser keeps a class from one visit to the next. */
async function discard(page) {
  await click(page, "Close the table");
  await click(page, "Discard the class");
  await eventually(() => page.evaluate(() => localStorage.getItem("tromino.class"))).toBeNull();
}

const drop = (page, name, bytes) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...bytes]],
  );

export const TOUR = {
  async Learn(page) {
    await visit(page, "k=3&hole=2,5&step=52");
    await eventually(() => showsHole(page)).toBe(true);
    await click(page, "Cost");
    await shows(page, ".cost", "of 85");
    await click(page, "Download");
    expect(await saved(page, "PNG")).toContain("PNG");
  },
  async "Learn's guide"(page) {
    await visit(page, "part=guide&chapter=3");
    const middle = await page.evaluate(() => {
      const { x, y, width, height } = document.querySelector(".drawing .hole").getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    await page.mouse.click(...middle);
    await shows(page, ".coach", "three have no hole");
    await click(page, "Next");
    await click(page, "Show me");
    await shows(page, ".coach", "the whole trick");
  },
  async "Learn's practice"(page) {
    await visit(page, "part=practice&seed=42");
    await eventually(() => showsHole(page)).toBe(true);
    await click(page, "Submit");
    await shows(page, ".reply", "form an L");
    await click(page, "Worksheets");
    await shows(page, ".preview", "Which three cells does tile 7 cover?");
  },
  async Play(page) {
    await visit(page, "view=play&map=4x4.b_9P&moves=2,1BL&at=1");
    await eventually(() => showsHole(page)).toBe(true);
    const before = await textOf(page, ".sentence");
    await click(page, "Hint");
    await eventually(() => textOf(page, ".sentence")).not.toBe(before);
  },
  async Solve(page) {
    await visit(page, "view=solve&map=5x5.rc-1-c");
    await shows(page, ".sentence", "8 tiles cover");
  },
  async "Check, with output"(page) {
    await visit(page, "view=check");
    await click(page, "Try a wrong output");
    await shows(page, "main", "See this call in the lesson");
  },
  async "Check, with a class in every language"(page) {
    await visit(page, "view=check");
    const endings = { cpp: "cpp", c: "c", java: "java", python: "py", javascript: "js" };
    const work = Object.keys(EXAMPLES).map((name) => [
      `${endings[name]}-student/cover.${endings[name]}`,
      strToU8(exampleSource(name, "right")),
    ]);
    await drop(page, "class.zip", zipSync(Object.fromEntries(work)));
    const passed = async () => (await textOf(page, ".roster table")).split("passed").length - 1;
    for (let count = 1; count <= 5; count++) await eventually(passed).toBeGreaterThanOrEqual(count);
    await shows(page, ".tally", "5 passed");
    await visit(page, "view=check");
    await shows(page, ".tally", "5 passed");
    expect(await saved(page, "Feedback")).toBe("PK\u0003\u0004");
    await discard(page);
  },
  async "Check, with an assignment"(page) {
    await visit(page, "view=check");
    await click(page, "State an assignment");
    await click(page, "Use it");
    await shows(page, ".brief", "Hand in a whole program");
    await eventually(() => page.evaluate(() => location.hash)).toContain("assignment=1.");
  },
  async "Check, with a class of archives and online text"(page) {
    await visit(page, "view=check");
    const made = (name) => readFileSync(new URL(`../assess/mark/archives/${name}`, import.meta.url));
    const text = strToU8("<p>0&nbsp;1<br>1&nbsp;1</p>");
    const work = { "ann.7z": made("work.7z"), "bo.rar": made("work.rar"), "cai_1_text.html": text };
    await drop(page, "class.zip", zipSync(work));
    await eventually(async () => (await textOf(page, ".roster table")).split("passed").length - 1).toBe(3);
    await discard(page);
  },
  async "Check, with source"(page) {
    await visit(page, "view=check");
    await click(page, "Try a wrong program");
    await shows(page, ".verdict", "Failed on the 4×4 board");
    await click(page, "Show me the line");
    await shows(page, ".cm-line.blamed", EXAMPLES.cpp.slip[1]);
    // The editor gets half of the page.
    const columns = await page.evaluate(() => getComputedStyle(document.querySelector("main")).gridTemplateColumns);
    expect(new Set(columns.split(" ")).size).toBe(1);
  },
};
