// The checks of structure that `npm test` runs, each shown a tiny project that is sound but for one planted fault.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";

const ROOT = path.join(import.meta.dirname, "..");

const SOUND = {
  "package.json": '{ "name": "scratch", "type": "module" }',
  "knip.jsonc": readFileSync(path.join(ROOT, "knip.jsonc"), "utf8"),
  "docs/architecture.md": [
    "| in `src/` | its job |",
    "| --- | --- |",
    "| `cli/`, `web/`, `index.ts` | the faces, which stand on `board/` |",
    "| `board/`, `parts/` | the vocabulary |",
    "",
    "| in `src/parts/` | its job |",
    "| --- | --- |",
    "| `high/` | |",
    "| `low/` | |",
    "",
    "| a later table | is no rule |",
    "| --- | --- |",
    "| `extra/` | |",
  ].join("\n"),
  "src/index.ts": 'export { side } from "./board/side.js";',
  "src/board/side.ts": "export const side = 8;",
  "src/cli/main.ts": 'import { side } from "../board/side.js"; console.log(side);',
  "src/web/main.tsx": 'import { view } from "./view.js"; console.log(view);',
  "src/web/view.tsx": 'import { link } from "./link.js"; export const view = <a href={link} />;',
  "src/web/link.ts": 'export const link = "#";',
};

/** Runs a check on the sound project, with some lines added to its files or to new ones. */
function run(script, added) {
  const cwd = mkdtempSync(path.join(tmpdir(), "tromino-structure-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of Object.keys({ ...SOUND, ...added })) {
    mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    writeFileSync(path.join(cwd, file), `${SOUND[file] ?? ""}\n${added[file] ?? ""}\n`);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [path.join(ROOT, script)], { cwd, encoding: "utf8" });
  return { status, said: stdout + stderr };
}

const failure = (text) => ({ status: 1, said: expect.stringContaining(text) });

describe("the check of imports", () => {
  const check = (added) => run("scripts/structure.mjs", added);

  test("passes a sound project, and takes no comment or string for an import", () => {
    const lookalikes = '// import "../index.js";\nconsole.log(\'import "../index.js"\');';
    expect(check({ "src/board/side.ts": lookalikes })).toEqual({ status: 0, said: "" });
  });

  test.each([
    'import { view } from "./view.js";',
    'import type { view } from "./view.js";',
    'export { view } from "./view.js";',
    'export * from "./view.js";',
    'await import("./view.js");',
    'type View = typeof import("./view.js");',
    'import Worker from "./view.tsx?worker";',
  ])("fails on a cycle through a .tsx file that is closed by %s", (line) => {
    expect(check({ "src/web/link.ts": line })).toEqual(failure("cycle: web/link.ts → web/view.tsx → web/link.ts"));
  });

  test.each([
    ["Upward import: board/side.ts → web/link.ts", { "src/board/side.ts": 'import type {} from "../web/link.js";' }],
    ["Sideways import: cli/main.ts → web/view.tsx", { "src/cli/main.ts": 'import "../web/view.js";' }],
    ["Sideways import: cli/main.ts → index.ts", { "src/cli/main.ts": 'import "../index.js";' }],
    [
      "Upward import: parts/low/a.ts → parts/high/b.ts",
      { "src/parts/low/a.ts": 'import "../high/b.js";', "src/parts/high/b.ts": "" },
    ],
    ["No layer: src/parts/other ", { "src/parts/other/a.ts": "" }],
    ["No layer: src/extra ", { "src/extra/more.ts": "" }],
    ["No layer: src/loose.ts ", { "src/loose.ts": "" }],
  ])("fails with %s", (message, added) => {
    expect(check(added)).toEqual(failure(message));
  });
});

describe("the check for dead code", () => {
  const check = (added) => run("node_modules/knip/bin/knip.js", added);

  test("passes a sound project, in which only a test uses one export", () => {
    const { status } = check({
      "src/board/side.ts": "export const area = 64;",
      "test/side.test.js": 'import { area } from "../src/board/side.ts"; console.log(area);',
    });
    expect(status).toBe(0);
  });

  test.each([
    ["a dead file", "src/web/orphan.tsx", "console.log(<p />);", "orphan.tsx"],
    ["a dead export", "src/board/side.ts", "export const forgotten = 1;", "forgotten"],
    ["a dead type", "src/board/side.ts", "export type Forgotten = 1;", "Forgotten"],
    ["an export that only its own file uses", "src/web/link.ts", "export const inner = 1; alert(inner);", "inner"],
  ])("fails on %s", (_, file, line, name) => {
    expect(check({ [file]: line })).toEqual(failure(name));
  });
});
