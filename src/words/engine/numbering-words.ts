/** Choosing a tiling by its number or at random. */
import type { Whole } from "../../engine/board/cell.js";
import type { Problem } from "../../engine/board/problem.js";
import type { Catalogue, Voice } from "../language.js";
import { brief, briefCell, roughly } from "../values.js";
import { describeWith } from "./limit-words.js";
import type { Refusals } from "./limit-words.js";

export const en = {
  noSuchTiling: ({ given, count, randomHole }: Problem<"no-such-tiling">, voice: Voice): string => {
    const opening = `There is no tiling ${brief(given)}: `;
    if (count === undefined) return `${opening}tilings are numbered from 1.`;
    return randomHole === undefined
      ? `${opening}this board's tilings are numbered from 1 to ${brief(count)}.`
      : `${opening}the hole was picked at random, at ${briefCell(randomHole, voice.oneBased)}, and with it the tilings are numbered from 1 to ${brief(count)}. Choose the hole with ${voice.option("hole")}.`;
  },
  tooWide: (asked: string): string =>
    `The board is ${asked} cells across, too wide to number its tilings within the limit of 512 MB of memory.`,
  largest: " The largest square that fits is 20×20.",
  leaveOut: (option: string): string => ` For one tiling, leave out ${option}.`,
  about: (count: string): string => `about ${count}`,
  drawn: (count: string, flags: string): string => `Tiling drawn at random out of ${count} (${flags} repeats it).`,
  drawnOnce: (count: string): string =>
    `Tiling drawn at random out of ${count}. Its number is too long to print; for a draw that can be repeated, add a seed, as in --seed 1.`,
};

export const zh: typeof en = {
  noSuchTiling: ({ given, count, randomHole }, voice) => {
    const opening = `没有第 ${brief(given)} 种覆盖方案：`;
    if (count === undefined) return `${opening}方案从 1 开始编号。`;
    return randomHole === undefined
      ? `${opening}此棋盘的方案编号从 1 到 ${brief(count)}。`
      : `${opening}特殊方格随机选在 ${briefCell(randomHole, voice.oneBased)}，此时方案编号从 1 到 ${brief(count)}。请用 ${voice.option("hole")} 指定特殊方格。`;
  },
  tooWide: (asked) => `棋盘宽 ${asked} 格，给它的覆盖方案编号所需的内存超过上限 512 MB。`,
  largest: "能编号的最大正方形棋盘是 20×20。",
  leaveOut: (option) => `如果只需要一种覆盖方案，请去掉 ${option}。`,
  about: (count) => `约 ${count}`,
  drawn: (count, flags) => `覆盖方案数：${count}。已随机抽取一种（用 ${flags} 可重现）。`,
  drawnOnce: (count) =>
    `覆盖方案数：${count}。已随机抽取一种。它的编号太长，不予显示；如需可重现的抽取，请指定随机种子，例如 --seed 1。`,
};

const NUMBERING_WORDS: Catalogue<typeof en> = { en, zh };

/** Numbering starts with a count and stops sooner, so a count's advice would mislead. */
export function describePastLimit(
  words: typeof en,
  refusals: Refusals,
  { limit, asked, numberedFor }: Problem<"past-limit">,
  voice: Voice,
): string {
  if (numberedFor === undefined) return describeWith(refusals, limit, asked, voice);
  const cause = limit === "countWidth" ? words.tooWide(brief(asked)) : describeWith(refusals, limit, asked, voice);
  return cause + words.largest + (numberedFor === "tilings" ? "" : words.leaveOut(voice.option(numberedFor)));
}

/** Counts and numbers of tilings below this are printed in full. */
const PRINTED_BELOW = 10n ** 100n;

/** `drawSeed` is the seed of the draw, and `otherSeed` that of a random hole or colours, which `--nth` does not bring back. */
export function drawNotice(
  { nth, count, drawSeed, otherSeed }: { nth: bigint; count: bigint; drawSeed?: Whole; otherSeed?: Whole },
  { language }: Voice,
): string {
  const words = NUMBERING_WORDS[language];
  if (count < PRINTED_BELOW)
    return words.drawn(String(count), `${otherSeed === undefined ? "" : `--seed ${otherSeed} `}--nth ${nth}`);
  const about = words.about(roughly(count));
  return drawSeed === undefined ? words.drawnOnce(about) : words.drawn(about, `--random --seed ${drawSeed}`);
}
