import { readFileSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parserFor } from "../../../src/lang/parse.ts";
import { Interpreter } from "../../../src/lang/run/interpreter.ts";
import { List } from "../../../src/lang/run/values.ts";
import { interpreted, really } from "../oracle.js";

const FOLDER = new URL("programs/", import.meta.url);
const run = (source, conditions) => interpreted("javascript", source, conditions);

/** What our run gives, and what Node's does. */
async function both(source, input = "") {
  const real = really("javascript", source, { input });
  const { output, ending } = await run(source, { input });
  expect(real.output).not.toBe("");
  return { ours: { output, ending }, real: { output: real.output, ending: real.status === 0 ? "ok" : "thrown" } };
}

test.each(readdirSync(FOLDER))("%s prints what it does under Node", async (name) => {
  const source = readFileSync(new URL(name, FOLDER), "utf8");
  const input = JSON.parse(`"${/^\/\/ input: (.*)/u.exec(source)?.[1] ?? ""}"`);
  const { ours, real } = await both(source, input);
  expect(ours).toEqual(real);
});

test.each([
  {
    "main.js": `const { twice } = require("./lib/maths"); const Box = require("./box.js");
      if (require.main === module) console.log(twice(2), new Box());`,
    "lib/maths.js": `const factor = 2; exports.twice = (n) => factor * n; if (require.main === module) console.log("run");`,
    "box.js": `const factor = require("./lib/maths").twice(3); module.exports = class Box { size = factor; };`,
  },
  {
    "main.mjs": `import add, { count as seen } from "./count.mjs"; import * as all from "./count.mjs"; import fs from "fs";
      add(); console.log(seen, all.NAME, fs.readFileSync(0, "utf8"));`,
    "count.mjs": `export let count = 0; const NAME = "n"; export default function add() { count++; } export { NAME };`,
  },
])("modules load each other as under Node: %#", async (files) => {
  const { ours, real } = await both(files);
  expect(ours).toEqual(real);
});

test.each([
  ["const a = [[0]];\na[1][0] = 1;", "off-array", "TypeError"],
  ["const a = [[0]];\na[0.5][0] = 1;", "float-index", "TypeError"],
  ["let a;\na.b = 1;", "null", "TypeError"],
  ["const a = 1;\na++;", "wrong-type", "TypeError"],
  ["let a = 1;\na = b;", "undeclared", "ReferenceError"],
  ["'use strict';\na = 1;", "undeclared", "ReferenceError"],
  ["{\na; let a; }", "unset", "ReferenceError"],
  ["function f() {\na = 1; } f(); let a;", "undeclared", "ReferenceError"],
  ["let n = 2.5;\nnew Array(n);", "bad-value", "RangeError"],
  ["async function f() {\nthrow new Error('no'); }\nf();", "thrown", "Error"],
])("%j fails on its second line", async (source, ending, exception) => {
  expect(really("javascript", source).errors).toContain(`${exception}: `);
  expect(await run(source)).toMatchObject({ ending, exception, line: 2 });
});

test.each([
  ["let a; let a;", ["redeclared"]],
  ["function f(a) { const a = 1; }", ["redeclared"]],
  ["var a; var a; function a() {} { let a; } for (let a; ; ) { let a; break; }", []],
])("%j is refused only if Node refuses it", async (source, kinds) => {
  expect(really("javascript", source).errors.includes("SyntaxError")).toBe(kinds.length > 0);
  expect((await run(source)).faults.map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  "async function f() { await 0; console.log(2); } f(); console.log(1);",
  "async function f() { await 0; process.exit(); } f(); console.log(1);",
  "async function f(n) { await 0; console.log(n); } [1, 2].forEach(f);",
  "function* f() { yield 1; } f();",
  "console.log(new Error('stack'));",
  "try { f(); } catch (error) { console.log(error.message); }",
  "Object.freeze({ a: 1 }).a = 2;",
  "[].constructor.constructor('return process')();",
  "({}).__proto__.x = 1;",
  "require('child_process');",
  "require('fs').readFileSync('input.txt');",
  "eval('1');",
  "(function (root) { root.a = 1; })(this);",
  "/(a)\\1/.test('aa');",
  "(1234.5).toLocaleString();",
])("%s is unmodelled", async (source) => {
  expect((await run(source)).ending).toBe("unmodelled");
});

test.each([
  "for (;;);",
  "function f() { f(); } f();",
  "let s = 'a'; for (;;) s += s;",
  "let s = 'a'.repeat(1e6); for (;;) s = 'b' + s, s[0];",
  "const a = []; for (;;) a.unshift(a);",
  "Array(2 ** 31).fill(0).join();",
  "Array.from({ length: 2 ** 31 });",
  "let a = [1]; for (let i = 0; i < 60; i++) a = [a, a]; a.flat(99);",
  "let a = [1]; for (let i = 0; i < 60; i++) a = [a, a]; JSON.stringify(a);",
  "'a'.padEnd(2 ** 40);",
  "/(a*)*b/.test('a'.repeat(50));",
  "let n = 3n; for (;;) n *= n;",
  "const s = new Set([0]); for (const n of s) s.add(n + 1);",
  "setInterval(() => {}, 1);",
  "const f = () => Promise.resolve().then(f); f();",
  "for (;;) console.log(Array(99).fill('棋'));",
])("%s meets a limit", async (source) => {
  expect((await run(source, { steps: 500_000 })).ending).toMatch(/^(?:steps|memory|depth|output)$/u);
});

test("a function runs out of its program, on plain lists and with a counter that is supplied", async () => {
  const source = "class Tiler { mark(rows, [r, c]) { rows[r][c] = ++this.count; } }";
  const { program, rules } = (await parserFor("javascript"))(source);
  const interpreter = new Interpreter(program, rules);
  const { machine } = interpreter;
  const row = new List([0, 0]);
  machine.reset({ steps: 1000 });
  machine.supply = () => new List([6]);
  const [mark] = program.functions;
  interpreter.functionOf(mark)([new List([row]), new List([0, 1])], mark.at, machine.globals);
  expect({ name: mark.name, owner: mark.owner, row: row.items }).toEqual({ name: "mark", owner: "Tiler", row: [0, 7] });
});

const square = (x, y, side, colour) => ({
  kind: "fill",
  points: [0, 1, 2, 3].map((corner) => [x + side * Number(corner % 3 > 0), y + side * (corner >> 1)]),
  colour,
});

describe("drawing", () => {
  test("a canvas reports what is filled once the page has loaded", async () => {
    const { strokes, ending } = await run(`window.onload = () => {
      const pen = document.getElementById("board").getContext("2d");
      document.querySelector("button").addEventListener("click", () => pen.fillRect(9, 9, 9, 9));
      pen.clearRect(0, 0, 99, 99);
      pen.save(); pen.translate(10, 20); pen.scale(2, 2); pen.fillStyle = "red"; pen.fillRect(0, 0, 5, 5); pen.restore();
      pen.beginPath(); pen.moveTo(0, 0); pen.lineTo(3, 0); pen.lineTo(3, 3); pen.lineTo(0, 3); pen.fill();
      pen.fillText(7, 1, 2);
    };`);
    expect(ending).toBe("ok");
    expect(strokes).toEqual([
      { kind: "clear" },
      square(10, 20, 10, "red"),
      square(0, 0, 3, "#000000"),
      { kind: "text", point: [1, 2], text: "7" },
    ]);
  });

  test("a sketch draws its first frame", async () => {
    const { strokes, ending } = await run(`function setup() { createCanvas(40, 40); noLoop(); }
      function draw() { background(0); noStroke(); fill(1, 2, 3); rect(0, floor(2.5), width / 4, height / 4); }`);
    expect(ending).toBe("ok");
    expect(strokes).toEqual([{ kind: "clear" }, square(0, 2, 10, "1,2,3")]);
  });

  test("what a page holds decides nothing", async () => {
    const { ending } = await run(`const n = parseInt(document.getElementById("n").value); if (n > 1) console.log(n);`);
    expect(ending).toBe("waiting");
  });
});
