// Holds `debug` against a language's own tools, on sample programs and on copies with one token changed.
// A sample's first line gives its call. Its function is `cover`, and `solve(cells, side, row, col)` starts it.
import { readFileSync, readdirSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { debug } from "../../dist/lib/debug.js";
import { cellsByLabel, everyHole, isL } from "./boards.js";

export const MAX_K = 3;
export const PUZZLES = [1, 2, 3].flatMap((k) => everyHole(k).map((hole) => ({ k, hole })));
const OTHERS = new Map(
  Object.entries({
    "+": "-",
    "-": "+",
    "<": "<=",
    ">=": ">",
    "&&": "||",
    0: "1",
    1: "0",
    2: "3",
    top: "left",
    left: "top",
    tr: "tc",
    dc: "dr",
  }),
);

export function samplesOf(language) {
  const folder = new URL(`../assess/debug/${language}/`, import.meta.url);
  return readdirSync(folder).map((file) => {
    const source = readFileSync(new URL(file, folder), "utf8");
    return { name: file.split(".")[0], source, call: source.split(/\r?\n/u)[0].slice(3) };
  });
}

/** The sample, and copies that differ in the body of `cover`. Loop heads stay, since a real run could not be stopped. */
export function variationsOf(sample, count) {
  const { source } = sample;
  const head = /^( *).*\bcover\b.*\{\r?$/mu.exec(source);
  const start = head.index + head[0].length;
  const end = source.indexOf(`\n${head[1]}}`, start);
  const lineOf = (index) => source.slice(source.lastIndexOf("\n", index), source.indexOf("\n", index));
  const tokens = [...source.matchAll(/(?<= )(?:[-+<]|>=|&&)(?= )|(?<![\w.])\w+(?![\w.])/gu)].filter(
    ({ 0: text, index }) =>
      OTHERS.has(text) && index > start && index < end && !/\b(?:for|while|case)\b/u.test(lineOf(index)),
  );
  const [chosen] = fc.sample(fc.shuffledSubarray(tokens, { minLength: Math.min(count, tokens.length) }), 1);
  const changed = chosen.slice(0, count).map(({ 0: text, index }) => ({
    ...sample,
    change: `${text} to ${OTHERS.get(text)} in ${lineOf(index).trim()}`,
    source: source.slice(0, index) + OTHERS.get(text) + source.slice(index + text.length),
  }));
  return [{ ...sample, change: "none" }, ...changed];
}

function isRight({ ending, rows }, { hole: [row, col] }) {
  const tiles = [...cellsByLabel(rows)].filter(([label]) => label > 0);
  return (
    ending === "done" &&
    rows[row][col] <= 0 &&
    tiles.length * 3 + 1 === rows.length ** 2 &&
    tiles.every(([, cells]) => isL(cells))
  );
}

/** `runs` has, for each of `PUZZLES`, the real board and its `ending`: "done", "strayed" off the board, "threw" or "overflowed". */
export async function expectSame({ source, call, change }, language, runs) {
  const report = await debug(source, { language, call, fix: false, maxK: MAX_K });
  const at = runs.findIndex((run, index) => !isRight(run, PUZZLES[index]));
  expect
    .soft([report.verdict, report.failure?.k, report.failure?.hole], change)
    .toEqual(at < 0 ? ["passed", undefined, undefined] : ["failed", PUZZLES[at].k, PUZZLES[at].hole]);
  // How far an endless recursion gets depends on the size of the stack.
  if (at >= 0 && runs[at].ending !== "overflowed")
    expect
      .soft(report.failure?.board, change)
      .toEqual(runs[at].rows.map((row) => row.map((cell) => (cell > 0 ? String(cell) : null))));
  return report.verdict;
}
