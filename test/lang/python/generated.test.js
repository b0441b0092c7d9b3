/** Seeded random expressions over all the types, each held against python3: its value, or the exception that it raises. */
import { expect, test } from "vitest";
import { interpreted, really } from "../oracle.js";

const LEAVES = {
  I: ["0", "1", "2", "3", "7", "(-1)", "(-5)", "64", "255", "(2 ** 53)", "(10 ** 20)", "True"],
  N: ["0", "1", "2", "3", "5", "(-1)", "(-2)"],
  F: ["0.0", "0.5", "2.5", "(-1.25)", "0.1", "1e10", "1e-7", "123.456", "99.96"],
  S: ["''", "'a'", "'ab c'", "' 12 '", "'棋盘'", "'-3'"],
  L: ["[]", "[1]", "[3, 1, 2]", "[8, 0, 16, 5, 24, 1]"],
  O: ["+", "-", "*", "//", "%"],
  B: ["&", "|", "^"],
  C: ["<", "<=", "==", "!=", ">"],
  P: ["", "5", "<6", "^7", "08", "+", ".2f", "9.3e", ".4g", ".3", ",", "*>5", "d", "x", ".0%", "s"],
  Q: ["s", "5s", "-5d", "05d", "+.1f", "x", "g", "r", ".3d", "e"],
};
/** A capital after `$` stands for an expression of that kind. */
const FORMS = {
  I: [
    "($I $O $I)",
    "($I $B $I)",
    "($I << $N)",
    "($I >> $N)",
    "(~$I)",
    "int($F)",
    "round($F)",
    "int($S)",
    "len($S)",
    "$L[$N]",
    "sum($L)",
    "max($L)",
    "($X $C $X)",
    "($I if $X else $I)",
    "$S.find($S)",
    "($I in $L)",
  ],
  F: ["($F $O $F)", "($F $O $I)", "($I / $I)", "($F / $F)", "($F ** $N)", "round($F, 2)", "float($I)", "abs($F)"],
  S: [
    "($S + $S)",
    "($S * $N)",
    "$S[$N:$N]",
    "$S[::$N]",
    "str($X)",
    "repr($X)",
    "format($X, '$P')",
    "('%$Q' % ($X,))",
    "$S.center(7)",
    "$S.strip($S)",
    "$S.zfill(5)",
    "$S.join($S.split())",
  ],
  L: [
    "($L + $L)",
    "($L * $N)",
    "$L[$N:$N:$N]",
    "sorted($L)",
    "list(set($L))",
    "list(range($N, 9, $N))",
    "[v $O $I for v in $L if v $C $I]",
  ],
  X: ["$I", "$F", "$S", "$L", "($I, $S)", "($X or $X)", "None"],
};

function generator(seed) {
  let state = seed;
  const pick = (items) =>
    items[Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * items.length)];
  const make = (kind, depth) => {
    if (kind !== "X" && (depth <= 0 || !FORMS[kind])) return pick(LEAVES[kind]);
    return pick(FORMS[kind]).replaceAll(/\$([A-Z])/gu, (_, inner) => make(inner, depth - 1));
  };
  return () => make(pick(["I", "F", "S", "S", "L"]), pick([1, 2, 3]));
}

test.each([20_011, 77_773])("seed %i", async (seed) => {
  const expressions = Array.from({ length: 600 }, generator(seed));
  const source = `def show(number, work):
    try:
        print(number, repr(work()))
    except Exception as error:
        print(number, type(error).__name__)
${expressions.map((text, number) => `show(${number}, lambda: ${text})`).join("\n")}`;
  const real = really("python", source).output.split("\n");
  const { output, ending, line } = await interpreted("python", source);
  const differences = output
    .split("\n")
    .flatMap((ours, at) => (ours === real[at] ? [] : [[expressions[at], ours, real[at]]]));
  expect({ differences, ending, haltedAt: expressions[line - 6] }).toEqual({
    differences: [],
    ending: "ok",
    haltedAt: undefined,
  });
});
