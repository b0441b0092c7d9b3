import { expect, it } from "vitest";
import { debug } from "../../dist/lib/debug.js";
import { NO_ASSIGNMENT } from "../../src/assess/assignment/assignment.ts";
import { unnamed } from "../../src/assess/mark/class/identity.ts";
import { judgeOutputs } from "../../src/assess/mark/outputs.ts";
import { UNJUDGED } from "../../src/assess/mark/report.ts";
import { exampleSource } from "../../src/web/debug/examples.ts";
import { feedbackPage } from "../../src/words/assess/mark/feedback-page.ts";
import { libraryVoice } from "../../src/words/language.ts";
import { PHONE, scrolls, useBrowser, violations } from "../support/browser.js";
import { buggyRows, printed } from "../support/bugs.js";
import { ownFiles } from "../support/own-files.js";
import { ONE_QUADRANT, SLIPS, THREE_SLIPS } from "../support/stages.js";

const open = useBrowser();
const MARKUP = '</title></pre><img src="x"><script>throw 1</script>';

async function show({ extras, ...facts }, language = "en", options = {}) {
  const page = await open("", { url: "about:blank", ...options });
  await page.setContent(feedbackPage({ ...unnamed(MARKUP), ...UNJUDGED, ...facts }, libraryVoice(language), extras));
  expect(await page.locator("h1").innerText()).toBe(MARKUP);
  expect(await page.locator("script, img, link, [src], [href]").count()).toBe(0);
  return page;
}

const ofOutput = (text) => judgeOutputs([{ path: "out.txt", bytes: new TextEncoder().encode(text) }], NO_ASSIGNMENT);

it("gives a wrong function its score, both boards, the line and the fix, with the source as text", async () => {
  const source = `// ${MARKUP}\r\n${exampleSource("javascript", "wrong")}`;
  const report = await debug(source, { language: "javascript", maxK: 3 });
  const facts = { verdict: "failed", score: 37, basis: "function", cause: { code: "debug" } };
  const page = await show(
    { ...facts, files: [{ name: "", text: source }], debug: report, line: report.line },
    "en",
    PHONE,
  );
  expect(await page.locator(".score").innerText()).toBe("37 / 100");
  expect(await page.locator("figcaption").allInnerTexts()).toEqual(["Your board", "Divide and conquer"]);
  expect(await page.locator("ins").innerText()).toContain("cover(r, c, y, x, half);");
  const blamed = page.locator(".long .fault");
  expect(await blamed.innerText()).toContain("cover(r, c, x, y, half);");
  const line = source.split("\n").findIndex((text) => text.includes("c, x, y,")) + 1;
  expect(await blamed.getAttribute("data-line")).toBe(`${line} ›`);
  expect(await page.locator(".long").innerText()).toContain(MARKUP);
  expect((await scrolls(page)).x).toBe(false);
  expect(await violations(page)).toEqual([]);
});

it("has the checklist and the picture of one call, and is red on just the wrong lines", async () => {
  const pageOf = async (text) => {
    const report = await debug(text, { language: "cpp", maxK: 3, fix: false });
    const facts = { verdict: "failed", score: 0, basis: "function", cause: { code: "debug" }, line: report.line };
    return show({ ...facts, files: [{ name: "", text }], debug: report }, "en", PHONE);
  };
  const wrong = await pageOf(THREE_SLIPS);
  expect(await wrong.locator(".call-items li.is-failed").allInnerTexts()).toEqual(["centre cells", "hole", "corner"]);
  expect(await wrong.locator(".call-picture > svg").getAttribute("aria-label")).toContain("(11,5), which is the wrong");
  const lines = SLIPS.map(([, slip]) => expect.stringContaining(slip));
  expect(await wrong.locator(".long .fault").allInnerTexts()).toEqual(lines);
  expect(await wrong.locator("main").innerText()).toContain("gets (dr,dc) = (8,4), and needs (9,6).\n");
  expect((await scrolls(wrong)).x).toBe(false);
  expect(await violations(wrong)).toEqual([]);

  const begun = await pageOf(ONE_QUADRANT);
  expect(await begun.locator(".call-items li.is-passed").count()).toBe(6);
  expect(await begun.locator("pre .fault").count()).toBe(0);
  expect(await begun.locator("h2").allInnerTexts()).not.toContain("A fix");
});

it("lists the checks of a program that does not build, and shows its stray character once with the fix", async () => {
  const source = exampleSource("cpp", "right").replaceAll("int t", "int\u00A0t");
  const report = await debug(source, { language: "cpp" });
  const facts = { verdict: "failed", score: 0, basis: "program", cause: { code: "not-built" } };
  const checks = report.checks.map((check) => ({ ...check, points: 0, outOf: 20, parts: null }));
  const page = await show(
    { ...facts, checks, files: [{ name: "", text: source }], debug: report, line: report.line },
    "en",
    PHONE,
  );
  expect(await page.locator(".verdict").innerText()).toContain("does not build");
  expect(await page.locator(".checks tr").count()).toBe(5);
  expect(await page.locator(".checks .failed th").allInnerTexts()).toEqual(["✗ It builds"]);
  expect((await page.locator("main").innerText()).match(/U\+00A0.*/gu)).toEqual([
    expect.stringContaining("Type a plain space"),
  ]);
  expect(await page.locator("del").first().innerText()).toContain("int␣tr");
  expect(await page.locator(".long .fault").count()).toBe(1);
  expect(await violations(page)).toEqual([]);
});

it("tells a repeated slip once, marks each of its lines, and shows every file", async () => {
  const files = ownFiles("right");
  files["main.cpp"] = files["main.cpp"].replace("int k, dr, dc;", "int k, dr;");
  const given = Object.entries(files).map(([name, text]) => ({ name, text }));
  const report = await debug(given);
  const facts = { verdict: "failed", score: 0, basis: "program", cause: { code: "not-built" } };
  const main = await show({ ...facts, files: given, debug: report, line: report.line });
  expect((await main.locator("main").innerText()).match(/.*not declared.*/gu)).toEqual([
    expect.stringMatching(/^main\.cpp: Line 7: dc .* Also on line 9\.$/u),
  ]);
  expect(await main.locator(".long .fault").count()).toBe(2);
  expect(await main.locator(".long h3").allInnerTexts()).toEqual(Object.keys(files));
});

it("draws a right output alone, and a large wrong one in part beside the right one", async () => {
  const right = await show(ofOutput(printed(buggyRows(4, [0, 1], {}))), "zh");
  expect(await right.locator(".headline").innerText()).toMatch(/^通过\s+100/u);
  expect(await right.locator("figure").count()).toBe(1);
  const wrong = await show(ofOutput(printed(buggyRows(32, [2, 5], { late: true }))));
  expect(await wrong.locator("figure").count()).toBe(2);
  expect(await wrong.locator("main").innerText()).toMatch(/16×16 cells[^]*first call whose tile is wrong/u);
});

it("gives undecided work no score, and none of the advice that is meant for the teacher", async () => {
  const page = await show({ file: "work.rar", cause: { code: "other-archive" } });
  const text = await page.locator("main").innerText();
  expect(text).toMatch(/does not mean that it is wrong[^]*"work\.rar" could not be opened/u);
  expect(text).not.toMatch(/100|by hand/u);
});

it("puts the teacher's score in the place of ours, and has their comment and the title as text", async () => {
  const extras = { typed: { score: 85.5, comment: `Well argued.\n${MARKUP}` }, title: MARKUP };
  const page = await show({ ...ofOutput("0 1\n1 2\n"), extras }, "zh", PHONE);
  expect(await page.locator(".score").allInnerTexts()).toEqual(["85.5 / 100"]);
  expect(await page.locator(".comment").innerText()).toBe(extras.typed.comment);
  expect(await page.title()).toBe(`${MARKUP} · ${MARKUP} · 作业反馈`);
  expect(await violations(page)).toEqual([]);
});
