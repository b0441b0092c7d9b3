// The lesson's tree, chart and table, and the guide's slides, are the files that the command writes.
import { readFileSync } from "node:fs";
import path from "node:path";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { useBrowser, violations } from "../support/browser.js";
import { scratch, tromino } from "../support/command.js";

const open = useBrowser();

it.each([
  [
    "k=2&hole=0,1&palette=mono&lang=en",
    "Download",
    [
      ["Recursion tree: SVG", "tree.svg", "tree 4 --hole 0,1 --palette mono -f svg"],
      ["Recursion tree: PNG", "tree.png", "tree 4 --hole 0,1 --palette mono -f png"],
      ["Cost chart: TikZ", "cost.tex", "cost 4 --palette mono -f tikz"],
      ["Cost table, k = 0 to 2: LaTeX", "cost-table.tex", "cost 4 -f latex"],
    ],
  ],
  [
    "k=40&hole=0,1&palette=level&lang=zh",
    "下载",
    [
      ["递归树: TikZ", "tree.tex", "tree -k 40 --hole 0,1 --palette level --lang zh -f tikz"],
      ["复杂度图: PNG", "cost.png", "cost -k 40 --lang zh -f png"],
      ["复杂度表（k 从 0 到 24）: CSV", "cost-table.csv", "cost -k 24 --lang zh -f csv"],
    ],
  ],
])("downloads what the command writes, at %s", async (link, menu, files) => {
  const page = await open(`#v=1&${link}`);
  await page.getByTitle(menu).click();
  for (const [name, file, line] of files) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    expect(download.suggestedFilename()).toBe(file);
    // Two compressors may differ, so a PNG is compared by its pixels.
    const content = (bytes) => (file.endsWith(".png") ? Buffer.from(decode(bytes).data) : bytes);
    const expected = content(tromino(line, { encoding: "buffer" }).stdout);
    expect(content(readFileSync(await download.path())).equals(expected)).toBe(true);
  }
  expect(await violations(page)).toEqual([]);
});

it("downloads the slides that the command writes, from the guide's last page", async () => {
  const page = await open("#v=1&part=guide&chapter=7&page=5&lang=zh");
  const cwd = scratch();
  for (const [name, file] of [
    ["PowerPoint", "tromino.pptx"],
    ["Beamer", "tromino.tex"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    expect(download.suggestedFilename()).toBe(file);
    tromino(`slides --lang zh -o ${file}`, { cwd });
    // A package also holds the time of its making and random names for its sections.
    const slidesIn = (bytes) => Object.values(unzipSync(bytes, { filter: (part) => /slides\//iu.test(part.name) }));
    const content = (bytes) => (name === "Beamer" ? bytes : Buffer.concat(slidesIn(bytes)));
    expect(content(readFileSync(await download.path())).equals(content(readFileSync(path.join(cwd, file))))).toBe(true);
  }
  expect(await violations(page)).toEqual([]);
});
