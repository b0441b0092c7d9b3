// Links and printed sheets depend on these values, which were taken from a release. If one fails, mend the code.
import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { answerTo } from "../../../src/teach/practice/answers.ts";
import { linesOf } from "../../../src/teach/practice/program.ts";
import { parseKinds } from "../../../src/teach/practice/questions.ts";
import { matchingCode, questionsOn, worksheetsFor } from "../../../src/teach/practice/worksheet.ts";
import { kindsField } from "../../../src/web/practice/link.ts";

const FIVE = ["tile", "call", "number", "count", "line"];
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

it("reads a link that names no kinds as the first five, and writes it so", () => {
  expect(parseKinds(undefined)).toEqual(FIVE);
  expect(kindsField(FIVE)).toBeUndefined();
});

it("gives every choice of the first five kinds the same sheets, codes and keys", () => {
  const choices = Array.from({ length: 31 }, (_, bits) => FIVE.filter((_kind, at) => (bits + 1) & (1 << at)));
  const students = ["Li Na", "张伟", "张伟"].map((name) => ({ name, id: "" }));
  const sheets = [0, 42, 999_999_999].flatMap((seed) => [...worksheetsFor(seed, []), ...worksheetsFor(seed, students)]);
  const printed = choices.flatMap((choice) => {
    const kinds = parseKinds(choice.toReversed().join());
    return sheets.map((sheet) => [
      matchingCode(sheet, kinds, 20),
      questionsOn(sheet, kinds, 20).map((question) => [
        { ...question, program: question.program && linesOf(question.program).map(({ text }) => text) },
        answerTo(question),
      ]),
    ]);
  });
  expect(digest(printed)).toMatchInlineSnapshot(`"d757f15e8a032a89f042ed5475e134e58a9507b02c96efdd3f21de92cd47e0c7"`);
});
