import { expect, test } from "vitest";
import { interpreted, really } from "../oracle.js";

/** Makes random source text from a seed. */
function writerFor(seed) {
  let state = seed;
  const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
  const pick = (choices) => choices[below(choices.length)];
  const words = (text) => pick(text.split(" "));
  const several = (most, make) => Array.from({ length: below(most + 1) }, make);

  const atom = () => words(`0 1 -1 2.5 7 -0 NaN 4294967297 "" "3" "ab" "10" true false null undefined [] [2] [1,2] {}`);
  const expression = (depth) => {
    if (depth === 0) return `(${atom()})`;
    const part = () => expression(below(depth));
    const sign = () => words("+ + - * / % << >> >>> & | ^ < <= > >= == != === !== && || ??");
    return pick([
      () => `(${part()} ${sign()} ${part()})`,
      () => `(${part()} ${sign()} ${part()})`,
      () => `(${words("- + ! ~ typeof")} ${part()})`,
      () => `(${part()} ? ${part()} : ${part()})`,
      () => `${words("Number String Boolean parseInt parseFloat isNaN Math.floor Math.max JSON.stringify")}(${part()})`,
      () =>
        `"a1b ab3".${words("slice substring substr at charAt indexOf split includes replace")}(${part()}, ${part()})`,
      () =>
        `[3, "3", 0, null].${words("slice splice indexOf lastIndexOf includes concat fill at join")}(${part()}, ${part()})`,
      () => `((v) => [v${words("++ --")}, v ${words("+= -= *= ||=")} ${part()}])(${part()})`,
    ])();
  };
  const data = (depth) => {
    const digits = 1 + below(7);
    const number = () => String(below(10 ** digits));
    const text = () => JSON.stringify(words("a it's 棋盘 a\nb \\").repeat(below(digits * digits)));
    if (depth === 0) return pick([number, text, atom])();
    const part = () => data(below(depth));
    return pick([
      () => `[${several(pick([9, 40, 130]), pick([number, number, text])).join()}]`,
      () => `[${several(8, part).join()}]`,
      () => `{${several(5, () => `${words('a b size 1 "x-y" $')}: ${part()}`).join()}}`,
      () => `new Map([${several(3, () => `[${number()}, ${part()}]`).join()}])`,
      () => `new Set([${several(8, part).join()}])`,
    ])();
  };
  const pattern = (depth) => {
    const term = () =>
      depth > 0 && below(3) === 0 ? `(${words("?:  ")}${pattern(depth - 1)})` : words("a b . \\d [ab] \\s");
    const row = () =>
      words("    ^ \\b (?=a) (?!b)") + several(3, () => term() + words("   * + ? *? {2} {1,2}")).join("");
    return below(4) === 0 ? `${row()}|${row()}` : row();
  };
  const search = () => {
    const text = several(9, () => pick("aab1 ")).join("");
    const method = words("match split replace");
    return `"${text}".${method}(/(?:${pattern(2)})/${words(" g")}${method === "replace" ? ', "<$&$1>"' : ""})`;
  };
  return { expressions: () => expression(3), data: () => data(4), patterns: search };
}

test.each(["expressions", "data", "patterns"])("random %s print as under Node", async (kind) => {
  const lines = Array.from({ length: kind === "data" ? 200 : 800 }, writerFor(2026)[kind]);
  const source = lines.map((line) => `console.log(${line}); console.log("~~");`).join("\n");
  const real = really("javascript", source);
  const { output, ending, line } = await interpreted("javascript", source);
  const labelled = (text) => text.split("~~\n").map((printed, at) => `${lines[at]} → ${printed}`);
  expect(real.errors).toBe("");
  expect({ ending, at: lines[line - 1] }).toEqual({ ending: "ok", at: undefined });
  expect(labelled(output)).toEqual(labelled(real.output));
});
