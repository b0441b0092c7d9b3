/** Why a board has no tiling, and what would mend it. */
import type { Reason } from "../../engine/board/reason.js";
import { areaOf, least, most } from "../../engine/board/window.js";
import type { Catalogue, Voice } from "../language.js";
import { brief, briefCell } from "../values.js";

export const en = {
  none: "There is no tiling. ",
  area: (area: string, over: string): string => `Each tile covers 3 cells, and an area of ${area} leaves ${over} over.`,
  holesNeeded: (needed: number): string =>
    [
      " The whole rectangle has a multiple of 3, so try it with no hole.",
      " This rectangle needs exactly one hole, or 4, 7, ….",
      " This rectangle needs two holes, or 5, 8, ….",
    ][needed],
  thin: "A tile is two cells wide both ways, and the board is only one.",
  oddStrip: "On a board 3 cells wide, each end forces a 3×2 block of two tiles, so the length must be even.",
  twoWide:
    "On a board 2 cells wide, the hole cannot be at the 3rd, 6th, 9th, … place along it: neither side could be finished. Every other hole works.",
  fiveSquare:
    "On 5×5 only 9 holes work: those in the first, middle or last row and column. A tile covers at most one of these 9 cells, and there are only 8 tiles.",
  fiveWide:
    "On a board 5 cells wide, the hole cannot be in the middle line one cell from an end. Every other hole works.",
  part: (area: string, cell: string): string =>
    `The part that holds ${cell} is cut off from the rest, and its area, ${area}, is no multiple of 3.`,
  unreachable: (cell: string): string => `No tile fits on the cell ${cell}.`,
  patch: (area: string, cell: string): string =>
    `The ${area} cells of the patch at ${cell} cannot all be covered, whatever is done around them.`,
  door: (cell: string): string =>
    `However the narrow passage at ${cell} is covered, the cells left on one side are no multiple of 3.`,
  colouring: (count: string, cell: string): string =>
    `Colour the cells that are an even number of rows and of columns from ${cell}. A tile covers at most one of these ${count} cells, and the board holds fewer tiles than that.`,
  exhausted: "A complete search found none, and no one small place was found to blame.",
  undecided: (seconds: number, flag: string): string =>
    `Undecided: ${seconds} s of search found neither a tiling nor a proof that there is none. Allow more with ${flag}.`,
  key: { suggested: "• marks each hole that would work.", fault: "The cells concerned are red, or marked with !." },
  searching: "Searching",
  counting: "Counting",
  needsHole: (flag: string): string =>
    `This board needs a hole: name one with ${flag}, or sum over all with --every-hole.`,
};

export const zh: typeof en = {
  none: "无法覆盖。",
  area: (area, over) => `每块骨牌覆盖 3 个方格，而 ${area} 个方格除以 3 余 ${over}。`,
  holesNeeded: (needed) =>
    [
      "整个矩形的方格数是 3 的倍数，请试试不设特殊方格。",
      "这个矩形需要恰好 1 个（或 4、7…… 个）特殊方格。",
      "这个矩形需要 2 个（或 5、8…… 个）特殊方格。",
    ][needed],
  thin: "骨牌的长和宽都是两格，而棋盘只有一格宽。",
  oddStrip: "在宽为 3 的棋盘上，每一端都只能由两块骨牌拼成 3×2 的矩形，所以长度必须是偶数。",
  twoWide: "在宽为 2 的棋盘上，特殊方格不能位于长边方向的第 3、6、9…… 格，否则两侧都无法盖完。其他位置都可以。",
  fiveSquare:
    "5×5 棋盘只有 9 个位置可以作特殊方格，即第一、中间、最后的行与列的交点。一块骨牌至多盖住其中一个，而骨牌只有 8 块。",
  fiveWide: "在宽为 5 的棋盘上，特殊方格不能位于中线上距一端一格处。其他位置都可以。",
  part: (area, cell) => `方格 ${cell} 所在的部分与其余部分不连通，其面积 ${area} 不是 3 的倍数。`,
  unreachable: (cell) => `任何骨牌都无法盖住方格 ${cell}。`,
  patch: (area, cell) => `无论周围怎样摆放，${cell} 处的这 ${area} 个方格都不能全部盖住。`,
  door: (cell) => `无论怎样覆盖 ${cell} 处的狭窄通道，总有一侧剩余的方格数不是 3 的倍数。`,
  colouring: (count, cell) =>
    `把与 ${cell} 行号、列号的奇偶性都相同的方格染色，共 ${count} 个。一块骨牌至多盖住其中一个，而棋盘能容纳的骨牌不足 ${count} 块。`,
  exhausted: "穷举搜索没有找到任何覆盖，也未找到可以归咎的局部。",
  undecided: (seconds, flag) => `未能判定：搜索 ${seconds} 秒后，既未找到覆盖，也未能证明无解。可用 ${flag} 放宽时限。`,
  key: { suggested: "• 标出了所有可行的特殊方格位置。", fault: "相关方格以红色或 ! 标出。" },
  searching: "正在搜索",
  counting: "正在计数",
  needsHole: (flag) => `这个棋盘需要一个特殊方格：用 ${flag} 指定，或用 --every-hole 对所有位置求和。`,
};

export const REASON_WORDS: Catalogue<typeof en> = { en, zh };

export function describeReason(reason: Reason, { language, oneBased }: Pick<Voice, "language" | "oneBased">): string {
  return describeWith(REASON_WORDS[language], reason, oneBased);
}

export function describeWith(words: typeof en, { code, area, cells, ...size }: Reason, oneBased: boolean): string {
  const cell = briefCell(cells.at(0) ?? [0n, 0n], oneBased);
  const width = least(size.rows, size.cols);
  const isRectangle = areaOf(size) - area <= 1n && width > 1n;
  const sentences: Readonly<Record<Reason["code"], string>> = {
    area:
      words.area(brief(area), String(area % 3n)) + (isRectangle ? words.holesNeeded(Number(areaOf(size) % 3n)) : ""),
    thin: words.thin,
    "odd-strip": words.oddStrip,
    "bad-hole": width === 2n ? words.twoWide : most(size.rows, size.cols) === 5n ? words.fiveSquare : words.fiveWide,
    part: words.part(brief(area), cell),
    unreachable: words.unreachable(cell),
    patch: words.patch(brief(area), cell),
    door: words.door(cell),
    colouring: words.colouring(brief(area), cell),
    exhausted: words.exhausted,
  };
  return words.none + sentences[code];
}
