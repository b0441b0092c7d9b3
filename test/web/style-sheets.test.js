// All the style sheets are loaded together, so a class that one view styles at top level reaches every other view.
import { readFileSync, readdirSync } from "node:fs";
import postcss from "postcss";
import { expect, it } from "vitest";

const FOLDER = new URL("../../src/web/styles/", import.meta.url);
/** These belong to no view. Views refine their classes on purpose. */
const COMMON = new Set(["base.css", "shell.css", "beside-board.css"]);
/** A sheet that is not named here is a view of its own. */
const VIEW_OF = {
  "assignment.css": "check.css",
  "class.css": "check.css",
  "debug.css": "check.css",
  "one-call.css": "check.css",
  "code-and-stack.css": "lesson.css",
  "lesson-layout.css": "lesson.css",
  "guide-board.css": "guide.css",
  "worksheet.css": "practice.css",
};
/** The debugger shows these very parts of the lesson. */
const LENT = new Set([".panels", ".size"]);

const read = (file) => readFileSync(new URL(file, FOLDER), "utf8");
const isNested = ({ parent }) => parent !== undefined && (parent.type === "rule" || isNested(parent));

/** The classes that a sheet styles wherever they are, and all those that it names. */
function classesIn(css) {
  const everywhere = new Set();
  const named = new Set();
  postcss.parse(css).walkRules((rule) => {
    for (const selector of rule.selectors) {
      for (const name of selector.match(/\.[a-z][\w-]*/gu) ?? []) named.add(name);
      if (/^\.[\w-]+$/u.test(selector) && !isNested(rule)) everywhere.add(selector);
    }
  });
  return { everywhere, named };
}

/** `common` holds the classes that belong to no view. */
function clashesIn(sheets, common = new Set()) {
  const all = Object.entries(sheets).map(([file, css]) => ({ file, view: VIEW_OF[file] ?? file, ...classesIn(css) }));
  return all.flatMap(({ file, view, everywhere }) =>
    all
      .filter((other) => other.view !== view)
      .flatMap((other) =>
        [...everywhere]
          .filter(
            (name) => other.everywhere.has(name) || (other.named.has(name) && !LENT.has(name) && !common.has(name)),
          )
          .map((name) => `${name} of ${file} reaches ${other.file}`),
      ),
  );
}

it("finds a top-level class that another view uses, at top level or nested", () => {
  expect(clashesIn({ "a.css": ".offer {}", "b.css": "main.b { .offer {} }" })).toEqual([
    ".offer of a.css reaches b.css",
  ]);
  expect(clashesIn({ "a.css": ".offer {}", "b.css": "@media print { .offer {} }" })).toHaveLength(2);
  expect(clashesIn({ "a.css": "main.a .offer {}", "b.css": "main.b { .offer {} }" })).toEqual([]);
});

it("has no class at top level in one view's style sheets that is also in another's", () => {
  const files = readdirSync(FOLDER).filter((file) => !COMMON.has(file));
  const sheets = Object.fromEntries(files.map((file) => [file, read(file)]));
  expect(clashesIn(sheets, classesIn([...COMMON].map(read).join("")).everywhere)).toEqual([]);
});
