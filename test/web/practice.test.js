import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  PHONE,
  cellPoint,
  coloursAt,
  eventually,
  linkOf,
  painted,
  scrolls,
  useBrowser,
  violations,
} from "../support/browser.js";
import { solve } from "../teach/practice/textbook.js";

const open = useBrowser();
const LINK = "#v=1&part=practice&seed=42";
const asked = (page) => page.locator(".asked p").innerText();
const verdict = (page) => page.locator(".marked").innerText();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const placeOf = (index) => [index >> 3, index & 7];
const pagesOf = async (page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox \[.*?\]/gu);

async function tapCells(page, places, device = page.mouse.click.bind(page.mouse)) {
  await painted(page);
  for (const place of places) await device(...(await cellPoint(page, place, 8)));
}

async function type(page, numbers) {
  for (const [at, number] of numbers.entries()) await page.locator(".blanks input").nth(at).fill(String(number));
  await page.keyboard.press("Enter");
}

/** Something in what the browser would print. */
const printed = (page, selector) =>
  page.evaluate((inside) => {
    dispatchEvent(new Event("beforeprint"));
    const texts = Array.from(document.querySelectorAll(`.printout ${inside}`), (element) => element.textContent);
    dispatchEvent(new Event("afterprint"));
    return texts;
  }, selector);

describe("Practice", () => {
  it("marks each kind, and keeps a tally through a reload and a link", async () => {
    const page = await open(LINK);
    await tapCells(page, solve(await asked(page)).answer.map(placeOf));
    await press(page, "Submit");
    for (const number of [2, 3, 4]) {
      expect(await verdict(page)).toMatch(/^Right\./u);
      await press(page, "Next question");
      await page.getByText(`Question ${number}`).waitFor();
      // A question that does not name the hole does not depend on it.
      await type(page, solve(await asked(page), [7, 0]).answer);
    }
    await press(page, "Next question");
    await page.getByRole("radio", { name: /int s = size/u }).check();
    await press(page, "Submit");
    expect(await verdict(page)).toMatch(/^Not right\.[^]*Line 4 is right as it stands/u);
    await page.reload();
    expect(await page.locator(".tally").innerText()).toBe("4 of 5 right");
    expect(await page.locator(".program b").allInnerTexts()).toEqual(["the wrong line", "your choice"]);
    await page.evaluate((hash) => (location.hash = hash), `${LINK}&q=9`);
    await page.getByText("Question 9").waitFor();
    expect(await page.locator(".tally").innerText()).toBe("4 of 5 right");
  });

  it("runs the fillings of the blanks, and keeps their verdict through a reload", async () => {
    const page = await open(`${LINK}&kinds=blank`);
    const fillings = [
      "size<2",
      "chessBoard(tr,tc,s+tr-1,tc+size/2-1,s);",
      "chessBoard(tr,tc+s,dr,dc,s)",
      "s+tr",
      "dr>=tr+s&&dc>=tc+s",
    ];
    await type(page, fillings.with(3, "0]; //"));
    expect(await page.locator("form .fault").innerText()).toMatch(/^Blank ④ cannot hold/u);
    await type(page, fillings.with(3, "tr"));
    expect(await verdict(page)).toMatch(/^Not right\.\s+Your ④ is wrong: on the 2×2 board/u);
    await page.reload();
    expect(await verdict(page)).toContain("Your ④ is wrong");
    expect(await page.locator("[aria-invalid=true]").inputValue()).toBe("tr");
    expect(await violations(page)).toEqual([]);
    const other = await open(`${LINK}&kinds=blank`, PHONE);
    await type(other, fillings);
    expect(await verdict(other)).toMatch(/^Right\./u);
    expect(await other.locator(".tally").innerText()).toBe("1 of 1 right");
  });

  it("draws a wrong answer, opens its step, and comes back to it", async () => {
    const page = await open(LINK, PHONE);
    const { step } = solve(await asked(page));
    await tapCells(page, [63, 62, 55].map(placeOf), (x, y) => page.touchscreen.tap(x, y));
    await press(page, "Submit");
    const said = await verdict(page);
    expect(said).toContain("it is tile 21");
    const [x, y] = await cellPoint(page, [2, 5], 8);
    const [right] = await cellPoint(page, [2, 6], 8);
    expect(await coloursAt(page, [[x - (right - x) / 2, y]])).toEqual(["#0a7a3b"]);
    await page.getByRole("link", { name: "Open this step" }).click();
    await eventually(() => linkOf(page)).toMatchObject({ k: "3", hole: "1,6", step: String(step) });
    expect(await page.locator(".sentence").innerText()).toContain("Lay tile 7");
    await page.goBack();
    expect(await verdict(page)).toBe(said);
    expect(linkOf(page)).toMatchObject({ part: "practice", seed: "42", q: "1" });
  });

  it("is answered from the keyboard alone, and marks nothing that is no answer", async () => {
    const page = await open(LINK);
    const keys = async (names) => {
      for (const name of names.split(" ")) await page.keyboard.press(name.replace(/^(?=Up|Down|Left|Right)/u, "Arrow"));
    };
    await page.locator("canvas").focus();
    await keys("Up Up Up Up Up Right Right Right Right Right Down Left Left Enter Down Enter Tab Tab Tab Tab Enter");
    expect(await page.getByRole("alert").innerText()).toContain("form an L");
    await page.locator("canvas").focus();
    await keys("Right Enter Tab Tab Tab Tab Enter");
    expect(await verdict(page)).toMatch(/^Right\./u);
    await painted(page);
    await keys("Enter");
    await page.getByText("Question 2").waitFor();
    await type(page, [0, 0, "one"]);
    expect(await page.getByRole("alert").innerText()).toContain("Still empty: dc, size");
    expect(await page.locator(".tally").innerText()).toBe("1 of 1 right");
  });

  it("lays a dragged tile in place of the last, and Escape calls the drag off", async () => {
    const page = await open(LINK);
    const drag = async (places) => {
      await page.mouse.move(...(await cellPoint(page, places[0], 8)));
      await page.mouse.down();
      for (const place of places) await page.mouse.move(...(await cellPoint(page, place, 8)), { steps: 3 });
    };
    await drag([62, 63, 55].map(placeOf));
    await page.mouse.up();
    await drag(solve(await asked(page)).answer.map(placeOf));
    await page.mouse.up();
    await drag([62, 63, 55].map(placeOf));
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await press(page, "Submit");
    expect(await verdict(page)).toMatch(/^Right\./u);
  });

  it("takes a set number as it is typed, and keeps the set if it is no number", async () => {
    const page = await open(LINK);
    await page.locator(".toolbar summary").click();
    await page.getByRole("textbox", { name: "Set number" }).click();
    await page.keyboard.type("77x");
    await page.getByRole("alert").waitFor();
    await page.getByText("This is set 42.").waitFor();
    await page.keyboard.press("Backspace");
    await page.locator("h1").click();
    await eventually(() => linkOf(page).seed).toBe("77");
  });

  it("takes a call's cells from the board", async () => {
    const page = await open(`${LINK}&q=2`);
    await tapCells(page, [4, 21].map(placeOf));
    expect(await page.locator(".blanks input").evaluateAll((all) => all.map(({ value }) => value).join())).toBe(
      "0,4,2,5,",
    );
  });

  it("opens the stored link, chooses kinds, and refuses a damaged link", async () => {
    const page = await open(readFileSync(new URL("../stored/practice-link-v1.txt", import.meta.url), "utf8").trim());
    expect(await asked(page)).toMatch(/hole is \(7,\s1\)\. Which three cells does tile 15 cover/u);
    await page.locator(".toolbar summary").click();
    await page.getByLabel("The next tile").uncheck();
    await eventually(() => linkOf(page).kinds).toBe("number");
    expect(await page.getByLabel("A cell's number").isDisabled()).toBe(true);
    for (const fields of ["q=0", "seed=1000000000", "kinds=", "sheet=7"]) {
      await page.evaluate((hash) => (location.hash = hash), `${LINK}&${fields}`);
      await page.locator(".notice button").click();
    }
  });

  it.each([
    ["&lang=en&theme=light", {}],
    ["&lang=zh&theme=dark", PHONE],
  ])("is accessible and fits: %s", async (fields, device) => {
    const page = await open(`${LINK}&q=4${fields}`, device);
    const look = async () => expect([await violations(page), (await scrolls(page)).x]).toEqual([[], false]);
    await type(page, [4]);
    await look();
    await page.locator(".blanks button").click();
    await look();
    await type(page, [4]);
    await look();
    await page.locator(".toolbar > .plain").click();
    await page.locator("textarea").fill("学号,姓名\n1001,张伟");
    await look();
  });
});

describe("worksheets", () => {
  it("print a sheet for each name, with keys apart that answer them, and can be reopened", async () => {
    const page = await open(`${LINK}&sheet=5`);
    await page
      .getByRole("textbox", { name: "Names" })
      .fill("ID\tName\r\n1001\t<img src=x>\r\n\r\n1002\t张伟\r\n1003\t张伟\r\n");
    await page.getByText("3 names were read").waitFor();
    expect(await printed(page, ".owner .name")).toEqual(["<img src=x>", "<img src=x>", ...Array(4).fill("张伟")]);
    expect(await printed(page, ".answer-key")).toEqual([]);
    expect(await pagesOf(page)).toEqual(Array(6).fill(expect.stringMatching(/0 0 59[45]\S* 84[12]/u)));
    const texts = await printed(page, "ol > li > p:first-child");
    expect((await printed(page, ".sheet-page > :not(ol), .printout ol p")).join(" ")).not.toMatch(/seed|\d{6}/iu);
    expect(new Set([0, 5, 10].map((at) => texts.slice(at, at + 5).join())).size).toBe(3);

    await press(page, "Keys");
    expect(await pagesOf(page)).toHaveLength(1);
    const keys = await printed(page, ".answer-key li");
    const seeds = await printed(page, ".answer-key p span");
    for (const at of [0, 2, 3, 5, 7, 8, 10, 12, 13]) {
      const { answer } = solve(texts[at], [0, 0]);
      expect(keys[at].match(/\d+/gu).slice(1).map(Number)).toEqual(at % 5 === 0 ? answer.flatMap(placeOf) : answer);
    }
    await press(page, "10");
    await page.getByText("shows the function several times").waitFor();
    await eventually(() => linkOf(page)).toEqual({
      v: "1",
      view: "lesson",
      part: "practice",
      seed: "42",
      sheet: "10",
    });

    await page.getByRole("textbox", { name: "Set number" }).fill(/\d+/u.exec(seeds[2])[0]);
    await press(page, "Open these questions");
    expect(`1. ${await asked(page)}`).toBe(texts[10]);
  });

  it("keep the class's number, kinds and length whatever is done among the questions, and Back returns to those", async () => {
    const page = await open(`${LINK}&q=3`);
    await press(page, "Worksheets");
    await page.getByRole("textbox", { name: "Names" }).fill("Ada\nBo");
    await press(page, "10");
    await press(page, "Keys");
    const keys = await printed(page, ".answer-keys");
    await page.goBack();
    await page.getByText("Question 3").waitFor();
    await page.locator(".toolbar summary").click();
    await page.getByRole("textbox", { name: "Set number" }).fill(/Set number (\d+)/u.exec(keys[0])[1]);
    await page.getByLabel("The next tile").uncheck();
    await press(page, "New set");
    await page.reload();
    await press(page, "Worksheets");
    await press(page, "Keys");
    expect(await printed(page, ".answer-keys")).toEqual(keys);
  });

  it("never take a student's number for the class's, and offer the former number after a change", async () => {
    const page = await open(`${LINK}&sheet=5`);
    await page.getByRole("textbox", { name: "Names" }).fill("Ada\nBo");
    const codes = async () => [...new Set(await printed(page, ".matching"))];
    const onSheets = await codes();
    expect(onSheets).toEqual(Array(2).fill(expect.stringMatching(/^Code [A-Z]\d[A-Z]\d$/u)));
    await press(page, "Keys");
    expect(await codes()).toEqual(onSheets);
    const field = page.getByRole("textbox", { name: "Set number" });
    await field.click();
    await page.keyboard.type(await page.locator(".read-names td").last().innerText());
    await page.getByText("is the set number of Bo").waitFor();
    expect(await codes()).toEqual(onSheets);
    for (const change of [() => field.fill("77"), () => press(page, "New number")]) {
      await change();
      expect(new Set([...onSheets, ...(await codes())]).size).toBeGreaterThan(2);
      await press(page, "Back to 42");
      expect(await codes()).toEqual(onSheets);
    }
    await press(page, "10");
    expect(new Set([...onSheets, ...(await codes())]).size).toBe(4);
  });

  it.each([
    "sheet=5&kinds=count",
    "sheet=10&lang=zh",
    "sheet=15&kinds=call,line,blank",
    "sheet=15",
    "sheet=20&kinds=tile,line&lang=zh",
  ])("start each sheet on a new leaf: %s", async (fields) => {
    const page = await open(`${LINK}&${fields}`);
    await page.locator("textarea").fill(`Ada\n张伟\n${"Long name ".repeat(7)}`);
    await painted(page);
    const owners = await printed(page, ".owner .name");
    expect([...new Set(owners)].map((name) => owners.indexOf(name) % 2)).toEqual([0, 0, 0]);
    // So the browser broke no page of its own accord.
    expect(await pagesOf(page)).toHaveLength(owners.length);
    await page.locator(".both-sides input").uncheck();
    await painted(page);
    expect(await pagesOf(page)).toHaveLength((await printed(page, ".sheet-page:has(ol li)")).length);
  });

  it("print nothing for a list that is past the limit, and say so", async () => {
    const page = await open(`${LINK}&sheet=5`);
    await page.getByRole("textbox", { name: "Names" }).fill("Ada\n".repeat(201));
    expect(await page.locator(".sheet-form .fault").innerText()).toContain("201 names, past the limit of 200");
    expect([await page.getByRole("button", { name: /^Print/u }).count(), await printed(page, ".paper")]).toEqual([
      0,
      [],
    ]);
  });
});
