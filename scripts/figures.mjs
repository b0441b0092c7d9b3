// `npm run figures`: redraws every picture in the docs.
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

mkdirSync("docs/figures", { recursive: true });
for (const [file, line] of Object.entries(FIGURES)) {
  run(process.execPath, ["dist/cli/tromino.cjs", ...line.split(" "), "--lang", "en", "-o", `docs/figures/${file}`]);
}

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en", reducedMotion: "reduce" });
await page.goto(`${pathToFileURL("dist/tromino.html").href}#v=1&step=98`);
await page.waitForTimeout(500);
await page.screenshot({ path: "docs/figures/page.png" });

const check = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en", reducedMotion: "reduce" });
await check.goto(`${pathToFileURL("dist/tromino.html").href}#v=1&view=check`);
for (const name of ["Try a wrong program", "Show me the line"]) await check.getByRole("button", { name }).click();
await check.getByRole("button", { name: "Show me the fix" }).waitFor();
await check.mouse.move(0, 0);
await check.screenshot({ path: "docs/figures/checklist.png" });
await browser.close();
