// Damaged and outsized sources must end in a report or a TrominoError. They run in a worker, so that a hang fails the test.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { samplesOf } from "../../support/variations.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 20);
const C = `#include <stdio.h>
#define N (1 << 6)
#define AT(r, c) board[r][c]
typedef struct { int row, col; } Cell;
int board[N][N];
void cover(int top, int left, Cell hole, int size, int *count) {
  if (size == 1) return;
  int half = size / 2, tile = ++*count;
  for (int q = 0; q < 4; q++) {
    int r = top + q / 2 * half, c = left + q % 2 * half;
    Cell inner = {top + half - 1 + q / 2, left + half - 1 + q % 2};
    if (hole.row >= r && hole.row < r + half && hole.col >= c && hole.col < c + half) inner = hole;
    else AT(inner.row, inner.col) = tile;
    cover(r, c, inner, half, count);
  }
}
`;
const CPP = `#include <vector>
using namespace std;
class Tiler {
 public:
  int count = 0;
  void cover(vector<vector<int>> &board, int top, int left, pair<int, int> hole, int size) {
    if (size == 1) return;
    int half = size / 2, tile = ++count;
    for (auto q : {0, 1, 2, 3}) {
      int r = top + q / 2 * half, c = left + q % 2 * half;
      auto inner = make_pair(top + half - 1 + q / 2, left + half - 1 + q % 2);
      if (hole.first >= r && hole.first < r + half && hole.second >= c && hole.second < c + half) inner = hole;
      else board[inner.first][inner.second] = tile;
      cover(board, r, c, inner, half);
    }
  }
};
`;
const PYTHON = `count = 0
def cover(board, top, left, hole, size):
    global count
    if size == 1: return
    count += 1
    half, tile = size // 2, count
    for down, right in [(a, b) for a in range(2) for b in (0, 1)]:
        r, c = top + down * half, left + right * half
        inner = (top + half - 1 + down, left + half - 1 + right)
        if r <= hole[0] < r + half and c <= hole[1] < c + half:
            inner = hole
        else:
            board[inner[0]][inner[1]] = tile
        cover(board, r, c, inner, half)
`;
const wholeOf = (file) => readFileSync(new URL(`whole/${file}`, import.meta.url), "utf8");
const sourcesOf = (language) => samplesOf(language).map(({ source }) => source);
/** For each language its sources, of which the last is a whole program, and statements that ask for too much. */
const LANGUAGES = {
  c: [
    [C, wholeOf("cover.c")],
    [
      "int big[2000000000];",
      "int big[60000][60000];",
      "int big[2000000000][2000000000] = {0};",
      "int *p = calloc(2000000000, 4);",
      "for (;;);",
    ],
  ],
  cpp: [
    [CPP, wholeOf("cover.c")],
    [
      "vector<vector<int>> big(2000000000, vector<int>(4));",
      'string s = "a"; for (;;) s += s;',
      "vector<int> v; v.resize(2000000000);",
    ],
  ],
  java: [
    [...sourcesOf("java"), wholeOf("Cover.java")],
    ["int[][] big = new int[60000][60000];", 'String w = "a"; for (;;) w += w;'],
  ],
  python: [
    [PYTHON, wholeOf("cover.py")],
    ["big = [0] * 10 ** 10", "big = list(range(10 ** 10))", 'big = "a" * 10 ** 10', "big = 9 ** 9 ** 9"],
  ],
  javascript: [
    [...sourcesOf("javascript"), wholeOf("cover.txt")],
    [
      "Array(4e9).fill(0);",
      "var big = []; big[4e9] = 1;",
      "var l = [1]; for (;;) l = [...l, ...l];",
      "var l = [1]; for (;;) l.push(...l);",
      "var l = []; l.push(l, l); l = structuredClone(l) + l;",
    ],
  ],
};
const NAMES = [
  "__proto__",
  "constructor",
  "prototype",
  "toString",
  "valueOf",
  "hasOwnProperty",
  "length",
  "this",
  "size",
];
const JUNK = [
  "\0",
  "\uFEFF",
  "\uD800",
  "棋盘",
  "；",
  '"',
  "'",
  "/*",
  "\\",
  "#",
  "(",
  "}",
  "[]",
  "()",
  "1e999",
  "99999999999",
  "-1",
  "0.5",
  "",
];

const tokensOf = (source) => source.match(/\s*(?:\w+|[-+<>=!&|]+|\S)/gu) ?? [""];
const linesOf = (source) => source.split(/(?<=\n)/u);
const pick = (items, at) => items[at % items.length];
const onParts = (edit) =>
  [tokensOf, linesOf].map((split) => (source, a, b) => {
    const parts = split(source);
    return edit(parts, a % parts.length, b % parts.length).join("");
  });
/** Replaces one match with something of its kind, so that the source still parses. */
const onOne = (pattern, write) => (source, a, b) => {
  const all = [...source.matchAll(pattern)];
  if (all.length === 0) return source;
  const { 0: text, index } = pick(all, a);
  return source.slice(0, index) + write(text, b, pick(all, b)[0]) + source.slice(index + text.length);
};
const EDITS = [
  ...onParts((parts, a) => parts.toSpliced(a, 1)),
  ...onParts((parts, a, b) => parts.with(a, parts[b]).with(b, parts[a])),
  ...onParts((parts, a, b) => parts.with(a, parts[a].repeat(2 + (b % 20)))),
  (source, a) => source.slice(0, a % (source.length + 1)),
  onOne(/\S/gu, (text, b) => pick(JUNK, b) + text),
  onOne(/\b\d+\b/gu, (_, b) => pick(JUNK.slice(-5), b)),
  onOne(/\b[a-z]\w*/gu, (_text, _b, other) => other),
  onOne(/\([^()]*\)/gu, (_text, b, other) => (b % 2 === 0 ? "()" : other)),
  onOne(
    /\b\d+\b/gu,
    (text, b) => `${"(".repeat(pick([50, 180, 5000], b))}${text}${")".repeat(pick([50, 180, 5000], b))}`,
  ),
  onOne(/\b\d+\b/gu, (text, b) => text + " + 0".repeat(pick([50, 180, 5000], b))),
  (source, a, b) =>
    source.replaceAll(new RegExp(`\\b${pick(source.match(/\b[a-z]\w*/gu) ?? ["a"], a)}\\b`, "gu"), pick(NAMES, b)),
];
const place = fc.noBias(fc.nat(10_000));
const damaged = (sources) =>
  fc
    .tuple(
      fc.constantFrom(...sources),
      fc.array(fc.tuple(fc.noBias(fc.constantFrom(...EDITS)), place, place), { minLength: 1, maxLength: 2 }),
    )
    .map(([source, edits]) => edits.reduce((text, [edit, a, b]) => edit(text, a, b), source));

const WORKER = `const { parentPort, workerData } = require("node:worker_threads");
parentPort.on("message", async ([source, options]) => {
  const { debug } = await import(workerData);
  parentPort.postMessage(await debug(source, options).then(
    ({ verdict }) => verdict,
    (error) => (error.name === "TrominoError" ? "refused" : error.stack),
  ));
});`;

/** The verdict on each source. Every twentieth is also given to the search for a fix, which is slow. */
async function endingsOf(sources, language) {
  const workerData = new URL("../../../dist/lib/debug.js", import.meta.url).href;
  const worker = new Worker(WORKER, {
    eval: true,
    workerData,
    resourceLimits: { stackSizeMb: 1, maxOldGenerationSizeMb: 512 },
  });
  onTestFinished(() => worker.terminate());
  const endings = [];
  for (const [at, source] of sources.entries()) {
    worker.postMessage([source, { language, maxK: 2, fix: at % 20 === 19 }], []);
    const [ending] = await once(worker, "message");
    expect.soft(["passed", "failed", "undecided", "refused"], source).toContain(ending);
    endings.push(ending);
  }
  return endings;
}

describe.each(Object.entries(LANGUAGES))("%s", (language, [sources, greedy]) => {
  test("a damaged source gets a report", async () => {
    const endings = await endingsOf([sources[0], ...fc.sample(damaged(sources), ROUNDS)], language);
    expect(endings[0]).toBe("passed");
    expect(new Set(endings).size).toBeGreaterThan(1);
  });

  test("a source that asks for too much is stopped", async () => {
    const asking = greedy.map((statement) => sources.at(-1).replace(/^( +)if \(?(?:size|k) /mu, `$1${statement}\n$&`));
    expect(asking).not.toContain(sources.at(-1));
    for (const ending of await endingsOf(asking, language)) expect(["passed", "failed", "undecided"]).toContain(ending);
  });
});
