// What is released must keep working. A name may be added to these lists, but never changed or removed.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import * as built from "../dist/lib/index.js";
import { commandTable } from "../src/cli/flags/command-table.ts";
import { HELP_WORDS } from "../src/words/cli/help-words.ts";
import { ROOT } from "./support/command.js";

const words = (text) => text.trim().split(/\s+/u);
const declarations = (file) => readFileSync(path.join(ROOT, "dist/lib", file.replace(/\.js$/u, ".d.ts")), "utf8");

const exported = Array.from(declarations("index.js").matchAll(/^export (type )?\{(.*?)\} from "(.*?)"/gmu)).flatMap(
  ([, isType, names, file]) =>
    names.split(",").map((name) => ({ name: name.trim(), isType: isType !== undefined, file })),
);

it("exports these values", () => {
  expect(Object.keys(built).toSorted()).toEqual(
    words("TrominoError check cost count explain judge solve steps testProgram tile tilings toBytes toText tree"),
  );
});

it("exports these types", () => {
  const types = exported.filter(({ isType }) => isType).map(({ name }) => name);
  expect(types.toSorted((a, b) => (a < b ? -1 : 1))).toEqual(
    words(`Band BoardOptions BoardRows BoardVerdict Call Cause Cell CellLike CheckOptions CheckReport CornerName Cost
      CountOptions Crash Decision Diagnosis Doubt Explainable Fault Format GridSize Judge JudgeName Labels Language Layout
      LevelCost Limit ListedBoard NoVerdict OutputOptions PaletteName Place PlainTile PlainTiling Problem
      ProblemFacts ReadingHints Reads Reason Rejection RejectionFacts Ruling RunRequest RunResult Runner Size Solution
      Step StepEvent StepRange StudentLevel TestDoubt TestFailure TestNote TestOptions TestReport TestSummary Tile TileOptions Tiling
      TilingOutline TilingsOptions TreeOptions Unreadable Whole Window WindowLike WorkOptions`),
  );
});

it("has a doc comment on every export", () => {
  const documented = ({ name, file }) => new RegExp(`\\*/\\nexport (?:\\w+ )+${name}\\b`, "u").test(declarations(file));
  expect(exported.filter((each) => !documented(each)).map(({ name }) => name)).toEqual([]);
});

it("has these commands and flags", () => {
  const flags = commandTable(HELP_WORDS.en).map(({ name, flags: all }) => [
    name,
    all.flatMap(([spelling]) => spelling.match(/(?<!\w)-[-a-z]+/gu)).join(" "),
  ]);
  expect(Object.fromEntries(flags)).toEqual({
    tile: "-k --hole --nth --random --seed --order --window -o --output -f --format --json --width --hole-mark --palette --hole-colour --no-numbers --cell-size --step --levels --animate --time-limit",
    find: "-k --hole --order --cell --tile --json",
    steps: "-k --hole --order --from --to --stack --json",
    tree: "-k --hole --order --levels -o --output -f --format --palette --seed --hole-colour",
    cost: "-k --hole --json -o --output -f --format --palette",
    slides: "-k --hole -o --output",
    shapes: "-o --output -f --format --palette",
    blank: "-k --hole --window -o --output -f --format --palette --hole-colour --no-numbers --cell-size",
    check: "--board -k --hole --hole-mark --layout --width --lines --json --report -o --output",
    debug: "--assignment --call --max-k --no-fix -o --output --json",
    test: "--assignment --input --judge --max-k --seed --time-limit --parallel --all --hole-mark --layout --width --json",
    assignment: "-o --output",
    mark: "--assignment --report --feedback --gradebook --gradebook-column --student-level --no-run --no-sandbox --json",
    questions: "--seed --count --kinds --no-key -o --output",
    judge: "--seed --system --testset --group",
    count: "-k --hole --every-hole --json",
    web: "-o --output --port --no-open",
  });
});
