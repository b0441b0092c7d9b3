// Runs the examples in the docs. A `console` block holds `$ ` lines and what they print; in a `js`
// block, a comment after `console.log(…)` is what that line prints. A first line of `…` stands for the
// start of the output, and `$ cat NAME` gives the text of a file that no command has made.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { readAssignment } from "../src/assess/assignment/read.ts";
import { commandTable } from "../src/cli/flags/command-table.ts";
import { LIMITS } from "../src/engine/board/limits.ts";
import { HELP_WORDS } from "../src/words/cli/help-words.ts";
import { brief } from "../src/words/values.ts";
import { ROOT, scratch, shell } from "./support/command.js";

const PAGES = [
  "README.md",
  "README.zh-CN.md",
  ...readdirSync(path.join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(path.join(ROOT, page), "utf8");
const blocks = (page, kind) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${kind}\n(.*?)^\`\`\``, "gmsu")), (match) => match[1]);

describe("the docs", () => {
  it.each(PAGES.filter((page) => blocks(page, "console").length > 0))("%s shows what its commands print", (page) => {
    const cwd = scratch();
    symlinkSync(path.join(ROOT, "examples"), path.join(cwd, "examples"));
    for (const example of blocks(page, "console").flatMap((block) => block.split(/^\$ /mu).slice(1))) {
      const [line, ...printed] = example.split("\n");
      const shown = /^cat ([\w.]+)$/u.exec(line)?.[1];
      if (shown !== undefined && !existsSync(path.join(cwd, shown)))
        writeFileSync(path.join(cwd, shown), printed.join("\n"));
      const env = {
        ...process.env,
        npm_config_loglevel: "silent",
        LC_ALL: "",
        LC_MESSAGES: "",
        LANG: page.includes("zh") ? "zh_CN.UTF-8" : "C.UTF-8",
      };
      const { stdout } = shell(`{ ${line}\n} 2>&1`, { cwd: line.startsWith("npm ") ? ROOT : cwd, env });
      const lines = stdout.replaceAll(/ +$/gmu, "").split("\n");
      const compared = printed[0] === "…" ? ["…", ...lines.slice(1 - printed.length)] : lines;
      expect(`$ ${line}\n${compared.join("\n")}`).toBe(`$ ${line}\n${printed.join("\n")}`);
    }
  });

  it.each(PAGES.filter((page) => blocks(page, "js").length > 0))("%s shows what its programs print", (page) => {
    const cwd = scratch();
    mkdirSync(path.join(cwd, "node_modules"));
    symlinkSync(ROOT, path.join(cwd, "node_modules/tromino"));
    for (const program of blocks(page, "js")) {
      const expected = Array.from(program.matchAll(/console\.log\(.*\); \/\/ (.*)/gu), (match) => `${match[1]}\n`).join(
        "",
      );
      expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd, encoding: "utf8" })).toBe(
        expected,
      );
    }
  });

  it("show only assignments that can be read", () => {
    const files = blocks("docs/assignments.md", "toml");
    expect(files.map((text) => readAssignment(text).handIn)).toEqual(["program", "program", "program", "function"]);
  });

  it("link only to files that exist", () => {
    const targets = PAGES.flatMap((page) =>
      Array.from(read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/gu), (match) =>
        path.join(ROOT, path.dirname(page), match[1]),
      ),
    );
    expect(targets.length).toBeGreaterThan(0);
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });

  it("link only to headings that exist", () => {
    const anchorsOf = (page) =>
      Array.from(read(page).matchAll(/^#+ (.*)/gmu), ([, heading]) =>
        heading
          .toLowerCase()
          .replaceAll(/[^\p{L}\d -]/gu, "")
          .replaceAll(" ", "-"),
      );
    const broken = [...PAGES, "CHANGELOG.md"].flatMap((page) =>
      Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/gu))
        .filter(
          ([, file, anchor]) => !anchorsOf(file === "" ? page : path.join(path.dirname(page), file)).includes(anchor),
        )
        .map(([link]) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  it("state every limit", () => {
    const rows = read("docs/limits.md").split("\n");
    for (const [name, value] of Object.entries(LIMITS))
      expect(rows.find((row) => row.includes(`\`${name}\``))).toContain(`| ${brief(value)} |`);
  });

  it("name every flag", () => {
    const text = PAGES.filter((page) => page.startsWith("docs/"))
      .map(read)
      .join("");
    const flags = commandTable(HELP_WORDS.en).flatMap((command) =>
      command.flags.flatMap(([spelling]) => spelling.match(/-[-a-z]+/gu)),
    );
    expect(flags.filter((flag) => !new RegExp(`${flag}(?![-a-z])`, "u").test(text))).toEqual([]);
  });
});
