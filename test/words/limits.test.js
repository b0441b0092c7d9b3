import { expect, it } from "vitest";
import { describeLimit } from "../../src/words/engine/limit-words.ts";
import { pageVoice } from "../../src/words/web/page-voice.ts";

it.each([
  ["en", "set number"],
  ["zh", "题组编号"],
])("calls a worksheet's seed what the page calls it, in %s", (language, name) => {
  expect(describeLimit("listedNames", 5000n, pageVoice(language))).toContain(name);
});
