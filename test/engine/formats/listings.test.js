import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { debug } from "../../../dist/lib/debug.js";
import { parseOrder } from "../../../src/engine/divide/order.ts";
import { momentAt, momentLaying, stepsIn } from "../../../src/engine/divide/steps.ts";
import { DIALECTS, DIALECT_NAMES } from "../../../src/engine/formats/listing/dialects.ts";
import { callerRole, listingOf, roleAt, runnable, writingRole } from "../../../src/engine/formats/listing/listing.ts";
import { tile, toText } from "../../../src/index.ts";
import { LESSON_WORDS } from "../../../src/words/teach/lesson-words.ts";
import { plainRows } from "../../support/boards.js";
import { ROOT, scratch } from "../../support/command.js";

/** Each builds a listing in a folder, and returns the command that runs it. */
const BUILD = {
  c: (cwd, code) => {
    execFileSync("gcc", ["-Wall", "-Werror", "-xc", "-", "-o", "program"], { cwd, input: code });
    return ["./program"];
  },
  java: (cwd, code) => {
    writeFileSync(path.join(cwd, "Main.java"), code);
    execFileSync("javac", ["-encoding", "UTF-8", "-Xlint:all", "-Werror", "Main.java"], { cwd });
    return ["java", "Main"];
  },
  python: (_cwd, code) => ["python3", "-c", code],
  typescript: (cwd, code) => {
    writeFileSync(path.join(cwd, "program.mts"), code);
    const types = ["--types", "node", "--typeRoots", path.join(ROOT, "node_modules/@types"), "--skipLibCheck"];
    execFileSync(
      path.join(ROOT, "node_modules/.bin/tsc"),
      ["--strict", "--module", "nodenext", ...types, "program.mts"],
      { cwd },
    );
    return [process.execPath, "program.mjs"];
  },
};

describe.each(DIALECT_NAMES)("the %s listing", (name) => {
  describe.each([
    ["textbook", "en"],
    ["hole-first", "zh"],
    ["BR,TR,centre,TL,BL", "en"],
    ["hole,TL,centre,TR,BL,BR", "zh"],
  ])("in %s order", (order, language) => {
    const lines = listingOf(DIALECTS[name], parseOrder(order), LESSON_WORDS[language].code.comments);

    const marked = (role) => lines.filter(({ roles }) => roles.includes(role)).map(({ text }) => text);

    it("is a whole program that prints what the engine does", () => {
      const cwd = scratch();
      const [program, ...args] = BUILD[name](cwd, lines.map(({ text }) => `${text}\n`).join(""));
      for (const [k, ...hole] of [
        [0, 0, 0],
        [3, 2, 5],
        [5, 30, 11],
      ]) {
        expect(execFileSync(program, args, { cwd, input: `${k} ${hole.join(" ")}\n`, encoding: "utf8" })).toBe(
          toText(tile({ k, hole, order })),
        );
      }
    });

    it("takes t before s, as the textbook does, if the tile is numbered first", () => {
      const names = lines.flatMap(({ text }) => /\b([st]) = (?:size|tile)/u.exec(text)?.[1] ?? []);
      expect(names.slice(0, 2)).toEqual(order.includes("centre") ? ["s", "t"] : ["t", "s"]);
    });

    it("passes in the editor", async () => {
      const { source, fileName } = runnable(
        DIALECTS[name],
        lines.map(({ text }) => text),
      );
      expect(await debug(source, { fileName })).toMatchObject({ verdict: "passed", reason: null });
    });

    it("marks the three lines that write each tile", () => {
      const puzzle = { k: 3, hole: [2, 5], order };
      const board = plainRows(puzzle);
      for (let t = 1; t <= 21; t++) {
        const { frame } = momentLaying(tile(puzzle).recursion, BigInt(t));
        const scope = {
          board,
          tr: Number(frame.call.row),
          tc: Number(frame.call.col),
          s: 2 ** (frame.call.height - 1),
        };
        expect(marked(writingRole(frame)).map((text) => runInNewContext(text.replace(" = t", ""), scope))).toEqual([
          t,
          t,
          t,
        ]);
      }
    });

    it("has one line for each step, and one for each call's caller", () => {
      const { recursion } = tile({ k: 3, hole: [2, 5], order });
      for (let step = 1n; step <= stepsIn(3); step++) {
        const moment = momentAt(recursion, step);
        const expected = { enter: /(?:void|def|function) chess/u, lay: /t = tile/u, return: /return|\}/u }[
          moment.event
        ];
        expect(marked(roleAt(moment))).toEqual([expect.stringMatching(expected)]);
        const { hole, parent } = moment.frame.call;
        expect(marked(callerRole(moment.frame)).map((text) => text.includes("dr, dc"))).toEqual([
          parent === null || hole === parent.hole,
        ]);
      }
    });
  });
});
