// `npm run figures`: redraws every picture in the docs, or only those whose file names follow `--`.
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.mjs";
import { run } from "./run.mjs";

const FIGURES = {
  "board.svg": "8 --hole 2,5 --cell-size 40",
  "laying.gif": "8 --hole 2,5 --cell-size 40",
  "split.svg": "8 --hole 2,5 --cell-size 32 --levels 1",
  "two-levels.svg": "8 --hole 2,5 --cell-size 32 --levels 2",
  "step.svg": "8 --hole 2,5 --cell-size 32 --step 51",
  "tree.svg": "tree 8 --hole 2,5",
  "cost.svg": "cost -k 4",
  "shapes.svg": "shapes",
  ...Object.fromEntries(
    ["three", "random", "level", "shape", "mono"].map((name) => [
      `palette-${name}.svg`,
      `16 --hole 5,9 --cell-size 14 --no-numbers --palette ${name}`,
    ]),
  ),
};

/** The buttons that lead to the checklist of a program with a slip, and the one that shows when its line is known. */
const CHECKLIST_BUTTONS = {
  en: { press: ["Try a wrong program", "Show me the line"], last: "Show me the fix" },
  zh: { press: ["试试有错的程序", "指出是哪一行"], last: "给出改法" },
};

const named = process.argv.slice(2);
const isWanted = (file) => named.length === 0 || named.includes(file);

mkdirSync("docs/figures", { recursive: true });
for (const [file, line] of Object.entries(FIGURES)) {
  if (!isWanted(file)) continue;
  run(process.execPath, ["dist/cli/tromino.cjs", ...line.split(" "), "--lang", "en", "-o", `docs/figures/${file}`]);
}

const browser = await launchBrowser();

async function photograph(file, fields, prepare) {
  if (!isWanted(file)) return;
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en", reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL("dist/tromino.html").href}#v=1&${fields}`);
  await prepare(page);
  await page.waitForTimeout(500);
  await page.screenshot({ path: `docs/figures/${file}` });
}

await photograph("page.png", "step=98", () => {});
for (const [language, { press, last }] of Object.entries(CHECKLIST_BUTTONS)) {
  await photograph(`checklist-${language}.png`, `view=check&lang=${language}`, async (page) => {
    for (const name of press) await page.getByRole("button", { name }).click();
    await page.getByRole("button", { name: last }).waitFor();
    await page.mouse.move(0, 0);
  });
}
await browser.close();
