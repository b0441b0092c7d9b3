// No English word stands bare in a Chinese sentence.
import { readFileSync, readdirSync } from "node:fs";
import { parseAst } from "rolldown/parseAst";
import { expect, it } from "vitest";
import { describeProblem } from "../../src/words/engine/problem-words.ts";
import { voice } from "../../src/words/web/check-view-voice.ts";
import { pageVoice } from "../../src/words/web/page-voice.ts";

const WORDS = new URL("../../src/words/", import.meta.url);
const HAN = /\p{Script=Han}/u;

/** What a Chinese reader expects in Latin letters. Names have a capital, and are not looked at. */
const TYPED = [
  /(?:tromino|sudo|ulimit|npm|python3?)(?: [\w./<>-]+)*/gu, // a command
  /(?<![a-z])--?[a-z][\w-]*(?: [\w.,:-]+)?/giu, // a flag and its value
  /`[^`]*`|\{ ?\w+ ?\}|#include|\w+ [=+] [\w+]+|\w+\([^)]*\)|\w+: "\w+"/gu, // code
  /[\w-]*\.[a-z]\w*/gu, // a file's name
  /[\w-]+(?=\s?[（(]\p{Script=Han})/gu, // a keyword with its meaning after it
  /\w+(?:,\w+)+/gu, // a list to type
  /\b(?:main|int|return|if|else|for|bigint|number|tr|tc|dr|dc|log|zip|bubblewrap|testlib|hustoj|domjudge)\b/gu,
];

function bareWords(text) {
  const rest = TYPED.reduce((left, pattern) => left.replaceAll(pattern, " "), text);
  return rest.match(/(?<![\w-])[a-z]{3,}(?:-[a-z]+)*\b/gu) ?? [];
}

/** Every string in a syntax tree that has Chinese in it, or that is the text of an entry under a `zh`. */
function* chineseIn(node, isChinese = false) {
  if (node === null || typeof node !== "object") return;
  const text = node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.cooked).join("0") : node.value;
  if (typeof text === "string" && HAN.test(text)) yield text;
  const entry = node.type === "Property" ? node.value.value : undefined;
  if (isChinese && typeof entry === "string" && !HAN.test(entry)) yield entry;
  const opens = (node.key ?? node.id)?.name === "zh";
  for (const child of Object.values(node)) yield* chineseIn(child, isChinese || opens);
}

it("tells a bare word from one that is typed", () => {
  expect(bareWords("请使用 side、board，或 textbook 顺序")).toEqual(["side", "board", "textbook"]);
  expect(bareWords("请写 board（棋盘）、--order textbook 或 -o board.png，例如 tromino tile 8")).toEqual([]);
});

it("leaves no English word in the Chinese catalogues", () => {
  const texts = readdirSync(WORDS, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((file) =>
      Array.from(chineseIn(parseAst(readFileSync(new URL(file, WORDS), "utf8"), { lang: "ts" })), (text) => [
        file,
        text,
      ]),
    );
  expect(texts.length).toBeGreaterThan(1000);
  expect(
    texts.filter(([, text]) => bareWords(text).length > 0).map((pair) => `${bareWords(pair[1])} in ${pair.join(": ")}`),
  ).toEqual([]);
});

it.each([
  ["the page", pageVoice("zh")],
  ["Check", voice("zh")],
])("puts no English name of an option into a message of %s", (_, speaker) => {
  const problems = [
    ...["board", "size", "rows", "cols", "hole", "cell", "order", "palette", "levels"].flatMap((option) => [
      { code: "not-whole", option, given: "1.5" },
      { code: "conflict", option: "map", other: option },
      { code: "no-recursion", option },
    ]),
    { code: "past-limit", limit: "scannedCells", asked: 2n ** 40n },
    { code: "bad-call", given: "(" },
  ];
  expect(problems.flatMap((problem) => bareWords(describeProblem(problem, speaker)))).toEqual([]);
});
